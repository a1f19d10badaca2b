"""The bots' arithmetic, against slower ways of getting the same numbers."""

import math
import random
from itertools import product

import pytest
from librt.vecs import vec
from scipy.stats import binom

from simulator.content import load_scenario
from simulator.core.state.dashboard import new_dashboard
from simulator.mechanisms.slots import arranged, loadouts
from simulator.play import Table
from simulator.tactics.gear import Appraisal
from simulator.tactics.strength import merits, strength_of
from strategies import Random, Tactician
from strategies.brains.facts.spawn_risk import at_least
from strategies.brains.valuation.features import FEATURES, features_of
from strategies.brains.valuation.network import ValueNetwork
from strategies.fitted import UNITS


@pytest.mark.parametrize("rule", ["once", "per-figure", "none"])
@pytest.mark.parametrize("spare", [0, 3, 7])
def test_expected_shortages_are_those_of_every_run_of_cards(rule, spare):
    table = Table(load_scenario("famine", settings={"rules.shortage": rule}))
    cards = [(card.lines[2], card.count) for card in table.scenario.spawn_cards]
    deck = [line.count if (line.type, line.enemy) == ("spawn", "walker") else 0 for line, n in cards for _ in range(n)]
    total = 0
    for run in product(set(deck), repeat=3):
        left, activations = spare, 0
        for asked in run:
            missing, left = max(asked - left, 0), max(left - asked, 0)
            activations += {"once": min(missing, 1), "per-figure": missing, "none": 0}[rule]
        total += activations * math.prod(deck.count(asked) / len(deck) for asked in run)
    assert table.knowledge.spawn_odds.shortages(2, table.catalog.enemy_number["walker"], spare, 3) == pytest.approx(
        total
    )


@pytest.mark.parametrize("times", [1, 2, 3, 7])
def test_the_chance_of_so_many_activations_is_binomial(times):
    assert at_least(times, 1.5, 6) == pytest.approx(binom.sf(times - 1, 6, 0.25))


def positions(mission, bot, games):
    table = Table(load_scenario(mission, pool="all"), strategy=bot)
    for index in range(games):
        state, seat = table.start(0, index)
        while not state.over:
            yield table, state, seat
            state.play(state.round)


def test_the_slopes_of_the_fitted_odds_are_its_own():
    network, dice = ValueNetwork(UNITS), random.Random(0)

    def log_odds(features):
        chance = network.evaluate(vec[float](features), vec[float]())
        return math.log(chance / (1 - chance))

    for _, state, seat in positions("famine", Tactician(), 1):
        features, slopes = list(features_of(seat.players.prices(state).situation)), vec[float]([0.0] * FEATURES)
        network.evaluate(vec[float](features), slopes)
        place, before = dice.randrange(FEATURES), log_odds(features)
        features[place] += 1e-6
        assert (log_odds(features) - before) / 1e-6 == pytest.approx(slopes[place], rel=0.04, abs=1e-3)


def test_the_fitted_odds_foretell_unseen_games():
    table = Table(load_scenario("trial-by-fire", hero_count=5), strategy=Tactician())
    chances = {"win": [], "loss": [], "timeout": []}
    for index in range(16):
        state, seat = table.start(0, index)
        seen = []
        while not state.over:
            seen.append(seat.players.prices(state).chance)
            state.play(state.round)
        chances[state.outcome].append(seen[-3])
    assert sum(chances["win"]) / len(chances["win"]) > sum(chances["loss"]) / len(chances["loss"]) + 0.2


def test_a_loadout_appraised_in_parts_is_as_strong_as_the_whole():
    for table, state, _ in positions("the-shepherds", Random(), 12):
        for hero in state.heroes:
            for loadout in loadouts(hero.dashboard)[:3]:
                whole = new_dashboard(
                    table.catalog,
                    hero.dashboard.character,
                    hero.dashboard.skills,
                    arranged(hero.dashboard, loadout.cards),
                )
                in_parts = Appraisal(table.knowledge, hero.dashboard).of_loadout(loadout.cards)
                assert in_parts == pytest.approx(strength_of(table.knowledge, merits(table.knowledge, whole)))
