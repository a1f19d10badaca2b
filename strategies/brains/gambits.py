"""The worth of using an ability now, and of the best turn that could follow. It goes by the effect's type alone."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.combat import boosted
from simulator.core.hero import ANY, COMBAT, Hero
from simulator.core.offers import line_to, surcharge
from simulator.core.profile import Profile
from simulator.core.setup import AT_DESTINATION, Ability
from simulator.model.value import NONE
from strategies.brains.arms import Arm
from strategies.brains.camps import Mate
from strategies.brains.groups import Group
from strategies.brains.lookahead import Lookahead
from strategies.brains.plan import (
    BOOSTED,
    DISPLACED,
    FIRE_IN_HAND,
    IMPOSSIBLE,
    SLEW,
    Plan,
)


def gambit_worth(look: Lookahead, start: Plan, action: Action, ability: Ability) -> float:
    state, hero, effect = look.state, look.hero, ability.effect
    if effect.type == "ignite" or effect.type == "spill":
        return look.burn(start, action.zone) if start.fire == FIRE_IN_HAND else IMPOSSIBLE
    free = effect.actions > 0 and hero.free_action(ability.purpose) != ANY
    cost = effect.actions - (1 if free else 0) + surcharge(state, hero, ability)
    plan = start.prepare(cost) if ability.modifies else start.then(cost)
    plan.power -= effect.power
    if free and effect.type == "sprint":
        plan.moves -= 1
    elif free:
        plan.grant(COMBAT, -1)
    return _result(look, start, plan, action, ability) - _price(look, ability)


def arm_for(look: Lookahead, profile: Profile) -> Arm:
    """An attack that is not one of the hero's usual ones."""
    arm = Arm(look.briefing.lore, profile)
    arm.count_free_attacks(look.hero)
    return arm


def _price(look: Lookahead, ability: Ability) -> float:
    """Of the card that it uses up. A trait is cheaper when the hand is full, as another could take its place."""
    if not ability.effect.discard or ability.card == NONE:
        return 0.01
    if look.state.setup.is_trait[ability.card]:
        full = _traits(look.hero) >= look.state.rules.max_traits
        return look.weights.spent_trait * look.briefing.outlook * (0.6 if full else 1.0)
    return look.weights.gear * look.briefing.memory.gear.of(look.hero).loss(ability.card) - 0.15


def _traits(hero: Hero) -> i64:
    return len(hero.kit.items) - hero.kit.tradable


def _result(look: Lookahead, start: Plan, plan: Plan, action: Action, ability: Ability) -> float:
    effect = ability.effect
    kind = effect.type
    if ability.modifies:
        return _boost(look, plan, ability)
    if ability.aim == AT_DESTINATION or (kind == "hasten" and action.hero == look.hero.seat):
        plan.zone = action.zone
        if effect.action and kind == "charge":
            plan.grant_at_once(ability.free_action)
        elif effect.action:
            plan.grant(ability.free_action, 1)
        return look.future(plan)
    if kind == "gain-action":
        plan.grant(ability.free_action, effect.amount)
        return look.future(plan)
    if kind == "gain-power":
        plan.power = min(plan.power + effect.amount, look.state.rules.max_power)
        return look.future(plan)
    if kind == "power-up":
        return look.power_up(plan, 0)
    if kind == "slay":
        gain = _slay(look, plan, action.zone, vec[i64]([action.enemy]), float(effect.amount))
        return gain + look.after_losses(plan, start)
    if kind == "trample":
        gain = 0.0
        for zone in line_to(look.state, plan.zone, action.zone):
            gain += _slay(look, plan, zone, ability.kinds, 1000.0)
        return gain + look.after_losses(plan, start)
    if kind in ("push-enemies", "stun"):
        _displace(look, plan, action.zone, action.to)
        return look.after_losses(plan, start)
    if kind == "counter-attack" and action.profile is not None:
        plan.grant(COMBAT, 1)
        return look.attack(plan, arm_for(look, action.profile), action.zone, action.amount)
    if kind == "break-door":
        for deed in look.spots.deeds_at(look.spots.at(plan.zone)):
            if deed.kind == "open-door" and deed.number == action.number:
                return look.do(plan, deed, 0)
        return IMPOSSIBLE
    favor = _favor(look, plan, action, ability)
    return favor + look.future(plan) if favor > 0.0 else IMPOSSIBLE


