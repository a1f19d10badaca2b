"""What should I change?"""

import os
from collections.abc import Collection, Sequence
from functools import cached_property
from math import inf
from operator import itemgetter
from pathlib import Path
from typing import Any, Final

import polars as pl
import tomli_w

from simulator.analysis.answer import TextTable
from simulator.analysis.experiments.editing.drafting import EVERY_COUNT, Drafts, Found
from simulator.analysis.experiments.editing.edit import Draft, size_of, tables_of, text_of
from simulator.analysis.experiments.editing.search import WAVES
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import Entrant, play_stage
from simulator.analysis.experiments.tuning_search import is_close
from simulator.analysis.exports import tuned_files
from simulator.analysis.questions.tuning import Tuning
from simulator.analysis.statistics.estimates import Difference, with_share
from simulator.analysis.statistics.settling import settle_words
from simulator.analysis.wording.figures import Columns, Row, counted, share_figures, share_words
from simulator.batch.cells.cell import Cell
from simulator.batch.notes import conditions_sentence
from simulator.batch.outputs import plan_file, sealed, write_file
from simulator.batch.results import Results
from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.names import typed_path

OPTIONS: Final = 3

# As multiples of the games that confirm an option. With those of the three options, they make ten.
_SEARCH_GAMES: Final = 6.5
_BASELINE_GAMES: Final = 0.5

_REACHED: Final = ("on target", "close")
_MISSED: Final = ("too easy", "too hard")


def suggest(
    experiment: Experiment,
    bases: Sequence[Cell],
    aim: float | Cell,
    runner: Runner,
    games: int,
    inputs: Collection[str],
) -> "Suggestions":
    """`bases` differ in their number of heroes. `aim` is a win rate, or the cell whose odds are wanted."""
    models = [aim] if isinstance(aim, Cell) else []
    apart = len(bases) + len(models) > 1
    drafts = [Drafts(experiment, base, str(base.label.hero_count) if apart else EVERY_COUNT) for base in bases]
    if isinstance(aim, Cell):
        play_stage([model := Entrant(aim)], runner, games)
        rate = (int(model.won.sum()) + 0.5) / (games + 1)
    else:
        rate = aim
    found = [own.search(runner, rate, int(_SEARCH_GAMES * games), OPTIONS) for own in drafts]
    final: list[tuple[Cell, int]] = []
    for own in found:
        final += [] if () in own.offers else [(own.base, max(int(_BASELINE_GAMES * games), 1))]
        final += [(cell, games) for cell in own.offers.values()]
    final += [(model, games) for model in models]
    results = runner.play([cell for cell, _ in final], [range(count) for _, count in final])
    return Suggestions(results, found, None if models else rate, experiment, inputs)


def _beside(path: Path, option: int) -> Path:
    return path.with_stem(f"{path.stem}-option-{option}")


