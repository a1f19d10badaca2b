"""A hero's cards and skills."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.state.catalog import Catalog
from simulator.core.state.moments import ALWAYS
from simulator.core.state.stats import BACKPACK, PLAIN, Circumstances, Item, Stats, stats_of
from simulator.model.cards import Character
from simulator.model.numbers import CardId, SkillId
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Dashboard:
    """Never changes, so forks share it; any change of cards or skills makes a new one."""

    def __init__(self, catalog: Catalog, items: list[Item], stats: Stats) -> None:
        self.catalog = catalog
        self.character = stats.character
        self.skills = stats.skills
        self.items = items
        self.stats = stats
        self.abilities = stats.abilities  # those that are used, or wait for a moment
        self.moments = stats.moments  # of those abilities
        self.equipment: i64 = 0  # how many of the cards are
        self.tradable: i64 = 0
        for item in items:
            self.equipment += 1 if catalog.is_equipment[item.card] else 0
            self.tradable += 1 if catalog.is_tradable[item.card] else 0
            if catalog.is_usable[item.card] and stats.works(item):
                self._learn(item.card)

    def _learn(self, card: CardId) -> None:
        """A second copy of a card adds nothing."""
        for ability in self.abilities:
            if ability.card == card and not ability.situational:
                return
        if self.abilities is self.stats.abilities:
            self.abilities = [ability for ability in self.abilities]
        for ability in self.catalog.card_abilities[card]:
            if ability.moment != ALWAYS and not ability.situational:
                self.abilities.append(ability)
                self.moments |= ability.moment

    def with_items(self, items: list[Item]) -> "Dashboard":
        stats = stats_of(self.catalog, self.character, self.skills, items, self.stats.circumstances, self.stats)
        return Dashboard(self.catalog, items, stats)

    def under(self, circumstances: Circumstances) -> "Dashboard":
        if self.stats.circumstances.equals(circumstances):
            return self
        return new_dashboard(self.catalog, self.character, self.skills, self.items, circumstances)

    def with_item(self, added: Item) -> "Dashboard":
        items = [item for item in self.items]
        items.append(added)
        return self.with_items(items)

    def with_skill(self, skill: SkillId) -> "Dashboard":
        skills = append(self.skills[:], skill)
        return new_dashboard(self.catalog, self.character, skills, self.items, self.stats.circumstances)

    def without_skill(self, skill: SkillId) -> "Dashboard":
        skills = vec[SkillId]([own for own in self.skills if own != skill])
        return new_dashboard(self.catalog, self.character, skills, self.items, self.stats.circumstances)

    def without(self, card: CardId, from_hand: bool = False) -> list[Item]:
        """The items less one copy: a spare one by preference, or else one in use."""
        chosen: i64 = NONE
        for place in range(i64(len(self.items))):
            item = self.items[place]
            if item.card == card and (chosen == NONE or (item.slot != BACKPACK) == from_hand):
                chosen = place
        return [self.items[place] for place in range(i64(len(self.items))) if place != chosen]

    def count(self, card: CardId) -> i64:
        copies: i64 = 0
        for item in self.items:
            if item.card == card:
                copies += 1
        return copies

    def cards_of(self, kind: str) -> vec[CardId]:
        cards = vec[CardId]()
        for item in self.items:
            if self.catalog.cards[item.card].kind == kind:
                cards = append(cards, item.card)
        return cards


def new_dashboard(
    catalog: Catalog,
    character: Character,
    skills: vec[SkillId],
    items: list[Item],
    circumstances: Circumstances = PLAIN,
) -> Dashboard:
    return Dashboard(catalog, items, stats_of(catalog, character, skills, items, circumstances))
