"""A dealt mission as a file, laid out like the shipped ones. tomli-w would give each door a line of its own."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Final

_WIDTH: Final = 120


def as_toml(mission: Mapping[str, Any]) -> str:
    """For what `random_mission` gives, whose texts need no escapes."""
    board = mission["map"]
    tables = [("", mission), ("[map]", board)]
    tables += [(f"[map.vaults.{name}]", vault) for name, vault in board.get("vaults", {}).items()]
    tables += [("[[goals]]", goal) for goal in mission["goals"]]
    return "\n\n".join("\n".join([header, *_lines(table)]) for header, table in tables).lstrip() + "\n"


def _lines(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if key in ("map", "vaults", "goals"):
            continue
        if key in ("tiles", "grid"):
            yield f'{key} = """\n{value}"""'
        elif len(line := f"{key} = {_inline(value)}") <= _WIDTH or not isinstance(value, list):
            yield line
        else:
            rows = ["   "]
            for item in map(_inline, value):
                if len(f"{rows[-1]} {item},") > _WIDTH:
                    rows.append("   ")
                rows[-1] += f" {item},"
            yield from (f"{key} = [", *rows, "]")


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(item)}' for key, item in value.items())} }}"
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else json.dumps(value)
