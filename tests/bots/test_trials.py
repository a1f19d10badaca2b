"""What the bots have no price for is tried on forks, and an author's `worth` is only a hint."""

import pytest

import simulator as sim
from simulator.testing import Position

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

EXIT = [{"type": "reach-exit"}]


class Offer(sim.Effect):
    def __init__(self, does, worth=0.0, cost=1):
        self.does, self.worth, self.cost = does, worth, cost

    def extra_actions(self, game, hero, actions):
        return [] if game.counters["taken"] else [sim.HouseAction("pray", cost=self.cost, worth=self.worth)]

    def perform(self, game, hero, action):
        game.counters["taken"] += 1
        self.does(game, hero)


def beset(**keys):
    """A wounded hero, whose sword cannot hurt the fatty that is coming."""
    p = Position.on_grid(
        "black-plague", ". " * 9, strategy="tactician", exit="I1", spawns=["E1"], goals=EXIT, **keys
    ).set_hero(hands=["short-sword"], wounds=1)
    return p.add_enemies("B1", fatty=2).game


def takes(rule):
    game = beset(rules=rule)
    game.step()
    return game.counters["taken"] == 1


def smite(game, hero):
    game.kill_enemies("B1", "fatty", 2)


def gamble(game, hero):
    if game.roll("gamble") >= 2:
        smite(game, hero)


@pytest.mark.parametrize("does", [smite, gamble, lambda game, hero: game.win("blessed")])
def test_an_action_that_helps_is_taken_with_no_hint(does):
    assert takes(Offer(does))


@pytest.mark.parametrize(
    "does",
    [
        lambda game, hero: game.lose("cursed"),
        lambda game, hero: game.wound(hero, 2),
        lambda game, hero: game.place_enemies("A1", "runner", 4),
    ],
    ids=["loses", "kills", "spawns"],
)
@pytest.mark.parametrize("cost", [0, 1])
def test_an_action_that_harms_is_left_despite_a_hint(does, cost):
    assert not takes(Offer(does, worth=2.0, cost=cost))


def test_a_gamble_is_judged_by_all_its_results_and_not_by_one():
    def double_or_nothing(game, hero):
        game.win("blessed") if game.roll("fate") == 6 else game.lose("cursed")

    for seed in range(30):
        game = beset(rules=Offer(double_or_nothing), seed=seed)
        game.step()
        assert not game.over


def test_a_trial_leaves_a_rules_own_notes_alone():
    class Once(sim.Effect):
        def __init__(self):
            self.uses = []

        def extra_actions(self, game, hero, actions):
            return [] if self.uses else [sim.HouseAction("smite")]

        def perform(self, game, hero, action):
            self.uses.append(hero)
            game.counters["uses"] = len(self.uses)
            smite(game, hero)

    game = beset(rules=Once())
    game.step()
    assert game.counters["uses"] == 1


def test_a_hint_counts_for_what_no_trial_shows():
    assert [takes(Offer(lambda game, hero: None, worth)) for worth in (0.0, 20.0)] == [False, True]


def test_a_hint_below_zero_rules_an_action_out():
    assert not takes(Offer(smite, worth=-1.0))


def test_a_missions_action_that_no_goal_needs_is_tried_too():
    game = beset(actions=[{"name": "rest", "if": ["wounds"], "actions": 0, "effects": ["heal"]}])
    game.step()
    assert game.hero("hero").wounds == 0


def test_a_captive_is_not_let_out_before_the_party_can_reach_them():
    quest = {
        "game": "black-plague",
        "hero_count": 4,
        "bystanders": {"miller": {"new": True}},
        "map": {
            "grid": ". . . a1 a2\n. # # # #",
            "start": "A1",
            "exit": "A2",
            "doors": ["C1-D1"],
            "openings": ["D1-E1"],
            "bystanders": [{"at": "D1", "card": "miller"}],
        },
        "goals": [{"type": "reach-exit", "cards": ["miller"]}],
        "losses": [{"type": "event", "event": "bystander-died"}],
    }
    games = sim.run(quest, games=40, jobs=1).games
    assert games.filter(reason="bystander-died", rounds=1).is_empty()
    assert games["won"].mean() > 0.7
