"""Drawing spawn cards and bringing enemies onto the board."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.choices import Action, Question, yes_or_no
from simulator.core.horde import Squad, activate, activate_all, advance
from simulator.core.moments import RUSH, SPAWN_CARD
from simulator.core.pieces import spawn_point
from simulator.core.setup import BOSS_DECK, SPAWN_DECK
from simulator.core.state import State
from simulator.core.wounds import wound_hero
from simulator.model.cards import SpawnLine
from simulator.model.value import NONE

_SPAWN: Final = stream("spawn")


def spawn_step(state: State) -> None:
    """One card for each active spawn token, in order."""
    rules = state.rules
    points = state.active_spawns() if rules.spawn_points else vec[i64]()
    total: i64 = len(points)
    drawing = min(total, rules.max_spawn_cards) if rules.max_spawn_cards else total
    zones = vec[i64]()
    for place in range(drawing):
        zones = append(zones, points[((state.round - 1) * drawing + place) % total])
        for extra in range(i64(rules.extra_spawn_cards)):
            if place == (0 if rules.extra_spawn_at == "first" else extra % drawing):
                zones = append(zones, zones[-1])
    if state.house is not None:
        zones = state.house.spawn_zones(state, zones)
    spawn_in(state, zones, False)


def spawn_in(state: State, zones: vec[i64], indoors: bool) -> None:
    """A card for each zone. A Double Spawn puts two on the next zone instead, wrapping round to the first."""
    doubles: i64 = 0
    turn: i64 = 0
    while (turn < len(zones) or doubles) and not state.over:
        zone = zones[turn % len(zones)]
        cards = max(2 * doubles, 1)
        doubles = 0
        for _card in range(cards):
            if not state.over:
                doubles += _resolve_card(state, zone, indoors)
        turn += 1


def _draw(state: State, zone: i64, indoors: bool) -> i64:
    """A room's card is keyed by the room alone, so it does not depend on when its door opens."""
    state.spawn_draws[zone] += 1
    moment = (i64(0) if indoors else state.round) * 4096 + state.spawn_draws[zone]
    return state.decks[SPAWN_DECK].draw(state.luck.word(_SPAWN, moment, zone), True)


def _resolve_card(state: State, zone: i64, indoors: bool) -> i64:
    """Returns the number of Double Spawns that are still to be served."""
    state.extend_chain()
    card = _draw(state, zone, indoors)
    if card == NONE:
        return 0
    card = _foresee(state, zone, indoors, card)
    printed = state.setup.spawn_cards[card]
    level = state.danger_level()
    state.note("spawn-card", NONE, zone, printed.id, level)
    line = printed.lines[level]
    if state.house is not None:
        line = state.house.spawn_line(state, zone, card, line)
    doubles = _resolve_line(state, zone, indoors, line)
    state.decks[SPAWN_DECK].discard(card)
    state.judge()
    return doubles


def _foresee(state: State, zone: i64, indoors: bool, card: i64) -> i64:
    for hero in state.heroes:
        if state.react(SPAWN_CARD, hero, zone, NONE, card):
            second = _draw(state, zone, indoors)
            if second != NONE:
                options = [Action("spawn-card", number=card), Action("spawn-card", number=second)]
                chosen = state.ask(Question("spawn-card", options, hero.seat, zone)).number
                state.decks[SPAWN_DECK].shuffle_in(card + second - chosen)
                card = chosen
    return card


def _resolve_line(state: State, zone: i64, indoors: bool, line: SpawnLine) -> i64:
    activates = not indoors or state.rules.building_cards_activate
    if line.type == "double":
        return 1
    if line.type == "boss":
        bring_boss(state, zone)
    if line.type in ("spawn", "rush", "boss"):
        if not line.count:
            return 0
        kind = state.setup.enemy_number[line.enemy]
        return _bring(state, zone, kind, line.count, line.type == "rush" and activates, indoors, activates)
    if line.type == "activation":
        if activates:
            activate_all(state, state.setup.kinds_named(line.enemy))
    elif line.type != "nothing":
        state.special_card(line)
    return 0


