"""Choosing an action a word at a time: its kind, then its weapon, its zone and so on.

One number for every whole action would take tens of thousands, and a place in the list of legal actions would change
its meaning at every step. Words are few, and each always means the same.
"""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from simulator.core.kinds.ability import Active, Modifier
from simulator.games.registry import ACTIONS, effects_of
from simulator.model.cards import Card, Skill
from simulator.model.scenario import Scenario
from simulator.play import Action

Word = tuple[str, Any]

_TIES: Final = 8


class Vocabulary:
    """Each word is a field of an Action and a value. None stands for no value, and for any that is not listed."""

    def __init__(self, scenario: Scenario) -> None:
        zones = [zone.name for zone in scenario.map.zones]
        sources: list[Skill | Card] = [*scenario.skills, *scenario.cards]
        usable = [it.id for it in sources if any(effect.when != "always" for effect in it.effects)]
        self.fields: dict[str, Sequence[Any]] = {
            "kind": list(ACTIONS),
            "ability": usable,
            "effect": [*effects_of(Modifier), *effects_of(Active)],
            "name": [action.name for action in scenario.actions],
            "card": [card.id for card in scenario.cards],
            "attack": ["melee", "ranged", "magic"],
            "zone": zones,
            "hero": [character.id for character in scenario.characters],
            "enemy": [enemy.id for enemy in scenario.enemies],
            "to": zones,
            "power": range(scenario.rules.max_power + 1),
        }
        words = [(field, value) for field, values in self.fields.items() for value in [*values, None]]
        self.words: list[Word] = list(dict.fromkeys([*words, *[("tie", place) for place in range(_TIES)]]))
        self._numbers = {word: number for number, word in enumerate(self.words)}

    def number(self, field: str, value: object) -> int:
        return self._numbers.get((field, value), self._numbers.get((field, None), 0))


class Spelling:
    """The choice of one action. After the kind, only a field in which the remaining actions differ is asked for."""

    def __init__(self, vocabulary: Vocabulary, actions: list[Action]) -> None:
        self.vocabulary = vocabulary
        self.said: list[int] = []
        self.choices = self._by("kind", actions)

    def mask(self) -> NDArray[np.int8]:
        return self._marked(list(self.choices))

    def so_far(self) -> NDArray[np.int8]:
        return self._marked(self.said)

    def say(self, word: int) -> Action | None:
        """The action, once the words have singled one out."""
        actions = self.choices[word]
        if len(actions) == 1:
            return actions[0]
        self.said.append(word)
        splits = (self._by(field, actions) for field in [*self.vocabulary.fields, "tie"])
        self.choices = next(split for split in splits if len(split) > 1)
        return None

    def _by(self, field: str, actions: list[Action]) -> dict[int, list[Action]]:
        groups: dict[int, list[Action]] = {}
        for place, action in enumerate(actions):
            value = place % _TIES if field == "tie" else getattr(action, field)
            groups.setdefault(self.vocabulary.number(field, value), []).append(action)
        return groups

    def _marked(self, words: list[int]) -> NDArray[np.int8]:
        marks = np.zeros(len(self.vocabulary.words), np.int8)
        marks[words] = 1
        return marks
