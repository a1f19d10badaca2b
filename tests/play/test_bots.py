"""Loading, wrapping and blaming users' bots."""

import os
import subprocess
import sys

import pytest

import simulator as sim
from simulator.content.starters import starter
from simulator.play import load_strategy
from strategies import Tactician

PLAYED = ["outcome", "rounds", "decisions", "kills", "wounds"]


def rows(strategy, mission="danse-macabre", games=6, jobs=1):
    return sim.run(mission, strategy=strategy, games=games, jobs=jobs).games.select(PLAYED).rows()


def test_no_blunders_is_the_bot_itself():
    assert rows("tactician:blunder=0") == rows("tactician") != rows("tactician:blunder=0.3")


def test_blunders_come_at_their_rate():
    class Counting(sim.Strategy):
        asked = 0

        def choose_action(self, view, actions):
            Counting.asked += 1
            return actions[-1]

    decisions = sum(row[2] for row in rows(sim.Blundering(Counting, 0.25), games=60))
    assert 1 - Counting.asked / decisions == pytest.approx(0.25, abs=0.04)


def test_a_blunderer_is_the_same_however_it_is_named():
    results = sim.run("danse-macabre", strategy=sim.Blundering("tactician:caution=2", 0.2), games=3, jobs=1)
    assert results.games["strategy"][0] == "tactician:caution=2,blunder=0.2"
    assert "tactician:caution=2,blunder=0.2" in results.command
    assert results.games.select(PLAYED).rows() == rows("tactician:blunder=0.2,caution=2", games=3)


@pytest.mark.parametrize("rate", ["2", "-0.1", "often", "nan", "true"])
def test_a_blunder_rate_is_a_probability(rate):
    with pytest.raises(sim.InputError, match="from 0 to 1"):
        load_strategy(f"random:blunder={rate}")


def test_a_bot_can_hand_its_decisions_to_a_shipped_one():
    class Proxy(sim.Strategy):
        def choose_action(self, view, actions):
            return Tactician().choose_action(view, actions)

        def choose(self, view, options):
            return sim.Blundering(Tactician(), 0).choose(view, options)

    assert rows(Proxy, games=2) == rows("tactician", games=2)


def test_a_file_with_arguments_and_a_neighbour_plays_the_same_in_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_habits.py").write_text("def pick(actions, place):\n    return actions[place % len(actions)]\n")
    (tmp_path / "bot.py").write_text(
        "import simulator as sim\nfrom my_habits import pick\n"
        "class Nth(sim.Strategy):\n"
        "    def __init__(self, place=0):\n        self.place = place\n"
        "    def choose_action(self, view, actions):\n"
        "        self.place += 1\n        return pick(actions, self.place)\n"
    )
    bot = f"{tmp_path / 'bot.py'}:Nth:place=3,blunder=0.1"
    assert rows(bot, games=40, jobs=2) == rows(bot, games=40) != rows(str(tmp_path / "bot.py"), games=40)


def test_an_installed_package_brings_its_bot(tmp_path, monkeypatch):
    (tmp_path / "my_sleeper.py").write_text("import simulator as sim\nclass Sleeper(sim.Strategy):\n    pass\n")
    (info := tmp_path / "sleeper-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: sleeper\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[hordesim.strategies]\nsleeper = my_sleeper:Sleeper\ngone = my_sleeper:Gone\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert rows("sleeper") == rows("idle")
    with pytest.raises(sim.InputError, match="my_sleeper:Gone"):
        load_strategy("gone")


def test_the_starter_bot_beats_random_play(tmp_path):
    (tmp_path / "bot.py").write_text(starter("bot", "dceased"))
    wins = [sum(row[0] == "win" for row in rows(bot, "first-night", 10)) for bot in (f"{tmp_path}/bot.py", "random")]
    assert wins[0] > wins[1]


def test_an_illegal_choice_names_the_bot_and_the_game():
    class Forgetful(sim.Strategy):
        def choose_action(self, view, actions):
            pass

    with pytest.raises(sim.PlayError, match=r"(?s)Forgetful.choose_action returned None.*hordesim replay"):
        rows(Forgetful)


def test_an_exception_keeps_its_type_and_names_the_bot():
    class Clumsy(sim.Strategy):
        def choose_hero(self, view, options):
            return options[99]

    with pytest.raises(IndexError, match=r"Clumsy\.choose_hero"):
        sim.new_game("danse-macabre", strategy=Clumsy)


def test_a_misspelt_method_is_not_passed_over():
    class Typo(sim.Strategy):
        def chose_action(self, view, actions):
            return actions[0]

    with pytest.raises(sim.InputError, match="did you mean 'choose_action'"):
        load_strategy(Typo)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("class Bot(:\n", "SyntaxError"),
        ("\nimport no_such_thing\n", "line 2: ModuleNotFoundError"),
        ("", "there are none"),
    ],
)
def test_a_broken_file_is_bad_input(tmp_path, text, cause):
    (tmp_path / "bot.py").write_text(text)
    with pytest.raises(sim.InputError, match=cause):
        load_strategy(f"{tmp_path}/bot.py:Bot")


def test_a_file_that_shadows_our_bots_is_named(tmp_path):
    (tmp_path / "strategies.py").write_text("")
    (tmp_path / "script.py").write_text("import simulator as sim\nsim.new_game('famine')\n")
    as_usual = {key: value for key, value in os.environ.items() if key != "PYTHONSAFEPATH"}
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, env=as_usual, capture_output=True, check=False)
    assert "strategies.py hides hordesim's own" in done.stderr.decode()
