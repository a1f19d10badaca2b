"""Objects on the board: any hero in their zone may use one, or carry it along."""

from typing import ClassVar, Final

from librt.vecs import append, vec

from simulator.core.actions.moving import Move
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import breaks
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.pieces import Store, moved, without
from simulator.core.state.state import State
from simulator.model.mission import Placement
from simulator.model.numbers import CardId, Zone
from simulator.model.scenario import Scenario
from simulator.model.value import NONE

OBJECTS: Final = Store[Placement]("objects")


def _find(state: State, card: CardId, zone: Zone) -> int | None:
    for number, placement in enumerate(OBJECTS.of(state)):
        if placement.zone == zone and placement.card == state.catalog.cards[card].id:
            return number
    return None


class Carry(Move):
    """A move, empty-handed or with one object."""

    about: ClassVar = Move.about

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        before = len(options)
        super().offer(state, hero, options)
        after = len(options)
        if after > before:
            for card in state.cards_in_reach(hero.zone):
                for place in range(before, after):
                    options.append(Option("move", options[place].zone, card=card))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        number = None if option.card == NONE else _find(state, option.card, hero.zone)
        if number is not None:
            OBJECTS.put(state, moved(OBJECTS.of(state), number, option.zone))
        super().perform(state, hero, option)


class Objects(Mechanism):
    brings: ClassVar = Brings("objects", kinds=(Carry,), decks=("object",))

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(card.kind == "object" for card in scenario.cards)

    def lay_out(self, state: State) -> None:
        OBJECTS.put(state, state.catalog.map.objects)

    def place(self, state: State, kind: str, placement: Placement) -> bool:
        if kind == "object":
            OBJECTS.add(state, placement)
        return kind == "object"

    def cards_in_reach(self, state: State, zone: Zone, cards: vec[CardId]) -> vec[CardId]:
        for placement in OBJECTS.of(state):
            if placement.zone == zone:
                card = state.catalog.card_of(placement)
                cards = cards if card in cards else append(cards, card)
        return cards

    def wear_out(self, state: State, hero: Hero, card: CardId, origin: Zone, aimed_at: Zone, used_up: bool) -> None:
        """One that does not break lands where it was aimed."""
        number = _find(state, card, origin)
        if number is not None:
            gone = used_up or breaks(state, hero, state.catalog.cards[card])
            objects = OBJECTS.of(state)
            OBJECTS.put(state, without(objects, number) if gone else moved(objects, number, aimed_at))
