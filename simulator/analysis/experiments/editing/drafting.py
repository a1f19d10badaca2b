"""A mission's drafts as cells that can be played, and the search among them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, pairwise
from typing import Final

import numpy as np
import polars as pl

from simulator import content
from simulator.analysis.experiments.editing import at_setup
from simulator.analysis.experiments.editing.edit import Draft, Edit, Tables, tables_of, text_of
from simulator.analysis.experiments.editing.on_the_map import MapEdits
from simulator.analysis.experiments.editing.search import Search, Tally
from simulator.analysis.experiments.experiment import Experiment, Runner, settings_of
from simulator.analysis.experiments.race import FIRST_INDEX
from simulator.analysis.sources import by_seed, wins_by_seed
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.specs import as_list, packs_among
from simulator.batch.cells.variants import setting_texts, typed_settings
from simulator.content.loading import build_scenario, merge_mission
from simulator.content.tree import Findings
from simulator.errors import InputError
from simulator.model.scenario import Scenario

EVERY_COUNT: Final = "1+"

_FIRST_SHARE: Final = 0.06  # of the search's games, for the mission as it is


@dataclass(frozen=True)
class Found:
    """What a search found for one number of heroes."""

    base: Cell
    counts: str  # the numbers of heroes that the edits apply to, as under `by_heroes`
    offers: dict[Draft, Cell]
    tallies: dict[Draft, Tally]


class Drafts:
    def __init__(self, experiment: Experiment, base: Cell, counts: str = EVERY_COUNT) -> None:
        self._base, self._counts = base, counts
        self._mission = content.find_missions(as_list(experiment.missions)[0])[0]
        self._packs = packs_among(as_list(experiment.rules))
        findings = Findings()
        self._load({}, findings)
        if impossible := [problem for problem in findings.problems if problem.severity == "unwinnable"]:
            raise InputError(f"mend the mission before tuning it: {impossible[0]}")
        self._known_problems = self._problems(())
        self.is_sound = cache(self._is_sound)
        self.cell = cache(self._cell)

    def search(self, runner: Runner, target: float, budget: int, wanted: int) -> Found:
        """Plays at most `budget` games, or one if that is none."""
        first = max(round(_FIRST_SHARE * budget), 1)
        results = runner.play([self._base], range(FIRST_INDEX, FIRST_INDEX + first))
        won, rounds = wins_by_seed(results), by_seed(results, pl.col("rounds"))
        (own_wins,), (own_rounds,) = won.values(), rounds.values()
        edits = [*self.edits(), *at_setup.deadlines(self._base.scenario, own_wins, own_rounds.astype(np.int64), target)]
        search = Search(edits, {(): (int(own_wins.sum()), first)}, target, self.is_sound, wanted)

        def play(more: Mapping[Draft, int]) -> dict[Draft, int]:
            # The model takes games to be independent, so no two drafts share a seed.
            start = FIRST_INDEX + sum(games for _, games in search.tallies.values())
            indexes = [range(*ends) for ends in pairwise(accumulate(more.values(), initial=start))]
            wins = dict(runner.play([*map(self.cell, more)], indexes).win_rates("cell").select("cell", "wins").rows())
            return {draft: wins[self.cell(draft).label.id] for draft in more}

        offers = search.run(play, budget - first)
        return Found(self._base, self._counts, {draft: self.cell(draft) for draft in offers}, search.tallies)

    def edits(self) -> list[Edit]:
        """All but those of the deadline, which take games to choose. Some may not be sound."""
        scenario = self._base.scenario
        merged = merge_mission(self._mission, scenario.hero_count, self._packs, settings_of(self._base), Findings())
        written = merged.tree.value["map"].plain()
        no_doors: Tables = {key: value for key, value in written.items() if key == "tiles"} | {"doors": []}
        doorless = self._load({"map": no_doors}, Findings()).map
        found = [*MapEdits(scenario, written, doorless), *at_setup.experience(scenario), *at_setup.gear(scenario)]
        return list({edit.text: edit for edit in found}.values())

    def _is_sound(self, draft: Draft) -> bool:
        """`check` finds nothing new in it, for any number of heroes, and it keeps a spawn token and an objective."""
        if not self._problems(draft) <= self._known_problems:
            return False
        before, after = (
            (any(token.active for token in plan.spawns), bool(plan.objectives))
            for plan in (self._base.scenario.map, self.cell(draft).scenario.map)
        )
        return all(kept for had, kept in zip(before, after, strict=True) if had)

    def _problems(self, draft: Draft) -> set[str]:
        settings = self._settings(tables_of(draft))
        return {problem.message for problem in content.check(self._mission, packs=self._packs, settings=settings)}

    def _cell(self, draft: Draft) -> Cell:
        if not draft:
            return self._base
        scenario, label = self._load(tables_of(draft), Findings()), self._base.label
        flags = replace(label.flags, settings=tuple(setting_texts(self._settings(tables_of(draft)))))
        label = replace(label, variant=text_of(draft), content_hash=content.content_hash(scenario), flags=flags)
        return replace(self._base, label=label, scenario=scenario)

    def _settings(self, tables: Tables) -> dict[str, str]:
        """All the edits are one setting, and so one layer, as they will be in a file. `replay` takes it too."""
        return settings_of(self._base) | typed_settings({f"by_heroes.{self._counts}": tables} if tables else {})

    def _load(self, tables: Tables, findings: Findings) -> Scenario:
        label = self._base.label
        settings, pool = self._settings(tables), label.flags.pool or None
        return build_scenario(self._mission, label.hero_count, self._packs, settings, pool, findings)
