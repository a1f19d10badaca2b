"""The box has no bystanders, but a quest may bring its own."""

from functools import partial

import pytest

import simulator as sim
from simulator.content import check
from simulator.testing import Position, fuzz

VILLAGERS = {
    "monk": {"new": True},
    "smith": {"new": True, "attack": {"type": "melee", "dice": 2, "accuracy": 4}},
}
FULL = ["sword", "axe", "plate-armor", "apples", "apples", "water", "water", "salted-meat"]
ESCORT_QUEST = {
    "game": "black-plague",
    "hero_count": 2,
    "bystanders": VILLAGERS,
    "map": {
        "grid": ". . . chapel\n. # # #",
        "start": "B1",
        "exit": "A2",
        "doors": ["C1-D1"],
        "bystanders": [{"at": "chapel", "card": "monk"}],
    },
    "rules": {"building_spawns": "none"},
    "goals": [{"type": "rescue"}, {"type": "reach-exit", "cards": ["monk"]}],
}


@pytest.fixture
def village(bp):
    return partial(bp, bystanders=VILLAGERS)


def test_a_rescue_takes_an_action_and_gives_no_power(village):
    p = village(set={"rescue_xp": 3}).add_card("A1", "monk").do("rescue")
    hero = p.hero()
    assert (hero.cards, hero.actions, hero.xp, hero.power, p.bystanders) == (["monk"], 2, 3, 0, {})


def test_a_rescue_needs_a_zone_with_no_zombies(village):
    assert not village().add_card("A1", "monk").add_enemies("A1", walker=1).can("rescue")


def test_escorts_take_no_slot(village):
    p = village().set_hero(cards=FULL).add_card("A1", "monk").add_card("A1", "smith")
    hero = p.do("rescue", card="monk").do("rescue", card="smith").hero()
    assert hero.cards == sorted([*FULL, "monk", "smith"])
    assert (hero.hands, hero.body, len(hero.backpack)) == (["axe", "sword"], "plate-armor", 5)
    assert p.add_enemies("A1", walker=1).can("attack", card="smith")


@pytest.mark.parametrize("cards", [[*FULL, "monk"], ["monk", *FULL]])
def test_an_escort_is_never_discarded_to_make_room(village, cards):
    p = village().set_hero(cards=cards).add_card("A1", "torch").do("collect")
    (discard,) = p.asked("discard")
    assert {option.card for option in discard.options} == {*FULL, "torch"}
    assert "monk" in p.hero().cards


def test_an_escort_can_be_handed_to_a_survivor_with_no_room(village):
    p = village(heroes="hero,friend").set_hero(cards=["monk"]).set_hero("friend", cards=FULL)
    p.choose("trade", "give", card="monk").do("trade")
    assert p.hero("friend").cards == sorted([*FULL, "monk"])


def test_a_bystander_in_sight_draws_zombies_from_louder_noise(village):
    p = village(". . . / . # #", {"hero": "A2"}).add_card("C1", "monk").add_token("A2", "noise", 5)
    assert p.add_enemies("B1", walker=1).activate_enemies().enemies == {"C1": {"walker": 1}}


@pytest.mark.parametrize(("bystanders", "zones"), [([], ["B1"]), (["monk"], ["B1", "D1"]), (["monk", "smith"], ["D1"])])
def test_each_loose_bystander_is_one_noise(village, bystanders, zones):
    p = village().add_enemies("C1", walker=2)
    for name in bystanders:
        p.add_card("E1", name)
    assert list(p.activate_enemies().enemies) == zones


def test_an_escort_makes_no_noise(village):
    p = village(heroes={"hero": "A1", "friend": "E1"}).set_hero(cards=["monk"]).add_enemies("C1", walker=2)
    assert list(p.activate_enemies().enemies) == ["B1", "D1"]


def test_a_bystander_walks_towards_the_survivors_each_round(village):
    assert village().add_card("E1", "monk").end_round().bystanders == {"D1": ["monk"]}


def test_the_death_of_a_needed_bystander_loses():
    p = Position(ESCORT_QUEST, ["ann", "silas"]).set_open("C1", "D1").add_enemies("D1", walker=1)
    assert (p.activate_enemies().bystanders, p.outcome) == ({}, "loss")


def test_an_escort_may_take_a_wound_that_armor_lets_through(village):
    p = village().set_hero(cards=["monk", "plate-armor"]).add_enemies("A1", walker=2)
    p.dice(6, 1).choose("sacrifice", card="monk").activate_enemies()
    assert (p.hero().wounds, p.hero().cards) == (0, ["plate-armor"])


def test_missed_shots_spare_bystanders(village):
    p = village().set_hero(cards=["short-bow"]).add_card("B1", "monk").add_enemies("B1", walker=1)
    assert p.dice(1).do("attack", zone="B1").bystanders == {"B1": ["monk"]}


def test_dragon_fire_burns_bystanders_loose_or_escorted(village):
    p = village(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["torch"]).set_hero("friend", cards=["smith"])
    p.add_card("B1", "monk").add_token("B1", "bile").do("use", effect="ignite", zone="B1")
    assert (p.bystanders, p.discards("bystander")) == ({}, {"monk": 1, "smith": 1})


def test_a_bystander_waits_unseen_until_its_building_is_opened():
    p = Position(ESCORT_QUEST, ["ann", "silas"]).set_hero("ann", at="C1", cards=["axe"])
    assert p.bystanders == {}
    assert p.do("open-door").bystanders == {"D1": ["monk"]}


def test_the_tactician_escorts_a_bystander_to_the_exit():
    assert check(ESCORT_QUEST) == []
    games = sim.run(ESCORT_QUEST, heroes="ann,silas", games=3, seed=1, jobs=1).games
    assert games.select("outcome", "rescues").rows() == [("win", 1)] * 3


def test_random_play_keeps_the_invariants():
    quest = ESCORT_QUEST | {"map": ESCORT_QUEST["map"] | {"spawns": ["A1"], "bystanders": ["A2", "chapel"]}}
    assert not fuzz(quest, games=8)
