"""What a hero can do in a turn."""

import pytest


def test_heroes_start_with_nothing_but_the_first_rounds_power(dc):
    hero = dc(".", "batman").turn("batman").hero()
    assert (hero.xp, hero.power, hero.health, hero.cards, hero.actions) == (0, 1, 3, [], 3)


def test_power_grows_by_one_a_round_and_two_a_power_up_to_four(dc):
    p = dc(".").end_round()
    assert p.hero().power == 2
    assert p.set_hero(power=0).do("power-up").hero().power == 2
    assert p.set_hero(power=3).do("power-up").hero().power == 4
    assert p.end_round().hero().power == 4


def test_the_players_choose_who_goes_next_after_each_turn(dc):
    p = dc(".", "hero,friend,third").choose("hero", hero="third").do("end-turn")
    p.choose("hero", hero="friend").do("power-up")
    assert [option.hero for option in p.asked("hero")[0].options] == ["hero", "friend"]
    assert p.hero("friend").power == 3


@pytest.mark.parametrize(("rules", "left"), [({}, 0), ({"leaving_cost": 0}, 2)])
def test_leaving_costs_an_action_for_each_enemy_of_any_type(dc, rules, left):
    p = dc(". .", set=rules).add_enemies("A1", walker=1, superman=1)
    assert p.do("move", zone="B1").hero().actions == left


def test_a_hero_who_cannot_pay_in_full_cannot_leave(dc):
    assert not dc(". .").add_enemies("A1", walker=3).can("move")


def test_only_rescuing_and_collecting_need_a_clear_zone(dc):
    p = dc(". shop", "hero,friend", doors=["A1-B1"], objectives=["A1"]).set_hero(cards=["mother-box"])
    p.add_card("A1", "lois-lane").add_card("A1", "grapple-gun").add_card("A1", "lightpost")
    when_clear = {action.kind for action in p.actions()}

    p.add_enemies("A1", walker=1)

    assert when_clear - {action.kind for action in p.actions()} == {"rescue", "collect"}
    assert p.can("attack", card="lightpost")


def test_a_door_opens_for_one_action_and_no_roll(dc):
    p = dc(". shop", doors=["A1-B1"])
    assert not p.can("move")
    assert p.dice().do("open-door").hero().actions == 2
    assert p.can("move", zone="shop")


@pytest.mark.parametrize(
    ("xp", "level"), [(5, "blue"), (6, "yellow"), (17, "yellow"), (18, "orange"), (41, "orange"), (42, "red")]
)
def test_levels_start_at_7_19_and_43_xp(dc, xp, level):
    p = dc(".").set_hero(xp=xp).add_enemies("A1", walker=1)
    assert p.dice(6, 1).do("attack").hero().level == level


def test_the_xp_track_ends_at_43(dc):
    assert dc(".", objectives=["A1"]).set_hero(xp=42).do("take-objective").hero().xp == 43


def test_the_fourth_action_can_be_used_at_once(dc):
    p = dc(".", "batman", objectives=["A1"]).set_hero(xp=2)
    assert p.do("power-up").do("power-up").do("take-objective").hero().actions == 1


def test_one_trait_can_be_drawn_a_turn_and_used_at_once_for_free(dc):
    p = dc(".").cards("power-up").do("gain-trait")
    assert not p.can("gain-trait")

    p.do("use", ability="power-up")

    assert (p.hero().actions, p.hero().cards, p.discards("trait")) == (2, [], {"power-up": 1})
    assert p.end_round().can("gain-trait")


@pytest.mark.parametrize("discarded", ["shockwave", "power-up"])
def test_a_third_trait_forces_a_discard_of_any_one(dc, discarded):
    p = dc(".").set_hero(cards=["shockwave", "weak-spot"])
    p.cards("power-up").choose("discard", card=discarded).do("gain-trait")
    assert set(p.hero().cards) == {"shockwave", "weak-spot", "power-up"} - {discarded}


def test_an_empty_trait_deck_is_made_anew_from_its_discards_if_there_are_any(dc):
    deck = {trait: {"count": int(trait == "power-up")} for trait in dc(".").deck("trait")}
    p = dc(".", traits=deck).do("gain-trait")
    assert p.turn("hero").do("gain-trait").hero().cards == ["power-up"]

    p.do("use", ability="power-up")

    assert p.turn("hero").do("gain-trait").hero().cards == ["power-up"]


def test_equipment_lies_face_down_until_collected_and_only_one_is_kept(dc):
    p = dc(".", equipment=["A1"]).set_hero(cards=["mother-box"])
    assert p.floor == {"A1": ["?"]}

    p.cards("nth-metal-axe").choose("discard", card="mother-box").do("collect")

    assert (p.hero().cards, p.hero().actions, p.floor) == (["nth-metal-axe"], 2, {})
    assert {action.card for action in p.add_enemies("A1", walker=1).actions("attack")} == {None, "nth-metal-axe"}


def test_a_trade_moves_equipment_and_escorts_but_no_traits_or_power(dc):
    p = dc(".", "hero,friend").set_hero("hero", cards=["mother-box", "lois-lane", "weak-spot"])
    p.set_hero("friend", cards=["grapple-gun"])

    p.choose("trade", "give", card="mother-box").choose("trade", "give", card="lois-lane")
    p.choose("trade", "take", card="grapple-gun").do("trade")

    assert "weak-spot" not in {option.card for choice in p.asked("trade") for option in choice.options}
    assert (p.hero("hero").cards, p.hero("hero").actions) == (["grapple-gun", "weak-spot"], 2)
    assert (p.hero("friend").cards, p.hero("friend").power) == (["lois-lane", "mother-box"], 1)
    assert p.turn("friend").hero("friend").actions == 3


def test_a_traded_card_can_be_used_once_by_each_holder(dc):
    p = dc(".", "hero,friend").set_hero(cards=["lois-lane"], power=2).do("use", ability="lois-lane")
    assert not p.can("use", ability="lois-lane")

    p.choose("trade", "give", card="lois-lane").do("trade").do("end-turn")

    assert p.can("use", ability="lois-lane")


def test_sight_runs_down_streets_and_one_room_deep(dc):
    p = dc("back front . . shop / # # . . #", {"hero": "C1"}, openings=["A1-B1"], doors=["B1-C1", "D1-E1"])
    assert p.sight("C1") == {"C1": 0, "D1": 1, "C2": 1}

    p.set_open("B1", "C1").set_open("D1", "E1")

    assert p.sight("front") == {"A1": 1, "B1": 0, "C1": 1, "D1": 2, "E1": 3}
    assert p.sight("back") == {"A1": 0, "B1": 1}
