"""The learned evaluation judges positions sensibly, and the same from either side of a mirror."""

import json
import math
import pickle

import numpy as np
import pytest
from librt.vecs import vec

import simulator as sim
from simulator.testing import Position
from strategies import Tactician
from strategies.brains.valuation.network import Layer, exponential
from strategies.learned import NETWORKS_FILE, networks

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

PARTY = ["hero", "friend", "third", "fourth"]
EXIT = [{"type": "reach-exit"}]


def test_a_layer_is_a_product_of_matrices():
    rows = json.loads(NETWORKS_FILE.read_bytes())["evaluation"][0]
    inputs = np.random.default_rng(0).random(len(rows) - 1).round() * 1.5
    fed = Layer(rows).feed(vec[float](inputs.tolist()))
    assert list(fed) == pytest.approx(inputs @ np.array(rows[:-1]) + rows[-1])


def test_a_network_refuses_features_that_it_was_not_fitted_to():
    with pytest.raises(ValueError, match="train them again"):
        networks().evaluation[0].feed(vec[float]([1.0]))


@pytest.mark.parametrize("power", [-12.0, -1.0, 0.0, 0.3, 12.0])
def test_the_exponential_is_near_enough(power):
    assert exponential(power) == pytest.approx(math.exp(power), rel=0.005)


def street(start="B1", out="H1", spawn="A1"):
    party = dict.fromkeys(PARTY, start)
    p = Position.on_grid("black-plague", ". " * 9, party, exit=out, spawns=[spawn], goals=EXIT)
    for hero in party:
        p.set_hero(hero, hands=["sword"])
    return p


def prospects(p):
    return Tactician().evaluate(p.game.view)


def test_enemies_and_wounds_lower_the_chance():
    calm = prospects(street()).chance
    beset = street().add_enemies("C1", walker=6, runner=3, fatty=2)
    fit = prospects(beset).chance
    for hero in PARTY:
        beset.set_hero(hero, wounds=2)
    assert calm > fit > prospects(beset).chance


def test_a_shorter_way_needs_fewer_rounds():
    assert prospects(street(start="G1")).rounds < prospects(street()).rounds - 1


def test_a_mirror_image_is_judged_alike():
    left = street("B1", "H1", "A1").add_enemies("D1", walker=3, runner=1)
    right = street("H1", "B1", "I1").add_enemies("F1", walker=3, runner=1)
    assert prospects(left) == pytest.approx(prospects(right))


def test_it_foretells_games_of_quests_that_it_never_saw():
    said, won = [], []
    for seed in range(40 if sim.COMPILED else 12):
        game = sim.new_game(sim.random_mission("black-plague", seed), heroes=4)
        game.play(rounds=3)
        said.append(Tactician().evaluate(game.view).chance)
        game.play()
        won.append(game.outcome == "win")
        assert Tactician().evaluate(game.view) == (won[-1], 0)
    assert np.mean((np.array(said) - won) ** 2) < 0.9 * np.var(won)


def test_a_pickled_game_names_the_networks_and_does_not_copy_them():
    assert pickle.loads(pickle.dumps(networks())) is networks()
