"""A casual table: turns in seat order, and a hazy sense of what each action is worth."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.weights import Style
from strategies.brains.mission.situation import Situation
from strategies.brains.tactician import Fit, TacticianBrain


class NoviceBrain(TacticianBrain):
    def __init__(self, knowledge: Knowledge, dice: Dice, style: Style, fit: Fit, horizon: i64, haze: float) -> None:
        super().__init__(knowledge, dice, style, fit, horizon)
        self.haze = haze

    def worths(self, state: State, actions: list[Option]) -> vec[float]:
        worths = super().worths(state, actions)
        for place in range(i64(len(worths))):
            if actions[place].kind != "house-rule":  # its rule says what it is worth
                worths[place] += self.haze * float(self.dice.below(1000)) / 1000.0
        return worths

    def next_to_act(self, situation: Situation, options: list[Option]) -> Option:
        return options[0]
