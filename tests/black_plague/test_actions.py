"""What a survivor can do in a turn, apart from fighting."""

import pytest

HOUSE = {"grid": ". hall den shed", "doors": ["A1-B1", "C1-D1"], "openings": ["B1-C1"]}
FOOD = ["apples", "apples", "water", "water", "salted-meat"]


def kinds(p):
    return {action.kind for action in p.actions()}


def test_a_turn_has_three_actions(bp):
    p = bp().do("move", zone="B1").do("move", zone="C1").do("make-noise")
    assert kinds(p) == {"end-turn"}
    assert (p.hero().zone, p.noise) == ("C1", {"C1": 1})


def test_a_move_is_never_diagonal_and_never_through_a_wall(bp):
    p = bp(". . / . hall / . .", {"hero": "A2"}, walls=["A2-A3"])
    assert [action.zone for action in p.actions("move")] == ["A1"]


def test_a_survivor_who_cannot_pay_for_every_zombie_cannot_leave(bp):
    assert not bp().add_enemies("A1", walker=1, fatty=1, runner=1).can("move")


def test_entering_zombies_costs_nothing_more(bp):
    assert bp().add_enemies("B1", walker=5).do("move", zone="B1").hero().actions == 2


def test_a_search_draws_one_card_once_a_turn(bp):
    p = bp("hall").cards("sword").do("search")
    assert (p.hero().hands, p.hero().actions, p.deck()["sword"]) == (["sword"], 2, 1)
    assert not p.can("search")
    assert p.end_round().can("search")


def test_there_is_no_searching_in_the_street_or_among_zombies_or_with_no_action(bp):
    assert not bp().can("search")
    assert not bp("hall").add_enemies("A1", walker=1).can("search")
    assert not bp("hall").do("make-noise").do("make-noise").do("make-noise").can("search")


def test_an_empty_equipment_deck_is_rebuilt_from_its_discards_but_for_artifacts(bp):
    deck = {card: {"count": 0} for card in bp().deck()}
    p = bp("hall", heroes="hero,friend", equipment=deck | {"axe": {"count": 1}}, set={"searches": 2})
    p.set_hero("friend", cards=["axe", "inferno"]).set_hero("friend", wounds=2).add_enemies("A1", walker=1)
    p.choose("wound", hero="friend").activate_enemies().clear_enemies()
    assert (p.deck(), p.discards()) == ({}, {"axe": 1})
    assert p.do("search").do("search").hero().cards == ["axe"]


def test_two_hands_a_body_and_five_in_the_backpack(bp):
    p = bp("hall").set_hero(cards=["sword", "axe", *FOOD]).cards("plate-armor").do("search")
    hero = p.hero()
    assert (hero.hands, hero.body, hero.backpack) == (["axe", "sword"], "plate-armor", sorted(FOOD))
    p.end_round().cards("hammer").choose("discard", card="water").do("search")
    assert (len(p.hero().cards), p.discards()) == (8, {"water": 1})


def test_the_body_slot_holds_nothing_but_armor(bp):
    p = bp("hall").set_hero(cards=["sword", "axe", *FOOD]).cards("hammer").choose("discard", card="axe").do("search")
    assert (p.hero().hands, p.hero().body, p.hero().backpack) == (["hammer", "sword"], None, sorted(FOOD))


def test_a_weapon_in_the_backpack_works_only_after_reorganizing(bp):
    p = bp().set_hero(hands=["axe", "torch"], backpack=["sword"]).add_enemies("A1", walker=1)
    assert [action.card for action in p.actions("attack")] == ["axe"]
    p.choose("loadout", hands=("torch", "sword")).do("reorganize")
    assert ([action.card for action in p.actions("attack")], p.hero().actions) == (["sword"], 2)


def test_every_loadout_is_on_offer_once(bp):
    p = bp().set_hero(cards=["axe", "sword", "sword", "torch", "plate-armor", "leather-armor"]).do("reorganize")
    hands = [("axe", "sword"), ("axe", "torch"), ("sword", "sword"), ("sword", "torch")]
    offered = sorted((option.body, tuple(sorted(option.hands))) for option in p.asked("loadout")[0].options)
    assert offered == [(body, pair) for body in ("leather-armor", "plate-armor") for pair in hands]


