"""Edits to what the heroes start with, and to the time that they have."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from simulator.analysis.experiments.editing.edit import Edit, Tables
from simulator.analysis.wording.figures import listed, plural
from simulator.analysis.wording.printed import an
from simulator.model.cards import Card
from simulator.model.scenario import Scenario

_MOST_SWAPS: Final = 3
_WINS_KEPT: Final = (0.9, 0.75, 0.6, 0.45, 0.3)  # by the shorter deadlines that are always tried
_GEAR: Final = frozenset(["gear"])


def experience(scenario: Scenario) -> Iterator[Edit]:
    """Each level that the heroes start higher or lower adds to the size."""
    now, levels = scenario.rules.starting_xp, scenario.rules.level_xp
    steps = [0, levels[0] // 2, levels[0], sum(levels[:2]) // 2, *levels[1:2]]
    for xp in dict.fromkeys(step for step in steps if step != now):
        crossed = abs(sum(level <= xp for level in levels) - sum(level <= now for level in levels))
        guess = 0.4 * (np.sqrt(xp / levels[0]) - np.sqrt(now / levels[0]))
        text, tables = f"start every hero with {xp or 'no'} XP", {"rules": {"starting_xp": xp}}
        yield Edit("experience", text, tables, float(guess), frozenset(["experience"]), max(crossed, 1))


def gear(scenario: Scenario) -> Iterator[Edit]:
    """Cards change places with the deck, so that the box has enough of each."""
    cards = [card for card in scenario.cards if card.kind == "equipment" and not card.level]
    deck = sorted((card for card in cards if card.count and card.attacks), key=_punch, reverse=True)
    starting = sorted((card for card in cards for _ in range(card.starting) if card.attacks), key=_punch)
    if not starting:
        yield from _laid_out(scenario, deck)
        return
    armor = sorted((card for card in cards if card.count and card.armor), key=lambda card: card.armor)
    # Of the weakest cards, one stays: it may be all that opens a door.
    spare = starting[: min(_MOST_SWAPS, len(starting) - 1)]
    for better in deck[1:_MOST_SWAPS] if spare else ():
        yield _swapped(spare[:1], [better])
    for count in range(1, min(len(spare), len(deck)) + 1):
        yield _swapped(spare[:count], deck[:count])
    for card in armor[:1]:
        tables = {"equipment": {card.id: {"starting": card.starting + 1, "count": card.count - 1}}}
        yield Edit("gear", f"add {_a(card)} to the starting cards", tables, 0.2, _GEAR)
    if deck and _punch(deck[-1]) < _punch(starting[-1]):
        yield _swapped(starting[-1:], deck[-1:])


def _swapped(old: Sequence[Card], new: Sequence[Card]) -> Edit:
    tables: Tables = {card.id: {"starting": card.starting - old.count(card)} for card in old}
    for card in new:
        tables[card.id] = {"starting": card.starting - old.count(card) + 1, "count": card.count - 1}
    gain = sum(map(_punch, new)) - sum(map(_punch, old))
    gone = listed(
        _a(card) if (n := old.count(card)) == 1 else f"{n} {plural(card.name)}" for card in dict.fromkeys(old)
    )
    text = f"start with {listed(map(_a, new))} in place of {gone}"
    return Edit("gear", text, {"equipment": tables}, 0.2 * gain, _GEAR, len(new))


def _laid_out(scenario: Scenario, deck: Sequence[Card]) -> Iterator[Edit]:
    """Where nobody starts with a card, the best are put at the heroes' feet."""
    start = scenario.map.zones[scenario.map.starts[0]].name
    for count in range(1, min(_MOST_SWAPS, len(deck), scenario.hero_count) + 1):
        tables = {"map": {"equipment": {"add": [{"at": start, "card": card.id} for card in deck[:count]]}}}
        text = f"lay {listed(map(_a, deck[:count]))} in the starting zone"
        yield Edit("gear", text, tables, 0.15 * count, _GEAR, count)


def _punch(card: Card) -> float:
    """A rough worth: the hits of its best attack, with some credit for damage and range."""
    return max(
        own.dice * (7 - own.accuracy) / 6 * (1 + own.damage) / 2 * (1.25 if own.max_range else 1) / (1 + own.reload)
        for own in card.attacks
    )


def _a(card: Card) -> str:
    return f"the {card.name}" if card.count + card.starting == 1 else an(card.name)


def deadlines(scenario: Scenario, won: NDArray[np.int64], rounds: NDArray[np.int64], target: float) -> Iterator[Edit]:
    """From games of the mission as it is. The rounds in which they were won show what a shorter one would cost."""

    def edit(deadline: int, rate: float) -> Edit:
        text = f"set a deadline of round {deadline}"
        if now:
            text = f"move the deadline from round {now} to round {deadline}" if deadline else "drop the deadline"
        guess = logit(np.clip([won.mean(), rate], 0.5 / len(won), 1 - 0.5 / len(won))) @ [-1, 1]
        return Edit("deadline", text, {"deadline": deadline}, float(guess), frozenset(["deadline"]), 2 - bool(deadline))

    now, wins = scenario.deadline, np.sort(rounds[won > 0])
    if len(wins):
        tried = [int(wins[int(share * len(wins))]) for share in _WINS_KEPT]
        if target < won.mean():
            nearest = int(wins[int(target * len(won))])
            tried += range(nearest - 2, nearest + 2)
        for deadline in sorted({own for own in tried if wins[0] <= own < (now or wins[-1])}):
            yield edit(deadline, (wins <= deadline).sum() / len(won))
    if late := now and float(((rounds == now) & (won == 0)).mean()):
        for more in (1, 2, 3, 5, 8):
            yield edit(now + more, won.mean() + 0.8 * late * (1 - 0.7**more))
        yield edit(0, won.mean() + 0.8 * late)
