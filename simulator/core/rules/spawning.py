"""Drawing spawn cards and bringing enemies onto the board."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.kinds.ability import Occasion
from simulator.core.rules import deaths
from simulator.core.rules.horde import activate, advance, extra_activation
from simulator.core.state.decks import BOSS_DECK, SPAWN_DECK
from simulator.core.state.moments import RUSH, SPAWN_CARD
from simulator.core.state.pieces import Squad, replaced, spawn_point, without
from simulator.core.state.state import State
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE

_SPAWN: Final = stream("spawn")


def spawn_step(state: State) -> None:
    """One card for each active spawn token, in order (p. 25)."""
    rules = state.rules
    points = state.active_spawns() if rules.spawn_points else vec[Zone]()
    total: i64 = len(points)
    drawing = min(total, rules.max_spawn_cards) if rules.max_spawn_cards else total
    zones = vec[Zone]()
    for place in range(drawing):
        zones = append(zones, points[((state.round - 1) * drawing + place) % total])
        for extra in range(i64(rules.extra_spawn_cards)):
            if place == (0 if rules.extra_spawn_at == "first" else extra % drawing):
                zones = append(zones, zones[-1])
    if state.house is not None:
        zones = state.house.spawn_zones(state, zones)
    spawn_in(state, zones, indoors=False)


def spawn_in(state: State, zones: vec[Zone], *, indoors: bool) -> None:
    """A card for each zone. A Double Spawn puts two on the next zone instead, wrapping round to the first (p. 28)."""
    doubles: i64 = 0
    turn: i64 = 0
    while (turn < len(zones) or doubles) and doubles >= 0 and not state.over:
        zone = zones[turn % len(zones)]
        cards = max(2 * doubles, 1)
        doubles = 0
        for _card in range(cards):
            if doubles >= 0 and not state.over:
                doubles += resolve_spawn_card(state, zone, indoors)
        turn += 1


def draw_spawn_card(state: State, zone: Zone, indoors: bool) -> i64:
    """A room's card is keyed by the room alone, so it does not depend on when its door opens."""
    state.spawn_draws[zone] += 1
    moment = (i64(0) if indoors else state.round) * 4096 + state.spawn_draws[zone]
    return state.decks[SPAWN_DECK].draw(state.luck.word(_SPAWN, moment, zone), True)


def resolve_spawn_card(state: State, zone: Zone, indoors: bool) -> i64:
    """Draws it first. Returns the number of Double Spawns that are still to be served."""
    state.extend_chain()
    occasion = Occasion(SPAWN_CARD, zone)
    occasion.spawn_card, occasion.indoors = draw_spawn_card(state, zone, indoors), indoors
    if occasion.spawn_card == NONE:
        return 0
    for hero in state.heroes:
        state.react_to(hero, occasion)
    card = occasion.spawn_card
    printed = state.catalog.spawn_cards[card]
    level = state.danger_level()
    state.note("spawn-card", zone=zone, subject=printed.id, amount=level)
    line = printed.lines[level]
    if state.house is not None:
        line = state.house.spawn_line(state, zone, card, line)
    doubles = state.catalog.spawn_rules[line.type].resolve(state, line, zone, indoors)
    state.decks[SPAWN_DECK].discard(card)
    state.judge()
    return doubles


def cards_activate(state: State, indoors: bool) -> bool:
    return not indoors or state.rules.building_cards_activate


def bring_enemies(state: State, zone: Zone, kind: EnemyType, count: i64) -> None:
    """Enemies arrive outside any run of spawn cards, so a Double Spawn that they cause stays in their zone."""
    missing = max(count - state.spare_figures(kind), 0)
    for _ in range(2 * _bring(state, zone, kind, count - missing, missing, rush=False, indoors=False)):
        spawn_in(state, vec[Zone]([zone]), indoors=False)


