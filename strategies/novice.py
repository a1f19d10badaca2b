"""The casual table."""

from simulator.play.bots.strategy import Recipe
from strategies.brains.novice import NoviceBrain
from strategies.learned import networks
from strategies.tactician import Tactician, require_between, scaled

# What a casual table overlooks, or is too fond of.
_HABITS = {
    "trust": 0.0,
    "extra_activation": 0.01,
    "door_activations": 0.01,
    "base_risk_activations": 0.01,
    "load_near": 0.3,  # whatever is not yet at the door
    "load_far": 0.01,
    "spawn_load": 0.1,
    "door_risk": 0.01,
    "to_yellow": 0.01,  # the danger level
    "to_orange": 0.01,
    "lead": 0.01,
    "tour_length": 0.01,  # it goes for whatever is nearest
    "party_distance": 0.3,
    "trade": 0.3,
    "fugitive": 0.5,
}


class Novice(Tactician):
    """Sensible but short-sighted. It takes turns in seat order, looks two actions ahead, forgets extra activations
    and the danger level, opens doors whenever it reaches them and seldom trades.

    `haze` is how far, in actions, it may misjudge each option. The other parameters are the tactician's.
    """

    def __init__(
        self,
        caution: float = 1.0,
        haste: float = 1.0,
        cohesion: float = 1.0,
        greed: float = 1.0,
        horizon: int = 2,
        haze: float = 0.5,
    ) -> None:
        super().__init__(caution, haste, cohesion, greed, horizon)
        require_between("haze", haze, 0, 100)
        self._weights = scaled(self._weights, _HABITS)
        self._haze = float(haze)

    def _recipe(self) -> Recipe:
        return NoviceBrain, (self._weights, networks(), self._horizon, self._haze)
