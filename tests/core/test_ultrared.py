"""Past Red the XP track starts again."""

import pytest

TREE = {"yellow": "extra-action", "orange": ["free-melee", "slippery"], "red": ["lucky", "shove"]}


def veteran(build, xp, rules):
    lesson = {"new": True, "effects": {"type": "gain-xp", "amount": xp}}
    hero = {"new": True, "skills": TREE | {"blue": "lesson"}}
    pack = {"rules": {"level_xp": [2, 4, 6], **rules}, "skills": {"lesson": lesson}, "heroes": {"old": hero}}
    return build(heroes="old", rules=[pack]).do("use")


@pytest.mark.parametrize(("xp", "skills"), [(6, 4), (9, 4), (10, 5), (12, 6), (20, 6)])
def test_each_level_of_a_later_lap_gives_a_skill_that_was_not_chosen(bp, xp, skills):
    p = veteran(bp, xp, {"ultrared": True, "max_xp": 6})
    assert (len(p.hero().skills), p.hero().xp, p.hero().level) == (skills, xp, "red")


@pytest.mark.parametrize(("xp", "rule", "times"), [(6, True, 0), (7, True, 1), (20, True, 1), (20, False, 0)])
def test_ultrared_is_reached_once_with_the_first_point_past_red(bp, xp, rule, times):
    events = veteran(bp, xp, {"ultrared": rule}).events
    assert [event.subject for event in events].count("ultrared") == times
