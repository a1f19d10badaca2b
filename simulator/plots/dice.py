"""The chart of exact odds."""

import polars as pl
from matplotlib import colormaps
from matplotlib.axes import Axes

from simulator.analysis.questions.odds import Odds
from simulator.analysis.wording.printed import respelling
from simulator.analysis.wording.settings import setting_words
from simulator.plots.marks import as_shares, rows_axes
from simulator.plots.style import FAINT, INK, heading, legend, styled, with_conditions

MOST_KILLS = 6  # more are drawn as one


@styled
def kills(answer: Odds, ax: Axes | None = None) -> Axes:
    """A bar for each attack, divided by the chance of each number of kills."""
    attacks = answer.attacks
    possible = answer.kills.filter(pl.col("chance") > 0)["kills"].to_list()
    top = min(max(possible), MOST_KILLS)
    named = respelling(answer._street.scenario)
    labels = [f"{named(name)} ({mean:.2f})" for name, mean in attacks.select("attack", "mean_kills").iter_rows()]
    ax, room = rows_axes(labels, 1, ax)
    handles = {}
    for count in range(top, -1, -1):
        own = answer.kills.filter(kills=count)
        widths = own["at_least" if count == top else "chance"]
        lefts = own["at_least"] - widths
        shade = count / max(top, 1)
        color = colormaps["viridis_r"](0.1 + 0.8 * shade) if count else FAINT
        bars = ax.barh(range(len(own)), widths.to_list(), room, lefts.to_list(), color=color, edgecolor="white")
        texts = [f"{width:.0%}" if width >= 0.07 else "" for width in widths]
        ax.bar_label(bars, texts, label_type="center", fontsize=8, color="white" if shade > 0.45 else INK)
        handles[f"{count}{' or more' * (count == top < max(possible))} kill{'s' * (count != 1)}"] = bars
    as_shares(ax.xaxis, "Chance")
    legend(ax, handles)
    subtitle = f"Exact chances{', on stand-in figures' * bool(answer.stand_ins)}; mean kills are in brackets."
    changed = ", ".join(setting_words(answer._street.scenario, text) for text in answer.conditions.split(", "))
    heading(ax, f"One attack on {answer.zone}", with_conditions(subtitle, changed))
    return ax
