"""From the keywords of a run to its cells, their names and their commands."""

import re
from collections import deque

import pytest

import simulator as sim
from simulator.batch.cells.grid import Grid
from strategies import Idle, Tactician

SLOW_HEROES = {"rules": {"actions": 1}}


def cells(mission, **keywords):
    return Grid(mission, **{"strategy": "idle"} | keywords).cells()


@pytest.mark.parametrize(
    ("heroes", "lineups"),
    [
        (None, ["1"]),
        (4, ["4"]),
        ("2-4", ["2", "3", "4"]),
        ("2, 4", ["2", "4"]),
        (range(1, 3), ["1", "2"]),
        ([2, "1-3"], ["2", "1", "3"]),
        ("Ann, SILAS", ["ann,silas"]),
        ("ann,+3", ["ann,+3"]),
        (["ann", "silas"], ["ann,silas"]),
        (["ann", "+1"], ["ann,+1"]),
        ([["ann"], ["silas"]], ["ann", "silas"]),
        (["ann,silas", "silas,ann", 2], ["ann,silas", "silas,ann", "2"]),
    ],
)
def test_each_way_to_write_heroes_gives_its_lineups(dash, heroes, lineups):
    assert [cell.label.lineup for cell in cells(dash, heroes=heroes)] == lineups


def test_a_game_id_is_all_its_missions():
    assert len({cell.label.mission for cell in cells("black-plague")}) == 11


def test_layers_go_rules_then_variant_then_set(dash):
    found = cells(
        dash,
        rules={"rules": {"actions": 5, "backpack": 1, "searches": 7}},
        variant={"slow": {"rules": {"actions": 1}}},
        set="backpack=3",
    )
    rules = {cell.label.variant: cell.scenario.rules for cell in found}
    assert {name: (it.searches, it.actions, it.backpack) for name, it in rules.items()} == {
        "baseline": (7, 5, 3),
        "slow": (7, 1, 3),
    }


@pytest.mark.parametrize(
    ("pack", "setting", "key"),
    [
        ({"rules": {"actions": 5}}, "actions=3", "rules.actions"),
        ({"rules": {"actions": 3}}, "Rules.Actions=5", "rules.actions"),
        ({"by_heroes": {"1": {"rules": {"actions": 5}}}}, "actions=4", "actions"),
        ({"rules": {"banned_actions": ["trade"]}}, "banned_actions=search", "banned_actions"),
        ({"equipment": {"sword": {"attack": {"dice": 4}}}}, "equipment.sword.attack={dice=1}", "sword.attack.dice"),
    ],
)
def test_a_setting_never_cancels_a_variant(dash, pack, setting, key):
    with pytest.raises(sim.InputError, match=f"would overwrite .*{key}.* in the variant 'mine'"):
        cells(dash, variant={"mine": pack}, set=setting)


def test_a_setting_may_add_to_a_variant_or_be_named_beside_it(dash):
    pack = {"rules": {"banned_actions": ["trade"], "actions": 5}}
    found = cells(dash, variant={"mine": pack}, set=['banned_actions={add=["search"]}', "actions=1,2"])
    rules = {cell.label.variant: (cell.scenario.rules.actions, cell.scenario.rules.banned_actions) for cell in found}
    assert (rules["mine"], rules["mine actions=2"]) == ((5, ("trade", "search")), (2, ("trade", "search")))


@pytest.mark.parametrize("values", [[2, 3, 4], [2, 3, 4, 5], range(2, 6), [2, 3, 4, 5, 6]])
def test_numbers_are_several_values_however_many_there_are(dash, values):
    found = cells(dash, set={"enemies.walker.health": values})
    assert [cell.label.variant for cell in found[1:]] == [f"enemies.walker.health={value}" for value in values]


def test_numbers_by_level_are_one_value_in_brackets_and_a_comma_is_no_decimal_point(dash):
    (cell,) = cells(dash, set={"enemies.walker.health": [[2, 3, 4, 5]]})
    assert next(enemy.health for enemy in cell.scenario.enemies if enemy.id == "walker") == (2, 3, 4, 5)
    assert [cell.scenario.rules.starting_xp for cell in cells(dash, set={"starting_xp": "5,0"})] == [0, 5, 0]


@pytest.mark.parametrize("settings", ["deadline=5,6", {"deadline": [5, 6]}, {"deadline": range(5, 7)}])
def test_several_values_make_a_variant_each(dash, settings):
    deadlines = {cell.label.variant: cell.scenario.deadline for cell in cells(dash, set=settings)}
    assert deadlines == {"baseline": 3, "deadline=5": 5, "deadline=6": 6}


@pytest.mark.parametrize("settings", ["level_xp=[5, 10, 20]", {"level_xp": [5, 10, 20]}])
def test_a_list_is_one_value_where_the_key_takes_a_list(dash, settings):
    (cell,) = cells(dash, set=settings)
    assert cell.scenario.rules.level_xp == (5, 10, 20)


def test_python_values_are_set_as_they_are(dash):
    settings = {"overkill": False, "name": 'Run, "run"', "equipment.hammer.attack": {"dice": 4}}
    (cell,) = cells(dash, set=settings)
    hammer = next(card for card in cell.scenario.cards if card.id == "hammer")
    assert (cell.scenario.rules.overkill, cell.scenario.name, hammer.attacks[0].dice) == (False, 'Run, "run"', 4)


