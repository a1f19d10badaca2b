"""Heroes moving."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.rules.doors import reveal, unseal
from simulator.core.rules.pushes import put_hero
from simulator.core.state.hero import Hero
from simulator.core.state.moments import AFTER_MOVE
from simulator.core.state.state import State
from simulator.model.numbers import Zone


def cost_per_enemy(state: State, hero: Hero) -> i64:
    """Leaving a zone costs more actions for each enemy in it (p. 19)."""
    return i64(0) if hero.dashboard.stats.slippery else i64(state.rules.leaving_cost)


def leaving_cost(state: State, hero: Hero) -> i64:
    crowd = state.crowd[hero.zone]
    return crowd * cost_per_enemy(state, hero) if crowd else i64(0)


def _walk(state: State, start: Zone, most: i64) -> tuple[vec[Zone], vec[i64]]:
    """The zones that one move of several zones reaches, nearest first, and where in that list each is reached from.

    Entering a zone with enemies ends the move (p. 19).
    """
    zones = vec[Zone]([start], capacity=12)
    came_from = vec[i64]([0], capacity=12)
    first: i64 = 0
    for _step in range(most):
        last: i64 = len(zones)
        for place in range(first, last):
            if place == 0 or state.crowd[zones[place]] == 0:
                for step in state.paths.neighbours[zones[place]]:
                    if step not in zones and not state.is_barred(step):
                        zones = append(zones, step)
                        came_from = append(came_from, place)
        first = last
    return zones, came_from


def reachable(state: State, start: Zone, most: i64) -> vec[Zone]:
    return _walk(state, start, most)[0][1:]


def move_hero(state: State, hero: Hero, to: Zone, most: i64 = 1) -> None:
    """Walk to a reachable zone, entering each one on the way."""
    if state.paths.distance(hero.zone, to) <= 1:
        _enter(state, hero, to)
    else:
        for zone in _way_to(state, hero.zone, to, most):
            _enter(state, hero, zone)
            if state.over or hero.zone != zone or state.crowd[zone]:
                break
    hero.just = AFTER_MOVE


def _way_to(state: State, start: Zone, to: Zone, most: i64) -> vec[Zone]:
    zones, came_from = _walk(state, start, most)
    if to not in zones:
        raise ValueError(f"{state.catalog.zone_name(to)} is beyond a walk of {most}")
    place: i64 = 0
    while zones[place] != to:
        place += 1
    backwards = vec[Zone]([to])
    while came_from[place]:
        place = came_from[place]
        backwards = append(backwards, zones[place])
    return vec[Zone]([backwards[step] for step in range(i64(len(backwards)) - 1, -1, -1)])


def _enter(state: State, hero: Hero, zone: Zone) -> None:
    """A vault door that starts open may lead up into a building that nobody has opened."""
    board = state.catalog.board
    from_vault = not board.street[hero.zone] and not board.room[hero.zone]
    put_hero(state, hero, zone)
    if from_vault or board.spawns_on_entry[zone]:
        unseal(state, zone, hero.seat, zone)
        reveal(state)
