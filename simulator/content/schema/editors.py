"""The JSON Schemas by which editors complete and check mission and pack files."""

from typing import Any, Final

from simulator.content.names import other_spellings
from simulator.content.schema import mission
from simulator.content.schema.pack import PackFile
from simulator.content.schema.script import Shorthand
from simulator.content.schema.values import spellings
from simulator.names import SEPARATOR

FILES: Final[dict[str, type[PackFile]]] = {"mission": mission.MissionFile, "pack": PackFile}

# Tables that one layer may write in part, since an earlier one has the rest.
_PARTIAL: Final = ("MissionFile", "MapTable", "VaultTable", "AttackTable", "TileTable")
# Tables for which a few words may stand, besides the shorthands of missions.
_WORDS: Final = ("LineTable", "Swaps")

_BY_HEROES: Final = {"$ref": "#/$defs/ByHeroes"}
_CASES: Final = {"$ref": "#/$defs/Cases"}
_BY_HEROES_KEY: Final = spellings("by_heroes")
_FORMS: Final = {
    "Cases": {
        "description": 'What holds for some numbers of heroes, under keys such as "4", "1-3" or "5+".',
        "type": "object",
        "propertyNames": {"pattern": rf"^\s*\d+({SEPARATOR}+\d+|\s*\+)?\s*$"},
    },
    "ByHeroes": {
        "type": "object",
        "properties": {"by_heroes": _CASES},
        "patternProperties": {_BY_HEROES_KEY: _CASES},
        "minProperties": 1,
        "additionalProperties": False,
    },
    "ListEdit": {
        "description": "Adds to or removes from the list of an earlier layer, or changes its items by number.",
        "type": "object",
        "propertyNames": {"pattern": spellings("add", "remove", "by_heroes", also=r"\d+")},
        "minProperties": 1,
    },
}


def json_schema(kind: str) -> dict[str, Any]:
    """pydantic describes a file once it is merged; this adds the forms in which one layer may write it."""
    schema = FILES[kind].model_json_schema()
    tables = schema.pop("$defs")
    for name, table in {FILES[kind].__name__: schema, **tables}.items():
        required = table.pop("required", [])
        if required and name not in _PARTIAL:
            table["allOf"] = [_has(key) for key in required]
        table["properties"] = {key: _key(value) for key, value in table["properties"].items()}
        table["properties"]["by_heroes"] = _CASES
        home = "#" if table is schema else f"#/$defs/{name}"
        table["patternProperties"] = {
            spellings(key, *other_spellings(key)): {"$ref": f"{home}/properties/{key}"} for key in table["properties"]
        }
        if name in _WORDS or issubclass(getattr(mission, name, object), Shorthand):
            table["type"] = ["object", "string"]
    tables["SkillTree"] |= {"type": ["object", "array"], "maxItems": 0}
    if kind == "mission":
        schema["properties"]["heroes"]["anyOf"].append({"$ref": "#/properties/hero_count"})
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "$defs": tables | _FORMS}


def _has(key: str) -> dict[str, Any]:
    """As `required`, for a key in any spelling. Editors report the first branch, which names the key."""
    spelled = {"not": {"propertyNames": {"not": {"pattern": spellings(key, "by_heroes")}}}}
    return {"anyOf": [{"required": [key]}, spelled]}


def _key(schema: dict[str, Any]) -> dict[str, Any]:
    about = {"description": schema["description"]} if "description" in schema else {}
    return about | {"anyOf": [*_forms(schema), _BY_HEROES]}


def _forms(schema: dict[str, Any]) -> list[dict[str, Any]]:
    plain = {key: value for key, value in schema.items() if key not in ("title", "description", "default")}
    if "anyOf" in plain:
        return [form for option in plain["anyOf"] for form in _forms(option)]
    if plain.get("type") == "null":
        return [{"const": False}, {"type": "string", "pattern": spellings("none", "false")}]
    if "prefixItems" in plain:
        return [{"type": "array", "items": {"type": ["integer", "string"]}, "minItems": 1, "maxItems": 2}]
    if plain.get("type") == "array":
        item = _forms(plain["items"])
        return [{"type": "array", "items": {"anyOf": [*item, _BY_HEROES]}}, *item, {"$ref": "#/$defs/ListEdit"}]
    if isinstance(plain.get("additionalProperties"), dict):
        entry = {"anyOf": _forms(plain["additionalProperties"])}
        return [plain | {"additionalProperties": entry, "patternProperties": {_BY_HEROES_KEY: _CASES}}]
    if plain.get("type") == "number":
        return [plain, {"type": "string", "pattern": spellings(also=r"\d*\.?\d+")}]
    return [plain]
