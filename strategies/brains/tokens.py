"""Which spawn token to take off the board."""

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from simulator.core.state import State
from simulator.model.value import NONE
from strategies.brains.briefing import Briefing
from strategies.brains.measures import run_from


def removal_worth(briefing: Briefing, zone: i64) -> float:
    """The tokens that stay should spare the party's way, and give the next fugitive a long run that passes near it."""
    state, weights = briefing.state, briefing.weights
    staying = remove(state.active_spawns(), zone)
    here = vec[i64]([hero.zone for hero in briefing.party])
    ahead = vec[i64]([errand.zone for errand in briefing.agenda.errands])
    ahead = append(ahead, briefing.agenda.finish) if briefing.agenda.finish != NONE else ahead
    worth = (weights.token_here - weights.token_far) * _nearness(state, zone, here)
    worth += (weights.token_ahead - weights.token_far) * _nearness(state, zone, ahead)
    for entry in staying:
        run = run_from(state, entry, staying)
        passes = 0.0
        for point in staying:
            if point != entry and min(state.setup.open_layout.distance(entry, point), 12) == run:
                passes = max(passes, _nearness(state, point, here) + _nearness(state, point, ahead))
        worth += (weights.token_run * float(run if run else -12) + weights.token_catch * passes) / float(len(staying))
    return worth


def _nearness(state: State, zone: i64, places: vec[i64]) -> float:
    total = 0.0
    for place in places:
        total += 6.0 / float((2 + min(state.setup.open_layout.distance(zone, place), 30)) * len(places))
    return total
