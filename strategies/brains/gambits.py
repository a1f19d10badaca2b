"""The worth of using an ability now, and of the best turn that could follow. It goes by the effect's type alone."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.combat import boosted
from simulator.core.hero import ANY, MOVE, Hero
from simulator.core.offers import line_to, purpose_of_ability, surcharge
from simulator.core.setup import Ability
from simulator.model.value import NONE
from strategies.brains.arms import Arm
from strategies.brains.forecast import Forecast
from strategies.brains.lookahead import FIRE_IN_HAND, IMPOSSIBLE, Lookahead, Plan
from strategies.brains.spots import Spots


def gambit_worth(look: Lookahead, start: Plan, action: Action, ability: Ability) -> float:
    state, hero, effect = look.state, look.hero, ability.effect
    if effect.type == "ignite" or effect.type == "spill":
        return look.burn(start, action.zone) if start.fire == FIRE_IN_HAND else IMPOSSIBLE
    free = effect.actions > 0 and hero.free_action(purpose_of_ability(state, ability)) != ANY
    plan = start.then(effect.actions - (1 if free else 0) + surcharge(state, hero, ability), 70_000 + ability.number)
    plan.power -= effect.power
    if free and effect.type == "sprint":
        plan.moves -= 1
    elif free:
        plan.strikes += 1
    return _result(look, plan, action, ability) - _price(look, ability)


def _price(look: Lookahead, ability: Ability) -> float:
    """Of the card that it uses up. A trait is cheaper when the hand is full, as another could take its place."""
    if not ability.effect.discard or ability.card == NONE:
        return 0.01
    if look.state.setup.cards[ability.card].kind == "trait":
        full = len(look.hero.kit.cards_of("trait")) >= look.state.rules.max_traits
        return look.weights.trait * look.briefing.outlook * (0.6 if full else 1.0)
    return look.weights.gear * look.briefing.memory.gear.of(look.hero).loss(ability.card) - 0.15


def _result(look: Lookahead, plan: Plan, action: Action, ability: Ability) -> float:
    effect = ability.effect
    kind = effect.type
    if ability.modifies:
        return _boost(look, plan, ability)
    if kind in ("move", "sprint", "slip", "jump", "charge") or (kind == "hasten" and action.hero == look.hero.seat):
        plan.zone = action.zone
        return look.future(_granted(plan, ability, 1) if effect.action else plan)
    if kind == "gain-action":
        return look.future(_granted(plan, ability, effect.amount))
    if kind == "gain-power":
        plan.power = min(plan.power + effect.amount, look.state.rules.max_power)
        return look.future(plan)
    if kind == "power-up":
        return look.power_up(plan, 0)
    if kind == "slay":
        return _slay(look, plan, vec[i64]([action.zone]), vec[i64]([action.enemy]), float(effect.amount))
    if kind == "trample":
        return _slay(look, plan, line_to(look.state, plan.zone, action.zone), ability.kinds, 1000.0)
    if kind in ("push-enemies", "stun"):
        return _displace(look, plan, action.zone, action.to)
    if kind == "counter-attack" and action.profile is not None:
        plan.strikes -= 1
        return look.attack(plan, Arm(look.briefing.lore, action.profile), action.zone, action.amount)
    if kind == "break-door":
        for deed in look.spots.at(plan.zone).deeds:
            if deed.kind == "open-door" and deed.number == action.number:
                return look.do(plan, deed, 0)
        return IMPOSSIBLE
    return _favor(look, plan, action, ability) + look.future(plan)


def _granted(plan: Plan, ability: Ability, count: i64) -> Plan:
    if ability.free_action == ANY:
        plan.actions += count
    elif ability.free_action == MOVE:
        plan.moves += count
    elif ability.effect.action in ("melee", "ranged", "magic", "combat", "spell"):
        plan.strikes -= count
        if ability.effect.action == "melee":
            plan.arms = [arm for arm in plan.arms if arm.profile.melee]
    return plan


def _boost(look: Lookahead, plan: Plan, ability: Ability) -> float:
    lore = look.briefing.lore
    arms = [Arm(lore, boosted(look.state, arm.profile, ability)) for arm in plan.arms]
    plan.steps = 0
    best = IMPOSSIBLE
    for target in look.spots.at(plan.zone).targets:
        best = max(best, look.best_attack(plan, arms, target))
    return best


def _slay(look: Lookahead, plan: Plan, zones: vec[i64], kinds: vec[i64], most: float) -> float:
    plan.left = plan.left[:]
    gain = 0.0
    for number, group in enumerate(look.forecast.groups):
        if group.zone in zones and group.kind in kinds:
            dead = min(plan.left[number], most)
            gain += dead * group.worth
            plan.left[number] -= dead
            plan.history += 7919 * (number + 1)
    return gain + look.after_kills(plan)


def _displace(look: Lookahead, plan: Plan, zone: i64, to: i64) -> float:
    """Imagine a zone's enemies pushed, or with nowhere to go, stunned."""
    seen = look.forecast
    forecast = Forecast(look.briefing, seen.approach, seen.risk, look.hero, seen.way)
    for group in forecast.groups:
        if group.zone == zone:
            group.zone = zone if to == NONE else to
            group.still = to == NONE
    if len(forecast.groups) != len(seen.groups):
        return IMPOSSIBLE
    imagined = Lookahead(Spots(forecast, look.spots.bearing, look.spots.may_leave), plan.steps + 2)
    imagined.volleys.pushed = True
    return imagined.after_kills(plan)


