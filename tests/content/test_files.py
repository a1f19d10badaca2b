"""Files as people save them give the same scenario; files past a limit, or ambiguous, are refused by name."""

import tomllib

import pytest

from simulator.content import ContentError, limits, load_box, load_scenario

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(write, cellar_text, encoding, line_end):
    text = cellar_text.replace("Cellar Run", "Zoë’s café").replace("pantry", "réserve")
    clean = load_scenario(write("cellar.toml", text))
    assert clean.name == "Zoë’s café"
    assert load_scenario(write("cellar.toml", text.replace("\n", line_end).encode(encoding))) == clean


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("inn  inn  pantry  .", "Inn\tINN\tpantry\u00a0."),
        ('"B2"', '" b2 "'),
        ('"B2"', '"B 2"'),
        ('"A1"', '"inn"'),
        ('"B1-C1"', '"c1 – b1"'),
        ('["B1-C1"]', '"B1_C1"'),
        ("black-plague", "Black Plague"),
        ("take-objectives", "Take_Objectives"),
        ("hidden_colors", "Hidden-Colours"),
        ("[map]", "[MAP]"),
        ("count = 2", 'count = "2"'),
        ("count = 2", "count = 2.0"),
    ],
)
def test_spellings(cellar_text, cellar, clean, typed):
    assert clean in cellar_text
    assert load_scenario(tomllib.loads(cellar_text.replace(clean, typed))) == load_scenario(cellar)


def test_attacks_as_printed_on_cards():
    typed = {"equipment": {"Short_Bow": {"Attack": {"type": "Ranged", "range": "0-1", "accuracy": "3+", "dual": "no"}}}}
    assert load_box("black-plague", [typed]) == load_box("black-plague")


def test_other_scripts_and_decomposed_accents(cellar):
    cellar["map"] |= {
        "grid": "地下室 地下室 Погреб . cafe\u0301\n. . . . .",
        "objectives": ["地下室", "погреб", "Café"],
    }
    assert [token.zone for token in load_scenario(cellar).map.objectives] == [0, 1, 3]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "must name its game"),
        ("game = “dceased”", "mission.toml:1: .* straight quotes"),
        ("\nstart = B2", "mission.toml:2: .* text goes in quotes"),
        ("a = 1\na = 2\n", "written twice"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "mission.toml"),
        ("#" * (limits.FILE_BYTES + 1), "larger than the limit"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested deeper"),
        ("a = " + "[" * 30 + "]" * 30, "levels of nesting"),
        ("a = " + "9" * 5000, "not valid TOML"),
        ('extends = "mission.toml"', "in a circle"),
        ('extends = "famine"\nmap.grid = "' + ". " * (limits.CELLS + 1) + '"', "limit of 2,500 cells"),
        ('extends = "famine"\nmap.spawns = [' + '"A2",' * (limits.ITEMS + 1) + "]", "limit of 1,000 items"),
        ('extends = "famine"\nequipment.axe.attack.dice = 101', "from 0 to 100"),
        ('extends = "famine"\nequipment.axe.count = 1e9', "from 0 to 1,000"),
        ('extends = "famine"\nenemies.walker.figures = 1001', "from 0 to 1,000"),
        ('extends = "famine"\nequipment.axe.count = 1.5', "whole number"),
        ('extends = "famine"\nequipment.axe.count = "1.000"', "whole number"),
        ('extends = "famine"\nequipment.axe.count = true', "whole number"),
        ('extends = "famine"\nequipment.axe.attack.range = 2024-01-02', "the date"),
        ('extends = "famine"\nname = "\\u001b[2J"', "control character"),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_refusals(write, content, message):
    with pytest.raises(ContentError, match=message):
        load_scenario(write("mission.toml", content))


def test_the_depth_of_extends_is_limited(write):
    write("0.toml", 'extends = "famine"')
    paths = [write(f"{n + 1}.toml", f'extends = "{n}.toml"') for n in range(limits.EXTENDS_DEPTH)]
    assert load_scenario(paths[-2]).difficulty == "medium"
    with pytest.raises(ContentError, match="limit of 10 files"):
        load_scenario(paths[-1])


def test_a_map_ten_times_the_largest_quest_loads():
    board = {"grid": "\n".join([". " * 30] * 30), "start": "A1", "exit": "AD30"}
    assert len(load_scenario({"game": "black-plague", "map": board, "goals": ["reach-exit"]}).map.zones) == 900
