"""Copying and pickling things that hold a user's bot or house rule, whose class may be in a notebook or a FILE.py."""

import io
import pickle
from collections.abc import Callable
from typing import Any, Self
from uuid import uuid4
from weakref import WeakKeyDictionary, WeakValueDictionary

import cloudpickle

from simulator.play.code.packing import has_name, is_code, pack

# The classes and functions that this process has put in a pickle.
_TOKENS: WeakKeyDictionary[object, str] = WeakKeyDictionary()
_BY_TOKEN: WeakValueDictionary[str, object] = WeakValueDictionary()


class SnapshotPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Sets aside the code that cannot be imported by name."""

    def __init__(self) -> None:
        self.output = io.BytesIO()
        super().__init__(self.output)
        self.code: list[object] = []

    def reducer_override(self, thing: Any) -> Any:
        if is_code(thing) and not has_name(thing):
            self.code.append(thing)
            return _code_at, (len(self.code) - 1,)
        return super().reducer_override(thing)


class Snapshot:
    """An object's data, frozen. Its code stays the user's own, live and untouched, as in any copy or pickle.

    Only a process that lacks that code builds it from the pickle.
    """

    def __init__(self, data: bytes, code: list[object]) -> None:
        self._data = data
        self._code = code

    @classmethod
    def of(cls, thing: object, pickler: SnapshotPickler | None = None) -> Self:
        pickler = pickler or SnapshotPickler()
        pickler.dump(thing)
        return cls(pickler.output.getvalue(), pickler.code)

    def restore(self) -> Any:
        return _Unpickler(self._data, self._code.__getitem__).load()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        tokens = [_TOKENS.setdefault(code, uuid4().hex) for code in self._code]
        _BY_TOKEN.update(zip(tokens, self._code, strict=True))
        return _unpickled, (self._data, tokens, pack(self._code))


def _unpickled(data: bytes, tokens: list[str], packed: bytes) -> Snapshot:
    code = [_BY_TOKEN.get(token) for token in tokens]
    return Snapshot(data, pickle.loads(packed) if None in code else code)


def _code_at(position: int) -> object:
    """Only a name in the data: `_Unpickler` puts a look-up in its place."""
    raise pickle.UnpicklingError("a snapshot's data needs its code")


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, code_at: Callable[[int], object]) -> None:
        super().__init__(io.BytesIO(data))
        self._code_at = code_at

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._code_at if found is _code_at else found
