"""A hero's attack, from picking a zone to the last miss."""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Ability, Modifier, Occasion
from simulator.core.rules.deaths import FRIENDLY_FIRE, RIPOSTE
from simulator.core.rules.dice import rolls_again, success_chance, successes
from simulator.core.rules.gains import wear_out
from simulator.core.rules.kills import kill_enemies
from simulator.core.rules.wounds import Blows, wound_hero
from simulator.core.state.catalog import Catalog
from simulator.core.state.hero import Hero
from simulator.core.state.moments import AFTER_ATTACK, AFTER_KILL, AFTER_USE, ON_KILL, ON_SIX, Moment
from simulator.core.state.options import Option, Question
from simulator.core.state.profile import NEVER, AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import CardId, EnemyType, Zone
from simulator.model.rules import Rules
from simulator.model.value import NONE

_NOBODY: Final = vec[i64]()
_FOLLOW_UP_MISSES: Final = 3  # a stray shot hits a friend unless its follow-up roll reaches this


def weapons(state: State, hero: Hero) -> list[AttackProfile]:
    """Every attack that the hero has: their own, their cards' and those of cards in reach, with any boosts bought."""
    stats = hero.dashboard.stats
    profiles = stats.attacks
    for card in state.cards_in_reach(hero.zone):
        profiles = profiles + [stats.profile(attack, card) for attack in state.catalog.cards[card].attacks]
    for boost in hero.boosts:
        profiles = [boosted(state, profile, boost) for profile in profiles]
    return profiles


def boosted(state: State, profile: AttackProfile, boost: Modifier) -> AttackProfile:
    if not boost.accepts(state, profile):
        return profile
    changed = profile.copy()
    boost.fold(changed, state.rules)
    if profile.pair is not None:
        pair = boosted(state, profile.pair, boost)
        if changed.dual:
            return pair
        changed.pair = pair
    return changed


def crowds_in_sight(state: State, origin: Zone) -> vec[Zone]:
    """The zones in sight that hold enemies."""
    return vec[Zone]([zone for zone in state.paths.in_sight[origin] if state.crowd[zone]])


def can_target(state: State, origin: Zone, profile: AttackProfile, zone: Zone) -> bool:
    """Figures in between are no hindrance (p. 34)."""
    if state.crowd[zone] == 0 or not profile.min_range <= state.paths.range_to(origin, zone) <= profile.max_range:
        return False
    if profile.spares_bosses and _only_bosses(state, zone):
        return False
    return zone == origin or not is_shielded(state, zone)


def _only_bosses(state: State, zone: Zone) -> bool:
    for kind in range(state.catalog.kind_count):
        if state.count(zone, kind) and not state.catalog.enemies[kind].boss:
            return False
    return True


def is_shielded(state: State, zone: Zone) -> bool:
    for kind in state.catalog.zone_shields:
        if state.count(zone, kind):
            return True
    return False


def dice_for_sale(state: State, hero: Hero, profile: AttackProfile) -> i64:
    dice: i64 = 0
    for mechanism in state.catalog.with_dice_for_sale:
        dice += mechanism.dice_for_sale(state, hero, profile)
    return dice


def picks_targets(rules: Rules, profile: AttackProfile) -> bool:
    """Melee hits go wherever the player likes (p. 33), unless the game says otherwise."""
    return profile.picks_targets or (profile.melee and not rules.melee_priority)


def aim(state: State, hero: Hero, profile: AttackProfile, zone: Zone, bought_dice: i64) -> AttackProfile:
    """The attack as it would be rolled at this zone. It changes nothing, so previews and bots share it."""
    shot = profile.copy()
    shot.bonus_dice += bought_dice
    if shot.pending is not None:
        face(state.rules, shot, _types_in(state, state.counts(zone)))
    counted: i64 = 0
    for kind in range(state.catalog.kind_count):
        present = state.count(zone, kind)
        if present:
            enemy = state.catalog.enemies[kind]
            shot.deflected += enemy.deflects
            if shot.counted is not None and (not shot.counted or enemy.id in shot.counted):
                counted += present
    shot.own_dice = max(shot.own_dice, counted)
    shot.picks_targets = picks_targets(state.rules, shot)
    if shot.point_blank and zone == hero.zone:
        shot.picks_targets = shot.spares_friends = True
    if state.house is not None:
        state.house.aim(state, hero, zone, shot)
    return shot


def face(rules: Rules, shot: AttackProfile, foes: list[str]) -> None:
    """Apply the modifiers that are against any of these types, to a profile that nobody else holds."""
    pending, shot.pending = shot.pending or [], None
    for modifier in pending:
        if any(foe in modifier.foes for foe in foes):
            modifier.modify(shot, rules)


def _types_in(state: State, counts: vec[i64]) -> list[str]:
    return [state.catalog.enemies[kind].id for kind in range(state.catalog.kind_count) if counts[kind]]


