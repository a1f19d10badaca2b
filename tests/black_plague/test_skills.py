"""Each skill."""

import pytest

from simulator.content import load_box

TYPES = ["melee", "ranged", "magic"]
# Each rolls one die at range 0, for 1 damage.
WEAPONS = {"melee": ("short-sword", 4), "ranged": ("short-bow", 3), "magic": ("mana-blast", 4)}
APART = {"hero": "A1", "friend": "B1"}


def armed(bp, skill, kind, **enemies):
    return bp().set_hero(skills=[skill], cards=[WEAPONS[kind][0]]).add_enemies("A1", **(enemies or {"walker": 9}))


def test_every_skill_is_tested_here(request):
    families = {f"{family}-{kind}" for family in ("free", "die", "roll") for kind in (*TYPES, "combat")}
    source = request.path.read_text()
    assert [
        skill for skill in load_box("black-plague").skills if skill not in families and f'"{skill}"' not in source
    ] == []


def test_extra_action(bp):
    assert bp().set_hero(skills=["extra-action"]).do("make-noise").hero().actions == 3


@pytest.mark.parametrize("skill", [*TYPES, "combat"])
@pytest.mark.parametrize("kind", TYPES)
def test_free_attacks_extra_dice_and_bonuses_to_the_roll(bp, skill, kind):
    applies = skill in (kind, "combat")
    p = armed(bp, f"free-{skill}", kind).do("attack")
    assert p.hero().actions == 2 + applies
    assert p.do("attack").hero().actions == 1 + applies
    assert len(armed(bp, f"die-{skill}", kind).do("attack").rolls[0].dice) == 1 + applies
    p = armed(bp, f"roll-{skill}", kind).dice(WEAPONS[kind][1] - 2).do("attack")
    assert p.dice(WEAPONS[kind][1] - 1).do("attack").hero().xp == applies


def test_a_free_action_is_good_for_nothing_else_and_outlasts_the_others(bp):
    p = armed(bp, "free-melee", "melee").do("make-noise").do("make-noise").do("make-noise")
    assert [action.kind for action in p.actions()] == ["attack", "end-turn"]


def test_the_narrowest_free_action_is_spent_first(bp):
    p = bp().set_hero(skills=["free-combat", "free-melee"], cards=["axe", "short-bow"]).add_enemies("A1", fatty=1)
    assert p.do("attack", card="axe").do("attack", card="short-bow").hero().actions == 3


def test_an_extra_die_goes_to_each_weapon_of_a_pair(bp):
    p = bp().set_hero(skills=["die-melee"], cards=["sword", "sword"]).add_enemies("A1", fatty=1)
    assert len(p.do("attack").rolls[0].dice) == 6


def test_a_free_move_does_not_pay_for_leaving_zombies(bp):
    p = bp().set_hero(skills=["free-move"]).add_enemies("A1", walker=3).do("move", zone="B1")
    assert (p.hero().actions, p.can("move")) == (0, False)


def test_a_free_search_is_still_the_only_one(bp):
    p = bp("hall").set_hero(skills=["free-search"]).cards("axe").do("search")
    assert (p.hero().actions, p.can("search")) == (3, False)


@pytest.mark.parametrize("kind", TYPES)
def test_more_melee_damage(bp, kind):
    assert armed(bp, "damage-melee", kind, fatty=1).dice(6).do("attack").hero().xp == (kind == "melee")


def test_more_damage_with_a_sword(bp):
    p = bp().set_hero(skills=["damage-with-sword"], cards=["sword", "short-sword"]).add_enemies("A1", fatty=3)
    assert p.dice(6).do("attack", card="short-sword").dice(6, 6).do("attack", card="sword").hero().xp == 2


@pytest.mark.parametrize("kind", TYPES)
def test_max_range(bp, kind):
    p = armed(bp, "max-range", kind)
    for zone in ("B1", "C1", "D1"):
        p.add_enemies(zone, walker=1)
    assert p.actions("attack")[-1].zone == ("A1" if kind == "melee" else "C1")


def test_each_six_adds_a_die_again_and_again(bp):
    p = bp().set_hero(skills=["roll-six-combat"], cards=["sword"]).add_enemies("A1", walker=9)
    assert p.dice(6, 6).dice(6, 1).dice(5).do("attack").hero().xp == 4


def test_rerolls_come_before_sixes_add_dice(bp):
    p = bp().set_hero(skills=["roll-six-combat", "lucky"], cards=["sword"]).add_enemies("A1", walker=9)
    assert p.dice(6, 1).choose("reroll", "reroll").dice(2, 6).dice(4).do("attack").hero().xp == 2


def test_a_five_with_a_bonus_counts_as_a_six(bp):
    p = bp().set_hero(skills=["roll-six-combat", "roll-melee"], cards=["axe"]).add_enemies("A1", walker=9)
    assert p.dice(5).dice(4).do("attack").hero().xp == 2


@pytest.mark.parametrize(("skill", "own"), [("barbarian", "melee"), ("iron-rain", "ranged")])
@pytest.mark.parametrize("kind", TYPES)
def test_a_die_for_each_zombie(bp, skill, own, kind):
    p = armed(bp, skill, kind, walker=3, fatty=1, abomination=1).do("attack")
    assert len(p.rolls[0].dice) == (5 if kind == own else 1)


