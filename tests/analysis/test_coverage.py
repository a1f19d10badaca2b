"""Each interval that a user sees covers a known truth, on seeded rows that no game had to be played for.

Counts are whole numbers, so coverage swings about 95% from one rate to the next. The bounds allow for that.
"""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest
from scipy.stats import binom

from simulator.analysis.experiments import team_race
from simulator.analysis.experiments.race import Entrant, standings
from simulator.analysis.experiments.team_race import Team
from simulator.analysis.experiments.tuning_search import search, status
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.questions.lineups import Lineups, _final
from simulator.analysis.statistics import summaries
from simulator.analysis.statistics.estimates import Difference, paired, unpaired
from simulator.analysis.wording.figures import points_range, share_figures, share_words
from simulator.batch.cells.grid import Grid
from simulator.batch.intervals import wilson
from simulator.batch.results import Results


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture(scope="module")
def cell(gamble):
    return Grid(gamble(), strategy="idle").cells()[0]


def like(cell, **label):
    return replace(cell, label=replace(cell.label, **label))


def results_of(cells, wins, **columns):
    """`wins` has an array by seed for each cell."""
    sizes = [len(won) for won in wins]
    rows = {
        name: np.repeat([getattr(own.label, key) for own in cells], sizes)
        for name, key in [("cell", "id"), *((key, key) for key in ("mission", "variant", "lineup"))]
    }
    rows |= {"index": np.concatenate([np.arange(size) for size in sizes])}
    rows |= {"outcome": np.where(np.concatenate(wins), "win", "loss")}
    manifest = SimpleNamespace(cells=[own.label for own in cells])
    return Results(manifest, {"games": pl.DataFrame(rows | columns).lazy()}, cells.__getitem__)


def covered(frame, truth, prefix=""):
    return (frame[f"{prefix}low"].to_numpy() <= truth) & (truth <= frame[f"{prefix}high"].to_numpy())


def shared_luck(rng, rates, seeds, shared):
    """By cell and seed. On a `shared` part of the seeds, all the cells have the same luck."""
    luck = np.where(rng.random(seeds) < shared, rng.random(seeds), rng.random((len(rates), seeds)))
    return luck < np.array(rates)[:, None]


@pytest.fixture
def made_up_games(monkeypatch, rng):
    """A race's runner becomes a mapping from each cell's id to its true win rate."""

    def play_stage(entrants, rates, total):
        for own in entrants:
            own.won = np.append(own.won, rng.random(total - len(own.won)) < rates[own.cell.label.id])
            own.stages += 1

    for module in ("team_race", "tuning_search"):
        monkeypatch.setattr(f"simulator.analysis.experiments.{module}.play_stage", play_stage)


@pytest.mark.parametrize("games", [20, 100, 1000])
@pytest.mark.parametrize("comparisons", [1, 30])
def test_a_share_is_covered_at_every_rate_however_rare(games, comparisons):
    low, high = np.array([wilson(wins, games, comparisons) for wins in range(games + 1)]).T[:, :, None]
    rates = np.append(np.linspace(0.01, 10, 300) / games, np.linspace(0.01, 0.99, 100))
    missed = (binom.pmf(np.arange(games + 1)[:, None], games, rates) * ((rates < low) | (high < rates))).sum(axis=0)
    assert comparisons * missed.mean() <= 0.05
    assert comparisons * missed.max() <= 0.08


@pytest.mark.parametrize(
    ("rates", "seeds", "shared"),
    [
        ([0.5] * 6, [100] * 6, 1),
        ([0.5] * 6, [20] * 6, 0.5),
        ([0.02] * 6, [100] * 6, 0.5),
        ([0.01, 0.2, 0.6, 0.99], [100] * 4, 0.8),
        ([0.05, 0.3, 0.5], [50, 150, 200], 0.9),
    ],
)
def test_a_rate_pooled_over_cells_that_share_seeds(cell, rng, rates, seeds, shared):
    trials = range(400)
    cells = [like(cell, mission=f"m{trial}", hero_count=count) for trial in trials for count in range(len(rates))]
    wins = [
        won[:size] for _ in trials for won, size in zip(shared_luck(rng, rates, max(seeds), shared), seeds, strict=True)
    ]
    pooled = results_of(cells, wins).win_rates(by="mission")
    assert covered(pooled, np.average(rates, weights=seeds)).mean() >= 0.935


