"""benchmarks/bots.py runs, and the maps that it makes are what it says."""

import random
import sys
from importlib import import_module
from pathlib import Path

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


@pytest.mark.parametrize(
    ("section", "printed"),
    [
        ("ladder", "| dceased | planner over player:skill=2.5 | 1 |"),
        ("helps", "of 20 are clearly harmful, in 1 pairs"),
        ("maps", "| dceased | odd shapes | 1 |"),
        ("calm", "of the 1 missions"),
        ("timeouts", "0 of 6 games time out"),
        ("mirrors", "Over 1 pairs"),
        ("usage", "skills and cards."),
    ],
)
def test_each_section_prints_its_figures(script, monkeypatch, capsys, section, printed):
    bots = script("bots")
    monkeypatch.setattr(bots, "GAMES", ["dceased"])
    monkeypatch.setattr(bots, "PARTY", {"dceased": 2})
    monkeypatch.setattr(bots, "find_missions", lambda game: ["no-one-left-behind"])
    monkeypatch.setattr(bots, "HELPED_QUESTS", 1)
    monkeypatch.setattr(bots, "hush", lambda: None)
    bots.main([section, "--scale", "0", "--planner-scale", "0", "--jobs", "1"])
    assert printed in capsys.readouterr().out


def test_all_the_printed_quests_are_ranked(script, monkeypatch, capsys):
    bots = script("bots")
    monkeypatch.setattr(bots, "hush", lambda: None)
    bots.main(["labels", "--scale", "0.01", "--jobs", "1"])
    assert "Over 21 quests the rank correlation is" in capsys.readouterr().out


def test_an_installation_gains_nothing_over_itself(script, capsys):
    options = "--scale 0.04 --random 1 --shipped first-night --bots Tactician"
    script("versus").main([sys.executable, *options.split()])
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]
    assert {"| 1 random, black-plague", "| 1 random, dceased", "| first-night, held out"} <= {row[0] for row in rows}
    assert all(row[4].startswith("+0.0") for row in rows)
