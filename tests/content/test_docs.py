"""The manual's examples load, and the generated pages are current."""

import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from simulator.content import GAMES, load_scenario
from simulator.content.catalog import game_packs, house_rules, shipped_missions
from simulator.content.reference import pages
from simulator.content.schema.editors import json_schema
from simulator.content.starters import starter

pytestmark = pytest.mark.filterwarnings("error")

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return [tomllib.loads(block) for block in re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)]


def test_generated_pages_are_current():
    stale = [name for name, text in pages().items() if (DOCS / name).read_text("utf-8") != text]
    assert not stale, "run: python -m simulator.content.reference docs"


@pytest.mark.parametrize("pack", examples("packs.md"))
def test_pack_examples_change_the_game(pack):
    assert load_scenario("dead-trail", hero_count=2, packs=[pack]) != load_scenario("dead-trail", hero_count=2)


def test_mission_examples_change_the_first():
    first, *others = examples("missions.md")
    for example in others:
        whole = example if "extends" in example else first | example | {"map": first["map"] | example.get("map", {})}
        assert load_scenario(whole) != load_scenario(example.get("extends", first))


def test_the_json_schemas_accept_all_that_we_wrote():
    packs = [*house_rules().values(), *(pack for game in GAMES for pack in game_packs(game).values())]
    written = {"mission": [m.data for m in shipped_missions().values()], "pack": [pack.data for pack in packs]}
    for kind, files in written.items():
        Draft7Validator.check_schema(schema := json_schema(kind))
        for file in (*files, *examples(f"{kind}s.md"), *(tomllib.loads(starter(kind, game)) for game in GAMES)):
            Draft7Validator(schema).validate(file)


@pytest.mark.parametrize(
    "change",
    [
        {"dedline": 3},
        {"deadline": "soon"},
        {"rules": {"split": "odd"}},
        {"goals": [{"type": "win"}]},
        {"map": {"gird": ""}},
    ],
)
def test_the_json_schema_refuses_mistakes(cellar, change):
    assert not Draft7Validator(json_schema("mission")).is_valid(cellar | change)
