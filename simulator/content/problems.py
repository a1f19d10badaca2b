"""What can be wrong with a file, and how it is told."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from simulator.errors import InputError

# An error stops a file from loading. An unwinnable mission fails `check`, but can be played. A warning is only odd.
Severity = Literal["error", "unwinnable", "warning"]

MOST_SHOWN = 50


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong or odd. `line` is 0 and `key` empty where they do not apply."""

    message: str
    file: str
    line: int = 0
    key: str = ""
    severity: Severity = "error"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))


class ContentError(InputError):
    """A mission, pack or sheet cannot be loaded. `problems` holds every reason."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if len(self.problems) > MOST_SHOWN:
            lines.append(f"... and {len(self.problems) - MOST_SHOWN} more")
        return "\n".join(lines)


class ContentWarning(UserWarning):
    """A mission or pack is odd, but can be played."""
