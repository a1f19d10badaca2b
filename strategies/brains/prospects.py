"""The chance of winning from the start of a round, for judging where a trial run ends."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.conditions import shortfall
from simulator.core.flight import distance_to_escape
from simulator.model.value import NONE
from strategies.brains.briefing import Briefing
from strategies.brains.prospect_weights import PROSPECT_WEIGHTS

# The first measures describe the kind of game. Of every other one, more is better.
SETTINGS: Final = 3


def features(briefing: Briefing) -> vec[float]:
    """Each measure by itself, and again times how much is left to do."""
    assets, troubles = _party(briefing)
    measures = [1.0, _flag(briefing.lore.death_loses), _flag(briefing.lore.uses_slots), *assets]
    measures += [-burden for burden in _task(briefing) + troubles + _horde(briefing)]
    ahead = min(briefing.way_left / 30.0, 1.5) + (0.5 if briefing.agenda.waits else 0.0)
    return vec[float]([measure * scale for scale in (1.0, ahead) for measure in measures])


def prospects(briefing: Briefing) -> float:
    total = 0.0
    for place, feature in enumerate(features(briefing)):
        total += feature * PROSPECT_WEIGHTS[place]
    return squash(total)


def squash(total: float) -> float:
    """An S-curve from arithmetic alone, which every machine rounds alike."""
    return 0.5 + 0.5 * total / (1.0 + abs(total))


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _task(briefing: Briefing) -> list[float]:
    state, agenda = briefing.state, briefing.agenda
    unmet = [goal for goal in state.setup.goals if not state.met[goal.number]]
    lacking = 0.0
    for goal in unmet:
        if goal.condition.type in ("spawns", "hold", "kill", "event", "rescue"):
            lacking += float(max(min(shortfall(state, goal), 6), 0))
    most_xp: i64 = 0
    for hero in briefing.party:
        most_xp = max(most_xp, hero.xp)
    deadline = state.setup.scenario.deadline
    return [
        min(briefing.way_left, 60.0) / 20.0,
        _flag(agenda.waits),
        float(len(unmet)) / 2.0,
        lacking / 3.0,
        float(len(agenda.sought)) / 2.0,
        float(len(state.objectives)) / 4.0,
        max(float(state.rules.level_xp[2] - most_xp), 0.0) / 20.0 if agenda.wants_xp else 0.0,
        min(briefing.way_left / float(max(deadline - state.round + 1, 1)), 8.0) / 3.0 if deadline else 0.0,
        float(most_xp) / 20.0,
        float(state.danger_level()),
    ]


def _party(briefing: Briefing) -> tuple[list[float], list[float]]:
    """Its assets and its troubles."""
    state = briefing.state
    size = float(len(briefing.party))
    wounds = frail = strength = levels = apart = power = 0.0
    bile = torch = False
    for hero in briefing.party:
        armory = briefing.memory.armory(hero)
        wounds += float(hero.wounds)
        frail += _flag(hero.health == 1)
        strength += briefing.memory.gear.of(hero).best.strength
        levels += float(hero.level)
        power += float(hero.power)
        bile, torch = bile or armory.has_bile, torch or armory.has_torch
        for other in briefing.party:
            apart += float(min(state.layout.distance(hero.zone, other.zone), 8)) / (size * size)
    fatal = _flag(briefing.lore.death_loses)
    gone = float(len([hero for hero in state.heroes if hero.exited]))
    fire = 0.5 * (_flag(bile) + _flag(torch))
    helpless = _flag(briefing.monster != NONE and not (bile and torch))
    return (
        [size / 3.0, gone / 3.0, strength / 10.0, levels / size, power / size / 3.0, fire],
        [wounds / size, fatal * wounds / size, fatal * frail / 2.0, apart / 2.0, helpless],
    )


def _horde(briefing: Briefing) -> list[float]:
    state = briefing.state
    bands = vec[float]([0.0] * 4)  # menace with a hero, next to one, within three zones, and beyond
    for zone in range(state.layout.size):
        if state.crowd[zone]:
            distance = briefing.distance_to_party(zone)
            band = distance if distance < 2 else 2 if distance < 4 else 3
            for kind in range(state.setup.kind_count):
                if not state.setup.enemies[kind].flees:
                    bands[band] += float(state.count(zone, kind)) * briefing.lore.menace[kind]
    beset = 0.0
    for hero in briefing.party:
        together = float(len(state.heroes_in(hero.zone)))
        beset = max(beset, float(state.crowd[hero.zone]) / (together * float(hero.health + 1)))
    spare_tokens = state.rules.escape_tokens - len(state.active_spawns())
    flight = vec[float]()
    for fugitive in state.fugitives:
        lead = float(min(briefing.distance_to_party(fugitive.zone), 10) + 1)
        flight = append(flight, min(lead / float(min(distance_to_escape(state, fugitive), 12) + 1), 3.0) / 2.0)
    escaping = flight[0] if len(flight) else 0.0
    size = float(len(briefing.party) + 1)
    monster = 0.0 if briefing.monster == NONE else 1.0 / float(1 + briefing.distance_to_party(briefing.monster))
    return [
        *[min(menace / size, 8.0) / 2.0 for menace in bands],
        min(beset, 2.0),
        _flag(briefing.lore.death_loses) * min(beset, 2.0),
        monster,
        float(len(state.active_spawns()) - len(state.fugitives)) / 3.0,
        _flag(len(flight) > 0),
        escaping,
        _flag(len(flight) > 0 and spare_tokens <= 0),
        escaping * _flag(spare_tokens <= 0),
    ]
