"""A position as numbers, each about 0 to 2, that name no zone, mission, hero or enemy. Mirror images give the same.

The networks are fitted to these, so train them again after any change.
"""

from math import sqrt
from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.rules.combat import health_of
from simulator.core.rules.gains import copies_held, xp_for
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.traits import traits_held
from simulator.model.enemies import Enemy
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation

# Enemies, by what they do.
PLAIN: Final = 0
FAST: Final = 1
TOUGH: Final = 2
HUGE: Final = 3
SORTS: Final = 4

_TASK_KINDS: Final = {"take-objective": 0, "hunt": 1, "burn": 2, "search": 3, "exit": 4, "stand": 5, "rescue": 6}


def sort_of(enemy: Enemy) -> i64:
    if enemy.toughness > 2 or len(enemy.health) > 0:
        return HUGE
    return TOUGH if enemy.toughness > 1 else FAST if enemy.actions > 1 or enemy.speed > 1 else PLAIN


def flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def damped(amount: float) -> float:
    """So that the first few count most, and a horde is no outlier. Every machine rounds a root alike."""
    return min(sqrt(max(amount, 0.0)) / 2.0, 4.0)


def nearness(distance: float) -> float:
    return 2.0 / (2.0 + min(distance, 38.0)) - 0.05


def task_features(situation: Situation) -> vec[float]:
    state, agenda = situation.state, situation.agenda
    rooms = lacking = hold_out = 0.0
    kinds = vec[float]([0.0] * len(_TASK_KINDS))
    for task in agenda.tasks:
        rooms += float(situation.travel.rooms[task.zone])
        if task.kind in _TASK_KINDS:
            kinds[_TASK_KINDS[task.kind]] = 1.0
    for goal in state.catalog.goals:
        kind = goal.condition.type
        if not state.met[goal.number] and kind in ("spawns", "kill", "event", "rescue"):
            lacking += float(max(min(goal.shortfall(state), 6), 0))
        elif not state.met[goal.number] and kind == "survive":
            hold_out = float(min(goal.shortfall(state), 20))
    way = min(situation.way_left, 120.0)
    deadline = state.catalog.scenario.deadline
    time_left = float(max(deadline - state.round + 1, 1))
    features = vec[float](
        [
            flag(situation.knowledge.death_loses),
            flag(situation.knowledge.has_power),
            flag(agenda.waits),
            way / 30.0,
            damped(way) / 2.0,
            nearness(way),
            damped(float(len(agenda.tasks))),
            damped(float(len(agenda.later))),
            damped(float(agenda.keys)),
            flag(agenda.finish != NONE),
            flag(len(agenda.guarded) > 0),
            min(rooms / 12.0, 3.0),
            min(_draws_to_find(situation), 90.0) / 30.0,
            flag(agenda.saves_fire),
            lacking / 3.0,
            hold_out / 8.0,
            min(way / time_left, 8.0) / 3.0 if deadline else 0.0,
            3.0 * nearness(time_left) if deadline else 0.0,
        ]
    )
    return extend(extend(extend(features, kinds), _next_task(situation)), _experience(situation))


def _draws_to_find(situation: Situation) -> float:
    """The last of n cards lies, on average, n parts in n + 1 down the deck."""
    deck = situation.state.decks[EQUIPMENT_DECK]
    missing: i64 = 0
    lying: i64 = 0
    for card in situation.agenda.sought:
        missing += max(situation.knowledge.wanted[card] - copies_held(situation.state, card, False), 1)
        lying += deck.left[card]
    return float(deck.size() * missing) / float(max(lying, missing) + 1) if missing else 0.0


def _next_task(situation: Situation) -> vec[float]:
    """The way to it for the first hero and the last, and the enemies who stand in that way."""
    state, zone = situation.state, situation.next_task
    if zone == NONE:
        return vec[float]([0.0] * 7)
    way = situation.travel.to(zone)
    first, last, mean = 60.0, 0.0, situation.mean_way(zone)
    for hero in situation.party:
        first, last = min(first, way[hero.zone]), max(last, min(way[hero.zone], 60.0))
    ahead = 0.0
    for place in range(state.paths.size):
        if state.crowd[place] and way[place] < mean:
            ahead += float(state.crowd[place])
    return vec[float](
        [
            nearness(first),
            nearness(last),
            mean / 12.0,
            min(last - first, 12.0) / 4.0,
            damped(float(situation.travel.rooms[zone])),
            damped(ahead),
            damped(float(state.crowd[zone])),
        ]
    )


