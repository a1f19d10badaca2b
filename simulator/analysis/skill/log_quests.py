"""Finds the mission that a row of a log names."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from simulator.content import Reference
from simulator.content.documents import Document
from simulator.content.finding import open_document, shipped_missions, top_key
from simulator.errors import InputError, unknown
from simulator.names import normalize_id, typed_path

_NUMBERED = re.compile(r"^(?:quest|mission|q|m)?\s*#?\d{1,2}\b\W*", re.IGNORECASE)


class QuestFinder:
    """Looks among the shipped missions, then those that were asked about, then the files beside the log."""

    def __init__(self, folder: Path, asked: Iterable[Reference]) -> None:
        self._folder = folder
        self._asked = list(asked)

    def find(self, text: str) -> Reference:
        if text.lower().endswith(".toml") and (path := self.file(text)):
            return path
        for name in (text, _NUMBERED.sub("", text)):
            for names in self._names():
                found = names.get(_plain(name), [])
                if len(found) > 1:
                    which = " or ".join(
                        os.fspath(own) if isinstance(own, str | os.PathLike) else "a mission given in Python"
                        for own in found
                    )
                    raise InputError(f"{text!r} could be {which}; write the file's name")
                if found:
                    return found[0]
        if path := self.file(text) or self.file(f"{text}.toml"):
            return path
        if text.lower().endswith(".toml"):
            raise InputError(f"no such mission file: {self._folder / text}")
        if not _NUMBERED.sub("", text):
            raise InputError(f"{text!r} is a number, which each box uses again; write the quest's name")
        known = [*shipped_missions(), *self._own, *self._beside]
        raise InputError(f"{unknown('quest', text, known)} For one of your own, put its file beside the log.")

    def file(self, text: str) -> Path | None:
        """From the log's folder, or else from the current one."""
        path = typed_path(text)
        return next(filter(os.path.isfile, [self._folder / path, path]), None)

    def _names(self) -> Iterator[dict[str, list[Reference]]]:
        """One by one, so that the files beside the log are opened only if they are needed."""
        yield self._shipped
        yield self._own
        yield self._beside

    @cached_property
    def _shipped(self) -> dict[str, list[Reference]]:
        return _by_name(list(shipped_missions()))

    @cached_property
    def _own(self) -> dict[str, list[Reference]]:
        return _by_name(self._asked)

    @cached_property
    def _beside(self) -> dict[str, list[Reference]]:
        return _by_name(sorted(self._folder.glob("*.toml")))


def _by_name(missions: Sequence[Reference]) -> dict[str, list[Reference]]:
    """By title and by id, which for a file is its name. An id wins, so that `crypt` is crypt.toml, not its copy."""
    ids: dict[str, list[Reference]] = {}
    titles: dict[str, list[Reference]] = {}
    for mission in missions:
        with suppress(InputError):  # a broken file matters only if the log names it
            document = open_document(mission, "mission")
            for names, name in ((ids, document.id), (titles, str(top_key(document, "name", document.id)))):
                if _is_mission(document) and mission not in names.setdefault(_plain(name), []):
                    names[_plain(name)].append(mission)
    return titles | ids


def _is_mission(document: Document) -> bool:
    return any(top_key(document, key) for key in ("map", "extends"))


def _plain(name: str) -> str:
    """Without case, punctuation, a leading article or a file's ending."""
    words = re.findall(r"[^\W_]+", normalize_id(name).removesuffix(".toml").replace("'", "").replace("’", ""))
    return "-".join(words[1:] if len(words) > 1 and words[0] in ("the", "a") else words)
