"""A game that is set up by hand and played one scripted step at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from typing import Any, Self

from librt.vecs import vec
from mypy_extensions import i64

from simulator.batch.cells.specs import RulesSpec, StrategySpec
from simulator.content import Reference, normalize_id
from simulator.core.chance import seeded
from simulator.core.rules.horde import activation_step
from simulator.core.rules.spawning import spawn_step
from simulator.core.state.decks import BOSS_DECK, SPAWN_DECK
from simulator.core.state.options import TOPICS
from simulator.core.state.plugins import Watcher
from simulator.errors import IllegalChoiceError, InputError, unknown
from simulator.games.registry import ACTIONS
from simulator.mechanisms.bystanders import bystander_step
from simulator.model.value import NONE
from simulator.play import Action, Event, Game, Question, Table
from simulator.play.bots.seating import SeatedBot
from simulator.play.reading.facts import Offers
from simulator.testing.arranging import CARD_DECKS, Arranging
from simulator.testing.inspector import Inspector
from simulator.testing.invariants import InvariantError, require, snapshot
from simulator.testing.script import (
    Choice,
    Fallback,
    Log,
    Roll,
    Script,
    ScriptError,
    by_default,
    matching,
    plainest,
)
from simulator.testing.sketching import Heroes, grid_mission, load_table

Invariant = Callable[["Position"], object]


class Position(Arranging):
    """A mission as it stands after setup, before anyone's turn. Every method that changes it returns it.

    `heroes` names the line-up, or maps each hero to a place; a number draws one. `rules` takes packs and Python house
    rules, and `set` maps dotted keys to values. `strategy` makes the choices that are not scripted; without one, what
    is optional is declined and otherwise the first option is taken. `seed` and `index` fix whatever luck is not
    scripted, and `setup` lists options to take while the game is set up.
    """

    def __init__(
        self,
        mission: Reference,
        heroes: Heroes | int | None = None,
        *,
        rules: RulesSpec = (),
        set: Mapping[str, Any] | None = None,  # noqa: A002
        strategy: StrategySpec | None = None,
        seed: int = 0,
        index: int = 0,
        starting_cards: bool = True,
        setup: Sequence[Action] = (),
    ) -> None:
        table = load_table(mission, heroes, rules, set, strategy, starting_cards)
        self._start(table, seed, index, None if strategy else default_choice, setup)
        for name, place in heroes.items() if isinstance(heroes, Mapping) else ():
            self.set_hero(name, at=place)

    @classmethod
    def _at(cls, table: Table, seed: int, index: int, fallback: Fallback) -> Self:
        position = cls.__new__(cls)
        position._start(table, seed, index, fallback, ())
        return position

    def _start(self, table: Table, seed: int, index: int, fallback: Fallback | None, setup: Sequence[Action]) -> None:
        self._script = Script(SeatedBot(table, table.strategy, seeded(seed, index, "bot")).players, fallback)
        self._script.preferred = list(setup)
        self._log = Log()
        self._state, self._seat = table.start(seed, index, self._log, self._script)
        self._places = table.places
        if self._script.preferred:
            raise ScriptError(f"these options were not on offer at setup: {self._script.preferred}")
        self._dice: tuple[int, ...] | None = None
        self._inspector: Inspector | None = None
        self._invariants: tuple[Invariant, ...] = ()
        self._stepping = False

    @classmethod
    def on_grid(
        cls,
        game: str,
        grid: str,
        heroes: Heroes = "hero",
        *,
        rules: RulesSpec = (),
        set: Mapping[str, Any] | None = None,  # noqa: A002
        strategy: StrategySpec | None = None,
        seed: int = 0,
        **keys: Any,
    ) -> Self:
        """A position on a `grid_mission`. The starting cards are not shared out."""
        mission = grid_mission(game, grid, **keys)
        return cls(mission, heroes, rules=rules, set=set, strategy=strategy, seed=seed, starting_cards=False)

    # Scripting the next step. Whatever it leaves unused raises ScriptError.

    def dice(self, *faces: int) -> Self:
        """The next step rolls exactly these dice, in this order. With none given, it must roll none."""
        if any(face not in range(1, 7) for face in faces):
            raise InputError(f"a die shows 1 to 6; these do not: {faces}")
        self._dice = self._state.scripted_dice = (*(self._dice or ()), *faces)
        return self

    def cards(self, *names: str) -> Self:
        """The next step draws these cards first, each from its own deck: spawn cards and bosses too."""
        decks = self._state.decks
        for name in map(normalize_id, names):
            homes = [(decks[deck], self._ids(deck).get(name)) for deck in (SPAWN_DECK, *CARD_DECKS, BOSS_DECK)]
            holding = [
                (deck, card) for deck, card in homes if card is not None and deck.left[card] + deck.discards[card]
            ]
            if holding:
                holding[0][0].stack(holding[0][1])
            elif any(card is not None for _, card in homes):
                raise InputError(f"no deck holds a copy of {name!r} now")
            else:
                raise InputError(unknown("card", name, [*self._ids(SPAWN_DECK), *self._ids(CARD_DECKS[0])]))
        return self

    def choose(self, topic: str, kind: str | None = None, **fields: Any) -> Self:
        """The next choice on this topic takes the option with this kind and these fields."""
        if topic not in TOPICS:
            raise InputError(unknown("topic", topic, TOPICS))
        self._script.answers.append((topic, self._wanted(kind, fields)))
        return self

    # Steps

    def turn(self, hero: str) -> Self:
        """Start a fresh turn for this hero, even one who has had theirs. A turn under way is just dropped."""
        if not self._hero(hero).on_board:
            raise InputError(f"{hero} is not on the board")
        with self._step():
            if self._state.active != NONE:
                self._state.heroes[self._state.active].acted = True
            self._drop_turn()
            self._hero(hero).acted = False
            self._state.begin_turn(self._hero(hero))
        return self

    def actions(self, kind: str | None = None, **fields: Any) -> list[Action]:
        """The legal actions with this kind and these fields. Between turns, this starts the next one."""
        if kind is not None and kind not in ACTIONS:
            raise InputError(unknown("kind of action", kind, ACTIONS))
        return matching(self.game.legal_actions(), self._wanted(kind, fields))

    def can(self, kind: str, **fields: Any) -> bool:
        return bool(self.actions(kind, **fields))

    def do(self, kind: str, **fields: Any) -> Self:
        """Take the action with this kind and these fields; of several, the one with the fewest others set."""
        with self._step():
            fitting = plainest(self.actions(kind, **fields))
            if len(fitting) != 1:
                problem = "is not legal now; on offer" if not fitting else "could be any of"
                raise IllegalChoiceError(
                    f"{kind} {fields} {problem}: {fitting or self.actions(kind) or self.actions()}"
                )
            self.game._take(fitting[0])
        return self

    def end_round(self) -> Self:
        """End every turn that is left, and play on to the start of the next round."""
        with self._step():
            now = self.round
            while self.round == now and (legal := self.actions()):
                self.game._take(legal[-1])
        return self

    def activate_enemies(self) -> Self:
        """The enemies' activation alone: nothing spawns and the round goes on."""
        with self._enemy_step():
            activation_step(self._state)
        return self

    def move_bystanders(self) -> Self:
        with self._enemy_step():
            bystander_step(self._state)
        return self

    def spawn_step(self) -> Self:
        """The spawn step alone."""
        with self._enemy_step():
            spawn_step(self._state)
        return self

    # Checking

    def checked(self, *invariants: Invariant) -> Self:
        """From now on, every step checks the built-in invariants and these. Each is given the position, and asserts."""
        self._inspector = self._inspector or Inspector(self._state.catalog.scenario)
        self._invariants += invariants
        self._check_own()
        return self

    def check_copies(self) -> Self:
        """Check that each legal action works on a fork, that others are refused, and that none of it changes this."""
        with self._step():
            legal = self.actions()
            before = snapshot(self._state)
            lost = [field for field, value in snapshot(self.fork()._state).items() if value != before[field]]
            require(not lost, "a fork is the same position", f"it differs in {', '.join(lost)}")
            for action in legal:
                fork = self.fork().checked()
                fork._script.fallback = default_choice
                with fork._step():
                    fork.game._take(action)
            require(snapshot(self._state) == before, "forks are independent", "playing one changed its parent")
            others = [replace(action, zone=zone) for action in legal[:1] + legal[-1:] for zone in self.zones]
            for action in (*map(Action, ACTIONS), *others):
                if action not in legal:
                    with suppress(IllegalChoiceError):
                        self.game._take(action)
                        raise InvariantError(f"any other action is refused: {action} was not")
            require(snapshot(self._state) == before, "any other action is refused", "trying one changed the game")
        return self

    def fork(self, seed: int = 0) -> Self:
        """An independent position, with fresh luck and no script."""
        fork, game = copy(self), self.game.fork(seed)
        fork._state, fork._seat = game._state, game._seat
        if self._inspector:
            fork._inspector = Inspector(self._state.catalog.scenario)
            fork._inspector.known_ways = self._inspector.known_ways
        fork._state.players = fork._script = Script(game._seat.players, self._script.fallback)
        fork._state.watcher = fork._log = Log()
        fork._dice, fork._stepping = None, False
        return fork

    def _check_own(self) -> None:
        for invariant in self._invariants:
            name = getattr(invariant, "__name__", "invariant")
            try:
                holds = invariant(self) is not False
            except AssertionError as error:
                raise InvariantError(f"{name}: {str(error) or 'it does not hold'}") from error
            require(holds, name, "it does not hold")

    # What the last step did

    @property
    def rolls(self) -> list[Roll]:
        return list(self._log.rolls)

    @property
    def events(self) -> list[Event]:
        return list(self._log.events)

    def asked(self, topic: str | None = None) -> list[Choice]:
        """The lesser choices of the last step, or those on one topic."""
        return [choice for choice in self._script.asked if topic in (None, choice.question.topic)]

    @property
    def game(self) -> Game:
        """The same game, not a copy: for its `view`, to fork it, or to let the strategy play on."""
        return Game(self._state, self._seat)

    def __repr__(self) -> str:
        heroes = {hero.name: hero.zone for hero in self.heroes}
        return f"<Position in {self._state.catalog.scenario.id}, round {self.round}: {heroes}, {self.enemies}>"

    def _offers(self) -> Offers:
        return self.game._offers()

    def _advice(self) -> Action:
        """The action that the strategy would take."""
        offered = self._state.legal_actions()
        return self.actions()[offered.index(self._script.act(self._state, offered))]

    def _wanted(self, kind: str | None, fields: dict[str, Any]) -> dict[str, Any]:
        places = {key: self.zone(fields[key]) for key in ("zone", "to") if fields.get(key)}
        return fields | places | ({"kind": kind} if kind else {})

    def _drop_turn(self) -> None:
        state = self._state
        if state.active != NONE:
            state.heroes[state.active].boosts = ()
            state.heroes[state.active].just = 0
            state.last_hero, state.active = state.active, NONE

    @contextmanager
    def _enemy_step(self) -> Iterator[None]:
        state = self._state
        with self._step():
            self._drop_turn()
            state.phase, state.settled, state.chain = "enemies", False, 0
            for hero in state.heroes:
                hero.used = vec[i64]()
            yield
            state.judge()
            state.phase, state.settled = "players", True

    @contextmanager
    def _step(self) -> Iterator[None]:
        state, log, script = self._state, self._log, self._script
        if self._stepping:
            yield
            return
        log.rolls, log.events, script.asked = [], [], []
        try:
            self._stepping = True
            if self._inspector:
                log.inspector = self._inspector
                self._inspector.begin(state)
            yield
            if self._inspector:
                self._inspector.end(state)
                self._check_own()
            rolled = tuple(die for roll in log.rolls for die in roll.dice)
            if self._dice is not None and rolled != self._dice:
                raise ScriptError(f"{len(self._dice)} dice were scripted, but {len(rolled)} were rolled: {log.rolls}")
            if undrawn := [list(self._ids(n))[card] for n, deck in enumerate(state.decks) for card in deck.top]:
                raise ScriptError(f"these scripted cards were not drawn: {', '.join(undrawn)}")
            if script.answers:
                raise ScriptError(f"these scripted choices were never asked: {script.answers}")
        finally:
            self._stepping, log.inspector = False, Watcher()
            self._dice, state.scripted_dice, script.answers = None, (), []
            for deck in state.decks:
                deck.top = vec[i64]()


def default_choice(question: Question, options: list[Action]) -> Action:
    return by_default(options)