def test_reorganizing_is_offered_only_when_it_could_change_something(bp):
    assert not bp().set_hero(cards=["axe", "sword", "plate-armor", "water"]).can("reorganize")
    assert bp().set_hero(cards=["plate-armor", "leather-armor"]).can("reorganize")


@pytest.mark.parametrize(
    ("hero", "card"),
    {
        "ann": "dagger", "baldric": "sword", "clovis": "shield", "nelly": "dagger", "samson": "shield",
        "silas": "sword", "ariane": "crossbow", "karl": "fireball", "morrigan": "dagger", "theo": "sword",
        "arnaud": "torch", "julian": "dagger", "tucker": "axe", "benson": "sword",
    }.items(),
)  # fmt: skip
def test_each_survivor_wears_one_named_card(bp, hero, card):
    p = bp(heroes=hero).set_hero(cards=["hammer", "longbow", card])
    assert (p.hero().body, p.hero().hands) == (card, ["hammer", "longbow"])


def test_a_worn_weapon_counts_as_in_hand_but_an_action_uses_two_cards_at_most(bp):
    p = bp(heroes="nelly").set_hero(hands=["sword", "sword"], body="dagger").add_enemies("A1", fatty=1)
    assert [len(p.do("attack", card=card).rolls[0].dice) for card in ("sword", "dagger")] == [4, 1]


def test_a_named_card_leaves_a_free_hand_only_to_make_room(bp):
    assert bp(heroes="ann").set_hero(cards=["dagger", "sword", *FOOD]).hero().body is None
    hero = bp(heroes="ann").set_hero(cards=["dagger", "sword", "salted-meat", *FOOD]).hero()
    assert (hero.body, len(hero.cards)) == ("dagger", 8)


def test_a_trade_moves_any_cards_both_ways_for_one_action(bp):
    p = bp(heroes={"hero": "A1", "friend": "A1", "third": "B1"})
    p.set_hero(cards=["axe", "water"]).set_hero("friend", cards=["sword"]).set_hero("third", cards=["torch"])
    assert [action.hero for action in p.actions("trade")] == ["friend"]
    p.choose("trade", "give", card="axe").choose("trade", "give", card="water").choose("trade", "take", card="sword")
    p.do("trade")
    assert (p.hero().hands, p.hero().actions) == (["sword"], 2)
    assert (p.hero("friend").hands, p.hero("friend").backpack, p.hero("friend").actions) == (["axe"], ["water"], 3)


def test_two_empty_handed_survivors_have_nothing_to_trade(bp):
    p = bp(heroes="hero,friend")
    assert not p.can("trade")
    assert p.set_hero("friend", cards=["axe"]).can("trade")


def test_a_trade_hands_over_the_spare_copy(bp):
    p = bp(heroes="hero,friend").set_hero(hands=["hand-crossbow"], backpack=["hand-crossbow"])
    p.add_enemies("A1", fatty=1).dice(6, 6).do("attack").choose("trade", "give").do("trade")
    assert not p.can("attack")
    assert p.turn("friend").can("attack")


def test_a_door_needs_a_tool_in_hand(bp):
    assert not bp(**HOUSE).set_hero(hands=["longbow"], backpack=["axe"]).can("open-door")


def test_a_door_roll_has_no_bonus_and_needs_one_success(bp):
    p = bp(**HOUSE, set={"building_spawns": "none"})
    p.set_hero(cards=["sword", "sword"], skills=["die-melee", "roll-melee", "free-melee", "lucky"])
    assert p.dice(3, 3).do("open-door").neighbors("A1") == []
    assert p.dice(1, 4).do("open-door").neighbors("A1") == ["B1"]
    assert (p.hero().actions, p.noise) == (1, {"A1": 2})
    assert not p.can("open-door")


def test_the_first_door_spawns_every_room_of_that_building_alone(bp):
    p = bp(**HOUSE).set_hero(cards=["axe"])
    p.dice().cards("card-08", "card-09").choose("room", zone="den").do("open-door")
    assert p.enemies == {"B1": {"fatty": 1}, "C1": {"walker": 3}}
    p.clear_enemies().set_hero(at="den").cards("card-11").do("open-door")
    assert p.enemies == {"D1": {"runner": 1}}


