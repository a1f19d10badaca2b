"""Charts, on a mission whose name would break any that did not keep it as text."""

import matplotlib.pyplot as plt
import pytest
from matplotlib.collections import LineCollection
from matplotlib.text import Text

import simulator as sim


def test_the_win_rate_chart_draws_each_rate_and_interval(odd_results):
    ax = sim.plots.win_rates(odd_results)
    bars = [bar for lines in ax.findobj(LineCollection) for bar in lines.get_segments()]
    assert sorted(tuple(bar[:, 1]) for bar in bars) == sorted(odd_results.win_rates().select("low", "high").rows())
    dots = [y for line in ax.lines if line.get_linestyle() == "None" for y in line.get_ydata()]
    assert sorted(dots) == sorted(odd_results.win_rates()["win_rate"])


@pytest.mark.parametrize(
    "chart",
    ["win_rates", "losses", "causes", "killers", "draws", "goals", "lengths", "horde", "danger", "luck", "differences"],
)
def test_charts_of_several_cells_draw_on_the_callers_axes(odd_name, odd_results, chart):
    settings = dict(plt.rcParams)
    figure, ax = plt.subplots()
    answer = sim.compare(odd_results) if chart == "differences" else sim.difficulty(odd_results)
    assert getattr(sim.plots, chart)(answer, ax) is ax
    figure.canvas.draw()  # raises if the name is read as mathematics
    assert any(odd_name in text.get_text() for text in figure.findobj(Text))
    assert dict(plt.rcParams) == settings


def test_a_title_on_the_callers_axes_stays_text(odd_name, odd_mission):
    figure, ax = plt.subplots()
    sim.plots.board(odd_mission, ax)
    figure.canvas.draw()
    assert ax.get_title("left") == odd_name


def test_a_map_of_deaths_needs_one_cell(odd_results):
    with pytest.raises(sim.InputError, match="one cell, not 4"):
        sim.plots.deaths(sim.difficulty(odd_results))


def test_bars_are_the_shares_and_deaths_leave_the_floor_as_it_is(odd_mission, odd_results):
    answer = sim.difficulty(odd_results).only(variant="baseline", hero_count=1)
    assert [bar.get_width() for bar in sim.plots.losses(answer).containers[0]] == answer.losses["share"].to_list()
    won, lost = sim.plots.lengths(answer).containers
    assert (sum(won.datavalues), sum(lost.datavalues)) == (answer.win_rates["wins"][0], answer.causes["count"].sum())
    floor, discs = sim.plots.deaths(answer).collections
    assert (floor.get_facecolor() == sim.plots.board(odd_mission).collections[0].get_facecolor()).all()
    assert len(discs.get_paths()) == 2 * len(answer.deaths) > 0
