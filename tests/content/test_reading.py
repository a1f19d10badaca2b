"""A file is read as it was meant, or refused."""

import tracemalloc

import numpy as np
import pytest

from simulator.content import ContentError, check, load_box, load_scenario
from simulator.model.enemies import SpawnLine


def red_line(*lines):
    packs = [{"spawn_cards": {"probe": {"new": n == 0, "red": line}}} for n, line in enumerate(lines)]
    return load_box("dceased", packs).spawn_cards["probe"].lines[3]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        *((line, "gives no number") for line in ("rush brute", "boss brute", "assault runner", {"enemy": "brute"})),
        ("enrage walker into runner", "gives no number"),
        ({"type": "rush", "enemy": "brute"}, "gives no number"),
        *((line, "names no enemy") for line in ("3", 4, "spawn", "rush 2", "boss 2", "activation", {"count": 3})),
        ("enrage 1 walker", "does not say what the enemy becomes"),
        *((line, "cannot read") for line in ("brute", "-2 brute", "rush -1 brute")),
    ],
)
def test_a_spawn_line_with_a_part_missing_is_refused(line, words):
    with pytest.raises(ContentError, match=words):
        red_line(line)


def test_a_spawn_line_borrows_from_an_earlier_layer_only_as_a_table():
    assert red_line("2 brute", {"type": "rush"}) == SpawnLine("rush", "brute", 2)
    for lines in (("2 brute", "rush brute"), ("activation brute", {"type": "rush"})):
        with pytest.raises(ContentError, match="gives no number"):
            red_line(*lines)


@pytest.mark.parametrize("line", ["nothing", "", "-", 0, "None", "0 brute", "rush 0 brute"])
def test_ways_to_spawn_nothing(line):
    assert red_line(line) == SpawnLine()


def test_numpys_values_are_plain_values():
    def pack(whole, pair, yes):
        return {"equipment": {"longbow": {"count": whole(3), "attack": {"range": pair([1, 2]), "dual": yes}}}}

    plain = load_scenario("famine", hero_count=2, packs=[pack(int, list, True)], settings={"actions": 4})
    numpy = {"packs": [pack(np.uint8, np.array, np.True_)], "settings": {"actions": np.int64(4)}}
    assert repr(load_scenario("famine", hero_count=np.int64(2), **numpy)) == repr(plain)


@pytest.mark.parametrize("statement", ["[{}]", "[[{}]]", "{} = 1", "x = {{ {} = 1 }}"])
@pytest.mark.parametrize("part", ["a.", '"a" . ', "'#'."])
def test_a_deeply_dotted_key_is_refused_in_little_memory(write, statement, part):
    load_box("dceased", [write("warm-up.toml", "format = 1")])
    path = write("deep.toml", 'name = """\n"""\n' + statement.format(part * 3000 + "a"))
    tracemalloc.start()
    try:
        with pytest.raises(ContentError, match=r"deep.toml:3: is nested deeper"):
            load_box("dceased", [path])
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


def test_dots_in_a_grid_or_a_comment_are_no_key(write):
    row = " . ".join("a" * 30)
    text = f'game = "dceased" # {row}\ngoals = "clear"\n[map]\nstart = "B1"\ngrid = """\n{row}\n"""'
    assert load_scenario(write("wide.toml", text)).map.width == 59


@pytest.mark.parametrize(
    ("edges", "goal", "warning"),
    [
        ({}, "survive", "start in A1; is an opening or a door missing?"),
        ({}, "clear", "start in A1; is an opening or a door missing?"),
        ({"doors": "A1-B1"}, "survive", "start in A1 while they keep its doors shut"),
        ({"doors": "A1-B1"}, "clear", ""),
        ({"doors": {"at": "A1-B1", "open": True}}, "survive", ""),
        ({"openings": "A1-B1"}, "survive", ""),
    ],
)
def test_a_start_that_no_enemy_can_reach(edges, goal, warning):
    mission = {
        "game": "black-plague",
        "map": {"grid": "hut . .", "start": ["A1", "B1"], "spawns": "C1", **edges},
        "goals": {"type": goal} | ({"rounds": 5} if goal == "survive" else {}),
    }
    expected = [("warning", f"no enemy can reach the heroes who {warning}")] if warning else []
    assert [(problem.severity, problem.message) for problem in check(mission)] == expected
