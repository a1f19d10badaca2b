"""Taking objectives, and cards from the floor."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.mission.conditions import face_down
from simulator.core.rules.gains import gain_card, gain_xp
from simulator.core.rules.spawning import wake_spawn
from simulator.core.state.costs import ANY
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.pieces import taken_objective, without
from simulator.core.state.state import State
from simulator.model.mission import Placement
from simulator.model.numbers import Zone
from simulator.model.value import NONE

_COLORS: Final = stream("objectives")


class TakeObjective(ActionKind):
    about: ClassVar = About("take-objective", "Take an objective in the hero's zone.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.left(ANY):
            for number, objective in enumerate(state.objectives):
                if objective.zone == hero.zone:
                    options.append(Option("take-objective", hero.zone, number=number))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        objective = state.objectives[option.number]
        color = objective.color or _turned_over(state, objective.zone)
        state.objectives = without(state.objectives, option.number)
        state.taken += (taken_objective(objective.zone, color),)
        state.carriers += (hero.seat,)
        gain_xp(state, hero, state.rules.objective_xp)
        for place, point in enumerate(state.spawns):
            if point.wakes_on == color:
                wake_spawn(state, place)
        state.emit("objective-taken", hero.seat, objective.zone, color)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "takes an objective"


def _turned_over(state: State, zone: Zone) -> str:
    """A face-down objective's color is settled only now."""
    lot = state.luck.below(face_down(state), _COLORS, zone, face_down(state))
    if lot >= len(state.hidden_colors):
        return "red"
    color = state.hidden_colors[lot]
    state.hidden_colors = without(state.hidden_colors, lot)
    return color


class Collect(ActionKind):
    about: ClassVar = About("collect", "Pick up `card`, or a face-down card, in the hero's zone.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if state.floor and hero.left(ANY) and not (state.rules.collect_needs_clear and state.crowd[hero.zone]):
            for number, placement in enumerate(state.floor):
                if placement.zone == hero.zone and _is_first_of_its_kind(state.floor, number):
                    options.append(Option("collect", hero.zone, card=state.catalog.card_of(placement), number=number))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        card = state.turn_over(state.floor[option.number], EQUIPMENT_DECK)
        state.floor = without(state.floor, option.number)
        gain_card(state, hero, card)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"collects {'a face-down card' if option.card == NONE else state.catalog.cards[option.card].id}"


def _is_first_of_its_kind(floor: tuple[Placement, ...], number: i64) -> bool:
    card = floor[number]
    for place in range(number):
        other = floor[place]
        if other.zone == card.zone and other.card == card.card and other.deck == card.deck:
            return False
    return True
