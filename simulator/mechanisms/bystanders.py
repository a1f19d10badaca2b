"""People to be rescued. A loose one is hunted as heroes are; a rescued one is a card that its escort holds."""

from typing import ClassVar, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.counts import count_of
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import Test
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.gains import copies_held, discard_one, gain_card, gain_xp
from simulator.core.rules.setup import deal
from simulator.core.state.decks import BYSTANDER_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.moments import RESCUE
from simulator.core.state.options import Option, Question, card_options, zone_options
from simulator.core.state.pieces import Store, moved, placed, without
from simulator.core.state.state import State
from simulator.mechanisms.power import Power, gain_power
from simulator.model.mission import Placement
from simulator.model.numbers import CardId, Zone
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.value import NONE

LOOSE: Final = Store[Placement]("bystanders")  # revealed, and not escorted
UNREVEALED: Final = Store[Placement]("unrevealed bystanders")  # in sealed buildings
RESCUED: Final = Store[int]("rescued")  # the card of each who was ever rescued
LOST: Final = Store[int]("lost")  # and of each who died before that


class Rescue(ActionKind):
    about: ClassVar = About("rescue", "The bystander `card`, in a zone with no enemies, becomes the hero's escort.")
    listed_before: ClassVar[str] = "take-objective"

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        for number, bystander in enumerate(LOOSE.of(state)):
            if bystander.zone == hero.zone and state.crowd[hero.zone] == 0 and self.is_affordable(hero):
                options.append(Option("rescue", hero.zone, card=state.catalog.card_of(bystander), number=number))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        """It fills the hero's Power. Only a bystander's first rescue earns XP."""
        if state.catalog.has(Power):
            gain_power(state, hero, state.rules.max_power)
        first_time = not LOOSE.of(state)[option.number].rescued
        LOOSE.put(state, without(LOOSE.of(state), option.number))
        gain_card(state, hero, option.card)
        if first_time:
            RESCUED.add(state, option.card)
            gain_xp(state, hero, state.rules.rescue_xp)
        state.emit("bystander-rescued", hero.seat, option.zone, state.catalog.cards[option.card].id)
        state.react(hero, RESCUE, option.zone)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return f"rescues {state.catalog.cards[option.card].id}"


class Rescued(Test):
    about: ClassVar = About(
        "rescue",
        "`count` bystanders (0: all; `per_hero`: that many for each hero) or those in `cards` have been rescued.",
        keys=("count", "per_hero", "cards"),
    )
    changes_with_news: ClassVar[bool] = True

    def asks_for_all(self) -> bool:
        return not (len(self.cards) or self.condition.count or self.condition.per_hero)

    def shortfall(self, state: State) -> i64:
        if len(self.cards):
            return self.copies_missing(vec[i64]([i64(RESCUED.of(state).count(card)) for card in self.cards]))
        if self.asks_for_all():
            return _still_to_rescue(state) + len(LOST.of(state))
        wanted = max(self.condition.count, 1) * (state.catalog.scenario.hero_count if self.condition.per_hero else 1)
        return wanted - len(RESCUED.of(state))

    def places(self, state: State) -> list[int]:
        named = self.condition.cards
        seen = [it.zone for it in LOOSE.of(state) if not named or it.card in named]
        return seen + [it.zone for it in UNREVEALED.of(state)]


def _still_to_rescue(state: State) -> i64:
    return len([bystander for bystander in LOOSE.of(state) if not bystander.rescued]) + len(UNREVEALED.of(state))


def _copies_to_be_had(state: State, card: CardId, for_rescue: bool) -> i64:
    """Of a bystander: those that a goal has counted, and those that it still could."""
    name = state.catalog.cards[card].id
    copies: i64 = RESCUED.of(state).count(card) if for_rescue else copies_held(state, card)
    face_down_places: i64 = 0
    for bystander in LOOSE.of(state) + UNREVEALED.of(state):
        if bystander.card == name and not (for_rescue and bystander.rescued):
            copies += 1
        elif not bystander.card:
            face_down_places += 1
    in_deck = state.decks[BYSTANDER_DECK].left[card]
    return copies + (in_deck if _may_add_more(state.catalog.scenario) else min(in_deck, face_down_places))


def _may_add_more(scenario: Scenario) -> bool:
    names = [card.id for card in scenario.cards if card.kind == "bystander"]
    results = [result for result in consequences_of(scenario) if result.type != "discard-card"]
    return any(result.deck == "bystander" or result.card in names for result in results)


def bystander_step(state: State) -> None:
    """Each steps towards the nearest hero, unless enemies are in its zone or in the way."""
    for number, bystander in enumerate(LOOSE.of(state)):
        if state.crowd[bystander.zone] == 0:
            heroes = vec[Zone]([hero.zone for hero in state.heroes if hero.on_board])
            steps = state.paths.steps_to_nearest(bystander.zone, heroes)
            options = zone_options("step", vec[Zone]([step for step in steps if state.crowd[step] == 0]))
            if options:
                _put(state, number, state.ask(Question("bystander-route", options, zone=bystander.zone)).zone)


