"""What the players are offered: the actions of a turn, and the answers to every lesser question."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.state.profile import AttackProfile
from simulator.model.numbers import CardId, EnemyType, Seat, Zone
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.kinds.ability import Ability

TOPICS: Final = (
    "hero",
    "starting-card",
    "skill",
    "loadout",
    "discard",
    "trade",
    "reroll",
    "target",
    "wound",
    "sacrifice",
    "reaction",
    "route",
    "bystander-route",
    "shove",
    "room",
    "spawn-card",
    "spawn-token",
    "leave",
    "pick",
)


@mypyc_attr(acyclic=True)
class Option:
    """An action, or an answer to a question. Fields that do not apply are NONE."""

    def __init__(
        self, kind: str, zone: Zone = NONE, *, hero: Seat = NONE, card: CardId = NONE, number: i64 = NONE
    ) -> None:
        self.kind = kind
        self.zone = zone
        self.hero = hero  # the other hero
        self.card = card
        self.number = number  # which one of the things that its kind is about: doors, objectives, skills and so on
        self.enemy: EnemyType = NONE
        self.to: Zone = NONE  # where a push ends
        self.power: i64 = 0  # spent on dice
        self.times: i64 = 1  # what multiplies the amount of the ability
        self.assigned: i64 = 0  # wounds of this attack that the hero has been given so far
        self.ability: Ability | None = None
        self.profile: AttackProfile | None = None
        self.cards = vec[CardId]()  # a loadout: two hands and the body
        self.name = ""  # of an action of the mission or of a house rule
        self.actions: i64 = 0  # that a house rule's action costs
        self.worth = 0.0  # what a house rule tells bots that its action is worth, in ordinary actions

    def ending_in(self, to: Zone) -> Option:
        self.to = to
        return self

    def against(self, enemy: EnemyType) -> Option:
        self.enemy = enemy
        return self

    def repeated(self, times: i64) -> Option:
        """A copy of an ability's option, as forks of a game may share the one on offer."""
        option = Option(self.kind, self.zone, hero=self.hero, card=self.card, number=self.number)
        option.enemy = self.enemy
        option.to = self.to
        option.power = self.power
        option.ability = self.ability
        option.profile = self.profile
        option.times = times
        return option

    def attacking(self, profile: AttackProfile, power: i64) -> Option:
        self.profile = profile
        self.card = profile.card
        self.power = power
        return self


@mypyc_attr(acyclic=True)
class Question:
    """A lesser choice. The answer is one of the options."""

    def __init__(
        self, topic: str, options: list[Option], *, hero: Seat = NONE, zone: Zone = NONE, count: i64 = 0
    ) -> None:
        self.topic = topic
        self.options = options
        self.hero = hero  # whose choice it is
        self.zone = zone
        self.count = count  # of what the topic is about: wounds or hits to assign, figures to send, successes rolled
        self.enemy: EnemyType = NONE  # who is sent, or whose wounds ignore armor
        self.damage: i64 = 1  # wounds in each blow being assigned
        self.dice: i64 = 0  # the roll that may be re-rolled
        self.accuracy: i64 = 0
        self.profile: AttackProfile | None = None  # the attack under way
        self.spawn_card: i64 = NONE  # that a reaction would answer


def yes_or_no(yes: str, no: str) -> list[Option]:
    return [Option(yes), Option(no)]


def zone_options(kind: str, zones: vec[Zone]) -> list[Option]:
    return [Option(kind, zone) for zone in zones]


def card_options(kind: str, cards: vec[CardId]) -> list[Option]:
    """One option for each different card."""
    options: list[Option] = []
    for card in cards:
        add_card_option(options, kind, card, NONE)
    return options


def add_card_option(options: list[Option], kind: str, card: CardId, hero: Seat) -> None:
    for option in options:
        if option.card == card and option.kind == kind:
            return
    options.append(Option(kind, hero=hero, card=card))
