"""The race of teams, each of which plays every mission on the same seeds."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.experiments.experiment import Runner
from simulator.analysis.experiments.race import MOST_GAMES, Entrant, play_stage
from simulator.analysis.statistics.estimates import Difference, Floats, paired
from simulator.batch.intervals import wilson

Groups = Sequence[tuple[NDArray[np.bool_], int]]  # sets of teams, each with the sign of its mean in a contrast

_STEP: Final = 10  # seeds


@dataclass(eq=False)
class Team:
    entrants: Sequence[Entrant]  # one for each mission

    @property
    def heroes(self) -> tuple[str, ...]:
        return self.entrants[0].cell.label.named_heroes

    @property
    def lineup(self) -> str:
        return self.entrants[0].cell.label.lineup

    @property
    def won(self) -> Floats:
        """For each seed, the share of the missions that it won."""
        shares: Floats = np.mean([own.won for own in self.entrants], axis=0)
        return shares


def play(teams: Sequence[Team], runner: Runner, seeds: int) -> None:
    play_stage([own for team in teams for own in team.entrants], runner, seeds)


def race(teams: Sequence[Team], runner: Runner, most: int, keep: int) -> list[Team]:
    """From a first stage that is played, each stage drops the worse half until `keep` are left.

    The rest double their seeds, by at most `most`. Gives all: those that lasted longest first, and then by merit.
    """
    running, dropped = list(teams), list[Team]()
    while True:
        running.sort(
            key=lambda team: (sum(own.won.sum() for own in team.entrants), sum(own.goals_met for own in team.entrants)),
            reverse=True,
        )
        cut = max(keep, (len(running) + 1) // 2)
        running, dropped = running[:cut], running[cut:] + dropped
        if len(running) <= keep:
            return running + dropped
        played = len(running[0].won)
        play(running, runner, played + min(played, most))


def seats_of(teams: Sequence[Team]) -> dict[str, NDArray[np.bool_]]:
    """For each hero who is not in every team, the teams that they are in."""
    everyone = sorted({hero for team in teams for hero in team.heroes})
    seated = {hero: np.array([hero in team.heroes for team in teams]) for hero in everyone}
    return {hero: among for hero, among in seated.items() if not among.all()}


def contrast(won: Floats, groups: Groups) -> Floats:
    """By seed, from wins by team and seed. Teams share each seed's luck, so the observations are seeds, not games."""
    by_seed: Floats = np.sum([sign * among / among.sum() for among, sign in groups], axis=0) @ won
    return by_seed


def pooled_rate(won: Floats, missions: int, comparisons: int) -> Difference:
    """A win rate and its interval, from the share of some missions that was won on each seed."""
    if missions == 1:
        return Difference(float(won.mean()), *wilson(float(won.sum()), len(won), comparisons))
    # On this scale, the imaginary seeds of `paired` win every mission or none.
    return Difference(*((1 + end) / 2 for end in paired(2 * won - 1, comparisons)))


def seeds_for(samples: Sequence[Floats], interval: Callable[[Floats], Difference], precision: float) -> int:
    """How many seeds like these would make every interval this narrow."""

    def is_enough(seeds: int) -> bool:
        return all(own.high - own.low <= 2 * precision for own in (interval(np.resize(it, seeds)) for it in samples))

    most = _STEP
    while most < MOST_GAMES and not is_enough(most):
        most *= 2
    return min(_STEP * (1 + bisect_left(range(_STEP, most, _STEP), True, key=is_enough)), MOST_GAMES)


def measure_heroes(teams: Sequence[Team], more: Callable[[int], None], precision: float) -> None:
    """Has `more` bring the teams up to as many seeds as measure every hero this precisely."""
    seats = seats_of(teams)
    while True:
        won = np.array([team.won for team in teams])
        samples = [contrast(won, [(among, 1), (~among, -1)]) for among in seats.values()]
        played = won.shape[1]
        if played >= MOST_GAMES or all(
            own.high - own.low <= 2 * precision for own in (paired(it, len(seats)) for it in samples)
        ):
            return
        # An early spread is rough, so a wave at most doubles the seeds.
        more(min(max(seeds_for(samples, lambda it: paired(it, len(seats)), precision), played + _STEP), 2 * played))
