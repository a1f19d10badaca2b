"""What a hero's cards and skills add up to."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import same_numbers
from simulator.core.kinds.ability import Ability, Modifier
from simulator.core.state.catalog import KEPT_STATS, Catalog
from simulator.core.state.costs import ANY
from simulator.core.state.moments import ALWAYS, Moment
from simulator.core.state.profile import AttackProfile, applies, is_named
from simulator.model.cards import Attack, Character
from simulator.model.effects import FREE_ACTIONS
from simulator.model.numbers import CardId, EnemyType, SkillId
from simulator.model.value import NONE

# Where a card is. Only one in the backpack is out of use.
HAND: Final = 0
BODY: Final = 1
BACKPACK: Final = 2
BESIDE: Final = 3  # it takes no room

_PURPOSES: Final = len(FREE_ACTIONS)


@mypyc_attr(acyclic=True)
class Item:
    """One card that a hero holds."""

    def __init__(self, card: CardId, slot: i64, loaded: bool = True) -> None:
        self.card = card
        self.slot = slot
        self.loaded = loaded


@mypyc_attr(acyclic=True)
class Circumstances:
    """What shapes a hero's stats besides cards and skills. It never changes."""

    def __init__(self, level: i64, effects: list[Ability]) -> None:
        self.level = level  # for the cards that ask for one
        self.effects = effects  # the situational ones in force, whoever holds them

    def equals(self, other: "Circumstances") -> bool:
        return self is other or (self.level == other.level and self.effects == other.effects)


PLAIN: Final = Circumstances(0, [])


@mypyc_attr(acyclic=True)
class Stats:
    """Of a hero's skills, and of the cards that are where they work.

    A card that does nothing until it is used is no part of them, so the same stats serve many dashboards.
    """

    def __init__(
        self,
        catalog: Catalog,
        character: Character,
        skills: vec[SkillId],
        at_hand: vec[i64],
        items: list[Item],
        circumstances: Circumstances,
    ) -> None:
        # Not the catalog itself, which holds stats: a table would then wait for the garbage collector.
        self._rules = catalog.rules
        self._cards = catalog.cards
        self._card_abilities = catalog.card_abilities
        self._works_anywhere = catalog.works_anywhere
        self._levels = catalog.card_levels
        self.character = character
        self.skills = skills
        self.at_hand = at_hand  # a code for each item that may work
        self.circumstances = circumstances
        self.wearable = catalog.wearable[character.id]  # by card
        self.ready: list[Item] = []  # those that do
        self.passives: list[Ability] = []  # every effect that is always on
        self.abilities: list[Ability] = []  # those of skills that are used, or wait for a moment
        self.moments: Moment = 0  # of those abilities
        self.situational: list[Ability] = []  # the hero's own, in force or not
        self.armor: i64 = 0
        self.shield: i64 = 0

        # Passives and modifiers set these.
        self.modifiers: list[Modifier] = []
        self.assists: list[Ability] = []
        self.allowance = vec[i64]([0] * _PURPOSES)  # actions in a turn, by what they are good for
        self.allowance[ANY] = catalog.rules.actions
        self.extra_cards = vec[i64]([0] * _PURPOSES)  # by the action that draws them
        self.slippery = False
        self.immune = vec[EnemyType]()
        self.iron_hide: i64 = 0
        self.rerolls: i64 = 0  # those that are good for any roll
        self.readied: list[str] = []  # the ids and tags of cards that work from the backpack
        self.starting_cards: list[str] = []
        self.grants: list[str] = []  # the names of passives that a mechanism's rules look for

        for skill in skills:
            self._learn(catalog.skill_abilities[skill])
        for item in items:
            if catalog.shapes_stats[item.card] and self.works(item):
                self._wear(item)
        for ability in circumstances.effects:
            self._adopt(ability)
        self.rerolls = self.rerolls if catalog.rules.rerolls_stack else min(self.rerolls, 1)
        self.profiles: list[AttackProfile] = []  # the best way to make each attack
        self.attacks: list[AttackProfile] = []  # every way, as one of a dual pair may attack alone
        self._arm()
        self.tools = vec[CardId]()  # the cards that open doors
        self.empty = vec[CardId]()  # and those to reload
        for item in self.ready:
            if catalog.cards[item.card].door and item.card not in self.tools:
                self.tools = append(self.tools, item.card)
            if not item.loaded and item.card not in self.empty:
                self.empty = append(self.empty, item.card)

    def is_for(
        self, character: Character, skills: vec[SkillId], at_hand: vec[i64], circumstances: Circumstances
    ) -> bool:
        same_cards = self.character is character and same_numbers(self.at_hand, at_hand)
        return same_cards and same_numbers(self.skills, skills) and self.circumstances.equals(circumstances)

    def works(self, item: Item) -> bool:
        in_place = item.slot != BACKPACK or self._works_anywhere[item.card] or self.is_readied(item.card)
        return in_place and self._levels[item.card] <= max(self.circumstances.level, 0)

    def is_readied(self, card: CardId) -> bool:
        for name in self.readied:
            if is_named(self._cards[card], name):
                return True
        return False

    def profile(self, attack: Attack, card: CardId, weapons: i64 = 1) -> AttackProfile:
        profile = AttackProfile(attack, card, weapons)
        printed = None if card == NONE else self._cards[card]
        for modifier in self.modifiers:
            if applies(modifier.effect, attack, printed):
                modifier.fold(profile, self._rules)
        if card != NONE and not self._is_ready(card):
            # A card that nobody holds has its modifiers felt only by its own attack.
            for ability in self._card_abilities[card]:
                if isinstance(ability, Modifier) and ability.moment == ALWAYS and not ability.situational:
                    ability.fold(profile, self._rules)
        return profile

    def _is_ready(self, card: CardId) -> bool:
        for item in self.ready:
            if item.card == card:
                return True
        return False

    def _learn(self, abilities: list[Ability]) -> None:
        for ability in abilities:
            if ability.situational:
                self.situational.append(ability)
            elif ability.moment == ALWAYS or ability.card == NONE:
                self._adopt(ability)

    def _adopt(self, ability: Ability) -> None:
        if ability.moment == ALWAYS:
            self.passives.append(ability)
            ability.apply(self)
        else:
            self.abilities.append(ability)
            self.moments |= ability.moment

    def _wear(self, item: Item) -> None:
        card = self._cards[item.card]
        # A second copy of a card adds a weapon, but not its effects again.
        if not self._is_ready(item.card):
            self._learn(self._card_abilities[item.card])
        self.ready.append(item)
        if card.slot == "hand":
            self.shield = best_roll(self.shield, card.armor)
        else:
            self.armor = best_roll(self.armor, card.armor)

    def _arm(self) -> None:
        if self.character.attack is not None:
            self.profiles.append(self.profile(self.character.attack, NONE))
            self.attacks.append(self.profiles[0])
        seen = vec[CardId]()
        for item in self.ready:
            attacks = self._cards[item.card].attacks
            if attacks and item.card not in seen:
                seen = append(seen, item.card)
                for attack in attacks:
                    self._add_weapon(attack, item.card)

    def _add_weapon(self, attack: Attack, card: CardId) -> None:
        """An action uses two cards at most: a dual pair, or one weapon and the card that assists it (p. 32)."""
        profile = self.profile(attack, card)
        held: i64 = 0
        copies: i64 = 0
        for item in self.ready:
            if item.card == card:
                held += 1
                if item.loaded or not profile.reload:
                    copies += 1
        if copies == 0:
            return
        if profile.melee:
            profile.bonus_dice += self._best_assist(card, held)
        ways = [profile]
        if copies > 1:
            pair = self.profile(attack, card, 2)
            if pair.melee:
                pair.bonus_dice += 2 * self._assist_of(card)
            if not profile.dual:
                profile.pair = pair
            else:
                profile.alone = True
                ways = [pair, profile] if pair.dice >= profile.dice else [profile, pair]
        self.profiles.append(ways[0])
        self.attacks += ways

    def _assist_of(self, card: CardId) -> i64:
        for assist in self.assists:
            if assist.card == card:
                return assist.effect.amount
        return 0

    def _best_assist(self, weapon: CardId, held: i64) -> i64:
        best: i64 = 0
        for assist in self.assists:
            if assist.card != weapon or held > 1:
                best = max(best, assist.effect.amount)
        return best


