"""A trained policy as a bot, to be measured like any other."""

import copy
from collections.abc import Callable
from typing import Any, Self, SupportsInt

from simulator.errors import IllegalChoiceError
from simulator.gym.observing import Observation, Observer, observation
from simulator.gym.spelling import Spelling
from simulator.play import Action, Strategy, View


class Agent(Strategy):
    """`policy` takes an observation of the environment, and returns a word that its `action_mask` allows."""

    def __init__(self, policy: Callable[[Observation], SupportsInt]) -> None:
        self.policy = policy
        self._observer: Observer | None = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Games share the policy, which may be large."""
        return copy.copy(self)

    def choose_action(self, view: View, actions: list[Action]) -> Action:
        if self._observer is None:
            self._observer = Observer(view._state.catalog.scenario)
        position, spelling = self._observer.position(view), Spelling(self._observer.vocabulary, actions)
        while True:
            word = int(self.policy(observation(position, spelling)))
            if word not in spelling.choices:
                raise IllegalChoiceError(f"the policy chose word {word}, but the mask allows {list(spelling.choices)}")
            if chosen := spelling.say(word):
                return chosen
