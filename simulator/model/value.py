"""The base of every model class."""

from dataclasses import dataclass, fields
from typing import Any, Final, Literal

Source = Literal["printed", "fan", "stand-in", "user"]

LEVELS: Final = ("blue", "yellow", "orange", "red")
# What a hero can reach. Ultrared is no danger level: a hero who gets there is still at Red.
RANKS: Final = (*LEVELS, "ultrared")
ULTRARED: Final = 4

# A zone, hero, card or door that is absent or does not apply.
NONE: Final = -1


@dataclass(frozen=True)
class Value:
    """Pickles by its fields, which compiled frozen classes cannot do unaided."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple([getattr(self, field.name) for field in fields(self)])
