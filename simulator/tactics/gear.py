"""What cards are worth to a hero, on the scale of `strength`."""

from typing import Final

from librt.vecs import append, remove, vec
from mypy_extensions import i64

from simulator.core.hero import Hero
from simulator.core.kit import Kit
from simulator.core.outfit import BACKPACK, BODY, HAND, Item
from simulator.core.profile import is_named
from simulator.core.setup import EQUIPMENT_DECK
from simulator.core.state import State
from simulator.model.value import NONE
from simulator.tactics.lore import CACHE_SIZE, Lore
from simulator.tactics.strength import strength

_UNKNOWN: Final = -1000.0
# For carrying a card, in use or not.
_GOAL_CARD: Final = 4.0
_BILE: Final = 0.4
_TORCH: Final = 0.25
_FIRE_KIT: Final = 1.2
_SPARE: Final = 0.02


class Loadout:
    def __init__(self, strength: float, first: i64, second: i64, body: i64) -> None:
        self.strength = strength
        self.first = first
        self.second = second
        self.body = body


class Appraisal:
    """One hero's cards, and what one more or one fewer would change."""

    def __init__(self, lore: Lore, kit: Kit) -> None:
        self.lore = lore
        self.kit = kit
        self.cards = vec[i64]([item.card for item in kit.items])
        self.tag: i64 = lore.hero_tags[kit.character.id]
        for skill in kit.skills:
            self.tag += lore.tags[3 * len(lore.setup.cards) + skill]
        self.anywhere = [a.effect.card for a in kit.passives if a.effect.type == "always-in-hand"]
        self.one_hand = not lore.uses_slots and lore.setup.rules.max_equipment < 2
        self.packed = self._packed(self.cards)
        self.best = self._best_loadout(self.cards)
        self.carried = self._carried(self.cards)
        self._gains = vec[float]([_UNKNOWN] * len(lore.setup.cards))
        self._losses = vec[float]([_UNKNOWN] * len(lore.setup.cards))

    def gain(self, card: i64) -> float:
        """It tries the card only in loadouts near the best, so it never overstates, and trades cannot go in circles."""
        if self._gains[card] == _UNKNOWN:
            carried = self._carried(append(self.cards[:], card)) - self.carried
            self._gains[card] = carried + max(self._strength_with(card) - self.best.strength, 0.0)
        return self._gains[card]

    def loss(self, card: i64) -> float:
        if self._losses[card] == _UNKNOWN:
            best = self.best
            rest = remove(self.cards[:], card)
            in_use = card == best.first or card == best.second or card == best.body or card in self.packed
            weaker = best.strength - self._best_loadout(rest).strength if in_use else 0.0
            self._losses[card] = self.carried - self._carried(rest) + weaker
        return self._losses[card]

    def _strength_with(self, card: i64) -> float:
        best, printed = self.best, self.lore.setup.cards[card]
        if self.lore.inert[card]:
            return 0.0
        if printed.slot == "body":
            return self._strength(self.packed, best.first, best.second, card)
        if not self._needs_a_hand(card):
            return self._strength(append(self.packed[:], card), best.first, best.second, best.body)
        if self.one_hand or best.first == NONE:
            return self._strength(self.packed, card, NONE, best.body)
        most = self._strength(self.packed, card, best.first, best.body)
        if best.second != NONE:
            most = max(most, self._strength(self.packed, card, best.second, best.body))
            if is_named(printed, self.kit.character.body):
                most = max(most, self._strength(self.packed, best.first, best.second, card))
            if card in self.cards and card != best.body:
                most = max(most, self._strength(self.packed, card, card, best.body))
        return most

    def of_loadout(self, loadout: vec[i64]) -> float:
        return self._strength(self.packed, loadout[0], loadout[1], loadout[2])

    def of_kit(self, kit: Kit) -> float:
        """The strength of the same cards as they are now arranged."""
        loadout = vec[i64]([NONE, NONE, NONE])
        for item in kit.items:
            if item.slot in (HAND, BODY):
                loadout[2 if item.slot == BODY else 0 if loadout[0] == NONE else 1] = item.card
        return self.of_loadout(loadout)

    def _carried(self, cards: vec[i64]) -> float:
        lore = self.lore
        worth = 0.0
        bile = False
        torch = False
        for card in cards:
            worth += _GOAL_CARD if lore.wanted[card] else _SPARE
            bile = bile or lore.spills[card]
            torch = torch or lore.ignites[card]
        return worth + (_BILE if bile else 0.0) + (_TORCH if torch else 0.0) + (_FIRE_KIT if bile and torch else 0.0)

    def _needs_a_hand(self, card: i64) -> bool:
        printed = self.lore.setup.cards[card]
        if not self.lore.uses_slots:
            return printed.kind == "equipment"
        for name in self.anywhere:
            if is_named(printed, name):
                return False
        return printed.slot == "hand"

    def _packed(self, cards: vec[i64]) -> vec[i64]:
        """The cards that work without taking a slot."""
        packed = vec[i64]()
        for card in cards:
            if (
                self.lore.setup.cards[card].slot != "body"
                and not self.lore.inert[card]
                and not self._needs_a_hand(card)
            ):
                packed = append(packed, card)
        return packed

    def _best_loadout(self, cards: vec[i64]) -> Loadout:
        printed = self.lore.setup.cards
        packed = self._packed(cards)
        held = vec[i64]([card for card in cards if self._needs_a_hand(card)])
        armor: i64 = NONE
        for card in cards:
            if printed[card].slot == "body" and (armor == NONE or printed[card].armor < printed[armor].armor):
                armor = card
        best = Loadout(-1.0, NONE, NONE, NONE)
        self._try_hands(best, packed, held, armor)
        for card in held if len(held) > 2 else vec[i64]():
            if is_named(printed[card], self.kit.character.body):
                self._try_hands(best, packed, remove(held[:], card), card)
        return best

    def _try_hands(self, best: Loadout, packed: vec[i64], held: vec[i64], body: i64) -> None:
        count: i64 = len(held)
        if count == 0:
            self._try(best, packed, NONE, NONE, body)
        for first in range(count):
            if count == 1 or self.one_hand:
                self._try(best, packed, held[first], NONE, body)
            else:
                for second in range(first + 1, count):
                    self._try(best, packed, held[first], held[second], body)

    def _try(self, best: Loadout, packed: vec[i64], first: i64, second: i64, body: i64) -> None:
        found = self._strength(packed, first, second, body)
        if found > best.strength:
            best.strength, best.first, best.second, best.body = found, first, second, body

    def _strength(self, packed: vec[i64], first: i64, second: i64, body: i64) -> float:
        lore = self.lore
        size: i64 = len(lore.setup.cards)
        tag = self.tag + (0 if first == NONE else lore.tags[first]) + (0 if second == NONE else lore.tags[second])
        tag += 0 if body == NONE else lore.tags[size + body]
        for card in packed:
            tag += lore.tags[2 * size + card]
        place = tag & (CACHE_SIZE - 1)
        if lore.loadout_tags[place] == tag:
            return lore.loadout_strengths[place]
        # Sorted, so that the cached sum does not depend on which game worked it out first.
        items = [Item(card, HAND) for card in (min(first, second), max(first, second)) if card != NONE]
        items += [Item(body, BODY)] if body != NONE else []
        items += [Item(card, BACKPACK) for card in sorted([int(card) for card in packed])]
        skills = vec[i64]([i64(skill) for skill in sorted([int(skill) for skill in self.kit.skills])])
        worth = strength(lore, Kit(lore.setup, self.kit.character, skills, items))
        lore.loadout_tags[place] = tag
        lore.loadout_strengths[place] = worth
        return worth


