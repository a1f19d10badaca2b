"""The expected result of one attack on groups whose sizes are themselves expected values."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.combat import face, health_of
from simulator.core.rules.wounds import victims_in
from simulator.core.state.profile import NEVER
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from simulator.tactics.follow_ups import fire_chance
from simulator.tactics.odds import lucky_kill
from strategies.brains.danger.forecast import Forecast
from strategies.brains.facts.weapons import Weapon

# The price of a death is for a risk that later dice and friends may still avert. Nothing averts a fire.
_BURNT_ALIVE: Final = 20.0


class AttackEstimator:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.enemies = forecast.enemies
        self.state = forecast.state
        self.weights = forecast.weights
        self.spare_hits_pass = self.state.rules.spare_hits_pass
        self.attacks_burn = forecast.situation.knowledge.attacks_burn
        self.harm = 0.0  # the price of the last attack's stray shots and ripostes
        self._weapon: Weapon | None = None  # and what it was
        self._origin: Zone = NONE
        self._target: Zone = NONE
        self._power: i64 = 0

    def estimate(self, origin: Zone, weapon: Weapon, target: Zone, power: i64) -> float:
        """Work out each group's `kills`, and return roughly what the attack is worth."""
        self._weapon, self._origin, self._target, self._power = weapon, origin, target, power
        if weapon.profile.pending is not None:
            weapon = self._facing(weapon, target)
        profile = weapon.profile
        deflected: i64 = 0
        counted = 0.0
        group = self.enemies.first[target]
        while group is not None:
            group.kills = 0.0
            if group.left > 0.3:
                enemy = group.stats.enemy
                deflected += enemy.deflects
                if profile.counted is not None and (not profile.counted or enemy.id in profile.counted):
                    counted += group.left
            group = group.next
        more = power + (max(i64(counted + 0.5) - profile.own_dice, 0) if counted > 0.0 else i64(0))
        in_melee = origin == target and profile.point_blank
        self.harm = 0.0
        worth = self._spread(weapon.tails(more, deflected), weapon, target, weapon.picks or in_melee, origin == target)
        if weapon.strays > 0.0 and not profile.spares_friends and not in_melee:
            self.harm += self._friendly_fire(
                target, float((profile.dice + more) * profile.damage) * weapon.misses * weapon.strays
            )
        if self.attacks_burn:
            worth += self._fire(origin, weapon, target, weapon.tails(more, deflected))
        return worth - self.harm

    def _facing(self, weapon: Weapon, target: Zone) -> Weapon:
        """The weapon with its modifiers against the enemies there."""
        foes: list[str] = []
        group = self.enemies.first[target]
        while group is not None:
            if group.left > 0.3:
                foes.append(group.stats.enemy.id)
            group = group.next
        shot = weapon.profile.copy()
        face(self.state.rules, shot, foes)
        return Weapon(weapon.knowledge, shot)

    def _fire(self, origin: Zone, weapon: Weapon, target: Zone, tails: vec[float]) -> float:
        """What a fire that the attack may start adds to its kills, and to its harm."""
        chance = fire_chance(self.state, self.forecast.hero, weapon.profile, tails)
        victims = len([ally for ally in self.forecast.allies if ally.zone == target]) + (1 if origin == target else 0)
        victims += len(victims_in(self.state, target))
        self.harm += chance * _BURNT_ALIVE * self.forecast.prices.death * float(victims)
        worth = 0.0
        group = self.enemies.first[target]
        while group is not None:
            burnt = chance * (group.left - group.kills)
            group.kills += burnt
            worth += burnt * group.quick_worth
            group = group.next
        return worth

    def aim(self, origin: Zone, weapon: Weapon, target: Zone, power: i64) -> None:
        """Like `estimate`, but it does not repeat the last one."""
        if weapon is not self._weapon or origin != self._origin or target != self._target or power != self._power:
            self.estimate(origin, weapon, target, power)
        self.forget()

    def forget(self) -> None:
        """The groups have changed, or are about to."""
        self._weapon = None

    def _spread(self, tails: vec[float], weapon: Weapon, target: Zone, picks: bool, close: bool) -> float:
        used = 0.0  # hits taken by the groups before
        reached = 1.0  # the chance that nothing unkillable stands in front
        shield = 0.0
        tier: i64 = -NEVER
        worth = 0.0
        reaps = weapon.profile.reaper
        following = self.enemies.pick(self.enemies.first_pick[target]) if picks else self.enemies.first[target]
        while following is not None:
            group = following
            following = self.enemies.pick(group.next_pick) if picks else group.next
            count = group.left
            enemy = group.stats.enemy
            if count <= 0.001 or (weapon.profile.spares_bosses and enemy.boss):
                continue
            if not picks and enemy.priority != tier:
                tier = enemy.priority
                reached *= 1.0 - min(shield, 1.0)
                shield = 0.0
            needs = weapon.needs[group.stats.kind]
            if needs >= len(tails) - 1:
                shield += 0.0 if self.spare_hits_pass else count
                if weapon.profile.six_damage and not enemy.health:
                    lucky = min(lucky_kill(weapon.profile, enemy), _at_least(tails, used + 1.0))
                    group.kills = lucky * reached * min(count, 1.0)
                    worth += group.kills * group.quick_worth
            else:
                kills = _expected_kills(tails, used, float(needs), 9.0 if enemy.health else count) * reached
                if enemy.health:
                    kills *= float(weapon.profile.damage_to(enemy)) / float(
                        health_of(self.state, target, group.stats.kind)
                    )
                if reaps and count > 1.0:
                    reaps = False
                    kills += _at_least(tails, used + float(needs)) * reached
                group.kills = min(kills * self.weights.kill_confidence, count)
                worth += group.kills * group.quick_worth
                used += count * float(needs)
            if close and enemy.ripostes:
                wounds = float(enemy.ripostes) * (min(count, 1.0) - min(group.kills, 1.0))
                prices, health = self.forecast.prices, self.forecast.hero.health
                self.harm += wounds * (prices.wound + prices.death / float(health * health * health))
        return worth

    def _friendly_fire(self, target: Zone, wounds: float) -> float:
        spare_health = 0.0
        friends: i64 = 0
        for ally in self.forecast.allies:
            if ally.zone == target:
                friends += 1
                spare_health += ally.spare_health
        if friends == 0:
            return 0.0
        prices = self.forecast.prices
        share = min(2.0 * wounds / (spare_health + 1.0), 1.0)
        deaths = self.weights.fatal_fire * prices.death * share * share * share
        return self.weights.friendly_fire * prices.wound * wounds + deaths


def _at_least(tails: vec[float], hits: float) -> float:
    whole = i64(hits)
    if whole >= len(tails) - 1:
        return 0.0
    return tails[whole] + (hits - float(whole)) * (tails[whole + 1] - tails[whole])


def _expected_kills(tails: vec[float], used: float, needs: float, count: float) -> float:
    kills = 0.0
    hits = used + needs
    while count > 0.0 and hits < float(len(tails) - 1):
        kills += min(count, 1.0) * _at_least(tails, hits)
        count -= 1.0
        hits += needs
    return kills
