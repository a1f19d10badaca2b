"""Heroes gaining and losing XP, skills and cards."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Occasion
from simulator.core.state.hero import Hero
from simulator.core.state.moments import FOUND
from simulator.core.state.options import Option, Question, card_options
from simulator.core.state.state import State
from simulator.core.state.stats import BACKPACK, Item
from simulator.model.cards import Card
from simulator.model.numbers import CardId, Zone
from simulator.model.rules import Rules
from simulator.model.value import LEVELS, NONE, RANKS, ULTRARED


def xp_for(rules: Rules, rank: i64) -> i64:
    """The XP that reaches one of `RANKS`. Ultrared starts with the first point past Red."""
    if rank == ULTRARED:
        return rules.level_xp[2] + 1
    return rules.level_xp[rank - 1] if rank > 0 else 0


def has_reached(rules: Rules, hero: Hero, rank: i64) -> bool:
    return rules.ultrared and hero.xp >= xp_for(rules, rank) if rank == ULTRARED else hero.level >= rank


def gain_xp(state: State, hero: Hero, xp: i64) -> None:
    hero.xp = max(hero.xp + xp, 0)
    if state.rules.max_xp and not state.rules.ultrared:
        hero.xp = min(hero.xp, state.rules.max_xp)
    while hero.level == NONE or (hero.level < 3 and hero.xp >= state.rules.level_xp[hero.level]):
        hero.level += 1
        _learn_skill(state, hero, hero.dashboard.character.skills[hero.level])
        if hero.level > 0:
            state.emit("level-reached", hero.seat, hero.zone, LEVELS[hero.level])
    if state.rules.ultrared:
        _run_laps(state, hero)


def _run_laps(state: State, hero: Hero) -> None:
    """Each level that a later lap passes gives one of its skills that the hero lacks."""
    red: i64 = state.rules.level_xp[2]
    while max(hero.lapped, red) < hero.xp:
        hero.lapped = max(hero.lapped, red) + 1
        on_track = (hero.lapped - 1) % red + 1
        if hero.lapped == red + 1:
            state.emit("level-reached", hero.seat, hero.zone, RANKS[ULTRARED])
        if on_track in state.rules.level_xp:
            names = hero.dashboard.character.skills[state.rules.level_xp.index(on_track) + 1]
            known = hero.dashboard.skills
            _learn_skill(state, hero, tuple([name for name in names if state.catalog.skill_number[name] not in known]))


def _learn_skill(state: State, hero: Hero, names: tuple[str, ...]) -> None:
    if names:
        options = [Option("skill", number=state.catalog.skill_number[name]) for name in names]
        skill = state.ask(Question("skill", options, hero=hero.seat)).number
        hero.dashboard = hero.dashboard.with_skill(skill)
        state.note("skill-gained", hero.seat, hero.zone, state.catalog.skills[skill].id)


def heal(hero: Hero, wounds: i64) -> None:
    hero.wounds = max(hero.wounds - wounds, 0)


def hand_over(hero: Hero, card: CardId, loaded: bool = True) -> None:
    """Add a card with no regard to limits; `state.tidy` must follow."""
    hero.dashboard = hero.dashboard.with_item(Item(card, BACKPACK, loaded))


def gain_cards(state: State, hero: Hero, cards: vec[CardId]) -> None:
    """A card that acts when it is found is never held: it is discarded, and acts after the others are put away."""
    catalog = state.catalog
    for card in cards:
        if not catalog.acts_when_found[card]:
            hand_over(hero, card)
    state.tidy(hero)
    for card in cards:
        if not catalog.acts_when_found[card]:
            state.emit("card-gained", hero.seat, hero.zone, catalog.cards[card].id)
    for card in cards:
        if catalog.acts_when_found[card]:
            state.discard(card)
            state.go_deeper()
            state.offer_reactions(hero, catalog.card_abilities[card], Occasion(FOUND, hero.zone))
            state.depth -= 1


def gain_card(state: State, hero: Hero, card: CardId) -> None:
    """NONE, from an empty deck, is nothing."""
    if card != NONE:
        gain_cards(state, hero, vec[CardId]([card]))


def copies_held(state: State, card: CardId, exited_only: bool = False) -> i64:
    copies: i64 = 0
    for hero in state.heroes:
        if hero.exited or not exited_only:
            copies += hero.dashboard.count(card)
    return copies


def discard_card(state: State, hero: Hero, card: CardId, from_hand: bool = False) -> None:
    hero.dashboard = hero.dashboard.with_items(hero.dashboard.without(card, from_hand))
    state.discard(card)
    state.note("card-discarded", hero.seat, hero.zone, state.catalog.cards[card].id)


def discard_one(state: State, hero: Hero, kind: str) -> None:
    """The hero discards a card of this kind of their choice, if they have any."""
    options = card_options("discard", hero.dashboard.cards_of(kind))
    if options:
        discard_card(state, hero, state.ask(Question("discard", options, hero=hero.seat)).card)


def wear_out(state: State, hero: Hero, card: CardId, origin: Zone, aimed_at: Zone, used_up: bool = False) -> None:
    """After each use a card may break."""
    for mechanism in state.catalog.with_cards_in_reach:
        mechanism.wear_out(state, hero, card, origin, aimed_at, used_up)
    printed = state.catalog.cards[card]
    if printed.breaks and not used_up and hero.dashboard.count(card) and breaks(state, hero, printed):
        discard_card(state, hero, card, from_hand=True)


def breaks(state: State, hero: Hero, card: Card) -> bool:
    return card.breaks > 0 and state.roll(1, hero.seat, "object", card.breaks)[0] >= card.breaks
