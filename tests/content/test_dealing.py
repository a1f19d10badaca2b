"""Missions dealt at random."""

import tomllib
from hashlib import sha256

import pytest
from hypothesis import settings

import simulator as sim
from simulator.content import check, load_scenario
from simulator.content.checks.reach import open_ways
from simulator.content.dealing import as_toml

BOXES = ("black-plague", "wulfsburg", "dceased")


def deals(box, count):
    return [sim.random_mission(box, seed) for seed in range(count)]


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.filterwarnings("error")
def test_every_deal_is_sound_and_reads_back(box):
    for seed, mission in enumerate(deals(box, max(60, settings().max_examples))):
        assert tomllib.loads(as_toml(mission)) == mission
        assert seed % 10 or check(mission) == []  # for every number of heroes
        scenario = load_scenario(mission)
        board, ways = scenario.map, open_ways(scenario)
        reached = [*board.starts]
        for zone in reached:
            doors = {beyond for door in board.doors if zone in door.zones for beyond in door.zones}
            reached += (ways[zone] | doors).difference(reached)
        assert len(reached) == len(board.zones)
        assert sum(token.active for token in board.spawns) >= 2
        assert board.starts[0] not in [token.zone for token in board.spawns]
        assert bool(board.guard_rooms) == (box == "wulfsburg")


@pytest.mark.parametrize("box", ["black-plague", "dceased"])
def test_deals_vary(box):
    scenarios = [load_scenario(mission) for mission in deals(box, 60)]
    boards = [scenario.map for scenario in scenarios]
    assert len(set(boards)) == len(boards)
    assert len({(board.width, board.height) for board in boards}) >= 4
    assert len({len(board.doors) for board in boards}) >= 8
    assert {len({door.color for door in board.doors if door.cells and door.needs}) for board in boards} == {0, 1, 2}
    assert len({goal.type for scenario in scenarios for goal in scenario.goals}) >= 6
    vaults = {sum(zone.kind == "vault" for zone in board.zones) for board in boards}
    assert vaults == ({0, 1, 2} if box == "black-plague" else {0})


def test_a_seed_gives_the_same_deal_everywhere():
    """Store the new digest when the dealer is meant to change."""
    text = "".join(as_toml(mission) for box in BOXES for mission in deals(box, 10))
    assert sha256(text.encode()).hexdigest()[:16] == "771bf59020ce8742"


@pytest.mark.parametrize(("arguments", "words"), [(("dceasd", 1), "did you mean"), (("dceased", 1.5), "whole number")])
def test_a_bad_game_or_seed(arguments, words):
    with pytest.raises(sim.InputError, match=words):
        sim.random_mission(*arguments)
