"""Simulate Zombicide: Black Plague and DCeased. Start with `run` for many games, or `new_game` for one.

The public names are listed in `__init__.pyi`. Each is imported on first use, so that workers start fast.
"""

import lazy_loader

from simulator.notebook import show_games_as_maps as _show_games_as_maps

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
_show_games_as_maps()
