"""What a trigger, or one of a mission's own actions, can do in every game."""

from typing import ClassVar, Final

from librt.vecs import vec

from simulator.core.counts import count_of
from simulator.core.kinds.kind import About, Kinds
from simulator.core.kinds.result import InZones, Result, ToHeroes, zones_of
from simulator.core.rules.gains import discard_card, gain_card, gain_xp, heal
from simulator.core.rules.setup import join
from simulator.core.rules.spawning import (
    add_spawn,
    bring_boss,
    bring_enemies,
    remove_spawn,
    spawn_in,
    spawn_step,
    wake_spawn,
)
from simulator.core.rules.wounds import wound_hero
from simulator.core.state.decks import DECK_NUMBER, SPAWN_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Question, card_options
from simulator.core.state.pieces import replaced
from simulator.core.state.profile import is_named
from simulator.core.state.state import State
from simulator.model.mission import Objective, Placement, SpawnPoint
from simulator.model.numbers import CardId, Seat, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE


class GiveXp(ToHeroes):
    about: ClassVar = About("give-xp", "`who` gains `count` XP.", keys=("count", "per", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        gain_xp(state, hero, printed.count)


class HealHeroes(ToHeroes):
    about: ClassVar = About("heal", "`who` loses `count` wounds.", keys=("count", "per", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        heal(hero, printed.count)


class WoundHeroes(ToHeroes):
    about: ClassVar = About("wound", "`who` takes `count` wounds.", keys=("count", "per", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        wound_hero(state, hero, printed.count)


class GiveCard(ToHeroes):
    about: ClassVar = About(
        "give-card",
        "`who` gains `card` from `deck` (else its discards), a random card of `deck` if no card is named, "
        "or a new copy if no deck is. With `choose`, the players pick from the deck and its discards.",
        keys=("card", "deck", "choose", "count", "per", "who"),
    )

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        for _ in range(printed.count):
            if hero.on_board and state.has_room():
                gain_card(state, hero, _pick(state, printed, hero) if printed.choose else _fetch(state, printed))


def _pick(state: State, printed: Consequence, hero: Hero) -> CardId:
    deck = state.decks[DECK_NUMBER[printed.deck or "equipment"]]
    there = vec[CardId]([card for card in range(len(deck.left)) if deck.left[card] + deck.discards[card]])
    if len(there) == 0:
        return NONE
    card = state.ask(Question("pick", card_options("pick", there), hero=hero.seat, zone=hero.zone)).card
    deck.take(card)
    return card


def _fetch(state: State, printed: Consequence) -> CardId:
    if not printed.card:
        deck = printed.deck or "equipment"
        return state.draw(DECK_NUMBER[deck], reshuffle=deck in ("equipment", "trait"))
    card = state.catalog.card_number[printed.card]
    return card if not printed.deck or state.decks[DECK_NUMBER[printed.deck]].take(card) else NONE


class DiscardCard(ToHeroes):
    about: ClassVar = About(
        "discard-card",
        "`who` discards `count` cards that `card`, an id or a tag, names; or any cards, of their choice.",
        keys=("card", "count", "per", "who"),
    )

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        cards = state.catalog.cards
        for _ in range(min(printed.count, len(hero.dashboard.items))):
            held = [
                it.card for it in hero.dashboard.items if not printed.card or is_named(cards[it.card], printed.card)
            ]
            if held:
                options = card_options("discard", vec[CardId](held))
                discard_card(state, hero, state.ask(Question("discard", options, hero=hero.seat)).card)


class GiveSkill(ToHeroes):
    about: ClassVar = About(
        "give-skill",
        "`who` gains `skill`, or each skill that their own card lists at `level`, unless they have it.",
        keys=("skill", "level", "who"),
    )

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        for name in (printed.skill,) if printed.skill else hero.dashboard.character.skills[printed.level]:
            skill = state.catalog.skill_number[name]
            # One that is also the hero's from a lower level is had twice.
            lower = [] if printed.skill else list(hero.dashboard.character.skills[: printed.level])
            if count_of(hero.dashboard.skills, skill) <= lower.count((name,)):
                hero.dashboard = hero.dashboard.with_skill(skill)
                state.note("skill-gained", hero.seat, hero.zone, name)


class AddHero(Result):
    about: ClassVar = About(
        "add-hero",
        "The hero `who`, or else one of the pool, joins in `at`. One who joins as another dies takes their place in "
        "the goals.",
        keys=("who", "at"),
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for place in zones_of(printed, zone):
            joiner = join(state, printed.who, place)
            if joiner is not None:
                if hero != NONE and not state.heroes[hero].alive and hero not in state.replaced:
                    state.replaced += (hero,)
                state.emit("hero-joined", joiner.seat, place, joiner.name)


class AddToCounter(Result):
    about: ClassVar = About(
        "add-counter", "`counter` rises by `count`, or falls if that is negative.", keys=("counter", "count", "per")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        _set_counter(state, printed.counter, state.counters.get(printed.counter, 0) + printed.count, hero, zone)


class SetCounter(Result):
    about: ClassVar = About("set-counter", "`counter` becomes `count`.", keys=("counter", "count", "per"))

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        _set_counter(state, printed.counter, printed.count, hero, zone)


def _set_counter(state: State, name: str, value: int, hero: Seat, zone: Zone) -> None:
    """It never falls below 0."""
    if max(value, 0) != state.counters.get(name, 0):
        state.counters[name] = max(value, 0)
        state.emit("counter-changed", hero, zone, name)


class PlaceEnemy(InZones):
    about: ClassVar = About(
        "place-enemy",
        "`count` of `enemy` (an id or `boss`) arrive in each of `at`.",
        keys=("enemy", "count", "per", "at"),
    )

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        if printed.enemy != "boss":
            bring_enemies(state, zone, state.catalog.enemy_number[printed.enemy], printed.count)
            return
        for _ in range(printed.count):
            bring_boss(state, zone)


class PlaceObjective(InZones):
    about: ClassVar = About("place-objective", "An objective of `color` is put in each of `at`.", keys=("color", "at"))

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        state.objectives += (Objective(zone, printed.color),)


class PlaceCard(InZones):
    about: ClassVar = About(
        "place-card",
        "`card`, or a random card of `deck`, is put in each of `at`: equipment, a bystander or an object.",
        keys=("card", "deck", "count", "per", "at"),
    )

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        catalog = state.catalog
        kind = catalog.cards[catalog.card_number[printed.card]].kind if printed.card else printed.deck or ""
        placement = Placement(zone, printed.card, None if printed.card else printed.deck)
        for _ in range(printed.count):
            if state.has_room() and (not printed.card or _fetch(state, printed) != NONE):
                put_on_board(state, kind, placement)


def put_on_board(state: State, kind: str, placement: Placement) -> None:
    for mechanism in state.catalog.mechanisms:
        if mechanism.place(state, kind, placement):
            return
    state.floor += (placement,)


class DrawSpawn(InZones):
    about: ClassVar = About(
        "draw-spawn",
        "`count` spawn cards are drawn for each of `at`, and read at `level` if the danger is lower.",
        keys=("count", "per", "level", "at"),
    )

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        before = state.least_level
        state.least_level = max(printed.level, 0)
        spawn_in(state, vec[Zone]([zone] * printed.count), indoors=False)
        state.least_level = before


class SpawnStep(Result):
    about: ClassVar = About(
        "spawn-step", "Every active spawn token draws, as at the end of a round, `count` times.", keys=("count", "per")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for _ in range(printed.count):
            spawn_step(state)


class AddSpawn(InZones):
    about: ClassVar = About("add-spawn", "An active spawn token goes in each of `at`.", keys=("at",))

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        add_spawn(state, zone)


def _spawns_meant(state: State, printed: Consequence, here: Zone) -> list[int]:
    if printed.color:
        return [number for number, point in enumerate(state.spawns) if point.color == printed.color]
    return [number for number, point in enumerate(state.spawns) if point.zone in zones_of(printed, here)]


class WakeSpawn(Result):
    about: ClassVar = About(
        "wake-spawn", "The dormant spawn tokens of `color`, or else in `at`, become active.", keys=("color", "at")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for number in _spawns_meant(state, printed, zone):
            wake_spawn(state, number)


class MoveSpawn(Result):
    about: ClassVar = About(
        "move-spawn", "One spawn token of `color`, or else in `at`, moves to `to`.", keys=("to", "color", "at")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        to = zone if printed.here else printed.to
        for number in _spawns_meant(state, printed, zone):
            point = state.spawns[number]
            if to not in (point.zone, NONE):
                moved = SpawnPoint(to, point.color, point.active, point.wakes_on, point.fixed)
                state.spawns = replaced(state.spawns, number, moved)
                state.note("spawn-moved", zone=to, subject=point.color)
                return


class RemoveSpawn(Result):
    about: ClassVar = About(
        "remove-spawn", "One spawn token of `color`, or else in `at`, is removed.", keys=("color", "at")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for number in _spawns_meant(state, printed, zone)[:1]:
            remove_spawn(state, number)


class EditDeck(Result):
    about: ClassVar = About(
        "edit-deck",
        "`count` copies of `card` join `deck`, or leave it if `count` is negative.",
        keys=("card", "deck", "count"),
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        number = DECK_NUMBER[printed.deck or "equipment"]
        names = state.catalog.spawn_card_number if number == SPAWN_DECK else state.catalog.card_number
        for _ in range(abs(printed.count)):
            if printed.count > 0:
                state.decks[number].shuffle_in(names[printed.card])
            else:
                state.decks[number].take(names[printed.card])


KINDS: Final[Kinds] = (
    *(GiveXp, HealHeroes, WoundHeroes, GiveCard, PlaceEnemy, PlaceObjective, PlaceCard, DrawSpawn),
    *(SpawnStep, AddSpawn, WakeSpawn, MoveSpawn, RemoveSpawn, EditDeck),
    *(DiscardCard, GiveSkill, AddHero, AddToCounter, SetCounter),
)
