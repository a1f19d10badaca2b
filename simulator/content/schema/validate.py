"""Checking a merged tree against the schema, without stopping at the first problem."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from simulator.content.documents import KeyPath
from simulator.content.schema.cards import AttackTable
from simulator.content.schema.mission import MapTable, MissionFile
from simulator.content.schema.pack import RulesTable
from simulator.content.schema.values import FileTable, shown
from simulator.content.tree import Findings, Node
from simulator.errors import unknown

T = TypeVar("T", bound=FileTable)

_EXPECTED = {"model_type": "a table", "dict_type": "a table", "string_type": "text in quotes"}


def keys_of(table: type[FileTable]) -> dict[str, Any]:
    """A table's fields, by the keys under which files write them."""
    return {field.alias or name: field for name, field in table.model_fields.items()}


def validate(
    table: type[T], tree: Node, findings: Findings, plain: Callable[[Node], Any] = Node.plain
) -> tuple[T | None, Node]:
    """Reports what is wrong, then mends or drops it, so that later checks can still look at the rest."""
    report = True
    while True:
        try:
            return table.model_validate(plain(tree)), tree
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        repairs: dict[KeyPath, str] = {}
        renamed = {(*error["loc"][:-1], _meant(table, error)) for error in errors}
        for error in errors:
            if error["type"] == "missing" and error["loc"] in renamed:
                continue
            node, path = tree.follow(error["loc"])
            if report:
                findings.add(node, _message(table, error))
            repairs[path] = _meant(table, error)
        if () in repairs:
            return None, tree
        tree, report = _repaired(tree, repairs), False


def _repaired(node: Node, repairs: dict[KeyPath, str], path: KeyPath = ()) -> Node:
    """A repair is the key that was meant, or empty to drop the value."""
    if isinstance(node.value, list):
        items = [(child, (*path, index)) for index, child in enumerate(node.value)]
        return node.holding([_repaired(child, repairs, at) for child, at in items if at not in repairs])
    if not isinstance(node.value, dict):
        return node
    table = {}
    for key, child in node.value.items():
        if meant := repairs.get((*path, key), key):
            table[meant] = _repaired(child, repairs, (*path, key))
    return node.holding(table)


def _tables_in(annotation: Any) -> Iterator[type[FileTable]]:
    if isinstance(annotation, type) and issubclass(annotation, FileTable):
        yield annotation
    for argument in get_args(annotation):
        yield from _tables_in(argument)


def _table_at(table: type[FileTable], path: KeyPath) -> type[FileTable]:
    steps = iter(path)
    for key in steps:
        if field := keys_of(table).get(str(key)):
            table = next(_tables_in(field.annotation), table)
            if getattr(field.annotation, "__origin__", None) is dict:
                next(steps, None)  # an id, not a key
    return table


def _meant(root: type[FileTable], error: ErrorDetails) -> str:
    """The key of which an unknown one is a plain misspelling."""
    if error["type"] != "extra_forbidden":
        return ""
    known = keys_of(_table_at(root, error["loc"][:-1]))
    return next(iter(get_close_matches(str(error["loc"][-1]), known, n=1, cutoff=0.75)), "")


def _message(root: type[FileTable], error: ErrorDetails) -> str:
    kind, path = error["type"], error["loc"]
    if kind == "extra_forbidden":
        return _unknown_key(root, path)
    if kind == "missing":
        return f"{path[-1]!r} is missing"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "dict_type" and len(path) == 1 and path[0] in keys_of(MapTable) and isinstance(error["input"], list):
        return f"a list of {path[0]} on the board goes under [map]; at the top, {path[0]!r} is a table by id"
    if kind == "dict_type" and path == ("tiles",):
        return "a mission's rows of tiles go under [map]; at the top, 'tiles' is a table that defines new ones"
    if kind in _EXPECTED:
        return f"expected {_EXPECTED[kind]}, not {shown(error['input'])}"
    return f"{error['msg'].replace('Input should', 'must')}, not {shown(error['input'])}"


def _unknown_key(root: type[FileTable], path: KeyPath) -> str:
    key, table = str(path[-1]), _table_at(root, path[:-1])
    known = keys_of(table)
    if "attack" in known and key in keys_of(AttackTable) and table.__name__ != "EffectTable":
        return f"{key!r} is part of the attack: write attack = {{ {key} = ... }}"
    if key in keys_of(root):
        return f"{key!r} is a top-level key; move it above the first [table]"
    if key in keys_of(RulesTable):
        return f"{key!r} is a rule; move it under [rules]"
    if root is MissionFile and key in keys_of(MapTable) and not get_close_matches(key, known, cutoff=0.75):
        return f"{key!r} is a key of the map; move it under [map]"
    if table is root and key in keys_of(MissionFile):
        return f"{key!r} belongs in a mission; a pack cannot set it"
    if table is root and (rule := get_close_matches(key, keys_of(RulesTable), n=1, cutoff=0.8)):
        return f"unknown key {key!r}; did you mean {rule[0]!r}, under [rules]?"
    return unknown("key", key, known)
