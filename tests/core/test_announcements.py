"""What triggers, house rules, replays and bots are told: events, rolls and the settings of choices."""

from dataclasses import astuple

import pytest

ENDS = {"hero": "A1", "friend": "E1"}


def told(p, *kinds):
    return [astuple(event) for event in p.events if event.kind in kinds]


def settings(p, topic):
    """Hero, zone, enemy, amount and dice."""
    return [astuple(choice.question)[1:6] for choice in p.asked(topic)]


def test_a_rounds_events_come_in_order(bp):
    kinds = [event.kind for event in bp().do("move").end_round().events]
    assert kinds == ["action", "turn-end", "enemy-phase", "round-end", "round-start"]


def test_a_heros_doings_name_the_hero_the_zone_and_the_subject(bp):
    p = bp(". hall", "ann,friend", openings=["A1-B1"], exit="B1", objectives=[{"at": "B1", "color": "blue"}])
    assert told(p.set_hero(xp=2).do("move"), "turn-start", "zone-entered", "action") == [
        ("turn-start", "ann", "A1", "ann", 1),
        ("zone-entered", "ann", "B1", "ann", 1),
        ("action", "ann", "A1", "move", 1),
    ]
    assert told(p.do("take-objective"), "skill-gained", "level-reached", "objective-taken") == [
        ("skill-gained", "ann", "B1", "extra-action", 1),
        ("level-reached", "ann", "B1", "yellow", 1),
        ("objective-taken", "ann", "B1", "blue", 1),
    ]
    assert told(p.cards("water").do("search"), "card-gained") == [("card-gained", "ann", "B1", "water", 1)]
    assert told(p.do("use", ability="water"), "ability-used", "card-discarded") == [
        ("ability-used", "ann", "B1", "water", 1),
        ("card-discarded", "ann", "B1", "water", 1),
    ]
    assert told(p.choose("leave", "leave").do("end-turn"), "hero-left") == [("hero-left", "ann", "B1", "ann", 1)]


def test_an_ambush_names_its_card(bp):
    assert told(bp("hall").cards("aaahh").do("search"), "ability-used") == [("ability-used", "hero", "A1", "aaahh", 1)]


def test_the_hordes_doings(bp):
    p = bp(heroes=ENDS, spawns=["C1"]).add_enemies("C1", walker=3, abomination=1).cards("card-13").spawn_step()
    assert told(p, "shortage", "activation") == [
        ("shortage", None, None, "abomination", 1),
        ("activation", None, None, "abomination", 1),
    ]
    assert told(p.activate_enemies(), "split") == [("split", None, "C1", "walker", 1)]
    p.clear_enemies().add_enemies("C1", necromancer=1).add_enemies("A1", walker=4).activate_enemies()
    assert told(p, "enemy-attack", "wounded", "hero-died", "enemy-escaped") == [
        ("enemy-escaped", None, "C1", "necromancer", 1),
        ("enemy-attack", None, "A1", None, 4),
        ("wounded", "hero", "A1", "hero", 4),
        ("hero-died", "hero", "A1", "hero", 1),
    ]


def test_triggers_tokens_goals_and_the_end_are_each_told_once(bp):
    effects = [*[{"type": "wake-spawn", "color": "green"}] * 2, {"type": "remove-spawn", "color": "green"}]
    p = bp(
        spawns=[{"at": "E1", "color": "green", "active": False}],
        triggers=[{"event": "zone-entered", "effects": effects}],
        goals=[{"type": "survive", "rounds": 1}, {"type": "occupy", "at": "B1"}],
    )
    assert told(p.do("move"), "trigger", "spawn-woken", "spawn-removed", "goal-met") == [
        ("trigger", "hero", "B1", "zone-entered", 0),
        ("spawn-woken", None, "E1", "green", 1),
        ("spawn-removed", None, "E1", "green", 1),
        ("goal-met", None, None, "occupy", 1),
    ]
    assert told(p.end_round(), "goal-met", "game-over", "round-start") == [
        ("goal-met", None, None, "survive", 0),
        ("game-over", None, None, "goals-met", 1),
    ]


def test_wounds_that_ignore_armor_are_shared_first_and_say_so(bp):
    p = bp(heroes="hero,friend").add_enemies("A1", abomination=1, walker=1).activate_enemies()
    assert settings(p, "wound") == [(None, "A1", "abomination", 2, 0), (None, "A1", None, 1, 0)]
    assert [option.assigned for option in p.asked("wound")[1].options] == [1, 0]


def test_a_reroll_tells_the_roll_and_a_target_the_hits_left(bp):
    p = bp().set_hero(cards=["great-sword", "leather-armor"], skills=["lucky"]).add_enemies("A1", walker=3, runner=1)
    p.dice(6, 5, 1, 1, 1).do("attack")
    assert settings(p, "reroll") == [("hero", "A1", None, 2, 5)]
    assert [setting[3] for setting in settings(p, "target")] == [2, 1]
    p.clear_enemies().add_enemies("A1", walker=3).dice(5, 1, 1).activate_enemies()
    assert settings(p, "reroll") == [("hero", "A1", None, 1, 3)]


@pytest.mark.parametrize(("split", "amount"), [("even", 1), ("together", 3)])
def test_a_route_tells_who_is_sent(bp, split, amount):
    p = bp(heroes=ENDS, set={"split": split}).add_enemies("C1", fatty=3).activate_enemies()
    assert settings(p, "route") == [(None, "C1", "fatty", amount, 0)]
