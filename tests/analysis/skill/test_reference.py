"""The shipped games at each level. Where they are not the engine's, `python benchmarks/reference.py` remakes them."""

import runpy

import polars as pl
import pytest

import simulator as sim
from simulator.analysis.skill.levels import BOTS, SKILLS, setup_of
from simulator.analysis.skill.reference import FILE, Reference, agreement, reference
from simulator.analysis.statistics.skill import Estimate
from simulator.batch.cells.grid import Grid
from simulator.content import load_scenario
from simulator.content.finding import mission_sets
from tests.manual.pages import ROOT

ROWS = pl.read_parquet(FILE)
FIGURES = ["mission", "index", "outcome", "rounds", "decisions", "kills"]


def test_it_has_every_shipped_mission_as_it_is():
    shipped = {cell.label.mission: setup_of(cell.label) for cell in Grid(mission_sets()).cells()}
    assert {quest.mission: quest.setup for quest in reference().quests} == shipped


@pytest.mark.parametrize(("skill", "bot"), [*zip(SKILLS, BOTS, strict=True)])
def test_the_engine_plays_the_recorded_games(skill, bot):
    """The levels share out the missions, but the dear ones replay only the first and the last."""
    missions = [quest.mission for quest in reference().quests]
    missions = missions[SKILLS.index(skill) :: 4] if skill <= 2 else [missions[0], missions[-1]]
    played = sim.run(missions, strategy=bot, games=1, seed=ROWS["seed"][0], jobs=1).games
    recorded = ROWS.filter(pl.col("mission").is_in(missions), skill=skill, index=0)
    assert played.select(FIGURES).rows() == recorded.select(FIGURES).rows()


@pytest.mark.parametrize(
    ("mission", "packs", "boxes"),
    [
        ("famine", [], {"black-plague"}),
        ("famine", ["orcs"], {"black-plague"}),
        ("famine", ["wolfz"], {"black-plague", "wulfsburg"}),
        ("first-night", [], {"dceased"}),
    ],
)
def test_a_mission_is_placed_among_those_of_the_boxes_that_it_needs(mission, packs, boxes):
    assert {quest.box for quest in reference().peers(load_scenario(mission, packs=packs))} == boxes


def test_agreement_counts_the_pairs_of_printed_quests_with_different_labels():
    def quest(label, difficulty, stand_in=False):
        return reference().quests[0]._replace(label=label, difficulty=Estimate(difficulty, 0, 100), stand_in=stand_in)

    quests = [quest("hard", 60), quest("easy", 10), quest("medium", 70), quest("medium", 30), quest("easy", 99, True)]
    assert agreement(quests) == (4, 5)


def test_the_script_records_games_and_prints_the_figures(capsys):
    script = runpy.run_path(str(ROOT / "benchmarks/reference.py"))
    assert script["record"](["danse-macabre"], 1, 1).equals(ROWS.filter(mission="danse-macabre", index=0))
    script["print_labels"](reference())
    script["print_minutes"](reference())
    script["print_tables"](Reference(ROWS.filter(pl.col("mission").is_in(["danse-macabre", "famine"]))), 1, 2, 1)
    printed = capsys.readouterr().out
    assert "| {} of {} |".format(*agreement(reference().quests)) in printed
    assert f"| always the mean | {reference().calibration.error_of_mean:.0f} |" in printed
    assert printed.count("% |") == len(script["TABLES"])
