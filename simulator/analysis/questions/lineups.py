"""Which team? And who is weakest?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations
from math import ceil, comb
from operator import itemgetter
from typing import Final

import numpy as np
import polars as pl

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments import team_race
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import MOST_GAMES, Entrant
from simulator.analysis.experiments.team_race import Groups, Team, contrast, pooled_rate, seats_of, seeds_for
from simulator.analysis.sources import wins_by_seed
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO, Floats, paired
from simulator.analysis.statistics.settling import games_to_settle, settle_words, with_settling
from simulator.analysis.wording.cell_names import cell_keys
from simulator.analysis.wording.figures import (
    SMALL_DIFFERENCE,
    Columns,
    Row,
    counted,
    listed,
    points,
    points_figures,
    points_range,
    share_figures,
    share_words,
)
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.limits import MAX_CELLS, checked_count, checked_precision
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import MissionsSpec, PoolSpec, RulesSpec, StrategySpec, as_list
from simulator.batch.cells.variants import SettingsSpec
from simulator.batch.notes import note_caveats
from simulator.batch.results import Results
from simulator.batch.run import DEFAULT_GAMES, games_for
from simulator.content import default_hero_count, find_missions
from simulator.errors import InputError

PAIRS_SHOWN: Final = 5

_TEAM_SIZE: Final = 4  # a box of six heroes makes only one team of six
_FEWEST_GAMES: Final = 200  # of each mission, by default
_FIRST_WAVE: Final = 50
_MARGIN: Final = 1.1  # on the games that a final is thought to need, since too few means playing it again
_EFFECT_COLUMNS: Final = {"teams": int, "seeds": int, "difference": float, "low": float, "high": float}


def lineups(
    mission: MissionsSpec,
    *,
    heroes: HeroesSpec | None = None,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int | None = None,
    precision: float | None = None,
    first_games: int | None = None,
    finalists: int = 5,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> "Lineups":
    """Races every team in stages, then scores the best on fresh seeds. Other keywords are those of `run`.

    Args:
        mission: One, or several of one game. Every team plays them all, and they count alike.
        heroes: The size of a team, such as `4`; or `"ann,+3"` for all the teams of four with Ann. By default four,
            or fewer if a mission is meant for fewer.
        games: For each finalist on each mission. By default 1,000 shared among the missions, but at least 200 each.
        precision: Instead of `games`: the 95% half-width wanted for what each hero adds and each finalist wins.
        first_games: For every team on each mission in the first stage, which also measures the heroes. By default a
            fifth of `games`. With `precision`, the stage goes on from there.
        finalists: The teams that play the final.
    """
    games_for(games, precision := checked_precision(precision))
    finalists = checked_count("finalists", finalists, 1, 100)
    if heroes is None:
        heroes = min(
            [_TEAM_SIZE, *(default_hero_count(own) for name in as_list(mission) for own in find_missions(name))]
        )
    experiment = Experiment(mission, heroes, strategy, rules, set, pool)
    bases = _bases(experiment)
    usual = max(DEFAULT_GAMES // len(bases), _FEWEST_GAMES)
    games = checked_count("games", usual if games is None else games, 1, MOST_GAMES)
    if first_games is None:
        first_games = _FIRST_WAVE if precision else ceil(games / 5)
    first = checked_count("first_games", first_games, 1, MOST_GAMES)
    teams = _teams(bases)
    note_caveats([base.label for base in bases])
    sizes = {"precision": precision} if precision else {"games": games}
    flags = sizes | {"first-games": first, "finalists": finalists, "seed": seed}
    runner = Runner(seed, jobs, scheduler, progress, experiment.grid().command("lineups", **flags))

    team_race.play(teams, runner, first)
    if precision:
        team_race.measure_heroes(teams, partial(team_race.play, teams, runner), precision)
    first = len(teams[0].won)
    teams = team_race.race(teams, runner, games, finalists)
    return Lineups(_final(teams[:finalists], runner, games, precision), teams, first)


def _bases(experiment: Experiment) -> list[Cell]:
    cells = experiment.grid().cells()
    if len({cell.label.mission for cell in cells}) < len(cells):
        raise InputError("lineups takes one size of team, one bot, and one value for each setting")
    if len({cell.label.game for cell in cells}) > 1:
        raise InputError("these missions are for different games, which share no heroes; ask of each game apart")
    return cells


def _teams(bases: Sequence[Cell]) -> list[Team]:
    """Of the heroes that every mission has."""
    table, *others = (base.table() for base in bases)
    pool = [hero for hero in table.pool if all(hero in other.pool for other in others)]
    seats = bases[0].label.hero_count - len(table.named)
    count = comb(len(pool), seats)
    if count <= 1:
        raise InputError(
            f"there is {'only one' if count else 'no'} team of {bases[0].label.lineup} in this pool; "
            "leave seats free (4, or ann,+3), or draw from a larger pool"
        )
    if count * len(bases) > MAX_CELLS:
        each = f" on each of {len(bases)} missions" * (len(bases) > 1)
        raise InputError(
            f"these make {count:,} teams{each}, past the limit of {MAX_CELLS:,}; name a hero or a smaller pool"
        )
    return [
        Team([Entrant(replace(base, label=replace(base.label, named_heroes=(*table.named, *rest)))) for base in bases])
        for rest in combinations(pool, seats)
    ]


def _final(teams: Sequence[Team], runner: Runner, games: int, precision: float | None) -> Results:
    cells = [own.cell for team in teams for own in team.entrants]
    if precision is None:
        return runner.play(cells, range(games))
    interval = partial(pooled_rate, missions=len(teams[0].entrants), comparisons=len(teams))
    samples, seeds = [team.won for team in teams], 0
    while True:
        seeds = min(ceil(_MARGIN * max(seeds_for(samples, interval, precision), seeds)), MOST_GAMES)
        results = runner.play(cells, range(seeds))
        samples = list(_shares_won(results).values())
        if seeds == MOST_GAMES or all(own.high - own.low <= 2 * precision for own in map(interval, samples)):
            return results


def _shares_won(results: Results) -> dict[str, Floats]:
    """For each line-up and seed, the share of the missions that it won."""
    won = wins_by_seed(results)
    return {
        lineup: np.mean([won[label.id] for label in results.labels if label.lineup == lineup], axis=0)
        for lineup in dict.fromkeys(label.lineup for label in results.labels)
    }


class Lineups(AnswerFromGames):
    """`results` holds the games of the final. Every figure is a mean over the `missions`, but for `by_mission`."""

    FRAMES = ("finalists", "teams", "contributions", "synergies", "by_mission")

    def __init__(self, results: Results, teams: Sequence[Team], first_games: int) -> None:
        super().__init__(results)
        self.missions = [own.cell.label.mission for own in teams[0].entrants]
        self._teams = teams
        # By mission, team and seed.
        self._first_stages = np.array([[own.won[:first_games] for own in team.entrants] for team in teams]).swapaxes(
            0, 1
        )
        self._first_stage: Floats = self._first_stages.mean(axis=0)
        self._plays_in = seats_of(teams)

    @cached_property
    def finalists(self) -> pl.DataFrame:
        """Win rates on fresh seeds, best first. A team's `rank` is one more than the teams that clearly beat it."""
        won = self._final_shares
        rates = self.results.win_rates("lineup")
        ends = [pooled_rate(won[lineup], len(self.missions), len(won)) for lineup in rates["lineup"]]
        rates = rates.with_columns(low=pl.Series(end.low for end in ends), high=pl.Series(end.high for end in ends))
        rates = rates.sort("win_rate", descending=True, maintain_order=True)
        # Any pair might have come out on top, so the allowance is for all of them.
        pairs = comb(len(won), 2)
        ranks = [1 + sum(paired(other - won[own], pairs).sign > 0 for other in won.values()) for own in rates["lineup"]]
        return rates.with_columns(rank=pl.Series(ranks)).with_columns(tied=pl.col("rank").is_duplicated())

    @cached_property
    def teams(self) -> pl.DataFrame:
        """Every team's games in the race, and the `stages` that it played. The intervals all hold at once."""
        looks = sum(team.entrants[0].stages for team in self._teams)
        rows = [
            (
                team.lineup,
                team.entrants[0].stages,
                sum(len(own.won) for own in team.entrants),
                sum(int(own.won.sum()) for own in team.entrants),
                *pooled_rate(team.won, len(self.missions), looks),
            )
            for team in self._teams
        ]
        return pl.DataFrame(rows, schema=["lineup", "stages", "games", "wins", "win_rate", "low", "high"], orient="row")

    @cached_property
    def contributions(self) -> pl.DataFrame:
        """The `difference` in win rate between the teams with each hero and those without, in the first stage.

        Where it is unclear, `games_to_settle` is about the `first_games` that would settle it.
        """
        return with_settling(_best_first(self._contributions(self._first_stage, 1), {"hero": str}), "seeds")

    @cached_property
    def by_mission(self) -> pl.DataFrame:
        """The same on each mission alone. The intervals all hold at once."""
        rows = [
            (mission, *row)
            for mission, won in zip(self.missions, self._first_stages, strict=True)
            for row in self._contributions(won, len(self.missions))
        ]
        return pl.DataFrame(rows, schema={"mission": str, "hero": str} | _EFFECT_COLUMNS, orient="row")

    @cached_property
    def synergies(self) -> pl.DataFrame:
        """How much more each hero adds beside the `partner` than without. It takes two free seats and two to spare."""
        rows = []
        pairs = list(combinations(self._plays_in.items(), 2))
        for (hero, first), (partner, second) in pairs:
            groups = [(first & second, 1), (first & ~second, -1), (~first & second, -1), (~first & ~second, 1)]
            if all(among.any() for among, _ in groups):
                rows.append(
                    (hero, partner, int((first & second).sum()), *_measured(self._first_stage, groups, len(pairs)))
                )
        return with_settling(_best_first(rows, {"hero": str, "partner": str}), "seeds")

    def _contributions(self, won: Floats, tables: int) -> list[tuple[object, ...]]:
        return [
            (hero, int(among.sum()), *_measured(won, [(among, 1), (~among, -1)], tables * len(self._plays_in)))
            for hero, among in self._plays_in.items()
        ]

    @cached_property
    def _final_shares(self) -> dict[str, Floats]:
        return _shares_won(self.results)

    def _rivals(self, lineup: str) -> int:
        """The teams that missed the final, but that this one did not clearly beat on the seeds that both played."""
        leader = next(team for team in self._teams if team.lineup == lineup).won
        dropped = [team.won for team in self._teams[len(self.finalists) :]]
        return sum(paired(leader[: len(won)] - won, len(dropped)).sign <= 0 for won in dropped)

    # For the layers above; not public.

    @property
    def strongest_pairs(self) -> pl.DataFrame:
        """The best and the worst."""
        ends = pl.int_range(pl.len())
        return self.synergies.filter((ends < PAIRS_SHOWN) | (ends >= pl.len() - PAIRS_SHOWN))

    @property
    def setting(self) -> str:
        keys = cell_keys(self.results.labels).with_columns(lineup=pl.col("hero_count").cast(str))
        titles = [self.names.part({"mission": mission}, "mission") for mission in self.missions]
        missions = listed(titles) if len(titles) <= 3 else counted(len(titles), "mission")
        return f"{missions}, {self.names.shared(keys.drop('mission'))}"

    @cached_property
    def hero_names(self) -> dict[str, str]:
        return {hero.id: hero.name for hero in self._teams[0].entrants[0].cell.scenario.characters}

    def hero_text(self, row: Row) -> str:
        return self.hero_names[row["hero"]]

    def pair_text(self, row: Row) -> str:
        return f"{self.hero_text(row)} with {self.hero_names[row['partner']]}"

    def team_text(self, row: Row) -> str:
        return " + ".join(self.hero_names[hero] for hero in row["lineup"].split(","))

    def text_tables(self) -> list[TextTable]:
        final: Columns = {
            "rank": rank_text,
            "team": self.team_text,
            "games": itemgetter("games"),
            "win rate": share_figures,
        }
        basis: Columns = {"teams": itemgetter("teams"), "games each": lambda row: row["seeds"] * len(self.missions)}
        hero: Columns = {"hero": self.hero_text, **basis, "points": points_figures}
        pair: Columns = {"pair": self.pair_text, **basis, "points": points_figures}
        return [
            TextTable.of("The final, on fresh seeds", self.finalists, final),
            TextTable.of("What each hero adds, in place of another", self.contributions, hero),
            TextTable.of("What the best and worst pairs add, beyond their two heroes", self.strongest_pairs, pair),
        ]

    def _findings(self) -> list[str]:
        best = self.finalists.row(0, named=True)
        findings = [f"{self.setting}: {len(self.teams):,} teams raced, and {len(self.finalists)} played the final."]
        if {*self.finalists["win_rate"], *self.teams["win_rate"]} in ({0}, {1}):
            ending = "lost; try a harder" if best["wins"] else "won; try an easier"
            return [*findings, f"The teams cannot be told apart, as no game was {ending} mission."]
        findings += [self._best_team(), self._weakest()]
        if rivals := self._rivals(best["lineup"]):
            findings.append(
                f"{counted(rivals, 'team')} left the race without being clearly behind the best, so may be as good."
            )
        findings += self._standouts(
            self.contributions, "hero", self.hero_text, "Stronger than the rest", "Weaker than the rest"
        )
        if len(self.synergies):
            findings += self._standouts(
                self.synergies, "pair", self.pair_text, "Better together than apart", "Worse together than apart"
            )
        return findings

    def _best_team(self) -> str:
        best, leaders = self.finalists.row(0, named=True), self.finalists.filter(rank=1)
        team, won = self.team_text(best), self._final_shares
        if len(leaders) == 1:
            return f"The best team in the final is {team}, which won {share_words(best)}."
        level = len(leaders.filter(wins=best["wins"])) - 1
        most = f"{team} and {counted(level, 'other')}" if level else team
        gaps = [won[best["lineup"]] - won[other] for other in leaders["lineup"][1:]]
        _, ending = self._parting(gaps, comb(len(won), 2), "finalist")
        return f"{len(leaders)} teams tie for first place. Of those, {most} won most: {share_words(best)}. {ending}"

    def _weakest(self) -> str:
        """Any hero might have come out last, so the allowance is for every two of them."""
        by_seed = {hero: contrast(self._first_stage, [(own, 1), (~own, -1)]) for hero, own in self._plays_in.items()}
        last, *others = self.contributions["hero"].reverse()
        gaps = [by_seed[other] - by_seed[last] for other in others]
        level, ending = self._parting(gaps, comb(len(by_seed), 2), "team")
        if not level:
            return f"{self.hero_names[last]} is the weakest, clearly behind every other hero."
        rivals = listed((self.hero_names[others[place]] for place in level), 4)
        return f"{self.hero_names[last]} did worst, but is not clearly behind {rivals}. {ending}"

    def _parting(self, gaps: Sequence[Floats], comparisons: int, who: str) -> tuple[list[int], str]:
        """Which of these gaps could be luck, and what it would take to tell."""
        seen = [paired(gap, comparisons, limit=2) for gap in gaps]
        level = [place for place, own in enumerate(seen) if not own.sign]
        if needed := max(games_to_settle(len(gaps[0]), own, comparisons) or 0 for own in seen):
            return level, f"The order is unclear; {self._settle_words(needed, who)}."
        return level, f"They are within {points(SMALL_DIFFERENCE)} points of each other."

    def _settle_words(self, games: int, who: str) -> str:
        flag = "--first-games" if who == "team" else "--games"
        return f"{settle_words(games, f'a {who}' + ' on each mission' * (len(self.missions) > 1))} ({flag})"

    def _standouts(
        self, effects: pl.DataFrame, what: str, name: Callable[[Row], str], above: str, below: str
    ) -> list[str]:
        """`effects` are best first. Each side is told from its far end."""
        findings = []
        for words, side in ((above, effects.filter(ABOVE_ZERO)), (below, effects.filter(BELOW_ZERO).reverse())):
            if told := [f"{name(row)} (by {points_range(row['low'], row['high'])})" for row in side.to_dicts()]:
                findings.append(f"{words}: {listed(told, 3)}.")
        if findings:
            return findings
        if needed := max(effects["games_to_settle"].fill_null(0)):
            return [f"Whether any {what} stands out from luck is unclear; {self._settle_words(needed, 'team')}."]
        return [f"No {what} stands out by more than {points(SMALL_DIFFERENCE)} points."]


def _measured(won: Floats, groups: Groups, comparisons: int) -> tuple[int | float, ...]:
    by_seed = contrast(won, groups)
    return len(by_seed), *paired(by_seed, comparisons, limit=len(groups) / 2)


def rank_text(row: Row) -> str:
    return f"{row['rank']}{' (tied)' if row['tied'] else ''}"


def _best_first(rows: Sequence[Sequence[object]], keys: dict[str, type]) -> pl.DataFrame:
    frame = pl.DataFrame(rows, schema=keys | _EFFECT_COLUMNS, orient="row")
    return frame.sort("difference", descending=True, maintain_order=True)
