"""The shell commands that remake a run or replay a game."""

import re
import shlex
import sys
from collections.abc import Iterable, Mapping

from simulator.batch.cells.cell import Label


def command(verb: str, arguments: Iterable[str], flags: Mapping[str, object]) -> str:
    """A flag whose value is a list or tuple is repeated, and one that is None or empty is left out."""
    words = ["hordesim", verb, *(f"./{word}" if word.startswith("-") else word for word in arguments)]
    for flag, given in flags.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if value not in (None, ""):
                words += [f"--{flag}", str(value)]
    return " ".join(map(quoted, words))


def quoted(word: str) -> str:
    """For this platform's shell. Windows has no quoting that hides `%NAME%` from cmd and `$name` from PowerShell."""
    if sys.platform != "win32":
        return shlex.quote(word)
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    # Backslashes count as escapes only before a quote. cmd takes \" for the end of the quotes, but not "".
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'


def replay_command(label: Label, seed: int, index: int) -> str:
    own = label.flags
    flags = {"heroes": label.lineup, "strategy": own.strategy, "seed": seed, "index": index}
    return command("replay", [own.mission], flags | {"rules": own.rules, "set": own.settings, "pool": own.pool})
