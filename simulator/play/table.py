"""A scenario, a line-up and a bot, ready to play any number of games."""

from collections.abc import Sequence

from simulator.core import game as engine
from simulator.core.chance import in_drawn_order, seeded, stream
from simulator.core.records.tally import Tally
from simulator.core.records.usage import UsageTally
from simulator.core.state.catalog import Catalog
from simulator.core.state.plugins import NOBODY, Players, Watcher
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario, consequences_of
from simulator.play.bots.seating import SeatedBot
from simulator.play.bots.strategy import Strategy
from simulator.play.game import Game
from simulator.play.house.effect import Effect
from simulator.play.house.plugin import House, hooks_of
from simulator.play.reading.places import Places
from simulator.play.record import Record
from simulator.tactics.knowledge import Knowledge

# Compiled code ignores Ctrl-C, so a long game comes up for air.
_ROUNDS_A_BREATH = 15


class Table:
    def __init__(
        self,
        scenario: Scenario,
        heroes: Sequence[str] = (),
        strategy: Strategy | None = None,
        effects: Sequence[Effect] = (),
    ) -> None:
        self.scenario = scenario
        self.strategy = strategy or Strategy()
        self.effects = tuple(effects)
        self.hooked = hooks_of(self.effects)
        self.topics: dict[type[Strategy], frozenset[str]] = {}  # by class of bot: those that it decides in Python
        self.catalog = Catalog(scenario, GAMES[scenario.game])
        self.knowledge = Knowledge(self.catalog)
        self.places = Places(scenario.map)
        self.named = _named_seats(scenario, tuple(heroes))
        self.pool = {hero: stream(hero) for hero in scenario.pool if hero not in (*self.named, *_joiners(scenario))}
        if len(self.named) + len(self.pool) < scenario.hero_count:
            raise InputError(
                f"{scenario.hero_count} heroes were asked for, but there are only {len(self.named) + len(self.pool)} "
                "to draw from; name more heroes or a larger pool"
            )

    def line_up(self, seed: int, index: int) -> tuple[str, ...]:
        """A smaller line-up is the start of a larger one."""
        drawn = in_drawn_order(seeded(seed, index, "line-up"), self.pool)
        return (*self.named, *drawn)[: self.scenario.hero_count]

    def start(
        self, seed: int, index: int, watcher: Watcher | None = None, players: Players | None = None
    ) -> tuple[engine.Game, SeatedBot]:
        """`players` make the choices in the bot's place."""
        seat = SeatedBot(self, self.strategy, seeded(seed, index, "bot"))
        state = engine.Game(self.catalog, seeded(seed, index, "game"), players or seat.players)
        state.watcher = watcher
        if self.effects:
            state.house = House(self.effects, self.hooked, state, self.places)
        state.start(self.line_up(seed, index))
        return state, seat

    def new_game(self, seed: int, index: int = 0, watcher: Watcher | None = None) -> Game:
        return Game(*self.start(seed, index, watcher))._at_next_action()

    def play(self, seed: int, index: int, usage: bool = False) -> Record:
        """Play one game to its end. `usage` also counts what came into play, which is slower."""
        tally = (UsageTally if usage else Tally)(self.catalog, self.catalog.seats)
        state, _ = self.start(seed, index, tally)
        while not state.over:
            state.play(state.round + _ROUNDS_A_BREATH)
        state.players = NOBODY  # a bot holds its game, and this frees both without the garbage collector
        return Record(state, tally)


def _joiners(scenario: Scenario) -> list[str]:
    """The heroes whom the mission brings in by name."""
    return [result.who for result in consequences_of(scenario) if result.type == "add-hero"]


def _named_seats(scenario: Scenario, heroes: tuple[str, ...]) -> tuple[str, ...]:
    """The heroes asked for, then any that a goal names."""
    known = [character.id for character in scenario.characters]
    for hero in heroes:
        if hero not in known:
            raise InputError(unknown("hero", hero, known))
        if heroes.count(hero) > 1:
            raise InputError(f"the line-up names {hero!r} twice")
    required = [
        goal.who for goal in scenario.goals if goal.who in known and goal.who not in (*heroes, *_joiners(scenario))
    ]
    named = (*heroes, *dict.fromkeys(required))
    if len(named) > scenario.hero_count:
        needs = f", and the goals of {scenario.id} need {', '.join(required)}" if required else ""
        raise InputError(f"the line-up has only {scenario.hero_count} seats{needs}")
    return named
