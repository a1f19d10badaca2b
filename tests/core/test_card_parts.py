"""The parts that effects are built from, in both games."""

from itertools import product

import pytest

from simulator.content import ContentError
from simulator.content.sheets.effects import read_effects

CLUB = {"type": "melee", "dice": 2, "accuracy": 4}


@pytest.fixture(params=["bp", "dc"])
def knack(request):
    """A position in which the first hero has these effects, and everyone has a club."""

    def position(effects, heroes="hero", **keys):
        skills = {"knack": {"new": True, "effects": read_effects(effects)}}
        rules = [{"heroes": {name: {"new": True, "attack": CLUB} for name in ("one", "two")}}]
        heroes = {"hero": "one", "pair": "one,two"}.get(heroes, heroes)
        build = request.getfixturevalue(request.param)
        return build(heroes=heroes, skills=skills, rules=rules, **keys).set_hero("one", skills=["knack"])

    return position


def preview(p):
    return p.game.preview(p.actions("attack", power=0)[0])


def dice(p):
    return preview(p).shot.dice


def test_a_condition_comes_and_goes_with_a_friend(knack):
    p = knack("dice if=friends", "pair").add_enemies("A1", walker=1)
    assert dice(p) == 3
    assert dice(p.set_hero("two", at="B1")) == 2


def test_an_amount_counts_up_to_its_most(knack):
    p = knack("dice per=(enemies most=3)").add_enemies("A1", walker=2)
    assert dice(p) == 4
    assert dice(p.add_enemies("A1", walker=5)) == 5


def test_a_condition_on_the_level_keeps_an_ability_off_offer(knack):
    p = knack("gain-xp once if=(level level=yellow)")
    assert not p.can("use")
    assert p.set_hero(xp=7, skills=["knack"]).can("use")


def test_damage_against_one_type_does_nothing_to_another(knack):
    tough = {
        "enemies.runner.toughness": 2,
        "enemies.walker.toughness": 2,
        "hits_add_up": False,
        "melee_priority": False,
    }
    p = knack("damage against=runner", set=tough).add_enemies("A1", runner=1, walker=1)
    assert p.dice(4, 4).do("attack", power=0).game.enemies == {"A1": {"walker": 1}}


def test_dice_against_a_type_need_one_in_the_zone(knack):
    p = knack("dice amount=2 against=runner").add_enemies("A1", walker=1)
    assert dice(p) == 2
    assert dice(p.add_enemies("A1", runner=1)) == 4


@pytest.mark.parametrize(("keys", "at", "expected"), [("", "A1", (3, 3)), ("others", "A1", (2, 3)), ("", "B1", (3, 2))])
def test_an_aura_reaches_the_heroes_in_range(knack, keys, at, expected):
    p = (
        knack(f"dice aura=0 {keys}", "pair")
        .set_hero("two", at=at)
        .add_enemies("A1", walker=1)
        .add_enemies("B1", walker=1)
    )
    assert (dice(p.turn("one")), dice(p.turn("two"))) == expected


def test_one_aura_from_two_holders_counts_once(knack):
    p = knack("dice aura=0", "pair").set_hero("two", skills=["knack"]).add_enemies("A1", walker=1)
    assert dice(p) == 3


def test_an_aura_lends_armor_in_the_enemy_phase(knack):
    p = knack("iron-hide amount=5 aura=1 others", "pair").set_hero("two", at="B1").add_enemies("B1", walker=2)
    assert p.dice(5, 4).activate_enemies().hero("two").wounds == 1


def test_an_aura_lends_an_ability(knack):
    p = knack("gain-xp once aura=0 others", "pair")
    assert not p.turn("one").can("use")
    assert p.turn("two").do("use").hero("two").xp == 1


def test_each_die_that_makes_a_roll_counts(knack):
    p = knack("slay dice=3 roll=4 actions=1").add_enemies("A1", walker=5)
    assert p.game.preview(p.actions("use")[0]).chance == pytest.approx(7 / 8)
    assert p.dice(4, 3, 6).do("use").hero().xp == 2


def test_a_save_rolls_a_die_for_each_wound(knack):
    assert knack("block roll=5").add_enemies("A1", walker=3).dice(5, 1, 6).activate_enemies().hero().wounds == 1


def test_joined_effects_happen_in_order_for_one_cost(knack):
    p = knack("move actions=1 and slay and gain-xp amount=3").add_enemies("B1", walker=1).do("use", zone="B1")
    assert (p.hero().zone, p.hero().xp, p.hero().actions) == ("B1", 4, 2)


@pytest.mark.parametrize(("die", "xp"), [(3, 0), (4, 3)])
def test_a_failed_roll_ends_the_effects_joined_to_it(knack, die, xp):
    assert knack("gain-xp roll=4 once and gain-xp amount=2").dice(die).do("use").hero().xp == xp


