import pytest

import simulator as sim
from simulator import content
from simulator.analysis.changes import changes
from simulator.analysis.doubts import rulings, stand_in_groups


@pytest.mark.parametrize(("game", "mission"), [("black-plague", "the-shepherds"), ("dceased", "first-night")])
def test_every_second_reading_differs_from_our_own(game, mission):
    ours = content.load_scenario(mission)
    for doubt in rulings(game):
        assert changes(ours, content.load_scenario(mission, settings=doubt.settings)), doubt.subject


def test_only_figures_marked_as_stand_ins_are_moved():
    def dice_moved(*packs):
        doubts = stand_in_groups(content.load_scenario("first-night", packs=packs))
        return next(doubt.settings for doubt in doubts if doubt.name == "Heroes' attack dice: one more")

    assert dice_moved()["heroes.green-arrow.attack.dice"] == "3"
    assert "heroes.batman.attack.dice" not in dice_moved()
    assert "heroes.green-arrow.attack.dice" not in dice_moved({"heroes": {"green-arrow": {"attack": {"dice": 2}}}})
    assert stand_in_groups(content.load_scenario("famine")) == []


def test_the_figure_that_matters_comes_first(gamble, quick):
    answer = sim.sensitivity(gamble((0.5, 3), game="dceased"), heroes="hawkgirl", games=40, **quick)
    moved = answer.swings.filter(answer.swings["difference"] != 0)
    assert moved.select("subject", "reading", "win_rate").rows() == [("Heroes' health", "one more", 1)]
    assert answer.swings["subject"][0] == "Heroes' health"
    assert '"Heroes\' health: one more", easier by' in answer.verdict


def test_a_ruling_that_the_user_has_decided_is_left_alone(gamble, quick):
    subjects = sim.sensitivity(gamble(), set="players=2", games=1, **quick).swings["subject"]
    assert len(subjects) == len(rulings("black-plague")) - 1
    assert not subjects.str.contains("Turn order").any()
