"""Survivors' attacks, armor and wounds."""

import pytest

APART = {"hero": "A1", "friend": "B1"}


def test_damage_never_adds_up(bp):
    p = bp().set_hero(cards=["great-sword"]).add_enemies("A1", fatty=1)
    assert p.dice(6, 6, 6, 6, 6).do("attack").enemies == {"A1": {"fatty": 1}}


@pytest.mark.parametrize(
    ("enemy", "damage", "xp"),
    [("walker", 1, 1), ("runner", 1, 1), ("necromancer", 1, 1), ("fatty", 2, 1), ("abomination", 3, 5)],
)
def test_the_damage_that_each_zombie_needs_and_its_xp(bp, enemy, damage, xp):
    for card, strength in (("short-sword", 1), ("hammer", 2), ("hammer", 3)):
        p = bp().set_hero(cards=[card], skills=["damage-melee"] * (strength == 3)).add_enemies("A1", **{enemy: 1})
        p.dice(6).do("attack")
        assert (p.enemies, p.hero().xp) == (({}, xp) if strength >= damage else ({"A1": {enemy: 1}}, 0))


@pytest.mark.parametrize("zone", ["A1", "B1"])
def test_shots_follow_the_priority_order_at_any_range(bp, zone):
    p = bp().set_hero(cards=["death-strike"], skills=["free-magic"])
    p.add_enemies(zone, walker=1, fatty=1, runner=1, necromancer=1)
    killed = [
        event.subject for _ in range(4) for event in p.dice(4).do("attack").events if event.kind == "enemy-killed"
    ]
    assert killed == ["walker", "fatty", "runner", "necromancer"]


def test_a_fatty_shields_runners_from_weak_shots(bp):
    p = bp().set_hero(cards=["fireball"]).add_enemies("B1", fatty=1, runner=2)
    assert p.dice(6, 6, 6).do("attack").enemies_in("B1") == {"fatty": 1, "runner": 2}


def test_the_abomination_shares_the_fatties_tier_and_shields_runners(bp):
    p = bp().set_hero(cards=["inferno"]).add_enemies("B1", abomination=1, fatty=2, runner=1)
    assert p.dice(6, 6, 6, 6).do("attack").enemies_in("B1") == {"abomination": 1, "runner": 1}


def test_a_shot_passes_safely_through_occupied_zones_and_out_of_a_crowd(bp):
    p = bp(heroes=APART).set_hero(cards=["longbow"])
    p.add_enemies("A1", walker=1).add_enemies("B1", walker=1).add_enemies("C1", runner=1)
    p.dice(1).do("attack", zone="C1").dice(3).do("attack", zone="C1")
    assert (p.hero("friend").wounds, p.enemies) == (0, {"A1": {"walker": 1}, "B1": {"walker": 1}})


def test_a_shot_needs_sight(bp):
    p = bp(". . / hall .", doors=["A1-A2"]).set_hero(cards=["lightning-bolt"])
    assert not p.add_enemies("B2", walker=1).add_enemies("hall", walker=1).can("attack")
    assert [action.zone for action in p.set_open("A1", "A2").actions("attack")] == ["A2"]


def test_each_miss_hits_a_friend_for_the_weapons_damage(bp):
    p = bp(heroes=APART).set_hero(cards=["crossbow"]).add_enemies("B1", walker=1)
    assert p.dice(4, 3).do("attack").hero("friend").wounds == 2


def test_spare_hits_hurt_no_friend(bp):
    p = bp(heroes=APART).set_hero(cards=["fireball"]).add_enemies("B1", walker=1)
    assert p.dice(4, 4, 4).do("attack").hero("friend").wounds == 0


def test_the_players_share_out_friendly_fire_and_armor_applies(bp):
    p = bp(heroes={**APART, "third": "B1"}).set_hero(cards=["crossbow"]).add_enemies("B1", walker=1)
    p.set_hero("third", cards=["plate-armor"]).choose("wound", hero="third").choose("wound", hero="friend")
    p.dice(1, 1).dice(3, 2).do("attack")
    assert (p.hero("friend").wounds, p.hero("third").wounds) == (2, 1)


@pytest.mark.parametrize(("weapon", "wounds"), [("short-sword", 0), ("short-bow", 1), ("mana-blast", 1)])
def test_melee_is_safe_and_nobody_shoots_themself(bp, weapon, wounds):
    p = bp(heroes="hero,friend").set_hero(cards=[weapon]).add_enemies("A1", walker=1).dice(1).do("attack")
    assert (p.hero().wounds, p.hero("friend").wounds) == (0, wounds)


