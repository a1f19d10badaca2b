"""The examples in the README and the manual work as they are written."""

import shlex

import pytest

import simulator as sim
from simulator.content import load_scenario
from simulator.testing import fuzz
from tests.manual.pages import DOCS, README, ROOT, blocks, toml_examples

GETTING_STARTED = DOCS / "getting-started.md"


@pytest.fixture
def run_examples(tmp_path, monkeypatch):
    """Runs a page's Python in an empty folder, with two games a cell, and gives the names that it defines."""

    def shortened(play):
        return lambda *given, **keywords: play(*given, **keywords | {"games": 2, "jobs": 1})

    for verb in ("run", "difficulty"):
        monkeypatch.setattr(sim, verb, shortened(getattr(sim, verb)))
    monkeypatch.chdir(tmp_path)

    def run_page(page):
        names = {"__name__": "example"}
        exec("\n".join(blocks(page, "python")), names)
        return names

    return run_page


@pytest.mark.parametrize("page", [README, GETTING_STARTED], ids=lambda page: page.name)
def test_the_first_examples_print_win_rates(page, run_examples, capsys):
    run_examples(page)
    assert "win_rate" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["writing-bots.md", "house-rules.md", "replays.md", "tiles.md"])
def test_the_examples_of_bots_rules_and_replays_play_games(name, run_examples):
    assert len(run_examples(DOCS / name)["results"]) >= 2


def test_the_examples_of_running_play_and_load_games(run_examples):
    saved = sim.run("danse-macabre", strategy="idle", out="runs/macabre")  # the page opens a run of the reader's
    assert run_examples(DOCS / "running.md")["results"].games.equals(saved.games)


def test_the_example_of_answers_gives_a_verdict_a_chart_and_a_report(run_examples, tmp_path, capsys):
    assert run_examples(DOCS / "answers.md")["answer"].verdict in capsys.readouterr().out
    assert {path.name for path in tmp_path.iterdir()} == {"goals.png", "famine.html"}


@pytest.mark.parametrize(("page", "file"), [("reports.md", "macabre.html"), ("why-we-lose.md", "causes.png")])
def test_the_examples_of_reports_and_losses_write_their_files(run_examples, tmp_path, page, file):
    run_examples(DOCS / page)
    assert (tmp_path / file).exists()


def test_the_examples_of_testing_pass_their_own_assertions(run_examples):
    assert "Position" in run_examples(DOCS / "testing.md")


def commands(page):
    return [shlex.split(line, comments=True) for block in blocks(page, "sh") for line in block.splitlines()]


def test_the_first_commands_run(hordesim, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for program, *arguments in commands(GETTING_STARTED):
        assert program == "hordesim"
        fewer = ["--games", 2, "--jobs", 1] if "--games" in arguments else []
        status, _, errors = hordesim(*arguments, *fewer)
        assert status == 0, (arguments, errors)
    assert {"macabre.html", "game.html", "cellar.png"} <= {path.name for path in tmp_path.iterdir()}


def test_the_readme_names_real_make_targets():
    for program, target in commands(README):
        assert program == "make"
        assert f"\n{target}:" in (ROOT / "Makefile").read_text("utf-8")


@pytest.mark.parametrize("pack", toml_examples("packs.md") + toml_examples("abilities.md"))
@pytest.mark.filterwarnings("error")
def test_pack_examples_change_the_game(pack):
    assert load_scenario("dead-trail", hero_count=2, packs=[pack]) != load_scenario("dead-trail", hero_count=2)


@pytest.mark.parametrize("example", toml_examples("special-rules.md"))
@pytest.mark.filterwarnings("error", "ignore:.*no goal uses the exit")
def test_special_rules_load_cleanly_and_play(example):
    first = toml_examples("missions.md")[0]
    whole = first | example | {"map": first["map"] | example.get("map", {})}
    assert load_scenario(whole) != load_scenario(first)
    assert not fuzz(whole, 2, heroes=2)


@pytest.mark.filterwarnings("error")
def test_mission_examples_change_the_first():
    first, *others = toml_examples("missions.md")
    for example in others:
        whole = example if "extends" in example else first | example | {"map": first["map"] | example.get("map", {})}
        assert load_scenario(whole) != load_scenario(example.get("extends", first))
