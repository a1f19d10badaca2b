"""Actions and lesser choices as users see them: plain values, with names in place of numbers."""

from dataclasses import dataclass, field, fields

from simulator.core.state import options as engine_options
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.value import NONE
from simulator.play.house.effect import Event


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    """An action, or one option of a lesser choice. Fields that do not apply are None.

    Actions compare by value, so one listed by a game also applies to its fork.
    """

    kind: str
    zone: str | None = None
    """Where it goes, what it aims at, or the far side of a door."""
    hero: str | None = None
    """The other hero: a trade partner, a patient, the one who takes a wound."""
    card: str | None = None
    """The weapon, tool, carried object or other card involved."""
    enemy: str | None = None
    to: str | None = None
    """Where a push ends."""
    attack: str | None = None
    """melee, ranged or magic."""
    power: int = 0
    """Power spent on extra dice."""
    ability: str | None = None
    """The skill or card whose effect is used."""
    effect: str | None = None
    """That effect's type."""
    name: str | None = None
    """A skill or spawn card to choose, or an action of the mission or of a house rule."""
    hands: tuple[str, ...] = ()
    """A loadout's cards in hand."""
    body: str | None = None
    assigned: int = 0
    """Wounds of this attack that the hero has already been given."""
    nth: int = 0
    """Tells apart options that are otherwise the same."""
    alone: bool = False
    """An attack with one weapon of a pair that could also attack together."""
    worth: float = field(default=0.0, compare=False)
    """What a house rule says that its action is worth, in ordinary actions."""

    def __repr__(self) -> str:
        shown = [f"{part.name}={getattr(self, part.name)!r}" for part in fields(self)[1:] if getattr(self, part.name)]
        return f"Action({', '.join([repr(self.kind), *shown])})"


@dataclass(frozen=True, slots=True)
class Question:
    """The setting of a lesser choice."""

    topic: str
    hero: str | None
    """Whose choice it is, if it is one hero's."""
    zone: str | None
    enemy: str | None
    """The enemy that is being sent, or whose wounds ignore armor."""
    amount: int
    """Wounds or hits still to assign, figures to send, or successes rolled."""
    dice: int
    """The size of a roll that may be re-rolled."""


def zone_name(state: State, zone: int) -> str | None:
    return None if zone == NONE else state.catalog.map.zones[zone].name


def hero_name(state: State, seat: int) -> str | None:
    return None if seat == NONE else state.heroes[seat].name


def _card_name(state: State, card: int) -> str | None:
    return None if card == NONE else state.catalog.cards[card].id


def _enemy_name(state: State, kind: int) -> str | None:
    return None if kind == NONE else state.catalog.enemies[kind].id


def _name(state: State, action: Option) -> str | None:
    if action.kind == "skill":
        return state.catalog.skills[action.number].id
    if action.kind == "spawn-card":
        return state.catalog.spawn_cards[action.number].id
    return action.name or None


def describe(state: State, action: Option, nth: int = 0) -> Action:
    ability, profile = action.ability, action.profile
    loadout = [_card_name(state, card) for card in action.cards] or [None]
    return Action(
        action.kind,
        zone_name(state, action.zone),
        hero_name(state, action.hero),
        _card_name(state, action.card),
        _enemy_name(state, action.enemy),
        zone_name(state, action.to),
        profile.attack.type if profile else None,
        action.power,
        ability.source if ability else None,
        ability.effect.type if ability else None,
        _name(state, action),
        tuple(card for card in loadout[:2] if card),
        loadout[-1],
        action.assigned,
        nth,
        profile is not None and profile.alone,
        action.worth,
    )


def describe_all(state: State, actions: list[Option]) -> dict[Action, Option]:
    """The engine's actions by their public values, in the same order."""
    described: dict[Action, Option] = {}
    for action in actions:
        public = describe(state, action)
        while public in described:
            public = describe(state, action, public.nth + 1)
        described[public] = action
    return described


def describe_question(state: State, question: engine_options.Question) -> Question:
    return Question(
        question.topic,
        hero_name(state, question.hero),
        zone_name(state, question.zone),
        _enemy_name(state, question.enemy),
        question.count,
        question.dice,
    )


def describe_event(state: State, event: str, hero: int, zone: int, subject: str, amount: int) -> Event:
    return Event(event, hero_name(state, hero), zone_name(state, zone), subject or None, amount)
