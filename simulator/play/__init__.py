"""Playing games from Python: the uncompiled face of the engine. Its imports stay light, so workers start fast."""

from simulator.core import game as _engine
from simulator.model.enemies import SpawnLine
from simulator.play.bots.blunder import Blundering
from simulator.play.bots.strategy import Strategy
from simulator.play.bots.view import View
from simulator.play.code.loading import is_effect, load_effect, load_strategy
from simulator.play.game import Game
from simulator.play.house.effect import Effect, Event, HouseAction
from simulator.play.house.referee import Referee
from simulator.play.reading.actions import Action, Question
from simulator.play.reading.facts import Facts
from simulator.play.reading.preview import Preview, Shot
from simulator.play.record import Record
from simulator.play.table import Table

COMPILED: bool = not _engine.__file__.endswith(".py")

__all__ = [
    "COMPILED",
    "Action",
    "Blundering",
    "Effect",
    "Event",
    "Facts",
    "Game",
    "HouseAction",
    "Preview",
    "Question",
    "Record",
    "Referee",
    "Shot",
    "SpawnLine",
    "Strategy",
    "Table",
    "View",
    "is_effect",
    "load_effect",
    "load_strategy",
]
