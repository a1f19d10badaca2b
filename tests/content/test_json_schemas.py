"""The JSON Schemas that editors use."""

import tomllib

import pytest
from jsonschema import Draft7Validator

from simulator.content import GAMES, check
from simulator.content.finding import game_packs, house_rules, shipped_missions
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
        {"goals": [{"Count": 1}]},
        {"Rules": {"overkill": "perhaps"}},
    ],
)
def test_the_json_schema_refuses_mistakes(cellar, change):
    assert not Draft7Validator(json_schema("mission")).is_valid(cellar | change)


@pytest.mark.parametrize(
    "change",
    [
        {"Hero Count": "4", "NAME": 7},
        {"heroes": "4"},
        {"rules": {"Friendly-Fire": "Follow Up", "overkill": "No", "actions": 4.0, "banned_actions": "Make_Noise"}},
        {"rules": {"actions": {"By Heroes": {"1–2": "4.0", "5 +": 2}}, "banned_actions": {"Add": "trade"}}},
        {"equipment": {"Short Bow": {"Armour": "5+", "door": "No Roll", "attack": {"range": ["0", "2"]}}}},
        {"equipment": {"axe": {"attack": "None", "effects": {"Type": "Heal", "range": "Sight", "once": 1}}}},
        {"heroes": {"ann": {"skills": []}}},
        {"goals": [{"Type": "Take Objectives", "Colour": "blue", "count": "All"}]},
        {"triggers": {"Event": "Round_End", "chance": "0.5", "Effects": {"type": "heal", "who": "living"}}},
    ],
)
def test_the_json_schema_accepts_the_spellings_that_load(cellar, change):
    mission = {key: value for key, value in cellar.items() if key != "name"} | change
    assert not [problem for problem in check(mission) if problem.severity == "error"]
    Draft7Validator(json_schema("mission")).validate(mission)
