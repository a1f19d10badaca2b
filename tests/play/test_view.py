"""What a bot can see, and what it cannot."""

from dataclasses import FrozenInstanceError

import pytest

import simulator as sim
from simulator.core.chance import Luck
from simulator.core.state.state import State
from simulator.testing import Position

FACTS = [name for name in dir(sim.View) if not name.startswith("_") and isinstance(getattr(sim.View, name), property)]


@pytest.fixture
def inn():
    return Position.on_grid(
        "black-plague",
        "inn inn cellar / . . .",
        heroes={"ann": "A2", "silas": "B2"},
        doors=["A1-A2", {"at": "B1-C1", "color": "blue"}],
        objectives=[{"at": "inn", "color": "blue"}, "cellar"],
        spawns=["C2"],
        exit="C2",
        goals=[{"type": "take-objectives"}, {"type": "reach-exit"}],
    )


def test_the_map_and_its_ways(inn):
    view = inn.game.view
    assert view.zone("b1") == view.zone("Inn") == "A1"
    assert [view.zone_kind(zone) for zone in ("inn", "B2")] == ["room", "street"]
    assert view.sight("A2") == {"A2": 0, "B2": 1, "C2": 2}
    assert (view.distance("C2", "cellar"), view.path("C2", "cellar")) == (None, None)
    assert view.distance("C2", "cellar", through_doors=True) == 4
    assert view.path("C2", "cellar", through_doors=True) == ["B2", "A2", "A1", "C1"]
    assert view.path("A2", "A2") == []
    assert [(door.color, door.open, door.locked) for door in view.doors] == [
        (None, False, False),
        ("blue", False, True),
    ]


def test_heroes_and_enemies(inn):
    inn.set_hero("ann", hands=["sword"], body="plate-armor", backpack=["water"], wounds=1).add_enemies("C2", walker=2)
    view = inn.game.view
    ann = view.hero()
    assert (ann.name, ann.health, ann.actions, ann.armor) == ("ann", 2, 3, view.card("plate-armor").armor)
    assert (ann.hands, ann.body, ann.backpack) == (["sword"], "plate-armor", ["water"])
    assert [hero.name for hero in view.heroes_in("B2")] == ["silas"]
    assert view.enemies == {"C2": {"walker": 2}}
    assert view.enemy_steps("C2") == ["B2"]
    assert view.enemy("fatty").toughness == 2


def test_goals_show_their_progress(inn):
    objectives, leaving = inn.game.goals
    assert (objectives.missing, objectives.zones, objectives.open) == (2, ["A1", "C1"], True)
    assert (leaving.missing, leaving.zones) == (2, ["C2"])
    inn.set_hero("ann", at="inn").do("take-objective")
    assert (inn.game.goals[0].missing, inn.game.goals[0].zones) == (1, ["C1"])


def test_a_goal_points_to_the_missions_action():
    goals = [{"type": "event", "event": "mission-action", "subject": "ring"}]
    p = Position.on_grid("dceased", ". . .", actions=[{"name": "ring", "at": "C1"}], goals=goals)
    assert p.game.goals[0].zones == ["C1"]


def test_a_search_shows_in_the_deck(inn):
    before = inn.game.deck()
    inn.set_hero("ann", at="inn").cards("torch").do("search")
    assert inn.game.deck() == before | {"torch": before["torch"] - 1}


@pytest.mark.parametrize("mission", ["the-shepherds", "fall-of-metropolis"])
def test_no_fact_depends_on_the_luck_to_come(mission):
    game = sim.new_game(mission, strategy="random", seed=3)
    game.play(rounds=2)
    facts = [name for name in FACTS if name != "random"]
    seen = [{name: getattr(twin.view, name) for name in facts} for twin in (game, game.fork(1), game.fork(2))]
    assert seen[0] == seen[1] == seen[2]
    assert any(token.kind == "objective" and token.name is None for token in game.tokens)
    assert {name: getattr(game, name) for name in facts if name != "question"}.items() <= seen[0].items()
    assert not [name for name in FACTS if isinstance(getattr(game.view, name), State | Luck | sim.Game)]


