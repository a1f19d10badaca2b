"""A typical win and a typical loss, to replay."""

import polars as pl

from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.sources import WON
from simulator.errors import InputError
from simulator.report.replaying import replay
from simulator.report.sections import Section


def typical_games(answer: Difficulty, with_pages: bool) -> list[Section]:
    """For an answer with one cell: the win of median length, and the same among the commonest other ending."""
    (cell,) = answer.scenarios
    games = answer.results.scan().filter(cell=cell).select("cell", "index", "outcome", "reason", "rounds", "heroes")
    kinds = {"win": WON}
    for commonest in answer.losses.head(1).iter_rows(named=True):
        kinds[commonest["outcome"]] = ~WON & (pl.col("reason") == commonest["reason"])
    sections = []
    for kind, wanted in kinds.items():
        alike = games.filter(wanted).sort("rounds", "index").collect()
        if alike.is_empty():
            continue
        row = alike.row(len(alike) // 2, named=True)
        ending = "won" if kind == "win" else f"{'lost' if kind == 'loss' else 'timed out'} ({row['reason']})"
        paragraphs = [f"Game {row['index']}, with {', '.join(row['heroes'])}: {ending} in round {row['rounds']}."]
        if reason := answer.results.manifest.other_engine():
            paragraphs.append(f"Here this run cannot be replayed: {reason}. The same seed may now give another game.")
            sections.append(Section(f"A typical {kind}", paragraphs))
            continue
        try:
            page = replay(answer.results, row).html if with_pages else ""
        except InputError as error:
            page = ""
            paragraphs.append(f"It cannot be shown here: {error}")
        command = answer.results.replay_command(row)
        sections.append(Section(f"A typical {kind}", paragraphs, commands=[command], page=page))
    return sections
