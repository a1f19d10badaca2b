"""A scripted position that goes wrong says so."""

import pytest

import simulator as sim
from simulator.testing import ScriptError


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
