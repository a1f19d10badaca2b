"""The JSON Schemas that editors use."""

import tomllib

import pytest
from jsonschema import Draft7Validator

from simulator.content import GAMES
from simulator.content.catalog import game_packs, house_rules, shipped_missions
from simulator.content.schema.editors import json_schema
from simulator.content.starters import starter
from tests.manual.pages import toml_examples

pytestmark = pytest.mark.filterwarnings("error")


def test_the_json_schemas_accept_all_that_we_wrote():
    packs = [*house_rules().values(), *(pack for game in GAMES for pack in game_packs(game).values())]
    written = {"mission": [m.data for m in shipped_missions().values()], "pack": [pack.data for pack in packs]}
    for kind, files in written.items():
        Draft7Validator.check_schema(schema := json_schema(kind))
        for file in (*files, *toml_examples(f"{kind}s.md"), *(tomllib.loads(starter(kind, game)) for game in GAMES)):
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
