"""Users bring maps, cards and rules that no bot has seen. The bots must play on, and only ever choose legally."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator as sim
from simulator.content import GAMES
from simulator.content.finding import house_rules
from simulator.testing import generators

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

MISSIONS = {"black-plague": "danse-macabre", "dceased": "first-night"}


def sword(**keys):
    return {"equipment": {"short-sword": keys}}


EXTREMES = {
    "no dice": ("black-plague", sword(attack={"dice": 0})),
    "fifty dice": ("black-plague", sword(attack={"dice": 50}, effects=[{"type": "roll-six"}, {"type": "reroll"}])),
    "endless actions": ("black-plague", sword(effects=[{"type": "gain-action"}])),
    "endless moves": ("black-plague", sword(effects=[{"type": "move"}])),
    "no moves": ("black-plague", {"rules": {"banned_actions": ["move"]}}),
    "no attacks": ("dceased", {"rules": {"banned_actions": ["attack"]}}),
    "twenty actions": ("black-plague", {"rules": {"actions": 20}}),
    "no Power": ("dceased", {"rules": {"max_power": 0, "max_traits": 0}}),
    "twenty Power": ("dceased", {"rules": {"max_power": 20, "round_power": 20}}),
    "walkers that nothing kills": ("black-plague", {"enemies": {"walker": {"toughness": 9}}}),
    "walkers that stand still": ("black-plague", {"enemies": {"walker": {"actions": 0, "speed": 0}}}),
    "walkers that flee": ("black-plague", {"enemies": {"walker": {"flees": True}}}),
}


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_generated_missions_and_packs(game, data):
    p = data.draw(generators.positions(game))
    for bot in ("novice", "tactician"):
        fork = p.game.fork(0, bot)
        fork.play()
        assert fork.outcome in ("win", "loss")  # each has a deadline
    p.game.fork(0, "planner:simulations=1,rounds=1").play(rounds=1)


@pytest.mark.parametrize("name", EXTREMES)
def test_extreme_rules(name):
    game, pack = EXTREMES[name]
    played = sim.new_game(MISSIONS[game], heroes=3, rules=[pack])
    played.play(rounds=6)
    assert played.outcome in ("win", "loss") or played.round == 7


def test_a_huge_horde():
    flood = {"enemies": {"walker": {"figures": 500}}}
    flood["map"] = {"grid": ". . . .", "start": "A1", "enemies": [{"at": "C1", "type": "walker", "count": 99}]}
    game = sim.new_game({"game": "black-plague", "goals": [{"type": "clear"}], **flood}, heroes=2)
    game.play()
    assert game.outcome == "loss"


@pytest.mark.parametrize("rule", house_rules())
def test_shipped_house_rules(rule):
    game = sim.new_game("danse-macabre", heroes=3, rules=rule)
    game.play()
    assert game.outcome in ("win", "loss")
