"""The search among drafts for the smallest that give a win rate.

There are too many drafts to race, so one model learns from all their games: a draft's log-odds of winning are the
mission's own, plus an effect for each edit, plus something of its own where edits meet. Each wave of games goes to the
drafts that are small, may well be on target, and are still in doubt.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Final

import numpy as np
from scipy.special import expit, log_ndtr, logit

from simulator.analysis.experiments.editing.edit import Draft, Edit, size_of, touched_by
from simulator.analysis.statistics.estimates import Floats

Tally = tuple[int, int]  # wins and games
# Plays more games of some drafts, and gives the wins among those.
Play = Callable[[Mapping[Draft, int]], Mapping[Draft, int]]

MOST_EDITS: Final = 6
WAVES: Final = 16

_SETTLING_WAVES: Final = 5  # the last, which go to the leaders
_SLOTS: Final = 8  # equal shares of a wave
_BEAM: Final = 12  # drafts of each length that are lengthened
_NEAR: Final = 0.04  # the miss in win rate that is aimed within
_LEAST_DOUBT: Final = 0.4  # as a share of that, so that of two drafts within it the nearer is better
_SIZE_COST: Final = 0.45  # a draft with one more edit must be about half as likely again to be on target
_PADDING_COST: Final = 1.5
_LIKENESS_COST: Final = 0.25  # for each kind of edit that an offer shares with an earlier one
_WORTH_A_TRY: Final = 0.15  # the merit by which a draft must at best outdo an offer
_LEADERS_WORTH: Final = 4  # in the last waves, beside that of a rival
_CROWDING: Final = 0.7  # on the worth of a draft, for each share of a wave that goes to one with any of its edits
_HOPELESS: Final = -3.0  # the log of a chance of being on target
_KNOWN: Final = 0.0125  # the standard error of a win rate that needs no more games


class Model:
    """A normal belief about log-odds, fitted to wins by Laplace's method."""

    def __init__(self, edits: Sequence[Edit], tallies: Mapping[Draft, Tally]) -> None:
        self._places = {edit: place for place, edit in enumerate(edits, 1)}
        guesses = np.array([0.0, *(edit.guess for edit in edits)])
        kinds = np.array(["", *(edit.kind for edit in edits)])
        # A kind of edit may be stronger or weaker than was guessed, and each edit may differ from its kind.
        own = np.append(3.0, 0.2 + 0.3 * abs(guesses[1:]))
        self._guesses = guesses
        self._spread = 0.7**2 * np.outer(guesses, guesses) * (kinds[:, None] == kinds) + np.diag(own**2)
        self._played = {draft: place for place, draft in enumerate(tallies)}
        self._rows = self._rows_of(list(tallies))
        wins, games = np.array(list(tallies.values()), dtype=float).T
        prior = self._rows @ guesses
        covariance = self._rows @ self._spread @ self._rows.T + np.diag(self._own_variance(self._rows))
        odds = logit((wins + 0.5) / (games + 1))
        for _ in range(12):
            rates = expit(odds)
            weights = np.maximum(games * rates * (1 - rates), 1e-3)
            self._inverse = np.linalg.inv(covariance + np.diag(1 / weights))
            self._pull = self._inverse @ (odds + (wins - games * rates) / weights - prior)
            odds += np.clip(prior + covariance @ self._pull - odds, -1, 1)

    def predict(self, drafts: Sequence[Draft]) -> tuple[Floats, Floats]:
        """The mean and the standard deviation of each one's log-odds."""
        rows = self._rows_of(drafts)
        own, spread = self._own_variance(rows), rows @ self._spread
        shared = spread @ self._rows.T
        for place, draft in enumerate(drafts):
            if draft in self._played:
                shared[place, self._played[draft]] += own[place]
        variance = (spread * rows).sum(axis=1) + own - (shared @ self._inverse * shared).sum(axis=1)
        return rows @ self._guesses + shared @ self._pull, np.sqrt(np.maximum(variance, 1e-9))

    def _rows_of(self, drafts: Sequence[Draft]) -> Floats:
        rows = np.zeros((len(drafts), len(self._guesses)))
        for row, draft in zip(rows, drafts, strict=True):
            row[[0, *(self._places[edit] for edit in draft)]] = 1
        return rows

    def _own_variance(self, rows: Floats) -> Floats:
        """Edits add up less well the more there are, and the larger are those beside the largest."""
        meetings, sizes = np.maximum(rows.sum(axis=1) - 2, 0), rows * abs(self._guesses)
        variance: Floats = meetings * 0.08**2 + (0.25 * (sizes.sum(axis=1) - sizes.max(axis=1))) ** 2
        return variance


