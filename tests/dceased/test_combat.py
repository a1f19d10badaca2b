"""Heroes' attacks."""

import pytest

CROWD = {"catwoman": 1, "brute": 1, "walker": 1, "runner": 1}


@pytest.mark.parametrize(
    ("hits", "left", "xp"),
    [
        (2, ["catwoman", "brute", "walker", "runner"], 0),
        (3, ["brute", "walker", "runner"], 3),
        (4, ["brute", "walker", "runner"], 3),
        (5, ["walker", "runner"], 4),
        (6, ["runner"], 5),
        (7, [], 6),
    ],
)
def test_hits_go_to_zombie_heroes_brutes_walkers_and_runners_in_turn(dc, hits, left, xp):
    p = dc(". .", "cyborg").set_hero(skills=[], power=4).add_enemies("B1", **CROWD)
    p.dice(*[4] * hits, *[3] * (7 - hits)).do("attack", power=4)
    assert (set(p.enemies_in("B1")), p.hero().xp, p.hero().power) == (set(left), xp, 0)


@pytest.mark.parametrize(
    ("rules", "left"), [({}, {"brute": 1, "walker": 1}), ({"spare_hits_pass": True}, {"brute": 1})]
)
def test_an_enemy_that_outlives_the_hits_shields_those_behind_it(dc, rules, left):
    p = dc(".", set=rules).add_enemies("A1", brute=1, walker=1)
    assert p.dice(6, 1).do("attack").enemies_in("A1") == left


@pytest.mark.parametrize(("rules", "left"), [({}, "runner"), ({"melee_priority": False}, "walker")])
def test_melee_follows_priority_too(dc, rules, left):
    p = dc(".", set=rules).add_enemies("A1", walker=1, runner=1)
    if rules:
        p.choose("target", enemy="runner")
    assert p.dice(6, 1).do("attack").enemies_in("A1") == {left: 1}


def test_hits_do_not_carry_over(dc):
    p = dc(".").add_enemies("A1", brute=1).dice(6, 1).do("attack").dice(6, 1).do("attack")
    assert p.enemies == {"A1": {"brute": 1}}


def test_the_players_choose_among_zombie_heroes_after_the_roll(dc):
    p = dc(".").set_hero(power=3).add_enemies("A1", superman=1, hawkman=1)
    p.dice(6, 6, 6, 6, 6).choose("target", enemy="superman").do("attack", power=3)
    assert (p.enemies, p.hero().xp) == ({"A1": {"hawkman": 1}}, 5)


def test_a_possible_kill_cannot_be_declined(dc):
    p = dc(".").set_hero(power=2).add_enemies("A1", superman=1, hawkman=1, walker=1)
    p.dice(6, 6, 6, 6).do("attack", power=2)
    assert (p.enemies, p.asked("target")) == ({"A1": {"superman": 1, "walker": 1}}, [])


@pytest.mark.parametrize(("rules", "most"), [({}, 3), ({"power_dice": "own"}, 0)])
def test_power_buys_dice_for_equipment_and_objects_too(dc, rules, most):
    p = dc(".", set=rules).set_hero(power=3, cards=["nth-metal-axe"])
    p.add_enemies("A1", walker=1).add_card("A1", "lightpost")
    for card, limit in ((None, 3), ("nth-metal-axe", most), ("lightpost", most)):
        assert [action.power for action in p.actions("attack", card=card)] == list(range(limit + 1))


def test_a_ranged_attack_needs_an_enemy_in_range_and_sight_and_is_not_blocked(dc):
    p = dc(". . . . / . . . .", "green-arrow")
    for zone in ("A1", "B1", "C1", "D1", "B2"):
        p.add_enemies(zone, walker=1)
    assert {action.zone for action in p.actions("attack")} == {"A1", "B1", "C1"}


def test_misses_hurt_nobody(dc):
    p = dc(". .", {"green-arrow": "A1", "friend": "B1"}).add_enemies("B1", walker=1).add_card("B1", "lois-lane")
    p.dice(1, 1).do("attack")
    assert (p.hero("friend").wounds, p.bystanders) == (0, {"B1": ["lois-lane"]})


def test_a_one_always_misses(dc):
    p = dc(".", "batman").set_hero(skills=["nth-metal-fury"], cards=["perfect-focus"]).add_enemies("A1", walker=2)
    p.do("use", ability="perfect-focus").dice(1, 2).do("attack")
    assert p.enemies == {"A1": {"walker": 1}}


def test_the_enemy_rerolls_first_then_the_hero_and_each_only_once(dc):
    p = dc(". .", "cyborg").add_enemies("B1", aquaman=1)

    # Aquaman turns the first hit into a miss, and Cyborg turns that same die into a hit again.
    p.dice(6, 6, 6, 6, 1, 4).do("attack", power=1)

    assert [roll.purpose for roll in p.rolls] == ["attack", "deflected", "re-roll"]
    assert p.enemies == {}


def test_a_wall_or_a_shut_door_stops_a_push(dc):
    p = dc(". shop", doors=["A1-B1"]).set_hero(cards=["shockwave"]).add_enemies("A1", walker=1)
    assert not p.can("use", ability="shockwave")
    assert p.set_open("A1", "B1").can("use", ability="shockwave", to="B1")
