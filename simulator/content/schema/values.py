"""The kinds of value in a file, each read in the ways that people write it."""

import datetime as dt
import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema

from simulator.content import limits
from simulator.errors import unknown
from simulator.model.value import LEVELS
from simulator.names import SEPARATOR, normalize_id

T = TypeVar("T")

_TRUTHS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class FileTable(BaseModel):
    """A table of a file. Each field's docstring is its entry in the reference and in the JSON Schema."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dt.date | dt.time):
        return f"the date or time {value}"
    return repr(value)[:60]


def whole_number(value: object, low: int, high: int) -> int:
    """4, 4.0, "4" and "4+" are all 4."""
    if isinstance(value, str) and (match := re.fullmatch(r"\s*([-+]?\d{1,18})(?:[.,]00?)?\s*\+?\s*", value)):
        value = int(match[1])
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise ValueError(f"expected a whole number, not {shown(value)}")
    if not low <= value <= high:
        raise ValueError(f"must be from {low:,} to {high:,}, not {shown(value)}")
    return value


def spellings(*words: str, also: str = "") -> str:
    """The pattern of some words, however they are typed. JSON Schema's patterns have no flag to ignore case."""
    cased = [re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", word) for word in words]
    forms = [re.sub("[-_]", lambda _: f"{SEPARATOR}+", word) for word in cased]
    return rf"^\s*({'|'.join(filter(None, [*forms, also]))})\s*$"


def _string(pattern: str) -> Any:
    return Annotated[str, WithJsonSchema({"type": "string", "pattern": pattern})]


def number(low: int, high: int, **words: int) -> Any:
    """Annotates a whole number, for which each of `words` may stand."""
    meanings = {normalize_id(word): meaning for word, meaning in words.items()}

    def read(value: object) -> int:
        word = normalize_id(value) if isinstance(value, str) else ""
        return meanings[word] if word in meanings else whole_number(value, low, high)

    written = _string(spellings(*meanings, also=r"[-+]?\d+([.,]00?)?\s*\+?"))
    return PlainValidator(read, json_schema_input_type=Annotated[int, Field(ge=low, le=high)] | written)


def choice(what: str, options: Collection[str], **synonyms: str) -> Any:
    """Annotates one of a few words."""

    def read(value: object) -> str:
        word = identifier(value)
        if word not in options and word not in synonyms:
            raise ValueError(unknown(what, word, options))
        return synonyms.get(word, word)

    # The plain words are for an editor to offer, and the pattern is for it to accept.
    forms = [{"enum": [*options, *synonyms]}, {"type": "string", "pattern": spellings(*options, *synonyms)}]
    return PlainValidator(read, json_schema_input_type=Annotated[str, WithJsonSchema({"anyOf": forms})])


def text(value: object) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise ValueError(f"expected text in quotes, not {shown(value)}")
    if len(str(value)) > limits.NAME_LENGTH:
        raise ValueError(f"is longer than the limit of {limits.NAME_LENGTH} characters")
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", words := " ".join(str(value).split())):
        raise ValueError(f"holds a control character: {shown(value)}")
    return unicodedata.normalize("NFC", words)


def identifier(value: object) -> str:
    return normalize_id(text(value))


def flag(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _TRUTHS:
        raise ValueError(f"expected true or false, not {shown(value)}")
    return _TRUTHS[word]


def says_yes(value: object) -> bool:
    """Whether a value that has yet to be validated is anything but blank or a no."""
    return bool(value) and _TRUTHS.get(str(value).strip().lower(), True)


def span(value: object) -> tuple[int, int]:
    """[0, 1] or "0-1". A lone 0 is the hero's own zone; any other lone number could be either end."""
    ends = normalize_id(value).replace("-to-", "-").split("-") if isinstance(value, str) else value
    if isinstance(value, str) and value.strip().startswith("-"):
        raise ValueError(f"a range cannot be negative, as {shown(value)} is")
    ends = ends if isinstance(ends, list) else [ends]
    if isinstance(value, dt.date) or len(ends) not in (1, 2):
        raise ValueError(f'expected a range such as [0, 1] or "0-1", not {shown(value)}')
    low, high = (whole_number(end, 0, limits.NUMBER) for end in (ends[0], ends[-1]))
    if len(ends) == 1 and low:
        raise ValueError(f'give both ends of the range: "0-{low}", "1-{low}" or "{low}-{low}"')
    if low > high:
        raise ValueError(f'the nearer end of a range comes first: "{high}-{low}"')
    return low, high


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _unless_false(value: object) -> object:
    return None if value is False or (isinstance(value, str) and normalize_id(value) in ("none", "false")) else value


Text = Annotated[str, PlainValidator(text, json_schema_input_type=str | int)]
Id = Annotated[str, PlainValidator(identifier, json_schema_input_type=str | int)]
Flag = Annotated[bool, PlainValidator(flag, json_schema_input_type=bool | Literal[0, 1] | _string(spellings(*_TRUTHS)))]
Span = Annotated[tuple[int, int], PlainValidator(span, json_schema_input_type=tuple[int, int] | str | int)]
Amount = Annotated[int, number(0, limits.NUMBER)]
Positive = Annotated[int, number(1, limits.NUMBER)]
Copies = Annotated[int, number(0, limits.COPIES)]
Round = Annotated[int, number(0, limits.ROUNDS)]
Roll = Annotated[int, number(0, 6, none=0)]
Level = Annotated[str, choice("level", LEVELS)]
Source = Annotated[str, choice("source", ("printed", "fan", "stand-in", "user"))]

# A list, for which a lone item may stand.
Several = Annotated[list[T], BeforeValidator(_listed)]
# A later layer takes it away with `false`.
Removable = Annotated[T | None, BeforeValidator(_unless_false)]
