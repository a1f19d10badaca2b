"""Reports, on a mission whose name would break any that did not keep it as text."""

import base64
import re
import shlex
from html.parser import HTMLParser

import pytest

import simulator as sim
from simulator.batch.cells.hashes import engine_id
from simulator.report import writing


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


@pytest.fixture
def _undrawn(monkeypatch):
    """Drawing is slow."""
    monkeypatch.setattr(writing, "_drawn", lambda chart, *_: writing._Picture(chart.name, chart.name, 1, False))


def markdown(about, folder):
    sim.write_report(about, folder / "report.md")
    return (folder / "report.md").read_text("utf-8")


def test_a_report_is_one_page_that_keeps_names_as_text(odd_name, odd_results, tmp_path):
    sim.write_report(odd_results, tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]
    assert odd_name in page.text
    assert "b" not in dict(page.tags)
    assert all(address.startswith("#") for address in page.attributes("href"))
    pictures = [
        base64.b64decode(source.removeprefix("data:image/svg+xml;base64,")) for source in page.attributes("src")
    ]
    assert len(pictures) == len(page.attributes("alt")) > 8
    assert all(b"<svg" in picture for picture in pictures)
    win, loss = page.attributes("srcdoc")
    assert "Won in round 2" in win
    assert "Lost in round 1" in loss
    for words in ("bots' win rates", f"hordesim {odd_results.version}", "Ann's health"):
        assert words in page.text


