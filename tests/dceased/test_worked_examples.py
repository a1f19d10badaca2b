"""The examples of the published rules."""


def test_cyborgs_three_attacks(dc):
    p = dc(". .", "cyborg").set_hero(skills=[]).add_enemies("B1", brute=2, runner=1).add_card("B1", "lois-lane")

    p.dice(4, 5, 6).do("attack", zone="B1")
    assert p.enemies == {"B1": {"brute": 1, "runner": 1}}  # the third hit is lost on the second brute

    p.dice(4, 5, 1).do("attack", zone="B1")
    assert p.enemies == {"B1": {"runner": 1}}

    p.dice(4, 5, 1).do("attack", zone="B1")
    assert p.enemies == {}
    assert p.bystanders == {"B1": ["lois-lane"]}
    assert (p.hero().xp, p.hero().actions) == (3, 0)


def test_wonder_womans_power(dc):
    p = dc(". .", "wonder-woman").add_enemies("A1", brute=1).add_enemies("B1", walker=1)
    assert p.hero().power == 1

    p.do("power-up")
    assert p.hero().power == 3

    p.dice(6, 6, 1, 1).do("attack", power=2)
    assert p.hero().power == 1

    p.choose("reaction", ability="battle-ready").dice(6, 1).activate_enemies()
    assert p.hero().power == 0
    assert p.enemies == {}


def test_four_walkers_three_brutes_and_a_zombie_hero_split(dc):
    p = dc(". . . . . . .", {"hero": "A1", "friend": "G1"}).add_enemies("D1", walker=4, brute=3, aquaman=1)

    p.choose("route", zone="C1").choose("route", zone="E1").activate_enemies()

    assert [choice.question.enemy for choice in p.asked("route")] == ["aquaman", "brute"]
    assert p.enemies == {
        "B1": {"aquaman": 1},  # by his second action
        "C1": {"walker": 2, "brute": 1},
        "E1": {"walker": 2, "brute": 2},
    }


def test_one_walker_wounds_the_hero_that_the_players_choose(dc):
    p = dc(".", "hero,friend").add_enemies("A1", walker=1)

    p.choose("wound", hero="friend").dice().activate_enemies()

    assert (p.hero("hero").wounds, p.hero("friend").wounds) == (0, 1)


def test_five_walkers_on_two_heroes_and_a_bystander(dc):
    p = dc(".", "hero,friend").add_enemies("A1", walker=5).add_card("A1", "lois-lane")

    for hero in ("hero", "hero", "friend", "friend"):
        p.choose("wound", hero=hero)
    p.choose("wound", card="lois-lane").activate_enemies()

    assert (p.hero("hero").health, p.hero("friend").health) == (1, 1)
    assert p.bystanders == {}
    assert p.discards("bystander") == {"lois-lane": 1}


def test_the_danger_level_at_5_and_12_xp(dc):
    p = dc(". .", "green-canary,cyborg", spawns=["B1"]).set_hero("green-canary", xp=5).set_hero("cyborg", xp=12)

    p.cards("walkers").spawn_step()

    assert (p.hero("green-canary").level, p.danger_level) == ("blue", "yellow")
    assert p.enemies == {"B1": {"walker": 3}}
