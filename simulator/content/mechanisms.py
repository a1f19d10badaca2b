"""The words of a file that need a mechanism, or a kind of enemy, which not every game has."""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal, NamedTuple

from simulator.content.finding import game_packs, top_key
from simulator.content.schema.enemies import spawn_line
from simulator.core.kinds.ability import Ability
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import Test
from simulator.core.kinds.enemy import SpawnRule
from simulator.core.kinds.mechanism import Mechanism
from simulator.core.kinds.result import Result
from simulator.core.kinds.spec import kinds_of
from simulator.games.registry import GAMES, MECHANISMS
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.value import LEVELS

Group = Literal["rules", "keys", "effects", "moments", "actions", "lines", "decks", "conditions", "events", "results"]
Words = dict[Group, tuple[str, ...]]


class Brought(NamedTuple):
    """Words that work in any game, once an enemy has the key `by` or a spawn line is of that type."""

    by: str
    words: Words


BROUGHT: Final = {
    "necromancers": Brought(
        "flees", {"rules": ("escape_tokens", "token_limit", "kill_removes"), "events": ("enemy-escaped",)}
    ),
    "Rush cards": Brought("rush", {"rules": ("rush_and_shortage",), "moments": ("rush",)}),
    "bosses": Brought(
        "boss", {"rules": ("max_bosses", "bosses_return"), "effects": ("spare-bosses",), "lines": ("boss",)}
    ),
    "enemies that join a horde": Brought(
        "joins_horde", {"rules": ("horde_shortage", "horde_ends_spawns"), "lines": ("horde",)}
    ),
    "enemies with reach": Brought("reach", {"rules": ("reach_attacks",)}),
}
_BY_NAME: Final = {mechanism.brings.name: mechanism for mechanism in MECHANISMS}


def words_of(mechanism: type[Mechanism]) -> Words:
    brings = mechanism.brings
    return {
        "rules": brings.rules,
        "keys": brings.keys,
        "effects": tuple(kinds_of(Ability, (mechanism,))),
        "moments": brings.moments,
        "actions": tuple(kinds_of(ActionKind, (mechanism,))),
        "lines": tuple(kinds_of(SpawnRule, (mechanism,))),
        "decks": brings.decks,
        "conditions": tuple(kinds_of(Test, (mechanism,))),
        "events": brings.events,
        "results": tuple(kinds_of(Result, (mechanism,))),
    }


_WORDS: Final = {mechanism: words_of(mechanism) for mechanism in MECHANISMS}


def has(game: str, mechanism: str) -> bool:
    return GAMES[game].has(_BY_NAME[mechanism])


def lacks(game: str, group: Group, word: str, enemies: Iterable[Enemy], cards: Iterable[SpawnCard]) -> str:
    """What a word needs, if neither the game nor these enemies and spawn cards have it."""
    owners = [mechanism for mechanism, words in _WORDS.items() if word in words[group]]
    if owners and not any(map(GAMES[game].has, owners)):
        return owners[0].brings.name
    for name, (by, words) in BROUGHT.items():
        if word in words.get(group, ()):
            by_enemy = any(getattr(enemy, by, False) for enemy in enemies)
            by_line = any(line.type == by for card in cards for line in card.lines)
            return "" if by_enemy or by_line or _is_shipped(game, by) else name
    return ""


@cache
def _is_shipped(game: str, by: str) -> bool:
    """Whether the game's own packs bring it, so that a variant without it may keep the words."""
    packs = game_packs(game).values()
    enemies = [enemy for pack in packs for enemy in top_key(pack, "enemies", {}).values()]
    lines = [
        card.get(level, "") for pack in packs for card in top_key(pack, "spawn_cards", {}).values() for level in LEVELS
    ]
    return any(enemy.get(by) for enemy in enemies) or any(spawn_line(line)["type"] == by for line in lines)
