"""One scale of skill, through the shipped bots."""

from simulator.play.bots.strategy import Recipe, Strategy
from strategies.novice import Novice
from strategies.planner import Planner
from strategies.tactician import Tactician, require_between


class Player(Strategy):
    """`skill` runs from 0, a first game, through the novice at 1 and the tactician at 2, to the planner at 3."""

    def __init__(self, skill: float = 1.0) -> None:
        require_between("skill", skill, 0, 3)
        self._bot: Tactician
        if skill <= 1:
            self._bot = Novice(haze=0.5 * 24 ** (1 - skill))
        elif skill < 2:
            self._bot = Novice(horizon=round(2 + 3 * (skill - 1)), haze=0.5 * (2 - skill))
            pairs = zip(self._bot._weights, Tactician()._weights, strict=True)
            self._bot._weights = tuple((name, low + (high - low) * (skill - 1)) for (name, low), (_, high) in pairs)
        else:
            self._bot = Tactician() if skill == 2 else Planner(simulations=max(round(80 * (skill - 2)), 1))

    def _recipe(self) -> Recipe:
        return self._bot._recipe()
