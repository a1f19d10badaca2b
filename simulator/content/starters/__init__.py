"""The first text of a new mission, pack or bot."""

import json
import re
from importlib.resources import files
from typing import Final

from simulator.content.expansions import expansions, game_and_packs
from simulator.content.finding import expansion_packs, game_packs, shipped_missions, shipped_packs
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.names import normalize_id

SUFFIXES: Final = {"mission": ".toml", "pack": ".toml", "bot": ".py"}


def starter(kind: str, game: str) -> str:
    """A commented file that works as it is, for the first game if none is named. `game` may be an expansion."""
    base, packs = game_and_packs(normalize_id(game) or next(iter(GAMES)))
    if base not in GAMES:
        raise InputError(unknown("game", game, [*GAMES, *expansions()]))
    text = (files(__name__) / ("bot.py.txt" if kind == "bot" else f"{base}-{kind}.toml")).read_text(encoding="utf-8")
    line, key = f'\ngame = "{base}"\n', "packs" if kind == "mission" else "extends"
    return text.replace(line, f"{line}{key} = {json.dumps(packs)}\n") if packs else text


def copy_of(kind: str, name: str) -> str:
    """A shipped mission or pack. A game's own packs are named like `black-plague/equipment`."""
    if kind == "bot":
        raise InputError("shipped bots cannot be copied; subclass one, or start from `hordesim new bot`")
    own = {f"{game}/{key}": pack for game in GAMES for key, pack in game_packs(game).items()}
    shipped = shipped_missions() if kind == "mission" else shipped_packs() | own
    if normalize_id(name) not in shipped:
        raise InputError(unknown(kind, name, shipped))
    if kind == "pack" and normalize_id(name) in expansion_packs():  # its items are new to the game
        return shipped[normalize_id(name)].text
    # A copy is the user's own, and its items are in the game already. What was invented stays marked as such.
    not_copied = r'number = \d+|source = "(printed|fan)"' if kind == "mission" else "new = true"
    return re.sub(rf"(?m)^({not_copied})\n", "", shipped[normalize_id(name)].text)