def bring_enemies(state: State, zone: i64, kind: i64, count: i64) -> None:
    """Enemies arrive outside any run of spawn cards, so a Double Spawn that they cause stays in their zone."""
    for _ in range(2 * _bring(state, zone, kind, count, False, False, False)):
        spawn_in(state, vec[i64]([zone]), False)


def _bring(state: State, zone: i64, kind: i64, count: i64, rush: bool, indoors: bool, spurs: bool) -> i64:
    """Place what the box still has; if that is too few, every figure of the type activates.

    A card that brings a fleeing enemy also `spurs` those who are out: they activate, unless the shortage does that.
    """
    enemy = state.setup.enemies[kind]
    if rush:
        for hero in state.heroes:
            state.react(RUSH, hero, zone)
    missing = max(count - state.spare_figures(kind), 0)
    if enemy.flees and spurs:
        activate_all(state, vec[i64]([other for other in state.setup.fleers if other != kind or missing == 0]))
    placed = min(count - missing, state.spare_figures(kind))
    doubles: i64 = 0
    squads: list[Squad] = []
    if enemy.boss:
        for _ in range(placed):
            state.decks[BOSS_DECK].take(kind)
            squads += _arrive(state, zone, kind, 1)
    elif placed:
        squads = _arrive(state, zone, kind, placed)
    if enemy.flees:
        for _ in range(placed):
            add_spawn(state, zone)
            doubles += _resolve_card(state, zone, indoors)
    replaced = missing > 0 and state.rules.rush_and_shortage == "shortage" and state.rules.shortage != "none"
    if rush and not replaced:
        activate(state, squads)
    run_short(state, vec[i64]([kind]), enemy.id, missing)
    return doubles


def run_short(state: State, kinds: vec[i64], name: str, missing: i64) -> None:
    if missing == 0:
        return
    state.note("shortage", subject=name, amount=missing)
    if state.rules.shortage != "none":
        for _ in range(1 if state.rules.shortage == "once" else missing):
            activate_all(state, kinds)


def add_spawn(state: State, zone: i64) -> None:
    """A new token draws straight after any other in its zone, and otherwise last."""
    place = len(state.spawns)
    for number, point in enumerate(state.spawns):
        if point.zone == zone:
            place = number + 1
    state.spawns = (*state.spawns[:place], spawn_point(zone), *state.spawns[place:])


def bring_boss(state: State, zone: i64) -> None:
    """The top card of the boss deck arrives. With none to be had, those on the board activate."""
    bosses = state.setup.kinds_named("boss")
    present: i64 = 0
    for kind in bosses:
        present += state.on_board[kind]
    kind = NONE
    if state.rules.max_bosses == 0 or present < state.rules.max_bosses:
        kind = state.draw(BOSS_DECK, state.rules.bosses_return)
    if kind == NONE:
        run_short(state, bosses, "boss", 1)
    else:
        _arrive(state, zone, kind, 1)


def _arrive(state: State, zone: i64, kind: i64, count: i64) -> list[Squad]:
    """Returns the newcomers where they end up."""
    enemy = state.setup.enemies[kind]
    ambush = enemy.ambushes > 0 and state.last_hero != NONE and state.heroes[state.last_hero].on_board
    if ambush:
        zone = state.heroes[state.last_hero].zone
    state.add_enemies(zone, kind, count)
    state.emit("enemy-spawned", NONE, zone, enemy.id, count)
    if ambush:
        hero = state.heroes[state.last_hero]
        question = Question("reaction", yes_or_no("pay-power", "decline"), hero.seat, zone, enemy.ambushes)
        if hero.power >= enemy.ambushes and state.ask(question).kind == "pay-power":
            hero.power -= enemy.ambushes
        else:
            wound_hero(state, hero, 1)
    squads = [Squad(zone, kind, count)]
    for _ in range(enemy.arrival_moves):
        squads = advance(state, squads)
    return squads
