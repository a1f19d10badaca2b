"""list, check, new, export, import and schema, as a user types them."""

import json
from pathlib import Path

import pytest

from simulator.content import GAMES, load_box, load_scenario
from simulator.errors import exists_already


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_list_shows_ids_with_their_sources(hordesim):
    status, shown, _ = hordesim("list")
    lines = {line.split()[0]: line for line in shown.splitlines() if line}
    assert status == 0
    assert {"danse-macabre", "ann", "no-friendly-fire", "tactician"} <= lines.keys()
    assert "fan" in lines["famine"]
    assert lines["ann"].endswith("printed")


def test_list_shows_a_packs_items_as_text(hordesim):
    Path("mine.toml").write_text(
        'game = "black-plague"\n[skills.odd]\nnew = true\nname = "[bold]:fire:"\nstand_ins = ["effects"]'
    )
    status, shown, _ = hordesim("list", "all", "--rules", "mine.toml")
    assert status == 0
    assert "[bold]:fire:" in shown
    assert "user; stand-in: effects" in shown
    assert "dceased" not in shown


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["mission", "pack"])
def test_starters_are_clean(hordesim, game, kind):
    assert hordesim("new", kind, "mine", "--game", game)[0] == 0
    assert hordesim("check", "mine.toml") == (0, "mine.toml: ok\n", "")


def test_the_starter_bot_plays(hordesim):
    command = hordesim("new", "bot")[1].partition("Next: hordesim ")[2].split()
    status, shown, _ = hordesim(*command, "--games", 2, "--jobs", 1)
    assert status == 0
    assert "danse-macabre" in shown


def test_copies_play_as_their_originals(hordesim):
    hordesim("new", "mission", "--from", "famine")
    copy, famine = load_scenario("my-famine.toml"), load_scenario("famine")
    assert (copy.map, copy.goals, copy.source) == (famine.map, famine.goals, "user")
    hordesim("new", "pack", "--from", "black-plague/equipment")
    assert load_box("black-plague", ["my-equipment.toml"]) == load_box("black-plague")


def test_new_overwrites_only_when_told(hordesim):
    path = Path("mine.toml")
    path.write_text("precious")
    assert hordesim("new", "pack", path) == (2, "", f"error: {exists_already(path)}\n")
    assert path.read_text() == "precious"
    assert hordesim("new", "pack", path, "--force")[0] == 0
    assert "[rules]" in path.read_text()


def test_export_edit_import(hordesim):
    assert hordesim("export", "black-plague", "sheets")[0] == 0
    sheet = Path("sheets/heroes.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b"ann,Ann,3", b"ann,Ann,5"))
    assert hordesim("import", "sheets", "--out", "mine.toml")[1].startswith("Wrote mine.toml: 1 changed and 0 new")
    assert load_box("black-plague", ["mine.toml"]).heroes["ann"].health == 5


def test_schema(hordesim):
    assert "map" in json.loads(hordesim("schema", "mission")[1])["properties"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("list heros", "did you mean 'heroes'"),
        ("list --game dcased", "did you mean 'dceased'"),
        ("check nowhere.toml", "no such"),
        ("check .", "is a folder"),
        ("new mision", "did you mean 'mission'"),
        ("new mission --from famin", "did you mean 'famine'"),
        ("export black-plague cards.csv", "--table"),
        ("export black-plague cards.pdf", ".xlsx"),
        ("import nowhere.xlsx", "cannot be read"),
        ("schema bot", "unknown kind"),
    ],
)
def test_bad_input(hordesim, args, words):
    status, *shown = hordesim(*args.split())
    assert status == 2
    assert words in "".join(shown)
