"""What a bot may know."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, cast

from simulator.core import game as engine
from simulator.core.state import options as engine_options
from simulator.core.state.state import State
from simulator.errors import IllegalChoiceError
from simulator.model.value import NONE
from simulator.play.reading.actions import Action, Question, describe_question
from simulator.play.reading.facts import Facts, Offers

if TYPE_CHECKING:
    from simulator.play.bots.seating import SeatedBot
    from simulator.play.bots.strategy import Recipe, StrategySpec
    from simulator.play.game import Game


class View(Facts):
    """A read-only window on a game. It shows what the players at a table can see, and nothing of the luck to come."""

    def __init__(
        self, state: State, seat: SeatedBot, offered: Offers, question: engine_options.Question | None
    ) -> None:
        super().__init__(state, seat.table.places, offered)
        self._seat = seat
        self._question = question

    @property
    def question(self) -> Question | None:
        """The lesser choice being asked, or None when the choice is of an action."""
        return None if self._question is None else describe_question(self._state, self._question)

    @property
    def random(self) -> random.Random:
        """The bot's own seeded generator."""
        return self._seat.random

    def fork(self, strategy: StrategySpec | None = None, *, sample: int | None = None) -> Game:
        """A game of the bot's own in this position, with fresh luck. Not for the middle of a rule.

        `strategy` plays it; by default, the shipped bot that this one is built on. Forks with the same `sample` share
        their luck, which makes it fairer to compare actions.
        """
        from simulator.play.game import as_strategy, forked

        seat = self._seat
        moment = self._state.decisions
        luck = seat.spare_dice.fresh_luck() if sample is None else seat.luck.branch(3, moment).branch(3, sample)
        return forked(
            cast(engine.Game, self._state), seat, luck, as_strategy(seat.core if strategy is None else strategy)
        )

    def _chooser(self) -> int:
        asked = NONE if self._question is None else self._question.hero
        return self._state.active if asked == NONE else asked

    def _advice(self, recipe: Recipe, options: list[Action]) -> Action:
        """A compiled core's choice among some of the options on offer."""
        offered = self._offers()
        if not options or any(option not in offered for option in options):
            raise IllegalChoiceError("a bot can only be asked to choose among one or more of the options on offer")
        brain = self._seat.brain(recipe)
        among = [offered[option] for option in options]
        if self._question is None:
            return options[among.index(brain.act(self._state, among))]
        everything, self._question.options = self._question.options, among
        try:
            return options[among.index(brain.answer(self._state, self._question))]
        finally:
            self._question.options = everything