def attack(state: State, hero: Hero, profile: AttackProfile, zone: Zone, bought_dice: i64) -> None:
    origin = hero.zone
    shot = aim(state, hero, profile, zone, bought_dice)
    hero.power -= bought_dice
    hero.boosts = ()
    hero.hidden = False
    if shot.attack.noisy:
        state.make_noise(hero)
    for mechanism in state.catalog.mechanisms:
        mechanism.before_attack(state, hero, shot)

    dice = _roll(state, hero, shot, zone)
    hero.sixes = successes(dice, max(six_on(shot), shot.accuracy))
    hits = shot.hits_from(successes(dice, shot.accuracy), hero.sixes)
    shot = shot.with_sixes(hero.sixes)
    if state.house is not None:
        hits = state.house.hits(state, hero, zone, shot, dice, hits)
    faced = state.counts(zone) if _has_sequels(state, hero, shot) else _NOBODY
    hero.hits = hits
    hero.kills = _assign_hits(state, hero, shot, zone, hits)
    spared = state.counts(zone) if len(faced) else faced
    if hero.kills:
        hero.just = AFTER_KILL
    if not shot.spares_friends:
        _friendly_fire(state, hero, shot, zone, dice)
    if zone == origin:
        _suffer_ripostes(state, hero)
    if len(faced):
        _follow_up(state, hero, shot, zone, faced, spared)
    if shot.card != NONE:
        for _weapon in range(shot.weapons):
            wear_out(state, hero, shot.card, origin, zone)


def _has_sequels(state: State, hero: Hero, shot: AttackProfile) -> bool:
    return hero.dashboard.moments & AFTER_ATTACK != 0 or (shot.card != NONE and state.catalog.is_usable[shot.card])


def sequels(catalog: Catalog, hero: Hero, card: CardId) -> list[Ability]:
    """The abilities that may follow an attack with this card: its own, then those that are on no weapon."""
    own = [] if card == NONE else [it for it in catalog.card_abilities[card] if not it.situational]
    others = [
        it for it in hero.dashboard.abilities if it.card == NONE or it.situational or not catalog.cards[it.card].attacks
    ]
    return [ability for ability in own + others if ability.moment & AFTER_ATTACK]


def _follow_up(state: State, hero: Hero, shot: AttackProfile, zone: Zone, faced: vec[i64], spared: vec[i64]) -> None:
    """`faced` and `spared` count the zone's enemies by type, before and after the hits."""
    killed = vec[i64]([max(faced[kind] - spared[kind], 0) for kind in range(i64(len(faced)))])
    abilities = sequels(state.catalog, hero, shot.card)
    moments: list[Moment] = [AFTER_USE] + [ON_SIX] * (hero.sixes > 0) + [ON_KILL] * (hero.kills > 0)
    for moment in moments if abilities else []:
        occasion = Occasion(moment, zone)
        occasion.shot = shot
        occasion.foes = tuple(_types_in(state, killed if moment == ON_KILL else faced))
        state.go_deeper()  # a free attack may follow an attack
        state.offer_reactions(hero, abilities, occasion)
        state.depth -= 1


def _roll(state: State, hero: Hero, shot: AttackProfile, zone: Zone) -> vec[i64]:
    """The enemy's re-rolls come first, then the hero's; only then do sixes add dice (p. 54)."""
    dice = state.roll(shot.dice, hero.seat, "attack", shot.accuracy)
    _reroll_some(state, hero, shot, dice, most=shot.deflected, hits=True)
    rerolls: i64 = 0
    while rerolls < shot.reroll and rolls_again(state, hero, zone, dice, shot.accuracy, shot):
        rerolls += 1
        dice = state.roll(len(dice), hero.seat, "re-roll", shot.accuracy)
    if rerolls == 0 or state.rules.rerolls_stack:
        _reroll_some(state, hero, shot, dice, most=shot.reroll_misses, hits=False)
    extra = dice
    while shot.roll_six and successes(extra, six_on(shot)):
        extra = state.roll(successes(extra, six_on(shot)), hero.seat, "extra", shot.accuracy)
        dice = extend(dice, extra)
    return dice


def six_on(shot: AttackProfile) -> i64:
    """The natural roll that counts as a 6. A 1 never does, or the dice would never stop."""
    return max(6 - shot.roll_bonus, 2)


def _reroll_some(state: State, hero: Hero, shot: AttackProfile, dice: vec[i64], *, most: i64, hits: bool) -> None:
    for die in range(i64(len(dice))):
        if most > 0 and (dice[die] >= shot.accuracy) == hits:
            most -= 1
            dice[die] = state.roll(1, hero.seat, "deflected" if hits else "re-roll", shot.accuracy)[0]


def health_of(state: State, zone: Zone, kind: EnemyType, nth: i64 = 0) -> i64:
    """The lasting damage that would kill the nth most hurt of these enemies, or 0 if damage does not last on them."""
    health = state.catalog.enemies[kind].health
    if not health:
        return 0
    figures = state.figures_in(zone, kind)
    return max(health[state.danger_level()] - (figures[nth].damage if nth < len(figures) else 0), 1)


