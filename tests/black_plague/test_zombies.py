"""Sight, noise and the zombies' moves."""

import pytest

ENDS = {"hero": "A1", "friend": "E1"}
RING = ". . . / . # . / . . ."


def test_sight_runs_along_streets_and_one_room_deep(bp):
    p = bp("den hall . . shop loft / # # . # # #", start="C1", openings=["A1-B1", "B1-C1", "D1-E1", "E1-F1"])
    assert p.sight("C1") == {"B1": 1, "C1": 0, "D1": 1, "E1": 2, "C2": 1}
    assert p.sight("hall") == {"A1": 1, "B1": 0, "C1": 1, "D1": 2, "E1": 3}
    assert p.sight("den") == {"A1": 0, "B1": 1}


def test_a_large_zone_counts_once_for_range(bp):
    assert bp(". .plaza .plaza . .").sight("A1") == {"A1": 0, "B1": 1, "D1": 2, "E1": 3}


@pytest.mark.parametrize(
    ("enemy", "zone"), [("walker", "D1"), ("fatty", "D1"), ("abomination", "D1"), ("runner", "C1")]
)
def test_only_runners_move_twice(bp, enemy, zone):
    assert bp().add_enemies("E1", **{enemy: 1}).activate_enemies().enemies == {zone: {enemy: 1}}


@pytest.mark.parametrize(
    ("enemy", "zone", "wounds"), [("walker", "B1", 0), ("runner", "C1", 0), ("runner", "B1", 1), ("runner", "A1", 2)]
)
def test_an_action_is_an_attack_or_a_move(bp, enemy, zone, wounds):
    p = bp().add_enemies(zone, **{enemy: 1}).activate_enemies()
    assert (p.hero().wounds, p.enemies) == (wounds, {"A1": {enemy: 1}})


def test_all_attacks_come_before_any_move(bp):
    p = bp(heroes=ENDS).set_hero(wounds=2).add_token("A1", "noise", 3)
    p.add_enemies("A1", walker=1).add_enemies("B1", fatty=1).activate_enemies()
    assert p.enemies == {"A1": {"walker": 1}, "C1": {"fatty": 1}}


def test_zombies_go_for_the_loudest_survivors_in_sight_however_far(bp):
    p = bp(heroes={**ENDS, "third": "E1"}).add_enemies("B1", walker=1)
    assert p.fork().activate_enemies().enemies == {"C1": {"walker": 1}}
    assert p.add_token("A1", "noise", 2).activate_enemies().enemies == {"A1": {"walker": 1}}


def test_sight_beats_noise(bp):
    p = bp(RING, {"hero": "A1", "friend": "C3", "third": "C3"}).add_token("C1", "noise", 5)
    assert p.add_enemies("B1", walker=1).activate_enemies().enemies == {"A1": {"walker": 1}}


def test_with_nobody_in_sight_the_loudest_zone_draws_them_even_if_empty(bp):
    p = bp(RING, {"hero": "A3"}).add_enemies("B1", walker=1)
    assert p.fork().activate_enemies().enemies == {"A1": {"walker": 1}}
    assert p.add_token("C2", "noise", 2).activate_enemies().enemies == {"C1": {"walker": 1}}


def test_zombies_in_the_loudest_zone_stay(bp):
    p = bp(RING, {"hero": "A3"}).add_token("B1", "noise").add_enemies("B1", walker=1)
    assert p.activate_enemies().enemies == {"B1": {"walker": 1}}


def test_two_equal_routes_split_a_group(bp):
    p = bp(RING).add_enemies("C3", walker=3).activate_enemies()
    assert (p.enemies, p.asked("route")) == ({"C2": {"walker": 2}, "B3": {"walker": 2}}, [])


def test_three_ways_make_three_equal_groups(bp):
    p = bp(". . . / # . #", {"hero": "A1", "friend": "C1", "third": "B2"}).add_enemies("B1", walker=4, fatty=3)
    assert p.activate_enemies().enemies == {zone: {"fatty": 1, "walker": 2} for zone in ("A1", "C1", "B2")}


def test_the_abomination_never_splits(bp):
    p = bp(RING, set={"enemies.abomination.figures": 2}).add_enemies("C3", abomination=1)
    assert p.choose("route", zone="B3").activate_enemies().enemies == {"B3": {"abomination": 1}}


def test_a_split_with_no_spare_figure_is_uneven_and_activates_nobody(bp):
    p = bp(RING).add_enemies("C3", walker=35).choose("route", zone="B3").activate_enemies()
    assert p.enemies == {"C2": {"walker": 17}, "B3": {"walker": 18}}


def test_zombies_take_a_long_open_path_over_a_shut_door(bp):
    p = bp(". hall / . .", {"hero": "hall"}, doors=["A1-B1"], openings=["B1-B2"]).add_enemies("A1", walker=1)
    assert p.activate_enemies().enemies == {"A2": {"walker": 1}}


def test_with_no_open_path_they_walk_up_to_the_door_and_wait(bp):
    p = bp("hall . .", doors=["A1-B1"]).add_enemies("C1", runner=1)
    assert p.activate_enemies().activate_enemies().enemies == {"B1": {"runner": 1}}


def test_with_no_path_at_all_they_stay(bp):
    assert bp("hall . .").add_enemies("C1", walker=1).activate_enemies().enemies == {"C1": {"walker": 1}}
