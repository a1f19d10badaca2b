"""Files as people save them give the same scenario; files past a limit, or ambiguous, are refused by name."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.content import ContentError, check, limits, load_box, load_scenario
from simulator.content.schema import mission, pack
from simulator.content.schema.validate import keys_of
from simulator.content.starters import starter
from simulator.errors import InputError
from simulator.model.mission import CONDITIONS, CONSEQUENCES, EVENTS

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


TABLES = [table for module in (pack, mission) for table in vars(module).values() if hasattr(table, "model_fields")]
KEYS = st.sampled_from(
    sorted({key for table in TABLES for key in keys_of(table)} | {"add", "remove", "by_heroes", "1", "4+", ""})
)
WORDS = [
    *CONDITIONS,
    *CONSEQUENCES,
    *EVENTS,
    "",
    "A1",
    "B1-C1",
    "inn",
    "crypt",
    "walker",
    "torch",
    "blue",
    "all",
    "spawn",
]
VALUES = st.recursive(
    st.sampled_from(WORDS) | st.integers(-2, 7) | st.booleans() | st.floats() | st.text(max_size=4) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


@settings(deadline=None, derandomize=True, max_examples=settings().max_examples // 2)
@given(st.data())
def test_any_mangled_mission_loads_or_is_refused(data):
    file = tomllib.loads(starter("pack", "black-plague")) | tomllib.loads(starter("mission", "black-plague"))
    for _ in range(data.draw(st.integers(1, 3))):
        every = list(containers(file))
        inner = every[data.draw(st.integers(0, len(every) - 1))]
        if isinstance(inner, list):
            inner.append(data.draw(VALUES))
        else:
            inner[data.draw(st.sampled_from([*inner, "type"]) | KEYS)] = data.draw(VALUES)
    try:
        scenario = load_scenario(file)
    except InputError as error:
        assert str(error)  # noqa: PT017
    else:
        assert all(0 <= zone < len(scenario.map.zones) for door in scenario.map.doors for zone in door.zones)


@settings(deadline=None, derandomize=True, max_examples=settings().max_examples // 2)
@given(st.integers(0, 2000), st.integers(0, 40), st.binary(max_size=6))
def test_any_mangled_bytes_are_told_by_file(tmp_path_factory, start, length, noise):
    clean = starter("mission", "black-plague").encode()
    path = tmp_path_factory.getbasetemp() / "mangled.toml"
    path.write_bytes(clean[:start] + noise + b"\n? " * (not noise) + clean[start + length :])
    try:
        load_scenario(path)
    except ContentError as error:
        assert all(problem.file == str(path) for problem in error.problems)  # noqa: PT017


def test_a_pack_is_checked_as_a_pack(write):
    [problem] = check(write("pack.toml", 'game = "black-plague"\n[heroes.ann]\nskills.red = ["luky"]'))
    assert (problem.line, problem.key) == (3, "heroes.ann.skills.red.1")


def test_an_empty_pack_is_not_passed_over_in_silence(write):
    assert [(problem.severity, problem.message) for problem in check(write("pack.toml", ""))] == [
        ("warning", "is empty")
    ]
