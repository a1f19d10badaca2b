"""Sight, noise, the zombies' moves, spawning and the necromancer."""

import pytest

ENDS = {"hero": "A1", "friend": "E1"}
RING = ". . . / . # . / . . ."
THREE = {"spawns": ["C1", "D1", "E1"]}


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


@pytest.mark.parametrize(
    ("xp", "figures"), [(0, {"walker": 3}), (7, {"fatty": 1}), (19, {"walker": 4}), (43, {"walker": 6})]
)
def test_the_most_experienced_survivor_picks_the_row(bp, xp, figures):
    p = bp(heroes="hero,friend", spawns=["E1"]).set_hero("friend", xp=xp)
    assert p.cards("card-08").spawn_step().enemies == {"E1": figures}


def test_a_survivor_who_is_dead_or_gone_no_longer_sets_the_danger_level(bp):
    p = bp(
        heroes={"hero": "B1", "friend": "A1", "third": "E1"}, exit="B1", goals=[{"type": "reach-exit", "who": "living"}]
    )
    p.set_hero(xp=43).set_hero("third", xp=7)
    assert p.choose("leave", "leave").do("end-turn").danger_level == "yellow"
    assert p.add_enemies("E1", walker=3).activate_enemies().danger_level == "blue"


def test_each_token_draws_a_card_in_order_and_new_zombies_wait_a_round(bp):
    p = bp(spawns=["E1", "A1", "A1"]).cards("card-08", "card-09", "card-11").end_round()
    assert (p.enemies, p.hero().wounds) == ({"A1": {"fatty": 1, "runner": 1}, "E1": {"walker": 3}}, 0)


@pytest.mark.parametrize(
    ("card", "enemy", "zone"),
    [("walkers-activate", "walker", "D1"), ("fatties-activate", "fatty", "D1"), ("runners-activate", "runner", "C1")],
)
def test_an_extra_activation_moves_one_type_but_not_at_blue(bp, card, enemy, zone):
    horde = {"fatty": 1, "runner": 1, "walker": 1}
    p = bp(spawns=["E1"]).add_enemies("E1", **horde)
    assert p.cards(card).spawn_step().enemies == {"E1": horde}
    del horde[enemy]
    assert p.set_hero(xp=7).cards(card).spawn_step().enemies == {zone: {enemy: 1}, "E1": horde}


@pytest.mark.parametrize(
    ("cards", "drawn_in"),
    [("D...", "CDDE"), ("..D..", "CDECC"), ("DD...", "CDDEE"), ("DDD....", "CDDEEEE"), (".DD...", "CDEECC")],
)
def test_a_double_spawn_puts_two_cards_on_the_next_zone_and_wraps_round(bp, cards, drawn_in):
    p = bp(**THREE).cards(*("double-spawn" if card == "D" else "card-17" for card in cards)).spawn_step()
    assert "".join(event.zone[0] for event in p.events if event.kind == "spawn-card") == drawn_in
    assert sum(here["walker"] for here in p.enemies.values()) == cards.count(".")


def test_a_double_spawn_in_a_buildings_last_room_wraps_to_its_first(bp):
    p = bp(". hall den", doors=["A1-B1"], openings=["B1-C1"], spawns=["A1"]).set_hero(cards=["axe"])
    p.cards("card-04", "double-spawn", "card-09", "card-11").do("open-door")
    assert p.enemies == {"B1": {"fatty": 1, "runner": 1, "walker": 1}}


@pytest.mark.parametrize(("out", "result"), [(32, {"C1": 32, "E1": 3}), (33, {"B1": 33, "D1": 2})])
def test_running_out_places_what_is_left_and_then_activates_the_type(bp, out, result):
    p = bp(spawns=["E1"]).add_enemies("C1", walker=out).cards("card-08").spawn_step()
    assert p.enemies == {zone: {"walker": count} for zone, count in result.items()}


def test_every_further_abomination_card_activates_the_first(bp):
    p = bp(**THREE).cards("card-13", "card-13", "card-13").spawn_step()
    assert p.enemies == {"A1": {"abomination": 1}}


def test_an_empty_zombie_deck_is_rebuilt_from_its_discards(bp):
    deck = {card: {"count": int(card == "card-04")} for card in bp().deck("spawn")}
    p = bp(**THREE, spawn_cards=deck).spawn_step()
    assert p.enemies == {zone: {"walker": 1} for zone in THREE["spawns"]}


@pytest.mark.parametrize(("survivors", "cards"), [(6, 1), (7, 2), (8, 2), (9, 3)])
def test_every_two_survivors_past_six_draw_one_more_card(bp, survivors, cards):
    team = ["ann", "baldric", "clovis", "nelly", "samson", "silas", "karl", "theo", "arnaud"][:survivors]
    p = bp(heroes=team, spawns=["E1"], set={"max_heroes": 12}).cards(*["card-17"] * cards).spawn_step()
    assert p.enemies == {"E1": {"walker": cards}}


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


def test_he_does_not_escape_while_a_survivor_shares_the_zone(bp):
    p = bp(spawns=["A1"]).add_enemies("B1", necromancer=1).activate_enemies().activate_enemies()
    assert (p.enemies, p.hero().wounds) == ({"A1": {"necromancer": 1}}, 1)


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
    p = bp(heroes=ENDS, **THREE).set_hero(cards=[weapon]).add_enemies("A1", necromancer=1).add_token("A1", "bile")
    p.choose("spawn-token", zone="D1")
    p.dice(6).do("attack") if weapon == "axe" else p.do("use")
    assert p.spawns == ["C1", "E1"]
