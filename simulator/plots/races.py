"""The charts of a race of line-ups."""

from matplotlib.axes import Axes

from simulator.analysis.questions.lineups import Lineups, pair_text, rank_text
from simulator.analysis.wording.figures import games_text
from simulator.plots.marks import as_points, as_shares, basis, draw_rows, marks_of
from simulator.plots.style import heading, styled


@styled
def teams(answer: Lineups, ax: Axes | None = None) -> Axes:
    """The finalists' win rates on fresh seeds, with their ranks."""
    final = answer.finalists
    ax = draw_rows(
        ax, marks_of(final, "win_rate", lambda row: f"{rank_text(row)}:  {answer.names.part(row, 'lineup')}")
    )
    as_shares(ax.xaxis, "Win rate on fresh seeds")
    what = f"{games_text(final['games'])} each; 95% intervals, all at once."
    heading(ax, f"The best of {len(answer.teams):,} teams", basis(answer.setting, what, answer.results))
    return ax


@styled
def contributions(answer: Lineups, ax: Axes | None = None) -> Axes:
    """What each hero adds to a team's win rate, in place of another."""
    ax = draw_rows(ax, marks_of(answer.contributions, "difference", lambda row: row["hero"]))
    return _in_points(ax, answer, "What each hero adds", "Win rate of teams with the hero, less those without (points)")


@styled
def synergies(answer: Lineups, ax: Axes | None = None) -> Axes:
    """The best and worst pairs: what each adds beyond its two heroes."""
    nothing = "Pairs need two free seats, and two heroes to spare."
    ax = draw_rows(ax, marks_of(answer.strongest_pairs, "difference", pair_text), nothing)
    return _in_points(ax, answer, "The best and worst pairs", "Win rate beyond what each hero adds alone (points)")


def _in_points(ax: Axes, answer: Lineups, title: str, label: str) -> Axes:
    as_points(ax, label)
    what = f"{len(answer.teams):,} teams, {games_text(answer.contributions['seeds'])} each; 95% intervals, all at once."
    heading(ax, title, basis(answer.setting, what, answer.results))
    return ax
