"""Keyed luck, and decks that draw from it.

A roll or a draw is a pure function of the game's seed and of what it is for (this round's card at that spawn point),
not of how much luck was used before it. Two variants of one game therefore share their luck wherever they still agree.
All arithmetic stays within 63 bits, so it is the same compiled and interpreted.
"""

from hashlib import blake2b
from typing import Final
from zlib import crc32

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import sum_of
from simulator.model.value import NONE

_LANE: Final = 0xFFFFFFFF
_HASHER: Final = blake2b(digest_size=8)
_CARDS: Final = 1 << 20
_NO_LOT: Final = 1 << 52


def _mix(bits: i64) -> i64:
    """A bijection on 32 bits, with multipliers from Chris Wellons's hash prospector."""
    bits &= _LANE
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _LANE
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _LANE
    return bits ^ (bits >> 15)


def stream(name: str) -> i64:
    """The number of a named source of luck."""
    return crc32(name.encode())


@mypyc_attr(acyclic=True)
class Luck:
    """All the luck of one game. It never changes, so forks may share it."""

    def __init__(self, high: i64, low: i64) -> None:
        self.high = high
        self.low = low

    def __reduce__(self) -> tuple[object, ...]:
        return Luck, (self.high, self.low)

    def word(self, source: i64, moment: i64, nth: i64) -> i64:
        """32 random bits."""
        return _mix(_mix(_mix(_mix(self.high ^ source) + moment) ^ self.low) + nth)

    def below(self, limit: i64, source: i64, moment: i64, nth: i64) -> i64:
        return (self.word(source, moment, nth) * limit) >> 32

    def branch(self, source: i64, nth: i64) -> "Luck":
        return Luck(self.word(source, nth, 0), self.word(source, nth, 1))


def seeded(seed: int, index: int, purpose: str) -> Luck:
    """Luck for one purpose. The hash is one-way, so a bot's luck tells it nothing about the game's."""
    hasher = _HASHER.copy()
    hasher.update(f"{seed}/{index}/{purpose}".encode())
    digest = hasher.digest()
    return Luck(_big_endian(digest, 0), _big_endian(digest, 4))


def _big_endian(data: bytes, start: i64) -> i64:
    return data[start] << 24 | data[start + 1] << 16 | data[start + 2] << 8 | data[start + 3]


def in_drawn_order(luck: Luck, salts: dict[str, int]) -> list[str]:
    """Each name draws a lot of its own, so its place among the others does not depend on who else takes part."""
    return [name for _, name in sorted([(int(luck.word(salt, 0, 0)), name) for name, salt in salts.items()])]


def fork_luck(seed: int) -> Luck:
    """Hashing would cost as much as the fork itself, and a fork's seed is no secret."""
    if not 0 <= seed <= _LANE:
        return seeded(seed, 0, "fork")
    return Luck(_mix(seed ^ 0x243F6A88), _mix(seed ^ 0x85A308D3))


class Dice:
    """A plain sequence of random numbers, for bots."""

    def __init__(self, luck: Luck) -> None:
        self.luck = luck
        self.used: i64 = 0

    def below(self, limit: i64) -> i64:
        self.used += 1
        return self.luck.below(limit, 0, 0, self.used)

    def chance(self, probability: float) -> bool:
        self.used += 1
        return float(self.luck.word(0, 0, self.used)) < probability * 4294967296.0

    def fresh_luck(self) -> Luck:
        self.used += 1
        return self.luck.branch(1, self.used)


@mypyc_attr(acyclic=True)
class Deck:
    """A multiset of cards with a discard pile. It has no order to peek at: a draw picks at that moment."""

    def __init__(self, salts: vec[i64], left: vec[i64], discards: vec[i64]) -> None:
        self.salts = salts  # by card, from its id
        self.left = left
        self.discards = discards
        self.top = vec[i64]()  # cards known to come next
        self.draws: i64 = 0
        self.passes: i64 = 0  # how often it has run out
        self._shared = False

    def copy(self) -> "Deck":
        """The two share their piles until one of them changes."""
        deck = Deck(self.salts, self.left, self.discards)
        deck.top = self.top
        deck.draws = self.draws
        deck.passes = self.passes
        deck._shared = self._shared = True
        return deck

    def _own_piles(self) -> None:
        if self._shared:
            self.left = self.left[:]
            self.discards = self.discards[:]
            self._shared = False

    def size(self) -> i64:
        return sum_of(self.left)

    def discarded(self) -> i64:
        return sum_of(self.discards)

    def draw(self, key: i64, reshuffle: bool) -> i64:
        """The card whose lot under this key is lowest, or NONE.

        Each copy's lot depends on the key and its own id alone, so decks that differ by a card mostly draw alike.
        """
        self.draws += 1
        self._own_piles()
        if len(self.top):
            known = self.top[0]
            self.top = self.top[1:]
            if self.take(known):
                return known
        first = _first_held(self.left)
        if reshuffle and first == len(self.left):
            self.left, self.discards = self.discards, self.left
            first = 0
        # A lot carries its card in its last digits, and a missing card loses by a margin, as branches would be slow.
        lowest: i64 = _NO_LOT
        size: i64 = 0
        left, salts = self.left, self.salts
        for card in range(first, _past_last_held(left)):
            copies = left[card]
            size += copies
            salted = _mix(key ^ salts[card])
            lowest = min(lowest, _mix(salted) * _CARDS + card + _NO_LOT * (1 - min(copies, 1)))
            for copy in range(1, copies):
                lowest = min(lowest, _mix(salted + copy) * _CARDS + card)
        if size == 0:
            return NONE
        drawn = lowest % _CARDS
        left[drawn] -= 1
        if size == 1:
            self.passes += 1
        return drawn

    def take(self, card: i64) -> bool:
        """Fetch one named card from the deck, or else from the discards."""
        self._own_piles()
        pile = self.left if self.left[card] > 0 else self.discards
        if pile[card] == 0:
            return False
        pile[card] -= 1
        return True

    def discard(self, card: i64) -> None:
        self._own_piles()
        self.discards[card] += 1

    def shuffle_in(self, card: i64) -> None:
        self._own_piles()
        self.left[card] += 1

    def stack(self, card: i64) -> None:
        """Make a card come next, after any already stacked."""
        self.top = append(self.top[:], card)


def _first_held(pile: vec[i64]) -> i64:
    """Cards are numbered across all decks, so most numbers are not in this one."""
    first: i64 = 0
    while first < len(pile) and pile[first] == 0:
        first += 1
    return first


def _past_last_held(pile: vec[i64]) -> i64:
    last: i64 = len(pile) - 1
    while last >= 0 and pile[last] == 0:
        last -= 1
    return last + 1


def new_deck(name: str, ids: list[str], copies: list[int]) -> Deck:
    salts = vec[i64]([stream(f"{name}/{card}") for card in ids])
    return Deck(salts, vec[i64]([i64(count) for count in copies]), vec[i64]([0] * len(ids)))
