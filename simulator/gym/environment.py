"""One mission as a Gymnasium environment."""

from typing import Any, Final

import gymnasium
import numpy as np
from numpy.typing import NDArray

from simulator.batch.one_game import one_cell
from simulator.content import Reference
from simulator.errors import InputError
from simulator.gym.observing import Observation, Observer, observation
from simulator.gym.spelling import Spelling
from simulator.play import Game

_REWARDS: Final[dict[str | None, float]] = {"win": 1.0, "loss": -1.0}
# An agent that ignores the mask would otherwise never finish.
_MOST_REFUSED: Final = 1000


class MissionEnv(gymnasium.Env[Observation, np.int64]):
    """The agent chooses every hero's actions, a word at a time. Other keywords are those of `sim.new_game`.

    A win gives 1 and a loss -1, and a timeout truncates. `progress_reward` is paid for each objective, kill and so on
    that the goals no longer lack. A masked word changes nothing, and sets `info["refused"]`.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012 - as Env declares it

    game: Game
    """The game under way, from the first reset on."""

    def __init__(
        self, mission: Reference, *, progress_reward: float = 0.0, render_mode: str | None = None, **keywords: Any
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise InputError(f"the only render mode is 'rgb_array', not {render_mode!r}")
        self.render_mode = render_mode
        self._cell = one_cell(mission, **keywords)
        self._table = self._cell.table()
        self._observer = Observer(self._table.scenario)
        self._progress_reward = progress_reward
        self._next: tuple[int, int] | None = None
        self.words = self._observer.vocabulary.words
        """What each number of the action space means, such as ("zone", "B2")."""
        self.columns = self._observer.columns
        """The names of the columns of `zones`, `heroes` and `game`."""
        self.action_space = gymnasium.spaces.Discrete(len(self.words))
        self.observation_space = self._observer.space()  # type: ignore[assignment]

    def __getstate__(self) -> dict[str, Any]:
        """A table is compiled, and holds nothing that its cell does not give again."""
        return {name: value for name, value in vars(self).items() if name != "_table"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _table=state["_cell"].table())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed starts game 0 of `sim.run(seed=seed)`, or `options["index"]`. Each later reset starts the next."""
        super().reset(seed=seed)
        if seed is not None or self._next is None:
            self._next = int(self.np_random.integers(2**31)) if seed is None else seed, 0
        seed, index = self._next[0], int((options or {}).get("index", self._next[1]))
        self._next = seed, index + 1
        self.game = self._table.new_game(seed, index)
        self._refused = 0
        self._look()
        return observation(self._position, self._spelling), self._info() | {"seed": seed, "index": index}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._next is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        game, reward = self.game, 0.0
        self._refused = 0 if int(action) in self._spelling.choices else self._refused + 1
        if not self._refused and (chosen := self._spelling.say(int(action))):
            lacking = self._lacking
            game.apply(chosen)
            self._look()
            reward = _REWARDS.get(game.outcome, 0.0) + self._progress_reward * (lacking - self._lacking)
        truncated = game.outcome == "timeout" or self._refused >= _MOST_REFUSED
        return observation(self._position, self._spelling), reward, game.outcome in _REWARDS, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which words may be said now, under the name that sb3-contrib's MaskablePPO looks for."""
        return self._spelling.mask().astype(bool)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        from simulator.plots.maps import as_pixels

        return as_pixels(self.game)

    def _look(self) -> None:
        self._spelling = Spelling(self._observer.vocabulary, self.game.legal_actions())
        self._position = self._observer.position(self.game)
        self._lacking = sum(goal.missing for goal in self.game.goals)

    def _info(self) -> dict[str, Any]:
        ending = {"outcome": self.game.outcome, "reason": self.game.reason} if self.game.over else {}
        return {"action_mask": self._spelling.mask(), "refused": self._refused > 0, **ending}
