"""Enemies dying."""

from mypy_extensions import i64

from simulator.core.rules.gains import gain_xp
from simulator.core.state.decks import BOSS_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE


def kill_enemies(state: State, killer: Hero | None, zone: Zone, kind: EnemyType, count: i64) -> None:
    count = min(count, state.count(zone, kind))
    if count <= 0:
        return
    enemy = state.catalog.enemies[kind]
    state.remove_enemies(zone, kind, count)
    state.kills[kind] += count
    state.last_kill[zone] = state.round
    for _figure in range(count):
        if enemy.boss:
            state.decks[BOSS_DECK].discard(kind)
        for ability in state.catalog.enemy_abilities[kind]:
            ability.on_death(state)
    if killer is not None and killer.alive:
        gain_xp(state, killer, enemy.xp * count)
    state.emit("enemy-killed", i64(NONE) if killer is None else killer.seat, zone, enemy.id, count)
