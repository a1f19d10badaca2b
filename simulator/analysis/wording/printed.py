"""Heroes, cards, enemies and places by the names that players know."""

import re
from collections.abc import Callable, Iterable
from typing import Final

from simulator.analysis.wording.figures import listed, plural
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario

_BY_NAME: Final = ("characters", "cards", "skills", "spawn_cards")


def printed_name(scenario: Scenario, key: str) -> str:
    """Of whatever has this id. A tag, a counter or an action has no other name, and loses only its hyphens."""
    if key == "boss":
        return GAMES[scenario.game].boss
    for enemy in scenario.enemies:
        if enemy.id == key:  # players write "a walker", but "Superman"
            return key if enemy.name.lower() == key and not enemy.boss else enemy.name
    names = (item.name for table in _BY_NAME for item in getattr(scenario, table) if item.id == key)
    return next(names, spaced(key))


def respelling(scenario: Scenario) -> Callable[[str], str]:
    """For running text that names things by id. An id that could be an ordinary word only gains its capital.

    `3 walker` becomes `3 walkers`.
    """
    names = {
        item.id: name
        for table in ("enemies", *_BY_NAME)
        for item in getattr(scenario, table)
        if (name := printed_name(scenario, item.id)).lower() == item.id or "-" in item.id
    }
    names |= {zone.name: spaced(zone.name) for zone in scenario.map.zones}
    crowds = {enemy.id: plural(printed_name(scenario, enemy.id)) for enemy in scenario.enemies if not enemy.boss}

    def respelt(found: re.Match[str]) -> str:
        count, word = found.groups("")
        return count + (crowds if word in crowds and count not in ("", "1 ") else names).get(word, word)

    return lambda text: re.sub(r"(\d+ )?([\w-]+)", respelt, text)


def enemies_text(scenario: Scenario, key: str, count: int | None = None) -> str:
    """`a walker`, `3 walkers`, `every walker` for 0, or `Superman`. With no count, `walkers` or `an abomination`."""
    name = printed_name(scenario, key or "enemy")
    enemy = next((enemy for enemy in scenario.enemies if enemy.id == key), None)
    if enemy and enemy.boss and count in (None, 0, 1):
        return name
    if count == 0:
        return f"every {name}"
    if count == 1 or (count is None and enemy and enemy.figures == 1):
        return an(name)
    return plural(name) if count is None else f"{count:,} {plural(name)}"


def places_text(scenario: Scenario, zones: Iterable[int], most: int | None = None, link: str = "and") -> str:
    """`B2, C4 and the yellow vault`."""
    found = [scenario.map.zones[zone] for zone in dict.fromkeys(zones)]
    names = [f"the {spaced(zone.name)}" if zone.kind == "vault" else zone.name for zone in found]
    return listed(names, most or len(names), link=link)


def spaced(key: str) -> str:
    """Words that someone has already spaced are left as they are."""
    return key if " " in key else key.replace("-", " ").replace("_", " ")


def an(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it keeps the capitals of names."""
    return text[:1].upper() + text[1:]
