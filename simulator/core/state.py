"""Everything that changes in a game, and the small moves that keep it consistent."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.chance import Deck, Luck, stream
from simulator.core.choices import Action, Question, yes_or_no
from simulator.core.hero import Hero
from simulator.core.layout import Layout
from simulator.core.plugs import HouseRules, Players, Watcher
from simulator.core.profile import Profile
from simulator.core.setup import BYSTANDER_DECK, DECK_NUMBER, EQUIPMENT_DECK, TRAIT_DECK, VAULT_DECK, Ability, Setup
from simulator.model.cards import SpawnLine
from simulator.model.mission import Objective, Placement, SpawnPoint
from simulator.model.value import NONE

# What only a watcher hears of, with each note's subject and amount.
NOTES: Final = {
    "turn-end": "the hero",
    "spawn-card": "the card; the danger level",
    "activation": "the enemy; the figures that activate out of turn",
    "shortage": "the enemy; the figures missing",
    "split": "the enemy; the figures added",
    "enemy-hurt": "the enemy; its wounds so far",
    "enemy-attack": "nothing; the wounds dealt in the zone",
    "friendly-fire": "nothing; the hits",
    "wounded": "the hero; the wounds taken",
    "card-discarded": "the card",
    "skill-gained": "the skill",
    "ability-used": "the card or skill",
    "bystander-revealed": "the bystander",
    "bystander-moved": "the bystander",
    "spawn-woken": "its color",
    "spawn-removed": "its color",
    "trigger": "its event; its place among the triggers",
    "goal-met": "the goal's type; its place among the goals",
    "house-rule": "what the rule says that it did",
    "game-over": "the reason",
}

_DICE: Final = stream("dice")
_CARDS: Final = stream("cards")
_MAX_CHAIN: Final = 5000
_MAX_DEPTH: Final = 30


@mypyc_attr(acyclic=True)
class Fugitive:
    """A fleeing enemy, and the zone that it came in by."""

    def __init__(self, kind: i64, zone: i64, entry: i64) -> None:
        self.kind = kind
        self.zone = zone
        self.entry = entry


class State:
    def __init__(self, setup: Setup, luck: Luck, players: Players) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.luck = luck
        self.players = players
        self.house: HouseRules | None = None
        self.watcher: Watcher | None = None

        self.round: i64 = 0
        self.rounds_done: i64 = 0
        self.phase = "setup"  # then players, enemies, end
        self.active: i64 = NONE  # the seat whose turn it is
        self.last_hero: i64 = NONE  # who most recently finished a turn
        self.settled = False  # between actions, not in the middle of a rule
        self.news = True  # something that is not routine may have happened since the game was last judged
        self.decisions: i64 = 0
        self.over = False
        self.outcome = ""
        self.reason = ""

        self.heroes: list[Hero] = []
        self.decks: list[Deck] = []
        self.layout: Layout = setup.first_layout
        self.enemies = vec[i64]()  # by zone, then by type
        self._shares_enemies = False  # with a fork, until one of the two changes them
        self.crowd = vec[i64]()  # by zone: all its enemies
        self.on_board = vec[i64]()  # by type
        self.kills = vec[i64]()  # by type
        self.hurt = vec[i64]()  # by type: lasting damage, all on one figure
        self.noise = vec[i64]()  # by zone: tokens
        self.last_kill = vec[i64]()  # by zone: the round
        self.spawn_draws = vec[i64]()  # by zone, this round
        self.progress = vec[i64]()  # by test: events counted
        self.met = vec[i64]()  # by test
        self.fired = vec[i64]()  # times done, by trigger, then by mission action; then each trigger's tries
        self.counters: dict[str, int] = {}  # for house rules

        # These are replaced, never changed in place, so forks share them.
        self.sealed: tuple[int, ...] = ()  # buildings that have yet to spawn
        self.locked: tuple[int, ...] = ()  # doors that wait for a trigger
        self.unlocked: tuple[int, ...] = ()  # doors that a trigger has unlocked, whatever else they need
        self.pools: tuple[int, ...] = ()  # zones with bile
        self.stunned: tuple[int, ...] = ()  # zones whose enemies sit out
        self.rescued: tuple[int, ...] = ()  # the card of each bystander ever rescued
        self.lost: tuple[int, ...] = ()  # and of each who died before that
        self.turned: tuple[int, ...] = ()  # the zone of each face-down card that has been turned over
        self.spawns: tuple[SpawnPoint, ...] = ()
        self.objectives: tuple[Objective, ...] = ()
        self.taken: tuple[Objective, ...] = ()
        self.hidden_colors: tuple[str, ...] = ()
        self.floor: tuple[Placement, ...] = ()
        self.bystanders: tuple[Placement, ...] = ()  # revealed, and not escorted
        self.unrevealed: tuple[Placement, ...] = ()  # bystanders in sealed buildings
        self.objects: tuple[Placement, ...] = ()
        self.fugitives: tuple[Fugitive, ...] = ()
        self.scripted_dice: tuple[int, ...] = ()  # rolled before any luck

        self.rolls: i64 = 0  # in this turn or phase
        self.chain: i64 = 0  # cards and triggers resolved since the last action
        self.depth: i64 = 0  # triggers under way
        self.entering: tuple[int, ...] = ()  # the types of enemy whose arrival a hero is answering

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
        self.layout = other.layout
        self.enemies = other.enemies
        self._shares_enemies = other._shares_enemies = True
        self.crowd = other.crowd[:]
        self.on_board = other.on_board[:]
        self.kills = other.kills[:]
        self.hurt = other.hurt[:]
        self.noise = other.noise[:]
        self.last_kill = other.last_kill[:]
        self.spawn_draws = other.spawn_draws[:]
        self.progress = other.progress[:]
        self.met = other.met[:]
        self.fired = other.fired[:]
        if other.counters:
            self.counters = other.counters.copy()
        self.sealed = other.sealed
        self.locked = other.locked
        self.unlocked = other.unlocked
        self.pools = other.pools
        self.stunned = other.stunned
        self.rescued = other.rescued
        self.lost = other.lost
        self.turned = other.turned
        self.spawns = other.spawns
        self.objectives = other.objectives
        self.taken = other.taken
        self.hidden_colors = other.hidden_colors
        self.floor = other.floor
        self.bystanders = other.bystanders
        self.unrevealed = other.unrevealed
        self.objects = other.objects
        self.fugitives = other.fugitives
        self.rolls = other.rolls

    # What the layers above supply. Rules at every level call these, which keeps the imports pointing one way.

    def emit(self, event: str, hero: i64 = NONE, zone: i64 = NONE, subject: str = "", amount: i64 = 1) -> None:
        """Announce a mission event to goals, triggers, house rules and the watcher."""
        raise NotImplementedError

    def offer_reactions(
        self, moment: i64, hero: Hero, abilities: list[Ability], zone: i64, victim: i64, amount: i64
    ) -> i64:
        """Offer those of the abilities that wait for this moment. Returns the wounds blocked or the cards foreseen."""
        raise NotImplementedError

    def judge(self) -> None:
        """End the game if it is won or lost."""
        raise NotImplementedError

    def routes(self, zone: i64, prey: vec[i64]) -> vec[i64]:
        """The zones that enemies here would step to, given `prey_zones`."""
        raise NotImplementedError

    def tidy(self, hero: Hero) -> None:
        """Have a hero discard down to the game's limits and arrange what is left."""
        raise NotImplementedError

    def special_card(self, line: SpawnLine) -> None:
        """Resolve a kind of spawn card that only one game has."""
        raise NotImplementedError

    # Choices, notes and luck

    def ask(self, question: Question) -> Action:
        if len(question.options) == 1:
            return question.options[0]
        chosen = self.players.answer(self, question)
        if self.watcher is not None:
            self.watcher.chose(self, question.topic, question.options, chosen)
        return chosen

    def react(self, moment: i64, hero: Hero, zone: i64, victim: i64 = NONE, amount: i64 = 0) -> i64:
        if hero.kit.moments & moment:
            return self.offer_reactions(moment, hero, hero.kit.abilities, zone, victim, amount)
        return 0

    def routine_is_heard(self) -> bool:
        """Whether anything listens for the events in `setup.ROUTINE`."""
        watched = self.watcher is not None and self.watcher.follows_routine()
        return watched or self.house is not None or self.setup.awaits_routine

    def emit_routine(self, event: str, hero: i64, zone: i64, subject: str, amount: i64 = 1) -> None:
        if self.routine_is_heard():
            self.emit(event, hero, zone, subject, amount)

    def note(self, event: str, hero: i64 = NONE, zone: i64 = NONE, subject: str = "", amount: i64 = 1) -> None:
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

    def below(self, limit: i64) -> i64:
        """The next random number of this turn or phase."""
        self.rolls += 1
        return self.luck.below(limit, _DICE, 64 * self.round + self.active + 1, self.rolls)

    def roll(self, count: i64, hero: i64, purpose: str, needs: i64) -> vec[i64]:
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

    def draw(self, deck: i64, reshuffle: bool, place: i64 = NONE) -> i64:
        """A card from any deck but the spawn deck, keyed by the place where it lies or by the number drawn before."""
        pile = self.decks[deck]
        nth = pile.draws
        if place != NONE:
            nth = self.turned.count(place)
            self.turned += (place,)
        return pile.draw(self.luck.word(_CARDS + deck, place + 1, nth), reshuffle)

    def turn_over(self, placement: Placement, deck: i64) -> i64:
        """The card that lies here. A face-down one is settled now, from its own deck or else from this one."""
        if placement.card:
            return self.setup.card_number[placement.card]
        return self.draw(DECK_NUMBER[placement.deck] if placement.deck else deck, False, placement.zone)

    def discard(self, card: i64) -> None:
        self.news = True  # a goal may need this bystander
        printed = self.setup.cards[card]
        if printed.kind == "equipment":
            self.decks[VAULT_DECK if printed.vault and not printed.count else EQUIPMENT_DECK].discard(card)
        elif printed.kind != "object":
            self.decks[TRAIT_DECK if printed.kind == "trait" else BYSTANDER_DECK].discard(card)

    # Enemies

    def count(self, zone: i64, kind: i64) -> i64:
        place = zone * self.setup.kind_count + kind
        return self.enemies[place]

    def counts(self, zone: i64) -> vec[i64]:
        """A copy, by type."""
        return self.enemies[zone * self.setup.kind_count : (zone + 1) * self.setup.kind_count]

    def spare_figures(self, kind: i64) -> i64:
        return max(self.setup.enemies[kind].figures - self.on_board[kind], 0)

    def add_enemies(self, zone: i64, kind: i64, count: i64) -> None:
        self._change(zone, kind, count)
        if self.setup.enemies[kind].flees:
            self.fugitives += tuple([Fugitive(kind, zone, zone) for _ in range(count)])

    def remove_enemies(self, zone: i64, kind: i64, count: i64) -> None:
        self.move_enemies(zone, NONE, kind, count)

    def move_enemies(self, zone: i64, to: i64, kind: i64, count: i64) -> None:
        self._change(zone, kind, -count)
        if to != NONE:
            self._change(to, kind, count)
        if self.setup.enemies[kind].flees:
            here = [fugitive for fugitive in self.fugitives if fugitive.kind == kind and fugitive.zone == zone]
            for fugitive in here[:count]:
                self._track(fugitive, to)

    def move_fugitive(self, fugitive: Fugitive, to: i64) -> None:
        self._change(fugitive.zone, fugitive.kind, -1)
        if to != NONE:
            self._change(to, fugitive.kind, 1)
        self._track(fugitive, to)

    def _track(self, fugitive: Fugitive, to: i64) -> None:
        fugitives = [other for other in self.fugitives if other is not fugitive]
        if to != NONE:
            fugitives.append(Fugitive(fugitive.kind, to, fugitive.entry))
        self.fugitives = tuple(fugitives)

    def _change(self, zone: i64, kind: i64, count: i64) -> None:
        if self._shares_enemies:
            self.enemies = self.enemies[:]
            self._shares_enemies = False
        self.enemies[zone * self.setup.kind_count + kind] += count
        self.crowd[zone] += count
        self.on_board[kind] += count

    # Heroes

    def danger_level(self) -> i64:
        level: i64 = 0
        for hero in self.heroes:
            if hero.on_board or (self.rules.danger_counts_exited if hero.alive else self.rules.danger_counts_dead):
                level = max(level, hero.level)
        return level

    def heroes_in(self, zone: i64) -> list[Hero]:
        return [hero for hero in self.heroes if hero.zone == zone]

    def prey_zones(self) -> vec[i64]:
        """The zones with someone whom enemies would attack."""
        zones = vec[i64](capacity=len(self.heroes))
        for hero in self.heroes:
            if hero.on_board and not hero.hidden and hero.zone not in zones:
                zones = append(zones, hero.zone)
        for bystander in self.bystanders:
            if bystander.zone not in zones:
                zones = append(zones, bystander.zone)
        return zones

    def make_noise(self, hero: Hero) -> None:
        self.noise[hero.zone] += 1
        hero.hidden = False

    def active_spawns(self) -> vec[i64]:
        return vec[i64]([i64(point.zone) for point in self.spawns if point.active])


def rolls_again(state: State, hero: Hero, zone: i64, dice: vec[i64], needs: i64, shot: Profile | None = None) -> bool:
    """Whether a hero who may make a roll again does so. Nobody is asked when every die succeeded."""
    scored = successes(dice, needs)
    if scored == len(dice):
        return False
    question = Question("reroll", yes_or_no("reroll", "keep"), hero.seat, zone, scored)
    question.dice = len(dice)
    question.accuracy = needs
    question.profile = shot
    return state.ask(question).kind == "reroll"


def successes(dice: vec[i64], needs: i64) -> i64:
    count: i64 = 0
    for die in dice:
        if die >= needs:
            count += 1
    return count
