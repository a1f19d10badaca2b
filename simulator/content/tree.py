"""Values that remember where they were written, so that a problem found late still names its file and line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from simulator.content.documents import Document, KeyPath
from simulator.content.problems import Problem, Severity


class Node(NamedTuple):
    """`value` is a dict of nodes, a list of nodes or a plain value. Nodes are shared, and so never changed."""

    value: Any
    document: Document
    path: KeyPath  # as written in the document

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def holding(self, value: Any) -> "Node":
        return Node(value, self.document, self.path)

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(key)
        if isinstance(self.value, list) and isinstance(key, int) and 0 <= key < len(self.value):
            found: Node = self.value[key]
            return found
        return None

    def follow(self, path: KeyPath) -> tuple["Node", KeyPath]:
        """The deepest node on `path`, and the part of `path` that leads to it."""
        node, followed = self, []
        for key in path:
            if child := node.child(key):
                node = child
                followed.append(key)
            elif key != 0:  # a lone value stands for a list of one
                break
        return node, tuple(followed)

    def leaves(self) -> Iterator["Node"]:
        """All but the tables. A list counts as well as its items, since a layer may have only shortened it."""
        if not isinstance(self.value, dict):
            yield self
        if isinstance(self.value, dict | list):
            for node in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from node.leaves()


def dotted(path: KeyPath) -> str:
    """A key as `--set` takes it. Places in lists count from 1."""
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in path)


@dataclass
class Findings:
    """The problems found so far in one load."""

    problems: list[Problem] = field(default_factory=list)

    def add(self, node: Node, message: str, severity: Severity = "error", lines_on: int = 0) -> None:
        line = node.document.line_of(node.path)
        self.problems.append(
            Problem(message, node.document.label, line and line + lines_on, dotted(node.path), severity)
        )

    def mentions(self, node: Node, key: str) -> bool:
        """Whether a key of this table has been reported, and so was dropped rather than left out."""
        return any(problem.key == dotted((*node.path, key)) for problem in self.problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


class Spot(NamedTuple):
    """A place in the merged tree, at which problems can be reported. `spot / key` goes one step down."""

    node: Node
    findings: Findings

    def __truediv__(self, key: str | int) -> "Spot":
        return Spot(self.node.child(key) or self.node, self.findings)

    def error(self, message: str) -> None:
        self.findings.add(self.node, message)

    def warn(self, message: str) -> None:
        self.findings.add(self.node, message, "warning")

    def unwinnable(self, message: str) -> None:
        self.findings.add(self.node, message, "unwinnable")
