"""Looking up what users name: zones, heroes, cards and enemies."""

from collections.abc import Mapping

from simulator.errors import InputError, unknown
from simulator.model.mission import Map
from simulator.model.value import NONE
from simulator.names import normalize_id, parse_cell
from simulator.play.reading.vocabulary import Vocabulary


def number_of(what: str, name: str, numbers: Mapping[str, int]) -> int:
    if not isinstance(name, str):
        raise InputError(f"a {what} is given by its id, not as {name!r}")
    key = name if name in numbers else normalize_id(name)
    if key not in numbers:
        raise InputError(unknown(what, name, numbers))
    return numbers[key]


class Places:
    """A place is any cell of a zone, a room's word or a vault. A zone is reported by its first cell."""

    def __init__(self, plan: Map) -> None:
        self.plan = plan
        self.names = [zone.name for zone in plan.zones]
        self.vocabulary = Vocabulary()
        self._numbers = {name: zone for zone, name in enumerate(self.names)}

    def number(self, place: str) -> int:
        if not isinstance(place, str):
            raise InputError(f"a place is a cell such as 'B2', a room's word or a vault, not {place!r}")
        if place in self._numbers:
            return self._numbers[place]
        plan = self.plan
        column, row = parse_cell(place) or (NONE, NONE)
        if 0 <= column < plan.width and 0 <= row < plan.height and plan.cells[row * plan.width + column] != NONE:
            return plan.cells[row * plan.width + column]
        words = [zone.label.lstrip(".") for zone in plan.zones]
        word = normalize_id(place).lstrip(".")
        if not word or word not in words:
            raise InputError(unknown("place", place, {*filter(None, words), *self.names}))
        if words.count(word) > 1:
            raise InputError(f"{place!r} is {words.count(word)} zones; name one by its cell")
        return words.index(word)

    def doors_between(self, place: str, other: str) -> list[int]:
        """Their numbers. There is at least one."""
        sides = {self.number(place), self.number(other)}
        doors = [number for number, door in enumerate(self.plan.doors) if set(door.zones) == sides]
        if not doors:
            raise InputError(f"there is no door between {place} and {other}")
        return doors
