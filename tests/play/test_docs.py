"""The examples in the pages on bots, house rules and replays run, and their tables leave nothing out."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

import simulator as sim
from simulator.play.sheets import Door, Goal, HeroSheet, Token

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["writing-bots.md", "house-rules.md", "replays.md"])
def test_examples_run(page, tmp_path, monkeypatch):
    run = sim.run
    monkeypatch.setattr(sim, "run", lambda *given, **keywords: run(*given, **keywords | {"games": 2, "jobs": 1}))
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)
    assert blocks
    names = {"__name__": "example"}
    exec("\n".join(blocks), names)
    assert len(names["results"]) >= 2


@pytest.mark.parametrize(
    ("page", "kinds"),
    [
        ("writing-bots.md", [sim.View, sim.Strategy, sim.Preview, HeroSheet, Goal, Door, Token]),
        ("house-rules.md", [sim.Effect, sim.Event, sim.Shot]),
    ],
)
def test_every_member_is_documented(page, kinds):
    text = (DOCS / page).read_text("utf-8")
    names = [name for kind in kinds for name in dir(kind) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"`{name}\b", text)] == []


def test_every_change_that_a_rule_can_make_is_documented():
    text = (DOCS / "house-rules.md").read_text("utf-8")
    assert [name for name in vars(sim.Referee) if not name.startswith("_") and f"`{name}" not in text] == []
    assert [part.name for part in fields(sim.HouseAction) if not re.search(rf"[( ]{part.name}[=,]", text)] == []
