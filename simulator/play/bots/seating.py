"""Seating a bot at one game."""

from __future__ import annotations

import copy
import random
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from simulator.core.chance import Dice, Luck
from simulator.core.state import options as engine_options
from simulator.core.state.options import Option
from simulator.core.state.plugins import Players
from simulator.core.state.state import State
from simulator.errors import IllegalChoiceError
from simulator.play.bots.blunder import Blundering
from simulator.play.bots.strategy import METHODS, Recipe, Strategy
from simulator.play.bots.view import View
from simulator.play.reading.actions import Action, describe_all

if TYPE_CHECKING:
    from simulator.play.table import Table


class SeatedBot:
    """A bot's luck and its compiled cores, for one game. Each is made when first needed, which keeps forks cheap."""

    def __init__(self, table: Table, strategy: Strategy, luck: Luck) -> None:
        self.table = table
        self.strategy = strategy  # as it was given: it is copied before it can take notes
        self.places = table.places
        self.has_house_rules = bool(table.effects)
        self.luck = luck
        self.dice = Dice(luck)
        self._brains: list[tuple[Recipe, Players]] = []  # a recipe is long, and slow to hash
        self._players: Players | None = None

    @property
    def players(self) -> Players:
        if self._players is None:
            self._players = self._players_for(self.strategy, 0)
        return self._players

    @cached_property
    def core(self) -> Strategy:
        """The bot without the methods that its author wrote."""
        return _Core(self.strategy._recipe())

    @cached_property
    def spare_dice(self) -> Dice:
        """For the bot's forks, so that looking ahead does not shift its other luck."""
        return Dice(self.luck.branch(2, 0))

    @cached_property
    def random(self) -> random.Random:
        return random.Random(self.luck.high << 32 | self.luck.low)

    def brain(self, recipe: Recipe) -> Players:
        for known, brain in self._brains:
            if known == recipe:
                return brain
        make, arguments = recipe
        self._brains.append((recipe, brain := make(self.table.knowledge, self.dice, *arguments)))
        return brain

    def _players_for(self, bot: Strategy, depth: int) -> Players:
        """A bot that overrides nothing never leaves compiled code."""
        if type(bot) is Blundering:
            return _Blunderer(self._players_for(bot.bot, depth + 1), bot.rate, Dice(self.luck.branch(4, depth)))
        topics = self.table.topics.get(type(bot))
        if topics is None:
            topics = self.table.topics[type(bot)] = _overridden(type(bot))
        return _Relay(self, copy.deepcopy(bot), topics) if topics else self.brain(bot._recipe())


class _Core(Strategy):
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def _recipe(self) -> Recipe:
        return self.recipe


def _overridden(bot: type[Strategy]) -> frozenset[str]:
    """The topics that this class decides in Python."""
    every_lesser_choice = bot.choose is not Strategy.choose
    return frozenset(
        topic
        for topic, method in METHODS.items()
        if getattr(bot, method) is not getattr(Strategy, method) or (every_lesser_choice and topic != "action")
    )


class _Blunderer(Players):
    def __init__(self, players: Players, rate: float, dice: Dice) -> None:
        self.players = players
        self.rate = rate
        self.dice = dice

    def act(self, state: State, actions: list[Option]) -> Option:
        if self.dice.chance(self.rate):
            return actions[self.dice.below(len(actions))]
        return self.players.act(state, actions)

    def answer(self, state: State, question: engine_options.Question) -> Option:
        return self.players.answer(state, question)


class _Relay(Players):
    """Calls the methods that a bot overrides, and checks their answers."""

    def __init__(self, seat: SeatedBot, bot: Strategy, topics: frozenset[str]) -> None:
        self.seat = seat
        self.bot = bot
        self.topics = topics
        self.default = seat.brain(bot._recipe())

    def act(self, state: State, actions: list[Option]) -> Option:
        if "action" in self.topics:
            return self._ask("action", state, actions, None)
        return self.default.act(state, actions)

    def answer(self, state: State, question: engine_options.Question) -> Option:
        if question.topic in self.topics:
            return self._ask(question.topic, state, question.options, question)
        return self.default.answer(state, question)

    def _ask(self, topic: str, state: State, options: list[Option], question: engine_options.Question | None) -> Option:
        offered = describe_all(state, options)
        method: Callable[[View, list[Action]], object] = getattr(self.bot, METHODS[topic])
        try:
            chosen = method(View(state, self.seat, offered, question), list(offered))
        except Exception as error:
            error.add_note(f"Raised by the bot {self._method_name(topic)}, in round {state.round}.")
            raise
        if not isinstance(chosen, Action) or chosen not in offered:
            raise IllegalChoiceError(
                f"{self._method_name(topic)} returned {chosen!r} in round {state.round}, "
                f"which is not one of the {len(offered)} that it was given: {list(offered)}"
            )
        return offered[chosen]

    def _method_name(self, topic: str) -> str:
        return f"{type(self.bot).__name__}.{METHODS[topic]}"
