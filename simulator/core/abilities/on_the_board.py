"""Abilities that open doors, or change what spawns."""

from typing import ClassVar, Final

from simulator.core.abilities.on_heroes import OnOneself
from simulator.core.kinds.ability import Active, Faults, Occasion
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.doors import doors_to_open, open_door
from simulator.core.rules.spawning import bring_enemies, draw_spawn_card
from simulator.core.state.decks import SPAWN_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.model.effects import PrintedEffect
from simulator.model.value import NONE


class BreakDoor(Active):
    about: ClassVar = About("break-door", "Open a door of the hero's zone that is not locked.")

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for door in doors_to_open(state, hero.zone):
            options.append(self.use_on(state.catalog.board.across(door, hero.zone)))
            options[-1].number = door

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        open_door(state, option.number, hero.seat, hero.zone)


class Foresee(OnOneself):
    about: ClassVar = About("foresee", "Draw a second spawn card, resolve either and shuffle the other back.")
    usual_moment: ClassVar[str] = "spawn-card"
    only_then: ClassVar[bool] = True

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        first, second = occasion.spawn_card, draw_spawn_card(state, occasion.zone, occasion.indoors)
        if second != NONE:
            options = [Option("spawn-card", number=first), Option("spawn-card", number=second)]
            occasion.spawn_card = state.ask(Question("spawn-card", options, hero=hero.seat, zone=occasion.zone)).number
            state.decks[SPAWN_DECK].shuffle_in(second if occasion.spawn_card == first else first)


class Ambush(OnOneself):
    about: ClassVar = About(
        "ambush",
        "`amount` of `enemies` appear in the hero's zone. It cannot be declined.",
        keys=("amount", "enemies"),
        needs=("enemies",),
    )
    usual_moment: ClassVar[str] = "found"
    scales: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        if "boss" in effect.enemies:
            return [("enemies", "an ambush needs an enemy's id")]
        return [("enemies", "an ambush brings one type of enemy; list an effect for each")] * (len(effect.enemies) > 1)

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        bring_enemies(state, hero.zone, self.kinds[0], self.amount(option))

    def may_be_declined(self) -> bool:
        return False


KINDS: Final[Kinds] = (BreakDoor, Foresee, Ambush)
