"""The hashes that tell whether two runs would play the same games."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from simulator.batch.cells.hashes import _ENGINE, code_hash, engine_id

BOT = """
import collections, functools, pydantic, threading
WEIGHTS = {"attack": 2, "move": 1}
zone = "A1"
DEPTH = 7

@functools.cache
def score(action):
    return WEIGHTS.get(action.kind, 0) + len(action.zone)

def tie(): pass
tie.bonus = 8

class Settings(pydantic.BaseModel):
    greed: int = 9

class Bot:
    lock = threading.Lock()
    kinds = {"attack", "move"}

    def __init__(self):
        self.caution = 1
        self.settings = Settings
        self.plan = collections.deque(["search"])
        self.odds = collections.defaultdict(int, axe=4)

    __limit__ = 5
    fear = property(None, lambda self, value: value * 6)

    def helper(self):
        class Inner:
            depth = DEPTH
        return Inner, tie.bonus

    @staticmethod
    def pick(actions):
        return max(actions, key=lambda action: score(action))
"""


def hash_of(source):
    names = {"__name__": "a_notebook"}
    exec(source, names)
    return code_hash(names["Bot"]())


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("max(", "min(", True),
        ("caution = 1", "caution = 2", True),
        ("+ len", "- len", True),
        ('"attack": 2', '"attack": 3', True),
        ('{"attack", "move"}', '{"attack"}', True),
        ('["search"]', '["trade"]', True),
        ("int = 9", "int = 0", True),
        ("axe=4", "axe=0", True),
        ("__limit__ = 5", "__limit__ = 0", True),
        ("value * 6", "value * 0", True),
        ("DEPTH = 7", "DEPTH = 0", True),
        ("bonus = 8", "bonus = 0", True),
        ('{"attack", "move"}', '{"move", "attack"}', False),
        ("class Bot", "# A comment.\n\nclass Bot", False),
        ('zone = "A1"', 'zone = "B2"', False),
    ],
)
def test_a_bots_hash_follows_what_it_runs(old, new, matters):
    assert old in BOT
    assert (hash_of(BOT.replace(old, new)) != hash_of(BOT)) == matters


@pytest.mark.parametrize("name", ["rules.py", "networks.json"])
def test_an_edit_to_the_engines_source_is_another_version(name, tmp_path, monkeypatch):
    source = tmp_path / "some_engine" / "games" / name
    source.parent.mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("simulator.batch.cells.hashes._ENGINE", ["some_engine"])

    def version_with(text):
        source.write_text(text)
        return engine_id.__wrapped__()

    assert version_with("ACTIONS = 3") == version_with("ACTIONS = 3") != version_with("ACTIONS = 4")


def test_the_version_covers_every_package_that_the_engine_imports():
    imported = {
        package
        for folder in find_spec("simulator.games").submodule_search_locations
        for source in Path(folder).rglob("*.py")
        for package in re.findall(r"^from (simulator\.\w+)\.", source.read_text("utf-8"), re.MULTILINE)
    }
    assert {"simulator.core"} < imported <= {*_ENGINE}
