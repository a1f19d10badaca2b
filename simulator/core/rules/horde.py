"""Activating enemies: all attacks, then all moves, then the same again for those with another action (p. 25)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Occasion
from simulator.core.rules.deaths import ACTIVATION, EXTRA_ACTIVATION, LURE
from simulator.core.rules.pushes import drag_hero
from simulator.core.rules.wounds import Blows, is_immune, is_warded, victims_in
from simulator.core.state.hero import Hero
from simulator.core.state.moments import ENEMIES_ENTER
from simulator.core.state.options import Question, zone_options
from simulator.core.state.pieces import Squad
from simulator.core.state.state import State
from simulator.model.numbers import CardId, EnemyType, Zone
from simulator.model.value import NONE


def activation_step(state: State) -> None:
    activate(state, muster(state, state.catalog.by_priority), ACTIVATION)
    state.stunned = ()


def muster(state: State, kinds: vec[EnemyType]) -> list[Squad]:
    """Every figure of these types that is free to act."""
    squads: list[Squad] = []
    present = vec[EnemyType]([kind for kind in kinds if state.on_board[kind]])
    for zone in range(state.paths.size):
        if state.crowd[zone] and not (state.stunned and zone in state.stunned):
            for kind in present:
                count = state.count(zone, kind)
                if count:
                    squads.append(Squad(zone, kind, count))
    return squads


def extra_activation(state: State, kinds: vec[EnemyType], cause: str = EXTRA_ACTIVATION) -> None:
    for kind in kinds:
        if state.on_board[kind]:
            state.note("activation", subject=state.catalog.enemies[kind].id, amount=state.on_board[kind])
    activate(state, muster(state, kinds), cause)


def activate(state: State, squads: list[Squad], cause: str) -> None:
    """`cause` is what a death is put down to."""
    actions = state.catalog.enemy_actions
    action: i64 = 0
    while squads and not state.over:
        prey = state.prey_zones()
        attackers: list[Squad] = []
        movers: list[Squad] = []
        for squad in squads:
            if actions[squad.kind] > action and _is_ready(state, squad):
                squad.target = _target(state, squad, prey)
                (movers if squad.target == NONE else attackers).append(squad)
        if state.rules.attacks_first:
            _attack(state, attackers, prey, cause)
            movers = advance(state, movers)
        else:
            movers = advance(state, movers)
            _attack(state, [squad for squad in attackers if _is_there(state, squad)], prey, cause)
        action += 1
        squads = [squad for squad in attackers if actions[squad.kind] > action]
        for squad in movers:
            if actions[squad.kind] > action:
                join(squads, squad.zone, squad.kind, squad.count)


def _is_there(state: State, squad: Squad) -> bool:
    """Reactions and triggers may have killed or moved some since they mustered."""
    squad.count = min(squad.count, state.count(squad.zone, squad.kind))
    return squad.count > 0


def _is_ready(state: State, squad: Squad) -> bool:
    if _is_there(state, squad):
        for ability in state.catalog.enemy_abilities[squad.kind]:
            ability.before_action(state, squad)
    return squad.count > 0


def join(squads: list[Squad], zone: Zone, kind: EnemyType, count: i64) -> None:
    for squad in squads:
        if squad.zone == zone and squad.kind == kind:
            squad.count += count
            return
    squads.append(Squad(zone, kind, count))


def _attack(state: State, attackers: list[Squad], prey: vec[Zone], cause: str) -> None:
    """Everyone with prey in reach attacks, even as overkill."""
    if not attackers or state.over:
        return
    for zone in prey:
        _strike(state, zone, attackers, cause)
    for squad in attackers:
        if state.catalog.enemies[squad.kind].drags and squad.target == squad.zone and _is_there(state, squad):
            squad.zone = drag_hero(state, squad.zone, squad.kind, squad.count)
    state.judge()


def _target(state: State, squad: Squad, prey: vec[Zone]) -> Zone:
    if squad.zone in prey:
        return squad.zone
    reach = state.catalog.enemies[squad.kind].reach
    if reach and state.rules.reach_attacks:
        for distance in range(1, reach + 1):
            zones = vec[Zone]([zone for zone in prey if state.paths.enemy_range_to(squad.zone, zone) == distance])
            if len(zones):
                return break_tie(state, squad, zones, squad.count, "strike")
    return NONE


def _strike(state: State, zone: Zone, attackers: list[Squad], cause: str, only: Hero | None = None) -> None:
    """With `only`, that hero takes every wound."""
    plain: i64 = 0
    piercing: i64 = 0
    piercer: EnemyType = NONE
    whole: i64 = 0
    for squad in attackers:
        if squad.target == zone:
            enemy = state.catalog.enemies[squad.kind]
            if is_warded(state, zone, squad.kind) if only is None else is_immune(state, only, squad.kind):
                squad.target = NONE
            elif _strikes_whole(state, squad):
                whole += squad.count * enemy.wounds
            elif enemy.ignores_armor:
                piercing += squad.count * enemy.wounds
                piercer = squad.kind
            else:
                plain += squad.count * enemy.wounds
    if plain + piercing + whole:
        state.note("enemy-attack", zone=zone, amount=plain + piercing + whole)
        if only is None:
            heroes = [hero for hero in state.heroes if hero.zone == zone and not hero.hidden]
            blows = Blows(state, zone, heroes, victims_in(state, zone))
        else:
            blows = Blows(state, zone, [only], vec[CardId]())
        for squad in attackers:
            if whole and squad.target == zone and _strikes_whole(state, squad):
                enemy = state.catalog.enemies[squad.kind]
                pierces = squad.kind if enemy.ignores_armor else i64(NONE)
                blows.share(squad.count, damage=enemy.wounds, piercer=pierces, whole=enemy.saved_whole)
        blows.share(piercing, to_follow=plain, piercer=piercer)
        blows.share(plain)
        blows.land(cause, "" if state.watcher is None else _main_attacker(state, zone, attackers))


def _main_attacker(state: State, zone: Zone, attackers: list[Squad]) -> str:
    """The type that deals most wounds here, since wounds are pooled. A tie goes to the one that is worth more XP."""
    enemies = state.catalog.enemies
    main: EnemyType = NONE
    most: i64 = 0
    for squad in attackers:
        dealt: i64 = 0
        for other in attackers:
            if other.kind == squad.kind and other.target == zone:
                dealt += other.count * enemies[other.kind].wounds
        if dealt > most or (dealt == most and main != NONE and enemies[squad.kind].xp > enemies[main].xp):
            main, most = squad.kind, dealt
    return enemies[main].id


def _strikes_whole(state: State, squad: Squad) -> bool:
    """Whether each of its attacks puts several wounds on one victim."""
    enemy = state.catalog.enemies[squad.kind]
    return enemy.wounds > 1 and (enemy.saved_whole or not state.rules.split_wounds)


def activate_against(state: State, zone: Zone, hero: Hero) -> None:
    """The enemies of one zone take an activation in which they hunt and attack this hero alone."""
    squads = [squad for squad in muster(state, state.catalog.by_priority) if squad.zone == zone]
    for squad in squads:
        state.note("activation", subject=state.catalog.enemies[squad.kind].id, amount=squad.count)
    action: i64 = 0
    while squads and hero.on_board and not state.over:
        squads = [it for it in squads if state.catalog.enemy_actions[it.kind] > action and _is_there(state, it)]
        prey = vec[Zone]([hero.zone])
        for squad in squads:
            squad.target = _target(state, squad, prey)
        movers = [squad for squad in squads if squad.target == NONE]
        squads = [squad for squad in squads if squad.target != NONE]
        _strike(state, hero.zone, squads, LURE, hero)
        state.judge()
        for stride in range(_top_speed(state, movers)):
            movers = _step_towards(state, movers, hero, stride)
        squads += movers
        action += 1


def _step_towards(state: State, squads: list[Squad], hero: Hero, stride: i64) -> list[Squad]:
    """By an open path, past anyone else. A group that is lured stays whole."""
    stayed: list[Squad] = []
    arrived: list[Squad] = []
    for squad in squads:
        if hero.on_board and not state.over and _is_there(state, squad):
            steps = state.paths.steps_to_nearest(squad.zone, vec[Zone]([hero.zone]))
            if len(steps) and state.catalog.speeds[squad.kind] > stride:
                _send(state, squad, break_tie(state, squad, steps, squad.count, "step"), squad.count, arrived)
            else:
                stayed.append(squad)
    _react_to_arrivals(state, arrived)
    return arrived + stayed


def advance(state: State, squads: list[Squad]) -> list[Squad]:
    """One move action for each squad. Returns the same figures where they now stand."""
    if not squads or state.over:
        return []
    speeds = state.catalog.speeds
    squads = step(state, squads)
    stride: i64 = 1
    while not state.over and _top_speed(state, squads) > stride:
        fast = [squad for squad in squads if speeds[squad.kind] > stride]
        squads = [squad for squad in squads if speeds[squad.kind] <= stride] + step(state, fast)
        stride += 1
    return squads


def _top_speed(state: State, squads: list[Squad]) -> i64:
    top: i64 = 0
    for squad in squads:
        top = max(top, state.catalog.speeds[squad.kind])
    return top


def step(state: State, squads: list[Squad]) -> list[Squad]:
    """Every squad with no prey in its zone goes one zone; then heroes react to the arrivals."""
    prey = state.prey_zones()
    stayed: list[Squad] = []
    arrived: list[Squad] = []
    bosses_sent = vec[i64]()  # each as its zone * the number of zones + its step
    routed: Zone = NONE
    routes = vec[Zone]()
    for squad in _wall_breakers_first(state, squads) if state.catalog.has_wall_breakers else squads:
        enemy = state.catalog.enemies[squad.kind]
        if state.over or not _is_there(state, squad):
            continue
        if squad.zone in prey or enemy.speed == 0:
            stayed.append(squad)
        elif state.catalog.goes_own_way[squad.kind]:
            for ability in state.catalog.enemy_abilities[squad.kind]:
                ability.step(state, squad, stayed, arrived)
            if enemy.breaks_walls:  # a building may have spawned, and its cards killed someone
                prey = state.prey_zones()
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
                origin = squad.zone * state.paths.size
                party = _bosses_leaving(state, squads, squad.zone)
                for _figure in range(squad.count):
                    sent = vec[Zone]([way - origin for way in bosses_sent if way - origin in steps])
                    to = break_tie(state, squad, _with_room(steps, sent, party), 1, "step")
                    bosses_sent = append(bosses_sent, origin + to)
                    _send(state, squad, to, 1, arrived)
            else:
                _split(state, squad, steps, arrived)
    _react_to_arrivals(state, arrived)
    for squad in stayed:
        join(arrived, squad.zone, squad.kind, squad.count)
    return arrived


def _wall_breakers_first(state: State, squads: list[Squad]) -> list[Squad]:
    """The others then find their routes through the holes."""
    breakers = [squad for squad in squads if state.catalog.enemies[squad.kind].breaks_walls]
    return breakers + [squad for squad in squads if squad not in breakers]


def _bosses_leaving(state: State, squads: list[Squad], zone: Zone) -> i64:
    party: i64 = 0
    for squad in squads:
        enemy = state.catalog.enemies[squad.kind]
        if squad.zone == zone and enemy.boss and enemy.speed > 0 and not state.catalog.goes_own_way[squad.kind]:
            party += squad.count
    return party


def _with_room(steps: vec[Zone], sent: vec[Zone], party: i64) -> vec[Zone]:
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
    room = vec[Zone]([steps[place] for place in range(i64(len(steps))) if taken[place] < most])
    return room if len(room) else steps  # a house rule may give each boss other routes


def _split(state: State, squad: Squad, steps: vec[Zone], arrived: list[Squad]) -> None:
    """Tied routes split a group evenly, and figures may be added to make it so (p. 24)."""
    ways: i64 = len(steps)
    enemy = state.catalog.enemies[squad.kind]
    if not enemy.splits or state.rules.split == "together":
        _send(state, squad, break_tie(state, squad, steps, squad.count, "step"), squad.count, arrived)
        return
    added: i64 = 0
    if state.rules.split == "add":
        added = min((ways - squad.count % ways) % ways, state.spare_figures(squad.kind))
        state.add_enemies(squad.zone, squad.kind, added)
    state.note("split", zone=squad.zone, subject=enemy.id, amount=added)
    count = squad.count + added
    if count >= ways:
        for to in steps:
            _send(state, squad, to, count // ways, arrived)
    for _ in range(count % ways):
        chosen = break_tie(state, squad, steps, 1, "step")
        _send(state, squad, chosen, 1, arrived)
        steps = vec[Zone]([to for to in steps if to != chosen])


def break_tie(state: State, squad: Squad, zones: vec[Zone], figures: i64, kind: str) -> Zone:
    if len(zones) == 1:
        return zones[0]
    if state.rules.split_ties == "die":
        return zones[state.below(len(zones))]
    question = Question("route", zone_options(kind, zones), zone=squad.zone, count=figures)
    question.enemy = squad.kind
    return state.ask(question).zone


def _send(state: State, squad: Squad, to: Zone, count: i64, arrived: list[Squad]) -> None:
    state.move_enemies(squad.zone, to, squad.kind, count)
    join(arrived, to, squad.kind, count)


def _react_to_arrivals(state: State, arrived: list[Squad]) -> None:
    """Each hero may react once to all that entered their zone. The newcomers take the losses first."""
    if state.routine_is_heard():
        for squad in arrived:
            state.emit("enemy-entered", NONE, squad.zone, state.catalog.enemies[squad.kind].id, squad.count)
    for hero in state.heroes:
        if not hero.dashboard.moments & ENEMIES_ENTER or not hero.on_board or state.crowd[hero.zone] == 0:
            continue
        here = [squad for squad in arrived if squad.zone == hero.zone and squad.count > 0]
        if here:
            before = vec[i64]([state.count(squad.zone, squad.kind) for squad in here])
            occasion = Occasion(ENEMIES_ENTER, hero.zone)
            occasion.entering = vec[EnemyType]([squad.kind for squad in here])
            state.react_to(hero, occasion)
            for place, squad in enumerate(here):
                squad.count = max(squad.count - max(before[place] - state.count(squad.zone, squad.kind), 0), 0)
    state.judge()
