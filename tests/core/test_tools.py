"""simulator.testing itself: a script that goes wrong says so, and each invariant catches the fault that it is for."""

import re

import pytest

import simulator as sim
from simulator.cli import main
from simulator.core.outfit import HAND, Item
from simulator.testing import InvariantError, Position, ScriptError, fuzz, grid_mission

SULK = """
import simulator as sim

class Sulk(sim.Effect):
    def on_door_opened(self, game, hero, zone):
        raise KeyError("hinges")
"""


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (lambda p: p.dice(4), "1 dice were scripted, but 2"),
        (lambda p: p.dice(4, 4, 4), "3 dice were scripted, but 2"),
        (lambda p: p.cards("axe"), "not drawn: axe"),
        (lambda p: p.choose("route"), "never asked"),
        (lambda p: p.dice(6, 6).choose("target", enemy="fatty"), "no target option"),
    ],
)
def test_a_step_that_strays_from_its_script_fails_and_the_script_is_gone(bp, script, message):
    p = bp().set_hero(cards=["sword"]).add_enemies("A1", walker=5, runner=5)
    with pytest.raises(ScriptError, match=message):
        script(p).do("attack")
    p.do("make-noise")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda p: p.add_enemies("Z9", walker=1), "unknown place"),
        (lambda p: p.add_enemies("A1", walkr=1), "did you mean 'walker'"),
        (lambda p: p.add_enemies("A1", abomination=2), "from 0 to 1"),
        (lambda p: p.set_hero(cards=["swrd"]), "did you mean 'sword'"),
        (lambda p: p.set_hero(wounds=3), "from 0 to 2"),
        (lambda p: p.set_hero(cards=["axe"], body="shield"), "either cards"),
        (lambda p: p.set_open("A1", "B1"), "no door"),
        (lambda p: p.add_token("A1", "nose"), "did you mean 'noise'"),
        (lambda p: p.dice(7), "1 to 6"),
        (lambda p: p.set_hero(cards=["inferno"]).cards("inferno"), "no deck holds"),
        (lambda p: p.choose("wounds"), "did you mean 'wound'"),
        (lambda p: p.do("atack"), "did you mean 'attack'"),
        (lambda p: p.do("move", zon="B1"), "did you mean 'zone'"),
    ],
)
def test_a_mistake_in_a_test_is_named(bp, mistake, message):
    with pytest.raises(sim.InputError, match=message):
        mistake(bp())


def test_an_action_must_be_legal_and_unambiguous(bp):
    with pytest.raises(sim.IllegalChoiceError, match="not legal now"):
        bp().do("move", zone="C1")
    with pytest.raises(sim.IllegalChoiceError, match="could be any of"):
        bp(start="B1").do("move")


def sabotage(state, fault):
    hero, walker = state.heroes[0], state.setup.enemy_number["walker"]
    if fault == "ghost":
        state.move_enemies(2, 3, walker, 1)
    elif fault == "leak":
        state.remove_enemies(2, walker, 1)
    elif fault == "teleport":
        hero.zone = 3
    elif fault == "lost card":
        state.decks[0].take(state.setup.card_number["axe"])
    elif fault == "three hands":
        hero.kit = hero.kit.with_items([Item(item.card, HAND) for item in hero.kit.items])
    elif fault == "overdraft":
        hero.spent[0] = 9
    else:
        setattr(hero, fault, 5)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("ghost", "nothing walks through walls: a walker"),
        ("leak", "miniatures are conserved"),
        ("teleport", "nothing walks through walls: hero"),
        ("lost card", "cards are conserved"),
        ("three hands", "more cards than fit"),
        ("overdraft", "more actions"),
        ("wounds", "5 wounds"),
        ("power", "5 Power"),
        ("level", "level 5"),
    ],
)
def test_invariants_catch_a_corrupted_game(bp, fault, message):
    p = bp(". . . # .").add_enemies("C1", walker=1).set_hero(cards=["sword", "hammer", "dagger"])
    state = p._state
    with pytest.raises(InvariantError, match=message), p._step():
        sabotage(state, fault)


def test_invariants_catch_sight_through_a_shut_door():
    p = Position.on_grid("black-plague", ". hall", doors=["A1-B1"])
    p._state.layout.ranges[1] = p._state.layout.ranges[2] = 1
    with pytest.raises(InvariantError, match="sight never crosses"):
        p.checked().do("make-noise")


def test_invariants_catch_a_hit_out_of_priority(bp):
    p = bp().set_hero(cards=["short-bow"]).add_enemies("B1", walker=1, runner=1)
    order = p._state.setup.by_priority
    order[0], order[3] = order[3], order[0]
    with pytest.raises(InvariantError, match="a runner died before a walker"):
        p.dice(6).choose("target", enemy="runner").do("attack")


def nobody_kills(p):
    assert not p.kills, f"{p.kills} died"


def test_a_fuzzed_failure_comes_with_a_short_replay_that_fails_the_same_way():
    failure = fuzz("danse-macabre", 20, heroes=2, invariants=[nobody_kills])
    assert failure.message.startswith("nobody_kills: {'walker': 1} died")
    assert failure.steps <= 8
    with pytest.raises(InvariantError, match=re.escape(failure.message)):
        exec(failure.replay, {"nobody_kills": nobody_kills})


def test_the_replay_keeps_a_rules_arguments_and_the_start_that_was_fuzzed():
    class Curfew(sim.Effect):
        def __init__(self, hour=99):
            self.hour = hour

        def on_turn_start(self, game, hero):
            if game.round == self.hour:
                raise KeyError(game.hero(hero).zone)

    failure = fuzz(grid_mission("black-plague", ". ."), 1, heroes={"hero": "B1"}, rules=Curfew(hour=1))
    assert failure.message == "KeyError: 'A1'"
    with pytest.raises(KeyError, match="A1"):
        exec(failure.replay, {"Curfew": Curfew})


def hordesim(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["check", *map(str, arguments)])
    return stop.value.code, "".join(capsys.readouterr())


def test_check_fuzz_passes_a_sound_mission_and_refuses_no_games(capsys):
    assert hordesim(capsys, "danse-macabre", "--fuzz", 2) == (
        0,
        "danse-macabre: ok\ndanse-macabre: 2 checked games, no invariant broken\n",
    )
    assert hordesim(capsys, "danse-macabre", "--fuzz", 0)[0] == 2


def test_check_fuzz_prints_a_replay_of_a_house_rule_that_raises(capsys, tmp_path):
    (tmp_path / "sulk.py").write_text(SULK)
    status, text = hordesim(capsys, "danse-macabre", "--fuzz", 9, "--heroes", 2, "--rules", tmp_path / "sulk.py:Sulk")
    assert (status, "broken: KeyError: 'hinges'" in text) == (1, True)
    with pytest.raises(KeyError, match="hinges"):
        exec(text.partition("\n\n")[2], {})


def test_the_manuals_examples_run(request):
    examples = re.findall(r"```python\n(.*?)```", (request.config.rootpath / "docs/testing.md").read_text(), re.DOTALL)
    assert examples
    names = {}
    for example in examples:
        exec(example, names)
