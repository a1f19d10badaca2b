"""What a trigger, or one of a mission's own actions, can do in every game."""

from typing import ClassVar, Final

from librt.vecs import vec

from simulator.core.kinds.kind import About, Kinds
from simulator.core.kinds.result import InZones, Result, ToHeroes, zones_of
from simulator.core.rules.doors import open_door
from simulator.core.rules.gains import gain_card, gain_xp, heal
from simulator.core.rules.spawning import add_spawn, bring_boss, bring_enemies, remove_spawn, spawn_in, wake_spawn
from simulator.core.rules.wounds import wound_hero
from simulator.core.state.decks import DECK_NUMBER, SPAWN_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.pieces import replaced
from simulator.core.state.state import State
from simulator.model.mission import Objective, Placement, SpawnPoint
from simulator.model.numbers import CardId, Seat, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE


class GiveXp(ToHeroes):
    about: ClassVar = About("give-xp", "`who` gains `count` XP.", keys=("count", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        gain_xp(state, hero, printed.count)


class HealHeroes(ToHeroes):
    about: ClassVar = About("heal", "`who` loses `count` wounds.", keys=("count", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        heal(hero, printed.count)


class WoundHeroes(ToHeroes):
    about: ClassVar = About("wound", "`who` takes `count` wounds.", keys=("count", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        wound_hero(state, hero, printed.count)


class GiveCard(ToHeroes):
    about: ClassVar = About(
        "give-card",
        "`who` gains `card` from `deck` (else its discards), a random card of `deck` if no card is named, "
        "or a new copy if no deck is.",
        keys=("card", "deck", "count", "who"),
    )

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        for _ in range(printed.count):
            if hero.on_board and state.has_room():
                gain_card(state, hero, _fetch(state, printed))


def _fetch(state: State, printed: Consequence) -> CardId:
    if not printed.card:
        deck = printed.deck or "equipment"
        return state.draw(DECK_NUMBER[deck], reshuffle=deck in ("equipment", "trait"))
    card = state.catalog.card_number[printed.card]
    return card if not printed.deck or state.decks[DECK_NUMBER[printed.deck]].take(card) else NONE


class PlaceEnemy(InZones):
    about: ClassVar = About(
        "place-enemy", "`count` of `enemy` (an id or `boss`) arrive in each of `at`.", keys=("enemy", "count", "at")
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
        keys=("card", "deck", "count", "at"),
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
    about: ClassVar = About("draw-spawn", "`count` spawn cards are drawn for each of `at`.", keys=("count", "at"))

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        spawn_in(state, vec[Zone]([zone] * printed.count), indoors=False)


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
        for number in _spawns_meant(state, printed, zone):
            point = state.spawns[number]
            if point.zone != printed.to:
                moved = SpawnPoint(printed.to, point.color, point.active, point.wakes_on)
                state.spawns = replaced(state.spawns, number, moved)
                return


class RemoveSpawn(Result):
    about: ClassVar = About(
        "remove-spawn", "One spawn token of `color`, or else in `at`, is removed.", keys=("color", "at")
    )

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for number in _spawns_meant(state, printed, zone)[:1]:
            remove_spawn(state, number)


class UnlockDoor(Result):
    about: ClassVar = About("unlock-door", "`doors` are no longer locked.", keys=("doors",))

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        state.locked = tuple([door for door in state.locked if door not in printed.doors])
        state.unlocked += tuple([door for door in printed.doors if door not in state.unlocked])


class OpenDoors(Result):
    about: ClassVar = About("open-door", "`doors` open.", keys=("doors",))

    def carry_out(self, state: State, printed: Consequence, hero: Seat, zone: Zone) -> None:
        for door in printed.doors:
            open_door(state, door, hero, state.catalog.board.doors[door].zones[0])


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
    *(AddSpawn, WakeSpawn, MoveSpawn, RemoveSpawn, UnlockDoor, OpenDoors, EditDeck),
)
