"""The JSON Schemas by which editors complete and check mission and pack files."""

from typing import Any, Final

from simulator.content.schema import mission
from simulator.content.schema.pack import PackFile

FILES: Final[dict[str, type[PackFile]]] = {"mission": mission.MissionFile, "pack": PackFile}

# Tables that one layer may write in part, since an earlier one has the rest.
_PARTIAL: Final = ("MissionFile", "MapTable", "VaultTable", "AttackTable")
# Tables for which a few words may stand, besides the shorthands of missions.
_WORDS: Final = ("LineTable", "Swaps")

_BY_HEROES: Final = {"$ref": "#/$defs/ByHeroes"}
_FORMS: Final = {
    "Cases": {
        "description": 'What holds for some numbers of heroes, under keys such as "4", "1-3" or "5+".',
        "type": "object",
        "propertyNames": {"pattern": r"^\d+(-\d+|\+)?$"},
    },
    "ByHeroes": {
        "type": "object",
        "properties": {"by_heroes": {"$ref": "#/$defs/Cases"}},
        "required": ["by_heroes"],
        "additionalProperties": False,
    },
    "ListEdit": {
        "description": "Adds to or removes from the list of an earlier layer, or changes its items by number.",
        "type": "object",
        "propertyNames": {"pattern": r"^(add|remove|\d+)$"},
        "minProperties": 1,
    },
}


def json_schema(kind: str) -> dict[str, Any]:
    """pydantic describes a file once it is merged; this adds the forms in which one layer may write it."""
    schema = FILES[kind].model_json_schema()
    tables = schema.pop("$defs")
    for name, table in {FILES[kind].__name__: schema, **tables}.items():
        if name in _PARTIAL:
            table.pop("required", None)
        table["properties"] = {key: _key(value) for key, value in table["properties"].items()}
        table["properties"]["by_heroes"] = {"$ref": "#/$defs/Cases"}
        if name in _WORDS or issubclass(getattr(mission, name, object), mission.Shorthand):
            table["type"] = ["object", "string"]
    if kind == "mission":
        schema["properties"]["heroes"]["anyOf"].append({"type": "integer", "minimum": 1})
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "$defs": tables | _FORMS}


def _key(schema: dict[str, Any]) -> dict[str, Any]:
    about = {"description": schema["description"]} if "description" in schema else {}
    return about | {"anyOf": [*_forms(schema), _BY_HEROES]}


def _forms(schema: dict[str, Any]) -> list[dict[str, Any]]:
    plain = {key: value for key, value in schema.items() if key not in ("title", "description", "default")}
    if "anyOf" in plain:
        return [form for option in plain["anyOf"] for form in _forms(option)]
    if plain.get("type") == "null":
        return [{"const": False}]
    if "prefixItems" in plain:
        return [{"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}]
    if plain.get("type") == "array":
        item = _forms(plain["items"])
        return [{"type": "array", "items": {"anyOf": [*item, _BY_HEROES]}}, *item, {"$ref": "#/$defs/ListEdit"}]
    if isinstance(plain.get("additionalProperties"), dict):
        entry = {"anyOf": _forms(plain["additionalProperties"])}
        return [plain | {"additionalProperties": entry, "properties": {"by_heroes": {"$ref": "#/$defs/Cases"}}}]
    return [plain]
