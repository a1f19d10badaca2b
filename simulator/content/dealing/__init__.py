"""Missions dealt at random. A seed gives the same mission on every machine and every Python."""

from simulator.content.dealing.mission import random_mission
from simulator.content.dealing.writing import as_toml

__all__ = ["as_toml", "random_mission"]
