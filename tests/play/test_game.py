"""Stepping, forking and pickling."""

import copy
import pickle
import subprocess
import sys

import pytest

import simulator as sim
from strategies import Tactician


class Restless(Tactician):
    """Its play depends on its notes, its own luck and the tactician's plans."""

    def __init__(self):
        super().__init__()
        self.turns = []

    def choose_action(self, view, actions):
        self.turns.append(view.random.random())
        return view.random.choice(actions) if len(self.turns) % 7 == 0 else super().choose_action(view, actions)


def story(game, actions=60):
    told = []
    while not game.over and len(told) < actions:
        game.step()
        told.append((game.round, game.heroes, game.enemies, game.tokens, dict(game.counters)))
    return told


def test_a_game_by_hand_is_the_game_of_the_run():
    row = sim.run("first-night", games=3, seed=5, jobs=1).games.row(2, named=True)
    game = sim.new_game("first-night", seed=5, index=2)
    assert len(story(game, 10_000)) == row["decisions"]
    assert (game.outcome, game.reason, game.round) == (row["outcome"], row["reason"], row["rounds"])


def test_a_hero_is_always_up_until_the_end():
    game = sim.new_game("danse-macabre", strategy="idle")
    while not game.over:
        assert game.active == game.hero().name
        game.apply(game.legal_actions()[-1])
    assert game.legal_actions() == []
    with pytest.raises(sim.IllegalChoiceError, match="over"):
        game.apply(sim.Action("end-turn"))


def test_an_illegal_action_changes_nothing():
    game, twin = (sim.new_game("danse-macabre", strategy="random") for _ in range(2))
    for wrong in sim.Action("move", zone="nowhere"), "move", None:
        with pytest.raises(sim.IllegalChoiceError):
            game.apply(wrong)
    assert story(game) == story(twin)


def test_play_stops_after_so_many_rounds():
    game = sim.new_game("the-shepherds", strategy="idle")
    game.play(rounds=2)
    assert (game.round, game.over) == (3, False)


def test_forks_are_independent_and_follow_their_seeds():
    game, twin = (sim.new_game("danse-macabre", strategy=Restless, rules="limited-finds") for _ in range(2))
    story(game, 5), story(twin, 5)
    late = game.fork(1)
    first = story(game.fork(1))
    assert first != story(game.fork(2))
    assert story(game) == story(twin)
    assert story(late) == first


@pytest.mark.parametrize(
    ("mission", "keywords"),
    [
        ("the-shepherds", {}),
        ("high-tide", {}),
        ("danse-macabre", {"strategy": "novice"}),
        ("first-night", {"strategy": "planner:simulations=4,rounds=1", "heroes": 2}),
        ("danse-macabre", {"strategy": "random:blunder=0.2", "rules": ["aim", "limited-finds"]}),
        ("famine", {"strategy": Restless, "rules": "limited-finds"}),
    ],
)
def test_a_pickled_game_goes_on_identically(mission, keywords):
    game, untouched = (sim.new_game(mission, seed=2, **keywords) for _ in range(2))
    story(game, 14), story(untouched, 14)
    copies = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), game]
    expected = story(untouched)
    assert expected
    assert [story(each) for each in copies] == [expected] * 3


@pytest.mark.parametrize("imports", ["objects", "noise, simulator.mechanisms.fire"])
def test_a_fork_pickles_into_another_process_whatever_that_imported_first(imports):
    fork = sim.new_game("first-night", seed=1).fork(4)
    story(fork, 9)
    code = f"import pickle, sys, simulator.mechanisms.{imports}\n"
    code += "game = pickle.load(sys.stdin.buffer); game.play(); print(game, game.heroes)"
    there = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(fork), capture_output=True, check=True)
    fork.play()
    assert there.stdout.decode().strip() == f"{fork} {fork.heroes}"


def test_a_bots_forks_have_luck_of_their_own():
    game, twin = (sim.new_game("the-shepherds", strategy="random") for _ in range(2))
    view = game.view
    fresh = [story(view.fork()) for _ in range(2)]
    assert story(view.fork(sample=1)) == story(view.fork(sample=1)) != story(view.fork(sample=2))
    real = story(game)
    assert fresh[0] != fresh[1]
    assert real not in fresh
    assert real == story(twin)


def test_a_fork_is_not_played_by_the_bot_that_is_looking_ahead():
    class Seer(Tactician):
        asked = 0

        def choose_action(self, view, actions):
            Seer.asked += 1
            fork = view.fork()
            fork.play(rounds=1)
            assert [hero.zone for hero in fork.heroes] != [hero.zone for hero in view.heroes] or fork.kills
            return actions[-1]

    sim.new_game("danse-macabre", strategy=Seer).step()
    assert Seer.asked == 1


def test_no_fork_in_the_middle_of_a_rule():
    class Hasty(sim.Strategy):
        def choose_starting_card(self, view, options):
            view.fork()

    with pytest.raises(RuntimeError, match="between actions"):
        sim.new_game("danse-macabre", strategy=Hasty)
