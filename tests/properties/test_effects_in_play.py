"""Whole games with every part of an effect on the table."""

import pytest

import simulator as sim
from simulator.content import GAMES
from simulator.content.sheets.effects import read_effects
from simulator.content.sheets.guide import EXAMPLES
from simulator.testing import fuzz
from tests.content.test_workbook import IN_THE_MANUAL

MISSIONS = {"black-plague": "big-game-hunting", "dceased": "first-night"}
CELLS = list(dict.fromkeys([*IN_THE_MANUAL, *EXAMPLES]))
BOW = {"type": "ranged", "range": [0, 1], "dice": 3, "accuracy": 4}


def gifted(first):
    """Three heroes who share out every fourth example."""
    own = {f"hero-{n}": "; ".join(CELLS[first + 4 * n :: 12]) for n in range(3)}
    return {
        "skills": {name: {"new": True, "effects": read_effects(cell)} for name, cell in own.items()},
        "heroes": {name: {"new": True, "attack": BOW, "skills": {"blue": name}} for name in own},
    }


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("first", range(4))
def test_no_invariant_breaks_with_the_examples(game, first):
    pack = gifted(first)
    failure = fuzz(MISSIONS[game], 2, heroes=list(pack["heroes"]), rules=[pack], strategy="tactician")
    assert not failure, str(failure)


def test_no_invariant_breaks_with_wulfsburgs_cards_in_hand():
    cards = ["disintegrate", "earthquake-hammer", "chaos-longbow", "vampire-crossbow", "axe-of-carnage"]
    cards += ["ironclad-wolfz", "transmutation", "dragon-fire-blade", "deflecting-dagger"]
    heroes = {f"hero-{n}": {"new": True, "xp": 15, "equipment": cards[n::3]} for n in range(3)}
    failure = fuzz(
        "big-game-hunting", 2, heroes=list(heroes), rules=["wulfsburg", {"heroes": heroes}], strategy="tactician"
    )
    assert not failure, str(failure)


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_run_with_the_examples_replays(game, tmp_path):
    pack = gifted(0)
    played = sim.run(
        MISSIONS[game], heroes=",".join(pack["heroes"]), rules=[pack], games=1, jobs=1, out=tmp_path / "run"
    )
    assert sim.replay(sim.load(tmp_path / "run"), 0).log == sim.replay(played, 0).log
