"""Each skill, on its own hero at the XP that brings it."""

import pytest

ORANGE, RED = 19, 43


@pytest.mark.parametrize(
    ("name", "attack", "reach", "dice", "accuracy"),
    [
        ("batman", "melee", "A1", 2, 3),
        ("green-canary", "melee", "A1", 3, 4),
        ("cyborg", "ranged", "B1", 3, 4),
        ("wonder-woman", "melee", "A1", 2, 3),
        ("green-arrow", "ranged", "C1", 2, 3),
        ("hawkgirl", "melee", "A1", 3, 4),
        ("the-flash", "melee", "A1", 3, 4),
        ("lex-luthor", "ranged", "B1", 2, 3),
    ],
)
def test_each_hero_has_an_attack_and_a_fourth_action_at_yellow(dc, name, attack, reach, dice, accuracy):
    p = dc(heroes=name).set_hero(xp=7)
    for zone in p.zones:
        p.add_enemies(zone, walker=3)
    assert max(action.zone for action in p.actions("attack", attack=attack)) == reach

    p.dice(*[6] * dice).do("attack", zone=reach)

    assert (p.rolls[0].needs, p.hero().actions) == (accuracy, 3)


def test_batarang(dc):
    p = dc(heroes="batman").set_hero(power=2).add_enemies("B1", brute=1, runner=1, walker=1)
    p.add_enemies("C1", walker=1)
    assert {(action.zone, action.enemy) for action in p.actions("use")} == {("B1", "runner"), ("B1", "walker")}

    p.dice().do("use", enemy="runner")

    assert (p.hero().xp, p.hero().power, p.hero().actions, p.can("use")) == (1, 1, 3, False)


def test_preparation_and_planning_draws_a_trait_each_turn(dc):
    p = dc(heroes="batman,friend").set_hero(xp=ORANGE).cards("weak-spot").do("use")
    assert (p.hero().cards, p.hero().actions, p.hero().power, p.can("use")) == (["weak-spot"], 4, 1, False)
    assert p.can("gain-trait")


def test_preparation_and_planning_rewards_acting_last(dc):
    p = dc(heroes="batman,friend").set_hero(xp=ORANGE).turn("friend").do("end-turn").turn("batman")
    assert (p.hero().actions, p.hero().power) == (5, 3)


def test_worlds_greatest_detective(dc):
    p = dc(heroes="batman", spawns=["E1"]).set_hero(xp=RED, power=2).cards("walker-rush", "few-brutes")
    p.choose("reaction", "use").choose("spawn-card", name="few-brutes").spawn_step()
    assert (p.enemies, p.hero().power, p.discards("spawn")) == ({"E1": {"brute": 3}}, 0, {"few-brutes": 1})
    assert p.deck("spawn")["walker-rush"] == 1


def test_construct_creation_lengthens_one_sword_attack_by_one_zone(dc):
    p = dc(heroes="green-canary").set_hero(power=3, cards=["nth-metal-axe"]).add_enemies("B1", walker=4)
    p.do("use", effect="range")
    assert not p.can("use", effect="range")
    assert not p.can("attack", card="nth-metal-axe")

    p.dice(6, 6, 6).do("attack", zone="B1", attack="melee")

    assert (p.hero().xp, p.hero().power, p.can("attack")) == (3, 2, False)


def test_construct_creation_pushes_a_friend_out_of_a_horde(dc):
    p = dc(heroes={"green-canary": "A1", "friend": "B1"}).set_hero(power=2).set_hero("friend", cards=["dan-turpin"])
    p.add_enemies("B1", walker=5).add_card("B1", "lois-lane")
    pushes = p.actions("use", effect="push-friend")
    assert {push.hero or push.card for push in pushes} == {"friend", "lois-lane"}

    p.do("use", hero="friend", to="C1")

    assert (p.hero("friend").zone, p.hero().power, p.can("use", effect="push-friend")) == ("C1", 1, False)


@pytest.mark.parametrize("walkers", [1, 5])
def test_canary_cry_rolls_a_die_for_each_enemy_and_skips_zombie_heroes(dc, walkers):
    p = dc(".", "green-canary").set_hero(xp=ORANGE).add_enemies("A1", walker=walkers, hawkman=1)
    p.do("use", ability="canary-cry").dice(*[6] * (walkers + 1)).do("attack")
    assert (p.enemies, p.hero().power) == ({"A1": {"hawkman": 1}}, 0)


def test_green_lanterns_might_draws_on_every_power_up(dc):
    p = dc(".", "green-canary").set_hero(xp=RED).choose("reaction", "use").cards("power-up").do("power-up")
    p.choose("reaction", "use").cards("weak-spot").do("use", ability="power-up")
    assert p.hero().cards == ["weak-spot"]


