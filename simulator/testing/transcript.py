"""A fuzzed game as Python that plays it again, to paste into a test."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import groupby
from typing import Any

from simulator.batch.cells.specs import mission_text, rule_text
from simulator.content import Reference
from simulator.play import Action, Effect
from simulator.play.code.arguments import constructor
from simulator.testing.position import Invariant
from simulator.testing.script import Choice, by_default

Step = tuple[list[Choice], Action]  # an action, and the lesser choices that it led to

CHECK_COPIES = Action("check-copies")  # in a step, stands for a call of Position.check_copies


def as_python(
    mission: Reference,
    keywords: Mapping[str, Any],
    invariants: Sequence[Invariant],
    setup: list[Choice],
    steps: Sequence[Step],
) -> str:
    """`keywords` are those of Position, with a list of `rules`."""
    options = [choice.chosen for choice in _needed(setup)]
    given = {**keywords, "rules": [_rule(rule) for rule in keywords["rules"]], "setup": options and _Code("setup")}
    name = mission if isinstance(mission, Mapping) else mission_text(mission)
    arguments = ", ".join([repr(name), *(f"{key}={value!r}" for key, value in given.items() if value)])
    checks = ", ".join(getattr(invariant, "__name__", "invariant") for invariant in invariants)
    lines = ["from simulator import Action"] * bool(options) + ["from simulator.testing import Position", ""]
    lines += ["setup = [", *(f"    {option}," for option in options), "]"] if options else []
    lines.append(f"p = Position({arguments}).checked({checks})")
    for line, repeats in groupby(_step_line(*step) for step in steps):
        count = len(list(repeats))
        lines += [line] * count if count < 3 else [f"for _ in range({count}):", f"    {line}"]
    return "\n".join(lines)


def _needed(choices: list[Choice]) -> list[Choice]:
    """Those that a script must give: on each topic, all up to the last that is not the default."""
    last = {c.question.topic: n for n, c in enumerate(choices) if c.chosen != by_default(list(c.options))}
    return [choice for n, choice in enumerate(choices) if n <= last.get(choice.question.topic, -1)]


def _step_line(choices: list[Choice], action: Action) -> str:
    scripted = "".join(f".choose({c.question.topic!r}, {_arguments(c.chosen)})" for c in _needed(choices))
    return f"p{scripted}" + (".check_copies()" if action == CHECK_COPIES else f".do({_arguments(action)})")


def _arguments(action: Action) -> str:
    values = [(field.name, getattr(action, field.name)) for field in fields(action)[1:]]
    return ", ".join([repr(action.kind), *(f"{name}={value!r}" for name, value in values if value)])


class _Code(str):
    """Is written without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _rule(rule: Any) -> object:
    if isinstance(rule, type):
        return _Code(rule.__name__)
    if isinstance(rule, Effect):
        # A rule does not record its arguments, so they are read from the attributes of the same names.
        kept = [f"{name}={vars(rule)[name]!r}" for name in constructor(type(rule)).parameters if name in vars(rule)]
        return _Code(f"{type(rule).__name__}({', '.join(kept)})")
    return rule if isinstance(rule, Mapping) else rule_text(rule)
