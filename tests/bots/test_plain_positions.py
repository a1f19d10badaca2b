"""Positions in which the right play is plain, whatever the weights."""

import pytest

from simulator.testing import Position
from strategies import Tactician

STREET = ". . . . ."
EXIT = [{"type": "reach-exit"}]
SURE = {"type": "melee", "range": [0, 0], "dice": 9, "accuracy": 2, "damage": 1}
MAUL = {"maul": {"new": True, "count": 0, "attack": SURE, "door": 1}}


@pytest.fixture(params=["tactician", "planner:simulations=8,rounds=1"])
def bot(request):
    return request.param


def plague(bot, grid=STREET, heroes="hero", **keys):
    return Position.on_grid("black-plague", grid, heroes, strategy=bot, equipment=MAUL, **keys)


def dceased(bot, grid=STREET, heroes="hero", **keys):
    return Position.on_grid("dceased", grid, heroes, strategy=bot, **keys)


def played(p, rounds=1):
    game = p.game
    game.play(rounds)
    return game


def test_lights_dragon_fire_on_an_abomination(bot):
    p = plague(bot).set_hero(hands=["dragon-bile", "torch"]).add_enemies("B1", abomination=1, walker=2)
    game = played(p)
    assert (game.enemies, game.hero("hero").wounds) == ({}, 0)


def test_steps_back_from_an_abomination_that_it_cannot_hurt(bot):
    p = plague(bot, heroes={"hero": "B1"}).set_hero(cards=["maul"]).add_enemies("A1", abomination=1)
    assert played(p).hero("hero").zone not in ("A1", "B1")


def test_fetches_a_key_before_its_door(bot):
    keys = {"objectives": [{"at": "A1", "color": "blue"}], "doors": [{"at": "D1-E1", "color": "blue"}]}
    p = plague(bot, heroes={"hero": "C1"}, exit="E1", goals=EXIT, **keys).set_hero(cards=["maul"])
    assert played(p).taken == ["blue"]
    assert played(p, 3).outcome == "win"


def test_catches_a_necromancer_whose_escape_would_lose(bot):
    def position(strategy):
        rules = {"escape_tokens": 2, "spawn_points": False}
        p = plague(
            strategy,
            ". . . . . / # # . # # / # # . # # / " + "# # . # # / " * 12,
            {"hero": "C2"},
            set={f"rules.{rule}": value for rule, value in rules.items()},
            spawns=["A1", "E1"],
            exit="C15",
            goals=EXIT,
            triggers=[{"event": "setup", "effects": [{"type": "place-enemy", "enemy": "necromancer", "at": "A1"}]}],
        )
        return p.set_hero(cards=["maul"])

    assert played(position("idle"), 20).reason == "necromancer-escaped"
    game = played(position(bot), 20)
    assert (game.outcome, game.kills["necromancer"]) == ("win", 1)


def test_kills_what_is_about_to_bite(bot):
    p = plague(bot, ".").set_hero(cards=["maul"], wounds=2).add_enemies("A1", walker=3)
    assert played(p).hero("hero").alive


def test_holds_its_fire_when_a_miss_would_kill_a_friend(bot):
    p = plague(bot, heroes={"hero": "A1", "friend": "B1"}).add_enemies("B1", walker=1)
    p.set_hero("hero", cards=["repeating-crossbow"]).set_hero("friend", cards=["maul"], wounds=2)
    assert played(p.turn("hero")).hero("friend").alive


def test_spends_power_to_reach_a_toughness(bot):
    """Two dice can never make three hits."""
    p = dceased(bot, ".", set={"enemies.brute.toughness": 3})
    game = p.set_hero(power=4).add_enemies("A1", brute=1).game
    while not any(roll.purpose == "attack" for roll in p.rolls) and game.round == 1:
        game.step()
    assert len(p.rolls[-1].dice) >= 3


def test_rescues_a_bystander_before_the_horde_arrives(bot):
    p = dceased(bot).add_card("B1", "firefighter").add_enemies("D1", walker=1)
    assert "firefighter" in played(p).hero("hero").cards


def test_spreads_wounds_so_that_nobody_dies(bot):
    p = plague(bot, heroes=["hero", "friend", "third"]).set_hero("hero", wounds=2).add_enemies("A1", walker=4)
    assert [hero.health for hero in p.activate_enemies().heroes] == [1, 1, 1]


def test_does_not_eat_the_food_that_the_goal_needs(bot):
    goals = [{"type": "hold", "cards": ["apples", "water"]}, {"type": "survive", "rounds": 3}]
    p = plague(bot, goals=goals).set_hero(cards=["apples", "water"], xp=6)
    assert p.can("use", ability="apples")
    assert played(p, 3).outcome == "win"


def test_takes_a_win_that_is_in_reach(bot):
    p = plague(bot, exit="D1", goals=EXIT).set_hero(cards=["maul"]).add_enemies("E1", walker=5)
    assert played(p).outcome == "win"


def test_a_search_on_the_way_does_not_put_the_fire_away(bot):
    keys = {"openings": ["A1-B1", "B1-C1"], "goals": [{"type": "kill", "enemy": "abomination"}]}
    monster = [{"at": "C1", "type": "abomination"}]
    p = plague(bot, "a b c", enemies=monster, set={"rules.actions": 4, "rules.building_spawns": "none"}, **keys)
    p.set_hero(hands=["dragon-bile", "torch"], backpack=["maul"]).do("search")
    assert played(p).outcome == "win"


def test_a_pool_left_far_behind_does_not_stand_in_for_bile(bot):
    spilt = [{"event": "setup", "effects": [{"type": "place-bile", "at": "E1"}]}]
    p = plague(bot, triggers=spilt).set_hero(hands=["maul"], backpack=["dragon-bile", "torch"])
    assert played(p.add_enemies("B1", abomination=1)).enemies == {}


def test_attacks_with_both_of_a_pair():
    game = plague("tactician").set_hero(hands=["sword", "sword"]).add_enemies("A1", walker=4).game
    attacks = [action for action in game.legal_actions() if action.kind == "attack"]
    assert {action.alone: game.preview(action).shot.dice for action in attacks} == {False: 4, True: 2}
    assert Tactician().choose_action(game.view, game.legal_actions()) == attacks[0]


@pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")  # the map itself has no bystanders
def test_rescues_every_copy_of_a_bystander(bot):
    goals = [{"type": "rescue", "cards": ["lois-lane", "lois-lane"]}]
    assert played(dceased(bot, goals=goals).add_card("A1", "lois-lane").add_card("E1", "lois-lane"), 4).outcome == "win"
