"""What the cases work on."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, trait


class Box:
    """The garbage collector tracks it."""

    def __init__(self, value: i64) -> None:
        self.value = value
        self.next: Box | None = None


@mypyc_attr(acyclic=True)
class Plain:
    def __init__(self, box: Box) -> None:
        self.box = box

    def worth(self) -> i64:
        return self.box.value


@trait
@mypyc_attr(acyclic=True)
class Labelled:
    def label(self) -> str:
        return "none"


@mypyc_attr(acyclic=True)
class Wider(Plain, Labelled):
    def __init__(self, box: Box, other: Box) -> None:
        super().__init__(box)
        self.other = other
        self.numbers = vec[i64]([1, 2, 3])
        self.shares = vec[float]([0.5])

    def worth(self) -> i64:
        return super().worth() + self.other.value + self.numbers[2]

    def label(self) -> str:
        return "wider"


class Tracked(Plain):
    """The garbage collector tracks it, though not its base."""

    def worth(self) -> i64:
        return -self.box.value
