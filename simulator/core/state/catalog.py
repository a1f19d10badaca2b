"""A scenario's cards, enemies, map and rules, numbered and looked up. It is made once, and shared by all its games."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.kinds.ability import Ability
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import Test
from simulator.core.kinds.enemy import EnemyAbility, SpawnRule
from simulator.core.kinds.mechanism import Mechanism, overrides
from simulator.core.kinds.result import Result
from simulator.core.kinds.spec import GameSpec, kinds_of
from simulator.core.map.board import Board
from simulator.core.map.paths import Paths, paths_with
from simulator.core.state.decks import new_decks
from simulator.core.state.options import Option
from simulator.core.state.profile import is_named
from simulator.model.cards import Card, Character, Skill
from simulator.model.effects import PrintedEffect
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.mission import Placement
from simulator.model.numbers import CardId, DoorId, EnemyType, Seat, Zone
from simulator.model.scenario import Scenario, consequences_of
from simulator.model.script import Condition, Trigger
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.state.stats import Stats

# How much a catalog remembers of what its games have worked out, which keeps a long run's memory flat.
KEPT_STATS: Final = 1 << 12
_KEPT_ZONE_PAIRS: Final = 1 << 19  # over all paths

# Most of a game's events are these, so they are announced only if something listens for them.
ROUTINE: Final = ("turn-start", "action", "turn-end", "zone-entered", "enemy-entered")
# These come about in the middle of a rule, so they are announced once the action or the step of the phase is done.
DEFERRED: Final = ("noise-made", "deck-empty")


class Catalog:
    def __init__(self, scenario: Scenario, game: GameSpec) -> None:
        self.scenario = scenario
        self.game = game
        self.rules = scenario.rules
        self.seats: i64 = scenario.hero_count + scenario.rules.max_joiners

        # The map
        self.map = plan = scenario.map
        self.exits = vec[Zone]([i64(zone) for zone in plan.exits])
        self.board = Board(plan, self.rules)
        self.first_paths = paths_with(self.board, [door.open for door in plan.doors])
        self.open_paths = paths_with(self.board, [True for _ in plan.doors])
        self._paths: dict[int, Paths] = {}
        self.sealed = _sealed_buildings(self.board, self.first_paths, plan.starts)
        self.lockable = vec[DoorId]([i64(n) for n, door in enumerate(plan.doors) if door.needs or door.locked])
        self._turns = [Option("hero", zone, hero=seat) for seat in range(self.seats) for zone in range(self.board.size)]

        # Heroes and cards
        self.characters: dict[str, Character] = {character.id: character for character in scenario.characters}
        self.skills: list[Skill] = list(scenario.skills)
        self.skill_number = {skill.id: number for number, skill in enumerate(self.skills)}
        self.cards: list[Card] = list(scenario.cards)
        self.card_number = {card.id: number for number, card in enumerate(self.cards)}
        self.is_equipment = vec[bool]([card.kind == "equipment" for card in self.cards])
        self.is_tradable = vec[bool]([card.kind != "trait" for card in self.cards])
        self.needs_hand = vec[bool]([card.slot == "hand" for card in self.cards])
        self.wearable = {hero.id: _wearable(self.cards, hero) for hero in scenario.characters}
        self.works_anywhere = vec[bool]([card.slot == "any" for card in self.cards])
        self.card_levels = vec[i64]([i64(card.level) for card in self.cards])
        self.shapes_stats = vec[bool]([_shapes_stats(card) for card in self.cards])
        self.is_usable = vec[bool]([any(e.when != "always" for e in card.effects) for card in self.cards])
        self.acts_when_found = vec[bool]([any(e.when == "found" for e in card.effects) for card in self.cards])
        self.starting_cards = vec[CardId]([i64(n) for n, card in enumerate(self.cards) for _ in range(card.starting)])
        self.kept_stats: list[Stats | None] = [None] * KEPT_STATS
        self.decks = new_decks(scenario)

        # Enemies
        self.enemies: list[Enemy] = list(scenario.enemies)
        self.enemy_number = {enemy.id: number for number, enemy in enumerate(self.enemies)}
        self.kind_count: i64 = len(self.enemies)
        kinds = list(enumerate(self.enemies))
        self.by_priority = vec[EnemyType]([i64(kind) for kind, _ in sorted(kinds, key=lambda pair: pair[1].priority)])
        self.speeds = vec[i64]([i64(enemy.speed) for enemy in self.enemies])
        self.enemy_actions = vec[i64]([i64(enemy.actions) for enemy in self.enemies])
        self._bosses = vec[EnemyType]([i64(kind) for kind, enemy in kinds if enemy.boss])
        self.zone_shields = vec[EnemyType]([i64(kind) for kind, enemy in kinds if enemy.shields_zone])
        self.riposters = vec[EnemyType]([i64(kind) for kind, enemy in kinds if enemy.ripostes])
        self.has_wall_breakers = any(enemy.breaks_walls for enemy in self.enemies)
        self.spawn_cards: list[SpawnCard] = list(scenario.spawn_cards)
        self.spawn_card_number = {card.id: number for number, card in enumerate(self.spawn_cards)}
        by_key = kinds_of(EnemyAbility, game.mechanisms).items()
        self.enemy_abilities = vec[vec[EnemyAbility]](
            [
                vec[EnemyAbility]([ability(kind) for key, ability in by_key if getattr(enemy, key)])
                for kind, enemy in kinds
            ]
        )
        self.goes_own_way = vec[bool]([any(it.goes_its_own_way() for it in own) for own in self.enemy_abilities])
        self.told_apart = vec[bool]([bool(enemy.health) or self.goes_own_way[kind] for kind, enemy in kinds])

        # The mechanisms in play. The hooks that are called at every step have lists of their own.
        in_play = tuple([mechanism for mechanism in game.mechanisms if mechanism().is_in_play(scenario)])
        self.mechanisms = vec[Mechanism]([mechanism() for mechanism in in_play])
        self.hunting = self._hooked("routes")[0]
        self.with_prey = self._hooked("add_prey")
        self.with_cards_in_reach = self._hooked("cards_in_reach")
        self.with_dice_for_sale = self._hooked("dice_for_sale")
        self.with_turn_order = self._hooked("next_heroes")
        self.with_limits = self._hooked("tidy")
        self.with_spoils = self._hooked("spoils")
        self.results: dict[str, Result] = {name: kind() for name, kind in kinds_of(Result, game.mechanisms).items()}
        self.spawn_rules: dict[str, SpawnRule] = {
            name: kind() for name, kind in kinds_of(SpawnRule, game.mechanisms).items()
        }

        # Effects of cards and skills
        self._test_kinds = kinds_of(Test, game.mechanisms)
        self.tests: list[Test] = []  # the mission's, whose progress a game keeps
        self._ability_kinds = kinds_of(Ability, game.mechanisms)
        self.abilities: list[Ability] = []
        self.card_abilities = [self._abilities(card.effects, card.id, n) for n, card in enumerate(self.cards)]
        self.skill_abilities = [self._abilities(skill.effects, skill.id, NONE) for skill in self.skills]
        self.card_readies = vec[bool]([any(it.readies_cards() for it in own) for own in self.card_abilities])
        self.skill_readies = vec[bool]([any(it.readies_cards() for it in own) for own in self.skill_abilities])
        # Heroes' stats depend on more than their cards and skills.
        self.situational = any(self.card_levels) or any(it.situational or it.grants() for it in self.abilities)
        self.has_immunities = self.situational or any(it.makes_immune for it in self.abilities)

        # The mission
        self.goals = self._tests(scenario.goals)
        self.losses = self._tests(scenario.losses)
        self.locks = [self._tests(door.needs) for door in plan.doors]
        self.trigger_tests = [self._tests(trigger.conditions) for trigger in scenario.triggers]
        self.trigger_streams = _trigger_streams(scenario.triggers)
        self.action_tests = [self._tests(action.conditions) for action in scenario.actions]
        self.bar_tests = [self._tests(bar.until) for bar in scenario.bars]
        self.has_bars = len(scenario.bars) > 0
        self.carries_objectives = any(test.condition.type == "carrying" for test in self.tests) or any(
            result.type == "discard-objective" for result in consequences_of(scenario)
        )
        self._loose_tests: dict[Condition, Test] = {}
        self.goals_by_stage = vec[Test](sorted(self.goals, key=lambda goal: goal.stage))
        self.spoilable_goals = vec[Test]([goal for goal in self.goals if not goal.condition.negate])
        self.event_tests = [test for test in self.tests if test.condition.event]
        awaited = [test.condition.event for test in self.event_tests] + [trigger.event for trigger in scenario.triggers]
        self.awaits_routine = any(event in ROUTINE for event in awaited)
        self.awaits_deferred = any(event in DEFERRED for event in awaited)
        self.latching_tests = [
            test for test in self.tests[len(self.goals) :] if test.condition.stays_met or test.condition.at_round_end
        ]
        self.judged_on_news = all(test.changes_with_news for test in self.goals + self.losses + self.latching_tests)
        waits = [goal.count for goal in scenario.goals if goal.type == "survive"]
        self.last_round: i64 = max([scenario.rules.max_rounds, scenario.deadline, *waits])

        self.actions: dict[str, ActionKind] = {}  # last, as a kind may look at the rest
        for name, action in _actions_in_order(in_play).items():
            self.actions[name] = action(self)
        self.offers = vec[ActionKind]([it for name, it in self.actions.items() if name != "end-turn"])
        self.end_turn = self.actions["end-turn"]

    def has(self, mechanism: type[Mechanism]) -> bool:
        """Whether it is in play in this scenario."""
        return any(isinstance(own, mechanism) for own in self.mechanisms)

    def paths_after(self, paths: Paths, door: DoorId) -> Paths:
        """Games of one mission mostly open the same doors."""
        opened = self._paths.get(paths.history_with(door))
        if opened is None:
            self._make_room(paths)
            opened = paths.with_open(door)
            self._paths[opened.history] = opened
        return opened

    def paths_without(self, paths: Paths, door: DoorId) -> Paths:
        """With this door shut. Their history is a number that no run of openings has: negative, and ending in 0."""
        is_open = [other != door and paths.is_open[other] != 0 for other in range(len(paths.is_open))]
        history = -(2 + sum([1 << other for other, flag in enumerate(is_open) if flag])) * (len(is_open) + 1)
        if history not in self._paths:
            self._make_room(paths)
            self._paths[history] = paths_with(self.board, is_open)
            self._paths[history].history = history
        return self._paths[history]

    def _make_room(self, paths: Paths) -> None:
        if len(self._paths) * paths.size * paths.size > _KEPT_ZONE_PAIRS:
            self._paths.clear()

    def turn_of(self, seat: Seat, zone: Zone) -> Option:
        return self._turns[seat * self.board.size + zone]

    def zone_name(self, zone: Zone) -> str:
        return self.map.zones[zone].name

    def card_of(self, placement: Placement) -> CardId:
        """NONE while it is face down."""
        return self.card_number[placement.card] if placement.card else NONE

    def kinds_named(self, name: str) -> vec[EnemyType]:
        """The enemy types that an id, `boss` or the empty name stands for."""
        if name == "boss":
            return self._bosses
        return vec[EnemyType]([i64(self.enemy_number[name])]) if name else vec[EnemyType](range(self.kind_count))

    def is_subject(self, wanted: str, subject: str) -> bool:
        """Whether an event's subject passes a filter."""
        if wanted == "boss" and subject in self.enemy_number:
            return self.enemies[self.enemy_number[subject]].boss
        return not wanted or wanted == subject

    def new_ability(self, effect: PrintedEffect, source: str, card: CardId) -> Ability:
        ability: Ability = self._ability_kinds[effect.type](self, effect, source, card)
        return ability

    def new_test(self, condition: Condition) -> Test:
        test: Test = self._test_kinds[condition.type](self, condition)
        if condition.here:
            test.by_zone = [self.new_test(replace(condition, here=False, zones=(z,))) for z in range(self.board.size)]
        return test

    def test_of(self, condition: Condition) -> Test:
        """For a condition that keeps no progress."""
        if condition not in self._loose_tests:
            self._loose_tests[condition] = self.new_test(condition)
        return self._loose_tests[condition]

    def _abilities(self, effects: tuple[PrintedEffect, ...], source: str, card: CardId) -> list[Ability]:
        first = len(self.abilities)
        for effect in effects:
            self.abilities.append(self.new_ability(effect, source, card))
        return self.abilities[first:]

    def _tests(self, conditions: tuple[Condition, ...]) -> list[Test]:
        first = len(self.tests)
        for condition in conditions:
            self.tests.append(self.new_test(condition))
        return self.tests[first:]

    def _hooked(self, hook: str) -> vec[Mechanism]:
        return vec[Mechanism]([mechanism for mechanism in self.mechanisms if overrides(type(mechanism), hook)])


