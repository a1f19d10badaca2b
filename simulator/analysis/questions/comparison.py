"""What does my house rule do? And is my new version harder?"""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from operator import itemgetter
from typing import Any, ClassVar, Final

import numpy as np
import polars as pl

from simulator.analysis.answer import AnswerFromGames, TextTable
from simulator.analysis.experiments.changes import Trace, changes, traces
from simulator.analysis.experiments.experiment import Runner, renamed
from simulator.analysis.experiments.versions import alterations
from simulator.analysis.sources import Source, finished_run
from simulator.analysis.statistics.estimates import ABOVE_ZERO, BELOW_ZERO, paired
from simulator.analysis.statistics.pairs import Pair, differences, pairs_of, share_of
from simulator.analysis.statistics.settling import settle_words, with_settling
from simulator.analysis.wording.cell_names import varying
from simulator.analysis.wording.figures import (
    Columns,
    Row,
    counted,
    difference_words,
    games_text,
    listed,
    percent,
    points_figures,
    share_figures,
)
from simulator.analysis.wording.printed import respelling
from simulator.analysis.wording.settings import key_words
from simulator.batch.cells.cell import Cell, Label
from simulator.batch.cells.grid import Grid
from simulator.batch.cells.specs import MissionsSpec, as_list, mission_text
from simulator.batch.cells.variants import BASELINE
from simulator.batch.notes import note, note_caveats
from simulator.batch.results import CELL_COLUMNS, Results
from simulator.batch.run import games_for
from simulator.content import Reference, default_hero_count, find_missions
from simulator.errors import InputError
from simulator.model.scenario import Scenario

MOST_TOLD: Final = 5  # edits of a version that the verdict names
MOST_LISTED: Final = 12  # rows of each variant's changes and usage that tables show

_USAGE_COLUMNS: Final = ("baseline_share", "baseline_low", "baseline_high", "share", "low", "high")


def compare(missions: Source, **keywords: Any) -> "Comparison":
    """Plays variants beside the baseline on the same seeds, and says what each does to the win rate.

    Args:
        missions: What `run` takes; or Results, or the folder of a saved run.
        keywords: Those of `run`. Give `variant`, or `set` with several values. With neither, `set` is the variant.
            With no `set` either, later missions are versions of the first.
    """
    results = finished_run(missions, keywords)
    return Comparison(_play(as_list(missions), **keywords) if results is None else results)


def _play(
    missions: MissionsSpec,
    *,
    games: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: str | os.PathLike[str] | None = None,
    tables: str | Iterable[str] = (),
    scheduler: str | None = None,
    progress: bool = True,
    **what: Any,
) -> Results:
    games = games_for(games, precision)
    grid = Grid(missions, **what)
    if len(as_list(missions)) > 1 and not (what.get("variant") or what.get("set")):
        cells = _versions(as_list(missions), what)
    else:
        cells = grid.cells()
    if all(cell.label.variant == BASELINE for cell in cells):
        # To `run`, a key with one value is set in every game, which would leave nothing to compare.
        if not (name := " ".join(cells[0].label.flags.settings)):
            raise InputError(
                "there is nothing to compare: "
                "give a second version of the mission, a variant (NAME=PACK) or a setting (KEY=VALUE)"
            )
        unset = Grid(missions, **(what | {"set": ()})).cells()
        cells = [cell for base, own in zip(unset, cells, strict=True) for cell in (base, renamed(own, name))]
    note_caveats([cell.label for cell in cells])
    runner = Runner(
        seed, jobs, scheduler, progress, grid.command("compare", games=games, precision=precision, seed=seed)
    )
    indexes = None if games is None else range(games)
    return runner.play(cells, indexes, precision=precision, tables=["usage", *as_list(tables)], out=out)


def _versions(missions: Sequence[Reference], what: dict[str, Any]) -> list[Cell]:
    """Later missions as variants of the first, each with its line-ups."""
    if several := next((mission for mission in missions if len(find_missions(mission)) > 1), None):
        raise InputError(f"{several} is several missions; name each version, or give a variant or a setting")
    own_count = default_hero_count(missions[0])
    heroes = what.get("heroes")
    if heroes is None and any(default_hero_count(mission) != own_count for mission in missions):
        note(f"the versions are for different numbers of heroes; all are played with {own_count}, as the first is.")
    what = what | {"heroes": own_count if heroes is None else heroes}
    first, *later = each = [Grid(mission, **what).cells() for mission in missions]
    if len({cells[0].label.game for cells in each}) > 1:
        raise InputError("these missions are for different games, so one is no version of the other")
    names = _version_names([(cells[0].label, cells[0].scenario) for cells in each])
    return [
        cell
        for n, base in enumerate(first)
        for cell in [base, *(_as_variant(cells[n], base, name) for cells, name in zip(later, names[1:], strict=True))]
    ]


