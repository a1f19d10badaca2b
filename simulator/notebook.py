"""Has a notebook show a game, or a test's position, as its map."""

import sys
from typing import Any


def show_games_as_maps() -> None:
    """By class name, so that nothing heavy is imported until a picture is asked for."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        pictures = shell.display_formatter.formatters["image/png"]
        pictures.for_type_by_name("simulator.play.game", "Game", _picture)
        pictures.for_type_by_name("simulator.testing.position", "Position", lambda position: _picture(position.game))


def _picture(game: Any) -> bytes:
    from simulator.plots.maps import as_png

    return as_png(game)
