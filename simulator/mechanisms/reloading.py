"""Weapons that need an action between shots."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.abilities.modifiers import Bonus, for_cards_only
from simulator.core.kinds.ability import Faults
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.core.state.stats import BACKPACK, Item
from simulator.model.effects import PrintedEffect
from simulator.model.numbers import CardId
from simulator.model.rules import Rules


def all_loaded(dashboard: Dashboard) -> Dashboard:
    for item in dashboard.items:
        if not item.loaded:
            return dashboard.with_items([Item(held.card, held.slot) for held in dashboard.items])
    return dashboard


def _set_loaded(hero: Hero, card: CardId, copies: i64, loaded: bool) -> None:
    """Empty or reload some copies of a weapon, those in hand first."""
    items = list(hero.dashboard.items)
    for packed in (False, True):
        for place, item in enumerate(items):
            if copies and item.card == card and item.loaded != loaded and (item.slot == BACKPACK) == packed:
                items[place] = Item(card, item.slot, loaded)
                copies -= 1
    hero.dashboard = hero.dashboard.with_items(items)


class Reload(ActionKind):
    about: ClassVar = About("reload", "Reload the weapon `card`, or a pair of it.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        for card in hero.dashboard.stats.empty:
            if self.is_affordable(hero):
                options.append(Option("reload", card=card))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        _set_loaded(hero, option.card, 2, True)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"reloads {state.catalog.cards[option.card].id}"


class FreeReload(Bonus):
    about: ClassVar = About("free-reload", "The weapon never needs reloading.")
    needs_holder: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return for_cards_only(effect)

    def modify(self, profile: AttackProfile, rules: Rules) -> None:
        profile.reload = False


class Reloading(Mechanism):
    brings: ClassVar = Brings("reloading", kinds=(Reload, FreeReload), keys=("attack.reload",))

    def before_attack(self, state: State, hero: Hero, shot: AttackProfile) -> None:
        if shot.reload:
            _set_loaded(hero, shot.card, shot.weapons, False)

    def end_round(self, state: State) -> None:
        """Weapons reload for free."""
        for hero in state.heroes:
            hero.dashboard = all_loaded(hero.dashboard)