def test_the_view_is_read_only(inn):
    view = inn.add_enemies("C2", walker=1).game.view
    view.enemies["C2"]["walker"] = 9
    view.hero().cards.append("inferno")
    view.zones.clear()
    assert (view.enemies, view.hero().cards, len(view.zones)) == ({"C2": {"walker": 1}}, [], 5)
    with pytest.raises(AttributeError):
        view.round = 5
    with pytest.raises(FrozenInstanceError):
        view.hero().wounds = 0
    with pytest.raises(TypeError, match="read-only"):
        view.counters["cheat"] = 1


def test_wrong_names_get_the_nearest(inn):
    view = inn.game.view
    for ask, nearest in [(view.hero, "ann"), (view.zone, "inn"), (view.card, "sword"), (view.deck, "spawn")]:
        with pytest.raises(sim.InputError, match=f"did you mean '{nearest}'"):
            ask(nearest + "x")


def test_the_odds_of_a_shot_into_a_friends_zone(inn):
    game = inn.set_hero("ann", cards=["crossbow"]).add_enemies("B2", walker=1, fatty=2).game
    (shot,) = inn.actions("attack")
    odds = game.preview(shot)
    assert (odds.shot.dice, odds.shot.accuracy, odds.actions, odds.noisy) == (2, 4, 1, False)
    assert odds.hits == odds.kills == pytest.approx((0.25, 0.5, 0.25))
    assert (odds.chance, odds.mean_kills, odds.mean_friendly_hits) == pytest.approx((0.75, 1, 1))
    assert game.preview(shot, dice=3, spares_friends=True).mean_friendly_hits == 0
    assert game.preview(shot, dice=3).mean_kills == pytest.approx(1.5)
    assert game.preview(shot) == odds
    with pytest.raises(sim.IllegalChoiceError):
        game.preview(sim.Action("attack", zone="C1"))


@pytest.mark.parametrize("rule", ["misses", "follow-up", "ones"])
def test_friendly_hits_are_as_previewed(rule):
    lucky = {"new": True, "health": 20, "equipment": ["crossbow"], "skills": {"blue": ["sixes"]}}
    pack = {"heroes": {"lucky": lucky, "tough": {"new": True, "health": 20, "equipment": []}}}
    pack["skills"] = {"sixes": {"new": True, "effects": [{"type": "roll-six"}]}}
    settings = {"friendly_fire": rule, "equipment.crossbow.attack.damage": 1}
    p = Position.on_grid("black-plague", ". .", {"lucky": "A1", "tough": "B1"}, rules=pack, set=settings)
    (shot,) = p.add_enemies("B1", abomination=1).actions("attack")
    forks = [p.game.fork(seed, "idle") for seed in range(1500)]
    for fork in forks:
        fork.apply(shot)
    mean = sum(fork.hero("tough").wounds for fork in forks) / len(forks)
    assert mean == pytest.approx(p.game.preview(shot).mean_friendly_hits, abs=0.06)


def test_the_odds_of_a_door(inn):
    inn.set_hero("ann", cards=["short-sword"])
    odds = inn.game.preview(*inn.actions("open-door"))
    assert (odds.chance, odds.noisy) == (0.5, True)


@pytest.mark.parametrize("mission", ["the-shepherds", "high-tide"])
def test_actions_cost_what_their_previews_say(mission):
    checked = set()
    for seed in range(4):
        game = sim.new_game(mission, strategy="random", seed=seed)
        while not game.over:
            before, action = game.hero(), game.view.random.choice(game.legal_actions())
            cost = game.preview(action)
            game.apply(action)
            after = game.hero(before.name)
            unaided = (after.skills, after.cards) == (before.skills, before.cards) and action.effect != "gain-action"
            if game.active == before.name and action.kind != "end-turn" and unaided:
                assert before.actions - after.actions == cost.actions, action
                checked.add(cost.actions)
    assert checked >= {0, 1, 2}
