"""The actions that both games have."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.abilities import use
from simulator.core.bystanders import offer_rescues, rescue
from simulator.core.chance import stream
from simulator.core.choices import Action
from simulator.core.combat import attack, can_target, crowds_in_sight, power_for_dice, weapons
from simulator.core.conditions import all_hold, face_down
from simulator.core.gains import gain_cards, gain_xp
from simulator.core.hero import ANY, MOVE, Hero, purpose_of
from simulator.core.moments import ANY_TIME
from simulator.core.movement import leaving_cost, move_hero
from simulator.core.offers import offer_uses
from simulator.core.pieces import moved, taken_objective, without
from simulator.core.setup import EQUIPMENT_DECK, Ability
from simulator.core.state import State
from simulator.core.trading import trade
from simulator.core.triggers import carry_out, wake_spawn
from simulator.model.mission import Placement
from simulator.model.value import NONE

_COLORS: Final = stream("objectives")


def offer_attacks(state: State, hero: Hero, actions: list[Action]) -> None:
    """One for each weapon, zone and amount of Power."""
    zones = crowds_in_sight(state, hero.zone)
    if len(zones) == 0:
        return
    for profile in weapons(state, hero):
        if not hero.can_pay(purpose_of(profile.attack), 1):
            continue
        for zone in zones:
            if can_target(state, hero.zone, profile, zone):
                for power in range(power_for_dice(state, hero, profile) + 1):
                    action = Action("attack", zone, NONE, profile.card, NONE, power)
                    action.profile = profile
                    actions.append(action)


def offer_moves(state: State, hero: Hero, objects: vec[i64], actions: list[Action]) -> None:
    """Empty-handed, or carrying one object."""
    if hero.can_pay(MOVE, 1, leaving_cost(state, hero)):
        for zone in state.layout.neighbours[hero.zone]:
            actions.append(state.setup.stock.moves[zone])
        for card in objects:
            for zone in state.layout.neighbours[hero.zone]:
                actions.append(Action("move", zone, NONE, card))


def offer_abilities(state: State, hero: Hero, objects: vec[i64], actions: list[Action]) -> None:
    if hero.kit.moments & (ANY_TIME | hero.just):
        _offer_each(state, hero, hero.kit.abilities, actions)
    for card in objects:
        _offer_each(state, hero, state.setup.card_abilities[card], actions)


def _offer_each(state: State, hero: Hero, abilities: list[Ability], actions: list[Action]) -> None:
    for ability in abilities:
        if ability.moment & (ANY_TIME | hero.just):
            offer_uses(state, hero, ability, NONE, actions)


def offer_errands(state: State, hero: Hero, actions: list[Action], may_collect: bool) -> None:
    """Bystanders, objectives, cards on the floor and trades: one ordinary action each."""
    if not hero.left(ANY):
        return
    offer_rescues(state, hero, actions)
    for number, objective in enumerate(state.objectives):
        if objective.zone == hero.zone:
            actions.append(Action("take-objective", hero.zone, NONE, NONE, number))
    for number, placement in enumerate(state.floor):
        if placement.zone == hero.zone and may_collect and _is_first_of_its_kind(state.floor, placement, number):
            card = state.setup.card_number[placement.card] if placement.card else NONE
            actions.append(Action("collect", hero.zone, NONE, card, number))
    for partner in state.heroes:
        together = partner.zone == hero.zone and partner is not hero
        if together and (hero.kit.tradable or partner.kit.tradable):
            actions.append(state.setup.stock.trades[partner.seat])


def _is_first_of_its_kind(floor: tuple[Placement, ...], card: Placement, number: i64) -> bool:
    for place in range(number):
        other = floor[place]
        if other.zone == card.zone and other.card == card.card and other.deck == card.deck:
            return False
    return True


def mission_action_ready(state: State, number: i64) -> bool:
    printed = state.setup.scenario.actions[number]
    done = state.fired[len(state.setup.scenario.triggers) + number]
    return (printed.times == 0 or done < printed.times) and all_hold(state, state.setup.action_tests[number])


def offer_mission_actions(state: State, hero: Hero, actions: list[Action]) -> None:
    for number, printed in enumerate(state.setup.scenario.actions):
        in_place = not printed.zones or hero.zone in printed.zones
        paid = hero.power >= printed.power and hero.can_pay(ANY, printed.actions)
        if in_place and paid and mission_action_ready(state, number):
            actions.append(Action("mission", hero.zone, NONE, NONE, number))
            actions[-1].name = printed.name


def perform(state: State, hero: Hero, action: Action) -> None:
    kind = action.kind
    if kind == "move":
        hero.pay(MOVE, 1, leaving_cost(state, hero))
        _carry(state, hero, action)
        move_hero(state, hero, action.zone, 1)
    elif action.ability is not None:
        use(state, hero, action.ability, action)
    elif action.profile is not None:
        hero.pay(purpose_of(action.profile.attack), 1)
        attack(state, hero, action.profile, action.zone, action.amount)
    elif kind == "take-objective":
        hero.pay(ANY, 1)
        _take_objective(state, hero, action.number)
    elif kind == "collect":
        hero.pay(ANY, 1)
        card = state.turn_over(state.floor[action.number], EQUIPMENT_DECK)
        state.floor = without(state.floor, action.number)
        if card != NONE:
            gain_cards(state, hero, vec[i64]([card]))
    elif kind == "rescue":
        hero.pay(ANY, 1)
        rescue(state, hero, action.number, action.card)
    elif kind == "trade":
        hero.pay(ANY, 1)
        trade(state, hero, state.heroes[action.hero])
    elif kind == "mission":
        _do_mission_action(state, hero, action.number)
    elif state.house is not None:
        state.house.perform(state, hero, action)


def _carry(state: State, hero: Hero, move: Action) -> None:
    if move.card != NONE:
        for number, placement in enumerate(state.objects):
            if placement.zone == hero.zone and placement.card == state.setup.cards[move.card].id:
                state.objects = moved(state.objects, number, move.zone)
                return


def _take_objective(state: State, hero: Hero, number: i64) -> None:
    """A face-down objective's color is settled as it is turned over."""
    objective = state.objectives[number]
    color = objective.color
    if not color:
        lot = state.luck.below(face_down(state), _COLORS, objective.zone, face_down(state))
        color = "red"
        if lot < len(state.hidden_colors):
            color = state.hidden_colors[lot]
            state.hidden_colors = without(state.hidden_colors, lot)
    state.objectives = without(state.objectives, number)
    state.taken += (taken_objective(objective.zone, color),)
    gain_xp(state, hero, state.rules.objective_xp)
    for place, point in enumerate(state.spawns):
        if point.wakes_on == color:
            wake_spawn(state, place)
    state.emit("objective-taken", hero.seat, objective.zone, color)


def _do_mission_action(state: State, hero: Hero, number: i64) -> None:
    printed = state.setup.scenario.actions[number]
    zone = hero.zone
    hero.pay(ANY, printed.actions)
    hero.power -= printed.power
    state.fired[len(state.setup.scenario.triggers) + number] += 1
    carry_out(state, printed.consequences, hero.seat, zone)
    state.emit("mission-action", hero.seat, zone, printed.name)
