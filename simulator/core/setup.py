"""A scenario turned into numbered tables, made once and shared by all its games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.board import Board
from simulator.core.chance import Deck, new_deck
from simulator.core.choices import Stock
from simulator.core.layout import Layout, layout_with
from simulator.core.moments import BY_NAME
from simulator.core.profile import is_named
from simulator.model.cards import Card, Character, Enemy, Skill, SpawnCard
from simulator.model.effects import FREE_ACTIONS, MODIFIERS, Effect
from simulator.model.mission import Condition
from simulator.model.scenario import Scenario
from simulator.model.value import NONE

if TYPE_CHECKING:
    from simulator.core.outfit import Outfit

DECKS: Final = ("equipment", "vault", "trait", "bystander", "spawn", "boss")
EQUIPMENT_DECK: Final = 0
VAULT_DECK: Final = 1
TRAIT_DECK: Final = 2
BYSTANDER_DECK: Final = 3
SPAWN_DECK: Final = 4
BOSS_DECK: Final = 5
DECK_NUMBER: Final = {name: number for number, name in enumerate(DECKS)}

# How much a setup remembers of what its games have worked out, which keeps a long run's memory flat.
OUTFITS: Final = 1 << 12
_LAYOUT_CELLS: Final = 1 << 19  # pairs of zones, over all layouts

# Most of a game's events are these, so they are announced only if something listens for them.
ROUTINE: Final = ("turn-start", "action", "turn-end", "zone-entered", "enemy-entered")

# Conditions that change only with an event that is not routine, or as a round ends.
_CHANGED_BY_NEWS: Final = ("take-objectives", "kill", "reach-exit", "reach-level", "rescue", "survive")

# Where an ability can be aimed.
AT_NOTHING: Final = 0
AT_NEXT_ATTACK: Final = 1
AT_DESTINATION: Final = 2
AT_HERO: Final = 3
AT_ZONE: Final = 4
AT_ENEMIES: Final = 5
_AIMS: Final = {
    **dict.fromkeys(MODIFIERS, AT_NEXT_ATTACK),
    **dict.fromkeys(("move", "sprint", "charge", "jump", "slip"), AT_DESTINATION),
    **dict.fromkeys(("heal", "hide", "give-action", "give-power", "hasten"), AT_HERO),
    **dict.fromkeys(("push-friend", "trample", "spill", "ignite"), AT_ZONE),
    **dict.fromkeys(("push-enemies", "slay", "stun"), AT_ENEMIES),
}


class Ability:
    """An effect, with the card or skill that it is printed on."""

    def __init__(self, number: i64, effect: Effect, source: str, card: i64, kinds: vec[i64], spell: bool) -> None:
        self.number = number
        self.effect = effect
        self.source = source
        self.card = card  # NONE on a skill
        self.kinds = kinds  # the enemies that it names
        self.free_action: i64 = FREE_ACTIONS.index(effect.action) if effect.action else 0
        # The kind of free action that can pay for it.
        self.purpose: i64 = FREE_ACTIONS.index("move" if effect.type == "sprint" else "spell" if spell else "any")
        self.modifies = effect.type in MODIFIERS
        self.aim: i64 = _AIMS.get(effect.type, AT_NOTHING)
        self.moment: i64 = BY_NAME[effect.when]
        self.retargets = _has_type(effect, ("range", "point-blank", "spare-bosses"))  # changes what can be aimed at
        self.pairs = _has_type(effect, ("dual",))
        self.walks_away = self.aim == AT_DESTINATION and effect.type != "slip"  # so enemies make it cost more


class Test:
    """A condition, with its names looked up and a number under which a game keeps its progress."""

    def __init__(self, number: i64, condition: Condition, kinds: vec[i64], cards: vec[i64]) -> None:
        self.number = number
        self.condition = condition
        self.kinds = kinds
        self.cards = cards
        self.stage: i64 = condition.stage
        self.zones = vec[i64]([i64(zone) for zone in condition.zones])
        about_heroes = condition.type in ("reach-exit", "reach-level", "occupy")
        self.needs_heroes = about_heroes and condition.who not in ("living", "enemies")  # whose death may fail it
        self.about_bystanders = condition.type == "rescue" or len(cards) > 0  # or may be

    def covers(self, zone: i64) -> bool:
        return len(self.zones) == 0 or zone in self.zones


class Setup:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.map = scenario.map
        self.exits = vec[i64]([i64(zone) for zone in scenario.map.exits])
        self.board = Board(scenario.map)
        self.first_layout = layout_with(self.board, [door.open for door in scenario.map.doors])
        self.open_layout = layout_with(self.board, [True for _ in scenario.map.doors])
        self._layouts: dict[int, Layout] = {}
        self.outfits: list[Outfit | None] = [None] * OUTFITS
        self.stock = Stock(self.board.size, max(scenario.rules.max_heroes, scenario.hero_count))

        self.cards: list[Card] = list(scenario.cards)
        self.skills: list[Skill] = list(scenario.skills)
        self.enemies: list[Enemy] = list(scenario.enemies)
        self.spawn_cards: list[SpawnCard] = list(scenario.spawn_cards)
        self.characters: dict[str, Character] = {character.id: character for character in scenario.characters}
        self.card_number = {card.id: number for number, card in enumerate(scenario.cards)}
        self.skill_number = {skill.id: number for number, skill in enumerate(scenario.skills)}
        self.enemy_number = {enemy.id: number for number, enemy in enumerate(scenario.enemies)}
        self.spawn_card_number = {card.id: number for number, card in enumerate(scenario.spawn_cards)}
        self.is_trait = vec[bool]([card.kind == "trait" for card in scenario.cards])
        self.is_bystander = vec[bool]([card.kind == "bystander" for card in scenario.cards])
        self.needs_hand = vec[bool]([card.slot == "hand" for card in scenario.cards])
        self.works_anywhere = vec[bool]([card.slot == "any" for card in scenario.cards])
        self.shapes_outfit = vec[bool]([_shapes_outfit(card) for card in scenario.cards])
        self.is_usable = vec[bool]([any(e.when != "always" for e in card.effects) for card in scenario.cards])
        self.acts_when_found = vec[bool]([any(e.when == "found" for e in card.effects) for card in scenario.cards])
        self.wearable = {hero.id: _wearable(scenario, hero) for hero in scenario.characters}
        # By card and by skill: it lets other cards work from the backpack.
        self.card_unpacks = vec[bool]([_unpacks(card.effects) for card in scenario.cards])
        self.skill_unpacks = vec[bool]([_unpacks(skill.effects) for skill in scenario.skills])
        self.kind_count: i64 = len(scenario.enemies)
        kinds = list(enumerate(scenario.enemies))
        self.by_priority = vec[i64]([i64(kind) for kind, _ in sorted(kinds, key=lambda pair: pair[1].priority)])
        self.speeds = vec[i64]([i64(enemy.speed) for enemy in scenario.enemies])
        self.enemy_actions = vec[i64]([i64(enemy.actions) for enemy in scenario.enemies])
        self._bosses = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.boss])
        self.zone_shields = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.shields_zone])
        self.fleers = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.flees])
        self.riposters = vec[i64]([i64(kind) for kind, enemy in kinds if enemy.ripostes])
        self.decks = _decks(scenario)
        self.starting_cards = vec[i64]([i64(n) for n, card in enumerate(scenario.cards) for _ in range(card.starting)])
        plan = scenario.map
        laid_out = [plan.cards, plan.objects, plan.bystanders, plan.objectives, plan.spawns]
        self.pieces: i64 = sum(map(len, laid_out)) + sum([deck.size() for deck in self.decks])  # tokens and cards
        self.sealed = _sealed_buildings(self.board, self.first_layout, scenario.map.starts)
        self.adds_bystanders = _adds_bystanders(scenario)

        self.abilities: list[Ability] = []
        self.tests: list[Test] = []
        self.card_abilities = [self._abilities(card.effects, card.id, n) for n, card in enumerate(scenario.cards)]
        self.skill_abilities = [self._abilities(skill.effects, skill.id, NONE) for skill in scenario.skills]
        self.goals = self._tests(scenario.goals)
        self.losses = self._tests(scenario.losses)
        self.locks = [self._tests(door.needs) for door in scenario.map.doors]
        self.lockable = vec[i64]([i64(n) for n, door in enumerate(scenario.map.doors) if door.needs or door.locked])
        self.trigger_tests = [self._tests(trigger.conditions) for trigger in scenario.triggers]
        self.action_tests = [self._tests(action.conditions) for action in scenario.actions]
        has_bystanders = any(card.kind == "bystander" for card in scenario.cards)
        self.mortal_goals = [  # those that a death can put out of reach
            goal
            for goal in self.goals
            if not goal.condition.negate and (goal.needs_heroes or (has_bystanders and goal.about_bystanders))
        ]
        self.goals_by_stage = sorted(self.goals, key=lambda goal: goal.stage)
        self.event_tests = [test for test in self.tests if test.condition.type == "event"]
        awaited = [test.condition.event for test in self.event_tests] + [trigger.event for trigger in scenario.triggers]
        self.awaits_routine = any(event in ROUTINE for event in awaited)
        self.latching_tests = [
            test for test in self.tests[len(self.goals) :] if test.condition.stays_met or test.condition.at_round_end
        ]
        judged = self.goals + self.losses + self.latching_tests
        self.judged_on_news = all(test.condition.type in _CHANGED_BY_NEWS for test in judged)
        waits = [goal.count for goal in scenario.goals if goal.type == "survive"]
        self.last_round: i64 = max([scenario.rules.max_rounds, scenario.deadline, *waits])

    def layout_after(self, layout: Layout, door: i64) -> Layout:
        """Games of one mission mostly open the same doors."""
        opened = self._layouts.get(layout.history_with(door))
        if opened is None:
            if len(self._layouts) * layout.size * layout.size > _LAYOUT_CELLS:
                self._layouts.clear()
            opened = layout.with_open(door)
            self._layouts[opened.history] = opened
        return opened

    def kinds_named(self, name: str) -> vec[i64]:
        """The enemy types that an id, `boss` or the empty name stands for."""
        if name == "boss":
            return self._bosses
        return vec[i64]([i64(self.enemy_number[name])]) if name else vec[i64](range(self.kind_count))

    def is_subject(self, wanted: str, subject: str) -> bool:
        """Whether an event's subject passes a filter."""
        if wanted == "boss" and subject in self.enemy_number:
            return self.enemies[self.enemy_number[subject]].boss
        return not wanted or wanted == subject

    def _abilities(self, effects: tuple[Effect, ...], source: str, card: int) -> list[Ability]:
        first = len(self.abilities)
        spell = card != NONE and "spell" in self.cards[card].tags
        for effect in effects:
            names = effect.enemies or tuple([enemy.id for enemy in self.enemies if not enemy.boss])
            kinds = vec[i64]([kind for name in names for kind in self.kinds_named(name)])
            self.abilities.append(Ability(len(self.abilities), effect, source, card, kinds, spell))
        return self.abilities[first:]

    def _tests(self, conditions: tuple[Condition, ...]) -> list[Test]:
        first = len(self.tests)
        for condition in conditions:
            cards = vec[i64]([i64(self.card_number[card]) for card in condition.cards])
            self.tests.append(Test(len(self.tests), condition, self.kinds_named(condition.enemy), cards))
        return self.tests[first:]


def _wearable(scenario: Scenario, hero: Character) -> vec[bool]:
    """By card: it fits the hero's body slot."""
    return vec[bool](
        [(card.slot == "body" or is_named(card, hero.body)) and card.kind != "bystander" for card in scenario.cards]
    )


def _has_type(effect: Effect, types: tuple[str, ...]) -> bool:
    return effect.type in types or any(_has_type(more, types) for more in effect.also)


def _shapes_outfit(card: Card) -> bool:
    return bool(card.attacks or card.armor or card.door) or any(effect.when == "always" for effect in card.effects)


def _unpacks(effects: tuple[Effect, ...]) -> bool:
    return any(effect.type == "always-in-hand" for effect in effects)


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
