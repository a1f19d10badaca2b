"""The tables of enemies and spawn cards."""

import re
from typing import Annotated, Any

from pydantic import model_validator

from simulator.content import limits
from simulator.content.schema.cards import Item
from simulator.content.schema.values import (
    Amount,
    Copies,
    FileTable,
    Flag,
    Id,
    Positive,
    Removable,
    Several,
    choice,
    number,
    text,
)
from simulator.games.registry import SPAWN_RULES
from simulator.names import normalize_id


class Swaps(FileTable):
    blue: Id = ""
    yellow: Id = ""
    orange: Id = ""
    red: Id = ""


class EnemyTable(Item):
    figures: Annotated[int, number(0, limits.FIGURES)] = 1
    """Miniatures in the box."""
    actions: Annotated[int, number(0, 20)] = 1
    """Actions in one activation."""
    toughness: Positive = 1
    """The damage, or the number of hits, that kills it. Not for an enemy with `health`."""
    xp: Amount = 1
    """XP for killing it."""
    priority: Amount = 1
    """Its place in target priority; lower is hit first."""
    wounds: Amount = 1
    """Wounds dealt by one attack."""
    reach: Amount = 0
    """Attacks this far, along sight."""
    speed: Annotated[int, number(0, 20)] = 1
    """Zones covered by one move."""
    boss: Flag = False
    """Comes from the boss deck, as zombie heroes do."""
    splits: Flag = True
    """If false, a tie sends it one way and no copy is added."""
    ignores_armor: Flag = False
    """Armor does not stop its wounds."""
    flees: Flag = False
    """Brings a spawn token and runs for another spawn zone, as the necromancer does."""
    health: Several[Positive] = []
    """One number, or four by danger level. If given, damage adds up over attacks until it reaches this."""
    hurt_by: Positive = 1
    """The least damage that counts against `health`."""
    shields_zone: Flag = False
    """Its zone can be attacked only from inside."""
    deflects: Amount = 0
    """Attackers of its zone re-roll this many hits."""
    ripostes: Amount = 0
    """Wounds to an attacker in its zone who fails to kill it."""
    ambushes: Amount = 0
    """Arrives on the last hero to act, who pays this much Power or takes a wound."""
    arrival_moves: Annotated[int, number(0, 20)] = 0
    """Moves made as it arrives."""
    drags: Flag = False
    """After attacking, takes a hero along to the neighbouring zone with most enemies."""
    saved_whole: Flag = False
    """The wounds of one attack go to one victim, and one armor die cancels them all."""
    joins_horde: Flag = False
    """Each spawn card that brings it sets one more aside, until a `horde` card brings them all."""
    breaks_walls: Flag = False
    """Hunts as though there were no walls or doors, and leaves holes. Towers and vault doors stop it."""
    stalks_noise: Flag = False
    """Arrives one zone from the noisiest zone."""
    spawns_as: Swaps = Swaps()
    """What spawn cards bring in its place: another enemy or `"nothing"`, for all levels or in a table by level."""


def spawn_line(line: str) -> dict[str, Any]:
    """The table that words such as "2 walker", "rush 3 walker" or "enrage 1 walker into runner" stand for.

    It has every key, so that no part of an earlier layer's line shows through.
    """
    words = normalize_id(line).split("-")
    if words in ([""], ["0"], ["none"]):
        words = ["nothing"]
    kind = words.pop(0) if words[0] in SPAWN_RULES else "spawn"
    count = words.pop(0) if words and words[0].isdecimal() else False
    enemy, _, becomes = "-".join(words).partition("-into-")
    if (kind == "spawn" and enemy and not count) or re.search(r"(^|\s)[-\u2212]\d", line):
        raise ValueError(f'cannot read {line!r}; write it like "2 walker", "activation walker" or "nothing"')
    return {"type": kind, "count": count, "enemy": enemy, "becomes": becomes}


class LineTable(FileTable):
    type: Annotated[str, choice("spawn line", SPAWN_RULES)] = "spawn"
    enemy: Id = ""
    count: Removable[Annotated[int, number(0, limits.FIGURES)]] = None
    becomes: Id = ""

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else spawn_line(text(value))


class SpawnCardTable(Item):
    count: Copies = 1
    """Copies in the spawn deck."""
    blue: LineTable = LineTable(type="nothing")
    """What it does at Blue."""
    yellow: LineTable = LineTable(type="nothing")
    """What it does at Yellow."""
    orange: LineTable = LineTable(type="nothing")
    """What it does at Orange."""
    red: LineTable = LineTable(type="nothing")
    """What it does at Red."""