def test_a_markdown_report_has_its_pictures_beside_it(odd_name, gamble, quick, tmp_path):
    answer = sim.compare(gamble(game="dceased", name=odd_name), set="actions=4", games=2, **quick)
    sim.write_report(answer, tmp_path / "my report.md")
    text = (tmp_path / "my report.md").read_text(encoding="utf-8")
    assert text.startswith(r"# =\$\\frac\$ \<b\>\[red\]\|\*")
    assert "rest on stand-ins" in text
    assert re.findall(r"!\[.*]\((.*)\)", text) == ["my%20report/map.png", "my%20report/differences.png"]
    assert (tmp_path / "my report" / "differences.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("goal", "typical", "ending"),
    [
        ({"type": "survive", "rounds": 1}, "win", ": won in"),
        ({"type": "reach-level", "level": "red"}, "timeout", ": timed out ("),
    ],
)
@pytest.mark.usefixtures("_undrawn")
def test_a_report_on_games_that_all_end_alike_replays_that_ending(gamble, quick, tmp_path, goal, typical, ending):
    sim.write_report(sim.run(gamble(goals=[goal]), set="max_rounds=2", games=2, **quick), tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert set(re.findall("A typical (win|loss|timeout)(?! takes)", page.text)) == {typical}
    assert ending in page.text


def test_a_report_on_a_tuning_names_the_packs_and_settings_that_were_played(gamble, quick, tmp_path):
    vary = "heroes.ann.health=4"
    answer = sim.tune(gamble((1, 3)), heroes="ann", rules="no-friendly-fire", vary=vary, target=0.9, games=2, **quick)
    sim.write_report(answer, tmp_path / "report.md")
    assert f"| Packs and settings | no-friendly-fire, {vary} |" in (text := (tmp_path / "report.md").read_text("utf-8"))
    assert "report/map.png" in text.partition("\n## ")[0]


def test_a_saved_run_is_reported_without_running_its_bot(odd_mission, saved_as, hordesim, tmp_path):
    (tmp_path / "bot.py").write_text("import simulator as sim\nclass Mine(sim.Strategy): pass\n")
    played = [saved_as("m.toml", odd_mission), "--strategy", f"{tmp_path}/bot.py:Mine", "--jobs", 1, "--games", 10]
    status, table, _ = hordesim("run", *played, "--out", tmp_path / "run", "--chart", tmp_path / "rates.svg")
    assert status == 0
    assert "<svg" in (tmp_path / "rates.svg").read_text(encoding="utf-8")
    status, verdict, _ = hordesim("report", tmp_path / "run", "--to", tmp_path / "r.html")
    page = Page(tmp_path / "r.html")
    assert status == 0
    assert f"wins {re.search(r'(.[0-9]).0%', table)[1].strip()}% of 10 games" in verdict
    assert "needs the run's own bot" in page.text
    assert page.attributes("srcdoc") == []
    remake = shlex.split(re.findall("hordesim (report .*)", page.text)[-1])
    assert verdict.splitlines()[0] in hordesim("difficulty", *remake[1:], "--jobs", 1)[1]


@pytest.mark.parametrize("name", ["report.html", "report.md"])
@pytest.mark.usefixtures("_undrawn")
def test_a_report_on_another_versions_run_promises_no_replay(odd_mission, quick, tmp_path, monkeypatch, name):
    sim.run(odd_mission, games=10, out=tmp_path / "run", **quick)

    def report():
        sim.write_report(tmp_path / "run", tmp_path / name)
        return (tmp_path / name).read_text(encoding="utf-8")

    promises = ["hordesim replay", "With this version"]
    text = report()
    assert [words for words in promises if words in text] == promises
    monkeypatch.setattr("simulator.batch.storage.manifest.engine_id", lambda: "0.1.0 (edited)")
    text = report()
    assert [words for words in promises if words in text] == []
    for words in (f"hordesim {engine_id()}", "A typical win", "cannot be replayed", "Only the version that played"):
        assert words in text


@pytest.mark.usefixtures("_undrawn")
@pytest.mark.parametrize(("mission", "name"), [("the-evil-temple", "Dragon Bile"), ("stop-the-presses", "Lois Lane")])
def test_it_opens_with_the_mission_and_ends_with_the_method_in_peoples_words(mission, name, quick, tmp_path):
    text = markdown(sim.difficulty(mission, games=4, skill_games=0, **quick), tmp_path)
    opening, *_ = text.split("\n## ")
    assert len(re.findall("^> ", opening, re.MULTILINE)) == 3
    assert [
        part for part in ("![map]", "**To win**", "**Set-up**", "**Special rules**", name) if part not in opening
    ] == []
    titles = re.findall("^## (.*)", text, re.MULTILINE)
    assert (titles[:2], titles[-1]) == (["Why games are lost", "What to change"], "Method")
    prose = re.sub(r"(?s)```.*?```|!\[.*?\n", "", text.partition("## Method")[0])
    assert set(re.findall(r"\b[a-z]+(?:-[a-z]+)+\b|\bcells?\b|\bbaseline\b", prose)) <= {
        "face-down",
        "stand-in",
        "stand-ins",
        "play-tested",
    }
    assert "\n| " not in prose


@pytest.mark.usefixtures("_undrawn")
def test_a_mission_is_told_at_its_own_hero_count_and_says_what_it_is_printed_for(quick, tmp_path):
    text = markdown(sim.run("danse-macabre", heroes=[2, 4, 6], set="actions=3,4", games=2, **quick), tmp_path)
    assert "> With 4 heroes, the idle bot wins 0% of 2 games" in text
    assert text.count("however few people play") == 1
    assert text.index("## What the changes do") < text.index("## How hard, and for whom")


@pytest.mark.usefixtures("_undrawn")
def test_a_users_mission_is_told_at_its_own_hero_count(gamble, saved_as, quick, tmp_path):
    mission = saved_as("m.toml", gamble(hero_count=2, format=1))
    results = sim.run(mission, heroes="1-4", games=2, **quick)
    text = markdown(results, tmp_path)
    assert "> With 2 heroes, the idle bot wins" in text
    assert "The bot lost no game." in text
    mission.unlink()
    assert "> With 4 heroes, the idle bot wins" in markdown(results, tmp_path)


@pytest.mark.usefixtures("_undrawn")
def test_typed_settings_are_told_in_words_until_the_method(gamble, quick, tmp_path):
    settings = ["heroes.green-arrow.health=4", "objective_xp=1,10", "starting_xp=1,2"]
    answer = sim.compare(gamble(game="dceased"), set=settings, games=2, **quick)
    prose, _, method = markdown(answer, tmp_path).partition("## Method")
    assert "=" not in prose
    assert "Objective XP set to 10 and starting XP set to 2, played by idle" in prose
    assert "With Green Arrow's health set to 4 throughout" in prose
    assert "| Green Arrow's health |" in method
    assert "--set heroes.green-arrow.health=4" in method
    assert "One bot played" in method
    assert "One bot played" not in prose
    assert not any("=" in text.get_text() for text in sim.plots.differences(answer).get_yticklabels())


def test_several_missions_each_have_a_chapter_and_a_second_answer_adds_its_rates(gamble, quick, tmp_path):
    missions = [gamble(name="Sure", difficulty="easy"), gamble((1, 3), name="Doomed", difficulty="hard")]
    runs = [sim.run(missions, heroes=heroes, games=2, **quick) for heroes in (3, [1, 2])]
    text = markdown(runs, tmp_path)
    assert "wins from 100% on Sure down to 0% on Doomed" in text
    assert "100% on those labelled Easy and 0% on those labelled Hard" in text
    assert re.findall("^### (.*)", text, re.MULTILINE) == ["Sure", "Doomed"]
    assert "report/win-rates-by-setup.png" in text.partition("## Other ways to play")[2]


@pytest.mark.usefixtures("_undrawn")
def test_a_target_puts_the_edits_in_the_report(gamble, saved_as, hordesim, tmp_path):
    mission = saved_as("m.toml", gamble((0.5, 3), format=1))
    flags = ["--strategy", "idle", "--games", 10, "--jobs", 1, "--skill-games", 0, "--to", tmp_path / "r.md"]
    status, printed, _ = hordesim("report", mission, "--target", "50%", *flags)
    text = (tmp_path / "r.md").read_text("utf-8").partition("## What to change")[2]
    assert status == 0
    assert printed.splitlines()[0] in text
    assert "No change has been tried" not in text
    status, _, error = hordesim("report", mission, "famine", "--target", 0.5, *flags)
    assert (status, "--target needs one mission" in error) == (2, True)
