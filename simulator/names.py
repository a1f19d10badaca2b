"""Ids, cells and paths, however they were typed."""

import os
import re
import unicodedata
from pathlib import Path

from simulator.errors import InputError

# What may part the words of an id: a space, an underscore or any dash.
SEPARATOR = "[-\\s_\u2010-\u2014\u2212]"
_SEPARATORS = re.compile(f"{SEPARATOR}+")
_CELL = re.compile(r"([a-z]{1,3})-?([0-9]{1,4})")


def normalize_id(text: str) -> str:
    """The id that a typed name means: `Green Canary` and `green_canary` are both `green-canary`."""
    return _SEPARATORS.sub("-", unicodedata.normalize("NFKC", text).lower()).strip("-")


def cell_name(column: int, row: int) -> str:
    """(0, 0) is A1, and (26, 0) is AA1."""
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def parse_cell(text: str) -> tuple[int, int] | None:
    """The column and row of a cell's name, from 0."""
    match = _CELL.fullmatch(normalize_id(text))
    if not match:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(match[2]) - 1


def typed_path(path: str | os.PathLike[str]) -> Path:
    """As in a shell, `~` is the home folder, and `~name` is an ordinary name if there is no such user."""
    if not os.fspath(path).strip():  # Path would make it the current folder
        raise InputError("a path cannot be empty")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's method raises there)
