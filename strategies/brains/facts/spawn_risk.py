"""What the spawn cards still in the deck may do this round."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import sum_of
from simulator.core.state.decks import SPAWN_DECK
from simulator.core.state.state import State
from simulator.mechanisms.necromancers import fugitives
from simulator.model.numbers import EnemyType
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge


@mypyc_attr(acyclic=True)
class SpawnRisk:
    def __init__(self, state: State, knowledge: Knowledge) -> None:
        self.odds = knowledge.spawn_odds
        self.level = state.danger_level()
        self.runs_short = state.rules.shortage != "none"
        kinds = state.catalog.kind_count
        self._activating = vec[float]([0.0] * kinds)  # by type: the share of cards that activate it
        self._placing = vec[float]([0.0] * kinds)  # and that place it
        self.menace = 0.0  # of one card
        self.commonest = 0.0  # the figures of that type that it places
        self.fast = 0.0  # and those with several actions
        self.rush = 0.0  # the figures that it sends rushing
        self.fugitives = 0.0  # the share of cards that bring one
        doubles = 0.0
        points: i64 = 0
        for point in state.spawns:
            points += 1 if point.active and state.rules.spawn_points else 0
        points += state.rules.extra_spawn_cards if points else 0
        deck = state.decks[SPAWN_DECK]
        # A deck that will run out this round is topped up from its discards.
        size = deck.size()
        reshuffled = max(float(points + 2 - size), 0.0) / float(max(sum_of(deck.discards), 1))
        cards = float(size) + reshuffled * float(sum_of(deck.discards)) + 1e-9
        for card, line in enumerate(self.odds.lines[self.level]):
            share = (float(deck.left[card]) + reshuffled * float(deck.discards[card])) / cards
            doubles += share if line.doubles else 0.0
            self.menace += 4.0 * share if line.brings_boss else 0.0
            if state.aside and state.catalog.spawn_cards[card].lines[self.level].type == "horde":
                self._add_horde(state, knowledge, share)
            if line.kind != NONE and share > 0.0:
                self._activating[line.kind] += share * line.activates
                self._placing[line.kind] += share if line.places else 0.0
                if state.catalog.enemies[line.kind].flees:
                    self.fugitives += share
                else:
                    self.menace += share * float(line.places) * knowledge.menace[line.kind]
                    self.commonest += share * float(line.places) if line.kind == knowledge.commonest else 0.0
                    self.fast += share * float(line.places) if state.catalog.enemies[line.kind].actions > 1 else 0.0
                    self.rush += share * float(line.places) if line.rushes else 0.0
        self.heavy = float(state.catalog.enemies[knowledge.commonest].wounds) if kinds else 1.0  # that type's wounds
        self.cards = i64(float(points) * (1.0 + 1.3 * doubles + (0.0 if fugitives(state) else self.fugitives)) + 0.5)

    def _add_horde(self, state: State, knowledge: Knowledge, share: float) -> None:
        """A card that brings the horde places all that it holds now."""
        for kind, waiting in enumerate(state.aside):
            figures = share * float(waiting)
            self.menace += figures * knowledge.menace[kind]
            self.commonest += figures if kind == knowledge.commonest else 0.0
            self.fast += figures if state.catalog.enemies[kind].actions > 1 else 0.0

    def activations(self, kind: EnemyType, spare: i64, cards: i64) -> float:
        """The extra ones that a type can expect from so many cards, with so many miniatures left in the box."""
        if spare == 0 and self.runs_short:
            return float(cards) * (self._activating[kind] + self._placing[kind])
        return float(cards) * self._activating[kind] + self.odds.shortages(self.level, kind, spare, cards)


def at_least(times: i64, expected: float, cards: i64) -> float:
    """The chance that so many of the cards do what `expected` of them do on average."""
    if times > cards or expected <= 0.0:
        return 0.0
    each = min(expected / float(cards), 0.9)
    exactly = 1.0
    for _card in range(cards):
        exactly *= 1.0 - each
    fewer = 0.0
    for count in range(times):
        fewer += exactly
        exactly *= each / (1.0 - each) * float(cards - count) / float(count + 1)
    return max(1.0 - fewer, 0.0)
