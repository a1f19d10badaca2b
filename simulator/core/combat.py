"""A hero's attack, from picking a zone to the last miss."""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question
from simulator.core.gains import wear_out
from simulator.core.hero import Hero
from simulator.core.kills import kill_enemies
from simulator.core.moments import AFTER_KILL, AFTER_USE
from simulator.core.outfit import BACKPACK, Item
from simulator.core.profile import NEVER, Profile, applies
from simulator.core.setup import Ability, Setup
from simulator.core.state import State, rolls_again, successes
from simulator.core.wounds import Blows, wound_hero
from simulator.model.value import NONE

_FOLLOW_UP_MISSES: Final = 3  # a stray shot hits a friend unless its follow-up roll reaches this


def weapons(state: State, hero: Hero) -> list[Profile]:
    """Every attack that the hero has: their own, their cards' and those of objects here, with any boosts bought."""
    profiles = hero.kit.outfit.attacks
    if not state.objects and not hero.boosts:
        return profiles
    for card in objects_in(state, hero.zone):
        profiles = profiles + [hero.kit.profile(attack, card, 1) for attack in state.setup.cards[card].attacks]
    for pairing in (True, False):  # weapons are paired first, as some bonuses are for each weapon
        for boost in hero.boosts:
            if boost.pairs == pairing:
                profiles = [boosted(state, profile, boost) for profile in profiles]
    return profiles


def objects_in(state: State, zone: i64) -> vec[i64]:
    cards = vec[i64]()
    for placement in state.objects:
        if placement.zone == zone:
            card: i64 = state.setup.card_number[placement.card]
            cards = cards if card in cards else append(cards, card)
    return cards


def boosts(state: State, profile: Profile, boost: Ability) -> bool:
    return applies(boost.effect, profile.attack, None if profile.card == NONE else state.setup.cards[profile.card])


def boosted(state: State, profile: Profile, boost: Ability) -> Profile:
    if not boosts(state, profile, boost):
        return profile
    changed = (profile.pair if boost.pairs and profile.pair is not None else profile).copy()
    changed.fold(boost.effect, state.rules)
    return changed


def crowds_in_sight(state: State, origin: i64) -> vec[i64]:
    """The zones in sight that hold enemies."""
    return vec[i64]([zone for zone in state.layout.in_sight[origin] if state.crowd[zone]])


def can_target(state: State, origin: i64, profile: Profile, zone: i64) -> bool:
    if state.crowd[zone] == 0 or not profile.min_range <= state.layout.range_to(origin, zone) <= profile.max_range:
        return False
    if profile.spares_bosses and _only_bosses(state, zone):
        return False
    return zone == origin or not is_shielded(state, zone)


def _only_bosses(state: State, zone: i64) -> bool:
    for kind in range(state.setup.kind_count):
        if state.count(zone, kind) and not state.setup.enemies[kind].boss:
            return False
    return True


def is_shielded(state: State, zone: i64) -> bool:
    for kind in state.setup.zone_shields:
        if state.count(zone, kind):
            return True
    return False


def power_for_dice(state: State, hero: Hero, profile: Profile) -> i64:
    return hero.power if state.rules.power_dice == "any" or profile.card == NONE else i64(0)


def aim(state: State, hero: Hero, origin: i64, profile: Profile, zone: i64, power: i64) -> Profile:
    """The attack as it would be rolled at this zone. Pure, so that rules and bots share it."""
    shot = profile.copy()
    shot.bonus_dice += power
    counted: i64 = 0
    for kind in range(state.setup.kind_count):
        present = state.count(zone, kind)
        if present:
            enemy = state.setup.enemies[kind]
            shot.deflected += enemy.deflects
            if shot.counted is not None and (not shot.counted or enemy.id in shot.counted):
                counted += present
    shot.own_dice = max(shot.own_dice, counted)
    if shot.melee:
        shot.picks_targets = shot.picks_targets or not state.rules.melee_priority
    elif shot.point_blank and zone == origin:
        shot.picks_targets = shot.spares_friends = True
    if state.house is not None:
        state.house.aim(state, hero, zone, shot)
    return shot


def attack(state: State, hero: Hero, profile: Profile, zone: i64, power: i64) -> None:
    origin = hero.zone
    shot = aim(state, hero, origin, profile, zone, power)
    hero.power -= power
    hero.boosts = ()
    hero.hidden = False
    if shot.attack.noisy:
        state.make_noise(hero)
    if shot.reload:
        set_loaded(hero, shot.card, shot.weapons, False)

    dice = _roll(state, hero, shot, zone)
    hits = successes(dice, shot.accuracy)
    if state.house is not None:
        hits = state.house.hits(state, hero, zone, shot, dice, hits)
    if _assign_hits(state, hero, shot, zone, hits):
        hero.just = AFTER_KILL
    if not shot.spares_friends:
        _friendly_fire(state, hero, shot, zone, dice)
    if zone == origin:
        _suffer_ripostes(state, hero)
    if shot.card != NONE:
        state.offer_reactions(AFTER_USE, hero, state.setup.card_abilities[shot.card], zone, NONE, shot.card)
        for _weapon in range(shot.weapons):
            wear_out(state, hero, shot.card, origin, zone)
    if hero.kit.outfit.moments & AFTER_USE:
        state.offer_reactions(AFTER_USE, hero, hero.kit.outfit.abilities, zone, NONE, shot.card)


