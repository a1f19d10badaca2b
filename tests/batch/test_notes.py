"""What a run tells its user in passing."""

import logging

import pytest

from simulator.batch import notes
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
