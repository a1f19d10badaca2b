"""Hypothesis strategies for valid maps, packs, missions, line-ups and positions. All shrink to a cell or two."""

from simulator.testing.generators.boards import maps, tile_maps
from simulator.testing.generators.cards import packs
from simulator.testing.generators.games import lineups, positions
from simulator.testing.generators.scripts import missions

__all__ = ["lineups", "maps", "missions", "packs", "positions", "tile_maps"]
