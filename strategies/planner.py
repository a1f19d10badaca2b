"""The bot that tries its plans out first."""

from simulator.play.strategy import Recipe
from strategies.brains.planner import PlannerBrain
from strategies.fitted import MOODS, UNITS
from strategies.tactician import Tactician, scaled, whole_number

# Ways to play a round, as factors on the tactician's weights.
_STYLES: list[dict[str, float]] = [
    {},
    {"step": 3.0, "fitted_step": 3.0, "search": 0.5, "search_gear": 0.5, "door_risk": 0.5},  # press on
    {"step": 0.3, "fitted_step": 0.3, "door_risk": 3.0, "door_surge": 2.0, "exit": 0.5},  # stand and fight
    {"death": 3.0, "fatal_death": 4.0, "wound": 3.0, "cornered": 2.0, "trapped": 2.0, "door_surge": 2.0},  # take care
    {"search": 3.0, "search_gear": 3.0, "sought": 2.5, "fire_sought": 2.5, "trade": 2.0, "trait": 2.0},  # arm
    {"fugitive": 4.0, "last_fugitive": 3.0, "crew": 3.0, "chase_slack": 2.5, "last_slack": 2.5, "quarry": 2.0},  # hunt
    {"chase": 8.0, "pounce": 0.5, "kill": 0.4, "fitted_kill": 0.5, "detour": 3.0},  # keep to the errand
    {"commitment": 30.0},  # go for another errand
]


class Planner(Tactician):
    """Before each round it plays several distinct plans forward on forks of the game, all under the same samples of
    luck, and follows the one with the best prospects.

    `simulations` is the budget of trial runs for each round, and `rounds` is how far each runs. The other parameters
    are the tactician's.
    """

    def __init__(
        self,
        caution: float = 1.0,
        haste: float = 1.0,
        cohesion: float = 1.0,
        greed: float = 1.0,
        horizon: int = 5,
        simulations: int = 80,
        rounds: int = 2,
    ) -> None:
        super().__init__(caution, haste, cohesion, greed, horizon)
        self._styles = tuple(scaled(self._weights, style) for style in _STYLES)
        self._budget = whole_number("simulations", simulations, 1, 100_000), whole_number("rounds", rounds, 1, 100)

    def _recipe(self) -> Recipe:
        return PlannerBrain, (self._styles, (UNITS, MOODS), self._horizon, *self._budget)
