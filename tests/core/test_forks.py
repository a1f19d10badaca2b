"""A fork is the same position, and is made only between actions."""

import pytest

from simulator import Effect, Strategy
from simulator.testing import Position


def test_a_game_cannot_be_forked_in_the_middle_of_a_rule():
    class Impatient(Strategy):
        def choose_wound(self, view, options):
            view.fork()

    p = Position.on_grid("black-plague", ".", "hero,friend", strategy=Impatient).add_enemies("A1", walker=1)
    with pytest.raises(RuntimeError, match="middle of a rule"):
        p.end_round()


def test_a_fork_keeps_all_that_has_happened(dc):
    class Counting(Effect):
        def on_action(self, game, hero, kind):
            game.counters["actions"] += 1

    p = dc(
        ". . . hall",
        "green-arrow,friend",
        rules=[Counting],
        doors=[{"at": "C1-D1", "locked": True}],
        spawns=["C1"],
        objectives=["A1", "B1"],
        hidden_colors=["blue"],
        bystanders=["A1", "C1", "hall"],
        equipment=["A1", "B1"],
        objects=[{"at": "B1", "card": "lightpost"}],
        enemies=[{"at": "B1", "type": "brute"}],
        triggers=[{"event": "round-start", "effects": [{"type": "place-bile", "at": "A1"}]}],
        deadline=2,
    )
    p.set_hero("friend", cards=["lana-lang"], power=4).turn("friend").do("use", hero="green-arrow").check_copies()
    p.do("end-turn").do("rescue").do("collect").do("take-objective").do("use", ability="net-arrow").check_copies()
    p.end_round().check_copies().end_round().check_copies()
    assert (p.fork().outcome, p.fork().reason) == (p.outcome, p.reason) != (None, None)


def test_a_fork_keeps_what_only_black_plague_has(bp):
    p = bp(spawns=["E1"], enemies={"fatty": {"health": 9}}).set_hero(cards=["invisibility", "mana-blast"])
    p.add_enemies("A1", walker=1).add_enemies("B1", fatty=1).add_enemies("C1", necromancer=1)
    p.dice(6).do("attack", zone="B1").dice(6).do("attack", zone="A1").do("use").check_copies()
    fork = p.fork()
    assert (fork.hero().hidden, fork.enemy_wounds, fork.noise) == (True, {"fatty": 1}, {"A1": 3})
