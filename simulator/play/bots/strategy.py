"""The base class of every bot."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from inspect import Parameter
from typing import TYPE_CHECKING, Any, Self

from simulator.core.state.options import TOPICS
from simulator.core.state.plugins import Players
from simulator.play.code.arguments import constructor, write_arguments
from simulator.play.reading.actions import Action
from simulator.tactics.advisor import Advisor

if TYPE_CHECKING:
    from simulator.play.bots.view import View

# How to make a compiled core: a class, and the arguments that follow its lore and dice.
Recipe = tuple[Callable[..., Players], tuple[Hashable, ...]]

# The method that decides each topic.
METHODS = {topic: f"choose_{topic.replace('-', '_')}" for topic in ("action", *TOPICS)}


class Strategy:
    """A bot. Override `choose_action`; every lesser choice has a sensible default that you may override too.

    Each method returns one of the actions or options that it is given. A lesser choice is only asked when it has at
    least two options, and `view.question` tells its setting. Every game is played by a fresh copy of the bot, so it
    may keep notes on `self`. For repeatable games, take all randomness from `view.random`.
    """

    _made_with = ""  # its arguments, as they would be typed

    def __new__(cls, *given: Any, **keywords: Any) -> Self:
        bot = super().__new__(cls)
        if given or keywords:
            takes = constructor(cls)
            try:
                values = takes.bind(*given, **keywords).arguments
            except TypeError as error:
                raise TypeError(f"{cls.__name__}() {error}") from None
            named = {key: values[key] for key in values if takes.parameters[key].kind != Parameter.VAR_KEYWORD}
            if text := write_arguments(cls, named | keywords):
                bot.__dict__["_made_with"] = text
        return bot

    @property
    def name(self) -> str:
        """The label in results: by default the class's name as an id, with its arguments. It may be assigned."""
        label: str | None = self.__dict__.get("_name")
        kind = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", type(self).__name__).lower()
        return label or (f"{kind}:{self._made_with}" if self._made_with else kind)

    @name.setter
    def name(self, label: str) -> None:
        self.__dict__["_name"] = label

    def choose_action(self, view: View, actions: list[Action]) -> Action:
        """The active hero's next action. The list is never empty, and end-turn is last."""
        return view._advice(self._recipe(), actions)

    def choose(self, view: View, options: list[Action]) -> Action:
        """Any lesser choice whose own method is not overridden."""
        return view._advice(self._recipe(), options)

    def choose_hero(self, view: View, options: list[Action]) -> Action:
        """Who takes the next turn."""
        return self.choose(view, options)

    def choose_starting_card(self, view: View, options: list[Action]) -> Action:
        """Which hero gets which of the starting cards still to share out."""
        return self.choose(view, options)

    def choose_skill(self, view: View, options: list[Action]) -> Action:
        """The skill to learn at a new level."""
        return self.choose(view, options)

    def choose_loadout(self, view: View, options: list[Action]) -> Action:
        """Which cards go in the hands and the body slot."""
        return self.choose(view, options)

    def choose_discard(self, view: View, options: list[Action]) -> Action:
        """The card to give up."""
        return self.choose(view, options)

    def choose_trade(self, view: View, options: list[Action]) -> Action:
        """The next card to give or take in a trade; `done` is last."""
        return self.choose(view, options)

    def choose_reroll(self, view: View, options: list[Action]) -> Action:
        """Whether to roll an attack or armor again: `reroll` or `keep`."""
        return self.choose(view, options)

    def choose_target(self, view: View, options: list[Action]) -> Action:
        """The enemy that takes the next hit."""
        return self.choose(view, options)

    def choose_wound(self, view: View, options: list[Action]) -> Action:
        """The hero or bystander who takes the next wound."""
        return self.choose(view, options)

    def choose_sacrifice(self, view: View, options: list[Action]) -> Action:
        """An escort to give up to prevent a wound; `decline` is last."""
        return self.choose(view, options)

    def choose_reaction(self, view: View, options: list[Action]) -> Action:
        """How to use an ability whose moment has come; `decline`, where allowed, is last."""
        return self.choose(view, options)

    def choose_route(self, view: View, options: list[Action]) -> Action:
        """Where enemies with tied routes or targets go."""
        return self.choose(view, options)

    def choose_bystander_route(self, view: View, options: list[Action]) -> Action:
        """Where a bystander with tied routes goes."""
        return self.choose(view, options)

    def choose_shove(self, view: View, options: list[Action]) -> Action:
        """Whom an enemy shoves or drags, and where to."""
        return self.choose(view, options)

    def choose_room(self, view: View, options: list[Action]) -> Action:
        """The next room of a newly opened building to draw a card for."""
        return self.choose(view, options)

    def choose_spawn_card(self, view: View, options: list[Action]) -> Action:
        """Which of two spawn cards to resolve."""
        return self.choose(view, options)

    def choose_spawn_token(self, view: View, options: list[Action]) -> Action:
        """The spawn token that a necromancer's death removes."""
        return self.choose(view, options)

    def choose_leave(self, view: View, options: list[Action]) -> Action:
        """Whether to go out by the exit: `leave` or `stay`."""
        return self.choose(view, options)

    def choose_pick(self, view: View, options: list[Action]) -> Action:
        """The card to take, where the mission lets the players choose from a deck."""
        return self.choose(view, options)

    def _recipe(self) -> Recipe:
        return Advisor, ()


StrategySpec = str | Strategy | type[Strategy]
