"""Tools for testing rules, missions and house rules. docs/testing.md is the manual.

The modules `generators` and `machine` need Hypothesis, which the `testing` extra installs; the rest does not.
"""

from simulator.testing.fuzzing import Failure, fuzz
from simulator.testing.invariants import InvariantError
from simulator.testing.position import Position
from simulator.testing.reading import HeroSheet
from simulator.testing.script import Choice, Event, Roll, ScriptError
from simulator.testing.sketching import grid_mission

__all__ = [
    "Choice",
    "Event",
    "Failure",
    "HeroSheet",
    "InvariantError",
    "Position",
    "Roll",
    "ScriptError",
    "fuzz",
    "grid_mission",
]
