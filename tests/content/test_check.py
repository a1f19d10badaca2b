"""`check` finds every problem, and says where it is and how to mend it."""

import pytest

from simulator.content import GAMES, ContentWarning, check, load_scenario
from simulator.content.finding import house_rules, shipped_missions
from simulator.testing import Position

BROKEN = '''\
game = "black-plague"
[map]
grid = """
inn inn pantry . shed
.   .   .      .
.   .   .      . .
"""
start = "B2"
deadline = 4
spawn = ["A2"]
doors = [
    { at = "D1-E1", color = "blue" },
    "B1-C2",
]
objectives = [{ at = "E1", color = "blue" }]
enemies = [{ at = "D2", type = "walkr" }]
[[goals]]
type = "take-objectives"
[[goals]]
type = "hold"
cards = ["inferno"]
[equipment.hamer]
count = 2
'''


def test_every_problem_at_once_by_line(write):
    expected = [
        (5, "map.grid", "row 2 has 4 cells"),
        (9, "map.deadline", "top-level key; move it above"),
        (10, "map.spawn", "did you mean 'spawns'"),
        (12, "map.doors.1", "the blue objective in E1 cannot be reached, as it lies behind a lock"),
        (13, "map.doors.2", "B1 and C2 do not touch"),
        (16, "map.enemies.1.type", "did you mean 'walker'"),
        (17, "goals.1", "the objective in E1 cannot be reached"),
        (19, "goals.2", "'inferno', and none can be found"),
        (22, "equipment.hamer", "did you mean 'hammer'"),
    ]
    problems = check(write("broken.toml", BROKEN))
    assert [(problem.line, problem.key) for problem in problems] == [(line, key) for line, key, _ in expected]
    for problem, (_, _, words) in zip(problems, expected, strict=True):
        assert words in problem.message


def test_a_problem_names_the_file_that_has_it(write, cellar_text):
    parent = write("parent.toml", cellar_text.replace('"E2"', '"F2"'))
    problems = check(write("child.toml", 'extends = "parent.toml"\n\n[Rules]\nSplit = "odd"'))
    errors = [(p.file, p.line, p.key) for p in problems if p.severity == "error"]
    assert errors == [(str(parent.with_name("child.toml")), 4, "Rules.Split"), (str(parent), 12, "map.exit")]


def changed(mission, changes):
    board = {key.removeprefix("map_"): value for key, value in changes.items() if key.startswith("map_")}
    return (
        mission
        | {key: value for key, value in changes.items() if not key.startswith("map_")}
        | {"map": mission["map"] | board}
    )


def goal(kind, **keys):
    return {"goals": [{"type": kind, **keys}, "reach-exit"]}


def trigger(event, effect, **keys):
    return {"triggers": [{"event": event, "effects": [effect], **keys}]}


NO_FIRE = {"equipment": {"torch": {"count": 0}}}
NO_DAMAGE = {"skills": {skill: {"effects": []} for skill in ("damage-melee", "damage-with-sword")}}
NO_TOOLS = {
    "equipment": {card: {"door": 0} for card in ("axe", "dagger", "hammer", "sword", "short-sword", "great-sword")}
}
LOCKED = {"map_doors": ["B1-B2", {"at": "D1-E1", "locked": True}]}


