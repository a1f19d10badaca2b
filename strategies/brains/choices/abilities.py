"""The worth of using an ability now, and of the best turn that could follow.

A type that is not known here is taken at the `worth` that it gives itself.
"""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.abilities.moves import Walk
from simulator.core.kinds.ability import Ability, Modifier
from simulator.core.rules.combat import boosted
from simulator.core.state.costs import COMBAT, MOVE
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.mechanisms.traits import traits_held
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE
from strategies.brains.danger.clusters import Ally
from strategies.brains.danger.enemies import EnemyGroup
from strategies.brains.facts.weapons import Weapon
from strategies.brains.turn.lookahead import Lookahead
from strategies.brains.turn.plan import (
    BOOSTED,
    DISPLACED,
    FIRE_IN_HAND,
    IMPOSSIBLE,
    SLEW,
    Plan,
)


def ability_worth(lookahead: Lookahead, start: Plan, action: Option, ability: Ability) -> float:
    state, hero, effect = lookahead.state, lookahead.hero, ability.effect
    if effect.type == "ignite" or effect.type == "spill":
        return lookahead.burn(start, action.zone) if start.fire == FIRE_IN_HAND else IMPOSSIBLE
    cost = ability.cost(state, hero)
    actions = hero.ordinary_actions(cost)
    free = actions < cost.actions + cost.surcharge
    plan = start.prepare(actions) if cost.prepares_attack else start.then(actions)
    plan.power -= cost.power
    if free and cost.purpose == MOVE:
        plan.moves -= 1
    elif free:
        plan.grant(COMBAT, -1)
    return _result(lookahead, start, plan, action, ability) - _price(lookahead, ability)


def weapon_for(lookahead: Lookahead, profile: AttackProfile) -> Weapon:
    """An attack that is not one of the hero's usual ones."""
    weapon = Weapon(lookahead.situation.knowledge, profile)
    weapon.count_free_attacks(lookahead.hero)
    return weapon


def _price(lookahead: Lookahead, ability: Ability) -> float:
    """Of the card that it uses up. A trait is cheaper when the hand is full, as another could take its place."""
    if not ability.effect.discard or ability.card == NONE:
        return 0.01
    if not lookahead.state.catalog.is_tradable[ability.card]:
        full = traits_held(lookahead.hero) >= lookahead.state.rules.max_traits
        return lookahead.weights.spent_trait * lookahead.situation.game_left * (0.6 if full else 1.0)
    return lookahead.weights.gear * lookahead.situation.memory.gear.of(lookahead.hero).loss(ability.card) - 0.15


def _result(lookahead: Lookahead, start: Plan, plan: Plan, action: Option, ability: Ability) -> float:
    effect = ability.effect
    kind = effect.type
    if isinstance(ability, Modifier):
        return _boost(lookahead, plan, ability)
    if isinstance(ability, Walk) or (kind == "hasten" and action.hero == lookahead.hero.seat):
        plan.zone = action.zone
        if effect.action and kind == "charge":
            plan.grant_at_once(ability.free_action)
        elif effect.action:
            plan.grant(ability.free_action, 1)
        return lookahead.best_finish(plan)
    if kind == "gain-action":
        plan.grant(ability.free_action, effect.amount)
        return lookahead.best_finish(plan)
    if kind == "gain-power":
        plan.power = min(plan.power + effect.amount, lookahead.state.rules.max_power)
        return lookahead.best_finish(plan)
    if kind == "power-up":
        return lookahead.power_up(plan, 0)
    if kind == "slay":
        gain = _slay(lookahead, plan, action.zone, vec[i64]([action.enemy]), float(effect.amount))
        return gain + lookahead.after_losses(plan, start)
    if kind == "trample":
        gain = 0.0
        for zone in lookahead.state.paths.line_to(plan.zone, action.zone):
            gain += _slay(lookahead, plan, zone, ability.kinds, 1000.0)
        return gain + lookahead.after_losses(plan, start)
    if kind in ("push-enemies", "stun"):
        _displace(lookahead, plan, action.zone, action.to)
        return lookahead.after_losses(plan, start)
    if kind == "counter-attack" and action.profile is not None:
        plan.grant(COMBAT, 1)
        return lookahead.attack(plan, weapon_for(lookahead, action.profile), action.zone, action.power)
    if kind == "break-door":
        for interaction in lookahead.zones.interactions_at(lookahead.zones.at(plan.zone)):
            if interaction.kind == "open-door" and interaction.number == action.number:
                return lookahead.do(plan, interaction, 0)
        return IMPOSSIBLE
    benefit = _side_benefit(lookahead, plan, action, ability)
    return benefit + lookahead.best_finish(plan) if benefit > 0.0 else IMPOSSIBLE


def _boost(lookahead: Lookahead, plan: Plan, ability: Modifier) -> float:
    weapons = [weapon_for(lookahead, boosted(lookahead.state, weapon.profile, ability)) for weapon in plan.weapons]
    plan.steps = 0
    plan.record(BOOSTED, what=ability.number)
    best = IMPOSSIBLE
    for target in lookahead.zones.at(plan.zone).targets:
        weapon = lookahead.choose_weapon(plan, weapons, target)
        if weapon is not None:
            best = max(best, lookahead.attack(plan, weapon, target, lookahead.spend))
    return best


