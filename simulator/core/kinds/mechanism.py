"""A part of the rules that only some games have."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.condition import Test
from simulator.core.kinds.kind import Kinds, check_parts
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.model.mission import Placement
from simulator.model.numbers import CardId, Zone
from simulator.model.scenario import Scenario

if TYPE_CHECKING:
    from simulator.core.state.hero import Hero
    from simulator.core.state.state import State


class Brings:
    """What a mechanism adds to a game. A file that uses any of it, in a game without the mechanism, is refused."""

    def __init__(
        self,
        name: str,
        *,
        kinds: Kinds = (),
        rules: tuple[str, ...] = (),
        keys: tuple[str, ...] = (),
        moments: tuple[str, ...] = (),
        events: tuple[str, ...] = (),
        decks: tuple[str, ...] = (),
    ) -> None:
        for kind in kinds:
            check_parts(kind)
        self.name = name
        self.kinds = kinds  # its actions, abilities, conditions, results, spawn rules and enemy abilities
        self.rules = rules  # its parameters
        self.keys = keys  # each as `table.key`
        self.moments = moments
        self.events = events
        self.decks = decks


class Mechanism:
    """The core calls these hooks, in the order of the game's list. A mechanism keeps its own state in a `Store`."""

    brings: ClassVar[Brings]

    def is_in_play(self, scenario: Scenario) -> bool:
        """One that a mission has no use for is left out of its games, which makes them faster."""
        return True

    # Setup and rounds

    def lay_out(self, state: State) -> None:
        """The board has its tokens and enemies, and no hero yet."""

    def seat(self, state: State, hero: Hero) -> None:
        """The hero has their skills, and no card yet."""

    def start_round(self, state: State) -> None:
        pass

    def next_heroes(self, state: State, waiting: list[Hero]) -> list[Hero]:
        """Which of those who have yet to act may go next."""
        return waiting

    def resume(self, state: State, hero: Hero) -> bool:
        """Take up a turn that the hero broke off, if there is one. Asked of those that have `next_heroes`."""
        return False

    def end_round(self, state: State) -> None:
        pass

    def spoils(self, state: State, goal: Test) -> str:
        """The reason for a loss, if it has put this goal out of reach."""
        return ""

    def add_to_row(self, state: State, row: dict[str, object]) -> None:
        """Fill in its columns of a finished game's result."""

    # Heroes and their cards

    def tidy(self, state: State, hero: Hero) -> None:
        """The hero's cards have changed: have them discard down to a limit, or arrange what is left."""

    def cards_in_reach(self, state: State, zone: Zone, cards: vec[CardId]) -> vec[CardId]:
        """Add those that a hero here may use without holding them. The answer may rest on stores alone."""
        return cards

    def wear_out(self, state: State, hero: Hero, card: CardId, origin: Zone, aimed_at: Zone, used_up: bool) -> None:
        """A card has been used."""

    def dice_for_sale(self, state: State, hero: Hero, profile: AttackProfile) -> i64:
        """The most dice that the hero may buy for an attack, at one Power each."""
        return 0

    def before_attack(self, state: State, hero: Hero, shot: AttackProfile) -> None:
        pass

    def make_noise(self, state: State, zone: Zone) -> None:
        pass

    def prevent_wounds(self, state: State, hero: Hero, wounds: i64) -> i64:
        """Returns the wounds that are left."""
        return wounds

    def place(self, state: State, kind: str, placement: Placement) -> bool:
        """Put a card of this kind on the board, if that kind is the mechanism's."""
        return False

    def drop(self, state: State, card: CardId, zone: Zone) -> bool:
        """Leave a dead hero's card on the board, if it is the mechanism's."""
        return False

    def reveal(self, state: State) -> None:
        """A building may have been opened, and has spawned."""

    # The horde, and figures other than heroes that it hunts

    def routes(self, state: State, zone: Zone, prey: vec[Zone]) -> vec[Zone]:
        """The zones that enemies here would step to. Exactly one of a game's mechanisms says."""
        raise NotImplementedError

    def add_prey(self, state: State, zones: vec[Zone]) -> vec[Zone]:
        """Add the zones of its figures, without repeats."""
        return zones

    def add_victims(self, state: State, zone: Zone, cards: vec[CardId]) -> vec[CardId]:
        """Add the card of each of its figures here. One wound kills it."""
        return cards

    def kill_victim(self, state: State, zone: Zone, card: CardId) -> None:
        pass

    def add_pushes(self, state: State, kind: str, zone: Zone, to: Zone, pushes: list[Option]) -> None:
        """Add an option of this kind for each of its figures here."""

    def push(self, state: State, push: Option) -> None:
        """Carry out one of those."""


def overrides(mechanism: type[Mechanism], hook: str) -> bool:
    return any(hook in vars(base) for base in mechanism.__mro__[: mechanism.__mro__.index(Mechanism)])
