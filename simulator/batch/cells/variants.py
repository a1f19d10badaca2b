"""Reads `--variant` and `--set`, which together give the variants of a run."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from simulator.batch.cells.limits import MAX_CELLS
from simulator.batch.cells.specs import RuleSpec, RulesSpec, as_list
from simulator.content import Reference
from simulator.content.loading import merge_mission
from simulator.content.tree import Findings, dotted
from simulator.errors import InputError
from simulator.names import normalize_id
from simulator.play import is_effect

BASELINE = "baseline"

VariantsSpec = str | Iterable[str] | Mapping[str, RulesSpec]
SettingsSpec = str | Iterable[str] | Mapping[str, Any]

_TOKENS = re.compile(r'"(?:\\.|[^"\\])*"|.', re.DOTALL)


@dataclass(frozen=True)
class Variant:
    name: str
    rules: tuple[RuleSpec, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)


def parse_variants(spec: VariantsSpec) -> dict[str, list[RuleSpec]]:
    """The packs and Python rules of each variant. A lone pack may leave out the name."""
    pairs = list(spec.items()) if isinstance(spec, Mapping) else [_named_rules(text) for text in as_list(spec)]
    variants: dict[str, list[RuleSpec]] = {}
    for name, rules in pairs:
        if not name or not as_list(rules):
            raise InputError(f"the variant {name!r} needs a name and a pack: write NAME=PACK[,PACK]")
        if name == BASELINE or name in variants:
            raise InputError(f"there is already a variant called {name!r}; give this one another name")
        variants[str(name)] = as_list(rules)
    return variants


def parse_settings(spec: SettingsSpec, accepts: Callable[[str, str], bool]) -> dict[str, list[str]]:
    """Each key's values, as they would be typed. A mapping's list may be one, if the key `accepts` it whole."""
    settings: dict[str, list[str]] = {}
    for key, given in spec.items() if isinstance(spec, Mapping) else map(_key_and_values, as_list(spec)):
        if isinstance(given, str):
            values, whole = _split(given), _typed(given)
        elif isinstance(given, Iterable) and not isinstance(given, Mapping):
            items = list(given)
            values, whole = [_typed(item) for item in items], _typed(items)
        else:
            values, whole = [_typed(given)], _typed(given)
        if isinstance(spec, Mapping) and values != [whole] and _is_one_value(whole, values, partial(accepts, key)):
            values = [whole]
        if not key or not values or not all(values):
            raise InputError(f"the setting {key!r} needs a key and a value: write KEY=VALUE[,VALUE...]")
        if key_path(key) in map(key_path, settings):
            raise InputError(f"{key} is set twice; for several values, write {key}=A,B")
        settings[key] = list(dict.fromkeys(values))
    return settings


def cross(variants: Mapping[str, list[RuleSpec]], settings: Mapping[str, list[str]]) -> list[Variant]:
    """The baseline and each variant: as they are, and with every combination of the keys that have several values."""
    fixed = {key: values[0] for key, values in settings.items() if len(values) == 1}
    swept = {key: values for key, values in settings.items() if len(values) > 1}
    if prod(map(len, swept.values())) > MAX_CELLS:
        raise InputError(f"these settings make more than the limit of {MAX_CELLS:,} cells")
    combinations = [dict(zip(swept, values, strict=True)) for values in product(*swept.values())] if swept else []
    return [
        Variant(" ".join([*names, *setting_texts(chosen)]) or BASELINE, tuple(rules), fixed | chosen)
        for names, rules in [([], []), *[([name], rules) for name, rules in variants.items()]]
        for chosen in [{}, *combinations]
    ]


def typed_settings(settings: Mapping[str, Any]) -> dict[str, str]:
    """One value for each key, as it would be typed."""
    return {key: _typed(value) for key, value in settings.items()}


def setting_texts(settings: Mapping[str, str]) -> list[str]:
    return [f"{key}={value}" for key, value in settings.items()]


def key_path(key: str) -> tuple[str, ...]:
    """The same for every spelling of a key."""
    parts = tuple(map(normalize_id, key.split(".")))
    return parts[1:] if parts[0] == "rules" else parts


def overwritten_keys(
    mission: Reference,
    hero_count: int,
    rules: Sequence[Reference],
    own: Sequence[Reference],
    settings: Mapping[str, str],
) -> list[str]:
    """The keys that a variant's `own` packs write, and that the settings then write again."""

    def from_packs(packs: Sequence[Reference], settings: Mapping[str, str]) -> set[tuple[str, str, str]]:
        leaves = merge_mission(mission, hero_count, packs, settings, Findings()).tree.leaves()
        return {
            (dotted(leaf.path), leaf.document.label, repr(leaf.value))
            for leaf in leaves
            if leaf.document.role == "pack" and not (isinstance(leaf.value, list) and leaf.value)
        }

    written = from_packs([*rules, *own], {}) - from_packs(rules, {})
    return sorted({key for key, *_ in written - from_packs([*rules, *own], settings)})


def _is_one_value(whole: str, parts: Sequence[str], accepts: Callable[[str], bool]) -> bool:
    """An enemy's health is one number or four. Numbers that each fit alone are several values, however many."""
    return accepts(whole) and not (parts and all(part.isdecimal() and accepts(part) for part in parts))


def _named_rules(text: object) -> tuple[str, RulesSpec]:
    if not isinstance(text, str | os.PathLike):
        raise InputError(f"a variant needs a name: give {{'name': pack}}, not {text!r}")
    name, equals, listed = str(text).partition("=")
    if not equals or is_effect(name):
        name, listed = (str(text).rpartition(":")[2] if is_effect(name) else Path(name).stem), str(text)
    rules: list[str] = []
    for part in filter(None, map(str.strip, listed.split(","))):
        if rules and is_effect(rules[-1]) and "=" in part and not is_effect(part):
            rules[-1] += f",{part}"  # another parameter of that Python rule
        else:
            rules.append(part)
    return name.strip(), rules


def _key_and_values(text: str) -> tuple[str, str]:
    key, _, values = str(text).partition("=")
    return key.strip(), values


def _split(text: str) -> list[str]:
    """At the commas outside brackets and quotes."""
    values, depth = [""], 0
    for token in _TOKENS.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "," and depth == 0:
            values.append("")
        else:
            values[-1] += token
    return [value.strip() for value in values]


def _typed(value: object, nested: bool = False) -> str:
    """As TOML, except that a plain word at the top needs no quotes."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if nested or not re.fullmatch(r"[\w.+-]+", value) else value
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{_typed(key, True)}={_typed(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, Iterable):
        return "[" + ",".join(_typed(item, True) for item in value) + "]"
    return str(value)
