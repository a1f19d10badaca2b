"""Opening doors, and what waits in a building."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.choices import Question, zone_options
from simulator.core.conditions import all_hold
from simulator.core.pieces import placed, without
from simulator.core.setup import BYSTANDER_DECK
from simulator.core.spawning import spawn_in
from simulator.core.state import State
from simulator.model.value import NONE


def is_locked(state: State, door: i64) -> bool:
    if len(state.locked) > 0 and door in state.locked:
        return True
    return not all_hold(state, state.setup.locks[door]) and door not in state.unlocked


def doors_to_open(state: State, zone: i64) -> vec[i64]:
    doors = vec[i64]()
    for door in state.setup.board.doors_of[zone]:
        if not state.layout.is_open[door] and not is_locked(state, door):
            doors = append(doors, door)
    return doors


def open_door(state: State, door: i64, opener: i64, zone: i64) -> None:
    """The first door into a building, from the street, another building or a vault, makes it spawn."""
    if state.layout.is_open[door]:
        return
    printed = state.setup.board.doors[door]
    state.layout = state.setup.layout_after(state.layout, door)
    state.emit("door-opened", opener, zone, printed.color)
    for side in printed.zones:
        unseal(state, side, opener, zone)
    reveal_bystanders(state)


def unseal(state: State, room: i64, opener: i64, zone: i64) -> None:
    """The room's building spawns, if it has yet to."""
    building = state.setup.board.building[room]
    if building in state.sealed:
        state.sealed = without(state.sealed, state.sealed.index(building))
        spawn_in(state, _in_chosen_order(state, spawning_rooms(state, building), opener, zone), True)


def spawning_rooms(state: State, building: i64) -> vec[i64]:
    which = state.rules.building_spawns
    if which == "every-room":
        return state.setup.board.rooms(building)
    marked = state.setup.map.building_spawns if which == "marked" else ()
    return vec[i64]([i64(room) for room in marked if state.setup.board.building[room] == building])


def _in_chosen_order(state: State, rooms: vec[i64], opener: i64, zone: i64) -> vec[i64]:
    order = vec[i64]()
    options = zone_options("room", rooms)
    while options:
        chosen = state.ask(Question("room", options, opener, zone))
        order = append(order, chosen.zone)
        options = [option for option in options if option is not chosen]
    return order


def reveal_bystanders(state: State) -> None:
    """Turn over the bystanders that no sealed building hides. With the deck empty, a place stays empty."""
    if not state.unrevealed:
        return
    waiting = state.unrevealed
    building = state.setup.board.building
    state.unrevealed = tuple([bystander for bystander in waiting if building[bystander.zone] in state.sealed])
    for bystander in waiting:
        if building[bystander.zone] not in state.sealed:
            card = state.turn_over(bystander, BYSTANDER_DECK)
            if card != NONE:
                name = state.setup.cards[card].id
                state.bystanders += (placed(bystander.zone, name),)
                state.note("bystander-revealed", NONE, bystander.zone, name)