def _experience(situation: Situation) -> vec[float]:
    state, agenda = situation.state, situation.agenda
    level, size = situation.risk.level, float(len(situation.party))
    most: i64 = 0
    levels = vec[float]([0.0] * 3)  # the share of the heroes who have reached each
    total = to_skills = 0.0
    for hero in situation.party:
        most = max(most, hero.xp)
        total += float(min(hero.xp, 50))
        for reached in range(min(hero.level, 3)):
            levels[reached] += 1.0 / size
        if hero.level < 3:
            to_skills += nearness(max(level_floor(state, hero.level + 1) - float(hero.xp), 0.0)) / size
    to_next = max(level_floor(state, level + 1) - float(most), 0.0) if level < 3 else 0.0
    goal = float(xp_for(state.rules, agenda.goal_level))
    to_goal = max(goal - (total / size if agenda.xp_for_all else float(most)), 0.0)
    features = vec[float](
        [
            flag(level > 0),
            flag(level > 1),
            flag(level > 2),
            min(to_next / 12.0, 3.0),
            2.0 * nearness(to_next) if level < 3 else 0.0,
            total / size / 20.0,
            2.0 * to_skills,
            flag(agenda.wants_xp),
            flag(agenda.xp_for_all > 0),
            min(to_goal / 15.0, 4.0) if agenda.wants_xp else 0.0,
        ]
    )
    return extend(features, levels)


def level_floor(state: State, level: i64) -> float:
    """The XP that reaches a level."""
    return float(state.rules.level_xp[level - 1]) if level else 0.0


def party_features(situation: Situation) -> vec[float]:
    state, memory = situation.state, situation.memory
    size = float(len(situation.party))
    strength = armor = breakers = wounds = frail = health = power = traits = apart = 0.0
    kills = close = tough = shots = reach = actions = moves = doors = bile = torches = bearers = escorts = 0.0
    for hero in situation.party:
        capabilities = memory.capabilities(hero)
        strength += memory.gear.of(hero).best.strength
        armor += capabilities.save
        breakers += flag(capabilities.kills[situation.knowledge.toughest])
        wounds += float(hero.wounds)
        frail += flag(hero.health == 1)
        health += float(min(hero.health, 6))
        power += float(hero.power)
        traits += float(traits_held(hero)) if situation.knowledge.has_traits else 0.0
        kills += capabilities.kill_rate
        close += capabilities.close_kill_rate
        tough += capabilities.tough_kill_rate
        shots += capabilities.kill_rate if capabilities.reach else 0.0
        reach += float(min(capabilities.reach, 3))
        actions += float(capabilities.actions)
        moves += float(capabilities.moves - capabilities.actions)
        doors = max(doors, capabilities.door_chance)
        bile += flag(capabilities.has_bile)
        torches += flag(capabilities.has_torch)
        bearers += flag(capabilities.carries_fire)
        escorts += float(capabilities.escorts)
        for other in situation.party:
            apart += float(min(state.paths.distance(hero.zone, other.zone), 8))
    gone = 0.0
    for hero in state.heroes:
        gone += flag(hero.exited)
    return vec[float](
        [
            size / 3.0,
            1.0 / size,
            gone / 3.0,
            strength / 12.0,
            strength / size / 2.0,
            armor,
            damped(breakers),
            wounds / 5.0,
            frail / 3.0,
            health / size / 3.0,
            power / size / 3.0,
            traits / size,
            damped(kills),
            damped(close),
            damped(tough),
            damped(shots),
            reach / size,
            min(actions / size - 3.0, 3.0),
            min(moves / size, 3.0),
            doors,
            damped(bile),
            damped(torches),
            flag(situation.has_bile and situation.has_torch),
            damped(bearers),
            _fire_in_the_deck(situation),
            escorts / 3.0,
            apart / (2.0 * size * size),
            flag(state.rules.friendly_fire == "misses"),
        ]
    )


def _fire_in_the_deck(situation: Situation) -> float:
    deck = situation.state.decks[EQUIPMENT_DECK]
    bile: i64 = 0
    for card in range(len(deck.left)):
        bile += deck.left[card] if situation.knowledge.spills[card] else 0
    return min(12.0 * float(bile) / float(max(deck.size(), 1)), 3.0)


