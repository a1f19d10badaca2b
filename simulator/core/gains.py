"""Heroes gaining and losing XP, skills, Power and cards."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, card_options
from simulator.core.hero import Hero
from simulator.core.moments import POWERING_UP
from simulator.core.outfit import BACKPACK, Item
from simulator.core.setup import TRAIT_DECK
from simulator.core.state import State
from simulator.model.value import LEVELS, NONE


def gain_xp(state: State, hero: Hero, xp: i64) -> None:
    hero.xp = max(hero.xp + xp, 0)
    if state.rules.max_xp:
        hero.xp = min(hero.xp, state.rules.max_xp)
    while hero.level == NONE or (hero.level < 3 and hero.xp >= state.rules.level_xp[hero.level]):
        hero.level += 1
        _learn_skill(state, hero)
        if hero.level > 0:
            state.emit("level-reached", hero.seat, hero.zone, LEVELS[hero.level])


def _learn_skill(state: State, hero: Hero) -> None:
    names = hero.kit.character.skills[hero.level]
    if names:
        options = [Action("skill", number=state.setup.skill_number[name]) for name in names]
        skill = state.ask(Question("skill", options, hero.seat)).number
        hero.kit = hero.kit.with_skill(skill)
        state.note("skill-gained", hero.seat, hero.zone, state.setup.skills[skill].id)


def gain_power(state: State, hero: Hero, power: i64) -> None:
    hero.power = max(min(hero.power + power, state.rules.max_power), 0)


def power_up(state: State, hero: Hero) -> None:
    gain_power(state, hero, state.rules.power_up)
    state.extend_chain()
    state.react(POWERING_UP, hero, hero.zone)


def heal(hero: Hero, wounds: i64) -> None:
    hero.wounds = max(hero.wounds - wounds, 0)


def hand_over(hero: Hero, card: i64, loaded: bool = True) -> None:
    """Add a card with no regard to limits; `state.tidy` must follow."""
    hero.kit = hero.kit.with_item(Item(card, BACKPACK, loaded))


def gain_cards(state: State, hero: Hero, cards: vec[i64]) -> None:
    for card in cards:
        hand_over(hero, card)
    state.tidy(hero)
    for card in cards:
        state.emit("card-gained", hero.seat, hero.zone, state.setup.cards[card].id)


def draw_traits(state: State, hero: Hero, count: i64) -> None:
    for _card in range(count):
        trait = state.draw(TRAIT_DECK, True)
        if trait != NONE:
            gain_cards(state, hero, vec[i64]([trait]))


def discard_card(state: State, hero: Hero, card: i64, from_hand: bool = False) -> None:
    hero.kit = hero.kit.with_items(hero.kit.without(card, from_hand))
    state.discard(card)
    state.note("card-discarded", hero.seat, hero.zone, state.setup.cards[card].id)


def discard_one(state: State, hero: Hero, kind: str) -> None:
    """The hero discards a card of this kind of their choice, if they have any."""
    options = card_options("discard", hero.kit.cards_of(kind))
    if options:
        discard_card(state, hero, state.ask(Question("discard", options, hero.seat)).card)
