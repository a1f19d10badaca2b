"""Charts of what the levels of skill show: a place among the printed quests, a table's chance, and minutes."""

from textwrap import fill
from typing import Any, Final

import polars as pl
from matplotlib.axes import Axes
from matplotlib.ticker import MultipleLocator

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.skill.levels import MOST_SKILL
from simulator.analysis.skill.reference import PRINTED_ORDER
from simulator.analysis.wording.figures import counted, percent
from simulator.errors import InputError
from simulator.plots.marks import Mark, as_shares, draw_dots, draw_rows, label_rows, marks_of, rows_axes
from simulator.plots.style import (
    BLUE,
    GREEN,
    GREY,
    INK,
    LOST,
    ORANGE,
    VERMILION,
    WON,
    axes,
    heading,
    legend,
    styled,
    with_conditions,
)

_LABEL_LOOKS: Final = dict(zip(PRINTED_ORDER, [(GREEN, "o"), (ORANGE, "s"), (VERMILION, "^")], strict=True))
_SKILL_NAMES: Final = ("first game", "novice", "tactician", "planner")
_NOT_PLAYED: Final = "no games were played at the levels of skill; ask for them with --skill-games"


@styled
def plays_like(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The answer's missions in bold, in their places among the shipped ones; the hardest at the top."""
    placed = _rows(answer, answer.plays_like, _NOT_PLAYED)
    asked = {answer.shipped_as(row) for row in placed.iter_rows(named=True)}
    changed = placed.filter(pl.Series([not answer.shipped_as(row) for row in placed.iter_rows(named=True)]))
    shipped = set(answer.printed["name"])

    def own_name(row: Any) -> str:
        name = answer.setup_name(row)
        return f"{answer.names.of(row, ['mission', 'lineup'])}, as asked" if name in shipped else name

    bold = set(answer.printed.filter(pl.col("mission").is_in(asked))["name"])
    marks = marks_of(answer.printed, "difficulty", lambda row: row["name"], lambda row: row["label"])
    marks = sorted([*marks, *marks_of(changed, "difficulty", own_name)], key=lambda mark: mark.value)[::-1]
    labels = [fill(mark.place, 26, break_on_hyphens=False) for mark in marks]
    lines = max(label.count("\n") + 1 for label in labels)
    ax = axes(ax, height=1.6 + max(0.26, 0.17 * lines) * len(marks))
    handles = {}
    for label, (color, marker) in (_LABEL_LOOKS | {"": (BLUE, "D")}).items():
        if rows := [row for row, mark in enumerate(marks) if mark.series == label]:
            look = {"color": color, "marker": marker, "markersize": 6}
            handles[label.title() or "Asked about"] = draw_dots(ax, [marks[row] for row in rows], rows, look)
    label_rows(ax, labels)
    for mark, text in zip(marks, ax.get_yticklabels(), strict=True):
        text.set_fontweight("bold" if not mark.series or mark.place in bold else "normal")
    if len(placed) == 1:
        ax.axvspan(placed["low"][0], placed["high"][0], color=BLUE, alpha=0.12, linewidth=0, zorder=1)
    ax.set(xlim=(0, 100), xlabel="Difficulty")
    legend(ax, handles)
    _heading(ax, answer, "What does it play like?", "Games lost in 100 by bots of all skills, with 95% intervals.")
    return ax


@styled
def your_table(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """For one mission, the table beside the bots of each skill. For several, its chance on each."""
    chances = _rows(answer, answer.your_table, "no log of plays was given; name one with --plays")
    skill = answer.your_skill.row(0, named=True)
    if len(chances) == 1:
        ax = _beside_bots(axes(ax), answer, chances.row(0, named=True), skill)
        title = f"Your chance: {answer.names.of(chances.row(0, named=True), ['mission', 'lineup'])}"
    else:
        ordered = chances.sort("win_rate", descending=True, maintain_order=True)
        ax = draw_rows(ax, marks_of(ordered, "win_rate", answer.setup_name))
        as_shares(ax.xaxis, "Chance to win")
        title = "Your table's chances"
    basis = f"From {counted(skill['games'], 'logged game')}, with 95% intervals. Checked on bots' logs, not on people."
    _heading(ax, answer, title, basis)
    return ax


@styled
def minutes(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """A bar for the minutes of four games in five. Of several missions, only wins are shown, unless there are none."""
    times = _rows(answer, answer.minutes, _NOT_PLAYED if answer.plays_like.is_empty() else "no game ended in time")
    lone = len(answer.each_setup(answer.plays_like)) == 1
    if not lone:
        times = times.unique(["mission", "lineup", "variant"], keep="first", maintain_order=True)
    rows, printed = times.to_dicts(), dict(answer.printed.select("mission", "printed_minutes").iter_rows())
    ax, room = rows_axes([row["outcome"].title() if lone else answer.setup_name(row) for row in rows], 1, ax)
    handles = {}
    for y, row in enumerate(rows):
        color = WON if row["outcome"] == "win" else LOST
        ax.barh(y, row["p90"] - row["p10"], 0.9 * room, row["p10"], color=color, alpha=0.5, linewidth=0)
        handles[f"A typical {row['outcome']}"] = ax.plot(row["minutes"], y, "o", color=color, markeredgecolor=INK)[0]
        if row["outcome"] == "win" and (time := printed.get(answer.shipped_as(row))):
            handles["Printed"] = ax.plot(time, y, "|", color=INK, markersize=13, markeredgewidth=2)[0]
    ax.set(xlim=(0, None), xlabel="Minutes")
    longest = ax.get_xlim()[1]
    ax.xaxis.set_major_locator(MultipleLocator(5 if longest < 60 else 30 * (1 + longest // 360)))
    legend(ax, dict(sorted(handles.items(), key=lambda item: item[0] != "A typical win")))
    basis = "your logged times" if answer.your_skill["timed"].sum() else "the printed times"
    title = f"How long: {answer.names.of(rows[0], ['mission', 'lineup'])}" if lone else "How long does it take?"
    _heading(ax, answer, title, f"Four games in five fall within a bar. From bots' games, fitted to {basis}.")
    return ax


def _beside_bots(ax: Axes, answer: Difficulty, chance: dict[str, Any], skill: dict[str, Any]) -> Axes:
    rates = answer.each_setup(answer.skill_rates)
    skills = rates["skill"].to_list()
    ax.plot(skills, rates["win_rate"].to_list(), color=GREY, linewidth=1, alpha=0.5)
    bots = draw_dots(ax, marks_of(rates, "win_rate", str), skills, {"color": GREY, "marker": "o"}, upright=True)
    look = {"color": BLUE, "marker": "D", "markersize": 8}
    own = Mark("", "", chance["win_rate"], chance["low"], chance["high"])
    table = draw_dots(ax, [own], [skill["skill"]], look, upright=True)
    ax.hlines(own.value, skill["low"], skill["high"], color=BLUE)
    ax.set_xticks(range(MOST_SKILL + 1), [f"{number}: {name}" for number, name in enumerate(_SKILL_NAMES)])
    ax.set(xlim=(-0.15, MOST_SKILL + 0.15), xlabel="Skill")
    as_shares(ax.yaxis, "Chance to win")
    ax.grid(axis="y")
    legend(ax, {f"Your table: {percent(own.value)}": table, "Bots": bots})
    return ax


def _rows(answer: Difficulty, frame: pl.DataFrame, if_none: str) -> pl.DataFrame:
    if frame.is_empty():
        raise InputError(f"there is nothing to draw: {if_none}")
    return answer.each_setup(frame)


def _heading(ax: Axes, answer: Difficulty, title: str, basis: str) -> None:
    text = basis + " It rests on stand-in figures." * bool(answer.stand_ins)
    heading(ax, title, with_conditions(text, answer.names.worded(answer.conditions)))
