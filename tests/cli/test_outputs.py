"""No verb or call loses a file."""

import csv
import io
import os
import sys
from functools import partial
from pathlib import Path

import matplotlib.image
import pytest

import simulator as sim
from simulator.batch.cells.commands import command, quoted
from simulator.cli import main

QUICK = ["--strategy", "idle", "--games", 2, "--jobs", 1]
TUNE = ["tune", "dash.toml", "--vary", "actions=4", "--target", 0.5, *QUICK]
ODDS = ["odds", "black-plague", "1 walker", "--weapon", "sword"]
BOT = """import simulator as sim
import lost_file_helper
class Mine(sim.Strategy):
    def choose_action(self, view, actions):
        open("weights.txt").close()
        return actions[-1]
"""


@pytest.fixture(autouse=True)
def _among_a_users_files(dash, monkeypatch):
    monkeypatch.chdir(dash.parent)
    Path("child.toml").write_text('extends = "dash.toml"\n')
    Path("base.toml").write_text("[rules]\nactions = 4\n")
    Path("pack.toml").write_text('extends = "base.toml"\n')


@pytest.fixture
def _no_drawing(monkeypatch):
    monkeypatch.setattr("simulator.report.outline._on_missions", lambda *_: [])


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.suffix != ".pyc"}


@pytest.fixture
def refused(hordesim):
    def check(words, *arguments):
        before = files()
        status, output, errors = hordesim(*arguments)
        assert (status, words in errors) == (2, True), errors
        assert files() == before
        return output

    return check


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", "dash.toml", "--out", "dash.toml"],
        ["replay", "child.toml", "--out", "elsewhere/../dash.toml"],
        ["replay", "dash.toml", "--rules", "pack.toml", "--out", "base.toml"],
        ["replay", "dash.toml", "--out", "hard.txt"],
        ["replay", "dash.toml", "--out", "link.html"],
        ["map", "dash.toml", "--out", "link.png"],
        ["run", "child.toml", *QUICK, "--chart", "link.png"],
        ["report", "dash.toml", *QUICK, "--to", "link.html"],
        ["lineups", "dash.toml", *QUICK, "--report", "link.html"],
        [*TUNE, "--write", "dash.toml", "--force"],
        [*TUNE, "--rules", "pack.toml", "--write", "base.toml", "--force"],
        ["export", "black-plague", "link.xlsx", "--rules", "pack.toml", "--force"],
        ["import", "heroes.csv", "--game", "black-plague", "--out", "heroes.csv", "--force"],
    ],
    ids=lambda arguments: " ".join(map(str, arguments)),
)
def test_an_input_is_refused_as_an_output_before_any_result(refused, arguments):
    Path("heroes.csv").write_text("id,health\nann,4\n")
    Path("elsewhere").mkdir()
    os.link("dash.toml", "hard.txt")
    for name, target in {"link.png": "dash.toml", "link.html": "dash.toml", "link.xlsx": "base.toml"}.items():
        Path(name).symlink_to(target)
    assert refused("read as input", *arguments) == ""


@pytest.mark.parametrize("name", ["bot.py", "lost_file_helper.py", "weights.txt"])
def test_whatever_a_bot_reads_is_an_input(refused, monkeypatch, name):
    monkeypatch.delitem(sys.modules, "lost_file_helper", raising=False)
    monkeypatch.setattr(sys, "path", sys.path[:])
    for file, text in {"bot.py": BOT, "lost_file_helper.py": "X = 1\n", "weights.txt": "1"}.items():
        Path(file).write_text(text)
    refused("read as input", "replay", "dash.toml", "--strategy", "bot.py", "--out", name)


