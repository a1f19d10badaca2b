"""Many win rates in little room, for a report."""

from textwrap import fill

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.patches import Rectangle

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.figures import games_text, percent
from simulator.plots.atlas.shapes import ink_on
from simulator.plots.course import headed
from simulator.plots.style import WIDTH, axes, styled


@styled
def rate_grid(answer: Difficulty) -> Axes:
    """A row for each mission, and a column for each line-up, variant and bot."""
    rates, names = answer.win_rates, answer.names
    apart = varying(rates, ["lineup", "variant", "strategy"])
    cells = [(names.part(row, "mission"), names.of(row, apart), row["win_rate"]) for row in rates.to_dicts()]
    missions, setups = (list(dict.fromkeys(cell[side] for cell in cells)) for side in (0, 1))
    ax = axes(None, max(WIDTH, 2 + 0.58 * len(setups)), 1.4 + 0.27 * len(missions))
    for mission, setup, rate in cells:
        x, y, color = setups.index(setup), missions.index(mission), to_hex(colormaps["Blues"](0.05 + 0.8 * rate))
        ax.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, facecolor=color, edgecolor="white", linewidth=2))
        ax.text(x, y, percent(rate), ha="center", va="center_baseline", fontsize=9, color=ink_on(color))
    letters = max(7, 44 // len(setups))
    ax.set_xticks(range(len(setups)), [fill(setup, letters, break_long_words=False) for setup in setups], fontsize=9)
    ax.set_yticks(range(len(missions)), [fill(mission, 26) for mission in missions], fontsize=9)
    ax.set(xlim=(-0.5, len(setups) - 0.5), ylim=(len(missions) - 0.5, -0.5))
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    reach = max(max(row["high"] - row["win_rate"], row["win_rate"] - row["low"]) for row in rates.to_dicts())
    what = f"{games_text(rates['games'])} each, so good to {100 * reach:.0f} points or better at 95%."
    return headed(ax, answer, "Win rates", what)
