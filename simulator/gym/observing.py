"""A game as arrays. They hold only what a View shows."""

from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from simulator.gym.spelling import Spelling, Vocabulary
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.value import LEVELS
from simulator.play import Facts

Observation = dict[str, NDArray[Any]]

_MOST: Final = 999.0
_TOKENS: Final = ("objective", "spawn", "dormant-spawn", "noise", "bile", "card", "object", "bystander")
_HERO_FIGURES: Final = ("alive", "exited", "hidden", "acted", "health", "xp", "power", "actions")


class Observer:
    def __init__(self, scenario: Scenario) -> None:
        self.vocabulary = Vocabulary(scenario)
        self._zones = {zone.name: number for number, zone in enumerate(scenario.map.zones)}
        cards = [card.id for card in scenario.cards]
        # The name of each column of each array.
        self.columns = {
            "zones": [
                *("room", "exit", "goal", "shut-doors", "active-hero", "heroes", "in-sight", "moves", "moves-if-open"),
                *_TOKENS,
                *[f"enemy:{enemy.id}" for enemy in scenario.enemies],
            ],
            "heroes": [
                *("active", "zone", "level", *_HERO_FIGURES, "free-actions", "unloaded"),
                *[f"is:{character.id}" for character in scenario.characters],
                *[f"skill:{skill.id}" for skill in scenario.skills],
                *[f"{where}:{card}" for where in ("ready", "backpack") for card in cards],
            ],
            "game": [
                *("round", "danger-level"),
                *[f"goal-{number}:{what}" for number in range(len(scenario.goals)) for what in ("met", "missing")],
                *[f"door-{number}:{what}" for number in range(len(scenario.map.doors)) for what in ("open", "locked")],
            ],
        }
        self._at = {array: {name: n for n, name in enumerate(names)} for array, names in self.columns.items()}
        joins = any(result.type == "add-hero" for result in consequences_of(scenario))
        seats = scenario.hero_count + joins * scenario.rules.max_joiners
        rows = {"zones": (len(self._zones),), "heroes": (seats,), "game": ()}
        self._shapes = {array: (*rows[array], len(names)) for array, names in self.columns.items()}

    def space(self) -> spaces.Dict:
        words = len(self.vocabulary.words)
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(0.0, _MOST, shape) for name, shape in self._shapes.items()
        }
        return spaces.Dict(boxes | {"said": spaces.MultiBinary(words), "action_mask": spaces.MultiBinary(words)})

    def position(self, game: Facts) -> Observation:
        arrays = {"zones": self._board(game), "heroes": self._heroes(game), "game": self._game(game)}
        return {name: array.clip(0, _MOST) for name, array in arrays.items()}

    def _board(self, game: Facts) -> NDArray[np.float32]:
        array, at, zones = np.zeros(self._shapes["zones"], np.float32), self._at["zones"], self._zones
        here = game.hero().zone if game.active else None
        marks = [
            *[(zone, "room") for zone in zones if game.zone_kind(zone) != "street"],
            *[(zone, "exit") for zone in game.exits],
            *[(zone, "goal") for goal in game.goals if goal.open for zone in goal.zones],
            *[(zone, "shut-doors") for door in game.doors if not door.open for zone in door.zones],
            *[(hero.zone, "heroes") for hero in game.heroes if hero.zone],
            *[(token.zone, token.kind) for token in game.tokens],
            *([(here, "active-hero"), *[(zone, "in-sight") for zone in game.sight(here)]] if here else []),
        ]
        for zone, column in marks:
            array[zones[zone], at[column]] += 1
        for zone, counts in game.enemies.items():
            for enemy, count in counts.items():
                array[zones[zone], at[f"enemy:{enemy}"]] = count
        if here:
            for column, opened in ("moves", False), ("moves-if-open", True):
                moves = [game.distance(here, zone, through_doors=opened) for zone in zones]
                array[:, at[column]] = [len(zones) if it is None else it for it in moves]
        return array

    def _heroes(self, game: Facts) -> NDArray[np.float32]:
        array, at = np.zeros(self._shapes["heroes"], np.float32), self._at["heroes"]
        for row, hero in zip(array, game.heroes, strict=False):
            figures = [hero.name == game.active, self._zones.get(hero.zone or "", -1) + 1, LEVELS.index(hero.level)]
            figures += [*[getattr(hero, name) for name in _HERO_FIGURES], sum(hero.free_actions.values())]
            row[: len(figures) + 1] = [*figures, len(hero.unloaded)]
            held = [f"ready:{card}" for card in [*hero.hands, hero.body] if card]
            held += [f"backpack:{card}" for card in hero.backpack]
            for column in [f"is:{hero.name}", *[f"skill:{skill}" for skill in hero.skills], *held]:
                row[at[column]] += 1
        return array

    def _game(self, game: Facts) -> NDArray[np.float32]:
        goals = [figure for goal in game.goals for figure in (goal.met, goal.missing)]
        doors = [figure for door in game.doors for figure in (door.open, door.locked)]
        return np.array([game.round, LEVELS.index(game.danger_level), *goals, *doors], np.float32)


def observation(position: Observation, spelling: Spelling) -> Observation:
    arrays = {name: array.copy() for name, array in position.items()}
    return arrays | {"said": spelling.so_far(), "action_mask": spelling.mask()}
