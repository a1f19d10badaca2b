"""What differs between two versions of a mission, in words and as places on their maps."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, Final, NamedTuple

from simulator.analysis.experiments.changes import Change, changes
from simulator.analysis.wording.figures import listed
from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import enemies_text, printed_name
from simulator.content.tiles.sides import SIZE
from simulator.model.mission import Door, Map
from simulator.model.scenario import Scenario
from simulator.model.value import NONE
from simulator.names import cell_name, parse_cell

Places = tuple[str, ...]  # cells, vaults, or edges such as B1-B2


class Alteration(NamedTuple):
    text: str
    before: Places = ()  # on the earlier map
    after: Places = ()


class _Piece(NamedTuple):
    kind: str
    place: str
    name: str  # with all that tells it from others of its kind
    vault: str = ""  # that a door leads into

    @property
    def where(self) -> str:
        return f"{self.place} (to the {_spoken(self.vault)})" if self.vault else _spoken(self.place)


_NUMBERED_PLACES: Final = ("zones", "to")
_SCRIPT: Final = {"triggers": "special rule", "actions": "special action", "bars": "barred place"}


def alterations(before: Scenario, after: Scenario) -> list[Alteration]:
    """The board first, then the goals and special rules, and then the game's rules and cards."""
    ground = list(_ground(before.map, after.map))
    redrawn = {cell for own in ground for cell in (*own.before, *own.after)}
    found = [
        *ground,
        *_walls(before, after, redrawn),
        *_moves(list(_pieces(before)), list(_pieces(after))),
        *_script(before, after),
        *(_setting(change, before, after) for change in changes(before, after) if change.table != "mission"),
    ]
    if not found and _order(before.map) != _order(after.map):
        return [Alteration("the same pieces, listed in another order")]
    return found


def edge_name(plan: Map, cells: Sequence[int]) -> str:
    return "-".join(_cell(plan, cell) for cell in sorted(cells))


