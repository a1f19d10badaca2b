"""benchmarks/bots.py runs, and the maps that it makes are what it says."""

import random
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from simulator.content import GAMES, load_scenario
from simulator.play import Table


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module


@pytest.mark.parametrize("mission", ["the-commandry", "last-train-out", "hold-the-hospital"])
def test_a_mirror_image_is_the_same_mission_flipped(script, mission):
    scenario = load_scenario(mission)
    flipped = script("bot_maps").mirrored(scenario)
    game, other = (Table(side).new_game(0) for side in (scenario, flipped))
    width = scenario.map.width

    def across(zone):
        if not zone[1:].isdigit():
            return zone  # a vault
        return other.zone(f"{chr(2 * ord('A') + width - 1 - ord(zone[0]))}{zone[1:]}")

    for zone in game.zones:
        assert other.sight(across(zone)) == {across(seen): far for seen, far in game.sight(zone).items()}
        assert set(other.neighbors(across(zone))) == set(map(across, game.neighbors(zone)))
    assert other.spawns == list(map(across, game.spawns)) != game.spawns
    assert {(frozenset(door.zones), door.locked) for door in other.doors} == {
        (frozenset(map(across, door.zones)), door.locked) for door in game.doors
    }
    assert [set(goal.zones) for goal in other.goals] == [set(map(across, goal.zones)) for goal in game.goals]


@pytest.mark.filterwarnings("error::simulator.content.ContentWarning")
@pytest.mark.parametrize("game", GAMES)
def test_generated_maps_can_be_walked_from_end_to_end(script, game):
    maps = script("bot_maps")
    for number, shape in enumerate(maps.SHAPES):
        town = Table(load_scenario(maps.generated_mission(game, shape, number, random.Random(number)))).new_game(0)
        assert all(town.distance(town.zones[0], zone, through_doors=True) is not None for zone in town.zones)


def test_saves_are_net_of_the_wins_thrown_away(script):
    saves = script("bots").losses_saved(np.array([0, 0, 0, 0, 1, 1]), np.array([1, 1, 0, 0, 0, 1]))
    assert (saves["Losses"], saves["Saved"], saves["Lost"], saves["Target"]) == (4, 2, 1, "20%: met")
    assert saves["Net share"].startswith("25.0%")


def test_a_section_prints_its_table(script, capsys):
    bots = script("bots")
    bots.maps(bots.Bench(bots.SEED, jobs=1, scale=0.01, planner_scale=0))
    assert capsys.readouterr().out.count("| dceased |") == 3
