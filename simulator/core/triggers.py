"""A mission's triggers and actions, and what they do."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.conditions import all_hold, concerns
from simulator.core.counts import sum_of
from simulator.core.doors import open_door, reveal_bystanders
from simulator.core.gains import gain_cards, gain_power, gain_xp, heal
from simulator.core.hero import Hero
from simulator.core.kills import remove_spawn
from simulator.core.pieces import replaced, spawn_point
from simulator.core.setup import DECK_NUMBER, EQUIPMENT_DECK, SPAWN_DECK
from simulator.core.spawning import add_spawn, bring_boss, bring_enemies, spawn_in
from simulator.core.state import State
from simulator.core.wounds import wound_hero
from simulator.model.mission import Consequence, Objective, Placement, SpawnPoint, Trigger
from simulator.model.value import NONE

_CHANCE: Final = stream("triggers")
# Every piece makes each later action slower, so a mission that keeps adding them would never end.
_MAX_ADDED: Final = 500


def fire_triggers(state: State, event: str, hero: i64, zone: i64, subject: str) -> None:
    """In the order of the file. Each is tested as its turn comes, so it sees what the ones before it did."""
    for number, trigger in enumerate(state.setup.scenario.triggers):
        if trigger.event == event and not state.over and _fires(state, number, trigger, zone, subject):
            state.fired[number] += 1
            state.note("trigger", hero, zone, event, number)
            carry_out(state, trigger.consequences, hero, zone)


def _fires(state: State, number: i64, trigger: Trigger, zone: i64, subject: str) -> bool:
    if (
        (trigger.times and state.fired[number] >= trigger.times)
        or (trigger.round and trigger.round != state.round)
        or (trigger.zones and zone not in trigger.zones)
        or not state.setup.is_subject(trigger.subject, subject)
        or not all_hold(state, state.setup.trigger_tests[number])
    ):
        return False
    if trigger.chance >= 1.0:
        return True
    tries = len(state.fired) - 1 - number
    state.fired[tries] += 1
    return float(state.luck.word(_CHANCE, number, state.fired[tries])) < trigger.chance * 4294967296.0


def carry_out(state: State, consequences: tuple[Consequence, ...], hero: i64, zone: i64) -> None:
    state.go_deeper()
    for consequence in consequences:
        if state.over:
            break
        kind = consequence.type
        if kind in ("give-xp", "give-power", "heal", "wound", "give-card"):
            for target in state.heroes:
                if target.on_board and (concerns(target, consequence.who) if consequence.who else target.seat == hero):
                    _affect_hero(state, consequence, target)
        elif kind in ("wake-spawn", "move-spawn", "remove-spawn"):
            _affect_spawns(state, consequence, zone)
        elif kind == "unlock-door":
            state.locked = tuple([door for door in state.locked if door not in consequence.doors])
            state.unlocked += tuple([door for door in consequence.doors if door not in state.unlocked])
        elif kind == "open-door":
            for door in consequence.doors:
                open_door(state, door, hero, state.setup.board.doors[door].zones[0])
        elif kind == "edit-deck":
            _edit_deck(state, consequence)
        else:
            for place in _zones(consequence, zone):
                _affect_zone(state, consequence, place)
        state.news = True
        _has_room(state)
    state.depth -= 1


def _has_room(state: State) -> bool:
    """Ends a game that holds far more tokens and cards than it was set up with."""
    pieces: i64 = len(state.floor) + len(state.objects) + len(state.bystanders) + len(state.unrevealed)
    pieces += len(state.objectives) + len(state.spawns) + len(state.pools)
    for hero in state.heroes:
        pieces += len(hero.kit.items)
    for deck in state.decks:
        pieces += deck.size() + sum_of(deck.discards)
    if pieces > state.setup.pieces + _MAX_ADDED:
        state.finish("timeout", "piece-cap")
    return not state.over


def _zones(consequence: Consequence, here: i64) -> tuple[int, ...]:
    if consequence.zones or here == NONE:
        return consequence.zones
    return (int(here),)


def _affect_hero(state: State, consequence: Consequence, hero: Hero) -> None:
    kind = consequence.type
    if kind == "give-xp":
        gain_xp(state, hero, consequence.count)
    elif kind == "give-power":
        gain_power(state, hero, consequence.count)
    elif kind == "heal":
        heal(hero, consequence.count)
    elif kind == "wound":
        wound_hero(state, hero, consequence.count)
    else:
        for _ in range(consequence.count):
            card = _fetch(state, consequence)
            if card != NONE and hero.on_board and _has_room(state):
                gain_cards(state, hero, vec[i64]([card]))


def _fetch(state: State, consequence: Consequence) -> i64:
    deck = DECK_NUMBER[consequence.deck] if consequence.deck else NONE
    if not consequence.card:
        return state.draw(EQUIPMENT_DECK if deck == NONE else deck, consequence.deck in (None, "equipment", "trait"))
    card = state.setup.card_number[consequence.card]
    return card if deck == NONE or state.decks[deck].take(card) else NONE


def _affect_zone(state: State, consequence: Consequence, zone: i64) -> None:
    kind = consequence.type
    if kind == "place-enemy" and consequence.enemy == "boss":
        for _ in range(consequence.count):
            bring_boss(state, zone)
    elif kind == "place-enemy":
        bring_enemies(state, zone, state.setup.enemy_number[consequence.enemy], consequence.count)
    elif kind == "place-objective":
        state.objectives += (Objective(zone, consequence.color),)
    elif kind == "place-card":
        for _ in range(consequence.count):
            if _has_room(state):
                _place_card(state, consequence, zone)
    elif kind == "place-noise":
        state.noise[zone] += consequence.count
    elif kind == "place-bile":
        state.pools += (zone,)
    elif kind == "add-spawn":
        add_spawn(state, zone)
    else:
        spawn_in(state, vec[i64]([zone] * consequence.count), False)


def _place_card(state: State, consequence: Consequence, zone: i64) -> None:
    if consequence.card and _fetch(state, consequence) == NONE:
        return
    kind = state.setup.cards[state.setup.card_number[consequence.card]].kind if consequence.card else consequence.deck
    placement = Placement(zone, consequence.card, None if consequence.card else consequence.deck)
    if kind == "bystander":
        state.unrevealed += (placement,)
        reveal_bystanders(state)
    elif kind == "object":
        state.objects += (placement,)
    else:
        state.floor += (placement,)


def _affect_spawns(state: State, consequence: Consequence, zone: i64) -> None:
    for number, point in enumerate(state.spawns):
        if point.color == consequence.color if consequence.color else point.zone in _zones(consequence, zone):
            if consequence.type == "wake-spawn":
                wake_spawn(state, number)
            elif consequence.type == "remove-spawn":
                remove_spawn(state, number)
                return
            elif point.zone != consequence.to:
                moved = SpawnPoint(consequence.to, point.color, point.active, point.wakes_on)
                state.spawns = replaced(state.spawns, number, moved)
                return


def wake_spawn(state: State, number: i64) -> None:
    point = state.spawns[number]
    if not point.active:
        state.spawns = replaced(state.spawns, number, spawn_point(point.zone, point.color))
        state.note("spawn-woken", NONE, point.zone, point.color)


def _edit_deck(state: State, consequence: Consequence) -> None:
    number = DECK_NUMBER[consequence.deck] if consequence.deck else EQUIPMENT_DECK
    names = state.setup.spawn_card_number if number == SPAWN_DECK else state.setup.card_number
    for _ in range(abs(consequence.count)):
        if consequence.count > 0:
            state.decks[number].shuffle_in(names[consequence.card])
        else:
            state.decks[number].take(names[consequence.card])
