"""Builds the cells of a run: every mission, line-up, bot and variant, crossed."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from simulator import content
from simulator.batch.cells import specs
from simulator.batch.cells.cell import Cell, Flags, Label
from simulator.batch.cells.commands import command
from simulator.batch.cells.hashes import code_hash, short_hash
from simulator.batch.cells.limits import MAX_CELLS
from simulator.batch.cells.lineups import HeroesSpec, Lineup, lineup_text, parse_lineups
from simulator.batch.cells.specs import as_list
from simulator.batch.cells.variants import (
    SettingsSpec,
    Variant,
    VariantsSpec,
    cross,
    overwritten_keys,
    parse_settings,
    parse_variants,
    setting_texts,
)
from simulator.batch.outputs import reading
from simulator.errors import InputError
from simulator.play import Effect, Strategy, is_effect, load_effect, load_strategy
from simulator.play.code.arguments import UNTYPABLE


@dataclass(frozen=True)
class _Bot:
    name: str
    strategy: Strategy
    text: str
    hash: str


@dataclass(frozen=True)
class _Layers:
    """A variant with the run's own rules put under it, and its code loaded."""

    variant: Variant
    packs: tuple[content.Reference, ...]
    effects: tuple[Effect, ...]
    effect_hashes: tuple[str, ...]
    texts: tuple[str, ...]


class Grid:
    """Takes the keywords of `run` that say what to play."""

    @reading()
    def __init__(
        self,
        missions: specs.MissionsSpec,
        *,
        heroes: HeroesSpec | None = None,
        strategy: specs.StrategiesSpec = "tactician",
        rules: specs.RulesSpec = (),
        variant: VariantsSpec = (),
        set: SettingsSpec = (),  # noqa: A002
        pool: specs.PoolSpec = None,
    ) -> None:
        self._given_missions = as_list(missions)
        self._missions = [found for given in self._given_missions for found in content.find_missions(given)]
        self._lineups = parse_lineups(heroes)
        self._bots = _load_bots(as_list(strategy))
        if not self._missions or not self._bots:
            raise InputError("a run needs at least one mission and one strategy")
        self._rules = as_list(rules)
        self._pool = ",".join(as_list(pool))
        self._variants = parse_variants(variant or ())
        self._settings = parse_settings(set or (), self._accepts)

    @reading()
    def cells(self) -> list[Cell]:
        """In order of mission, line-up, bot and variant. Any bad input is found here, before a game is played."""
        variants = cross(self._variants, self._settings)
        size = len(self._missions) * len(self._lineups) * len(self._bots) * len(variants)
        if size > MAX_CELLS:
            raise InputError(f"this grid has {size:,} cells, past the limit of {MAX_CELLS:,}")
        all_layers = [self._layers(variant) for variant in variants]
        with _each_warning_once():
            by_mission = [list(self._cells_of(mission, all_layers)) for mission in self._missions]
        return list({cell.label.id: cell for cell in _told_apart(by_mission)}.values())

    def command(self, verb: str, **flags: object) -> str:
        """The shell command for this grid, with some more flags."""
        heroes = [lineup_text(lineup.named, lineup.count) for lineup in self._lineups if lineup.count]
        variants = [f"{name}={','.join(map(specs.rule_text, rules))}" for name, rules in self._variants.items()]
        own: dict[str, object] = {
            "heroes": heroes,
            "strategy": [bot.text for bot in self._bots],
            "rules": [specs.rule_text(rule) for rule in self._rules],
            "variant": variants,
            "set": setting_texts({key: ",".join(values) for key, values in self._settings.items()}),
            "pool": self._pool,
        }
        return command(verb, map(specs.mission_text, self._given_missions), own | flags)

    def _cells_of(self, mission: content.Reference, all_layers: Sequence[_Layers]) -> Iterator[Cell]:
        loaded: dict[tuple[int | None, str], Cell] = {}  # loading is the slow part, and many cells share a Scenario
        for lineup, bot, layers in product(self._lineups, self._bots, all_layers):
            key = lineup.count, layers.variant.name
            if key not in loaded:
                loaded[key] = self._load(mission, lineup, layers)
            cell = _seated(loaded[key], lineup, bot)
            if bot is self._bots[0]:
                cell.table()  # refuses unknown heroes and too small a pool
            yield cell

    def _load(self, mission: content.Reference, lineup: Lineup, layers: _Layers) -> Cell:
        """A cell with no heroes named and no bot yet."""
        settings = layers.variant.settings
        scenario = content.load_scenario(
            mission, hero_count=lineup.count, packs=layers.packs, settings=settings, pool=self._pool or None
        )
        self._refuse_clash(mission, scenario.hero_count, layers.variant)
        label = Label(
            game=scenario.game,
            mission=scenario.id,
            variant=layers.variant.name,
            strategy="",
            hero_count=scenario.hero_count,
            named_heroes=(),
            content_hash=content.content_hash(scenario),
            stand_ins=tuple(f"{table}.{name}" for table, ids in content.stand_ins(scenario).items() for name in ids),
            flags=Flags(specs.mission_text(mission), "", layers.texts, tuple(setting_texts(settings)), self._pool),
            effect_hashes=layers.effect_hashes,
        )
        return Cell(label, scenario, Strategy(), layers.effects)

    def _refuse_clash(self, mission: content.Reference, hero_count: int, variant: Variant) -> None:
        """Settings are the last layer. One of several values shows in the variant's name, but a lone one would not."""
        fixed = {key: values[0] for key, values in self._settings.items() if len(values) == 1}
        if not (fixed and (own := specs.packs_among(variant.rules))):
            return
        if keys := overwritten_keys(mission, hero_count, specs.packs_among(self._rules), own, fixed):
            raise InputError(
                f"--set would overwrite {', '.join(keys)} in the variant {variant.name!r}. "
                "To change it only where a variant does not, put it in a pack and give that as --rules"
            )

    def _layers(self, variant: Variant) -> _Layers:
        rules: list[Any] = [*self._rules, *variant.rules]
        effects = tuple(load_effect(rule) for rule in rules if is_effect(rule))
        packs = tuple(specs.packs_among(rules))
        return _Layers(variant, packs, effects, tuple(map(code_hash, effects)), tuple(map(specs.rule_text, rules)))

    def _accepts(self, key: str, value: str) -> bool:
        packs = specs.packs_among(self._rules)
        with warnings.catch_warnings(action="ignore"):
            try:
                content.load_scenario(self._missions[0], packs=packs, settings={key: value})
            except InputError:
                return False
        return True


