"""Can I trust it?"""

import os
from collections.abc import Sequence
from functools import cached_property

import polars as pl

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments.changes import changes, from_base_game
from simulator.analysis.experiments.doubts import RULING, STAND_IN, Doubt, rulings, stand_in_groups
from simulator.analysis.experiments.experiment import Experiment, Runner, settings_of
from simulator.analysis.experiments.written_keys import Decided
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO
from simulator.analysis.statistics.pairs import differences, pairs_of
from simulator.analysis.statistics.settling import settle_words, with_settling
from simulator.analysis.wording.figures import Columns, Row, counted, percent, points, points_figures, share_figures
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import PoolSpec, RulesSpec, StrategySpec, as_list, packs_among
from simulator.batch.cells.variants import SettingsSpec
from simulator.batch.notes import note, note_caveats
from simulator.batch.results import CELL_COLUMNS, Results
from simulator.batch.run import games_for
from simulator.content import Reference, find_missions
from simulator.content.finding import shipped_missions
from simulator.errors import InputError


def sensitivity(
    mission: Reference,
    *,
    heroes: HeroesSpec | None = None,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> "Sensitivity":
    """How far one win rate moves under each disputed ruling, and with each group of stand-in figures a step off.

    A ruling that the mission, a pack or a setting decides is left as it is, and the verdict names it. The keywords are
    those of `run`.
    """
    games = games_for(games, precision)
    experiment = Experiment(mission, heroes, strategy, rules, set, pool)
    base = experiment.only_cell("sensitivity")
    source = find_missions(as_list(mission)[0])[0]
    decided = Decided(base.scenario, source, packs_among(as_list(rules)), settings_of(base))
    shipped = source if isinstance(source, str) and source in shipped_missions() else ""
    disputed = rulings(base.scenario.game, shipped, base.scenario)
    undecided = [ruling for ruling in disputed if not decided.settles(ruling)]
    doubts, cells = _variants(experiment, base, [*undecided, *stand_in_groups(base.scenario, decided.corrects)])
    if not doubts:
        doubts, cells = _variants(experiment, base, disputed)
        if not doubts:
            raise InputError("there is nothing to vary: these packs decide every disputed ruling, and use no stand-ins")
        note("every disputed ruling is set and there are no stand-ins, so those set to our own reading are varied.")
    note_caveats([base.label])
    command = experiment.grid().command("sensitivity", games=games, precision=precision, seed=seed)
    runner = Runner(seed, jobs, scheduler, progress, command)
    results = runner.play([base, *cells], None if games is None else range(games), precision=precision, out=out)
    return Sensitivity(results, doubts, [ruling for ruling in disputed if ruling not in doubts])


def _variants(experiment: Experiment, base: Cell, candidates: Sequence[Doubt]) -> tuple[list[Doubt], list[Cell]]:
    """The doubts that change something, and their cells. A ruling is no doubt where our reading has been replaced."""
    replaced = {change.path for change in from_base_game(base.scenario)}
    doubts, cells = [], []
    for doubt in candidates:
        cell = experiment.variant_of(base, doubt.name, doubt.settings)
        moved = {change.path for change in changes(base.scenario, cell.scenario)}
        if moved and not (doubt.kind == RULING and moved & replaced):
            doubts.append(doubt)
            cells.append(cell)
    return doubts, cells


class Sensitivity(AnswerFromGames):
    FRAMES = ("baseline", "swings")

    def __init__(self, results: Results, doubts: Sequence[Doubt], decided: Sequence[Doubt] = ()) -> None:
        super().__init__(results)
        self._doubts = doubts
        self._decided = decided

    @cached_property
    def baseline(self) -> pl.DataFrame:
        """The win rate with nothing varied."""
        return self.results.win_rates().head(1)

    @cached_property
    def swings(self) -> pl.DataFrame:
        """The `difference` that each `reading` of a `subject` makes, largest first. `kind` is ruling or stand-in."""
        doubts = pl.DataFrame(
            [(doubt.name, doubt.kind, doubt.subject, doubt.reading, len(doubt.settings)) for doubt in self._doubts],
            schema=["variant", "kind", "subject", "reading", "figures"],
            orient="row",
        )
        frame = doubts.join(with_settling(differences(pairs_of(self.results))), on="variant", maintain_order="left")
        reach = [pl.col("difference").abs().max().over("subject"), pl.col("diverged").max().over("subject"), "subject"]
        return frame.drop(CELL_COLUMNS).sort(reach, descending=[True, True, False], maintain_order=True)

    def text_tables(self) -> list[TextTable]:
        columns: Columns = {
            "if": swing_text,
            "games": lambda row: row["games"],
            "win rate": lambda row: share_figures(row, "win_rate", "win_rate_"),
            "difference": points_figures,
            "games that differ": lambda row: share_figures(row, "diverged", "diverged_"),
        }
        titles = {RULING: "Disputed rulings, read the other way", STAND_IN: "Stand-in figures, a step off"}
        return [TextTable.of(title, self.swings.filter(kind=kind), columns) for kind, title in titles.items()]

    def _findings(self) -> list[str]:
        base, swings = self.baseline.row(0, named=True), self.swings
        findings = [self._headline(base)]
        for kind, noun in ((RULING, "second reading"), (STAND_IN, "stand-in change")):
            own = swings.filter(kind=kind).sort(pl.col("difference").abs(), descending=True, maintain_order=True)
            clear = own.filter(ABOVE_ZERO | BELOW_ZERO)
            if len(clear):
                most = "; ".join(f'"{swing_text(row)}", {row["verdict"]}' for row in clear.head(3).to_dicts())
                findings.append(f"It clearly moves under {len(clear)} of {counted(len(own), noun)}, led by {most}.")
            elif len(own):
                reach = points(max(*own["low"].abs(), *own["high"].abs()))
                findings.append(
                    f"None of {counted(len(own), noun)} clearly moves it, "
                    f"though a move of up to {reach} points could hide in this many games."
                )
        if unclear := swings["games_to_settle"].drop_nulls().to_list():
            findings.append(
                f"The effect of {len(unclear)} of the {counted(len(swings), 'change')} is unclear; "
                f"{settle_words(max(unclear), 'for each')}."
            )
        rates = [base["win_rate"], *swings["win_rate"]]
        findings.append(
            f"Taken singly, they give win rates of {percent(min(rates))} to {percent(max(rates))}, luck included."
        )
        if self._decided:
            named = "; ".join(f'"{ruling.subject}"' for ruling in self._decided)
            findings.append(f"Not tried, since the mission, a pack or a setting decides the point: {named}.")
        if base["win_rate"] in (0, 1):
            findings.append(f"A win rate of {base['win_rate']:.0%} has little room to move; try a closer contest too.")
        if "mission" in self.results.stand_ins:
            findings.append("The mission itself is a stand-in, which no change of figures can test.")
        return findings


def swing_text(row: Row) -> str:
    return Doubt(row["kind"], row["subject"], row["reading"], {}).name
