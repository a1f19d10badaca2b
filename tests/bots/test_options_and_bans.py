"""An optional bonus does no harm, and no plan counts on a banned action."""

import pytest

import simulator as sim
from simulator.content import load_scenario
from simulator.play import Table, load_strategy
from simulator.testing import Position

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

BOTS = ["novice", "tactician", "planner:simulations=1,rounds=1"]
EXIT = [{"type": "reach-exit"}]


class Offer(sim.Effect):
    """An action that is always there and does nothing, or only gives its cost back."""

    def __init__(self, cost, worth, refund=0):
        self.cost, self.worth, self.refund = cost, worth, refund

    def extra_actions(self, game, hero, actions):
        return [sim.HouseAction("hum", cost=self.cost, worth=self.worth)]

    def perform(self, game, hero, action):
        game.counters["hummed"] += 1
        game.give_actions(hero, self.refund)


class Ban(sim.Effect):
    def __init__(self, kind, zone=None):
        self.kind, self.zone = kind, zone

    def allows(self, game, hero, action):
        return action.kind != self.kind or self.zone not in (None, action.zone)


def course(mission, bot, effects=(), **settings):
    table = Table(load_scenario(mission, hero_count=3, settings=settings), (), load_strategy(bot), effects)
    state, _ = table.start(0, 0)
    state.play(8 if sim.COMPILED else 2)
    return state.outcome, list(state.kills), [(hero.zone, hero.xp, hero.wounds) for hero in state.heroes]


@pytest.mark.parametrize("bot", BOTS[:2])
@pytest.mark.parametrize("rule", [Offer(0, 0.01), Offer(0, 50.0), Offer(0, 0.0), Offer(1, 0.0), Offer(1, -1.0)])
def test_a_free_or_worthless_action_that_does_nothing_changes_no_move(bot, rule):
    assert course("big-game-hunting", bot, [rule]) == course("big-game-hunting", bot)


def race(bot, **keys):
    """The exit is a whole turn's walk away."""
    heroes = {"hero": "A1", "friend": "A1"}
    return Position.on_grid("black-plague", ". . . .", heroes, strategy=bot, exit="D1", goals=EXIT, **keys)


@pytest.mark.parametrize("bot", BOTS[1:])
@pytest.mark.parametrize("rule", [Offer(0, 5.0), Offer(1, 50.0, refund=1)])
def test_an_endless_action_in_python_is_taken_and_leaves_time_for_the_turn(bot, rule):
    game = race(bot, rules=rule).game
    game.play(1)
    assert game.outcome == "win"
    assert game.counters["hummed"] > 2


@pytest.mark.parametrize("bot", BOTS[1:])
@pytest.mark.parametrize("effect", ["give-action", "gain-action", "gain-xp", "hasten", "push-friend", "move", "hide"])
def test_an_endless_ability_leaves_time_for_the_turn(bot, effect):
    charm = {"new": True, "count": 0, "slot": "any", "effects": [{"type": effect}]}
    game = race(bot, equipment={"charm": charm}).set_hero("hero", cards=["charm"]).game
    game.play(1)
    assert game.outcome == "win"


def test_an_action_of_little_worth_waits_until_the_fight_is_over():
    p = Position.on_grid("black-plague", ". .", strategy="tactician", rules=Offer(1, 0.05))
    game = p.set_hero(hands=["sword"]).add_enemies("A1", walker=1).game
    game.step()
    assert game.counters["hummed"] == 0


BANS = {
    "big-game-hunting": "move attack open-door search take-objective trade reorganize reload collect use make-noise",
    "first-night": "move attack open-door power-up gain-trait rescue collect use trade",
}


@pytest.mark.parametrize(("mission", "kind"), [(mission, kind) for mission in BANS for kind in BANS[mission].split()])
def test_a_ban_in_python_plays_like_the_same_ban_by_parameter(mission, kind):
    assert course(mission, "tactician", [Ban(kind)]) == course(mission, "tactician", banned_actions=[kind])


@pytest.mark.parametrize("ban", [{"rules": Ban("trade")}, {"set": {"banned_actions": ["trade"]}}])
def test_nobody_walks_back_for_a_banned_trade(ban):
    def first_step(**keys):
        heroes = {"hero": "B1", "friend": "A1"}
        bot = "tactician:haste=0.1"
        p = Position.on_grid("black-plague", ". " * 9, heroes, strategy=bot, exit="I1", goals=EXIT, **keys)
        game = p.set_hero("friend", hands=["great-sword", "crossbow"], backpack=["inferno", "plate-armor"]).game
        game.step()
        return game.hero("hero").zone

    assert (first_step(), first_step(**ban)) == ("A1", "C1")


def test_the_party_goes_round_a_zone_that_a_rule_closes():
    grid = ". . .\n. # .\n. . ."
    p = Position.on_grid("black-plague", grid, strategy="tactician", exit="C1", goals=EXIT, rules=Ban("move", "B1"))
    p.game.play(2)
    assert p.game.outcome == "win"


def test_a_rule_that_fails_only_on_imagined_actions_is_no_error():
    class Fussy(sim.Effect):
        def allows(self, game, hero, action):
            return action.kind != "open-door" or game.card(action.card).door > 0

    assert course("big-game-hunting", "tactician", [Fussy()]) == course("big-game-hunting", "tactician")
