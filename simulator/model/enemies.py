"""Enemies, and the cards that spawn them."""

from dataclasses import dataclass

from simulator.model.value import Source, Value


@dataclass(frozen=True)
class Enemy(Value):
    id: str
    name: str
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
    figures: int = 1  # miniatures in the box
    actions: int = 1
    toughness: int = 1
    xp: int = 1
    priority: int = 1  # lower is hit first
    wounds: int = 1  # dealt by one attack
    reach: int = 0  # attacks this far, along sight
    speed: int = 1  # zones covered by one move
    boss: bool = False  # drawn from the boss deck
    splits: bool = True  # False: a tie sends it one way, and no copy is added
    ignores_armor: bool = False
    flees: bool = False  # brings a spawn token and runs for another spawn zone
    health: tuple[int, ...] = ()  # by level; if given, damage adds up over attacks until it reaches this
    hurt_by: int = 1  # the least damage that counts against `health`
    shields_zone: bool = False  # its zone can be attacked only from inside
    deflects: int = 0  # attackers of its zone re-roll this many hits
    ripostes: int = 0  # wounds to an attacker in its zone who fails to kill it
    ambushes: int = 0  # arrives on the last hero to act, who pays this much Power or takes a wound
    arrival_moves: int = 0  # moves made as it arrives
    drags: bool = False  # after attacking, takes a hero along to the neighbouring zone with most enemies
    saved_whole: bool = False  # the wounds of one attack go to one victim, and one armor die cancels them all
    joins_horde: bool = False  # each spawn card that brings it sets one more aside, in the horde
    breaks_walls: bool = False  # hunts as though there were no walls or doors, and leaves holes
    stalks_noise: bool = False  # arrives one zone from the noisiest


@dataclass(frozen=True)
class SpawnLine(Value):
    """What a spawn card does at one danger level. Its type names a spawn rule of the engine."""

    type: str = "nothing"
    enemy: str = ""
    count: int = 0
    becomes: str = ""


@dataclass(frozen=True)
class SpawnCard(Value):
    id: str
    name: str
    lines: tuple[SpawnLine, ...]  # by level
    count: int = 1
    source: Source = "user"
    stand_ins: tuple[str, ...] = ()
