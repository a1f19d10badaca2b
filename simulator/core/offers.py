"""The ways in which an ability can be used right now."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.combat import boosted, boosts, can_target, crowds_in_sight, power_for_dice, weapons
from simulator.core.doors import doors_to_open
from simulator.core.hero import Hero
from simulator.core.moments import ENEMIES_ENTER
from simulator.core.movement import leaving_cost, reachable
from simulator.core.setup import AT_DESTINATION, AT_ENEMIES, AT_HERO, AT_NEXT_ATTACK, AT_ZONE, Ability
from simulator.core.shoves import add_friend_pushes, away_from
from simulator.core.state import State
from simulator.model.value import NONE


def surcharge(state: State, hero: Hero, ability: Ability) -> i64:
    if ability.effect.type == "jump":  # Slippery is no help (rulebook p. 53)
        return state.crowd[hero.zone] * state.rules.leaving_cost
    return leaving_cost(state, hero) if ability.walks_away else i64(0)


def can_afford(state: State, hero: Hero, ability: Ability) -> bool:
    effect = ability.effect
    if hero.power < effect.power or (effect.once and ability.number in hero.used):
        return False
    extra = surcharge(state, hero, ability)
    if hero.seat != state.active:
        return effect.actions + extra == 0
    return hero.can_pay(ability.purpose, effect.actions, extra)


def uses(state: State, hero: Hero, ability: Ability, victim: i64 = NONE) -> list[Action]:
    offers: list[Action] = []
    offer_uses(state, hero, ability, victim, offers)
    return offers


def offer_uses(state: State, hero: Hero, ability: Ability, victim: i64, offers: list[Action]) -> None:
    """One action for each target. None where using the ability could do nothing."""
    if can_afford(state, hero, ability) and (not ability.effect.phase or ability.effect.phase == state.phase):
        first: i64 = len(offers)
        _add_targets(state, hero, ability, victim, offers)
        for place in range(first, i64(len(offers))):
            offers[place].ability = ability


def _add_targets(state: State, hero: Hero, ability: Ability, victim: i64, offers: list[Action]) -> None:
    kind = ability.effect.type
    if ability.aim == AT_NEXT_ATTACK:
        may_buy = not (hero.boosts and ability in hero.boosts) or (ability.effect.discard and ability.card != NONE)
        if may_buy and _has_target(state, hero, ability):
            offers.append(Action("use"))
    elif ability.aim == AT_DESTINATION:
        for zone in _destinations(state, hero, ability):
            offers.append(Action("use", zone))
    elif ability.aim == AT_HERO:
        _add_heroes(state, hero, ability, offers)
    elif ability.aim == AT_ZONE:
        for zone in state.layout.in_sight[hero.zone]:
            if state.layout.range_to(hero.zone, zone) <= ability.effect.range:
                _add_zone(state, hero, ability, zone, offers)
    elif ability.aim == AT_ENEMIES:
        for zone in crowds_in_sight(state, hero.zone):
            if state.layout.range_to(hero.zone, zone) <= ability.effect.range:
                _add_enemies(state, hero, ability, zone, offers)
    elif kind == "counter-attack":
        _add_counter_attacks(state, hero, ability, offers)
    elif kind == "break-door":
        for door in doors_to_open(state, hero.zone):
            offers.append(Action("use", state.setup.board.across(door, hero.zone), number=door))
    elif kind == "block":
        if _can_shield(state, hero, ability, victim):
            offers.append(Action("use", hero=victim))
    elif kind != "gain-power" or hero.power < state.rules.max_power:
        offers.append(Action("use"))


def _has_target(state: State, hero: Hero, boost: Ability) -> bool:
    zones = crowds_in_sight(state, hero.zone)
    if len(zones) == 0:
        return False
    for profile in weapons(state, hero):
        if boosts(state, profile, boost):
            changed = boosted(state, profile, boost) if boost.retargets else profile
            for zone in zones:
                if can_target(state, hero.zone, changed, zone):
                    return True
    return False


def _can_shield(state: State, hero: Hero, ability: Ability, victim: i64) -> bool:
    if victim == NONE or victim == hero.seat:
        return victim != NONE
    zone = state.heroes[victim].zone
    reach = ability.effect.range
    return reach > 0 and zone != NONE and state.layout.range_to(hero.zone, zone) <= reach


def _destinations(state: State, hero: Hero, ability: Ability) -> vec[i64]:
    effect = ability.effect
    layout = state.layout
    if effect.type == "jump":
        return vec[i64]([z for z in layout.in_sight[hero.zone] if layout.range_to(hero.zone, z) == effect.amount])
    zones = reachable(state, hero.zone, effect.amount)
    if effect.type == "charge":
        return vec[i64]([zone for zone in zones if state.crowd[zone]])
    if effect.type == "sprint":
        return vec[i64]([zone for zone in zones if layout.distance(hero.zone, zone) > 1])
    return zones


def _add_heroes(state: State, hero: Hero, ability: Ability, offers: list[Action]) -> None:
    effect = ability.effect
    kind = effect.type
    for target in state.heroes:
        if not target.on_board or state.layout.range_to(hero.zone, target.zone) > effect.range:
            continue
        if kind == "hasten":
            if state.crowd[target.zone] == 0:
                offers += [Action("use", zone, target.seat) for zone in reachable(state, target.zone, effect.amount)]
        elif (
            (kind == "heal" and target.wounds > 0)
            or (kind == "hide" and not target.hidden)
            or (kind == "give-action" and target is not hero)
            or (kind == "give-power" and target is not hero and target.power < state.rules.max_power)
        ):
            offers.append(Action("use", hero=target.seat))


def _add_zone(state: State, hero: Hero, ability: Ability, zone: i64, offers: list[Action]) -> None:
    kind = ability.effect.type
    if kind == "push-friend":
        add_friend_pushes(state, "use", zone, state.layout.neighbours[zone], hero.seat, offers)
    elif (
        (kind == "trample" and state.setup.board.street[zone] and _crowd_on_line(state, hero.zone, zone) > 0)
        or (kind == "spill" and zone not in state.pools)
        or (kind == "ignite" and zone in state.pools)
    ):
        offers.append(Action("use", zone))


def _add_enemies(state: State, hero: Hero, ability: Ability, zone: i64, offers: list[Action]) -> None:
    kind = ability.effect.type
    if kind == "push-enemies":
        for to in away_from(state, hero.zone, zone):
            offers.append(Action("use", zone))
            offers[-1].to = to
    elif kind == "slay":
        for enemy in ability.kinds:
            if state.count(zone, enemy) and (ability.moment != ENEMIES_ENTER or enemy in state.entering):
                offers.append(Action("use", zone))
                offers[-1].enemy = enemy
    elif zone not in state.stunned:
        offers.append(Action("use", zone))


def line_to(state: State, origin: i64, end: i64) -> vec[i64]:
    """The zones on the line of sight from one zone to another, the far end first."""
    layout = state.layout
    length = layout.range_to(origin, end)
    return vec[i64](
        [
            zone
            for distance in range(length, -1, -1)
            for zone in layout.in_sight[origin]
            if layout.range_to(origin, zone) == distance and layout.range_to(zone, end) == length - distance
        ]
    )


def _crowd_on_line(state: State, origin: i64, end: i64) -> i64:
    total: i64 = 0
    for zone in line_to(state, origin, end):
        total += state.crowd[zone]
    return total


def _add_counter_attacks(state: State, hero: Hero, ability: Ability, offers: list[Action]) -> None:
    for profile in weapons(state, hero):
        if can_target(state, hero.zone, profile, hero.zone):
            for power in range(max(power_for_dice(state, hero, profile) - ability.effect.power, 0) + 1):
                offers.append(Action("use", hero.zone, card=profile.card, amount=power))
                offers[-1].profile = profile
