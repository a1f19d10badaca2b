"""Enemies that run for a spawn zone instead of hunting."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.layout import FAR, Layout
from simulator.core.state import Fugitive, State
from simulator.model.value import NONE


def _exits(state: State, fugitive: Fugitive) -> vec[i64]:
    exits = vec[i64](capacity=len(state.spawns))
    for point in state.spawns:
        if point.active and point.zone != fugitive.entry:
            exits = append(exits, point.zone)
    return exits


def escapes_here(state: State, fugitive: Fugitive) -> bool:
    """It escapes by activating in another spawn zone than its own, or at once if there is none."""
    exits = _exits(state, fugitive)
    return len(exits) == 0 or fugitive.zone in exits


def escape(state: State, fugitive: Fugitive) -> None:
    name = state.setup.enemies[fugitive.kind].id
    state.move_fugitive(fugitive, NONE)
    state.emit("enemy-escaped", NONE, fugitive.zone, name)
    if len(state.active_spawns()) >= state.rules.escape_tokens:
        state.finish("loss", f"{name}-escaped")


def nearest(layout: Layout, zone: i64, targets: vec[i64]) -> i64:
    """The distance to the nearest of some zones."""
    least: i64 = FAR
    for target in targets:
        least = min(least, layout.distance(zone, target))
    return least


def distance_to_escape(state: State, fugitive: Fugitive) -> i64:
    exits = _exits(state, fugitive)
    return nearest(state.layout, fugitive.zone, exits) if len(exits) else 0


def escape_routes(state: State, fugitive: Fugitive) -> vec[i64]:
    """Steps to the nearest exit by an open path, or with none, as though the doors were open."""
    exits = _exits(state, fugitive)
    layout = state.layout
    if nearest(layout, fugitive.zone, exits) == FAR:
        layout = state.setup.open_layout
    return walkable(state, fugitive.zone, steps_to_nearest(layout, fugitive.zone, exits))


def steps_to_nearest(layout: Layout, zone: i64, targets: vec[i64]) -> vec[i64]:
    steps = vec[i64]()
    least = nearest(layout, zone, targets)
    for target in targets:
        if least < FAR and layout.distance(zone, target) == least:
            steps = layout.add_steps(steps, zone, target)
    return steps


def walkable(state: State, zone: i64, steps: vec[i64]) -> vec[i64]:
    """The steps that no shut door blocks."""
    return vec[i64]([step for step in steps if state.layout.distance(zone, step) == 1])
