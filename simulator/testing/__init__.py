"""Tools for testing rules, missions and house rules. docs/testing.md is the manual."""

from simulator.testing.position import Position, grid_mission
from simulator.testing.reading import HeroSheet
from simulator.testing.script import Choice, Event, Roll, ScriptError

__all__ = ["Choice", "Event", "HeroSheet", "Position", "Roll", "ScriptError", "grid_mission"]
