"""Using an ability, by choice in a turn or as a reaction."""

from librt.vecs import append
from mypy_extensions import i64

from simulator.core.kinds.ability import Ability, Occasion
from simulator.core.rules.circumstances import take_stock
from simulator.core.rules.dice import successes
from simulator.core.rules.gains import discard_card, wear_out
from simulator.core.state.hero import Hero
from simulator.core.state.moments import AFTER_ATTACK, AFTER_KILL, AFTER_MOVE, ATTACK, FOUND, WOUNDED
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.model.value import NONE


def react(state: State, hero: Hero, abilities: list[Ability], occasion: Occasion) -> None:
    """Each ability may answer once, or once a copy if it is discarded."""
    moment = occasion.moment
    if state.catalog.situational:
        take_stock(state)
    for ability in abilities:
        if ability.moment != moment:
            continue
        for _copy in range(max(hero.dashboard.count(ability.card), 1) if ability.effect.discard else i64(1)):
            if state.over or not hero.on_board or (moment == WOUNDED and occasion.wounds <= 0):
                return
            if not _answers(state, hero, ability, occasion):
                break


def _is_in_passing(ability: Ability, occasion: Occasion) -> bool:
    """Whether it is on the card that was just found, or just attacked with."""
    if occasion.moment & AFTER_ATTACK:
        return occasion.shot is not None and ability.card == occasion.shot.card != NONE
    return occasion.moment == FOUND


def _answers(state: State, hero: Hero, ability: Ability, occasion: Occasion) -> bool:
    options: list[Option] = []
    # An earlier reaction may have cost the hero the card. One that was just found, or attacked with, need not be held.
    if _is_in_passing(ability, occasion) or ability in hero.dashboard.abilities:
        ability.offer(state, hero, occasion, options)
    if not options:
        return False
    befalls = ability.moment == FOUND and ability.card != NONE
    if ability.may_be_declined() and not befalls:
        options.append(Option("decline"))
    question = Question("reaction", options, hero=hero.seat, zone=occasion.zone, count=occasion.wounds)
    question.spawn_card = occasion.spawn_card
    chosen = state.ask(question)
    if chosen.ability is None:
        return False
    hero.pay(ability.cost(state, hero))
    use(state, hero, ability, chosen, occasion)
    return True


def use(state: State, hero: Hero, ability: Ability, option: Option, occasion: Occasion) -> None:
    """Its actions and Power are paid already."""
    effect = ability.effect
    origin = hero.zone
    if effect.once:
        hero.used = append(hero.used, ability.number)
    if effect.noisy:
        state.make_noise(hero)
    state.note("ability-used", hero.seat, origin, ability.source)
    if effect.discard:
        _give_up(state, hero, ability)
    _carry_out(state, hero, ability, option, occasion)
    # The attack wears a card that only helps it, and a found card is gone already.
    if ability.card != NONE and (effect.discard or not (ability.moment == ATTACK or _is_in_passing(ability, occasion))):
        wear_out(state, hero, ability.card, origin, origin if option.zone == NONE else option.zone, effect.discard)


def _carry_out(state: State, hero: Hero, ability: Ability, option: Option, occasion: Occasion) -> None:
    """A roll that fails ends it. Each further effect picks its own target, and is passed over if it has none."""
    needs: i64 = ability.effect.roll
    if needs:
        scored = successes(state.roll(ability.dice(option, occasion), hero.seat, "ability", needs), needs)
        if scored == 0:
            return
        option = option.repeated(scored if ability.scales else i64(1))
    ability.resolve(state, hero, option, occasion)
    for more in ability.sequel:
        options: list[Option] = []
        if hero.on_board and not state.over:
            more.add_uses(state, hero, occasion, options)
        if options:
            question = Question("reaction", options, hero=hero.seat, zone=occasion.zone, count=occasion.wounds)
            question.spawn_card = occasion.spawn_card
            _carry_out(state, hero, more, state.ask(question), occasion)


def _give_up(state: State, hero: Hero, ability: Ability) -> None:
    if ability.card == NONE:
        hero.dashboard = hero.dashboard.without_skill(state.catalog.skill_number[ability.source])
    elif hero.dashboard.count(ability.card):
        discard_card(state, hero, ability.card, from_hand=True)
        if ability.moment in (AFTER_MOVE, AFTER_KILL):
            hero.just = ability.moment  # a second card may be played at the same moment
