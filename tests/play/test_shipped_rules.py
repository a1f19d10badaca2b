"""The two shipped rules that need code."""

import pytest

import simulator as sim
from simulator.testing import Position

NO_AMBUSH = {"equipment.aaahh.count": 0}


def test_a_room_holds_a_d6_of_finds_and_then_needs_a_six():
    p = Position.on_grid("black-plague", "inn loft", rules="limited-finds", openings=["A1-B1"], set=NO_AMBUSH)

    def finds(*dice):
        p.set_hero(cards=[]).turn("hero").dice(*dice).do("search")
        return len(p.hero().cards)

    assert [finds(2), finds(), finds(5), finds(6), finds(1)] == [1, 1, 0, 1, 0]
    p.set_hero(at="loft")
    assert [finds(1), finds(4)] == [1, 0]


def test_limited_finds_yields_fewer_cards_over_many_games():
    class Looter(sim.Strategy):
        def choose_action(self, view, actions):
            return next((action for action in actions if action.kind == "search"), actions[-1])

    mission = {
        "game": "black-plague",
        "map": {"grid": "inn", "start": "A1"},
        "goals": [{"type": "survive", "rounds": 12}],
    }
    variant = {"scarce": "limited-finds"}
    games = sim.run(mission, heroes="nelly", strategy=Looter, variant=variant, set=NO_AMBUSH, games=100, jobs=1).games
    assert games.filter(variant="baseline")["cards_found"].min() >= 12
    assert games.filter(variant="scarce")["cards_found"].mean() == pytest.approx(3.5 + 8.5 / 6, abs=0.7)


@pytest.fixture
def crowded():
    p = Position.on_grid("black-plague", ". .", {"hero": "A1", "friend": "B1"}, rules="aim", strategy="tactician")
    return p.set_hero(cards=["crossbow", "short-sword"]).add_enemies("B1", walker=1, runner=2)


def test_aim_frees_one_shot_from_priority_and_friendly_fire(crowded):
    p = crowded.turn("hero").do("house-rule", name="aim")
    assert (p.hero().actions, p.can("house-rule")) == (2, False)
    p.choose("target", enemy="runner").dice(6, 1).do("attack")
    assert (p.enemies["B1"], p.hero("friend").wounds) == ({"walker": 1, "runner": 1}, 0)
    p.dice(6, 1).do("attack")
    assert (p.enemies["B1"], p.hero("friend").wounds) == ({"runner": 1}, 2)


def test_a_melee_attack_does_not_use_up_the_aim(crowded):
    p = crowded.add_enemies("A1", walker=1).turn("hero").do("house-rule").dice(6).do("attack", zone="A1")
    assert p.dice(1, 1).do("attack", zone="B1").hero("friend").wounds == 0


def test_aim_is_worth_something_only_where_it_helps(crowded):
    assert crowded.turn("hero").actions("house-rule")[0].worth > 1
    assert crowded.set_hero("friend", at="A1").actions("house-rule")[0].worth == 0
    assert not crowded.set_hero(cards=["sword"]).can("house-rule")


def test_the_tactician_aims_in_real_games():
    usage = sim.run("the-shepherds", rules="aim", games=4, jobs=1, tables="usage").table("usage")
    aims = usage.filter(item="house-rule", group="action")
    assert 0 < aims["used"].sum() < aims["offered"].sum()
