"""Each trait card."""

import pytest


@pytest.fixture
def holding(dc):
    def make(*traits):
        return dc().set_hero(cards=traits)

    return make


def test_power_up(holding):
    hero = holding("power-up").do("use").hero()
    assert (hero.power, hero.actions, hero.cards) == (3, 3, [])


def test_charging_slam_kills_after_a_move_and_two_can_be_played_together(holding):
    p = holding("charging-slam", "charging-slam").add_enemies("A1", walker=1).add_enemies("B1", hawkman=1, brute=2)
    assert not p.can("use")

    p.do("move").do("use").do("use")

    assert (p.enemies_in("B1"), p.hero().xp, p.hero().cards) == ({"hawkman": 1}, 2, [])


def test_charging_slam_opens_a_door_after_a_move(dc):
    p = dc(". . shop", doors=["B1-C1"]).set_hero(cards=["charging-slam"]).do("move").do("use")
    assert (p.neighbors("B1"), p.hero().actions, p.hero().cards) == (["A1", "C1"], 2, [])


@pytest.mark.parametrize(
    ("trait", "enemy", "dice", "kills"),
    [
        ("unleash-fury", "walker", (6, 4, 1, 6, 4), 4),
        ("all-out-attack", "walker", (4, 4, 4, 4, 4), 5),
        ("perfect-focus", "walker", (3, 2), 1),
        ("weak-spot", "brute", (4, 4), 2),
        ("never-give-up", "walker", (1, 1, 4, 1), 1),
    ],
)
def test_a_trait_that_boosts_one_attack(holding, trait, enemy, dice, kills):
    p = holding(trait).add_enemies("A1", **{enemy: 9}).do("use").dice(*dice).do("attack")
    assert (p.hero().xp, p.hero().cards) == (kills, [])
    assert p.dice(3, 3).do("attack").hero().xp == kills


def test_two_boosts_can_go_on_one_attack(holding):
    p = holding("all-out-attack", "all-out-attack").add_enemies("A1", walker=9).do("use").do("use")
    assert p.dice(*[4] * 8).do("attack").hero().xp == 8


def test_show_of_resolve_prevents_a_wound_for_each_copy(holding):
    p = holding("show-of-resolve", "show-of-resolve").set_hero(power=2).add_enemies("A1", walker=3)
    p.choose("reaction", "use").choose("reaction", "use").activate_enemies()
    assert (p.hero().wounds, p.hero().power, p.hero().cards) == (1, 0, [])


def test_into_the_fray(holding):
    p = holding("into-the-fray").add_enemies("C1", walker=1).do("use").dice(6, 1).do("attack")
    assert (p.hero().zone, p.hero().actions, p.hero().power, p.enemies) == ("C1", 3, 0, {})


def test_second_wind_heals_only_the_wounded(holding):
    p = holding("second-wind")
    assert not p.can("use")
    assert p.set_hero(wounds=2).do("use").hero().wounds == 1


def test_burst_of_speed_is_free_but_for_the_cost_of_leaving(holding):
    p = holding("burst-of-speed").add_enemies("A1", walker=1).do("use", zone="C1")
    assert (p.hero().zone, p.hero().actions) == ("C1", 2)


def test_duck_and_weave(holding):
    p = holding("duck-and-weave").add_enemies("A1", walker=9).do("use")
    assert (p.hero().zone, p.hero().actions) == ("B1", 3)


def test_heroic_effort(holding):
    assert holding("heroic-effort").do("use").hero().actions == 4


def test_shockwave(holding):
    p = holding("shockwave").add_enemies("A1", walker=2, superman=1).do("use")
    assert p.enemies == {"B1": {"walker": 2, "superman": 1}}


def test_stand_your_ground(holding):
    p = holding("stand-your-ground").add_enemies("B1", runner=1)
    p.choose("reaction", "use").dice(6, 1).activate_enemies()
    assert (p.enemies, p.hero().wounds, p.hero().cards) == ({}, 0, [])
