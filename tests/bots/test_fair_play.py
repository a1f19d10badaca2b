"""A bot knows only what the players at a table know, and nobody by name."""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest

from simulator.content import GAMES, find_missions, load_box, load_scenario
from simulator.core.chance import seeded
from simulator.play import Table
from simulator.testing import Position
from strategies import Novice, Planner, Tactician

ROOT = Path(__file__).parents[2]
# Both hide a color among their objectives, or cards on the floor.
MISSIONS = ["big-game-hunting", "lexcorp-lockdown"]


class Peeker(Tactician):
    def choose_action(self, view, actions):
        return actions[-1] if view._state.luck.below(4, 0, 0, 0) == 0 else super().choose_action(view, actions)


def misled(base):
    """The same bot, but whenever it decides anything, the game has other dice and cards to come."""

    class Misled(base):
        def choose_action(self, view, actions):
            return under_other_luck(super().choose_action, view, actions)

        def choose(self, view, options):
            return under_other_luck(super().choose, view, options)

    return Misled


def under_other_luck(decide, view, options):
    state = view._state
    real, state.luck = state.luck, seeded(state.decisions, 0, "another future")
    chosen = decide(view, options)
    state.luck = real
    return chosen


def story(mission, bot):
    p = Position(mission, 3, strategy=bot)
    p.game.play(rounds=8)
    return p.events, p.rolls


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize(
    ("bot", "keywords"), [(Novice, {}), (Tactician, {}), (Planner, {"simulations": 20, "rounds": 1})]
)
def test_the_luck_to_come_never_changes_a_choice(mission, bot, keywords):
    assert story(mission, misled(bot)(**keywords)) == story(mission, bot(**keywords))


def test_that_test_would_catch_a_peek():
    assert story(MISSIONS[0], misled(Peeker)()) != story(MISSIONS[0], Peeker())


def bot_sources():
    return [path for folder in ("strategies", "simulator/tactics") for path in (ROOT / folder).rglob("*.py")]


def test_no_bot_reads_the_games_luck():
    """Bots have `dice` of their own, and a weight called luck."""
    reads = [
        f"{path.name}: {ast.unparse(node)}"
        for path in bot_sources()
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr in ("luck", "scripted_dice")
        and not ast.unparse(node.value).endswith(("weights", "dice"))
    ]
    assert reads == []


def test_no_bot_names_a_mission_or_a_hero():
    names = [name for game in GAMES for name in (*find_missions(game), *load_box(game).heroes)]
    named = re.compile("|".join(rf"\b{name.replace('-', '.')}\b" for name in names), re.IGNORECASE)
    assert named.search("if mission == 'Danse Macabre'")
    assert len(bot_sources()) > 10
    assert [name for path in bot_sources() for name in named.findall(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("mission", MISSIONS)
def test_other_names_change_nothing(mission):
    scenario = load_scenario(mission)
    renamed = replace(
        scenario,
        id="other",
        name="Other",
        difficulty="",
        **{
            table: tuple(replace(item, name=f"No. {n}") for n, item in enumerate(getattr(scenario, table)))
            for table in ("characters", "cards", "skills", "enemies")
        },
    )
    tables = [Table(each, strategy=Tactician()) for each in (scenario, renamed)]
    first, second = ([table.play(0, index).row() for index in range(2)] for table in tables)
    assert first == second
