"""The two baselines."""

from simulator.play.bots.strategy import Recipe, Strategy
from strategies.brains.randomly import RandomBrain


class Idle(Strategy):
    """Ends every turn at once. Its lesser choices are the defaults."""


class Random(Strategy):
    """Picks every action and every lesser choice uniformly at random."""

    def _recipe(self) -> Recipe:
        return RandomBrain, ()
