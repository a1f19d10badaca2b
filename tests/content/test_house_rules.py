"""Each shipped house rule changes play as it says. Every test plays one position without the rule and with it."""

import pytest

from simulator.content.finding import house_rules
from simulator.testing import Position

RING = ". . . / . # . / . . ."  # two equal ways from A1 to C3


def street(rule, heroes="hero", grid=". . .", game="black-plague", **keys):
    return Position.on_grid(game, grid, heroes, rules=[rule] if rule else [], **keys)


def wounds_from_two_misses(rule, *follow_up):
    position = street(rule, {"hero": "A1", "friend": "B1"}).add_enemies("B1", walker=1)
    position.set_hero("hero", hands=["repeating-crossbow"]).turn("hero")
    return position.dice(1, 2, 6, *follow_up).do("attack", zone="B1").hero("friend").wounds


def test_no_friendly_fire():
    assert (wounds_from_two_misses(None), wounds_from_two_misses("no-friendly-fire")) == (2, 0)


def test_friendly_fire_ones():
    assert wounds_from_two_misses("friendly-fire-ones") == 1


def test_friendly_fire_follow_up():
    assert [wounds_from_two_misses("friendly-fire-follow-up", *dice) for dice in ((1, 2), (2, 3), (3, 6))] == [2, 1, 0]


def ways_of_three_walkers(rule, game="black-plague"):
    """The numbers that went right and down, over a few games."""
    seen = set()
    for seed in range(6):
        position = street(rule, {"hero": "C3"}, RING, game, seed=seed).add_enemies("A1", walker=3).activate_enemies()
        seen.add(tuple(position.enemies_in(cell).get("walker", 0) for cell in ("B1", "A2")))
    return seen


def test_even_split():
    assert (ways_of_three_walkers(None), ways_of_three_walkers("even-split")) == ({(2, 2)}, {(2, 1), (1, 2)})


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_no_split(game):
    assert ways_of_three_walkers("no-split", game) == {(3, 0), (0, 3)}


def walkers_after_one_too_many(rule):
    position = street(rule, spawns=["C1"]).add_enemies("C1", walker=35)
    return position.cards("card-04").spawn_step().enemies


def test_no_shortage():
    assert walkers_after_one_too_many(None) == {"B1": {"walker": 35}}
    assert walkers_after_one_too_many("no-shortage") == {"C1": {"walker": 35}}


def test_spare_miniatures():
    assert walkers_after_one_too_many("spare-miniatures") == {"C1": {"walker": 36}}


def test_fewer_spawns():
    plain_deck = {"spawn_cards.double-spawn.count": 0, "spawn_cards.necromancer.count": 0}

    def drawn(rules, heroes):
        position = Position("famine", heroes, rules=rules, set=plain_deck).spawn_step()
        return sum(position.discards("spawn").values())

    assert drawn([], 1) == 4
    assert [drawn(["fewer-spawns"], heroes) for heroes in range(1, 7)] == [1, 2, 2, 3, 3, 4]


def hits_to_kill_the_abomination(rule, weapon, xp=0):
    position = street(rule).set_hero(hands=[weapon], xp=xp).add_enemies("A1", abomination=1)
    for hits in range(1, 8):
        if not position.turn("hero").can("attack") or not position.dice(6).do("attack").enemies:
            return None if position.enemies else hits
    return None


def test_abomination_health():
    assert hits_to_kill_the_abomination(None, "hammer") is None
    assert hits_to_kill_the_abomination("abomination-health", "short-sword") is None
    assert [hits_to_kill_the_abomination("abomination-health", "hammer", xp) for xp in (0, 7, 19, 43)] == [3, 4, 4, 5]


def test_better_weapon():
    def swords(rules):
        position = Position("famine", 6, rules=rules)
        return sorted(card for hero in position.heroes for card in hero.cards if "sword" in card)

    assert swords([]) == ["short-sword"] * 3
    assert swords(["better-weapon"]) == ["short-sword", "short-sword", "sword"]


def test_start_at_yellow():
    positions = [street(rule, "ann").turn("ann") for rule in (None, "start-at-yellow")]
    assert [(position.danger_level, position.hero().actions) for position in positions] == [("blue", 3), ("yellow", 4)]


def test_healing_food():
    def after_eating(rule):
        hero = street(rule).set_hero(wounds=2, cards=["apples"]).turn("hero").do("use", ability="apples").hero()
        return hero.wounds, hero.xp, hero.actions, hero.cards

    assert (after_eating(None), after_eating("healing-food")) == ((2, 1, 3, []), (1, 0, 2, []))


def test_dropped_cards():
    def floor(rule):
        position = street(rule, {"hero": "A1", "friend": "C1"}).set_hero("hero", hands=["axe"])
        return position.add_enemies("A1", walker=3).activate_enemies().floor

    assert (floor(None), floor("dropped-cards")) == ({}, {"A1": ["axe"]})


def test_no_blue_abominations():
    def spawned(rule, card, xp):
        return street(rule, spawns=["C1"]).set_hero(xp=xp).cards(card).spawn_step().enemies_in("C1")

    assert spawned(None, "card-13", 0) == spawned("no-blue-abominations", "card-14", 7) == {"abomination": 1}
    assert spawned("no-blue-abominations", "card-13", 0) == {}


def test_every_house_rule_has_its_test():
    assert [name for name in house_rules() if f"test_{name.replace('-', '_')}" not in globals()] == []