def test_a_barbarian_keeps_the_weapons_dice_if_they_are_more_and_extra_dice_still_add(bp):
    p = bp().set_hero(skills=["barbarian", "die-melee"], cards=["great-sword"]).add_enemies("A1", fatty=2)
    assert len(p.do("attack").rolls[0].dice) == 6
    assert len(p.add_enemies("A1", fatty=5).do("attack").rolls[0].dice) == 8


@pytest.mark.parametrize(("skill", "free"), [("bloodlust-melee", ["axe"]), ("bloodlust-combat", ["axe", "short-bow"])])
def test_bloodlust_runs_into_zombies_and_gives_a_free_attack(bp, skill, free):
    p = bp().set_hero(skills=[skill], cards=["axe", "short-bow"]).add_enemies("C1", fatty=1).add_enemies("D1", fatty=1)
    assert [action.zone for action in p.actions("use")] == ["C1"]
    p.do("make-noise").do("make-noise").do("use")
    assert (p.hero().zone, p.hero().actions) == ("C1", 0)
    assert [action.card for action in p.actions("attack", zone="C1")] == free
    assert not p.do("attack", card="axe").can("attack")


def test_a_charge_is_free_but_pays_to_leave_and_stops_at_the_first_zombies(bp):
    p = bp().set_hero(skills=["charge"]).add_enemies("C1", walker=2).add_enemies("D1", walker=2)
    p.add_enemies("E1", walker=1)
    assert p.do("use", zone="C1").hero().actions == 3
    assert [action.zone for action in p.actions("use")] == ["D1"]
    assert (p.do("use").hero().actions, p.can("use")) == (1, False)


def test_a_born_leader_gives_anyone_an_action_for_their_next_turn(bp):
    p = bp(". hall", APART).set_hero(skills=["born-leader"]).do("use", hero="friend")
    assert (p.hero().actions, p.can("use")) == (3, False)
    assert p.do("end-turn").do("make-noise").hero("friend").actions == 3
    assert p.turn("friend").hero("friend").actions == 3


def test_free_reload(bp):
    p = bp().set_hero(skills=["free-reload"], cards=["hand-crossbow"]).add_enemies("B1", fatty=1)
    assert p.do("attack").do("attack").do("attack").hero().actions == 0


def test_free_reload_covers_a_weapon_that_was_handed_over_empty(bp):
    p = bp(heroes="hero,friend").set_hero(cards=["hand-crossbow"]).set_hero("friend", skills=["free-reload"])
    p.add_enemies("B1", fatty=1).do("attack").choose("trade", "give").do("trade")
    assert p.do("end-turn").can("attack")


def test_hit_and_run_moves_for_free_straight_after_a_kill(bp):
    p = armed(bp, "hit-and-run", "melee")
    assert not p.dice(1).do("attack").can("use")
    p.dice(6).do("attack")
    assert not p.fork().do("make-noise").can("use")
    assert [action.zone for action in p.actions("use")] == ["B1"]
    assert (p.do("use").hero().zone, p.hero().actions, p.can("use")) == ("B1", 1, False)


def test_hold_your_nose_searches_for_free_where_a_zombie_died_this_round(bp):
    p = armed(bp, "hold-your-nose", "melee", walker=2)
    assert not p.dice(6).do("attack").can("search")
    p.dice(6).do("attack")
    assert not p.fork().end_round().can("search")
    p.do("make-noise").cards("axe").do("search")
    assert ("axe" in p.hero().cards, p.can("search")) == (True, False)


def test_without_hold_your_nose_a_kill_allows_no_search_in_the_street(bp):
    assert not armed(bp, "lucky", "melee", walker=1).dice(6).do("attack").can("search")


@pytest.mark.parametrize(("cards", "needs"), [([], 5), (["leather-armor"], 4), (["plate-armor"], 2), (["shield"], 4)])
def test_iron_hide(bp, cards, needs):
    p = bp().set_hero(skills=["iron-hide"], cards=cards).add_enemies("A1", walker=2)
    assert p.dice(needs, needs - 1).activate_enemies().hero().wounds == 1


def test_a_jump_clears_the_zone_between_once_a_turn_and_pays_to_leave(bp):
    p = bp(". . . . . / # . # # #").set_hero(skills=["jump"]).add_enemies("A1", walker=1).add_enemies("B1", fatty=5)
    assert [action.zone for action in p.actions("use")] == ["C1"]
    assert (p.do("use").hero().zone, p.hero().actions, p.can("use")) == ("C1", 1, False)


def test_lucky_rerolls_a_whole_attack_once(bp):
    p = bp().set_hero(skills=["lucky"], cards=["sword"]).add_enemies("A1", walker=9)
    assert p.dice(6, 1).choose("reroll", "reroll").dice(1, 1).do("attack").hero().xp == 0
    assert p.dice(6, 1).choose("reroll", "keep").do("attack").hero().xp == 1
    assert not p.dice(6, 4).do("attack").asked("reroll")


