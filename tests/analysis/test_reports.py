"""Reports, on a mission whose name would break any that did not keep it as text."""

import base64
import re
import shlex
from html.parser import HTMLParser

import pytest

import simulator as sim
from simulator.batch.cells.hashes import engine_id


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
    assert len(pictures) == 8
    assert all(b"<svg" in picture for picture in pictures)
    win, loss = page.attributes("srcdoc")
    assert "Won in round 2" in win
    assert "Lost in round 1" in loss
    for words in ("bots' win rates", f"hordesim {odd_results.version}", "heroes.ann.health"):
        assert words in page.text


def test_a_markdown_report_has_its_pictures_beside_it(odd_name, gamble, quick, tmp_path):
    answer = sim.compare(gamble(game="dceased", name=odd_name), set="actions=4", games=2, **quick)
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
    remake = shlex.split(re.search("hordesim (report .*)", page.text)[1])
    assert hordesim("difficulty", *remake[1:], "--jobs", 1)[1].endswith(verdict.rpartition("Report:")[0])


@pytest.mark.parametrize("name", ["report.html", "report.md"])
def test_a_report_on_another_versions_run_promises_no_replay(odd_mission, quick, tmp_path, monkeypatch, name):
    monkeypatch.setattr("simulator.report.writing.difficulty_sections", lambda _: [])  # drawing is slow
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
