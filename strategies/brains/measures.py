"""A position as a few dozen numbers, each about 0 to 2, that mean the same in every mission."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.conditions import copies_held, shortfall
from simulator.core.setup import EQUIPMENT_DECK
from simulator.core.state import State
from simulator.model.cards import Enemy
from simulator.model.value import NONE
from strategies.brains.briefing import Briefing

# The kind of game
FATAL: Final = 0  # one death loses it
POWERED: Final = 1
WAITS: Final = 2
WANTS_XP: Final = 3
# The task
WAY: Final = 4
ERRANDS: Final = 5
ROOMS: Final = 6  # that will spawn on the way
DRAWS: Final = 7  # to find every card sought
LACKING: Final = 8
XP_TO_GO: Final = 9
PRESSURE: Final = 10  # of a deadline
HOLD_OUT: Final = 11
# The party
PARTY: Final = 12
GONE: Final = 13
STRENGTH: Final = 14
ARMOR: Final = 15
BREAKERS: Final = 16  # who can kill the tough enemies
WOUNDS: Final = 17
FRAIL: Final = 18
SKILLS: Final = 19
MEAN_XP: Final = 20
LEAD: Final = 21  # of the way to the next danger level
LEVEL: Final = 22  # three: Yellow or more, Orange or more, Red
POWER: Final = 25
FIRE_PARTS: Final = 26
FIRE: Final = 27
APART: Final = 28
# The horde
HORDE: Final = 29  # nine: by `sort_of`, then by `band_of`
BESET: Final = 38
SURGES: Final = 39  # extra activations expected, of the commonest type
OTHER_SURGES: Final = 40
MONSTER: Final = 41
MONSTER_NEAR: Final = 42
CARD_MENACE: Final = 43
TOKENS: Final = 44  # but for those of living fugitives
TOKENS_NEAR: Final = 45
LAST_LIFE: Final = 46  # the next escape loses
FUGITIVE: Final = 47
ESCAPING: Final = 48
FUGITIVE_CARDS: Final = 49
RUN: Final = 50  # how far the next fugitive will have to go
MEASURES: Final = 51

# What one unit of a measure stands for.
WAY_UNIT: Final = 30.0
DRAWS_UNIT: Final = 30.0
STRENGTH_UNIT: Final = 12.0
WOUNDS_UNIT: Final = 5.0
XP_UNIT: Final = 100.0
HORDE_UNIT: Final = 10.0
TOKENS_UNIT: Final = 3.0


def sort_of(enemy: Enemy) -> i64:
    """Plain, fast or tough."""
    return 2 if enemy.toughness > 1 else 1 if enemy.actions > 1 else 0


def band_of(distance: i64) -> i64:
    """At hand, near or far."""
    return 0 if distance < 2 else 1 if distance < 4 else 2


def measure(briefing: Briefing) -> vec[float]:
    measures = vec[float]([0.0] * MEASURES)
    measures[FATAL] = _flag(briefing.lore.death_loses)
    measures[POWERED] = _flag(briefing.lore.has_power)
    measures[WAITS] = _flag(briefing.agenda.waits)
    measures[WANTS_XP] = _flag(briefing.agenda.wants_xp)
    _task(briefing, measures)
    _party(briefing, measures)
    _horde(briefing, measures)
    _spawns(briefing, measures)
    return measures


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _task(briefing: Briefing, measures: vec[float]) -> None:
    state, agenda = briefing.state, briefing.agenda
    measures[WAY] = min(briefing.way_left, 90.0) / WAY_UNIT
    measures[ERRANDS] = float(min(len(agenda.errands) + len(agenda.later), 10)) / 4.0
    for errand in agenda.errands:
        measures[ROOMS] = min(measures[ROOMS] + float(briefing.travel.rooms[errand.zone]) / 12.0, 3.0)
    measures[DRAWS] = min(_draws_to_find(briefing), 90.0) / DRAWS_UNIT
    for goal in state.setup.goals:
        kind = goal.condition.type
        if not state.met[goal.number] and kind in ("spawns", "kill", "event", "rescue"):
            measures[LACKING] += float(max(min(shortfall(state, goal), 6), 0)) / 3.0
        elif not state.met[goal.number] and kind == "survive":
            measures[HOLD_OUT] = float(min(shortfall(state, goal), 20)) / 8.0
    deadline = state.setup.scenario.deadline
    if deadline:
        measures[PRESSURE] = min(briefing.way_left / float(max(deadline - state.round + 1, 1)), 8.0) / 3.0


def _draws_to_find(briefing: Briefing) -> float:
    """The last of n cards lies, on average, n parts in n + 1 down the deck."""
    deck = briefing.state.decks[EQUIPMENT_DECK]
    missing: i64 = 0
    lying: i64 = 0
    for card in briefing.agenda.sought:
        missing += max(briefing.lore.wanted[card] - copies_held(briefing.state, card, False), 1)
        lying += deck.left[card]
    return float(deck.size() * missing) / float(max(lying, missing) + 1) if missing else 0.0


def _party(briefing: Briefing, measures: vec[float]) -> None:
    state = briefing.state
    size = float(len(briefing.party))
    most_xp: i64 = 0
    for hero in briefing.party:
        armory = briefing.memory.armory(hero)
        measures[STRENGTH] += briefing.memory.gear.of(hero).best.strength / STRENGTH_UNIT
        measures[ARMOR] += armory.save
        measures[BREAKERS] += _flag(armory.kills[briefing.lore.toughest]) / 3.0
        measures[WOUNDS] += float(hero.wounds) / WOUNDS_UNIT
        measures[FRAIL] += _flag(hero.health == 1) / 3.0
        measures[SKILLS] += float(hero.level) / size
        measures[MEAN_XP] += float(min(hero.xp, 50)) / XP_UNIT
        measures[POWER] += float(hero.power) / size / 3.0
        most_xp = max(most_xp, hero.xp)
        together = 0.0
        for other in briefing.party:
            distance = state.layout.distance(hero.zone, other.zone)
            measures[APART] += float(min(distance, 8)) / (2.0 * size * size)
            together += float(other.health) if distance == 0 else 0.0
        measures[BESET] = max(measures[BESET], min(float(state.crowd[hero.zone]) / (together + 1.0), 2.0))
    measures[PARTY] = size / 3.0
    for hero in state.heroes:
        measures[GONE] += _flag(hero.exited) / 3.0
    level = state.danger_level()
    for reached in range(level):
        measures[LEVEL + reached] = 1.0
    if level < 3:
        floor = level_floor(state, level)
        measures[LEAD] = max(float(most_xp) - floor, 0.0) / max(level_floor(state, level + 1) - floor, 1.0)
    if briefing.agenda.wants_xp:
        measures[XP_TO_GO] = min(max(level_floor(state, 3) - float(most_xp), 0.0) / 20.0, 3.0)
    measures[FIRE_PARTS] = 0.5 * (_flag(briefing.has_bile) + _flag(briefing.has_torch))
    measures[FIRE] = _flag(briefing.has_bile and briefing.has_torch)


def level_floor(state: State, level: i64) -> float:
    """The XP that reaches a level."""
    return float(state.rules.level_xp[level - 1]) if level else 0.0


def _horde(briefing: Briefing, measures: vec[float]) -> None:
    state, risk = briefing.state, briefing.risk
    present = vec[i64]([kind for kind in range(state.setup.kind_count) if state.on_board[kind]])
    for zone in range(state.layout.size):
        if state.crowd[zone]:
            band = band_of(briefing.distance_to_party(zone))
            for kind in present:
                if state.count(zone, kind) and not state.setup.enemies[kind].flees:
                    place = HORDE + 3 * sort_of(state.setup.enemies[kind]) + band
                    menace = float(state.count(zone, kind)) * briefing.lore.menace[kind]
                    measures[place] = min(measures[place] + menace / HORDE_UNIT, 4.0)
    for kind in present:
        if state.setup.enemies[kind].figures > 2:
            surges = min(risk.activations(kind, state.spare_figures(kind), risk.cards), 4.0)
            measures[SURGES if kind == briefing.lore.commonest else OTHER_SURGES] += surges
    if briefing.monster != NONE:
        measures[MONSTER] = 1.0
        measures[MONSTER_NEAR] = 1.0 / float(1 + briefing.distance_to_party(briefing.monster))
    measures[CARD_MENACE] = min(risk.menace / 2.0, 4.0)


def _spawns(briefing: Briefing, measures: vec[float]) -> None:
    state = briefing.state
    if briefing.risk.cards == 0 and not briefing.flights:
        return
    points = state.active_spawns()
    fugitives = len(briefing.flights)
    measures[TOKENS] = float(min(len(points) - fugitives, 9)) / TOKENS_UNIT
    for point in points:
        measures[TOKENS_NEAR] += 4.0 / float((2 + briefing.distance_to_party(point)) * len(points))
    if briefing.lore.horde_hears:
        measures[LAST_LIFE] = _flag(briefing.escapes_left + fugitives <= 1)
        measures[FUGITIVE_CARDS] = 6.0 * briefing.risk.fugitives
        for point in points:
            measures[RUN] += float(run_from(state, point, points)) / float(6 * len(points))
    for flight in briefing.flights:
        lead = float(min(briefing.distance_to_party(flight.route[-1]), 12) + 1)
        measures[FUGITIVE] = 1.0
        measures[ESCAPING] = max(measures[ESCAPING], min(lead / (flight.rounds + 1.0), 5.0) / 2.5)


def run_from(state: State, entry: i64, points: vec[i64]) -> i64:
    """The zones between a fugitive who comes in here and its escape."""
    run: i64 = 0
    for point in points:
        if point != entry:
            distance = min(state.setup.open_layout.distance(entry, point), 12)
            run = min(run, distance) if run else distance
    return run
