"""Black Plague with Wulfsburg's wolves, and with Green Horde's orcs and their horde. Towers are in board.py."""

from contextlib import suppress
from itertools import combinations_with_replacement
from typing import ClassVar

from tests.second_opinion.naive.black_plague import BlackPlague
from tests.second_opinion.naive.table import Figure, standing_in


class Wulfsburg(BlackPlague):
    MINIATURES: ClassVar = BlackPlague.MINIATURES | {"wolfz": 21, "wolfbomination": 1}
    ACTIONS: ClassVar = {"runner": 2, "wolfz": 3, "wolfbomination": 3}
    DAMAGE_NEEDED: ClassVar = BlackPlague.DAMAGE_NEEDED | {"wolfz": 1, "wolfbomination": 3}
    PRIORITY: ClassVar = BlackPlague.PRIORITY | {"wolfz": 3.5, "wolfbomination": 2}


class SpawnStepOver(Exception):  # noqa: N818
    pass


class Orcs(BlackPlague):
    """Without the orc necromancer, as the model follows only one."""

    KIN: ClassVar = {f"orc-{name}": name for name in ("walker", "fatty", "runner", "abomination")}
    MINIATURES: ClassVar = BlackPlague.MINIATURES | dict(zip(KIN, (35, 14, 14, 1), strict=True))
    ACTIONS: ClassVar = {"runner": 2, "orc-runner": 2}
    DAMAGE_NEEDED: ClassVar = BlackPlague.DAMAGE_NEEDED | {o: BlackPlague.DAMAGE_NEEDED[k] for o, k in KIN.items()}
    PRIORITY: ClassVar = BlackPlague.PRIORITY | {orc: BlackPlague.PRIORITY[kin] for orc, kin in KIN.items()}
    WOUNDS: ClassVar = {"orc-walker": 2, "orc-fatty": 3, "orc-abomination": 3}

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self.horde, self.in_spawn_step = [], False

    def spare(self, name):
        return super().spare(name) - self.horde.count(name)

    def strike(self, zone, zombies):
        """Reading: the wounds of an orc walker or fatty go to one victim. These scenes have no bystanders."""
        blows = []
        for zombie in zombies:
            wounds = self.WOUNDS.get(zombie.name, 1)
            blows += [1] * wounds if zombie.name == "orc-abomination" else [wounds]
        heroes = standing_in(zone, self.heroes)
        for size in sorted(set(blows)):
            self.wound(self.choose(combinations_with_replacement(heroes, blows.count(size))), size)

    def spawn_step(self):
        self.in_spawn_step = True
        with suppress(SpawnStepOver):
            super().spawn_step()
        self.in_spawn_step = False

    def resolve(self, line, zone):
        if line == ["horde"]:
            self.enemies += [Figure(name, zone) for name in self.horde]
            self.horde = []
            if self.in_spawn_step and self.board.readings.get("horde_ends_spawns", True):
                raise SpawnStepOver
            return 0
        joins = line[0].isdigit() and line[1] in self.KIN and line[1] != "orc-abomination"
        lends = joins and self.board.readings.get("horde_shortage") == "lends"
        while lends and self.spare(line[1]) < int(line[0]) and line[1] in self.horde:
            self.horde.remove(line[1])
        doubles = super().resolve(line, zone)
        # Reading: with no miniature left for the horde, nothing more happens.
        if joins and self.spare(line[1]):
            self.horde.append(line[1])
        return doubles
