"""The Special Action cards of a spawn deck."""

from typing import ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.enemy import SpawnRule
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.horde import advance, muster, step
from simulator.core.rules.pushes import push_friend, shoves_from
from simulator.core.rules.spawning import run_short
from simulator.core.state.options import Question
from simulator.core.state.state import State
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE


class Assault(SpawnRule):
    about: ClassVar = About(
        "assault",
        "Every `enemy` moves `count` zones without attacking, and heroes whose zone they enter lose all their Power.",
        keys=("count", "enemy"),
    )
    example: ClassVar[str] = "assault 2 runner"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        squads = muster(state, state.catalog.kinds_named(line.enemy))
        for _ in range(line.count):
            prey = state.prey_zones()
            squads = step(state, [squad for squad in squads if squad.zone not in prey])
            for squad in squads:
                for hero in state.heroes_in(squad.zone):
                    hero.power = 0
        return 0


class Enrage(SpawnRule):
    about: ClassVar = About(
        "enrage",
        "In each zone within range `count` of a hero, one `enemy` turns into `becomes`.",
        keys=("count", "enemy", "becomes"),
    )
    example: ClassVar[str] = "enrage 1 walker into runner"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        """Where the box has no figure to swap in, the old one stays and the new type activates."""
        kind, becomes = state.catalog.kinds_named(line.enemy)[0], state.catalog.enemy_number[line.becomes]
        missing: i64 = 0
        for place in range(state.paths.size):
            if state.count(place, kind) and _near_a_hero(state, place, line.count):
                if state.spare_figures(becomes):
                    state.remove_enemies(place, kind, 1)
                    state.add_enemies(place, becomes, 1)
                    state.emit("enemy-spawned", NONE, place, line.becomes)
                else:
                    missing += 1
        if missing:
            run_short(state, vec[EnemyType]([becomes]), line.becomes, missing)
        return 0


def _near_a_hero(state: State, zone: Zone, reach: i64) -> bool:
    return any(hero.on_board and state.paths.range_to(hero.zone, zone) <= reach for hero in state.heroes)


class Slam(SpawnRule):
    about: ClassVar = About(
        "slam",
        "Every `enemy` moves once, then shoves a hero or bystander into the most crowded zone next to it.",
        keys=("enemy",),
    )
    example: ClassVar[str] = "slam brute"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        """They shove at the same time, so nobody is passed on from one to another."""
        shoved: list[tuple[int, int]] = []
        for squad in advance(state, muster(state, state.catalog.kinds_named(line.enemy))):
            for _ in range(squad.count):
                options = [it for it in shoves_from(state, squad.zone) if (it.hero, it.number) not in shoved]
                if options and not state.over:
                    chosen = state.ask(Question("shove", options, zone=squad.zone))
                    shoved.append((chosen.hero, chosen.number))
                    push_friend(state, chosen)
        return 0


class SpecialCards(Mechanism):
    brings: ClassVar = Brings("special spawn cards", kinds=(Assault, Enrage, Slam))
