"""The three things that plug into a game: its players, its house rules and a watcher."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.kinds.condition import Test
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question
from simulator.core.state.profile import AttackProfile
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import EnemyType, Seat, Zone

if TYPE_CHECKING:
    from simulator.core.state.state import State


# What only a watcher hears of, with each note's subject and amount.
NOTES: Final = {
    "turn-end": "the hero",
    "spawn-card": "the card; the danger level",
    "activation": "the enemy; the figures that activate out of turn",
    "shortage": "the enemy; the figures missing",
    "split": "the enemy; the figures added",
    "horde-grew": "the enemy; the figures set aside",
    "horde-lent": "the enemy; the figures taken back for a card",
    "wall-broken": "the enemy that broke into the zone",
    "enemy-hurt": "the enemy; its wounds so far",
    "enemy-attack": "nothing; the wounds dealt in the zone",
    "friendly-fire": "nothing; the hits",
    "wounded": "the hero; the wounds taken",
    "card-discarded": "the card",
    "objective-discarded": "its color",
    "spawn-moved": "its color",
    "rule-used": "what a house rule counts its use under",
    "skill-gained": "the skill",
    "ability-used": "the card or skill",
    "bystander-revealed": "the bystander",
    "bystander-moved": "the bystander",
    "spawn-woken": "its color",
    "spawn-removed": "its color",
    "trigger": "its event; its place among the triggers",
    "goal-met": "the goal's type; its place among the goals",
    "house-rule": "what the rule says that it did",
    "game-over": "the reason",
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Players:
    """Makes every choice that the rules leave to the players."""

    def act(self, state: State, actions: list[Option]) -> Option:
        raise NotImplementedError

    def answer(self, state: State, question: Question) -> Option:
        raise NotImplementedError


NOBODY: Final = Players()  # for a game that is not being played


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """Sees a game and changes nothing. Forks are not watched."""

    def notice(self, state: State, event: str, hero: Seat, zone: Zone, subject: str, amount: i64) -> None:
        """Any of the mission events, or one of the notes in NOTES."""

    def follows_routine(self) -> bool:
        """Whether it must notice the events in catalog.ROUTINE."""
        return True

    def rolled(self, state: State, hero: Seat, purpose: str, dice: vec[i64], needs: i64) -> None:
        pass

    def chose(self, state: State, topic: str, options: list[Option], chosen: Option) -> None:
        """A choice, before it takes effect. The topic is `action` or one of options.TOPICS."""


@mypyc_attr(allow_interpreted_subclasses=True)
class HouseRules:
    """The points at which code can change the rules. Each method gets what the rules say and returns what holds."""

    def notice(self, state: State, event: str, hero: Seat, zone: Zone, subject: str, amount: i64) -> None:
        pass

    def actions(self, state: State, hero: Hero, actions: list[Option]) -> list[Option]:
        """The actions on offer, but for end-turn. New ones are of kind `house-rule`."""
        return actions

    def perform(self, state: State, hero: Hero, action: Option) -> None:
        """Carry out an action of kind `house-rule`, which is paid for."""

    def goals(self, state: State) -> list[Test]:
        """What the rules ask bots to bring about now, beside the mission's goals."""
        return []

    def may_ban(self) -> bool:
        """Whether `would_allow` is worth asking."""
        return False

    def would_allow(self, state: State, hero: Hero, zone: Zone, action: Option) -> bool:
        """For plans: whether the hero could take this action if it were their turn and they stood in this zone."""
        return True

    def aim(self, state: State, hero: Hero, zone: Zone, shot: AttackProfile) -> None:
        """Change an attack before its roll. Previews call this too, so it must leave the game alone."""

    def hits(self, state: State, hero: Hero, zone: Zone, shot: AttackProfile, dice: vec[i64], hits: i64) -> i64:
        return hits

    def targets(self, state: State, hero: Hero, zone: Zone, kinds: vec[EnemyType]) -> vec[i64]:
        """The enemy types that the next hit may go to."""
        return kinds

    def friendly_fire(self, state: State, hero: Hero, zone: Zone, hits: i64) -> i64:
        return hits

    def search(self, state: State, hero: Hero, cards: i64) -> i64:
        return cards

    def spawn_zones(self, state: State, zones: vec[Zone]) -> vec[i64]:
        return zones

    def spawn_line(self, state: State, zone: Zone, card: i64, line: SpawnLine) -> SpawnLine:
        return line

    def routes(self, state: State, zone: Zone, kind: EnemyType, steps: vec[Zone]) -> vec[i64]:
        return steps
