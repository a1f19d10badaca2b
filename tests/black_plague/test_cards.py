"""Each equipment card."""

import pytest

from simulator.content import load_box

# Type, zones in range of A1, dice, accuracy, damage, dual, noisy.
WEAPONS = {
    "short-sword": ("melee", "A", 1, 4, 1, True, False),
    "hammer": ("melee", "A", 1, 4, 2, True, False),
    "axe": ("melee", "A", 1, 4, 1, True, False),
    "dagger": ("melee", "A", 1, 4, 1, True, False),
    "sword": ("melee", "A", 2, 4, 1, True, False),
    "great-sword": ("melee", "A", 5, 5, 1, False, False),
    "short-bow": ("ranged", "AB", 1, 3, 1, False, False),
    "longbow": ("ranged", "BCD", 1, 3, 1, False, False),
    "crossbow": ("ranged", "BC", 2, 4, 2, False, False),
    "hand-crossbow": ("ranged", "AB", 2, 3, 1, True, False),
    "repeating-crossbow": ("ranged", "AB", 3, 5, 1, True, False),
    "orcish-crossbow": ("ranged", "BC", 2, 3, 2, False, False),
    "mana-blast": ("magic", "AB", 1, 4, 1, True, True),
    "death-strike": ("magic", "AB", 1, 4, 2, True, True),
    "fireball": ("magic", "AB", 3, 4, 1, True, True),
    "lightning-bolt": ("magic", "ABCD", 1, 4, 1, True, True),
    "inferno": ("magic", "AB", 4, 4, 2, False, True),
}
# Dice and the roll needed.
TOOLS = {"short-sword": (1, 4), "hammer": (1, 4), "dagger": (1, 4), "sword": (2, 4), "great-sword": (5, 5)}
ARMOR = {"leather-armor": 5, "chainmail-armor": 4, "plate-armor": 3, "shield": 4}
FOOD = ["apples", "salted-meat", "water"]
ENCHANTMENTS = ["healing", "invisibility", "repulse", "speed"]
OTHERS = ["torch", "dragon-bile", "plenty-of-arrows", "plenty-of-bolts", "aaahh"]


def test_every_card_is_tested_here():
    assert {*WEAPONS, *ARMOR, *FOOD, *ENCHANTMENTS, *OTHERS} == set(load_box("black-plague").cards)


@pytest.mark.parametrize("card", WEAPONS)
def test_weapon(bp, card):
    kind, columns, dice, accuracy, damage, dual, noisy = WEAPONS[card]
    p = bp().set_hero(cards=[card])
    for zone in p.zones:
        p.add_enemies(zone, walker=1, fatty=2)
    assert "".join(action.zone[0] for action in p.actions("attack", attack=kind)) == columns

    target = f"{columns[-1]}1"
    for face, kills in ((accuracy - 1, 0), (accuracy, min(dice, 3 if damage == 2 else 1))):
        fork = p.fork().dice(*[face] * dice).do("attack", zone=target, attack=kind)
        assert (fork.hero().xp, bool(fork.noise)) == (kills, noisy)
        assert fork.can("reload") == (card in ("hand-crossbow", "orcish-crossbow"))

    p.set_hero(cards=[card, card]).do("attack", zone=target, attack=kind)
    assert len(p.rolls[0].dice) == (4 if card == "dagger" else dice * (1 + dual))


@pytest.mark.parametrize("card", WEAPONS)
def test_which_weapons_open_doors(bp, card):
    p = bp(". .", doors=["A1-B1"]).set_hero(cards=[card])
    assert p.can("open-door") == (card in (*TOOLS, "axe"))
    if card in TOOLS:
        dice, needs = TOOLS[card]
        assert not p.dice(*[needs - 1] * dice).do("open-door").can("move")
        assert p.dice(*[1] * (dice - 1), needs).do("open-door").can("move")


def test_the_axe_opens_a_door_with_no_roll_but_with_noise(bp):
    p = bp(". .", doors=["A1-B1"]).set_hero(cards=["axe"]).dice().do("open-door")
    assert (p.can("move"), p.noise) == (True, {"A1": 1})


def test_a_dagger_adds_a_die_to_the_other_melee_weapon_only(bp):
    p = bp().set_hero(cards=["dagger", "hammer"]).add_enemies("A1", fatty=3)
    assert p.dice(4, 4).do("attack", card="hammer").hero().xp == 2
    p.dice(1).do("attack", card="dagger")
    p.set_hero(cards=["dagger", "short-bow"]).dice(1).do("attack", card="short-bow")


