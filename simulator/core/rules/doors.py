"""Opening doors, and what waits in a building."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.kinds.condition import all_hold
from simulator.core.rules.spawning import spawn_in
from simulator.core.state.options import Question, zone_options
from simulator.core.state.pieces import without
from simulator.core.state.state import State
from simulator.model.numbers import DoorId, Seat, Zone


def is_locked(state: State, door: DoorId) -> bool:
    if len(state.locked) > 0 and door in state.locked:
        return True
    return not all_hold(state, state.catalog.locks[door]) and door not in state.unlocked


def doors_to_open(state: State, zone: Zone) -> vec[DoorId]:
    doors = vec[DoorId]()
    for door in state.catalog.board.doors_of[zone]:
        if not state.paths.is_open[door] and not is_locked(state, door):
            doors = append(doors, door)
    return doors


def open_door(state: State, door: DoorId, opener: Seat, zone: Zone) -> None:
    """The first door into a building, from the street, another building or a vault, makes it spawn (p. 20)."""
    if state.paths.is_open[door]:
        return
    printed = state.catalog.board.doors[door]
    state.paths = state.catalog.paths_after(state.paths, door)
    state.emit("door-opened", opener, zone, printed.color)
    for side in printed.zones:
        unseal(state, side, opener, zone)
    reveal(state)


def shut_door(state: State, door: DoorId, hero: Seat, zone: Zone) -> None:
    if state.paths.is_open[door]:
        state.paths = state.catalog.paths_without(state.paths, door)
        state.emit("door-shut", hero, zone, state.catalog.board.doors[door].color)


def unseal(state: State, room: Zone, opener: Seat, zone: Zone) -> None:
    """The room's building spawns, if it has yet to."""
    building = state.catalog.board.building[room]
    if building in state.sealed:
        state.sealed = without(state.sealed, state.sealed.index(building))
        spawn_in(state, _in_chosen_order(state, spawning_rooms(state, building), opener, zone), indoors=True)


def reveal(state: State) -> None:
    """Turn over what no sealed building hides."""
    for mechanism in state.catalog.mechanisms:
        mechanism.reveal(state)


def spawning_rooms(state: State, building: Zone) -> vec[Zone]:
    which = state.rules.building_spawns
    if which == "every-room":
        return state.catalog.board.rooms(building)
    marked = state.catalog.map.building_spawns if which == "marked" else ()
    return vec[Zone]([i64(room) for room in marked if state.catalog.board.building[room] == building])


def _in_chosen_order(state: State, rooms: vec[Zone], opener: Seat, zone: Zone) -> vec[Zone]:
    order = vec[Zone]()
    options = zone_options("room", rooms)
    while options:
        chosen = state.ask(Question("room", options, hero=opener, zone=zone))
        order = append(order, chosen.zone)
        options = [option for option in options if option is not chosen]
    return order
