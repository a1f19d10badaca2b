"""The manual's tables leave nothing out, and its generated pages are current."""

import re
from dataclasses import fields
from importlib import import_module

import pytest

import simulator as sim
from simulator.batch.result_tables import TABLES
from simulator.content.reference import pages
from simulator.play.reading.status import Door, Goal, HeroSheet, Token
from tests.manual.pages import DOCS


def test_generated_pages_are_current():
    stale = [name for name, text in pages().items() if (DOCS / name).read_text("utf-8") != text]
    assert not stale, "run: python -m simulator.content.reference docs"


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


def test_the_manual_lists_every_column():
    manual = (DOCS / "running.md").read_text("utf-8")
    lines = [f"| `{name}` | {doc} |" for columns in TABLES.values() for name, (_, doc) in columns.items()]
    assert [line for line in lines if line not in manual] == []


@pytest.mark.parametrize("module", ["simulator", "simulator.plots", "simulator.testing", "strategies"])
def test_every_public_name_can_be_imported(module):
    package = import_module(module)
    assert package.__all__
    assert [name for name in package.__all__ if not hasattr(package, name)] == []
