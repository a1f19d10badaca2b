"""Each interval covers a known truth, on seeded outcomes that no game had to be played for."""

import numpy as np
import pytest
from scipy.special import expit

from simulator.analysis.skill.findings import neighbours
from simulator.analysis.skill.levels import SKILLS
from simulator.analysis.statistics.durations import Calibration, Clock, Length, Subject
from simulator.analysis.statistics.skill import Curve, Record, SkillAxis, TableSkill, difficulty_of

AXIS = SkillAxis(np.array(SKILLS), np.array([-1.6, -0.9, -0.2, 1.0, 1.7]))


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def played(rng, ease, seeds, slope=1, shared=0):
    """On a `shared` part of the seeds, all levels have the same luck."""
    luck = np.where(rng.random(seeds) < shared, rng.random(seeds), rng.random((len(SKILLS), seeds)))
    return luck < expit(ease + slope * AXIS.strengths)[:, None]


@pytest.mark.parametrize("seeds", [10, 100])
@pytest.mark.parametrize("ease", [-5, 0, 2])
@pytest.mark.parametrize("shared", [0, 0.5])
def test_difficulty(rng, seeds, ease, shared, record_property):
    truth = 100 - 100 * expit(ease + AXIS.strengths).mean()
    found = [difficulty_of(played(rng, ease, seeds, shared=shared)) for _ in range(1000)]
    coverage = np.mean([own.low <= truth <= own.high for own in found])
    record_property("coverage", coverage)
    assert coverage >= 0.935


def test_the_scale_parts_missions_that_one_bot_always_wins(rng):
    won = [played(rng, ease, 100, slope=2.5) for ease in (4, 8)]
    assert all(own[SKILLS.index(2)].all() for own in won)
    assert difficulty_of(won[0]).is_clearly_above(difficulty_of(won[1]))


def test_a_mission_is_seldom_called_clearly_harder_or_easier_than_one_that_it_is_not(rng, record_property):
    eases, wrong, said = np.linspace(2, -2, 21), 0, 0
    for _ in range(300):
        others = sorted(((ease, difficulty_of(played(rng, ease, 70))) for ease in eases), key=lambda other: other[1])
        own = rng.uniform(-1, 1)
        *_, easier, harder = neighbours(difficulty_of(played(rng, own, 100)), others)
        said += easier is not None and harder is not None
        wrong += (easier is not None and easier < own) or (harder is not None and harder > own)
    record_property("coverage", 1 - wrong / 300)
    assert said > 290
    assert wrong <= 15


def test_the_strength_of_each_level_is_recovered_and_always_rises(rng):
    fitted = SkillAxis.fitted(AXIS.skills, [played(rng, ease, 200) for ease in np.linspace(-3, 3, 20)])
    assert fitted.strengths == pytest.approx(AXIS.strengths, abs=0.12)
    assert (np.diff(SkillAxis.fitted(AXIS.skills, [played(rng, 0, 50, slope=-1)]).strengths) > 0).all()


@pytest.mark.parametrize(("games", "misfit"), [(6, 0.5), (30, 0), (30, 0.5), (30, 1), (300, 0.5)])
def test_a_tables_skill_and_its_chance_on_new_and_logged_missions(rng, games, misfit, record_property):
    """`misfit` is how far the table's log-odds on each mission lie from those of a bot of its skill."""
    eases, slopes = rng.normal(0, 1.5, 40), rng.normal(1, 0.3, 40)
    curves = [Curve.fitted(played(rng, ease, 20, slope), AXIS) for ease, slope in zip(eases, slopes, strict=True)]
    hits, widths = [], []
    for _ in range(120):
        strength = rng.uniform(-2, 2.5)
        rates = expit(eases + slopes * strength + rng.normal(0, misfit, 40))
        new, *logged = rng.choice(40, 7, replace=False)
        size = games // 6
        table = TableSkill({n: Record(curves[n], size, rng.binomial(size, rates[n])) for n in logged})
        found = [table.strength, table.chance(new, curves[new]), table.chance(logged[0], curves[logged[0]])]
        hits.append(
            [
                own.low <= truth <= own.high
                for own, truth in zip(found, [strength, *rates[[new, logged[0]]]], strict=True)
            ]
        )
        widths.append([own.high - own.low for own in found[1:]])
    record_property("coverage", np.mean(hits, axis=0).round(2).tolist())
    assert (np.mean(hits, axis=0) >= 0.88).all()
    assert np.mean(widths, axis=0)[1] < np.mean(widths, axis=0)[0] < 0.75


def test_a_log_that_no_one_skill_explains_gives_a_wider_interval(rng):
    curve = Curve.fitted(played(rng, 0, 200), AXIS)

    def width(wins):
        chance = TableSkill({n: Record(curve, 20, won) for n, won in enumerate(wins)}).chance("new", curve)
        return chance.high - chance.low

    assert width([10] * 8) < 0.5 < 0.75 < width([2, 18] * 4)


@pytest.mark.parametrize("wins", [0, 5000])
def test_a_huge_log_of_one_result_gives_a_chance_on_that_side(rng, wins):
    curve = Curve.fitted(played(rng, 0, 20), AXIS)
    chance = TableSkill({"q": Record(curve, 5000, wins)}).chance("q", curve)
    assert 0 < chance.low < chance.value < chance.high < 1
    assert chance.value == pytest.approx(wins / 5000, abs=0.01)


@pytest.mark.parametrize("timed", [0, 8])
def test_minutes(rng, timed, record_property):
    """With a log, the table has a pace of its own."""

    def mission(name):
        mean = rng.normal(5, 0.6)
        turns = np.exp(rng.normal(mean, 0.4, 30)).astype(int)
        return Subject(name, "", Length.of(turns, 50)), (mean + np.log(50)) / 2 + 0.3 + rng.normal(0, 0.33)

    hits = []
    for _ in range(600):
        printed = [mission("") for _ in range(18)]
        fit = Calibration.fitted(
            np.array([own.length.mean for own, _ in printed]), np.exp([time for _, time in printed])
        )
        pace, one_game = rng.normal(0, 0.4) * bool(timed), np.hypot(0.2, 0.15)
        logged = [mission(str(n)) for n in range(timed)]
        clock = Clock(fit, [(own, np.exp(rng.normal(time + pace, one_game, 2))) for own, time in logged])
        for subject, time in [mission("new"), *logged[:1]]:
            found, typical = clock.minutes(subject), np.exp(time + pace)
            one = typical * np.exp(rng.normal(0, one_game))
            hits.append([found.low <= typical <= found.high, found.p10 <= one <= found.p90])
    record_property("coverage", np.mean(hits, axis=0).round(3).tolist())
    assert np.mean(hits, axis=0) == pytest.approx([0.95, 0.8], abs=0.035)


def test_each_error_of_the_minutes_is_from_a_fit_without_that_quest():
    fit = Calibration.fitted(np.log([10.0, 20.0, 40.0]), np.array([10.0, 20.0, 160.0]))
    assert fit.error == pytest.approx((10 + 20 + 120) / 3)
    assert fit.error_of_mean == pytest.approx((80 + 65 + 145) / 3)
