"""Which spawn token to take off the board."""

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.features import run_from


def removal_worth(situation: Situation, zone: Zone) -> float:
    """The tokens that stay should spare the party's way, and give the next fugitive a long run that passes near it."""
    state, weights = situation.state, situation.weights
    staying = remove(state.active_spawns(), zone)
    here = vec[i64]([hero.zone for hero in situation.party])
    ahead = vec[i64]([task.zone for task in situation.agenda.tasks])
    ahead = append(ahead, situation.agenda.finish) if situation.agenda.finish != NONE else ahead
    worth = (weights.token_here - weights.token_far) * _nearness(state, zone, here)
    worth += (weights.token_ahead - weights.token_far) * _nearness(state, zone, ahead)
    for entry in staying:
        run = run_from(state, entry, staying)
        passes = 0.0
        for point in staying:
            if point != entry and min(state.catalog.open_paths.distance(entry, point), 12) == run:
                passes = max(passes, _nearness(state, point, here) + _nearness(state, point, ahead))
        worth += (weights.token_run * float(run if run else -12) + weights.token_catch * passes) / float(len(staying))
    return worth


def _nearness(state: State, zone: Zone, places: vec[Zone]) -> float:
    total = 0.0
    for place in places:
        total += 6.0 / float((2 + min(state.catalog.open_paths.distance(zone, place), 30)) * len(places))
    return total