def _roll(state: State, hero: Hero, shot: Profile, zone: i64) -> vec[i64]:
    """The enemy's re-rolls come first, then the hero's; only then do sixes add dice."""
    dice = state.roll(shot.dice, hero.seat, "attack", shot.accuracy)
    _reroll_some(state, hero, shot, dice, shot.deflected, True)
    rerolls: i64 = 0
    while rerolls < shot.reroll and rolls_again(state, hero, zone, dice, shot.accuracy, shot):
        rerolls += 1
        dice = state.roll(len(dice), hero.seat, "re-roll", shot.accuracy)
    if rerolls == 0 or state.rules.rerolls_stack:
        _reroll_some(state, hero, shot, dice, shot.reroll_misses, False)
    extra = dice
    while shot.roll_six and successes(extra, six_on(shot)):
        extra = state.roll(successes(extra, six_on(shot)), hero.seat, "extra", shot.accuracy)
        dice = extend(dice, extra)
    return dice


def six_on(shot: Profile) -> i64:
    """The natural roll that counts as a 6. A 1 never does, or the dice would never stop."""
    return max(6 - shot.roll_bonus, 2)


def _reroll_some(state: State, hero: Hero, shot: Profile, dice: vec[i64], most: i64, hits: bool) -> None:
    for die in range(i64(len(dice))):
        if most > 0 and (dice[die] >= shot.accuracy) == hits:
            most -= 1
            dice[die] = state.roll(1, hero.seat, "deflected" if hits else "re-roll", shot.accuracy)[0]


def health_of(state: State, kind: i64) -> i64:
    """The lasting damage that would kill this enemy now, or 0 if damage does not last on it."""
    health = state.setup.enemies[kind].health
    return max(health[state.danger_level()] - state.hurt[kind], 1) if health else i64(0)


def hits_to_affect(setup: Setup, shot: Profile, kind: i64) -> i64:
    """The hits that kill one figure, or that leave lasting damage on it."""
    enemy = setup.enemies[kind]
    if enemy.health:
        return 1 if shot.damage >= max(enemy.hurt_by, 1) else NEVER
    return shot.hits_to_kill(enemy, setup.rules)


def next_targets(state: State, shot: Profile, counts: vec[i64], hits: i64) -> vec[i64]:
    """The types that the next hits may go to. A tier must be emptied before the one behind it is touched."""
    kinds = vec[i64]()
    tier: i64 = NEVER
    for kind in state.setup.by_priority:
        enemy = state.setup.enemies[kind]
        if counts[kind] == 0 or (enemy.boss and shot.spares_bosses):
            continue
        if enemy.priority > tier and not shot.picks_targets and (len(kinds) or not state.rules.spare_hits_pass):
            break
        tier = enemy.priority
        if hits_to_affect(state.setup, shot, kind) <= hits:
            kinds = append(kinds, kind)
    return kinds


def _assign_hits(state: State, hero: Hero, shot: Profile, zone: i64, hits: i64) -> bool:
    """Hits that can kill nothing are lost. Returns whether anything died."""
    killed = False
    reaps = shot.reaper
    while hits > 0 and not state.over:
        kinds = next_targets(state, shot, state.counts(zone), hits)
        if state.house is not None:
            kinds = state.house.targets(state, hero, zone, kinds)
        if len(kinds) == 0:
            break
        kind = kinds[0] if len(kinds) == 1 else _choose_target(state, hero, shot, zone, hits, kinds)
        hits -= min(hits_to_affect(state.setup, shot, kind), hits)
        if health_of(state, kind) > shot.damage:
            state.hurt[kind] += shot.damage
            state.note("enemy-hurt", hero.seat, zone, state.setup.enemies[kind].id, state.hurt[kind])
            continue
        victims: i64 = 1
        if reaps and state.count(zone, kind) > 1:
            reaps = False
            victims = 2
        kill_enemies(state, hero, zone, kind, victims)
        killed = True
    return killed


def _choose_target(state: State, hero: Hero, shot: Profile, zone: i64, hits: i64, kinds: vec[i64]) -> i64:
    options = [Action("target", zone) for _ in kinds]
    for place, option in enumerate(options):
        option.enemy = kinds[place]
    question = Question("target", options, hero.seat, zone, hits)
    question.profile = shot
    return state.ask(question).enemy


def _friendly_fire(state: State, hero: Hero, shot: Profile, zone: i64, dice: vec[i64]) -> None:
    rule = state.rules.friendly_fire
    friends = [friend for friend in state.heroes if friend.zone == zone and friend is not hero]
    if not friends or rule == "never" or state.over:
        return
    strays = len(dice) - successes(dice, min(shot.accuracy, 2) if rule == "ones" else shot.accuracy)
    if rule == "follow-up" and strays:
        strays -= successes(state.roll(strays, hero.seat, "follow-up", _FOLLOW_UP_MISSES), _FOLLOW_UP_MISSES)
    if state.house is not None:
        strays = state.house.friendly_fire(state, hero, zone, strays)
    if strays > 0:
        state.note("friendly-fire", hero.seat, zone, "", strays)
        blows = Blows(state, zone, friends, False)
        blows.share(strays, shot.damage)
        blows.land()


def _suffer_ripostes(state: State, hero: Hero) -> None:
    for kind in state.setup.riposters:
        if hero.on_board and state.count(hero.zone, kind):
            state.judge()  # a kill that won the game came first
            if not state.over:
                wound_hero(state, hero, state.setup.enemies[kind].ripostes)


def set_loaded(hero: Hero, card: i64, copies: i64, loaded: bool) -> None:
    """Empty or reload some copies of a weapon, those in hand first."""
    items = list(hero.kit.items)
    for packed in (False, True):
        for place, item in enumerate(items):
            if copies and item.card == card and item.loaded != loaded and (item.slot == BACKPACK) == packed:
                items[place] = Item(card, item.slot, loaded)
                copies -= 1
    hero.kit = hero.kit.with_items(items)
