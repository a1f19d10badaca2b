"""One game, stepped through by hand."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, cast

from simulator.core import game as engine
from simulator.core.chance import Luck, fork_luck
from simulator.core.state.plugins import NOBODY
from simulator.errors import IllegalChoiceError
from simulator.model.value import NONE
from simulator.play.bots.seating import SeatedBot
from simulator.play.bots.strategy import Strategy, StrategySpec
from simulator.play.bots.view import View
from simulator.play.code.loading import load_strategy
from simulator.play.house.plugin import House
from simulator.play.reading.actions import Action, describe_all
from simulator.play.reading.facts import Facts, Offers

if TYPE_CHECKING:
    from simulator.play.code.snapshots import Snapshot

_blank = object.__new__


class Game(Facts):
    """You choose the actions; the game's strategy makes the lesser choices. Get one from `sim.new_game`.

    It has every fact that a View has. It can be pickled or copied, and the copy goes on exactly as it would.
    """

    _state: engine.Game

    def __init__(self, state: engine.Game, seat: SeatedBot) -> None:
        self._state = state
        self._seat = self._source = seat
        self._bot = seat.strategy
        self._places = seat.table.places
        self._offered = None

    @cached_property
    def _seat(self) -> SeatedBot:
        """A fork's own, made when it is first needed."""
        return SeatedBot(self._source.table, self._bot, self._state.luck.branch(0, 0))

    @property
    def over(self) -> bool:
        """Won, lost or timed out."""
        return self._state.over

    @property
    def view(self) -> View:
        """The game as a bot sees it."""
        return View(self._state, self._seat, self._offers(), None)

    def legal_actions(self) -> list[Action]:
        """What the active hero may do, with end-turn last. Empty once the game is over."""
        return list(self._offers())

    def apply(self, action: Action) -> None:
        """Take an action, and play on until the next one is due."""
        self._take(action)
        self._at_next_action()

    def step(self) -> None:
        """Let the game's strategy take the next action."""
        self._offered = None
        self._seated().play_action()
        self._at_next_action()

    def play(self, rounds: int | None = None) -> None:
        """Let the game's strategy play to the end, or through so many rounds, counting this one."""
        state, self._offered = self._seated(), None
        stop = None if rounds is None else state.round + rounds
        while not state.over and (stop is None or state.round < stop):
            state.play(state.round)
        self._at_next_action()

    def fork(self, seed: int, strategy: StrategySpec | None = None) -> Game:
        """An independent game in the same position, with fresh luck and a fresh copy of the strategy, or of another."""
        bot = self._bot if not strategy else as_strategy(strategy)
        return forked(self._state, self._source, fork_luck(seed), bot)

    def __reduce__(self) -> tuple[Any, ...]:
        from simulator.play import pickling

        return _unpickled, (pickling.dumps(self._seated(), self._seat),)

    def __repr__(self) -> str:
        standing = f"{self.outcome} ({self.reason})" if self.over else f"{self.active or 'nobody'} to act"
        return f"<Game {self._state.catalog.scenario.id}, round {self.round}: {standing}>"

    def _take(self, action: Action) -> None:
        offered = self._offers()
        if not isinstance(action, Action) or action not in offered:
            raise IllegalChoiceError("the game is over" if self.over else f"{action!r} is not legal now")
        state, self._offered = self._state, None
        if state.watcher is not None:
            state.watcher.chose(state, "action", list(offered.values()), offered[action])
        state.apply(offered[action])

    def _at_next_action(self) -> Self:
        """Starting a turn can change the game, or end it, so it is done before anyone looks."""
        if self._state.active == NONE:
            self._seated().legal_actions()
        return self

    def _offers(self) -> Offers:
        if self._offered is None:
            self._offered = describe_all(self._state, self._seated().legal_actions())
        return self._offered

    def _seated(self) -> engine.Game:
        if self._state.players is NOBODY:
            self._state.players = self._seat.players
        return self._state


def as_strategy(strategy: StrategySpec) -> Strategy:
    return strategy if isinstance(strategy, Strategy) else load_strategy(strategy)


def forked(state: engine.Game, source: SeatedBot, luck: Luck, bot: Strategy) -> Game:
    """`source` is any seat at the same table. Nobody is seated yet: making a bot costs more than the fork."""
    game = _blank(Game)
    game._state = fork = state.fork(luck, NOBODY)
    game._source = source
    game._bot = bot
    game._places = source.places
    game._offered = None
    if source.has_house_rules:
        cast(House, fork.house).of(fork)
    return game


def _unpickled(data: Snapshot) -> Game:
    from simulator.play import pickling

    return Game(*pickling.loads(data))
