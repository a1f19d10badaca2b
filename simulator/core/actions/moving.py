"""Moving, and opening doors."""

from typing import ClassVar

from simulator.core.kinds.action import ActionKind, with_card
from simulator.core.kinds.kind import About
from simulator.core.rules.doors import doors_to_open, open_door
from simulator.core.rules.movement import leaving_cost, move_hero
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import MOVE, OPEN_DOOR, Cost, Purpose
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State


class Move(ActionKind):
    about: ClassVar = About("move", "Go to a neighbouring `zone`. Each enemy left behind costs more.")

    def __init__(self, catalog: Catalog) -> None:
        self._to = [Option("move", zone) for zone in range(catalog.board.size)]
        self._has_bars = catalog.has_bars

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.can_pay(MOVE, 1, leaving_cost(state, hero)):
            for zone in state.paths.neighbours[hero.zone]:
                if not (self._has_bars and state.is_barred(zone)):
                    options.append(self._to[zone])

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(MOVE, 1, leaving_cost(state, hero))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        move_hero(state, hero, option.zone)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"moves to {state.catalog.zone_name(option.zone)}{with_card(state, option.card)}"


class OpenDoor(ActionKind):
    about: ClassVar = About("open-door", "Open the door to `zone`, with `card` where the game asks for a tool.")

    def purpose(self) -> Purpose:
        return OPEN_DOOR

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if self.is_affordable(hero):
            for door in doors_to_open(state, hero.zone):
                options.append(Option("open-door", state.catalog.board.across(door, hero.zone), number=door))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        open_door(state, option.number, hero.seat, hero.zone)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"tries the door to {state.catalog.zone_name(option.zone)}{with_card(state, option.card)}"
