"""Laying one layer over another: tables merge key by key, and everything else is replaced."""

import re
from dataclasses import dataclass
from typing import Any

from simulator.content.layers import BY_HEROES
from simulator.content.names import parse_edge
from simulator.content.schema.mission import MissionFile
from simulator.content.schema.pack import ITEM_TABLES, Header, PackFile
from simulator.content.schema.validate import keys_of, validate
from simulator.content.schema.values import says_yes, shown
from simulator.content.tiles.layering import tile_to_edit, under_layer
from simulator.content.tree import Findings, Node
from simulator.errors import unknown
from simulator.names import normalize_id

_LIST_EDITS = {"add", "remove"}
_SCRIPTS = ("triggers", "actions")
_MISSION_ONLY = keys_of(MissionFile).keys() - keys_of(PackFile).keys()


@dataclass
class Overlay:
    hero_count: int
    findings: Findings
    own_tiles: Node | None = None  # those that the files so far define

    def lay(self, base: Node, layer: Node) -> Node:
        """A whole file over the files before it."""
        body = {key: node for key, node in layer.value.items() if key not in keys_of(Header)}
        self.own_tiles = base.child("tiles")
        merged = self.merge(base, layer.holding(body), ())
        assert merged is not None
        return merged

    def merge(self, base: Node | None, over: Node, path: tuple[str, ...]) -> Node | None:
        """None where nothing is left: a value given only for other numbers of heroes."""
        if isinstance(over.value, list):
            items = (self.merge(None, item, (*path, "")) for item in over.value)
            return self._replace(base, over.holding([item for item in items if item]))
        if not isinstance(over.value, dict):
            return self._replace(base, over) if path else self._not_a_table(base, over)
        if BY_HEROES in over.value:
            return self._by_heroes(base, over, path)
        if path and over.value and over.value.keys() <= _LIST_EDITS:
            return self._add_and_remove(base, over, path)
        if base and isinstance(base.value, list) and over.value and all(key.isdecimal() for key in over.value):
            return self._edit_items(base, over, path)
        return self._merge_tables(base, over, path)

    def _merge_tables(self, base: Node | None, over: Node, path: tuple[str, ...]) -> Node:
        if base and path == ("map",):
            base = under_layer(base, over, self.own_tiles)
        table = dict(base.value) if base and isinstance(base.value, dict) else {}
        for key, node in over.value.items():
            if not path and key in _MISSION_ONLY and over.document.role == "pack":
                validate(PackFile, over.holding({key: node}), self.findings)
                continue
            if len(path) == 1 and path[0] in ITEM_TABLES:
                merged = self._merge_item(table, path[0], key, node)
            elif path == ("tiles",):
                merged = self.merge(tile_to_edit(key, table.get(key), node), node, (*path, key))
            elif not path and key in _SCRIPTS and not _is_edit(node):
                merged = self._add_script(table.get(key), node, key)
            else:
                merged = self.merge(table.get(key), node, (*path, key))
            if merged:
                table[key] = merged
        # An item stays at the place where it was first written, which gives it its source.
        first_written = len(path) == 2 and path[0] in ITEM_TABLES
        return (base if base and first_written else over).holding(table)

    def _add_script(self, base: Node | None, over: Node, key: str) -> Node:
        """A pack's triggers and actions add to what is there. They come last, so a mission's keep their numbers."""
        packed = [item for item in _as_list(base) if item.document.role in ("game", "pack")]
        own = _as_list(self.merge(None, over, (key,)))
        return over.holding(packed + own if over.document.role in ("game", "pack") else own + packed)

    def _merge_item(self, table: dict[str, Node], kind: str, key: str, over: Node) -> Node | None:
        base = table.get(key)
        alone = Overlay(self.hero_count, Findings()).merge(None, over, (kind, key))
        new = alone.child("new") if alone else None
        if new and says_yes(new.value):
            if base:
                self.findings.add(
                    new, f"{key!r} exists already, and is replaced whole; without `new` it is edited", "warning"
                )
            base = None
        elif alone and not base and over.document.role != "game":
            self.findings.add(over, f"{unknown(ITEM_TABLES[kind], key, table)} To add it, write new = true.")
            return None
        return self.merge(base, over, (kind, key))

    def _replace(self, base: Node | None, over: Node) -> Node:
        if base and over.document.role == "mission" and base.plain() != over.plain():
            for pack in dict.fromkeys(leaf.document for leaf in base.leaves() if leaf.document.role == "pack"):
                self.findings.add(over, f"the mission overrules the pack {pack.label} here", "warning")
        return over

    def _not_a_table(self, base: Node | None, over: Node) -> Node | None:
        self.findings.add(over, f"expected a table, not {shown(over.plain())}")
        return base

    def _by_heroes(self, base: Node | None, over: Node, path: tuple[str, ...]) -> Node | None:
        cases = over.value[BY_HEROES]
        if rest := {key: node for key, node in over.value.items() if key != BY_HEROES}:
            base = self.merge(base, over.holding(rest), path)
        if not isinstance(cases.value, dict):
            return self._not_a_table(base, cases)
        for counts, case in cases.value.items():
            match = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3})|-?(\+))?", normalize_id(counts))
            if not match or int(match[2] or match[1]) < int(match[1]):
                self.findings.add(case, f'expected numbers of heroes such as "4", "1-3" or "5+", not {counts!r}')
            elif int(match[1]) <= self.hero_count and (match[3] or self.hero_count <= int(match[2] or match[1])):
                if path or not isinstance(case.value, list):
                    base = self.merge(base, case, path)
                else:
                    self._not_a_table(base, case)
        return base

    def _add_and_remove(self, base: Node | None, over: Node, path: tuple[str, ...]) -> Node:
        items = _as_list(base)
        if not base and path[0] == "pools":
            self.findings.add(over, f"there is no pool {path[-1]!r} to change; a new one is a plain list of heroes")
        remove, add = (over.child(key) and self.merge(None, over.value[key], (*path, "")) for key in ("remove", "add"))
        for unwanted in _as_list(remove):
            found = next((n for n, item in enumerate(items) if _describes(unwanted.plain(), item.plain())), None)
            if found is None:
                listed = ", ".join(shown(_handle(item.plain())) for item in items[:20]) or "nothing"
                self.findings.add(unwanted, f"cannot remove {shown(unwanted.plain())}; the list has {listed}")
            else:
                del items[found]
        return over.holding(items + _as_list(add))

    def _edit_items(self, base: Node, over: Node, path: tuple[str, ...]) -> Node:
        items = list(base.value)
        for key, node in over.value.items():
            if len(key) < 9 and 1 <= int(key) <= len(items):
                item = items[int(key) - 1]
                if isinstance(node.value, dict) and isinstance(item.value, str) and path[0] == "map":
                    item = item.holding({"at": item})
                items[int(key) - 1] = self.merge(item, node, (*path, "")) or items[int(key) - 1]
            else:
                self.findings.add(node, f"there is no item {key}; this list's items are numbered 1 to {len(items)}")
        return over.holding(items)


def _is_edit(node: Node) -> bool:
    """Whether a table changes the list under it, and is no lone item."""
    keys = node.value if isinstance(node.value, dict) else {}
    return bool(keys) and all(key in (*_LIST_EDITS, BY_HEROES) or key.isdecimal() for key in keys)


def _as_list(node: Node | None) -> list[Node]:
    return [] if not node else list(node.value) if isinstance(node.value, list) else [node]


def _handle(item: Any) -> Any:
    """What stands for a table in a list: its place, or else its name, card or type."""
    if isinstance(item, dict):
        return next((item[key] for key in ("at", "name", "card", "type", "event") if key in item), item)
    return item


def _describes(pattern: Any, item: Any) -> bool:
    """Whether `pattern`, given for removal, means `item`. A table matches on the keys that it gives."""
    if isinstance(pattern, dict):
        table = item if isinstance(item, dict) else {"at": item}
        return all(key in table and _describes(value, table[key]) for key, value in pattern.items())
    handles = [_handle(item), item.get("type")] if isinstance(item, dict) else [item]
    spelled = [parse_edge(str(value)) or normalize_id(str(value)) for value in (pattern, *handles)]
    return spelled[0] in spelled[1:]
