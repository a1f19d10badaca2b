import polars as pl
import pytest

import simulator as sim
from simulator import content
from simulator.analysis.wording.goals import goal_text


@pytest.fixture(scope="module")
def omen(gamble, quick):
    """An abomination arrives in round 1 of half the games, far away; and only those are lost, in round 4."""
    arrival = [{"type": "place-enemy", "enemy": "abomination", "at": "C1"}]
    doom = [{"type": "wound", "who": "living", "count": 3}]
    mission = gamble(
        map={"grid": ". # crypt", "start": "A1"},
        goals=[{"type": "survive", "rounds": 1}, {"type": "survive", "rounds": 5, "name": "see the dawn"}],
        triggers=[
            {"event": "round-end", "round": 1, "chance": 0.5, "effects": arrival},
            {"event": "round-end", "round": 4, "if": [{"type": "clear", "negate": True}], "effects": doom},
        ],
    )
    return sim.difficulty(mission, heroes=2, games=80, **quick)


def test_every_frame_tells_the_same_story(omen):
    wins = omen.win_rates["wins"].item()
    assert 25 < wins < 55
    assert omen.flawless["count"].item() == wins
    assert omen.losses["count"].sum() == 80 - wins
    assert omen.goals.select("met", "median_round", "stops").rows() == [(80, 1, 0), (wins, 5, 80 - wins)]
    assert omen.lengths.select("outcome", "median").rows() == [("win", 5), ("loss", 4)]
    assert omen.rounds["games"].to_list() == [80, 80, 80, 80, wins]
    assert omen.rounds["enemies"][1] == pytest.approx(1 - wins / 80)
    assert omen.deaths.select("zone", "count").rows() == [("A1", 80 - wins)]


def test_luck_splits_the_win_rate_by_an_early_enemy(omen):
    assert omen.luck.select("enemy", "win_rate_with", "win_rate_without").rows() == [("abomination", 0, 1)]
    assert "an abomination arrives by round 3, the win rate is" in omen.verdict


def test_games_that_end_in_the_early_rounds_say_nothing_of_luck(omen):
    assert sim.difficulty(omen.results, early=4).luck.is_empty()


def test_a_mission_that_is_never_won_names_the_goal_that_stops_it(gamble, quick):
    mission = gamble(deadline=2, goals=[{"type": "survive", "rounds": 1}, {"type": "reach-level", "level": "red"}])
    for heroes in (1, "1-2"):
        assert '"get 1 hero to Red"' in sim.difficulty(mission, heroes=heroes, games=3, **quick).verdict


def test_timeouts_are_shown_apart(gamble, quick):
    answer = sim.difficulty(
        gamble(goals=[{"type": "reach-level", "level": "red"}]), set="max_rounds=1", games=3, **quick
    )
    assert answer.losses.select("outcome", "count").rows() == [("timeout", 3)]
    assert "safety cap stopped 3 games" in answer.verdict
    assert "way to lose" not in answer.verdict


def test_the_verdict_on_one_variant_names_it(gamble, quick):
    answer = sim.difficulty(gamble(), set="actions=2,4", games=2, **quick)
    assert answer.only(variant="actions=4").verdict.startswith("Gamble, 1 hero, actions set to 4: idle wins")
    assert answer.only(variant="baseline").verdict.startswith("Gamble, 1 hero: idle wins")


def test_precision_decides_the_games(gamble, quick):
    rate = sim.difficulty(gamble((0.5, 3)), precision=0.08, **quick).win_rates.row(0, named=True)
    assert rate["high"] - rate["low"] <= 0.16
    assert rate["games"] <= 200


def test_printed_difficulty_is_ranked_without_stand_ins(gamble, quick):
    labels = [
        ("easy", 0.05, "fan"),
        ("easy", 0.3, "fan"),
        ("medium", 0.6, "fan"),
        ("hard", 1, "fan"),
        ("hard", 0.01, "stand-in"),
    ]
    missions = [
        gamble((chance, 3), name=f"m{n}", difficulty=label, source=source)
        for n, (label, chance, source) in enumerate(labels)
    ]
    answer = sim.difficulty(missions, games=40, **quick)
    assert answer.ranking.select("missions", pl.col("correlation").round(2)).rows() == [(4, -0.95)]
    assert answer.only(mission="m3").win_rates["wins"].to_list() == [0]
    with pytest.raises(sim.InputError, match="unknown mission 'm9'"):
        answer.only(mission="m9")


@pytest.mark.parametrize(("heroes", "doubted"), [(1, False), ("1-2", True)])
def test_one_of_several_correlations_needs_more_evidence_than_one_alone(gamble, quick, heroes, doubted):
    """Four easy missions that are always won and three hard ones that never are: p is 1/35."""
    easy = [gamble(name=f"easy{n}", difficulty="easy") for n in range(4)]
    hard = [gamble((1, 3), name=f"hard{n}", difficulty="hard") for n in range(3)]
    answer = sim.difficulty(easy + hard, heroes=heroes, games=1, **quick)
    assert answer.ranking["p_value"].is_between(0.025, 0.05).all()
    assert ("could be chance" in answer.verdict) == doubted


def test_a_saved_run_gives_the_same_answer_and_cannot_be_changed(gamble, quick, tmp_path):
    played = sim.difficulty(gamble((0.5, 3)), games=20, out=tmp_path, **quick)
    saved = sim.difficulty(tmp_path)
    assert all(frame.equals(saved.frames()[name]) for name, frame in played.frames().items())
    with pytest.raises(sim.InputError, match="played already, so games cannot be changed"):
        sim.difficulty(tmp_path, games=40)


@pytest.mark.parametrize(
    ("mission", "texts"),
    [("the-shepherds", ["take every objective"]), ("danse-macabre", ["get every hero out"])],
)
def test_goals_in_words(mission, texts):
    scenario = content.load_scenario(mission)
    assert [goal_text(scenario, goal) for goal in scenario.goals] == texts


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        ({"type": "clear", "enemy": "fatty", "negate": True}, "leave some fatty"),
        ({"type": "kill", "enemy": "fatty", "count": 2, "negate": True}, "do not kill 2 fatties"),
        ({"type": "occupy", "at": "B1", "clear": True}, "have every hero in B1 with no enemy there"),
        ({"type": "event", "event": "fire-lit", "count": 3}, "fire lit (3 times)"),
    ],
)
def test_a_goal_in_words_keeps_its_terms(gamble, goal, text):
    scenario = content.load_scenario(gamble(goals=[goal]))
    assert goal_text(scenario, scenario.goals[0]) == text
