"""The Gymnasium environment."""

import copy
import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import simulator as sim
from simulator.gym import Agent, MissionEnv
from simulator.gym.spelling import Spelling, Vocabulary


def episode(env, policy, **reset):
    seen, info = env.reset(**reset)
    total, done = 0.0, False
    while not done:
        assert seen in env.observation_space
        seen, reward, terminated, truncated, info = env.step(policy(seen))
        total, done = total + reward, terminated or truncated
    return total, terminated, info


def first(seen):
    return seen["action_mask"].argmax()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mission", ["danse-macabre", "first-night"])
def test_gymnasiums_checker_passes(mission):
    check_env(gymnasium.make("hordesim/Mission-v0", mission=mission).unwrapped)


def spelt(vocabulary, actions, words=()):
    spelling = Spelling(vocabulary, actions)
    for word in words:
        if chosen := spelling.say(word):
            return [chosen]
    return [it for word in spelling.mask().nonzero()[0] for it in spelt(vocabulary, actions, (*words, word))]


@pytest.mark.parametrize("mission", ["the-shepherds", "high-tide"])
def test_the_mask_reaches_every_legal_action_once(mission):
    env = MissionEnv(mission, strategy="random", rules="aim", set={"starting_xp": 43})
    env.reset(seed=1)
    vocabulary, game = Vocabulary(env._table.scenario), env.game
    while not game.over:
        assert sorted(spelt(vocabulary, game.legal_actions()), key=repr) == sorted(game.legal_actions(), key=repr)
        game.step()
    unlisted = [sim.Action("house-rule", name=f"spell-{number}") for number in range(70)]
    assert sorted(spelt(vocabulary, unlisted), key=unlisted.index) == unlisted


def test_episodes_are_the_games_of_a_run():
    rows = sim.run("first-night", heroes=2, strategy=Agent(first), games=3, seed=4, jobs=1).games
    env = MissionEnv("first-night", heroes=2, strategy="idle")
    for row in rows.iter_rows(named=True):
        total, terminated, info = episode(env, first, seed=None if row["index"] else 4)
        assert (info["outcome"], env.game.round, sum(env.game.kills.values())) == (
            row["outcome"],
            row["rounds"],
            row["kills"],
        )
        assert (total, terminated) == {"win": (1, True), "loss": (-1, True), "timeout": (0, False)}[row["outcome"]]


def test_a_win_pays_one_and_its_progress(dash):
    env = MissionEnv(dash, progress_reward=0.25)
    words = iter([("kind", "move"), ("kind", "end-turn")])
    assert episode(env, lambda seen: env.words.index(next(words)), seed=0)[:2] == (1.25, True)


def test_the_observation_shows_the_board():
    env = MissionEnv("danse-macabre", heroes="ann,silas")
    seen, info = env.reset(seed=0)
    zones, heroes = (dict(zip(env.columns[name], seen[name].T, strict=True)) for name in ("zones", "heroes"))
    assert [env.game.zones[zone] for zone in zones["enemy:fatty"].nonzero()[0]] == ["C1"]
    assert env.game.zones[zones["active-hero"].argmax()] == env.game.hero().zone
    assert (list(heroes["is:silas"]), list(heroes["health"]), heroes["active"].sum()) == ([0, 1], [3, 3], 1)
    assert list(seen["action_mask"]) == list(info["action_mask"]) == list(env.action_masks())


def test_a_masked_word_changes_nothing_and_cannot_go_on_for_ever(dash):
    env = MissionEnv(dash)
    total, terminated, info = episode(env, lambda seen: seen["action_mask"].argmin(), seed=0)
    assert (total, terminated, info["refused"], env.game.hero().actions) == (0, False, True, 3)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_environment_does_even_in_mid_action(clone):
    def story(env, seen):
        told = []
        for number in range(40):
            seen = env.reset()[0] if number == 30 else env.step(first(seen))[0]
            told.append({name: array.tolist() for name, array in seen.items()})
        return told

    env = clone(gymnasium.make("hordesim/Mission-v0", mission="first-night", heroes=2, rules="limited-finds"))
    seen, _ = env.reset(seed=1)
    while not (seen["said"].any() and env.unwrapped.game.hero().actions == 2):
        seen = env.step(first(seen))[0]
    assert story(clone(env), seen) == story(env, seen)
