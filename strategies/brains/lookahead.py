"""Planning the rest of a turn: every sensible order of moves, attacks and deeds, on expected results."""

from mypy_extensions import i64

from simulator.core.hero import ANY, GAIN_TRAIT, MELEE, MOVE, SPELL, Hero
from simulator.core.profile import NEVER
from simulator.model.value import NONE
from strategies.brains.arms import Arm, counts_on_pool
from strategies.brains.deeds import Deed
from strategies.brains.groups import Loss, undo
from strategies.brains.inputs import hero_changed
from strategies.brains.plan import (
    ATTACKED,
    BURNED,
    DID_TASK,
    FIRE_IN_HAND,
    FIRE_PACKED,
    IMPOSSIBLE,
    NO_FIRE,
    UNKNOWN,
    Futures,
    Opening,
    Plan,
)
from strategies.brains.spots import Spot, Spots
from strategies.brains.volleys import Volleys
from strategies.brains.watch import Watch


class Lookahead:
    """It serves for a whole turn, as long as nothing changes but the hero and the enemies that they kill."""

    def __init__(self, spots: Spots, horizon: i64, futures: Futures) -> None:
        self.spots = spots
        self.forecast = spots.forecast
        self.horde = spots.forecast.horde
        self.prices = spots.prices
        self.briefing = spots.forecast.briefing
        self.experience = spots.deeds.experience
        self.state = spots.state
        self.weights = spots.weights
        self.hero: Hero = spots.forecast.hero
        self.horizon = horizon  # the most steps in a plan
        self.armory = self.briefing.memory.armory(self.hero)
        self.volleys = Volleys(self.forecast)
        self.bans = spots.deeds.bans
        self.powers_up = self.briefing.lore.has_power and self.bans.allows_plain(self.hero, "power-up")
        self.has_power = self.briefing.lore.has_power
        self.most_power: i64 = self.state.rules.max_power
        self.kept_power: i64 = max(self.state.rules.max_power - self.state.rules.round_power, 0)
        self.power_gain: i64 = self.state.rules.power_up
        self.leaving_cost: i64 = 0
        self.trait = 0.0
        self.free_trait = False
        self.most_free: i64 = 0  # free attacks with any one weapon
        self.merit = 0.0
        self.spend: i64 = 0
        self._losses: Loss | None = None
        self._inputs = Watch()
        self._openings: list[Opening] = []  # since the last `start`
        self._futures = futures

    def start(self) -> Plan:
        """The turn as it stands. A move reveals nothing, so the plans made before it still hold."""
        hero = self.hero
        if hero_changed(self._inputs, self.state, hero):
            self._start_afresh()
        armory = self.armory
        plan = Plan(
            hero.zone,
            min(hero.left(ANY), self.state.rules.max_turn_actions - hero.turn_length),
            armory.arms,
            self._losses,
        )
        self._openings = []
        plan.moves = hero.left(MOVE)
        plan.power = hero.power
        plan.xp = float(hero.xp)
        if MELEE <= hero.at_once <= SPELL:
            plan.grant_at_once(hero.at_once)
        pool = counts_on_pool(self.state, hero, armory)
        if armory.ignites and (armory.spills or pool):
            plan.fire = FIRE_IN_HAND
        elif armory.has_torch and (armory.has_bile or pool) and self.bans.allows_plain(hero, "reorganize"):
            plan.fire = FIRE_PACKED
        return plan

    def _start_afresh(self) -> None:
        hero, rules = self.hero, self.state.rules
        self._futures.forget()
        self.volleys.forget()
        self._losses = self.horde.losses()
        self.spots.forget_deeds()
        self.armory = self.briefing.memory.armory(hero)
        self.most_free = 0
        for arm in self.armory.arms:
            arm.count_free_attacks(hero)
            self.most_free = max(self.most_free, arm.free)
        self.leaving_cost = 0 if hero.kit.outfit.slippery else rules.leaving_cost
        self.free_trait = hero.left(GAIN_TRAIT) > 0
        self.trait = 0.0
        if self.briefing.lore.has_traits and not hero.draws and self.bans.allows_plain(hero, "gain-trait"):
            room = len(hero.kit.items) - hero.kit.tradable < rules.max_traits
            self.trait = self.weights.trait * (1.0 if room else 0.1)

    def power_worth(self, power: i64) -> float:
        """Power that next round's gain would push off the track is worth little."""
        kept = min(power, self.kept_power)
        return self.weights.power * (float(kept) + 0.15 * float(power - kept))

    def standing(self, plan: Plan, spot: Spot) -> float:
        """The worth of ending the turn here."""
        if plan.others < 0.0:
            plan.others = max(self.forecast.danger_to_others(plan.losses), 0.0)
        worth = (plan.progress if plan.arrived else spot.progress) - plan.others + self.power_worth(plan.power)
        if spot.leaves and self.horde.crowd(plan.zone) < 0.3:
            return worth + self.weights.exit
        if spot.others is not None:
            worth += self.forecast.danger(spot.others, plan.losses)
        return worth + spot.comfort - self.forecast.danger(spot.camp, plan.losses)

    def _spare(self, plan: Plan) -> float:
        """What the actions left over would buy."""
        if plan.arrived:
            return self.weights.onward * self.spots.bearing.step * float(plan.actions + plan.moves)
        actions = plan.actions
        worth = 0.001 * float(actions + plan.moves)
        if not self.has_power:
            return worth
        if self.trait > 0.0 and not plan.done & 1 and (actions or self.free_trait):
            worth += self.trait
            actions -= 0 if self.free_trait else 1
        if not self.powers_up:
            return worth
        full = min(plan.power + actions * self.power_gain, self.most_power)
        return worth + self.power_worth(full) - self.power_worth(plan.power)

    def future(self, plan: Plan) -> float:
        """The worth of the best way to finish the turn."""
        key = plan.key
        known = self._futures.recall(key)
        if known != UNKNOWN:
            return known
        spot = self.spots.at(plan.zone)
        best = self._best_fight(plan, spot) if len(spot.targets) and plan.steps < self.horizon else IMPOSSIBLE
        if best == IMPOSSIBLE or self.experience.deters(plan.xp):
            best = max(best, self.standing(plan, spot) + self._spare(plan))
        if plan.steps < self.horizon and plan.actions + plan.moves > 0:
            best = max(best, self._best_step(plan, spot))
        self._futures.keep(key, best)
        return best

    def after_losses(self, plan: Plan, before: Plan) -> float:
        """The same, with the XP that the plan has gained; and the dead get up again."""
        worth = self.future(plan) + self.experience.worth(plan.xp) - self.experience.worth(before.xp)
        undo(plan.losses, before.losses)
        self.volleys.forget()
        return worth

    def _best_fight(self, plan: Plan, spot: Spot) -> float:
        """Follows an attack on the hero's own zone, and the one on another that looks best at a glance."""
        if plan.actions == 0 and plan.blows == 0 and plan.strikes >= self.most_free:
            return IMPOSSIBLE
        best = IMPOSSIBLE
        chosen: Arm | None = None
        aimed: i64 = NONE
        spend: i64 = 0
        most = 0.0
        for target in spot.targets:
            arm = self.choose_arm(plan, plan.arms, target)
            if arm is not None and target == plan.zone:
                best = self.attack(plan, arm, target, self.spend)
            elif arm is not None:
                near = self.state.layout.range_to(plan.zone, target) == 1
                merit = self.merit * (1.0 + self.weights.near_target if near else 1.0)
                if merit > most:
                    chosen, aimed, spend, most = arm, target, self.spend, merit
        return best if chosen is None else max(best, self.attack(plan, chosen, aimed, spend))

    def can_fight(self, plan: Plan) -> bool:
        """Whether some attack is worth making from where the plan stands."""
        return any(self.choose_arm(plan, plan.arms, zone) is not None for zone in self.spots.at(plan.zone).targets)

    def _best_step(self, plan: Plan, spot: Spot) -> float:
        best = IMPOSSIBLE
        if plan.fire != NO_FIRE:
            for target in spot.targets:
                best = max(best, self.burn(plan, target))
            for target in self.briefing.agenda.fire_zones:
                best = max(best, self.burn(plan, target))
        crowd = self.horde.crowd(plan.zone)
        charges = len(spot.targets) > 0 and plan.power == 0
        for deed in self.spots.deeds_at(spot):
            if (not deed.needs_clear or crowd < 0.3) and (not deed.needs_tool or self.armory.opens_doors):
                best = max(best, self.do(plan, deed, deed.actions))
            charges = charges or deed.power > plan.power
        if charges and self.powers_up and plan.actions > 1:
            best = max(best, self.power_up(plan, 1))
        surcharge = i64(crowd + self.weights.clinging) * self.leaving_cost
        if plan.actions >= surcharge + (0 if plan.moves else 1):
            for zone in self.state.layout.neighbours[plan.zone]:
                if self._is_worth_a_step(plan, spot, zone) and self.bans.allows_move(self.hero, plan.zone, zone):
                    best = max(best, self.step_into(plan, zone, surcharge))
        return best

    def _is_worth_a_step(self, plan: Plan, spot: Spot, zone: i64) -> bool:
        """Not straight back; and a second step in a row away from the errand only for safety or to join a friend."""
        if plan.came_from == NONE:
            return True
        if zone == plan.came_from:
            return zone in self.briefing.agenda.entries
        way = self.spots.bearing.way
        if len(way) == 0 or way[zone] < way[plan.zone] or way[plan.zone] < way[plan.came_from]:
            return True
        if spot.camp.danger - spot.camp.unforeseen > self.weights.retreat:
            return True
        layout = self.state.layout
        for mate in self.forecast.mates:
            if mate.acted and layout.distance(zone, mate.zone) < layout.distance(plan.zone, mate.zone):
                return True
        return False

    def step_into(self, plan: Plan, zone: i64, surcharge: i64) -> float:
        """A zone to shun costs more than the way round it, but no more, so that it is crossed if it must be."""
        if plan.at_once != ANY:
            plan = plan.then(0)
            plan.steps -= 1
        here, came_from, actions, moves = plan.zone, plan.came_from, plan.actions, plan.moves
        plan.zone, plan.came_from = zone, here
        plan.actions -= surcharge + (0 if moves else 1)
        plan.moves = max(moves - 1, 0)
        plan.steps += 1
        worth = self.future(plan)
        plan.zone, plan.came_from, plan.actions, plan.moves = here, came_from, actions, moves
        plan.steps -= 1
        agenda = self.briefing.agenda
        worth += self.weights.errand * self.prices.step if zone in agenda.entries else 0.0
        return worth - 20.0 * self.spots.bearing.step if zone in agenda.shunned else worth

    def power_up(self, plan: Plan, actions: i64) -> float:
        after = plan.then(actions)
        after.power = min(plan.power + self.power_gain, self.most_power)
        return self.future(after) if after.power > plan.power else IMPOSSIBLE

    def do(self, plan: Plan, deed: Deed, actions: i64) -> float:
        if plan.done & deed.bit or plan.actions < actions or plan.power < deed.power:
            return IMPOSSIBLE
        if plan.arrived and deed.arrives:
            return IMPOSSIBLE
        after = plan.then(actions)
        after.record(DID_TASK, what=deed.serial)
        after.done |= deed.bit
        after.power -= deed.power
        if deed.arrives:
            after.arrived = True
            after.progress = deed.progress
        return deed.worth - deed.haste * max(1.0 - float(after.actions) / 2.0, 0.0) + self.future(after)

    def attack_cost(self, plan: Plan, arm: Arm) -> i64:
        free = arm.free > plan.strikes or (plan.blows > 0 and arm.profile.melee)
        if not (plan.emptied and arm.profile.reload):
            return 0 if free else 1
        return (1 if free else 2) if self.bans.allows_plain(self.hero, "reload", arm.profile.card) else NEVER

    def merit_of(self, plan: Plan, arm: Arm, target: i64, power: i64) -> float:
        """An attack's worth at a glance, for each action that it takes."""
        cost = self.attack_cost(plan, arm)
        worth = self.volleys.glance(plan.zone, arm, target, power) - self.weights.power * float(power)
        return worth if cost == 1 else 1.5 * worth if cost == 0 else 0.5 * worth

    def choose_arm(self, plan: Plan, arms: list[Arm], target: i64) -> Arm | None:
        """The weapon that looks best at a glance. It sets `merit`, and `spend` to the Power to use with it."""
        distance = self.state.layout.range_to(plan.zone, target)
        best: Arm | None = None
        self.merit = 0.02
        for arm in arms:
            if not arm.profile.min_range <= distance <= arm.profile.max_range:
                continue
            if self.attack_cost(plan, arm) > plan.actions or self.horde.crowd(target) < 0.05:
                continue
            before = IMPOSSIBLE
            for power in range(plan.power + 1 if arm.buys_dice else i64(1)):
                merit = self.merit_of(plan, arm, target, power)
                if merit > self.merit and self.bans.allows_attack(self.hero, plan.zone, arm.profile, target, power):
                    best, self.spend, self.merit = arm, power, merit
                if merit < before and before > 0.0:
                    break
                before = merit
        return best

    def best_opening(self, start: Plan, target: i64) -> Opening:
        """Every attack on offer against a zone is measured against this one."""
        for opening in self._openings:
            if opening.target == target:
                return opening
        arm = self.choose_arm(start, start.arms, target)
        self._openings.append(Opening(target, arm, self.spend, self.merit))
        return self._openings[-1]

    def follow(self, start: Plan, opening: Opening) -> float:
        if opening.worth == UNKNOWN and opening.arm is not None:
            opening.worth = self.attack(start, opening.arm, opening.target, opening.power)
        return opening.worth

    def attack(self, plan: Plan, arm: Arm, target: i64, power: i64) -> float:
        cost = self.attack_cost(plan, arm)
        after = plan.then(cost) if plan.at_once == MELEE and not arm.profile.melee else plan.prepare(cost)
        after.at_once = ANY
        after.record(ATTACKED, target, arm.profile.card, arm.profile.dice, power)
        if plan.blows > 0 and arm.profile.melee:
            after.blows -= 1
        elif arm.free > plan.strikes:
            after.strikes += 1
        after.emptied = plan.emptied or arm.profile.reload
        after.power -= power
        self.volleys.aim(plan.zone, arm, target, power)
        gain = -self.volleys.harm
        group = self.horde.first[target]
        while group is not None:
            if group.kills > 0.0:
                gain += group.kills * group.worth
                after.xp += group.kills * float(group.breed.enemy.xp)
                after.kill(group, group.kills)
            group = group.next
        return gain + self.after_losses(after, plan)

    def burn(self, plan: Plan, target: i64) -> float:
        """Take bile and torch in hand, pour and light, all in this turn and with nobody in the zone."""
        state, agenda = self.state, self.briefing.agenda
        poured = len(state.pools) > 0 and target in state.pools
        actions = (1 if poured else 2) + (1 if plan.fire == FIRE_PACKED else 0)
        if actions > plan.actions or state.layout.range_to(plan.zone, target) != 1:
            return IMPOSSIBLE
        for mate in self.forecast.mates:
            if mate.zone == target:
                return IMPOSSIBLE
        if not self.bans.allows_fire(self.hero, plan.zone, target):
            return IMPOSSIBLE
        for_goal = target in agenda.fire_zones
        gain = self.weights.goal_fire if for_goal else 0.0
        group = self.horde.first[target]
        while group is not None:
            if group.breed.unkillable and group.breed.kind in agenda.quarry and group.left > 0.5:
                for_goal = True
                gain += self.weights.quarry
            group = group.next
        if not (poured or self.armory.has_bile) or (agenda.saves_fire and not for_goal and not self._fire_to_spare()):
            return IMPOSSIBLE
        after = plan.then(actions)
        after.record(BURNED, target)
        after.fire = NO_FIRE
        after.arms = []
        group = self.horde.first[target]
        while group is not None:
            gain += group.left * group.worth
            after.xp += group.left * float(group.breed.enemy.xp)
            after.kill(group, group.left)
            group = group.next
        keep = self.briefing.monster != NONE and self.briefing.monster != target
        gain -= self.briefing.outlook * (self.weights.kept_fire if keep else self.weights.fire)
        return gain + self.after_losses(after, plan)

    def _fire_to_spare(self) -> bool:
        """Whether the party holds another dose, besides the one that a goal needs."""
        bile: i64 = 0
        for hero in self.briefing.party:
            for item in hero.kit.items:
                bile += 1 if self.briefing.lore.spills[item.card] else 0
        return bile > 1