def test_library_calls_spare_what_was_read():
    Path("link.png").symlink_to("base.toml")
    played = {"rules": "pack.toml", "strategy": "idle", "games": 2, "jobs": 1}
    tuning, before = sim.tune("child.toml", vary="actions=5", target=0.5, **played), files()
    for write in (
        lambda: sim.replay("child.toml").save("dash.toml"),
        lambda: sim.replay(tuning.results, 0).save("pack.toml"),
        lambda: sim.write_report(tuning, "child.toml"),
        lambda: sim.plots.save(sim.plots.tuning(tuning), "link.png"),
        lambda: tuning.save("base.toml", overwrite=True),
    ):
        with pytest.raises(sim.InputError, match="read as input"):
            write()
    assert files() == before


def test_a_tuning_may_replace_a_pack_that_only_other_work_read():
    played = {"strategy": "idle", "games": 2, "jobs": 1}
    sim.run("dash.toml", rules="base.toml", **played)
    sim.tune("dash.toml", vary="actions=5", target=0.5, **played).save("base.toml", overwrite=True)
    assert "tuned" in Path("base.toml").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", "run", "--out", "run/run.json"],
        ["replay", "dash.toml", "--out", "run/games/00000-000000000-000000001.parquet"],
        [*ODDS, "--csv", "run/games"],
        ["new", "pack", "run/run.json", "--force"],
        ["export", "black-plague", "run/heroes"],
    ],
)
def test_a_saved_run_is_never_written_into(hordesim, refused, arguments):
    hordesim("run", "dash.toml", *QUICK, "--out", "run")
    refused("belongs to a saved run", *arguments)


@pytest.mark.usefixtures("_no_drawing")
@pytest.mark.parametrize(
    ("name", "verb", "flag"), [("dash.png", ["map"], "--out"), ("report.html", ["report", *QUICK], "--to")]
)
def test_a_file_that_was_not_named_is_replaced_only_as_hordesim_left_it(hordesim, refused, name, verb, flag):
    Path(name).write_bytes(b"precious")
    assert refused("is in the way", *verb, "dash.toml") == ""
    assert hordesim(*verb, "dash.toml", flag, name)[0] == 0
    assert hordesim(*verb, "dash.toml", "--set", "actions=4")[0] == 0
    assert name != "dash.png" or matplotlib.image.imread(name).size
    data = Path(name).read_bytes()
    Path(name).write_bytes(data[:200] + b"an edit" + data[200:])
    refused("is in the way", *verb, "dash.toml")


def test_two_outputs_never_share_a_file(refused):
    Path("new").mkdir()
    Path("new/dash.toml").write_text('extends = "../dash.toml"\n')
    refused("two outputs", "map", "dash.toml", "new/dash.toml")
    refused("two outputs", *TUNE, "--write", "a.md", "--report", "a.md")


def test_tables_take_the_place_of_the_last_ones_and_of_nothing_else(hordesim, refused):
    Path("tables").mkdir()
    Path("tables/notes.csv").write_text("precious")
    assert hordesim("difficulty", "dash.toml", *QUICK, "--csv", "tables")[0] == 0
    assert hordesim(*ODDS, "--csv", "tables")[0] == 0
    assert {path.stem for path in Path("tables").glob("*.csv")} == {"notes", *sim.Odds.FRAMES}
    Path("tables/goals.csv").write_text("precious")
    assert refused("goals.csv is in the way", "difficulty", "dash.toml", *QUICK, "--csv", "tables") == ""
    Path("tables/kills.csv").write_text("edited")
    refused("kills.csv is in the way", *TUNE, "--csv", "tables")


def test_the_pictures_of_a_markdown_report_replace_only_its_own():
    Path("odds").mkdir()
    Path("odds/kills.png").write_text("precious")
    with pytest.raises(sim.InputError, match="is in the way"):
        sim.write_report(sim.odds("black-plague", "1 walker", weapon="sword"), "odds.md")
    assert (Path("odds/kills.png").read_text(), Path("odds.md").exists()) == ("precious", False)


