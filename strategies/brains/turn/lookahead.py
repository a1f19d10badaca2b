"""Planning the rest of a turn: every sensible order of moves, attacks and interactions, on expected results."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.movement import cost_per_enemy
from simulator.core.state.costs import ANY, GAIN_TRAIT, MELEE, MOVE, SPELL
from simulator.core.state.hero import Hero
from simulator.core.state.profile import NEVER
from simulator.mechanisms.fire import POOLS
from simulator.mechanisms.traits import traits_held
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from strategies.brains.danger.enemies import Loss, NearbyEnemies, undo
from strategies.brains.danger.forecast import Forecast
from strategies.brains.facts.bans import Bans
from strategies.brains.facts.watch import Watch
from strategies.brains.facts.weapons import Weapon, counts_on_pool
from strategies.brains.mission.inputs import hero_changed
from strategies.brains.team.course import Course
from strategies.brains.turn.attacks import AttackEstimator
from strategies.brains.turn.circumstances import weapons_at
from strategies.brains.turn.corrections import Corrections, Ending
from strategies.brains.turn.interactions import Interaction, Interactions
from strategies.brains.turn.plan import (
    ATTACKED,
    BURNED,
    DRAWN,
    FIRE_IN_HAND,
    FIRE_PACKED,
    IMPOSSIBLE,
    INTERACTED,
    NO_FIRE,
    UNKNOWN,
    FirstAttack,
    Plan,
)
from strategies.brains.turn.transpositions import TranspositionTable
from strategies.brains.turn.zone_values import ZoneValue, ZoneValues
from strategies.brains.valuation.experience import Experience
from strategies.brains.valuation.prices import Prices


class Lookahead:
    """It serves for a whole turn, as long as nothing changes but the hero and the enemies that they kill."""

    def __init__(self, zones: ZoneValues, horizon: i64, table: TranspositionTable) -> None:
        self.zones = zones
        self.forecast = zones.forecast
        self.enemies = zones.forecast.enemies
        self.prices = zones.prices
        self.situation = zones.forecast.situation
        self.experience = zones.interactions.experience
        self.state = zones.state
        self.weights = zones.weights
        self.hero: Hero = zones.forecast.hero
        self.horizon = horizon  # the most steps in a plan
        self.capabilities = self.situation.memory.capabilities(self.hero)
        self.attacks = AttackEstimator(self.forecast)
        self.bans = zones.interactions.bans
        self.powers_up = self.situation.knowledge.has_power and self.bans.allows_plain(self.hero, "power-up")
        self.has_power = self.situation.knowledge.has_power
        self.most_power: i64 = self.state.rules.max_power
        self.kept_power: i64 = max(self.state.rules.max_power - self.state.rules.round_power, 0)
        self.power_gain: i64 = self.state.rules.power_up
        self.leaving_cost: i64 = 0
        self.trait = 0.0
        self.free_trait = False
        self.most_free: i64 = 0  # free attacks with any one weapon
        self.score = 0.0
        self.spend: i64 = 0
        self._losses: Loss | None = None
        self._inputs = Watch()
        self._first_attacks: list[FirstAttack] = []  # since the last `start`
        self._table = table
        self.situational = self.state.catalog.situational
        self._weapons_at: dict[int, list[Weapon]] = {}
        self.corrections = Corrections(zones) if self.prices.trust > 0.0 else None
        self.best_ending: Ending | None = None  # kept only after `trace`

    def trace(self) -> Plan:
        """Like `start`, but the best ending that is thought of from now on is kept in `best_ending`."""
        start = self.start()
        self._table.forget()
        self.best_ending = Ending(IMPOSSIBLE, 0.0, NONE, vec[float](), vec[float]())
        return start

    def start(self) -> Plan:
        """The turn as it stands. A move reveals nothing, so the plans made before it still hold."""
        hero = self.hero
        if hero_changed(self._inputs, self.state, hero):
            self._start_afresh()
        capabilities = self.capabilities
        plan = Plan(
            hero.zone,
            min(hero.left(ANY), self.state.rules.max_turn_actions - hero.turn_length),
            capabilities.weapons,
            self._losses,
        )
        self._first_attacks = []
        plan.moves = hero.left(MOVE)
        plan.power = hero.power
        plan.xp = float(hero.xp)
        if MELEE <= hero.at_once <= SPELL:
            plan.grant_at_once(hero.at_once)
        pool = counts_on_pool(self.state, hero, capabilities)
        if capabilities.ignites and (capabilities.spills or pool):
            plan.fire = FIRE_IN_HAND
        elif capabilities.has_torch and (capabilities.has_bile or pool) and self.bans.allows_plain(hero, "reorganize"):
            plan.fire = FIRE_PACKED
        return plan

    def _start_afresh(self) -> None:
        hero, rules = self.hero, self.state.rules
        self._table.forget()
        if self.situational:
            self._weapons_at.clear()
        self.attacks.forget()
        self._losses = self.enemies.losses()
        self.zones.forget_interactions()
        self.capabilities = self.situation.memory.capabilities(hero)
        self.most_free = 0
        for weapon in self.capabilities.weapons:
            weapon.count_free_attacks(hero)
            self.most_free = max(self.most_free, weapon.free)
        self.leaving_cost = cost_per_enemy(self.state, hero)
        self.free_trait = hero.actions_for(GAIN_TRAIT) == 0
        self.trait = 0.0
        if (
            self.situation.knowledge.has_traits
            and not hero.times_taken(GAIN_TRAIT)
            and self.bans.allows_plain(hero, "gain-trait")
        ):
            room = traits_held(hero) < rules.max_traits
            self.trait = self.weights.trait * (1.0 if room else 0.1)

    def power_worth(self, power: i64) -> float:
        """Power that next round's gain would push off the track is worth little."""
        kept = min(power, self.kept_power)
        return self.weights.power * (float(kept) + 0.15 * float(power - kept))

    def end_here(self, plan: Plan, here: ZoneValue) -> float:
        """The worth of ending the turn here."""
        if plan.others < 0.0:
            plan.others = max(self.forecast.danger_to_others(plan.losses), 0.0)
        worth = (plan.progress if plan.arrived else here.progress) - plan.others + self.power_worth(plan.power)
        danger = 0.0
        if here.leaves and self.enemies.crowd(plan.zone) < 0.3:
            worth += self.weights.exit
        else:
            danger = self.forecast.danger(here.cluster, plan.losses)
            danger -= 0.0 if here.others is None else self.forecast.danger(here.others, plan.losses)
            worth += here.positional - here.from_rally - danger
        corrections = self.corrections
        if corrections is None:
            return worth
        correction = self.prices.trust * corrections.of(plan, here, danger)
        worth += correction
        if self.best_ending is not None:
            total = worth + self._spare(plan) + plan.gained + self.experience.worth(plan.xp)
            if total > self.best_ending.total:
                features, terms = corrections.zone_features(here), corrections.terms(plan, here, danger)
                self.best_ending = Ending(total, correction, plan.zone, features, terms)
        return worth

    def _spare(self, plan: Plan) -> float:
        """What the actions left over would buy."""
        if plan.arrived:
            return self.weights.spare_action * self.zones.course.step * float(plan.actions + plan.moves)
        actions = plan.actions
        worth = 0.001 * float(actions + plan.moves)
        if not self.has_power:
            return worth
        if self.trait > 0.0 and not plan.done & DRAWN and (actions or self.free_trait):
            worth += self.trait
            actions -= 0 if self.free_trait else 1
        if not self.powers_up:
            return worth
        full = min(plan.power + actions * self.power_gain, self.most_power)
        return worth + self.power_worth(full) - self.power_worth(plan.power)

    def best_finish(self, plan: Plan) -> float:
        """The worth of the best way to finish the turn."""
        key = plan.key
        known = self._table.recall(key)
        if known != UNKNOWN:
            return known
        here = self.zones.at(plan.zone)
        best = self._best_fight(plan, here) if len(here.targets) and plan.steps < self.horizon else IMPOSSIBLE
        if best == IMPOSSIBLE or self.experience.deters(plan.xp):
            best = max(best, self.end_here(plan, here) + self._spare(plan))
        if plan.steps < self.horizon and plan.actions + plan.moves > 0:
            best = max(best, self._best_step(plan, here))
        self._table.keep(key, best)
        return best

    def after_losses(self, plan: Plan, before: Plan) -> float:
        """The same, with the XP that the plan has gained; and the dead get up again."""
        worth = self.best_finish(plan) + self.experience.worth(plan.xp) - self.experience.worth(before.xp)
        undo(plan.losses, before.losses)
        self.attacks.forget()
        return worth

    def _best_fight(self, plan: Plan, here: ZoneValue) -> float:
        """Follows an attack on the hero's own zone, and the one on another that looks best by a quick estimate."""
        if plan.actions == 0 and plan.free_melee == 0 and plan.free_attacks_used >= self.most_free:
            return IMPOSSIBLE
        best = IMPOSSIBLE
        chosen: Weapon | None = None
        aimed: Zone = NONE
        spend: i64 = 0
        most = 0.0
        weapons = self._weapons_here(plan) if self.situational else plan.weapons
        for target in here.targets:
            weapon = self.choose_weapon(plan, weapons, target)
            if weapon is not None and target == plan.zone:
                best = self.attack(plan, weapon, target, self.spend)
            elif weapon is not None:
                near = self.state.paths.range_to(plan.zone, target) == 1
                score = self.score * (1.0 + self.weights.near_target if near else 1.0)
                if score > most:
                    chosen, aimed, spend, most = weapon, target, self.spend, score
        return best if chosen is None else max(best, self.attack(plan, chosen, aimed, spend))

    def _weapons_here(self, plan: Plan) -> list[Weapon]:
        """With the auras and conditions of the zone that the plan has reached."""
        if plan.zone == self.hero.zone or plan.weapons is not self.capabilities.weapons:
            return plan.weapons
        if plan.zone not in self._weapons_at:
            self._weapons_at[plan.zone] = weapons_at(self.forecast, plan.zone)
        return self._weapons_at[plan.zone]

    def can_fight(self, plan: Plan) -> bool:
        """Whether some attack is worth making from where the plan stands."""
        return any(
            self.choose_weapon(plan, plan.weapons, zone) is not None for zone in self.zones.at(plan.zone).targets
        )

    def _best_step(self, plan: Plan, here: ZoneValue) -> float:
        best = IMPOSSIBLE
        if plan.fire != NO_FIRE:
            for target in here.targets:
                best = max(best, self.burn(plan, target))
            for target in self.situation.agenda.fire_zones:
                best = max(best, self.burn(plan, target))
        crowd = self.enemies.crowd(plan.zone)
        charges = len(here.targets) > 0 and plan.power == 0
        for interaction in self.zones.interactions_at(here):
            equipped = not interaction.needs_tool or self.capabilities.opens_doors
            if equipped and (not interaction.needs_clear or crowd < 0.3):
                best = max(best, self.do(plan, interaction, interaction.actions))
            charges = charges or interaction.power > plan.power
        if charges and self.powers_up and plan.actions > 1:
            best = max(best, self.power_up(plan, 1))
        surcharge = i64(crowd + self.weights.crowd_rounding) * self.leaving_cost
        if plan.actions >= surcharge + (0 if plan.moves else 1):
            for zone in self.state.paths.neighbours[plan.zone]:
                if self._is_worth_a_step(plan, here, zone) and self.bans.allows_move(self.hero, plan.zone, zone):
                    best = max(best, self.step_into(plan, zone, surcharge))
        return best

    def _is_worth_a_step(self, plan: Plan, here: ZoneValue, zone: Zone) -> bool:
        """Not straight back; and a second step in a row away from the task only for safety or to join a friend."""
        if plan.came_from == NONE:
            return True
        if zone == plan.came_from:
            return zone in self.situation.agenda.entries
        way = self.zones.course.way
        if len(way) == 0 or way[zone] < way[plan.zone] or way[plan.zone] < way[plan.came_from]:
            return True
        if here.cluster.danger - here.cluster.unforeseen > self.weights.retreat:
            return True
        paths = self.state.paths
        for ally in self.forecast.allies:
            if ally.acted and paths.distance(zone, ally.zone) < paths.distance(plan.zone, ally.zone):
                return True
        return False

    def step_into(self, plan: Plan, zone: Zone, surcharge: i64) -> float:
        """A zone to avoid costs more than the way round it, but no more, so that it is crossed if it must be."""
        if plan.at_once != ANY:
            plan = plan.then(0)
            plan.steps -= 1
        here, came_from, actions, moves = plan.zone, plan.came_from, plan.actions, plan.moves
        plan.zone, plan.came_from = zone, here
        plan.actions -= surcharge + (0 if moves else 1)
        plan.moves = max(moves - 1, 0)
        plan.steps += 1
        worth = self.best_finish(plan)
        plan.zone, plan.came_from, plan.actions, plan.moves = here, came_from, actions, moves
        plan.steps -= 1
        agenda = self.situation.agenda
        worth += self.weights.task * self.prices.step if zone in agenda.entries else 0.0
        return worth - 20.0 * self.zones.course.step if zone in agenda.avoided else worth

    def power_up(self, plan: Plan, actions: i64) -> float:
        after = plan.then(actions)
        after.power = min(plan.power + self.power_gain, self.most_power)
        return self.best_finish(after) if after.power > plan.power else IMPOSSIBLE

    def do(self, plan: Plan, interaction: Interaction, actions: i64) -> float:
        if plan.done & interaction.bit or plan.actions < actions or plan.power < interaction.power:
            return IMPOSSIBLE
        if plan.arrived and interaction.arrives:
            return IMPOSSIBLE
        after = plan.then(actions)
        after.record(INTERACTED, what=interaction.serial)
        after.done |= interaction.bit
        after.power -= interaction.power
        if interaction.arrives:
            after.arrived = True
            after.progress = interaction.progress
        worth = interaction.worth - interaction.haste * max(1.0 - float(after.actions) / 2.0, 0.0)
        after.gained += worth
        if interaction.rooms != NONE:
            after.rooms = max(after.rooms, 0) + interaction.rooms
        elif interaction.kind in ("trade", "collect"):
            after.trades += 1
        elif interaction.serial:
            after.objectives += 1
        return worth + self.best_finish(after)

    def attack_cost(self, plan: Plan, weapon: Weapon) -> i64:
        free = weapon.free > plan.free_attacks_used or (plan.free_melee > 0 and weapon.profile.melee)
        if not (plan.emptied and weapon.profile.reload):
            return 0 if free else 1
        return (1 if free else 2) if self.bans.allows_plain(self.hero, "reload", weapon.profile.card) else NEVER

    def score_of(self, plan: Plan, weapon: Weapon, target: Zone, power: i64) -> float:
        """An attack's worth by a quick estimate, for each action that it takes."""
        cost = self.attack_cost(plan, weapon)
        worth = self.attacks.estimate(plan.zone, weapon, target, power) - self.weights.power * float(power)
        return worth if cost == 1 else 1.5 * worth if cost == 0 else 0.5 * worth

    def choose_weapon(self, plan: Plan, weapons: list[Weapon], target: Zone) -> Weapon | None:
        """The weapon that looks best by a quick estimate. It sets `score`, and `spend` to the Power to use with it."""
        distance = self.state.paths.range_to(plan.zone, target)
        best: Weapon | None = None
        self.score = 0.02
        for weapon in weapons:
            if not weapon.profile.min_range <= distance <= weapon.profile.max_range:
                continue
            if self.attack_cost(plan, weapon) > plan.actions or self.enemies.crowd(target) < 0.05:
                continue
            before = IMPOSSIBLE
            for power in range(plan.power + 1 if weapon.buys_dice else i64(1)):
                score = self.score_of(plan, weapon, target, power)
                if score > self.score and self.bans.allows_attack(self.hero, plan.zone, weapon.profile, target, power):
                    best, self.spend, self.score = weapon, power, score
                if score < before and before > 0.0:
                    break
                before = score
        return best

    def best_first_attack(self, start: Plan, target: Zone) -> FirstAttack:
        """Every attack on offer against a zone is measured against this one."""
        for first in self._first_attacks:
            if first.target == target:
                return first
        weapon = self.choose_weapon(start, start.weapons, target)
        self._first_attacks.append(FirstAttack(target, weapon, self.spend, self.score))
        return self._first_attacks[-1]

    def follow(self, start: Plan, first: FirstAttack) -> float:
        if first.worth == UNKNOWN and first.weapon is not None:
            first.worth = self.attack(start, first.weapon, first.target, first.power)
        return first.worth

    def attack(self, plan: Plan, weapon: Weapon, target: Zone, power: i64) -> float:
        cost = self.attack_cost(plan, weapon)
        after = plan.then(cost) if plan.at_once == MELEE and not weapon.profile.melee else plan.prepare(cost)
        after.at_once = ANY
        after.record(ATTACKED, target, what=weapon.profile.card, count=weapon.profile.dice, power=power)
        if plan.free_melee > 0 and weapon.profile.melee:
            after.free_melee -= 1
        elif weapon.free > plan.free_attacks_used:
            after.free_attacks_used += 1
        after.emptied = plan.emptied or weapon.profile.reload
        after.power -= power
        self.attacks.aim(plan.zone, weapon, target, power)
        gain = -self.attacks.harm
        group = self.enemies.first[target]
        while group is not None:
            if group.kills > 0.0:
                gain += group.kills * group.worth
                after.xp += group.kills * float(group.stats.enemy.xp)
                after.kill(group, group.kills)
            group = group.next
        after.gained += gain
        return gain + self.after_losses(after, plan)

    def burn(self, plan: Plan, target: Zone) -> float:
        """Take bile and torch in hand, pour and light, all in this turn and with nobody in the zone."""
        state, agenda = self.state, self.situation.agenda
        poured = len(POOLS.of(state)) > 0 and target in POOLS.of(state)
        actions = (1 if poured else 2) + (1 if plan.fire == FIRE_PACKED else 0)
        if actions > plan.actions or state.paths.range_to(plan.zone, target) != 1:
            return IMPOSSIBLE
        for ally in self.forecast.allies:
            if ally.zone == target:
                return IMPOSSIBLE
        if not self.bans.allows_fire(self.hero, plan.zone, target):
            return IMPOSSIBLE
        for_goal = target in agenda.fire_zones
        gain = self.weights.goal_fire if for_goal else 0.0
        group = self.enemies.first[target]
        while group is not None:
            if group.stats.unkillable and group.stats.kind in agenda.must_kill and group.left > 0.5:
                for_goal = True
                gain += self.weights.goal_kill
            group = group.next
        if not (poured or self.capabilities.has_bile):
            return IMPOSSIBLE
        if agenda.saves_fire and not for_goal and not self._fire_to_spare():
            return IMPOSSIBLE
        after = plan.then(actions)
        after.record(BURNED, target)
        after.fire = NO_FIRE
        after.weapons = []
        group = self.enemies.first[target]
        while group is not None:
            gain += group.left * group.worth
            after.xp += group.left * float(group.stats.enemy.xp)
            after.kill(group, group.left)
            group = group.next
        keep = self.situation.monster != NONE and self.situation.monster != target
        gain -= self.situation.game_left * (self.weights.kept_fire if keep else self.weights.fire)
        after.gained += gain
        return gain + self.after_losses(after, plan)

    def _fire_to_spare(self) -> bool:
        """Whether the party holds another dose, besides the one that a goal needs."""
        bile: i64 = 0
        for hero in self.situation.party:
            for item in hero.dashboard.items:
                bile += 1 if self.situation.knowledge.spills[item.card] else 0
        return bile > 1


def new_lookahead(prices: Prices, hero: Hero, may_leave: bool, horizon: i64, table: TranspositionTable) -> Lookahead:
    course = Course(prices, hero)
    forecast = Forecast(NearbyEnemies(prices, hero, course.way))
    interactions = Interactions(forecast, course, Experience(prices, hero), Bans(prices.state))
    return Lookahead(ZoneValues(interactions, may_leave), horizon, table)