def bring_by_card(state: State, zone: Zone, kind: EnemyType, count: i64, *, rush: bool, indoors: bool) -> i64:
    """Returns the number of Double Spawns that are still to be served."""
    if rush:
        for hero in state.heroes:
            state.react(hero, RUSH, zone)
    abilities = state.catalog.enemy_abilities[kind]
    for ability in abilities:
        ability.restock(state, count)
    missing = max(count - state.spare_figures(kind), 0)
    if cards_activate(state, indoors):
        for ability in abilities:
            ability.before_card(state, missing > 0)
    placed = min(count - missing, state.spare_figures(kind))
    doubles = _bring(state, zone, kind, placed, missing, rush=rush, indoors=indoors)
    for ability in abilities:
        ability.after_card(state)
    return doubles


def _bring(state: State, zone: Zone, kind: EnemyType, placed: i64, missing: i64, *, rush: bool, indoors: bool) -> i64:
    """Place what the box still has; if that is too few, every figure of the type activates (p. 28)."""
    enemy = state.catalog.enemies[kind]
    squads: list[Squad] = []
    if enemy.boss:
        for _ in range(placed):
            state.decks[BOSS_DECK].take(kind)
            squads += _arrive(state, zone, kind, 1)
    elif placed:
        squads = _arrive(state, zone, kind, placed)
    doubles: i64 = 0
    for ability in state.catalog.enemy_abilities[kind]:
        doubles += ability.after_arrival(state, zone, placed, indoors)
    called_off = missing > 0 and state.rules.rush_and_shortage == "shortage" and state.rules.shortage != "none"
    if rush and not called_off:
        activate(state, squads, deaths.RUSH)
    if missing:
        run_short(state, vec[EnemyType]([kind]), enemy.id, missing)
    return doubles


def _arrive(state: State, zone: Zone, kind: EnemyType, count: i64) -> list[Squad]:
    """Returns the newcomers where they end up."""
    enemy = state.catalog.enemies[kind]
    for ability in state.catalog.enemy_abilities[kind]:
        zone = ability.arrives_in(state, zone)
    state.add_enemies(zone, kind, count)
    state.emit("enemy-spawned", NONE, zone, enemy.id, count)
    for ability in state.catalog.enemy_abilities[kind]:
        ability.on_arrival(state, zone)
    squads = [Squad(zone, kind, count)]
    for _ in range(enemy.arrival_moves):
        squads = advance(state, squads)
    return squads


def run_short(state: State, kinds: vec[EnemyType], name: str, missing: i64) -> None:
    state.note("shortage", subject=name, amount=missing)
    if state.rules.shortage != "none":
        for _ in range(1 if state.rules.shortage == "once" else missing):
            extra_activation(state, kinds, deaths.SHORTAGE)


def bring_boss(state: State, zone: Zone) -> None:
    """The top card of the boss deck arrives. With none to be had, those on the board activate."""
    bosses = state.catalog.kinds_named("boss")
    present: i64 = 0
    for kind in bosses:
        present += state.on_board[kind]
    kind = NONE
    if state.rules.max_bosses == 0 or present < state.rules.max_bosses:
        kind = state.draw(BOSS_DECK, reshuffle=state.rules.bosses_return)
    if kind == NONE:
        run_short(state, bosses, "boss", 1)
    else:
        _arrive(state, zone, kind, 1)


def add_spawn(state: State, zone: Zone) -> None:
    """A new token draws straight after any other in its zone, and otherwise last."""
    place = len(state.spawns)
    for number, point in enumerate(state.spawns):
        if point.zone == zone:
            place = number + 1
    state.spawns = (*state.spawns[:place], spawn_point(zone), *state.spawns[place:])


def wake_spawn(state: State, number: i64) -> None:
    point = state.spawns[number]
    if not point.active:
        state.spawns = replaced(state.spawns, number, spawn_point(point.zone, point.color, True, "", point.fixed))
        state.note("spawn-woken", zone=point.zone, subject=point.color)


def remove_spawn(state: State, number: i64) -> None:
    point = state.spawns[number]
    state.spawns = without(state.spawns, number)
    state.note("spawn-removed", zone=point.zone, subject=point.color)
