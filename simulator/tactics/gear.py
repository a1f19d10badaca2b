"""What cards are worth to a hero, on the scale of strength.py."""

from typing import Final

from librt.vecs import append, extend, remove, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import count_of, same_numbers
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.profile import is_named
from simulator.core.state.state import State
from simulator.core.state.stats import BODY, HAND, Circumstances, Item, Stats
from simulator.model.numbers import CardId
from simulator.model.value import NONE
from simulator.tactics.knowledge import CACHE_SIZE, FIGHTS, GUARDS, Knowledge
from simulator.tactics.strength import merits, strength_of

_UNKNOWN: Final = -1000.0
_KEYS: Final = (1 << 48) - 1
_LEVEL_TAG: Final = 0x5DEECE66D3B1
# For carrying a card, in use or not.
_FOR_LATER: Final = 0.7  # one of a higher level, divided by the levels to go
_GOAL_CARD: Final = 4.0
_BILE: Final = 0.4
_TORCH: Final = 0.25
_FIRE_KIT: Final = 1.2
_SPARE: Final = 0.02


@mypyc_attr(acyclic=True)
class Loadout:
    def __init__(self, strength: float, first: CardId, second: CardId, body: CardId) -> None:
        self.strength = strength
        self.first = first
        self.second = second
        self.body = body


