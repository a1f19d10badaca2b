"""What changing the game does: the charts of a comparison, a tuning and a sensitivity."""

import re

import polars as pl
from matplotlib.axes import Axes

from simulator.analysis.experiments.doubts import SECOND_READING, STEPS
from simulator.analysis.questions.comparison import Comparison
from simulator.analysis.questions.sensitivity import Sensitivity
from simulator.analysis.questions.suggestions import Suggestions
from simulator.analysis.questions.tuning import TunedSettings, Tuning, settings_text
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.figures import SMALL_DIFFERENCE, Row, counted, games_text, percent, share_words
from simulator.analysis.wording.settings import setting_words
from simulator.plots.marks import Mark, as_points, as_shares, basis, dodge, draw_rows, marks_of, rows_axes
from simulator.plots.style import BLUE, GREEN, INK, ORANGE, heading, legend, styled

_CHANGE = "← harder     Change in win rate (points)     easier →"


@styled
def differences(answer: Comparison, ax: Axes | None = None) -> Axes:
    """Each variant's win rate less the baseline's. Bots are the series."""
    frame, names = answer.differences, answer.names
    places = varying(frame, ["variant", "mission", "lineup"]) or ["variant"]
    grouped = pl.concat(frame.partition_by("variant"))
    bots = varying(frame, ["strategy"])
    marks = marks_of(grouped, "difference", lambda row: names.of(row, places), lambda row: names.of(row, bots))
    ax = draw_rows(ax, marks)
    as_points(ax, _CHANGE)
    what = f"{games_text(frame['games'])} a side, on the same seeds; 95% intervals{', all at once' * (len(frame) > 1)}."
    title = f"Difference from {answer.first_name if answer.of_versions else 'the baseline'}"
    heading(ax, title, basis(names.shared(frame), what, answer.results))
    return ax


@styled
def tuning(answer: Tuning, ax: Axes | None = None) -> Axes:
    """The settings that went furthest in the search, the chosen ones on fresh seeds, and the target.

    For edits: the mission as it is, each option, and the target.
    """
    if isinstance(answer, Suggestions):
        return _options(answer, ax)
    assert isinstance(answer, TunedSettings)

    def place(row: Row) -> str:
        heroes = counted(row["hero_count"], "hero")
        (scenario,) = answer.names.scenarios.values()
        text = " and ".join(setting_words(scenario, it) for it in re.split(r" (?=[\w.-]+=)", settings_text(row)))
        return text if len(answer.choices) == 1 else f"{heroes}: {text}"

    marks: list[Mark] = marks_of(answer.furthest_trials, "win_rate", place, lambda _: "in the search")
    ax = draw_rows(ax, marks + marks_of(answer.choices, "win_rate", place, lambda _: "chosen, on fresh seeds"))
    target = answer.choices["target"][0]
    ax.axvline(target, color=INK, linewidth=1, linestyle="--")
    as_shares(ax.xaxis, "Win rate")
    search, final = games_text(answer.furthest_trials["games"]), games_text(answer.choices["games"])
    what = f"{search} each in the search, and {final} to confirm; 95% intervals."
    heading(ax, f"Tuning for {percent(target)}", basis(answer.setting, what, answer.results))
    return ax


def _options(answer: Suggestions, ax: Axes | None) -> Axes:
    def place(row: Row) -> str:
        text = f"{row['option']}. {row['change']}" if "option" in row else "As it is"
        return text if len(answer.baseline) == 1 else f"{counted(row['hero_count'], 'hero')}: {text}"

    marks: list[Mark] = []
    for base in answer.baseline.partition_by("hero_count"):
        options = answer.choices.filter(pl.col("size") > 0, hero_count=base["hero_count"][0])
        marks += marks_of(base, "win_rate", place) + marks_of(options, "win_rate", place)
    ax = draw_rows(ax, marks)
    target = answer.choices["target"][0]
    ax.axvspan(target - SMALL_DIFFERENCE, target + SMALL_DIFFERENCE, color=GREEN, alpha=0.15, linewidth=0)
    ax.axvline(target, color=INK, linewidth=1, linestyle="--")
    as_shares(ax.xaxis, "Win rate on fresh seeds")
    what = f"{games_text([*answer.baseline['games'], *answer.choices['games']])} each; 95% intervals."
    heading(ax, f"What to change for {percent(target)}", basis(answer.setting, what, answer.results))
    return ax


@styled
def tornado(answer: Sensitivity, ax: Axes | None = None) -> Axes:
    """How far each disputed ruling and each group of stand-ins moves the win rate, largest first."""
    swings = answer.swings
    subjects = swings["subject"].unique(maintain_order=True).to_list()
    ax, room = rows_axes(subjects, 2, ax)
    handles = {}
    for reading, color in zip([SECOND_READING, *STEPS], [GREEN, ORANGE, BLUE], strict=True):
        own = swings.filter(reading=reading)
        stepped = reading in STEPS
        rows = [
            subjects.index(name) + (dodge([*STEPS].index(reading), 2, room) if stepped else 0)
            for name in own["subject"]
        ]
        if rows:
            bars = ax.barh(rows, own["difference"].to_list(), room * (0.47 if stepped else 0.75), color=color)
            handles[f"stand-ins, {reading}" if stepped else f"ruling, {reading}"] = bars
            ax.hlines(rows, own["low"].to_list(), own["high"].to_list(), color=INK, linewidth=0.8, zorder=3)
    as_points(ax, _CHANGE)
    legend(ax, handles)
    base = answer.baseline
    what = f"From a win rate of {share_words(base.row(0, named=True))}; 95% intervals, all at once."
    heading(ax, "What the answer rests on", basis(answer.names.shared(base), what, answer.results))
    return ax
