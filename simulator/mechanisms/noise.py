"""Noise, and zombies that go for it: towards survivors they can see, and otherwise to the loudest zone (p. 24)."""

from typing import ClassVar, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import Measure
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.kinds.result import InZones
from simulator.core.map.paths import FAR
from simulator.core.rules.wounds import victims_in
from simulator.core.state.catalog import Catalog
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.pieces import Store
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.model.script import Consequence


@mypyc_attr(acyclic=True)
class Tokens:
    def __init__(self, by_zone: vec[i64]) -> None:
        self.by_zone = by_zone


TOKENS: Final = Store[Tokens]("noise")  # one piece, while there are any


def tokens_by_zone(state: State) -> vec[i64]:
    """Empty while there are none."""
    for tokens in TOKENS.of(state):
        return tokens.by_zone
    return vec[i64]()


def tokens_in(state: State, zone: Zone) -> i64:
    tokens = tokens_by_zone(state)
    return tokens[zone] if len(tokens) else i64(0)


def add_tokens(state: State, zone: Zone, count: i64) -> None:
    tokens = tokens_by_zone(state)
    tokens = tokens[:] if len(tokens) else vec[i64]([0] * state.paths.size)
    tokens[zone] += count
    TOKENS.put(state, (Tokens(tokens),))
    state.defer("noise-made", state.active, zone, "", count)


def noise_in(state: State, zone: Zone) -> i64:
    """Each survivor, and each other figure that zombies hunt, counts as a token (p. 15)."""
    noise = tokens_in(state, zone) + len(victims_in(state, zone))
    for hero in state.heroes:
        if hero.zone == zone and not hero.hidden:
            noise += 1
    return noise


class MakeNoise(ActionKind):
    about: ClassVar = About("make-noise", "Put a noise token in the hero's zone.")

    def __init__(self, catalog: Catalog) -> None:
        self._in = [Option("make-noise", zone) for zone in range(catalog.board.size)]

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if self.is_affordable(hero):
            options.append(self._in[hero.zone])

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        state.make_noise(hero)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "makes noise"

    def is_noisy(self, state: State, option: Option) -> bool:
        return True


class PlaceNoise(InZones):
    about: ClassVar = About("place-noise", "`count` noise tokens go in each of `at`.", keys=("count", "per", "at"))

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        if printed.count:
            add_tokens(state, zone, printed.count)


class NoiseTokens(Measure):
    about: ClassVar = About("noise", "Counts the noise tokens in `at` (empty: anywhere).", keys=("count", "most", "at"))

    def total(self, state: State) -> i64:
        return sum([tokens for zone, tokens in enumerate(tokens_by_zone(state)) if self.covers(zone)])


class Noise(Mechanism):
    brings: ClassVar = Brings(
        "noise",
        kinds=(MakeNoise, PlaceNoise, NoiseTokens),
        events=("noise-made",),
        rules=("noise_target",),
        keys=("attack.noisy", "effect.noisy", "card.door_noisy"),
    )

    def make_noise(self, state: State, zone: Zone) -> None:
        add_tokens(state, zone, 1)

    def end_round(self, state: State) -> None:
        TOKENS.clear(state)

    def routes(self, state: State, zone: Zone, prey: vec[Zone]) -> vec[Zone]:
        """With no open path, zombies head off as though the doors were open, and stop at the first shut one."""
        steps = vec[Zone]()
        shut_out = False
        for target in _targets(state, zone, prey):
            if target == zone:
                return vec[Zone]()
            if state.paths.distance(zone, target) < FAR:
                steps = state.paths.add_steps(steps, zone, target)
            else:
                steps = state.paths.through_doors(state.catalog.open_paths).add_steps(steps, zone, target)
                shut_out = True
        return state.paths.walkable(zone, steps) if shut_out else steps


def _targets(state: State, zone: Zone, prey: vec[Zone]) -> vec[Zone]:
    """Distance does not matter."""
    seen = vec[Zone]([other for other in prey if state.paths.enemy_range_to(zone, other) < FAR])
    if len(seen):
        return _pick_by_noise(state, seen, 1 if state.rules.noise_target == "most" else -1)
    heard = prey[:]
    tokens = tokens_by_zone(state)
    for other in range(i64(len(tokens))):
        if tokens[other] and other not in prey:
            heard = append(heard, other)
    return _pick_by_noise(state, heard, 1)


def _pick_by_noise(state: State, zones: vec[Zone], sign: i64) -> vec[Zone]:
    if len(zones) == 1:
        return zones
    picked = vec[Zone]()
    best: i64 = -FAR
    for zone in zones:
        noise = sign * noise_in(state, zone)
        if noise > best:
            best = noise
            picked = vec[Zone]()
        if noise == best:
            picked = append(picked, zone)
    return picked
