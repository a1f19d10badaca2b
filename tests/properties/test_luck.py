"""Draws are uniform and dice are fair. The seeds are fixed, so a test that passes always does."""

from collections import Counter
from itertools import product

import pytest
from scipy.stats import chisquare

from simulator.core.chance import Dice, new_deck, seeded
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.testing import Position

FACES = range(1, 7)


def assert_fits(outcomes, weights):
    seen, total = Counter(outcomes), sum(weights.values())
    assert set(seen) <= set(weights)
    expected = [seen.total() * weight / total for weight in weights.values()]
    assert chisquare([seen[outcome] for outcome in weights], expected).pvalue > 0.001


def states(count, **keys):
    """One position under the luck of many games of one run."""
    state = Position.on_grid("black-plague", "hall den", **keys)._state
    return [state.fork(seeded(1, index, "game"), state.players) for index in range(count)]


def die(state, moment):
    state.round, state.active, state.rolls = moment
    return state.roll(1, 0, "test", 4)[0]


@pytest.mark.parametrize("other", [(1, 0, 1), (1, 1, 0), (2, 0, 0), (1, -1, 0), (2, -1, 0)])
def test_dice_are_fair_and_independent_across_rolls_seats_rounds_and_phases(other):
    assert_fits(
        [(die(state, (1, 0, 0)), die(state, other)) for state in states(720)], dict.fromkeys(product(FACES, FACES), 1)
    )


def test_neighboring_games_and_seeds_share_no_luck():
    rolls = [[seeded(seed, index, "game").below(6, 0, 0, 0) for index in range(1500)] for seed in (1, 2)]
    pairs = dict.fromkeys(product(range(6), repeat=2), 1)
    assert_fits(zip(rolls[0][::2], rolls[0][1::2], strict=True), pairs)
    assert_fits(zip(*rolls, strict=True), pairs)


def test_a_bots_dice_are_fair():
    dice = Dice(seeded(1, 0, "bot"))
    assert_fits(
        [(dice.below(3), dice.chance(0.25)) for _ in range(1200)],
        {(n, hit): 3 - 2 * hit for n in range(3) for hit in (0, 1)},
    )
    assert len({dice.fresh_luck().word(0, 0, 0) for _ in range(100)}) == 100


def test_every_order_of_a_deck_is_as_likely():
    def order(index):
        deck, luck = new_deck("test", ["a", "b", "c"], [2, 1, 1]), seeded(1, index, "game")
        return tuple(deck.draw(luck.word(0, 0, nth), False) for nth in range(4))

    orders = [cards for cards in product(range(3), repeat=4) if sorted(cards) == [0, 0, 1, 2]]
    assert_fits(map(order, range(1200)), dict.fromkeys(orders, 1))


@pytest.mark.parametrize("place", [-1, 0])
def test_two_cards_searched_for_or_turned_over_in_one_zone_are_a_fair_pair(place):
    cards = {card: {"count": 4 * (card in ("axe", "sword"))} for card in Position.on_grid("black-plague", ".").deck()}
    alike = [
        state.draw(EQUIPMENT_DECK, reshuffle=False, lying_in=place)
        == state.draw(EQUIPMENT_DECK, reshuffle=False, lying_in=place)
        for state in states(500, equipment=cards)
    ]
    assert_fits(alike, {True: 3, False: 4})


def first_cards(p, seed):
    return {
        event.zone: event.subject for event in reversed(p.fork(seed).spawn_step().events) if event.kind == "spawn-card"
    }


def test_spawn_cards_follow_the_decks_counts():
    p = Position.on_grid("black-plague", ". .", spawns=["B1"])
    assert_fits([first_cards(p, seed)["B1"] for seed in range(400)], p.deck("spawn"))


def test_any_face_down_objective_is_as_likely_to_be_the_key():
    p = Position.on_grid("black-plague", ".", objectives=["A1"] * 3, hidden_colors=["blue", "green"])
    orders = [tuple(p.fork(seed).do("take-objective").do("take-objective").taken) for seed in range(180)]
    assert_fits(orders, {pair: 1 for pair in product(("red", "blue", "green"), repeat=2) if pair[0] != pair[1]})


def test_variants_share_their_luck_though_one_draws_more():
    plain, more = (Position.on_grid("black-plague", ". . .", spawns=spawns) for spawns in (["C1"], ["B1", "C1"]))
    assert sum(first_cards(plain, seed)["C1"] == first_cards(more, seed)["C1"] for seed in range(50)) >= 45


def test_a_room_draws_the_same_card_whenever_it_is_opened():
    p = Position.on_grid("black-plague", ". hall", doors=["A1-B1"]).set_hero(cards=["axe"])
    for seed in range(5):
        assert p.fork(seed).do("open-door").enemies == p.fork(seed).end_round().do("open-door").enemies


@pytest.mark.parametrize(
    ("game", "hero", "enemies"),
    [
        ("black-plague", {"cards": ["sword"], "skills": ["roll-six-combat", "roll-melee"]}, {"walker": 5}),
        ("black-plague", {"cards": ["crossbow"], "skills": ["lucky", "point-blank", "reaper-combat"]}, {"fatty": 3}),
        ("dceased", {"cards": ["trident-of-poseidon"], "power": 4}, {"aquaman": 1, "brute": 1}),
    ],
)
def test_kills_follow_the_preview(game, hero, enemies):
    p = Position.on_grid(game, ".", strategy="idle").set_hero(**hero).add_enemies("A1", **enemies)
    attack = p.actions("attack")[-1]
    odds = {kills: chance for kills, chance in enumerate(p.preview(attack).kills) if chance}
    forks = [p.game.fork(seed) for seed in range(400)]
    for fork in forks:
        fork.apply(attack)
    assert_fits([sum(fork.kills.values()) for fork in forks], odds)
