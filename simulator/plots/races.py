"""The charts of a race of line-ups."""

from textwrap import fill

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Rectangle

from simulator.analysis.questions.lineups import Lineups, rank_text
from simulator.analysis.wording.figures import games_text
from simulator.plots.marks import as_points, as_shares, basis, draw_rows, marks_of
from simulator.plots.style import BLUE, VERMILION, WIDTH, axes, heading, styled


@styled
def teams(answer: Lineups, ax: Axes | None = None) -> Axes:
    """The finalists' win rates on fresh seeds, with their ranks."""
    final = answer.finalists
    ax = draw_rows(ax, marks_of(final, "win_rate", lambda row: f"{rank_text(row)}:  {answer.team_text(row)}"))
    as_shares(ax.xaxis, "Win rate on fresh seeds")
    what = f"{games_text(final['games'])} each; 95% intervals, all at once."
    heading(ax, f"The best of {len(answer.teams):,} teams", basis(answer.setting, what, answer.results))
    return ax


@styled
def contributions(answer: Lineups, ax: Axes | None = None) -> Axes:
    """What each hero adds to a team's win rate, in place of another."""
    ax = draw_rows(ax, marks_of(answer.contributions, "difference", answer.hero_text))
    return _in_points(ax, answer, "What each hero adds", "Win rate of teams with the hero, less those without (points)")


@styled
def heroes_by_mission(answer: Lineups, ax: Axes | None = None) -> Axes:
    """What each hero adds on each mission, in points. The strongest hero is at the top."""
    heroes, frame = answer.contributions["hero"].to_list(), answer.by_mission
    ax = axes(ax, max(3 + 0.75 * len(answer.missions), WIDTH), 2.4 + 0.4 * len(heroes))
    reach = max(*frame["difference"].abs(), 0.1)
    shades = LinearSegmentedColormap.from_list("gains", [VERMILION, "white", BLUE])
    for row in frame.iter_rows(named=True):
        x, y = answer.missions.index(row["mission"]), heroes.index(row["hero"])
        clear = row["low"] > 0 or row["high"] < 0
        ax.add_patch(Rectangle((x - 0.48, y - 0.47), 0.96, 0.94, color=shades(0.5 + 0.25 * row["difference"] / reach)))
        ax.text(
            x, y, f"{100 * row['difference']:+z.0f}", weight="bold" if clear else "normal", ha="center", va="center"
        )
    titles = [
        fill(answer.names.part({"mission": mission}, "mission"), 11, break_long_words=False)
        for mission in answer.missions
    ]
    ax.set_xticks(range(len(titles)), titles, parse_math=False, fontsize=8.5)
    ax.set_yticks(range(len(heroes)), [answer.hero_names[hero] for hero in heroes], parse_math=False)
    ax.set(xlim=(-0.5, len(titles) - 0.5), ylim=(len(heroes) - 0.5, -0.5), frame_on=False)
    ax.tick_params(length=0)
    what = (
        f"Points of win rate, from {games_text(frame['seeds'])} a team on each. Only those in bold stand out from luck."
    )
    heading(ax, "What each hero adds on each mission", basis(answer.setting, what, answer.results))
    return ax


@styled
def synergies(answer: Lineups, ax: Axes | None = None) -> Axes:
    """The best and worst pairs: what each adds beyond its two heroes."""
    nothing = "Pairs need two free seats, and two heroes to spare."
    ax = draw_rows(ax, marks_of(answer.strongest_pairs, "difference", answer.pair_text), nothing)
    return _in_points(ax, answer, "The best and worst pairs", "Win rate beyond what each hero adds alone (points)")


def _in_points(ax: Axes, answer: Lineups, title: str, label: str) -> Axes:
    as_points(ax, label)
    games = games_text(answer.contributions["seeds"] * len(answer.missions))
    what = f"{len(answer.teams):,} teams, {games} each; 95% intervals, all at once."
    heading(ax, title, basis(answer.setting, what, answer.results))
    return ax
