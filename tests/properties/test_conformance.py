"""One suite for every shipped mission, house rule and expansion, and for dealt missions."""

import copy
import pickle

import pytest
from hypothesis import settings

import simulator as sim
from simulator.content import GAMES, load_scenario
from simulator.content.finding import shipped_missions, shipped_packs, top_key
from simulator.play import Table
from simulator.testing import fuzz, grid_mission
from simulator.testing.invariants import snapshot
from strategies import Random

MISSIONS = list(shipped_missions())
DEALT = [sim.random_mission(box, seed) for box in (*GAMES, "wulfsburg") for seed in range(2)]
MISSIONS += [pytest.param(mission, id=mission["name"]) for mission in DEALT]
TRIALS = {"black-plague": "big-game-hunting", "dceased": "first-night"}
PACKS = [(name, game) for name, it in shipped_packs().items() for game in GAMES if top_key(it, "game", game) == game]
CODE = [("aim", "black-plague"), ("limited-finds", "black-plague")]


def games():
    """Two in the quick profile: one wholly random, and one that the tactician steers."""
    return max(2, settings().max_examples // 25)


@pytest.mark.parametrize("mission", MISSIONS)
def test_no_invariant_breaks(mission):
    failure = fuzz(mission, games(), heroes=3, strategy="tactician")
    assert not failure, str(failure)


@pytest.mark.parametrize(("rule", "game"), PACKS + CODE)
def test_no_invariant_breaks_under_a_house_rule(rule, game):
    failure = fuzz(TRIALS[game], games(), heroes=2, rules=rule, strategy="tactician")
    assert not failure, str(failure)


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_pickled_game_goes_on_identically_and_a_fork_leaves_it_alone(mission):
    game = sim.new_game(mission, strategy="random", seed=3)
    game.play(rounds=2)
    game.step()
    copies = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game)]
    game.fork(1).play()
    for each in (game, *copies):
        each.play()
    assert game.over
    assert [snapshot(each._state) for each in copies] == [snapshot(game._state)] * 2


@pytest.mark.parametrize("mission", MISSIONS)
def test_stepping_through_a_game_gives_its_row(mission):
    row = sim.run(mission, strategy="random", games=2, seed=5, jobs=1).games.row(1, named=True)
    game, decisions = Table(load_scenario(mission), strategy=Random()).new_game(row["seed"], row["index"]), 0
    while not game.over:
        game.step()
        decisions += 1
    replayed = {
        "heroes": [hero.name for hero in game.heroes],
        "outcome": game.outcome,
        "reason": game.reason,
        "rounds": game.round,
        "decisions": decisions,
        "deaths": sum(not hero.alive for hero in game.heroes),
        "kills": sum(game.kills.values()),
        "objectives": len(game.taken),
    }
    assert replayed == {column: row[column] for column in replayed}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", ["random", "tactician"])
def test_special_rules_keep_a_game_whole_together(game, bot):
    tally = {"type": "add-counter", "counter": "tally"}
    mission = grid_mission(
        game,
        "hall . . / shed . .",
        doors=[{"at": "A1-B1", "open": True}, "A2-B2"],
        spawns=[{"at": "C2", "fixed": True}],
        objectives=["A1", "B1", "B2"],
        barred={"at": "C1", "until": {"type": "counter", "counter": "tally", "count": 2}},
        actions=[
            {"name": "slam", "effects": {"type": "shut-door", "doors": "all", "at": "here"}},
            {"name": "offer", "pay": {"objective": "any"}, "range": "0-1", "roll": 3, "effects": tally},
        ],
        triggers=[
            {"event": "setup", "effects": "spawn-step"},
            {"event": "hero-died", "effects": "add-hero"},
            {"event": "round-end", "effects": {"type": "wound", "who": "living", "per": {"type": "round", "most": 2}}},
            {
                "event": "door-shut",
                "once_each": "round",
                "effects": {"type": "give-card", "deck": "equipment", "choose": True},
            },
            {"event": "counter-changed", "effects": "add-hero"},
        ],
        rules={"interleave": True},
        goals={"type": "counter", "counter": "tally", "count": 3},
        deadline=5,
    )
    failure = fuzz(mission, 2 * games(), heroes=2, strategy=bot)
    assert not failure, str(failure)
    played = sim.new_game(mission, strategy=bot, heroes=2)
    while not played.over and played.round < 3:
        played.step()
        assert snapshot(pickle.loads(pickle.dumps(played))._state) == snapshot(played._state)
