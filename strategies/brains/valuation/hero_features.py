"""Features of one hero, for the choices of their turn and of who goes next."""

from librt.vecs import vec

from simulator.core.map.paths import FAR
from simulator.core.state.hero import Hero
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.features import damped, flag, level_floor, nearness


def hero_features(situation: Situation, hero: Hero) -> vec[float]:
    state, memory = situation.state, situation.memory
    capabilities = memory.capabilities(hero)
    waiting = acted = beside = richer = stronger = 0.0
    for other in situation.party:
        if other is not hero:
            waiting += flag(not other.acted)
            acted += flag(other.acted)
            beside += flag(other.zone == hero.zone)
            richer += flag(other.xp > hero.xp)
            stronger += flag(memory.capabilities(other).kill_rate > capabilities.kill_rate)
    targets = next_door = 0.0
    for zone in state.paths.in_sight[hero.zone]:
        distance = state.paths.range_to(hero.zone, zone)
        targets += float(state.crowd[zone]) if 0 < distance <= capabilities.reach else 0.0
        next_door += float(state.crowd[zone]) if distance == 1 else 0.0
    fugitive = float(FAR)
    for escape in situation.escapes:
        fugitive = min(fugitive, float(state.paths.distance(hero.zone, escape.route[0])))
    lead = way = 0.0
    if situation.next_task != NONE:
        way = min(situation.travel.to(situation.next_task)[hero.zone], 60.0)
        lead = max(min(situation.mean_way(situation.next_task) - way, 9.0), -9.0)
    level = situation.risk.level
    return vec[float](
        [
            waiting / 3.0,
            flag(waiting == 0.0),
            flag(acted == 0.0),
            2.0 * damped(beside),
            2.0 * damped(richer),
            2.0 * damped(stronger),
            float(min(hero.health, 6)) / 3.0,
            flag(hero.health == 1),
            2.0 * capabilities.save,
            damped(capabilities.kill_rate),
            damped(capabilities.close_kill_rate),
            damped(capabilities.tough_kill_rate),
            memory.gear.of(hero).best.strength / 2.0,
            float(min(capabilities.reach, 3)) / 2.0,
            flag(capabilities.endangers),
            float(min(capabilities.actions, 7) - 3),
            float(min(capabilities.moves - capabilities.actions, 3)),
            capabilities.door_chance,
            flag(capabilities.has_bile),
            flag(capabilities.has_torch),
            flag(capabilities.carries_fire),
            float(min(len(hero.dashboard.items), 10)) / 4.0,
            float(hero.power) / 3.0,
            flag(hero.level < level),
            2.0 * nearness(max(level_floor(state, level + 1) - float(hero.xp), 0.0)) if level < 3 else 0.0,
            damped(float(state.crowd[hero.zone])),
            damped(targets),
            damped(next_door),
            flag(state.catalog.board.searchable[hero.zone]),
            2.0 * nearness(fugitive),
            2.0 * nearness(float(situation.monster_distance(hero.zone))),
            2.0 * nearness(way),
            lead / 3.0,
        ]
    )
