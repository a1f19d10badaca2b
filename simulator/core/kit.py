"""A hero's cards and skills, and what they add up to."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.profile import Profile, applies, is_named
from simulator.core.setup import Ability, Setup
from simulator.model.cards import Attack, Card, Character
from simulator.model.effects import FREE_ACTIONS, Effect
from simulator.model.value import NONE

HAND: Final = 0
BODY: Final = 1
BACKPACK: Final = 2
ESCORT: Final = 3  # a bystander walks beside the hero, and takes no room

_PURPOSES: Final = len(FREE_ACTIONS)


class Item:
    """One card that a hero holds."""

    def __init__(self, card: i64, slot: i64, loaded: bool = True) -> None:
        self.card = card
        self.slot = slot
        self.loaded = loaded


class Kit:
    """Never changes, so forks share it; any change of cards or skills makes a new one."""

    def __init__(self, setup: Setup, character: Character, skills: vec[i64], items: list[Item]) -> None:
        self.setup = setup
        self.character = character
        self.skills = skills
        self.items = items
        self.ready: list[Item] = []  # the cards that are where they work
        self.passives: list[Ability] = []
        self.modifiers: list[Effect] = []
        self.abilities: list[Ability] = []  # those that are used, or wait for a moment
        self.profiles: list[Profile] = []
        self.allowance = vec[i64]([0] * _PURPOSES)  # actions in a turn, by what they are good for
        self.allowance[0] = setup.rules.actions
        self.armor: i64 = 0
        self.shield: i64 = 0
        self.slippery = False
        for skill in skills:
            self._learn(setup.skill_abilities[skill])
        for item in items:
            self._wear(item)
        self._arm()

    def with_items(self, items: list[Item]) -> "Kit":
        return Kit(self.setup, self.character, self.skills, items)

    def with_skill(self, skill: i64) -> "Kit":
        return Kit(self.setup, self.character, append(self.skills[:], skill), self.items)

    def without(self, card: i64, from_hand: bool = False) -> list[Item]:
        """The items less one copy: a spare one by preference, or else one in use."""
        chosen: i64 = NONE
        for place in range(i64(len(self.items))):
            item = self.items[place]
            if item.card == card and (chosen == NONE or (item.slot != BACKPACK) == from_hand):
                chosen = place
        items = list(self.items)
        items.pop(chosen)
        return items

    def count(self, card: i64) -> i64:
        copies: i64 = 0
        for item in self.items:
            if item.card == card:
                copies += 1
        return copies

    def cards_of(self, kind: str) -> vec[i64]:
        cards = vec[i64]()
        for item in self.items:
            if self.setup.cards[item.card].kind == kind:
                cards = append(cards, item.card)
        return cards

    def load(self) -> i64:
        """The number of cards that need room."""
        cards: i64 = 0
        for item in self.items:
            if self.setup.cards[item.card].kind != "bystander":
                cards += 1
        return cards

    def passive(self, kind: str, action: str = "") -> i64:
        """The summed amounts of the passive effects of one type."""
        total: i64 = 0
        for ability in self.passives:
            if ability.effect.type == kind and (not action or ability.effect.action == action):
                total += ability.effect.amount
        return total

    def profile(self, attack: Attack, card: i64, weapons: i64) -> Profile:
        profile = Profile(attack, card, weapons)
        printed = None if card == NONE else self.setup.cards[card]
        for modifier in self.modifiers:
            if applies(modifier, attack, printed):
                profile.fold(modifier, self.setup.rules)
        if card != NONE and not self._is_ready(card):
            # An object lies on the floor, so only its own attack feels its modifiers.
            for ability in self.setup.card_abilities[card]:
                if ability.modifies and ability.effect.when == "always":
                    profile.fold(ability.effect, self.setup.rules)
        return profile

    def _is_ready(self, card: i64) -> bool:
        for item in self.ready:
            if item.card == card:
                return True
        return False

    def _learn(self, abilities: list[Ability]) -> None:
        for ability in abilities:
            effect = ability.effect
            if effect.when != "always":
                self.abilities.append(ability)
                continue
            self.passives.append(ability)
            if ability.modifies:
                self.modifiers.append(effect)
            elif effect.type == "extra-action":
                self.allowance[ability.free_action] += effect.amount
            elif effect.type == "slippery":
                self.slippery = True

    def _wear(self, item: Item) -> None:
        card = self.setup.cards[item.card]
        if item.slot == BACKPACK and card.slot != "any" and not self._always_in_hand(card):
            return
        # A second copy of a card adds a weapon, but not its effects again.
        if not self._is_ready(item.card):
            self._learn(self.setup.card_abilities[item.card])
        self.ready.append(item)
        if card.armor and card.slot == "hand":
            self.shield = card.armor if self.shield == 0 else min(self.shield, card.armor)
        elif card.armor:
            self.armor = card.armor if self.armor == 0 else min(self.armor, card.armor)

    def _always_in_hand(self, card: Card) -> bool:
        for ability in self.passives:
            if ability.effect.type == "always-in-hand" and is_named(card, ability.effect.card):
                return True
        return False

    def _arm(self) -> None:
        if self.character.attack is not None:
            self.profiles.append(self.profile(self.character.attack, NONE, 1))
        seen = vec[i64]()
        for item in self.ready:
            attacks = self.setup.cards[item.card].attacks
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
        if copies > 1 and self._is_dual(attack, card):
            pair = self.profile(attack, card, 2)
            if pair.melee:
                pair.bonus_dice += 2 * self._assist_of(card)
            if pair.dice >= profile.dice:
                profile = pair
        self.profiles.append(profile)

    def _is_dual(self, attack: Attack, card: i64) -> bool:
        for modifier in self.modifiers:
            if modifier.type == "dual" and applies(modifier, attack, self.setup.cards[card]):
                return True
        return attack.dual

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
