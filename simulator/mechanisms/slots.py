"""Two hands, a body slot and a backpack. Only equipment takes room."""

from typing import ClassVar

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.abilities.modifiers import for_cards_only
from simulator.core.kinds.ability import Faults, Passive
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import discard_one
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import ANY, Cost
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.core.state.stats import BACKPACK, BESIDE, BODY, HAND, Item, Stats
from simulator.model.effects import PrintedEffect
from simulator.model.numbers import CardId
from simulator.model.value import NONE


def loadouts(dashboard: Dashboard) -> list[Option]:
    """Every way to fill the hands and the body slot that leaves no more than the backpack holds.

    No slot is left empty while a card could work in it, but armor may come off to use a better shield alone.
    A hand with nothing to wield carries a spare card.
    """
    bodies = vec[CardId]()
    for item in dashboard.items:
        if dashboard.stats.wearable[item.card] and item.card not in bodies:
            bodies = append(bodies, item.card)
    options: list[Option] = []
    for body in append(bodies, NONE):
        if dashboard.equipment <= dashboard.catalog.rules.backpack + (2 if body == NONE else 3):
            _add_hands(dashboard, body, options)
    return options


def _add_hands(dashboard: Dashboard, body: CardId, options: list[Option]) -> None:
    catalog = dashboard.catalog
    cards = vec[CardId](capacity=len(dashboard.items))
    copies = vec[i64](capacity=len(dashboard.items))
    for item in dashboard.items:
        if catalog.needs_hand[item.card] and item.card not in cards:
            spare = dashboard.count(item.card) - (1 if item.card == body else 0)
            if spare:
                cards = append(cards, item.card)
                copies = append(copies, spare)
    if len(cards) == 0 or (len(cards) == 1 and copies[0] == 1):
        if body == NONE or not catalog.needs_hand[body] or dashboard.equipment > catalog.rules.backpack + 2:
            _add(dashboard, cards[0] if len(cards) else i64(NONE), NONE, body, options)
        return
    for first in range(i64(len(cards))):
        for second in range(first if copies[first] > 1 else first + 1, i64(len(cards))):
            _add(dashboard, cards[first], cards[second], body, options)


def _add(dashboard: Dashboard, first: CardId, second: CardId, body: CardId, options: list[Option]) -> None:
    if body == NONE:
        for item in dashboard.items:
            in_hands = (1 if item.card == first else 0) + (1 if item.card == second else 0)
            could_be_worn = dashboard.stats.wearable[item.card] and dashboard.count(item.card) > in_hands
            if could_be_worn and not (_outdoes(dashboard, first, item.card) or _outdoes(dashboard, second, item.card)):
                return
    option = Option("loadout")
    option.cards = vec[CardId]([first, second, body])
    options.append(option)


def _outdoes(dashboard: Dashboard, shield: CardId, armor: CardId) -> bool:
    cards = dashboard.catalog.cards
    return shield != NONE and 0 < cards[shield].armor < cards[armor].armor


def arranged(dashboard: Dashboard, loadout: vec[CardId]) -> list[Item]:
    """The hero's items in a loadout. Of two copies, a loaded one goes in the hand."""
    takes_room = dashboard.catalog.is_equipment
    items = [Item(item.card, BACKPACK if takes_room[item.card] else BESIDE, item.loaded) for item in dashboard.items]
    for slot in range(i64(3)):
        chosen: Item | None = None
        for item in items:
            if item.card == loadout[slot] and item.slot == BACKPACK and (chosen is None or not chosen.loaded):
                chosen = item
        if chosen is not None:
            chosen.slot = BODY if slot == 2 else HAND
    return items


class Reorganize(ActionKind):
    about: ClassVar = About("reorganize", "Choose anew what is in the hands and the body slot.")

    def __init__(self, catalog: Catalog) -> None:
        self._option = Option("reorganize")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if self.is_affordable(hero) and _could_rearrange(hero.dashboard):
            options.append(self._option)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        state.tidy(hero)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "reorganizes"


def _could_rearrange(dashboard: Dashboard) -> bool:
    for item in dashboard.items:
        if item.slot == BACKPACK and (dashboard.catalog.needs_hand[item.card] or dashboard.stats.wearable[item.card]):
            return True
    return 0 < dashboard.stats.shield < dashboard.stats.armor


class Discard(ActionKind):
    about: ClassVar = About("discard", "Throw away a card of the hero's choice. It is free, while an action is left.")

    def __init__(self, catalog: Catalog) -> None:
        self._option = Option("discard")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.dashboard.equipment and hero.left(ANY):
            options.append(self._option)

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(ANY, 0)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        discard_one(state, hero, "equipment")

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "makes room"


class AlwaysInHand(Passive):
    about: ClassVar = About(
        "always-in-hand", "Every `card` carried counts as in hand.", keys=("card",), needs=("card",)
    )

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return for_cards_only(effect)

    def apply(self, stats: Stats) -> None:
        stats.readied.append(self.effect.card)

    def readies_cards(self) -> bool:
        return True

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.ability is None and option.profile is not None and not option.profile.melee


class Slots(Mechanism):
    brings: ClassVar = Brings(
        "inventory slots",
        kinds=(Reorganize, Discard, AlwaysInHand),
        rules=("backpack",),
        keys=("card.slot", "hero.body"),
    )

    def tidy(self, state: State, hero: Hero) -> None:
        options = loadouts(hero.dashboard)
        while not options:
            discard_one(state, hero, "equipment")
            options = loadouts(hero.dashboard)
        chosen = state.ask(Question("loadout", options, hero=hero.seat, zone=hero.zone))
        hero.dashboard = hero.dashboard.with_items(arranged(hero.dashboard, chosen.cards))
