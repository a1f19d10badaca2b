"""What differs between two scenarios, and which entries of the usage table show that it came into play."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, Final, NamedTuple

from simulator.content.finding import expansion_packs, top_key
from simulator.content.loading import build_box
from simulator.content.schema.pack import CARD_TABLES, ITEM_TABLES
from simulator.content.tree import Findings
from simulator.model.cards import Card
from simulator.model.enemies import SpawnLine
from simulator.model.scenario import Scenario
from simulator.model.value import LEVELS


class Change(NamedTuple):
    table: str  # as in a pack, or `mission`
    item: str  # an id or a rule's name
    key: str  # within the item; empty for all of it
    before: str
    after: str

    @property
    def path(self) -> str:
        return ".".join(filter(None, self[:3]))


class Trace(NamedTuple):
    """An entry of the usage table, and what it means."""

    group: str
    item: str
    text: str


_TABLES: Final = {"characters": "heroes", "skills": "skills", "enemies": "enemies", "spawn_cards": "spawn_cards"}
_LABELS: Final = ("id", "name", "source", "stand_ins", "author", "difficulty", "game", "hero_count")
_BY_LEVEL: Final = ("lines", "skills")

_STRAY_SHOT: Final = Trace("event", "friendly-fire", "a shot hit a friend")
_SEARCH: Final = Trace("action", "search", "a hero searched")
_DEATH: Final = Trace("event", "hero-died", "a hero died")
_SHORTAGE: Final = Trace("event", "shortage", "miniatures ran out")
_BYSTANDER_DEATH: Final = Trace("event", "bystander-died", "a bystander died")
_RULE_TRACES: Final = {
    "friendly_fire": _STRAY_SHOT,
    "searches": _SEARCH,
    "dead_drop_cards": _DEATH,
    "danger_counts_dead": _DEATH,
    "everyone_means": _DEATH,
    "shortage": _SHORTAGE,
    "rush_and_shortage": _SHORTAGE,
    "bystander_power_loss": _BYSTANDER_DEATH,
    "bystander_trait_loss": _BYSTANDER_DEATH,
    "danger_counts_exited": Trace("event", "hero-left", "a hero left by the exit"),
    "objective_xp": Trace("event", "objective-taken", "an objective was taken"),
    "level_xp": Trace("event", "level-reached", "a hero gained a level"),
    "split": Trace("event", "split", "a split added figures"),
    "horde_shortage": Trace("event", "horde-grew", "a figure was set aside for the horde"),
    "guard_room_search": _SEARCH,
    "escape_tokens": Trace("event", "enemy-escaped", "a necromancer escaped"),
    "door_roll": Trace("action", "open-door", "a hero tried a door"),
    "power_up": Trace("action", "power-up", "a hero powered up"),
    "rescue_xp": Trace("event", "bystander-rescued", "a bystander was rescued"),
}


def changes(before: Scenario, after: Scenario) -> list[Change]:
    old, new = _items(before), _items(after)
    found = []
    for place in old | new:
        if place not in old or place not in new:
            found.append(Change(*place, "", *(["none", "new"] if place in new else ["present", "none"])))
        elif place[0] == "mission" and old[place] != new[place] and not isinstance(old[place], int):
            found.append(Change(*place, "", "", "changed"))
        else:
            found += [Change(*place, *difference) for difference in _differences(old[place], new[place], ())]
    return found


def items_of(scenario: Scenario) -> set[tuple[str, str]]:
    """The table and id of each of its heroes, skills, cards and enemies."""
    return {(table, item) for table, item in _items(scenario) if table in ITEM_TABLES}


def mixed_in(scenario: Scenario) -> list[str]:
    """The expansions' packs whose items are all in it. A saved scenario has no other record of them."""
    own, found = items_of(scenario), []
    for name, pack in expansion_packs().items():
        items = {(table, item) for table in ITEM_TABLES for item in top_key(pack, table, {})}
        if top_key(pack, "game") == scenario.game and items and items <= own:
            found.append(name)
    return found


