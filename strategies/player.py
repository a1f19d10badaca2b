"""One scale of skill, through the shipped bots."""

from typing import cast

from simulator.core.chance import Dice
from simulator.play.bots.strategy import Recipe, Strategy
from simulator.tactics.knowledge import Knowledge
from strategies.brains.mixed import MixedBrain
from strategies.brains.tactician import TacticianBrain
from strategies.novice import Novice
from strategies.planner import Planner
from strategies.tactician import Tactician, require_between


class Player(Strategy):
    """`skill` runs from 0, a first game, through the novice at 1 and the tactician at 2, to the planner at 3.

    Between two of those, each round is played by one or the other: at 1.25, one round in four is the tactician's.
    """

    def __init__(self, skill: float = 1.0) -> None:
        require_between("skill", skill, 0, 3)
        self._share = skill % 1
        self._bots = _bot_at(int(skill)), _bot_at(min(int(skill) + 1, 3))

    def _recipe(self) -> Recipe:
        weaker, stronger = (bot._recipe() for bot in self._bots)
        return (_mixed, (weaker, stronger, self._share)) if self._share else weaker


def _bot_at(skill: int) -> Tactician:
    return Novice(haze=12) if skill == 0 else (Novice, Tactician, Planner)[skill - 1]()


def _mixed(knowledge: Knowledge, dice: Dice, weaker: Recipe, stronger: Recipe, share: float) -> MixedBrain:
    first, second = (cast(TacticianBrain, make(knowledge, dice, *arguments)) for make, arguments in (weaker, stronger))
    return MixedBrain(first, second, share)
