"""What a player can work out from the cards and the mission before the first move."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import seeded
from simulator.core.counts import count_of
from simulator.core.rules.dice import success_chance
from simulator.core.state.catalog import Catalog
from simulator.core.state.moments import AFTER_ATTACK
from simulator.core.state.profile import AttackProfile
from simulator.mechanisms.door_rolls import DoorRolls
from simulator.mechanisms.noise import Noise
from simulator.mechanisms.power import Power
from simulator.mechanisms.searching import Searching
from simulator.mechanisms.slots import Slots
from simulator.mechanisms.traits import Traits
from simulator.model.cards import Card
from simulator.tactics.abilities import ability_strength
from simulator.tactics.odds import hit_odds, menace
from simulator.tactics.row_cache import RowCache
from simulator.tactics.spawn_odds import SpawnOdds

# A newer entry replaces an older one in its place, which keeps a long run's memory flat.
CACHE_SIZE: Final = 1 << 15

# What a card adds to a dashboard's strength. Only cards of one role affect each other's worth.
FIGHTS: Final = 0
GUARDS: Final = 1
STANDS_ALONE: Final = 2


class Knowledge:
    """Shared by all games of one scenario. Its caches hold pure results, so no game can affect another."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        cards = range(len(catalog.cards))
        self.menace = vec[float]([menace(enemy) for enemy in catalog.enemies])
        self.shares = _shares(catalog)  # by enemy type: its part of the horde's menace
        self.wanted = _wanted(catalog)  # by card: copies that a goal or lock needs
        self.spills = vec[bool]([_has_effect(catalog, card, "spill") for card in cards])
        self.ignites = vec[bool]([_has_effect(catalog, card, "ignite") for card in cards])
        self.inert = vec[bool]([_is_inert(card) for card in catalog.cards])
        self.death_loses = _death_loses(catalog)
        self.commonest = _greatest(self.shares)  # the enemy type
        tough = [
            self.shares[kind] if enemy.toughness > 1 and enemy.figures > 2 else 0.0
            for kind, enemy in enumerate(catalog.enemies)
        ]
        self.toughest = _greatest(vec[float](tough)) if any(tough) else self.commonest  # of the common types
        self.spawn_odds = SpawnOdds(catalog)
        self.uses_slots = catalog.has(Slots)
        self.doors_need_tools = catalog.has(DoorRolls)
        self.horde_hears = catalog.has(Noise)
        self.searches = catalog.has(Searching) and "search" not in catalog.rules.banned_actions
        self.attacks_burn = any(it.effect.type == "burn" and it.moment & AFTER_ATTACK for it in catalog.abilities)
        self.has_fugitives = any(enemy.flees and self.shares[kind] > 0.0 for kind, enemy in enumerate(catalog.enemies))
        self.has_levels = any(catalog.card_levels)
        self.has_power = catalog.has(Power)
        self.has_traits = catalog.has(Traits) and "gain-trait" not in catalog.rules.banned_actions
        self.roles = vec[i64]([_role(card) for card in catalog.cards])
        self.plain_weapons = vec[bool](
            [bool(card.attacks) and not (card.effects or card.armor) for card in catalog.cards]
        )
        self.ability_strengths = vec[float]([ability_strength(ability) for ability in catalog.abilities])
        self.extras = vec[float]([_extra(catalog, card) for card in cards])
        # A set of cards and skills is keyed by the sum of its members' tags.
        luck = seeded(0, 0, "tags")
        self.tags = vec[i64](
            [luck.word(0, 0, n) << 24 ^ luck.word(1, 0, n) for n in range(len(cards) + len(catalog.skills))]
        )
        self.hero_tags = {
            name: int(luck.word(2, 0, n) << 24 ^ luck.word(3, 0, n)) for n, name in enumerate(catalog.characters)
        }
        self._tails = RowCache()
        # `gear` keeps its results in these.
        self.strengths = vec[float]([-1.0] * (2 * CACHE_SIZE))  # each after its tag, so that one fetch brings both
        self.merits = RowCache()
        self.lifts = RowCache()

    def tails(self, profile: AttackProfile, dice: i64, deflected: i64) -> vec[float]:
        """By n: the chance of at least n hits, for a hero who re-rolls any result below the mean."""
        flags = 2 * min(profile.reroll, 31) + (1 if profile.roll_six else 0)
        key = (((dice * 64 + deflected) * 64 + profile.reroll_misses) * 16 + profile.accuracy) * 16 + profile.roll_bonus
        key = key * 64 + flags
        if profile.free_hits or profile.six_hits:
            key += (min(profile.free_hits, 31) * 32 + min(profile.six_hits, 31)) << 40
        known = self._tails.recall(key)
        if len(known):
            return known
        return self._tails.keep(key, _tails(profile, dice, deflected, self.catalog.rules.rerolls_stack))


