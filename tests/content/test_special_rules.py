"""What `check` says of special rules that are written wrongly."""

import pytest

from simulator.content import check

HEAD = """game = "black-plague"
goals = "take-objectives"
map = { grid = ". . . hall", start = "A1", doors = ["C1-D1"], objectives = ["D1"] }
"""


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('actions = { name = "" }', "needs a name"),
        ('actions = { name = "a", pay = "tortch" }', "torch"),
        ('actions = { name = "a", pay = { card = "torch", objective = "red" } }', "one of `card`"),
        ('actions = { name = "a", pay = ["torch", "torch"] }', "give it a count"),
        ('actions = { name = "a", pay = { counter = "gold" } }', "raises the counter 'gold'"),
        ('actions = { name = "a", effects = { type = "give-xp", per = "kill" } }', "counts nothing"),
        ('actions = { name = "a", effects = "add-counter" }', "needs 'counter'"),
        ('actions = { name = "a", effects = "give-skill" }', "either a 'skill' or a 'level'"),
        ('actions = { name = "a", effects = { type = "shut-door", doors = "all", at = "A1" } }', "none of these doors"),
        ('actions = { name = "a", if = { type = "wounds", count = 2, most = 1 } }', "at least 2 and at most 1"),
        ('triggers = { event = "setup", effects = "add-hero" }', "add `at`"),
        ('triggers = { event = "setup", effects = "spawn-step", pay = "torch" }', "no hero who could pay"),
        ('triggers = { event = "action", effects = "heal", roll = 5, chance = 0.5 }', "keep one"),
        ('losses = { type = "spawns", at = "here" }', "there is no `here`"),
        ('losses = { type = "reach-level", level = "ultrared" }', "ultrared = true"),
    ],
)
def test_a_mistake_is_told_at_its_line(tmp_path, line, message):
    (tmp_path / "quest.toml").write_text(HEAD + line)
    assert [(problem.line, message in problem.message) for problem in check(tmp_path / "quest.toml")] == [(4, True)]


@pytest.mark.parametrize(("until", "problems"), [("red", True), ({"type": "round", "count": 3}, False)])
def test_a_goal_behind_a_bar_that_never_lifts_is_unwinnable(until, problems):
    board = {"grid": ". . .", "start": "A1", "objectives": ["C1"]}
    mission = {"game": "dceased", "map": board, "goals": "take-objectives", "barred": {"at": "B1", "until": until}}
    assert [problem.severity for problem in check(mission)] == ["unwinnable"] * problems


def test_a_packs_triggers_are_checked_without_a_mission():
    trigger = {"event": "door-opened", "at": "Q7", "effects": {"type": "place-enemy", "enemy": "wakler"}}
    (problem,) = check({"game": "black-plague", "triggers": trigger})
    assert "walker" in problem.message
