"""Where an item's figures come from. A stand-in stops being one when a later pack gives the real figure."""

from typing import Any

from simulator.content.documents import Document
from simulator.content.finding import top_key
from simulator.content.names import normalize_key, title
from simulator.content.schema.cards import Item
from simulator.content.tree import Node, Spot
from simulator.errors import unknown
from simulator.names import normalize_id


def marks(key: str, item: Item, spot: Spot) -> dict[str, Any]:
    """The id, name, source and stand-ins that every item of the model has."""
    return {
        "id": key,
        "name": item.name or title(key),
        "source": _source(item, spot),
        "stand_ins": _stand_ins(item, spot),
    }


def _source(item: Item, spot: Spot) -> str:
    source = item.source if spot.node.child("source") else _source_of(spot.node.document)
    figures = [node for key, node in spot.node.value.items() if key not in Item.model_fields]
    corrected = figures and all(_is_real(figure, spot, "source") for figure in figures)
    return "user" if source == "stand-in" and corrected else source


def _stand_ins(item: Item, spot: Spot) -> tuple[str, ...]:
    still = set()
    for n, written in enumerate(item.stand_ins):
        keys = [normalize_key(part) for part in written.split(".")]
        figure, _ = spot.node.follow(tuple(int(key) - 1 if key.isdecimal() else key for key in keys))
        if keys[0] not in type(item).model_fields:
            (spot / "stand_ins" / n).error(unknown("key", keys[0], type(item).model_fields))
        elif figure is spot.node or not _is_real(figure, spot, "stand_ins"):
            still.add(".".join(keys))
    return tuple(sorted(still))


def is_corrected(figure: Node, item: Spot) -> bool:
    return _is_real(figure, item, "source") and _is_real(figure, item, "stand_ins")


def _is_real(figure: Node, item: Spot, mark: str) -> bool:
    """Whether all of it was written after the item and its mark were, by a pack that does not invent."""
    earlier = (item.node.document, (item / mark).node.document)
    documents = {leaf.document for leaf in figure.leaves()}
    return all(document not in earlier and _source_of(document) != "stand-in" for document in documents)


def _source_of(document: Document) -> str:
    return normalize_id(str(top_key(document, "source") or "user"))
