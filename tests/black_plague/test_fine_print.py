"""Rules that are easy to get nearly right."""

import pytest

from simulator.content import load_scenario


def new(table, name, **keys):
    return {table: {name: {"new": True, **keys}}}


def test_a_survivor_does_not_stop_the_necromancers_escape(bp):
    p = bp(spawns=["A1"]).add_enemies("B1", necromancer=1).activate_enemies()
    assert p.enemies == {"A1": {"necromancer": 1}}
    assert (p.activate_enemies().enemies, p.hero().wounds) == ({}, 0)


def test_he_attacks_a_survivor_anywhere_else(bp):
    p = bp(spawns=["E1"]).add_enemies("A1", necromancer=1).activate_enemies()
    assert (p.enemies, p.hero().wounds) == ({"A1": {"necromancer": 1}}, 1)


def test_a_fast_necromancer_does_not_escape_in_the_move_that_brings_him(bp):
    p = bp(spawns=["E1"], set={"enemies.necromancer.speed": 2}).add_enemies("D1", necromancer=1)
    assert p.activate_enemies().enemies == {"E1": {"necromancer": 1}}


@pytest.mark.parametrize("figures", [1, 2, 3])
def test_a_necromancer_card_activates_the_one_who_is_out_once_and_not_the_newcomer(bp, figures):
    p = bp(spawns=["E1"], set={"enemies.necromancer.figures": figures}).add_enemies("B1", necromancer=1)
    p.cards("necromancer", *["card-01"] * (figures > 1)).spawn_step()
    assert p.enemies == {"C1": {"necromancer": 1}} | ({"E1": {"necromancer": 1}} if figures > 1 else {})


@pytest.mark.parametrize(
    ("cards", "save"), [([], 5), (["shield"], 4), (["leather-armor"], 4), (["shield", "chainmail-armor"], 3)]
)
def test_iron_hide_adds_one_only_to_worn_armor(bp, cards, save):
    assert bp().set_hero(skills=["iron-hide"], cards=cards).hero().armor == save


@pytest.mark.parametrize(("hide", "cards", "save"), [(5, [], 5), (3, [], 3), (6, [], 5), (2, ["leather-armor"], 2)])
def test_a_second_save_never_makes_a_worse_one(bp, hide, cards, save):
    charm = new("equipment", "charm", effects=[{"type": "iron-hide", "amount": hide}])
    assert bp(rules=charm).set_hero(skills=["iron-hide"], cards=["charm", *cards]).hero().armor == save


def charged(bp, *skills):
    p = bp().set_hero(skills=skills, cards=["axe"]).add_enemies("B1", fatty=1)
    return p.do("use", ability=skills[0], zone="B1")


def test_bloodlusts_attack_is_made_at_once_or_lost(bp):
    assert charged(bp, "bloodlust-melee").do("attack").hero().actions == 2
    assert charged(bp, "bloodlust-melee").do("make-noise").do("attack").hero().actions == 0


def test_bloodlusts_attack_is_spent_before_another_free_one(bp):
    p = charged(bp, "bloodlust-combat", "free-melee").do("attack").do("make-noise")
    assert (p.hero().actions, p.hero().free_actions) == (1, {"melee": 1})


def test_one_of_a_dual_pair_may_shoot_alone_and_leaves_the_other_loaded(bp):
    p = bp().set_hero(hands=["hand-crossbow"] * 2).add_enemies("B1", fatty=1)
    pair, single = p.actions("attack")
    assert [p.game.preview(attack).shot.dice for attack in (pair, single)] == [4, 2]
    p.game.apply(single)
    assert p.hero().unloaded == ["hand-crossbow"]
    assert len(p.do("attack").rolls[0].dice) == 2


def test_lucky_gives_a_reroll_beside_any_other(bp):
    p = bp().set_hero(skills=["lucky"], cards=["short-bow", "plenty-of-arrows"]).add_enemies("B1", walker=1)
    assert p.game.preview(p.actions("attack")[0]).chance == pytest.approx(1 - (1 / 3) ** 3)
    assert p.choose("reroll", "reroll").choose("reroll", "reroll").dice(1, 1, 6).do("attack").enemies == {}


def test_lucky_gives_an_armor_reroll_beside_the_shields(bp):
    p = bp().set_hero(skills=["lucky"], cards=["shield", "plate-armor"]).add_enemies("A1", walker=1)
    p.choose("reroll", "reroll").choose("reroll", "reroll").dice(1, 1, 6).activate_enemies()
    assert (len(p.rolls), p.hero().wounds) == (3, 0)


def test_lucky_covers_a_door_roll(bp):
    p = bp(". inn", doors=["A1-B1"]).set_hero(skills=["lucky"], cards=["short-sword"])
    assert p.choose("reroll", "reroll").dice(1, 6).do("open-door").doors[0].open


def test_slippery_does_not_help_a_jump(bp):
    p = bp().set_hero(skills=["jump", "slippery"]).add_enemies("A1", walker=1)
    assert p.do("use", zone="C1").hero().actions == 1


def test_any_card_may_be_discarded_for_free(bp):
    p = bp().set_hero(cards=["axe", "water"]).choose("discard", card="axe").do("discard")
    assert (p.hero().cards, p.hero().actions, p.discards()) == (["water"], 3, {"axe": 1})
    assert not p.do("discard").can("discard")


def test_worse_armor_may_come_off_for_a_shield_alone(bp):
    p = bp().set_hero(hands=["shield"], body="leather-armor").choose("loadout", body=None).do("reorganize")
    assert (p.hero().armor, p.hero().backpack) == (4, ["leather-armor"])
    assert not bp().set_hero(hands=["shield"], body="plate-armor").can("reorganize")


def test_two_hammers_attack_together_on_four(bp):
    p = bp().set_hero(cards=["hammer"] * 2).add_enemies("A1", fatty=2).dice(3, 4).do("attack")
    assert p.enemies == {"A1": {"fatty": 1}}


def test_an_enchantment_is_noisy(bp):
    assert bp().set_hero(wounds=1, cards=["healing"]).do("use").noise == {"A1": 1}


def test_big_game_hunting_has_an_objective_in_the_temple():
    plan = load_scenario("big-game-hunting").map
    places = [plan.zones[objective.zone].name for objective in plan.objectives]
    assert (len(places), "D5" in places) == (7, True)


def test_aaahh_from_the_floor_brings_its_walker_and_is_not_kept(bp):
    p = bp().add_card("A1", "aaahh").do("collect")
    assert (p.hero().cards, p.enemies, p.discards()) == ([], {"A1": {"walker": 1}}, {"aaahh": 1})


def test_aaahh_from_an_effect_does_too(bp):
    gift = {"event": "action", "subject": "make-noise", "effects": [{"type": "give-card", "card": "aaahh"}]}
    p = bp(triggers=[gift]).do("make-noise")
    assert (p.hero().cards, p.enemies) == ([], {"A1": {"walker": 1}})
