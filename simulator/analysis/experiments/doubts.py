"""What is uncertain about a scenario: the second readings of its rules, and its invented figures."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple

from simulator.analysis.experiments.changes import card_table, items_of, mixed_in
from simulator.batch.cells.variants import typed_settings
from simulator.content.expansions import folder_of, with_expansions
from simulator.content.schema.pack import ITEM_TABLES
from simulator.games.registry import EFFECTS, GAMES
from simulator.model.cards import Attack, Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.scenario import Scenario
from simulator.model.value import LEVELS

Item = Card | Character | Enemy | Skill | SpawnCard

RULING: Final = "ruling"
STAND_IN: Final = "stand-in"
SECOND_READING: Final = "second reading"
STEPS: Final = {"one less": -1, "one more": 1}


class Doubt(NamedTuple):
    kind: str
    subject: str
    reading: str
    settings: dict[str, str]
    mission: str = ""  # the shipped mission whose own file is in doubt

    @property
    def name(self) -> str:
        return self.subject if self.kind == RULING else f"{self.subject}: {self.reading}"


class _Figure(NamedTuple):
    table: str
    item: Item
    key: str
    value: int
    least: int = 1
    most: int = 99

    @property
    def path(self) -> str:
        return f"{self.table}.{self.item.id}.{self.key}"


def rulings(game: str, mission: str = "", scenario: Scenario | None = None) -> list[Doubt]:
    """Those of the whole game, those of this shipped mission, and those of expansions that bear on the scenario."""
    doubts = _readings(game, mission)
    if scenario:
        for expansion in with_expansions(game)[1:]:
            doubts += [doubt for doubt in _readings(expansion, mission) if _bears_on(doubt, expansion, scenario)]
    return doubts


def _readings(box: str, mission: str) -> list[Doubt]:
    file = folder_of(box) / "rulings.toml"
    return [
        Doubt(RULING, entry["name"], SECOND_READING, typed_settings(entry["set"]), entry.get("mission", ""))
        for entry in (tomllib.loads(file.read_text("utf-8"))["readings"] if file.exists() else ())
        if entry.get("mission", mission) == mission
    ]


def _bears_on(doubt: Doubt, expansion: str, scenario: Scenario) -> bool:
    """Whether each item or mechanism that it changes is in play. Any other key needs the whole expansion."""

    def in_play(key: str) -> bool:
        table, _, rest = key.partition(".")
        if table in ITEM_TABLES:
            return (table, rest.partition(".")[0]) in items_of(scenario)
        owners = [it for it in GAMES[scenario.game].mechanisms if key.removeprefix("rules.") in it.brings.rules]
        return owners[0]().is_in_play(scenario) if owners else expansion in mixed_in(scenario)

    return bool(doubt.mission) or all(map(in_play, doubt.settings))


def stand_in_groups(scenario: Scenario, corrected: Callable[[str], bool] = lambda _: False) -> list[Doubt]:
    """All the invented figures of a group move together, which is a harder test than moving each alone.

    A wholly invented item keeps its mark until all its keys are written, so `corrected` tells which of them have been.
    """
    doubts = []
    for subject, figures_of in _GROUPS.items():
        invented = [figure for figure in figures_of(scenario) if _is_invented(figure.item, figure.key)]
        invented = [figure for figure in invented if not corrected(figure.path)]
        for reading, step in STEPS.items():
            settings = {
                figure.path: str(figure.value + step)
                for figure in invented
                if figure.least <= figure.value + step <= figure.most
            }
            if settings:
                doubts.append(Doubt(STAND_IN, subject, reading, settings))
    return doubts


def _is_invented(item: Item, key: str) -> bool:
    return item.source == STAND_IN or any(f"{key}.".startswith(f"{mark}.") for mark in item.stand_ins)


def _hero_attacks(scenario: Scenario) -> list[tuple[str, Item, Attack]]:
    return [("heroes", hero, hero.attack) for hero in scenario.characters if hero.attack]


def _card_attacks(scenario: Scenario) -> list[tuple[str, Item, Attack]]:
    return [(card_table(card), card, card.attacks[0]) for card in scenario.cards if card.attacks]


def _dice(attacks: Iterable[tuple[str, Item, Attack]]) -> Iterator[_Figure]:
    return (_Figure(table, item, "attack.dice", attack.dice) for table, item, attack in attacks)


def _accuracies(scenario: Scenario) -> Iterator[_Figure]:
    for table, item, attack in [*_hero_attacks(scenario), *_card_attacks(scenario)]:
        yield _Figure(table, item, "attack.accuracy", attack.accuracy, 2, 6)


def _effect_figures(items: Iterable[Card | Skill], figure: str) -> Iterator[_Figure]:
    for item in items:
        table = card_table(item) if isinstance(item, Card) else "skills"
        for number, effect in enumerate(item.effects, 1):
            # What has no other limit must keep a cost, or it could be used without end.
            least = 0 if figure == "amount" or effect.once or effect.discard else 1
            if getattr(effect, figure) > 0 and (figure != "amount" or figure in EFFECTS[effect.type].about.keys):
                yield _Figure(table, item, f"effects.{number}.{figure}", getattr(effect, figure), least)


def _enemy_figures(scenario: Scenario, keys: Iterable[str], least: int) -> Iterator[_Figure]:
    """An enemy with `health` has no use for a toughness."""
    pairs = [(key, enemy) for key in keys for enemy in scenario.enemies if not (key == "toughness" and enemy.health)]
    figures = (_Figure("enemies", enemy, key, getattr(enemy, key), least) for key, enemy in pairs)
    return (figure for figure in figures if figure.value)


def _spawn_counts(scenario: Scenario) -> Iterator[_Figure]:
    for card in scenario.spawn_cards:
        for level, line in zip(LEVELS, card.lines, strict=True):
            if card.count and line.count and line.type in ("spawn", "rush", "boss"):
                yield _Figure("spawn_cards", card, f"{level}.count", line.count, 0)


def _copies(scenario: Scenario, kind: str) -> Iterator[_Figure]:
    cards = [card for card in scenario.spawn_cards if card.count and any(line.type == kind for line in card.lines)]
    return (_Figure("spawn_cards", card, "count", card.count, 0) for card in cards)


_GROUPS: Final[dict[str, Callable[[Scenario], Iterable[_Figure]]]] = {
    "Heroes' health": lambda own: (_Figure("heroes", hero, "health", hero.health) for hero in own.characters),
    "Heroes' attack dice": lambda own: _dice(_hero_attacks(own)),
    "Weapons' dice": lambda own: _dice(_card_attacks(own)),
    "Rolls needed to hit": _accuracies,
    "Power costs": lambda own: _effect_figures([*own.skills, *own.cards], "power"),
    "Strength of skills": lambda own: _effect_figures(own.skills, "amount"),
    "Strength of cards' effects": lambda own: _effect_figures(own.cards, "amount"),
    "Enemies' toughness": lambda own: _enemy_figures(own, ["toughness"], 1),
    "Enemies' abilities": lambda own: _enemy_figures(own, ["ambushes", "deflects", "ripostes", "arrival_moves"], 0),
    "Enemies on each spawn card": _spawn_counts,
    "Copies of each zombie hero card": lambda own: _copies(own, "boss"),
    "Copies of each Rush card": lambda own: _copies(own, "rush"),
}