class Search:
    """`tallies` starts with games of the mission as it is, under the empty draft, and gathers all the rest."""

    def __init__(
        self,
        edits: Sequence[Edit],
        tallies: dict[Draft, Tally],
        target: float,
        is_sound: Callable[[Draft], bool],
        wanted: int,
    ) -> None:
        self.edits = [edit for edit in edits if is_sound((edit,))]
        self.tallies = tallies
        self._target, self._check, self._wanted = target, is_sound, wanted
        self._unsound: list[set[Edit]] = []
        self._near = _NEAR / max(target * (1 - target), 0.07)
        self._model = Model(self.edits, tallies)

    def run(self, play: Play, budget: int) -> list[Draft]:
        """Plays at most `budget` games, and gives the drafts to offer, best first."""
        slots = min(WAVES * _SLOTS, budget)
        for wave in range(WAVES):
            room = slots * (wave + 1) // WAVES - slots * wave // WAVES
            chosen = self._worth_playing(room, budget // max(slots, 1), wave >= WAVES - _SETTLING_WAVES)
            if chosen:
                for draft, wins in play(chosen).items():
                    earlier = self.tallies.get(draft, (0, 0))
                    self.tallies[draft] = earlier[0] + wins, earlier[1] + chosen[draft]
                self._model = Model(self.edits, self.tallies)
        # A draft that was played speaks for the same without an edit that does little.
        played = _with_shorter(self.tallies)
        merits, costs = self._merits(played)[0], _SIZE_COST * _sizes(played)
        # Far from the target, the chance favors whatever is least known. There, the nearest is the best to show.
        misses = abs(expit(self._model.predict(played)[0]) - self._target)
        far = _HOPELESS - misses / _NEAR * _SIZE_COST - costs
        best, *others = self._offers(
            played, np.where(merits + costs > _HOPELESS, merits, far) - self._padding(played, 0.55)
        )
        # One that goes less than half way is not worth the games to confirm it.
        worst = max(misses[played.index(())] / 2, 2 * _NEAR)
        return [best, *(draft for draft in others if misses[played.index(draft)] <= worst)]

    def _worth_playing(self, slots: int, each: int, settling: bool) -> dict[Draft, int]:
        drafts = _with_shorter(self._drafts())
        merits, doubts = self._merits(drafts)
        merits -= self._padding(drafts, 0.4 if settling else 0.25)
        offers = {draft: merits[drafts.index(draft)] for draft in self._offers(drafts, merits)}
        worth = np.zeros(len(drafts))
        for place, draft in enumerate(drafts):
            # To be offered, it must beat the last offer, and any that is the same idea.
            bar = max([min(offers.values()), *(merit for own, merit in offers.items() if _overlap(own, draft))])
            if draft in offers:
                worth[place] = (_LEADERS_WORTH if settling else 1) * np.exp(max(merits[place] - merits.max(), -6) / 4)
            elif bar < -_SIZE_COST * size_of(draft) - _WORTH_A_TRY:
                worth[place] = np.exp(min(merits[place] - bar, 0) / 2)
        slope = self._target * (1 - self._target)
        variances, chosen = doubts**2, dict[Draft, int]()
        while sum(chosen.values()) < slots * each:
            gains = worth * np.minimum(np.sqrt(variances), 2 * self._near) * (np.sqrt(variances) * slope > _KNOWN)
            if not gains.any():
                break
            best = int(gains.argmax())
            if not self._is_sound(drafts[best]):
                worth[best] = 0
                continue
            chosen[drafts[best]] = chosen.get(drafts[best], 0) + each
            variances[best] = 1 / (1 / variances[best] + each * slope)
            # Games of one draft tell of all that share its edits, so a wave is spread out.
            worth *= [_CROWDING if draft == drafts[best] or set(draft) & set(drafts[best]) else 1 for draft in drafts]
        return chosen

    def _merits(self, drafts: Sequence[Draft]) -> tuple[Floats, Floats]:
        """The log of the chance of being on target, less the cost of the size; and the doubt in log-odds."""
        odds, doubts = self._model.predict(drafts)
        miss, doubt = abs(odds - logit(self._target)), np.hypot(doubts, _LEAST_DOUBT * self._near)
        # In logs, since the chance of a draft that is far off is too small for a float.
        upper, lower = log_ndtr((self._near - miss) / doubt), log_ndtr((-self._near - miss) / doubt)
        return upper + np.log(-np.expm1(lower - upper)) - _SIZE_COST * _sizes(drafts), doubts

    def _padding(self, drafts: Sequence[Draft], chance: float) -> Floats:
        """A cost on each draft that has this chance of being on target without one of its edits.

        Otherwise an edit that does nothing could ride on the luck of the games that included it.
        """
        known = _with_shorter(drafts)
        chances = dict(zip(known, np.exp(self._merits(known)[0] + _SIZE_COST * _sizes(known)), strict=True))
        padded = [any(chances[own] > chance for own in _shorter(draft) if own) for draft in drafts]
        return np.array([_PADDING_COST * own for own in padded], dtype=float)

    def _drafts(self) -> list[Draft]:
        """Those played, every single edit, and longer drafts grown from the most promising of each length."""
        found = dict.fromkeys([*self.tallies, *((edit,) for edit in self.edits)])
        beam: list[Draft] = [(edit,) for edit in self.edits]
        for _ in range(MOST_EDITS - 1):
            if not (longer := list(dict.fromkeys(self._lengthened(beam)))):
                break
            ranked = [longer[place] for place in np.argsort(-self._merits(longer)[0], kind="stable")]
            found |= dict.fromkeys(ranked[: 4 * _BEAM])
            beam = ranked[:_BEAM]
        return list(found)

    def _lengthened(self, drafts: Sequence[Draft]) -> Iterator[Draft]:
        order = {edit: place for place, edit in enumerate(self.edits)}
        for draft in drafts:
            touched = touched_by(draft)
            for edit in self.edits:
                if touched.isdisjoint(edit.touches) and not any(bad <= {*draft, edit} for bad in self._unsound):
                    yield tuple(sorted([*draft, edit], key=order.__getitem__))

    def _is_sound(self, draft: Draft) -> bool:
        """Checking is slow, so it waits until a draft is wanted. What spoils one is then kept out of longer ones."""
        if self._check(draft):
            return True
        for edit in draft:
            rest = tuple(other for other in draft if other is not edit)
            draft = draft if self._check(rest) else rest
        self._unsound.append(set(draft))
        return False

    def _offers(self, drafts: Sequence[Draft], merits: Floats) -> list[Draft]:
        """Each is a different idea. If the mission is best left alone, that is the only offer."""
        left, offers = merits.copy(), list[Draft]()
        while len(offers) < self._wanted and np.isfinite(left).any() and offers != [()]:
            best = drafts[place := int(left.argmax())]
            left[place] = -np.inf
            if self._is_sound(best) and (best or not offers):
                offers.append(best)
                kinds = {edit.kind for edit in best}
                left -= [
                    np.inf if _overlap(draft, best) else _LIKENESS_COST * sum(edit.kind in kinds for edit in draft)
                    for draft in drafts
                ]
        return offers


def _shorter(draft: Draft) -> list[Draft]:
    return [draft[:n] + draft[n + 1 :] for n in range(len(draft))]


def _with_shorter(drafts: Collection[Draft]) -> list[Draft]:
    return list(dict.fromkeys([*drafts, *(own for draft in drafts for own in _shorter(draft))]))


def _sizes(drafts: Sequence[Draft]) -> Floats:
    return np.array([size_of(draft) for draft in drafts], dtype=float)


def _overlap(first: Draft, second: Draft) -> bool:
    """Whether one touches nothing but what the other does."""
    return touched_by(first) <= touched_by(second) or touched_by(second) <= touched_by(first)
