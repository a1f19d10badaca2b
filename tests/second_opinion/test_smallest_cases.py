"""The smallest scene for each point that is easy to get wrong, or is seldom generated."""

from operator import methodcaller

import pytest

from tests.second_opinion.comparing import Comparison, after
from tests.second_opinion.scenes import Scene, Stage

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


def sketch(game, table, heroes, enemies=(), **pieces):
    return Scene(Stage(game, table, heroes[0], len(heroes)), [(zone, 0, 0) for zone in heroes], enemies, **pieces)


def test_any_two_of_three_zombie_heroes_may_go_the_same_way():
    bosses = [("D1", name, 1) for name in ("aquaman", "catwoman", "hawkman")]
    p = after(sketch("dceased", {"grid": ". . . . . . ."}, ["A1", "G1"], bosses), "activate_enemies")
    assert sorted(len(p.enemies[zone]) for zone in ("B1", "F1")) == [1, 2]


def test_coming_up_through_a_vault_door_that_starts_open_makes_the_building_spawn():
    table = {"grid": ". inn", "vaults": {"crypt": {"doors": [{"at": "B1", "open": True}]}}}
    comparison = Comparison(sketch("black-plague", table, ["crypt"], cards=["card-08"]))
    comparison.step(methodcaller("walk", "B1"), methodcaller("do", "move", zone="B1"))
    assert comparison.position.enemies == {"B1": {"walker": 3}}


def test_rooms_joined_by_a_door_that_starts_open_spawn_together():
    table = {"grid": ". inn shed", "doors": ["A1-B1", {"at": "B1-C1", "open": True}]}
    comparison = Comparison(sketch("black-plague", table, ["A1"], cards=["card-04", "card-05"]))
    comparison.step(methodcaller("open_door", "B1"), methodcaller("do", "open-door", zone="B1"))
    assert comparison.position.enemies == {"B1": {"walker": 1}, "C1": {"walker": 1}}


def test_zombies_in_one_of_the_loudest_zones_stay():
    scene = sketch("black-plague", {"grid": ". . / # ."}, ["B2"], [("A1", "walker", 2)], noise=["A1"])
    assert after(scene, "activate_enemies").enemies == {"A1": {"walker": 2}}


def test_the_necromancers_token_draws_after_the_others_in_its_zone():
    scene = sketch("black-plague", {"grid": ". . ."}, ["B1"], spawns=["A1", "C1"], cards=["necromancer"])
    assert after(scene, "spawn_step").spawns == ["A1", "A1", "C1"]


def test_a_necromancer_who_starts_in_a_spawn_zone_runs_for_another():
    scene = sketch("black-plague", {"grid": ". . . ."}, ["D1"], [("A1", "necromancer", 1)], spawns=["A1", "C1"])
    assert after(scene, "activate_enemies").enemies == {"B1": {"necromancer": 1}}


@pytest.mark.parametrize(("tokens", "outcome"), [(5, None), (6, "loss")])
def test_an_escape_loses_with_six_tokens(tokens, outcome):
    necromancer = [("A1", "necromancer", 1)]
    scene = sketch("black-plague", {"grid": ". . ."}, ["C1"], necromancer, spawns=["B1"] * tokens)
    assert after(scene, "activate_enemies", "activate_enemies").outcome == outcome


def test_a_slam_shoves_out_of_the_most_crowded_zone_too():
    scene = sketch("dceased", {"grid": ". ."}, ["A1"], [("A1", "brute", 1)], spawns=["A1"], cards=["brute-slam"])
    assert after(scene, "spawn_step").hero().zone == "B1"


def test_a_hero_in_sight_draws_enemies_from_a_nearer_one_round_a_corner():
    scene = sketch("dceased", {"grid": ". . . . . / . # # # #"}, ["A2", "E1"], [("B1", "walker", 1)])
    assert after(scene, "activate_enemies").enemies == {"C1": {"walker": 1}}


def test_two_walkers_with_three_ways_never_share_one():
    scene = sketch("dceased", {"grid": ". . . / # . #"}, ["A1", "C1", "B2"], [("B1", "walker", 2)])
    assert list(after(scene, "activate_enemies").enemies.values()) == [{"walker": 1}, {"walker": 1}]
