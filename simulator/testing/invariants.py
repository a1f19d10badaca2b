"""What must be true of every position. These work from the map and the box, not from the engine's own tables."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from simulator.core.kinds.ability import Ability
from simulator.core.map.paths import FAR, Paths
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.decks import BOSS_DECK, SPAWN_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.core.state.stats import BODY, HAND
from simulator.mechanisms.bystanders import LOOSE, UNREVEALED
from simulator.mechanisms.equipment_limit import EquipmentLimit
from simulator.mechanisms.slots import Slots
from simulator.model.mission import Map
from simulator.model.value import NONE, Value


class InvariantError(AssertionError):
    """Something that must always hold does not."""


def require(holds: object, invariant: str, detail: object) -> None:
    if not holds:
        raise InvariantError(f"{invariant}: {detail}")


def check_figures(state: State) -> None:
    name, enemies = "miniatures are conserved", list(state.enemies)
    kinds = len(state.catalog.enemies)
    require(min(enemies, default=0) >= 0, name, "a zone holds fewer than none")
    crowds = [sum(enemies[zone * kinds : (zone + 1) * kinds]) for zone in range(state.paths.size)]
    require(crowds == list(state.crowd), name, "a zone's total is not the sum of its figures")
    bosses = state.decks[BOSS_DECK]
    for kind, enemy in enumerate(state.catalog.enemies):
        by_zone = enemies[kind::kinds]
        count = sum(by_zone)
        require(count == state.on_board[kind] <= enemy.figures, name, f"{count} of {enemy.figures} {enemy.id} are out")
        waiting = state.aside[kind] if state.aside else 0
        require(0 <= waiting <= enemy.figures - count, name, f"{waiting} {enemy.id} are in the horde, and {count} out")
        require(enemy.joins_horde or not waiting, name, f"a {enemy.id} is in the horde")
        if state.catalog.told_apart[kind]:
            tracked = Counter(figure.zone for figure in state.figures if figure.kind == kind)
            require(tracked == Counter(dict(enumerate(by_zone))), name, f"a {enemy.id} is not tracked")
        if enemy.boss and not enemy.flees:
            total = count + bosses.left[kind] + bosses.discards[kind]
            require(total == enemy.figures, name, f"there are {total} of {enemy.id}, counting its deck")


def check_hero(state: State, hero: Hero) -> None:
    name, rules, dashboard = "heroes stay in bounds", state.rules, hero.dashboard
    health = dashboard.character.health
    require(0 <= hero.wounds <= health, name, f"{hero.name} has {hero.wounds} wounds")
    require(hero.alive == (hero.wounds < health), name, f"{hero.name} has {hero.wounds} wounds and alive={hero.alive}")
    require(hero.alive or not (hero.on_board or dashboard.items), name, f"{hero.name} is dead but has a zone or cards")
    require(0 <= hero.power <= rules.max_power, name, f"{hero.name} has {hero.power} Power")
    require(
        0 <= hero.xp <= (hero.xp if rules.ultrared else rules.max_xp or hero.xp), name, f"{hero.name} has {hero.xp} XP"
    )
    earned = sum(hero.xp >= needed for needed in rules.level_xp)
    require(earned <= hero.level <= 3, name, f"{hero.name} is at level {hero.level} with {hero.xp} XP")
    hands, body = (sum(item.slot == slot for item in dashboard.items) for slot in (HAND, BODY))
    equipment, has = len(dashboard.cards_of("equipment")), state.catalog.has
    fits = len(dashboard.cards_of("trait")) <= rules.max_traits
    fits &= not has(EquipmentLimit) or equipment <= rules.max_equipment
    fits &= not has(Slots) or (hands <= 2 and body <= 1 and equipment - body <= rules.backpack + 2)
    require(fits, name, f"{hero.name} holds more cards than fit")


def census(state: State) -> Counter[str]:
    """The copies of each card in the game, wherever they are."""
    catalog = state.catalog
    copies = Counter(catalog.cards[item.card].id for hero in state.heroes for item in hero.dashboard.items)
    copies.update(piece.card for piece in (*state.floor, *LOOSE.of(state), *UNREVEALED.of(state)) if piece.card)
    for number, deck in enumerate(state.decks):
        if number != BOSS_DECK:
            ids = catalog.spawn_card_number if number == SPAWN_DECK else catalog.card_number
            for card, left, discarded in zip(ids, deck.left, deck.discards, strict=True):
                if left or discarded:
                    require(left >= 0 and discarded >= 0, "cards are conserved", f"a pile has less than no {card}")
                    copies[card] += left + discarded
    return copies


class Ways:
    """Which zones touch, and which have a clear straight line between them, with some doors open and walls broken."""

    def __init__(self, plan: Map, is_open: tuple[int, ...], holes: tuple[tuple[int, int], ...] = ()) -> None:
        self.plan = plan
        self.tower = {*plan.tower_tops, *plan.stairs, *plan.guard_rooms}
        self.ramparts = {frozenset(pair) for pair in plan.ramparts}
        for hole in holes:
            breaks_tower = frozenset(hole) in self.ramparts or self.tower & {plan.cells[cell] for cell in hole}
            require(not breaks_tower, "towers stand", f"there is a hole between cells {hole}")
        opened = [door for door, flag in zip(plan.doors, is_open, strict=True) if flag]
        shut = [door.cells for door, flag in zip(plan.doors, is_open, strict=True) if door.cells and not flag]
        self.gaps = {
            frozenset(pair) for pair in (*plan.openings, *holes, *(door.cells for door in opened if door.cells))
        }
        self.barriers = {frozenset(pair) for pair in (*plan.walls, *shut)}
        self.touching: list[set[int]] = [set() for _ in plan.zones]
        self.in_line: list[set[int]] = [{zone} for zone in range(len(plan.zones))]
        self.visible = [{zone} for zone in range(len(plan.zones))]  # at most, over ramparts and from towers
        for first, second in (door.zones for door in opened):
            self.touching[first].add(second)
            self.touching[second].add(first)
        for cell, (dx, dy) in product(range(len(plan.cells)), ((1, 0), (-1, 0), (0, 1), (0, -1))):
            if line := list(self._line(cell, dx, dy)):
                self.in_line[plan.cells[cell]].update(line)
                self.touching[plan.cells[cell]].update({line[0]} - {plan.cells[cell]})
            if plan.cells[cell] != NONE:
                self.visible[plan.cells[cell]].update(self._line(cell, dx, dy, self.ramparts.__contains__))
            if plan.cells[cell] in (*plan.tower_tops, *plan.stairs):
                for zone in self._line(cell, dx, dy, lambda _: True):
                    self.visible[plan.cells[cell]].add(zone)
                    self.visible[zone].add(plan.cells[cell])

    def _line(self, cell: int, dx: int, dy: int, passes: Callable[[object], bool] = lambda _: False) -> Iterator[int]:
        """`passes` says which edges it goes over."""
        plan = self.plan
        y, x = divmod(cell, plan.width)
        while 0 <= (x := x + dx) < plan.width and 0 <= (y := y + dy) < plan.height:
            edge = frozenset((cell, y * plan.width + x))
            zones = {plan.cells[side] for side in edge}
            if NONE in zones:
                return
            outdoors = all(plan.zones[zone].kind == "street" for zone in zones)
            walled = len(zones) == 2 and edge not in self.gaps and (edge in self.barriers or not outdoors)
            if walled and not passes(edge):
                return
            cell = y * plan.width + x
            yield plan.cells[cell]

    def check(self, paths: Paths) -> None:
        names = [zone.name for zone in self.plan.zones]
        for zone, name in enumerate(names):
            require(set(paths.neighbours[zone]) == self.touching[zone], "nothing walks through walls", f"from {name}")
            for other in range(len(names)):
                pair, seen = f"{name} and {names[other]}", paths.range_to(zone, other)
                by_enemy = paths.enemy_range_to(zone, other)
                if not self.tower & {zone, other}:
                    require(seen == by_enemy == paths.range_to(other, zone), "sight is mutual", pair)
                in_view = min(seen, by_enemy) == FAR or other in self.visible[zone]
                require(in_view, "sight never crosses a wall or a shut door", pair)
                shortest = min([FAR, *(paths.distance(step, other) + 1 for step in self.touching[zone])])
                require(paths.distance(zone, other) == (zone != other) * shortest, "paths are shortest", pair)


_NOT_POSITION = ("catalog", "rules", "luck", "players", "house", "watcher", "chain", "news")


def snapshot(thing: Any) -> Any:
    """Everything in a game's state but its luck, as plain values. It finds the fields itself, so none is missed."""
    if thing is None or isinstance(thing, int | float | str | Value):
        return thing
    if isinstance(thing, Paths):
        return tuple(thing.is_open), thing.holes, tuple(thing.distances), [tuple(steps) for steps in thing.neighbours]
    if isinstance(thing, Dashboard):
        return thing.character.id, tuple(thing.skills), snapshot(thing.items)
    if isinstance(thing, Ability):
        return thing.number
    if isinstance(thing, dict):
        return dict(thing)
    if isinstance(thing, list | tuple):
        return [snapshot(item) for item in thing]
    if hasattr(thing, "__len__"):
        return tuple(thing)
    fields = {name: getattr(thing, name) for name in dir(thing) if name[0] != "_" and name not in _NOT_POSITION}
    return {name: snapshot(value) for name, value in fields.items() if not callable(value)}
