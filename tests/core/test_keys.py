"""Keys that shipped cards use in one way only work wherever their meaning is plain."""

import pytest

import simulator as sim


def new(table, name, **keys):
    return {table: {name: {"new": True, **keys}}}


def test_ordinary_enemies_move_as_they_arrive(bp):
    p = bp(spawns=["E1"], set={"enemies.walker.arrival_moves": 2}).cards("card-07").spawn_step()
    assert p.enemies == {"C1": {"walker": 2}}


def test_ordinary_enemies_ambush_the_last_hero_to_act(dc):
    card = new("spawn_cards", "pair", blue="2 runner")
    p = dc(spawns=["E1"], rules=card, set={"enemies.runner.ambushes": 4}).cards("pair").do("end-turn")
    assert (p.enemies, p.hero().wounds) == ({"A1": {"runner": 2}}, 1)


@pytest.mark.parametrize(("die", "kept"), [(4, ["axe"]), (5, [])])
def test_a_held_weapon_breaks(bp, die, kept):
    p = bp(set={"equipment.axe.breaks": 5}).set_hero(cards=["axe"]).add_enemies("A1", walker=1)
    assert p.dice(6, die).do("attack").hero().cards == kept


def test_a_door_tool_armor_and_a_spell_break_too(bp):
    def holding(card, *grid, **keys):
        return bp(*grid, set={f"equipment.{card}.breaks": 1}, **keys).set_hero(cards=[card], wounds=1)

    assert holding("axe", ". inn", doors=["A1-B1"]).do("open-door").hero().cards == []
    assert holding("shield").add_enemies("A1", walker=1).activate_enemies().hero().cards == []
    assert holding("healing").do("use").hero().cards == []


def test_a_trait_can_be_a_starting_card():
    game = sim.new_game("first-night", heroes=2, set={"traits.second-wind.starting": 2})
    assert [hero.cards for hero in game.heroes] == [["second-wind"]] * 2


def with_skill(bp, *grid, **effect):
    return bp(*grid, rules=new("skills", "knack", effects=[effect])).set_hero(skills=["knack"], cards=["axe"])


def test_a_skill_acts_after_any_attack(bp):
    p = with_skill(bp, type="gain-action", when="after-use", once=True).add_enemies("A1", fatty=1)
    assert p.do("attack").hero().actions == 3


def test_a_skill_acts_after_a_search(bp):
    p = with_skill(bp, "inn", type="gain-action", when="found").cards("water")
    assert p.do("search").hero().actions == 3


def test_a_discarded_skill_works_once_a_game(bp):
    p = with_skill(bp, type="gain-xp", discard=True).do("use")
    assert (p.hero().xp, p.hero().skills, p.end_round().can("use")) == (1, [], False)


def test_a_discarded_object_leaves_the_board(dc):
    p = dc(rules=new("objects", "crate", effects=[{"type": "gain-xp", "discard": True}])).add_card("A1", "crate")
    assert (p.do("use").objects, p.hero().xp) == ({}, 1)


@pytest.mark.parametrize(
    ("effect", "dice"),
    [({"type": "dual", "once": True}, 10), ({"type": "dice", "once": True, "also": [{"type": "dual"}]}, 12)],
)
def test_a_boost_pairs_two_weapons(bp, effect, dice):
    p = with_skill(bp, **effect).set_hero(cards=["great-sword"] * 2).add_enemies("A1", fatty=1)
    assert len(p.do("use").do("attack").rolls[0].dice) == dice
    assert len(p.do("attack").rolls[0].dice) == 5


def test_a_trait_that_draws_itself_for_ever_ends_the_game(dc):
    loop = new("traits", "echo", count=99, effects=[{"type": "draw-trait", "when": "found", "amount": 9}])
    p = dc(rules=loop).cards("echo")
    p.game.apply(p.actions("gain-trait")[0])
    assert p.reason == "chain-cap"


def captives(bp, goal, heroes="hero"):
    p = bp(heroes=heroes, rules=new("bystanders", "captive", count=2), goals=[goal], bystanders=["E1"] * 2)
    return p.set_hero(at="E1")


@pytest.mark.parametrize("goal", [{"count": 2}, {"cards": ["captive"] * 2}, {}])
def test_copies_of_a_bystander_are_each_a_rescue(bp, goal):
    p = captives(bp, {"type": "rescue", **goal})
    p.game.apply(p.actions("rescue")[0])
    assert p.outcome is None
    assert p.do("rescue").outcome == "win"


def test_the_same_bystander_twice_is_one_rescue(bp):
    p = captives(bp, {"type": "rescue", "count": 2}, {"hero": "E1", "friend": "A1"})
    p.game.apply(p.actions("rescue")[0])
    p.set_hero(wounds=2).choose("sacrifice", "decline").choose("wound", hero="hero").add_enemies("E1", walker=1)
    p.activate_enemies().clear_enemies().set_hero("friend", at="E1")
    p.game.apply(p.actions()[-1])
    p.game.apply(p.actions("rescue")[-1])
    assert (p.outcome, p.goals[0].missing) == (None, 1)


def test_a_goal_outlives_one_copy_of_its_bystander(bp):
    p = captives(bp, {"type": "rescue", "cards": ["captive"]}).set_hero(at="A1").add_enemies("E1", walker=1)
    assert p.activate_enemies().outcome is None
    assert p.activate_enemies().reason == "bystander-died"


@pytest.mark.parametrize(
    "effect",
    [
        {"type": "place-card", "card": "axe", "count": 999},
        {"type": "edit-deck", "card": "axe", "deck": "equipment", "count": 99},
        {"type": "give-card", "card": "axe", "count": 999},
    ],
)
def test_a_mission_that_keeps_adding_cards_ends(effect):
    mission = {
        "format": 1,
        "game": "black-plague",
        "map": {"grid": ". .", "start": "A1"},
        "goals": [{"type": "survive", "rounds": 50}],
        "triggers": [{"event": "action", "effects": [effect]}],
    }
    game = sim.new_game(mission, heroes=1, strategy="idle")
    game.play()
    assert (game.outcome, game.reason) == ("timeout", "piece-cap")


def test_a_trigger_unlocks_a_door_that_needs_a_key(bp):
    unlock = {"event": "action", "subject": "make-noise", "effects": [{"type": "unlock-door", "doors": "A1-B1"}]}
    key = {"at": "A1", "color": "blue"}
    p = bp(". inn", doors=[{"at": "A1-B1", "color": "blue"}], objectives=[key], triggers=[unlock])
    assert (p.doors[0].locked, p.do("make-noise").doors[0].locked) == (True, False)
