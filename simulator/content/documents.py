"""Reading one file, and finding the line on which a key is written."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from simulator.content import limits
from simulator.content.problems import ContentError, Problem

# The way to a value: keys of tables, and places in lists from 0.
KeyPath = tuple[str | int, ...]
Role = Literal["game", "pack", "mission", "setting"]

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*''', re.DOTALL
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{limits.NESTING}}}")


@dataclass(frozen=True, eq=False)
class Document:
    """A mission or pack as it was written, and its place among the layers."""

    id: str
    label: str  # what messages call it
    role: Role
    data: Mapping[str, Any]
    text: str = ""
    path: Path | None = None

    def line_of(self, path: KeyPath) -> int:
        """The line of the longest part of `path` that is written in the file, or 0."""
        return next((self._lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in self._lines), 0)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        table: KeyPath = ()
        repeats: dict[KeyPath, int] = {}
        for number, statement, parsed in _statements(self.text):
            if statement[0].lstrip().startswith("["):
                table = _header(parsed, repeats)
                found = [(table[:n], 0) for n in range(1, len(table) + 1)]
            else:
                found = list(_keys(parsed, table, statement))
            for path, offset in found:
                lines.setdefault(path, number + offset)
        return lines


def _statements(text: str) -> Iterator[tuple[int, list[str], dict[str, Any]]]:
    """Each header or assignment of a valid file, parsed alone. No TOML library reports positions."""
    pending: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        pending.append(line)
        if len(pending) > 1 and not re.search(r"""(\]|\}|"{3}|'{3})\s*(#.*)?$""", line):
            continue
        try:
            parsed = tomllib.loads("\n".join(pending))
        except tomllib.TOMLDecodeError:
            continue
        yield number - len(pending) + 1, pending, parsed
        pending = []


def _header(parsed: Any, repeats: dict[KeyPath, int]) -> KeyPath:
    path: KeyPath = ()
    while isinstance(parsed, dict) and parsed:
        [(key, parsed)] = parsed.items()
        path += (key,)
        if isinstance(parsed, list):
            repeats[path] = repeats.get(path, -1) + 1
        if path in repeats:
            path += (repeats[path],)
    return path


def _keys(value: Any, path: KeyPath, statement: list[str]) -> Iterator[tuple[KeyPath, int]]:
    """The keys of an assignment, with the items of a list that is written one to a line."""
    yield path, 0
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _keys(inner, (*path, key), statement)
    elif isinstance(value, list):
        rows = [n for n, line in enumerate(statement) if n and line.strip()[:1] not in ("", "#", "]")]
        if len(rows) == len(value):
            yield from (((*path, index), row) for index, row in enumerate(rows))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([Problem(f"cannot be read: {error.strerror}", str(path))]) from None
    if len(data) > limits.FILE_BYTES:
        raise ContentError([Problem(f"is larger than the limit of {limits.FILE_BYTES:,} bytes", str(path))])
    return data


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, UTF-16 (with a BOM) or Windows-1252, with plain line ends."""
    from bs4.dammit import UnicodeDammit  # slow to import, and shipped files do not need it

    if not (data := read_bytes(path)):
        return ""
    # It goes by the BOM and then by this order. Detectors that guess have taken a plain grid for Chinese.
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise ContentError([Problem("is not a text file; save it as UTF-8", str(path))])
    return re.sub(r"\r\n?", "\n", text)


def parse_toml(text: str, label: str) -> dict[str, Any]:
    # tomllib's memory grows with the square of a key's depth, so that limit is tested before it runs.
    bare = _STRING_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    if deep := _DEEP_KEY.search(bare):
        line = bare.count("\n", 0, deep.start()) + 1
        raise ContentError([Problem(f"is nested deeper than the limit of {limits.NESTING}", label, line)])
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError([_syntax_problem(error, text, label)]) from None


def _syntax_problem(error: Exception, text: str, label: str) -> Problem:
    if isinstance(error, RecursionError):
        return Problem(f"is nested deeper than the limit of {limits.NESTING}", label)
    position = re.search(r" \(at line (\d+), column (\d+)\)$", str(error))
    if not position:
        return Problem(f"not valid TOML: {error}", label)
    line = text.split("\n")[int(position[1]) - 1].strip()
    reason = str(error)[: position.start()]
    hint = ""
    if re.search("[\u201c\u201d\u2018\u2019]", line):
        hint = '; use straight quotes ("), not curly ones'
    elif "\u00a0" in line:
        hint = "; it has a no-break space, so type its spaces again"
    elif reason == "Invalid value" or reason.startswith(("Expected newline", "Unclosed")):
        hint = '; text goes in quotes, as in "B2" or "4+", and items are parted by commas'
    elif reason.startswith(("Cannot overwrite", "Cannot declare")):
        hint = "; this key or table is written twice"
    return Problem(f"not valid TOML: {reason} in {line[:80]!r}{hint}", label, int(position[1]))