def _cell(plan: Map, cell: int) -> str:
    return cell_name(cell % plan.width, cell // plan.width)


def _spoken(word: str) -> str:
    return word if parse_cell(word.partition("-")[0]) else word.replace("-", " ")


def _order(plan: Map) -> tuple[object, ...]:
    return plan.spawns, plan.starts, plan.objectives, plan.doors


def _ground(before: Map, after: Map) -> Iterator[Alteration]:
    """Whole tiles where both boards have them, and then any other cell whose zone is of another kind or shape."""
    tiles: set[str] = set()
    if before.tiles and after.tiles:
        old, new = _tiles(before), _tiles(after)
        for cells in old | new:
            was, now = old.get(cells), new.get(cells)
            if was != now:
                what = f"{was} replaced by {now}" if was and now else f"{was} removed" if was else f"{now} added"
                yield Alteration(f"tile {what}, at {cells[0]}", cells if was else (), cells if now else ())
                tiles.update(cells)
    first, second = _shapes(before), _shapes(after)
    if cells := tuple(cell for cell in first | second if cell not in tiles and first.get(cell) != second.get(cell)):
        own = (tuple(cell for cell in cells if cell in shapes) for shapes in (first, second))
        yield Alteration(f"the board redrawn at {listed(cells)}", *own)


def _tiles(plan: Map) -> dict[Places, str]:
    return {
        tuple(
            _cell(plan, tile.corner + down * plan.width + across) for down in range(SIZE) for across in range(SIZE)
        ): (f"{tile.id}@{tile.turn}" if tile.turn else tile.id)
        for tile in plan.tiles
    }


def _shapes(plan: Map) -> dict[str, tuple[object, ...]]:
    members = defaultdict(list)
    for cell, zone in enumerate(plan.cells):
        members[zone].append(_cell(plan, cell))
    members.pop(NONE, None)
    parts = plan.tower_tops, plan.stairs, plan.guard_rooms
    return {
        cell: (plan.zones[zone].kind, cells, [zone in part for part in parts])
        for zone, cells in members.items()
        for cell in cells
    }


def borders(plan: Map) -> Iterator[tuple[int, int]]:
    """Each two touching cells that are in different zones."""
    for cell, here in enumerate(plan.cells):
        for other in (*[cell + 1] * bool((cell + 1) % plan.width), cell + plan.width):
            if here != NONE and other < len(plan.cells) and plan.cells[other] not in (here, NONE):
                yield cell, other


def is_open(plan: Map, cells: tuple[int, int]) -> bool:
    """For a border that has no door."""
    outdoors = all(plan.zones[plan.cells[cell]].kind == "street" for cell in cells)
    return cells not in plan.walls if outdoors else cells in plan.openings


def _walls(before: Scenario, after: Scenario, redrawn: set[str]) -> Iterator[Alteration]:
    def edges(plan: Map) -> dict[str, str]:
        kinds = {cells: "an opening" if is_open(plan, cells) else "a wall" for cells in borders(plan)}
        kinds |= dict.fromkeys(plan.ramparts, "a rampart") | {door.cells: "" for door in plan.doors if door.cells}
        return {edge_name(plan, cells): kind for cells, kind in kinds.items()}

    old, new = edges(before.map), edges(after.map)
    for edge, now in new.items():
        if not redrawn.isdisjoint(edge.split("-")) or (was := old.get(edge, now)) == now:
            continue
        if was and now:
            yield Alteration(f"{now} in place of {was} at {edge}", (edge,), (edge,))
        elif now == "an opening":  # a door that is taken away leaves a wall, unless this says otherwise
            yield Alteration(f"the way left open at {edge}", (), (edge,))


def _pieces(scenario: Scenario) -> Iterator[_Piece]:
    plan = scenario.map
    names = [zone.name for zone in plan.zones]
    cards = {card.id: card.name for card in scenario.cards}

    def piece(kind: str, zone: int, *words: str) -> _Piece:
        return _Piece(kind, names[zone], " ".join(filter(None, words or [kind])))

    yield from (piece("start", zone) for zone in plan.starts)
    yield from (piece("exit", zone) for zone in plan.exits)
    for token in plan.spawns:
        key = f"(woken by {token.wakes_on})" * (token.wakes_on not in ("", token.color))
        looks = "fixed" * token.fixed, "dormant" * (not token.active), token.color
        yield piece("spawn token", token.zone, *looks, "spawn token", key)
    yield from (piece("objective", token.zone, token.color, "objective") for token in plan.objectives)
    for door in plan.doors:
        place, vault = (edge_name(plan, door.cells), "") if door.cells else (names[zone] for zone in door.zones)
        yield _Piece("door", place, _door_name(scenario, door), vault)
    for figures in plan.enemies:
        yield piece(figures.enemy, figures.zone, enemies_text(scenario, figures.enemy, figures.count))
    for kind, placements in (("card", plan.cards), ("bystander", plan.bystanders), ("object", plan.objects)):
        yield from (piece(kind, own.zone, cards.get(own.card, f"face-down {kind}")) for own in placements)
    yield from (piece("spawn mark", zone) for zone in plan.building_spawns)


def _door_name(scenario: Scenario, door: Door) -> str:
    name = " ".join(filter(None, ["open" * door.open, "locked" * door.locked, door.color, "door"]))
    if [need.color for need in door.needs] == [door.color] * bool(door.color) or door.locked or door.open:
        return name
    return (
        f"{name} ({'first ' + listed(goal_text(scenario, need) for need in door.needs) if door.needs else 'no lock'})"
    )


def _moves(before: list[_Piece], after: list[_Piece]) -> Iterator[Alteration]:
    """Of the pieces that only one version has, two in one place were changed, and two that are alike were moved."""
    gone, come = (list((Counter(own) - Counter(other)).elements()) for own, other in [(before, after), (after, before)])

    def matches(key: Callable[[_Piece], object]) -> Iterator[tuple[_Piece, _Piece]]:
        for old in list(gone):
            if new := next((piece for piece in come if key(piece) == key(old)), None):
                gone.remove(old)
                come.remove(new)
                yield old, new

    for old, new in matches(lambda piece: (piece.kind, piece.where)):
        yield Alteration(f"{new.name} in place of {old.name} at {old.where}", (old.place,), (new.place,))
    for old, new in matches(lambda piece: (piece.name, piece.vault)):
        yield Alteration(f"{old.name} moved from {old.where} to {new.where}", (old.place,), (new.place,))
    yield from (Alteration(f"{old.name} removed from {old.where}", (old.place,)) for old in gone)
    yield from (Alteration(f"{new.name} added at {new.where}", (), (new.place,)) for new in come)


def _script(before: Scenario, after: Scenario) -> Iterator[Alteration]:
    if (colors := sorted(after.map.hidden_colors)) != sorted(before.map.hidden_colors):
        yield Alteration(f"hidden among the objectives: {listed(colors) or 'no color'}")
    if before.deadline != after.deadline:
        was, now = (f"round {own.deadline}" if own.deadline else "none" for own in (before, after))
        yield Alteration(f"deadline changed from {was} to {now}")
    for key, noun in {"goals": "goal", "losses": "way to lose", **_SCRIPT}.items():
        old, new = (
            {_by_place(own.map, it): _title(own, key, it) for it in getattr(own, key)} for own in (before, after)
        )
        gone, come = ([own[it] for it in own if it not in other] for own, other in [(old, new), (new, old)])
        yield from (Alteration(f"{noun} changed: {title}") for title in gone if title in come)
        yield from (Alteration(f"{noun} removed: {title}") for title in gone if title not in come)
        yield from (Alteration(f"{noun} added: {title}") for title in come if title not in gone)


def _title(scenario: Scenario, key: str, rule: Any) -> str:
    if key == "triggers":
        return _spoken(f"on {rule.event} {rule.subject}".strip())
    if key == "bars":
        return listed(scenario.map.zones[zone].name for zone in rule.zones)
    return _spoken(rule.name) if key == "actions" else goal_text(scenario, rule)


def _by_place(plan: Map, value: Any, key: str = "") -> object:
    """A rule with its zones and doors named, since their numbers shift when the map changes."""
    if is_dataclass(value):
        return tuple(_by_place(plan, getattr(value, part.name), part.name) for part in fields(value))
    if isinstance(value, tuple):
        return tuple(_by_place(plan, item, key) for item in value)
    if key == "doors":
        return _by_place(plan, plan.doors[value].zones, "zones")
    return plan.zones[value].name if key in _NUMBERED_PLACES and value != NONE else value


def _setting(change: Change, before: Scenario, after: Scenario) -> Alteration:
    """Of a rule, or of a hero, card or enemy."""
    if change.table == "rules":
        subject = change.item.replace("_", " ").replace("xp", "XP")
    else:
        subject = printed_name(before if change.after == "none" else after, change.item)
        if not change.key:
            return Alteration(f"{subject} {'added' if change.after == 'new' else 'removed'}")
        key = {"count": "copies in the deck", "starting": "starting copies"}.get(change.key, change.key)
        subject += f": {key.replace('.', ' ').replace('_', ' ')}"
    return Alteration(f"{subject} changed from {change.before} to {change.after}")
