"""Playing checked games at random, and cutting a failing one down to a short replay."""

import random
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from simulator.batch.cells.limits import MAX_GAMES, checked_count, checked_seed
from simulator.batch.cells.specs import RulesSpec, StrategySpec, as_list
from simulator.content import Reference
from simulator.play import Action, Question, Table
from simulator.testing.invariants import InvariantError
from simulator.testing.position import Invariant, Position
from simulator.testing.script import Choice, by_default
from simulator.testing.sketching import Heroes, load_table
from simulator.testing.transcript import CHECK_COPIES, Step, as_python

_COPY_CHANCE = 0.02  # checking copies costs as much as all the legal actions together
_BLUNDER_CHANCE = 0.1
_MAX_REPLAYS = 300


@dataclass(frozen=True)
class Failure:
    message: str
    """The invariant that broke, or the error that was raised."""
    replay: str
    """Python that ends in the same failure."""
    steps: int
    """The actions in that replay."""

    def __str__(self) -> str:
        return f"{self.message}\n\n{self.replay}"


def fuzz(
    mission: Reference,
    games: int = 100,
    *,
    heroes: Heroes | int | None = None,
    rules: RulesSpec = (),
    set: Mapping[str, Any] | None = None,  # noqa: A002
    strategy: StrategySpec | None = None,
    seed: int = 0,
    invariants: Iterable[Invariant] = (),
) -> Failure | None:
    """Play checked games until one fails, and return it with the shortest replay found.

    Every choice is random. Random play dies early, so if a `strategy` is given it takes most of the actions in every
    other game. `invariants` are your own checks: each is given the position after every step, and asserts.
    """
    rules = as_list(rules)
    table, own = load_table(mission, heroes, rules, set, strategy), tuple(invariants)
    for index in range(checked_count("games", games, 1, MAX_GAMES)):
        run = _RandomRun(table, checked_seed(seed), index, own, guided=strategy is not None and index % 2 == 1)
        if run.play():
            shortest = _shrink(run)
            # A fuzzed game starts where the mission says, so the replay must not place the heroes either.
            lineup = list(heroes) if isinstance(heroes, Mapping) else heroes
            keywords = {"heroes": lineup, "rules": rules, "set": set, "seed": run.seed, "index": index}
            replay = as_python(mission, keywords, own, shortest.setup, shortest.steps)
            return Failure(shortest.message, replay, len(shortest.steps))
    return None


class _Move(NamedTuple):
    """A choice with its moment, which still means something when the moves before it are left out."""

    round: int
    hero: str | None
    topic: str
    action: Action


class _Run:
    """One checked game that makes the planned moves while they are legal, and otherwise does nothing."""

    def __init__(
        self, table: Table, seed: int, index: int, own: tuple[Invariant, ...], plan: Sequence[_Move] = ()
    ) -> None:
        self.table, self.seed, self.index, self.own = table, seed, index, own
        self.plan: dict[tuple[int, str | None, str], deque[Action]] = defaultdict(deque)
        for move in plan:
            self.plan[move[:3]].append(move.action)
        self.moves: list[_Move] = []
        self.setup: list[Choice] = []
        self.steps: list[Step] = []
        self.choices = self.setup
        self.position: Position | None = None
        self.message = self.fault = ""

    def pick(self, topic: str, options: list[Action], moment: tuple[int, str | None]) -> Action:
        planned = self.plan[*moment, topic]
        while planned:
            if (action := planned.popleft()) in options or (topic == "action" and action == CHECK_COPIES):
                return action
        return _idle(topic, options)

    def play(self, last_round: int | None = None) -> bool:
        """Whether the game failed."""
        try:
            self.position = p = Position._at(self.table, self.seed, self.index, self._answer).checked(*self.own)
            while not p.outcome and p.round <= (last_round or p.round):
                self._step(p)
        except Exception as error:  # noqa: BLE001  whatever a rule raises is a finding
            self.message = str(error) if isinstance(error, InvariantError) else f"{type(error).__name__}: {error}"
            self.fault = self.message.partition(":")[0]
        return bool(self.fault)

    def _step(self, p: Position) -> None:
        self.choices = []
        self.steps.append((self.choices, Action("end-turn")))
        with p._step():
            if legal := p.actions():
                action = self._decide("action", legal)
                self.steps[-1] = self.choices, action
                if action == CHECK_COPIES:
                    p.check_copies()
                else:
                    p.game._take(action)

    def _answer(self, question: Question, options: list[Action]) -> Action:
        chosen = self._decide(question.topic, options)
        self.choices.append(Choice(question, tuple(options), chosen))
        return chosen

    def _decide(self, topic: str, options: list[Action]) -> Action:
        moment = (self.position.round, self.position.active) if self.position else (0, None)
        chosen = self.pick(topic, options, moment)
        if chosen != _idle(topic, options):
            self.moves.append(_Move(*moment, topic, chosen))
        return chosen


class _RandomRun(_Run):
    def __init__(self, table: Table, seed: int, index: int, own: tuple[Invariant, ...], guided: bool) -> None:
        super().__init__(table, seed, index, own)
        self.random = random.Random(f"{seed}/{index}")
        self.guided = guided

    def pick(self, topic: str, options: list[Action], moment: tuple[int, str | None]) -> Action:
        if topic != "action" or self.position is None:
            return self.random.choice(options)
        if self.random.random() < _COPY_CHANCE:
            return CHECK_COPIES
        if self.guided and self.random.random() > _BLUNDER_CHANCE:
            return self.position._advice()
        # A kind first, or the many moves and attacks would crowd out the rest.
        kind = self.random.choice(list(dict.fromkeys(action.kind for action in options)))
        return self.random.choice([action for action in options if action.kind == kind])


def _idle(topic: str, options: list[Action]) -> Action:
    """The choice that counts as no move."""
    return options[-1] if topic == "action" else by_default(options)


def _shrink(best: _Run) -> _Run:
    """Leave out ever smaller stretches of moves, for as long as the same invariant still breaks."""
    size, start = max(len(best.moves), 1), 0
    for _ in range(_MAX_REPLAYS):
        if start >= len(best.moves):
            if size == 1:
                break
            size, start = size // 2, 0
        run = _Run(best.table, best.seed, best.index, best.own, best.moves[:start] + best.moves[start + size :])
        run.play(best.position.round if best.position else 1)
        if run.fault == best.fault and (len(run.steps), len(run.moves)) < (len(best.steps), len(best.moves)):
            best = run
        else:
            start += size
    return best
