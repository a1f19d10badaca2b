"""One game, stepped through by hand."""

from __future__ import annotations

from simulator.core import choices
from simulator.core import game as engine
from simulator.core.chance import Luck, seeded
from simulator.errors import IllegalChoiceError
from simulator.play.actions import Action, describe_all
from simulator.play.seat import Seat
from simulator.play.view import View


class Game:
    """You choose the actions; the game's strategy makes the lesser choices. Get one from `sim.new_game`."""

    def __init__(self, state: engine.Game, seat: Seat) -> None:
        self._state = state
        self._seat = seat
        self._offered: dict[Action, choices.Action] | None = None

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def outcome(self) -> str | None:
        """`win`, `loss` or `timeout`; None while the game goes on."""
        return self._state.outcome or None

    @property
    def reason(self) -> str | None:
        return self._state.reason or None

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def view(self) -> View:
        """The game as a bot sees it."""
        return View(self._state, self._seat, self._legal(), None)

    def legal_actions(self) -> list[Action]:
        """What the active hero may do, with end-turn last. Empty once the game is over."""
        return list(self._legal())

    def apply(self, action: Action) -> None:
        """Take an action, and play on until the next one is due."""
        offered = self._legal()
        if not isinstance(action, Action) or action not in offered:
            raise IllegalChoiceError("the game is over" if self.over else f"{action!r} is not legal now")
        self._offered = None
        if self._state.watcher is not None:
            self._state.watcher.chose(self._state, "action", list(offered.values()), offered[action])
        self._state.apply(offered[action])

    def step(self) -> None:
        """Let the game's strategy take the next action."""
        self._offered = None
        self._state.play_action()

    def play(self) -> None:
        """Let the game's strategy play to the end."""
        while not self.over:
            self.step()

    def fork(self, seed: int) -> Game:
        """An independent game in the same position, with fresh luck."""
        return self._fork(seeded(seed, 0, "fork"))

    def _fork(self, luck: Luck) -> Game:
        seat = Seat(self._seat.table, self._seat.strategy, luck.branch(0, 0))
        return Game(self._state.fork(luck, seat.players), seat)

    def _legal(self) -> dict[Action, choices.Action]:
        if self._offered is None:
            actions = self._state.legal_actions()
            self._offered = describe_all(self._state, actions)
        return self._offered
