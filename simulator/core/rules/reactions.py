"""Using an ability, by choice in a turn or as a reaction."""

from librt.vecs import append
from mypy_extensions import i64

from simulator.core.kinds.ability import Ability, Occasion
from simulator.core.rules.gains import discard_card, wear_out
from simulator.core.state.hero import Hero
from simulator.core.state.moments import AFTER_KILL, AFTER_MOVE, AFTER_USE, ATTACK, FOUND, WOUNDED
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.model.value import NONE


def react(state: State, hero: Hero, abilities: list[Ability], occasion: Occasion) -> None:
    """Each ability may answer once, or once a copy if it is discarded."""
    moment = occasion.moment
    for ability in abilities:
        if ability.moment != moment:
            continue
        for _copy in range(max(hero.dashboard.count(ability.card), 1) if ability.effect.discard else i64(1)):
            if state.over or not hero.on_board or (moment == WOUNDED and occasion.wounds <= 0):
                return
            if not _answers(state, hero, ability, occasion):
                break


def _answers(state: State, hero: Hero, ability: Ability, occasion: Occasion) -> bool:
    options: list[Option] = []
    # An earlier reaction may have cost the hero the card. One that was just found, or attacked with, need not be held.
    if occasion.moment in (AFTER_USE, FOUND) or ability in hero.dashboard.abilities:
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
    ability.resolve(state, hero, option, occasion)
    # The attack wears a card that only helps it, and a found card is gone already.
    if ability.card != NONE and (effect.discard or ability.moment not in (ATTACK, AFTER_USE, FOUND)):
        wear_out(state, hero, ability.card, origin, origin if option.zone == NONE else option.zone, effect.discard)


def _give_up(state: State, hero: Hero, ability: Ability) -> None:
    if ability.card == NONE:
        hero.dashboard = hero.dashboard.without_skill(state.catalog.skill_number[ability.source])
    elif hero.dashboard.count(ability.card):
        discard_card(state, hero, ability.card, from_hand=True)
        if ability.moment in (AFTER_MOVE, AFTER_KILL):
            hero.just = ability.moment  # a second card may be played at the same moment
