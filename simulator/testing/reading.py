"""Reading a position back, by names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from simulator.content.names import normalize_id, parse_cell
from simulator.core.game import Game
from simulator.core.hero import ANY, Hero
from simulator.core.kit import BACKPACK, BODY, HAND
from simulator.core.setup import BOSS_DECK, DECKS, SPAWN_DECK
from simulator.errors import InputError, unknown
from simulator.model.mission import Placement
from simulator.model.value import LEVELS, NONE
from simulator.play.actions import hero_name, zone_name


@dataclass(frozen=True)
class HeroSheet:
    """A hero at one moment. Lists of cards are sorted."""

    name: str
    zone: str | None
    """None once dead or gone."""
    alive: bool
    exited: bool
    hidden: bool
    wounds: int
    health: int
    xp: int
    level: str
    power: int
    actions: int
    """Ordinary actions left in the hero's current or latest turn."""
    skills: list[str]
    cards: list[str]
    """Everything held: equipment, traits and escorted bystanders."""
    hands: list[str]
    body: str | None
    backpack: list[str]


def number_of(what: str, name: str, numbers: Mapping[str, int]) -> int:
    if normalize_id(name) not in numbers:
        raise InputError(unknown(what, name, numbers))
    return numbers[normalize_id(name)]


class Reading:
    """A place is any cell of a zone, a room's word or a vault. A zone is reported by its first cell."""

    _state: Game

    def __repr__(self) -> str:
        heroes = {name: self.hero(name).zone for name in self.heroes}
        return f"<Position in {self._state.setup.scenario.id}, round {self.round}: {heroes}, {self.enemies}>"

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def active(self) -> str | None:
        """The hero whose turn is under way."""
        return hero_name(self._state, self._state.active)

    @property
    def outcome(self) -> str | None:
        return self._state.outcome or None

    @property
    def reason(self) -> str | None:
        return self._state.reason or None

    @property
    def danger_level(self) -> str:
        return LEVELS[self._state.danger_level()]

    @property
    def heroes(self) -> list[str]:
        return [hero.name for hero in self._state.heroes]

    def hero(self, name: str | None = None) -> HeroSheet:
        """The named hero, or the one in the first seat."""
        hero, setup = self._hero(name), self._state.setup

        def cards(*slots: int) -> list[str]:
            return sorted(setup.cards[item.card].id for item in hero.kit.items if item.slot in slots)

        return HeroSheet(
            name=hero.name,
            zone=zone_name(self._state, hero.zone),
            alive=hero.alive,
            exited=hero.exited,
            hidden=hero.hidden,
            wounds=hero.wounds,
            health=hero.health,
            xp=hero.xp,
            level=LEVELS[hero.level],
            power=hero.power,
            actions=hero.left(ANY),
            skills=[setup.skills[skill].id for skill in hero.kit.skills],
            cards=cards(HAND, BODY, BACKPACK),
            hands=cards(HAND),
            body=next(iter(cards(BODY)), None),
            backpack=cards(BACKPACK),
        )

    @property
    def zones(self) -> list[str]:
        return [zone.name for zone in self._state.setup.map.zones]

    def zone(self, place: str) -> str:
        """The name under which a place is reported."""
        return self._name(self._zone(place))

    @property
    def enemies(self) -> dict[str, dict[str, int]]:
        """The figures of each type, for each zone that has any."""
        return {zone: here for zone in self.zones if (here := self.enemies_in(zone))}

    def enemies_in(self, place: str) -> dict[str, int]:
        counts = self._state.counts(self._zone(place))
        return {enemy.id: counts[kind] for kind, enemy in enumerate(self._state.setup.enemies) if counts[kind]}

    @property
    def noise(self) -> dict[str, int]:
        """Tokens only; the heroes' own noise is not counted."""
        return {self._name(zone): tokens for zone, tokens in enumerate(self._state.noise) if tokens}

    @property
    def bile(self) -> list[str]:
        return [self._name(zone) for zone in self._state.pools]

    @property
    def spawns(self) -> list[str]:
        """The active spawn tokens, in drawing order."""
        return [self._name(zone) for zone in self._state.active_spawns()]

    @property
    def objectives(self) -> list[str]:
        return [self._name(objective.zone) for objective in self._state.objectives]

    @property
    def taken(self) -> list[str]:
        """The colors of the objectives taken, in order."""
        return [objective.color for objective in self._state.taken]

    @property
    def bystanders(self) -> dict[str, list[str]]:
        """Those who are revealed and not escorted."""
        return self._by_zone(self._state.bystanders)

    @property
    def floor(self) -> dict[str, list[str]]:
        """Equipment lying in each zone; a face-down card is `?`."""
        return self._by_zone(self._state.floor)

    @property
    def objects(self) -> dict[str, list[str]]:
        return self._by_zone(self._state.objects)

    def neighbors(self, place: str) -> list[str]:
        """The zones one move away, with the doors as they are now."""
        return [self._name(zone) for zone in sorted(self._state.layout.neighbours[self._zone(place)])]

    def sight(self, place: str) -> dict[str, int]:
        """The range to each zone in sight, this one included."""
        origin, layout = self._zone(place), self._state.layout
        return {self._name(zone): layout.range_to(origin, zone) for zone in sorted(layout.in_sight[origin])}

    def deck(self, name: str = "equipment") -> dict[str, int]:
        """The copies left in a deck: equipment, vault, trait, bystander, spawn or boss."""
        return self._pile(name, self._state.decks[self._deck(name)].left)

    def discards(self, name: str = "equipment") -> dict[str, int]:
        return self._pile(name, self._state.decks[self._deck(name)].discards)

    def _pile(self, name: str, copies: Iterable[int]) -> dict[str, int]:
        return {card: count for card, count in zip(self._ids(self._deck(name)), copies, strict=True) if count}

    def _ids(self, deck: int) -> dict[str, int]:
        setup = self._state.setup
        return {SPAWN_DECK: setup.spawn_card_number, BOSS_DECK: setup.enemy_number}.get(deck, setup.card_number)

    def _deck(self, name: str) -> int:
        return number_of("deck", name, {deck: number for number, deck in enumerate(DECKS)})

    def _by_zone(self, placements: Iterable[Placement]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for placement in placements:
            found.setdefault(self._name(placement.zone), []).append(placement.card or "?")
        return {zone: sorted(cards) for zone, cards in found.items()}

    def _name(self, zone: int) -> str:
        return self._state.setup.map.zones[zone].name

    def _hero(self, name: str | None) -> Hero:
        heroes = self._state.heroes
        return heroes[0 if name is None else number_of("hero in play", name, {h.name: h.seat for h in heroes})]

    def _zone(self, place: str) -> int:
        plan = self._state.setup.map
        column, row = parse_cell(normalize_id(place)) or (NONE, NONE)
        if 0 <= column < plan.width and 0 <= row < plan.height and plan.cells[row * plan.width + column] != NONE:
            return plan.cells[row * plan.width + column]
        words = [zone.label.lstrip(".") for zone in plan.zones]
        word = normalize_id(place).lstrip(".")
        if not word or word not in words:
            raise InputError(unknown("place", place, {*filter(None, words), *self.zones}))
        if words.count(word) > 1:
            raise InputError(f"{place!r} is {words.count(word)} zones; name one by its cell")
        return words.index(word)
