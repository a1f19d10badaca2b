"""How a game ends."""

import pytest

APART = {"hero": "A1", "friend": "E1"}


def test_the_game_is_lost_only_when_every_hero_is_dead(dc):
    p = dc(heroes=APART).add_enemies("A1", walker=3).activate_enemies()
    assert p.outcome is None
    assert p.add_enemies("E1", walker=3).activate_enemies().reason == "all-heroes-dead"


@pytest.mark.parametrize(("rules", "outcome"), [({}, "win"), ({"everyone_means": "all"}, "loss")])
def test_a_goal_for_everyone_means_the_living(dc, rules, outcome):
    p = dc(heroes=APART, exit="E1", goals=["reach-exit"], set=rules)
    p.turn("friend").choose("leave", "leave").do("end-turn")
    assert p.outcome is None
    assert p.add_enemies("A1", walker=3).activate_enemies().outcome == outcome


def test_leaving_is_free_needs_a_clear_zone_and_takes_escorts_along(dc):
    goal = {"type": "reach-exit", "cards": ["lois-lane"]}
    p = dc(".", exit="A1", bystanders=[{"at": "A1", "card": "lois-lane"}], goals=[goal]).do("rescue")
    assert p.add_enemies("A1", walker=1).do("end-turn").asked("leave") == []

    p.clear_enemies().do("power-up").do("power-up").do("power-up").choose("leave", "leave").do("end-turn")

    assert p.outcome == "win"


def test_a_win_stands_at_once_even_if_the_same_attack_would_then_kill_the_last_hero(dc):
    p = dc(".", enemies=[{"at": "A1", "type": "hawkman"}], goals=[{"type": "kill", "enemy": "hawkman", "count": 1}])
    p.set_hero(wounds=2).add_enemies("A1", catwoman=1)
    p.dice(6, 6, 6).choose("target", enemy="hawkman").do("attack", power=1)
    assert p.outcome == "win"


def test_a_loss_wins_a_true_tie(dc):
    p = dc(".", objectives=["A1"], goals=["take-objectives"], losses=["take-objectives"])
    assert p.do("take-objective").outcome == "loss"


def test_a_stalled_game_is_a_timeout_and_no_loss(dc):
    p = dc(".", objectives=["A1"], goals=["take-objectives"], set={"max_rounds": 2})
    assert p.end_round().end_round().outcome == "timeout"
