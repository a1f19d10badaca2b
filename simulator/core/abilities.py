"""Using an ability, by choice in a turn or as a reaction."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, zone_options
from simulator.core.combat import attack
from simulator.core.doors import open_door
from simulator.core.gains import discard_card, draw_traits, gain_power, gain_xp, heal, power_up, wear_out
from simulator.core.hero import ANY, Hero
from simulator.core.kills import kill_enemies
from simulator.core.moments import AFTER_KILL, AFTER_MOVE, AFTER_USE, ATTACK, FOUND, WOUNDED
from simulator.core.movement import move_hero
from simulator.core.offers import line_to, surcharge, uses
from simulator.core.setup import Ability
from simulator.core.shoves import away_from, push_enemies, push_friend, put_hero
from simulator.core.spawning import bring_enemies
from simulator.core.state import State
from simulator.core.wounds import kill_bystander, kill_hero
from simulator.model.value import NONE


def react(state: State, moment: i64, hero: Hero, abilities: list[Ability], zone: i64, victim: i64, amount: i64) -> i64:
    """Each ability may answer once, or once a copy if it is discarded."""
    total: i64 = 0
    for ability in abilities:
        if ability.moment != moment:
            continue
        effect = ability.effect
        for _copy in range(max(hero.kit.count(ability.card), 1) if effect.discard else i64(1)):
            if state.over or not hero.on_board or (moment == WOUNDED and total >= amount):
                return total
            held = moment in (AFTER_USE, FOUND) or abilities is hero.kit.abilities or ability in hero.kit.abilities
            options = uses(state, hero, ability, victim) if held else []
            if not options:
                break
            if not _is_pure_gain(ability) and not _is_mishap(ability):
                options.append(Action("decline"))
            chosen = state.ask(Question("reaction", options, hero.seat, zone, amount - total))
            if chosen.ability is None:
                break
            use(state, hero, ability, chosen)
            total += effect.amount if effect.type in ("block", "foresee") else 0
    return total


def _is_pure_gain(ability: Ability) -> bool:
    """Nobody is asked whether they want something that costs nothing and cannot hurt."""
    effect = ability.effect
    free = not (effect.power or effect.actions or effect.discard or effect.noisy)
    return free and effect.type in ("gain-power", "gain-action", "give-power", "give-action", "power-up", "heal")


def _is_mishap(ability: Ability) -> bool:
    """Nor can anybody refuse what befalls them."""
    return ability.effect.type == "ambush" or (ability.moment == FOUND and ability.card != NONE)


def use(state: State, hero: Hero, ability: Ability, action: Action) -> None:
    effect = ability.effect
    origin = hero.zone
    hero.pay(ability.purpose, effect.actions, surcharge(state, hero, ability), ability.modifies)
    hero.power -= effect.power
    if effect.once:
        hero.used = append(hero.used, ability.number)
    if effect.noisy:
        state.make_noise(hero)
    state.note("ability-used", hero.seat, origin, ability.source)
    spent = effect.discard and ability.card != NONE and hero.kit.count(ability.card) > 0
    if spent:
        discard_card(state, hero, ability.card, True)
        if ability.moment in (AFTER_MOVE, AFTER_KILL):
            hero.just = ability.moment  # a second card may be played at the same moment
    elif effect.discard and ability.card == NONE:
        hero.kit = hero.kit.without_skill(state.setup.skill_number[ability.source])
    resolve(state, hero, ability, action)
    # The attack wears a card that only helps it, and a found card is gone already.
    if ability.card != NONE and (effect.discard or ability.moment not in (ATTACK, AFTER_USE, FOUND)):
        wear_out(state, hero, ability.card, origin, origin if action.zone == NONE else action.zone, effect.discard)


def resolve(state: State, hero: Hero, ability: Ability, action: Action) -> None:
    effect = ability.effect
    kind = effect.type
    if ability.modifies:
        hero.boosts += (ability,)
    elif kind in ("move", "sprint", "slip", "charge"):
        move_hero(state, hero, action.zone, effect.amount)
        if effect.action:
            hero.spent[ability.free_action] -= 1
            if kind == "charge" and ability.free_action != ANY:
                hero.at_once = ability.free_action
    elif kind == "jump":
        put_hero(state, hero, action.zone)
        hero.just = AFTER_MOVE
    elif kind in ("hasten", "heal", "hide", "give-action", "give-power"):
        _help(state, ability, state.heroes[action.hero], action.zone)
    elif kind == "push-enemies":
        push_enemies(state, action.zone, action.to)
    elif kind == "push-friend":
        push_friend(state, action)
    elif kind == "slay":
        kill_enemies(state, hero, action.zone, action.enemy, effect.amount)
    elif kind == "trample":
        _trample(state, hero, ability, action.zone)
    elif kind == "stun":
        state.stunned += (action.zone,)
    elif kind == "counter-attack" and action.profile is not None:
        attack(state, hero, action.profile, action.zone, action.amount)
    elif kind == "gain-action":
        hero.spent[ability.free_action] -= effect.amount
    elif kind == "gain-power":
        gain_power(state, hero, effect.amount)
    elif kind == "power-up":
        power_up(state, hero)
    elif kind == "gain-xp":
        gain_xp(state, hero, effect.amount)
    elif kind == "draw-trait":
        draw_traits(state, hero, effect.amount)
    elif kind == "break-door":
        open_door(state, action.number, hero.seat, hero.zone)
    elif kind == "spill":
        state.pools += (action.zone,)
    elif kind == "ignite":
        _burn(state, hero, action.zone)
    elif kind == "ambush":
        bring_enemies(state, hero.zone, ability.kinds[0], effect.amount)


def _help(state: State, ability: Ability, target: Hero, zone: i64) -> None:
    effect = ability.effect
    if effect.type == "hasten":
        move_hero(state, target, zone, effect.amount)
    elif effect.type == "heal":
        heal(target, effect.amount)
    elif effect.type == "hide":
        target.hidden = True
    elif effect.type == "give-action":
        target.gifted += effect.amount
    else:
        gain_power(state, target, effect.amount)


def _burn(state: State, thrower: Hero, zone: i64) -> None:
    """Everything in the zone dies, whatever its armor. The thrower gets all the XP."""
    state.pools = tuple([pool for pool in state.pools if pool != zone])
    caught = state.heroes_in(zone)
    counts = state.counts(zone)
    for hero in caught:
        kill_hero(state, hero)
    for bystander in state.bystanders:
        if bystander.zone == zone:
            kill_bystander(state, zone, state.setup.card_number[bystander.card])
    for kind in range(state.setup.kind_count):
        kill_enemies(state, thrower, zone, kind, counts[kind])
    state.emit("fire-lit", thrower.seat, zone)


def _trample(state: State, hero: Hero, ability: Ability, end: i64) -> None:
    """From the far end back, so that nobody is pushed twice."""
    origin = hero.zone
    ahead: i64 = NONE
    for zone in line_to(state, origin, end):
        for kind in ability.kinds:
            kill_enemies(state, hero, zone, kind, state.count(zone, kind))
        steps = away_from(state, origin, zone) if ahead == NONE else vec[i64]([ahead])
        if state.crowd[zone] and len(steps):
            question = Question("route", zone_options("push", steps), hero.seat, zone, state.crowd[zone])
            push_enemies(state, zone, state.ask(question).zone)
        ahead = zone
