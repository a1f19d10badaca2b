"""What a bot may know."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from simulator.core import choices
from simulator.core.state import State
from simulator.errors import IllegalChoiceError
from simulator.play.actions import Action, Question, describe_question

if TYPE_CHECKING:
    from simulator.play.seat import Seat
    from simulator.play.strategy import Recipe


class View:
    """A read-only window on a game. It shows what the players at a table can see, and nothing of the luck to come."""

    def __init__(
        self, state: State, seat: Seat, offered: dict[Action, choices.Action], question: choices.Question | None
    ) -> None:
        self._state = state
        self._seat = seat
        self._offered = offered
        self._question = question

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def question(self) -> Question | None:
        """The lesser choice being asked, or None when the choice is of an action."""
        return None if self._question is None else describe_question(self._state, self._question)

    @property
    def random(self) -> random.Random:
        """The bot's own seeded generator."""
        return self._seat.random

    def _advice(self, recipe: Recipe, options: list[Action]) -> Action:
        """A compiled core's choice among some of the options on offer."""
        if not options or any(option not in self._offered for option in options):
            raise IllegalChoiceError("a bot can only be asked to choose among one or more of the options on offer")
        brain = self._seat.brain(recipe)
        among = [self._offered[option] for option in options]
        if self._question is None:
            return options[among.index(brain.act(self._state, among))]
        everything, self._question.options = self._question.options, among
        try:
            return options[among.index(brain.answer(self._state, self._question))]
        finally:
            self._question.options = everything
