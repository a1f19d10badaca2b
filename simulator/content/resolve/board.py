"""The map: its edges, and all that lies on it at setup."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar, cast

from simulator.content.resolve.lookup import each
from simulator.content.resolve.script import Script, card_of_deck, usual_deck
from simulator.content.schema.mission import DoorTable, LootTable, MapTable, PlacementTable, SpawnTable, VaultTable
from simulator.content.schema.script import NeedTable
from simulator.content.tiles.layout import Layout
from simulator.content.tiles.sides import tower_zones
from simulator.content.tree import Spot
from simulator.model.mission import Door, Figures, Map, Objective, Placement, SpawnPoint
from simulator.model.value import NONE

T = TypeVar("T")


class BoardResolver:
    def __init__(self, table: MapTable, layout: Layout, script: Script, spot: Spot) -> None:
        self.table, self.layout, self.script, self.spot = table, layout, script, spot
        self.grid, self.box = script.grid, script.box
        self.edges = dict(layout.edges)  # each with the key that lists it, or would list it
        self.listed: set[tuple[int, int]] = set()  # by the mission itself
        self.taken: Counter[tuple[str, str]] = Counter()
        self.door_spots: list[Spot] = []  # where each of the map's doors was written

    def map(self) -> Map:
        table, grid, spot = self.table, self.grid, self.spot
        if not table.start:
            (spot / "start").error("the heroes need a place to start")
        starts = [zone for place, at in each(table.start, spot / "start") for zone in grid.place(place, at)]
        objectives = [Objective(zone, token.color) for token, zone, _ in self.placed(table.objectives, "objectives")]
        face_down = sum(not token.color for token in table.objectives)
        if len(table.hidden_colors) > face_down:
            (spot / "hidden_colors").error(
                f"{len(table.hidden_colors)} hidden colors need as many objectives with no color; there are {face_down}"
            )
        for key in ("openings", "walls", "ramparts"):
            for text, at in each(getattr(table, key), spot / key):
                self.edge(text, key, at)
        doors = tuple(self.doors())
        return Map(
            width=grid.width,
            height=grid.height,
            cells=tuple(grid.cells),
            zones=tuple(grid.zones),
            starts=tuple(starts),
            exits=grid.places(table.exit, spot / "exit"),
            openings=self.edges_of("openings"),
            walls=self.edges_of("walls", "ramparts"),
            doors=doors,
            spawns=tuple(_spawn(*placed) for placed in self.placed(table.spawns, "spawns")),
            objectives=tuple(objectives),
            hidden_colors=tuple(table.hidden_colors),
            enemies=tuple(self.enemies()),
            cards=(*self.placements(table.equipment, "equipment", "equipment"), *self.vault_cards()),
            bystanders=tuple(self.placements(table.bystanders, "bystanders", "bystander")),
            objects=tuple(self.placements(table.objects, "objects", "object")),
            building_spawns=tuple(self.marked_rooms()),
            tower_tops=self.tower_zones("tower_tops"),
            stairs=self.tower_zones("stairs"),
            guard_rooms=self.tower_zones("guard_rooms"),
            ramparts=self.edges_of("ramparts"),
            tiles=self.layout.tiles,
        )

    def placed(self, tokens: Sequence[T], key: str) -> Iterator[tuple[T, int, Spot]]:
        for token, spot in each(tokens, self.spot / key):
            zone = self.grid.zone(cast(Any, token).at, spot / "at")
            if zone != NONE:
                yield token, zone, spot

    def edge(self, text: str, key: str, spot: Spot) -> tuple[int, int] | None:
        """Records an edge that the mission lists under `key`. That overrules what its tiles have there."""
        cells = self.grid.edge(text, spot)
        if cells is None:
            return None
        first, second = (self.grid.zones[self.grid.cells[cell]] for cell in cells)
        so_far = self.edges.get(cells, "openings" if self.outdoors(cells) else "walls")
        if first is second and key == "openings":
            spot.warn(f"both cells of {text} are in one zone, so they need no opening")
        elif first is second:
            fix = "check the tile's turn" if self.layout.tiles else "give them different words in the grid"
            spot.error(f"both cells of {text} are in one zone, {first.label!r}; {fix}")
        elif cells in self.listed and so_far == key:
            spot.warn(f"{text} is listed twice")
        elif cells in self.listed:
            spot.error(f"{text} is listed under both {so_far} and {key}; keep one")
        elif key == "ramparts" and not self.outdoors(cells):
            spot.error(f"{text} is the side of a room; a rampart stands between two street cells")
        elif so_far == key:
            stay = "; the tiles keep every gap that is not under `walls`" if cells in self.edges else ""
            spot.warn(f"{text} is open anyway{stay}" if key == "openings" else f"{text} is a {key[:-1]} anyway")
        else:
            self.edges[cells] = key
            self.listed.add(cells)
            return cells
        return None

    def outdoors(self, cells: tuple[int, int]) -> bool:
        return all(self.grid.zones[self.grid.cells[cell]].kind == "street" for cell in cells)

    def edges_of(self, *keys: str) -> tuple[tuple[int, int], ...]:
        """Without those that go without saying: a wall of a room, or an opening between streets."""
        edges = (cells for cells, key in self.edges.items() if key in keys)
        return tuple(sorted(cells for cells in edges if self.outdoors(cells) != ("openings" in keys)))

    def tower_zones(self, key: str) -> tuple[int, ...]:
        of_tiles = {self.grid.cells[cell] for cell in self.layout.tower_cells(key)}
        return tuple(sorted(of_tiles.union(tower_zones(self.grid, self.table, key, self.spot))))

    def doors(self) -> Iterator[Door]:
        for door, spot in chain(self.grid_doors(), self.vault_doors()):
            self.door_spots.append(spot)
            yield door

    def grid_doors(self) -> Iterator[tuple[Door, Spot]]:
        for table, spot in each(self.table.doors, self.spot / "doors"):
            if cells := self.edge(table.at, "doors", spot / "at"):
                yield self.door(table, (self.grid.cells[cells[0]], self.grid.cells[cells[1]]), cells, spot), spot

    def vault_doors(self) -> Iterator[tuple[Door, Spot]]:
        """A repeat is dropped. One that differs stays, as a trigger may name it by its color."""
        between: defaultdict[frozenset[int], list[Door]] = defaultdict(list)
        for name, vault in sorted(self.table.vaults.items()):
            for door, spot in self.doors_into(name, vault):
                earlier = between[frozenset(door.zones)]
                which = f"the door between {self.grid.zones[door.zones[0]].name} and {name}"
                if any(replace(other, zones=door.zones) == door for other in earlier):
                    spot.warn(f"{which} is listed twice, and counts once")
                    continue
                if earlier:
                    spot.warn(f"{which} is listed twice with different keys, which makes two doors; keep one")
                earlier.append(door)
                yield door, spot

    def doors_into(self, name: str, vault: VaultTable) -> Iterator[tuple[Door, Spot]]:
        at_vault, inside = self.spot / "vaults" / name, next(iter(self.grid.names[name]), NONE)
        lock = self.script.conditions(vault.needs, at_vault / "needs")
        for table, spot in each(vault.doors, at_vault / "doors"):
            outside = self.grid.zone(table.at, spot / "at")
            if outside == inside:
                spot.error("a vault's door leads from somewhere else")
            elif outside != NONE:
                own = self.door(table, (outside, inside), None, spot)
                needs = own.needs if table.needs is not None or table.color else lock
                yield replace(own, color=table.color or vault.color, needs=needs), spot

    def door(self, door: DoorTable, zones: tuple[int, int], cells: tuple[int, int] | None, spot: Spot) -> Door:
        needs = door.needs
        if door.open and (needs or door.locked):
            (spot / "open").error("a door that starts open never shuts, so its lock does nothing; keep one of the two")
        if needs is None:
            keyed = door.color and not door.locked and not door.open
            needs = [NeedTable.model_validate(door.color)] if keyed else []
        return Door(zones, cells, door.color, self.script.conditions(needs, spot / "needs"), door.locked, door.open)

    def enemies(self) -> Iterator[Figures]:
        placed: Counter[str] = Counter()
        for figures, zone, spot in self.placed(self.table.enemies, "enemies"):
            if not figures.type:
                spot.error("'type' is empty; name an enemy")
            if (enemy := self.script.enemy(figures.type, spot / "type")) and figures.count:
                placed[enemy] += figures.count
                kinds = [kind for kind in self.box.enemies.values() if enemy in (kind.id, kind.boss and "boss")]
                if placed[enemy] > (most := sum(kind.figures for kind in kinds)):
                    spot.error(f"this makes {placed[enemy]} of {enemy!r}, but the box has {most}; raise its `figures`")
                yield Figures(zone, enemy, figures.count)

    def vault_cards(self) -> Iterator[Placement]:
        for name, vault in sorted(self.table.vaults.items()):
            for loot, spot in each(vault.equipment, self.spot / "vaults" / name / "equipment"):
                for zone in self.grid.names[name][:1]:
                    yield from self.copies(loot, zone, "equipment", "vault", spot)

    def placements(self, tables: Sequence[PlacementTable], key: str, kind: str) -> Iterator[Placement]:
        for table, zone, spot in self.placed(tables, key):
            yield from self.copies(table, zone, kind, kind, spot)

    def copies(self, loot: LootTable, zone: int, kind: str, random_deck: str, spot: Spot) -> Iterator[Placement]:
        if loot.deck not in ("", "none", kind, "vault" if kind == "equipment" else kind):
            (spot / "deck").error(f"{kind} cards cannot come from the {loot.deck} deck")
        elif loot.card not in ("", "random"):
            card = self.box.cards.get(card_of_deck(self.box, loot.card, kind, spot / "card"))
            if card and (card.count or kind != "object"):
                yield from (Placement(zone, loot.card, self.deck_for(loot, spot)) for _ in range(loot.count))
        elif kind == "object" or loot.deck == "none":
            names = ", ".join(key for key, card in self.box.cards.items() if card.kind == kind) or "there are none"
            spot.error(f'say which card this is, as in {{ at = "A1", card = "..." }}: {names}')
        else:
            yield from [Placement(zone, "", cast(Any, loot.deck or random_deck))] * loot.count

    def deck_for(self, loot: LootTable, spot: Spot) -> Any:
        """A named card comes out of its deck while that has a copy."""
        card, deck = self.box.cards[loot.card], loot.deck or usual_deck(self.box, loot.card)
        self.taken[deck, card.id] += 1
        if deck != "none" and self.taken[deck, card.id] <= (card.vault if deck == "vault" else card.count):
            return deck
        if loot.deck not in ("", "none"):
            (spot / "deck").warn(f"the {deck} deck has too few of {card.id!r}, so this is an extra copy")
        return None

    def marked_rooms(self) -> Iterator[int]:
        for place, spot in each(self.table.building_spawns, self.spot / "building_spawns"):
            for zone in self.grid.place(place, spot):
                if self.grid.zones[zone].kind == "room":
                    yield zone
                else:
                    spot.error(f"{place} is not a room; spawn points in streets go under `spawns`")


def _spawn(token: SpawnTable, zone: int, spot: Spot) -> SpawnPoint:
    if token.active and token.wakes_on:
        (spot / "wakes_on").error("a token that starts active has no need to wake; keep one of the two")
    wakes_on = token.color if token.wakes_on is None else token.wakes_on
    active = not wakes_on if token.active is None else token.active
    return SpawnPoint(zone, token.color, active, "" if active else wakes_on, token.fixed)
