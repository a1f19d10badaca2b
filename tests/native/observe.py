"""Prints, as JSON, what one function of the `hazards` module in the given folder returns, leaves and leaks."""

import gc
import json
import sys
from importlib import import_module

from librt.vecs import vec

sys.path.insert(0, sys.argv[1])
hazards = import_module("hazards")
PARTS = "box", "other", "late", "later", "held", "boxes", "fixed", "named", "plain", "row", "rows", "packed", "maybe"


def call(owner):
    try:
        return getattr(hazards, sys.argv[2])(owner)
    except IndexError:
        return "IndexError"


def contents(thing):
    """Each box is shown with its reference count."""
    if isinstance(thing, hazards.Box):
        return {"value": thing.value, "references": sys.getrefcount(thing)}
    if isinstance(thing, hazards.Plain):
        return contents(thing.box)
    if isinstance(thing, dict):
        return contents(list(thing.values()))
    return [contents(item) for item in thing] if isinstance(thing, list | tuple | vec) else thing


def blocks_after(calls):
    for _ in range(calls):
        call(hazards.Owner())
    gc.collect()
    return sys.getallocatedblocks()


owner = hazards.Owner()
result = call(owner)
seen = {"result": contents(result), "pair": contents(list(owner.pair))}  # compiled, each read makes a tuple
seen |= {part: contents(getattr(owner, part)) for part in PARTS}
warm = blocks_after(200)  # more than the shortcuts keep as spares
seen |= {"compiled": not hazards.__file__.endswith(".py"), "leaks": blocks_after(50) - warm >= 50}
json.dump(seen, sys.stdout)
