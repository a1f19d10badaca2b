"""Each invariant catches the fault that it is for."""

import pytest

from simulator.core.state.stats import HAND, Item
from simulator.testing import InvariantError, Position


def sabotage(state, fault):
    hero, walker = state.heroes[0], state.catalog.enemy_number["walker"]
    if fault == "ghost":
        state.move_enemies(2, 3, walker, 1)
    elif fault == "leak":
        state.remove_enemies(2, walker, 1)
    elif fault == "teleport":
        hero.zone = 3
    elif fault == "lost card":
        state.decks[0].take(state.catalog.card_number["axe"])
    elif fault == "three hands":
        hero.dashboard = hero.dashboard.with_items([Item(item.card, HAND) for item in hero.dashboard.items])
    elif fault == "overdraft":
        hero.spent[0] = 9
    else:
        setattr(hero, fault, 5)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("ghost", "nothing walks through walls: a walker"),
        ("leak", "miniatures are conserved"),
        ("teleport", "nothing walks through walls: hero"),
        ("lost card", "cards are conserved"),
        ("three hands", "more cards than fit"),
        ("overdraft", "more actions"),
        ("wounds", "5 wounds"),
        ("power", "5 Power"),
        ("level", "level 5"),
    ],
)
def test_invariants_catch_a_corrupted_game(bp, fault, message):
    p = bp(". . . # .").add_enemies("C1", walker=1).set_hero(cards=["sword", "hammer", "dagger"])
    state = p._state
    with pytest.raises(InvariantError, match=message), p._step():
        sabotage(state, fault)


def test_invariants_catch_sight_through_a_shut_door():
    p = Position.on_grid("black-plague", ". hall", doors=["A1-B1"])
    p._state.paths.ranges[1] = p._state.paths.ranges[2] = 1
    with pytest.raises(InvariantError, match="sight never crosses"):
        p.checked().do("make-noise")


def test_invariants_catch_a_hit_out_of_priority(bp):
    p = bp().set_hero(cards=["short-bow"]).add_enemies("B1", walker=1, runner=1)
    order = p._state.catalog.by_priority
    order[0], order[3] = order[3], order[0]
    with pytest.raises(InvariantError, match="a runner died before a walker"):
        p.dice(6).choose("target", enemy="runner").do("attack")
