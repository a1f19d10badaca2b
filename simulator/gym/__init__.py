"""A Gymnasium environment for learning agents. Needs the `gym` extra.

Importing this registers `hordesim/Mission-v0`.
"""

import gymnasium

from simulator.gym.agent import Agent
from simulator.gym.environment import MissionEnv

gymnasium.register("hordesim/Mission-v0", entry_point="simulator.gym:MissionEnv")

__all__ = ["Agent", "MissionEnv"]
