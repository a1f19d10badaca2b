"""The engine and the naive model agree on generated scenes."""

from functools import partial
from operator import methodcaller

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.second_opinion.comparing import Comparison, after
from tests.second_opinion.scenes import MODELS, Scene, scenes, stages

pytestmark = [
    pytest.mark.parametrize("game", MODELS),
    pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning"),
]
SCENES_ON_A_STAGE = 10


@given(data=st.data())
def test_sight_and_paths(game, data):
    stage = data.draw(stages(game))
    board, p = stage.board, stage.position.fork()
    assert p.zones == board.zones
    assert {cell: p.zone(cell) for cell in board.zone} == board.zone
    assert_same_map(board, p)
    # The engine updates its paths as each door opens, where the model starts again.
    for door in [door for door, is_open in board.doors.items() if not is_open][:3]:
        zones = {board.zone[cell] for cell in door}
        for twin in [other for other in board.doors if {board.zone[cell] for cell in other} == zones]:
            board = board.opening(twin)
        assert_same_map(board, p.set_open(*zones))


def assert_same_map(board, p):
    for zone in board.zones:
        assert p.sight(zone) == board.sight(zone)
        assert p.neighbors(zone) == board.neighbors(zone)
        for through_doors in (False, True):
            distances = {other: p.distance(zone, other, through_doors=through_doors) for other in board.zones}
            assert distances == dict.fromkeys(board.zones) | board.distances(zone, through_doors)


@given(data=st.data())
def test_the_horde_attacks_moves_and_splits(game, data):
    stage = data.draw(stages(game))
    for number in range(SCENES_ON_A_STAGE):
        scene = data.draw(scenes(stage, crowded=number % 5 == 4))
        after(scene, "activate_enemies", "move_bystanders", "activate_enemies")


@given(data=st.data())
def test_spawn_points(game, data):
    stage = data.draw(stages(game))
    for _ in range(SCENES_ON_A_STAGE // 2):
        after(data.draw(scenes(stage)), "spawn_step", "activate_enemies", "spawn_step", "spawn_step")


@given(data=st.data())
def test_opening_a_building(game, data):
    stage = data.draw(stages(game, with_doors=True))
    board, sealed = stage.board, Scene(stage, []).table().sealed
    doorsteps = [zone for zone in board.zones if board.shut_doors(zone) and zone not in sealed]
    for _ in range(SCENES_ON_A_STAGE // 2 if doorsteps else 0):
        comparison = Comparison(data.draw(scenes(stage, first=doorsteps)))
        here = comparison.table.heroes[0].zone
        beyond = [board.zone[cell] for door in board.shut_doors(here) for cell in door if board.zone[cell] != here]
        # A vault's door that is listed twice for one zone counts once.
        by_hatch = {zone for zone in beyond if {here, zone} & set(board.vaults)}
        beyond = sorted([*by_hatch, *(zone for zone in beyond if zone not in by_hatch)])
        assert sorted(action.zone for action in comparison.position.actions("open-door")) == beyond
        zone = data.draw(st.sampled_from(beyond))
        comparison.step(methodcaller("open_door", zone), methodcaller("do", "open-door", zone=zone))


@given(data=st.data())
def test_hits(game, data):
    stage = data.draw(stages(game))
    for _ in range(SCENES_ON_A_STAGE):
        comparison = Comparison(data.draw(scenes(stage, crowded=True)))
        targets = comparison.table.targets(stage.weapon)
        assert {action.zone for action in comparison.position.actions("attack", card="tool")} == set(targets)
        if targets:
            zone = data.draw(st.sampled_from(targets))
            dice = [data.draw(st.integers(1, 6)) for _ in range(stage.weapon["dice"])]
            comparison.step(methodcaller("attack", zone, stage.weapon, dice), partial(attack, zone, dice))


def attack(zone, dice, p):
    p.dice(*dice).do("attack", zone=zone, card="tool")
