import tomllib
from pathlib import Path

import numpy as np
import pytest

import simulator as sim

# With 1, 2, 3 and 4 health, a hero lives through these in 1, 4, 7 and 8 games of 8.
BLOWS = [(0.5, 1)] * 3
HEALTH = "heroes.ann.health"


def test_the_choice_is_confirmed_and_its_pack_plays_the_same_games(gamble, quick, tmp_path):
    answer = sim.tune(gamble(*BLOWS), heroes="ann", vary=f"{HEALTH}=1..4", target=0.5, games=100, **quick)
    assert answer.choices.select("settings", "status").rows() == [(f"{HEALTH}=2", "unclear")]
    assert f"about {answer.choices['games_to_settle'].item():,} games would settle it" in answer.verdict
    answer.save(tmp_path / "tuned.toml")
    again = sim.run(gamble(*BLOWS), heroes="ann", rules=tmp_path / "tuned.toml", games=100, **quick)
    assert again.games["outcome"].equals(answer.results.games["outcome"])
    with pytest.raises(sim.InputError, match="exists"):
        answer.save(tmp_path / "tuned.toml")


@pytest.mark.parametrize(
    ("values", "target", "status", "words"),
    [([4, 5], 0.2, "out of range", "all that was tried is too easy"), ([1], 0.45, "between steps", "falls between")],
)
def test_a_missed_target_is_said_to_be_missed(gamble, quick, values, target, status, words):
    answer = sim.tune(gamble(*BLOWS), heroes="ann", vary={HEALTH: values}, target=target, games=60, **quick)
    assert answer.choices["status"].item() == status
    assert words in answer.verdict


def test_one_hero_is_given_the_odds_of_three_who_are_left_alone(gamble, quick):
    mission = gamble((0.5, {"by_heroes": {"1-2": 3, "3": 1}}))
    answer = sim.tune(mission, heroes="ann", vary=f"{HEALTH}=2..4", like=3, games=40, **quick)
    assert tomllib.loads(answer.toml())["by_heroes"] == {"1": {"heroes": {"ann": {"health": 4}}}}


def test_keys_of_the_mission_are_written_as_a_mission(gamble, quick, saved_as, tmp_path):
    mission = saved_as("gamble.toml", gamble((0.9, 3)))
    answer = sim.tune(mission, vary={"triggers.1.chance": [0.1, 0.4]}, target=0.6, games=100, **quick)
    assert not answer.is_pack
    answer.save(tmp_path / "elsewhere" / "tuned.toml")
    again = sim.run(tmp_path / "elsewhere" / "tuned.toml", games=100, **quick)
    assert again.games["outcome"].equals(answer.results.games["outcome"])
    assert answer.choices["settings"].item() == "triggers.1.chance=0.4"


def test_a_mission_given_as_a_mapping_is_written_whole(gamble, quick):
    answer = sim.tune(gamble((0.9, 3)), vary={"triggers.1.chance": [0.1]}, target=0.9, games=30, **quick)
    again = sim.run(tomllib.loads(answer.toml()), games=30, **quick)
    assert again.games["outcome"].equals(answer.results.games["outcome"])


def test_a_mapping_with_paths_and_numpys_numbers_is_written_for_its_folder(gamble, quick, saved_as, tmp_path):
    parent = saved_as("gamble.toml", gamble((0.9, 3)))
    mission = {"extends": parent, "deadline": np.int64(5), "author": None}
    answer = sim.tune(mission, vary={"triggers.1.chance": [0.1]}, target=0.9, games=30, **quick)
    answer.save(tmp_path / "elsewhere" / "tuned.toml")
    assert [Path(name) for name in tomllib.loads(answer.toml(tmp_path / "elsewhere"))["extends"]] == [
        Path("../gamble.toml")
    ]
    again = sim.run(tmp_path / "elsewhere" / "tuned.toml", games=30, **quick)
    assert again.games["outcome"].equals(answer.results.games["outcome"])


def test_enough_games_say_that_a_choice_is_on_target(gamble, quick):
    answer = sim.tune(gamble((0.5, 3)), vary={"triggers.1.chance": [0.02]}, target=0.98, games=200, **quick)
    assert answer.choices["status"].item() == "on target"


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"vary": "actions=1,2"}, "either a target"),
        ({"vary": "actions=1,2", "target": 60}, "0.6 means 60%"),
        ({"vary": "actions=5..1", "target": 0.5}, "runs backwards"),
        ({"vary": "starting_xp=0..900", "target": 0.5}, "901 combinations"),
        ({"vary": "actoins=1,2", "target": 0.5}, "actions"),
        ({"vary": "actions=1,2", "like": 2, "heroes": 2}, "already have the odds"),
    ],
)
def test_bad_input(gamble, quick, keywords, message):
    with pytest.raises(sim.InputError, match=message):
        sim.tune(gamble(), **keywords, **quick)
