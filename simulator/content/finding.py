"""Finding missions and packs: shipped ones by id, others by path, or given as a mapping."""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from simulator.content.documents import Document, Role, parse_toml, read_text
from simulator.content.expansions import expansions, folder_of
from simulator.content.names import normalize_key
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.names import normalize_id, typed_path

# A shipped id, a path, or a mapping in the file's shape.
Reference = str | os.PathLike[str] | Mapping[str, Any]


def top_key(document: Document, key: str, default: Any = None) -> Any:
    """A top-level value, before any validation."""
    return next((value for name, value in document.data.items() if normalize_key(str(name)) == key), default)


def _shipped(role: Role, directory: Path) -> dict[str, Document]:
    documents = {}
    for path in sorted(directory.glob("*.toml")):
        text = path.read_text(encoding="utf-8")
        documents[path.stem] = Document(path.stem, path.name, role, parse_toml(text, path.name), text, path)
    return documents


@cache
def game_packs(game: str) -> dict[str, Document]:
    """The packs that together are the game."""
    return _shipped("game", GAMES[game].folder / "packs")


@cache
def house_rules() -> dict[str, Document]:
    return _shipped("pack", Path(__file__).with_name("house_rules"))


@cache
def tile_packs() -> dict[str, Document]:
    return _shipped("game", Path(__file__).parent / "tiles")


@cache
def expansion_packs() -> dict[str, Document]:
    """Once laid, they count as part of the game: they decide no ruling, and a mission may overrule them."""
    found = (_shipped("game", expansion.folder / "packs") for expansion in expansions().values())
    return {name: pack for packs in found for name, pack in packs.items()}


def shipped_packs() -> dict[str, Document]:
    """Those that can be asked for by id."""
    return house_rules() | expansion_packs()


@cache
def game_missions(game: str) -> dict[str, Document]:
    """Those of a game's own box or of an expansion, in the order of their numbers."""
    found = _shipped("mission", folder_of(game) / "missions")
    return dict(sorted(found.items(), key=lambda item: top_key(item[1], "number", 0)))


def mission_sets() -> list[str]:
    """The games, and the expansions that have missions."""
    return [name for name in (*GAMES, *expansions()) if game_missions(name)]


def shipped_missions() -> dict[str, Document]:
    return {name: mission for game in mission_sets() for name, mission in game_missions(game).items()}


def find_missions(name: Reference) -> list[Reference]:
    """The missions that a name stands for: all of a game's or an expansion's in order, or the one that it names."""
    if isinstance(name, str) and normalize_id(name) in mission_sets():
        return list(game_missions(normalize_id(name)))
    document = open_document(name, "mission")
    return [document.id if document in shipped_missions().values() else name]


def open_document(
    reference: Reference, role: Literal["mission", "pack"], folder: Path = Path(), other_names: Iterable[str] = ()
) -> Document:
    """A shipped id wins over a file of the same name, which can be given as ./NAME."""
    if isinstance(reference, Mapping):
        name = reference.get("name")
        name = name if isinstance(name, str) and normalize_id(name) else role
        return Document(normalize_id(name), name, role, reference)
    if not isinstance(reference, str | os.PathLike):
        raise InputError(f"a {role} is an id, a path or a mapping, not {reference!r}")
    shipped = shipped_missions() if role == "mission" else shipped_packs()
    if isinstance(reference, str) and normalize_id(reference) in shipped:
        return shipped[normalize_id(reference)]
    path = folder / typed_path(reference)
    if os.path.isdir(path):
        raise InputError(f"{str(reference)!r} is a folder, not a {role} file")
    if path.suffix.lower() in (".csv", ".xlsx"):
        raise InputError(f"{path} is a spreadsheet; make a pack of it first, with `hordesim import`")
    if os.path.exists(path):
        text = read_text(path)
        return Document(normalize_id(path.stem), str(path), role, parse_toml(text, str(path)), text, path)
    if path.suffix or os.sep in str(reference) or not isinstance(reference, str):
        raise InputError(f"no such {role} file: {path}")
    if os.path.isfile(f"{path}.toml"):
        raise InputError(f"unknown {role} {reference!r}; did you mean the file '{reference}.toml'?")
    if role == "mission" and normalize_id(reference) in shipped_packs():
        raise InputError(f"{reference!r} is a pack, not a mission; mix it into one with --rules {reference}")
    sets = mission_sets() if role == "mission" else ()
    raise InputError(unknown(role, reference, [*shipped, *other_names, *sets]))
