"""The price of what the horde will do to heroes who end the round in a zone."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.hero import ANY, Hero
from simulator.core.layout import FAR
from simulator.games.black_plague.hunting import noise_in
from simulator.tactics.lore import Lore
from simulator.tactics.threat import activation_against
from strategies.brains.briefing import Briefing
from strategies.brains.deck_risk import DeckRisk
from strategies.brains.weights import Weights

# Enemies further off than this are no concern yet.
HORIZON: Final = 7

# What a camp's exposure holds for each group: wounds in the next activation, in one extra activation and in a second,
# the work left for next turn, and whether the enemy will be in the zone.
_NOW: Final = 0
_EXTRA: Final = 1
_AGAIN: Final = 2
_LOAD: Final = 3
_ARRIVES: Final = 4
_SIZE: Final = 5


class Approach:
    """The parts of an exposure, by enemy type and distance."""

    def __init__(self, lore: Lore, weights: Weights) -> None:
        self.now = vec[float]()
        self.extra = vec[float]()
        self.again = vec[float]()
        self.load = vec[float]()
        self.arrives = vec[float]()  # 1 if it will be in the zone, and a little if one more activation would do
        for enemy in lore.setup.enemies:
            for distance in range(i64(HORIZON)):
                wounds, after = activation_against(enemy, distance)
                later, closer = activation_against(enemy, after)
                self.again = append(self.again, float(activation_against(enemy, closer)[0]))
                nearness = (
                    1.0 if after == 0 else weights.load_near if after == 1 else weights.load_far / float(after - 1)
                )
                effort = (1.0 + weights.load_tough * float(enemy.toughness - 1)) * nearness
                effort += 0.5 * float(max(later - (1 if after == 0 else 0), 0))
                self.arrives = append(self.arrives, 1.0 if after == 0 else 0.15 if after == 1 else 0.0)
                self.now = append(self.now, float(wounds))
                self.extra = append(self.extra, float(later))
                self.load = append(self.load, 0.0 if enemy.flees and distance else effort)


class Group:
    """The enemies of one type in one zone."""

    def __init__(self, zone: i64, kind: i64, worth: float) -> None:
        self.zone = zone
        self.kind = kind
        self.worth = worth  # of killing one, apart from the danger that this removes
        self.unkillable = False
        self.drawn: i64 = 0  # the noise of the loudest heroes in its sight who have had their turn
        self.still = False  # it sits out the next activation
        self.surprise = 0.0  # its chance of an extra activation, against the greatest


class Camp:
    """Those who would share a zone's wounds."""

    def __init__(self, zone: i64, death: float) -> None:
        self.zone = zone
        self.death = death
        self.weight = 0.0
        self.members = 0.0
        self.buffer = 0.0  # wounds that they can take without a death
        self.save = 0.0  # the best armor among them
        self.punch = 0.0
        self.help = 0.0  # kills that those yet to act could make here
        self.spawn_load = 0.0
        self.spawn_wounds = 0.0
        self.noise: i64 = 0
        self.actions: i64 = 99  # the fewest that one of them has in a turn
        self.exposure = vec[float]()


