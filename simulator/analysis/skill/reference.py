"""The shipped missions' games at each level, which benchmarks/reference.py records; and what is fitted to them."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
import polars as pl

from simulator import content
from simulator.analysis.skill.levels import SKILLS, LevelGames, by_setup
from simulator.analysis.statistics.durations import Calibration
from simulator.analysis.statistics.skill import Estimate, SkillAxis, difficulty_of
from simulator.content.expansions import with_expansions
from simulator.content.finding import game_missions, mission_sets, top_key
from simulator.model.scenario import Scenario

FILE: Final = Path(__file__).with_name("reference.parquet")
PRINTED_ORDER: Final = ("easy", "medium", "hard")


class Quest(NamedTuple):
    """A shipped mission, with its own number of heroes."""

    mission: str
    name: str
    box: str  # its game or expansion
    label: str
    minutes: int | None
    stand_in: bool
    setup: str
    games: LevelGames
    difficulty: Estimate


class Reference:
    def __init__(self, rows: pl.DataFrame) -> None:
        self.games = by_setup(rows)
        setups = dict(rows.select("mission", "setup").unique().iter_rows())
        self.quests = [
            self._quest(box, mission, setups[mission])
            for box in mission_sets()
            for mission in game_missions(box)
            if mission in setups
        ]

    @cached_property
    def axis(self) -> SkillAxis:
        return SkillAxis.fitted(np.array(SKILLS), [quest.games.won for quest in self.quests])

    @cached_property
    def timed(self) -> list[Quest]:
        """Those that minutes are fitted to."""
        return [quest for quest in self.quests if quest.minutes and not quest.stand_in and quest.games.won.any()]

    @cached_property
    def calibration(self) -> Calibration:
        lengths = [length.mean for quest in self.timed if (length := quest.games.length("win"))]
        return Calibration.fitted(np.array(lengths), np.array([quest.minutes for quest in self.timed], dtype=float))

    def peers(self, scenario: Scenario) -> list[Quest]:
        """Those of its game's own box, and of each expansion whose enemies it uses; the easiest first."""
        enemies = {enemy.id for enemy in scenario.enemies}
        game, *expansions = with_expansions(scenario.game)
        boxes = [game, *(box for box in expansions if game_missions(box) and enemies & _new_enemies(game, box))]
        return sorted((quest for quest in self.quests if quest.box in boxes), key=lambda quest: quest.difficulty)

    def _quest(self, box: str, mission: str, setup: str) -> Quest:
        document, games = game_missions(box)[mission], self.games[setup]
        name, label, minutes = (top_key(document, key, "") for key in ("name", "difficulty", "minutes"))
        stand_in = top_key(document, "source") == "stand-in"
        minutes = minutes if isinstance(minutes, int) else None
        return Quest(mission, name, box, label, minutes, stand_in, setup, games, difficulty_of(games.won))


@cache
def reference() -> Reference:
    return Reference(pl.read_parquet(FILE.read_bytes()))


def agreement(quests: Sequence[Quest]) -> tuple[int, int]:
    """Of the pairs of printed quests whose labels differ: how many the scale puts in that order, and how many exist."""
    places = sorted((PRINTED_ORDER.index(own.label), own.difficulty.value) for own in quests if not own.stand_in)
    pairs = [first[1] < second[1] for first, second in combinations(places, 2) if first[0] != second[0]]
    return sum(pairs), len(pairs)


@cache
def _new_enemies(game: str, expansion: str) -> set[str]:
    return content.load_box(expansion).enemies.keys() - content.load_box(game).enemies.keys()
