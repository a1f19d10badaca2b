"""Everything that changes in a game, and the small moves that keep it consistent."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import Deck, Luck, stream
from simulator.core.kinds.ability import Ability, Occasion
from simulator.core.kinds.condition import all_hold
from simulator.core.map.paths import Paths
from simulator.core.state.catalog import Catalog
from simulator.core.state.decks import DECK_NUMBER, discard_pile
from simulator.core.state.hero import Hero
from simulator.core.state.moments import Moment
from simulator.core.state.options import Option, Question
from simulator.core.state.pieces import Figure
from simulator.core.state.plugins import HouseRules, Players, Watcher
from simulator.model.mission import Objective, Placement, SpawnPoint
from simulator.model.numbers import CardId, EnemyType, Seat, Zone
from simulator.model.value import NONE

_DICE: Final = stream("dice")
_CARDS: Final = stream("cards")
_MAX_CHAIN: Final = 5000
_MAX_DEPTH: Final = 30
# Every piece makes each later action slower, so a mission that keeps adding them would never end.
_MAX_ADDED: Final = 500
_NO_STORES: Final[list[tuple[object, ...]]] = []


class State:
    def __init__(self, catalog: Catalog, luck: Luck, players: Players) -> None:
        self.catalog = catalog
        self.rules = catalog.rules
        self.luck = luck
        self.players = players
        self.house: HouseRules | None = None
        self.watcher: Watcher | None = None

        self.round: i64 = 0
        self.rounds_done: i64 = 0
        self.phase = "setup"  # then players, enemies, end
        self.active: Seat = NONE  # whose turn it is
        self.last_hero: Seat = NONE  # who most recently finished a turn
        self.settled = False  # between actions, not in the middle of a rule
        self.turn_is_over = False  # the action under way ends the turn
        self.news = True  # something that is not routine may have happened since the game was last judged
        self.decisions: i64 = 0
        self.over = False
        self.outcome = ""
        self.reason = ""

        self.heroes: list[Hero] = []
        self.decks: list[Deck] = []
        self.paths: Paths = catalog.first_paths
        self.enemies = vec[i64]()  # by zone, then by type
        self._shares_enemies = False  # with a fork, until one of the two changes them
        self.crowd = vec[i64]()  # by zone: all its enemies
        self.on_board = vec[i64]()  # by type
        self.kills = vec[i64]()  # by type
        self.last_kill = vec[i64]()  # by zone: the round
        self.spawn_draws = vec[i64]()  # by zone, this round
        self.progress = vec[i64]()  # by test: events counted
        self.met = vec[i64]()  # by test
        self.fired = vec[i64]()  # by trigger, then by mission action: times done
        self.tried = vec[i64]()  # by trigger: times that its chance was drawn; then by trigger: when it was last tried
        self.counters: dict[str, int] = {}  # of the mission and of house rules

        # These are replaced, never changed in place, so forks share them.
        self.stores = _NO_STORES  # the mechanisms' own, which each reaches through a `Store`
        self.sealed: tuple[int, ...] = ()  # buildings that have yet to spawn
        self.locked: tuple[int, ...] = ()  # doors that wait for a trigger
        self.unlocked: tuple[int, ...] = ()  # doors that a trigger has unlocked, whatever else they need
        self.stunned: tuple[int, ...] = ()  # zones whose enemies sit out
        self.turned: tuple[int, ...] = ()  # the zone of each face-down card that has been turned over
        self.spawns: tuple[SpawnPoint, ...] = ()
        self.objectives: tuple[Objective, ...] = ()
        self.taken: tuple[Objective, ...] = ()
        self.carriers: tuple[int, ...] = ()  # of each of `taken`: a seat, or NONE once it is given up
        self.replaced: tuple[int, ...] = ()  # the seats of dead heroes whose places others have taken
        self.deferred: tuple[tuple[str, int, int, str, int], ...] = ()  # events that wait to be announced
        self.emptied: tuple[int, ...] = ()  # a deck's number for each time that its running out was announced
        self.hidden_colors: tuple[str, ...] = ()
        self.floor: tuple[Placement, ...] = ()
        self.figures: tuple[Figure, ...] = ()  # the enemies that are told apart
        self.aside: tuple[int, ...] = ()  # by type: figures neither on the board nor in the box; empty for none
        self.scripted_dice: tuple[int, ...] = ()  # rolled before any luck

        # The last answer of `cards_in_reach`, which is asked several times for each action.
        self._reach = vec[CardId]()
        self._reach_zone: Zone = NONE
        self._reach_stores = _NO_STORES

        self.rolls: i64 = 0  # in this turn or phase
        self.chain: i64 = 0  # cards and triggers resolved since the last action
        self.least_level: i64 = 0  # of the spawn cards that a trigger is drawing
        self.depth: i64 = 0  # triggers under way
        self.first_pieces: i64 = 0  # the tokens and cards that it was set up with

    def copy_from(self, other: State) -> None:
        self.house = other.house
        self.round = other.round
        self.rounds_done = other.rounds_done
        self.phase = other.phase
        self.active = other.active
        self.last_hero = other.last_hero
        self.settled = other.settled
        self.decisions = other.decisions
        self.over = other.over
        self.outcome = other.outcome
        self.reason = other.reason
        self.heroes = [hero.copy() for hero in other.heroes]
        self.decks = [deck.copy() for deck in other.decks]
        self.paths = other.paths
        self.enemies = other.enemies
        self._shares_enemies = other._shares_enemies = True
        self.crowd = other.crowd[:]
        self.on_board = other.on_board[:]
        self.kills = other.kills[:]
        self.last_kill = other.last_kill[:]
        self.spawn_draws = other.spawn_draws[:]
        self.progress = other.progress[:]
        self.met = other.met[:]
        self.fired = other.fired[:]
        self.tried = other.tried[:]
        if other.counters:
            self.counters = other.counters.copy()
        self.stores = other.stores
        self.sealed = other.sealed
        self.locked = other.locked
        self.unlocked = other.unlocked
        self.stunned = other.stunned
        self.turned = other.turned
        self.spawns = other.spawns
        self.objectives = other.objectives
        self.taken = other.taken
        self.carriers = other.carriers
        self.replaced = other.replaced
        self.deferred = other.deferred
        self.emptied = other.emptied
        self.hidden_colors = other.hidden_colors
        self.floor = other.floor
        self.figures = other.figures
        self.aside = other.aside
        self.rolls = other.rolls
        self.first_pieces = other.first_pieces

    # What `Game` supplies. Rules at every level call these, which keeps the imports pointing one way.

    def emit(self, event: str, hero: Seat = NONE, zone: Zone = NONE, subject: str = "", amount: i64 = 1) -> None:
        """Announce a mission event to goals, triggers, house rules and the watcher."""
        raise NotImplementedError

    def offer_reactions(self, hero: Hero, abilities: list[Ability], occasion: Occasion) -> None:
        """Offer those of the abilities that wait for this occasion's moment."""
        raise NotImplementedError

    def judge(self) -> None:
        """End the game if it is won or lost."""
        raise NotImplementedError

    # Choices, notes and endings

    def ask(self, question: Question) -> Option:
        if len(question.options) == 1:
            return question.options[0]
        chosen = self.players.answer(self, question)
        if self.watcher is not None:
            self.watcher.chose(self, question.topic, question.options, chosen)
        return chosen

    def react(self, hero: Hero, moment: Moment, zone: Zone) -> None:
        if hero.dashboard.moments & moment:
            self.offer_reactions(hero, hero.dashboard.abilities, Occasion(moment, zone))

    def react_to(self, hero: Hero, occasion: Occasion) -> None:
        if hero.dashboard.moments & occasion.moment:
            self.offer_reactions(hero, hero.dashboard.abilities, occasion)

    def routine_is_heard(self) -> bool:
        """Whether anything listens for the events in `catalog.ROUTINE`."""
        watched = self.watcher is not None and self.watcher.follows_routine()
        return watched or self.house is not None or self.catalog.awaits_routine

    def emit_routine(self, event: str, hero: Seat, zone: Zone, subject: str, amount: i64 = 1) -> None:
        if self.routine_is_heard():
            self.emit(event, hero, zone, subject, amount)

    def defer(self, event: str, hero: Seat, zone: Zone, subject: str, amount: i64) -> None:
        """One of `catalog.DEFERRED`."""
        if self.catalog.awaits_deferred or self.house is not None:
            self.deferred += ((event, hero, zone, subject, amount),)

    def note(self, event: str, hero: Seat = NONE, zone: Zone = NONE, subject: str = "", amount: i64 = 1) -> None:
        """Tell the watcher alone."""
        if self.watcher is not None:
            self.watcher.notice(self, event, hero, zone, subject, amount)

    def finish(self, outcome: str, reason: str) -> None:
        """The first ending to occur stands."""
        if not self.over:
            self.over = True
            self.outcome = outcome
            self.reason = reason
            self.note("game-over", subject=reason)

    def extend_chain(self) -> None:
        """Cards and triggers can set each other off for ever, so a safety cap stops them."""
        self.chain += 1
        if self.chain > _MAX_CHAIN:
            self.finish("timeout", "chain-cap")

    def go_deeper(self) -> None:
        """Compiled code has no recursion limit of its own. The caller lowers `depth` again."""
        self.extend_chain()
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            self.finish("timeout", "chain-cap")

    def pieces(self) -> i64:
        """Tokens and cards, wherever they are."""
        total: i64 = len(self.floor) + len(self.objectives) + len(self.spawns)
        for store in self.stores:
            total += len(store)
        for hero in self.heroes:
            total += len(hero.dashboard.items)
        for deck in self.decks:
            total += deck.size() + deck.discarded()
        return total

    def has_room(self) -> bool:
        """Ends a game that holds far more pieces than it was set up with."""
        if self.pieces() > self.first_pieces + _MAX_ADDED:
            self.finish("timeout", "piece-cap")
        return not self.over

    # Dice and cards

    def below(self, limit: i64) -> i64:
        """The next random number of this turn or phase."""
        self.rolls += 1
        return self.luck.below(limit, _DICE, 64 * self.round + self.active + 1, self.rolls)

    def roll(self, count: i64, hero: Seat, purpose: str, needs: i64) -> vec[i64]:
        dice = vec[i64]([0] * count)
        for die in range(count):
            if self.scripted_dice:
                dice[die] = self.scripted_dice[0]
                self.scripted_dice = self.scripted_dice[1:]
            else:
                dice[die] = 1 + self.below(6)
        if self.watcher is not None:
            self.watcher.rolled(self, hero, purpose, dice, needs)
        return dice

    def draw(self, deck: i64, *, reshuffle: bool, lying_in: Zone = NONE) -> CardId:
        """A card from any deck but the spawn deck, keyed by the place where it lies or by the number drawn before."""
        pile = self.decks[deck]
        nth = pile.draws
        if lying_in != NONE:
            nth = self.turned.count(lying_in)
            self.turned += (lying_in,)
        return pile.draw(self.luck.word(_CARDS + deck, lying_in + 1, nth), reshuffle)

    def turn_over(self, placement: Placement, deck: i64) -> CardId:
        """The card that lies here. A face-down one is settled now, from its own deck or else from this one."""
        if placement.card:
            return self.catalog.card_number[placement.card]
        return self.draw(
            DECK_NUMBER[placement.deck] if placement.deck else deck, reshuffle=False, lying_in=placement.zone
        )

    def discard(self, card: CardId) -> None:
        self.news = True  # a goal may need it
        deck = discard_pile(self.catalog.cards[card])
        if deck is not None:
            self.decks[deck].discard(card)

    def cards_in_reach(self, zone: Zone) -> vec[CardId]:
        """Those that a hero here may use without holding them."""
        if zone != self._reach_zone or self.stores is not self._reach_stores:
            cards = vec[CardId]()
            for mechanism in self.catalog.with_cards_in_reach:
                cards = mechanism.cards_in_reach(self, zone, cards)
            self._reach, self._reach_zone, self._reach_stores = cards, zone, self.stores
        return self._reach

    # Enemies

    def count(self, zone: Zone, kind: EnemyType) -> i64:
        place = zone * self.catalog.kind_count + kind
        return self.enemies[place]

    def counts(self, zone: Zone) -> vec[i64]:
        """A copy, by type."""
        return self.enemies[zone * self.catalog.kind_count : (zone + 1) * self.catalog.kind_count]

    def spare_figures(self, kind: EnemyType) -> i64:
        aside = i64(self.aside[kind]) if len(self.aside) else i64(0)
        return max(self.catalog.enemies[kind].figures - self.on_board[kind] - aside, 0)

    def add_enemies(self, zone: Zone, kind: EnemyType, count: i64) -> None:
        self._change(zone, kind, count)
        if self.catalog.told_apart[kind]:
            self.figures += tuple([Figure(kind, zone, zone, 0) for _ in range(count)])

    def remove_enemies(self, zone: Zone, kind: EnemyType, count: i64) -> None:
        self.move_enemies(zone, NONE, kind, count)

    def move_enemies(self, zone: Zone, to: Zone, kind: EnemyType, count: i64) -> None:
        if self.catalog.told_apart[kind]:
            for figure in self.figures_in(zone, kind)[:count]:
                self.move_figure(figure, to)
            return
        self._change(zone, kind, -count)
        if to != NONE:
            self._change(to, kind, count)

    def figures_in(self, zone: Zone, kind: EnemyType) -> list[Figure]:
        """Of a type that is told apart. The most hurt is first, as hits go to it."""
        here: list[Figure] = []
        for figure in self.figures:
            if figure.kind == kind and figure.zone == zone:
                here.insert(len([other for other in here if other.damage >= figure.damage]), figure)
        return here

    def move_figure(self, figure: Figure, to: Zone) -> None:
        """To a zone, or with NONE off the board."""
        self._change(figure.zone, figure.kind, -1)
        figures = [other for other in self.figures if other is not figure]
        if to != NONE:
            self._change(to, figure.kind, 1)
            figures.append(Figure(figure.kind, to, figure.entry, figure.damage))
        self.figures = tuple(figures)

    def hurt_figure(self, figure: Figure, damage: i64) -> None:
        hurt = Figure(figure.kind, figure.zone, figure.entry, figure.damage + damage)
        self.figures = tuple([hurt if other is figure else other for other in self.figures])

    def damage_on(self, kind: EnemyType) -> i64:
        """The lasting damage on all its figures."""
        damage: i64 = 0
        for figure in self.figures:
            damage += figure.damage if figure.kind == kind else 0
        return damage

    def _change(self, zone: Zone, kind: EnemyType, count: i64) -> None:
        if self._shares_enemies:
            self.enemies = self.enemies[:]
            self._shares_enemies = False
        self.enemies[zone * self.catalog.kind_count + kind] += count
        self.crowd[zone] += count
        self.on_board[kind] += count

    def prey_zones(self) -> vec[Zone]:
        """The zones with someone whom enemies would attack."""
        zones = vec[Zone](capacity=len(self.heroes))
        for hero in self.heroes:
            if hero.on_board and not hero.hidden and hero.zone not in zones:
                zones = append(zones, hero.zone)
        for mechanism in self.catalog.with_prey:
            zones = mechanism.add_prey(self, zones)
        return zones

    def routes(self, zone: Zone, prey: vec[Zone]) -> vec[Zone]:
        """The zones that enemies here would step to, given `prey_zones`."""
        return self.catalog.hunting.routes(self, zone, prey)

    def active_spawns(self) -> vec[Zone]:
        return vec[Zone]([i64(point.zone) for point in self.spawns if point.active])

    # Heroes

    def danger_level(self) -> i64:
        """That of the most experienced hero in play (p. 25)."""
        level = self.least_level
        for hero in self.heroes:
            if hero.on_board or (self.rules.danger_counts_exited if hero.alive else self.rules.danger_counts_dead):
                level = max(level, hero.level)
        return level

    def is_barred(self, zone: Zone) -> bool:
        """Whether the mission keeps heroes from entering it just now."""
        if self.catalog.has_bars:
            for bar, tests in zip(self.catalog.scenario.bars, self.catalog.bar_tests, strict=True):
                if zone in bar.zones and not (tests and all_hold(self, tests)):
                    return True
        return False

    def heroes_in(self, zone: Zone) -> list[Hero]:
        return [hero for hero in self.heroes if hero.zone == zone]

    def make_noise(self, hero: Hero) -> None:
        hero.hidden = False
        for mechanism in self.catalog.mechanisms:
            mechanism.make_noise(self, hero.zone)

    def tidy(self, hero: Hero) -> None:
        """Have a hero discard down to the game's limits, and arrange what is left."""
        for mechanism in self.catalog.with_limits:
            mechanism.tidy(self, hero)
