"""The expected result of one attack on groups whose sizes are themselves expected values."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.combat import health_of
from simulator.core.profile import NEVER
from strategies.brains.arms import Arm
from strategies.brains.forecast import Forecast

_STRAY_SHARE: Final = {"misses": 1.0, "follow-up": 1.0 / 3.0, "ones": 0.35, "never": 0.0}


class Volleys:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.horde = forecast.horde
        self.state = forecast.state
        self.weights = forecast.weights
        self.strays = _STRAY_SHARE[self.state.rules.friendly_fire]
        self.spare_hits_pass = self.state.rules.spare_hits_pass
        self.harm = 0.0  # the price of the last attack's stray shots and ripostes
        self._arm: Arm | None = None  # and what it was
        self._shot: i64 = 0

    def glance(self, origin: i64, arm: Arm, target: i64, power: i64) -> float:
        """Work out each group's `kills`, and return roughly what the attack is worth."""
        self._arm, self._shot = arm, (origin * 4096 + target) * 32 + power
        profile = arm.profile
        deflected: i64 = 0
        counted = 0.0
        group = self.horde.first[target]
        while group is not None:
            group.kills = 0.0
            if group.left > 0.3:
                enemy = group.breed.enemy
                deflected += enemy.deflects
                if profile.counted is not None and (not profile.counted or enemy.id in profile.counted):
                    counted += group.left
            group = group.next
        more = power + (max(i64(counted + 0.5) - profile.own_dice, 0) if counted > 0.0 else i64(0))
        in_melee = origin == target and profile.point_blank
        self.harm = 0.0
        worth = self._spread(arm.tails(more, deflected), arm, target, arm.picks or in_melee, origin == target)
        if self.strays > 0.0 and not profile.spares_friends and not in_melee:
            self.harm += self._friendly_fire(target, float((profile.dice + more) * profile.damage) * arm.misses)
        return worth - self.harm

    def aim(self, origin: i64, arm: Arm, target: i64, power: i64) -> None:
        """Like `glance`, but it does not repeat the last one."""
        if arm is not self._arm or (origin * 4096 + target) * 32 + power != self._shot:
            self.glance(origin, arm, target, power)
        self.forget()

    def forget(self) -> None:
        """The groups have changed, or are about to."""
        self._arm = None

    def _spread(self, tails: vec[float], arm: Arm, target: i64, picks: bool, close: bool) -> float:
        used = 0.0  # hits taken by the groups before
        reached = 1.0  # the chance that nothing unkillable stands in front
        shield = 0.0
        tier: i64 = -NEVER
        worth = 0.0
        reaps = arm.profile.reaper
        following = self.horde.pick(self.horde.first_pick[target]) if picks else self.horde.first[target]
        while following is not None:
            group = following
            following = self.horde.pick(group.next_pick) if picks else group.next
            count = group.left
            enemy = group.breed.enemy
            if count <= 0.001 or (arm.profile.spares_bosses and enemy.boss):
                continue
            if not picks and enemy.priority != tier:
                tier = enemy.priority
                reached *= 1.0 - min(shield, 1.0)
                shield = 0.0
            needs = arm.needs[group.breed.kind]
            if needs >= len(tails) - 1:
                shield += 0.0 if self.spare_hits_pass else count
            else:
                kills = _expected_kills(tails, used, float(needs), 9.0 if enemy.health else count) * reached
                if enemy.health:
                    kills *= float(arm.profile.damage) / float(health_of(self.state, group.breed.kind))
                if reaps and count > 1.0:
                    reaps = False
                    kills += _at_least(tails, used + float(needs)) * reached
                group.kills = min(kills * self.weights.luck, count)
                worth += group.kills * group.pull
                used += count * float(needs)
            if close and enemy.ripostes:
                wounds = float(enemy.ripostes) * (min(count, 1.0) - min(group.kills, 1.0))
                prices, health = self.forecast.prices, self.forecast.hero.health
                self.harm += wounds * (prices.wound + prices.death / float(health * health * health))
        return worth

    def _friendly_fire(self, target: i64, wounds: float) -> float:
        buffer = 0.0
        friends: i64 = 0
        for mate in self.forecast.mates:
            if mate.zone == target:
                friends += 1
                buffer += mate.buffer
        if friends == 0:
            return 0.0
        prices = self.forecast.prices
        share = min(2.0 * wounds * self.strays / (buffer + 1.0), 1.0)
        deaths = self.weights.fatal_fire * prices.death * share * share * share
        return self.weights.friendly_fire * prices.wound * wounds * self.strays + deaths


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
