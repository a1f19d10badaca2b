"""Enemies that arrive one zone from the noisiest, wherever their card was drawn."""

from typing import ClassVar

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.kinds.enemy import EnemyAbility
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.horde import break_tie
from simulator.core.state.pieces import Squad
from simulator.core.state.state import State
from simulator.mechanisms.noise import noise_in
from simulator.model.numbers import Zone
from simulator.model.scenario import Scenario


class StalksNoise(EnemyAbility):
    about: ClassVar = About("stalks_noise", "Arrives one zone from the noisiest zone.")

    def arrives_in(self, state: State, zone: Zone) -> Zone:
        """By an open way, and the players pick. With no such zone it comes where its card was drawn."""
        noise = vec[i64]([noise_in(state, place) for place in range(state.paths.size)])
        most: i64 = 1
        for heard in noise:
            most = max(most, heard)
        zones = vec[Zone]()
        for place in range(state.paths.size):
            for step in state.paths.neighbours[place]:
                if noise[step] == most and place not in zones:
                    zones = append(zones, place)
        return break_tie(state, Squad(zone, self.kind, 1), zones, 1, "step") if len(zones) else zone


class NoiseStalkers(Mechanism):
    brings: ClassVar = Brings("enemies that stalk noise", kinds=(StalksNoise,), keys=("enemy.stalks_noise",))

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(enemy.stalks_noise for enemy in scenario.enemies)