def _boost(look: Lookahead, plan: Plan, ability: Ability) -> float:
    arms = [arm_for(look, boosted(look.state, arm.profile, ability)) for arm in plan.arms]
    plan.steps = 0
    plan.record(BOOSTED, what=ability.number)
    best = IMPOSSIBLE
    for target in look.spots.at(plan.zone).targets:
        arm = look.choose_arm(plan, arms, target)
        if arm is not None:
            best = max(best, look.attack(plan, arm, target, look.spend))
    return best


def _slay(look: Lookahead, plan: Plan, zone: i64, kinds: vec[i64], most: float) -> float:
    gain = 0.0
    group = look.horde.first[zone]
    while group is not None:
        if group.breed.kind in kinds:
            dead = min(group.left, most)
            gain += dead * group.worth
            plan.xp += dead * float(group.breed.enemy.xp)
            plan.kill(group, dead)
            plan.record(SLEW, zone, group.breed.kind, i64(dead))
        group = group.next
    return gain


def _displace(look: Lookahead, plan: Plan, zone: i64, to: i64) -> None:
    """Imagine a zone's enemies pushed, or with nowhere to go, stunned. The plan attacks them no more."""
    plan.record(DISPLACED, zone, to)
    group = look.horde.first[zone]
    while group is not None:
        moved = Group(zone if to == NONE else to, group.breed, 0.0)
        moved.delay = 1 if to == NONE else 0
        plan.kill(moved, -group.left)
        plan.kill(group, group.left)
        group = group.next


def _favor(look: Lookahead, plan: Plan, action: Action, ability: Ability) -> float:
    """An effect that leaves the hero's own turn as it was."""
    state, weights, effect = look.state, look.weights, ability.effect
    kind = effect.type
    if kind == "draw-trait":
        return weights.trait * float(min(state.rules.max_traits - _traits(look.hero), effect.amount))
    if kind == "gain-xp":
        return look.experience.worth(plan.xp + float(effect.amount)) - look.experience.worth(plan.xp)
    if action.hero == NONE:
        return _shift_bystander(look, plan, action) if kind == "push-friend" else 0.0
    friend = state.heroes[action.hero]
    if kind == "heal":
        healed = float(min(effect.amount, friend.wounds))
        return weights.heal * (0.3 + look.briefing.outlook) * healed / float(friend.health)
    if kind == "give-action":
        gift = float(effect.amount) * (0.7 if friend.acted else 1.0) + 0.07 * look.briefing.memory.armory(friend).punch
        return weights.gift * gift
    if kind == "give-power":
        fuller = min(friend.power + effect.amount, state.rules.max_power)
        return look.power_worth(fuller) - look.power_worth(friend.power)
    mate = look.forecast.me
    for other in look.forecast.mates:
        mate = other if other.seat == friend.seat else mate
    if kind == "hide":
        return _hide(look, plan, friend, mate)
    return _shift(look, plan, mate, action.zone if kind == "hasten" else action.to)


def _hide(look: Lookahead, plan: Plan, friend: Hero, mate: Mate) -> float:
    """Only worth it for someone alone, whose turn is over or ends with this."""
    if len(look.state.heroes_in(friend.zone)) > 1 or not (friend.acted or (friend is look.hero and plan.actions == 0)):
        return 0.0
    return 0.8 * look.forecast.danger(look.forecast.camp_at(friend.zone, mate), plan.losses)


def _shift(look: Lookahead, plan: Plan, mate: Mate, to: i64) -> float:
    """Moving a friend: their way on, and the danger that they leave or meet, taken to be as the hero's would be."""
    worth = 0.0
    heading = look.briefing.memory.headings[mate.seat]
    if heading != NONE:
        way = look.briefing.travel.to(heading)
        worth = look.weights.hasten * look.prices.step * max(min(way[mate.zone] - way[to], 3.0), -3.0)
    if worth <= 0.0 and mate.plight < 1.0:
        return IMPOSSIBLE
    forecast = look.forecast
    before = forecast.danger(look.spots.at(mate.zone).camp, plan.losses)
    after = forecast.danger(look.spots.at(to).camp, plan.losses)
    alone = len(look.state.heroes_in(mate.zone)) == 1
    return worth + (1.0 if mate.acted else 0.3) * ((before if alone else min(before, after)) - after)


def _shift_bystander(look: Lookahead, plan: Plan, action: Action) -> float:
    forecast = look.forecast
    camp = forecast.camp_at(action.zone, None)
    there = forecast.camp_at(action.to, None) if look.state.heroes_in(action.to) else forecast.moved(camp, action.to)
    after = 0.0 if there.members > 0.0 else forecast.danger(there, plan.losses)
    return forecast.danger(camp, plan.losses) - after + (0.7 if action.to == plan.zone else 0.0)
