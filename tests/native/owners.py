"""What hazards.py works on. It is apart because the pass must follow calls from one C file to another."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, trait


class Box:
    def __init__(self, value: i64) -> None:
        self.value = value


@mypyc_attr(acyclic=True)
class Plain:
    def __init__(self, box: Box) -> None:
        self.box = box


def row(value: i64) -> vec[i64]:
    """Too long for the shortcuts to keep as a spare, so the debug allocator overwrites it when it is freed."""
    return vec[i64]([value] * 100)


@trait
class Holder:
    held: Box


class Owner(Holder):
    def __init__(self) -> None:
        self.box = Box(1)
        self.other = Box(2)
        self.late, self.later = Box(3), Box(19)  # for special methods, which count against every function
        self.held = Box(4)
        self.boxes = [Box(5), Box(6)]
        self.fixed = tuple([Box(value) for value in (7, 8)])
        self.named = {"key": Box(9)}
        self.pair = Box(10), Box(11)
        self.plain = Plain(Box(12))
        self.row = row(13)
        self.rows = vec[vec[i64]]([row(14), row(15)])
        self.packed = vec[Box]([Box(16), Box(17)])
        self.maybe: Box | None = Box(18)

    @property
    def front(self) -> Box:
        return self.box

    @front.setter
    def front(self, box: Box) -> None:
        self.box = box


def replace_box(owner: Owner) -> None:
    owner.box = Box(0)