def _favor(look: Lookahead, plan: Plan, action: Action, ability: Ability) -> float:
    """An effect that leaves the hero's own turn as it was."""
    state, weights, effect = look.state, look.weights, ability.effect
    kind = effect.type
    if kind == "draw-trait":
        room = state.rules.max_traits - len(look.hero.kit.cards_of("trait"))
        return weights.trait * float(min(room, effect.amount))
    if kind == "gain-xp":
        return float(effect.amount) * look.briefing.xp_worth(look.hero) + _yellow_bonus(
            look.hero, state.rules.level_xp[0], effect.amount
        )
    if action.hero == NONE:
        return _shift_bystander(look, plan, action) if kind == "push-friend" else 0.0
    friend = state.heroes[action.hero]
    if kind == "heal":
        return (
            weights.heal
            * (0.3 + look.briefing.outlook)
            * float(min(effect.amount, friend.wounds))
            / float(friend.health)
        )
    if kind == "give-action":
        return float(effect.amount) * (0.5 if friend.acted else 0.7) + 0.05 * look.briefing.memory.armory(friend).punch
    if kind == "give-power":
        return look.power_worth(min(friend.power + effect.amount, state.rules.max_power)) - look.power_worth(
            friend.power
        )
    if kind == "hide":
        return _hide(look, plan, friend)
    return _shift(look, plan, friend, action.zone if kind == "hasten" else action.to)


def _yellow_bonus(hero: Hero, yellow: i64, xp: i64) -> float:
    return 1.0 if hero.xp < yellow <= hero.xp + xp else 0.0


def _hide(look: Lookahead, plan: Plan, friend: Hero) -> float:
    """Only worth it for someone alone, whose turn is over or ends with this."""
    if len(look.state.heroes_in(friend.zone)) > 1 or not (friend.acted or (friend is look.hero and plan.actions == 0)):
        return 0.0
    return 0.8 * look.forecast.danger(look.forecast.camp_at(friend.zone, friend), plan.left)


def _shift(look: Lookahead, plan: Plan, friend: Hero, to: i64) -> float:
    """Moving a friend: their way on, and the danger that they leave or meet."""
    forecast = look.forecast
    heading = look.briefing.memory.headings[friend.seat]
    worth = 0.0
    if heading != NONE:
        way = look.briefing.travel.to(heading)
        worth = 0.5 * look.briefing.step * max(min(way[friend.zone] - way[to], 3.0), -3.0)
    before = forecast.danger(forecast.camp_at(friend.zone, friend), plan.left)
    after = forecast.danger(forecast.camp_at(to, friend), plan.left)
    alone = len(look.state.heroes_in(friend.zone)) == 1
    return worth + (1.0 if friend.acted else 0.3) * ((before if alone else min(before, after)) - after)


def _shift_bystander(look: Lookahead, plan: Plan, action: Action) -> float:
    forecast = look.forecast
    camp = forecast.camp_at(action.zone, None)
    before = forecast.danger(camp, plan.left)
    camp.zone = action.to
    camp.exposure = vec[float]()
    to_safety = len(look.state.heroes_in(action.to)) > 0
    return before - (0.0 if to_safety else forecast.danger(camp, plan.left)) + (0.7 if action.to == plan.zone else 0.0)
