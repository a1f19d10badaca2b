"""Games and results can be copied and pickled, which leaves the user's classes alone."""

import copy
import pickle
import subprocess
import sys

import pytest

import simulator as sim
from tests.batch.running import run

any_copy = pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])

NOTEBOOK = """
import simulator as sim
KIND = "end-turn"
class Bot(sim.Strategy):
    def choose_action(self, view, actions):
        return next((action for action in actions if action.kind == KIND), actions[-1])
"""


@any_copy
def test_a_class_still_sees_its_globals_after_its_game_is_copied(dash, clone):
    exec(NOTEBOOK, names := {"__name__": "__main__"})
    twin = clone(sim.new_game(dash, strategy=names["Bot"], heroes="ann"))
    names["KIND"] = "move"
    twin.play()
    assert twin.outcome == "win"
    assert set(run(dash, strategy=names["Bot"], heroes="ann").games["outcome"]) == {"win"}


def test_a_game_takes_its_bots_file_to_another_process(dash, bots):
    game = sim.new_game(dash, strategy=f"{bots}:Dice", seed=3)
    data = pickle.dumps(game)
    bots.unlink()
    code = "import pickle, sys; game = pickle.load(sys.stdin.buffer); game.play(); print(game, game.heroes)"
    there = subprocess.run([sys.executable, "-c", code], input=data, capture_output=True, check=True)
    game.play()
    assert there.stdout.decode().strip() == f"{game} {game.heroes}"


@any_copy
def test_a_copy_of_results_has_their_rows_and_replays_them(dash, bots, out, clone):
    keywords = {"strategy": f"{bots}:Dice", "rules": "aim"}
    played = run(dash, **keywords)
    for results in played, run(dash, out, **keywords), sim.load(out, **keywords):
        for twin in clone(results), clone(clone(results)):
            row = twin.games.row(5, named=True)
            assert twin.games.equals(played.games)
            assert twin.cell(row["cell"]).table().play(0, 5).row().items() <= row.items()
