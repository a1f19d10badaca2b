"""One thing to do, in one place."""

from mypy_extensions import i64, mypyc_attr

from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Task:
    """Something to do in a zone: an action's kind, or hunt, burn, meet, stand, post or exit."""

    def __init__(self, kind: str, zone: Zone, number: i64 = NONE) -> None:
        self.kind = kind
        self.zone = zone
        self.number = number  # the objective, card, door or mission action; the enemy hunted; the hero met;
        # the heroes that a post needs
        self.heroes: i64 = 0  # a bit for each seat that can do it; 0 if all can
        self.tour = 0.0  # the way on from here through the other tasks

    def suits(self, seat: Seat) -> bool:
        return self.heroes == 0 or self.heroes >> seat & 1 != 0
