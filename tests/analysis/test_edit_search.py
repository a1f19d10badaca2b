"""The search among edits, on made-up missions whose true odds are known."""

import numpy as np
import pytest
from scipy.special import expit, logit

from simulator.analysis.experiments.editing.edit import Edit, size_of
from simulator.analysis.experiments.editing.search import WAVES, Search
from simulator.batch.intervals import wilson

GUESSES = {"add": [-1.1] * 5, "remove": [1.1] * 4, "move": [0.1, 0.2, -0.1, 0.3, -0.3, 0.1, -0.1, 0.2]}
GUESSES |= {"token": [0.4] * 4, "extra": [-0.4] * 2, "door": [0.2, 0.2, 0.2, 0.1, 0.1, -0.1, -0.1, -0.2]}
GUESSES |= {"gear": [0.25, 0.25, 0.3, 0.2, -0.1], "xp": [0.25, 0.4, 0.55]}
EDITS = [
    Edit(kind, f"{kind} {n}", {}, guess, frozenset([kind if kind in ("gear", "xp") else f"{kind} {n}"]))
    for kind, guesses in GUESSES.items()
    for n, guess in enumerate(guesses)
]


class World:
    """Kinds of edit are up to twice as strong as was guessed, or do nothing; and edits together do not quite add up."""

    def __init__(self, seed, base):
        self.rng, self.base, self.played = np.random.default_rng(seed), base, 0
        strengths = {kind: self.rng.uniform(0, 2) for kind in GUESSES}
        self.effects = {edit: edit.guess * strengths[edit.kind] + self.rng.normal(0, 0.25) for edit in EDITS}
        self.meetings = {}

    def rate(self, draft):
        meeting = self.meetings.setdefault(draft, self.rng.normal(0, 0.15) * (len(draft) > 1))
        return expit(logit(self.base) + sum(self.effects[edit] for edit in draft) + meeting)

    def play(self, more):
        self.played += sum(more.values())
        return {draft: int(self.rng.binomial(games, self.rate(draft))) for draft, games in more.items()}

    def search(self, target, is_sound=lambda _: True, budget=6110):
        self.tallies = {(): (self.play({(): 390})[()], 390)}
        return Search(EDITS, self.tallies, target, is_sound, 3).run(self.play, budget)


@pytest.mark.parametrize(("base", "most_edits"), [(0.45, 1.7), (0.9, 4)])
def test_offers_are_small_and_truly_near_the_target(base, most_edits):
    misses, sizes = [], []
    for seed in range(4):
        world = World(seed, base)
        offers = world.search(0.6)
        assert len(set(offers)) == 3
        assert world.played <= 6500
        misses += [abs(world.rate(draft) - 0.6) for draft in offers]
        sizes += map(size_of, offers)
    assert np.mean(np.array(misses) <= 0.05) >= 0.75
    assert np.mean(sizes) <= most_edits


def trials_hold(seed, base, budget=6110):
    """Whether the intervals of all the drafts that a search played hold, as `Suggestions.trials` widens them."""
    world = World(seed, base)
    world.search(0.6, budget=budget)
    ends = {draft: wilson(*tally, WAVES * len(world.tallies)) for draft, tally in world.tallies.items()}
    return all(low <= world.rate(draft) <= high for draft, (low, high) in ends.items())


def test_the_intervals_of_the_drafts_hold_at_once():
    assert all(trials_hold(seed, base) for seed, base in enumerate((0.1, 0.45, 0.9)))


def test_a_mission_on_target_is_left_alone_and_costs_few_games():
    world = World(0, 0.6)
    assert world.search(0.6) == [()]
    assert world.played < 3000


def padded_share(seeds):
    """Of the offers, where three edits give the target alone and the rest do nothing."""
    sizes = []
    for seed in seeds:
        world = World(seed, 0.3)
        world.rate = lambda draft: expit(logit(0.3) + 1.25 * len({*draft} & {*EDITS[5:8]}))
        sizes += map(size_of, world.search(0.6))
    return np.mean(np.array(sizes) > 1)


def test_edits_that_do_nothing_do_not_ride_along():
    assert padded_share(range(3)) <= 0.2


def test_nothing_unsound_is_played_or_offered():
    def is_sound(draft):
        return sum(edit.kind == "remove" for edit in draft) < 2 and EDITS[6] not in draft

    world = World(1, 0.1)
    assert all(map(is_sound, world.search(0.6, is_sound, 1500) + list(world.tallies)))
