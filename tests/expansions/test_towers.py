"""Sight from and to towers, ramparts and guard rooms, under each reading."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

# The top is A1 and the stairs A2. Row 1 runs on past a rampart, a shut house and a shop that opens towards the tower.
GRID = ". . house . shop back . / . . . . . . . / . . . . . . ."
TOWER = {"tower_tops": ["A1"], "stairs": ["A2"], "ramparts": ["A1-B1", "A2-B2"], "openings": ["D1-E1", "E1-F1"]}
GUARDED = {"tower_tops": ["B1"], "guard_rooms": ["A1"], "openings": ["A1-B1"], "start": "B1"}


@pytest.fixture
def tower(bp):
    return lambda **keys: bp(GRID, **TOWER, **keys)


def row(sight, number="1"):
    return {zone: far for zone, far in sight.items() if zone.endswith(number)}


def test_a_tower_sees_every_street_in_line_and_one_room_through_an_opening_that_faces_it(tower):
    assert row(tower().sight("A1")) == {"A1": 0, "B1": 1, "D1": 3, "E1": 4, "G1": 6}
    assert row(tower(set={"tower_sight": "ramparts"}).sight("A1")) == {"A1": 0, "B1": 1}


@pytest.mark.parametrize(("reading", "seeing"), [("clear-line", ["B1"]), ("mutual", ["B1", "D1"]), ("never", [])])
def test_who_can_shoot_up_at_a_tower(tower, reading, seeing):
    p = tower(set={"shots_at_towers": reading})
    assert [zone for zone in ("B1", "C1", "D1") if "A1" in p.sight(zone)] == seeing
    assert p.sight("A2")["A1"] == 1


@pytest.mark.parametrize(("reading", "step"), [("clear-line", "E1"), ("mutual", "D2")])
def test_enemies_go_for_a_tower_only_if_they_see_it(tower, reading, step):
    p = tower(set={"enemies_see_towers": reading}).add_token("F1", "noise", 3)
    assert p.enemy_steps("D1") == [step]


@pytest.mark.parametrize(("reading", "seen"), [("ground", False), ("tower", True)])
def test_stairs_may_count_as_the_tower(bp, reading, seen):
    assert ("C1" in bp(". house .", stairs=["A1"], set={"stairs_sight": reading}).sight("A1")) == seen


def test_nobody_walks_or_jumps_over_a_rampart(tower):
    p = tower().set_hero("hero", at="A2", skills=["jump"]).turn("hero")
    assert p.neighbors("A2") == ["A1", "A3"]
    assert p.sight("A2")["C2"] == 2
    assert not p.can("use", zone="C2")


def test_a_shot_passes_over_a_building(tower):
    p = tower().set_hero("hero", cards=["longbow"]).add_enemies("D1", walker=1).add_enemies("C1", walker=1).turn("hero")
    assert [action.zone for action in p.actions("attack")] == ["D1"]


@pytest.mark.parametrize("allowed", [True, False])
def test_searching_a_guard_room(bp, allowed):
    p = bp("guard . .", **GUARDED, set={"guard_room_search": allowed}).turn("hero")
    assert p.do("move", zone="A1").can("search") == allowed


@pytest.mark.parametrize(("spawns", "cards"), [(False, 0), (True, 1)])
def test_a_guard_room_may_spawn_once(bp, spawns, cards):
    p = bp("guard . .", **GUARDED, set={"guard_room_spawns": spawns, "leaving_cost": 0}).turn("hero")
    if spawns:
        p.cards("card-04")
    p.do("move", zone="A1").do("move", zone="B1").do("move", zone="A1")
    assert p.enemies_in("A1").get("walker", 0) == cards
