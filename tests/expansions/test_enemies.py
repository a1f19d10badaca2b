"""Wolfz, orcs and their horde, and the two abominations."""

import pytest

from simulator.content import load_box

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


@pytest.mark.parametrize(("zone", "ends", "wounds"), [("E1", "B1", 0), ("D1", "A1", 0), ("B1", "A1", 2)])
@pytest.mark.parametrize("enemy", ["wolfz", "wolfbomination"])
def test_wolves_have_three_actions(bp, enemy, zone, ends, wounds):
    p = bp(packs="wolfz").add_enemies(zone, **{enemy: 1}).activate_enemies()
    assert (p.enemies, p.hero("hero").wounds) == ({ends: {enemy: 1}}, wounds)


def test_wolfz_are_shot_after_runners_and_before_the_necromancer():
    enemies = load_box("wulfsburg").enemies
    assert enemies["runner"].priority < enemies["wolfz"].priority < enemies["necromancer"].priority


@pytest.mark.parametrize(("pack", "more"), [("wolfz", 8), ("orcs", 54 - 6), ("abominotaur", 4), ("abominarat", 4)])
def test_the_zombie_cards_are_shuffled_in(pack, more):
    assert sum(card.count for card in load_box("black-plague", pack).spawn_cards.values()) == 54 + more


def test_each_card_adds_to_the_horde_until_it_enters(bp):
    p = bp(packs="orcs", spawns=["D1", "E1"]).cards("card-173", "card-175").spawn_step()
    assert p.horde == {"orc-fatty": 1, "orc-walker": 1}
    p.clear_enemies().cards("card-179", "enter-the-horde").spawn_step()
    assert (p.horde, p.enemies) == ({}, {"D1": {"orc-abomination": 1}, "E1": {"orc-fatty": 1, "orc-walker": 1}})


@pytest.mark.parametrize(("ends", "after"), [(True, []), (False, ["card-04"])])
def test_the_horde_may_end_the_spawn_step(bp, ends, after):
    p = bp(packs="orcs", spawns=["D1", "E1"], set={"horde_ends_spawns": ends})
    assert bool(p.cards("enter-the-horde", *after).spawn_step().enemies) == bool(after)


@pytest.mark.parametrize(("reading", "enemies", "horde"), [("stays", {"D1": 2}, 1), ("lends", {"E1": 3}, 0)])
def test_miniatures_that_wait_in_the_horde(bp, reading, enemies, horde):
    p = bp(packs="orcs", spawns=["E1"], enemies={"orc-walker": {"figures": 3}}, set={"horde_shortage": reading})
    p.cards("card-173").spawn_step().cards("card-170").spawn_step()
    assert {zone: here["orc-walker"] for zone, here in p.enemies.items()} == enemies
    assert p.horde.get("orc-walker", 0) == horde


def test_the_abominotaur_leaves_a_hole_that_others_use_at_once(bp):
    p = bp(". . . / . . .", packs="abominotaur", walls=["B1-C1"]).add_enemies("C1", walker=1, abominotaur=1)
    assert p.activate_enemies().enemies == {"B1": {"abominotaur": 1, "walker": 1}}
    assert (p.holes, p.sight("A1")["C1"], p.distance("A1", "C1", through_doors=True)) == ([("B1", "C1")], 2, 2)


@pytest.mark.parametrize("doors", [[], ["B1-C1"]])
def test_a_building_that_he_breaks_into_spawns(bp, doors):
    p = bp(". house .", packs="abominotaur", doors=doors).add_enemies("C1", abominotaur=1)
    assert p.cards("card-04").activate_enemies().enemies == {"B1": {"abominotaur": 1, "walker": 1}}
    assert (len(p.holes), [door.open for door in p.doors]) == (1 - len(doors), [True] * len(doors))


def test_he_goes_round_a_rampart_and_waits_at_a_vault_door(bp):
    p = bp(". . / . .", packs="abominotaur", ramparts=["A1-B1"], tower_tops=["A1"]).add_enemies("B1", abominotaur=1)
    assert p.activate_enemies().enemies == {"B2": {"abominotaur": 1}}
    p = bp(". .", packs="abominotaur", vaults={"crypt": {"doors": ["A1"]}}, start="crypt")
    assert p.add_enemies("B1", abominotaur=1).activate_enemies().activate_enemies().enemies == {
        "A1": {"abominotaur": 1}
    }


def test_the_abominarat_arrives_one_open_way_from_the_noisiest_zone(bp):
    p = bp(packs="abominarat", spawns=["A1"], walls=["C1-D1"]).set_hero("hero", xp=7).add_token("C1", "noise", 2)
    assert p.cards("abominarat").spawn_step().enemies == {"B1": {"abominarat": 1}}


def test_he_may_break_any_number_of_walls(bp):
    p = bp(" ".join(f"room{n}" for n in range(25)), packs="abominotaur", set={"building_spawns": "none"})
    p.add_enemies("Y1", abominotaur=1)
    for _ in range(23):
        p.activate_enemies()
    assert (len(p.holes), p.enemies) == (23, {"B1": {"abominotaur": 1}})
