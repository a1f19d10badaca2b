"""What the players at a table can see."""

from simulator.core.kinds.condition import Measure, Test
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.errors import IllegalChoiceError, InputError
from simulator.model.cards import Card, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.rules import Rules
from simulator.model.value import NONE
from simulator.play.reading.actions import Action
from simulator.play.reading.board import BoardFacts
from simulator.play.reading.counters import Counters
from simulator.play.reading.places import Places, number_of
from simulator.play.reading.preview import Preview, preview
from simulator.play.reading.status import Goal, HeroSheet, goals_of, hero_sheet

Offers = dict[Action, Option]


class Facts(BoardFacts):
    """The read-only part of a View, a Game and a Referee. Every answer is a copy, and none shows what is face down."""

    def __init__(self, state: State, places: Places, offered: Offers | None = None) -> None:
        self._state = state
        self._places = places
        self._offered = offered

    @property
    def game_id(self) -> str:
        """black-plague or dceased."""
        return self._state.catalog.scenario.game

    @property
    def phase(self) -> str:
        """setup, players, enemies or end."""
        return self._state.phase

    @property
    def deadline(self) -> int | None:
        """The game is lost if it is not won when this round ends."""
        return self._state.catalog.scenario.deadline or None

    @property
    def heroes(self) -> list[HeroSheet]:
        """In seat order, the dead and the departed too."""
        return [hero_sheet(self._state, hero) for hero in self._state.heroes]

    def hero(self, name: str | None = None) -> HeroSheet:
        """The named hero; by default the one whose turn or choice it is."""
        return hero_sheet(self._state, self._hero(name))

    def heroes_in(self, place: str) -> list[HeroSheet]:
        """The heroes in a zone."""
        return [hero_sheet(self._state, hero) for hero in self._state.heroes_in(self._zone(place))]

    @property
    def goals(self) -> list[Goal]:
        """In the mission's order. All must be met to win."""
        return goals_of(self._state)

    @property
    def counters(self) -> Counters:
        """The numbers that the mission and house rules keep."""
        return Counters(self._state.counters, writable=False)

    def holds(self, condition: str, /, **keys: object) -> bool:
        """Whether a mission's condition holds now, as in `holds("enemies", who="ann", range=1)`."""
        return self._test({"type": condition, **keys}).holds(self._state)

    def amount(self, condition: str, /, **keys: object) -> int:
        """What a condition that counts has counted, as in `amount("carrying", who="ann")`."""
        test = self._test({"type": condition, **keys})
        if not isinstance(test, Measure):
            raise InputError(f"{condition!r} counts nothing; ask `holds`")
        return test.amount(self._state, NONE, NONE)

    def _test(self, written: object) -> Test:
        catalog = self._state.catalog
        return catalog.test_of(self._places.vocabulary.condition(catalog.scenario, written))

    def preview(self, action: Action, **shot: int) -> Preview:
        """The cost and exact odds of an action on offer. Keywords ask what if: they set fields of an attack's Shot."""
        offered = self._offers()
        if not isinstance(action, Action) or action not in offered:
            raise IllegalChoiceError(f"{action!r} is not on offer, so it has no preview")
        return preview(self._state, self._hero(None), offered[action], shot)

    # What is printed

    @property
    def rules(self) -> Rules:
        """The parameters in force, such as `rules.friendly_fire`."""
        return self._state.rules

    def card(self, name: str) -> Card:
        """Equipment, a trait, a bystander or an object: its `attacks`, `door`, `armor`, `effects` and so on."""
        return self._state.catalog.cards[self._card(name)]

    def enemy(self, name: str) -> Enemy:
        """A type of enemy: its `toughness`, `actions`, `xp`, `priority` and so on."""
        return self._state.catalog.enemies[self._enemy(name)]

    def skill(self, name: str) -> Skill:
        """A skill and its `effects`."""
        return self._state.catalog.skills[number_of("skill", name, self._state.catalog.skill_number)]

    def spawn_card(self, name: str) -> SpawnCard:
        """A spawn card, with its `lines` by danger level."""
        return self._state.catalog.spawn_cards[number_of("spawn card", name, self._state.catalog.spawn_card_number)]

    def _offers(self) -> Offers:
        return self._offered or {}

    def _chooser(self) -> int:
        return self._state.active

    def _hero(self, name: str | None) -> Hero:
        heroes = self._state.heroes
        if name is not None:
            return heroes[number_of("hero in play", name, {hero.name: hero.seat for hero in heroes})]
        if self._chooser() == NONE:
            raise InputError("it is no hero's turn, so name the hero")
        return heroes[self._chooser()]

    def _card(self, name: str) -> int:
        return number_of("card", name, self._state.catalog.card_number)

    def _enemy(self, name: str) -> int:
        return number_of("enemy", name, self._state.catalog.enemy_number)
