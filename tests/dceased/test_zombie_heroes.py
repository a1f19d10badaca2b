"""Each zombie hero."""

import pytest

AVENUE = ". . . . . . ."


@pytest.mark.parametrize(
    ("name", "toughness"),
    [("superman", 5), ("green-lantern", 4), ("martian-manhunter", 4), ("aquaman", 4), ("catwoman", 3), ("hawkman", 3)],
)
def test_toughness_is_the_hits_needed_and_the_xp_earned(dc, name, toughness):
    p = dc(".").add_enemies("A1", **{name: 1})
    for hits, xp in ((toughness - 1, 0), (toughness, toughness)):
        deflected = [6] * (name == "aquaman")
        p.set_hero(power=3).dice(*[6] * hits, *[1] * (5 - hits), *deflected).do("attack", power=3)
        assert p.hero().xp == xp


@pytest.mark.parametrize(("start", "end", "wounds"), [("G1", "C1", 0), ("D1", "B1", 2), ("C1", "A1", 2)])
def test_superman_moves_two_zones_and_deals_two_wounds_at_range_one(dc, start, end, wounds):
    p = dc(AVENUE).add_enemies(start, superman=1).activate_enemies()
    assert (p.enemies, p.hero().wounds) == ({end: {"superman": 1}}, wounds)


@pytest.mark.parametrize(("rules", "choices", "wounds"), [({}, 2, [1, 1]), ({"split_wounds": False}, 1, [0, 2])])
def test_supermans_two_wounds_are_assigned_separately(dc, rules, choices, wounds):
    p = dc(AVENUE, "hero,friend", set=rules).add_enemies("D1", superman=1)
    p.choose("wound", hero="friend").activate_enemies()
    assert (len(p.asked("wound")), [hero.wounds for hero in p.heroes]) == (choices, wounds)


@pytest.mark.parametrize(("rules", "zone", "wounds"), [({}, "B1", 2), ({"reach_attacks": False}, "A1", 1)])
def test_green_lantern_attacks_from_the_next_zone(dc, rules, zone, wounds):
    p = dc(AVENUE, set=rules).add_enemies("B1", green_lantern=1).activate_enemies()
    assert (list(p.enemies), p.hero().wounds) == ([zone], wounds)


def test_reach_takes_the_nearest_zone_and_needs_sight(dc):
    p = dc(". . shop", {"hero": "A1", "friend": "B1"}, doors=["B1-C1"]).add_enemies("A1", green_lantern=1)
    p.add_enemies("shop", superman=1).activate_enemies()
    assert [hero.wounds for hero in p.heroes] == [2, 0]


def test_green_lanterns_zone_can_be_attacked_only_from_inside(dc):
    p = dc(AVENUE, "cyborg").add_enemies("B1", green_lantern=1, walker=1)
    assert not p.can("attack")
    assert p.do("move", zone="B1").can("attack")


@pytest.mark.parametrize(("answer", "power", "wounds"), [("pay-power", 0, 0), ("decline", 1, 1)])
def test_martian_manhunter_appears_on_the_last_hero_to_act(dc, answer, power, wounds):
    p = dc(AVENUE, {"hero": "A1", "friend": "B1"}, spawns=["G1"]).turn("friend").do("end-turn")
    p.cards("zombie-hero-with-walkers", "martian-manhunter").choose("reaction", answer).spawn_step()
    assert p.enemies == {"B1": {"martian-manhunter": 1}, "G1": {"walker": 2}}
    assert (p.hero("friend").power, p.hero("friend").wounds) == (power, wounds)


def test_martian_manhunter_wounds_a_hero_with_no_power(dc):
    p = dc(AVENUE, spawns=["G1"]).turn("hero").set_hero(power=0)
    assert p.cards("zombie-hero-with-walkers", "martian-manhunter").spawn_step().hero().wounds == 1


def test_aquaman_has_one_hit_rolled_again(dc):
    p = dc(".").set_hero(power=2).add_enemies("A1", aquaman=1).dice(6, 6, 6, 6, 1).do("attack", power=2)
    assert p.enemies == {"A1": {"aquaman": 1}}


@pytest.mark.parametrize(("zone", "die", "wounds"), [("A1", 1, 1), ("A1", 6, 0), ("B1", 1, 0)])
def test_catwoman_wounds_an_attacker_in_her_zone_who_fails(dc, zone, die, wounds):
    p = dc(AVENUE, "green-arrow").add_enemies(zone, catwoman=1)
    assert p.dice(6, 6, die).do("attack", power=1).hero().wounds == wounds


def test_hawkman_moves_twice_as_he_arrives(dc):
    p = dc(AVENUE, spawns=["G1"]).cards("zombie-hero-with-walkers", "hawkman").spawn_step()
    assert p.enemies == {"E1": {"hawkman": 1}, "G1": {"walker": 2}}


def test_hawkman_carries_his_victim_towards_the_horde(dc):
    p = dc(AVENUE, {"hero": "C1"}).add_enemies("B1", hawkman=1).add_enemies("E1", walker=2).activate_enemies()
    assert (p.hero().zone, p.hero().wounds, p.enemies) == ("D1", 1, {"D1": {"hawkman": 1, "walker": 2}})
