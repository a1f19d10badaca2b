"""Positions in which the use of a card is plain."""

import pytest

from simulator.content.sheets.effects import read_effects
from simulator.testing import Position

CLUB = {"type": "melee", "dice": 2, "accuracy": 4}
BOW = {"type": "ranged", "range": [0, 2], "dice": 1, "accuracy": 4}


def position(game, effects, heroes, attack=CLUB, grid=". . . . .", bot="tactician", **keys):
    """`one` has the effects."""
    pack = {"heroes": {name: {"new": True, "attack": attack} for name in ("one", "two")}}
    skills = {"knack": {"new": True, "effects": read_effects(effects)}}
    p = Position.on_grid(game, grid, heroes, strategy=bot, skills=skills, rules=[pack], **keys)
    return p.set_hero("one", skills=["knack"])


def turn(p, hero="one"):
    """The actions of the hero's turn."""
    taken = []
    p.turn(hero)
    while not p.game.over and (not taken or taken[-1].kind != "end-turn"):
        taken.append(p._advice())
        p.game.apply(taken[-1])
    return taken


def kinds(actions):
    return [action.kind for action in actions]


both = pytest.mark.parametrize("game", ["black-plague", "dceased"])


@both
@pytest.mark.parametrize("friend", ["B1", "D1"])
def test_steps_into_an_aura_before_shooting(game, friend):
    far = BOW | {"range": [0, 4]}
    p = position(game, "dice amount=5 aura=0 others", {"one": friend, "two": "C1"}, far, ". . . . . .")
    first, second, *_ = turn(p.add_enemies("F1", walker=9), "two")
    assert (first.kind, first.zone, second.kind) == ("move", friend, "attack")


@pytest.mark.parametrize(("enemy", "card"), [("runner", "net"), ("walker", "pike")])
def test_picks_the_weapon_that_is_good_against_this_enemy(enemy, card):
    net = {"new": True, "attack": CLUB | {"dice": 1}, "effects": read_effects("dice amount=4 card=net against=runner")}
    p = position(
        "black-plague", "", "one", CLUB | {"dice": 0}, equipment={"net": net, "pike": {"new": True, "attack": CLUB}}
    )
    assert turn(p.set_hero(hands=["net", "pike"]).add_enemies("A1", **{enemy: 3}))[0].card == card


@both
def test_taunts_enemies_off_a_friend_who_would_die(game):
    p = position(game, "taunt range=1 once", {"one": "A1", "two": "B1"}, CLUB | {"dice": 0}, set={"actions": 1})
    p.set_hero("two", wounds=2).add_enemies("B1", walker=2).turn("two").do("end-turn")
    assert "use" in kinds(turn(p))


@both
def test_does_not_taunt_a_horde_onto_itself(game):
    p = position(game, "taunt range=1 once", {"one": "A1", "two": "E1"}).add_enemies("B1", runner=4)
    assert "use" not in kinds(turn(p))


@both
@pytest.mark.parametrize(("wounds", "uses"), [(0, True), (2, False)])
def test_pays_a_wound_for_a_slaughter_but_never_its_life(game, wounds, uses):
    p = position(game, "slay amount=6 once and wound", "one").set_hero(wounds=wounds).add_enemies("A1", walker=6)
    assert ("use" in kinds(turn(p))) == uses


@both
def test_rolls_for_a_kill_when_that_beats_the_attack(game):
    p = position(game, "slay dice=8 roll=3 actions=1", "one", CLUB | {"dice": 1}).add_enemies("A1", walker=6)
    assert turn(p)[0].kind == "use"


@both
def test_grants_itself_dice_before_it_attacks(game):
    p = position(game, "grant once gives=(dice amount=3)", "one").add_enemies("A1", walker=6)
    assert kinds(turn(p))[:2] == ["use", "attack"]


def wulfsburg(heroes="hero"):
    return Position.on_grid("black-plague", ". . . . .", heroes, strategy="tactician", rules=["wulfsburg"])


@pytest.mark.parametrize(("enemies", "burns"), [({"abomination": 1}, True), ({"walker": 1}, False)])
def test_keeps_the_dragon_fire_blade_for_a_monster(enemies, burns):
    p = wulfsburg().set_hero(hands=["dragon-fire-blade"], xp=19).add_enemies("B1", **enemies)
    assert ("use" in kinds(turn(p, "hero"))) == burns


def test_does_not_shoot_the_chaos_longbow_in_its_own_zone():
    p = wulfsburg().set_hero(hands=["chaos-longbow", "bastard-sword"], xp=19).add_enemies("A1", walker=3)
    assert turn(p, "hero")[0].card == "bastard-sword"


def test_tries_for_sixes_against_a_fatty():
    p = wulfsburg().set_hero(hands=["disintegrate", "disintegrate"]).add_enemies("B1", fatty=1)
    assert turn(p, "hero")[0].kind == "attack"


@pytest.mark.parametrize(("enemy", "casts"), [("wolfz", True), ("walker", False)])
def test_casts_ironclad_only_against_wolfz(enemy, casts):
    p = wulfsburg().set_hero(hands=["ironclad-wolfz"]).add_enemies("A1", **{enemy: 3})
    assert ("use" in kinds(turn(p, "hero"))) == casts


def test_wields_a_card_of_a_level_once_it_has_that_level():
    def held(xp):
        p = wulfsburg().set_hero(hands=["short-sword", "short-bow"], backpack=["storm-bow"], xp=xp)
        return "reorganize" in kinds(turn(p.add_enemies("D1", walker=4), "hero"))

    assert (held(0), held(7)) == (False, True)


def shoots_at_arrivals(friend, attack, wounds=0):
    p = position("black-plague", "counter-attack once", {"one": "A1", "two": friend}, attack)
    p.set_hero("two", wounds=wounds).add_enemies("B1", walker=3).activate_enemies()
    assert p.asked("reaction")
    return any(event.kind == "ability-used" for event in p.events)


@pytest.mark.parametrize(
    ("friend", "attack", "wounds", "shoots"),
    [
        ("E1", BOW, 2, True),
        ("A1", CLUB, 2, True),
        ("A1", BOW, 2, False),
        ("A1", BOW | {"accuracy": 5}, 0, False),
        ("A1", BOW | {"accuracy": 2}, 0, True),
    ],
)
def test_a_reaction_weighs_its_friendly_fire(friend, attack, wounds, shoots):
    assert shoots_at_arrivals(friend, attack, wounds) == shoots


@pytest.mark.parametrize(("friend", "uses"), [("E1", True), ("A1", False)])
def test_weighs_the_friendly_fire_of_an_attack_that_must_follow(friend, uses):
    p = position("black-plague", "slay once and counter-attack", {"one": "A1", "two": friend}, BOW | {"dice": 3})
    p.set_hero("two", wounds=2).add_enemies("A1", walker=2)
    assert (turn(p)[0].kind == "use") == uses


@pytest.mark.parametrize(("haste", "pays"), [(0.1, False), (10, True)])
def test_pays_a_wound_only_for_steps_that_are_worth_more(haste, pays):
    street = {"grid": ". " * 12, "exit": "L1", "goals": [{"type": "reach-exit"}], "bot": f"tactician:haste={haste}"}
    taken = kinds(turn(position("black-plague", "gain-action amount=2 action=any once and wound", "one", **street)))
    assert "move" in taken
    assert ("use" in taken) == pays
