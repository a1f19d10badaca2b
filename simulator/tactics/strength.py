"""How strong a dashboard is, on a scale where 1 is about one more kill for each attack."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.combat import face
from simulator.core.rules.dice import success_chance
from simulator.core.rules.wounds import armor_rerolls, armor_roll
from simulator.core.state.costs import ANY, COMBAT, MAGIC, MOVE, SEARCH, SPELL, purpose_of
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.profile import NEVER, AttackProfile
from simulator.model.enemies import Enemy
from simulator.model.numbers import EnemyType
from simulator.tactics.knowledge import Knowledge
from simulator.tactics.odds import lucky_kill

# Places in a dashboard's merits.
_DOOR: Final = -2
_REST: Final = -1


def save_chance(dashboard: Dashboard) -> float:
    """The chance that armor cancels one wound."""
    needs = armor_roll(dashboard)
    chance = success_chance(needs) if needs else 0.0
    saves = chance
    for _reroll in range(armor_rerolls(dashboard)):
        saves += (1.0 - saves) * chance * 0.8  # less than in full, as all the dice are rolled again
    return saves


def attack_pace(dashboard: Dashboard, profile: AttackProfile) -> float:
    """Attacks in a busy turn, against the two of a plain hero."""
    purpose = purpose_of(profile.attack)
    allowance = dashboard.stats.allowance
    free = allowance[purpose] + allowance[COMBAT] + (allowance[SPELL] if purpose == MAGIC else i64(0))
    attacks = 0.66 * float(allowance[ANY]) + 0.8 * float(free)
    return 0.5 * (0.5 + 0.4 * attacks if profile.reload else attacks)


def _kill_rate(knowledge: Knowledge, profile: AttackProfile, kind: EnemyType, tails: vec[float]) -> float:
    """Kills of one type in one attack, with each further one less likely to be there to kill."""
    enemy = knowledge.catalog.enemies[kind]
    needs = profile.hits_to_kill(enemy, knowledge.catalog.rules)
    share = 1.0
    if enemy.health:
        needs = 1 if profile.damage_to(enemy) >= enemy.hurt_by else NEVER
        share = min(float(profile.damage_to(enemy)) / float(enemy.health[1]), 1.0)
    if enemy.boss and profile.spares_bosses:
        return 0.0
    if needs == NEVER:
        return share * lucky_kill(profile, enemy)
    rate = 0.0
    for figure in range(1, min(i64(enemy.figures), 5) + 1):
        if figure * needs >= len(tails):
            break
        rate += share * tails[figure * needs] * (1.5 if profile.reaper and figure == 1 else 1.0)
        share *= 0.8
    return rate


def merits(knowledge: Knowledge, dashboard: Dashboard) -> vec[float]:
    """By enemy type, the best kill rate in the hero's own zone and beyond it; then the best door tool; then all else.

    Plain weapons do not affect each other, so the merits are the greatest of those with each weapon alone.
    """
    stats = dashboard.stats
    found = vec[float]([0.0] * (2 * knowledge.catalog.kind_count + 2))
    for profile in stats.profiles:
        _note_rates(knowledge, profile, attack_pace(dashboard, profile), found)
    for tool in stats.tools:
        found[_DOOR] = max(found[_DOOR], 0.06 + 0.14 * success_chance(knowledge.catalog.cards[tool].door))
    rest = 1.1 * save_chance(dashboard) + 0.35 * float(stats.allowance[MOVE]) + 0.15 * float(stats.allowance[SEARCH])
    for ability in dashboard.abilities:
        rest += knowledge.ability_strengths[ability.number]
    for ability in stats.passives:
        rest += knowledge.ability_strengths[ability.number]
    for ability in stats.situational:
        rest += knowledge.ability_strengths[ability.number] * (-1.0 if ability.effect.amount < 0 else 1.0)
    found[_REST] = rest
    return found


def strength_of(knowledge: Knowledge, found: vec[float]) -> float:
    total = found[_REST]
    for kind in range(knowledge.catalog.kind_count):
        if knowledge.shares[kind] > 0.0:
            total += knowledge.shares[kind] * _against(
                knowledge.catalog.enemies[kind], found[2 * kind], found[2 * kind + 1]
            )
    return total + found[_DOOR]


def _note_rates(knowledge: Knowledge, profile: AttackProfile, pace: float, found: vec[float]) -> None:
    """A boss is worth more Power."""
    rules = knowledge.catalog.rules
    dice = max(profile.dice, 0 if profile.counted is None else 3)
    power: i64 = rules.round_power if knowledge.has_power else 0
    usual = knowledge.tails(profile, dice + power, 0)
    against_boss = knowledge.tails(profile, dice + 3 * power, 0) if power else usual
    safe = rules.friendly_fire == "never" or profile.spares_friends or profile.point_blank
    for kind in range(knowledge.catalog.kind_count):
        if knowledge.shares[kind] > 0.0:
            enemy = knowledge.catalog.enemies[kind]
            shot, tails = profile, against_boss if enemy.boss else usual
            if profile.pending is not None:
                shot = profile.copy()
                face(rules, shot, [enemy.id])
                tails = knowledge.tails(shot, max(dice + shot.dice - profile.dice, 0) + power, 0)
            rate = _kill_rate(knowledge, shot, kind, tails) * pace
            if profile.min_range == 0:
                found[2 * kind] = max(found[2 * kind], rate if safe else 0.5 * rate)
            if profile.max_range > 0:
                found[2 * kind + 1] = max(found[2 * kind + 1], rate * (0.88 + 0.12 * float(min(profile.max_range, 3))))


def _against(enemy: Enemy, near: float, far: float) -> float:
    """A hero wants something for their own zone and something for the next, and above all any answer at all."""
    best = max(near, far)
    return 0.35 * near + 0.55 * far + 0.3 * best + (2.5 if enemy.toughness > 1 else 0.5) * min(best, 0.6)
