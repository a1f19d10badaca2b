"""The necromancer: his token, his flight and his death."""

import pytest


def test_the_necromancer_brings_a_token_that_spawns_at_once_and_every_round(bp):
    p = bp(spawns=["E1", "C1"]).cards("necromancer", "card-04", "card-09").spawn_step()
    assert p.enemies == {"C1": {"fatty": 1}, "E1": {"necromancer": 1, "walker": 1}}
    assert p.spawns == ["E1", "E1", "C1"]


def test_a_double_spawn_on_his_token_goes_to_the_next_zone(bp):
    p = bp(spawns=["E1", "C1"]).cards("necromancer", "double-spawn", "card-04", "card-09").spawn_step()
    assert p.enemies == {"C1": {"fatty": 1, "walker": 1}, "E1": {"necromancer": 1}}


def test_another_necromancer_card_activates_him_and_adds_no_token(bp):
    p = bp(spawns=["E1", "C1"]).cards("necromancer", "card-01", "necromancer").spawn_step()
    assert (p.enemies, p.spawns) == ({"D1": {"necromancer": 1}}, ["E1", "E1", "C1"])


def test_he_runs_for_the_nearest_other_active_spawn_zone_and_ignores_survivors(bp):
    p = bp(
        ". . . . . .",
        spawns=["A1", "D1", "F1", {"at": "C1", "color": "green"}],
        objectives=["A1"],
        hidden_colors="green",
    )
    assert p.add_enemies("D1", necromancer=1).activate_enemies().enemies == {"E1": {"necromancer": 1}}


def test_the_players_break_his_ties(bp):
    p = bp(spawns=["A1", "E1"]).add_enemies("C1", necromancer=1).choose("route", zone="D1")
    assert p.activate_enemies().enemies == {"D1": {"necromancer": 1}}


def test_shut_in_he_waits_at_the_door(bp):
    p = bp(". hall den", doors=["A1-B1"], openings=["B1-C1"], spawns=["A1"]).add_enemies("den", necromancer=1)
    assert p.activate_enemies().activate_enemies().enemies == {"B1": {"necromancer": 1}}


@pytest.mark.parametrize(("tokens", "reason"), [(4, None), (5, "necromancer-escaped")])
def test_with_no_other_spawn_zone_he_escapes_at_once_and_six_tokens_then_lose(bp, tokens, reason):
    p = bp(spawns=["E1"] * tokens).cards("necromancer", *["card-01"] * tokens).spawn_step()
    assert (len(p.spawns), p.outcome) == (tokens + 1, None)
    p.activate_enemies()
    assert (p.enemies, len(p.spawns), p.reason) == ({}, tokens + 1, reason)


@pytest.mark.parametrize("weapon", ["axe", "torch"])
def test_killing_him_removes_a_token_of_the_players_choice(bp, weapon):
    p = (
        bp(heroes={"hero": "A1", "friend": "E1"}, spawns=["C1", "D1", "E1"])
        .set_hero(cards=[weapon])
        .add_enemies("A1", necromancer=1)
        .add_token("A1", "bile")
    )
    p.choose("spawn-token", zone="D1")
    if weapon == "axe":
        p.dice(6).do("attack")
    else:
        p.do("use")
    assert p.spawns == ["C1", "E1"]
