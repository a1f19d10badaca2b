"""The page on extending hordesim works when it is followed, on a copy of the source."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.manual.pages import DOCS, ROOT, blocks

ABILITY, MECHANISM, SPEC = blocks(DOCS / "extending.md", "python")
[PACK] = blocks(DOCS / "extending.md", "toml")

TRIAL = """
import tomllib
from simulator.content.reference import pages
from simulator.testing import Position

def position():
    peril = {"exit": "F1", "spawns": ["F1"], "goals": [{"type": "reach-exit"}]}  # so that wounds matter
    pack = tomllib.loads(PACK)
    p = Position.on_grid("black-plague", ". " * 6, "hero,friend", rules=pack, strategy="tactician", **peril)
    return p.checked().set_hero(skills=["martyr"]).set_hero("friend", wounds=2)

p = position().turn("hero").do("use", hero="friend")
assert [hero.wounds for hero in p.heroes] == [1, 1]
assert p.game.preview(p.actions("rest")[0]).actions == 2
assert p.do("rest").hero().wounds == 0
assert not p.set_hero(wounds=1).end_round().turn("hero").fork().can("rest")

for hero, kind in ("hero", "use"), ("friend", "rest"):
    p = position().turn(hero)
    taken = []
    while p.active == hero and p.round == 1:
        taken.append(p._advice())
        p.game.apply(taken[-1])
    assert kind in [action.kind for action in taken], taken

reference = pages()["parameters.md"]
assert "takes over `amount` wounds" in reference and "Lose a wound, once a game" in reference
"""


@pytest.fixture
def source(tmp_path):
    for package in ("simulator", "strategies"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    return tmp_path


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, lambda _: replacement, path.read_text("utf-8"), count=1)
    assert count
    path.write_text(text, "utf-8")


def add_ability(source, code):
    kinds = "KINDS: Final[Kinds] = ("
    edit(source / "simulator/core/abilities/on_heroes.py", re.escape(kinds), f"{code}\n\n{kinds}TakeWounds, ")


def python(source, code):
    paths = os.environ | {"PYTHONPATH": str(source)}
    return subprocess.run([sys.executable, "-c", code], env=paths, capture_output=True, text=True, check=False)


def test_the_ability_and_the_action_are_played_previewed_and_documented(source):
    add_ability(source, ABILITY)
    (source / "simulator/mechanisms/resting.py").write_text(MECHANISM, "utf-8")
    spec = source / "simulator/games/black_plague/spec.py"
    edit(spec, r"\nfrom simulator", "\nfrom simulator.mechanisms.resting import Resting\nfrom simulator")
    edit(spec, r"\bSearching,", "Searching, Resting,")
    run = python(source, f"PACK = {PACK!r}\n{TRIAL}")
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize(
    ("part", "misspelt"), [("resolve", "resolv"), ("add_target", "add_targets"), ("about", "abut")]
)
def test_a_kind_that_lacks_a_part_fails_at_import(source, part, misspelt):
    add_ability(source, re.sub(rf"\b{part}\b", misspelt, ABILITY))
    assert f"TakeWounds lacks {part}" in python(source, "import simulator.games.registry").stderr


def test_the_game_is_the_one_that_is_tested():
    assert SPEC in (ROOT / "tests/third_game/test_third_game.py").read_text("utf-8")