def from_base_game(scenario: Scenario) -> list[Change]:
    """What packs, settings and the mission itself have done to the rules and cards of the game and its expansions."""
    box = build_box(scenario.game, mixed_in(scenario), scenario.hero_count, Findings())
    base = replace(
        scenario,
        rules=box.rules,
        characters=tuple(box.heroes.values()),
        skills=tuple(box.skills.values()),
        cards=tuple(box.cards.values()),
        enemies=tuple(box.enemies.values()),
        spawn_cards=tuple(box.spawn_cards.values()),
    )
    return changes(base, scenario)


def traces(before: Scenario, after: Scenario) -> list[Trace]:
    found = []
    for table, item, *_ in changes(before, after):
        if table in CARD_TABLES:
            found += [Trace("found", item, f"{item} was found"), Trace("card", item, f"{item} was used")]
        elif table == "skills":
            found.append(Trace("skill", item, f"{item} was used"))
        elif table == "enemies":
            found.append(Trace("enemy", item, f"{item} spawned"))
        elif table == "spawn_cards":
            found.append(Trace("spawn-card", item, f"{item} was drawn"))
        elif table == "heroes":
            found.append(Trace("hero", item, f"{item} played"))
        elif (table, item) == ("mission", "actions"):
            names = sorted({action.name for action in {*before.actions} ^ {*after.actions}})
            found += [Trace("mission-action", name, f"a hero did {name}") for name in names]
        elif (table, item) == ("mission", "triggers"):
            found.append(Trace("event", "trigger", "a trigger fired"))
        elif item == "banned_actions":
            kinds = sorted({*before.rules.banned_actions} ^ {*after.rules.banned_actions})
            found += [Trace("action", kind, f"a hero chose {kind}") for kind in kinds]
        elif item in _RULE_TRACES:
            found.append(_RULE_TRACES[item])
    return list(dict.fromkeys(found))


def card_table(card: Card) -> str:
    return next(table for table, kind in CARD_TABLES.items() if kind == card.kind)


def _items(scenario: Scenario) -> dict[tuple[str, str], Any]:
    items = {("rules", rule.name): getattr(scenario.rules, rule.name) for rule in fields(scenario.rules)}
    items |= {(card_table(card), card.id): card for card in scenario.cards}
    items |= {(table, item.id): item for name, table in _TABLES.items() for item in getattr(scenario, name)}
    own = [part.name for part in fields(scenario) if part.name not in (*_LABELS, *_TABLES, "rules", "cards")]
    return items | {("mission", name): getattr(scenario, name) for name in own}


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str, str]]:
    """Keys are spelt as in packs, as nearly as the model allows."""
    if old == new:
        return
    if is_dataclass(old) and is_dataclass(new) and not isinstance(old, SpawnLine):
        for part in fields(old):
            if part.name not in _LABELS:
                yield from _differences(getattr(old, part.name), getattr(new, part.name), (*path, part.name))
    elif path and path[-1] in (*_BY_LEVEL, "attacks", "effects") and len(old) == len(new):
        for n, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*path[:-1], _place(path[-1], n)))
    else:
        yield ".".join(path), _shown(old), _shown(new)


def _place(key: str, n: int) -> str:
    if key == "attacks":
        return ("attack", "second_attack")[n]
    return LEVELS[n] if key == "lines" else f"{key}.{LEVELS[n] if key == 'skills' else n + 1}"


def _shown(value: Any) -> str:
    if isinstance(value, SpawnLine):
        words = ["" if value.type == "spawn" else value.type, value.count, value.enemy, value.becomes]
        return " ".join(str(word) for word in words if word)
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value)) or "none"
    if is_dataclass(value):
        return str(getattr(value, "type", "changed"))
    return str(value).lower() if isinstance(value, bool) or value is None else str(value) or "none"
