"""What must change nothing."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.content import GAMES
from simulator.testing import Position, generators

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


def story(mission, heroes, pack):
    p = Position(mission, heroes, rules=[pack], strategy="random")
    p.game.play()
    return p.events, p.rolls, p.outcome


def backwards(value):
    """Every table with its keys in the other order. The order of a list is meant."""
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_renaming_rooms_and_reordering_tables_changes_nothing(game, data):
    mission, pack = data.draw(generators.missions(game)), data.draw(generators.packs(game))
    heroes = data.draw(generators.lineups(game))
    grid = re.sub(r"[a-z]+", lambda word: word[0][::-1], mission["map"]["grid"])
    renamed = mission | {"map": mission["map"] | {"grid": grid}}
    assert story(backwards(renamed), heroes, backwards(pack)) == story(mission, heroes, pack)
