"""The bot that tries its plans out first."""

from simulator.play.bots.strategy import Recipe
from strategies.brains.planner import PlannerBrain
from strategies.fitted import SCALING, UNITS
from strategies.tactician import Tactician, scaled, whole_number

# Ways to play a round, as factors on the tactician's weights.
_STYLES: dict[str, dict[str, float]] = {
    "as usual": {},
    "press on": {"step": 3.0, "fitted_step": 3.0, "search": 0.5, "search_gear": 0.5, "door_risk": 0.5},
    "stand and fight": {"step": 0.3, "fitted_step": 0.3, "door_risk": 3.0, "door_activations": 2.0, "exit": 0.5},
    "take care": {
        "death": 3.0,
        "fatal_death": 4.0,
        "wound": 3.0,
        "with_monster": 2.0,
        "trapped": 2.0,
        "door_activations": 2.0,
    },
    "arm": {"search": 3.0, "search_gear": 3.0, "sought": 2.5, "fire_sought": 2.5, "trade": 2.0, "trait": 2.0},
    "hunt": {
        "fugitive": 4.0,
        "last_fugitive": 3.0,
        "chasers": 3.0,
        "chase_slack": 2.5,
        "last_slack": 2.5,
        "goal_kill": 2.0,
    },
    "keep to the task": {"chase": 8.0, "chase_now_distance": 0.5, "kill": 0.4, "fitted_kill": 0.5, "detour": 3.0},
    "go for another task": {"commitment": 30.0},
}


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
        self._styles = tuple(scaled(self._weights, style) for style in _STYLES.values())
        self._budget = whole_number("simulations", simulations, 1, 100_000), whole_number("rounds", rounds, 1, 100)

    def _recipe(self) -> Recipe:
        return PlannerBrain, (self._styles, (UNITS, SCALING), self._horizon, *self._budget)
