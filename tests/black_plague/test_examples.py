"""The rulebook's worked examples, questions that players ask, and faults that other programs have had."""

import pytest

from simulator.testing import Position

ROOMS = "hall . shed"
VAULT = {"crypt": {"doors": [{"at": "hall", "open": True}, {"at": "shed", "open": True}]}}


def test_leaving_two_walkers_takes_three_actions(bp):
    p = bp().add_enemies("A1", walker=2).do("move", zone="B1")
    assert (p.hero().zone, p.hero().actions) == ("B1", 0)


@pytest.mark.parametrize(("weapon", "dice"), [("dagger", 4), ("repeating-crossbow", 6), ("hand-crossbow", 4)])
def test_a_dual_pair_rolls_together_for_one_action(bp, weapon, dice):
    p = bp().set_hero(cards=[weapon, weapon]).add_enemies("A1", walker=9)
    p.dice(*[6] * dice).do("attack")
    assert (p.enemies_in("A1"), p.hero().actions) == ({"walker": 9 - dice}, 2)


def test_five_weak_hits_kill_three_walkers_and_leave_the_fatty(bp):
    p = bp().set_hero(cards=["repeating-crossbow"] * 2).add_enemies("B1", walker=3, fatty=1)
    p.dice(5, 5, 6, 6, 5, 1).do("attack")
    assert (p.enemies, p.hero().xp) == ({"B1": {"fatty": 1}}, 3)


def test_one_hammer_hit_kills_only_one_of_two_runners(bp):
    p = bp().set_hero(cards=["hammer"]).add_enemies("A1", runner=2)
    assert p.dice(4).do("attack").enemies == {"A1": {"runner": 1}}


def test_seven_zombies_all_attack_a_lone_survivor_and_only_the_runners_then_move(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}).add_enemies("A1", walker=3, fatty=2, runner=2)
    p.activate_enemies()
    assert [event.amount for event in p.events if event.kind == "enemy-attack"] == [7]
    assert not p.hero().alive
    assert p.enemies == {"A1": {"fatty": 2, "walker": 3}, "B1": {"runner": 2}}


def test_a_split_is_evened_out_by_type(bp):
    p = bp(". . . / . # . / . . .").add_enemies("C3", walker=4, fatty=1, runner=3).activate_enemies()
    half = {"fatty": 1, "walker": 2}
    assert p.enemies == {"C2": half, "B3": half, "C1": {"runner": 2}, "A3": {"runner": 2}}


def test_the_fatty_of_danse_macabre_cannot_leave_its_closed_room():
    p = Position("danse-macabre").checked()
    for _ in range(4):
        p.activate_enemies()
    assert [p.enemies_in(room).get("fatty", 0) for room in ("C1", "D1")] == [1, 0]


def test_melee_hits_go_where_the_player_likes(bp):
    p = bp().set_hero(cards=["short-sword"]).add_enemies("A1", walker=2, fatty=1, runner=1)
    p.dice(4).choose("target", enemy="runner").do("attack")
    assert p.enemies_in("A1") == {"fatty": 1, "walker": 2}
    assert {option.enemy for option in p.asked("target")[0].options} == {"walker", "runner"}


def test_one_survivor_may_take_every_wound(bp):
    p = bp(heroes="hero,friend").add_enemies("A1", walker=5)
    for _ in range(5):
        p.choose("wound", hero="friend")
    p.activate_enemies()
    assert (p.hero().wounds, p.hero("friend").alive) == (0, False)


def test_unlike_weapons_do_not_add_their_dice(bp):
    p = bp().set_hero(cards=["sword", "short-sword"]).add_enemies("A1", walker=5)
    p.dice(4, 4).do("attack", card="sword").dice(4).do("attack", card="short-sword")
    assert p.enemies_in("A1") == {"walker": 2}


def test_a_lone_zombie_between_tied_targets_is_duplicated(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}).add_enemies("C1", walker=1)
    assert p.activate_enemies().enemies == {"B1": {"walker": 1}, "D1": {"walker": 1}}


def test_the_necromancer_attacks_a_survivor_in_his_zone(bp):
    p = bp(spawns=["E1"]).add_enemies("A1", necromancer=1).activate_enemies()
    assert (p.hero().wounds, p.enemies) == (1, {"A1": {"necromancer": 1}})


def test_the_necromancer_escapes_on_activating_and_not_on_arriving(bp):
    p = bp(spawns=["E1"]).add_enemies("D1", necromancer=1)
    assert p.activate_enemies().enemies == {"E1": {"necromancer": 1}}
    assert p.activate_enemies().enemies == {}


def test_zombies_follow_a_survivor_into_a_vault_and_out(bp):
    p = bp(ROOMS, {"hero": "shed"}, vaults=VAULT).add_enemies("hall", walker=1)
    assert p.activate_enemies().enemies == {"crypt": {"walker": 1}}
    assert p.activate_enemies().enemies == {"C1": {"walker": 1}}


def test_nobody_shoots_through_a_vault_door(bp):
    p = bp(ROOMS, vaults=VAULT).set_hero(cards=["short-bow"]).add_enemies("crypt", walker=1)
    assert p.can("move", zone="crypt")
    assert not p.can("attack")
    assert p.sight("crypt") == {"crypt": 0}


@pytest.mark.parametrize("die", [3, 4])
def test_a_door_makes_noise_whether_or_not_it_opens(bp, die):
    p = bp(". hall", doors=["A1-B1"], set={"building_spawns": "none"}).set_hero(cards=["short-sword"])
    p.dice(die).do("open-door")
    assert (p.noise, p.can("move", zone="hall")) == ({"A1": 1}, die == 4)
