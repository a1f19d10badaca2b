"""The worth of using an ability now, and of the best turn that could follow."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.abilities.moves import Walk
from simulator.core.abilities.on_heroes import Grant
from simulator.core.kinds.ability import OWN_TURN, Ability, Modifier
from simulator.core.map.paths import FAR
from simulator.core.rules.combat import boosted
from simulator.core.rules.dice import success_chance
from simulator.core.rules.wounds import is_immune
from simulator.core.state.costs import COMBAT, MOVE
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.mechanisms.traits import traits_held
from simulator.model.numbers import EnemyType, Zone
from simulator.model.value import NONE
from simulator.tactics.follow_ups import fire_is_safe, forced_friendly_fire, own_wounds
from simulator.tactics.odds import binomial, mean
from simulator.tactics.threat import DEATH, activation_against
from strategies.brains.danger.clusters import Ally
from strategies.brains.danger.enemies import EnemyGroup, undo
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

_ON_FRIENDS: Final = ("push-friend", "heal", "give-action", "give-power", "hide", "hasten")
_KNOWN: Final = frozenset(
    {"ignite", "spill", "burn", "taunt", "slay", "trample", "push-enemies", "shift-enemies", "stun", "counter-attack"}
    | {"gain-action", "gain-power", "power-up", "break-door", "draw-trait", "draw-card", "swap-card", "gain-xp"}
    | {"wound", *_ON_FRIENDS}
)
# In kills: a further effect that is not planned through, and giving enemies an activation for nothing.
_SOME_USE: Final = 0.3
_TAUNT_RISK: Final = 0.1


def is_known(ability: Ability) -> bool:
    """Any other is tried on a fork."""
    return ability.effect.type in _KNOWN or isinstance(ability, (Modifier, Walk, Grant))


def ability_worth(lookahead: Lookahead, start: Plan, action: Option, ability: Ability) -> float:
    state, hero, effect = lookahead.state, lookahead.hero, ability.effect
    if effect.type == "ignite" or effect.type == "spill":
        return lookahead.burn(start, action.zone) if start.fire == FIRE_IN_HAND else IMPOSSIBLE
    wounds = own_wounds(state, hero, ability)
    if wounds >= hero.health:
        return IMPOSSIBLE
    price = _price(lookahead, ability) + (_wound_price(lookahead, wounds) if wounds else 0.0)
    if not effect.roll:
        return _result(lookahead, start, _paid(lookahead, start, ability), action, ability) - price
    odds = binomial(ability.dice(action, OWN_TURN), success_chance(effect.roll))
    scored = i64(mean(odds) / (1.0 - odds[0]) + 0.5) if ability.scales else i64(1)  # if any die does
    success = _result(lookahead, start, _paid(lookahead, start, ability), action.repeated(scored), ability)
    return odds[0] * lookahead.best_finish(_paid(lookahead, start, ability)) + (1.0 - odds[0]) * success - price


def _paid(lookahead: Lookahead, start: Plan, ability: Ability) -> Plan:
    cost = ability.cost(lookahead.state, lookahead.hero)
    actions = lookahead.hero.ordinary_actions(cost)
    free = actions < cost.actions + cost.surcharge
    plan = start.prepare(actions) if cost.prepares_attack else start.then(actions)
    plan.power -= cost.power
    if free and cost.purpose == MOVE:
        plan.moves -= 1
    elif free:
        plan.grant(COMBAT, -1)
    return plan


def _wound_price(lookahead: Lookahead, wounds: i64) -> float:
    left = float(lookahead.hero.health - wounds)
    return float(wounds) * lookahead.prices.wound + 0.1 * lookahead.prices.death / (left * left * left)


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
    """Further effects are planned before the first, but from where it leaves the hero."""
    if not ability.sequel:
        return _first_result(lookahead, start, plan, action, ability)
    hero, prices = lookahead.hero, lookahead.prices
    stood = hero.zone
    hero.zone = action.zone if isinstance(ability, Walk) else stood
    gain = _sequel(lookahead, plan, ability)
    gain -= forced_friendly_fire(lookahead.state, hero, ability) * max(prices.wound, prices.death / DEATH)
    hero.zone, losses = stood, plan.losses
    worth = gain + _first_result(lookahead, start, plan, action, ability)
    undo(losses, start.losses)
    lookahead.attacks.forget()
    return worth


def _sequel(lookahead: Lookahead, plan: Plan, ability: Ability) -> float:
    """Put into the plan what it can hold of the further effects, and return the worth of the rest."""
    gain = 0.0
    for more in ability.sequel:
        options: list[Option] = []
        more.add_uses(lookahead.state, lookahead.hero, OWN_TURN, options)
        if not options or more.effect.type == "wound":
            continue
        kind, chance = more.effect.type, success_chance(more.effect.roll)
        if kind == "gain-action" and chance >= 0.5:
            plan.grant(more.free_action, more.amount(options[0]))
        elif kind == "gain-power" and chance >= 0.5:
            plan.power = min(plan.power + more.amount(options[0]), lookahead.state.rules.max_power)
        elif kind == "slay":
            best, menace = options[0], lookahead.situation.knowledge.menace
            for option in options:
                best = option if menace[option.enemy] > menace[best.enemy] else best
            gain += _slay(lookahead, plan, best.zone, vec[i64]([best.enemy]), chance * float(more.amount(best)))
        else:
            benefits = [_side_benefit(lookahead, plan, option, more) for option in options]
            gain += chance * max([*benefits, _SOME_USE * lookahead.prices.kill])
        gain += chance * _sequel(lookahead, plan, more)
    return gain


def _first_result(lookahead: Lookahead, start: Plan, plan: Plan, action: Option, ability: Ability) -> float:
    effect = ability.effect
    kind = effect.type
    if isinstance(ability, Modifier):
        return _boost(lookahead, plan, ability, action.times)
    if kind == "burn":
        return _burn(lookahead, start, plan, action.zone, ability)
    if kind == "taunt":
        return _taunt(lookahead, plan, action.zone) + lookahead.after_losses(plan, start)
    if isinstance(ability, Grant) and action.hero == lookahead.hero.seat and _arms(lookahead, plan, ability):
        return lookahead.best_finish(plan)
    if isinstance(ability, Walk) or (kind == "hasten" and action.hero == lookahead.hero.seat):
        plan.zone = action.zone
        if effect.action and kind == "charge":
            plan.grant_at_once(ability.free_action)
        elif effect.action:
            plan.grant(ability.free_action, 1)
        return lookahead.best_finish(plan)
    if kind == "gain-action":
        plan.grant(ability.free_action, ability.amount(action))
        return lookahead.best_finish(plan)
    if kind == "gain-power":
        plan.power = min(plan.power + ability.amount(action), lookahead.state.rules.max_power)
        return lookahead.best_finish(plan)
    if kind == "power-up":
        return lookahead.power_up(plan, 0)
    if kind == "slay":
        gain = _slay(lookahead, plan, action.zone, vec[i64]([action.enemy]), float(ability.amount(action)))
        return gain + lookahead.after_losses(plan, start)
    if kind == "trample":
        gain = 0.0
        for zone in lookahead.state.paths.line_to(plan.zone, action.zone):
            gain += _slay(lookahead, plan, zone, ability.kinds, 1000.0)
        return gain + lookahead.after_losses(plan, start)
    if kind in ("push-enemies", "shift-enemies", "stun"):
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
    return benefit + lookahead.best_finish(plan) if benefit > 0.0 or (benefit == 0.0 and ability.sequel) else IMPOSSIBLE


def _boost(lookahead: Lookahead, plan: Plan, ability: Modifier, times: i64) -> float:
    weapons = plan.weapons
    for _time in range(times):
        weapons = [weapon_for(lookahead, boosted(lookahead.state, weapon.profile, ability)) for weapon in weapons]
    plan.steps = 0
    plan.record(BOOSTED, what=ability.number)
    best = IMPOSSIBLE
    for target in lookahead.zones.at(plan.zone).targets:
        weapon = lookahead.choose_weapon(plan, weapons, target)
        if weapon is not None:
            best = max(best, lookahead.attack(plan, weapon, target, lookahead.spend))
    return best


def _arms(lookahead: Lookahead, plan: Plan, ability: Grant) -> bool:
    """Give the plan the modifiers and actions that the hero grants themself. Returns whether there are any."""
    any_given = False
    for gift in ability.gifts:
        if isinstance(gift, Modifier):
            plan.weapons = [weapon_for(lookahead, boosted(lookahead.state, it.profile, gift)) for it in plan.weapons]
            plan.record(BOOSTED, what=ability.number)
        elif gift.effect.type == "extra-action":
            plan.grant(gift.free_action, gift.effect.amount)
        any_given = any_given or gift.modifies or gift.effect.type == "extra-action"
    return any_given


def _burn(lookahead: Lookahead, start: Plan, plan: Plan, zone: Zone, ability: Ability) -> float:
    """A card that makes one fire is kept for a monster, as bile is."""
    situation, weights = lookahead.situation, lookahead.weights
    if not fire_is_safe(lookahead.state, zone):
        return IMPOSSIBLE
    gain = weights.goal_fire if zone in situation.agenda.fire_zones else 0.0
    gain += _slay(lookahead, plan, zone, lookahead.state.catalog.by_priority, 1000.0)
    if ability.effect.discard:
        keep = situation.monster != NONE and situation.monster != zone
        gain -= situation.game_left * (weights.kept_fire if keep else weights.fire)
    return gain + lookahead.after_losses(plan, start)


def _taunt(lookahead: Lookahead, plan: Plan, zone: Zone) -> float:
    """Imagine a zone's enemies drawn to the hero, and cut down by a spare action if they come within reach."""
    paths, hero = lookahead.state.paths, lookahead.hero
    distance = paths.distance(zone, plan.zone)
    plan.record(DISPLACED, zone, what=plan.zone, count=1)
    wounds = gain = 0.0
    kills = 0.5 * lookahead.capabilities.close_kill_rate if plan.actions else 0.0
    fought = False
    group = lookahead.enemies.first[zone]
    while group is not None and distance < FAR:
        dealt, after = activation_against(group.stats.enemy, distance)
        through = 1.0 if group.stats.enemy.ignores_armor else 1.0 - lookahead.capabilities.save
        wounds += 0.0 if is_immune(lookahead.state, hero, group.stats.kind) else group.left * float(dealt) * through
        to = zone
        for _step in range(distance - after):
            to = paths.steps_to_nearest(to, vec[Zone]([plan.zone]))[0]
        dead = min(kills, group.left) if after == 0 and lookahead.capabilities.kills[group.stats.kind] else 0.0
        kills, gain, fought = kills - dead, gain + dead * group.worth, fought or dead > 0.0
        plan.kill(EnemyGroup(to, group.stats, 0.0), dead - group.left)
        plan.kill(group, group.left)
        group = group.next
    plan.actions -= 1 if fought else 0
    if wounds > float(hero.health) - 1.0:
        return IMPOSSIBLE
    harm = _wound_price(lookahead, i64(wounds + 0.7)) if wounds > 0.3 else 0.0
    return gain - harm - _TAUNT_RISK * lookahead.prices.kill


