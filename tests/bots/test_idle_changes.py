"""A change that does nothing changes no game. Otherwise a variant would not stay paired with its baseline."""

from functools import cache

import pytest

import simulator as sim
from simulator.content import load_scenario
from simulator.core.state.plugins import Watcher
from simulator.play import Table, load_strategy

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

MISSIONS = ["big-game-hunting", "first-night"]
GAMES = {"idle": 1, "random": 2, "novice": 2, "tactician": 3, "planner:simulations=1,rounds=1": 1}


class Empty(sim.Effect):
    pass


class Echo(sim.Effect):
    """Overrides every hook, and changes nothing but a counter of its own."""

    def on_event(self, game, event):
        game.counters["events"] += 1
        game.roll("unused")

    def allows(self, game, hero, action):
        return True

    def extra_actions(self, game, hero, actions):
        return []

    def before_roll(self, game, hero, zone, shot):
        pass

    def after_roll(self, game, *given):
        return given[-1]

    targets = friendly_fire = search = spawn_zones = spawn_card = routes = after_roll


class Onlooker(Watcher):
    pass


def trigger(**keys):
    return {"triggers": {"add": [keys]}}


# Ids that start with "a" come first, and so renumber all the others.
BLADE = {"type": "melee", "range": [0, 0], "dice": 9, "accuracy": 2, "damage": 9}
CHANGES = {
    "a card in no deck": {"equipment": {"a-blade": {"new": True, "count": 0, "attack": BLADE}}},
    "a skill of nobody": {"skills": {"a-knack": {"new": True, "effects": [{"type": "heal", "actions": 1}]}}},
    "an enemy on no card": {"enemies": {"a-giant": {"new": True, "toughness": 9, "figures": 3, "priority": 1}}},
    "a trap in a round never reached": trigger(event="zone-entered", round=99, at="A1", effects=[{"type": "wound"}]),
    "a trigger that fails its roll": trigger(event="action", chance=1e-12, effects=[{"type": "give-xp"}]),
    "a trigger that does nothing": trigger(event="action", effects=[{"type": "give-xp", "count": 0}]),
}


@cache
def scenario(mission, change):
    keys = CHANGES.get(change, {})
    if "triggers" in keys:
        return load_scenario({"extends": mission, **keys}, hero_count=3)
    return load_scenario(mission, hero_count=3, packs=[keys] if keys else [])


def endings(mission, bot, change=None, effects=(), watcher=None):
    table = Table(scenario(mission, change), (), load_strategy(bot), effects)
    found = []
    for index in range(GAMES[bot]):
        state, _ = table.start(0, index, watcher)
        state.play(8 if sim.COMPILED else 3)
        found.append((state.decisions, state.outcome, [(hero.zone, hero.xp, hero.wounds) for hero in state.heroes]))
    return found


baseline = cache(endings)


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("bot", GAMES)
class TestEveryBot:
    @pytest.mark.parametrize("rule", [Empty, Echo])
    def test_a_rule_in_python(self, mission, bot, rule):
        assert endings(mission, bot, effects=[rule()]) == baseline(mission, bot)

    @pytest.mark.parametrize("name", CHANGES)
    def test_data(self, mission, bot, name):
        assert endings(mission, bot, name) == baseline(mission, bot)

    def test_a_watcher(self, mission, bot):
        assert endings(mission, bot, watcher=Onlooker()) == baseline(mission, bot)


def test_a_real_change_is_seen():
    class Generous(sim.Effect):
        def on_turn_start(self, game, hero):
            game.give_actions(hero)

    assert endings(MISSIONS[0], "tactician", effects=[Generous()]) != baseline(MISSIONS[0], "tactician")
