"""A hero's cards and skills."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.moments import ALWAYS
from simulator.core.outfit import BACKPACK, Item, Outfit, outfit_of
from simulator.core.profile import Profile
from simulator.core.setup import Setup
from simulator.model.cards import Attack, Character
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Kit:
    """Never changes, so forks share it; any change of cards or skills makes a new one."""

    def __init__(self, setup: Setup, items: list[Item], outfit: Outfit) -> None:
        self.setup = setup
        self.character = outfit.character
        self.skills = outfit.skills
        self.items = items
        self.outfit = outfit
        self.abilities = outfit.abilities  # those that are used, or wait for a moment
        self.moments = outfit.moments  # of those abilities
        self.load: i64 = 0  # the cards that need room
        self.tradable: i64 = 0
        for item in items:
            self.load += 0 if setup.is_bystander[item.card] else 1
            self.tradable += 0 if setup.is_trait[item.card] else 1
            if setup.is_usable[item.card] and outfit.works(item):
                self._learn(item.card)

    def _learn(self, card: i64) -> None:
        """A second copy of a card adds nothing."""
        for ability in self.abilities:
            if ability.card == card:
                return
        if self.abilities is self.outfit.abilities:
            self.abilities = [ability for ability in self.abilities]
        for ability in self.setup.card_abilities[card]:
            if ability.moment != ALWAYS:
                self.abilities.append(ability)
                self.moments |= ability.moment

    def with_items(self, items: list[Item]) -> "Kit":
        return Kit(self.setup, items, outfit_of(self.setup, self.character, self.skills, items, self.outfit))

    def with_item(self, added: Item) -> "Kit":
        items = [item for item in self.items]
        items.append(added)
        return self.with_items(items)

    def with_skill(self, skill: i64) -> "Kit":
        return new_kit(self.setup, self.character, append(self.skills[:], skill), self.items)

    def without_skill(self, skill: i64) -> "Kit":
        return new_kit(self.setup, self.character, vec[i64]([own for own in self.skills if own != skill]), self.items)

    def without(self, card: i64, from_hand: bool = False) -> list[Item]:
        """The items less one copy: a spare one by preference, or else one in use."""
        chosen: i64 = NONE
        for place in range(i64(len(self.items))):
            item = self.items[place]
            if item.card == card and (chosen == NONE or (item.slot != BACKPACK) == from_hand):
                chosen = place
        return [self.items[place] for place in range(i64(len(self.items))) if place != chosen]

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

    def passive(self, kind: str, action: str = "") -> i64:
        """The summed amounts of the passive effects of one type."""
        total: i64 = 0
        for ability in self.outfit.passives:
            if ability.effect.type == kind and (not action or ability.effect.action == action):
                total += ability.effect.amount
        return total

    def profile(self, attack: Attack, card: i64, weapons: i64) -> Profile:
        return self.outfit.profile(attack, card, weapons)


def new_kit(setup: Setup, character: Character, skills: vec[i64], items: list[Item]) -> Kit:
    return Kit(setup, items, outfit_of(setup, character, skills, items))