def _gift_worth(lookahead: Lookahead, ability: Grant, friend: Hero) -> float:
    """An immunity is worth the wounds that it stops in the coming phase, and the rest counts if enemies are near."""
    state, worth = lookahead.state, 0.0
    for gift in ability.gifts:
        for group in lookahead.enemies.groups:
            distance = min(state.paths.distance(group.zone, friend.zone), 30)
            wounds = group.left * float(activation_against(group.stats.enemy, distance)[0])
            if gift.effect.type == "immune":
                if group.stats.kind in gift.kinds and not is_immune(state, friend, group.stats.kind):
                    worth += min(wounds, 3.0) * lookahead.prices.wound
                    worth += 0.5 * lookahead.prices.death if wounds >= float(friend.health) else 0.0
            elif gift.helps_armor():
                worth += 0.3 * min(wounds, 3.0) * lookahead.prices.wound
            elif not friend.acted and friend is not lookahead.hero and distance <= 2:
                worth += 0.15 * min(group.left, 4.0) * lookahead.prices.kill
    return worth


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
    state, weights = lookahead.state, lookahead.weights
    kind, amount = ability.effect.type, ability.amount(action)
    if kind == "draw-trait":
        return weights.trait * float(min(state.rules.max_traits - traits_held(lookahead.hero), amount))
    if isinstance(ability, Grant):
        return _gift_worth(lookahead, ability, state.heroes[action.hero])
    if kind in ("draw-card", "swap-card"):
        gear = lookahead.situation.memory.gear
        gain = gear.swap(state, state.heroes[action.hero]) if kind == "swap-card" else gear.find(state, lookahead.hero)
        return weights.gear * lookahead.situation.game_left * gain * float(amount)
    if kind == "gain-xp":
        return lookahead.experience.worth(plan.xp + float(amount)) - lookahead.experience.worth(plan.xp)
    if kind not in _ON_FRIENDS:
        return ability.worth(state, lookahead.hero, action) * lookahead.prices.kill
    if action.hero == NONE:
        return _shift_bystander(lookahead, plan, action)
    friend = state.heroes[action.hero]
    if kind == "heal":
        healed = float(min(amount, friend.wounds))
        return weights.heal * (0.3 + lookahead.situation.game_left) * healed / float(friend.health)
    if kind == "give-action":
        gift = (
            float(amount) * (0.7 if friend.acted else 1.0)
            + 0.07 * lookahead.situation.memory.capabilities(friend).kill_rate
        )
        return weights.given_action * gift
    if kind == "give-power":
        fuller = min(friend.power + amount, state.rules.max_power)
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
