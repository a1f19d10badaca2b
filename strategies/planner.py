"""The bot that tries its plans out first."""

from simulator.play.bots.strategy import Recipe
from strategies.brains.planner import PlannerBrain
from strategies.learned import networks
from strategies.tactician import Tactician, scaled, whole_number

_TIME_PRICE = 0.01  # about the share of a win that it would give for each round saved

# Ways to play a round, as factors on the tactician's weights, by the occasion for them.
_STYLES: dict[str, dict[str, dict[str, float]]] = {
    "always": {
        "as usual": {},
        "press on": {"step": 3, "search": 0.5, "search_gear": 0.5, "door_risk": 0.5},
        "take risks": {"death": 0.3, "fatal_death": 0.3, "wound": 0.4, "load": 0.4, "with_monster": 0.4},
        "stand and fight": {"step": 0.3, "door_risk": 3, "door_activations": 2, "exit": 0.5},
        "thin the horde": {"kill": 2.5, "kill_anywhere": 2.5, "power": 0.6},
        "take care": {"death": 3, "fatal_death": 3, "wound": 3, "with_monster": 2, "trapped": 2, "door_activations": 2},
        "split up": {
            "near_done": 0.3,
            "beside_done": 0.3,
            "far_done": 0.1,
            "far_waiting": 0.2,
            "isolation": 0.3,
            "party_distance": 0.1,
            "task_taken": 60,
            "lagging": 0.2,
            "other_task": 0.2,
        },
    },
    "a fugitive": {
        "hunt": {"fugitive": 3, "last_fugitive": 3, "chasers": 3, "chase_slack": 2.5, "last_slack": 2.5},
        "a small chase": {
            "chasers": 0.3,
            "level_chasers": 0.3,
            "last_chasers": 0.4,
            "chase_slack": 2,
            "other_task": 0.2,
        },
        "let it go": {"chase": 30, "chase_now_distance": 0.5},
    },
    "a monster": {"set a fire": {"fire_hunt": 4, "fire_meet": 4, "monster": 2.5, "fire_range": 2, "fire": 0.3}},
    "a door": {
        "open it now": {"door_risk": 0.1, "door_activations": 0.3, "door_opened": 4, "task": 2},
        "leave it shut": {"door_risk": 30, "door_activations": 10},
    },
    "another task": {"go for it": {"commitment": 30}},
}


class Planner(Tactician):
    """Before each round it plays several distinct plans forward on forks of the game, all under the same samples of
    luck, and follows the one with the best prospects.

    `simulations` is the trials after which it stops a search, and `rounds` is how far each runs while the game is in
    doubt. The other parameters are the tactician's.
    """

    def __init__(
        self,
        caution: float = 1.0,
        haste: float = 1.0,
        cohesion: float = 1.0,
        greed: float = 1.0,
        horizon: int = 5,
        simulations: int = 40,
        rounds: int = 2,
    ) -> None:
        super().__init__(caution, haste, cohesion, greed, horizon)
        self._styles = tuple(
            (occasion, scaled(self._weights, style))
            for occasion, styles in _STYLES.items()
            for style in styles.values()
        )
        self._budget = whole_number("simulations", simulations, 1, 100_000), whole_number("rounds", rounds, 1, 100)
        self._time_price = _TIME_PRICE * haste

    def _recipe(self) -> Recipe:
        return PlannerBrain, (self._styles, networks(), self._horizon, *self._budget, self._time_price)
