"""What the eight missions cover between them, and each one's own rules."""

import pytest

from simulator.content import find_missions, load_scenario
from simulator.testing import Position

MISSIONS = find_missions("dceased")


def quiet(mission):
    """The mission for one hero, with no spawn cards and nobody in the way."""
    settings = {"spawn_points": False, "building_spawns": "none"}
    return Position(mission, "batman", set=settings).clear_enemies()


def go(p, place):
    return p.set_hero(at=place).turn("batman")


def leave(p, place):
    return go(p, place).choose("leave", "leave").do("end-turn")


def test_there_are_eight_stand_ins_from_two_tiles_to_nine():
    scenarios = [load_scenario(mission) for mission in MISSIONS]
    tiles = [len(scenario.map.cells) / 9 for scenario in scenarios]
    assert (len(tiles), tiles[0], tiles[-1], 6 in tiles) == (8, 2, 9, True)
    assert {scenario.source for scenario in scenarios} == {"stand-in"}
    assert len({token.card for scenario in scenarios for token in scenario.map.objects}) == 3


@pytest.mark.parametrize("mission", MISSIONS)
def test_five_and_six_heroes_face_more_spawn_cards(mission):
    def cards(heroes):
        scenario = load_scenario(mission, hero_count=heroes)
        return sum(point.active for point in scenario.map.spawns) + scenario.rules.extra_spawn_cards

    assert cards(1) == cards(4) < cards(5) == cards(6)


def test_first_night_needs_both_objectives_and_the_exit():
    assert leave(go(quiet("first-night"), "kitchen").do("take-objective"), "F3").outcome == "loss"

    p = quiet("first-night")
    for room in ("kitchen", "office"):
        go(p, room).do("take-objective")
    assert leave(p, "F3").outcome == "win"


def test_no_one_left_behind_is_won_by_the_fourth_rescue():
    p = quiet("no-one-left-behind")
    for room, street in (("laundry", "C2"), ("bank", "C2"), ("yard", "C5")):
        p.set_open(room, street)
    for room in ("flat", "teller", "cafe", "laundry"):
        assert p.outcome is None
        go(p, room).do("rescue")
    assert p.outcome == "win"


def test_lexcorp_lockdown_keys_open_their_doors_and_wake_their_spawn_points():
    p = quiet("lexcorp-lockdown")
    awake = len(p.spawns)
    assert not go(p, "B3").can("open-door", zone="server")

    for room in ("hall", "desk", "lockers"):
        go(p, room).do("take-objective")
    assert (go(p, "B3").can("open-door", zone="server"), len(p.spawns)) == (True, awake + 2)
    assert not go(p, "D3").can("open-door", zone="store")

    go(p, "lab").do("take-objective")
    assert (go(p, "D3").can("open-door", zone="store"), len(p.spawns)) == (True, awake + 3)
    assert leave(p, "dock").outcome == "win"


def test_stop_the_presses_is_won_with_lois_lane_and_lost_with_her():
    def rescued():
        p = quiet("stop-the-presses")
        assert not go(p, "archive").can("open-door", zone="newsroom")
        go(go(p, "suite").do("take-objective"), "archive").do("open-door", zone="newsroom")
        return p.do("move", zone="newsroom").do("rescue")

    assert leave(rescued(), "A6").outcome == "win"
    p = rescued().add_enemies("newsroom", walker=1).choose("sacrifice", card="lois-lane").activate_enemies()
    assert p.reason == "bystander-died"


def test_hold_the_hospital_wakes_a_spawn_point_and_ends_after_its_last_round():
    p = quiet("hold-the-hospital")
    awake = len(p.spawns)
    assert len(p.set_round(6).end_round().spawns) == awake + 1
    assert p.set_round(11).end_round().outcome is None
    assert p.end_round().outcome == "win"


def test_hold_the_hospital_is_lost_with_three_enemies_in_the_ward():
    p = quiet("hold-the-hospital").add_enemies("ward", walker=2).do("power-up")
    assert p.outcome is None
    assert p.add_enemies("ward", walker=1).do("power-up").reason == "ward-overrun"


def test_high_tide_brings_aquaman_with_the_last_sluice():
    p = quiet("high-tide")
    for room in ("pumps", "attic"):
        go(p, room).do("take-objective")
    assert p.enemies == {}

    go(p, "tanks").do("take-objective")

    assert "aquaman" in p.enemies_in("pier")
    assert go(p, "pier").set_hero(power=2).dice(6, 6, 6, 6, 6).do("attack", power=2).outcome == "win"


def test_last_train_out_keeps_the_station_shut_until_the_power_is_back():
    p = quiet("last-train-out")
    assert not go(p, "B7").can("open-door", zone="waiting")
    assert not go(p, "switch").set_hero(power=1).can("mission")

    p.set_hero(power=2).do("mission")

    assert go(p, "B7").can("open-door", zone="waiting")


def test_last_train_out_splits_the_team_and_has_a_deadline():
    p = Position("last-train-out", 4)
    assert len({hero.zone for hero in p.heroes}) == 2
    last = load_scenario("last-train-out").deadline
    assert quiet("last-train-out").set_round(last).end_round().reason == "deadline"


def test_fall_of_metropolis_needs_both_keys_and_supermans_death():
    p = quiet("fall-of-metropolis").add_enemies("tower", superman=1)
    for room in ("museum", "reactor", "armory", "records", "screen"):
        go(p, room).do("take-objective")
        assert go(p, "E3").can("open-door", zone="lobby") == ({"blue", "green"} <= set(p.taken))
    assert go(p, "tower").set_hero(power=3).dice(*[6] * 5).do("attack", power=3).outcome == "win"
