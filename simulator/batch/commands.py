"""The shell commands that remake a run or replay a game."""

import shlex
from collections.abc import Iterable, Mapping

from simulator.batch.cell import Label


def command(verb: str, arguments: Iterable[str], flags: Mapping[str, object]) -> str:
    """A flag whose value is a list or tuple is repeated, and one that is None or empty is left out."""
    words = ["hordesim", verb, *arguments]
    for flag, given in flags.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if value not in (None, ""):
                words += [f"--{flag}", str(value)]
    return shlex.join(words)


def replay_command(label: Label, seed: int, index: int) -> str:
    own = label.flags
    flags = {"heroes": label.lineup, "strategy": own.strategy, "seed": seed, "index": index}
    return command("replay", [own.mission], flags | {"rules": own.rules, "set": own.settings, "pool": own.pool})
