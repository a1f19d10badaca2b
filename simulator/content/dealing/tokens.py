"""Dealing what lies on a board. Every zone can be reached, and no key lies behind its own lock."""

from itertools import zip_longest
from typing import Any, Final

from simulator.content.dealing.dealer import Dealer
from simulator.content.dealing.town import Border, Town

Table = dict[str, Any]

_KEYS: Final = ("blue", "green")
_VAULTS: Final = ("violet", "yellow")
_SAFE_DISTANCE: Final = 3  # from the start to a spawn token, where the streets are long enough


class Tokens:
    """Each method deals one kind of token, and gives its keys of `[map]`."""

    def __init__(self, town: Town, dealer: Dealer) -> None:
        self.town, self.dealer = town, dealer
        self.start = dealer.one_of(town.streets)
        self.distance = town.distances(self.start)
        self.door_borders = self._door_borders()
        self.keys = list(_KEYS[: dealer.one_of((0, 1, 1, 2, 2))])
        self.locks = self._locks()
        self.unlocked = [building for building in town.buildings if building not in self.locks]

    def _door_borders(self) -> list[Border]:
        """One in each doorway, enough more to reach every region, and some second ways in."""
        town = self.town
        doors = [border for border in town.borders if border.doorway]
        # Doors onto the main street come first, so few buildings are entered through another.
        walls = self.dealer.shuffled(border for border in town.borders if not border.doorway)
        walls.sort(key=lambda border: town.main_street not in border.regions)
        while len(reached := town.reached(doors)) < len(town.regions):
            doors.append(next(wall for wall in walls if len(reached.intersection(wall.regions)) == 1))
        for building in town.buildings:
            spare = [wall for wall in walls if building in wall.regions and wall not in doors]
            if spare and self.dealer.chance(0.1 * min(len(town.regions[building]), 5)):
                doors.append(spare[0])
        return sorted(doors)

    def _locks(self) -> dict[int, str]:
        """Buildings whose every door needs a key. None is the way to anywhere else, or shares a door with another."""
        town = self.town
        locks: dict[int, str] = {}
        colors = [color for color in self.keys if self.dealer.chance(0.75)][: len(town.buildings) - 2]
        for building in self.dealer.shuffled(town.buildings):
            barred = {*locks, building}
            apart = not any(barred.issuperset(door.regions) for door in self.door_borders)
            if colors and apart and len(town.reached(self.door_borders, barred) | barred) == len(town.regions):
                locks[building] = colors.pop(0)
        return locks

    def rooms(self, count: int, buildings: list[int] | None = None) -> list[int]:
        """Up to this many, spread over as many of the buildings as can be."""
        shuffled = self.dealer.shuffled
        each = [shuffled(self.town.regions[building]) for building in shuffled(buildings or self.town.buildings)]
        return [room for rooms in zip_longest(*each) for room in rooms if room is not None][:count]

    def doors(self) -> Table:
        doors: list[str | Table] = []
        for door in self.door_borders:
            color = next((self.locks[region] for region in door.regions if region in self.locks), "")
            doors.append({"at": self.town.edge_name(door), "color": color} if color else self.town.edge_name(door))
        return {"doors": doors}

    def spawns(self, count: int) -> Table:
        """Clockwise round the board, away from the start and if possible from each other. A key may wake one more."""
        spare = self.dealer.shuffled(gate for gate in self.town.gates if gate != self.start)
        gates: list[int] = []

        def merit(gate: int) -> tuple[int, bool]:
            return min(self.distance[gate], _SAFE_DISTANCE), set(gates).isdisjoint(self.town.ways[gate])

        while spare and len(gates) <= count:
            gates.append(max(spare, key=merit))
            spare.remove(gates[-1])
        spawns: dict[int, str | Table] = {gate: self.town.name(gate) for gate in gates[:count]}
        if self.keys and gates[count:] and self.dealer.chance(0.3):
            spawns[gates[count]] = {"at": self.town.name(gates[count]), "color": self.keys[-1]}
        return {"spawns": [spawns[gate] for gate in self.town.gates if gate in spawns]}

    def objectives(self) -> Table:
        """Keys are hidden among those outside the locked buildings, though the second may lie behind the first."""
        town = self.town
        count = max(2, self.dealer.number(town.tile_count // 2, min(town.tile_count + 1, 7)))
        objectives: list[str | Table] = [*town.names(self.rooms(count, self.unlocked))]
        hidden = list(self.keys)
        for building, color in self.locks.items():
            holds_key = color == hidden[0] != hidden[-1] and self.dealer.chance(0.5)
            objectives.append(
                {"at": town.name(*self.rooms(1, [building])), "color": hidden.pop() if holds_key else "red"}
            )
        return {"objectives": objectives, "hidden_colors": hidden}

    def far_place(self) -> str:
        """A locked room if there is one, or else one of the furthest ends of the streets."""
        if self.locks and self.dealer.chance(0.6):
            return self.town.name(*self.rooms(1, list(self.locks)[-1:]))
        gates = sorted(self.town.gates, key=self.distance.__getitem__)
        return self.town.name(self.dealer.one_of(gates[-2:]))

    def vaults(self) -> dict[str, Table]:
        """A key that locks no building locks a vault."""
        count = self.dealer.one_of((0, 1, 1, 2, 2) if self.town.tile_count > 3 else (0, 1))
        spare_keys = [color for color in self.keys if color not in self.locks.values()]
        vaults = {}
        for color in _VAULTS[:count]:
            doors = self.town.names(self.rooms(self.dealer.one_of((1, 2, 2)), self.unlocked))
            lock = {"needs": spare_keys.pop()} if spare_keys else {}
            vaults[f"{color}-vault"] = {"color": color, "doors": doors, **lock, "equipment": ["random"] * (2 // count)}
        return vaults

    def enemies(self) -> Table:
        """Sometimes a few walkers are in the streets already."""
        far = [zone for zone in self.town.streets if self.distance[zone] > 1]
        places = self.town.names(self.dealer.shuffled(far)[: self.dealer.one_of((0, 0, 1, 2))])
        return {"enemies": [{"at": at, "type": "walker", "count": self.dealer.number(1, 3)} for at in places]}