def hits_to_affect(catalog: Catalog, shot: AttackProfile, kind: EnemyType) -> i64:
    """The hits that kill one figure, or that leave lasting damage on it."""
    enemy = catalog.enemies[kind]
    if enemy.health:
        return 1 if shot.damage_to(enemy) >= max(enemy.hurt_by, 1) else NEVER
    return shot.hits_to_kill(enemy, catalog.rules)


def next_targets(state: State, shot: AttackProfile, counts: vec[i64], hits: i64) -> vec[EnemyType]:
    """The types that the next hits may go to. A tier must be emptied before the one behind it is touched (p. 34)."""
    kinds = vec[EnemyType]()
    tier: i64 = NEVER
    for kind in state.catalog.by_priority:
        enemy = state.catalog.enemies[kind]
        if counts[kind] == 0 or (enemy.boss and shot.spares_bosses):
            continue
        if enemy.priority > tier and not shot.picks_targets and (len(kinds) or not state.rules.spare_hits_pass):
            break
        tier = enemy.priority
        if hits_to_affect(state.catalog, shot, kind) <= hits:
            kinds = append(kinds, kind)
    return kinds


def _assign_hits(state: State, hero: Hero, shot: AttackProfile, zone: Zone, hits: i64) -> i64:
    """Hits that can kill nothing are lost (p. 33). Returns how many figures died."""
    killed: i64 = 0
    reaps = shot.reaper
    while hits > 0 and not state.over:
        kinds = next_targets(state, shot, state.counts(zone), hits)
        if state.house is not None:
            kinds = state.house.targets(state, hero, zone, kinds)
        if len(kinds) == 0:
            break
        kind = kinds[0] if len(kinds) == 1 else _choose_target(state, hero, shot, zone, hits, kinds)
        hits -= min(hits_to_affect(state.catalog, shot, kind), hits)
        damage = shot.damage_to(state.catalog.enemies[kind])
        if health_of(state, zone, kind) > damage:
            figure = state.figures_in(zone, kind)[0]
            state.hurt_figure(figure, damage)
            state.note("enemy-hurt", hero.seat, zone, state.catalog.enemies[kind].id, figure.damage + damage)
            continue
        victims: i64 = 1
        if reaps and state.count(zone, kind) > 1:
            reaps = False
            victims = 2
        kill_enemies(state, hero, zone, kind, victims)
        killed += victims
    return killed


def _choose_target(
    state: State, hero: Hero, shot: AttackProfile, zone: Zone, hits: i64, kinds: vec[EnemyType]
) -> EnemyType:
    options = [Option("target", zone).against(kind) for kind in kinds]
    question = Question("target", options, hero=hero.seat, zone=zone, count=hits)
    question.profile = shot
    return state.ask(question).enemy


def _strays_below(rules: Rules, accuracy: i64) -> i64:
    """A die that shows less than this goes astray."""
    if rules.friendly_fire == "never":
        return 1
    return min(accuracy, 2) if rules.friendly_fire == "ones" else accuracy


def stray_chance(rules: Rules, accuracy: i64) -> float:
    """That a die which missed hits a friend in the target zone."""
    if accuracy <= 1:
        return 0.0
    astray = float(min(_strays_below(rules, accuracy), 7) - 1) / float(min(accuracy, 7) - 1)
    return astray * (1.0 - success_chance(_FOLLOW_UP_MISSES)) if rules.friendly_fire == "follow-up" else astray


def _friendly_fire(state: State, hero: Hero, shot: AttackProfile, zone: Zone, dice: vec[i64]) -> None:
    friends = [friend for friend in state.heroes if friend.zone == zone and friend is not hero]
    if not friends or state.rules.friendly_fire == "never" or state.over:
        return
    strays = len(dice) - successes(dice, _strays_below(state.rules, shot.accuracy))
    if state.rules.friendly_fire == "follow-up" and strays:
        strays -= successes(state.roll(strays, hero.seat, "follow-up", _FOLLOW_UP_MISSES), _FOLLOW_UP_MISSES)
    if state.house is not None:
        strays = state.house.friendly_fire(state, hero, zone, strays)
    if strays > 0:
        state.note("friendly-fire", hero.seat, zone, amount=strays)
        blows = Blows(state, zone, friends, vec[CardId]())
        blows.share(strays, damage=shot.damage)
        blows.land(FRIENDLY_FIRE, hero.name)


def _suffer_ripostes(state: State, hero: Hero) -> None:
    for kind in state.catalog.riposters:
        if hero.on_board and state.count(hero.zone, kind):
            state.judge()  # a kill that won the game came first
            if not state.over:
                enemy = state.catalog.enemies[kind]
                wound_hero(state, hero, enemy.ripostes, RIPOSTE, enemy.id)
