"""A game that is set up by hand and played one scripted step at a time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final, Self

from librt.vecs import vec
from mypy_extensions import i64

from simulator.batch.specs import RulesSpec, StrategySpec, as_list
from simulator.content import Reference, load_scenario, normalize_id
from simulator.content.names import cell_name
from simulator.content.schema.mission import MapTable
from simulator.content.schema.validate import keys_of
from simulator.core.choices import TOPICS
from simulator.core.horde import activate, muster
from simulator.core.setup import BOSS_DECK, SPAWN_DECK
from simulator.core.spawning import spawn_step
from simulator.errors import IllegalChoiceError, InputError, unknown
from simulator.model.rules import ACTION_KINDS
from simulator.model.value import NONE
from simulator.play import Action, Game, Table, is_effect, load_effect, load_strategy
from simulator.testing.arranging import CARD_DECKS, Arranging
from simulator.testing.script import Choice, Event, Log, Roll, Script, ScriptError, matching, plainest

PLAIN_HEROES: Final = ("hero", "friend", "third", "fourth")
_PLAIN_ATTACKS: Final = {"dceased": {"attack": {"type": "melee", "range": [0, 0], "dice": 2, "accuracy": 4}}}

Heroes = str | Sequence[str] | Mapping[str, str]


def grid_mission(game: str, grid: str, **keys: Any) -> dict[str, Any]:
    """A mission in the file's shape, from a grid whose rows are lines or are parted by `/`.

    Each keyword is a key of the mission or of its map. Unless given, the start is the first cell and the only goal
    is to survive for 99 rounds. It adds the heroes `hero`, `friend`, `third` and `fourth`, who have no skills.
    """
    rows = [row.split() for row in grid.replace("/", "\n").splitlines() if row.strip()]
    board = {key: keys.pop(key) for key in list(keys) if _is_map_key(key, keys[key])}
    if "start" not in board:
        cells = ((x, y) for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#")
        column, line = next(cells, (0, 0))
        board["start"] = cell_name(column, line)
    plain = {name: {"new": True, "equipment": [], **_PLAIN_ATTACKS.get(game, {})} for name in PLAIN_HEROES}
    return {
        "game": game,
        "map": {"grid": "\n".join(map(" ".join, rows)), **board},
        "goals": [{"type": "survive", "rounds": 99}],
        **keys,
        "heroes": plain | keys.get("heroes", {}),
    }


def _is_map_key(key: str, value: object) -> bool:
    """`enemies`, `equipment` and the like are lists on the map, and tables of a pack."""
    on_both = key in ("enemies", "equipment", "bystanders", "objects")
    return key in keys_of(MapTable) and not (on_both and isinstance(value, Mapping))


class Position(Arranging):
    """A mission as it stands after setup, before anyone's turn. Every method that changes it returns it.

    `heroes` names the line-up, or maps each hero to a place; a number draws one. `rules` takes packs and Python house
    rules, and `set` maps dotted keys to values. `strategy` makes the choices that are not scripted; without one, what
    is optional is declined and otherwise the first option is taken. `seed` fixes whatever luck is not scripted.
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
        starting_cards: bool = True,
    ) -> None:
        if heroes is None or isinstance(heroes, int):
            names, count = [], heroes
        else:
            names = heroes.split(",") if isinstance(heroes, str) else list(heroes)
            count = len(names)
        layers = as_list(rules)
        packs = [layer for layer in layers if not is_effect(layer)]
        scenario = load_scenario(mission, hero_count=count, packs=packs, settings=set)
        if not starting_cards:
            scenario = replace(scenario, cards=tuple(replace(card, starting=0) for card in scenario.cards))
        effects = [load_effect(layer) for layer in layers if is_effect(layer)]
        bot = None if strategy is None else load_strategy(strategy)
        table = Table(scenario, [normalize_id(name) for name in names], bot, effects)
        self._log = Log()
        self._state, self._seat = table.start(seed, 0, self._log)
        self._state.players = self._script = Script(self._state.players, bot is not None)
        self._dice: tuple[int, ...] | None = None
        for name, place in heroes.items() if isinstance(heroes, Mapping) else ():
            self.set_hero(name, at=place)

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
        if kind is not None and kind not in ACTION_KINDS:
            raise InputError(unknown("kind of action", kind, ACTION_KINDS))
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
            activate(self._state, muster(self._state, self._state.setup.by_priority))
            self._state.stunned = ()
        return self

    def move_bystanders(self) -> Self:
        with self._enemy_step():
            self._state.after_activation()
        return self

    def spawn_step(self) -> Self:
        """The spawn step alone."""
        with self._enemy_step():
            spawn_step(self._state)
        return self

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

    def _wanted(self, kind: str | None, fields: dict[str, Any]) -> dict[str, Any]:
        places = {key: self.zone(fields[key]) for key in ("zone", "to") if fields.get(key)}
        return fields | places | ({"kind": kind} if kind else {})

    def _drop_turn(self) -> None:
        state = self._state
        if state.active != NONE:
            state.heroes[state.active].boosts = ()
            state.heroes[state.active].just = ""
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
        log.rolls, log.events, script.asked = [], [], []
        try:
            yield
            rolled = tuple(die for roll in log.rolls for die in roll.dice)
            if self._dice is not None and rolled != self._dice:
                raise ScriptError(f"{len(self._dice)} dice were scripted, but {len(rolled)} were rolled: {log.rolls}")
            if undrawn := [list(self._ids(n))[card] for n, deck in enumerate(state.decks) for card in deck.top]:
                raise ScriptError(f"these scripted cards were not drawn: {', '.join(undrawn)}")
            if script.answers:
                raise ScriptError(f"these scripted choices were never asked: {script.answers}")
        finally:
            self._dice, state.scripted_dice, script.answers = None, (), []
            for deck in state.decks:
                deck.top = vec[i64]()
