"""Which team?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from math import comb
from operator import itemgetter
from typing import Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import MOST_GAMES, Entrant, play_stage, standings
from simulator.analysis.sources import wins_by_seed
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO, paired, with_share
from simulator.analysis.wording.cell_names import cell_keys
from simulator.analysis.wording.figures import (
    Columns,
    Row,
    counted,
    listed,
    points_figures,
    points_range,
    share_figures,
    share_words,
)
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.limits import MAX_CELLS, checked_count
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import PoolSpec, RulesSpec, StrategySpec
from simulator.batch.cells.variants import SettingsSpec
from simulator.batch.notes import note_caveats
from simulator.batch.results import Results
from simulator.batch.run import DEFAULT_GAMES
from simulator.content import Reference
from simulator.errors import InputError

PAIRS_SHOWN: Final = 5

_EFFECT_COLUMNS: Final = {"teams": int, "seeds": int, "difference": float, "low": float, "high": float}


def lineups(
    mission: Reference,
    *,
    heroes: HeroesSpec = 4,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int = DEFAULT_GAMES,
    first_games: int | None = None,
    finalists: int = 5,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> "Lineups":
    """Races every team in stages, then scores the best on fresh seeds. Other keywords are those of `run`.

    Args:
        heroes: The size of a team, such as `4`; or `"ann,+3"` for all the teams of four with Ann.
        games: For each finalist.
        first_games: For every team in the first stage, which also measures the heroes. By default a fifth of `games`.
        finalists: The teams that play the final.
    """
    games = checked_count("games", games, 1, MOST_GAMES)
    first = checked_count("first_games", -(-games // 5) if first_games is None else first_games, 1, MOST_GAMES)
    finalists = checked_count("finalists", finalists, 1, 100)
    experiment = Experiment(mission, heroes, strategy, rules, set, pool)
    base = experiment.only_cell("lineups")
    cells = _teams(base)
    note_caveats([base.label])
    sizes = {"games": games, "first-games": first, "finalists": finalists, "seed": seed}
    runner = Runner(seed, jobs, scheduler, progress, experiment.grid().command("lineups", **sizes))
    entrants = _race(cells, runner, first, games, finalists)
    return Lineups(runner.play([team.cell for team in entrants[:finalists]], range(games)), entrants, first)


def _teams(base: Cell) -> list[Cell]:
    table = base.table()
    seats = base.label.hero_count - len(table.named)
    count = comb(len(table.pool), seats)
    if count == 1:
        raise InputError(
            f"there is only one team of {base.label.lineup} in this pool; "
            "leave seats free (4, or ann,+3), or draw from a larger pool"
        )
    if count > MAX_CELLS:
        raise InputError(f"these make {count:,} teams, past the limit of {MAX_CELLS:,}; name a hero or a smaller pool")
    teams = [(*table.named, *others) for others in combinations(table.pool, seats)]
    return [replace(base, label=replace(base.label, named_heroes=team)) for team in teams]


def _race(cells: Sequence[Cell], runner: Runner, first: int, most: int, keep: int) -> list[Entrant]:
    """Each stage drops the worse half and doubles the games of the rest, by at most `most`, until `keep` are left.

    Returns all the teams: those that lasted longest first, and then by merit.
    """
    running = [Entrant(cell) for cell in cells]
    dropped: list[Entrant] = []
    played = 0
    while played == 0 or len(running) > keep:
        played += min(played, most) or first
        play_stage(running, runner, played)
        running.sort(key=lambda team: (team.win_rate, team.goals_met), reverse=True)
        cut = max(keep, (len(running) + 1) // 2)
        running, dropped = running[:cut], running[cut:] + dropped
    return running + dropped


class Lineups(AnswerFromGames):
    """`results` holds the games of the final."""

    FRAMES = ("finalists", "teams", "contributions", "synergies")

    def __init__(self, results: Results, entrants: Sequence[Entrant], first_games: int) -> None:
        super().__init__(results)
        self._entrants = entrants
        self._first_stage = np.array([team.won[:first_games] for team in entrants])  # by team, then by seed
        teams = [team.cell.label.named_heroes for team in entrants]
        everyone = sorted({hero for team in teams for hero in team})
        seated = {hero: np.array([hero in team for team in teams]) for hero in everyone}
        self._plays_in = {hero: among for hero, among in seated.items() if not among.all()}

    @cached_property
    def finalists(self) -> pl.DataFrame:
        """Win rates on fresh seeds, best first. A team's `rank` is one more than the teams that clearly beat it."""
        won = wins_by_seed(self.results)
        rates = with_share(self.results.win_rates(["cell", "lineup"]), "wins", "win_rate", len(won))
        rates = rates.sort("win_rate", descending=True, maintain_order=True)
        # Any pair might have come out on top, so the allowance is for all of them.
        pairs = comb(len(won), 2)
        ranks = [1 + sum(paired(other - won[cell], pairs).sign > 0 for other in won.values()) for cell in rates["cell"]]
        return rates.drop("cell").with_columns(rank=pl.Series(ranks)).with_columns(tied=pl.col("rank").is_duplicated())

    @cached_property
    def teams(self) -> pl.DataFrame:
        """Every team's games in the race, and the `stages` that it played. The intervals all hold at once."""
        return pl.DataFrame({"lineup": [team.cell.label.lineup for team in self._entrants]}).hstack(
            standings(self._entrants)
        )

    @cached_property
    def contributions(self) -> pl.DataFrame:
        """The `difference` in win rate between the teams with each hero and those without, in the first stage."""
        rows = [
            (hero, int(among.sum()), *self._contrast([(among, 1), (~among, -1)], len(self._plays_in)))
            for hero, among in self._plays_in.items()
        ]
        return _best_first(rows, {"hero": str})

    @cached_property
    def synergies(self) -> pl.DataFrame:
        """How much more each hero adds beside the `partner` than without. It takes two free seats and two to spare."""
        rows = []
        pairs = list(combinations(self._plays_in.items(), 2))
        for (hero, first), (partner, second) in pairs:
            groups = [(first & second, 1), (first & ~second, -1), (~first & second, -1), (~first & ~second, 1)]
            if all(among.any() for among, _ in groups):
                rows.append((hero, partner, int((first & second).sum()), *self._contrast(groups, len(pairs))))
        return _best_first(rows, {"hero": str, "partner": str})

    def _contrast(self, groups: list[tuple[NDArray[np.bool_], int]], comparisons: int) -> tuple[int | float, ...]:
        """Teams share each seed's luck, so the observations are seeds and not games."""
        weights = np.sum([sign * among / among.sum() for among, sign in groups], axis=0)
        by_seed = weights @ self._first_stage
        return len(by_seed), *paired(by_seed, comparisons, limit=len(groups) / 2)

    def _rivals(self, lineup: str) -> int:
        """The teams that missed the final, but that this one did not clearly beat on the seeds that both played."""
        leader = next(team for team in self._entrants if team.cell.label.lineup == lineup)
        dropped = self._entrants[len(self.finalists) :]
        return sum(paired(leader.won[: len(team.won)] - team.won, len(dropped)).sign <= 0 for team in dropped)

    # For the layers above; not public.

    @property
    def strongest_pairs(self) -> pl.DataFrame:
        """The best and the worst."""
        ends = pl.int_range(pl.len())
        return self.synergies.filter((ends < PAIRS_SHOWN) | (ends >= pl.len() - PAIRS_SHOWN))

    @property
    def setting(self) -> str:
        return self.names.shared(cell_keys(self.results.labels).with_columns(lineup=pl.col("hero_count").cast(str)))

    def text_tables(self) -> list[TextTable]:
        final: Columns = {
            "rank": rank_text,
            "team": lambda row: self.names.part(row, "lineup"),
            "games": lambda row: row["games"],
            "win rate": share_figures,
        }
        basis: Columns = {"teams": lambda row: row["teams"], "games each": lambda row: row["seeds"]}
        hero: Columns = {"hero": lambda row: row["hero"], **basis, "points": points_figures}
        pair: Columns = {"pair": pair_text, **basis, "points": points_figures}
        return [
            TextTable.of("The final, on fresh seeds", self.finalists, final),
            TextTable.of("What each hero adds, in place of another", self.contributions, hero),
            TextTable.of("What the best and worst pairs add, beyond their two heroes", self.strongest_pairs, pair),
        ]

    def _findings(self) -> list[str]:
        best, leaders = self.finalists.row(0, named=True), self.finalists.filter(rank=1)
        findings = [f"{self.setting}: {len(self.teams):,} teams raced, and {len(self.finalists)} played the final."]
        if {*self.finalists["win_rate"], *self.teams["win_rate"]} in ({0}, {1}):
            ending = "lost; try a harder" if best["wins"] else "won; try an easier"
            return [*findings, f"The teams cannot be told apart, as no game was {ending} mission."]
        team = self.names.part(best, "lineup")
        if len(leaders) > 1:
            level = len(leaders.filter(wins=best["wins"])) - 1
            most = f"{team} and {counted(level, 'other')}" if level else team
            findings.append(
                f"{len(leaders)} teams tie for first place. Of those, {most} won most: {share_words(best)}."
            )
        else:
            findings.append(f"The best team in the final is {team}, which won {share_words(best)}.")
        if rivals := self._rivals(best["lineup"]):
            findings.append(
                f"{counted(rivals, 'team')} left the race without being clearly behind it, so may be as good."
            )
        findings += _standouts(
            self.contributions, "hero", itemgetter("hero"), "Stronger than the rest", "Weaker than the rest"
        )
        if len(self.synergies):
            findings += _standouts(
                self.synergies, "pair", pair_text, "Better together than apart", "Worse together than apart"
            )
        return findings


def rank_text(row: Row) -> str:
    return f"{row['rank']}{' (tied)' if row['tied'] else ''}"


def pair_text(row: Row) -> str:
    return f"{row['hero']} with {row['partner']}"


def _best_first(rows: Sequence[Sequence[object]], keys: dict[str, type]) -> pl.DataFrame:
    frame = pl.DataFrame(rows, schema=keys | _EFFECT_COLUMNS, orient="row")
    return frame.sort("difference", descending=True, maintain_order=True)


def _standouts(effects: pl.DataFrame, what: str, name: Callable[[Row], str], above: str, below: str) -> list[str]:
    """`effects` are best first. Each side is told from its far end."""
    findings = []
    for words, side in ((above, effects.filter(ABOVE_ZERO)), (below, effects.filter(BELOW_ZERO).reverse())):
        if told := [f"{name(row)} (by {points_range(row['low'], row['high'])})" for row in side.to_dicts()]:
            findings.append(f"{words}: {listed(told, 3)}.")
    return findings or [f"No {what} stands out from luck, at {counted(effects['seeds'][0], 'game')} a team."]
