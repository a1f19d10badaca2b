"""The parts of a report, in no particular format."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import polars as pl
from matplotlib.axes import Axes

from simulator import plots
from simulator.analysis.answer import Answer, TextTable
from simulator.analysis.questions.comparison import Comparison
from simulator.analysis.questions.difficulty import Difficulty
from simulator.analysis.questions.lineups import Lineups
from simulator.analysis.questions.odds import Odds
from simulator.analysis.questions.sensitivity import Sensitivity
from simulator.analysis.questions.tuning import Tuning
from simulator.analysis.wording.cell_names import varying
from simulator.batch.cells.variants import BASELINE
from simulator.batch.results import CELL_COLUMNS
from simulator.errors import InputError


class Chart(NamedTuple):
    name: str
    draw: Callable[[], Axes]


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: Sequence[str]
    charts: Sequence[Chart] = ()
    tables: Sequence[TextTable] = ()
    commands: Sequence[str] = ()
    page: str = ""  # a whole HTML page to embed


_LAYOUTS: dict[type[Answer], tuple[str, list[Callable[[Any], Axes]]]] = {
    Comparison: ("What does each variant do?", [plots.differences]),
    Lineups: ("Which team?", [plots.teams, plots.contributions, plots.synergies]),
    Tuning: ("Which settings?", [plots.tuning]),
    Sensitivity: ("Can I trust it?", [plots.tornado]),
    Odds: ("Which weapon?", [plots.kills]),
}


def section_of(answer: Answer) -> Section:
    title, charts = _LAYOUTS[type(answer)]
    return _section(title, answer, charts)


def difficulty_sections(answer: Difficulty) -> list[Section]:
    """All the cells at a glance, and then one in detail."""
    one = closest_contest(answer)
    recorded = one.frames()
    charts: list[Callable[[Any], Axes]] = [plots.losses, plots.goals, plots.lengths]
    charts += [plots.horde, plots.danger] if "rounds" in recorded else []
    charts += [plots.deaths] if "deaths" in recorded else []
    charts += [plots.luck] if len(one.luck) else []
    lacking = "This run was made without --tables heroes,rounds, so some charts are missing."
    notes = [] if len(recorded) == len(one.FRAMES) else [lacking]
    if len(answer.win_rates) == 1:
        return [_section("How hard is it?", one, [plots.win_rates, *charts], notes)]
    name = answer.names.of(one.win_rates.row(0, named=True), varying(answer.win_rates))
    sections = [_section("How hard is it?", answer, [plots.win_rates], tables=answer.summary_tables())]
    with suppress(InputError):  # a run with no variants
        sections.append(section_of(Comparison(answer.results)))
    return [*sections, _section(f"The closest contest: {name}", one, charts, notes, one.detail_tables())]


def closest_contest(answer: Difficulty) -> Difficulty:
    """The cell whose win rate is nearest to a half, which has most to show of both winning and losing."""
    order = [pl.col("variant") != BASELINE, (pl.col("win_rate") - 0.5).abs(), -pl.col("hero_count")]
    return answer.only(**answer.win_rates.sort(order, maintain_order=True).select(CELL_COLUMNS).row(0, named=True))


def _section(
    title: str,
    answer: Answer,
    charts: Sequence[Callable[[Any], Axes]],
    notes: Sequence[str] = (),
    tables: Sequence[TextTable] | None = None,
) -> Section:
    drawn = [Chart(draw.__name__.replace("_", "-"), partial(draw, answer)) for draw in charts]
    shown = [table for table in (answer.text_tables() if tables is None else tables) if table.rows]
    return Section(title, [*answer.verdict.splitlines(), *notes], drawn, shown)