def _slay(lookahead: Lookahead, plan: Plan, zone: Zone, kinds: vec[EnemyType], most: float) -> float:
    gain = 0.0
    group = lookahead.enemies.first[zone]
    while group is not None:
        if group.stats.kind in kinds:
            dead = min(group.left, most)
            gain += dead * group.worth
            plan.xp += dead * float(group.stats.enemy.xp)
            plan.kill(group, dead)
            plan.record(SLEW, zone, what=group.stats.kind, count=i64(dead))
        group = group.next
    return gain


def _displace(lookahead: Lookahead, plan: Plan, zone: Zone, to: Zone) -> None:
    """Imagine a zone's enemies pushed, or with nowhere to go, stunned. The plan attacks them no more."""
    plan.record(DISPLACED, zone, what=to)
    group = lookahead.enemies.first[zone]
    while group is not None:
        moved = EnemyGroup(zone if to == NONE else to, group.stats, 0.0)
        moved.delay = 1 if to == NONE else 0
        plan.kill(moved, -group.left)
        plan.kill(group, group.left)
        group = group.next


def _side_benefit(lookahead: Lookahead, plan: Plan, action: Option, ability: Ability) -> float:
    """An effect that leaves the hero's own turn as it was."""
    state, weights, effect = lookahead.state, lookahead.weights, ability.effect
    kind = effect.type
    if kind == "draw-trait":
        return weights.trait * float(min(state.rules.max_traits - traits_held(lookahead.hero), effect.amount))
    if kind == "gain-xp":
        return lookahead.experience.worth(plan.xp + float(effect.amount)) - lookahead.experience.worth(plan.xp)
    if kind not in ("push-friend", "heal", "give-action", "give-power", "hide", "hasten"):
        return ability.worth(state, lookahead.hero, action) * lookahead.prices.kill
    if action.hero == NONE:
        return _shift_bystander(lookahead, plan, action)
    friend = state.heroes[action.hero]
    if kind == "heal":
        healed = float(min(effect.amount, friend.wounds))
        return weights.heal * (0.3 + lookahead.situation.game_left) * healed / float(friend.health)
    if kind == "give-action":
        gift = (
            float(effect.amount) * (0.7 if friend.acted else 1.0)
            + 0.07 * lookahead.situation.memory.capabilities(friend).kill_rate
        )
        return weights.given_action * gift
    if kind == "give-power":
        fuller = min(friend.power + effect.amount, state.rules.max_power)
        return lookahead.power_worth(fuller) - lookahead.power_worth(friend.power)
    ally = lookahead.forecast.me
    for other in lookahead.forecast.allies:
        ally = other if other.seat == friend.seat else ally
    if kind == "hide":
        return _hide(lookahead, plan, friend, ally)
    return _shift(lookahead, plan, ally, action.zone if kind == "hasten" else action.to)


def _hide(lookahead: Lookahead, plan: Plan, friend: Hero, ally: Ally) -> float:
    """Only worth it for someone alone, whose turn is over or ends with this."""
    if len(lookahead.state.heroes_in(friend.zone)) > 1 or not (
        friend.acted or (friend is lookahead.hero and plan.actions == 0)
    ):
        return 0.0
    return 0.8 * lookahead.forecast.danger(lookahead.forecast.cluster_at(friend.zone, ally), plan.losses)


def _shift(lookahead: Lookahead, plan: Plan, ally: Ally, to: Zone) -> float:
    """Moving a friend: their way on, and the danger that they leave or meet, taken to be as the hero's would be."""
    worth = 0.0
    heading = lookahead.situation.memory.headings[ally.seat]
    if heading != NONE:
        way = lookahead.situation.travel.to(heading)
        worth = lookahead.weights.hasten * lookahead.prices.step * max(min(way[ally.zone] - way[to], 3.0), -3.0)
    if worth <= 0.0 and ally.danger < 1.0:
        return IMPOSSIBLE
    forecast = lookahead.forecast
    before = forecast.danger(lookahead.zones.at(ally.zone).cluster, plan.losses)
    after = forecast.danger(lookahead.zones.at(to).cluster, plan.losses)
    alone = len(lookahead.state.heroes_in(ally.zone)) == 1
    return worth + (1.0 if ally.acted else 0.3) * ((before if alone else min(before, after)) - after)


def _shift_bystander(lookahead: Lookahead, plan: Plan, action: Option) -> float:
    forecast = lookahead.forecast
    cluster = forecast.cluster_at(action.zone, None)
    there = (
        forecast.cluster_at(action.to, None)
        if lookahead.state.heroes_in(action.to)
        else forecast.moved(cluster, action.to)
    )
    after = 0.0 if there.members > 0.0 else forecast.danger(there, plan.losses)
    return forecast.danger(cluster, plan.losses) - after + (0.7 if action.to == plan.zone else 0.0)