def _as_variant(cell: Cell, base: Cell, name: str) -> Cell:
    return replace(cell, label=replace(cell.label, mission=base.label.mission, variant=name))


def _version_names(versions: Sequence[tuple[Label, Scenario]]) -> list[str]:
    """Their titles if those tell them apart, or else their files, or else their places."""
    titles = [scenario.name for _, scenario in versions]
    paths = [label.flags.mission for label, _ in versions]
    for names in (titles, [os.path.basename(path) for path in paths], paths):  # noqa: PTH119
        if len(set(names) - {BASELINE, mission_text({})}) == len(names):
            return names
    return [f"version {number}" for number in range(1, len(versions) + 1)]


class Comparison(AnswerFromGames):
    """Differences are the variant's win rate less the baseline's, so a positive one is easier."""

    FRAMES = ("differences", "overall", "agreement", "changes", "edits", "usage")
    NEEDS: ClassVar[dict[str, str]] = {"usage": "usage"}

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._pairs = pairs_of(results)
        flags = [(base.flags, own.flags) for base, own, *_ in self._pairs]
        self.of_versions = all((base.rules, base.settings) == (own.rules, own.settings) for base, own in flags)
        """Whether the variants are versions of one mission, and not packs or settings."""

    @cached_property
    def differences(self) -> pl.DataFrame:
        """For each cell: both win rates, their `difference`, a `verdict`, the `pairing_gain`, the games `diverged`.

        Where the verdict is unclear, `games_to_settle` is about how many games a side would settle it.
        """
        return with_settling(differences(self._pairs))

    @cached_property
    def overall(self) -> pl.DataFrame:
        """Each variant's mean `difference` over missions and line-ups, for each bot, on the `seeds` that all played."""
        groups: dict[tuple[str, str], list[Pair]] = defaultdict(list)
        for pair in self._pairs:
            groups[pair.variant.variant, pair.variant.strategy].append(pair)
        rows = []
        for (variant, bot), pairs in groups.items():
            seeds = min(len(pair.won) for pair in pairs)
            # The cells of one seed share their luck, so they count as one observation.
            mean = paired(np.mean([(pair.won - pair.baseline_won)[:seeds] for pair in pairs], axis=0), len(groups))
            keys = {"variant": variant, "strategy": bot, "cells": len(pairs), "seeds": seeds}
            rows.append(keys | mean._asdict() | {"verdict": difference_words(mean.low, mean.high)})
        return with_settling(pl.DataFrame(rows), "seeds")

    @cached_property
    def agreement(self) -> pl.DataFrame:
        """For each variant: the bots that find it `easier`, `harder` or `unclear`, and whether its `sign` holds."""
        bots, easier, harder = pl.col("strategy"), ABOVE_ZERO, BELOW_ZERO
        sign = (
            pl.when(pl.len() == 1)
            .then(pl.lit("one bot"))
            .when(easier.all() | harder.all())
            .then(pl.lit("holds"))
            .when(easier.any() & harder.any())
            .then(pl.lit("reverses"))
            .otherwise(pl.lit("unclear"))
        )
        return self.overall.group_by("variant", maintain_order=True).agg(
            easier=bots.filter(easier), harder=bots.filter(harder), unclear=bots.filter(~easier & ~harder), sign=sign
        )

    @cached_property
    def changes(self) -> pl.DataFrame:
        """Each `key` that a variant changes, with its value `before` and `after`."""
        rows = []
        for base, variant, *_ in self._pairs:
            found = changes(self.results.scenario(base), self.results.scenario(variant))
            rows += [(variant.variant, change.path, change.before, change.after) for change in found]
            if variant.effect_hashes != base.effect_hashes:
                rows.append((variant.variant, "house rules in Python", "", "added"))
        frame = pl.DataFrame(rows, schema=dict.fromkeys(["variant", "key", "before", "after"], str), orient="row")
        return frame.unique(maintain_order=True)

    @cached_property
    def edits(self) -> pl.DataFrame:
        """The same in words: each difference's `text`, under the `number` that it has on the map."""
        rows = [
            (variant, number, own.text)
            for variant, scenarios in self.scenarios.items()
            for number, own in enumerate(alterations(*scenarios), 1)
        ]
        return pl.DataFrame(rows, schema={"variant": str, "number": int, "text": str}, orient="row")

    @cached_property
    def usage(self) -> pl.DataFrame:
        """For each `event` that involves something changed: the `share` of games in which it happened."""
        rows = []
        for pair in self._pairs:
            changed = traces(self.results.scenario(pair.baseline), self.results.scenario(pair.variant))
            for trace in changed + self._counted_by_rules(pair):
                before, after = (self._happened(label.id, *trace[:2], len(pair.won)) for label in pair[:2])
                shares = share_of("baseline_share", "baseline_", before) | share_of("share", "", after)
                rows.append({**pair.keys, "event": trace.text, "games": len(pair.won), **shares})
        keys = {name: self.differences.schema[name] for name in CELL_COLUMNS}
        return pl.DataFrame(rows, schema=keys | {"event": str, "games": int} | dict.fromkeys(_USAGE_COLUMNS, float))

    def _counted_by_rules(self, pair: Pair) -> list[Trace]:
        """The uses that house rules in Python have counted."""
        rows = self.results.scan("usage").filter(
            pl.col("cell").is_in([pair.baseline.id, pair.variant.id]), group="rule"
        )
        names = rows.select("item").unique().collect().to_series()
        return [Trace("rule", name, f"{name} was used") for name in sorted(names)]

    def _happened(self, cell: str, group: str, item: str, games: int) -> np.typing.NDArray[np.bool_]:
        table = self.results.scan("games" if group == "hero" else "usage").filter(cell=cell)
        if group == "hero":
            rows = table.filter(pl.col("heroes").list.contains(item))
        else:
            rows = table.filter(pl.col("used") > 0, group=group, item=item)
        return np.isin(np.arange(games), rows.select("index").collect().to_series())

    # For the layers above; not public.

    @cached_property
    def scenarios(self) -> dict[str, tuple[Scenario, Scenario]]:
        """Each variant's baseline and its own, for the first mission and the most heroes."""
        pairs = [pair for pair in self._pairs if pair.variant.mission == self._pairs[0].variant.mission]
        pairs.sort(key=lambda pair: pair.variant.hero_count)
        labels = {pair.variant.variant: pair[:2] for pair in pairs}
        return {name: (self.results.scenario(base), self.results.scenario(own)) for name, (base, own) in labels.items()}

    @cached_property
    def first_name(self) -> str:
        """What the variants are set against."""
        if not self.of_versions:
            return "Baseline"
        labels = [self._pairs[0].baseline, *{pair.variant.variant: pair.variant for pair in self._pairs}.values()]
        return _version_names([(label, self.results.scenario(label)) for label in labels])[0]

    def text_tables(self) -> list[TextTable]:
        cells = self.names.columns(["variant", *varying(self.differences, ["mission", "lineup", "strategy"])])
        first, later = ("first version", "this version") if self.of_versions else ("baseline", "with it")
        if self.of_versions:
            cells = {"version" if heading == "variant" else heading: text for heading, text in cells.items()}
        main: Columns = {
            **cells,
            "games": lambda row: row["games"],
            first: lambda row: share_figures(row, "baseline_rate", "baseline_"),
            later: lambda row: share_figures(row, "win_rate", "win_rate_"),
            "difference": points_figures,
            "pairing saved": lambda row: f"{row['pairing_gain']:.1f}x",
            "games that differ": lambda row: share_figures(row, "diverged", "diverged_"),
        }
        if self.differences["games_to_settle"].is_not_null().any():
            main = {**main, "games to settle": itemgetter("games_to_settle")}
        words: Columns = {
            "version": itemgetter("variant"),
            "number": itemgetter("number"),
            "edit": itemgetter("text"),
        }
        # A variant may add an item or take one away, so either side may be the one that knows its name.
        keys: Columns = {
            "variant": itemgetter("variant"),
            "what": lambda row: key_words(self.scenarios[row["variant"]][row["after"] != "none"], row["key"]),
            "before": partial(self._named, "before"),
            "after": partial(self._named, "after"),
        }
        tables = [
            TextTable.of("Win rates, and their difference in points", self.differences, main),
            _shortened("What changes", *((self.edits, words) if self.of_versions else (self.changes, keys))),
        ]
        if "usage" in self.results.tables:
            usage: Columns = {
                **cells,
                "games in which": partial(self._named, "event"),
                first: lambda row: share_figures(row, "baseline_share", "baseline_"),
                later: lambda row: share_figures(row, "share"),
            }
            tables.append(_shortened("How often it comes into play", self.usage, usage))
        return tables

    @cached_property
    def method_notes(self) -> list[str]:
        """The end of the verdict, which a report tells under its method."""
        findings = []
        gains = self.differences.filter(pl.col("gained") + pl.col("lost") > 0)["pairing_gain"].to_numpy()
        if len(gains):
            gain = float(np.median(gains))
            findings.append(
                f"Without shared seeds, this precision would take {gain:.1f} times the games."
                if gain >= 1.05
                else "Shared seeds saved no games here."
            )
        if len(self.differences) > 1:
            findings.append(f"Intervals are widened so that the {len(self.differences)} differences hold at once.")
        if self.differences["strategy"].n_unique() == 1:
            other = "tactician" if self.differences["strategy"][0] == "novice" else "novice"
            findings.append(f"One bot played. Add another, such as {other}, to see whether the sign holds.")
        return findings

    def _named(self, column: str, row: Row) -> str:
        before, after = map(respelling, self.scenarios[row["variant"]])
        return before(after(row[column]))

    def _findings(self) -> list[str]:
        findings = []
        for sides in self.agreement.iter_rows(named=True):
            own = self.differences.filter(variant=sides["variant"])
            if self.changes.filter(variant=sides["variant"]).is_empty():  # no number of games would find a difference
                findings.append(self._reach(sides["variant"], own))
                continue
            findings += [self._finding(row, own) for row in self.overall.filter(variant=sides["variant"]).to_dicts()]
            needed = self.overall.filter(variant=sides["variant"])["games_to_settle"].drop_nulls().to_list()
            findings += filter(
                None, [_agreement_words(sides, max(needed, default=0)), self._reach(sides["variant"], own)]
            )
        return findings + self.method_notes

    def _finding(self, mean: Row, own: pl.DataFrame) -> str:
        own = own.filter(strategy=mean["strategy"])
        against = f" against {self.first_name}" * self.of_versions
        # The figures come between a verdict and what would settle it.
        verdict, _, settling = mean["verdict"].partition("; ")
        start = f"{mean['variant']}{against}, played by {mean['strategy']}: {verdict}"
        end = f" {settling.capitalize()}." if settling else ""
        if len(own) > 1:
            easier, harder = len(own.filter(ABOVE_ZERO)), len(own.filter(BELOW_ZERO))
            each = f" It is clearly easier in {easier} of them, and clearly harder in {harder}." * bool(easier + harder)
            return f"{start}, on average over {len(own)} set-ups of {games_text(own['games'])}.{end}{each}"
        row = own.row(0, named=True)
        before, after = percent(row["baseline_rate"]), percent(row["win_rate"])
        rates = f"from {before} won to {after}" if self.of_versions else f"{before} without it and {after} with it"
        return f"{start} ({rates}, in {counted(row['games'], 'game')} each).{end}"

    def _reach(self, variant: str, own: pl.DataFrame) -> str:
        """How often it matters; or why a difference of zero means less than it seems to."""
        if self.of_versions:
            if edits := self.edits.filter(variant=variant)["text"].to_list():
                more = f"; and {len(edits) - MOST_TOLD} more" * (len(edits) > MOST_TOLD)
                return (
                    f"What differs in {variant}: {'; '.join(edits[:MOST_TOLD])}{more}.{self._one_sided(variant, own)}"
                )
            if self.changes.filter(variant=variant).is_empty():
                return f"{variant} does not differ from {self.first_name} in anything that is played."
        if self.changes.filter(variant=variant).is_empty():
            return f"{variant} changes nothing here: its values are the baseline's, or the mission overrules them."
        if not own["diverged"].sum():
            return f"{variant} never changed the course of a game: it did not come into play, or the bots ignore it."
        shares = " to ".join(dict.fromkeys(percent(pick(own["diverged"])) for pick in (min, max)))
        return self._one_sided(variant, own).strip() or f"{variant} changes the course of {shares} of games."

    def _one_sided(self, variant: str, own: pl.DataFrame) -> str:
        if (rates := {*own["win_rate"], *own["baseline_rate"]}) not in ({0}, {1}):
            return ""
        ending = "won; try an easier" if rates == {0} else "lost; try a harder"
        if self.of_versions:
            return f" In neither version was a game {'won; try more' if rates == {0} else 'lost; try fewer'} heroes."
        return f"With or without {variant}, no game was {ending} mission or line-up."


def _agreement_words(sides: Row, needed: int) -> str:
    if sides["sign"] == "one bot":
        return ""
    groups = "; ".join(f"{side} for {listed(sides[side])}" for side in ("easier", "harder", "unclear") if sides[side])
    ending = {"holds": "holds across bots", "reverses": "depends on the bot", "unclear": "is not settled across bots"}
    if sides["unclear"]:
        groups += f" ({settle_words(needed, 'a side') or 'where any difference is too small to matter'})"
    return f"The sign of {sides['variant']} {ending[sides['sign']]}: {groups}."


def _shortened(title: str, frame: pl.DataFrame, columns: Columns) -> TextTable:
    shown = frame.filter(pl.int_range(pl.len()).over("variant") < MOST_LISTED)
    return TextTable.of(
        title if len(shown) == len(frame) else f"{title} ({len(shown)} of {len(frame)})", shown, columns
    )