def best_roll(first: i64, second: i64) -> i64:
    """The easier of two rolls to make, where 0 is no roll at all."""
    return min(first, second) if first and second else max(first, second)


def stats_of(
    catalog: Catalog,
    character: Character,
    skills: vec[SkillId],
    items: list[Item],
    circumstances: Circumstances,
    before: Stats | None = None,
) -> Stats:
    """Often they are the hero's from `before`. The same few turn up in game after game, so the catalog keeps some."""
    unpacked = False
    for skill in skills:
        unpacked = unpacked or catalog.skill_readies[skill]
    at_hand = vec[i64]()
    for item in items:
        packed = item.slot == BACKPACK and not catalog.works_anywhere[item.card]
        if catalog.shapes_stats[item.card] and (unpacked or not packed):
            unpacked = unpacked or catalog.card_readies[item.card]
            at_hand = append(at_hand, 4 * item.card + (2 if packed else 0) + (1 if item.loaded else 0))
    if before is not None and before.is_for(character, skills, at_hand, circumstances):
        return before
    place = _hash(_hash(997 * i64(ord(character.id[0])) + 131 * i64(ord(character.id[-1])), skills), at_hand)
    if circumstances is not PLAIN:
        place = _hash(place + circumstances.level + 1, vec[i64]([it.number for it in circumstances.effects]))
    stats = catalog.kept_stats[place]
    if stats is None or not stats.is_for(character, skills, at_hand, circumstances):
        stats = Stats(catalog, character, skills, at_hand, items, circumstances)
        catalog.kept_stats[place] = stats
    return stats


def _hash(start: i64, numbers: vec[i64]) -> i64:
    for number in numbers:
        start = (start * 331 + number + 1) & (KEPT_STATS - 1)
    return start & (KEPT_STATS - 1)