class Appraiser:
    """Keeps each hero's appraisal for as long as their kit stays the same."""

    def __init__(self, lore: Lore) -> None:
        self.lore = lore
        self._latest: list[Appraisal | None] = []

    def of(self, hero: Hero) -> Appraisal:
        while len(self._latest) <= hero.seat:
            self._latest.append(None)
        appraisal = self._latest[hero.seat]
        if appraisal is None or (appraisal.kit is not hero.kit and not _same_cards(appraisal.kit, hero.kit)):
            appraisal = Appraisal(self.lore, hero.kit)
            self._latest[hero.seat] = appraisal
        return appraisal

    def transfer(self, state: State, giver: Hero, taker: Hero, card: i64) -> float:
        """What the team gains if this card changes hands."""
        rules = state.rules
        gain = self.of(taker).gain(card)
        if self.lore.uses_slots and taker.kit.load >= rules.backpack + 2:
            gain -= 0.15
        return gain - self.of(giver).loss(card)

    def best_trade(self, state: State, hero: Hero, partner: Hero) -> float:
        """What the best card each way would gain."""
        return self._best_gift(state, hero, partner) + self._best_gift(state, partner, hero)

    def _best_gift(self, state: State, giver: Hero, taker: Hero) -> float:
        best = 0.0
        for item in giver.kit.items:
            if state.setup.cards[item.card].kind != "trait":
                best = max(best, self.transfer(state, giver, taker, item.card))
        return best

    def find(self, state: State, hero: Hero, deck: i64 = EQUIPMENT_DECK) -> float:
        """What a random card of a deck would gain this hero, on average."""
        pile = state.decks[deck]
        copies = pile.left if pile.size() else pile.discards
        appraisal = self.of(hero)
        total = 0.0
        cards: i64 = 0
        for card in range(i64(len(copies))):
            if copies[card]:
                total += float(copies[card]) * (
                    0.0 if self.lore.wanted[card] and deck == EQUIPMENT_DECK else appraisal.gain(card)
                )
                cards += copies[card]
        return total / float(cards) if cards else 0.0


def _same_cards(kit: Kit, other: Kit) -> bool:
    if len(kit.items) != len(other.items) or len(kit.skills) != len(other.skills):
        return False
    for place in range(i64(len(kit.items))):
        if kit.items[place].card != other.items[place].card:
            return False
    for place in range(i64(len(kit.skills))):
        if kit.skills[place] != other.skills[place]:
            return False
    return True
