"""A pack may put any ability at any moment, so every pairing has to leave the game whole."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from simulator.content import GAMES
from simulator.core.kinds.ability import Active
from simulator.games.registry import EFFECTS, effects_of
from simulator.model.effects import MOMENTS
from simulator.testing import fuzz, grid_mission
from simulator.testing.generators.common import loads

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


def arena(game, ability, moment):
    """A crowded little map on which everyone holds the card, and most cards found are more of it."""
    keys = {"range": 1, "amount": 2, "enemies": ["walker"], "gives": {"type": "dice"}}
    effect = {"type": ability, "when": moment, "once": True} | {
        k: keys[k] for k in keys if k in EFFECTS[ability].about.keys
    }
    sword = {"type": "melee", "dice": 3, "accuracy": 3}
    return grid_mission(
        game,
        "hall . . / shed . .",
        openings=["A1-B1"],
        doors=["A1-A2"],
        spawns=["C2"],
        enemies=[{"at": "B1", "type": "walker", "count": 2}, {"at": "C1", "type": "runner"}],
        bystanders=["A1"] * (game == "dceased"),
        equipment={"gadget": {"new": True, "count": 99, "starting": 2, "attack": sword, "effects": [effect]}},
        spawn_cards={"surge": {"new": True, "count": 30, "blue": "rush 2 walker"}},
        deadline=4,
    )


@given(st.sampled_from(list(GAMES)), st.sampled_from(list(effects_of(Active))), st.sampled_from(list(MOMENTS)[1:]))
def test_any_ability_at_any_moment(game, ability, moment):
    assume(loads(arena(game, ability, moment)))
    failure = fuzz(arena(game, ability, moment), 2, heroes=2)
    assert not failure, str(failure)