def test_a_write_that_fails_leaves_the_old_file(refused, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    Path("game.txt").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    refused("No space left", "replay", "dash.toml", "--out", "game.txt")


@pytest.mark.parametrize(
    "arguments",
    [
        *[[verb, "dash.toml", "--out"] for verb in ("run", "difficulty", "compare", "report", "map", "replay")],
        *[["difficulty", "dash.toml", flag] for flag in ("--csv", "--chart", "--report")],
        *[["report", "dash.toml", "--to"], [*TUNE, "--write"], ["new", "pack"], ["export", "dceased"]],
        *[["import"], ["import", "heroes.csv", "--out"], ["difficulty"], ["report"], ["replay"]],
    ],
)
def test_an_empty_path_is_an_error(refused, arguments):
    refused("cannot be empty", *arguments, "")


def test_an_empty_path_is_an_error_in_python_too():
    played = {"strategy": "idle", "games": 1, "jobs": 1}
    tuning = sim.tune("dash.toml", vary="actions=4", target=0.5, **played)
    for write in (
        tuning.save,
        sim.replay("dash.toml").save,
        partial(sim.write_report, tuning),
        partial(sim.plots.save, None),
        lambda out: sim.compare("dash.toml", set="actions=4", out=out, **played),
    ):
        with pytest.raises(sim.InputError, match="empty"):
            write("")


def test_tables_and_charts_name_the_settings_and_stand_ins(hordesim):
    sentence = "With no-friendly-fire, actions=4 throughout."
    changed = ["--rules", "no-friendly-fire", "--set", "actions=4"]
    for verb in (
        ["run", "dash.toml", *QUICK],
        ["compare", "dash.toml", "--set", "deadline=1,2", *QUICK],
        [*TUNE[:2], "--vary", "deadline=2", *TUNE[4:]],
        ODDS,
    ):
        assert sentence in hordesim(*verb, *changed, "--chart", "chart.svg")[1]
        assert "With no-friendly-fire, actions set to 4 throughout." in Path("chart.svg").read_text("utf-8")
    assert "with no-friendly-fire, actions=4." in hordesim("replay", "dash.toml", *changed)[1]
    assert sentence in repr(sim.mission("dash.toml", rules="no-friendly-fire", set={"actions": 4}))

    text = hordesim("odds", "dceased", "1 walker", "--hero", "cyborg", *changed[2:], "--csv", "t", "--chart", "o.svg")[
        1
    ]
    assert "stand-ins, not printed figures: cyborg" in text
    assert "on stand-in figures" in Path("o.svg").read_text("utf-8")
    for row in csv.DictReader(Path("t/kills.csv").read_text("utf-8-sig").splitlines()):
        assert (row["conditions"], row["stand_ins"].startswith("heroes 1")) == ("actions=4", True)


def test_output_that_is_redirected_under_a_code_page_is_utf_8(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", stream)
    with pytest.raises(SystemExit, match="0"):
        main(["difficulty", "dash.toml", "--set", "name=地下室", *map(str, QUICK)])
    stream.seek(0)
    assert "地下室" in stream.buffer.read().decode()


def test_a_printed_command_works_for_a_file_that_starts_with_a_dash(hordesim):
    following = hordesim("new", "mission", "./-crypt.toml")[1].partition("Next: hordesim")[2]
    assert hordesim(*following.split())[0] == 0
    results = sim.run(Path("-crypt.toml"), strategy="idle", set="max_rounds=1", games=1, jobs=1)
    assert hordesim(*results.replay_command(results.games.row(0, named=True)).split()[1:])[0] == 0


def test_commands_are_quoted_for_windows_there(monkeypatch):
    monkeypatch.setattr("simulator.batch.cells.commands.sys", type("sys", (), {"platform": "win32"}))
    flags = {"heroes": "ann,+3", "rules": r"packs\mine.toml", "set": 'name="R&D"'}
    assert command("run", [r"C:\my quests\a.toml"], flags) == (
        r'hordesim run "C:\my quests\a.toml" --heroes "ann,+3" --rules packs\mine.toml --set "name=""R&D"""'
    )
    assert quoted("my runs\\") == r'"my runs\\"'
