"""A mission's set-up and special rules in words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator.analysis.wording.special_rules import EFFECT_WORDS, EVENT_WORDS, special_rules
from simulator.content import load_scenario
from simulator.content.finding import shipped_missions
from simulator.games.registry import GAMES, RESULTS
from simulator.model.script import EVENTS
from simulator.report.mission_sheet import setup_lists
from simulator.testing import generators

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


def sheet(mission):
    return {bullets.title: bullets.items for bullets in setup_lists(load_scenario(mission))}


def test_every_event_and_effect_has_words():
    assert (set(EVENT_WORDS), set(EFFECT_WORDS)) == (set(EVENTS), set(RESULTS))


@pytest.mark.parametrize("mission", shipped_missions())
def test_no_shipped_mission_shows_an_id_or_loses_a_rule(mission):
    scenario = load_scenario(mission)
    text = " ".join(item for items in sheet(mission).values() for item in items)
    assert set(re.findall(r"\b[a-z]+(?:[-_][a-z]+)+\b", text)) <= {"face-down"}
    assert len(special_rules(scenario)) >= len(scenario.triggers) + len(scenario.actions) + len(scenario.bars)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            {
                "event": "objective-taken",
                "subject": "green",
                "if": [{"type": "clear", "enemy": "abomination"}],
                "roll": 4,
                "times": 1,
                "effects": [{"type": "place-enemy", "enemy": "fatty", "count": 2, "at": "B1"}],
            },
            (
                "When the green objective is taken, if there is no abomination on the board, on a roll of 4+: "
                "place 2 fatties in B1 (once only)."
            ),
        ),
        (
            {
                "event": "round-end",
                "round": 3,
                "chance": 0.3,
                "effects": [{"type": "give-xp", "who": "ann", "count": 2}],
            },
            "At the end of round 3, with a chance of 30%: Ann gains 2 XP.",
        ),
        (
            {
                "event": "enemy-killed",
                "subject": "walker",
                "once_each": "action",
                "if": [{"type": "counter", "counter": "old-keys", "most": 2}],
                "effects": [{"type": "add-counter", "counter": "old-keys"}, {"type": "give-card", "card": "short-bow"}],
            },
            (
                "When a walker is killed, if the old keys counter is at most 2: the old keys counter rises by 1; "
                "the hero gains Short Bow (once each action)."
            ),
        ),
    ],
)
def test_a_trigger_keeps_all_its_terms(gamble, keys, words):
    board = {"grid": ". .", "start": "A1", "objectives": ["B1"], "hidden_colors": ["green"]}
    assert sheet(gamble(map=board, triggers=[keys]))["Special rules"] == [words]


def test_an_action_a_bar_and_changed_rules(gamble):
    action = {"name": "pay-the-toll", "at": "A1", "pay": "torch", "roll": 3, "effects": [{"type": "heal"}]}
    barred = [{"at": "B1", "until": [{"type": "round", "count": 3}]}]
    found = sheet(gamble(actions=[action], barred=barred, rules={"objective_xp": 3}, equipment={"axe": {"count": 0}}))
    assert found["Special rules"] == [
        "Heroes cannot enter B1 until the round is at least 3.",
        (
            "Pay the toll: a hero in A1 may do this for 1 action, if the hero has a Torch card. "
            "To pay, the hero discards Torch. It works on a roll of 3+. Then the hero heals 1 wound."
        ),
        "XP for taking an objective. Here: 3 (usually 5).",
        "Take Axe out of the deck.",
    ]
    assert found["To win"][-1] == "The game is lost if a hero dies."


@given(st.sampled_from(list(GAMES)).flatmap(generators.missions))
def test_any_mission_is_told_in_whole_sentences(mission):
    for sentence in (item for items in sheet(mission).values() for item in items):
        assert not re.search(r"  | [.,;:]|[:,]\.|[{}]|\bNone\b.", sentence.removeprefix("None.")), sentence