def spawn_features(situation: Situation) -> vec[float]:
    """The horde as a whole, and what will join it."""
    state, risk = situation.state, situation.risk
    present = vec[float]([0.0] * SORTS)
    activations, scarcity = present[:], present[:]
    for kind in range(state.catalog.kind_count):
        enemy = state.catalog.enemies[kind]
        if state.on_board[kind] and not enemy.flees:
            sort, spare = sort_of(enemy), state.spare_figures(kind)
            present[sort] += float(state.on_board[kind]) * situation.knowledge.menace[kind]
            activations[sort] += min(risk.activations(kind, spare, risk.cards), 4.0)
            scarcity[sort] = max(scarcity[sort], 2.0 * nearness(float(spare)))
    features = vec[float]([damped(menace) / 2.0 for menace in present])
    features = extend(extend(features, activations), scarcity)
    points = state.active_spawns() if risk.cards or situation.escapes else vec[i64]()
    near = ahead = run = 0.0
    for point in points:
        near += nearness(float(situation.distance_to_party(point)))
        run += float(run_from(state, point, points)) / float(6 * len(points))
        if situation.next_task != NONE:
            ahead += nearness(float(state.catalog.open_paths.distance(point, situation.next_task)))
    tokens: i64 = len(points) - len(situation.escapes)
    spawns = vec[float](
        [
            float(min(tokens, 9)) / 3.0,
            float(min(risk.cards, 12)) / 4.0,
            min(risk.menace / 2.0, 4.0),
            min(risk.fast, 3.0),
            min(risk.rush, 3.0),
            min(risk.heavy - 1.0, 2.0),
            near,
            ahead,
            6.0 * risk.fugitives,
            run if risk.fugitives > 0.0 else 0.0,
        ]
    )
    return extend(extend(extend(features, spawns), _fugitives(situation)), _marked_figures(situation))


def _fugitives(situation: Situation) -> vec[float]:
    state = situation.state
    lives: i64 = situation.escapes_left + len(situation.escapes)
    may_escape = len(situation.escapes) > 0 or situation.knowledge.has_fugitives
    escaping = soon = near = near_the_end = escorted = 0.0
    for escape in situation.escapes:
        zone = escape.route[0]
        to_the_end = float(min(situation.distance_to_party(escape.route[-1]), 12))
        escaping = max(escaping, min((to_the_end + 1.0) / (escape.rounds + 1.0), 5.0) / 2.5)
        soon = max(soon, 2.0 * nearness(escape.rounds))
        near = max(near, 2.0 * nearness(float(situation.distance_to_party(zone))))
        near_the_end = max(near_the_end, 2.0 * nearness(to_the_end))
        escorted = max(escorted, damped(float(state.crowd[zone] - 1)))
    last = flag(situation.escapes_left <= 0)
    return vec[float](
        [
            flag(may_escape and lives <= 1),
            flag(may_escape and lives <= 2),
            min(float(len(situation.escapes)), 3.0),
            escaping,
            soon,
            near,
            near_the_end,
            escorted,
            last * soon,
            last * escaping,
        ]
    )


def _marked_figures(situation: Situation) -> vec[float]:
    """The monster, the enemies that a goal wants dead, and the bystanders."""
    state = situation.state
    quarry = health = 0.0
    for kind in range(state.catalog.kind_count):
        quarry += float(state.on_board[kind]) if kind in situation.agenda.must_kill else 0.0
    for figure in state.figures:
        if state.catalog.enemies[figure.kind].health:
            health += float(health_of(state, figure.zone, figure.kind))
    loose = needed = 0.0
    for bystander in LOOSE.of(state):
        loose += 1.0
        if situation.knowledge.wanted[state.catalog.card_number[bystander.card]]:
            needed = max(needed, 1.0 + min(float(situation.distance_to_party(bystander.zone)), 6.0) / 3.0)
    features = vec[float]([damped(quarry), damped(health), damped(loose), needed, flag(situation.monster != NONE)])
    if situation.monster == NONE:
        return extend(features, vec[float]([0.0, 0.0]))
    features = append(features, 2.0 * nearness(float(situation.distance_to_party(situation.monster))))
    if situation.next_task == NONE:
        return append(features, 0.0)
    return append(features, 2.0 * nearness(situation.travel.to(situation.next_task)[situation.monster]))


def run_from(state: State, entry: Zone, points: vec[Zone]) -> i64:
    """The zones between a fugitive who comes in here and its escape."""
    run: i64 = 0
    for point in points:
        if point != entry:
            distance = min(state.catalog.open_paths.distance(entry, point), 12)
            run = min(run, distance) if run else distance
    return run
