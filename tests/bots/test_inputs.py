"""The tactician's caches cannot go stale unnoticed: each field of a game is watched, or excused here."""

import ast
import sys
from pathlib import Path

import pytest

from simulator.content import load_scenario
from simulator.core.state.pieces import Store
from simulator.games.registry import MECHANISMS
from simulator.play import Table
from strategies.brains.facts.watch import Watch

INPUTS = Path(__file__).parents[2] / "strategies" / "brains" / "mission" / "inputs.py"

EXCUSED = {
    "state": {
        "never changes in a game": "catalog rules watcher players luck",
        "is the engine's own bookkeeping": "rounds_done phase last_hero settled news decisions over outcome reason "
        "turn_is_over _shares_enemies _reach _reach_zone _reach_stores "
        "scripted_dice rolls chain depth spawn_draws turned tried first_pieces "
        "deferred emptied least_level",
        "is compared by NearbyEnemies.only_killed": "enemies crowd",
        "is compared by Bans.still_hold": "counters",
        "changes along with a watched field": "sealed taken hidden_colors last_kill replaced",
        "is watched through the conditions that count it": "carriers",
        "is watched store by store": "stores",
        "matters too little to plan a round or a turn again": "aside decks progress",
    },
    "store": {
        "changes along with a watched one": "RESCUED LOST UNREVEALED BROUGHT",
        "is read afresh for each action": "OBJECTS BREAKS",
        "matters too little to plan a round or a turn again": "TOKENS",
    },
    "hero": {
        "changes along with a watched field": "alive granted hits sixes kills",
        "is read afresh for each action": "xp power used turn_length just",
        "matters only in a later turn": "gifted lapped",
    },
}


def fields_of(thing):
    kinds = type(thing).__mro__
    compiled = {name for kind in kinds for name in vars(kind).get("__mypyc_attrs__", ())}
    return (compiled | set(getattr(thing, "__dict__", ()))) - {"__dict__"}


@pytest.mark.parametrize("mission", ["danse-macabre", "first-night"])
@pytest.mark.parametrize(("owner", "variables"), [("state", {"state"}), ("hero", {"hero", "other"})])
def test_every_field_is_watched_or_excused(mission, owner, variables):
    state, _ = Table(load_scenario(mission)).start(0, 0)
    fields = fields_of(state if owner == "state" else state.heroes[0])
    watched = {
        node.attr
        for node in ast.walk(ast.parse(INPUTS.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in variables
    }
    assert fields - watched == set(" ".join(EXCUSED[owner].values()).split())


def test_every_store_is_watched_or_excused():
    modules = [sys.modules[mechanism.__module__] for mechanism in MECHANISMS]
    stores = {name for module in modules for name, value in vars(module).items() if isinstance(value, Store)}
    watched = {node.id for node in ast.walk(ast.parse(INPUTS.read_text("utf-8"))) if isinstance(node, ast.Name)}
    assert stores - watched == set(" ".join(EXCUSED["store"].values()).split())


def test_a_watch_sees_each_change_once_and_nothing_else():
    watch = Watch()

    def shown(numbers, value):
        for number in numbers:
            watch.number(number)
        watch.value(tuple(value))
        return watch.changed()

    sights = [([1, 2], "a"), ([1, 2], "a"), ([2, 1], "a"), ([2, 1], "b"), ([2], "b"), ([2], "b"), ([2, 0], "b")]
    assert [shown(*sight) for sight in sights] == [True, False, True, True, True, False, True]
