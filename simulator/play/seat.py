"""Seating a bot at one game."""

from __future__ import annotations

import copy
import random
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING

from simulator.core import choices
from simulator.core.chance import Dice, Luck
from simulator.core.plugs import Players
from simulator.core.state import State
from simulator.errors import IllegalChoiceError
from simulator.play.actions import Action, describe_all
from simulator.play.strategy import Recipe, Strategy
from simulator.play.view import View

if TYPE_CHECKING:
    from simulator.play.table import Table

_METHODS = {"action": "choose_action"} | {topic: f"choose_{topic.replace('-', '_')}" for topic in choices.TOPICS}


class Seat:
    """A bot's luck and its compiled cores, for one game. A bot that overrides nothing never leaves compiled code."""

    def __init__(self, table: Table, strategy: Strategy, luck: Luck) -> None:
        self.table = table
        self.luck = luck
        self.dice = Dice(luck)
        self.brains: dict[Recipe, Players] = {}
        self.overridden = _overridden(type(strategy))  # type: ignore[arg-type]  # mypy: classes are hashable
        self.strategy = copy.deepcopy(strategy) if self.overridden else strategy
        self.players = _Relay(self) if self.overridden else self.brain(strategy._recipe())

    def brain(self, recipe: Recipe) -> Players:
        if recipe not in self.brains:
            make, arguments = recipe
            self.brains[recipe] = make(self.table.lore, self.dice, *arguments)
        return self.brains[recipe]

    @cached_property
    def random(self) -> random.Random:
        return random.Random(self.luck.high << 32 | self.luck.low)


@cache
def _overridden(bot: type[Strategy]) -> frozenset[str]:
    """The topics that this class decides in Python."""
    every_lesser_choice = bot.choose is not Strategy.choose
    return frozenset(
        topic
        for topic, method in _METHODS.items()
        if getattr(bot, method) is not getattr(Strategy, method) or (every_lesser_choice and topic != "action")
    )


class _Relay(Players):
    """Calls the methods that a bot overrides, and checks their answers."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.default = seat.brain(seat.strategy._recipe())

    def act(self, state: State, actions: list[choices.Action]) -> choices.Action:
        if "action" in self.seat.overridden:
            return self._ask("action", state, actions, None)
        return self.default.act(state, actions)

    def answer(self, state: State, question: choices.Question) -> choices.Action:
        if question.topic in self.seat.overridden:
            return self._ask(question.topic, state, question.options, question)
        return self.default.answer(state, question)

    def _ask(
        self, topic: str, state: State, options: list[choices.Action], question: choices.Question | None
    ) -> choices.Action:
        offered = describe_all(state, options)
        method: Callable[[View, list[Action]], object] = getattr(self.seat.strategy, _METHODS[topic])
        chosen = method(View(state, self.seat, offered, question), list(offered))
        if not isinstance(chosen, Action) or chosen not in offered:
            raise IllegalChoiceError(
                f"{type(self.seat.strategy).__name__}.{_METHODS[topic]} returned {chosen!r}, "
                f"which is not one of the {len(offered)} that it was given"
            )
        return offered[chosen]
