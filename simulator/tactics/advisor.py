"""The default answer to every lesser choice."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.choices import Action, Question
from simulator.core.plugs import Players
from simulator.core.state import State
from simulator.tactics.lore import Lore
from simulator.tactics.odds import rerolled_results, worst_of


class Advisor(Players):
    def __init__(self, lore: Lore, dice: Dice) -> None:
        self.lore = lore
        self.dice = dice

    def act(self, state: State, actions: list[Action]) -> Action:
        return actions[-1]

    def answer(self, state: State, question: Question) -> Action:
        options = question.options
        if question.topic == "target":
            worst = worst_of(state, vec[i64]([option.enemy for option in options]))
            return next(option for option in options if option.enemy == worst)
        if question.topic == "reroll" and question.profile is not None:
            again = rerolled_results(state, question.profile, question.zone, question.hero)[question.amount]
            return options[0 if again else 1]
        if question.topic == "trade":
            return options[-1]
        return options[0]
