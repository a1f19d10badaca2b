"""The shipped bots. Each is a `simulator.Strategy`: use it by name, subclass it, or ask it for a move."""

from strategies.novice import Novice
from strategies.planner import Planner
from strategies.player import Player
from strategies.simple import Idle, Random
from strategies.tactician import Tactician

__all__ = ["Idle", "Novice", "Planner", "Player", "Random", "Tactician"]