def _tails(profile: AttackProfile, dice: i64, deflected: i64, stacks: bool) -> vec[float]:
    shot = profile.copy()
    shot.own_dice, shot.bonus_dice, shot.deflected = dice, 0, deflected
    average = float(dice) * success_chance(shot.accuracy)
    tails = vec[float]()
    at_least = 1.0
    for chance in hit_odds(shot, [float(hits) < average - 1e-9 for hits in range(dice + 1)], stacks):
        if at_least > 1e-4:
            tails = append(tails, at_least)
        at_least -= chance
    return append(tails, 0.0)


def _shares(catalog: Catalog) -> vec[float]:
    shares = vec[float]([0.0] * catalog.kind_count)
    bosses = catalog.kinds_named("boss")
    for card in catalog.spawn_cards:
        for line in card.lines[:3]:
            if line.type in ("spawn", "rush", "boss") and line.count:
                shares[catalog.enemy_number[line.enemy]] += float(card.count * line.count)
            for kind in bosses if line.type == "boss" else vec[i64]():
                shares[kind] += float(card.count) / float(len(bosses))
    for figures in catalog.map.enemies:
        for kind in catalog.kinds_named(figures.enemy):
            shares[kind] += float(figures.count)
    total = 1e-9
    for kind in range(catalog.kind_count):
        enemy = catalog.enemies[kind]
        shares[kind] *= 1.0 if enemy.flees else menace(enemy)
        total += shares[kind]
    return vec[float]([share / total for share in shares])


def _greatest(shares: vec[float]) -> i64:
    greatest: i64 = 0
    for place in range(len(shares)):
        greatest = place if shares[place] > shares[greatest] else greatest
    return greatest


def _wanted(catalog: Catalog) -> vec[i64]:
    wanted = vec[i64]([0] * len(catalog.cards))
    for test in catalog.tests:
        if not test.condition.negate and test not in catalog.losses:
            for card in test.cards:
                wanted[card] = max(wanted[card], count_of(test.cards, card))
    for loss in catalog.scenario.losses:
        if loss.event == "bystander-died":
            for number, printed in enumerate(catalog.cards):
                if printed.kind == "bystander" and loss.count == 1 and loss.subject in ("", printed.id):
                    wanted[number] = 1
    return wanted


def _role(card: Card) -> i64:
    changes = [effect for effect in card.effects if effect.when == "always" and effect.type != "draw-more"]
    if card.attacks or card.door or changes or (card.armor and card.effects):
        return FIGHTS
    return GUARDS if card.armor else STANDS_ALONE


def _extra(catalog: Catalog, card: int) -> float:
    total = 0.0
    for ability in catalog.card_abilities[card]:
        total += ability_strength(ability)
    return total


def _is_inert(card: Card) -> bool:
    """It adds nothing to a dashboard's strength, like food."""
    return not (card.attacks or card.armor or card.door) and all(effect.type == "gain-xp" for effect in card.effects)


def _has_effect(catalog: Catalog, card: int, kind: str) -> bool:
    return any(effect.type == kind for effect in catalog.cards[card].effects)


def _death_loses(catalog: Catalog) -> bool:
    everyone = any(
        goal.who == "all" and goal.type in ("reach-exit", "occupy", "reach-level") for goal in catalog.scenario.goals
    )
    return everyone or any(loss.event == "hero-died" for loss in catalog.scenario.losses)
