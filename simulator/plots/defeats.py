"""Why games are lost: more charts of a Difficulty."""

from collections import Counter
from typing import Final

from matplotlib.axes import Axes

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.endings import CAUSES, reason_text
from simulator.analysis.wording.figures import Row, counted, games_text, percent
from simulator.analysis.wording.printed import capitalized
from simulator.batch.results import CELL_COLUMNS
from simulator.plots.course import headed
from simulator.plots.marks import as_points, as_shares, draw_bars, draw_rows, marks_of, rows_axes, say_none
from simulator.plots.style import GREY, LOST, legend, series_look, styled

MOST_ROWS: Final = 7  # of one cell; the frames have the rest
MOST_PARTS: Final = 6  # of a bar


@styled
def causes(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """What ends the games that are lost. For several cells, a bar for each, divided by cause."""
    if len(answer.scenarios) > 1:
        return _divided_bars(answer, ax)
    marks = marks_of(answer.causes.head(MOST_ROWS), "share", lambda row: capitalized(row["text"]))
    return _of_losses(draw_bars(ax, marks, LOST, "No game was lost."), answer, "How games are lost")


@styled
def killers(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """The enemy behind the death that lost the game."""
    frame = answer.killers.group_by(CELL_COLUMNS, maintain_order=True).head(MOST_ROWS)
    marks = marks_of(frame, "share", lambda row: _in_cell(answer, row))
    return _of_losses(draw_bars(ax, marks, LOST, "No enemy ended a game."), answer, "Who deals the fatal blow")


@styled
def draws(answer: Difficulty, ax: Axes | None = None) -> Axes:
    """How far the win rate moves with each early arrival, and with the first objective that is turned over."""

    def name(row: Row) -> str:
        return f"{_in_cell(answer, row)}: {percent(row['win_rate_with'])} won, else {percent(row['win_rate_without'])}"

    frame = answer.draws.group_by(CELL_COLUMNS, maintain_order=True).head(MOST_ROWS)
    ax = draw_rows(ax, marks_of(frame, "difference", name), "Too few games fall on each side.")
    as_points(ax, "Change in win rate (points)")
    what = f"{games_text(answer.win_rates['games'])}; 95% intervals, all at once."
    return headed(ax, answer, "Luck of the draw", what)


def _in_cell(answer: Difficulty, row: Row) -> str:
    return capitalized(": ".join(filter(None, [answer.names.of(row, varying(answer.win_rates)), row["text"]])))


def _of_losses(ax: Axes, answer: Difficulty, title: str) -> Axes:
    as_shares(ax.xaxis, "Share of the games lost")
    lost = int((answer.win_rates["games"] - answer.win_rates["wins"]).sum())
    return headed(ax, answer, title, f"{counted(lost, 'game')} lost; 95% intervals, all at once.")


def _divided_bars(answer: Difficulty, ax: Axes | None) -> Axes:
    """Each bar is as long as the share of games lost, so a few losses cannot look like a pattern."""
    apart = varying(answer.win_rates)
    games = {answer.names.of(row, apart): row["games"] for row in answer.win_rates.iter_rows(named=True)}
    parts: dict[str, Counter[str]] = {}
    for row in answer.causes.iter_rows(named=True):
        scenario = answer.names.scenarios[row["mission"]]
        kind = f"a death {CAUSES[row['cause']]}" if row["cause"] else reason_text(scenario, row["reason"])
        parts.setdefault(capitalized(kind), Counter())[answer.names.of(row, apart)] += row["count"]
    kinds = sorted(parts, key=lambda kind: -parts[kind].total())
    bars = [(kind, parts[kind], series_look(n)["color"]) for n, kind in enumerate(kinds[:MOST_PARTS])]
    if kinds[MOST_PARTS:]:
        bars.append(("Anything else", sum((parts[kind] for kind in kinds[MOST_PARTS:]), Counter()), GREY))
    ax, room = rows_axes(list(games), 1, ax)
    handles, lefts = {}, [0.0] * len(games)
    for kind, counts, color in bars:
        widths = [counts[cell] / played for cell, played in games.items()]
        handles[kind] = ax.barh(range(len(games)), widths, room, lefts, color=color, edgecolor="white", linewidth=0.6)
        lefts = [left + width for left, width in zip(lefts, widths, strict=True)]
    as_shares(ax.xaxis, "Share of all games")
    if handles:
        legend(ax, handles)
    else:
        say_none(ax, "No game was lost.")
    return headed(ax, answer, "How games are lost", f"{games_text(games.values())} each.")
