"""The errors that hordesim raises on purpose."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class InputError(ValueError):
    """A name, number or file given by the user is wrong. The message says which, and how to mend it."""


class IllegalChoiceError(ValueError):
    """An action or option that was not on offer was chosen. The game is unchanged."""


class PlayError(RuntimeError):
    """A bot or house rule raised in a batch. The message holds its traceback and the command that replays the game."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that does not exist, with the nearest one that does."""
    names = sorted(known)
    nearest = get_close_matches(name.lower(), names, n=1, cutoff=0)
    if not nearest:
        return f"unknown {what} {name!r}; there are none"
    others = f" Known: {', '.join(names)}." if 1 < len(names) <= 20 else ""
    return f"unknown {what} {name!r}; did you mean {nearest[0]!r}?{others}"


def exists_already(path: object) -> str:
    """The message for a file that the user may have edited, and that a verb was about to write."""
    return f"{path} exists already; choose another name, or overwrite it with --force"


def cannot_write(path: Path, error: OSError) -> str:
    """The message for a failed write. Of a file where a folder is needed, the system says only "File exists"."""
    in_the_way = next(filter(os.path.isfile, path.parents), None)
    return f"cannot write {path}: {f'{in_the_way} is a file, not a folder' if in_the_way else error.strerror}"
