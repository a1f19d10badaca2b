"""Enemies that bring a spawn token, and run for another spawn zone instead of hunting (p. 30)."""

from typing import ClassVar, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.kinds.enemy import EnemyAbility
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.map.paths import FAR
from simulator.core.rules.horde import break_tie, extra_activation, join
from simulator.core.rules.spawning import add_spawn, remove_spawn, resolve_spawn_card
from simulator.core.state.options import Option, Question
from simulator.core.state.pieces import Figure, Squad, Store, without
from simulator.core.state.state import State
from simulator.model.numbers import EnemyType, Zone
from simulator.model.scenario import Scenario
from simulator.model.value import NONE

BROUGHT: Final = Store[int]("brought tokens")  # the zone of each whose necromancer is on the board; kept for "own"


def fugitives(state: State) -> list[Figure]:
    return [figure for figure in state.figures if state.catalog.enemies[figure.kind].flees]


def _exits(state: State, fugitive: Figure) -> vec[Zone]:
    exits = vec[Zone](capacity=len(state.spawns))
    for point in state.spawns:
        if point.active and point.zone != fugitive.entry:
            exits = append(exits, point.zone)
    return exits


def escapes_here(state: State, fugitive: Figure) -> bool:
    """It escapes by activating in another spawn zone than its own, or at once if there is none."""
    exits = _exits(state, fugitive)
    return len(exits) == 0 or fugitive.zone in exits


def escape_routes(state: State, fugitive: Figure) -> vec[Zone]:
    """Steps to the nearest exit by an open path, or with none, as though the doors were open."""
    exits = _exits(state, fugitive)
    paths = state.paths
    if paths.nearest(fugitive.zone, exits) >= FAR:
        paths = paths.through_doors(state.catalog.open_paths)
    return state.paths.walkable(fugitive.zone, paths.steps_to_nearest(fugitive.zone, exits))


class Flees(EnemyAbility):
    about: ClassVar = About("flees", "Brings a spawn token and runs for another spawn zone.")

    def goes_its_own_way(self) -> bool:
        return True

    def before_card(self, state: State, short: bool) -> None:
        """Those who are out already activate, unless the shortage sees to that."""
        kinds = [kind for kind, enemy in enumerate(state.catalog.enemies) if enemy.flees]
        extra_activation(state, vec[EnemyType]([i64(kind) for kind in kinds if kind != self.kind or not short]))

    def after_arrival(self, state: State, zone: Zone, figures: i64, indoors: bool) -> i64:
        """Each brings a token, which draws at once."""
        doubles: i64 = 0
        for _figure in range(figures):
            if len(state.active_spawns()) >= state.rules.token_limit:
                break
            add_spawn(state, zone)
            if state.rules.kill_removes == "own":
                BROUGHT.add(state, zone)
            doubles += resolve_spawn_card(state, zone, indoors)
        return doubles

    def before_action(self, state: State, squad: Squad) -> None:
        """Survivors in the zone do not stop an escape."""
        for fugitive in state.figures_in(squad.zone, squad.kind)[: squad.count]:
            if not state.over and fugitive in state.figures and escapes_here(state, fugitive):
                squad.count -= 1
                _escape(state, fugitive)

    def step(self, state: State, squad: Squad, stayed: list[Squad], arrived: list[Squad]) -> None:
        for fugitive in state.figures_in(squad.zone, squad.kind)[: squad.count]:
            steps = escape_routes(state, fugitive)
            if state.house is not None:
                steps = state.house.routes(state, squad.zone, squad.kind, steps)
            if len(steps):
                to = break_tie(state, squad, steps, 1, "step")
                state.move_figure(fugitive, to)
                join(arrived, to, squad.kind, 1)
            else:
                join(stayed, squad.zone, squad.kind, 1)

    def on_death(self, state: State) -> None:
        """The players remove a spawn token of their choice, unless the rules say which."""
        removes, own = state.rules.kill_removes, _release_token(state)
        options = [
            Option("spawn-token", point.zone, number=number)
            for number, point in enumerate(state.spawns)
            if point.active and not point.fixed and (removes == "any" or (point.zone == own and not point.color))
        ]
        options = options if removes == "any" else options[-1:]
        if options:
            remove_spawn(state, state.ask(Question("spawn-token", options)).number)


def _release_token(state: State) -> Zone:
    """The zone of the token that a necromancer who has just left the board brought, or NONE."""
    brought = BROUGHT.of(state)
    for place, zone in enumerate(brought):
        if brought.count(zone) > len([fugitive for fugitive in fugitives(state) if fugitive.entry == zone]):
            BROUGHT.put(state, without(brought, place))
            return zone
    return NONE


def _escape(state: State, fugitive: Figure) -> None:
    name = state.catalog.enemies[fugitive.kind].id
    state.move_figure(fugitive, NONE)
    _release_token(state)
    state.emit("enemy-escaped", NONE, fugitive.zone, name)
    if len(state.active_spawns()) >= state.rules.escape_tokens:
        state.finish("loss", f"{name}-escaped")


class Necromancers(Mechanism):
    brings: ClassVar = Brings(
        "necromancers",
        kinds=(Flees,),
        rules=("escape_tokens", "token_limit", "kill_removes"),
        events=("enemy-escaped",),
    )

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(enemy.flees for enemy in scenario.enemies)
