"""Making any bot fallible."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from simulator.errors import InputError
from simulator.play.bots.strategy import METHODS, Recipe, Strategy, StrategySpec
from simulator.play.reading.actions import Action

if TYPE_CHECKING:
    from simulator.play.bots.view import View


class Blundering(Strategy):
    """Plays as `bot`, but takes a random legal action with probability `rate`. Its lesser choices are the bot's own."""

    def __init__(self, bot: StrategySpec, rate: float) -> None:
        from simulator.play.code.loading import load_strategy

        if isinstance(rate, bool) or not isinstance(rate, int | float) or not 0 <= rate <= 1:
            raise InputError(f"a blunder rate is a number from 0 to 1, such as 0.1; got {rate!r}")
        self.bot = load_strategy(bot)
        self.rate = float(rate)
        self.name = with_blunder(self.bot.name, self.rate)
        vars(self).pop("_made_with", None)  # it is the same bot however `bot` was given

    def choose_action(self, view: View, actions: list[Action]) -> Action:
        if view.random.random() < self.rate:
            return view.random.choice(actions)
        return self.bot.choose_action(view, actions)

    def choose(self, view: View, options: list[Action]) -> Action:
        chosen: Action = getattr(self.bot, METHODS[view.question.topic if view.question else "action"])(view, options)
        return chosen

    def _recipe(self) -> Recipe:
        return self.bot._recipe()


def with_blunder(bot: str, rate: float) -> str:
    """A bot as it is typed, with this parameter added."""
    return f"{bot}{',' if re.search(r':[^:]*=', bot) else ':'}blunder={rate}"
