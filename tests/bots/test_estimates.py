"""The bots' arithmetic, against slower ways of getting the same numbers."""

import math
from itertools import product

import pytest
from scipy.stats import binom

from simulator.content import load_scenario
from simulator.core.state.dashboard import new_dashboard
from simulator.mechanisms.slots import arranged, loadouts
from simulator.play import Table
from simulator.tactics.gear import Appraisal
from simulator.tactics.strength import merits, strength_of
from strategies import Random
from strategies.brains.facts.spawn_risk import at_least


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
