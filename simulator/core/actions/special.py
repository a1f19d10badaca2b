"""Actions that a card, a skill, the mission or a house rule supplies; and ending the turn."""

from typing import ClassVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import OWN_TURN, Ability
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.map.paths import Paths
from simulator.core.mission.triggers import carry_out, conditions_hold
from simulator.core.rules.dice import success_chance
from simulator.core.rules.reactions import use
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import ANY, Cost
from simulator.core.state.hero import Hero
from simulator.core.state.moments import ANY_TIME
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.script import MissionAction
from simulator.model.value import NONE


class Use(ActionKind):
    about: ClassVar = About("use", "Use the `effect` of the skill or card `ability`, at its own cost.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if hero.dashboard.moments & (ANY_TIME | hero.just):
            _offer_each(state, hero, hero.dashboard.abilities, options)
        for card in state.cards_in_reach(hero.zone):
            _offer_each(state, hero, state.catalog.card_abilities[card], options)

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        assert option.ability is not None
        return option.ability.cost(state, hero)

    def worth(self, state: State, hero: Hero, option: Option) -> float:
        assert option.ability is not None
        return option.ability.worth(state, hero, option)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        assert option.ability is not None
        use(state, hero, option.ability, option, OWN_TURN)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        assert option.ability is not None
        return f"uses {option.ability.source} ({option.ability.effect.type}){_targets(state, option)}"

    def is_noisy(self, state: State, option: Option) -> bool:
        return option.ability is not None and option.ability.effect.noisy


def _offer_each(state: State, hero: Hero, abilities: list[Ability], options: list[Option]) -> None:
    for ability in abilities:
        if ability.moment & (ANY_TIME | hero.just):
            ability.offer(state, hero, OWN_TURN, options)


def _targets(state: State, option: Option) -> str:
    catalog, words = state.catalog, ""
    if option.hero != NONE:
        words = f" on {state.heroes[option.hero].name}"
    elif option.enemy != NONE:
        words = f" on {catalog.enemies[option.enemy].id}"
    elif option.card != NONE:
        words = f" on {catalog.cards[option.card].id}"
    if option.zone != NONE:
        words += f" at {catalog.zone_name(option.zone)}"
    return words if option.to == NONE else f"{words} to {catalog.zone_name(option.to)}"


class DoMissionAction(ActionKind):
    about: ClassVar = About("mission", "Take the mission's own action `name`.")

    def __init__(self, catalog: Catalog) -> None:
        self._printed = catalog.scenario.actions

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        for number, printed in enumerate(self._printed):
            if hero.power < printed.power or not hero.can_pay(ANY, printed.actions) or is_used_up(state, number):
                continue
            for zone in targets_from(state.paths, printed, hero.zone):
                if may_do(state, number, hero.seat, hero.zone, zone):
                    options.append(Option("mission", zone, number=number))
                    options[-1].name = printed.name

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        cost = Cost(ANY, self._printed[option.number].actions)
        cost.power = self._printed[option.number].power
        return cost

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        printed = self._printed[option.number]
        carry_out(state, printed.payment, hero.seat, option.zone)
        if printed.roll and state.roll(1, hero.seat, "action", printed.roll)[0] < printed.roll:
            return
        state.fired[len(state.catalog.scenario.triggers) + option.number] += 1
        carry_out(state, printed.consequences, hero.seat, option.zone)
        state.emit("mission-action", hero.seat, option.zone, printed.name)

    def worth(self, state: State, hero: Hero, option: Option) -> float:
        return self._printed[option.number].worth

    def chance(self, state: State, hero: Hero, option: Option) -> float:
        roll = self._printed[option.number].roll
        return success_chance(roll) if roll else 1.0

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"takes the action '{option.name}'{_targets(state, option)}"


def targets_from(paths: Paths, printed: MissionAction, origin: Zone) -> vec[Zone]:
    """The zones on which a hero here could do it."""
    if printed.max_range == 0:
        return vec[Zone]([origin]) if not printed.zones or origin in printed.zones else vec[Zone]()
    seen = [zone for zone in paths.within(origin, printed.max_range) if not printed.zones or zone in printed.zones]
    return vec[Zone]([zone for zone in seen if paths.range_to(origin, zone) >= printed.min_range])


def is_used_up(state: State, number: i64) -> bool:
    times = state.catalog.scenario.actions[number].times
    return times > 0 and state.fired[len(state.catalog.scenario.triggers) + number] >= times


def may_do(state: State, number: i64, hero: Seat, origin: Zone, target: Zone) -> bool:
    return conditions_hold(state, state.catalog.action_tests[number], hero, origin, target)


class DoHouseAction(ActionKind):
    about: ClassVar = About("house-rule", "Take the action `name` of a house rule in Python.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        """It comes after all the others, as house rules may take those away too."""
        if state.house is not None:
            options[:] = state.house.actions(state, hero, options)

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(ANY, option.actions)

    def worth(self, state: State, hero: Hero, option: Option) -> float:
        return option.worth

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        assert state.house is not None
        state.house.perform(state, hero, option)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"takes the action '{option.name}'{_targets(state, option)}"


class EndTurn(ActionKind):
    about: ClassVar = About("end-turn", "End the hero's turn. It is always on offer, and always last.")

    def __init__(self, catalog: Catalog) -> None:
        self._option = Option("end-turn")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        options.append(self._option)

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        return Cost(ANY, 0)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        state.turn_is_over = True

    def words(self, state: State, hero: Hero, option: Option) -> str:
        left = hero.left(ANY)
        return f"ends the turn, with {left} action{'' if left == 1 else 's'} unused" if left else ""
