"""Tools for testing rules, missions and house rules. docs/testing.md is the manual.

The modules `generators` and `machine` need Hypothesis, which the `testing` extra installs; the rest does not.
"""

from simulator.testing.fuzzing import Failure, fuzz
from simulator.testing.invariants import InvariantError
from simulator.testing.position import Position
from simulator.testing.script import Choice, Roll, ScriptError
from simulator.testing.sketching import grid_mission

__all__ = [
    "Choice",
    "Failure",
    "InvariantError",
    "Position",
    "Roll",
    "ScriptError",
    "fuzz",
    "grid_mission",
]
