"""What stands on a map at one moment: doors, tokens, heroes and enemies."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import Final, Self

from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import printed_name, respelling, spaced
from simulator.model.scenario import Scenario
from simulator.names import parse_cell
from simulator.play import Facts
from simulator.play.reading.status import Door, HeroSheet, Token
from simulator.plots.atlas.floor import DOORWAY, MARKED_ROOM, Floor
from simulator.plots.atlas.shapes import Chip, Drawing, Label, Shape, box, ink_on, label, width_of
from simulator.plots.style import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY, VERMILION, YELLOW

_WOOD: Final = "#8A5A2B"
_COLORS: Final = {
    "red": VERMILION,
    "blue": BLUE,
    "green": GREEN,
    "yellow": YELLOW,
    "orange": ORANGE,
    "violet": PURPLE,
    "purple": PURPLE,
}
# For each kind of token: its outline, its colour when it has none of its own, and what the key calls it.
_TOKENS: Final = {
    "spawn": ("triangle", VERMILION, "spawn"),
    "dormant-spawn": ("triangle", VERMILION, "dormant spawn"),
    "objective": ("diamond", ORANGE, "objective"),
    "card": ("card", "#FFFFFF", "card"),
    "object": ("hexagon", "#9AA0A6", "object"),
    "bystander": ("pentagon", SKY, "bystander"),
    "bile": ("hexagon", "#9CCB3B", "bile"),
    "noise": ("burst", YELLOW, "noise"),
}


@dataclass(frozen=True)
class Scene:
    doors: list[Door]
    tokens: list[Token]
    enemies: dict[str, dict[str, int]]
    heroes: list[HeroSheet] = field(default_factory=list)
    active: str | None = None
    holes: list[tuple[str, str]] = field(default_factory=list)

    @classmethod
    def of(cls, game: Facts) -> Self:
        return cls(game.doors, game.tokens, game.enemies, game.heroes, game.active, game.holes)

    @classmethod
    def printed(cls, scenario: Scenario) -> Self:
        """A mission before any luck: what is drawn at setup is still unknown."""
        plan = scenario.map
        names = [zone.name for zone in plan.zones]
        doors = [
            Door((names[it.zones[0]], names[it.zones[1]]), it.color or None, it.open, it.locked or bool(it.needs))
            for it in plan.doors
        ]
        tokens = [
            Token("spawn" if it.active else "dormant-spawn", names[it.zone], it.color or None) for it in plan.spawns
        ]
        tokens += [Token("objective", names[it.zone], it.color or None) for it in plan.objectives]
        for kind, placements in ("card", plan.cards), ("object", plan.objects), ("bystander", plan.bystanders):
            tokens += [Token(kind, names[it.zone], it.card or None) for it in placements]
        enemies: dict[str, Counter[str]] = defaultdict(Counter)
        for figures in plan.enemies:
            enemies[names[figures.zone]][figures.enemy] += figures.count
        return cls(doors, tokens, {zone: dict(counts) for zone, counts in enemies.items()})


class Pieces:
    """Draws positions of one game, and remembers what its key must explain."""

    def __init__(self, scenario: Scenario, floor: Floor, heroes: Iterable[str] = ()) -> None:
        self.floor = floor
        self._scenario = scenario
        self.letters = _abbreviations([*(enemy.id for enemy in scenario.enemies), "boss"], 1)
        self.initials = _abbreviations(list(heroes), 2)
        self.dire = {enemy.id for enemy in scenario.enemies if enemy.boss or enemy.figures == 1 or enemy.flees}
        self.locks = [
            f" (first {' and '.join(goal_text(scenario, need) for need in door.needs)})" if door.needs else ""
            for door in scenario.map.doors
        ]
        self.sites = [(floor.plan.zones[zone].name, it.name) for it in scenario.actions for zone in it.zones]
        self._cards: list[str] = []  # those seen face up, which get letters as they come
        self._key: dict[tuple[int, str], Chip] = {}
        if scenario.map.building_spawns:
            self._key[2, MARKED_ROOM.tip] = MARKED_ROOM

    def drawing(self, position: Scene) -> Drawing:
        drawing: Drawing = []
        chips: dict[str, list[Chip]] = defaultdict(list)
        for hero in position.heroes:
            if hero.zone:
                chips[hero.zone].append(self._hero(hero, hero.name == position.active))
        for zone, counts in position.enemies.items():
            chips[zone] += [self._enemy(enemy, count) for enemy, count in counts.items()]
        for token, count in Counter(position.tokens).items():
            stacked = token.kind in ("spawn", "noise") or count > 3
            chips[token.zone] += [self._token(token, count)] if stacked else [self._token(token, 1)] * count
        for zone, name in self.sites:
            self._key[10, f"action: {spaced(name)}"] = site = Chip("circle", "#FFFFFF", "!", f"action: {name}")
            chips[zone].append(site)
        for door, printed, lock in zip(position.doors, self.floor.plan.doors, self.locks, strict=True):
            if printed.cells:
                drawing += self._door(door, printed.cells, lock)
            else:
                chips[door.zones[0]].append(self._hatch(door, printed.zones[1], lock))
        drawing += map(self._hole, position.holes)
        for zone, here in chips.items():
            drawing += self._spread(zone, here)
        return drawing

    def key(self) -> tuple[Drawing, float]:
        """The key to all that has been drawn, in rows under the floor; and the y at which it ends."""
        top, width = self.floor.height + 0.15, self.floor.width
        scale = max(width / 10, 1.0)
        drawing: Drawing = []
        x, y = 0.0, top + 0.2 * scale
        named = respelling(self._scenario)
        for (_, words), chip in sorted(self._key.items(), key=lambda entry: entry[0][0]):
            meaning = named(words)
            size = min(0.145 * scale, (width - 0.35 * scale) / width_of(meaning))
            length = 0.58 * scale + size * width_of(meaning)
            if x and x + length - 0.2 * scale > width:
                x, y = 0.0, y + 0.36 * scale
            drawing += chip.at(x + 0.13 * scale, y, 0.13 * scale)
            drawing.append(label(x + 0.33 * scale, y, meaning, size, centered=False))
            x += length
        return drawing, y + 0.2 * scale

    def _hero(self, hero: HeroSheet, active: bool) -> Chip:
        chip = self._key[0, hero.name] = Chip("circle", BLUE, self.initials[hero.name])
        return chip._replace(tip=f"{hero.name}: health {hero.health}, {hero.xp} XP", ring=active)

    def _enemy(self, enemy: str, count: int) -> Chip:
        fill = INK if enemy in self.dire or enemy == "boss" else "#A33A00"
        meaning = "random " * (enemy == "boss") + printed_name(self._scenario, enemy)
        chip = self._key[1, meaning] = Chip("square", fill, self.letters[enemy])
        return chip._replace(text=f"{count if count > 1 else ''}{chip.text}", tip=f"{count} {enemy}")

    def _token(self, token: Token, count: int) -> Chip:
        outline, fill, meaning = _TOKENS[token.kind]
        letter = ""
        if token.name and outline in ("triangle", "diamond"):
            fill, letter, meaning = _COLORS.get(token.name, GREY), token.name[0].upper(), f"{token.name} {meaning}"
        elif token.name:
            self._cards += [token.name] * (token.name not in self._cards)
            letter, meaning = _abbreviations(self._cards, 1)[token.name], token.name
        elif token.kind in ("card", "bystander"):
            letter, meaning = "?", f"face-down {meaning}"
        chip = (
            Chip(outline, "#FFFFFF", letter, edge=fill)
            if token.kind == "dormant-spawn"
            else Chip(outline, fill, letter)
        )
        self._key[2 + list(_TOKENS).index(token.kind), meaning] = chip
        return (
            chip._replace(text=f"{count}{letter}", tip=f"{count} × {meaning}")
            if count > 1
            else chip._replace(tip=meaning)
        )

    def _hatch(self, door: Door, beyond: int, lock: str) -> Chip:
        color = _COLORS.get(door.color or "", _WOOD)
        name = f"V{self.floor.vaults.index(beyond) + 1}"
        meaning = f"{'open' if door.open else 'locked' if door.locked else 'shut'} door to {door.zones[1]}"
        chip = Chip("hatch", "#FFFFFF", name, meaning, color) if door.open else Chip("hatch", color, name, meaning)
        self._key.setdefault((21, f"door to {door.zones[1]}{lock}"), chip)
        return chip

    def _door(self, door: Door, cells: tuple[int, int], lock: str) -> Drawing:
        (left, top), (right, bottom) = self.floor.edge(*cells, (1 - DOORWAY) / 2, (1 + DOORWAY) / 2)
        x, y = (left + right) / 2, (top + bottom) / 2
        color = _COLORS.get(door.color or "", _WOOD)
        letter = "" if door.open else door.color[0].upper() if door.color else "L" * door.locked
        meaning = "open door" if door.open else f"{door.color or 'locked' * door.locked} door".strip()
        thickness = 0.17 if letter else 0.11
        width, height = right - left or thickness, bottom - top or thickness
        fill, edge = ("#FFFFFF", _WOOD) if door.open else (color, INK)
        self._key[20, meaning + lock * bool(letter)] = Chip("hatch", fill, letter, edge=edge)
        tip = f"{meaning}{', locked' * (door.locked and bool(door.color))}"
        leaf = Shape(box(x - width / 2, y - height / 2, width, height), fill, edge, 0.014, tip)
        return [leaf, label(x, y, letter, 0.15, ink_on(color), bold=True)] if letter else [leaf]

    def _hole(self, names: tuple[str, str]) -> Shape:
        first, second = (y * self.floor.plan.width + x for x, y in filter(None, map(parse_cell, names)))
        (left, top), (right, bottom) = self.floor.edge(first, second, (1 - DOORWAY) / 2, (1 + DOORWAY) / 2)
        width, height = right - left or 0.13, bottom - top or 0.13
        self._key[20, "broken wall"] = Chip("hatch", "#FFFFFF", "", edge=GREY)
        outline = box((left + right - width) / 2, (top + bottom - height) / 2, width, height)
        return Shape(outline, "#FFFFFF", GREY, 0.014, "broken wall")

    def _spread(self, zone: str, chips: list[Chip]) -> Iterator[Shape | Label]:
        """In square grids, as large as they fit, over as few of the zone's cells as hold them."""
        cells = self.floor.cells(zone)
        side = max(ceil(sqrt(len(chips) / len(cells))), 2)
        pitch = (0.7 if side == 2 else 0.84) / side
        for start in range(0, len(chips), side * side):
            (left, top), here = cells[start // (side * side)], chips[start : start + side * side]
            rows = [here[first : first + side] for first in range(0, len(here), side)]
            for down, row in enumerate(rows):
                for along, chip in enumerate(row):
                    x = left + 0.5 + (along - (len(row) - 1) / 2) * pitch
                    yield from chip.at(x, top + 0.53 + (down - (len(rows) - 1) / 2) * pitch, pitch * 0.45)


def _abbreviations(names: list[str], least: int) -> dict[str, str]:
    """A different one for each name: its initials or first letters, and failing that, a number."""
    short: dict[str, str] = {}
    for name in dict.fromkeys(names):
        initials = "".join(word[:1] for word in name.split("-")).upper()[:2]
        tries = [initials] * (len(initials) >= least) + [
            (name[0] + letter).title() for letter in name[1:] if letter != "-"
        ]
        tries += [name.title()[:2], *(f"{name[0].upper()}{number}" for number in range(len(names) + 1))]
        short[name] = next(text for text in tries if text not in short.values())
    return short
