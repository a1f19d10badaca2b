"""Make it 60%."""

import os
import re
from abc import abstractmethod
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, ClassVar, Final

import polars as pl
import tomli_w

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import Entrant, standings
from simulator.analysis.experiments.tuning_search import NEAR_ENOUGH, search, status
from simulator.analysis.exports import tuned_files
from simulator.analysis.sources import wins_by_seed
from simulator.analysis.statistics.estimates import Difference, paired
from simulator.analysis.statistics.settling import games_to_settle, settle_words
from simulator.analysis.wording.figures import Columns, Row, counted, percent, points, share_figures, share_words
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.specs import as_list
from simulator.batch.cells.variants import BASELINE, SettingsSpec, parse_settings, setting_texts
from simulator.batch.outputs import write_file
from simulator.batch.results import Results
from simulator.content import find_missions
from simulator.errors import InputError
from simulator.model.scenario import Scenario
from simulator.names import typed_path

MOST_CANDIDATES: Final = 500
TRIALS_SHOWN: Final = 16

_RANGE = re.compile(r"(-?\d{1,4})\.\.(-?\d{1,4})(?::([1-9]\d{0,3}))?")


def tune_settings(
    experiment: Experiment,
    bases: Sequence[Cell],
    values: dict[str, list[str]],
    aim: float | Cell,
    runner: Runner,
    games: int,
    inputs: Collection[str],
) -> "TunedSettings":
    """`bases` differ in their number of heroes. `aim` is a win rate, or the cell whose odds are wanted."""
    fields = [_candidates(experiment, base, values) for base in bases]
    models, target = ([aim], None) if isinstance(aim, Cell) else ([], aim)
    mark = Entrant(aim) if isinstance(aim, Cell) else aim
    races = [search(cells, runner, games, mark) for cells in fields]
    results = runner.play([entrants[0].cell for entrants in races] + models, range(games))
    return TunedSettings(results, races, target, experiment, inputs)


def values_of(vary: SettingsSpec) -> dict[str, list[str]]:
    def expanded(text: str) -> list[str]:
        if not (ends := _RANGE.fullmatch(text)):
            return [text]
        if int(ends[1]) > int(ends[2]):
            raise InputError(f"the range {text!r} runs backwards")
        return [str(value) for value in range(int(ends[1]), int(ends[2]) + 1, int(ends[3] or 1))]

    given = parse_settings(vary or (), lambda *_: False)
    values = {key: [value for text in texts for value in expanded(text)] for key, texts in given.items()}
    if not values:
        raise InputError("say what may vary, such as starting_xp=0..20:5")
    if (count := prod(map(len, values.values()))) > MOST_CANDIDATES:
        raise InputError(
            f"these values make {count:,} combinations, past the limit of {MOST_CANDIDATES}; take longer steps"
        )
    return values


def _candidates(experiment: Experiment, base: Cell, values: dict[str, list[str]]) -> list[Cell]:
    """The mission as it is, and each combination that differs from those before it."""
    cells = {base.label.content_hash: base}
    for combination in product(*values.values()):
        settings = dict(zip(values, combination, strict=True))
        cell = experiment.variant_of(base, " ".join(setting_texts(settings)), settings)
        cells.setdefault(cell.label.content_hash, cell)
    return list(cells.values())


class Tuning(AnswerFromGames):
    """What `tune` gives. `results` holds the games that confirm the choices; with `like`, those to match come last."""

    FRAMES: ClassVar[tuple[str, ...]] = ("choices", "trials")

    is_pack = False
    """Whether `save` writes a pack. Keys that only a mission can change make it a mission that extends this one."""

    def __init__(self, results: Results, target: float | None, experiment: Experiment, inputs: Collection[str]) -> None:
        super().__init__(results)
        self._target = target
        self._mission = find_missions(as_list(experiment.missions)[0])[0]
        self._inputs = inputs

    @property
    @abstractmethod
    def choices(self) -> pl.DataFrame: ...

    @property
    @abstractmethod
    def trials(self) -> pl.DataFrame: ...

    @abstractmethod
    def toml(self, folder: str | os.PathLike[str] = ".") -> str: ...

    @abstractmethod
    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> list[Path]: ...

    @property
    def setting(self) -> str:
        """For the layers above; not public."""
        return self.names.shared(self.results.win_rates().drop("variant"))

    def _judged(self, cell: str, other_rates: Sequence[float]) -> dict[str, Any]:
        """A choice's confirmed win rate, and how it stands to the target. The other rates are from the search."""
        rates = self.results.win_rates(["cell", "hero_count"])
        rate, target = rates.filter(cell=cell).drop("cell").row(0, named=True), self._target or rates["win_rate"][-1]
        if self._target is None:
            won = wins_by_seed(self.results)
            miss = paired(won[cell] - won[rates["cell"][-1]])
        else:
            miss = Difference(*(rate[name] - target for name in ("win_rate", "low", "high")))
        return rate | {
            "target": target,
            "status": status(miss, [other - target for other in other_rates]),
            **dict(zip(["miss", "miss_low", "miss_high"], miss, strict=True)),
            "games_to_settle": games_to_settle(rate["games"], miss, near=NEAR_ENOUGH),
        }

    def _aim_words(self) -> str:
        last = self.results.win_rates().row(-1, named=True)
        aim = f"the odds of {self.names.part(last, 'lineup')}, who win {share_words(last)}"
        aim = percent(self._target) if self._target else aim
        return f"{self.names.part(last, 'mission')}, played by {last['strategy']}. The target is {aim}."


