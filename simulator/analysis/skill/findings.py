"""The figures of a Difficulty that rest on the levels of skill. Most frames are by `setup`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from statistics import median
from typing import Any

import polars as pl

from simulator.analysis.skill.evidence import Evidence
from simulator.analysis.skill.levels import MOST_SKILL, SKILLS, LevelGames
from simulator.analysis.skill.log import Play
from simulator.analysis.skill.reference import Quest, reference
from simulator.analysis.statistics.durations import Clock, Minutes, Subject
from simulator.analysis.statistics.estimates import with_share
from simulator.analysis.statistics.skill import Curve, Estimate, Record, TableSkill, difficulty_of
from simulator.model.scenario import Scenario

_INTERVAL = {"low": float, "high": float}
_OUTCOMES = {True: "win", False: "loss"}


class Findings:
    def __init__(self, evidence: Evidence, scenarios: Mapping[str, Scenario]) -> None:
        """`scenarios` are by set-up. Those with no games at the levels are left out."""
        self.evidence = evidence
        self.scenarios = scenarios
        self.games = {setup: games for setup in scenarios if (games := evidence.games(setup))}
        self._plays: dict[str, list[Play]] = defaultdict(list)
        for play in evidence.log.plays if evidence.log else ():
            self._plays[play.setup].append(play)
        self._logged = {setup: games for setup in self._plays if (games := evidence.games(setup))}

    @cached_property
    def peers(self) -> list[Quest]:
        """The shipped missions that any of these is placed among; the easiest first."""
        found = {own.mission: own for setup in self.games for own in reference().peers(self.scenarios[setup])}
        return sorted(found.values(), key=lambda quest: quest.difficulty)

    def plays_like(self) -> pl.DataFrame:
        rows = []
        for setup, games in self.games.items():
            own = difficulty_of(games.won)
            others = [quest for quest in reference().peers(self.scenarios[setup]) if quest.setup != setup]
            rows.append((setup, games.won.size, *own, *neighbours(own, [(q.name, q.difficulty) for q in others])))
        names = dict.fromkeys(["easier", "harder", "clearly_easier", "clearly_harder"], str)
        return _frame(rows, {"setup": str, "games": int, "difficulty": float, **_INTERVAL, **names})

    def skill_rates(self) -> pl.DataFrame:
        rows = [
            (setup, skill, games.seeds, int(won.sum()))
            for setup, games in self.games.items()
            for skill, won in zip(SKILLS, games.won, strict=True)
        ]
        return with_share(_frame(rows, {"setup": str, "skill": float, "games": int, "wins": int}), "wins", "win_rate")

    def printed(self) -> pl.DataFrame:
        rows = []
        for quest in self.peers:
            subject = _subject(quest.setup, quest.games, "win")
            minutes = Clock(reference().calibration).minutes(subject).minutes if subject else None
            rows.append((quest.mission, quest.name, quest.box, quest.label, *quest.difficulty, quest.minutes, minutes))
        names = dict.fromkeys(["mission", "name", "box", "label"], str)
        return _frame(rows, {**names, "difficulty": float, **_INTERVAL, "printed_minutes": int, "minutes": float})

    def minutes(self) -> pl.DataFrame:
        rows = [
            (setup, outcome, subject.length.games, *self._clock.minutes(subject))
            for setup, games in self.games.items()
            for outcome in _OUTCOMES.values()
            if (subject := _subject(setup, games, outcome))
        ]
        return _frame(rows, {"setup": str, "outcome": str, "games": int, **dict.fromkeys(Minutes._fields, float)})

    def your_table(self) -> pl.DataFrame:
        rows = []
        for setup, games in self.games.items() if self._logged else ():
            chance = self._table.chance(setup, _curve(games), self.log_lacks(games.game))
            plays = self._plays.get(setup, [])
            rows.append((setup, *chance, len(plays), _wins(plays)))
        return _frame(rows, {"setup": str, "win_rate": float, **_INTERVAL, "played": int, "won": int})

    def your_skill(self) -> pl.DataFrame:
        rows = []
        if self._logged:
            plays = [play for own in self._plays.values() for play in own]
            skill = reference().axis.extended(MOST_SKILL).skill_of(self._table.strength)
            timed = sum(len(minutes) for _, minutes in self._timed)
            rows.append((len(plays), _wins(plays), *skill, timed, self._clock.pace if timed else None))
        return _frame(rows, {"games": int, "wins": int, "skill": float, **_INTERVAL, "timed": int, "pace": float})

    def your_games(self) -> pl.DataFrame:
        rows = []
        for setup, cell in self.evidence.log.cells.items() if self.evidence.log else ():
            plays, times = self._plays[setup], [play.minutes for play in self._plays[setup] if play.minutes]
            expected = len(plays) * self._table.chance("", _curve(self._logged[setup])).value
            what = cell.scenario.name, cell.label.hero_count, ", ".join(cell.label.flags.rules)
            rows.append((*what, len(plays), _wins(plays), expected, median(times) if times else None))
        counts = {"games": int, "wins": int, "expected": float, "minutes": float}
        return _frame(rows, {"quest": str, "hero_count": int, "packs": str, **counts})

    def log_lacks(self, game: str) -> bool:
        return all(games.game != game for games in self._logged.values())

    @cached_property
    def _table(self) -> TableSkill:
        plays = self._plays
        return TableSkill(
            {key: Record(_curve(games), len(plays[key]), _wins(plays[key])) for key, games in self._logged.items()}
        )

    @cached_property
    def _timed(self) -> list[tuple[Subject, list[float]]]:
        """A time is of no use if no bot's game ended the same way."""
        return [
            (subject, minutes)
            for setup, games in self._logged.items()
            for won, outcome in _OUTCOMES.items()
            if (minutes := [play.minutes for play in self._plays[setup] if play.minutes and play.won == won])
            and (subject := _subject(setup, games, outcome))
        ]

    @cached_property
    def _clock(self) -> Clock:
        return Clock(reference().calibration, self._timed)


def neighbours(own: Estimate, others: Sequence[tuple[str, Estimate]]) -> list[str | None]:
    """Of `others`, which start with the easiest: the nearest easier and harder, and the nearest that clearly are."""

    def first(names: Iterable[str]) -> str | None:
        return next(iter(names), None)

    return [
        first(name for name, other in reversed(others) if other.value <= own.value),
        first(name for name, other in others if other.value > own.value),
        first(name for name, other in reversed(others) if own.is_clearly_above(other)),
        first(name for name, other in others if other.is_clearly_above(own)),
    ]


def has_printed_times(game: str) -> bool:
    return any(quest.games.game == game for quest in reference().timed)


def _subject(setup: str, games: LevelGames, outcome: str) -> Subject | None:
    length = games.length(outcome)
    return Subject(setup, "" if has_printed_times(games.game) else games.game, length) if length else None


def _curve(games: LevelGames) -> Curve:
    return Curve.fitted(games.won, reference().axis)


def _wins(plays: Iterable[Play]) -> int:
    return sum(play.won for play in plays)


def _frame(rows: Sequence[tuple[Any, ...]], schema: dict[str, Any]) -> pl.DataFrame:
    return pl.DataFrame(rows, schema=schema, orient="row")
