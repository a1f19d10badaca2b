"""The missions that the bots are tuned on."""

from functools import cache

from simulator.content import load_scenario
from simulator.play import Table

# Mission and hero count; a repeat counts twice. Big Game Hunting, Trial by Fire, half of the
# DCeased missions and all generated maps are held out.
TRAINING = [
    *[("danse-macabre", 6), ("the-black-book", 6), ("the-shepherds", 6), ("in-caligine-abditus", 6)],
    *[("famine", 6), ("the-commandry", 6), ("dead-trail", 6), ("the-evil-temple", 6)],
    *[("famine", 6), ("the-commandry", 6), ("dead-trail", 6), ("the-hellhole", 6)],
    *[("lexcorp-lockdown", 3), ("stop-the-presses", 4), ("high-tide", 4), ("last-train-out", 4)],
]


@cache
def table_for(mission: str, heroes: int) -> Table:
    return Table(load_scenario(mission, hero_count=heroes))
