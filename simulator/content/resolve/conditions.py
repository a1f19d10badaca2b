"""The part of a condition that needs no map, so that cards and skills can have conditions too."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from simulator.content.resolve.lookup import known
from simulator.content.schema.script import ConditionTable
from simulator.content.schema.values import FileTable
from simulator.content.tree import Spot
from simulator.core.kinds.condition import HeroMeasure, Measure
from simulator.games.registry import CONDITIONS
from simulator.model.script import Condition
from simulator.model.value import NONE, RANKS

MEASURES: Final = tuple(name for name, kind in CONDITIONS.items() if issubclass(kind, Measure))
OF_A_HERO: Final = tuple(name for name in MEASURES if issubclass(CONDITIONS[name], HeroMeasure))

# The key without which a type means nothing.
_NEEDS: Final = {
    "reach-level": "level",
    "survive": "rounds",
    "hold": "cards",
    "occupy": "at",
    "event": "event",
    "counter": "counter",
    "place-enemy": "enemy",
    "move-spawn": "to",
    "unlock-door": "doors",
    "open-door": "doors",
    "shut-door": "doors",
    "lock-door": "doors",
    "add-counter": "counter",
    "set-counter": "counter",
    "edit-deck": "card",
}


def card_condition(
    table: ConditionTable, spot: Spot, enemies: Collection[str], cards: Collection[str], *, amount: bool = False
) -> Condition:
    """A condition, or with `amount` a `per`, of a card or skill. `cards` has the tags too, and `enemies` any `boss`."""
    if table.type not in MEASURES:
        (spot / "type").error(f"{table.type!r} is for missions; a card or skill can ask for {', '.join(MEASURES)}")
        return Condition("round")
    if table.who not in ("", "self", "any", "living"):
        (spot / "who").error("a card or skill can ask about self, any or living")
    check_keys(table, table.type, CONDITIONS[table.type].about.keys, ("type", "negate"), spot)
    if table.at:
        (spot / "at").error("a card or skill cannot name a place")
    if amount:
        check_amount(table, spot)
    return measure(table, spot, table.who or "self", enemies, cards, amount=amount)


def measure(
    table: ConditionTable, spot: Spot, who: str, enemies: Collection[str], cards: Collection[str], *, amount: bool
) -> Condition:
    least = RANKS.index(table.level) if table.level else int(table.most is None) if table.count is None else table.count
    if table.type == "level" and not table.level and table.most is None and not amount:
        spot.error("'level' needs 'level', as in level = \"orange\"")
    if table.most is not None and table.most < least and not amount:
        (spot / "most").error(f"nothing is at least {least} and at most {table.most}")
    if table.count == 0 and table.most is None:
        (spot / "count").error("every number is at least 0; for none, write most = 0")
    return Condition(
        **table.model_dump(include={"type", "name", "stage", "negate", "at_round_end", "stays_met", "range"}),
        who=who,
        count=least,
        most=NONE if table.most is None else table.most,
        counter=table.counter,
        color=table.color,
        enemy=known(spot / "enemy", "enemy", table.enemy, enemies),
        card=known(spot / "card", "card or tag", table.card, cards),
    )


def check_amount(table: ConditionTable, spot: Spot) -> None:
    for key, message in _not_of_an_amount(table):
        (spot / key).error(message)


def _not_of_an_amount(table: ConditionTable) -> Iterator[tuple[str, str]]:
    if table.type not in MEASURES:
        yield "type", f"{table.type!r} counts nothing; `per` takes {', '.join(MEASURES)}"
    for key in sorted(table.model_fields_set & {"count", "level", "negate", "name", "at_round_end", "stays_met"}):
        yield key, f"`per` counts, and tests nothing; leave {key!r} out, or put the test under `if`"


def check_keys(table: FileTable, kind: str, reads: Sequence[str], always: Sequence[str], spot: Spot) -> None:
    written = {type(table).model_fields[key].alias or key for key in table.model_fields_set}
    for key in sorted(written - {*reads, *always}):
        (spot / key).error(f"{kind!r} does not use {key!r}; it takes {', '.join(reads) or 'no keys'}")
    needed = _NEEDS.get(kind)
    if needed and not getattr(table, needed) and not spot.findings.mentions(spot.node, needed):
        spot.error(f"{kind!r} needs {needed!r}")
