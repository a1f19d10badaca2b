"""A casual table: turns in seat order, and a hazy sense of what each action is worth."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.choices import Action
from simulator.core.state import State
from simulator.tactics.lore import Lore
from strategies.brains.facts.weights import Style
from strategies.brains.mission.situation import Situation
from strategies.brains.tactician import Fit, TacticianBrain


class NoviceBrain(TacticianBrain):
    def __init__(self, lore: Lore, dice: Dice, style: Style, fit: Fit, horizon: i64, haze: float) -> None:
        super().__init__(lore, dice, style, fit, horizon)
        self.haze = haze

    def worths(self, state: State, actions: list[Action]) -> vec[float]:
        worths = super().worths(state, actions)
        for place in range(i64(len(worths))):
            if actions[place].kind != "house-rule":  # its rule says what it is worth
                worths[place] += self.haze * float(self.dice.below(1000)) / 1000.0
        return worths

    def next_to_act(self, situation: Situation, options: list[Action]) -> Action:
        return options[0]