def test_settings_cross_with_each_other_and_with_variants(dash):
    found = cells(dash, variant={"slow": SLOW_HEROES}, set=["deadline=5,6", "backpack=1,2"])
    assert len(found) == 2 * (1 + 4)
    assert found[-1].label.variant == "slow deadline=6 backpack=2"


def test_a_variant_is_named_after_a_lone_pack(dash, tmp_path):
    pack = tmp_path / "quick.toml"
    pack.write_text("format = 1\n[rules]\nactions = 4\n")
    assert [(cell.label.variant, cell.scenario.rules.actions) for cell in cells(dash, variant=str(pack))] == [
        ("baseline", 3),
        ("quick", 4),
    ]


def test_repeats_are_played_once_and_namesakes_are_numbered(dash, bots, tmp_path):
    other = tmp_path / "new" / dash.name
    other.parent.mkdir()
    other.write_text(dash.read_text().replace("deadline = 3", "deadline = 4"))
    assert [cell.label.mission for cell in cells([dash, dash, other])] == ["dash", "dash#2"]

    dice = type(cells(dash, strategy=f"{bots}:Dice")[0].strategy)
    found = cells(dash, strategy=["idle", Idle, dice(1), dice(2), dice(1)])
    assert [cell.label.strategy for cell in found] == ["idle", "dice:skip=1", "dice:skip=2"]


class Wary(sim.Strategy):
    def __init__(self, distance=1, allies=None):
        self.distance, self.allies = distance, allies


@pytest.mark.parametrize(
    ("bot", "text"),
    [
        (Tactician(), "tactician"),
        (Tactician(caution=2), "tactician:caution=2"),
        (Tactician(1, 0.5, horizon=3), "tactician:haste=0.5,horizon=3"),
        (Tactician(weights={"step": 2}), "FILE.py:Tactician:..."),
        (sim.Blundering(Tactician(caution=2), 0.1), "tactician:caution=2,blunder=0.1"),
        (Wary("3"), f"{__file__}:Wary:..."),
        (Wary, f"{__file__}:Wary"),
        (Wary(3), f"{__file__}:Wary:distance=3"),
        (Wary(allies=["ann"]), f"{__file__}:Wary:..."),
    ],
    ids=range(9),
)
def test_a_command_never_passes_one_bot_off_as_another(dash, bot, text):
    assert cells(dash, strategy=bot)[0].label.flags.strategy == text


def test_a_bot_changed_after_it_was_made_is_not_passed_off_as_it_was(dash):
    bot = Wary(3)
    bot.distance = 4
    assert cells(dash, strategy=bot)[0].label.flags.strategy == f"{__file__}:Wary:..."


def test_bots_of_one_class_are_named_by_their_arguments_and_kept_apart(dash):
    bots = [Tactician(), Tactician(caution=2), "tactician:caution=2", Tactician(caution=3)]
    bots += [Tactician(weights={"step": step}) for step in (2, 3)] + [Wary(allies=deque([ally])) for ally in "ab"]
    assert [cell.label.strategy for cell in cells(dash, strategy=bots)] == [
        *["tactician", "tactician:caution=2", "tactician:caution=3"],
        *["tactician:...", "tactician:...#2", "wary:...", "wary:...#2"],
    ]


def test_a_bot_that_records_its_arguments_refuses_those_that_it_does_not_take():
    with pytest.raises(TypeError, match="Idle"):
        Idle(3)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"games": 0}, "games must be a whole number from 1"),
        ({"strategy": "tactician:weights=3"}, "must be a mapping"),
        ({"rules": "aimm"}, "did you mean 'aim'"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"games": 5, "precision": 0.1}, "not both"),
        ({"precision": 2}, "0.02 means ±2 points"),
        ({"precision": float("nan")}, "precision must be"),
        ({"seed": -1}, "seed must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"heroes": 0}, "at least 1 hero"),
        ({"heroes": 7}, "1 to 6 heroes"),
        ({"heroes": "6-1"}, "did you mean '1-6'"),
        ({"heroes": "ann,3"}, "ann,+3"),
        ({"heroes": []}, "heroes cannot be"),
        ({"heroes": "anne"}, "did you mean 'ann'"),
        ({"heroes": "ann,ann"}, "twice"),
        ({"heroes": 3, "pool": "ann,silas"}, "only 2"),
        ({"strategy": "randm"}, "did you mean 'random'"),
        ({"strategy": []}, "at least one"),
        ({"tables": "hero"}, "did you mean 'heroes'"),
        ({"set": "deadline"}, "KEY=VALUE"),
        ({"set": "dedline=3"}, "deadline"),
        ({"set": ["deadline=3", "deadline=4"]}, "set twice"),
        ({"set": ["actions=2", "rules.actions=4"]}, "set twice"),
        ({"variant": "slow="}, "NAME=PACK"),
        ({"variant": {"baseline": SLOW_HEROES}}, "already a variant"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(dash, tmp_path, keywords, message):
    with pytest.raises(sim.InputError, match=re.escape(message)):
        sim.run(dash, out=tmp_path / "run", **{"strategy": "idle"} | keywords)
    assert not (tmp_path / "run").exists()
