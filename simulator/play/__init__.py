"""Playing games from Python: the uncompiled face of the engine. Its imports stay light, so workers start fast."""

from simulator.core import game as _engine
from simulator.model.cards import SpawnLine
from simulator.play.actions import Action, Question
from simulator.play.blunder import Blundering
from simulator.play.effect import Effect, Event, HouseAction
from simulator.play.facts import Facts
from simulator.play.game import Game
from simulator.play.loading import is_effect, load_effect, load_strategy
from simulator.play.preview import Preview, Shot
from simulator.play.record import Record
from simulator.play.referee import Referee
from simulator.play.strategy import Strategy
from simulator.play.table import Table
from simulator.play.view import View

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
