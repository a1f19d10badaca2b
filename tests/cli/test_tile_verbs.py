"""`map`, `new` and `list` with tiles and dealt missions."""

import re
import tomllib

import pytest

import simulator as sim


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_a_dealt_file_is_the_librarys_and_passes_check(hordesim, tmp_path, game):
    assert hordesim("new", "mission", "--random", "--seed", 7, "--game", game)[0] == 0
    assert tomllib.loads((tmp_path / "random-7.toml").read_text()) == sim.random_mission(game, 7)
    assert hordesim("check", "random-7.toml")[:2] == (0, "random-7.toml: ok\n")


def test_a_file_dealt_with_no_seed_says_how_to_deal_it_again(hordesim, tmp_path):
    hordesim("new", "mission", "first.toml", "--random")
    text = (tmp_path / "first.toml").read_text()
    hordesim(*re.search("`hordesim (.*)`", text)[1].split(), "again.toml")
    assert (tmp_path / "again.toml").read_text() == text


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("new pack --random", "deals a mission"),
        ("new mission --seed 3", "add --random"),
        ("new mission --random --from famine", "not both"),
        ("map 14R", "not shipped"),
        ("map 2 --out both.png", "2 maps do not fit"),
        ("map 2R --heroes 3", "only tiles are named"),
    ],
)
def test_what_is_refused(hordesim, tmp_path, command, words):
    status, _, errors = hordesim(*command.split())
    assert (status, words in errors, list(tmp_path.iterdir())) == (2, True, [])


def test_map_draws_tiles_beside_missions(hordesim, tmp_path):
    (tmp_path / "mill.toml").write_text('[tiles.mill]\ngrid = "a . .\\n. # .\\n. . ."\nwalls = "C1:N"')
    assert hordesim("map", "11r@90", "mill", "danse-macabre", "--rules", "mill.toml", "--out", "maps")[0] == 0
    assert {path.name for path in (tmp_path / "maps").iterdir()} == {"11R.png", "MILL.png", "danse-macabre.png"}


def test_list_has_tiles_and_minutes(hordesim):
    assert re.search(r"6R +black-plague +1 +well at C1 +model-read", hordesim("list", "tiles")[1])
    minutes = re.findall(r"black-plague +(?:easy|medium|hard) +(\w+)", hordesim("list", "missions")[1])
    assert " ".join(minutes) == "45 60 60 90 variable 120 120 150 120 150 180"
