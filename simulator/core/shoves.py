"""Pushes: figures changing zone without a move of their own. Walls and shut doors stop them; enemies do not."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question
from simulator.core.hero import Hero
from simulator.core.pieces import moved
from simulator.core.state import State
from simulator.model.value import NONE


def put_hero(state: State, hero: Hero, zone: i64) -> None:
    hero.zone = zone
    state.emit_routine("zone-entered", hero.seat, zone, hero.name)


def put_bystander(state: State, number: i64, zone: i64) -> None:
    state.bystanders = moved(state.bystanders, number, zone)
    state.note("bystander-moved", NONE, zone, state.bystanders[number].card)


def push_friend(state: State, push: Action) -> None:
    if push.hero != NONE:
        put_hero(state, state.heroes[push.hero], push.to)
    else:
        put_bystander(state, push.number, push.to)


def add_friend_pushes(state: State, kind: str, zone: i64, steps: vec[i64], spared: i64, pushes: list[Action]) -> None:
    """Every way to push one hero or bystander out of a zone."""
    for to in steps:
        for hero in state.heroes:
            if hero.zone == zone and hero.seat != spared:
                pushes.append(Action(kind, zone, hero.seat))
                pushes[-1].to = to
        for number, bystander in enumerate(state.bystanders):
            if bystander.zone == zone:
                pushes.append(Action(kind, zone, card=state.setup.card_number[bystander.card], number=number))
                pushes[-1].to = to


def shoves_from(state: State, zone: i64) -> list[Action]:
    """Every way for an enemy to shove someone towards the horde."""
    shoves: list[Action] = []
    add_friend_pushes(state, "shove", zone, _most_crowded_steps(state, zone), NONE, shoves)
    return shoves


def away_from(state: State, origin: i64, zone: i64) -> vec[i64]:
    """The neighbours of a zone that are further from the origin."""
    layout = state.layout
    here = layout.distance(origin, zone)
    return vec[i64]([step for step in layout.neighbours[zone] if layout.distance(origin, step) > here])


def push_enemies(state: State, zone: i64, to: i64) -> None:
    for kind in range(state.setup.kind_count):
        count = state.count(zone, kind)
        if count:
            state.move_enemies(zone, to, kind, count)
            state.emit_routine("enemy-entered", NONE, to, state.setup.enemies[kind].id, count)


def _most_crowded_steps(state: State, zone: i64) -> vec[i64]:
    """The neighbouring zones that hold most enemies."""
    most: i64 = 0
    steps = vec[i64]()
    for step in state.layout.neighbours[zone]:
        if state.crowd[step] > most:
            most = state.crowd[step]
            steps = vec[i64]()
        if state.crowd[step] == most:
            steps = append(steps, step)
    return steps


def drag_hero(state: State, zone: i64, kind: i64, count: i64) -> i64:
    """An enemy takes a hero along towards the horde. Returns where the enemy ends."""
    options = [option for option in shoves_from(state, zone) if option.hero != NONE]
    if not options:
        return zone
    chosen = state.ask(Question("shove", options, NONE, zone))
    state.move_enemies(zone, chosen.to, kind, count)
    push_friend(state, chosen)
    return chosen.to