def test_targeting_system(dc):
    assert dc(".", "cyborg").add_enemies("A1", walker=3).dice(1, 1, 1, 6).do("attack").hero().xp == 1


def test_boom_tube(dc):
    p = dc(heroes="cyborg").set_hero(xp=ORANGE).add_enemies("B1", walker=5).do("use", ability="boom-tube")
    assert (p.hero().zone, p.hero().power, p.hero().actions) == ("C1", 0, 4)


def test_sonic_overload(dc):
    assert dc(".", "cyborg").set_hero(xp=RED).add_enemies("A1", walker=5).dice(*[6] * 5).do("attack").enemies == {}


def test_battle_ready_answers_each_group_before_it_can_attack(dc):
    p = dc(heroes="wonder-woman").set_hero(power=3).add_enemies("B1", runner=2).add_enemies("C1", runner=1)
    p.choose("reaction", power=1).choose("reaction", "use").dice(6, 6, 1, 6, 1).activate_enemies()
    assert (p.enemies, p.hero().wounds, p.hero().power, p.hero().xp) == ({}, 0, 0, 3)


def test_bracelets_stop_one_wound_a_phase(dc):
    p = dc(".", "wonder-woman").set_hero(xp=ORANGE, power=4).add_enemies("A1", runner=1)
    p.choose("reaction", ability="bracelets").activate_enemies()
    assert (p.hero().wounds, p.hero().power, len(p.asked("reaction"))) == (1, 3, 1)


def test_amazon_champion(dc):
    p = dc(".", "wonder-woman").set_hero(xp=RED).add_enemies("A1", brute=2)
    assert p.dice(6, 6).do("attack").enemies == {}


def test_net_arrow_holds_a_zone_for_one_activation(dc):
    p = dc(heroes="green-arrow").set_hero(power=2).add_enemies("C1", runner=1).do("use", zone="C1")
    assert (list(p.end_round().enemies), p.hero().power) == (["C1"], 1)
    assert list(p.end_round().enemies) == ["A1"]


def test_master_archer(dc):
    p = dc(heroes="green-arrow").set_hero(xp=ORANGE).add_enemies("C1", superman=1, runner=3)
    assert p.dice(6, 6, 6).do("attack").enemies == {"C1": {"superman": 1}}


def test_arrow_storm(dc):
    p = dc(".", "green-arrow").set_hero(xp=RED).add_enemies("A1", walker=20)
    assert [p.do("attack").hero().actions for _ in range(3)] == [4, 4, 3]


def test_dive(dc):
    p = dc(heroes="hawkgirl").add_enemies("C1", walker=1).do("use", zone="C1").dice(6, 1, 1).do("attack")
    assert (p.enemies, p.hero().actions, p.hero().power) == ({}, 3, 0)


def test_wings(dc):
    assert dc(heroes="hawkgirl").set_hero(xp=ORANGE).add_enemies("A1", walker=9).do("move").hero().actions == 3


def test_nth_metal_fury(dc):
    p = dc(".", "hawkgirl").set_hero(xp=RED).add_enemies("A1", walker=3)
    assert p.dice(3, 3, 2).do("attack").enemies == {"A1": {"walker": 1}}


def test_super_speed_covers_two_zones_unless_enemies_are_in_the_way(dc):
    p = dc(heroes="the-flash").add_enemies("D1", walker=1).do("use", zone="C1")
    assert (p.hero().zone, p.hero().actions, [action.zone for action in p.actions("use")]) == ("C1", 2, ["A1"])


def test_speed_force(dc):
    p = dc(".", "the-flash").set_hero(xp=ORANGE, power=2).do("use", ability="speed-force")
    assert (p.hero().actions, p.hero().power, p.can("use")) == (5, 1, False)


def test_infinite_mass_punch(dc):
    p = dc(".", "the-flash").set_hero(xp=RED, power=2).add_enemies("A1", superman=1)
    assert p.do("use", ability="infinite-mass-punch").dice(6, 6, 6).do("attack").enemies == {}


def test_warsuit_reactor(dc):
    assert dc(".", "lex-luthor").turn("lex-luthor").hero().power == 2


def test_mastermind(dc):
    p = dc(heroes={"lex-luthor": "A1", "friend": "E1"}).set_hero(xp=ORANGE).do("use", hero="friend")
    assert p.turn("friend").hero("friend").actions == 4


def test_force_field(dc):
    p = dc(heroes={"lex-luthor": "A1", "friend": "B1"}).set_hero(xp=RED, power=2).add_enemies("B1", walker=3)
    p.choose("reaction", ability="force-field").activate_enemies()
    assert (p.hero("friend").wounds, p.hero().power) == (1, 0)
