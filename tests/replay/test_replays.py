"""Rebuilding games as logs."""

import random
import re
import shlex

import pytest
import tomli_w

import simulator as sim


@pytest.fixture(scope="module")
def results():
    missions, bots = ["danse-macabre", "high-tide"], ["random", "tactician"]
    return sim.run(missions, heroes=3, strategy=bots, set={"starting_xp": [0, 19]}, games=1, seed=7, jobs=1)


def test_every_row_replays_and_its_log_adds_up(results, caplog):
    for row in results.games.iter_rows(named=True):
        game = sim.replay(results, row)
        log = " ".join(game.log.partition("Turning points")[0].split())
        assert (game.error, game.outcome, game.rounds, game.decisions) == (
            None,
            row["outcome"],
            row["rounds"],
            row["decisions"],
        )
        assert sum(int(a or b) for a, b in re.findall(r"kills (\d+)|(\d+) \S+ killed", log)) == row["kills"]
        assert sum(map(int, re.findall(r"takes (\d+) wound", log))) == row["wounds"]
        scenario = results.cell(row["cell"]).scenario
        assert sum(f"{hero.name} DIES" in log for hero in scenario.characters) == row["deaths"]
        ids = {item.id for item in (*scenario.characters, *scenario.cards, *scenario.skills) if "-" in item.id}
        assert ids.isdisjoint(re.findall(r"[\w-]+", re.sub(r"\(.*?\)", "", log)))
        assert not re.search(r"\b[2-9] walker\b|goals-met|hero-died", log)
        assert f"Round {row['rounds']} " in log
        assert not any(re.search(r"(\w+) takes \d wounds? and \1 dies", text) for text in game.turning_points["text"])
    assert "does not end" not in caplog.text


def test_a_row_is_a_number_a_mapping_or_a_frame(results):
    games = results.to_pandas()
    ways = [1, results.games.row(1, named=True), results.games[1], games.iloc[1], games[1:2], [*games.itertuples()][1]]
    assert len({sim.replay(results, row).log for row in ways}) == 1
    with pytest.raises(sim.InputError, match="of one game"):
        sim.replay(results, games)
    for wrong, cause in (len(results), "row must be"), (results.games, "of one game"), ({"index": 0}, "`cell`"):
        with pytest.raises(sim.InputError, match=cause):
            sim.replay(results, wrong)


def test_the_printed_command_replays_the_row(results, hordesim):
    row = results.games.row(-3, named=True)
    status, log, _ = hordesim(*shlex.split(results.replay_command(row))[1:])
    assert (status, log.strip()) == (0, sim.replay(results, row).log)


def test_a_saved_run_replays(hordesim, tmp_path):
    saved = sim.run("danse-macabre", strategy="random", rules="limited-finds", games=3, jobs=1, out=tmp_path / "run")
    assert hordesim("replay", tmp_path / "run", "--row", 2, "--out", tmp_path / "game.txt")[0] == 0
    assert (tmp_path / "game.txt").read_text("utf-8").strip() == sim.replay(saved, 2).log
    for words, cause in (["--row", 3], "row must be"), (["--index", 1], "leave out --index"):
        status, _, errors = hordesim("replay", tmp_path / "run", *words)
        assert (status, cause in errors) == (2, True)


def test_a_failed_batch_replays_up_to_the_error(hordesim, tmp_path):
    (tmp_path / "rule.py").write_text(
        "import simulator as sim\n"
        "class Fragile(sim.Effect):\n"
        "    def on_round_end(self, game):\n"
        "        game.say('steady now')\n"
        "        1 / (game.round - 2)\n"
    )
    status, _, error = hordesim("run", "famine", "--rules", tmp_path / "rule.py:Fragile", "--games", 2, "--jobs", 1)
    assert status == 1
    status, log, error = hordesim(*shlex.split(error.strip().splitlines()[-1])[1:])
    assert (status, log.count("steady now")) == (1, 2)
    assert "Stopped in round 2 by ZeroDivisionError" in log
    assert "1 / (game.round - 2)" in error


def test_a_bot_with_luck_of_its_own_is_found_out(caplog):
    class Wild(sim.Strategy):
        luck = random.Random(1)

        def choose_action(self, view, actions):
            return self.luck.choice(actions)

    sim.replay(sim.run("famine", strategy=Wild, games=1, jobs=1))
    assert "does not end as its row did" in caplog.text


def test_names_stay_text_in_the_terminal(odd_mission, odd, hordesim, tmp_path):
    (tmp_path / "odd.toml").write_text(tomli_w.dumps({"format": 1, **odd_mission}), "utf-8")
    assert hordesim("replay", tmp_path / "odd.toml")[1].startswith(odd)
