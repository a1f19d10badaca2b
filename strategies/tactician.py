"""The default bot."""

from collections.abc import Mapping
from typing import NamedTuple

from simulator.errors import InputError, unknown
from simulator.play.bots.strategy import Recipe, Strategy
from simulator.play.bots.view import View
from simulator.tactics.gear import Appraiser
from strategies.brains.facts.memory import Memory
from strategies.brains.facts.weights import Style, Weights, tuned
from strategies.brains.mission.situation import Situation
from strategies.brains.tactician import TacticianBrain
from strategies.brains.valuation.evaluation import Evaluation
from strategies.learned import networks

# The weights that each public parameter scales.
_SCALED = {
    "caution": ("wound", "death", "fatal_death", "load", "with_monster", "door_risk"),
    "haste": ("step",),
    "cohesion": ("near_done", "beside_done", "far_done", "near_waiting", "far_waiting", "isolation", "party_distance"),
    "greed": ("search", "search_gear", "gear", "loot", "trade", "trait"),
}


class Prospects(NamedTuple):
    chance: float  # to win
    rounds: float  # that a win still needs


class Tactician(Strategy):
    """Reads the goals, shares out tasks, and plans each turn against a forecast of the horde.

    Each of `caution`, `haste`, `cohesion` and `greed` scales a concern, with 1 as tuned: for wounds, for getting on,
    for keeping together, and for cards. `horizon` is the most actions that it plans ahead. `weights` sets single
    weights by name, for tuning; a release may change those names.
    """

    def __init__(
        self,
        caution: float = 1.0,
        haste: float = 1.0,
        cohesion: float = 1.0,
        greed: float = 1.0,
        horizon: int = 5,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        values = tuned()
        if not isinstance(weights, Mapping | None):
            raise InputError(f"a bot's weights must be a mapping, given in Python, not {weights!r}")
        for name, value in (weights or {}).items():
            if name not in values:
                raise InputError(unknown("weight", name, values))
            values[name] = float(value)
        factors: dict[str, float] = {}
        for (parameter, names), scale in zip(_SCALED.items(), (caution, haste, cohesion, greed), strict=True):
            require_between(parameter, scale, 0.01, 100)
            factors |= dict.fromkeys(names, scale)
        self._weights = scaled(tuple(values.items()), factors)
        self._horizon = whole_number("horizon", horizon, 1, 8)

    def evaluate(self, view: View) -> Prospects:
        """How the game stands, if the tactician as shipped plays on. It is most exact at the start of a round."""
        state = view._state
        if state.over:
            return Prospects(float(state.outcome == "win"), 0.0)
        if not any(hero.on_board for hero in state.heroes):
            raise InputError("a position with no hero on the board cannot be evaluated")
        knowledge = view._seat.table.knowledge
        evaluation = Evaluation(Situation(state, Memory(knowledge, Weights(), Appraiser(knowledge))), networks())
        return Prospects(evaluation.chance, evaluation.rounds)

    def _recipe(self) -> Recipe:
        return TacticianBrain, (self._weights, networks(), self._horizon)


def scaled(style: Style, factors: Mapping[str, float]) -> Style:
    values = dict(style)
    return tuple((values | {name: values[name] * factor for name, factor in factors.items()}).items())


def require_between(name: str, value: object, low: float, high: float) -> None:
    if not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"a bot's {name} must be a number from {low} to {high}, not {value!r}")


def whole_number(name: str, value: float, low: int, high: int) -> int:
    require_between(name, value, low, high)
    if value != int(value):
        raise InputError(f"a bot's {name} must be a whole number, not {value!r}")
    return int(value)
