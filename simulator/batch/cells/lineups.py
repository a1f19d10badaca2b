"""Reads `--heroes`: counts, ranges of counts, names, and names with free seats."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from simulator.errors import InputError

HeroesSpec = int | str | Iterable["HeroesSpec"]

_FORMS = "write a count (4), a range (1-6), names (ann,silas) or names and free seats (ann,+3)"
_COUNTS = re.compile(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?")
_FREE_SEATS = re.compile(r"\+\s*(\d{1,3})")


@dataclass(frozen=True)
class Lineup:
    named: tuple[str, ...] = ()
    count: int | None = None  # None: the mission's own


def parse_lineups(spec: HeroesSpec | None) -> list[Lineup]:
    """Each item of a list is a line-up, as each `--heroes` is; but a list of bare names is one team."""
    if spec is None:
        return [Lineup()]
    if isinstance(spec, str | Integral):
        return _parse_text(str(spec))
    items = list(spec) if isinstance(spec, Iterable) else []
    if not items:
        raise InputError(f"heroes cannot be {spec!r}: {_FORMS}")
    if all(isinstance(item, str) and "," not in item and not _COUNTS.fullmatch(item.strip()) for item in items):
        return _parse_text(",".join(map(str, items)))
    return list(dict.fromkeys(lineup for item in items for lineup in parse_lineups(item)))


def lineup_text(named: tuple[str, ...], count: int) -> str:
    """As `--heroes` would take it."""
    if not named:
        return str(count)
    return ",".join(named if count == len(named) else [*named, f"+{count - len(named)}"])


def _parse_text(text: str) -> list[Lineup]:
    words = [word.strip() for word in text.split(",")]
    if all(_COUNTS.fullmatch(word) for word in words):
        return [Lineup((), count) for word in words for count in _counts(word)]
    free = sum(int(match[1]) for word in words if (match := _FREE_SEATS.fullmatch(word)))
    named = tuple(word for word in words if not _FREE_SEATS.fullmatch(word))
    if len(named) + free == 0 or any(not re.search(r"[^\W\d]", name) for name in named):
        raise InputError(f"cannot read the heroes {text!r}: {_FORMS}")
    return [Lineup(named, len(named) + free)]


def _counts(word: str) -> range:
    ends = [int(number) for number in re.findall(r"\d+", word)]
    if ends[0] < 1:
        raise InputError(f"a game needs at least 1 hero, not {ends[0]}")
    if ends[0] > ends[-1]:
        raise InputError(f"the range of heroes {word!r} runs backwards; did you mean '{ends[-1]}-{ends[0]}'?")
    return range(ends[0], ends[-1] + 1)
