"""DCeased's own actions and steps."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core import actions
from simulator.core.chance import Luck
from simulator.core.choices import Action
from simulator.core.doors import doors_to_open, open_door
from simulator.core.flight import steps_to_nearest
from simulator.core.gains import discard_one, draw_traits, gain_power, power_up
from simulator.core.game import Game
from simulator.core.hero import GAIN_TRAIT, OPEN_DOOR, POWER_UP, Hero
from simulator.core.layout import FAR
from simulator.core.outfit import HAND, Item
from simulator.core.plugs import Players
from simulator.games.dceased import special_cards
from simulator.model.cards import SpawnLine
from simulator.model.value import NONE


class DCeased(Game):
    def blank(self, luck: Luck, players: Players) -> Game:
        return DCeased(self.setup, luck, players)

    def routes(self, zone: i64, prey: vec[i64]) -> vec[i64]:
        """To the nearest target in sight, however far; with none in sight, to the nearest by an open path."""
        closest: i64 = FAR
        for target in prey:
            closest = min(closest, self.layout.range_to(zone, target))
        if closest == FAR or not self.rules.sight_first:
            return steps_to_nearest(self.layout, zone, prey)
        steps = vec[i64]()
        for target in prey:
            if self.layout.range_to(zone, target) == closest:
                steps = self.layout.add_steps(steps, zone, target)
        return steps

    def tidy(self, hero: Hero) -> None:
        """A dashboard has no backpack: whatever is kept is in use."""
        for item in hero.kit.items:
            if item.slot != HAND:
                hero.kit = hero.kit.with_items([Item(held.card, HAND, held.loaded) for held in hero.kit.items])
                break
        while len(hero.kit.items) - hero.kit.tradable > self.rules.max_traits:
            discard_one(self, hero, "trait")
        while (
            hero.kit.tradable > self.rules.max_equipment
            and len(hero.kit.cards_of("equipment")) > self.rules.max_equipment
        ):
            discard_one(self, hero, "equipment")

    def special_card(self, line: SpawnLine) -> None:
        special_cards.resolve(self, line)

    def start_round(self) -> None:
        for hero in self.heroes:
            if hero.on_board:
                gain_power(self, hero, self.rules.round_power)

    def offer_own_actions(self, hero: Hero, offered: list[Action]) -> None:
        if hero.can_pay(OPEN_DOOR, 1):
            for door in doors_to_open(self, hero.zone):
                offered.append(Action("open-door", self.setup.board.across(door, hero.zone), NONE, NONE, door))
        actions.offer_errands(self, hero, offered, self.crowd[hero.zone] == 0)
        if hero.can_pay(POWER_UP, 1):
            offered.append(self.setup.stock.power_up)
        if hero.draws == 0 and hero.can_pay(GAIN_TRAIT, 1):
            offered.append(self.setup.stock.gain_trait)

    def perform(self, hero: Hero, action: Action) -> None:
        kind = action.kind
        if kind == "open-door":
            hero.pay(OPEN_DOOR, 1)
            open_door(self, action.number, hero.seat, hero.zone)
        elif kind == "power-up":
            hero.pay(POWER_UP, 1)
            power_up(self, hero)
        elif kind == "gain-trait":
            hero.pay(GAIN_TRAIT, 1)
            hero.draws += 1
            draw_traits(self, hero, 1 + hero.kit.passive("draw-more", "gain-trait"))
        elif kind == "rescue":
            gain_power(self, hero, self.rules.max_power)
            actions.perform(self, hero, action)
        else:
            actions.perform(self, hero, action)
