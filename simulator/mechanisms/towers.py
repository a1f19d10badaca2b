"""Towers. They are part of the map, so core/map works out what these parameters do to sight and to guard rooms."""

from typing import ClassVar

from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.map.board import has_towers
from simulator.model.scenario import Scenario


class Towers(Mechanism):
    brings: ClassVar = Brings(
        "towers",
        rules=(
            *("tower_sight", "shots_at_towers", "enemies_see_towers", "stairs_sight"),
            *("guard_room_search", "guard_room_spawns"),
        ),
        keys=("map.tower_tops", "map.stairs", "map.guard_rooms", "map.ramparts"),
    )

    def is_in_play(self, scenario: Scenario) -> bool:
        return has_towers(scenario.map)
