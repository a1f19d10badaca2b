"""Each equipment card and interactive object."""

import pytest


@pytest.fixture
def holding(dc):
    def make(card):
        return dc().set_hero(cards=[card], power=4)

    return make


@pytest.mark.parametrize(
    ("card", "zone", "dice", "kills"),
    [
        ("trident-of-poseidon", "A1", (3, 2), 1),
        ("lexcorp-repulsor", "B1", (4, 4, 3), 2),
        ("lexcorp-energy-blaster", "B1", (4, 4, 3), 3),  # one hit takes two walkers
        ("lexcorp-energy-blade", "A1", (3, 3, 3, 4, 4), 2),  # two misses are rolled again
        ("nth-metal-axe", "A1", (6, 3, 2), 2),
        ("kryptonite-spear", "A1", (3, 2), 1),
    ],
)
def test_a_weapon_attacks_and_is_kept(holding, card, zone, dice, kills):
    p = holding(card).add_enemies(zone, walker=9).dice(*dice).do("attack", card=card)
    assert (p.hero().xp, p.hero().cards) == (kills, [card])


@pytest.mark.parametrize("card", ["trident-of-poseidon", "lexcorp-repulsor"])
def test_a_weapon_that_pushes_enemies_away_once_a_turn(holding, card):
    p = holding(card).add_enemies("A1", walker=1).add_enemies("B1", brute=2).do("use", zone="B1")
    assert (p.enemies, p.hero().power, p.can("use")) == ({"A1": {"walker": 1}, "C1": {"brute": 2}}, 3, False)


def test_nth_metal_axe_adds_dice_on_sixes_for_a_power(holding):
    p = holding("nth-metal-axe").add_enemies("A1", walker=9).do("use").dice(6, 1, 1, 3)
    assert (p.do("attack", card="nth-metal-axe").hero().xp, p.hero().power) == (2, 3)


def test_kryptonite_spear_lowers_toughness_but_not_the_xp(holding):
    p = holding("kryptonite-spear").add_enemies("A1", superman=1).do("use").dice(3, 3, 3)
    assert p.do("attack", card="kryptonite-spear", power=1).hero().xp == 5


def test_lasso_of_truth(holding):
    p = holding("lasso-of-truth").add_enemies("B1", superman=1).do("use").activate_enemies()
    assert (p.hero().wounds, p.hero().power) == (0, 2)


def test_utility_belt(holding):
    p = holding("utility-belt").do("gain-trait")
    assert (p.hero().actions, len(p.hero().cards), p.can("gain-trait")) == (3, 2, False)


def test_grapple_gun(holding):
    hero = holding("grapple-gun").add_enemies("A1", walker=9).do("use").hero()
    assert (hero.zone, hero.actions, hero.power) == ("B1", 3, 3)


def test_mother_box(holding):
    p = holding("mother-box").set_hero(wounds=2).do("use")
    assert (p.hero().wounds, p.hero().actions, p.hero().power, p.can("use")) == (1, 2, 3, False)


def test_a_move_may_carry_one_object_for_free(dc):
    p = dc().add_card("A1", "lightpost").add_card("A1", "phone-booth").do("move", card="lightpost")
    assert (p.objects, p.hero().actions) == ({"A1": ["phone-booth"], "B1": ["lightpost"]}, 2)
    assert p.do("move", zone="C1").objects["B1"] == ["lightpost"]


def test_a_pushed_hero_leaves_an_object_behind(dc):
    p = dc(heroes="green-canary,friend").add_card("A1", "lightpost").do("use", hero="friend")
    assert (p.hero("friend").zone, p.objects) == ("B1", {"A1": ["lightpost"]})


@pytest.mark.parametrize(("die", "objects"), [(2, {"B1": ["phone-booth"]}), (3, {})])
def test_phone_booth_rolls_a_die_for_each_of_the_horde_and_skips_zombie_heroes(dc, die, objects):
    p = dc().add_card("A1", "phone-booth").add_enemies("B1", superman=1, brute=1, walker=2, runner=1)
    p.dice(4, 4, 4, 3, die).do("attack", card="phone-booth")
    assert (p.enemies_in("B1"), p.objects) == ({"superman": 1, "walker": 1, "runner": 1}, objects)


def test_phone_booth_cannot_be_thrown_at_a_lone_zombie_hero(dc):
    assert not dc().add_card("A1", "phone-booth").add_enemies("B1", superman=1).can("attack")


@pytest.mark.parametrize(("die", "objects"), [(2, {"A1": ["lightpost"]}), (3, {})])
def test_lightpost_attacks_and_may_push_the_survivors(dc, die, objects):
    p = dc().add_card("A1", "lightpost").add_enemies("A1", brute=2, walker=1)
    p.dice(4, 4, 3, die).choose("reaction", to="B1").do("attack", card="lightpost")
    assert (p.enemies, p.objects, p.hero().actions) == ({"B1": {"brute": 1, "walker": 1}}, objects, 2)


@pytest.mark.parametrize(("die", "objects"), [(2, {"C1": ["daily-planet-globe"]}), (3, {})])
def test_the_globe_kills_the_walkers_in_its_path_and_pushes_the_rest(dc, die, objects):
    p = dc().set_hero(power=3).add_card("A1", "daily-planet-globe").add_enemies("A1", walker=1)
    p.add_enemies("B1", walker=2, brute=1).add_enemies("C1", walker=3, runner=1).add_enemies("D1", walker=1)

    p.dice(die).do("use", zone="C1")

    assert p.enemies == {"C1": {"brute": 1}, "D1": {"runner": 1, "walker": 1}}
    assert (p.objects, p.hero().xp, p.hero().power, p.hero().actions) == (objects, 6, 0, 2)


def test_the_globe_needs_three_power_and_a_street(dc):
    p = dc(". . shop", openings=["B1-C1"]).add_card("A1", "daily-planet-globe").add_enemies("B1", walker=1)
    assert not p.set_hero(power=2).can("use")
    assert [action.zone for action in p.set_hero(power=3).actions("use")] == ["B1"]
