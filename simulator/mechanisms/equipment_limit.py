"""A dashboard with no backpack: a hero keeps only so much equipment, and whatever is kept is in use."""

from typing import ClassVar

from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import discard_one
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.core.state.stats import HAND, Item


class EquipmentLimit(Mechanism):
    brings: ClassVar = Brings("equipment limit", rules=("max_equipment",))

    def tidy(self, state: State, hero: Hero) -> None:
        items = hero.dashboard.items
        for item in items:
            if item.slot != HAND:
                hero.dashboard = hero.dashboard.with_items([Item(held.card, HAND, held.loaded) for held in items])
                break
        while hero.dashboard.equipment > state.rules.max_equipment:
            discard_one(state, hero, "equipment")
