"""A typical win and a typical loss, to replay."""

import polars as pl

from simulator import plots
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.sources import WON
from simulator.analysis.wording.endings import ending_text
from simulator.analysis.wording.figures import Row, listed
from simulator.analysis.wording.printed import printed_name
from simulator.errors import InputError
from simulator.report.parts import Bullets, Chart, Section
from simulator.report.replaying import replay
from simulator.report.turning_points import point_text


def typical_games(answer: Difficulty, with_pages: bool) -> list[Section]:
    """For an answer with one cell: the win of median length, and the same among the commonest other ending."""
    ((cell, scenario),) = answer.scenarios.items()
    kinds = {"win": (WON, "won")}
    for commonest in answer.causes.head(1).iter_rows(named=True):
        alike = ~WON & (pl.col("reason") == commonest["reason"])
        if commonest["cause"]:
            alike &= pl.col("death_cause") == commonest["cause"]
        why = ending_text(scenario, commonest["reason"], commonest["cause"])
        kinds[commonest["outcome"]] = alike, f"{'lost' if commonest['outcome'] == 'loss' else 'timed out'} ({why})"
    sections = []
    for kind, (wanted, ending) in kinds.items():
        games = answer.results.scan().filter(wanted, cell=cell).select("cell", "index", "outcome", "rounds", "heroes")
        if len(found := games.sort("rounds", "index").collect()):
            row = found.row(len(found) // 2, named=True)
            heroes = listed(printed_name(scenario, hero) for hero in row["heroes"])
            story = f"{scenario.name}, with {heroes}: {ending} in round {row['rounds']}."
            sections.append(_replayed(answer, row, f"A typical {kind}", story, with_pages))
    return sections


def _replayed(answer: Difficulty, row: Row, title: str, story: str, with_page: bool) -> Section:
    if reason := answer.results.manifest.other_engine():
        why = f"Here this run cannot be replayed: {reason}. The same seed may now give another game."
        return Section(title, paragraphs=[story, why])
    commands = [answer.results.replay_command(row)]
    try:
        game = replay(answer.results, row)
    except InputError as error:
        return Section(title, paragraphs=[story, f"It cannot be shown here: {error}"], commands=commands)
    points = [point_text(point) for point in game.turning_points.iter_rows(named=True)]
    return Section(
        title,
        paragraphs=[story],
        charts=[Chart.of(plots.chances, game)],
        lists=[Bullets("Turning points", points, numbered=True)] * bool(points),
        page=game.html if with_page else "",
        commands=commands,
    )
