"""The expected result of one attack on groups whose sizes are themselves expected values."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.combat import health_of
from simulator.core.profile import NEVER
from simulator.tactics.odds import success_chance
from strategies.brains.arms import Arm
from strategies.brains.forecast import Forecast

# At a glance, a kill is worth this much of its menace besides, for the danger that it removes.
_RELIEF: Final = 0.7
_STRAY_SHARE: Final = {"misses": 1.0, "follow-up": 1.0 / 3.0, "ones": 0.35, "never": 0.0}


class Volleys:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.state = forecast.state
        self.lore = forecast.briefing.lore
        self.groups = forecast.groups
        self.pushed = False  # some group is imagined away from where it stands
        self.strays = _STRAY_SHARE[self.state.rules.friendly_fire]
        self._kills = vec[float]([0.0] * len(forecast.groups))
        self._by_worth = vec[i64]()
        for number in range(i64(len(self.groups))):
            self._by_worth = append(self._by_worth, number)
            place = number
            while place and self._pull(self._by_worth[place - 1]) < self._pull(number):
                self._by_worth[place] = self._by_worth[place - 1]
                place -= 1
            self._by_worth[place] = number

    def _pull(self, number: i64) -> float:
        group = self.groups[number]
        return group.worth + _RELIEF * self.lore.menace[group.kind]

    def glance(self, left: vec[float], origin: i64, arm: Arm, target: i64, power: i64) -> float:
        worth = -self._resolve(left, origin, arm, target, power)
        for number in range(i64(len(left))):
            if self._kills[number] > 0.0:
                worth += self._kills[number] * self._pull(number)
        return worth

    def fire(self, left: vec[float], origin: i64, arm: Arm, target: i64, power: i64) -> float:
        """Take the kills off `left`, and return their worth less the price of any harm to heroes."""
        worth = -self._resolve(left, origin, arm, target, power)
        for number in range(i64(len(left))):
            worth += self._kills[number] * self.groups[number].worth
            left[number] -= self._kills[number]
        return worth

    def _resolve(self, left: vec[float], origin: i64, arm: Arm, target: i64, power: i64) -> float:
        """Work out the kills by group. Returns the price of stray shots and ripostes."""
        profile = arm.profile
        enemies = self.state.setup.enemies
        dice = profile.dice + power
        deflected: i64 = 0
        counted = 0.0
        for number in range(i64(len(left))):
            self._kills[number] = 0.0
            if self.groups[number].zone == target and left[number] > 0.3:
                enemy = enemies[self.groups[number].kind]
                deflected += enemy.deflects
                if profile.counted is not None and (not profile.counted or enemy.id in profile.counted):
                    counted += left[number]
        dice += max(i64(counted + 0.5) - profile.own_dice, 0)
        tails = arm.tails if dice == profile.dice and deflected == 0 else self.lore.tails(profile, dice, deflected)
        in_melee = origin == target and profile.point_blank
        harm = self._spread(left, tails, arm, target, arm.picks or in_melee, origin == target)
        if self.strays > 0.0 and not profile.spares_friends and not in_melee:
            harm += self._friendly_fire(target, float(dice * profile.damage) * (1.0 - success_chance(profile.accuracy)))
        return harm

    def _spread(self, left: vec[float], tails: vec[float], arm: Arm, target: i64, picks: bool, close: bool) -> float:
        enemies = self.state.setup.enemies
        luck = self.forecast.weights.luck
        used = 0.0  # hits taken by the groups before
        reached = 1.0  # the chance that nothing unkillable stands in front
        shield = 0.0
        tier: i64 = -NEVER
        harm = 0.0
        reaps = arm.profile.reaper
        for place in range(i64(len(left))):
            number = self._by_worth[place] if picks else place
            group = self.groups[number]
            count = left[number]
            if group.zone != target or count <= 0.001:
                continue
            enemy = enemies[group.kind]
            if enemy.boss and arm.profile.spares_bosses:
                continue
            if enemy.priority != tier and not picks:
                tier = enemy.priority
                reached *= 1.0 - min(shield, 1.0)
                shield = 0.0
            needs = arm.needs[group.kind]
            if needs >= len(tails) - 1:
                shield += 0.0 if self.state.rules.spare_hits_pass else count
            else:
                kills = _expected_kills(tails, used, float(needs), count if not enemy.health else 9.0) * reached
                if enemy.health:
                    kills *= float(arm.profile.damage) / float(health_of(self.state, group.kind))
                if reaps and count > 1.0:
                    reaps = False
                    kills += _at_least(tails, used + float(needs)) * reached
                self._kills[number] = min(kills * luck, count)
                used += count * float(needs)
            if enemy.ripostes and close:
                wounds = float(enemy.ripostes) * (min(count, 1.0) - min(self._kills[number], 1.0))
                harm += wounds * (
                    self.forecast.weights.wound + self.forecast.death / float(self.forecast.hero.health**3)
                )
        return harm

    def _friendly_fire(self, target: i64, wounds: float) -> float:
        buffer: i64 = 0
        friends: i64 = 0
        for hero in self.forecast.briefing.party:
            if hero.zone == target and hero is not self.forecast.hero:
                friends += 1
                buffer += hero.health - 1
        if friends == 0:
            return 0.0
        weights = self.forecast.weights
        share = min(2.0 * wounds * self.strays / float(buffer + 1), 1.0)
        return weights.friendly_fire * (
            weights.wound * wounds * self.strays + self.forecast.death * share * share * share
        )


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
