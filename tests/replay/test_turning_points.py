"""The chance to win in a replay."""

import pytest

import simulator as sim
from simulator.report.turning_points import Highlight, turning_points


def test_the_largest_swings_are_told_by_the_news_that_fits_them():
    curve = [0.5, 0.55, 0.8, 0.4, 0.52, 0.3, 0.0]
    news = [
        Highlight(2, 10, -9, "bad news in a good round"),
        Highlight(2, 11, 4, "a door opens"),
        Highlight(3, 20, -3, "Ann is hurt"),
        Highlight(3, 21, -2, "a trifle"),
        Highlight(3, 22, -9, "Ann dies"),
    ]
    points = turning_points(curve, news, [0, 0, 0, 0, 3, 9, 9])
    assert [(point.round, point.text, point.step) for point in points] == [
        (2, "A door opens", 11),
        (3, "Ann is hurt and Ann dies", 22),
        (5, "The enemies on the board go from 3 to 9", None),
        (6, "The heroes lose ground", None),
    ]
    assert (points[1].before, points[1].after) == (0.8, 0.4)


def test_an_even_game_has_no_turning_point():
    assert turning_points([0.93, 0.9, 0.95, 1.0], [], [0] * 4) == []


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
def test_a_sudden_death_is_the_turning_point(sudden_death, game):
    replay = sim.replay(sudden_death | {"game": game})
    assert replay.chances["round"].to_list() == [0, 1, 2]
    assert replay.chances["chance"][1] > 0.1
    assert replay.chances["chance"][2] == 0
    last = replay.turning_points.row(-1, named=True)
    assert (last["round"], last["after"], "dies of a special rule" in last["text"]) == (2, 0, True)
    assert "Round 2, " in replay.log.partition("Turning points")[2]
    line = sim.plots.chances(replay).lines[0]
    assert list(line.get_ydata()) == replay.chances["chance"].to_list()
