"""How strong a kit is, on a scale where 1 is about one more kill for each attack."""

from mypy_extensions import i64

from simulator.core.hero import ANY, COMBAT, MAGIC, MOVE, SEARCH, SPELL, purpose_of
from simulator.core.kit import Kit
from simulator.core.profile import NEVER, Profile
from simulator.core.wounds import armor_roll, rerolls_armor
from simulator.tactics.abilities import ability_strength
from simulator.tactics.lore import Lore
from simulator.tactics.odds import success_chance


def save_chance(kit: Kit) -> float:
    """The chance that armor cancels one wound."""
    needs = armor_roll(kit)
    chance = success_chance(needs) if needs else 0.0
    return chance + (1.0 - chance) * chance * 0.8 if rerolls_armor(kit) else chance


def attack_pace(kit: Kit, profile: Profile) -> float:
    """Attacks in a busy turn, against the two of a plain hero."""
    purpose = purpose_of(profile.attack)
    free = kit.allowance[purpose] + kit.allowance[COMBAT] + (kit.allowance[SPELL] if purpose == MAGIC else 0)
    attacks = 0.66 * float(kit.allowance[ANY]) + 0.8 * float(free)
    return 0.5 * (0.5 + 0.4 * attacks if profile.reload else attacks)


def kill_rate(lore: Lore, profile: Profile, kind: i64) -> float:
    """Kills of one type in one attack, with each further one less likely to be there to kill."""
    setup = lore.setup
    enemy = setup.enemies[kind]
    spare_dice = setup.rules.round_power * (3 if enemy.boss else 1) if lore.has_power else 0
    tails = lore.tails(profile, max(profile.dice, 0 if profile.counted is None else 3) + spare_dice, 0)
    needs = profile.hits_to_kill(enemy, setup.rules)
    share = 1.0
    if enemy.health:
        needs = 1 if profile.damage >= enemy.hurt_by else NEVER
        share = min(float(profile.damage) / float(enemy.health[1]), 1.0)
    if enemy.boss and profile.spares_bosses:
        return 0.0
    rate = 0.0
    for figure in range(1, min(i64(enemy.figures), 5) + 1):
        if figure * needs < len(tails):
            rate += share * tails[figure * needs] * (1.5 if profile.reaper and figure == 1 else 1.0)
        share *= 0.8
    return rate


def strength(lore: Lore, kit: Kit) -> float:
    total = 1.1 * save_chance(kit) + 0.35 * float(kit.allowance[MOVE]) + 0.15 * float(kit.allowance[SEARCH])
    for kind in range(lore.setup.kind_count):
        if lore.shares[kind] > 0.0:
            total += lore.shares[kind] * _against(lore, kit, kind)
    for abilities in (kit.abilities, kit.passives):
        for ability in abilities:
            total += ability_strength(ability)
    door = 0.0
    for item in kit.ready:
        if lore.setup.cards[item.card].door:
            door = max(door, 0.06 + 0.14 * success_chance(lore.setup.cards[item.card].door))
    return total + door


def _against(lore: Lore, kit: Kit, kind: i64) -> float:
    """A kit wants something for the hero's own zone and something for the next, and above all any answer at all."""
    near = 0.0
    far = 0.0
    careless = lore.setup.rules.friendly_fire == "never"
    for profile in kit.profiles:
        rate = kill_rate(lore, profile, kind) * attack_pace(kit, profile)
        if profile.min_range == 0:
            near = max(near, rate if careless or profile.spares_friends or profile.point_blank else 0.5 * rate)
        if profile.max_range > 0:
            far = max(far, rate * (0.88 + 0.12 * float(min(profile.max_range, 3))))
    best = max(near, far)
    return (
        0.35 * near
        + 0.55 * far
        + 0.3 * best
        + (2.5 if lore.setup.enemies[kind].toughness > 1 else 0.5) * min(best, 0.6)
    )
