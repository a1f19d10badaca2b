"""Planning the rest of a turn: every sensible order of moves, attacks and deeds, on expected results."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.hero import ANY, GAIN_TRAIT, MOVE, Hero
from simulator.model.value import NONE
from strategies.brains.arms import Arm
from strategies.brains.spots import Deed, Spot, Spots
from strategies.brains.volleys import Volleys

IMPOSSIBLE: Final = -1e9

# How ready the hero is to make a fire.
NO_FIRE: Final = 0
FIRE_PACKED: Final = 1
FIRE_IN_HAND: Final = 2

_TABLE: Final = 512
_MIX: Final = 0x1FFFFFFFFF


class Plan:
    """A turn as far as it has been imagined."""

    def __init__(self, zone: i64, actions: i64, left: vec[float], arms: list[Arm]) -> None:
        self.zone = zone
        self.actions = actions
        self.left = left  # by group
        self.arms = arms
        self.moves: i64 = 0  # free ones
        self.strikes: i64 = 0  # free attacks used, less any granted
        self.power: i64 = 0
        self.done: i64 = 0  # marks of deeds
        self.history: i64 = 0  # tells apart plans that did different things, in whatever order
        self.steps: i64 = 0
        self.fire: i64 = NO_FIRE
        self.emptied = False  # a weapon that needs reloading has fired
        self.arrived = False
        self.progress = 0.0  # once arrived
        self.others = 0.0  # the danger to everyone else

    def then(self, actions: i64, mark: i64) -> "Plan":
        plan = Plan(self.zone, self.actions - actions, self.left, self.arms)
        plan.moves = self.moves
        plan.strikes = self.strikes
        plan.power = self.power
        plan.done = self.done
        plan.history = (self.history + mark * (mark * 40503 + 977)) & _MIX
        plan.steps = self.steps + 1
        plan.fire = self.fire
        plan.emptied = self.emptied
        plan.arrived = self.arrived
        plan.progress = self.progress
        plan.others = self.others
        return plan


class Lookahead:
    def __init__(self, spots: Spots, horizon: i64) -> None:
        self.spots = spots
        self.forecast = spots.forecast
        self.briefing = spots.briefing
        self.state = spots.state
        self.weights = spots.weights
        self.hero: Hero = spots.hero
        self.horizon = horizon  # the most steps in a plan
        self.armory = self.briefing.memory.armory(self.hero)
        self.volleys = Volleys(self.forecast)
        self.trait = self._trait_worth()
        self._keys = vec[i64]([NONE] * _TABLE)
        self._values = vec[float]([0.0] * _TABLE)

    def _trait_worth(self) -> float:
        hero = self.hero
        if self.briefing.lore.uses_slots or hero.draws or "gain-trait" in self.state.rules.banned_actions:
            return 0.0
        return self.weights.trait * (1.0 if len(hero.kit.cards_of("trait")) < self.state.rules.max_traits else 0.1)

    def start(self, arms: list[Arm]) -> Plan:
        hero = self.hero
        plan = Plan(hero.zone, hero.left(ANY), self.forecast.counts, arms)
        plan.moves = hero.left(MOVE)
        plan.power = hero.power
        plan.others = self.forecast.danger_to_others(plan.left)
        armory = self.armory
        pool = len(self.state.pools) > 0
        if armory.ignites and (armory.spills or pool):
            plan.fire = FIRE_IN_HAND
        elif armory.has_torch and (armory.has_bile or pool):
            plan.fire = FIRE_PACKED
        return plan

    def power_worth(self, power: i64) -> float:
        """Power that next round's gain would push off the track is worth little."""
        rules = self.state.rules
        kept = min(power, max(rules.max_power - rules.round_power, 0))
        return self.weights.power * (float(kept) + 0.15 * float(power - kept))

    def standing(self, plan: Plan) -> float:
        """The worth of ending the turn here."""
        spot = self.spots.at(plan.zone)
        worth = (plan.progress if plan.arrived else spot.progress) - plan.others + self.power_worth(plan.power)
        if spot.leaves and self.crowd(plan, plan.zone) < 0.3:
            return worth + self.weights.exit
        if spot.others is not None:
            worth += self.forecast.danger(spot.others, plan.left)
        return worth + spot.comfort - self.forecast.danger(spot.camp, plan.left)

    def _spare(self, plan: Plan) -> float:
        """What the actions left over would buy."""
        if plan.arrived:
            return self.weights.onward * self.spots.bearing.step * float(plan.actions + plan.moves)
        actions = plan.actions
        worth = 0.001 * float(actions + plan.moves)
        if self.briefing.lore.uses_slots:
            return worth
        if self.trait > 0.0 and not plan.done & 1 and (actions or self.hero.left(GAIN_TRAIT)):
            worth += self.trait
            actions -= 0 if self.hero.left(GAIN_TRAIT) else 1
        full = min(plan.power + actions * self.state.rules.power_up, self.state.rules.max_power)
        return worth + self.power_worth(full) - self.power_worth(plan.power)

    def crowd(self, plan: Plan, zone: i64) -> float:
        total = 0.0
        if self.state.crowd[zone] or self.volleys.pushed:
            for number in range(i64(len(plan.left))):
                if self.forecast.groups[number].zone == zone:
                    total += plan.left[number]
        return total

    def future(self, plan: Plan) -> float:
        """The worth of the best way to finish the turn."""
        key = ((((plan.history * 1021 + plan.zone) & _MIX) * 16 + plan.actions) * 8 + plan.moves) * 8 + plan.power
        slot = (key ^ (key >> 9) ^ (key >> 19) ^ (key >> 29)) & (_TABLE - 1)
        if self._keys[slot] == key:
            return self._values[slot]
        best = self.standing(plan) + self._spare(plan)
        if plan.steps < self.horizon:
            best = max(best, self._best_step(plan, self.spots.at(plan.zone)))
        self._keys[slot] = key
        self._values[slot] = best
        return best

    def _best_step(self, plan: Plan, spot: Spot) -> float:
        best = IMPOSSIBLE
        crowd = self.crowd(plan, plan.zone)
        for target in spot.targets:
            best = max(best, self.best_attack(plan, plan.arms, target))
            if plan.fire != NO_FIRE:
                best = max(best, self.burn(plan, target))
        if plan.fire != NO_FIRE:
            for target in self.briefing.agenda.fire_zones:
                best = max(best, self.burn(plan, target))
        for deed in spot.deeds:
            if (not deed.needs_clear or crowd < 0.3) and (deed.kind != "open-door" or self.armory.opens_doors):
                best = max(best, self.do(plan, deed, deed.actions))
            if deed.power > plan.power and plan.actions > 1:
                best = max(best, self.power_up(plan, 1))
        if (
            len(spot.targets)
            and plan.actions > 1
            and plan.power + 1 < self.state.rules.max_power
            and not self.briefing.lore.uses_slots
        ):
            best = max(best, self.power_up(plan, 1))
        surcharge = 0 if self.hero.kit.slippery else i64(crowd + 0.65) * self.state.rules.leaving_cost
        if plan.actions >= surcharge + (0 if plan.moves else 1):
            for zone in self.state.layout.neighbours[plan.zone]:
                best = max(best, self.step_into(plan, zone, surcharge))
        return best

    def moved(self, plan: Plan, zone: i64, surcharge: i64) -> Plan:
        after = plan.then(surcharge + (0 if plan.moves else 1), 0)
        after.moves = max(plan.moves - 1, 0)
        after.zone = zone
        return after

    def step_into(self, plan: Plan, zone: i64, surcharge: i64) -> float:
        """A zone to shun costs more than the way round it, but no more, so that it is crossed if it must be."""
        toll = 20.0 * self.spots.bearing.step if zone in self.briefing.agenda.shunned else 0.0
        return self.future(self.moved(plan, zone, surcharge)) - toll

    def power_up(self, plan: Plan, actions: i64) -> float:
        after = plan.then(actions, 0)
        after.power = min(plan.power + self.state.rules.power_up, self.state.rules.max_power)
        return self.future(after) if after.power > plan.power else IMPOSSIBLE

    def do(self, plan: Plan, deed: Deed, actions: i64) -> float:
        if (
            plan.done & deed.mark
            or plan.actions < actions
            or plan.power < deed.power
            or (plan.arrived and deed.arrives)
        ):
            return IMPOSSIBLE
        after = plan.then(actions, 100 + deed.mark % 9973)
        after.done |= deed.mark
        after.power -= deed.power
        if deed.arrives:
            after.arrived = True
            after.progress = deed.progress
        return deed.worth - self._door_risk(after, deed.rooms) + self.future(after)

    def _door_risk(self, plan: Plan, rooms: i64) -> float:
        """A building is best opened early in a round, with everyone at hand."""
        if rooms == 0:
            return 0.0
        ready = min(float(plan.actions) / 2.0, 1.0)
        expected = 1.0
        for other in self.briefing.party:
            if other is not self.hero:
                distance = self.state.layout.distance(other.zone, plan.zone)
                ready += 1.0 if distance <= 2 and not other.acted else 0.0
                expected += 1.0 if distance <= 5 else 0.2
        unready = 1.0 - ready / expected
        risk = self.weights.door_risk * float(rooms) * unready * self.forecast.risk.card_menace
        return risk + self.forecast.activation_risk(plan.left, plan.zone, rooms)

    def attack_cost(self, plan: Plan, arm: Arm) -> i64:
        return (0 if arm.free_attacks(self.hero) > plan.strikes else 1) + (
            1 if arm.profile.reload and plan.emptied else 0
        )

    def best_attack(self, plan: Plan, arms: list[Arm], target: i64) -> float:
        """Follows only the weapon and the Power that look best at a glance."""
        distance = self.state.layout.range_to(plan.zone, target)
        best: Arm | None = None
        spend: i64 = 0
        most = 0.02
        for arm in arms:
            cost = self.attack_cost(plan, arm)
            if cost > plan.actions or not arm.profile.min_range <= distance <= arm.profile.max_range:
                continue
            if arm.is_object and (plan.steps > 0 or plan.zone != self.hero.zone):
                continue
            for power in range(plan.power + 1 if arm.buys_dice else 1):
                glance = self.volleys.glance(plan.left, plan.zone, arm, target, power) - self.weights.power * float(
                    power
                )
                glance *= 1.5 if cost == 0 else 1.0 / float(cost)
                if glance > most:
                    best, spend, most = arm, power, glance
        return IMPOSSIBLE if best is None else self.attack(plan, best, target, spend)

    def attack(self, plan: Plan, arm: Arm, target: i64, power: i64) -> float:
        after = plan.then(
            self.attack_cost(plan, arm),
            20_000 + (target * 131 + arm.profile.card + 1) * 7 + power + arm.profile.dice * 1009,
        )
        after.strikes += 1 if arm.free_attacks(self.hero) > plan.strikes else 0
        after.emptied = plan.emptied or arm.profile.reload
        after.power -= power
        after.left = plan.left[:]
        gain = self.volleys.fire(after.left, plan.zone, arm, target, power)
        return gain + self.after_kills(after)

    def after_kills(self, plan: Plan) -> float:
        plan.others = self.forecast.danger_to_others(plan.left)
        return self.future(plan)

    def burn(self, plan: Plan, target: i64) -> float:
        """Take bile and torch in hand, pour and light, all in this turn and with nobody in the zone."""
        state = self.state
        agenda = self.briefing.agenda
        poured = target in state.pools
        actions = (1 if poured else 2) + (1 if plan.fire == FIRE_PACKED else 0)
        if (
            actions > plan.actions
            or state.layout.range_to(plan.zone, target) != 1
            or not (poured or self.armory.has_bile)
        ):
            return IMPOSSIBLE
        for other in self.briefing.party:
            if other.zone == target and other is not self.hero:
                return IMPOSSIBLE
        after = plan.then(actions, 50_000 + target)
        after.fire = NO_FIRE
        after.arms = []
        after.left = plan.left[:]
        for_goal = target in agenda.fire_zones
        gain = self.weights.last_fugitive if for_goal else 0.0
        for number, group in enumerate(self.forecast.groups):
            if group.zone == target:
                gain += plan.left[number] * group.worth
                after.left[number] = 0.0
                if group.unkillable and group.kind in agenda.quarry:
                    for_goal = True
                    gain += self.weights.quarry
        if agenda.saves_fire and not for_goal and not self._fire_to_spare():
            return IMPOSSIBLE
        keep = self.briefing.monster != NONE and self.briefing.monster != target
        return gain - self.weights.fire * self.briefing.outlook * (3.0 if keep else 1.0) + self.after_kills(after)

    def _fire_to_spare(self) -> bool:
        """Whether the party holds another dose, besides the one that a goal needs."""
        bile: i64 = 0
        for hero in self.briefing.party:
            for item in hero.kit.items:
                bile += 1 if self.briefing.lore.spills[item.card] else 0
        return bile > 1
