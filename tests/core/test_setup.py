"""Setting a game up: seats, starting cards, what lies on the map, and which rooms make one building."""

import pytest

from simulator.testing import Position, grid_mission


def test_seats_take_the_starts_in_turn(bp):
    assert [hero.zone for hero in bp(heroes="hero,friend,third", start=["E1", "B1"]).heroes] == ["E1", "B1", "E1"]


def test_a_hero_with_cards_of_their_own_takes_no_share_of_the_starting_ones():
    recruit = {"new": True, "equipment": ["axe", "plate-armor"], "xp": 7, "health": 5}
    p = Position(grid_mission("black-plague", ".", heroes={"recruit": recruit}), "recruit,ann")
    assert (p.hero().hands, p.hero().body, p.hero().level, p.hero().health) == (["axe"], "plate-armor", "yellow", 5)
    assert len(p.hero("ann").cards) == 6


def test_a_named_card_on_the_map_comes_out_of_its_deck_and_a_face_down_one_does_not_yet(bp):
    p = bp(equipment=[{"at": "A1", "card": "axe"}, "B1"])
    assert (p.floor, p.deck()["axe"], sum(p.deck().values())) == ({"A1": ["axe"], "B1": ["?"]}, 1, 62)


def test_random_bosses_on_the_map_are_never_the_named_one(dc):
    p = dc(enemies=[{"at": "E1", "type": "boss", "count": 5}, {"at": "D1", "type": "aquaman"}])
    assert (p.enemies_in("D1"), len(p.enemies_in("E1")), p.deck("boss")) == ({"aquaman": 1}, 5, {})


def test_rooms_joined_by_a_door_that_starts_open_are_one_building(bp):
    p = bp(". hall den", doors=["A1-B1", {"at": "B1-C1", "open": True}]).set_hero(cards=["axe"])
    assert list(p.cards("card-04", "card-04").do("open-door").enemies) == ["B1", "C1"]


def test_a_door_that_starts_open_joins_rooms_either_way_round(bp):
    p = bp(". hall / den loft", openings=["B1-B2"], doors=["A1-B1", {"at": "A2-B2", "open": True}]).set_hero(
        cards=["axe"]
    )
    assert list(p.cards(*["card-04"] * 3).do("open-door").enemies) == ["B1", "A2", "B2"]


def test_a_random_boss_is_one_figure(dc):
    assert sum(dc(enemies=[{"at": "E1", "type": "boss"}]).enemies_in("E1").values()) == 1


@pytest.mark.parametrize("count", [1, 4, 6])
def test_all_six_starting_cards_are_shared_out_and_everyone_gets_one(count):
    p = Position("famine", count)
    hands = [hero.cards for hero in p.heroes]
    assert all(hands)
    assert sorted(card for hand in hands for card in hand) == [
        "hammer",
        "mana-blast",
        "short-bow",
        *["short-sword"] * 3,
    ]


def test_with_more_survivors_than_starting_cards_the_set_is_dealt_again():
    p = Position("famine", "ann,baldric,clovis,nelly,samson,silas,karl,theo", set={"max_heroes": 8})
    hands = sorted(hero.cards for hero in p.heroes)
    assert hands == [["hammer"]] * 2 + [["mana-blast"]] * 2 + [["short-bow"]] + [["short-sword"]] * 3
