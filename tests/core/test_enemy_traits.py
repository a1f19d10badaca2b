"""What packs can make of an enemy, beyond the shipped ones."""

import pytest

SEVERAL = {"enemies.necromancer.figures": 3}


def blow(p):
    return p.turn("hero").dice(6).do("attack")


@pytest.mark.parametrize(("xp", "blows"), [(0, 2), (7, 3)])
def test_damage_may_last_until_it_reaches_the_health_for_the_danger_level(bp, xp, blows):
    p = bp(enemies={"fatty": {"health": [4, 5, 9, 9], "hurt_by": 2}}).add_enemies("A1", fatty=2)
    assert blow(p.set_hero(cards=["axe"], xp=xp)).enemy_wounds == {}
    p.set_hero(cards=["hammer"])
    for dealt in range(1, blows):
        assert blow(p).enemy_wounds == {"fatty": 2 * dealt}
    assert (blow(p).enemies_in("A1"), p.enemy_wounds) == ({"fatty": 1}, {})


def test_each_hit_of_one_attack_adds_to_lasting_damage(bp):
    p = bp(enemies={"fatty": {"health": 3}}).set_hero(cards=["great-sword"]).add_enemies("A1", fatty=2)
    assert (p.dice(6, 6, 6, 6, 6).do("attack").enemies_in("A1"), p.enemy_wounds) == ({"fatty": 1}, {"fatty": 2})


def test_lasting_damage_stays_with_the_figure_that_took_it(bp):
    p = bp(enemies={"fatty": {"health": 4}}).set_hero(cards=["hammer", "orcish-crossbow"])
    p.add_enemies("A1", fatty=1).add_enemies("B1", fatty=1)
    p.dice(6).do("attack", zone="A1", card="hammer").dice(6, 1).do("attack", zone="B1")
    assert (p.enemies, p.enemy_wounds) == ({"A1": {"fatty": 1}, "B1": {"fatty": 1}}, {"fatty": 4})
    p.dice(6).do("attack", zone="A1", card="hammer")
    assert (p.enemies, p.enemy_wounds) == ({"B1": {"fatty": 1}}, {"fatty": 2})


def test_each_fugitive_remembers_where_it_came_in(bp):
    p = bp(". . . . hall", {"hero": "hall"}, spawns=["A1", "C1"], set=SEVERAL)
    p.add_enemies("A1", necromancer=1).add_enemies("C1", necromancer=2)
    assert p.activate_enemies().enemies == {"B1": {"necromancer": 3}}
    assert p.activate_enemies().enemies == {"A1": {"necromancer": 2}, "C1": {"necromancer": 1}}
    assert p.activate_enemies().enemies == {}


def test_killing_or_pushing_one_fugitive_leaves_the_others_on_their_way(bp):
    p = bp(heroes={"hero": "B1"}, spawns=["A1", "E1", "E1"], set=SEVERAL).set_hero(cards=["axe"], skills=["shove"])
    p.add_enemies("E1", necromancer=1).add_enemies("B1", necromancer=2)
    p.dice(6).choose("spawn-token", zone="E1").do("attack").do("use", to="C1")
    assert p.choose("route", zone="D1").activate_enemies().enemies == {"D1": {"necromancer": 2}}


@pytest.mark.parametrize(("start", "after"), [("D1", {"B1": {"necromancer": 1}}), ("B1", {})])
def test_a_fugitive_with_two_actions_runs_with_both(bp, start, after):
    p = bp(heroes={"hero": "E1"}, spawns=["A1"], enemies={"necromancer": {"actions": 2}})
    assert p.add_enemies(start, necromancer=1).activate_enemies().enemies == after


@pytest.mark.parametrize(("speed", "zone"), [(0, "E1"), (3, "B1"), (9, "A1")])
def test_speed_is_the_zones_of_one_move_which_ends_at_prey(bp, speed, zone):
    p = bp(enemies={"walker": {"speed": speed}}).add_enemies("E1", walker=1).activate_enemies()
    assert (list(p.enemies), p.hero().wounds) == ([zone], 0)


def test_a_newcomer_killed_on_arrival_takes_its_second_action_with_it(bp):
    riposte = {"new": True, "effects": [{"type": "slay", "when": "enemies-enter", "enemies": ["runner"], "once": True}]}
    p = bp(skills={"riposte": riposte}).set_hero(skills=["riposte"]).add_enemies("A1", runner=1)
    p.set_hero(cards=["plate-armor"]).add_enemies("B1", runner=1).choose("reaction", "use")
    assert p.dice(6).dice(6).activate_enemies().enemies == {"A1": {"runner": 1}}
