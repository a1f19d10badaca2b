"""Heroes gaining and losing XP, skills, Power and cards."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, card_options
from simulator.core.hero import Hero
from simulator.core.moments import FOUND, POWERING_UP
from simulator.core.outfit import BACKPACK, Item
from simulator.core.pieces import moved, without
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
    """A card that acts when it is found is never held: it is discarded, and acts after the others are put away."""
    kept = vec[i64]([card for card in cards if not state.setup.acts_when_found[card]])
    for card in kept:
        hand_over(hero, card)
    state.tidy(hero)
    for card in kept:
        state.emit("card-gained", hero.seat, hero.zone, state.setup.cards[card].id)
    for card in cards:
        if state.setup.acts_when_found[card]:
            state.discard(card)
            state.go_deeper()
            state.offer_reactions(FOUND, hero, state.setup.card_abilities[card], hero.zone, NONE, 0)
            state.depth -= 1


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


def wear_out(state: State, hero: Hero, card: i64, origin: i64, zone: i64, used_up: bool = False) -> None:
    """After each use a card may break. An object that does not lands where it was aimed."""
    printed = state.setup.cards[card]
    for number, placement in enumerate(state.objects):
        if placement.zone == origin and placement.card == printed.id:
            gone = used_up or _breaks(state, hero, printed.breaks)
            state.objects = without(state.objects, number) if gone else moved(state.objects, number, zone)
            return
    if printed.breaks and not used_up and hero.kit.count(card) and _breaks(state, hero, printed.breaks):
        discard_card(state, hero, card, True)


def _breaks(state: State, hero: Hero, needs: i64) -> bool:
    return needs > 0 and state.roll(1, hero.seat, "object", needs)[0] >= needs