def test_lucky_rerolls_armor(bp):
    p = bp().set_hero(skills=["lucky"], cards=["leather-armor"]).add_enemies("A1", walker=1)
    assert p.dice(1).choose("reroll", "reroll").dice(5).activate_enemies().hero().wounds == 0


def test_a_marksman_picks_targets_and_spares_friends(bp):
    p = (
        bp(heroes=APART)
        .set_hero(skills=["marksman"], cards=["fireball"])
        .add_enemies("B1", walker=1, fatty=1, runner=1)
    )
    p.dice(4, 1, 1).choose("target", enemy="runner").do("attack")
    assert (p.enemies_in("B1"), p.hero("friend").wounds) == ({"fatty": 1, "walker": 1}, 0)


@pytest.mark.parametrize(("zone", "survivor", "wounds"), [("A1", "walker", 0), ("B1", "runner", 2)])
def test_point_blank_holds_in_the_shooters_own_zone_only(bp, zone, survivor, wounds):
    p = bp(heroes={"hero": "A1", "friend": zone}).set_hero(skills=["point-blank"], cards=["crossbow"])
    if zone == "A1":
        p.choose("target", enemy="runner")
    p.add_enemies(zone, walker=1, runner=1).dice(4, 1).do("attack")
    assert (p.enemies_in(zone), p.hero("friend").wounds) == ({survivor: 1}, wounds)


def test_reaper_kills_a_second_zombie_of_the_same_type_once_an_attack(bp):
    p = bp().set_hero(skills=["reaper-combat"], cards=["fireball"]).add_enemies("B1", walker=1, runner=6)
    assert p.dice(4, 4, 4).do("attack").enemies_in("B1") == {"runner": 3}
    assert p.hero().xp == 4


def test_shove_pushes_the_whole_zone_for_free_once_a_turn(bp):
    p = bp(heroes={"hero": "B1"}).set_hero(skills=["shove"]).add_enemies("B1", walker=2, abomination=1)
    p.add_enemies("C1", runner=1)
    assert {(action.zone, action.to) for action in p.actions("use")} == {("B1", "A1"), ("B1", "C1")}
    assert (p.do("use", to="A1").enemies_in("A1"), p.hero().actions) == ({"abomination": 1, "walker": 2}, 3)
    assert not p.add_enemies("B1", walker=1).can("use")


def test_slippery(bp):
    assert bp().set_hero(skills=["slippery"]).add_enemies("A1", walker=5).do("move", zone="B1").hero().actions == 2


def test_a_spellbook_readies_every_spell_carried_and_nothing_else(bp):
    p = bp().set_hero(skills=["spellbook"], wounds=1, backpack=["fireball", "fireball", "healing", "axe"])
    p.add_enemies("A1", fatty=1)
    assert ({action.card for action in p.actions("attack")}, p.can("use")) == ({"fireball"}, True)
    assert len(p.do("attack").rolls[0].dice) == 6


@pytest.mark.parametrize(
    ("skill", "card", "free"),
    [
        ("spellcaster", "fireball", True),
        ("spellcaster", "healing", True),
        ("spellcaster", "axe", False),
        ("spellcaster", "dragon-bile", False),
        ("free-magic", "healing", False),
        ("free-combat", "healing", False),
    ],
)
def test_a_spellcaster_casts_either_kind_of_spell_for_free(bp, skill, card, free):
    p = bp().set_hero(skills=[skill], wounds=1, cards=[card]).add_enemies("A1", fatty=1)
    p.game.apply((p.actions("attack") + p.actions("use"))[0])
    assert p.hero().actions == 2 + free


def test_a_sprint_is_one_move_of_two_or_three_zones_once_a_turn(bp):
    p = bp().set_hero(skills=["sprint", "free-move"])
    assert [action.zone for action in p.actions("use")] == ["C1", "D1"]
    assert [action.zone for action in p.fork().add_enemies("C1", walker=1).actions("use")] == ["C1"]
    p.do("use", zone="D1")
    assert [event.zone for event in p.events if event.kind == "zone-entered"] == ["B1", "C1", "D1"]
    assert (p.hero().actions, p.can("use")) == (3, False)


def test_benson_starts_with_a_sword_from_the_deck(bp):
    p = bp(heroes="benson")
    assert (p.hero().skills, p.hero().hands, p.deck()["sword"]) == (["starts-with-sword"], ["sword"], 1)


@pytest.mark.parametrize(("card", "dice"), [("great-sword", 10), ("short-bow", 1)])
def test_a_swordmaster_pairs_any_melee_weapon(bp, card, dice):
    p = bp().set_hero(skills=["swordmaster"], cards=[card, card]).add_enemies("A1", fatty=1)
    assert len(p.do("attack").rolls[0].dice) == dice


@pytest.mark.parametrize("skill", ["point-blank", "marksman"])
def test_only_point_blank_lifts_a_minimum_range(bp, skill):
    p = bp().set_hero(skills=[skill], cards=["longbow"]).add_enemies("A1", walker=1)
    assert p.can("attack") == (skill == "point-blank")