@mypyc_attr(acyclic=True)
class Appraisal:
    """One hero's cards, and what one more or one fewer would change."""

    def __init__(self, knowledge: Knowledge, dashboard: Dashboard) -> None:
        self.knowledge = knowledge
        self.dashboard = dashboard
        self.cards = vec[i64]([item.card for item in dashboard.items])
        self.tag: i64 = knowledge.hero_tags[dashboard.character.id]
        for skill in dashboard.skills:
            self.tag += knowledge.tags[len(knowledge.catalog.cards) + skill]
        self.level = max(dashboard.stats.circumstances.level, 0) if knowledge.has_levels else i64(0)
        self.tag += self.level * _LEVEL_TAG
        self.anywhere = [ability for ability in dashboard.stats.passives if ability.effect.type == "always-in-hand"]
        self.one_hand = not knowledge.uses_slots and knowledge.catalog.rules.max_equipment < 2
        self.serial: i64 = 0  # tells it apart from the others of one game
        self._ready = vec[i64]([NONE] * (len(self.cards) + 4))  # room to lay a loadout out in
        self._bare = self._rated(self.tag, 0, FIGHTS)
        self.packed = self._packed(self.cards)
        self.best = self._best_loadout(self.cards)
        self.carried = self._carried(self.cards, NONE)
        self._gains = vec[float]([_UNKNOWN] * len(knowledge.catalog.cards))
        self._losses = self._gains[:]
        self._lifts = self._shared_lifts()  # by card that the hero lacks: the part of its gain that is strength

    def _shared_lifts(self) -> vec[float]:
        """They rest only on the hero's skills and best loadout, which recur in game after game."""
        knowledge, best = self.knowledge, self.best
        key = _stirred(_stirred(_stirred(self.tag, best.first), best.second), best.body)
        for card in self.packed:
            key = _stirred(key, card)
        for ability in self.anywhere:
            key = _stirred(key, len(knowledge.catalog.cards) + ability.number)
        known = knowledge.lifts.recall(key)
        return known if len(known) else knowledge.lifts.keep(key, self._gains[:])

    def gain(self, card: CardId) -> float:
        """It tries the card only in loadouts near the best, so it never overstates, and trades cannot go in circles."""
        if self._gains[card] == _UNKNOWN:
            lift = _UNKNOWN if card in self.cards else self._lifts[card]
            if lift == _UNKNOWN:
                lift = max(self._strength_with(card) - self.best.strength, 0.0)
                if card not in self.cards:
                    self._lifts[card] = lift
            knowledge = self.knowledge
            special = knowledge.wanted[card] > 0 or knowledge.spills[card] or knowledge.ignites[card]
            special = special or knowledge.catalog.card_levels[card] > self.level
            self._gains[card] = lift + (self._carried(self.cards, card) - self.carried if special else _SPARE)
        return self._gains[card]

    def loss(self, card: CardId) -> float:
        if self._losses[card] == _UNKNOWN:
            best = self.best
            rest = remove(self.cards[:], card)
            in_use = card == best.first or card == best.second or card == best.body or card in self.packed
            weaker = best.strength - self._best_loadout(rest).strength if in_use else 0.0
            self._losses[card] = self.carried - self._carried(rest, NONE) + weaker
        return self._losses[card]

    def _strength_with(self, card: CardId) -> float:
        best, printed = self.best, self.knowledge.catalog.cards[card]
        if self.knowledge.inert[card]:
            return 0.0
        if printed.slot == "body":
            return self._strength(self.packed, best.first, best.second, card)
        if not self._needs_a_hand(card):
            if card in self.packed and not printed.attacks:
                return 0.0
            return self._strength(append(self.packed[:], card), best.first, best.second, best.body)
        if self.one_hand or best.first == NONE:
            return self._strength(self.packed, card, NONE, best.body)
        most = self._strength(self.packed, card, best.first, best.body)
        if best.second != NONE:
            most = max(most, self._strength(self.packed, card, best.second, best.body))
            if self.dashboard.stats.wearable[card]:
                most = max(most, self._strength(self.packed, best.first, best.second, card))
            if card in self.cards and card != best.body:
                most = max(most, self._strength(self.packed, card, card, best.body))
        return most

    def of_loadout(self, loadout: vec[CardId]) -> float:
        return self._strength(self.packed, loadout[0], loadout[1], loadout[2])

    def of_dashboard(self, dashboard: Dashboard) -> float:
        """The strength of the same cards as they are now arranged."""
        loadout = vec[i64]([NONE, NONE, NONE])
        for item in dashboard.items:
            if item.slot in (HAND, BODY):
                loadout[2 if item.slot == BODY else 0 if loadout[0] == NONE else 1] = item.card
        return self.of_loadout(loadout)

    def _carried(self, cards: vec[CardId], another: CardId) -> float:
        knowledge = self.knowledge
        worth = 0.0
        bile = False
        torch = False
        for place in range(len(cards) + (0 if another == NONE else 1)):
            card = cards[place] if place < len(cards) else another
            worth += _GOAL_CARD if knowledge.wanted[card] else _SPARE
            to_go = knowledge.catalog.card_levels[card] - self.level
            worth += _FOR_LATER / float(to_go) if to_go > 0 else 0.0
            bile = bile or knowledge.spills[card]
            torch = torch or knowledge.ignites[card]
        return worth + (_BILE if bile else 0.0) + (_TORCH if torch else 0.0) + (_FIRE_KIT if bile and torch else 0.0)

    def _needs_a_hand(self, card: CardId) -> bool:
        catalog = self.knowledge.catalog
        if not self.knowledge.uses_slots:
            return catalog.is_equipment[card]
        for ability in self.anywhere:
            if is_named(catalog.cards[card], ability.effect.card):
                return False
        return catalog.needs_hand[card]

    def _packed(self, cards: vec[CardId]) -> vec[i64]:
        """The cards that work without taking a slot."""
        packed = vec[i64]()
        for card in cards:
            if not self.knowledge.inert[card] and not self._needs_a_hand(card):
                printed = self.knowledge.catalog.cards[card]
                if printed.slot != "body" and (card not in packed or printed.attacks):
                    packed = append(packed, card)
        return packed

    def _best_loadout(self, cards: vec[CardId]) -> Loadout:
        printed = self.knowledge.catalog.cards
        packed = self._packed(cards)
        held = vec[i64]([card for card in cards if self._needs_a_hand(card)])
        armor: i64 = NONE
        for card in cards:
            if printed[card].slot == "body" and (armor == NONE or printed[card].armor < printed[armor].armor):
                armor = card
        best = Loadout(-1.0, NONE, NONE, NONE)
        self._try_hands(best, packed, held, armor)
        for card in held if len(held) > 2 else vec[i64]():
            if self.dashboard.stats.wearable[card]:
                self._try_hands(best, packed, remove(held[:], card), card)
        return best

    def _try_hands(self, best: Loadout, packed: vec[CardId], held: vec[CardId], body: CardId) -> None:
        count: i64 = len(held)
        if count == 0:
            self._try(best, packed, NONE, NONE, body)
        for first in range(count):
            if count == 1 or self.one_hand:
                self._try(best, packed, held[first], NONE, body)
            else:
                for second in range(first + 1, count):
                    self._try(best, packed, held[first], held[second], body)

    def _try(self, best: Loadout, packed: vec[CardId], first: CardId, second: CardId, body: CardId) -> None:
        found = self._strength(packed, first, second, body)
        if found > best.strength:
            best.strength, best.first, best.second, best.body = found, first, second, body

    def _strength(self, packed: vec[CardId], first: CardId, second: CardId, body: CardId) -> float:
        """Weapons, armor and other cards add up, so each part is remembered by itself."""
        knowledge = self.knowledge
        ready = self._ready
        ready[0], ready[1], ready[2] = first, second, body
        count = len(packed) + 3
        for place in range(len(packed)):
            ready[place + 3] = packed[place]
        arms = armor = self.tag
        extras = 0.0
        for place in range(count):
            card = ready[place]
            if card == NONE or knowledge.catalog.card_levels[card] > self.level:
                continue
            if knowledge.roles[card] == FIGHTS:
                arms += knowledge.tags[card]
            elif knowledge.roles[card] == GUARDS:
                armor += knowledge.tags[card]
            elif not (place in (1, 2) and card == first) and not (place == 2 and card == second):
                extras += knowledge.extras[card]
        guard = 0.0 if armor == self.tag else self._rated(armor, count, GUARDS) - self._bare
        return self._rated(arms, count, FIGHTS) + guard + extras

    def _rated(self, tag: i64, count: i64, role: i64) -> float:
        """The hero's strength with only those of the cards laid out that have one role."""
        knowledge = self.knowledge
        place, rest = 2 * (tag & (CACHE_SIZE - 1)), float(tag // CACHE_SIZE)
        if knowledge.strengths[place] != rest:
            knowledge.strengths[place + 1] = self._rate(tag, count, role)
            knowledge.strengths[place] = rest
        place += 1
        return knowledge.strengths[place]

    def _rate(self, tag: i64, count: i64, role: i64) -> float:
        """There are far fewer weapons than pairs of them, so each is tried by itself."""
        knowledge = self.knowledge
        cards = vec[i64]([card for card in self._ready[:count] if card != NONE and knowledge.roles[card] == role])
        cards = vec[i64]([card for card in cards if knowledge.catalog.card_levels[card] <= self.level])
        weapons = vec[i64]([card for card in cards if knowledge.plain_weapons[card]])
        others = vec[i64]([card for card in cards if not knowledge.plain_weapons[card]])
        for weapon in weapons:
            tag -= knowledge.tags[weapon]
        best = self._merits(tag, others, NONE, 0)[:]
        for weapon in weapons:
            found = self._merits(tag, others, weapon, count_of(weapons, weapon))
            for place in range(len(best)):
                best[place] = max(best[place], found[place])
        return strength_of(knowledge, best)

    def _merits(self, tag: i64, others: vec[CardId], weapon: CardId, copies: i64) -> vec[float]:
        knowledge = self.knowledge
        tag += copies * knowledge.tags[weapon] if copies else i64(0)
        known = knowledge.merits.recall(tag)
        if len(known):
            return known
        # Sorted, so that the cached sum does not depend on which game worked it out first.
        items = [Item(card, HAND) for card in _sorted(extend(vec[i64]([weapon] * copies), others))]
        stats = Stats(
            knowledge.catalog,
            self.dashboard.character,
            _sorted(self.dashboard.skills[:]),
            vec[i64](),
            items,
            Circumstances(self.level, []),
        )
        return knowledge.merits.keep(tag, merits(knowledge, Dashboard(knowledge.catalog, items, stats)))


def _stirred(key: i64, number: i64) -> i64:
    return ((key & _KEYS) * 16381 + (key >> 40) + number + 2) & _KEYS


def _sorted(numbers: vec[i64]) -> vec[i64]:
    for last in range(len(numbers)):
        for place in range(last):
            if numbers[last] < numbers[place]:
                numbers[place], numbers[last] = numbers[last], numbers[place]
    return numbers


class Appraiser:
    """Keeps each hero's appraisal for as long as their dashboard stays the same."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._seats: i64 = knowledge.catalog.seats
        self._latest: list[Appraisal | None] = [None] * self._seats
        self._made: i64 = 0
        # By pair of seats: the best trade, and the appraisals that it holds for.
        self._trades = vec[float]([0.0] * (self._seats * self._seats))
        self._traded = vec[i64]([0] * (self._seats * self._seats))

    def of(self, hero: Hero) -> Appraisal:
        appraisal = self._latest[hero.seat]
        if appraisal is not None and (
            appraisal.dashboard is hero.dashboard or _same_cards(appraisal.dashboard, hero.dashboard)
        ):
            appraisal.dashboard = hero.dashboard
        else:
            appraisal = Appraisal(self.knowledge, hero.dashboard)
            self._made += 1
            appraisal.serial = self._made
            self._latest[hero.seat] = appraisal
        return appraisal

    def transfer(self, giver: Appraisal, taker: Appraisal, card: CardId) -> float:
        """What the team gains if this card changes hands."""
        gain = taker.gain(card)
        if self.knowledge.uses_slots and taker.dashboard.equipment >= self.knowledge.catalog.rules.backpack + 2:
            gain -= 0.15
        return gain - giver.loss(card)

    def best_trade(self, hero: Hero, partner: Hero) -> float:
        """What the best card each way would gain."""
        pair = min(hero.seat, partner.seat) * self._seats + max(hero.seat, partner.seat)
        mine, theirs = self.of(hero), self.of(partner)
        newest = max(mine.serial, theirs.serial)
        if self._traded[pair] != newest:
            self._traded[pair] = newest
            self._trades[pair] = self._best_gift(mine, theirs) + self._best_gift(theirs, mine)
        return self._trades[pair]

    def _best_gift(self, giver: Appraisal, taker: Appraisal) -> float:
        best = 0.0
        for card in giver.cards:
            if self.knowledge.catalog.is_tradable[card]:
                best = max(best, self.transfer(giver, taker, card))
        return best

    def swap(self, state: State, hero: Hero) -> float:
        """What the hero would gain, on average, by giving up their least useful equipment for a random card."""
        least = 1e9
        for card in hero.dashboard.cards_of("equipment"):
            least = min(least, self.of(hero).loss(card))
        return self.find(state, hero) - least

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
                    0.0 if self.knowledge.wanted[card] and deck == EQUIPMENT_DECK else appraisal.gain(card)
                )
                cards += copies[card]
        return total / float(cards) if cards else 0.0


def _same_cards(dashboard: Dashboard, other: Dashboard) -> bool:
    if len(dashboard.items) != len(other.items) or not same_numbers(dashboard.skills, other.skills):
        return False
    for place in range(i64(len(dashboard.items))):
        if dashboard.items[place].card != other.items[place].card:
            return False
    return dashboard.stats.circumstances.level == other.stats.circumstances.level
