"""What a hero's cards and skills add up to."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import same_numbers
from simulator.core.moments import ALWAYS
from simulator.core.profile import Profile, applies, is_named
from simulator.core.setup import OUTFITS, Ability, Setup
from simulator.model.cards import Attack, Card, Character
from simulator.model.effects import FREE_ACTIONS, Effect
from simulator.model.value import NONE

HAND: Final = 0
BODY: Final = 1
BACKPACK: Final = 2
ESCORT: Final = 3  # a bystander walks beside the hero, and takes no room

_PURPOSES: Final = len(FREE_ACTIONS)


@mypyc_attr(acyclic=True)
class Item:
    """One card that a hero holds."""

    def __init__(self, card: i64, slot: i64, loaded: bool = True) -> None:
        self.card = card
        self.slot = slot
        self.loaded = loaded


@mypyc_attr(acyclic=True)
class Outfit:
    """What a hero's skills and the cards that are where they work add up to.

    A card that does nothing until it is used is no part of it, so a few outfits serve many kits.
    """

    def __init__(
        self, setup: Setup, character: Character, skills: vec[i64], at_hand: vec[i64], items: list[Item]
    ) -> None:
        # Not the setup itself, which holds outfits: a table would then wait for the garbage collector.
        self._rules = setup.rules
        self._cards = setup.cards
        self._card_abilities = setup.card_abilities
        self._works_anywhere = setup.works_anywhere
        self.character = character
        self.skills = skills
        self.at_hand = at_hand  # a code for each item that may work
        self.wearable = setup.wearable[character.id]
        self.ready: list[Item] = []  # those that do
        self.passives: list[Ability] = []
        self.modifiers: list[Effect] = []
        self.abilities: list[Ability] = []  # those of skills that are used, or wait for a moment
        self.profiles: list[Profile] = []  # the best way to make each attack
        self.attacks: list[Profile] = []  # every way, as one of a dual pair may attack alone
        self.allowance = vec[i64]([0] * _PURPOSES)  # actions in a turn, by what they are good for
        self.allowance[0] = setup.rules.actions
        self.armor: i64 = 0
        self.shield: i64 = 0
        self.slippery = False
        self.scavenges = False
        self.iron_hide: i64 = 0
        self.rerolls: i64 = 0  # those that are good for any roll
        self.moments: i64 = 0  # of those abilities
        self.unpacks = False  # some cards work from the backpack
        for skill in skills:
            self._learn(setup.skill_abilities[skill])
        for item in items:
            if setup.shapes_outfit[item.card] and self.works(item):
                self._wear(item)
        self._arm()
        self.tools = vec[i64]()  # the cards that open doors
        self.empty = vec[i64]()  # and those to reload
        for item in self.ready:
            if setup.cards[item.card].door and item.card not in self.tools:
                self.tools = append(self.tools, item.card)
            if not item.loaded and item.card not in self.empty:
                self.empty = append(self.empty, item.card)

    def is_for(self, character: Character, skills: vec[i64], at_hand: vec[i64]) -> bool:
        return self.character is character and same_numbers(self.at_hand, at_hand) and same_numbers(self.skills, skills)

    def works(self, item: Item) -> bool:
        if item.slot != BACKPACK or self._works_anywhere[item.card]:
            return True
        return self.unpacks and self._always_in_hand(self._cards[item.card])

    def profile(self, attack: Attack, card: i64, weapons: i64) -> Profile:
        profile = Profile(attack, card, weapons)
        printed = None if card == NONE else self._cards[card]
        for modifier in self.modifiers:
            if applies(modifier, attack, printed):
                profile.fold(modifier, self._rules)
        if card != NONE and not self._is_ready(card):
            # An object lies on the floor, so only its own attack feels its modifiers.
            for ability in self._card_abilities[card]:
                if ability.modifies and ability.moment == ALWAYS:
                    profile.fold(ability.effect, self._rules)
        return profile

    def _is_ready(self, card: i64) -> bool:
        for item in self.ready:
            if item.card == card:
                return True
        return False

    def _learn(self, abilities: list[Ability]) -> None:
        for ability in abilities:
            effect = ability.effect
            if ability.moment != ALWAYS:
                if ability.card == NONE:
                    self.abilities.append(ability)
                    self.moments |= ability.moment
                continue
            self.passives.append(ability)
            if ability.modifies:
                self.modifiers.append(effect)
                if not effect.attack and not effect.card:
                    self.rerolls += [more.type for more in (effect, *effect.also)].count("reroll")
            elif effect.type == "extra-action":
                self.allowance[ability.free_action] += effect.amount
            elif effect.type == "slippery":
                self.slippery = True
            elif effect.type == "scavenge":
                self.scavenges = self.scavenges or effect.amount > 0
            elif effect.type == "iron-hide":
                self.iron_hide = best_roll(self.iron_hide, effect.amount)
            elif effect.type == "always-in-hand":
                self.unpacks = True

    def _wear(self, item: Item) -> None:
        card = self._cards[item.card]
        # A second copy of a card adds a weapon, but not its effects again.
        if not self._is_ready(item.card):
            self._learn(self._card_abilities[item.card])
        self.ready.append(item)
        if card.armor and card.slot == "hand":
            self.shield = best_roll(self.shield, card.armor)
        elif card.armor:
            self.armor = best_roll(self.armor, card.armor)

    def _always_in_hand(self, card: Card) -> bool:
        for ability in self.passives:
            if ability.effect.type == "always-in-hand" and is_named(card, ability.effect.card):
                return True
        return False

    def _arm(self) -> None:
        if self.character.attack is not None:
            self.profiles.append(self.profile(self.character.attack, NONE, 1))
            self.attacks.append(self.profiles[0])
        seen = vec[i64]()
        for item in self.ready:
            attacks = self._cards[item.card].attacks
            if attacks and item.card not in seen:
                seen = append(seen, item.card)
                for attack in attacks:
                    self._add_weapon(attack, item.card)

    def _add_weapon(self, attack: Attack, card: i64) -> None:
        """An action uses two cards at most: a dual pair, or one weapon and the card that assists it."""
        profile = self.profile(attack, card, 1)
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
                ways = [pair, profile] if pair.dice >= profile.dice else [profile, pair]
        self.profiles.append(ways[0])
        self.attacks += ways

    def _assist_of(self, card: i64) -> i64:
        for ability in self.passives:
            if ability.card == card and ability.effect.type == "assist":
                return ability.effect.amount
        return 0

    def _best_assist(self, weapon: i64, held: i64) -> i64:
        best: i64 = 0
        for ability in self.passives:
            if ability.effect.type == "assist" and (ability.card != weapon or held > 1):
                best = max(best, ability.effect.amount)
        return best


def best_roll(first: i64, second: i64) -> i64:
    """The easier of two rolls to make, where 0 is no roll at all."""
    return min(first, second) if first and second else max(first, second)


def outfit_of(
    setup: Setup, character: Character, skills: vec[i64], items: list[Item], before: Outfit | None = None
) -> Outfit:
    """Often it is the hero's outfit from `before`. The same few turn up in game after game, so the setup keeps some."""
    unpacked = False
    for skill in skills:
        unpacked = unpacked or setup.skill_unpacks[skill]
    at_hand = vec[i64]()
    for item in items:
        if setup.shapes_outfit[item.card] and (unpacked or item.slot != BACKPACK or setup.works_anywhere[item.card]):
            unpacked = unpacked or setup.card_unpacks[item.card]
            packed = item.slot == BACKPACK and not setup.works_anywhere[item.card]
            at_hand = append(at_hand, 4 * item.card + (2 if packed else 0) + (1 if item.loaded else 0))
    if before is not None and before.is_for(character, skills, at_hand):
        return before
    place = _hash(_hash(997 * i64(ord(character.id[0])) + 131 * i64(ord(character.id[-1])), skills), at_hand)
    outfit = setup.outfits[place]
    if outfit is None or not outfit.is_for(character, skills, at_hand):
        outfit = Outfit(setup, character, skills, at_hand, items)
        setup.outfits[place] = outfit
    return outfit


def _hash(start: i64, numbers: vec[i64]) -> i64:
    for number in numbers:
        start = (start * 331 + number + 1) & (OUTFITS - 1)
    return start & (OUTFITS - 1)