@pytest.mark.parametrize(
    ("effect", "faces", "wounds"),
    [
        ("when=on-kill per=kills", (4, 5), 0),
        ("when=on-kill", (4, 5), 1),
        ("when=on-kill", (1, 1), 2),
        ("when=on-kill against=runner", (4, 5), 2),
        ("when=on-kill attack=ranged", (4, 5), 2),
        ("when=on-six", (4, 5), 2),
        ("when=on-six", (6, 6), 1),
        ("when=on-six per=sixes", (6, 6), 0),
        ("when=after-use if=(hits count=2)", (4, 1), 2),
        ("when=after-use if=(hits count=2)", (4, 4), 1),
    ],
)
def test_what_follows_an_attack(knack, effect, faces, wounds):
    p = knack(f"heal self {effect}").set_hero(wounds=2).add_enemies("A1", walker=2)
    assert p.dice(*faces).do("attack", power=0).hero().wounds == wounds


def test_self_keeps_an_ability_from_friends(knack):
    assert not knack("heal self once", "pair").set_hero("two", wounds=1).turn("one").can("use")


def test_a_grant_adds_up_and_ends_with_the_round(knack):
    p = knack("grant when=on-kill gives=dice", "hero").add_enemies("A1", walker=3)
    assert dice(p.dice(4, 1).do("attack", power=0)) == 3
    assert dice(p.dice(4, 1, 1).do("attack", power=0)) == 4
    assert dice(p.end_round()) == 2


def test_an_immune_hero_takes_the_attacks_of_that_type_alone(knack):
    p = knack("immune enemies=runner", "pair").add_enemies("A1", runner=3, walker=1).activate_enemies()
    assert p.hero("one").wounds + p.hero("two").wounds == 1


def test_a_taunt_draws_enemies_off_a_friend(knack):
    p = knack("taunt range=1 once", "pair").set_hero("two", at="B1").add_enemies("B1", walker=1, runner=1)
    p.turn("one").do("use", zone="B1")
    assert (p.game.enemies, p.hero("one").wounds, p.hero("two").wounds) == ({"A1": {"walker": 1, "runner": 1}}, 1, 0)


@pytest.mark.parametrize(
    "effects", ["damage per=sixes", "hits; damage", "hits per=sixes; damage when=on-six", "damage against=walker"]
)
def test_the_preview_is_the_mean_of_every_roll(knack, effects):
    def position():
        return knack(effects, set={"enemies.walker.toughness": 2}).add_enemies("A1", walker=3)

    kills = [position().dice(*faces).do("attack", power=0).hero().xp for faces in product((1, 4, 6), repeat=2)]
    weights = [first * second / 36 for first, second in product((3, 2, 1), repeat=2)]
    exact = [
        sum(weight for weight, count in zip(weights, kills, strict=True) if count == n) for n in range(max(kills) + 1)
    ]
    assert max(kills) > 0
    assert list(preview(position()).kills) == pytest.approx(exact)


def test_the_preview_follows_sixes_that_add_both_dice_and_damage(knack):
    """Two dice need two sixes in all to reach damage 3: both at once, or one and then its new die."""
    p = knack("dice per=sixes and damage per=sixes", set={"enemies.walker.toughness": 3, "hits_add_up": False})
    assert preview(p.add_enemies("A1", walker=1)).chance == pytest.approx(1 / 36 + 10 / 36 / 6)


def test_a_card_of_a_level_is_carried_and_unused_until_then(bp):
    p = bp(rules=["wulfsburg"]).set_hero(hands=["bastard-sword", "quicksilver-sword"], xp=6).add_enemies("A1", walker=3)
    assert {action.card for action in p.actions("attack")} == {"bastard-sword"}
    assert p.dice(4, 1).do("attack").can("attack", card="quicksilver-sword")


@pytest.mark.parametrize(("faces", "left"), [((4, 4, 4, 4), {}), ((4, 4, 4, 1), {"B1": {"abomination": 1}})])
def test_four_hits_of_the_chaos_longbow_start_a_fire(bp, faces, left):
    p = bp(rules=["wulfsburg"]).set_hero(hands=["chaos-longbow"], xp=19).add_enemies("B1", abomination=1)
    assert p.dice(*faces).do("attack").game.enemies == left


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("dice enemies=walker", "write `against`"),
        ("dice range=1", "write `aura`"),
        ("dice others", "add `aura`"),
        ("dice against=wlaker", "did you mean 'walker'"),
        ("dice if=kill", "is for missions"),
        ("dice roll=4", "make it a boost"),
        ("dice when=on-kill", "`grant`"),
        ("range against=walker", "before there is a target"),
        ("reroll per=wounds", "use `if`"),
        ("roll per=sixes", "each 6 can add"),
        ("slay dice=2", "needs `roll`"),
        ("heal once and slippery", "`grant`"),
        ("heal once and slay actions=1", "shares the filters and costs"),
        ("grant gives=heal", "use `also`"),
        ("grant", "needs 'gives'"),
        ("heal aura=1 discard", "has no aura"),
        ("taunt when=wounded", "cannot be taunted"),
    ],
)
def test_a_slip_is_refused_with_the_likely_fix(knack, effects, message):
    with pytest.raises(ContentError, match=message):
        knack(effects)
