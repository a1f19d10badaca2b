"""Attacks that deal several wounds, and activations aimed at one hero."""

import pytest

from simulator.core.rules.horde import activate_against


@pytest.mark.parametrize(("whole", "dice", "wounds"), [(True, [6], 0), (True, [1], 2), (False, [6, 1], 1)])
def test_one_armor_die_may_cancel_a_whole_attack(bp, whole, dice, wounds):
    p = bp(enemies={"walker": {"wounds": 2, "saved_whole": whole}}).set_hero("hero", cards=["plate-armor"])
    assert p.add_enemies("A1", walker=1).dice(*dice).activate_enemies().hero("hero").wounds == wounds


def test_enemies_that_are_set_on_one_hero_pass_the_others_by(bp):
    p = bp(heroes={"hero": "A1", "friend": "B1", "third": "A1"}).add_enemies("B1", walker=1, runner=2)
    p.add_enemies("C1", walker=1)
    activate_against(p._state, 1, p._state.heroes[0])
    assert p.enemies == {"A1": {"runner": 2, "walker": 1}, "C1": {"walker": 1}}
    assert [hero.wounds for hero in p.heroes] == [2, 0, 0]
