"""The bots that plan."""

from simulator.play.strategy import Recipe, Strategy
from strategies.brains.tactician import TacticianBrain
from strategies.brains.weights import Weights


class Tactician(Strategy):
    """Reads the goals, shares out errands, and plans each turn against a forecast of the horde."""

    def __init__(self) -> None:
        self._weights = Weights()

    def _recipe(self) -> Recipe:
        return TacticianBrain, (self._weights, 6)
