"""Black Plague's own actions and steps."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core import actions
from simulator.core.chance import Luck
from simulator.core.choices import Action
from simulator.core.combat import set_loaded
from simulator.core.doors import doors_to_open, open_door
from simulator.core.gains import gain_cards, wear_out
from simulator.core.game import Game
from simulator.core.hero import ANY, OPEN_DOOR, SEARCH, Hero
from simulator.core.kit import Kit
from simulator.core.moments import FOUND
from simulator.core.outfit import Item
from simulator.core.plugs import Players
from simulator.core.setup import EQUIPMENT_DECK
from simulator.core.state import State, rolls_again, successes
from simulator.games.black_plague import hunting, inventory
from simulator.model.cards import Card
from simulator.model.rules import Rules
from simulator.model.value import NONE


class BlackPlague(Game):
    def blank(self, luck: Luck, players: Players) -> Game:
        return BlackPlague(self.setup, luck, players)

    def routes(self, zone: i64, prey: vec[i64]) -> vec[i64]:
        return hunting.routes(self, zone, prey)

    def tidy(self, hero: Hero) -> None:
        inventory.tidy(self, hero)

    def next_heroes(self) -> list[Hero]:
        """Players go in turn from the first-player token, which passes left each round. Each has a block of seats."""
        waiting = super().next_heroes()
        seats: i64 = len(self.heroes)
        players = min(i64(self.rules.players), seats)
        if players == 1:
            return waiting
        for turn in range(players):
            player = (self.round - 1 + turn) % players
            own = [hero for hero in waiting if hero.seat * players // seats == player]
            if own:
                return own
        return waiting

    def clean_up(self) -> None:
        """Weapons reload for free."""
        for hero in self.heroes:
            for item in hero.kit.items:
                if not item.loaded:
                    hero.kit = hero.kit.with_items([Item(held.card, held.slot) for held in hero.kit.items])
                    break

    def offer_own_actions(self, hero: Hero, offered: list[Action]) -> None:
        if len(hero.kit.outfit.tools) and hero.can_pay(OPEN_DOOR, 1):
            self._offer_doors(hero, offered)
        if can_search(self, hero, hero.zone) and (scavenges(self, hero, hero.zone) or hero.can_pay(SEARCH, 1)):
            offered.append(self.setup.stock.searches[hero.zone])
        actions.offer_errands(self, hero, offered, True)
        if hero.left(ANY):
            for card in hero.kit.outfit.empty:
                offered.append(Action("reload", NONE, NONE, card))
            if inventory.could_rearrange(hero.kit):
                offered.append(self.setup.stock.reorganize)
            if hero.kit.load:
                offered.append(self.setup.stock.discard)
            offered.append(self.setup.stock.noises[hero.zone])

    def _offer_doors(self, hero: Hero, offered: list[Action]) -> None:
        for door in doors_to_open(self, hero.zone):
            for card in hero.kit.outfit.tools:
                offered.append(Action("open-door", self.setup.board.across(door, hero.zone), NONE, card, door))

    def perform(self, hero: Hero, action: Action) -> None:
        kind = action.kind
        if kind == "open-door":
            hero.pay(OPEN_DOOR, 1)
            self._force_door(hero, action.card, action.number)
        elif kind == "search":
            hero.pay(SEARCH, 0 if scavenges(self, hero, hero.zone) else 1)
            self._search(hero)
        elif kind == "reload":
            hero.pay(ANY, 1)
            set_loaded(hero, action.card, 2, True)
        elif kind == "reorganize":
            hero.pay(ANY, 1)
            self.tidy(hero)
        elif kind == "make-noise":
            hero.pay(ANY, 1)
            self.make_noise(hero)
        elif kind == "discard":
            hero.pay(ANY, 0)
            inventory.discard(self, hero)
        else:
            actions.perform(self, hero, action)

    def _force_door(self, hero: Hero, card: i64, door: i64) -> None:
        """One success opens it. The noise is made either way."""
        tool = self.setup.cards[card]
        zone = hero.zone
        if tool.door_noisy:
            self.make_noise(hero)
        opens = self._makes_door_roll(hero, tool)
        wear_out(self, hero, card, zone, zone)
        if opens:
            open_door(self, door, hero.seat, zone)

    def _makes_door_roll(self, hero: Hero, tool: Card) -> bool:
        count, needs = door_roll(self.rules, tool)
        if needs <= 1:
            return True
        dice = self.roll(count, hero.seat, "door", needs)
        rerolls = door_rerolls(hero.kit)
        while rerolls and not successes(dice, needs) and rolls_again(self, hero, hero.zone, dice, needs):
            rerolls -= 1
            dice = self.roll(count, hero.seat, "door", needs)
        return successes(dice, needs) > 0

    def _search(self, hero: Hero) -> None:
        """A card that acts when it is found ends the search."""
        hero.draws += 1
        count = 1 + hero.kit.passive("draw-more", "search")
        if self.house is not None:
            count = self.house.search(self, hero, count)
        found = vec[i64]()
        for _card in range(count):
            card = self.draw(EQUIPMENT_DECK, True)
            if card == NONE:
                break
            found = append(found, card)
            if self.setup.acts_when_found[card]:
                break
        gain_cards(self, hero, found)
        if hero.kit.outfit.moments & FOUND:
            self.offer_reactions(FOUND, hero, hero.kit.outfit.abilities, hero.zone, NONE, 0)


def door_roll(rules: Rules, tool: Card) -> tuple[i64, i64]:
    """The weapon's own dice, with no bonus of any kind, and the roll that one of them needs."""
    if not tool.attacks or tool.door <= 1:
        return 1, tool.door
    attack = tool.attacks[0]
    return attack.dice, attack.accuracy if rules.door_roll == "accuracy" else tool.door


def door_rerolls(kit: Kit) -> i64:
    return kit.outfit.rerolls if kit.setup.rules.rerolls_stack else min(kit.outfit.rerolls, 1)


def can_search(state: State, hero: Hero, zone: i64) -> bool:
    if hero.draws >= state.rules.searches or state.crowd[zone]:
        return False
    return state.setup.board.room[zone] or scavenges(state, hero, zone)


def scavenges(state: State, hero: Hero, zone: i64) -> bool:
    return hero.kit.outfit.scavenges and state.last_kill[zone] == state.round
