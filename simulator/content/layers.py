"""From a mission, packs and settings to the list of layers that make a scenario, each in one spelling."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

from simulator.content import limits
from simulator.content.documents import Document, KeyPath, parse_toml
from simulator.content.finding import Reference, game_packs, open_document
from simulator.content.names import normalize_key
from simulator.content.problems import ContentError, Problem
from simulator.content.schema.enemies import spawn_line
from simulator.content.schema.mission import MissionFile
from simulator.content.schema.pack import FORMAT, ITEM_TABLES, Header, RulesTable
from simulator.content.schema.validate import keys_of, validate
from simulator.content.tree import Findings, Node, dotted
from simulator.errors import InputError
from simulator.model.value import LEVELS
from simulator.names import normalize_id

BY_HEROES = "by_heroes"

# The tables whose keys are ids. Everywhere else a key is the name of a field.
_KEYED_BY_ID: set[tuple[str, ...]] = {(table,) for table in (*ITEM_TABLES, "pools", "tiles")}
_KEYED_BY_ID |= {("map", table) for table in ("vaults", "areas", "names")}


def to_tree(document: Document, findings: Findings) -> Node:
    """The document with its keys in their one spelling, and with shorthand that later layers may edit written out."""

    def grow(value: Any, written: KeyPath, meant: tuple[str, ...]) -> Node:
        if hasattr(value, "tolist"):  # a number or an array of numpy's
            value = value.tolist()
        size = len(value) if isinstance(value, Mapping | list | tuple) else 0
        if len(written) > limits.NESTING or size > limits.ITEMS:
            limit = f"{limits.ITEMS:,} items" if size > limits.ITEMS else f"{limits.NESTING} levels of nesting"
            problem = Problem(
                f"is past the limit of {limit}", document.label, document.line_of(written), dotted(written)
            )
            raise ContentError([problem])
        value = _written_out(value, meant)
        if isinstance(value, list | tuple):
            return Node([grow(item, (*written, n), (*meant, "")) for n, item in enumerate(value)], document, written)
        if not isinstance(value, Mapping):
            return Node(os.fspath(value) if isinstance(value, os.PathLike) else value, document, written)
        table: dict[str, Node] = {}
        for raw, item in value.items():
            key, here = normalize_key(str(raw)), (*written, str(raw))
            if key == BY_HEROES and isinstance(item, Mapping):
                cases = {str(counts): grow(case, (*here, str(counts)), meant) for counts, case in item.items()}
                table[key] = Node(cases, document, here)
                continue
            if meant in _KEYED_BY_ID:
                key = normalize_id(str(raw))
            elif not meant and key == "heroes" and not isinstance(item, Mapping):
                key = "hero_count"
            if key in table:
                findings.add(Node(item, document, here), f"is the same key as {table[key].path[-1]!r}; keep one")
            if item is not None:
                table[key] = grow(item, here, (*meant, key))
        return Node(table, document, written)

    return grow(document.data, (), ())


def _written_out(value: Any, meant: tuple[str, ...]) -> Any:
    if isinstance(value, str) and len(meant) == 3:
        if meant[0] == "spawn_cards" and meant[2] in LEVELS:
            with suppress(ValueError):  # validation reports it
                return spawn_line(value)
        if meant[0] == "enemies" and meant[2] == "spawns_as":
            return dict.fromkeys(LEVELS, value)
    return value


def header_of(tree: Node, findings: Findings) -> Header:
    own = tree.holding({key: node for key, node in tree.value.items() if key in keys_of(Header)})
    header = validate(Header, own, findings)[0] or Header()
    if header.format > FORMAT:
        findings.add(tree.value["format"], f"this hordesim reads format {FORMAT}, not {header.format}; upgrade it")
        raise ContentError(findings.errors)
    return header


def with_parents(
    document: Document, role: Literal["mission", "pack"], findings: Findings, children: tuple[Document, ...] = ()
) -> list[Node]:
    """The trees of whatever a document extends, oldest first, and then its own."""
    tree = to_tree(document, findings)
    if document.path and not document.data:
        findings.add(tree, "is empty", "warning")
    line = (*children, document)
    trees: list[Node] = []
    for name in header_of(tree, findings).extends:
        try:
            parent = open_document(name, role, document.path.parent if document.path else Path())
            chain = " -> ".join(link.label for link in (*line, parent))
            if parent.path and any(link.path and link.path.samefile(parent.path) for link in line):
                raise InputError(f"these files extend each other in a circle: {chain}")
            if len(line) > limits.EXTENDS_DEPTH or len(trees) > limits.EXTENDS_DEPTH:
                raise InputError(f"extends more than the limit of {limits.EXTENDS_DEPTH} files: {chain}")
        except InputError as error:
            findings.add(tree.value["extends"], str(error))
            raise ContentError(findings.errors) from None
        trees += with_parents(parent, role, findings, line)
    return [*trees, tree]


@cache
def game_trees(game: str) -> list[Node]:
    return [to_tree(document, Findings()) for document in game_packs(game).values()]


def pack_trees(pack: Reference, findings: Findings) -> list[Node]:
    return with_parents(open_document(pack, "pack"), "pack", findings)


def own_pack_trees(mission: list[Node], findings: Findings) -> list[Node]:
    """The packs that a mission's trees ask for. A file is relative to the one that names it."""
    trees: list[Node] = []
    for listed in filter(None, (tree.child("packs") for tree in mission)):
        folder = listed.document.path.parent if listed.document.path else Path()
        for name in listed.value if isinstance(listed.value, list) else [listed]:
            try:
                if not isinstance(name.value, str):
                    raise InputError('expected the ids or files of packs, such as ["wolfz"]')
                pack = open_document(name.value, "pack", folder)
            except InputError as error:
                findings.add(name, str(error))
                raise ContentError(findings.errors) from None
            trees += with_parents(pack, "pack", findings)
    return trees


def setting_tree(key: str, value: Any, findings: Findings) -> Node:
    """`--set a.b=1` is a file that holds only that key. A rule may leave out `rules.`."""
    path = key.split(".")
    first = normalize_key(path[0])
    if first in keys_of(RulesTable) and (first not in keys_of(MissionFile) or str(value).isdecimal()):
        path.insert(0, "rules")
    if first in ("format", "game", "extends", "packs", "hero_count") or (first == "heroes" and len(path) == 1):
        instead = "; use --heroes" if "hero" in first else "; use --rules" if first == "packs" else ""
        raise InputError(f"--set {key}: this key cannot be set{instead}")
    if isinstance(value, str) and value.lstrip().startswith(("[", "{", '"')):
        try:
            value = parse_toml(f"value = {value}", "--set")["value"]
        except ContentError:
            raise InputError(f'--set {key}: cannot read {value!r}; write a list as ["A1", "B2"]') from None
    for part in reversed(path):
        value = {part: value}
    return to_tree(Document("set", "--set", "setting", value), findings)