def test_the_orcish_crossbow_strikes_in_melee_even_when_empty(bp):
    p = bp().set_hero(cards=["orcish-crossbow"]).add_enemies("A1", fatty=3).add_enemies("B1", fatty=1)
    p.dice(1, 1).do("attack", zone="B1").dice(3, 2).do("attack", attack="melee")
    assert (p.enemies_in("A1"), p.can("attack", attack="ranged")) == ({"fatty": 2}, False)


@pytest.mark.parametrize(("card", "needs"), ARMOR.items())
def test_armor(bp, card, needs):
    p = bp().set_hero(cards=[card]).add_enemies("A1", walker=2).dice(needs, needs - 1).activate_enemies()
    assert (p.hero().wounds, p.asked("reroll")) == (1, [])
    assert (p.hero().hands, p.hero().body) == ((["shield"], None) if card == "shield" else ([], card))


@pytest.mark.parametrize("card", FOOD)
def test_food_is_discarded_for_one_xp_at_no_cost(bp, card):
    p = bp().set_hero(backpack=[card]).do("use", ability=card)
    assert (p.hero().xp, p.hero().cards, p.hero().actions, p.discards()) == (1, [], 3, {card: 1})


@pytest.mark.parametrize(
    ("card", "helps", "other"),
    [("plenty-of-arrows", "longbow", "crossbow"), ("plenty-of-bolts", "crossbow", "longbow")],
)
def test_plenty_of_ammunition_rerolls_its_own_weapons_from_the_backpack(bp, card, helps, other):
    dice = WEAPONS[helps][2]
    p = bp().set_hero(hands=[helps, other], backpack=[card]).add_enemies("B1", walker=9)
    p.dice(*[1] * dice).choose("reroll", "reroll").dice(*[6] * dice).do("attack", card=helps)
    assert p.hero().xp == dice
    assert not p.dice(*[1] * WEAPONS[other][2]).do("attack", card=other).asked("reroll")


def test_ammunition_rerolls_neither_armor_nor_the_orcish_crossbows_blow(bp):
    p = bp().set_hero(cards=["orcish-crossbow", "plenty-of-bolts", "plate-armor"]).add_enemies("A1", walker=1)
    assert not p.dice(1, 1).do("attack").asked("reroll")
    assert not p.dice(1).activate_enemies().asked("reroll")


def test_a_torch_in_hand_finds_two_cards(bp):
    assert bp("hall").set_hero(cards=["torch"]).cards("axe", "water").do("search").hero().cards == [
        "axe", "torch", "water"
    ]  # fmt: skip
    assert len(bp("hall").set_hero(backpack=["torch"]).cards("axe").do("search").hero().cards) == 2
    assert len(bp("hall").set_hero(cards=["torch"] * 2).cards("axe", "axe").do("search").hero().cards) == 4


def test_aaahh_brings_a_walker_and_ends_the_search(bp):
    p = bp("hall").set_hero(cards=["torch"]).cards("aaahh").do("search")
    assert (p.enemies, p.hero().cards, p.discards()) == ({"A1": {"walker": 1}}, ["torch"], {"aaahh": 1})


def test_the_card_found_before_an_aaahh_is_kept(bp):
    p = bp("hall").set_hero(cards=["torch"]).cards("axe", "aaahh").do("search")
    assert (p.enemies, p.hero().cards) == ({"A1": {"walker": 1}}, ["axe", "torch"])


def test_dragon_fire_silently_kills_everything_in_the_zone_for_the_throwers_xp(bp):
    p = bp(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["dragon-bile", "torch"])
    p.set_hero("friend", cards=["plate-armor"]).add_enemies("B1", abomination=1, fatty=2).add_enemies("C1", walker=1)
    assert not p.can("use", ability="torch")
    assert [action.zone for action in p.actions("use")] == ["A1", "B1"]
    assert p.do("use", zone="B1").bile == ["B1"]
    p.dice().do("use", ability="torch")
    assert (p.enemies, p.hero("friend").alive, p.bile, p.noise) == ({"C1": {"walker": 1}}, False, [], {})
    assert (p.hero().xp, p.hero().actions, p.hero().cards) == (7, 1, [])


def test_a_pool_stays_until_it_is_lit_from_within_one_zone(bp):
    p = bp().set_hero(cards=["torch"]).add_token("C1", "bile").add_token("E1", "bile").end_round()
    assert not p.can("use")
    assert p.do("move", zone="B1").do("use").bile == ["E1"]


