"""Setting a game up, and what heroes carry from one turn to the next."""

import pytest

from simulator import Strategy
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


def test_a_move_made_out_of_turn_offers_no_follow_up_in_the_heros_own(bp):
    dash = {"dash": {"new": True, "effects": [{"type": "slip", "when": "after-move"}]}}
    p = bp(heroes="hero,friend", skills=dash).set_hero(cards=["speed"]).set_hero("friend", skills=["dash"])
    assert not p.do("use", hero="friend", zone="B1").do("end-turn").can("use")
    assert p.do("move", zone="C1").can("use")


def test_a_game_cannot_be_forked_in_the_middle_of_a_rule():
    class Impatient(Strategy):
        def choose_wound(self, view, options):
            view.fork()

    p = Position.on_grid("black-plague", ".", "hero,friend", strategy=Impatient).add_enemies("A1", walker=1)
    with pytest.raises(RuntimeError, match="middle of a rule"):
        p.end_round()
