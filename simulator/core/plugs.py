"""The three things that plug into a game: its players, its house rules and a watcher."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.choices import Action, Question
from simulator.core.hero import Hero
from simulator.core.profile import Profile
from simulator.model.cards import SpawnLine

if TYPE_CHECKING:
    from simulator.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Players:
    """Makes every choice that the rules leave to the players."""

    def act(self, state: State, actions: list[Action]) -> Action:
        raise NotImplementedError

    def answer(self, state: State, question: Question) -> Action:
        raise NotImplementedError


NOBODY: Final = Players()  # for a game that is not being played


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """Sees a game and changes nothing. Forks are not watched."""

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        """Any of the mission events, or one of the notes in state.NOTES."""

    def follows_routine(self) -> bool:
        """Whether it must notice the events in setup.ROUTINE."""
        return True

    def rolled(self, state: State, hero: i64, purpose: str, dice: vec[i64], needs: i64) -> None:
        pass

    def chose(self, state: State, topic: str, options: list[Action], chosen: Action) -> None:
        """A choice, before it takes effect. The topic is `action` or one of choices.TOPICS."""


@mypyc_attr(allow_interpreted_subclasses=True)
class HouseRules:
    """The points at which code can change the rules. Each method gets what the rules say and returns what holds."""

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        pass

    def actions(self, state: State, hero: Hero, actions: list[Action]) -> list[Action]:
        """The actions on offer, but for end-turn. New ones are of kind `house-rule`."""
        return actions

    def perform(self, state: State, hero: Hero, action: Action) -> None:
        """Pay for and carry out an action of kind `house-rule`."""

    def aim(self, state: State, hero: Hero, zone: i64, shot: Profile) -> None:
        """Change an attack before its roll. Previews call this too, so it must leave the game alone."""

    def hits(self, state: State, hero: Hero, zone: i64, shot: Profile, dice: vec[i64], hits: i64) -> i64:
        return hits

    def targets(self, state: State, hero: Hero, zone: i64, kinds: vec[i64]) -> vec[i64]:
        """The enemy types that the next hit may go to."""
        return kinds

    def friendly_fire(self, state: State, hero: Hero, zone: i64, hits: i64) -> i64:
        return hits

    def search(self, state: State, hero: Hero, cards: i64) -> i64:
        return cards

    def spawn_zones(self, state: State, zones: vec[i64]) -> vec[i64]:
        return zones

    def spawn_line(self, state: State, zone: i64, card: i64, line: SpawnLine) -> SpawnLine:
        return line

    def routes(self, state: State, zone: i64, kind: i64, steps: vec[i64]) -> vec[i64]:
        return steps
