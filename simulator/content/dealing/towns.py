"""Dealing a board: tiles for Black Plague, and city blocks for DCeased."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final

from simulator.content.dealing.dealer import Dealer
from simulator.content.dealing.town import Town
from simulator.content.tiles.layout import Layout, lay
from simulator.content.tiles.sides import SIZE, TURNS, Side, shipped_sides
from simulator.names import cell_name

# In tiles, across and down. A repeat makes a size more likely.
_TOWN_SIZES: Final = ((2, 1), (3, 1), (2, 2), (2, 2), (2, 2), (3, 2), (3, 2), (3, 2), (2, 3), (4, 2), (3, 3))
_CITY_SIZES: Final = ((3, 1), (2, 2), (2, 2), (2, 2), (3, 2), (2, 3))
_ROOMS: Final = [
    "arcade",
    "archive",
    "atrium",
    "bakery",
    "bank",
    "bar",
    "barber",
    "cafe",
    "cellar",
    "chapel",
    "cinema",
    "clinic",
    "court",
    "deli",
    "depot",
    "diner",
    "florist",
    "foyer",
    "gallery",
    "garage",
    "grocer",
    "gym",
    "hall",
    "hostel",
    "hotel",
    "kiosk",
    "kitchen",
    "lab",
    "laundry",
    "library",
    "lobby",
    "loft",
    "mall",
    "motel",
    "museum",
    "office",
    "pantry",
    "salon",
    "school",
    "shop",
    "stairwell",
    "store",
    "studio",
    "tailor",
    "theater",
    "ward",
    "workshop",
]


def tile_town(dealer: Dealer, box: str) -> Town:
    """Different tiles of the base game and of this box, each with either side up and turned any way."""
    faces = _faces(box)
    own = [tile for tile, sides in faces.items() if sides[0].table.box == box]
    for across, down in _sizes(dealer, _TOWN_SIZES):
        first = dealer.one_of(own or list(faces))
        others = dealer.shuffled(tile for tile in faces if tile != first)[: across * down - 1]
        laid = [dealer.one_of(faces[tile]) for tile in dealer.shuffled([first, *others])]
        rows = [laid[start : start + across] for start in range(0, len(laid), across)]
        words = [[f"{side.id}@{side.turn}".removesuffix("@0") for side in row] for row in rows]
        if (town := Town(lay(rows), {"tiles": _aligned(words)})).is_playable():
            break
    return town


@cache
def _faces(box: str) -> dict[str, list[Side]]:
    """For each tile, the eight ways in which it can lie."""
    faces: dict[str, list[Side]] = {}
    for side in shipped_sides().values():
        if side.table.box in ("black-plague", box):
            faces.setdefault(side.tile, []).extend(map(side.turned, TURNS))
    return faces


def _sizes(dealer: Dealer, sizes: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Without end. Each gets many tries, so that the sizes at which most boards fail stay common."""
    while True:
        yield from [dealer.one_of(sizes)] * 30


def city(dealer: Dealer) -> Town:
    """Streets that run right across the board, with blocks of named rooms between them."""
    for across, down in _sizes(dealer, _CITY_SIZES):
        width, height = SIZE * across, SIZE * down
        avenues, streets = _street_lines(dealer, width), _street_lines(dealer, height)
        rooms = _rooms(
            dealer, [(x, y) for y in range(height) if y not in streets for x in range(width) if x not in avenues]
        )
        openings = [
            (y * width + x, v * width + u)
            for x, y in sorted(rooms, key=lambda point: point[::-1])
            for u, v in ((x + 1, y), (x, y + 1))
            if rooms.get((u, v), rooms[x, y]) != rooms[x, y] and dealer.chance(0.7)
        ]
        rows = [[rooms.get((x, y), ".") for x in range(width)] for y in range(height)]
        listed = ["-".join(cell_name(cell % width, cell // width) for cell in cells) for cells in openings]
        town = Town(Layout(rows, dict.fromkeys(openings, "openings")), {"grid": _aligned(rows), "openings": listed})
        if town.is_playable():
            break
    return town


def _street_lines(dealer: Dealer, length: int) -> list[int]:
    """The columns or rows that are streets. A block is one or two cells deep."""
    lines = [dealer.number(0, 2)]
    while (line := lines[-1] + dealer.one_of((2, 3, 3, 3))) < length:
        lines.append(line)
    return lines


def _rooms(dealer: Dealer, points: list[tuple[int, int]]) -> dict[tuple[int, int], str]:
    """Each is one cell or two."""
    names, rooms = iter(dealer.shuffled(_ROOMS)), {}
    for x, y in points:
        if (x, y) not in rooms:
            rooms[x, y] = next(names)
            beside = dealer.one_of(((x + 1, y), (x, y + 1)))
            if beside in points and beside not in rooms and dealer.chance(0.6):
                rooms[beside] = rooms[x, y]
    return rooms


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
