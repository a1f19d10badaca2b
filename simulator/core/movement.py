"""Heroes moving."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.doors import reveal_bystanders, unseal
from simulator.core.hero import Hero
from simulator.core.moments import AFTER_MOVE
from simulator.core.shoves import put_hero
from simulator.core.state import State


def leaving_cost(state: State, hero: Hero) -> i64:
    return i64(0) if hero.kit.outfit.slippery else state.crowd[hero.zone] * state.rules.leaving_cost


def _walk(state: State, start: i64, most: i64) -> tuple[vec[i64], vec[i64]]:
    """The zones that one move of several zones reaches, nearest first, and where in that list each is reached from.

    Entering a zone with enemies ends the move.
    """
    zones = vec[i64]([start], capacity=12)
    came_from = vec[i64]([0], capacity=12)
    first: i64 = 0
    for _step in range(most):
        last: i64 = len(zones)
        for place in range(first, last):
            if place == 0 or state.crowd[zones[place]] == 0:
                for step in state.layout.neighbours[zones[place]]:
                    if step not in zones:
                        zones = append(zones, step)
                        came_from = append(came_from, place)
        first = last
    return zones, came_from


def reachable(state: State, start: i64, most: i64) -> vec[i64]:
    return _walk(state, start, most)[0][1:]


def move_hero(state: State, hero: Hero, to: i64, most: i64) -> None:
    """Walk to a reachable zone, entering each one on the way."""
    path = vec[i64]([to])
    if state.layout.distance(hero.zone, to) > 1:
        zones, came_from = _walk(state, hero.zone, most)
        place: i64 = 0
        while zones[place] != to:
            place += 1
        while came_from[place]:
            place = came_from[place]
            path = append(path, zones[place])
    for step in range(i64(len(path)) - 1, -1, -1):
        _enter(state, hero, path[step])
        if state.over or hero.zone != path[step] or state.crowd[hero.zone]:
            break
    hero.just = AFTER_MOVE


def _enter(state: State, hero: Hero, zone: i64) -> None:
    """A vault door that starts open may lead up into a building that nobody has opened."""
    board = state.setup.board
    from_vault = not board.street[hero.zone] and not board.room[hero.zone]
    put_hero(state, hero, zone)
    if from_vault:
        unseal(state, zone, hero.seat, zone)
        reveal_bystanders(state)
