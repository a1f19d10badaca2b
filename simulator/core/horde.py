"""Activating enemies: all attacks, then all moves, then the same again for those with another action."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.choices import Question, zone_options
from simulator.core.flight import escape, escape_routes, escapes_here
from simulator.core.moments import ENEMIES_ENTER
from simulator.core.shoves import drag_hero
from simulator.core.state import Fugitive, State
from simulator.core.wounds import Blows
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Squad:
    """Figures of one type in one zone that are activating together."""

    def __init__(self, zone: i64, kind: i64, count: i64) -> None:
        self.zone = zone
        self.kind = kind
        self.count = count
        self.target: i64 = NONE  # the zone that it attacks with this action


def muster(state: State, kinds: vec[i64]) -> list[Squad]:
    """Every figure of these types that is free to act."""
    squads: list[Squad] = []
    present = vec[i64]([kind for kind in kinds if state.on_board[kind]])
    for zone in range(state.layout.size):
        if state.crowd[zone] and not (state.stunned and zone in state.stunned):
            for kind in present:
                count = state.count(zone, kind)
                if count:
                    squads.append(Squad(zone, kind, count))
    return squads


def activate_all(state: State, kinds: vec[i64]) -> None:
    """An extra activation."""
    for kind in kinds:
        if state.on_board[kind]:
            state.note("activation", subject=state.setup.enemies[kind].id, amount=state.on_board[kind])
    activate(state, muster(state, kinds))


def activate(state: State, squads: list[Squad]) -> None:
    action: i64 = 0
    while squads and not state.over:
        prey = state.prey_zones()
        attackers: list[Squad] = []
        movers: list[Squad] = []
        for squad in squads:
            if state.setup.enemy_actions[squad.kind] > action and _there(state, squad) and _stays(state, squad):
                squad.target = _target(state, squad, prey)
                (movers if squad.target == NONE else attackers).append(squad)
        if state.rules.attacks_first:
            _attack(state, attackers, prey)
            movers = advance(state, movers)
        else:
            movers = advance(state, movers)
            _attack(state, [squad for squad in attackers if _there(state, squad)], prey)
        action += 1
        squads = [squad for squad in attackers if state.setup.enemy_actions[squad.kind] > action]
        for squad in movers:
            if state.setup.enemy_actions[squad.kind] > action:
                _join(squads, squad.zone, squad.kind, squad.count)


def _there(state: State, squad: Squad) -> bool:
    """Reactions and triggers may have killed or moved some since they mustered."""
    squad.count = min(squad.count, state.count(squad.zone, squad.kind))
    return squad.count > 0


def _stays(state: State, squad: Squad) -> bool:
    """One that flees escapes as it acts at a way out, whoever is there (rulebook p. 30). Whether any is left."""
    if state.setup.enemies[squad.kind].flees:
        for fugitive in _fugitives(state, squad):
            if not state.over and fugitive in state.fugitives and escapes_here(state, fugitive):
                escape(state, fugitive)
                squad.count -= 1
    return squad.count > 0


def _fugitives(state: State, squad: Squad) -> list[Fugitive]:
    here = [fugitive for fugitive in state.fugitives if fugitive.kind == squad.kind and fugitive.zone == squad.zone]
    return here[: squad.count]


def _join(squads: list[Squad], zone: i64, kind: i64, count: i64) -> None:
    for squad in squads:
        if squad.zone == zone and squad.kind == kind:
            squad.count += count
            return
    squads.append(Squad(zone, kind, count))


def _attack(state: State, attackers: list[Squad], prey: vec[i64]) -> None:
    """Everyone with prey in reach attacks, even as overkill."""
    if not attackers or state.over:
        return
    for zone in prey:
        _strike(state, zone, attackers)
    for squad in attackers:
        if state.setup.enemies[squad.kind].drags and squad.target == squad.zone and _there(state, squad):
            squad.zone = drag_hero(state, squad.zone, squad.kind, squad.count)
    state.judge()


def _target(state: State, squad: Squad, prey: vec[i64]) -> i64:
    if squad.zone in prey:
        return squad.zone
    reach = state.setup.enemies[squad.kind].reach
    if reach and state.rules.reach_attacks:
        for distance in range(1, reach + 1):
            zones = vec[i64]([zone for zone in prey if state.layout.range_to(squad.zone, zone) == distance])
            if len(zones):
                return _pick(state, squad, zones, squad.count, "strike")
    return NONE


def _strike(state: State, zone: i64, attackers: list[Squad]) -> None:
    plain: i64 = 0
    piercing: i64 = 0
    piercer: i64 = NONE
    whole: i64 = 0
    for squad in attackers:
        if squad.target == zone:
            enemy = state.setup.enemies[squad.kind]
            if _strikes_whole(state, squad):
                whole += squad.count * enemy.wounds
            elif enemy.ignores_armor:
                piercing += squad.count * enemy.wounds
                piercer = squad.kind
            else:
                plain += squad.count * enemy.wounds
    if plain + piercing + whole:
        state.note("enemy-attack", zone=zone, amount=plain + piercing + whole)
        blows = Blows(state, zone, [hero for hero in state.heroes if hero.zone == zone and not hero.hidden], True)
        for squad in attackers:
            if whole and squad.target == zone and _strikes_whole(state, squad):
                enemy = state.setup.enemies[squad.kind]
                blows.share(squad.count, enemy.wounds, 0, squad.kind if enemy.ignores_armor else NONE)
        blows.share(piercing, 1, plain, piercer)
        blows.share(plain, 1)
        blows.land()


def _strikes_whole(state: State, squad: Squad) -> bool:
    """Whether each of its attacks puts several wounds on one victim."""
    return not state.rules.split_wounds and state.setup.enemies[squad.kind].wounds > 1


def advance(state: State, squads: list[Squad]) -> list[Squad]:
    """One move action for each squad. Returns the same figures where they now stand."""
    if not squads or state.over:
        return []
    squads = step(state, squads)
    stride: i64 = 1
    while not state.over and _top_speed(state, squads) > stride:
        fast = [squad for squad in squads if state.setup.speeds[squad.kind] > stride]
        squads = [squad for squad in squads if state.setup.speeds[squad.kind] <= stride] + step(state, fast)
        stride += 1
    return squads


def _top_speed(state: State, squads: list[Squad]) -> i64:
    top: i64 = 0
    for squad in squads:
        top = max(top, state.setup.speeds[squad.kind])
    return top


def step(state: State, squads: list[Squad]) -> list[Squad]:
    """Every squad with no prey in its zone goes one zone; then heroes react to the arrivals."""
    prey = state.prey_zones()
    stayed: list[Squad] = []
    arrived: list[Squad] = []
    bosses_sent = vec[i64]()  # each as its zone * the number of zones + its step
    routed: i64 = NONE
    routes = vec[i64]()
    for squad in squads:
        enemy = state.setup.enemies[squad.kind]
        if state.over or not _there(state, squad):
            continue
        if squad.zone in prey or enemy.speed == 0:
            stayed.append(squad)
        elif enemy.flees:
            _flee(state, squad, stayed, arrived)
        else:
            if routed != squad.zone:
                routed = squad.zone
                routes = state.routes(routed, prey)
            steps = routes if state.house is None else state.house.routes(state, routed, squad.kind, routes)
            if len(steps) == 0:
                stayed.append(squad)
            elif len(steps) == 1:
                _send(state, squad, steps[0], squad.count, arrived)
            elif enemy.boss and state.rules.split != "together":
                origin = squad.zone * state.layout.size
                party = _bosses_leaving(state, squads, squad.zone)
                for _figure in range(squad.count):
                    sent = vec[i64]([way - origin for way in bosses_sent if way - origin in steps])
                    to = _pick(state, squad, _with_room(steps, sent, party), 1, "step")
                    bosses_sent = append(bosses_sent, origin + to)
                    _send(state, squad, to, 1, arrived)
            else:
                _split(state, squad, steps, arrived)
    _welcome(state, arrived)
    for squad in stayed:
        _join(arrived, squad.zone, squad.kind, squad.count)
    return arrived


def _bosses_leaving(state: State, squads: list[Squad], zone: i64) -> i64:
    party: i64 = 0
    for squad in squads:
        enemy = state.setup.enemies[squad.kind]
        if squad.zone == zone and enemy.boss and enemy.speed > 0 and not enemy.flees:
            party += squad.count
    return party


def _with_room(steps: vec[i64], sent: vec[i64], party: i64) -> vec[i64]:
    """Bosses split as one type: every route takes an equal share, and some take one of those left over."""
    share: i64 = party // len(steps)
    left_over: i64 = party % len(steps)
    taken = vec[i64]([0] * len(steps))
    for place in range(i64(len(steps))):
        for way in sent:
            if way == steps[place]:
                taken[place] += 1
        if taken[place] > share:
            left_over -= 1
    most: i64 = share + 1 if left_over > 0 else share
    room = vec[i64]([steps[place] for place in range(i64(len(steps))) if taken[place] < most])
    return room if len(room) else steps  # a house rule may give each boss other routes


def _split(state: State, squad: Squad, steps: vec[i64], arrived: list[Squad]) -> None:
    ways: i64 = len(steps)
    enemy = state.setup.enemies[squad.kind]
    if not enemy.splits or state.rules.split == "together":
        _send(state, squad, _pick(state, squad, steps, squad.count, "step"), squad.count, arrived)
        return
    added: i64 = 0
    if state.rules.split == "add":
        added = min((ways - squad.count % ways) % ways, state.spare_figures(squad.kind))
        state.add_enemies(squad.zone, squad.kind, added)
    state.note("split", NONE, squad.zone, enemy.id, added)
    count = squad.count + added
    if count >= ways:
        for to in steps:
            _send(state, squad, to, count // ways, arrived)
    for _ in range(count % ways):
        chosen = _pick(state, squad, steps, 1, "step")
        _send(state, squad, chosen, 1, arrived)
        steps = vec[i64]([to for to in steps if to != chosen])


def _flee(state: State, squad: Squad, stayed: list[Squad], arrived: list[Squad]) -> None:
    for fugitive in _fugitives(state, squad):
        if state.over or fugitive not in state.fugitives:
            continue
        steps = escape_routes(state, fugitive)
        if state.house is not None:
            steps = state.house.routes(state, squad.zone, squad.kind, steps)
        if len(steps):
            to = _pick(state, squad, steps, 1, "step")
            state.move_fugitive(fugitive, to)
            _join(arrived, to, squad.kind, 1)
        else:
            _join(stayed, squad.zone, squad.kind, 1)


def _pick(state: State, squad: Squad, zones: vec[i64], count: i64, kind: str) -> i64:
    if len(zones) == 1:
        return zones[0]
    if state.rules.split_ties == "die":
        return zones[state.below(len(zones))]
    question = Question("route", zone_options(kind, zones), NONE, squad.zone, count)
    question.enemy = squad.kind
    return state.ask(question).zone


def _send(state: State, squad: Squad, to: i64, count: i64, arrived: list[Squad]) -> None:
    state.move_enemies(squad.zone, to, squad.kind, count)
    _join(arrived, to, squad.kind, count)


def _welcome(state: State, arrived: list[Squad]) -> None:
    """Each hero may react once to all that entered their zone. The newcomers take the losses first."""
    if state.routine_is_heard():
        for squad in arrived:
            state.emit("enemy-entered", NONE, squad.zone, state.setup.enemies[squad.kind].id, squad.count)
    for hero in state.heroes:
        if not hero.kit.moments & ENEMIES_ENTER or not hero.on_board or state.crowd[hero.zone] == 0:
            continue
        here = [squad for squad in arrived if squad.zone == hero.zone and squad.count > 0]
        if here:
            before = vec[i64]([state.count(squad.zone, squad.kind) for squad in here])
            state.entering = tuple([int(squad.kind) for squad in here])
            state.react(ENEMIES_ENTER, hero, hero.zone)
            for place, squad in enumerate(here):
                squad.count = max(squad.count - max(before[place] - state.count(squad.zone, squad.kind), 0), 0)
    state.judge()
