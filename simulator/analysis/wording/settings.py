"""Keys and typed settings in words."""

import re

from simulator.analysis.wording.printed import printed_name, spaced
from simulator.content.schema.pack import ITEM_TABLES
from simulator.model.scenario import Scenario

_SWITCHES = {"true": "turned on", "false": "turned off"}


def key_words(scenario: Scenario, key: str) -> str:
    """`objective XP` for `rules.objective_xp`, and `Green Arrow's health` for `heroes.green-arrow.health`."""
    table, *rest = parts = key.split(".")
    if not (rest and table in ITEM_TABLES):
        return _spelt(rest if rest and table in ("rules", "mission") else parts)
    name = printed_name(scenario, rest[0])
    if table == "spawn_cards":  # it may share its id with an enemy
        name = f'the spawn card "{next((card.name for card in scenario.spawn_cards if card.id == rest[0]), name)}"'
    return f"{name}'s {_spelt(rest[1:])}" if rest[1:] else name


def setting_words(scenario: Scenario, setting: str) -> str:
    """`objective XP set to 10` for `objective_xp=10`. A list or a table is clearest as it was typed."""
    if not (typed := re.fullmatch(r"([\w.-]+)=([\w.+-]+)", setting)):
        return setting
    key, value = typed.groups()
    figure = printed_name(scenario, value) if value[0].isalpha() else value
    return f"{key_words(scenario, key)} {_SWITCHES.get(value.lower(), f'set to {figure}')}"


def _spelt(parts: list[str]) -> str:
    return re.sub(r"\bxp\b", "XP", " ".join(map(spaced, parts)))
