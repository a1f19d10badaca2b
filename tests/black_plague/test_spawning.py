"""The zombie deck, and running out of miniatures."""

import pytest

from simulator.testing import Position

THREE = {"spawns": ["C1", "D1", "E1"]}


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


@pytest.mark.filterwarnings("ignore:.*the spawn deck is empty")
def test_an_empty_spawn_deck_spawns_nothing(bp):
    p = bp(spawns=["E1"], spawn_cards={card: {"count": 0} for card in bp().deck("spawn")}).end_round()
    assert (p.round, p.enemies) == (2, {})


def test_a_deck_of_double_spawns_ends_in_a_timeout(bp):
    deck = {card: {"count": int(card == "double-spawn")} for card in bp().deck("spawn")}
    p = Position.on_grid("black-plague", ". .", spawns=["B1"], spawn_cards=deck).spawn_step()
    assert (p.outcome, p.reason) == ("timeout", "chain-cap")
