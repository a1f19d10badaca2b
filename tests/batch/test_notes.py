"""What a run tells its user in passing."""

import logging

import pytest

from simulator.batch import notes
from simulator.batch.cells.grid import Grid
from tests.batch.running import run


def test_stand_ins_get_one_line(dash, caplog):
    with caplog.at_level(logging.WARNING):
        assert run(dash, games=1).stand_ins == {}
        assert "stand-in" not in caplog.text
        assert run(dash, heroes="1-2", set="source=stand-in", games=1).stand_ins == {"mission": ("dash",)}
    assert sum("stand-in" in line for line in caplog.text.splitlines()) == 1


@pytest.mark.parametrize("compiled", [False, True])
def test_an_interpreted_engine_says_so_once(dash, caplog, monkeypatch, compiled):
    monkeypatch.setattr(notes, "COMPILED", compiled)
    notes.note_once_if_slow.cache_clear()
    run(dash, games=1)
    run(dash, games=1)
    assert caplog.text.count("slow, because") == (0 if compiled else 1)


@pytest.mark.parametrize(
    ("missions", "heroes", "words"),
    [
        ("famine", "3-6", "Famine is printed for six survivors however few people play"),
        (["famine", "blood-red", "danse-macabre"], 3, "are printed for six survivors (Danse Macabre for four) however"),
        ("famine", 6, ""),
        ("danse-macabre", 4, ""),
        ("first-night", 2, ""),
        ({"extends": "famine", "name": "Famine"}, 2, ""),
    ],
)
def test_too_few_heroes_for_a_printed_quest_are_pointed_out(missions, heroes, words):
    sentence = notes.hero_count_sentence([cell.label for cell in Grid(missions, heroes=heroes).cells()])
    assert words in sentence
    assert bool(sentence) == bool(words)
