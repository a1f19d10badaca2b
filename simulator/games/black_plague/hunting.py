"""Where zombies go: towards survivors they can see, and otherwise towards noise. Distance does not matter."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.flight import walkable
from simulator.core.layout import FAR
from simulator.core.state import State


def noise_in(state: State, zone: i64) -> i64:
    """Each survivor, and each loose bystander, counts as a noise token."""
    noise = state.noise[zone]
    for hero in state.heroes:
        if hero.zone == zone and not hero.hidden:
            noise += 1
    for bystander in state.bystanders:
        if bystander.zone == zone:
            noise += 1
    return noise


def _pick_by_noise(state: State, zones: vec[i64], sign: i64) -> vec[i64]:
    if len(zones) == 1:
        return zones
    picked = vec[i64]()
    best: i64 = -FAR
    for zone in zones:
        noise = sign * noise_in(state, zone)
        if noise > best:
            best = noise
            picked = vec[i64]()
        if noise == best:
            picked = append(picked, zone)
    return picked


def _targets(state: State, zone: i64, prey: vec[i64]) -> vec[i64]:
    seen = vec[i64]([other for other in prey if state.layout.range_to(zone, other) < FAR])
    if len(seen):
        return _pick_by_noise(state, seen, 1 if state.rules.noise_target == "most" else -1)
    heard = prey[:]
    noise = state.noise
    for other in range(len(noise)):
        if noise[other] and other not in prey:
            heard = append(heard, other)
    return _pick_by_noise(state, heard, 1)


def routes(state: State, zone: i64, prey: vec[i64]) -> vec[i64]:
    """With no open path, zombies head off as though the doors were open, and stop at the first shut one."""
    steps = vec[i64]()
    shut_out = False
    for target in _targets(state, zone, prey):
        if target == zone:
            return vec[i64]()
        if state.layout.distance(zone, target) < FAR:
            steps = state.layout.add_steps(steps, zone, target)
        else:
            steps = state.setup.open_layout.add_steps(steps, zone, target)
            shut_out = True
    return walkable(state, zone, steps) if shut_out else steps