@pytest.mark.parametrize(
    ("changes", "severity", "words"),
    [
        ({"format": 2}, "error", "upgrade"),
        ({"game": "plague"}, "error", "did you mean 'black-plague'"),
        ({"game": None}, "error", "must name its game"),
        ({"goals": []}, "error", "needs a goal"),
        ({"start": "B2"}, "error", "move it under [map]"),
        ({"split": "even"}, "error", "move it under [rules]"),
        ({"map_start": None}, "error", "'start' is missing"),
        ({"map_start": "Z9"}, "error", "runs from A1 to E2"),
        ({"map_start": "in"}, "error", "did you mean 'inn'"),
        ({"map_grid": "inn inn pantry . shed\n# . . . ."}, "error", "A2 is off the board"),
        ({"map_grid": "inn inn pantry . inn\n. . . . .", "map_spawns": ["inn"]}, "error", "'inn' is 2 zones (A1, E1)"),
        ({"map_doors": ["A1-B1"]}, "error", "in one zone"),
        ({"map_doors": ["C1-B1"]}, "error", "both openings and doors"),
        ({"map_hidden_colors": ["green", "pink", "grey"]}, "error", "there are 2"),
        ({"map_enemies": [{"at": "A2", "type": "abomination", "count": 2}]}, "error", "the box has 1"),
        ({"map_vaults": {"inn": {"doors": ["A1"]}}}, "error", "already names a room"),
        ({"map_building_spawns": ["A2"]}, "error", "not a room"),
        (goal("kill", enemy="fatty", rounds=3), "error", "'kill' does not use 'rounds'"),
        (goal("survive"), "error", "needs 'rounds'"),
        (trigger("round-end", {"type": "give-xp"}), "error", "happens to no hero"),
        (trigger("setup", {"type": "place-enemy", "enemy": "fatty"}), "error", "add `at`"),
        (trigger("enemy-killed", {"type": "heal"}, subject="faty"), "error", "did you mean 'fatty'"),
        ({"equipment": {"axe": {"dice": 2}}}, "error", "attack = { dice"),
        ({"equipment": {"crossbow": {"attack": {"range": 2}}}}, "error", "give both ends"),
        ({"equipment": {"Short Bow": {}, "short-bow": {}}}, "error", "the same key"),
        ({"spawn_cards": {"card-01": {"red": "slam fatty"}}}, "error", "has no special spawn cards"),
        ({"enemies": [{"at": "A2", "type": "fatty"}]}, "error", "goes under [map]"),
        ({"rules": {"level_xp": [7, 5, 43]}}, "error", "three rising numbers"),
        ({"rules": {"actions": {"by_heroes": {"few": 4}}}}, "error", 'such as "4"'),
        ({"by_heroes": {"1-2": {"rules": {"splt": "even"}}}}, "error", "(hero count 1-2)"),
        ({"map_exit": []}, "unwinnable", "the map has no exit"),
        ({"map_walls": ["D2-E2"]}, "unwinnable", "the exit at E2 cannot be reached"),
        ({"map_doors": ["D1-E1"]}, "unwinnable", "is an opening or a door missing"),
        (LOCKED, "unwinnable", "no trigger that can happen unlocks it"),
        (NO_TOOLS, "unwinnable", "no card within reach opens doors"),
        (goal("take-objectives", count=4), "unwinnable", "the map has 3"),
        (goal("take-objectives", color="bleu"), "unwinnable", "no bleu objective"),
        (goal("survive", rounds=31), "unwinnable", "the deadline, round 30"),
        (goal("hold", cards=["water"] * 3), "unwinnable", "only 2 can be found"),
        (goal("hold", cards=["water"]) | {"rules": {"banned_actions": "search"}}, "unwinnable", "none can be found"),
        (goal("kill", enemy="abomination") | NO_FIRE | NO_DAMAGE, "unwinnable", "deals the 3 damage"),
        (
            goal("kill", enemy="necromancer") | {"spawn_cards": {"necromancer": {"count": 0}}},
            "unwinnable",
            "ever appears",
        ),
        (goal("event", event="fire-lit") | NO_FIRE, "unwinnable", "lights bile"),
        (goal("reach-level", level="red") | {"rules": {"max_xp": 40}}, "unwinnable", "ends at 40"),
        (goal("rescue", count=1), "unwinnable", "too few bystanders"),
        (goal("rescue", count=1) | {"game": "dceased"}, "unwinnable", "too few bystanders"),
        (goal("reach-exit", count=3), "warning", "(hero count 1-2)"),
        ({"map_doors": ["B1-B2", {"at": "D1-E1", "color": "green"}]}, "warning", "1 of the 2 deals cannot be won"),
        ({"map_hidden_colors": []}, "warning", "never wakes: there is no green objective"),
        ({"goals": ["take-objectives"]}, "warning", "no goal uses the exit"),
        ({"map_equipment": [{"at": "A1", "deck": "vault", "count": 3}]}, "warning", "which has 2"),
        (trigger("objective-taken", {"type": "heal"}, subject="pink"), "warning", "can never happen"),
        ({"rules": {"max_power": 6}}, "error", "does nothing in black-plague"),
    ],
)
def test_problems(cellar, changes, severity, words):
    problems = check(changed(cellar, changes))
    assert severity in [problem.severity for problem in problems if words in problem.message], problems
    assert severity == "error" or "error" not in [problem.severity for problem in problems]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        goal("kill", enemy="abomination") | NO_FIRE,
        goal("kill", enemy="abomination") | NO_DAMAGE,
        goal("hold", cards=["inferno"]) | trigger("objective-taken", {"type": "give-card", "deck": "vault"}),
        LOCKED | trigger("objective-taken", {"type": "unlock-door", "doors": "D1-E1"}, subject="blue"),
        {"map_doors": ["B1-B2"], "map_vaults": {"crypt": {"doors": ["inn", "shed"]}}},
    ],
)
def test_no_false_alarms(cellar, changes):
    assert check(changed(cellar, changes)) == []


@pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")
@pytest.mark.parametrize("game", GAMES)
def test_a_rescue_that_check_passes_can_be_made_in_either_game(game):
    board = {"grid": ". .", "start": "A1", "bystanders": [{"at": "A1", "card": "monk"}]}
    mission = {"game": game, "map": board, "bystanders": {"monk": {"new": True}}, "goals": ["rescue"]}
    assert check(mission) == []
    assert Position(mission, 1).can("rescue")


@pytest.mark.parametrize(
    "repeated",
    [
        {"crypt": {"doors": ["inn", "inn", "shed"]}},
        {"crypt": {"doors": ["A1", "shed", "B1"]}},
        {"crypt": {"doors": ["inn", "shed"]}, "well": {"doors": ["crypt", {"at": "crypt"}]}},
        {"crypt": {"doors": ["inn", "shed", "well"]}, "well": {"doors": ["crypt"]}},
    ],
)
def test_a_vault_door_listed_twice_is_one_door(cellar, repeated):
    with pytest.warns(ContentWarning, match="is listed twice, and counts once") as caught:
        doors = load_scenario(changed(cellar, {"map_vaults": repeated})).map.doors
    assert (len(caught), sum(door.cells is None for door in doors)) == (1, 1 + len(repeated))


def test_vault_doors_that_differ_both_stay_for_triggers_to_name(cellar):
    vaults = {"crypt": {"doors": ["inn", {"at": "inn", "color": "pink", "locked": True}]}}
    changes = {"map_vaults": vaults} | trigger("objective-taken", {"type": "open-door", "doors": "pink"})
    with pytest.warns(ContentWarning, match="doors.2: the door between A1 and crypt is listed twice with different"):
        scenario = load_scenario(changed(cellar, changes))
    assert scenario.triggers[0].consequences[0].doors == (3,)


def test_a_door_after_a_repeat_is_reported_at_its_own_place(cellar):
    vaults = {"crypt": {"doors": ["inn", "inn", {"at": "shed", "locked": True}]}}
    problems = check(changed(cellar, {"map_vaults": vaults}))
    assert [problem.key for problem in problems if "never open" in problem.message] == ["map.vaults.crypt.doors.3"]


def test_an_unwinnable_mission_still_loads(cellar):
    with pytest.warns(ContentWarning, match="can never be met"):
        assert load_scenario(changed(cellar, {"map_exit": []})).map.exits == ()


@pytest.mark.parametrize("name", [*shipped_missions(), *house_rules()])
def test_all_that_is_shipped_is_clean(name):
    assert check(name) == []


def test_a_pack_is_checked_as_a_pack(write):
    [problem] = check(write("pack.toml", 'game = "black-plague"\n[heroes.ann]\nskills.red = ["luky"]'))
    assert (problem.line, problem.key) == (3, "heroes.ann.skills.red.1")


def test_an_empty_pack_is_not_passed_over_in_silence(write):
    assert [(problem.severity, problem.message) for problem in check(write("pack.toml", ""))] == [
        ("warning", "is empty")
    ]