def test_pooled_cells_are_worth_one_if_alike_and_nearly_all_if_unrelated(cell, rng, monkeypatch):
    monkeypatch.setattr("simulator.batch.results._GAMES_AT_ONCE", 2000)
    cells = [like(cell, hero_count=count) for count in range(1, 5)]
    for shared, worth in ((1, 2000), (0, 8000)):
        wins = shared_luck(rng, [0.3] * 4, 2000, shared)
        odd = np.where(np.arange(8000) % 2, "odd", None).tolist()
        results = results_of(cells, wins, note=odd)
        for by in ([], "mission", ["note", "variant"]):
            rates = results.win_rates(by)
            for rate, low, high in rates.select("win_rate", "low", "high").rows():
                expected = wilson(rate * worth / len(rates), worth / len(rates))
                assert high - low == pytest.approx(expected[1] - expected[0], rel=0.06)


@pytest.mark.parametrize(("games", "chance"), [(100, 0.005), (100, 0.03), (20, 0.1), (10, 0.5)])
def test_the_mean_danger_level_where_few_games_have_left_blue(rng, games, chance):
    levels = (rng.random(2000 * games) < chance).astype(int)
    rows = {"cell": np.arange(2000).repeat(games), "round": 1, "danger_level": levels, "enemies": levels}
    assert covered(summaries.rounds(pl.DataFrame(rows).lazy()), chance, "danger_level_").mean() >= 0.945


@pytest.mark.parametrize("games", [5, 20, 200])
def test_the_mean_length_of_games_with_a_long_tail(rng, games):
    rows = {"cell": np.arange(2000).repeat(games), "outcome": "win", "rounds": rng.geometric(0.1, 2000 * games)}
    assert 0.935 <= covered(summaries.lengths(pl.DataFrame(rows).lazy()), 10).mean() <= 0.99


def test_the_commonest_of_many_equal_zones(rng):
    trials, games = 500, 200
    rows = pl.DataFrame({"cell": np.arange(trials).repeat(games), "death_zone": rng.integers(20, size=trials * games)})
    sizes = pl.DataFrame({"cell": np.arange(trials), "games": games})
    worst = summaries.deaths(rows.with_row_index().lazy(), sizes).group_by("cell").first()
    assert covered(worst, 1 / 20).mean() >= 0.94


def test_the_highest_of_many_equal_cells_is_widened(cell):
    cells = [like(cell, mission=f"m{number}") for number in range(30)]
    results = results_of(cells, [np.arange(100) < 40 + number for number in range(30)], deaths=0)
    highest = Difficulty(results, results.labels, 3)._extremes()[0]
    assert "69% of 100 games ({:.0%} to {:.0%})".format(*wilson(69, 100, 30)) in highest


def test_forty_differences_hold_at_once_even_where_few_seeds_differ():
    games = 200
    _, low, high = np.array([paired(np.arange(games) < count, 40) for count in range(games + 1)]).T[:, :, None]
    rates = np.geomspace(0.002, 0.5, 200)
    missed = (binom.pmf(np.arange(games + 1)[:, None], games, rates) * ((rates < low) | (high < rates))).sum(axis=0)
    assert 40 * missed.mean() <= 0.05
    assert 40 * missed.max() <= 0.11


@pytest.mark.parametrize(("rate", "games", "other", "other_games"), [(0.35, 10, 0.3, 300), (0.03, 200, 0.002, 500)])
def test_splits_by_luck_hold_at_once(rng, rate, games, other, other_games):
    wins = zip(rng.binomial(games, rate, 6000), rng.binomial(other_games, other, 6000), strict=True)
    found = [unpaired(first, games, second, other_games, 6) for first, second in wins]
    assert 6 * np.mean([not low <= rate - other <= high for _, low, high in found]) <= 0.06


def test_a_hero_who_rarely_matters_but_then_saves_every_team(cell, rng):
    teams = [like(cell, named_heroes=(one, two)) for one in "abcdef" for two in "abcdef" if one < two]
    hits = []
    for _ in range(200):
        saved = rng.random(100) < 0.01
        entrants = [Team([Entrant(team, saved * ("a" in team.label.named_heroes))]) for team in teams]
        hits += covered(Lineups(None, entrants, 100).contributions.filter(hero="a"), 0.01).tolist()
    assert np.mean(hits) >= 0.95