class Suggestions(Tuning):
    """`results` holds the games that confirm the options, and those of the mission as it is."""

    FRAMES = ("choices", "baseline", "trials")

    def __init__(
        self,
        results: Results,
        found: Sequence[Found],
        target: float | None,
        experiment: Experiment,
        inputs: Collection[str],
    ) -> None:
        super().__init__(results, target, experiment, inputs)
        self._found = found

    @cached_property
    def choices(self) -> pl.DataFrame:
        """Each `option`: the `change` in words, its `size`, its win rate on fresh seeds, the `target`, and a `status`.

        Options that reach the target come first, smallest first. The `miss` is the win rate less the target. The
        status is `on target`, `close` or `unclear`; if every draft misses, the nearest is `too easy` or `too hard`.
        """
        rows = [
            {"hero_count": row["hero_count"], "option": option, "change": text_of(draft), "size": size_of(draft)} | row
            for offers in self._offers
            for option, (draft, row) in enumerate(offers, 1)
        ]
        return pl.DataFrame(rows, schema_overrides={"games_to_settle": pl.Int64})

    @cached_property
    def baseline(self) -> pl.DataFrame:
        """The mission as it is, on fresh seeds."""
        rates = self.results.win_rates(["cell", "hero_count"])
        return rates.filter(pl.col("cell").is_in([own.base.label.id for own in self._found])).drop("cell")

    @cached_property
    def trials(self) -> pl.DataFrame:
        """The games in the search of each `change` that was tried, and which were `chosen`.

        Luck decides which play on, so the intervals hold at once for every change after every wave.
        """
        rows = [
            (own.base.label.hero_count, text_of(draft), size_of(draft), draft in dict(offers), games, wins)
            for own, offers in zip(self._found, self._offers, strict=True)
            for draft, (wins, games) in own.tallies.items()
        ]
        frame = pl.DataFrame(rows, schema=["hero_count", "change", "size", "chosen", "games", "wins"], orient="row")
        return with_share(frame, "wins", "win_rate", WAVES * len(rows))

    def toml(self, folder: str | os.PathLike[str] = ".", option: int = 1) -> str:
        """The text of an option's file, as it would be saved in this folder."""
        picked = self._picked(option)
        layers = {own.counts: tables_of(draft) for own, (draft, _) in zip(self._found, picked, strict=True)}
        name = "tuned" if self.options == 1 else f"tuned (option {option})"
        tables = tuned_files.edited(self._found[0].base, name, layers, self._mission, typed_path(folder))
        rows: list[Row] = [row | {"change": text_of(draft)} for draft, row in picked]
        lines = [self._aim_words(), *(f"{counted(row['hero_count'], 'hero')}: {self._option(row)}" for row in rows)]
        lines += filter(None, [conditions_sentence(self.conditions)])
        comments = "".join(f"# {line}\n" for line in "\n".join(lines).splitlines())
        return comments + tomli_w.dumps(tables, multiline_strings=True)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> list[Path]:
        """Writes the first option there, and the others beside it as NAME-option-2 and so on. Gives the files.

        `overwrite` spares the files that the tuning read, and a NAME-option file that is not as hordesim wrote it.
        """
        first = typed_path(path)
        others = {_beside(first, option): option for option in range(2, self.options + 1)}
        write_file(first, self.toml(first.parent).encode(), "any" if overwrite else "none", self._inputs)
        for file, option in others.items():
            text = sealed(f"{self.toml(first.parent, option)}\n# ".encode())
            write_file(file, text, "ours" if overwrite else "none", self._inputs)
        return [first, *others]

    # For the layers above; not public.

    @staticmethod
    def plan_files(path: Path, overwrite: bool) -> None:
        """Refuses before the games what `save` could refuse after them."""
        plan_file(path, "any" if overwrite else "none")
        for option in range(2, OPTIONS + 1):
            plan_file(_beside(path, option), "ours" if overwrite else "none")

    @property
    def options(self) -> int:
        return max(map(len, self._offers))

    def scenarios(self, option: int) -> list[tuple[Scenario, Scenario, Row]]:
        """For each number of heroes: the mission as it is and under an option, and the option's figures."""
        return [
            (own.base.scenario, own.offers[draft].scenario, row)
            for own, (draft, row) in zip(self._found, self._picked(option), strict=True)
        ]

    def text_tables(self) -> list[TextTable]:
        heroes: Columns = {"heroes": itemgetter("hero_count")} if len(self._found) > 1 else {}
        columns: Columns = {"change": itemgetter("change"), "games": itemgetter("games"), "win rate": share_figures}
        options: Columns = {**heroes, "option": itemgetter("option"), **columns, "status": itemgetter("status")}
        return [TextTable.of("Confirmed on fresh seeds", self.choices, options)]

    def _picked(self, option: int) -> list[tuple[Draft, dict[str, Any]]]:
        """A number of heroes with too few options gives its first."""
        if option not in range(1, self.options + 1):
            raise InputError(f"there is no option {option!r}; this answer has {counted(self.options, 'option')}")
        return [offers[option - 1 if option <= len(offers) else 0] for offers in self._offers]

    @cached_property
    def _offers(self) -> list[list[tuple[Draft, dict[str, Any]]]]:
        """A draft that clearly misses on fresh seeds is offered only if all of them do, and then only the nearest."""

        def judged(cell: Cell) -> dict[str, Any]:
            row = self._judged(cell.label.id, [])
            if row["status"] != "on target" and is_close(Difference(row["miss"], row["miss_low"], row["miss_high"])):
                return row | {"status": "close", "games_to_settle": None}
            if row["status"] in ("on target", "unclear"):
                return row
            return row | {"status": "too hard" if row["miss"] < 0 else "too easy", "games_to_settle": None}

        def order(offer: tuple[Draft, dict[str, Any]]) -> tuple[float, float]:
            draft, row = offer
            return size_of(draft) if row["status"] in _REACHED else inf, abs(row["miss"])

        each = [sorted([(draft, judged(cell)) for draft, cell in own.offers.items()], key=order) for own in self._found]
        return [[offer for offer in offers if offer[1]["status"] not in _MISSED] or offers[:1] for offers in each]

    def _findings(self) -> list[str]:
        findings = [self._aim_words()]
        for found, base in zip(self._found, self.baseline.iter_rows(named=True), strict=True):
            heroes, choices = counted(base["hero_count"], "hero"), self.choices.filter(hero_count=base["hero_count"])
            findings.append(f"As it is, with {heroes}, it is won in {share_words(base)}.")
            if list(found.offers) == [()] and choices["status"][0] in _REACHED:
                findings[-1] += " That is near enough: it needs no change."
                continue
            findings += [f"Option {row['option']}: {self._option(row)}" for row in choices.iter_rows(named=True)]
            if choices["status"][0] in _MISSED:
                findings.append(
                    "No edit reached the target. Try more --games, another number of heroes, "
                    "or a house rule with --vary."
                )
            elif dropped := len(found.offers) - len(choices):
                findings.append(f"Left out: {counted(dropped, 'draft')} that missed the target on fresh seeds.")
        searched = f"{counted(len(self.trials), 'draft')} in {counted(int(self.trials['games'].sum()), 'game')}"
        return [*findings, f"The search tried {searched}; the figures above are from fresh games."]

    def _option(self, row: Row) -> str:
        judgement = {
            "close": "close to the target",
            "unclear": f"whether that is on target is unclear; {settle_words(row['games_to_settle'])}",
        }.get(row["status"], row["status"])
        return f"{row['change']}. It is then won in {share_words(row)}: {judgement}."
