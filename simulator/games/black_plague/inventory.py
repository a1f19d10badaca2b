"""Two hands, a body slot and a backpack. Escorted bystanders take none of them."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question, card_options
from simulator.core.gains import discard_card, discard_one
from simulator.core.hero import Hero
from simulator.core.kit import Kit
from simulator.core.outfit import BACKPACK, BODY, ESCORT, HAND, Item
from simulator.core.state import State
from simulator.model.value import NONE


def tidy(state: State, hero: Hero) -> None:
    options = loadouts(hero.kit)
    while not options:
        kinds = [state.setup.cards[item.card].kind for item in hero.kit.items]
        discard_one(state, hero, [kind for kind in kinds if kind != "bystander"][-1])
        options = loadouts(hero.kit)
    chosen = state.ask(Question("loadout", options, hero.seat, hero.zone))
    hero.kit = hero.kit.with_items(arranged(hero.kit, chosen.cards))


def discard(state: State, hero: Hero) -> None:
    """Any card may be thrown away, for free."""
    cards = vec[i64]([item.card for item in hero.kit.items if not state.setup.is_bystander[item.card]])
    discard_card(state, hero, state.ask(Question("discard", card_options("discard", cards), hero.seat)).card)


def fits_body(kit: Kit, card: i64) -> bool:
    return kit.outfit.wearable[card]


def could_rearrange(kit: Kit) -> bool:
    for item in kit.items:
        if item.slot == BACKPACK and (kit.setup.needs_hand[item.card] or fits_body(kit, item.card)):
            return True
    return 0 < kit.outfit.shield < kit.outfit.armor


def loadouts(kit: Kit) -> list[Action]:
    """Every way to fill the hands and the body slot that leaves no more than the backpack holds.

    No slot is left empty while a card could work in it, but armor may come off to use a better shield alone.
    A hand with nothing to wield carries a spare card.
    """
    bodies = vec[i64]()
    for item in kit.items:
        if fits_body(kit, item.card) and item.card not in bodies:
            bodies = append(bodies, item.card)
    options: list[Action] = []
    for body in append(bodies, NONE):
        if kit.load <= kit.setup.rules.backpack + (2 if body == NONE else 3):
            _add_hands(kit, body, options)
    return options


def _add_hands(kit: Kit, body: i64, options: list[Action]) -> None:
    cards = vec[i64](capacity=len(kit.items))
    copies = vec[i64](capacity=len(kit.items))
    for item in kit.items:
        if kit.setup.needs_hand[item.card] and item.card not in cards:
            spare = kit.count(item.card) - (1 if item.card == body else 0)
            if spare:
                cards = append(cards, item.card)
                copies = append(copies, spare)
    if len(cards) == 0 or (len(cards) == 1 and copies[0] == 1):
        if body == NONE or not kit.setup.needs_hand[body] or kit.load > kit.setup.rules.backpack + 2:
            _add(kit, cards[0] if len(cards) else i64(NONE), NONE, body, options)
        return
    for first in range(i64(len(cards))):
        for second in range(first if copies[first] > 1 else first + 1, i64(len(cards))):
            _add(kit, cards[first], cards[second], body, options)


def _add(kit: Kit, first: i64, second: i64, body: i64, options: list[Action]) -> None:
    if body == NONE:
        for item in kit.items:
            in_hands = (1 if item.card == first else 0) + (1 if item.card == second else 0)
            outdone = _outdoes(kit, first, item.card) or _outdoes(kit, second, item.card)
            if fits_body(kit, item.card) and kit.count(item.card) > in_hands and not outdone:
                return
    option = Action("loadout")
    option.cards = vec[i64]([first, second, body])
    options.append(option)


def _outdoes(kit: Kit, shield: i64, armor: i64) -> bool:
    return shield != NONE and 0 < kit.setup.cards[shield].armor < kit.setup.cards[armor].armor


def arranged(kit: Kit, loadout: vec[i64]) -> list[Item]:
    """The kit's items in a loadout. Of two copies, a loaded one goes in the hand."""
    escorts = kit.setup.is_bystander
    items = [Item(item.card, ESCORT if escorts[item.card] else BACKPACK, item.loaded) for item in kit.items]
    for slot in range(i64(3)):
        chosen: Item | None = None
        for item in items:
            if item.card == loadout[slot] and item.slot == BACKPACK and (chosen is None or not chosen.loaded):
                chosen = item
        if chosen is not None:
            chosen.slot = BODY if slot == 2 else HAND
    return items