def test_bile_and_torch_work_only_from_the_hand_and_the_one_in_hand_is_spent(bp):
    assert not bp().set_hero(backpack=["dragon-bile", "torch"]).add_token("B1", "bile").can("use")
    p = bp().set_hero(hands=["dragon-bile"], backpack=["dragon-bile"]).do("use", zone="B1")
    assert (p.hero().hands, p.hero().backpack) == ([], ["dragon-bile"])


def test_a_thrower_who_burns_earns_nothing_and_the_next_survivor_goes(bp):
    p = bp(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["torch"]).add_token("A1", "bile")
    p.add_enemies("A1", walker=1).do("use")
    assert (p.hero().alive, p.hero().xp, p.enemies) == (False, 0, {})
    assert p.do("make-noise").active == "friend"


@pytest.mark.parametrize("card", ENCHANTMENTS)
def test_an_enchantment_takes_an_action_from_the_hand_once_a_turn_and_is_noisy(bp, card):
    p = bp(heroes={"hero": "A1", "friend": "A1"}).set_hero(wounds=2, backpack=[card]).add_enemies("C1", walker=1)
    assert not p.can("use")
    p.set_hero(cards=[card, card]).game.apply(p.actions("use")[0])
    assert (p.hero().actions, p.noise, p.can("use")) == (2, {"A1": 1}, False)
    assert p.turn("hero").can("use")


def test_healing_removes_one_wound_from_a_survivor_in_sight(bp):
    p = bp(". . . / # # .", {"hero": "A1", "friend": "C1", "third": "C2"}).set_hero(cards=["healing"])
    p.set_hero("friend", wounds=2).set_hero("third", wounds=1)
    assert [action.hero for action in p.actions("use")] == ["friend"]
    assert p.do("use").hero("friend").wounds == 1


def test_zombies_ignore_an_invisible_survivor_until_the_round_ends(bp):
    p = bp(heroes={"hero": "A1", "friend": "E1"}).set_hero(cards=["invisibility"]).add_enemies("A1", walker=1)
    p.do("use", hero="hero").end_round()
    assert (p.hero().wounds, p.hero().hidden, p.enemies) == (0, False, {"B1": {"walker": 1}})


def test_an_invisible_survivor_takes_no_wounds_beside_a_visible_one_and_is_no_noise(bp):
    p = bp(heroes={"hero": "A1", "friend": "A1", "third": "E1"}).set_hero(cards=["invisibility"])
    p.add_token("E1", "noise")  # to match the spell's
    p.add_enemies("A1", walker=1).add_enemies("C1", fatty=1).do("use", hero="hero").activate_enemies()
    assert (p.hero().wounds, p.hero("friend").wounds) == (0, 1)
    assert p.enemies_in("B1") == p.enemies_in("D1") == {"fatty": 1}


@pytest.mark.parametrize("action", ["attack", "make-noise"])
def test_attacking_or_noise_ends_invisibility(bp, action):
    p = bp().set_hero(cards=["invisibility", "short-bow"]).add_enemies("B1", fatty=1).do("use")
    assert p.hero().hidden
    assert not p.do(action).hero().hidden


def test_repulse_pushes_a_zone_in_sight_one_zone_further_off(bp):
    p = bp().set_hero(cards=["repulse"]).add_enemies("C1", abomination=1, walker=2).add_enemies("E1", runner=1)
    assert [(action.zone, action.to) for action in p.actions("use")] == [("C1", "D1")]
    assert p.do("use").enemies == {"D1": {"abomination": 1, "walker": 2}, "E1": {"runner": 1}}


def test_speed_moves_a_survivor_in_a_clear_zone_up_to_two_zones(bp):
    p = bp(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["speed"]).add_enemies("A1", walker=1)
    assert {(action.hero, action.zone) for action in p.actions("use")} == {("friend", z) for z in ("A1", "C1", "D1")}
    p.do("use", zone="D1")
    assert (p.hero("friend").zone, p.hero("friend").actions) == ("D1", 3)


def test_a_card_that_acts_when_found_keeps_to_its_own_legal_targets(bp):
    trapdoor = {"new": True, "effects": [{"type": "slip", "when": "found"}, {"type": "break-door", "when": "found"}]}
    p = bp(
        ". hall . shed", start="hall", openings=["A1-B1", "B1-C1"], doors=["C1-D1"], equipment={"trapdoor": trapdoor}
    )
    p.cards("trapdoor").choose("reaction", zone="A1").do("search")
    assert (p.hero().zone, p.neighbors("shed"), p.discards()) == ("A1", [], {"trapdoor": 1})
