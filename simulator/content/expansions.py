"""What ships as data: each game, and the expansions in the folder beside it.

A game's folder and an expansion's have the same shape: packs/, missions/ and rulings.toml. An expansion's packs are
laid only over the games that ask for them. The one that bears its name is the whole of it.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from simulator.games.registry import GAMES


class Expansion(NamedTuple):
    game: str
    folder: Path


@cache
def expansions() -> dict[str, Expansion]:
    return {
        folder.name: Expansion(game, folder)
        for game, spec in GAMES.items()
        for folder in sorted(spec.folder.glob("expansions/*/"))
    }


def folder_of(name: str) -> Path:
    """Of a game or an expansion."""
    return GAMES[name].folder if name in GAMES else expansions()[name].folder


def with_expansions(game: str) -> list[str]:
    """The ids of a game and of its expansions."""
    return [game, *(name for name, expansion in expansions().items() if expansion.game == game)]


def game_and_packs(name: str) -> tuple[str, list[str]]:
    """An expansion stands for its game under its pack. Any other name is left as it is."""
    return (expansions()[name].game, [name]) if name in expansions() else (name, [])
