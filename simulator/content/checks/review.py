"""Reading a resolved mission as a careful play-tester would."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import perm
from typing import Final

from simulator.content.checks.reach import Reach, open_ways
from simulator.content.tree import Spot
from simulator.model.mission import Map, Objective, Placement
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.script import MissionAction, Trigger
from simulator.names import cell_name

# Deals of the hidden colors times zones. Past this, only the luckiest deal is tried.
MOST_WORK: Final = 20_000


def review(scenario: Scenario, spot: Spot, door_spots: Sequence[Spot]) -> None:
    """Reports the goals that can never be met, and whatever has no effect."""
    if not scenario.map.starts:
        return
    _review_unlocking(scenario, spot)
    board, ways = scenario.map, open_ways(scenario)
    luckiest = Reach(
        scenario, ways, [[t.color] if t.color else ["red", *board.hidden_colors] for t in board.objectives]
    )
    reasons = [luckiest.why_not(goal) for goal in scenario.goals]
    for n, reason in enumerate(reasons):
        if reason:
            hint = "; is an opening or a door missing?" if reason.endswith("reached") and not _stuck(luckiest) else ""
            (spot / "goals" / n).unwinnable(f"this goal can never be met: {reason}{hint}")
    for n in _stuck(luckiest):
        tell = door_spots[n].unwinnable if any(reason.endswith("reached") for reason in reasons) else door_spots[n].warn
        reason = luckiest.why_shut(n)
        hint = ", as it lies behind a lock; move the key or change the lock" if reason.endswith("reached") else ""
        tell(f"this door can never open: {reason}{hint}")
    if not any(reasons):
        _review_deals(scenario, ways, spot / "map" / "hidden_colors")
        _review_tokens(scenario, luckiest, spot / "map")
        _review_script(scenario, luckiest, spot)
        _review_starts(scenario, ways, luckiest, spot / "map" / "start")
    _review_decks(scenario, spot)
    if board.building_spawns and scenario.rules.building_spawns == "every-room":
        marked, ruled_by = spot / "map" / "building_spawns", (spot / "rules" / "building_spawns").node.document.role
        tell = marked.error if ruled_by == "game" else marked.warn  # a house rule may overrule the marks
        tell('every room spawns anyway; set the rule building_spawns = "marked"')


def _review_unlocking(scenario: Scenario, spot: Spot) -> None:
    lockable = {n for n, door in enumerate(scenario.map.doors) if door.locked or door.needs}
    lockable.update(door for effect in consequences_of(scenario) if effect.type == "lock-door" for door in effect.doors)
    script: dict[str, Sequence[Trigger | MissionAction]] = {"triggers": scenario.triggers, "actions": scenario.actions}
    for key, rules in script.items():
        for n, rule in enumerate(rules):
            for place, effect in enumerate(rule.consequences):
                if effect.type == "unlock-door" and effect.doors and lockable.isdisjoint(effect.doors):
                    at = spot / key / n / "effects" / place / "doors"
                    at.error("there is no lock to undo; give the door locked = true")


def _stuck(reach: Reach) -> list[int]:
    """The doors at which the heroes can stand, but which never open."""
    return [n for n, door in reach.shut.items() if reach.beside(door)]


def _review_deals(scenario: Scenario, ways: list[set[int]], spot: Spot) -> None:
    board = scenario.map
    face_down = [n for n, token in enumerate(board.objectives) if not token.color]
    deals = perm(len(face_down), len(board.hidden_colors))
    if not board.hidden_colors or not 0 < deals * len(board.zones) <= MOST_WORK:
        return
    colorless = Reach(scenario, ways, [[] for _ in board.objectives])
    if not any(map(colorless.why_not, scenario.goals)):  # what is won with no color is won on every deal
        return
    lost = [deal for deal in permutations(face_down, len(board.hidden_colors)) if _is_lost(scenario, ways, deal)]
    if lost:
        places = (board.zones[board.objectives[n].zone].name for n in lost[0])
        example = " and ".join(
            f"{color} is in {place}" for color, place in zip(board.hidden_colors, places, strict=True)
        )
        tell = spot.unwinnable if len(lost) == deals else spot.warn
        tell(f"{len(lost)} of the {deals} deals cannot be won, as when {example}; move an objective or a lock")


def _is_lost(scenario: Scenario, ways: list[set[int]], deal: tuple[int, ...]) -> bool:
    hidden = dict(zip(deal, scenario.map.hidden_colors, strict=True))
    colors = [[token.color or hidden.get(n, "red")] for n, token in enumerate(scenario.map.objectives)]
    return any(map(Reach(scenario, ways, colors).why_not, scenario.goals))


def _review_tokens(scenario: Scenario, reach: Reach, spot: Spot) -> None:
    board = scenario.map
    keys = {color for _, colors in reach.objectives for color in colors}
    keys |= {effect.color for effect in reach.happenings if effect.type == "place-objective"}
    wakers = [effect for effect in reach.happenings if effect.type == "wake-spawn"]
    for n, token in enumerate(board.spawns):
        woken = any(
            waker.color == token.color if waker.color else not waker.zones or token.zone in waker.zones
            for waker in wakers
        )
        if not token.active and token.wakes_on not in keys and not woken:
            key = f"there is no {token.wakes_on} objective" if token.wakes_on else "no trigger wakes it"
            (spot / "spawns" / n).warn(f"this spawn token never wakes: {key}")
    lying: dict[str, Sequence[Objective | Placement]] = {
        "objectives": board.objectives,
        "equipment": board.cards,
        "bystanders": board.bystanders,
    }
    for key, tokens in lying.items():
        if cut_off := sorted({board.zones[token.zone].name for token in tokens if token.zone not in reach.zones}):
            (spot / key).warn(f"the {key} in {', '.join(cut_off)} can never be reached")
    if board.exits and not any(goal.type == "reach-exit" or goal.event == "hero-left" for goal in scenario.goals):
        (spot / "exit").warn('no goal uses the exit; add one with type = "reach-exit"')


def _review_starts(scenario: Scenario, ways: list[set[int]], reach: Reach, spot: Spot) -> None:
    """Enemies open no doors, and heroes who have only to survive have no reason to."""
    board = scenario.map
    sources = {token.zone for token in board.spawns} | {figures.zone for figures in board.enemies}
    for effect in reach.happenings:
        if effect.type in ("place-enemy", "draw-spawn", "add-spawn"):
            sources.update(effect.zones or reach.zones)
        elif effect.type == "move-spawn":
            sources.add(effect.to)
    waiting = all(goal.type == "survive" for goal in scenario.goals)
    scripted = {door for effect in reach.happenings if effect.type == "open-door" for door in effect.doors}
    passages = [set(neighbours) for neighbours in ways]
    for n, door in enumerate(board.doors):
        if door.open or n in scripted or not (waiting or n in reach.shut):
            for zone in door.zones:
                passages[zone].update(door.zones)
    overrun, frontier = set(sources), list(sources)
    while frontier:
        entered = passages[frontier.pop()] - overrun
        overrun |= entered
        frontier += entered
    if sources and (safe := sorted({board.zones[zone].name for zone in board.starts if zone not in overrun})):
        shut_in = waiting and any(len(overrun.intersection(door.zones)) == 1 for door in board.doors)
        hint = " while they keep its doors shut" if shut_in else "; is an opening or a door missing?"
        spot.warn(f"no enemy can reach the heroes who start in {', '.join(safe)}{hint}")


def review_buildings(scenario: Scenario, doorless: Sequence[int], spot: Spot) -> None:
    """No door is printed on a tile, so one is easily forgotten. In a grid, each wall is drawn on purpose."""
    board, ways = scenario.map, open_ways(scenario)
    rooms = {number for number, zone in enumerate(board.zones) if zone.kind == "room"}
    exempt = {zone for door in board.doors for zone in door.zones} | {*board.guard_rooms, *doorless}
    while rooms:
        building, frontier = set(), [min(rooms)]
        while frontier:
            building.add(room := frontier.pop())
            frontier += (ways[room] & rooms) - building
        rooms -= building
        streets = {beyond for room in building for beyond in ways[room]} - building
        if building & exempt or (streets and not building.isdisjoint(board.starts)):
            continue
        effect = "stands open and never spawns" if streets else "cannot be entered"
        edge = _way_in(board, building, streets or {n for n, zone in enumerate(board.zones) if zone.kind == "street"})
        example = f', such as "{edge}"' if edge else ""
        name = board.zones[min(building)].name
        fix = f'list one under `doors`{example}, or list "{name}" under `doorless`'
        spot.warn(f"the building at {name} has no door, so it {effect}; {fix}")


def _way_in(board: Map, building: set[int], streets: set[int]) -> str:
    """An edge between the two, and a doorway if there is one."""
    across = [(cell, cell + 1) for cell in range(len(board.cells)) if (cell + 1) % board.width]
    down = [(cell, cell + board.width) for cell in range(len(board.cells) - board.width)]
    for cells in (*board.openings, *across, *down):
        zones = {board.cells[cell] for cell in cells}
        if zones & building and zones & streets:
            return "-".join(cell_name(cell % board.width, cell // board.width) for cell in cells)
    return ""


def _review_script(scenario: Scenario, reach: Reach, spot: Spot) -> None:
    script: dict[str, Sequence[Trigger | MissionAction]] = {"triggers": scenario.triggers, "actions": scenario.actions}
    for key, rules in script.items():
        for n, rule in enumerate(rules):
            if rule not in reach.fired:
                (spot / key / n).warn(f"this can never happen: {reach.why_never(rule)}")
    for n, loss in enumerate(scenario.losses):
        if reason := reach.why_not(loss):
            (spot / "losses" / n).warn(f"this loss can never happen: {reason}")


def _review_decks(scenario: Scenario, spot: Spot) -> None:
    board = scenario.map
    for deck, wanted in Counter(token.deck for token in (*board.cards, *board.bystanders) if token.deck).items():
        held = sum(_copies(scenario, str(deck)))
        if wanted > held:
            key = {"vault": "vaults", "bystander": "bystanders"}.get(str(deck), "equipment")
            (spot / "map" / key).warn(
                f"the map takes {wanted} from the {deck} deck, which has {held}; the rest stay empty"
            )
    if board.spawns and not any(card.count for card in scenario.spawn_cards):
        (spot / "map" / "spawns").warn("the spawn deck is empty, so nothing spawns")


def _copies(scenario: Scenario, deck: str) -> Iterator[int]:
    return (card.vault if deck == "vault" else card.count * (card.kind == deck) for card in scenario.cards)
