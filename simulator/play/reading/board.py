"""Reading the board by names."""

from collections.abc import Iterable

from simulator.core.map.paths import FAR, Paths
from simulator.core.state.decks import BOSS_DECK, DECK_NUMBER, SPAWN_DECK
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.fire import POOLS
from simulator.mechanisms.noise import tokens_by_zone
from simulator.mechanisms.objects import OBJECTS
from simulator.model.mission import Placement
from simulator.model.value import LEVELS, NONE
from simulator.names import cell_name
from simulator.play.reading.actions import hero_name
from simulator.play.reading.places import Places, number_of
from simulator.play.reading.status import Door, Token, doors_of, tokens_of


class BoardFacts:
    """A place is any cell of a zone, a room's word or a vault. A zone is reported by its first cell."""

    _state: State
    _places: Places

    @property
    def round(self) -> int:
        """From 1; 0 during setup."""
        return self._state.round

    @property
    def active(self) -> str | None:
        """The hero whose turn is under way."""
        return hero_name(self._state, self._state.active)

    @property
    def outcome(self) -> str | None:
        """`win`, `loss` or `timeout`; None while the game goes on."""
        return self._state.outcome or None

    @property
    def reason(self) -> str | None:
        """Why the game ended."""
        return self._state.reason or None

    @property
    def danger_level(self) -> str:
        """blue, yellow, orange or red."""
        return LEVELS[self._state.danger_level()]

    # The map

    @property
    def zones(self) -> list[str]:
        """Every zone, in reading order; vaults are last."""
        return list(self._places.names)

    def zone(self, place: str) -> str:
        """The name under which a place is reported."""
        return self._name(self._zone(place))

    def zone_kind(self, place: str) -> str:
        """street, room or vault."""
        return self._state.catalog.map.zones[self._zone(place)].kind

    def building(self, place: str) -> list[str]:
        """The rooms of the building that a zone is in, in reading order. Empty for a street or a vault."""
        board = self._state.catalog.board
        first = board.building[self._zone(place)]
        return [] if first == NONE else [self._name(room) for room in board.rooms(first)]

    def is_barred(self, place: str) -> bool:
        """Whether the mission keeps heroes from entering it just now."""
        return self._state.is_barred(self._zone(place))

    @property
    def exits(self) -> list[str]:
        """The exit zones."""
        return [self._name(zone) for zone in self._state.catalog.map.exits]

    @property
    def doors(self) -> list[Door]:
        """Every door, open or shut."""
        return doors_of(self._state)

    @property
    def holes(self) -> list[tuple[str, str]]:
        """The two cells beside each wall that an enemy has broken."""
        width = self._state.catalog.map.width
        return [
            (cell_name(a % width, a // width), cell_name(b % width, b // width)) for a, b in self._state.paths.holes
        ]

    def neighbors(self, place: str) -> list[str]:
        """The zones one move away, with the doors as they are now."""
        return [self._name(zone) for zone in sorted(self._state.paths.neighbours[self._zone(place)])]

    def sight(self, place: str) -> dict[str, int]:
        """The range to each zone in sight, this one included."""
        origin, paths = self._zone(place), self._state.paths
        return {self._name(zone): paths.range_to(origin, zone) for zone in sorted(paths.in_sight[origin])}

    def distance(self, start: str, end: str, *, through_doors: bool = False) -> int | None:
        """The moves from one place to another, or None if there is no way. `through_doors` takes every door as open."""
        moves = self._paths(through_doors).distance(self._zone(start), self._zone(end))
        return moves if moves < FAR else None

    def path(self, start: str, end: str, *, through_doors: bool = False) -> list[str] | None:
        """The zones entered on one shortest way, or None if there is none."""
        paths, here, goal = self._paths(through_doors), self._zone(start), self._zone(end)
        if paths.distance(here, goal) >= FAR:
            return None
        steps = []
        while here != goal:
            here = min(paths.neighbours[here], key=lambda step: (paths.distance(step, goal), step))
            steps.append(self._name(here))
        return steps

    # Enemies

    @property
    def enemies(self) -> dict[str, dict[str, int]]:
        """The figures of each type, for each zone that has any."""
        return {name: self.enemies_in(name) for name, crowd in zip(self.zones, self._state.crowd, strict=True) if crowd}

    def enemies_in(self, place: str) -> dict[str, int]:
        """The figures of each type that is in this zone."""
        return self._by_enemy(self._state.counts(self._zone(place)))

    @property
    def horde(self) -> dict[str, int]:
        """The figures that are set aside until the horde enters, by type."""
        return self._by_enemy(self._state.aside) if self._state.aside else {}

    def enemy_steps(self, place: str) -> list[str]:
        """Where hunting enemies in this zone would step now, by the game's own rules. Several zones are a tie."""
        zone = self._zone(place)
        prey = self._state.prey_zones()
        return [] if zone in prey else [self._name(to) for to in sorted(self._state.routes(zone, prey))]

    @property
    def kills(self) -> dict[str, int]:
        """The enemies killed so far, by type."""
        return self._by_enemy(self._state.kills)

    @property
    def enemy_wounds(self) -> dict[str, int]:
        """The damage that lasts on a type of enemy, where the rules let it."""
        return self._by_enemy(map(self._state.damage_on, range(self._state.catalog.kind_count)))

    # Tokens and cards

    @property
    def tokens(self) -> list[Token]:
        """Everything on the board but heroes and enemies, with colors and face-down pieces."""
        return tokens_of(self._state)

    @property
    def noise(self) -> dict[str, int]:
        """Tokens by zone; the heroes' own noise is not counted."""
        return {self._name(zone): tokens for zone, tokens in enumerate(tokens_by_zone(self._state)) if tokens}

    @property
    def bile(self) -> list[str]:
        """The zones with a pool of bile."""
        return [self._name(zone) for zone in POOLS.of(self._state)]

    @property
    def spawns(self) -> list[str]:
        """The zones of the active spawn tokens, in drawing order."""
        return [self._name(zone) for zone in self._state.active_spawns()]

    @property
    def objectives(self) -> list[str]:
        """The zones of the objectives still on the board."""
        return [self._name(objective.zone) for objective in self._state.objectives]

    @property
    def taken(self) -> list[str]:
        """The colors of the objectives taken, in order."""
        return [objective.color for objective in self._state.taken]

    @property
    def bystanders(self) -> dict[str, list[str]]:
        """Those who are revealed and not escorted, by zone."""
        return self._by_zone(LOOSE.of(self._state))

    @property
    def floor(self) -> dict[str, list[str]]:
        """Equipment lying in each zone; a face-down card is `?`."""
        return self._by_zone(self._state.floor)

    @property
    def objects(self) -> dict[str, list[str]]:
        """Interactive objects, by zone."""
        return self._by_zone(OBJECTS.of(self._state))

    def deck(self, name: str = "equipment") -> dict[str, int]:
        """The copies left in a deck, which has no order: equipment, vault, trait, bystander, spawn or boss."""
        return self._pile(name, self._state.decks[self._deck(name)].left)

    def discards(self, name: str = "equipment") -> dict[str, int]:
        """The copies in a deck's discard pile."""
        return self._pile(name, self._state.decks[self._deck(name)].discards)

    def _pile(self, name: str, copies: Iterable[int]) -> dict[str, int]:
        return {card: count for card, count in zip(self._ids(self._deck(name)), copies, strict=True) if count}

    def _ids(self, deck: int) -> dict[str, int]:
        catalog = self._state.catalog
        return {SPAWN_DECK: catalog.spawn_card_number, BOSS_DECK: catalog.enemy_number}.get(deck, catalog.card_number)

    def _deck(self, name: str) -> int:
        return number_of("deck", name, DECK_NUMBER)

    def _by_enemy(self, counts: Iterable[int]) -> dict[str, int]:
        return {enemy: count for enemy, count in zip(self._state.catalog.enemy_number, counts, strict=True) if count}

    def _by_zone(self, placements: Iterable[Placement]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for placement in placements:
            found.setdefault(self._name(placement.zone), []).append(placement.card or "?")
        return {zone: sorted(cards) for zone, cards in found.items()}

    def _paths(self, through_doors: bool) -> Paths:
        paths = self._state.paths
        return paths.through_doors(self._state.catalog.open_paths) if through_doors else paths

    def _name(self, zone: int) -> str:
        return self._places.names[zone]

    def _zone(self, place: str) -> int:
        return self._places.number(place)
