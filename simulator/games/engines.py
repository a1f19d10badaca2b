"""Which engine plays which game."""

from simulator.core.chance import Luck
from simulator.core.game import Game
from simulator.core.plugs import Players
from simulator.core.setup import Setup
from simulator.games.black_plague.game import BlackPlague
from simulator.games.dceased.game import DCeased


def blank_game(setup: Setup, luck: Luck, players: Players) -> Game:
    """A game that has yet to be started."""
    if setup.scenario.game == "dceased":
        return DCeased(setup, luck, players)
    return BlackPlague(setup, luck, players)
