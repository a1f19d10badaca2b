"""What a mission plays like, how long it takes and a table's chance, from `difficulty`."""

import matplotlib.pyplot as plt
import polars as pl
import pytest
from matplotlib.text import Text

import simulator as sim
from simulator.analysis.skill import sentences
from simulator.analysis.skill.findings import neighbours
from simulator.analysis.skill.levels import SKILLS
from simulator.analysis.skill.reference import reference
from simulator.analysis.statistics.skill import Estimate

QUESTS = [quest.mission for quest in reference().quests if quest.box == "black-plague"]


def log_of(*rows):
    return pl.DataFrame(rows, schema=["quest", "result", "minutes"][: len(rows[0])], orient="row")


@pytest.fixture
def no_more_games(monkeypatch):
    monkeypatch.setattr("simulator.analysis.skill.evidence.play_levels", None)


@pytest.fixture(scope="module")
def quests(quick):
    return sim.run("black-plague", games=1, **quick)


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_a_mission_lost_half_the_time_at_any_skill_has_a_difficulty_of_fifty(gamble, quick, game):
    answer = sim.difficulty(gamble((0.5, 9), game=game), games=1, skill_games=100, **quick)
    row, printed = answer.plays_like.row(0, named=True), dict(answer.printed.select("name", "difficulty").rows())
    assert row["low"] < 50 < row["high"] < row["low"] + 25
    assert row["difficulty"] == pytest.approx(100 - 100 * answer.skill_rates["win_rate"].mean())
    assert printed.get(row["easier"], 0) <= row["difficulty"] < printed.get(row["harder"], 100)
    assert answer.plays_like_sentence in answer.verdict
    assert (
        ("stand-in" in answer.plays_like_sentence) == ("None of them is for" in answer.verdict) == (game == "dceased")
    )


@pytest.mark.parametrize(
    ("difficulty", "words"),
    [
        (5, "at the easy end of the printed quests, next to A (Easy)"),
        (30, "between A (Easy) and B (Medium)"),
        (50, "between B and C, both Medium"),
        (90, "at the hard end of the printed quests, next to C (Medium)"),
        (100, "Bots of every skill lost every game"),
    ],
)
def test_a_place_in_words(difficulty, words):
    places = {"A": ("easy", 20), "B": ("medium", 40), "C": ("medium", 60)}
    peers = [reference().quests[0]._replace(name=name, label=label) for name, (label, _) in places.items()]
    others = [(name, Estimate(value, value - 4, value + 4)) for name, (_, value) in places.items()]
    easier, harder, *_ = neighbours(Estimate(difficulty, 0, 100), others)
    row = {"difficulty": difficulty, "low": 0, "high": 100, "easier": easier, "harder": harder}
    assert words in sentences.plays_like(row, peers)


@pytest.mark.usefixtures("no_more_games")
def test_a_shipped_quest_is_read_from_the_reference_and_is_not_its_own_neighbour(quick):
    answer = sim.difficulty("famine", games=1, **quick)
    assert answer.plays_like["difficulty"].item() == answer.printed.filter(mission="famine")["difficulty"].item()
    assert "Famine" not in answer.plays_like.row(0)
    assert answer.your_table.is_empty()


def test_each_set_up_is_played_once_whatever_the_bots(gamble):
    given = {"variant": {"tough": {"heroes": {"ann": {"health": 4}}}}, "heroes": "ann", "games": 30, "jobs": 1}
    answer = sim.difficulty(gamble((1, 3)), strategy=["idle", "random"], **given)
    games = 3 * len(SKILLS)
    assert sorted(answer.plays_like.select("variant", "games", "difficulty").rows()) == sorted(
        [("baseline", games, 100), ("tough", games, 0)] * 2
    )
    assert len(answer.skill_tables()[0].rows) == 2
    assert answer.only(variant="baseline").minutes_sentence.startswith("A loss takes about")


def test_a_finished_run_is_played_further_only_on_request(gamble, quick, request):
    results = sim.run(gamble(), games=10, **quick)
    assert sim.difficulty(results, skill_games=2, jobs=1).skill_rates["games"].to_list() == [2] * len(SKILLS)
    request.getfixturevalue("no_more_games")
    assert sim.difficulty(results).plays_like.is_empty()
    assert "--skill-games" in sim.difficulty(results).verdict
    assert "--skill-games" not in sim.difficulty(gamble(), games=10, skill_games=0, **quick).verdict


def test_saved_levels_are_read_unless_other_bots_played_them(gamble, quick, tmp_path, monkeypatch, request):
    played = sim.difficulty(gamble((0.5, 3)), games=40, out=tmp_path, **quick)
    request.getfixturevalue("no_more_games")
    assert sim.difficulty(tmp_path).plays_like.equals(played.plays_like)
    monkeypatch.setattr("simulator.batch.storage.manifest.engine_id", lambda: "0.1.0 (edited)")
    assert sim.difficulty(tmp_path).plays_like.is_empty()


def test_levels_that_were_interrupted_count_only_the_seeds_that_all_played(gamble, quick, tmp_path):
    sim.difficulty(gamble((0.5, 3)), games=1, skill_games=2, out=tmp_path, **quick)
    before = set((tmp_path / "skill-levels/games").iterdir())
    sim.difficulty(gamble((0.5, 3)), games=1, skill_games=5, out=tmp_path, **quick)
    for chunk in set((tmp_path / "skill-levels/games").glob("00004-*")) - before:
        chunk.unlink()
    assert sim.difficulty(tmp_path).skill_rates["games"].to_list() == [2] * len(SKILLS)