class Forecast:
    """Seen by the hero whose turn it is. Counts of enemies left are expected values, so they need not be whole."""

    def __init__(self, briefing: Briefing, approach: Approach, risk: DeckRisk, hero: Hero, way: vec[float]) -> None:
        self.briefing = briefing
        self.state = briefing.state
        self.weights = briefing.weights
        self.approach = approach
        self.risk = risk
        self.hero = hero
        self.way = way  # by zone, to the hero's errand; empty with none
        self.spawns = self.state.active_spawns()
        self.death = self.weights.fatal_death if briefing.lore.death_loses else self.weights.death
        self.groups: list[Group] = []  # by zone, then by target priority
        self.counts = vec[float]()
        self.unkillable = vec[i64]()  # places among the groups
        self._muster(hero.left(ANY) + 5)
        self.camps: list[Camp] = []  # of bystanders, and of heroes who have had their turn
        self.waiting: list[Camp] = []  # of those yet to act, who may still leave
        for zone in self.state.prey_zones():
            camp = self.camp_at(zone, None)
            if camp.weight > 0.0:
                self.camps.append(camp)
            else:
                self._wait_in(camp)

    def _wait_in(self, camp: Camp) -> None:
        for hero in self.briefing.party:
            if hero.zone == camp.zone and hero is not self.hero:
                self._join(camp, hero, 1.0)
        if camp.weight > 0.0:
            camp.weight = self.weights.waiting
            self.waiting.append(camp)

    def _muster(self, reach: i64) -> None:
        state = self.state
        briefing = self.briefing
        xp = briefing.xp_worth(self.hero)
        for zone in range(state.layout.size):
            if state.crowd[zone] == 0 or state.layout.distance(zone, self.hero.zone) > reach:
                continue
            fade = 1.0 + self.weights.kill_fade * float(briefing.distance_to_party(zone))
            behind = len(self.way) > 0 and self.way[zone] > self.way[self.hero.zone]
            fade /= self.weights.behind if behind else 1.0
            drawn: i64 = 0
            for other in briefing.party:
                if other.acted and state.layout.range_to(zone, other.zone) < FAR:
                    drawn = max(drawn, noise_in(state, other.zone))
            for kind in state.setup.by_priority:
                if state.count(zone, kind):
                    group = Group(zone, kind, self._worth(zone, kind, fade) + xp * float(state.setup.enemies[kind].xp))
                    group.unkillable = not self._can_kill_nearby(kind)
                    group.still = zone in state.stunned
                    group.drawn = drawn
                    if group.unkillable:
                        self.unkillable = append(self.unkillable, len(self.groups))
                    group.surprise = self.risk.activation[kind] / self.risk.surprise
                    self.groups.append(group)
                    self.counts = append(self.counts, float(state.count(zone, kind)))

    def _can_kill_nearby(self, kind: i64) -> bool:
        for other in self.briefing.party:
            near = self.state.layout.distance(other.zone, self.hero.zone) <= 3
            if near and self.briefing.memory.armory(other).kills[kind]:
                return True
        return False

    def _worth(self, zone: i64, kind: i64, fade: float) -> float:
        briefing = self.briefing
        weights = self.weights
        if self.state.setup.enemies[kind].flees:
            worth = briefing.fugitive_price
        elif briefing.is_monster(kind):
            worth = weights.monster * briefing.outlook
        else:
            scarce = float(self.state.on_board[kind]) / float(max(self.state.setup.enemies[kind].figures, 10))
            worth = briefing.kill * (1.0 + weights.shortage * scarce * scarce) * briefing.lore.menace[kind] / fade
            if self.state.setup.enemies[kind].toughness > 1:
                worth *= weights.kill_tough
        if kind in briefing.agenda.quarry:
            worth += weights.quarry / float(len(briefing.agenda.quarry) if len(briefing.agenda.quarry) > 2 else 1)
        for place in briefing.agenda.guarded:
            after = activation_against(
                self.state.setup.enemies[kind], min(self.state.layout.distance(zone, place), 30)
            )[1]
            worth += weights.guard / float((1 + after) * (1 + after) * (1 + after))
        return worth

    def camp_at(self, zone: i64, joiner: Hero | None) -> Camp:
        """Those who have ended their turn in a zone, the joiner, and a share of the others who could follow."""
        state = self.state
        camp = Camp(zone, self.death)
        for hero in self.briefing.party:
            if hero is joiner or (hero.acted and hero.zone == zone and not hero.hidden):
                self._join(camp, hero, 1.0)
        manned = camp.members > 0.0
        camp.noise = noise_in(state, zone) + (0 if joiner is None or joiner.zone == zone else 1)
        for hero in self.briefing.party:
            if not hero.acted and hero is not self.hero and hero is not joiner:
                armory = self.briefing.memory.armory(hero)
                distance = state.layout.distance(hero.zone, zone)
                away = max(distance - armory.reach, 0) + (1 if distance == 0 and not armory.reach else 0)
                camp.help += armory.punch * max(1.0 - float(away) / float(max(armory.actions, 1)), 0.0)
                if manned and distance + state.crowd[hero.zone] * (1 if distance else 0) <= armory.actions:
                    self._join(camp, hero, self.weights.following)
        if camp.members == 0.0:
            for bystander in state.bystanders:
                if bystander.zone == zone:
                    needed = self.briefing.lore.wanted[state.setup.card_number[bystander.card]] > 0
                    camp.death = max(
                        camp.death * camp.weight, self.weights.fatal_death if needed else self.weights.bystander
                    )
                    camp.weight = 1.0
        for spawn in self.spawns:
            distance = state.layout.distance(spawn, zone)
            if distance == 0:
                camp.spawn_load += self.risk.load
                camp.spawn_wounds += self.risk.rush
            elif distance == 1:
                camp.spawn_load += self.weights.load_near * self.risk.load + self.risk.rush
        return camp

    def _join(self, camp: Camp, hero: Hero, share: float) -> None:
        armory = self.briefing.memory.armory(hero)
        camp.weight = max(camp.weight, share)
        camp.members += share
        camp.actions = min(camp.actions, armory.actions)
        camp.buffer += share * (float(hero.health - 1) + 0.7 * float(armory.escorts))
        camp.punch += share * armory.punch
        camp.save = max(camp.save, share * armory.save)

    def price(self, camp: Camp, wounds: float) -> float:
        """Of so many expected wounds. The chance of a death grows with their share of the camp's health."""
        share = wounds / (camp.buffer + 1.0)
        if share >= 1.0:
            risk = 1.0 + self.weights.doom * (share - 1.0)
        else:
            early = min(self.weights.frailty / ((camp.buffer + 1.0) * (camp.buffer + 1.0)), 1.0)
            risk = share * (early + (1.0 - early) * share * share)
        return self.weights.wound * wounds * (0.3 + 0.7 * self.briefing.outlook) + camp.death * risk

    def _expose(self, camp: Camp) -> None:
        """What one enemy of each group means to a camp. Some may not see it, or be drawn to a louder one."""
        weights = self.weights
        approach = self.approach
        layout = self.state.layout
        exposure = vec[float]([0.0] * (_SIZE * len(self.groups)))
        for number, group in enumerate(self.groups):
            distance = layout.distance(group.zone, camp.zone) + (1 if group.still else 0)
            if distance >= HORIZON:
                continue
            share = 1.0
            if distance and self.briefing.lore.uses_slots:
                if layout.range_to(group.zone, camp.zone) == FAR:
                    share = weights.unseen * (weights.decoy if group.drawn else 1.0)
                elif group.drawn > camp.noise:
                    share = weights.decoy
            place = group.kind * HORIZON + distance
            if not group.still:
                exposure[_SIZE * number + _NOW] = share * approach.now[place]
                exposure[_SIZE * number + _EXTRA] = share * group.surprise * approach.extra[place]
                exposure[_SIZE * number + _AGAIN] = share * group.surprise * group.surprise * approach.again[place]
            exposure[_SIZE * number + _ARRIVES] = share * approach.arrives[place]
            exposure[_SIZE * number + _LOAD] = share * approach.load[place]
        camp.exposure = exposure

    def danger(self, camp: Camp, left: vec[float]) -> float:
        weights = self.weights
        if len(camp.exposure) == 0 and len(left):
            self._expose(camp)
        exposure = camp.exposure
        now = extra = again = load = 0.0
        for number in range(i64(len(left))):
            now += left[number] * exposure[_SIZE * number + _NOW]
            extra += left[number] * exposure[_SIZE * number + _EXTRA]
            again += left[number] * exposure[_SIZE * number + _AGAIN]
            load += left[number] * exposure[_SIZE * number + _LOAD]
        # Neither friends nor armor are counted on against what nobody can kill.
        sure_now = sure_extra = sure_load = cornered = 0.0
        for number in self.unkillable:
            sure_now += left[number] * exposure[_SIZE * number + _NOW]
            sure_extra += left[number] * exposure[_SIZE * number + _EXTRA]
            sure_load += left[number] * exposure[_SIZE * number + _LOAD]
            cornered += left[number] if self.groups[number].zone == camp.zone else 0.0
        now, extra, load = now - sure_now, extra - sure_extra, load - sure_load
        trapped = self._chance_of_trap(camp, left) if sure_load > 0.0 else 0.0
        sure_load *= weights.load_monster / 2.6
        if load + sure_load + camp.spawn_load + now == 0.0:
            return 0.0
        unhelped = 1.0 - min(weights.help * camp.help / (load + 0.5), weights.most_help)
        through = unhelped * (1.0 - 0.8 * camp.save)
        wounds = now * through + sure_now + camp.spawn_wounds
        work = load * unhelped + sure_load + camp.spawn_load
        likely = self.price(camp, wounds)
        surprised = self.price(camp, wounds + extra * through + sure_extra)
        overrun = self.price(camp, wounds + work * work / (work + weights.capacity * (camp.punch + 1.0) * 2.0))
        total = likely + self.risk.surprise * (surprised - likely) + weights.overrun * (overrun - likely)
        if self.risk.surprise > 0.2:
            swamped = self.price(camp, wounds + (extra + again) * through + sure_extra)
            total += weights.second_surprise * self.risk.surprise * self.risk.surprise * (swamped - surprised)
        crowding = 1.0 + weights.load_each * max(camp.members - 1.0, 0.0)
        return camp.weight * (
            total
            + crowding * (weights.load * work + weights.cornered * cornered)
            + weights.trapped * trapped * camp.death
        )

    def _chance_of_trap(self, camp: Camp, left: vec[float]) -> float:
        """That an enemy whom nobody can kill arrives with too many others for a hero to get away."""
        stuck = crowd = 0.0
        for number in range(i64(len(left))):
            arriving = left[number] * camp.exposure[_SIZE * number + _ARRIVES]
            if self.groups[number].unkillable:
                stuck += arriving
            else:
                crowd += arriving
        crowd *= crowd / (crowd + 0.3 * camp.punch + 0.1)
        return min(stuck, 1.0) * max(min((stuck + crowd + 1.6 - float(camp.actions)) / 1.5, 1.0), 0.0)

    def activation_risk(self, left: vec[float], zone: i64, cards: i64) -> float:
        """The price of drawing spawn cards right now, with the hero in this zone: one may activate those at hand."""
        total = 0.0
        for prey in self.state.prey_zones():
            place = zone if prey == self.hero.zone and len(self.state.heroes_in(prey)) == 1 else prey
            camp = Camp(place, self.death)
            for hero in self.briefing.party:
                if (zone if hero is self.hero else hero.zone) == place:
                    self._join(camp, hero, 1.0)
            for number, group in enumerate(self.groups):
                distance = self.state.layout.distance(group.zone, place)
                if distance < 3 and camp.members > 0.0:
                    wounds = left[number] * self.approach.now[group.kind * HORIZON + distance] * (1.0 - 0.8 * camp.save)
                    chance = self.risk.chance(group.kind, cards)
                    twice = left[number] * self.approach.extra[group.kind * HORIZON + distance]
                    total += chance * self.price(camp, wounds) + 0.4 * chance * chance * self.price(camp, twice)
        return total

    def danger_to_others(self, left: vec[float]) -> float:
        total = 0.0
        for camp in self.camps:
            total += self.danger(camp, left)
        for camp in self.waiting:
            total += self.danger(camp, left)
        return total
