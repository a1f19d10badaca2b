"""Charts. Each function takes an answer and optional Axes, and returns the Axes that it drew on."""

from simulator.plots.alterations import edits, versions
from simulator.plots.course import danger, deaths, goals, horde, lengths, losses, luck
from simulator.plots.defeats import causes, draws, killers
from simulator.plots.dice import kills
from simulator.plots.maps import board
from simulator.plots.one_game import chances
from simulator.plots.races import contributions, heroes_by_mission, synergies, teams
from simulator.plots.rates import win_rates
from simulator.plots.skill import minutes, plays_like, your_table
from simulator.plots.style import save
from simulator.plots.tiles import tile
from simulator.plots.variants import differences, tornado, tuning

__all__ = [
    "board",
    "causes",
    "chances",
    "contributions",
    "danger",
    "deaths",
    "differences",
    "draws",
    "edits",
    "goals",
    "heroes_by_mission",
    "horde",
    "killers",
    "kills",
    "lengths",
    "losses",
    "luck",
    "minutes",
    "plays_like",
    "save",
    "synergies",
    "teams",
    "tile",
    "tornado",
    "tuning",
    "versions",
    "win_rates",
    "your_table",
]
