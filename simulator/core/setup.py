"""A scenario turned into numbered tables, made once and shared by all its games."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.board import Board
from simulator.core.chance import Deck, new_deck
from simulator.core.layout import Layout, layout_with
from simulator.model.cards import Card, Character, Enemy, Skill, SpawnCard
from simulator.model.effects import FREE_ACTIONS, MODIFIERS, Effect
from simulator.model.mission import Condition
from simulator.model.scenario import Scenario
from simulator.model.value import NONE

DECKS: Final = ("equipment", "vault", "trait", "bystander", "spawn", "boss")
EQUIPMENT_DECK: Final = 0
VAULT_DECK: Final = 1
TRAIT_DECK: Final = 2
BYSTANDER_DECK: Final = 3
SPAWN_DECK: Final = 4
BOSS_DECK: Final = 5


class Ability:
    """An effect, with the card or skill that it is printed on."""

    def __init__(self, number: i64, effect: Effect, source: str, card: i64, kinds: vec[i64]) -> None:
        self.number = number
        self.effect = effect
        self.source = source
        self.card = card  # NONE on a skill
        self.kinds = kinds  # the enemies that it names
        self.free_action: i64 = FREE_ACTIONS.index(effect.action) if effect.action else 0
        self.modifies = effect.type in MODIFIERS


class Test:
    """A condition, with its names looked up and a number under which a game keeps its progress."""

    def __init__(self, number: i64, condition: Condition, kinds: vec[i64], cards: vec[i64]) -> None:
        self.number = number
        self.condition = condition
        self.kinds = kinds
        self.cards = cards
        self.zones = vec[i64]([i64(zone) for zone in condition.zones])

    def covers(self, zone: i64) -> bool:
        return len(self.zones) == 0 or zone in self.zones


class Setup:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.map = scenario.map
        self.board = Board(scenario.map)
        self.first_layout = layout_with(self.board, [door.open for door in scenario.map.doors])
        self.open_layout = layout_with(self.board, [True for _ in scenario.map.doors])

        self.cards: list[Card] = list(scenario.cards)
        self.skills: list[Skill] = list(scenario.skills)
        self.enemies: list[Enemy] = list(scenario.enemies)
        self.spawn_cards: list[SpawnCard] = list(scenario.spawn_cards)
        self.characters: dict[str, Character] = {character.id: character for character in scenario.characters}
        self.card_number = {card.id: number for number, card in enumerate(scenario.cards)}
        self.skill_number = {skill.id: number for number, skill in enumerate(scenario.skills)}
        self.enemy_number = {enemy.id: number for number, enemy in enumerate(scenario.enemies)}
        self.spawn_card_number = {card.id: number for number, card in enumerate(scenario.spawn_cards)}
        self.kind_count: i64 = len(scenario.enemies)
        kinds = list(enumerate(scenario.enemies))
        self.by_priority = vec[i64]([i64(kind) for kind, _ in sorted(kinds, key=lambda pair: pair[1].priority)])
        self.zone_shields = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.shields_zone])
        self.riposters = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.ripostes])
        self.decks = _decks(scenario)
        self.starting_cards = vec[i64]([i64(n) for n, card in enumerate(scenario.cards) for _ in range(card.starting)])
        self.sealed = _sealed_buildings(self.board, self.first_layout, scenario.map.starts)
        self.has_bystanders = any(card.kind == "bystander" for card in scenario.cards)
        self.adds_bystanders = _adds_bystanders(scenario)

        self.abilities: list[Ability] = []
        self.tests: list[Test] = []
        self.card_abilities = [self._abilities(card.effects, card.id, n) for n, card in enumerate(scenario.cards)]
        self.skill_abilities = [self._abilities(skill.effects, skill.id, NONE) for skill in scenario.skills]
        self.goals = self._tests(scenario.goals)
        self.losses = self._tests(scenario.losses)
        self.locks = [self._tests(door.needs) for door in scenario.map.doors]
        self.trigger_tests = [self._tests(trigger.conditions) for trigger in scenario.triggers]
        self.action_tests = [self._tests(action.conditions) for action in scenario.actions]
        self.goals_by_stage = sorted(self.goals, key=lambda goal: goal.condition.stage)
        self.event_tests = [test for test in self.tests if test.condition.type == "event"]
        self.latching_tests = [
            test for test in self.tests[len(self.goals) :] if test.condition.stays_met or test.condition.at_round_end
        ]
        waits = [goal.count for goal in scenario.goals if goal.type == "survive"]
        self.last_round: i64 = max([scenario.rules.max_rounds, scenario.deadline, *waits])

    def kinds_named(self, name: str) -> vec[i64]:
        """The enemy types that an id, `boss` or the empty name stands for."""
        return vec[i64](
            [i64(kind) for kind, enemy in enumerate(self.enemies) if name in ("", enemy.id) or name == _group(enemy)]
        )

    def is_subject(self, wanted: str, subject: str) -> bool:
        """Whether an event's subject passes a filter."""
        if wanted == "boss" and subject in self.enemy_number:
            return self.enemies[self.enemy_number[subject]].boss
        return not wanted or wanted == subject

    def _abilities(self, effects: tuple[Effect, ...], source: str, card: int) -> list[Ability]:
        first = len(self.abilities)
        for effect in effects:
            names = effect.enemies or tuple([enemy.id for enemy in self.enemies if not enemy.boss])
            kinds = vec[i64]([kind for name in names for kind in self.kinds_named(name)])
            self.abilities.append(Ability(len(self.abilities), effect, source, card, kinds))
        return self.abilities[first:]

    def _tests(self, conditions: tuple[Condition, ...]) -> list[Test]:
        first = len(self.tests)
        for condition in conditions:
            cards = vec[i64]([i64(self.card_number[card]) for card in condition.cards])
            self.tests.append(Test(len(self.tests), condition, self.kinds_named(condition.enemy), cards))
        return self.tests[first:]


def _group(enemy: Enemy) -> str:
    return "boss" if enemy.boss else ""


def _sealed_buildings(board: Board, layout: Layout, starts: tuple[int, ...]) -> tuple[int, ...]:
    """A building that is open to the street at setup, or holds a start, never spawns."""
    opened = [int(board.building[start]) for start in starts]
    for zone in range(board.size):
        if board.street[zone]:
            opened += [int(board.building[step]) for step in layout.neighbours[zone]]
    return tuple([int(zone) for zone in range(board.size) if board.building[zone] == zone and zone not in opened])


def _adds_bystanders(scenario: Scenario) -> bool:
    names = [card.id for card in scenario.cards if card.kind == "bystander"]
    results = [result for trigger in scenario.triggers for result in trigger.consequences]
    results += [result for action in scenario.actions for result in action.consequences]
    return any(result.deck == "bystander" or result.card in names for result in results)


def _decks(scenario: Scenario) -> list[Deck]:
    cards = scenario.cards
    ids = [card.id for card in cards]
    return [
        new_deck("equipment", ids, [card.count if card.kind == "equipment" else 0 for card in cards]),
        new_deck("vault", ids, [card.vault for card in cards]),
        new_deck("trait", ids, [card.count if card.kind == "trait" else 0 for card in cards]),
        new_deck("bystander", ids, [card.count if card.kind == "bystander" else 0 for card in cards]),
        new_deck("spawn", [card.id for card in scenario.spawn_cards], [card.count for card in scenario.spawn_cards]),
        new_deck(
            "boss",
            [enemy.id for enemy in scenario.enemies],
            [enemy.figures if enemy.boss else 0 for enemy in scenario.enemies],
        ),
    ]