@pytest.mark.usefixtures("made_up_games")
def test_the_winner_of_a_race_between_equals(cell, rng):
    cells = [like(cell, named_heroes=(f"h{number}",)) for number in range(30)]
    rates, races = {own.label.id: 0.5 for own in cells}, []
    for _ in range(100):
        team_race.play(teams := [Team([Entrant(own)]) for own in cells], rates, 20)
        races.append(team_race.race(teams, rates, 100, 5))
    assert np.mean([covered(Lineups(None, teams, 20).teams, 0.5).all() for teams in races]) >= 0.95
    assert np.mean([covered(standings([own.entrants[0] for own in teams]), 0.5).all() for teams in races]) >= 0.95
    final = results_of([own.entrants[0].cell for own in races[0][:5]], rng.random((5, 100)) < 0.5)
    best = Lineups(final, races[0], 20).finalists.row(0, named=True)
    assert (best["low"], best["high"]) == wilson(best["wins"], 100, 5)


def finalists_coverage(cell, rng, rates, precision, trials):
    """How often the intervals of five equal finalists all hold, when the final is played to a precision."""
    cells = [like(cell, named_heroes=(hero,), mission=f"m{n}") for hero in "abcde" for n in range(len(rates))]
    holds = []
    for _ in range(trials):
        raced, fresh = (shared_luck(rng, rates * 5, seeds, 0.3) for seeds in (50, 5000))
        entrants = [Entrant(*pair) for pair in zip(cells, raced.astype(int), strict=True)]
        teams = [Team(entrants[first : first + len(rates)]) for first in range(0, len(cells), len(rates))]
        runner = SimpleNamespace(play=lambda cells, seeds, won=fresh: results_of(cells, won[:, : len(seeds)]))
        finalists = Lineups(_final(teams, runner, 0, precision), teams, 50).finalists
        assert (finalists["high"] - finalists["low"]).max() <= 2 * precision
        holds.append(covered(finalists, np.mean(rates)).all())
    return np.mean(holds)


@pytest.mark.parametrize("rates", [[0.9], [0.2, 0.6, 0.95]])
def test_finalists_hold_at_once_after_a_stop_at_a_precision(cell, rng, rates):
    assert finalists_coverage(cell, rng, rates, 0.05, 100) >= 0.92


def tuned(cell, monkeypatch, candidates, games, target):
    """The place of the choice among candidates, each a number of keys changed and a true win rate."""
    monkeypatch.setattr("simulator.analysis.experiments.tuning_search.changes", lambda _, keys: range(keys))
    cells = [replace(like(cell, variant=str(n)), scenario=keys) for n, (keys, _) in enumerate(candidates)]
    rates = {own.label.id: rate for own, (_, rate) in zip(cells, candidates, strict=True)}
    return int(search(cells, rates, games, target)[0].cell.label.variant)


@pytest.mark.usefixtures("made_up_games")
def test_tuning_does_not_take_a_further_and_larger_change(cell, monkeypatch):
    candidates = [(0, 0.1), (1, 0.15), (1, 0.6), (1, 0.92), (2, 0.55), (2, 0.87), (2, 0.98)]
    assert np.mean([tuned(cell, monkeypatch, candidates, 100, 0.91) == 3 for _ in range(200)]) >= 0.95


@pytest.mark.usefixtures("made_up_games")
def test_tuning_takes_a_larger_change_that_is_clearly_nearer(cell, monkeypatch):
    candidates = [(0, 0.2), *[(1, 0.2 + 0.02 * step) for step in range(12)], (2, 0.6), (2, 0.8)]
    assert np.mean([tuned(cell, monkeypatch, candidates, 200, 0.6) == 13 for _ in range(100)]) >= 0.95


@pytest.mark.parametrize("games", [30, 100, 1000])
@pytest.mark.parametrize("rate", [0.54, 0.66, 0.7])
def test_a_miss_is_not_called_on_target(games, rate):
    misses = [Difference(*(end - 0.6 for end in (wins / games, *wilson(wins, games)))) for wins in range(games + 1)]
    assert binom.pmf(range(games + 1), games, rate) @ [status(miss, []) == "on target" for miss in misses] <= 0.025


def test_rounding_does_not_eat_a_narrow_interval():
    row = {"games": 10**6, "win_rate": 0.6234, "low": 0.6225, "high": 0.6243}
    assert share_words(row) == "62.34% of 1,000,000 games (62.25% to 62.43%)"
    assert share_figures(row) == "62.34% (62.25 to 62.43)"
    assert points_range(-0.0341, -0.0262) == "2.6 to 3.4 points"
