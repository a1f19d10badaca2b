"""A position as a few dozen numbers, each about 0 to 2, that mean the same in every mission."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.gains import copies_held
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.state import State
from simulator.model.enemies import Enemy
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation

# The kind of game
FATAL: Final = 0  # one death loses it
POWERED: Final = 1
WAITS: Final = 2
WANTS_XP: Final = 3
# The task
WAY: Final = 4
TASKS: Final = 5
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
OUTNUMBERED: Final = 38
ACTIVATIONS: Final = 39  # extra activations expected, of the commonest type
OTHER_ACTIVATIONS: Final = 40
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
FEATURES: Final = 51

# What one unit of a feature stands for.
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


def features_of(situation: Situation) -> vec[float]:
    features = vec[float]([0.0] * FEATURES)
    features[FATAL] = _flag(situation.knowledge.death_loses)
    features[POWERED] = _flag(situation.knowledge.has_power)
    features[WAITS] = _flag(situation.agenda.waits)
    features[WANTS_XP] = _flag(situation.agenda.wants_xp)
    _task(situation, features)
    _party(situation, features)
    _horde(situation, features)
    _spawns(situation, features)
    return features


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _task(situation: Situation, features: vec[float]) -> None:
    state, agenda = situation.state, situation.agenda
    features[WAY] = min(situation.way_left, 90.0) / WAY_UNIT
    features[TASKS] = float(min(len(agenda.tasks) + len(agenda.later), 10)) / 4.0
    for task in agenda.tasks:
        features[ROOMS] = min(features[ROOMS] + float(situation.travel.rooms[task.zone]) / 12.0, 3.0)
    features[DRAWS] = min(_draws_to_find(situation), 90.0) / DRAWS_UNIT
    for goal in state.catalog.goals:
        kind = goal.condition.type
        if not state.met[goal.number] and kind in ("spawns", "kill", "event", "rescue"):
            features[LACKING] += float(max(min(goal.shortfall(state), 6), 0)) / 3.0
        elif not state.met[goal.number] and kind == "survive":
            features[HOLD_OUT] = float(min(goal.shortfall(state), 20)) / 8.0
    deadline = state.catalog.scenario.deadline
    if deadline:
        features[PRESSURE] = min(situation.way_left / float(max(deadline - state.round + 1, 1)), 8.0) / 3.0


def _draws_to_find(situation: Situation) -> float:
    """The last of n cards lies, on average, n parts in n + 1 down the deck."""
    deck = situation.state.decks[EQUIPMENT_DECK]
    missing: i64 = 0
    lying: i64 = 0
    for card in situation.agenda.sought:
        missing += max(situation.knowledge.wanted[card] - copies_held(situation.state, card, False), 1)
        lying += deck.left[card]
    return float(deck.size() * missing) / float(max(lying, missing) + 1) if missing else 0.0


def _party(situation: Situation, features: vec[float]) -> None:
    state = situation.state
    size = float(len(situation.party))
    most_xp: i64 = 0
    for hero in situation.party:
        capabilities = situation.memory.capabilities(hero)
        features[STRENGTH] += situation.memory.gear.of(hero).best.strength / STRENGTH_UNIT
        features[ARMOR] += capabilities.save
        features[BREAKERS] += _flag(capabilities.kills[situation.knowledge.toughest]) / 3.0
        features[WOUNDS] += float(hero.wounds) / WOUNDS_UNIT
        features[FRAIL] += _flag(hero.health == 1) / 3.0
        features[SKILLS] += float(hero.level) / size
        features[MEAN_XP] += float(min(hero.xp, 50)) / XP_UNIT
        features[POWER] += float(hero.power) / size / 3.0
        most_xp = max(most_xp, hero.xp)
        together = 0.0
        for other in situation.party:
            distance = state.paths.distance(hero.zone, other.zone)
            features[APART] += float(min(distance, 8)) / (2.0 * size * size)
            together += float(other.health) if distance == 0 else 0.0
        features[OUTNUMBERED] = max(features[OUTNUMBERED], min(float(state.crowd[hero.zone]) / (together + 1.0), 2.0))
    features[PARTY] = size / 3.0
    for hero in state.heroes:
        features[GONE] += _flag(hero.exited) / 3.0
    level = state.danger_level()
    for reached in range(level):
        features[LEVEL + reached] = 1.0
    if level < 3:
        floor = level_floor(state, level)
        features[LEAD] = max(float(most_xp) - floor, 0.0) / max(level_floor(state, level + 1) - floor, 1.0)
    if situation.agenda.wants_xp:
        features[XP_TO_GO] = min(max(level_floor(state, 3) - float(most_xp), 0.0) / 20.0, 3.0)
    features[FIRE_PARTS] = 0.5 * (_flag(situation.has_bile) + _flag(situation.has_torch))
    features[FIRE] = _flag(situation.has_bile and situation.has_torch)


def level_floor(state: State, level: i64) -> float:
    """The XP that reaches a level."""
    return float(state.rules.level_xp[level - 1]) if level else 0.0


def _horde(situation: Situation, features: vec[float]) -> None:
    state, risk = situation.state, situation.risk
    present = vec[i64]([kind for kind in range(state.catalog.kind_count) if state.on_board[kind]])
    for zone in range(state.paths.size):
        if state.crowd[zone]:
            band = band_of(situation.distance_to_party(zone))
            for kind in present:
                if state.count(zone, kind) and not state.catalog.enemies[kind].flees:
                    place = HORDE + 3 * sort_of(state.catalog.enemies[kind]) + band
                    menace = float(state.count(zone, kind)) * situation.knowledge.menace[kind]
                    features[place] = min(features[place] + menace / HORDE_UNIT, 4.0)
    for kind in present:
        if state.catalog.enemies[kind].figures > 2:
            activations = min(risk.activations(kind, state.spare_figures(kind), risk.cards), 4.0)
            features[ACTIVATIONS if kind == situation.knowledge.commonest else OTHER_ACTIVATIONS] += activations
    if situation.monster != NONE:
        features[MONSTER] = 1.0
        features[MONSTER_NEAR] = 1.0 / float(1 + situation.distance_to_party(situation.monster))
    features[CARD_MENACE] = min(risk.menace / 2.0, 4.0)


def _spawns(situation: Situation, features: vec[float]) -> None:
    state = situation.state
    if situation.risk.cards == 0 and not situation.escapes:
        return
    points = state.active_spawns()
    fugitives = len(situation.escapes)
    features[TOKENS] = float(min(len(points) - fugitives, 9)) / TOKENS_UNIT
    for point in points:
        features[TOKENS_NEAR] += 4.0 / float((2 + situation.distance_to_party(point)) * len(points))
    if situation.knowledge.horde_hears:
        features[LAST_LIFE] = _flag(situation.escapes_left + fugitives <= 1)
        features[FUGITIVE_CARDS] = 6.0 * situation.risk.fugitives
        for point in points:
            features[RUN] += float(run_from(state, point, points)) / float(6 * len(points))
    for escape in situation.escapes:
        lead = float(min(situation.distance_to_party(escape.route[-1]), 12) + 1)
        features[FUGITIVE] = 1.0
        features[ESCAPING] = max(features[ESCAPING], min(lead / (escape.rounds + 1.0), 5.0) / 2.5)


def run_from(state: State, entry: Zone, points: vec[Zone]) -> i64:
    """The zones between a fugitive who comes in here and its escape."""
    run: i64 = 0
    for point in points:
        if point != entry:
            distance = min(state.catalog.open_paths.distance(entry, point), 12)
            run = min(run, distance) if run else distance
    return run
