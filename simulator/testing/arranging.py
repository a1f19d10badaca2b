"""Putting pieces on a board by hand."""

from collections.abc import Sequence
from typing import Self

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.game import Game
from simulator.core.rules.doors import reveal
from simulator.core.rules.spawning import add_spawn
from simulator.core.state.dashboard import new_dashboard
from simulator.core.state.decks import BOSS_DECK, BYSTANDER_DECK, EQUIPMENT_DECK, TRAIT_DECK, VAULT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.stats import BACKPACK, BODY, HAND, Item
from simulator.errors import InputError, unknown
from simulator.mechanisms.bystanders import LOOSE
from simulator.mechanisms.fire import POOLS
from simulator.mechanisms.noise import add_tokens
from simulator.mechanisms.objects import OBJECTS
from simulator.model.mission import Objective, Placement
from simulator.play.reading.facts import Facts
from simulator.play.reading.places import number_of
from simulator.play.reading.status import HeroSheet

CARD_DECKS = (EQUIPMENT_DECK, VAULT_DECK, TRAIT_DECK, BYSTANDER_DECK)


class Arranging(Facts):
    """None of this is play: it costs no action and sets off no rule. Each method returns the position."""

    _state: Game

    def hero(self, name: str | None = None) -> HeroSheet:
        """The named hero, or the one in the first seat."""
        return super().hero(name or self._state.heroes[0].name)

    def set_hero(
        self,
        name: str | None = None,
        *,
        at: str | None = None,
        xp: int | None = None,
        skills: Sequence[str] | None = None,
        wounds: int | None = None,
        power: int | None = None,
        cards: Sequence[str] | None = None,
        hands: Sequence[str] | None = None,
        body: str | None = None,
        backpack: Sequence[str] | None = None,
    ) -> Self:
        """Change what is given of the named hero, or of the one in the first seat.

        `xp` brings the first skill of each level reached, unless `skills` gives the whole list. `cards` replaces all
        that the hero holds, and puts it where it works; `hands`, `body` and `backpack` say exactly where instead.
        """
        state, hero = self._state, self._hero(name or self._state.heroes[0].name)
        if at is not None:
            hero.zone = self._zone(at)
        if wounds is not None:
            hero.wounds = _within("wounds", wounds, hero.dashboard.character.health - 1)
        if power is not None:
            hero.power = _within("power", power, state.rules.max_power)
        if xp is not None:
            hero.xp = _within("xp", xp, state.rules.max_xp or 9999)
            hero.level = sum(xp >= needed for needed in state.rules.level_xp)
            if skills is None:
                skills = [choices[0] for choices in hero.dashboard.character.skills[: hero.level + 1] if choices]
        if skills is not None:
            numbers = [i64(number_of("skill", skill, state.catalog.skill_number)) for skill in _listed(skills)]
            hero.dashboard = new_dashboard(
                state.catalog, hero.dashboard.character, vec[i64](numbers), hero.dashboard.items
            )
        if cards is not None:
            if (hands, body, backpack) != (None, None, None):
                raise InputError("give either cards, or hands, body and backpack")
            self._equip(hero, {BACKPACK: cards})
            state.tidy(hero)
        elif (hands, body, backpack) != (None, None, None):
            self._equip(hero, {HAND: hands or (), BODY: body or (), BACKPACK: backpack or ()})
        return self

    def add_enemies(self, place: str, /, **counts: int) -> Self:
        """`add_enemies("B1", walker=2, fatty=1)`. An underscore stands for a hyphen."""
        state, zone = self._state, self._zone(place)
        for name, count in counts.items():
            kind = number_of("enemy", name, state.catalog.enemy_number)
            state.add_enemies(zone, kind, _within(f"the number of {name} figures", count, state.spare_figures(kind)))
            for _ in range(count):
                state.decks[BOSS_DECK].take(kind)
        return self

    def clear_enemies(self) -> Self:
        """Every enemy goes back in the box."""
        state = self._state
        for zone in range(state.paths.size):
            for kind, count in enumerate(state.counts(zone)):
                state.remove_enemies(zone, kind, count)
                for _ in range(count * state.catalog.enemies[kind].boss):
                    state.decks[BOSS_DECK].shuffle_in(kind)
        return self

    def add_card(self, place: str, card: str) -> Self:
        """A bystander, an object, or equipment on the floor."""
        state, zone = self._state, self._zone(place)
        printed = state.catalog.cards[self._fetch(card)]
        placed = Placement(zone, printed.id)
        if printed.kind == "bystander":
            LOOSE.add(state, placed)
        elif printed.kind == "object":
            OBJECTS.add(state, placed)
        else:
            state.floor += (placed,)
        return self

    def add_token(self, place: str, token: str, count: int = 1) -> Self:
        """A token of `noise`, `bile` or `spawn`; or an objective, face down (`objective`) or not (`blue objective`)."""
        state, zone = self._state, self._zone(place)
        for _ in range(_within("count", count, 999)):
            if token == "noise":
                add_tokens(state, zone, 1)
            elif token == "bile":
                POOLS.add(state, zone)
            elif token == "spawn":
                add_spawn(state, zone)
            elif token.endswith("objective"):
                state.objectives += (Objective(zone, token.removesuffix("objective").strip()),)
            else:
                raise InputError(unknown("token", token, ("noise", "bile", "spawn", "objective")))
        return self

    def set_open(self, place: str, other: str) -> Self:
        """The doors between two zones stand open, and the buildings on either side have already spawned."""
        state, sides = self._state, {self._zone(place), self._zone(other)}
        for door in self._places.doors_between(place, other):
            state.paths = state.paths.with_open(door)
        opened = [state.catalog.board.building[zone] for zone in sides]
        state.sealed = tuple(building for building in state.sealed if building not in opened)
        reveal(state)
        return self

    def set_round(self, number: int) -> Self:
        self._state.round = _within("the round", number, self._state.catalog.last_round, 1)
        self._state.rounds_done = number - 1
        return self

    def _equip(self, hero: Hero, slots: dict[int, Sequence[str]]) -> None:
        """The hero's old cards leave the game."""
        items = [Item(self._fetch(card), slot) for slot, cards in slots.items() for card in _listed(cards)]
        hero.dashboard = hero.dashboard.with_items(items)

    def _fetch(self, name: str) -> int:
        """A card comes out of its deck while that has one, and after that it is an extra copy."""
        card = number_of("card", name, self._state.catalog.card_number)
        for deck in CARD_DECKS:
            if self._state.decks[deck].take(card):
                break
        return card


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _within(what: str, number: int, most: int, least: int = 0) -> int:
    if not least <= number <= most:
        raise InputError(f"{what} must be from {least} to {most} here, not {number}")
    return number