def _put(state: State, number: i64, zone: Zone) -> None:
    LOOSE.put(state, moved(LOOSE.of(state), number, zone))
    state.note("bystander-moved", zone=zone, subject=LOOSE.of(state)[number].card)


def _die(state: State, zone: Zone, card: CardId, was_rescued: bool) -> None:
    """It costs every hero Power and a trait, where they have any."""
    if not was_rescued:
        LOST.add(state, card)
    state.discard(card)
    for hero in state.heroes:
        if hero.alive:
            gain_power(state, hero, -state.rules.bystander_power_loss)
            for _ in range(state.rules.bystander_trait_loss):
                discard_one(state, hero, "trait")
    state.emit("bystander-died", NONE, zone, state.catalog.cards[card].id)


class Bystanders(Mechanism):
    brings: ClassVar = Brings(
        "bystanders",
        kinds=(Rescue, Rescued),
        rules=("rescue_xp",),
        moments=("rescue",),
        events=("bystander-rescued", "bystander-died"),
        decks=("bystander",),
    )

    def is_in_play(self, scenario: Scenario) -> bool:
        return any(card.kind == "bystander" for card in scenario.cards)

    def lay_out(self, state: State) -> None:
        UNREVEALED.put(state, deal(state, state.catalog.map.bystanders))
        self.reveal(state)

    def place(self, state: State, kind: str, placement: Placement) -> bool:
        if kind == "bystander":
            UNREVEALED.add(state, placement)
            self.reveal(state)
        return kind == "bystander"

    def reveal(self, state: State) -> None:
        """With the deck empty, a place stays empty."""
        waiting, building = UNREVEALED.of(state), state.catalog.board.building
        if not waiting:
            return
        UNREVEALED.put(state, tuple([bystander for bystander in waiting if building[bystander.zone] in state.sealed]))
        for bystander in waiting:
            card = NONE if building[bystander.zone] in state.sealed else state.turn_over(bystander, BYSTANDER_DECK)
            if card != NONE:
                LOOSE.add(state, placed(bystander.zone, state.catalog.cards[card].id))
                state.note("bystander-revealed", zone=bystander.zone, subject=state.catalog.cards[card].id)

    def add_prey(self, state: State, zones: vec[Zone]) -> vec[Zone]:
        for bystander in LOOSE.of(state):
            if bystander.zone not in zones:
                zones = append(zones, bystander.zone)
        return zones

    def add_victims(self, state: State, zone: Zone, cards: vec[CardId]) -> vec[CardId]:
        for bystander in LOOSE.of(state):
            if bystander.zone == zone:
                cards = append(cards, state.catalog.card_of(bystander))
        return cards

    def kill_victim(self, state: State, zone: Zone, card: CardId) -> None:
        for number, bystander in enumerate(LOOSE.of(state)):
            if bystander.zone == zone and state.catalog.card_of(bystander) == card:
                LOOSE.put(state, without(LOOSE.of(state), number))
                _die(state, zone, card, bystander.rescued)
                return

    def add_pushes(self, state: State, kind: str, zone: Zone, to: Zone, pushes: list[Option]) -> None:
        for number, bystander in enumerate(LOOSE.of(state)):
            if bystander.zone == zone:
                pushes.append(Option(kind, zone, card=state.catalog.card_of(bystander), number=number).ending_in(to))

    def push(self, state: State, push: Option) -> None:
        _put(state, push.number, push.to)

    def prevent_wounds(self, state: State, hero: Hero, wounds: i64) -> i64:
        """Each escort that is given up prevents one."""
        while wounds > 0 and hero.on_board:
            options = card_options("sacrifice", hero.dashboard.cards_of("bystander"))
            options.append(Option("decline"))
            card = state.ask(Question("sacrifice", options, hero=hero.seat, zone=hero.zone, count=wounds)).card
            if card == NONE:
                break
            hero.dashboard = hero.dashboard.with_items(hero.dashboard.without(card))
            _die(state, hero.zone, card, card in RESCUED.of(state))
            wounds -= 1
        return wounds

    def drop(self, state: State, card: CardId, zone: Zone) -> bool:
        printed = state.catalog.cards[card]
        if printed.kind == "bystander":
            LOOSE.add(state, placed(zone, printed.id, None, card in RESCUED.of(state)))
        return printed.kind == "bystander"

    def spoils(self, state: State, goal: Test) -> str:
        dead = state.decks[BYSTANDER_DECK].discards
        for card in goal.cards:
            if dead[card] and _copies_to_be_had(state, card, isinstance(goal, Rescued)) < count_of(goal.cards, card):
                return "bystander-died"
        if isinstance(goal, Rescued) and len(goal.cards) == 0 and len(LOST.of(state)):
            too_few = goal.shortfall(state) > _still_to_rescue(state) and not _may_add_more(state.catalog.scenario)
            return "bystander-died" if goal.asks_for_all() or too_few else ""
        return ""

    def add_to_row(self, state: State, row: dict[str, object]) -> None:
        row["rescues"] = len(RESCUED.of(state))
