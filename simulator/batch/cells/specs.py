"""The ways to name missions, bots and rules in Python, and how each would be typed in a shell."""

import inspect
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.metadata import entry_points
from typing import Any

from simulator.batch.cells.hashes import code_hash
from simulator.content import Reference
from simulator.content.finding import open_document
from simulator.errors import InputError
from simulator.play import Effect, Strategy, is_effect, load_strategy
from simulator.play.bots.blunder import Blundering, with_blunder
from simulator.play.bots.strategy import StrategySpec as StrategySpec
from simulator.play.code.arguments import UNTYPABLE, constructor, read_arguments, write_arguments
from simulator.play.code.imports import is_users_module
from simulator.play.house.shipped import HOUSE_RULES

MissionsSpec = Reference | Iterable[Reference]
StrategiesSpec = StrategySpec | Iterable[StrategySpec]
RuleSpec = Reference | Effect | type[Effect]
RulesSpec = RuleSpec | Iterable[RuleSpec]
PoolSpec = str | Iterable[str] | None


def as_list(one_or_many: object) -> list[Any]:
    if one_or_many is None:
        return []
    if isinstance(one_or_many, Iterable) and not isinstance(one_or_many, str | Mapping):
        return list(one_or_many)
    return [one_or_many]


def packs_among(rules: Iterable[Any]) -> list[Reference]:
    """The rules that are not code. The nearest name to a misspelt one may be a Python rule's, which content lacks."""
    packs = [rule for rule in rules if not is_effect(rule)]
    for name in packs:
        if isinstance(name, str) and not os.path.exists(name):  # noqa: PTH110 (Path raises on impossible names)
            open_document(name, "pack", other_names=HOUSE_RULES)
    return packs


def is_installed_bot(text: str) -> bool:
    """True only if loading `text` runs no file. `is_effect` tells any FILE.py:Class."""
    installed = entry_points(group="hordesim.strategies").names
    return not is_effect(text) and text.partition(":")[0].strip().lower() in installed


def strategy_text(spec: StrategySpec, bot: Strategy) -> str:
    if isinstance(spec, str):
        return spec
    if is_installed_bot(bot.name):
        with suppress(InputError):
            if code_hash(load_strategy(bot.name)) == code_hash(bot):
                return bot.name
    if isinstance(bot, Blundering):
        return with_blunder(strategy_text(bot.bot, bot.bot), bot.rate)
    return _code_text(spec)


def rule_text(spec: RuleSpec) -> str:
    if isinstance(spec, str | os.PathLike):
        return os.fspath(spec)
    return _code_text(spec) if is_effect(spec) else "PACK.toml"


def mission_text(spec: Reference) -> str:
    return "MISSION.toml" if isinstance(spec, Mapping) else os.fspath(spec)


def _code_text(thing: object) -> str:
    """FILE.py stands for a file that has yet to be written, and `...` for arguments that the object does not show."""
    kind = thing if isinstance(thing, type) else type(thing)
    module = inspect.getmodule(kind)
    in_own_file = module is not None and module.__name__ != "__main__" and is_users_module(module)
    file = inspect.getfile(kind) if in_own_file else "FILE.py"
    return ":".join(filter(None, [file, kind.__name__, "" if thing is kind else _arguments_text(thing)]))


def _arguments_text(thing: object) -> str:
    """A bot records its arguments, though an attribute may have changed since. A rule has only its attributes."""
    kind, held = type(thing), vars(thing)
    names = constructor(kind).parameters
    if not isinstance(thing, Strategy):
        return write_arguments(kind, {name: held.get(name, ...) for name in names})
    if thing._made_with == UNTYPABLE:
        return UNTYPABLE
    given = read_arguments(thing._made_with)
    now = write_arguments(kind, given | {name: held[name] for name in names if name in held})
    return thing._made_with if now != UNTYPABLE and read_arguments(now) == given else UNTYPABLE
