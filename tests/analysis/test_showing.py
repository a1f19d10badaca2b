"""Charts, reports and verbs, on a mission whose name would break any of them that did not keep it as text."""

import base64
import csv
import re
import shlex
from html.parser import HTMLParser

import matplotlib.pyplot as plt
import pytest
from matplotlib.collections import LineCollection
from matplotlib.text import Text

import simulator as sim
from simulator.batch.identity import engine_id

NAME = r"=$\frac$ <b>[red]|*"
FAST = ["--strategy", "idle", "--jobs", "1", "--games", "10"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def attributes(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@pytest.fixture(scope="module")
def mission(gamble):
    return gamble((0.5, 3), name=NAME)


@pytest.fixture(scope="module")
def results(mission, quick):
    variant = {NAME: {"heroes": {"ann": {"health": 4}}}}
    return sim.run(mission, heroes="1-2", variant=variant, games=20, tables="heroes,rounds", **quick)


def test_the_win_rate_chart_draws_each_rate_and_interval(results):
    ax = sim.plots.win_rates(results)
    bars = [bar for lines in ax.findobj(LineCollection) for bar in lines.get_segments()]
    assert sorted(tuple(bar[:, 1]) for bar in bars) == sorted(results.win_rates().select("low", "high").rows())
    dots = [y for line in ax.lines if line.get_linestyle() == "None" for y in line.get_ydata()]
    assert sorted(dots) == sorted(results.win_rates()["win_rate"])


@pytest.mark.parametrize("chart", ["win_rates", "losses", "goals", "lengths", "horde", "danger", "luck", "differences"])
def test_charts_of_several_cells_draw_on_the_callers_axes(results, chart):
    settings = dict(plt.rcParams)
    figure, ax = plt.subplots()
    answer = sim.compare(results) if chart == "differences" else sim.difficulty(results)
    assert getattr(sim.plots, chart)(answer, ax) is ax
    figure.canvas.draw()  # raises if the name is read as mathematics
    assert any(NAME in text.get_text() for text in figure.findobj(Text))
    assert dict(plt.rcParams) == settings


def test_a_map_of_deaths_needs_one_cell(results):
    with pytest.raises(sim.InputError, match="one cell, not 4"):
        sim.plots.deaths(sim.difficulty(results))


def test_a_report_is_one_page_that_keeps_names_as_text(results, tmp_path):
    sim.write_report(results, tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]
    assert NAME in page.text
    assert "b" not in dict(page.tags)
    assert all(address.startswith("#") for address in page.attributes("href"))
    pictures = [
        base64.b64decode(source.removeprefix("data:image/svg+xml;base64,")) for source in page.attributes("src")
    ]
    assert len(pictures) == 8
    assert all(b"<svg" in picture for picture in pictures)
    win, loss = page.attributes("srcdoc")
    assert "Won in round 2" in win
    assert "Lost in round 1" in loss
    for words in ("bots' win rates", f"hordesim {results.version}", "heroes.ann.health"):
        assert words in page.text


def test_a_markdown_report_has_its_pictures_beside_it(gamble, quick, tmp_path):
    answer = sim.compare(gamble(game="dceased", name=NAME), set="actions=4", games=2, **quick)
    sim.write_report(answer, tmp_path / "my report.md")
    text = (tmp_path / "my report.md").read_text(encoding="utf-8")
    assert text.startswith(r"# =\$\\frac\$ \<b\>\[red\]\|\*")
    assert "rest on stand-ins" in text
    assert re.findall(r"!\[.*]\((.*)\)", text) == ["my%20report/differences.png"]
    assert (tmp_path / "my report" / "differences.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("goal", "typical", "ending"),
    [
        ({"type": "survive", "rounds": 1}, "win", ": won in"),
        ({"type": "reach-level", "level": "red"}, "timeout", ": timed out ("),
    ],
)
def test_a_report_on_games_that_all_end_alike_replays_that_ending(gamble, quick, tmp_path, goal, typical, ending):
    sim.write_report(sim.run(gamble(goals=[goal]), set="max_rounds=2", games=2, **quick), tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert set(re.findall("A typical (win|loss|timeout)(?! takes)", page.text)) == {typical}
    assert ending in page.text


def test_a_report_on_a_tuning_names_the_packs_and_settings_that_were_played(gamble, quick, tmp_path):
    vary = "heroes.ann.health=4"
    answer = sim.tune(gamble((1, 3)), heroes="ann", rules="no-friendly-fire", vary=vary, target=0.9, games=2, **quick)
    sim.write_report(answer, tmp_path / "report.md")
    assert f"| Packs and settings | no-friendly-fire, {vary} |" in (tmp_path / "report.md").read_text("utf-8")


def test_a_saved_run_is_reported_without_running_its_bot(mission, saved_as, hordesim, tmp_path):
    (tmp_path / "bot.py").write_text("import simulator as sim\nclass Mine(sim.Strategy): pass\n")
    played = [saved_as("m.toml", mission), "--strategy", f"{tmp_path}/bot.py:Mine", "--jobs", 1, "--games", 10]
    status, table, _ = hordesim("run", *played, "--out", tmp_path / "run", "--chart", tmp_path / "rates.svg")
    assert status == 0
    assert "<svg" in (tmp_path / "rates.svg").read_text(encoding="utf-8")
    status, verdict, _ = hordesim("report", tmp_path / "run", "--to", tmp_path / "r.html")
    page = Page(tmp_path / "r.html")
    assert status == 0
    assert f"wins {re.search(r'(.[0-9]).0%', table)[1].strip()}% of 10 games" in verdict
    assert "needs the run's own bot" in page.text
    assert page.attributes("srcdoc") == []
    remake = shlex.split(re.search("hordesim (report .*)", page.text)[1])
    assert hordesim("difficulty", *remake[1:], "--jobs", 1)[1].endswith(verdict.rpartition("Report:")[0])


@pytest.mark.parametrize(
    ("verb", "flags", "words"),
    [
        ("difficulty", [], "The commonest way to lose is all-heroes-dead"),
        ("lineups", ["--heroes", "ann,+1", "--finalists", "2"], "5 teams raced, and 2 played the final"),
        ("compare", ["--heroes", "ann", "--set", "heroes.ann.health=4"], "100% with it"),
        (
            "tune",
            ["--heroes", "ann", "--vary", "heroes.ann.health=4", "--target", "0.99"],
            "heroes.ann.health=4, which",
        ),
        ("sensitivity", [], "second readings clearly moves it"),
    ],
)
def test_each_verb_prints_draws_and_exports(mission, saved_as, hordesim, tmp_path, verb, flags, words):
    files = ["--chart", tmp_path / "chart.png", "--csv", tmp_path / "tables"]
    status, out, _ = hordesim(verb, saved_as("m.toml", mission), *flags, *FAST, *files)
    assert status == 0
    assert words in out
    assert verb == "compare" or NAME in out
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert len(list((tmp_path / "tables").glob("*.csv"))) >= 2


def test_odds_as_a_verb(hordesim, tmp_path):
    status, out, _ = hordesim(
        "odds", "black-plague", "2 walkers", "--weapon", "Sword", "--chart", tmp_path / "odds.pdf"
    )
    assert status == 0
    assert "sword kills 1.00 on average" in out
    assert (tmp_path / "odds.pdf").read_bytes().startswith(b"%PDF")


def test_exported_text_is_never_a_formula_and_numbers_stay_numbers(mission, saved_as, hordesim, tmp_path):
    frail = saved_as("frail.toml", {"heroes": {"ann": {"health": 1}}})
    flags = ["--heroes", "ann", "--variant", f"@SUM(A1)={frail}", "--set", "triggers.1.effects.1.count=1"]
    hordesim("compare", saved_as("m.toml", mission), *flags, *FAST, "--csv", tmp_path)
    (row,) = csv.DictReader((tmp_path / "differences.csv").read_text(encoding="utf-8-sig").splitlines())
    assert row["variant"] == "'@SUM(A1)"
    assert float(row["difference"]) < 0


def test_tune_writes_a_file_but_never_over_one(mission, saved_as, hordesim, tmp_path):
    command = ["tune", saved_as("m.toml", mission), "--vary", "actions=4", "--target", 0.5, *FAST, "--write"]
    status, out, _ = hordesim(*command, tmp_path / "tuned.toml")
    assert status == 0
    assert hordesim(*shlex.split(out.splitlines()[-1])[1:], "--games", 1, "--jobs", 1)[0] == 0
    status, _, error = hordesim(*command, tmp_path / "m.toml")
    assert status == 2
    assert "exists already" in error


@pytest.mark.parametrize("flags", [["run", "--chart", "rates.jpg"], ["report", "--to", "report.pdf"]])
def test_a_file_of_the_wrong_kind_is_refused_before_any_game(hordesim, flags):
    status, out, error = hordesim(*flags, "no-such-mission")
    assert (status, out) == (2, "")
    assert "name ends in" in error


@pytest.mark.parametrize("name", ["report.html", "report.md"])
def test_a_report_on_another_versions_run_promises_no_replay(mission, quick, tmp_path, monkeypatch, name):
    monkeypatch.setattr("simulator.report.writing.difficulty_sections", lambda _: [])  # drawing is slow
    sim.run(mission, games=10, out=tmp_path / "run", **quick)

    def report():
        sim.write_report(tmp_path / "run", tmp_path / name)
        return (tmp_path / name).read_text(encoding="utf-8")

    promises = ["hordesim replay", "With this version"]
    text = report()
    assert [words for words in promises if words in text] == promises
    monkeypatch.setattr("simulator.batch.manifest.engine_id", lambda: "0.1.0 (edited)")
    text = report()
    assert [words for words in promises if words in text] == []
    for words in (f"hordesim {engine_id()}", "A typical win", "cannot be replayed", "Only the version that played"):
        assert words in text
