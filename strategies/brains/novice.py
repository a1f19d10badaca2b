"""A casual table: turns in seat order, and a hazy sense of what each action is worth."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.weights import Style
from strategies.brains.tactician import TacticianBrain
from strategies.brains.valuation.evaluation import Networks
from strategies.brains.valuation.prices import Prices


class NoviceBrain(TacticianBrain):
    def __init__(
        self, knowledge: Knowledge, dice: Dice, style: Style, networks: Networks, horizon: i64, haze: float
    ) -> None:
        super().__init__(knowledge, dice, style, networks, horizon)
        self.haze = haze

    def worths(self, state: State, actions: list[Option]) -> vec[float]:
        worths = super().worths(state, actions)
        for place in range(i64(len(worths))):
            if actions[place].kind != "house-rule":  # a new action gets a fair trial
                worths[place] += self.haze * float(self.dice.below(1000)) / 1000.0
        return worths

    def next_to_act(self, prices: Prices, options: list[Option]) -> Option:
        return options[0]
