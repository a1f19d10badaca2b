"""What the players are offered: actions in a turn, and the options of every lesser choice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.profile import Profile
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.setup import Ability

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
)


@mypyc_attr(acyclic=True)
class Action:
    """Fields that do not apply are NONE."""

    def __init__(
        self,
        kind: str,
        zone: i64 = NONE,
        hero: i64 = NONE,
        card: i64 = NONE,
        number: i64 = NONE,
        amount: i64 = 0,
    ) -> None:
        self.kind = kind
        self.zone = zone
        self.hero = hero  # the other hero's seat
        self.card = card
        self.number = number  # which door, objective, piece, skill, spawn card or spawn token
        self.amount = amount  # Power spent on dice; wounds already assigned; the actions that a house rule's costs
        self.enemy: i64 = NONE
        self.to: i64 = NONE  # where a push ends
        self.ability: Ability | None = None
        self.profile: Profile | None = None
        self.cards = vec[i64]()  # a loadout: two hands and the body
        self.name = ""  # of a house rule's action
        self.worth = 0.0  # what a house rule tells bots that its action is worth, in ordinary actions


@mypyc_attr(acyclic=True)
class Question:
    """A lesser choice. The answer is one of the options."""

    def __init__(self, topic: str, options: list[Action], hero: i64 = NONE, zone: i64 = NONE, amount: i64 = 0) -> None:
        self.topic = topic
        self.options = options
        self.hero = hero  # whose choice it is
        self.zone = zone
        self.amount = amount  # wounds or hits still to assign, figures to send, successes rolled
        self.enemy: i64 = NONE  # who is sent, or whose wounds ignore armor
        self.damage: i64 = 1  # wounds in each blow being assigned
        self.dice: i64 = 0  # the roll that may be re-rolled
        self.accuracy: i64 = 0
        self.profile: Profile | None = None  # the attack under way


class Stock:
    """The commonest actions, made once. Nothing changes an action after it is offered, so all games share them."""

    def __init__(self, zones: i64, seats: i64) -> None:
        self.moves = [Action("move", zone) for zone in range(zones)]
        self.searches = [Action("search", zone) for zone in range(zones)]
        self.noises = [Action("make-noise", zone) for zone in range(zones)]
        self.trades = [Action("trade", NONE, seat) for seat in range(seats)]
        self.reorganize = Action("reorganize")
        self.discard = Action("discard")
        self.power_up = Action("power-up")
        self.gain_trait = Action("gain-trait")
        self.end_turn = Action("end-turn")
        self._turns = [Action("hero", zone, seat) for seat in range(seats) for zone in range(zones)]

    def turn_of(self, seat: i64, zone: i64) -> Action:
        return self._turns[seat * len(self.moves) + zone]


def yes_or_no(yes: str, no: str) -> list[Action]:
    return [Action(yes), Action(no)]


def zone_options(kind: str, zones: vec[i64]) -> list[Action]:
    return [Action(kind, zone) for zone in zones]


def card_options(kind: str, cards: vec[i64]) -> list[Action]:
    """One option for each different card."""
    options: list[Action] = []
    for card in cards:
        add_card_option(options, kind, card, NONE)
    return options


def add_card_option(options: list[Action], kind: str, card: i64, hero: i64) -> None:
    for option in options:
        if option.card == card and option.kind == kind:
            return
    options.append(Action(kind, NONE, hero, card))
