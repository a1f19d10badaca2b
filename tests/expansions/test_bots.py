"""The tactician among towers, wolves and orcs."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

# From the top at A1 the street at C1 is two zones off, and a walk of twelve.
LONG_WAY = " / ".join([". house ."] * 5 + [". . ."])


def played(p):
    game = p.game
    game.play(1)
    return game


@pytest.mark.parametrize("start", ["A1", "A2"])
def test_it_climbs_a_tower_to_shoot_over_a_house(bp, start):
    p = bp(LONG_WAY, tower_tops=["A1"], stairs=["A2"], start=start, strategy="tactician")
    assert played(p.set_hero("hero", cards=["longbow"]).add_enemies("C1", walker=4)).kills["walker"]


@pytest.mark.parametrize(
    ("pack", "enemy", "zone"), [("wolfz", "wolfbomination", "F1"), ("orcs", "orc-abomination", "E1")]
)
@pytest.mark.parametrize("wounds", [0, 2])
def test_it_keeps_clear_of_what_would_kill_it_in_one_activation(bp, pack, enemy, zone, wounds):
    keys = {"objectives": ["E1"], "goals": [{"type": "take-objectives"}, {"type": "survive", "rounds": 9}]}
    p = bp(". " * 9, start="D1", packs=pack, strategy="tactician", **keys).set_hero("hero", wounds=wounds)
    assert played(p.add_enemies(zone, **{enemy: 1})).hero("hero").wounds == wounds


def test_a_wall_does_not_hide_the_abominotaur_from_it(bp):
    walls = [f"A{row}-B{row}" for row in range(1, 6)]
    p = bp(LONG_WAY.replace("house", "."), walls=walls, packs="abominotaur", strategy="tactician")
    game = played(p.add_enemies("B1", abominotaur=1))
    assert game.hero("hero").zone not in game.enemies