class TunedSettings(Tuning):
    def __init__(
        self,
        results: Results,
        races: Sequence[Sequence[Entrant]],
        target: float | None,
        experiment: Experiment,
        inputs: Collection[str],
    ) -> None:
        super().__init__(results, target, experiment, inputs)
        self._races = races  # one for each number of heroes, with its winner first
        confirmed = [results.cell(label.id) for label in results.labels]
        self._pack = tuned_files.pack_of(confirmed)
        self.is_pack = tuned_files.works_as_pack(self._pack, self._mission, experiment.rules, confirmed)

    @cached_property
    def choices(self) -> pl.DataFrame:
        """For each number of heroes: the `settings`, their win rate on fresh seeds, the `target`, and a `status`.

        The `miss` is the win rate less the target. The status is `on target`; `unclear`, if it would take
        `games_to_settle` to tell; `out of range`, if all that was tried fell on one side; or `between steps`.
        """
        rows = [
            {"hero_count": best.cell.label.hero_count, "settings": best.cell.label.variant}
            | self._judged(best.cell.label.id, [other.win_rate for other in others])
            for best, *others in self._races
        ]
        return pl.DataFrame(rows, schema_overrides={"games_to_settle": pl.Int64})

    @cached_property
    def trials(self) -> pl.DataFrame:
        """Every combination's games in the search, and which was `chosen`. The intervals all hold at once."""
        rows = [
            {"hero_count": own.cell.label.hero_count, "settings": own.cell.label.variant, "chosen": n == 0}
            for entrants in self._races
            for n, own in enumerate(entrants)
        ]
        return pl.DataFrame(rows).hstack(standings([own for entrants in self._races for own in entrants]))

    def toml(self, folder: str | os.PathLike[str] = ".") -> str:
        """The text of the file, as it would be saved in this folder."""
        tables = self._pack if self.is_pack else tuned_files.as_mission(self._pack, self._mission, typed_path(folder))
        comments = "".join(f"# {line}\n" for line in self.verdict.splitlines())
        return comments + tomli_w.dumps(tables)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> list[Path]:
        """Even with `overwrite`, it spares the files that the tuning read."""
        text = self.toml(typed_path(path).parent)
        write_file(path, text.encode(), "any" if overwrite else "none", self._inputs)
        return [typed_path(path)]

    # For the layers above; not public.

    @property
    def unchanged(self) -> Scenario:
        """The mission as it is, with the last number of heroes."""
        return next(own.cell.scenario for own in self._races[-1] if own.cell.label.variant == BASELINE)

    @property
    def furthest_trials(self) -> pl.DataFrame:
        """For each number of heroes: the mission as it is, the choice, and those that lasted longest."""
        place = (pl.col("stages") + pl.col("chosen")).rank("ordinal", descending=True).over("hero_count")
        shown = self.trials.filter(
            (place <= max(TRIALS_SHOWN // len(self.choices), 3)) | (pl.col("settings") == BASELINE)
        )
        return shown.sort("hero_count", "win_rate", maintain_order=True)

    def text_tables(self) -> list[TextTable]:
        columns: Columns = {
            "heroes": lambda row: row["hero_count"],
            "settings": settings_text,
            "games": lambda row: row["games"],
            "win rate": share_figures,
        }
        furthest = self.furthest_trials
        return [
            TextTable.of("Confirmed on fresh seeds", self.choices, {**columns, "status": lambda row: row["status"]}),
            TextTable.of(f"The search ({len(furthest)} of {len(self.trials)} trials)", furthest, columns),
        ]

    def _findings(self) -> list[str]:
        return [self._aim_words(), *(self._finding(row) for row in self.choices.iter_rows(named=True))]

    def _finding(self, choice: Row) -> str:
        heroes, settings = counted(choice["hero_count"], "hero"), settings_text(choice)
        side = "hard" if choice["win_rate"] < choice["target"] else "easy"
        miss = {
            "on target": "",
            "unclear": "the best found is ",
            "between steps": "the target falls between the values tried. The nearest is ",
            "out of range": f"the target is out of range, as all that was tried is too {side}. The nearest is ",
        }
        finding = f"{heroes}: {miss[choice['status']]}{settings}, which wins {share_words(choice)} on fresh seeds."
        if choice["status"] == "unclear":
            reach = f"{points(choice['miss_low'])} points under the target to {points(choice['miss_high'])} over"
            finding += f" That could be from {reach}; {settle_words(choice['games_to_settle'])}."
        return finding


def settings_text(row: Row) -> str:
    return "no change" if row["settings"] == BASELINE else str(row["settings"])
