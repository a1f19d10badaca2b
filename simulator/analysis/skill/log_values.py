"""The values in a log of plays, as people type them. Each reader raises InputError, with how to mend the value."""

import datetime as dt
import re
from typing import Final

from simulator.content.sheets.files import Cell
from simulator.errors import InputError
from simulator.names import normalize_id

FEWEST_MINUTES: Final = 5  # less is more likely hours
MOST_MINUTES: Final = 15 * 60

_WON: Final = {"won", "win", "w", "victory", "success", "yes", "y", "true", "1", "✓", "✔", "✅"}
_LOST: Final = {"lost", "loss", "lose", "l", "defeat", "fail", "failed", "failure", "no", "n", "false", "0", "✗", "❌"}
_LOST_BY_BOTS: Final = "timeout"
_UNFINISHED: Final = {"abandoned", "unfinished", "incomplete", "dnf", "not-played", "planned"}
_BLANK: Final = {"", "?", "n/a", "na", "none", "null", "nan", "unknown"}
_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_AMOUNT: Final = r"\d{1,4}(?:[.,]\d+)?"
_ROUGHLY: Final = re.compile(r"^(?:~|≈|about|approx\.?|ca?\.?)\s*")
_CLOCK: Final = re.compile(r"(\d{1,2}):([0-5]\d)(?::([0-5]\d))?\s*(?:h|hrs?)?")
_SPOKEN: Final = re.compile(
    rf"(?:({_AMOUNT})\s*(?:h|hrs?|hours?)\.?,?\s*(?:and\s+)?)?(?:({_AMOUNT})\s*(?:m|mins?|minutes?|['’′])?\.?)?"
)


def is_blank(cell: Cell) -> bool:
    """A dash counts, as an id drops it."""
    return normalize_id(str(cell)) in _BLANK


def may_be_time_of_day(cell: Cell) -> bool:
    return bool(re.search(r":|[ap]\.?m\b", str(cell).lower()))


def result_of(cell: Cell) -> bool | None:
    """Whether the game was won; None if it was not finished. A remark may follow in brackets."""
    word = re.sub(r"-?\(.*\)$|[!.\ufe0f]+$", "", normalize_id(str(cell)))
    word = re.sub(r"^([01])[.,]0+$", r"\1", word).removeprefix("we-")
    if is_blank(cell) or word in _UNFINISHED:
        return None
    if word not in {*_WON, *_LOST, _LOST_BY_BOTS}:
        raise InputError(f"cannot tell whether {str(cell)!r} is a win; write won or lost, or leave it empty")
    return word in _WON


def heroes_of(cell: Cell) -> int | list[str] | None:
    """A count, or the ids of the heroes."""
    text = str(cell).lower()
    if is_blank(cell):
        return None
    count = re.sub(r"\s*(hero(es)?|survivors?)$", "", text)
    if match := re.fullmatch(r"\+?(\d{1,3})([.,]0+)?", count):
        return int(match[1])
    if count in _NUMBERS:
        return _NUMBERS.index(count) + 1
    names = [normalize_id(name) for name in re.split(r"[,;/+&\n]|\band\b", text) if name.strip()]
    if not isinstance(cell, str) or not names or not all(name[:1].isalpha() for name in names):
        raise InputError(f"cannot read the heroes {str(cell)!r}; write how many there were, or their names")
    return names


def minutes_of(cell: Cell, in_hours: bool = False) -> float | None:
    """`90`, `90 min`, `1h30`, `1.5 hours` or `1:30`. `in_hours` is the unit of a bare number."""
    if is_blank(cell):
        return None
    text = _ROUGHLY.sub("", str(cell).lower())
    if isinstance(cell, dt.timedelta):
        minutes = cell.total_seconds() / 60
    elif match := _CLOCK.fullmatch(text):
        minutes = 60 * int(match[1]) + int(match[2]) + int(match[3] or 0) / 60
    elif match := _SPOKEN.fullmatch(text):
        hours, rest = (float((amount or "0").replace(",", ".")) for amount in match.groups())
        minutes = 60 * hours + rest * (60 if in_hours and text == match[2] else 1)
    else:
        raise InputError(f"cannot read the time {str(cell)!r}; write it like 90, 1h30 or 1:30")
    if minutes == 0:  # what apps for logging plays export for a game that was not timed
        return None
    if not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
        raise InputError(
            f"{str(cell)!r} reads as {minutes:g} minutes, and a game takes from {FEWEST_MINUTES} to {MOST_MINUTES:,}; "
            "write it with its unit, like 90 min or 1.5 h"
        )
    return minutes
