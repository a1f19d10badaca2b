"""Make it 60%."""

import os
import re
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import product
from math import prod
from numbers import Real
from typing import Final

import polars as pl
import tomli_w

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments.experiment import Experiment, Runner
from simulator.analysis.experiments.race import MOST_GAMES, Entrant, standings
from simulator.analysis.experiments.tuning_search import search, status
from simulator.analysis.exports import tuned_files
from simulator.analysis.sources import wins_by_seed
from simulator.analysis.statistics.estimates import Difference, paired
from simulator.analysis.wording.figures import Columns, Row, counted, percent, points, share_figures, share_words
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.limits import checked_count
from simulator.batch.cells.lineups import HeroesSpec
from simulator.batch.cells.specs import PoolSpec, RulesSpec, StrategySpec
from simulator.batch.cells.variants import BASELINE, SettingsSpec, parse_settings, setting_texts
from simulator.batch.notes import note_caveats
from simulator.batch.outputs import reading, write_file
from simulator.batch.results import Results
from simulator.batch.run import DEFAULT_GAMES
from simulator.content import Reference
from simulator.errors import InputError
from simulator.names import typed_path

MOST_CANDIDATES: Final = 500
TRIALS_SHOWN: Final = 16

_RANGE = re.compile(r"(-?\d{1,4})\.\.(-?\d{1,4})(?::([1-9]\d{0,3}))?")


def tune(
    mission: Reference,
    *,
    vary: SettingsSpec,
    target: float | None = None,
    like: int | None = None,
    heroes: HeroesSpec | None = None,
    strategy: StrategySpec = "tactician",
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    pool: PoolSpec = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> "Tuning":
    """Searches settings for a win rate, and confirms the choice on fresh seeds. Other keywords are those of `run`.

    Args:
        vary: The values to try for each key, such as `{"starting_xp": range(8)}` or `"starting_xp=0..20:5"`.
        target: The win rate wanted, such as 0.6.
        like: Instead of `target`: the number of heroes whose odds are wanted.
        heroes: Each number of heroes is tuned apart. By default the mission's own, or with `like` all below it.
        games: To confirm each choice. The search starts with a fifth as many for each combination.
    """
    if (target is None) == (like is None):
        raise InputError("give either a target win rate, such as 0.6, or `like`: the number of heroes to match")
    if target is not None and not (isinstance(target, Real) and 0 < target < 1):
        raise InputError(f"the target must be above 0 and below 1, not {target!r}; 0.6 means 60%")
    games = checked_count("games", games, 1, MOST_GAMES)
    values = _values(vary)
    if like is not None and heroes is None:
        heroes = range(1, checked_count("like", like, 2, 99))
    experiment = Experiment(mission, heroes, strategy, rules, set, pool)
    models = [] if like is None else [experiment.only_cell("tune", heroes=checked_count("like", like, 1, 99))]
    with reading() as inputs:
        bases = _bases(experiment, like)
    fields = [_candidates(experiment, base, values) for base in bases]
    note_caveats([base.label for base in bases])

    varied = setting_texts({key: ",".join(own) for key, own in values.items()})
    command = experiment.grid().command("tune", vary=varied, target=target, like=like, games=games, seed=seed)
    runner = Runner(seed, jobs, scheduler, progress, command)
    aim = target or Entrant(models[0])
    races = [search(cells, runner, games, aim) for cells in fields]
    chosen = [entrants[0].cell for entrants in races]
    return Tuning(runner.play(chosen + models, range(games)), races, target, mission, rules, inputs)


def _values(vary: SettingsSpec) -> dict[str, list[str]]:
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


def _bases(experiment: Experiment, like: int | None) -> list[Cell]:
    cells = experiment.grid().cells()
    if len({cell.label.hero_count for cell in cells}) < len(cells) or len({cell.label.mission for cell in cells}) > 1:
        raise InputError("tune takes one mission, bot and value for each setting, and one line-up of each size")
    if not (bases := [cell for cell in cells if cell.label.hero_count != like]):
        raise InputError(f"{like} heroes already have the odds of {like}; name another number of heroes to tune")
    return bases


def _candidates(experiment: Experiment, base: Cell, values: dict[str, list[str]]) -> list[Cell]:
    """The mission as it is, and each combination that differs from those before it."""
    cells = {base.label.content_hash: base}
    for combination in product(*values.values()):
        settings = dict(zip(values, combination, strict=True))
        cell = experiment.variant_of(base, " ".join(setting_texts(settings)), settings)
        cells.setdefault(cell.label.content_hash, cell)
    return list(cells.values())


class Tuning(AnswerFromGames):
    """`results` holds the games that confirm the choices, and with `like` those of the heroes to match."""

    FRAMES = ("choices", "trials")

    def __init__(
        self,
        results: Results,
        races: Sequence[Sequence[Entrant]],
        target: float | None,
        mission: Reference,
        rules: RulesSpec,
        inputs: Collection[str],
    ) -> None:
        super().__init__(results)
        self._races = races  # one for each number of heroes, with its winner first
        self._target = target
        self._mission = mission
        self._inputs = inputs
        confirmed = [results.cell(label.id) for label in results.labels]
        self._pack = tuned_files.pack_of(confirmed)
        self.is_pack = tuned_files.works_as_pack(self._pack, mission, rules, confirmed)
        """Whether `save` writes a pack. Keys that only a mission can change make it a mission that extends this one."""

    @cached_property
    def choices(self) -> pl.DataFrame:
        """For each number of heroes: the `settings`, their win rate on fresh seeds, the `target`, and a `status`.

        The `miss` is the win rate less the target. The status is `on target`; `unclear`, if these games cannot tell;
        `out of range`, if all that was tried fell on one side; or `between steps`.
        """
        rates = self.results.win_rates(["cell", "hero_count", "variant"]).rename({"variant": "settings"})
        won = wins_by_seed(self.results)
        target = self._target or rates["win_rate"][-1]
        rows = []
        for entrants, rate in zip(self._races, rates.iter_rows(named=True), strict=False):
            if self._target is None:
                miss = paired(won[rate["cell"]] - won[rates["cell"][-1]])
            else:
                miss = Difference(*(rate[name] - target for name in ("win_rate", "low", "high")))
            rows.append((target, status(miss, [other.win_rate - target for other in entrants[1:]]), *miss))
        judged = pl.DataFrame(rows, schema=["target", "status", "miss", "miss_low", "miss_high"], orient="row")
        return rates.head(len(rows)).drop("cell").hstack(judged)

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

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """Even with `overwrite`, it spares the files that the tuning read."""
        text = self.toml(typed_path(path).parent)
        write_file(path, text.encode(), "any" if overwrite else "none", self._inputs)

    # For the layers above; not public.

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
        last = self.results.win_rates().row(-1, named=True)
        aim = f"the odds of {self.names.part(last, 'lineup')}, who win {share_words(last)}"
        aim = percent(self._target) if self._target else aim
        findings = [f"{self.names.part(last, 'mission')}, played by {last['strategy']}. The target is {aim}."]
        return findings + [self._finding(row) for row in self.choices.iter_rows(named=True)]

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
            finding += f" That could be from {reach}; more games would tell."
        return finding


def settings_text(row: Row) -> str:
    return "no change" if row["settings"] == BASELINE else str(row["settings"])
