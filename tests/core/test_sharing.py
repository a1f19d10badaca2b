"""What games share for speed must never show in one of them."""

import gc
import random
import sys

import pytest

from simulator.content import GAMES, find_missions, load_scenario
from simulator.core.chance import seeded
from simulator.core.map.paths import paths_with
from simulator.core.state import moments
from simulator.model.effects import MOMENTS
from simulator.play import Table
from strategies import Idle, Random, Tactician


@pytest.mark.parametrize("mission", ["dead-trail", "the-hellhole", "high-tide"])
def test_doors_opened_one_by_one_give_the_layout_worked_out_afresh(mission):
    catalog = Table(load_scenario(mission)).catalog
    shut = [door for door, is_open in enumerate(catalog.first_paths.is_open) if not is_open]
    for seed in (0, 1, 0):
        paths = catalog.first_paths
        for door in random.Random(seed).sample(shut, len(shut)):
            paths = catalog.paths_after(paths, door)
            afresh = paths_with(catalog.board, [bool(is_open) for is_open in paths.is_open])
            assert paths.is_open[door]
            assert (list(paths.distances), list(paths.ranges)) == (list(afresh.distances), list(afresh.ranges))
            assert [list(seen) for seen in paths.in_sight] == [list(seen) for seen in afresh.in_sight]


@pytest.mark.parametrize("mission", ["famine", "high-tide"])
@pytest.mark.parametrize("bot", [Random, Tactician])
def test_a_game_is_the_same_at_a_table_that_has_seen_others(mission, bot):
    scenario = load_scenario(mission, hero_count=3, pool="all")
    used = Table(scenario, strategy=bot())
    after_others = [used.play(0, index, usage=True) for index in range(6)][-1]
    first = Table(scenario, strategy=bot()).play(0, 5, usage=True)
    assert (after_others.hero_rows(), after_others.usage_rows()) == (first.hero_rows(), first.usage_rows())


@pytest.mark.parametrize("played", ["parent", "fork"])
def test_playing_one_of_two_forks_leaves_the_others_decks_and_enemies(played):
    def piles(state):
        return list(state.enemies), [(list(deck.left), list(deck.discards)) for deck in state.decks]

    parent, seat = Table(load_scenario("famine"), strategy=Random()).start(0, 0)
    parent.play(1)
    fork = parent.fork(seeded(1, 0, "game"), seat.players)
    moving, still = (parent, fork) if played == "parent" else (fork, parent)
    before = piles(still)
    moving.play(4)
    assert piles(still) == before
    assert piles(moving)[0] != before[0]
    assert piles(moving)[1] != before[1]


@pytest.mark.parametrize("mission", ["famine", "high-tide"])
def test_games_leave_nothing_behind(mission):
    """The garbage collector cannot free a cycle through an acyclic class, or through a list that the engine made."""
    scenario = load_scenario(mission, hero_count=4)

    def blocks_after_games():
        table = Table(scenario, strategy=Tactician())
        for index in range(8):
            table.play(0, index)
            table.new_game(0, index).play(rounds=3)  # dropped in mid-play, with its bot's plans
        del table
        while gc.collect():
            pass
        return sys.getallocatedblocks()

    blocks_after_games()  # the first games fill the pools of spare objects
    before = blocks_after_games()
    assert blocks_after_games() - before < 100


@pytest.mark.parametrize("mission", [mission for game in GAMES for mission in find_missions(game)])
def test_a_game_is_the_same_when_nothing_listens_for_routine_events(mission):
    """Counting usage listens, so that game announces every event and is judged after every step."""
    for bot, games in (Random(), 12), (Tactician(), 1):
        table = Table(load_scenario(mission), strategy=bot)
        for index in range(games):
            assert table.play(0, index).row() == table.play(0, index, usage=True).row()


def test_an_effect_that_announces_nothing_is_judged_at_once(tmp_path):
    """The spawn card has the game judged, and only then does the objective that loses it appear."""
    path = tmp_path / "omen.toml"
    path.write_text(
        'format = 1\nname = "Omen"\ngame = "black-plague"\nhero_count = 1\n'
        'map = { grid = ". . . . .", start = "A1" }\n'
        'goals = [{ type = "survive", rounds = 3 }]\n'
        'losses = [{ type = "take-objectives", negate = true, name = "omen" }]\n'
        '[[triggers]]\nevent = "round-start"\nround = 2\n'
        'effects = [{ type = "draw-spawn", at = "E1" }, { type = "place-objective", at = "E1" }]\n'
    )
    row = Table(load_scenario(path), strategy=Idle()).play(0, 0).row()
    assert (row["reason"], row["rounds"], row["decisions"]) == ("omen", 2, 1)


def test_lists_that_the_collector_frees_can_be_used_again():
    """The compiled engine keeps freed lists for reuse, and a game that holds its bot is freed by the collector."""
    table = Table(load_scenario("famine", hero_count=3), strategy=Tactician())

    def ending():
        state, _ = table.start(0, 0)
        state.play(3)
        return state.decisions, [(hero.zone, hero.xp, len(hero.dashboard.items)) for hero in state.heroes]

    first = ending()
    for _ in range(3):
        gc.collect()
        assert ending() == first


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_moments_constant_is_its_bit(moment):
    constant = "POWERING_UP" if moment == "power-up" else moment.upper().replace("-", "_")
    assert getattr(moments, constant) == moments.BY_NAME[moment]
