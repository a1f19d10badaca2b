"""The headline chart: win rates by mission and hero count."""

from textwrap import fill

import polars as pl
from matplotlib.axes import Axes

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.wording.cell_names import Names, varying
from simulator.batch.results import Results
from simulator.plots.marks import as_shares, basis, dodge, draw_dots, draw_rows, marks_of
from simulator.plots.style import BAND, GREY, axes, heading, legend, series_look, styled


@styled
def win_rates(answer: Results | Difficulty, ax: Axes | None = None) -> Axes:
    """Each cell's win rate and interval. Hero counts run along the x axis; bots and variants are the series."""
    rates, results = (answer.win_rates(), answer) if isinstance(answer, Results) else (answer.win_rates, answer.results)
    names = Names(results)
    counts_vary = rates.n_unique(["mission", "lineup"]) > rates["mission"].n_unique()
    if counts_vary and rates["lineup"].str.contains(r"^\d+$").all():
        ax = _by_hero_count(ax, rates, names)
        title = f"Win rate by {'mission and ' * ('mission' in varying(rates))}number of heroes"
    else:
        places = varying(rates, ["mission", "lineup"]) or varying(rates) or ["mission"]
        series = [name for name in varying(rates) if name not in places]
        marks = marks_of(rates, "win_rate", lambda row: names.of(row, places), lambda row: names.of(row, series))
        ax = draw_rows(ax, marks)
        as_shares(ax.xaxis, "Win rate")
        title = "Win rate"
    heading(ax, title, basis(names.shared(rates), rates["games"], results))
    return ax


def _by_hero_count(ax: Axes | None, rates: pl.DataFrame, names: Names) -> Axes:
    """A small panel for each mission, all in one Axes so that they share a scale."""
    missions = rates["mission"].unique(maintain_order=True).to_list()
    counts = sorted(rates["hero_count"].unique())
    series = varying(rates, ["variant", "strategy"])
    groups = rates.partition_by(series) if series else [rates]
    panel = len(counts) + 1
    inches = max(1.1, panel * (0.1 + 0.05 * len(groups)))
    ax = axes(ax, max(7.0, 1 + inches * len(missions)), 4.6)

    def x_of(mission: str, count: int) -> int:
        return missions.index(mission) * panel + counts.index(count) + 1

    handles = {}
    for number, group in enumerate(groups):
        look = series_look(number, 4.5)
        shift = dodge(number, len(groups), 0.6 if len(missions) > 2 else 0.25)
        for line in group.sort("hero_count").partition_by("mission"):
            xs = [x_of(*cell) + shift for cell in line.select("mission", "hero_count").iter_rows()]
            ax.plot(xs, line["win_rate"].to_list(), color=look["color"], linewidth=1, alpha=0.4)
            dots = draw_dots(ax, marks_of(line, "win_rate", str), xs, look, upright=True)
            handles[names.of(line.row(0, named=True), series)] = dots

    ticks = [(x_of(mission, count), str(count)) for mission in missions for count in counts]
    ax.set_xticks([x for x, _ in ticks], [text for _, text in ticks], fontsize=8 if len(missions) > 2 else 10)
    ax.set_xlim(0, panel * len(missions))
    if len(missions) == 1:
        ax.set_xlabel("Heroes")
    else:
        for number, mission in enumerate(missions):
            _name_panel(ax, names, mission, range(number * panel, (number + 1) * panel), shaded=number % 2 == 1)
        ax.annotate("Heroes", (0, 0), (-4, -7), xycoords="axes fraction", textcoords="offset points").set(
            ha="right", va="top", fontsize=8
        )
    as_shares(ax.yaxis, "Win rate")
    ax.grid(axis="y")
    if series:
        legend(ax, handles)
    return ax


def _name_panel(ax: Axes, names: Names, mission: str, span: range, shaded: bool) -> None:
    """Its name, and under that the difficulty that its author gave it."""
    if shaded:
        ax.axvspan(span.start, span.stop, color=BAND, zorder=0, linewidth=0)
    foot = ((span.start + span.stop) / 2, 0)
    name, difficulty = fill(names.part({"mission": mission}, "mission"), 13), names.scenarios[mission].difficulty
    for text, drop, look in ((name, 22, {}), (difficulty, 25 + 11 * max(2, name.count("\n") + 1), {"color": GREY})):
        label = ax.annotate(text, foot, (0, -drop), xycoords=("data", "axes fraction"), textcoords="offset points")
        label.set(ha="center", va="top", fontsize=9, annotation_clip=False, **look)
