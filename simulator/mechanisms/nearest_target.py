"""Enemies that go for the nearest target."""

from typing import ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.map.paths import FAR
from simulator.core.state.state import State
from simulator.model.numbers import Zone


class NearestTarget(Mechanism):
    brings: ClassVar = Brings("hunting by distance", rules=("sight_first",))

    def routes(self, state: State, zone: Zone, prey: vec[Zone]) -> vec[Zone]:
        """To the nearest target in sight, however far; with none in sight, to the nearest by an open path."""
        paths = state.paths
        closest: i64 = FAR
        for target in prey:
            closest = min(closest, paths.range_to(zone, target))
        if closest == FAR or not state.rules.sight_first:
            return paths.steps_to_nearest(zone, prey)
        steps = vec[Zone]()
        for target in prey:
            if paths.range_to(zone, target) == closest:
                steps = paths.add_steps(steps, zone, target)
        return steps
