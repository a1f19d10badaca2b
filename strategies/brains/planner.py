"""Choosing how to play each round by trying several ways on forks of the game."""

from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.model.value import NONE
from simulator.tactics.lore import Lore
from strategies.brains.tactician import TacticianBrain
from strategies.brains.weights import Style, Weights, weights_of


class Candidate:
    """A style of play for one round, perhaps with everyone sent to one errand."""

    def __init__(self, weights: Weights, heading: i64) -> None:
        self.weights = weights
        self.heading = heading
        self.total = 0.0


class PlannerBrain(TacticianBrain):
    """The first style is the tactician's own. The last is the one that sticks to a heading."""

    def __init__(
        self,
        lore: Lore,
        dice: Dice,
        styles: tuple[Style, ...],
        units: tuple[float, ...],
        horizon: i64,
        simulations: i64,
        rounds: i64,
    ) -> None:
        super().__init__(lore, dice, styles[0], units, horizon)
        self.styles = [weights_of(style) for style in styles]
        self.simulations = simulations
        self.rounds = rounds
        self.planned: i64 = NONE
        self.understudy = TacticianBrain(lore, dice, styles[0], units, horizon)  # plays the trials
