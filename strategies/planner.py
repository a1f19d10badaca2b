"""The bot that tries its plans out first."""

from simulator.play.strategy import Recipe
from strategies.brains.planner import PlannerBrain
from strategies.fitted import UNITS
from strategies.tactician import Tactician, scaled, whole_number

# Ways to play a round, as factors on the tactician's weights.
_STYLES: list[dict[str, float]] = [
    {},
    {"step": 2.5, "search": 0.5, "search_gear": 0.5, "door_risk": 0.5},  # press on
    {"step": 0.35, "door_risk": 3.0, "exit": 0.5},  # stand and fight
    {"death": 3.0, "fatal_death": 3.0, "wound": 2.0, "surprise": 2.0, "cornered": 2.0, "trapped": 2.0},  # take care
    {"near_done": 5.0, "stray": 4.0, "team": 3.0, "taken": 0.1},  # close ranks
    {"search": 3.0, "search_gear": 2.5, "sought": 2.5, "fire_sought": 2.5, "trade": 2.0, "trait": 2.0},  # arm
    {"fugitive": 3.0, "last_fugitive": 3.0, "crew": 2.5, "chase_slack": 2.0, "quarry": 2.0, "monster": 2.0},  # hunt
    {"fugitive": 0.2, "chase": 4.0, "kill": 0.4, "detour": 3.0},  # keep to the errand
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
        simulations: int = 100,
        rounds: int = 2,
    ) -> None:
        super().__init__(caution, haste, cohesion, greed, horizon)
        self._styles = tuple(scaled(self._weights, style) for style in _STYLES)
        self._budget = whole_number("simulations", simulations, 1, 100_000), whole_number("rounds", rounds, 1, 100)

    def _recipe(self) -> Recipe:
        return PlannerBrain, (self._styles, UNITS, self._horizon, *self._budget)
