"""Setting a game up, forking it, and the cards that heroes carry."""

import pytest

from simulator import Effect, Strategy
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


def test_a_fork_keeps_all_that_has_happened(dc):
    class Counting(Effect):
        def on_action(self, game, hero, kind):
            game.counters["actions"] += 1

    p = dc(
        ". . . hall",
        "green-arrow,friend",
        rules=[Counting],
        doors=[{"at": "C1-D1", "locked": True}],
        spawns=["C1"],
        objectives=["A1", "B1"],
        hidden_colors=["blue"],
        bystanders=["A1", "C1", "hall"],
        equipment=["A1", "B1"],
        objects=[{"at": "B1", "card": "lightpost"}],
        enemies=[{"at": "B1", "type": "brute"}],
        triggers=[{"event": "round-start", "effects": [{"type": "place-bile", "at": "A1"}]}],
        deadline=2,
    )
    p.set_hero("friend", cards=["lana-lang"], power=4).turn("friend").do("use", hero="green-arrow").check_copies()
    p.do("end-turn").do("rescue").do("collect").do("take-objective").do("use", ability="net-arrow").check_copies()
    p.end_round().check_copies().end_round().check_copies()
    assert (p.fork().outcome, p.fork().reason) == (p.outcome, p.reason) != (None, None)


def test_a_fork_keeps_what_only_black_plague_has(bp):
    p = bp(spawns=["E1"], enemies={"fatty": {"health": 9}}).set_hero(cards=["invisibility", "mana-blast"])
    p.add_enemies("A1", walker=1).add_enemies("B1", fatty=1).add_enemies("C1", necromancer=1)
    p.dice(6).do("attack", zone="B1").dice(6).do("attack", zone="A1").do("use").check_copies()


def test_a_door_that_starts_open_joins_rooms_either_way_round(bp):
    p = bp(". hall / den loft", openings=["B1-B2"], doors=["A1-B1", {"at": "A2-B2", "open": True}]).set_hero(
        cards=["axe"]
    )
    assert list(p.cards(*["card-04"] * 3).do("open-door").enemies) == ["B1", "A2", "B2"]


def test_each_card_goes_back_to_its_own_discard_pile(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}, equipment={"axe": {"vault": 1}, "torch": {"count": 0}})
    p.set_hero(cards=["axe", "inferno", "torch"]).add_enemies("A1", walker=3).activate_enemies()
    assert (p.discards(), p.discards("vault")) == ({"axe": 1, "torch": 1}, {"inferno": 1})


def test_of_two_shields_or_two_armors_the_better_counts(bp):
    cards = {"buckler": {"new": True, "slot": "hand", "armor": 6}, "charm": {"new": True, "slot": "any", "armor": 2}}
    p = bp(equipment=cards)
    for held, needs in ((["buckler", "shield"], 4), (["shield", "buckler"], 4), (["charm", "plate-armor"], 2)):
        assert p.set_hero(cards=held).hero().armor == needs
    assert p.set_hero(skills=["iron-hide"]).hero().armor == 1


def test_a_door_roll_of_two_is_still_a_roll_and_a_tool_need_be_no_weapon(bp):
    tools = {"pick": {"new": True, "door": 2, "door_noisy": False}, "sword": {"door": 2}}
    p = bp(". .", doors=["A1-B1"], equipment=tools).set_hero(cards=["pick", "sword"])
    assert (p.dice(1).do("open-door", card="pick").can("move"), p.noise) == (False, {})
    assert p.dice(1, 2).do("open-door", card="sword").can("move")


def test_a_random_boss_is_one_figure(dc):
    assert sum(dc(enemies=[{"at": "E1", "type": "boss"}]).enemies_in("E1").values()) == 1


def test_an_empty_spawn_deck_spawns_nothing(bp):
    p = bp(spawns=["E1"], spawn_cards={card: {"count": 0} for card in bp().deck("spawn")}).end_round()
    assert (p.round, p.enemies) == (2, {})
