"""Heroes, doors, tokens and goals at one moment, as plain values."""

from dataclasses import dataclass

from simulator.core.kinds.condition import Test
from simulator.core.mission import goals
from simulator.core.mission.carrying import carried
from simulator.core.rules.doors import is_locked
from simulator.core.rules.wounds import armor_roll
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.core.state.stats import BACKPACK, BODY, HAND
from simulator.mechanisms.bystanders import LOOSE, UNREVEALED
from simulator.mechanisms.fire import POOLS
from simulator.mechanisms.noise import tokens_by_zone
from simulator.mechanisms.objects import OBJECTS
from simulator.model.effects import FREE_ACTIONS
from simulator.model.value import LEVELS
from simulator.play.reading.actions import zone_name


@dataclass(frozen=True, slots=True)
class HeroSheet:
    """Lists of cards are sorted."""

    name: str
    zone: str | None
    """None once dead or gone."""
    alive: bool
    exited: bool
    hidden: bool
    """Enemies ignore the hero."""
    acted: bool
    """Has had this round's turn."""
    wounds: int
    health: int
    """The wounds that would now kill the hero."""
    armor: int | None
    """The roll that cancels a wound."""
    xp: int
    level: str
    power: int
    actions: int
    """Ordinary actions left in the hero's current or latest turn."""
    free_actions: dict[str, int]
    """Those left that are good for one thing only, such as `move` or `melee`."""
    skills: list[str]
    cards: list[str]
    """Everything held: equipment, traits and escorted bystanders."""
    hands: list[str]
    body: str | None
    backpack: list[str]
    unloaded: list[str]
    """The weapons that need reloading."""
    objectives: list[str]
    """The color of each that the hero has taken and not given up."""


@dataclass(frozen=True, slots=True)
class Door:
    zones: tuple[str, str]
    color: str | None
    open: bool
    locked: bool
    """It cannot be opened yet."""


@dataclass(frozen=True, slots=True)
class Token:
    """Anything on the board that is neither a hero nor an enemy."""

    kind: str
    """objective, spawn, dormant-spawn, noise, bile, card, object or bystander."""
    zone: str
    name: str | None = None
    """An objective's or spawn token's color, or a card's id. None if it has none, or is face down."""


@dataclass(frozen=True, slots=True)
class Goal:
    type: str
    name: str | None
    stage: int
    open: bool
    """Every goal of an earlier stage is met."""
    met: bool
    missing: int
    """How many objectives, kills, heroes, cards or rounds it still lacks."""
    zones: list[str]
    """Where on the board it can be advanced now, as far as the players know."""


def hero_sheet(state: State, hero: Hero) -> HeroSheet:
    catalog = state.catalog
    items = sorted((catalog.cards[item.card].id, item.slot, item.loaded) for item in hero.dashboard.items)
    return HeroSheet(
        name=hero.name,
        zone=zone_name(state, hero.zone),
        alive=hero.alive,
        exited=hero.exited,
        hidden=hero.hidden,
        acted=hero.acted,
        wounds=hero.wounds,
        health=hero.health,
        armor=armor_roll(hero.dashboard) or None,
        xp=hero.xp,
        level=LEVELS[max(hero.level, 0)],
        power=hero.power,
        actions=hero.left(ANY),
        free_actions={name: left for use, name in enumerate(FREE_ACTIONS) if use != ANY and (left := hero.left(use))},
        skills=[catalog.skills[skill].id for skill in hero.dashboard.skills],
        cards=[card for card, _, _ in items],
        hands=[card for card, slot, _ in items if slot == HAND],
        body=next((card for card, slot, _ in items if slot == BODY), None),
        backpack=[card for card, slot, _ in items if slot == BACKPACK],
        unloaded=[card for card, _, loaded in items if not loaded],
        objectives=sorted(state.taken[number].color for number in carried(state, hero.seat)),
    )


def doors_of(state: State) -> list[Door]:
    zones = state.catalog.map.zones
    return [
        Door(
            (zones[door.zones[0]].name, zones[door.zones[1]].name),
            door.color or None,
            bool(state.paths.is_open[number]),
            not state.paths.is_open[number] and is_locked(state, number),
        )
        for number, door in enumerate(state.catalog.map.doors)
    ]


def tokens_of(state: State) -> list[Token]:
    found = [
        *[("spawn" if point.active else "dormant-spawn", point.zone, point.color) for point in state.spawns],
        *[("objective", objective.zone, objective.color) for objective in state.objectives],
        *[("card", placement.zone, placement.card) for placement in state.floor],
        *[("object", placement.zone, placement.card) for placement in OBJECTS.of(state)],
        *[("bystander", placement.zone, placement.card) for placement in LOOSE.of(state)],
        *[("bystander", placement.zone, "") for placement in UNREVEALED.of(state)],
        *[("bile", zone, "") for zone in POOLS.of(state)],
        *[("noise", zone, "") for zone, tokens in enumerate(tokens_by_zone(state)) for _ in range(tokens)],
    ]
    return [Token(kind, state.catalog.map.zones[zone].name, name or None) for kind, zone, name in found]


def goals_of(state: State) -> list[Goal]:
    return [_goal(state, test) for test in state.catalog.goals]


def _goal(state: State, test: Test) -> Goal:
    condition, met = test.condition, bool(state.met[test.number])
    missing = 0 if met else 1 if condition.negate else max(test.shortfall(state), 0)
    zones = [] if met or condition.negate else sorted(set(test.places(state)))
    names = [state.catalog.map.zones[zone].name for zone in zones]
    return Goal(
        condition.type, condition.name or None, condition.stage, goals.is_open(state, test), met, missing, names
    )