def test_a_longer_game_takes_more_minutes(gamble, quick):
    missions = [gamble(name=f"m{n}", goals=[{"type": "survive", "rounds": n}]) for n in (2, 8)]
    short, long = sim.difficulty(missions, games=1, **quick).minutes["minutes"]
    assert long == pytest.approx(2 * short)


def test_a_slow_tables_times_stretch_those_of_other_quests(quests):
    printed = sim.difficulty(quests).minutes.filter(outcome="win").select("mission", "minutes")
    log = log_of(*[(quest, "won", round(2 * minutes)) for quest, minutes in printed.rows()[:-1]])
    answer = sim.difficulty(quests, plays=log)
    assert answer.your_skill["pace"].item() == pytest.approx(2, abs=0.2)
    assert answer.minutes.filter(outcome="win")["minutes"][-1] == pytest.approx(2 * printed["minutes"][-1], rel=0.1)


def test_bots_logs_give_their_skill(quests):
    found = {}
    for skill in (0, 2):
        log = sim.run(QUESTS, strategy=f"player:skill={skill}", games=6, seed=3, jobs=1).games
        found[skill] = sim.difficulty(quests, plays=log)
        assert found[skill].your_skill["low"].item() - 0.1 <= skill <= found[skill].your_skill["high"].item() + 0.1
    assert found[0].your_skill["high"].item() < found[2].your_skill["low"].item()
    assert (found[0].your_table["win_rate"] < found[2].your_table["win_rate"]).all()


@pytest.mark.parametrize("style", ["tactician:blunder=0.1", "novice:cohesion=0.1,greed=5"])
def test_a_log_in_another_style_foretells_its_wins_on_other_quests(quests, style):
    games = sim.run(QUESTS, strategy=style, games=10, seed=3, jobs=1).games
    logged = pl.col("mission").is_in(QUESTS[::2])
    chances = sim.difficulty(quests, plays=games.filter(logged)).your_table.filter(~logged)
    assert chances["win_rate"].mean() == pytest.approx((games.filter(~logged)["outcome"] == "win").mean(), abs=0.25)


def test_a_mission_of_pure_luck_is_no_easier_for_a_strong_table(gamble, quick):
    log = log_of(*[(quest, "won") for quest in QUESTS] * 3)
    answer = sim.difficulty(gamble((0.7, 3)), plays=log, games=1, skill_games=100, **quick)
    assert answer.your_skill["skill"].item() > 2
    assert answer.your_table["win_rate"].item() == pytest.approx(0.3, abs=0.15)


def test_a_log_of_another_game_is_used_with_more_doubt_and_says_so(gamble, quick):
    missions = [gamble((0.5, 9), name=game, game=game) for game in ("black-plague", "dceased")]
    log = log_of(*[("black plague", result) for result in ("won", "lost")] * 10)
    answer = sim.difficulty(missions, plays=log, games=1, **quick)
    assert answer.your_table.select("played", "won").rows() == [(20, 10), (0, 0)]
    own, other = answer.your_table["high"] - answer.your_table["low"]
    assert other > own + 0.2
    assert "no game of DCeased" in answer.verdict


def test_a_logs_own_missions_are_played(gamble, quick, saved_as, tmp_path, hordesim):
    saved_as("walkover.toml", gamble(name="Walkover"))
    log = tmp_path / "log.csv"
    log.write_text("Quest,Heroes,Result,Minutes\nwalkover,2,W,10\nFamine,6,L,\n")
    asked = ["difficulty", "famine", "--strategy", "idle", "--games", 1, "--jobs", 1, "--plays", log]
    status, printed, _ = hordesim(*asked, "--chart", tmp_path / "chart.svg", "--csv", tmp_path / "tables")
    assert status == 0
    for words in ("With 1 win in 2 games", "Your table's chance to win is about", "never on people"):
        assert words in printed
    assert "Your chance: Famine" in (tmp_path / "chart.svg").read_text("utf-8")
    assert pl.read_csv(tmp_path / "tables/your_games.csv")["expected"][0] > 0.9


def test_an_answer_knows_the_flags_that_its_runs_command_lacks(quests):
    assert sim.difficulty(quests).skill_flags == ""
    answer = sim.difficulty(quests, plays=log_of(("famine", "won")), skill_games=3)
    assert answer.skill_flags == " --plays LOG.csv --skill-games 3"


def test_a_bad_log_is_refused_before_any_game(quick, tmp_path):
    with pytest.raises(sim.InputError, match="unknown quest"):
        sim.difficulty("famine", plays=log_of(("nowhere", "won")), out=tmp_path / "run", **quick)
    assert not (tmp_path / "run").exists()


def test_no_output_replaces_the_log(hordesim, tmp_path):
    (tmp_path / "log.svg").write_text(text := "quest,result\nfamine,won\n")
    status, _, errors = hordesim(
        "difficulty", "famine", "--plays", tmp_path / "log.svg", "--chart", tmp_path / "log.svg"
    )
    assert status != 0
    assert "read as input" in errors
    assert (tmp_path / "log.svg").read_text() == text


@pytest.mark.parametrize("chart", ["plays_like", "your_table", "minutes"])
def test_charts_keep_names_as_text(odd_name, odd_results, chart):
    answer = sim.difficulty(odd_results, plays=log_of(("famine", "won")), skill_games=2, jobs=1)
    for shown in (answer, answer.only(hero_count=1, variant="baseline")):
        figure, ax = plt.subplots()
        assert getattr(sim.plots, chart)(shown, ax) is ax
        figure.canvas.draw()
        assert any(odd_name in text.get_text() for text in figure.findobj(Text))
    with pytest.raises(sim.InputError, match="nothing to draw"):
        getattr(sim.plots, chart)(sim.difficulty(odd_results))