def test_a_second_door_spawns_nothing(bp):
    p = bp(". hall .", doors=["A1-B1", "B1-C1"]).set_hero(cards=["axe"]).cards("card-01").do("open-door")
    p.set_hero(at="C1").do("open-door")
    assert p.discards("spawn") == {"card-01": 1}


@pytest.mark.parametrize("way_in", [{"openings": ["B1-C1"]}, {"start": "hall"}])
def test_a_building_that_is_open_at_setup_or_holds_the_start_never_spawns(bp, way_in):
    p = bp(". hall .", {"hero": "A1"}, doors=["A1-B1"], **way_in).set_hero(cards=["axe"]).do("open-door")
    assert (p.neighbors("A1"), p.discards("spawn")) == (["B1"], {})


def test_a_colored_door_needs_its_objective_and_then_a_tool(bp):
    p = bp(". hall", doors=[{"at": "A1-B1", "color": "blue"}], objectives=[{"at": "A1", "color": "blue"}])
    assert not p.set_hero(cards=["axe"]).can("open-door")
    assert p.do("take-objective").can("open-door")


def test_an_objective_costs_an_action_and_gives_five_xp_even_among_zombies(bp):
    p = bp(objectives=["A1", "B1"]).add_enemies("A1", walker=1).do("take-objective")
    assert (p.hero().xp, p.hero().actions, p.objectives, p.taken) == (5, 2, ["B1"], ["red"])
    assert not p.can("take-objective")


VAULT = {"crypt": {"doors": ["A1", "hall"], "equipment": ["random"]}}


def test_a_vault_does_not_spawn_but_coming_up_into_a_building_does(bp):
    p = bp(". hall", vaults=VAULT).set_hero(cards=["axe"]).do("open-door").do("move", zone="crypt")
    assert p.discards("spawn") == {}
    assert p.cards("card-04").do("open-door", zone="hall").enemies == {"B1": {"walker": 1}}


def test_taking_an_artifact_costs_an_action_and_a_vault_cannot_be_searched(bp):
    p = bp(". hall", {"hero": "crypt"}, vaults=VAULT)
    assert not p.can("search")
    p.cards("inferno").do("collect")
    assert (p.hero().hands, p.hero().actions, p.floor) == (["inferno"], 2, {})
    assert p.deck("vault") == {"orcish-crossbow": 1}


@pytest.mark.parametrize(
    ("xp", "level"), [(6, "blue"), (7, "yellow"), (18, "yellow"), (19, "orange"), (42, "orange"), (43, "red")]
)
def test_levels(bp, xp, level):
    p = bp(heroes="nelly").set_hero(xp=xp - 1, cards=["water"]).do("use", ability="water")
    assert (p.hero().level, p.danger_level) == (level, level)


def test_the_fourth_action_comes_at_once(bp):
    p = bp(heroes="silas", objectives=["A1"]).set_hero(xp=2).do("take-objective")
    assert (p.hero().skills, p.hero().actions) == (["roll-ranged", "extra-action"], 3)


def test_one_skill_is_chosen_at_each_level_passed(bp):
    p = bp(heroes="silas", objectives=["A1"], set={"objective_xp": 50})
    p.choose("skill", name="point-blank").choose("skill", name="iron-rain").do("take-objective")
    assert [len(choice.options) for choice in p.asked("skill")] == [2, 3]
    assert (p.hero().xp, p.hero().skills) == (50, ["roll-ranged", "extra-action", "point-blank", "iron-rain"])


EXIT = {"exit": "B1", "goals": [{"type": "reach-exit"}]}


def test_survivors_leave_as_their_turn_ends_and_the_last_one_wins(bp):
    p = bp(heroes="hero,friend", **EXIT).do("move", zone="B1")
    assert not p.hero().exited
    p.choose("leave", "leave").do("end-turn")
    assert (p.hero().exited, p.outcome) == (True, None)
    assert p.do("move", zone="B1").choose("leave", "leave").do("end-turn").outcome == "win"


def test_nobody_leaves_from_among_zombies(bp):
    p = bp(heroes={"hero": "B1", "friend": "A1"}, **EXIT).add_enemies("B1", walker=1).do("end-turn")
    assert not p.asked("leave")


def test_the_end_phase_clears_noise(bp):
    p = bp().do("make-noise").add_token("E1", "noise").end_round()
    assert (p.round, p.noise) == (2, {})
