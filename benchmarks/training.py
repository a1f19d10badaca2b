"""The missions that the bots are tuned on."""

from functools import cache

from simulator.content import load_scenario
from simulator.play import Table

# Mission, hero count and share of the games. Big Game Hunting, Trial by Fire, three DCeased missions and all
# generated maps are held out. A mission that is nearly always won says little, so it gets few games.
SHARES = {
    ("danse-macabre", 3): 1,
    ("the-black-book", 6): 3,
    ("the-shepherds", 4): 1,
    ("famine", 6): 4,
    ("the-commandry", 6): 1,
    ("the-commandry", 4): 1,
    ("in-caligine-abditus", 6): 4,
    ("dead-trail", 6): 4,
    ("the-evil-temple", 6): 1,
    ("the-hellhole", 6): 1,
    ("lexcorp-lockdown", 2): 1,
    ("stop-the-presses", 3): 1,
    ("hold-the-hospital", 4): 1,
    ("high-tide", 4): 1,
    ("last-train-out", 4): 1,
}
CELLS = list(SHARES)
ROTA = [cell for cell, share in enumerate(SHARES.values()) for _ in range(share)]


@cache
def table_for(cell: int) -> Table:
    mission, heroes = CELLS[cell]
    return Table(load_scenario(mission, hero_count=heroes))
