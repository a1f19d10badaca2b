"""The Special Action cards of the spawn deck."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Question
from simulator.core.horde import Squad, advance, muster, step
from simulator.core.shoves import push_friend, shoves_from
from simulator.core.spawning import run_short
from simulator.core.state import State
from simulator.model.cards import SpawnLine
from simulator.model.value import NONE


def resolve(state: State, line: SpawnLine) -> None:
    kinds = state.setup.kinds_named(line.enemy)
    if line.type == "assault":
        _assault(state, kinds, line.count)
    elif line.type == "enrage":
        _enrage(state, kinds[0], state.setup.enemy_number[line.becomes], line.count)
    else:
        _slam(state, muster(state, kinds))


def _assault(state: State, kinds: vec[i64], zones: i64) -> None:
    """They advance without attacking, and heroes whose zone they enter lose all their Power."""
    squads = muster(state, kinds)
    for _ in range(zones):
        prey = state.prey_zones()
        squads = step(state, [squad for squad in squads if squad.zone not in prey])
        for squad in squads:
            for hero in state.heroes_in(squad.zone):
                hero.power = 0


def _enrage(state: State, kind: i64, becomes: i64, reach: i64) -> None:
    """Where the box has no figure to swap in, the old one stays and the new type activates."""
    missing: i64 = 0
    for zone in range(state.layout.size):
        if state.count(zone, kind) and _near_a_hero(state, zone, reach):
            if state.spare_figures(becomes):
                state.remove_enemies(zone, kind, 1)
                state.add_enemies(zone, becomes, 1)
                state.emit("enemy-spawned", NONE, zone, state.setup.enemies[becomes].id)
            else:
                missing += 1
    run_short(state, vec[i64]([becomes]), state.setup.enemies[becomes].id, missing)


def _near_a_hero(state: State, zone: i64, reach: i64) -> bool:
    return any(hero.on_board and state.layout.range_to(hero.zone, zone) <= reach for hero in state.heroes)


def _slam(state: State, squads: list[Squad]) -> None:
    """Each moves, then shoves one hero or bystander of its zone into the most crowded zone next to it.

    They shove at the same time, so nobody is passed on from one to another.
    """
    shoved: list[tuple[int, int]] = []
    for squad in advance(state, squads):
        for _ in range(squad.count):
            options = [shove for shove in shoves_from(state, squad.zone) if (shove.hero, shove.number) not in shoved]
            if options and not state.over:
                chosen = state.ask(Question("shove", options, NONE, squad.zone))
                shoved.append((chosen.hero, chosen.number))
                push_friend(state, chosen)
