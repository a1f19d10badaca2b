"""How an expansion is named, mixed in, copied and doubted."""

import pytest

from simulator.analysis.experiments.changes import from_base_game, mixed_in
from simulator.analysis.experiments.doubts import rulings
from simulator.content import ContentError, check, find_missions, load_box, load_scenario
from simulator.content.expansions import expansions
from simulator.content.finding import expansion_packs
from simulator.content.sheets.exporting import export_sheets
from simulator.content.sheets.importing import import_sheets
from simulator.content.starters import copy_of, starter
from simulator.errors import InputError
from simulator.testing.sketching import grid_mission

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

TOWER = {"tower_tops": ["A1"], "ramparts": ["A1-B1"]}


def enemies(scenario):
    return {enemy.id: enemy for enemy in scenario.enemies}


def test_the_base_game_has_none_of_it():
    assert len(find_missions("black-plague")) == 11
    assert mixed_in(load_scenario("famine")) == []
    assert load_box("wulfsburg").pools["base"] == load_box("black-plague").pools["base"]


@pytest.mark.parametrize("name", expansions())
def test_an_expansion_stands_for_its_game_under_its_pack(name):
    assert load_box(name) == load_box("black-plague", name) != load_box("black-plague")


def test_a_missions_own_packs_lie_under_the_users_and_are_mixed_in_once():
    mission = {"extends": "famine", "packs": "wolfz"}
    fewer = {"enemies": {"wolfz": {"figures": 5}}}
    assert enemies(load_scenario(mission, packs=[fewer, "wolfz"]))["wolfz"].figures == 5
    assert [change.path for change in from_base_game(load_scenario(mission | {"extends": "the-shepherds"}))] == []


def test_a_mission_finds_a_pack_beside_it(tmp_path):
    (tmp_path / "few.toml").write_text("enemies.walker.figures = 9")
    (tmp_path / "quest.toml").write_text('extends = "famine"\npacks = ["few.toml"]')
    assert enemies(load_scenario(tmp_path / "quest.toml"))["walker"].figures == 9


@pytest.mark.parametrize(
    ("packs", "words"), [('["wolfs"]', "wolfz"), ("[3]", "ids or files"), ('"no.toml"', "no such")]
)
def test_a_wrong_pack_is_told_with_its_line(tmp_path, packs, words):
    (tmp_path / "quest.toml").write_text(f'extends = "famine"\npacks = {packs}')
    (problem,) = check(tmp_path / "quest.toml")
    assert (problem.line, words in problem.message) == (2, True)


def test_a_pack_is_no_mission_and_suits_one_game():
    with pytest.raises(InputError, match="--rules orcs"):
        find_missions("orcs")
    with pytest.raises(ContentError, match="this pack is for black-plague"):
        load_scenario("first-night", packs="wolfz")
    with pytest.raises(ContentError, match="has no towers"):
        load_scenario(grid_mission("dceased", ". .", **TOWER))


@pytest.mark.parametrize("name", expansion_packs())
def test_a_copy_of_a_pack_passes_every_check_of_a_users_own(tmp_path, name):
    (tmp_path / "copy.toml").write_text(copy_of("pack", name), encoding="utf-8")
    assert check(tmp_path / "copy.toml") == []
    assert load_box("black-plague", tmp_path / "copy.toml") == load_box(
        name if name in expansions() else "black-plague", name
    )


def test_a_starter_for_an_expansion_takes_it_in(tmp_path):
    for kind in ("mission", "pack"):
        (tmp_path / f"{kind}.toml").write_text(starter(kind, "wulfsburg"), encoding="utf-8")
    assert "wolfz" in enemies(load_scenario(tmp_path / "mission.toml"))
    assert "wolfz" in load_box("black-plague", tmp_path / "pack.toml").enemies


def doubted(mission, packs=()):
    """The keys that only an expansion's readings change."""
    more = rulings("black-plague", "", load_scenario(mission, packs=packs))[len(rulings("black-plague")) :]
    return {key for doubt in more for key in doubt.settings}


def test_a_reading_is_doubted_wherever_its_subject_is_in_play():
    assert doubted("famine") == set()
    assert doubted("famine", "wolfz") == {"enemies.wolfbomination.priority"}
    assert {"horde_shortage", "horde_ends_spawns"} < doubted("famine", "orcs")
    assert doubted(grid_mission("black-plague", ". .", **TOWER)) == {
        *("tower_sight", "shots_at_towers", "enemies_see_towers", "stairs_sight"),
        *("guard_room_search", "guard_room_spawns"),
    }


def test_every_reading_loads_and_changes_something():
    mission, packs = grid_mission("black-plague", ". .", **TOWER), list(expansions())
    base = load_scenario(mission, packs=packs)
    for doubt in rulings("black-plague", "", base)[len(rulings("black-plague")) :]:
        assert load_scenario(mission, packs=packs, settings=doubt.settings) != base, doubt.name


def test_a_workbook_of_an_expansion_comes_back_as_a_change_to_it(tmp_path):
    (sheet,) = export_sheets("wulfsburg", tmp_path / "enemies.csv")
    sheet.write_text(sheet.read_text("utf-8-sig").replace(",21,", ",12,"), "utf-8")
    pack = import_sheets([sheet])
    assert (pack["extends"], pack["enemies"]) == (["wulfsburg"], {"wolfz": {"figures": 12}})


def test_an_id_in_common_does_not_bring_in_an_expansion(tmp_path):
    (sheet,) = export_sheets("black-plague", tmp_path / "skills.csv")
    sheet.write_text(sheet.read_text("utf-8-sig").replace("\nlucky,", "\nchain-lightning,"), "utf-8")
    pack = import_sheets([sheet])
    assert (pack.get("extends"), list(pack["skills"])) == (None, ["chain-lightning"])