def _actions_in_order(mechanisms: tuple[type[Mechanism], ...]) -> dict[str, Any]:
    """The first mechanism has the basic ones."""
    names = list(kinds_of(ActionKind, mechanisms[:1]))
    actions = kinds_of(ActionKind, mechanisms)
    for name, action in actions.items():
        if name not in names:
            names.insert(names.index(action.listed_before), name)
    return {name: actions[name] for name in names}


def _trigger_streams(triggers: tuple[Trigger, ...]) -> vec[i64]:
    """A trigger's luck is keyed by what it waits for, so that adding another leaves it alone."""
    waits = [repr((it.event, it.subject, it.zones, it.round, it.chance < 1.0)) for it in triggers]
    return vec[i64]([stream(f"trigger/{wait}/{waits[:place].count(wait)}") for place, wait in enumerate(waits)])


def _wearable(cards: list[Card], hero: Character) -> vec[bool]:
    """By card: it fits the hero's body slot."""
    return vec[bool](
        [card.kind == "equipment" and (card.slot == "body" or is_named(card, hero.body)) for card in cards]
    )


def _shapes_stats(card: Card) -> bool:
    lasting = [effect for effect in card.effects if effect.when == "always" or effect.aura != NONE]
    return bool(card.attacks or card.armor or card.door or lasting)


def _sealed_buildings(board: Board, paths: Paths, starts: tuple[int, ...]) -> tuple[int, ...]:
    """A building that is open to the street at setup, or holds a start, never spawns (p. 20)."""
    opened = [int(board.building[start]) for start in starts]
    for zone in range(board.size):
        if board.street[zone]:
            opened += [int(board.building[step]) for step in paths.neighbours[zone] if not board.spawns_on_entry[step]]
    return tuple([int(zone) for zone in range(board.size) if board.building[zone] == zone and zone not in opened])