def test_a_noisy_pair_leaves_one_token_where_the_caster_stands(bp):
    p = bp().set_hero(cards=["fireball", "fireball"]).add_enemies("B1", fatty=1)
    assert p.do("attack").noise == {"A1": 1}


def test_a_pair_of_weapons_that_are_not_dual_rolls_as_one(bp):
    p = bp().set_hero(cards=["great-sword"] * 2).add_enemies("A1", walker=2)
    assert p.dice(6, 1, 1, 1, 1).do("attack").enemies_in("A1") == {"walker": 1}


def test_one_action_reloads_a_pair(bp):
    p = bp().set_hero(cards=["hand-crossbow"] * 2).add_enemies("B1", fatty=1)
    assert not p.can("reload")
    assert not p.do("attack").can("attack")
    assert p.do("reload").dice(1, 1, 1, 1).do("attack").hero().actions == 0


def test_weapons_reload_in_the_end_phase(bp):
    p = bp().set_hero(cards=["hand-crossbow"]).add_enemies("B1", fatty=1).do("attack").end_round()
    assert (p.can("attack"), p.hero().hands) == (True, ["hand-crossbow"])


def test_a_weapon_traded_while_empty_stays_empty(bp):
    p = bp(heroes="hero,friend").set_hero(cards=["hand-crossbow"]).add_enemies("B1", fatty=1)
    p.do("attack").choose("trade", "give").do("trade").do("end-turn")
    assert (p.can("attack"), p.can("reload")) == (False, True)


def test_of_two_copies_the_loaded_one_is_taken_in_hand(bp):
    p = bp().set_hero(hands=["hand-crossbow", "axe"], backpack=["hand-crossbow"]).add_enemies("B1", fatty=1)
    p.do("attack").choose("loadout", hands=("hand-crossbow", "axe")).do("reorganize")
    assert p.can("attack", card="hand-crossbow")


def test_three_wounds_kill_and_the_cards_are_discarded(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}).set_hero(cards=["axe"]).add_enemies("A1", walker=2)
    assert p.activate_enemies().hero().health == 1
    hero = p.clear_enemies().add_enemies("A1", walker=1).activate_enemies().hero()
    assert (hero.alive, hero.zone, hero.cards, p.discards(), p.outcome) == (False, None, [], {"axe": 1}, None)


def test_the_game_is_lost_when_everyone_is_dead(bp):
    p = bp().add_enemies("A1", walker=3).end_round()
    assert (p.outcome, p.reason, p.round) == ("loss", "all-heroes-dead", 1)


def test_wounds_are_shared_out_before_armor_is_rolled(bp):
    p = bp(heroes="hero,friend").set_hero(cards=["plate-armor"]).add_enemies("A1", walker=3)
    p.choose("wound", hero="hero").choose("wound", hero="friend").choose("wound", hero="hero")
    p.dice(3, 2).activate_enemies()
    assert [roll.dice for roll in p.rolls] == [(3, 2)]
    assert [choice.question.amount for choice in p.asked("wound")] == [3, 2, 1]
    assert (p.hero().wounds, p.hero("friend").wounds) == (1, 1)


def test_armor_in_the_backpack_does_nothing(bp):
    p = bp().set_hero(backpack=["plate-armor", "shield"]).add_enemies("A1", walker=1)
    assert p.dice().activate_enemies().hero().wounds == 1


def test_armor_stops_the_walker_but_not_the_abomination(bp):
    p = bp().set_hero(cards=["plate-armor"]).add_enemies("A1", abomination=1, walker=1)
    assert p.dice(6).activate_enemies().hero().wounds == 1


def test_a_shield_with_armor_rerolls_all_the_dice_and_the_new_result_stands(bp):
    p = bp().set_hero(cards=["leather-armor", "shield"]).add_enemies("A1", walker=2)
    assert p.dice(5, 4).choose("reroll", "reroll").dice(4, 4).activate_enemies().hero().wounds == 2


def test_the_armor_reroll_is_optional_and_not_offered_after_a_perfect_roll(bp):
    p = bp().set_hero(cards=["leather-armor", "shield"]).add_enemies("A1", walker=2)
    assert p.dice(5, 4).choose("reroll", "keep").activate_enemies().hero().wounds == 1
    assert not p.dice(5, 6).activate_enemies().asked("reroll")