def _load_bots(given: Sequence[specs.StrategySpec]) -> list[_Bot]:
    """Different bots of one name, such as two instances of a class, are numbered."""
    bots: dict[tuple[str, str, int], _Bot] = {}
    names: Counter[str] = Counter()
    for spec in given:
        bot = load_strategy(spec)
        text = specs.strategy_text(spec, bot)
        # A hash cannot see into every object, so a bot that holds one is the same only as itself.
        if (key := (bot.name, code_hash(bot), id(spec) if UNTYPABLE in text else 0)) not in bots:
            names[bot.name] += 1
            name = bot.name if names[bot.name] == 1 else f"{bot.name}#{names[bot.name]}"
            bots[key] = _Bot(name, bot, text, key[1])
    return list(bots.values())


def _seated(cell: Cell, lineup: Lineup, bot: _Bot) -> Cell:
    label = replace(
        cell.label,
        strategy=bot.name,
        named_heroes=tuple(map(content.normalize_id, lineup.named)),
        flags=replace(cell.label.flags, strategy=bot.text),
        bot_hash=bot.hash,
    )
    return replace(cell, label=label, strategy=bot.strategy)


def _told_apart(by_mission: list[list[Cell]]) -> Iterator[Cell]:
    """Different missions of one id, such as old/crypt.toml and new/crypt.toml, are numbered."""
    versions: dict[str, list[str]] = {}
    for cells in by_mission:
        name, digest = cells[0].label.mission, short_hash(*[cell.label.content_hash for cell in cells])
        known = versions.setdefault(name, [])
        if digest not in known:
            known.append(digest)
            unique = name if len(known) == 1 else f"{name}#{len(known)}"
            yield from (replace(cell, label=replace(cell.label, mission=unique)) for cell in cells)


@contextmanager
def _each_warning_once() -> Iterator[None]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        yield
    for warning in {str(warning.message): warning for warning in caught or ()}.values():
        warnings.warn(warning.message, stacklevel=6)
