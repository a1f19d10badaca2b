"""Black Plague's own actions and steps."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core import actions
from simulator.core.abilities import use
from simulator.core.chance import Luck
from simulator.core.choices import Action, Question
from simulator.core.combat import set_loaded
from simulator.core.doors import doors_to_open, open_door
from simulator.core.gains import gain_cards
from simulator.core.game import Game
from simulator.core.hero import ANY, OPEN_DOOR, SEARCH, Hero
from simulator.core.offers import uses
from simulator.core.outfit import Item
from simulator.core.plugs import Players
from simulator.core.setup import EQUIPMENT_DECK
from simulator.core.state import State, successes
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
            offered.append(self.setup.stock.noises[hero.zone])

    def _offer_doors(self, hero: Hero, offered: list[Action]) -> None:
        for door in doors_to_open(self, hero.zone):
            for card in hero.kit.outfit.tools:
                offered.append(Action("open-door", self.setup.board.across(door, hero.zone), NONE, card, door))

    def perform(self, hero: Hero, action: Action) -> None:
        kind = action.kind
        if kind == "open-door":
            hero.pay(OPEN_DOOR, 1)
            self._force_door(hero, self.setup.cards[action.card], action.number)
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
        else:
            actions.perform(self, hero, action)

    def _force_door(self, hero: Hero, tool: Card, door: i64) -> None:
        """One success opens it. The noise is made either way."""
        if tool.door_noisy:
            self.make_noise(hero)
        dice, needs = door_roll(self.rules, tool)
        if needs <= 1 or successes(self.roll(dice, hero.seat, "door", needs), needs):
            open_door(self, door, hero.seat, hero.zone)

    def _search(self, hero: Hero) -> None:
        hero.draws += 1
        count = 1 + hero.kit.passive("draw-more", "search")
        if self.house is not None:
            count = self.house.search(self, hero, count)
        found = vec[i64]()
        mishap: i64 = NONE
        while len(found) < count and mishap == NONE:
            card = self.draw(EQUIPMENT_DECK, True)
            if card == NONE:
                break
            if [ability for ability in self.setup.card_abilities[card] if ability.effect.when == "found"]:
                mishap = card
            else:
                found = append(found, card)
        gain_cards(self, hero, found)
        if mishap != NONE:
            self._suffer(hero, mishap)

    def _suffer(self, hero: Hero, card: i64) -> None:
        self.discard(card)
        for ability in self.setup.card_abilities[card]:
            options = uses(self, hero, ability) if ability.effect.when == "found" and hero.on_board else []
            if options:
                use(self, hero, ability, self.ask(Question("reaction", options, hero.seat, hero.zone)))


def door_roll(rules: Rules, tool: Card) -> tuple[i64, i64]:
    """The weapon's own dice, with no bonus of any kind, and the roll that one of them needs."""
    if not tool.attacks or tool.door <= 1:
        return 1, tool.door
    attack = tool.attacks[0]
    return attack.dice, attack.accuracy if rules.door_roll == "accuracy" else tool.door


def can_search(state: State, hero: Hero, zone: i64) -> bool:
    if hero.draws >= state.rules.searches or state.crowd[zone]:
        return False
    return state.setup.board.room[zone] or scavenges(state, hero, zone)


def scavenges(state: State, hero: Hero, zone: i64) -> bool:
    return hero.kit.outfit.scavenges and state.last_kill[zone] == state.round
