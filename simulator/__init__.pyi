# The public names, one to a line. None may share its name with a subpackage, which would replace it once imported.

from . import plots as plots
from .errors import IllegalChoiceError as IllegalChoiceError
from .errors import InputError as InputError
from .errors import PlayError as PlayError
from .batch.results import Results as Results
from .batch.running import run as run
from .batch.saved import load as load
from .batch.single import new_game as new_game
from .play import COMPILED as COMPILED
from .play import Action as Action
from .play import Blundering as Blundering
from .play import Effect as Effect
from .play import Event as Event
from .play import Facts as Facts
from .play import HouseAction as HouseAction
from .play import Preview as Preview
from .play import Referee as Referee
from .play import Shot as Shot
from .play import SpawnLine as SpawnLine
from .play import Game as Game
from .play import Strategy as Strategy
from .play import View as View
