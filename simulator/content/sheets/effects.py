"""Effects as a cell writes them: `slay range=1 if=(friends count=2) and heal; dice attack=melee`."""

import re
from dataclasses import fields
from typing import Any, Final

from simulator.content.schema.cards import EffectTable
from simulator.core.kinds.ability import Modifier
from simulator.games.registry import EFFECTS
from simulator.model.effects import ANYWHERE, SIGHT, PrintedEffect
from simulator.model.script import Condition
from simulator.model.value import NONE, RANKS

Table = dict[str, Any]

_WORD: Final = re.compile(r"[()=,;\n]|[^\s()=,;]+")
_MARKS: Final = ("(", ")", "=", ",", ";", "\n", "")
_DEEPEST: Final = 8  # brackets
_FAR: Final = {SIGHT: "sight", ANYWHERE: "anywhere"}


def effect_table(effect: PrintedEffect, head: PrintedEffect | None = None) -> Table:
    """As a pack writes it, with only the keys that differ from their defaults. `head` is the effect that it joins."""
    plain = PrintedEffect("", EFFECTS[effect.type].usual_moment)
    table = {it.name: getattr(effect, it.name) for it in fields(effect)}
    table = {key: _in_a_pack(key, value) for key, value in table.items() if value != getattr(plain, key)}
    if head:
        table.pop("when", None)
        if head.against == effect.against and all(issubclass(EFFECTS[it.type], Modifier) for it in (head, effect)):
            table.pop("against", None)
    elif effect.when == "always" and (effect.power or effect.actions or effect.discard or effect.once):
        table["when"] = "always"
    if effect.also:
        table["also"] = [effect_table(further, effect) for further in effect.also]
    return {EffectTable.model_fields[key].alias or key: value for key, value in table.items()}


def _in_a_pack(key: str, value: Any) -> Any:
    if key == "conditions":
        return [_condition_table(condition, amount=False) for condition in value]
    if key == "per":
        return _condition_table(value, amount=True)
    if key == "gives":
        return [effect_table(gift) for gift in value]
    if key in ("range", "aura"):
        return _FAR.get(value, value)
    return list(value) if isinstance(value, tuple) else value


def _condition_table(condition: Condition, *, amount: bool) -> Table:
    plain = Condition("", who="self", count=int(condition.most == NONE))
    table = {
        it.name: value for it in fields(condition) if (value := getattr(condition, it.name)) != getattr(plain, it.name)
    }
    if condition.type == "level" and not amount and (condition.count or condition.most == NONE):
        table["level"] = RANKS[condition.count]
    if amount or condition.type == "level":
        table.pop("count", None)
    return table


def effects_cell(effects: list[Table]) -> str:
    return "; ".join(map(_words, effects))


def _words(table: Table) -> str:
    """`and` joins to the first effect, so one that has effects of its own joined to it keeps them in brackets."""
    also = table.get("also", ())
    if any("also" in further for further in also):
        return " ".join([table["type"], *(_pair(key, value) for key, value in table.items() if key != "type")])
    pairs = [_pair(key, value) for key, value in table.items() if key not in ("type", "also")]
    return " and ".join([" ".join([table["type"], *pairs]), *map(_words, also)])


def _pair(key: str, value: Any) -> str:
    return key if value is True else f"{key}={','.join(map(_value, value if isinstance(value, list) else [value]))}"


def _value(value: Any) -> str:
    if not isinstance(value, dict):
        return str(value)
    return value["type"] if len(value) == 1 else f"({_words(value)})"


def read_effects(text: str) -> list[Table]:
    """Raises ValueError where the cell does not parse. The schema reads the values."""
    reader = _Reader(_WORD.findall(text))
    effects = reader.effects(0)
    if reader.words:
        raise ValueError("a bracket is closed that was never opened")
    return effects


class _Reader:
    def __init__(self, words: list[str]) -> None:
        self.words = words[::-1]

    def takes(self, *marks: str) -> bool:
        found = self.next().lower() in marks
        if found and self.words:
            self.words.pop()
        return found

    def next(self) -> str:
        return self.words[-1] if self.words else ""

    def word(self, what: str) -> str:
        if self.next() in _MARKS:
            found = repr(self.next()) if self.next().strip() else "nothing"
            fix = "write an effect like slay range=1 if=(friends count=2), with ; before the next"
            raise ValueError(f"expected {what}, and found {found}; {fix}")
        return self.words.pop()

    def effects(self, depth: int) -> list[Table]:
        effects = []
        while self.next() not in ("", ")"):
            if not self.takes(";", "\n"):
                first, further = self.table(depth), []
                while self.takes("and"):
                    further.append(self.table(depth))
                effects.append(first | ({"also": further} if further else {}))
        return effects

    def table(self, depth: int) -> Table:
        table: Table = {"type": self.word("a type")}
        while self.next().lower() not in ("", ")", ";", "\n", "and"):
            key = self.word(f"a key of {table['type']!r}")
            if key in table:
                raise ValueError(f"{table['type']!r} has {key!r} twice; list the values with commas, as {key}=a,b")
            values = self.values(key, depth) if self.takes("=") else [True]
            table[key] = values if len(values) > 1 else values[0]
        return table

    def values(self, key: str, depth: int) -> list[Any]:
        values: list[Any] = []
        while not values or self.takes(","):
            if not self.takes("("):
                word = self.word(f"a value for {key!r}")
                values.append({"type": word} if key.lower() in ("gives", "also") else word)
                continue
            if depth == _DEEPEST:
                raise ValueError(f"brackets may be nested {_DEEPEST} deep at most")
            inside = self.effects(depth + 1)
            if not self.words or not inside:
                raise ValueError(f"the bracket after {key}= is {'empty' if self.words else 'never closed'}")
            self.words.pop()
            for table in inside:  # between conditions, `and` means just that
                values += [table, *table.pop("also", ())] if key.lower() == "if" else [table]
        return values
