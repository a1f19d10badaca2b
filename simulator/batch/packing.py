"""Pickles a cell for workers, with the user's code in it."""

import io
import marshal
import operator
import pickle
import sys
from functools import _lru_cache_wrapper, lru_cache
from types import CodeType, ModuleType

import cloudpickle

from simulator.batch.cell import Cell
from simulator.batch.identity import is_users_module
from simulator.errors import InputError


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, obj: object) -> object:
        if isinstance(obj, CodeType):  # cloudpickle drops its file name, which a worker's traceback needs
            return marshal.loads, (marshal.dumps(obj),)
        if isinstance(obj, _lru_cache_wrapper):  # it would go by name, which a worker cannot find in a notebook
            return operator.call, (lru_cache(**obj.cache_parameters()), obj.__wrapped__)
        return super().reducer_override(obj)


def users_modules() -> list[str]:
    """These travel by value: a cluster has no copy, and a local worker's may be older than a reload."""
    registered = cloudpickle.list_registry_pickle_by_value()
    return [
        name
        for name, module in list(sys.modules.items())
        if type(module) is ModuleType and module.__name__ == name and name not in registered and is_users_module(module)
    ]


def pack(cell: Cell, by_value: list[str]) -> bytes:
    packed = io.BytesIO()
    for name in by_value:
        cloudpickle.register_pickle_by_value(sys.modules[name])
    try:
        _Pickler(packed).dump(cell)
    except (pickle.PicklingError, TypeError) as error:
        raise InputError(
            f"the bot {cell.label.strategy} or a house rule cannot be sent to workers: {error}. "
            "Make that object inside a method, or run with one job."
        ) from error
    finally:
        for name in by_value:
            cloudpickle.unregister_pickle_by_value(sys.modules[name])
    return packed.getvalue()
