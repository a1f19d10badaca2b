"""Prints, as JSON, what one case of the `sample` package in the given folder returns, holds and leaks."""

import gc
import json
import sys
from importlib import import_module

from librt.vecs import vec

sys.path.insert(0, sys.argv[1])
cases, things = import_module("sample.cases"), import_module("sample.parts.things")


def call(box):
    try:
        return getattr(cases, sys.argv[2])(box)
    except IndexError:
        return "IndexError"


def contents(thing):
    """Each box is shown with its reference count."""
    if isinstance(thing, things.Box):
        return {"value": thing.value, "references": sys.getrefcount(thing)}
    if isinstance(thing, things.Plain):
        return {type(thing).__name__: contents(thing.box)}
    return [contents(item) for item in thing] if isinstance(thing, list | tuple | vec) else thing


def blocks_after(calls):
    for _ in range(calls):
        call(things.Box(1))
    gc.collect()
    return sys.getallocatedblocks()


box, class_references = things.Box(1), sys.getrefcount(things.Plain)
seen = {"result": contents(call(box)), "box": contents(box), "compiled": not cases.__file__.endswith(".py")}
warm = blocks_after(200)  # more than the shortcuts keep as spares
seen["leaks"] = blocks_after(100) - warm >= 100
seen["class is held"] = sys.getrefcount(things.Plain) >= class_references
json.dump(seen, sys.stdout)
