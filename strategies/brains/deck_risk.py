"""What the spawn cards still in the deck may do this round."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.setup import SPAWN_DECK
from simulator.core.state import State
from simulator.model.cards import SpawnLine
from simulator.tactics.lore import Lore
from strategies.brains.weights import Weights


class DeckRisk:
    def __init__(self, state: State, lore: Lore, weights: Weights) -> None:
        setup = state.setup
        deck = state.decks[SPAWN_DECK]
        copies = deck.left if deck.size() >= 4 else vec[i64]([i64(card.count) for card in setup.spawn_cards])
        level = state.danger_level()
        cards = 1e-9
        kinds = setup.kind_count
        self._activating = vec[float]([0.0] * kinds)  # by type: the share of cards that activate it
        self._short = vec[float]([0.0] * kinds)  # that ask for more miniatures than are left
        self._placing = vec[float]([0.0] * kinds)  # that place it
        self._figures = vec[float]([0.0] * kinds)  # and the mean placed by a card
        self._spare = vec[float]([float(state.spare_figures(kind)) for kind in range(kinds)])
        self._runs_short = state.rules.shortage != "none"
        self._fear = weights.surprise
        self.load = 0.0  # of one card
        self.rush = 0.0
        for copies_left in copies:
            cards += float(copies_left)
        for card in range(i64(len(copies))):
            if copies[card]:
                self._count(state, lore, setup.spawn_cards[card].lines[level], float(copies[card]) / cards)
        draws = len(state.active_spawns()) + state.rules.extra_spawn_cards if state.rules.spawn_points else 0
        self.activation = vec[float]([self.chance(kind, draws) for kind in range(kinds)])
        self.surprise = 1e-9  # the greatest of those chances
        for kind in range(kinds):
            if state.on_board[kind]:
                self.surprise = max(self.surprise, self.activation[kind])
        self.card_menace = self.load
        self.load *= weights.spawn_load if draws else 0.0
        self.rush *= weights.rush if draws else 0.0

    def _count(self, state: State, lore: Lore, line: SpawnLine, share: float) -> None:
        if line.type == "boss":
            self.load += 4.0 * share
        if line.enemy not in state.setup.enemy_number:
            return
        kind = state.setup.enemy_number[line.enemy]
        if line.type not in ("spawn", "rush", "boss"):
            self._activating[kind] += share * (1.0 if line.type == "activation" else 0.3)
            return
        self._placing[kind] += share
        self._figures[kind] += share * float(line.count)
        self._short[kind] += share if float(line.count) > self._spare[kind] else 0.0
        if not state.setup.enemies[kind].flees:
            self.load += share * float(line.count) * lore.menace[kind]
            self.rush += share * float(line.count) if line.type == "rush" else 0.0

    def chance(self, kind: i64, cards: i64) -> float:
        """That so many cards give a type an extra activation. The first of them may use up the miniatures."""
        expected = float(cards) * self._activating[kind]
        if self._runs_short and self._figures[kind] > 0.0:
            excess = 1.5 * float(cards) * self._figures[kind] - self._spare[kind]
            expected += max(float(cards) * self._short[kind], 0.6 * excess * self._placing[kind] / self._figures[kind])
        return self._fear * expected / (1.0 + 0.7 * expected)
