"""A fault that fuzzing finds comes with a script that repeats it."""

import re

import pytest

import simulator as sim
from simulator.testing import InvariantError, fuzz, grid_mission

SHED = """
game = "dceased"
map = { grid = ". shed", start = "A1", doors = ["A1-B1"] }
goals = [{ type = "survive", rounds = 3 }]
"""
SULK = """
import simulator as sim

class Sulk(sim.Effect):
    def on_door_opened(self, game, hero, zone):
        raise KeyError("hinges")
"""


def nobody_kills(p):
    assert not p.kills, f"{p.kills} died"


def test_a_fuzzed_failure_comes_with_a_short_replay_that_fails_the_same_way():
    failure = fuzz("danse-macabre", 20, heroes=2, invariants=[nobody_kills])
    assert failure.message.startswith("nobody_kills: {'walker': 1} died")
    assert failure.steps <= 8
    with pytest.raises(InvariantError, match=re.escape(failure.message)):
        exec(failure.replay, {"nobody_kills": nobody_kills})


def test_the_replay_keeps_a_rules_arguments_and_the_start_that_was_fuzzed():
    class Curfew(sim.Effect):
        def __init__(self, hour=99):
            self.hour = hour

        def on_turn_start(self, game, hero):
            if game.round == self.hour:
                raise KeyError(game.hero(hero).zone)

    failure = fuzz(grid_mission("black-plague", ". ."), 1, heroes={"hero": "B1"}, rules=Curfew(hour=1))
    assert failure.message == "KeyError: 'A1'"
    with pytest.raises(KeyError, match="A1"):
        exec(failure.replay, {"Curfew": Curfew})


def test_check_fuzz_passes_a_sound_mission_and_refuses_no_games(hordesim):
    status, text, _ = hordesim("check", "danse-macabre", "--fuzz", 2)
    assert (status, text) == (0, "danse-macabre: ok\ndanse-macabre: 2 checked games, no invariant broken\n")
    assert hordesim("check", "danse-macabre", "--fuzz", 0)[0] == 2


def test_check_fuzz_prints_a_replay_of_a_house_rule_that_raises(hordesim, tmp_path):
    (tmp_path / "sulk.py").write_text(SULK)
    (tmp_path / "shed.toml").write_text(SHED)
    rule = tmp_path / "sulk.py:Sulk"
    status, text, _ = hordesim("check", tmp_path / "shed.toml", "--fuzz", 9, "--heroes", 2, "--rules", rule)
    assert (status, "broken: KeyError: 'hinges'" in text) == (1, True)
    with pytest.raises(KeyError, match="hinges"):
        exec(text.partition("\n\n")[2], {})
