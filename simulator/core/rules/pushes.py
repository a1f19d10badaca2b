"""Figures changing zone without a move of their own. Walls and shut doors stop them; enemies do not."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.model.numbers import EnemyType, Seat, Zone
from simulator.model.value import NONE


def put_hero(state: State, hero: Hero, zone: Zone) -> None:
    hero.zone = zone
    state.emit_routine("zone-entered", hero.seat, zone, hero.name)


def friend_pushes(state: State, kind: str, zone: Zone, steps: vec[Zone], spared: Seat = NONE) -> list[Option]:
    """Every way to push one hero, or another figure on their side, out of a zone."""
    pushes: list[Option] = []
    for to in steps:
        for hero in state.heroes:
            if hero.zone == zone and hero.seat != spared and not state.is_barred(to):
                pushes.append(Option(kind, zone, hero=hero.seat).ending_in(to))
        for mechanism in state.catalog.with_prey:
            mechanism.add_pushes(state, kind, zone, to, pushes)
    return pushes


def push_friend(state: State, push: Option) -> None:
    if push.hero != NONE:
        put_hero(state, state.heroes[push.hero], push.to)
        return
    for mechanism in state.catalog.with_prey:
        mechanism.push(state, push)


def shoves_from(state: State, zone: Zone) -> list[Option]:
    """Every way for an enemy to shove someone towards the horde."""
    return friend_pushes(state, "shove", zone, _most_crowded_steps(state, zone))


def away_from(state: State, origin: Zone, zone: Zone) -> vec[Zone]:
    """The neighbours of a zone that are further from the origin."""
    paths = state.paths
    here = paths.distance(origin, zone)
    return vec[Zone]([step for step in paths.neighbours[zone] if paths.distance(origin, step) > here])


def push_enemies(state: State, zone: Zone, to: Zone) -> None:
    for kind in range(state.catalog.kind_count):
        count = state.count(zone, kind)
        if count:
            state.move_enemies(zone, to, kind, count)
            state.emit_routine("enemy-entered", NONE, to, state.catalog.enemies[kind].id, count)


def _most_crowded_steps(state: State, zone: Zone) -> vec[Zone]:
    """The neighbouring zones that hold most enemies."""
    most: i64 = 0
    steps = vec[Zone]()
    for step in state.paths.neighbours[zone]:
        if state.crowd[step] > most:
            most = state.crowd[step]
            steps = vec[Zone]()
        if state.crowd[step] == most:
            steps = append(steps, step)
    return steps


def drag_hero(state: State, zone: Zone, kind: EnemyType, count: i64) -> Zone:
    """An enemy takes a hero along towards the horde. Returns where the enemy ends."""
    options = [option for option in shoves_from(state, zone) if option.hero != NONE]
    if not options:
        return zone
    chosen = state.ask(Question("shove", options, zone=zone))
    state.move_enemies(zone, chosen.to, kind, count)
    push_friend(state, chosen)
    return chosen.to
