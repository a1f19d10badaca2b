"""Enemies dying."""

from mypy_extensions import i64

from simulator.core.choices import Action, Question
from simulator.core.gains import gain_xp
from simulator.core.hero import Hero
from simulator.core.pieces import without
from simulator.core.setup import BOSS_DECK
from simulator.core.state import State
from simulator.model.value import NONE


def kill_enemies(state: State, killer: Hero | None, zone: i64, kind: i64, count: i64) -> None:
    count = min(count, state.count(zone, kind))
    if count <= 0:
        return
    enemy = state.setup.enemies[kind]
    state.remove_enemies(zone, kind, count)
    state.kills[kind] += count
    state.hurt[kind] = 0
    state.last_kill[zone] = state.round
    for _figure in range(count):
        if enemy.boss:
            state.decks[BOSS_DECK].discard(kind)
        if enemy.flees:
            _remove_spawn_token(state)
    if killer is not None and killer.alive:
        gain_xp(state, killer, enemy.xp * count)
    state.emit("enemy-killed", i64(NONE) if killer is None else killer.seat, zone, enemy.id, count)


def _remove_spawn_token(state: State) -> None:
    options = [Action("spawn-token", point.zone, number=n) for n, point in enumerate(state.spawns) if point.active]
    if options:
        remove_spawn(state, state.ask(Question("spawn-token", options)).number)


def remove_spawn(state: State, number: i64) -> None:
    point = state.spawns[number]
    state.spawns = without(state.spawns, number)
    state.note("spawn-removed", NONE, point.zone, point.color)
