"""Everything that a game needs: one mission, under one set of rules, for one number of heroes."""

from dataclasses import dataclass

from simulator.model.cards import Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.mission import Map
from simulator.model.rules import Rules
from simulator.model.script import Bar, Condition, Consequence, MissionAction, Trigger
from simulator.model.value import Source, Value


@dataclass(frozen=True)
class Scenario(Value):
    """Valid by construction: every id resolves. Tables are sorted by id, so the order of a file never matters."""

    game: str
    id: str
    name: str
    hero_count: int
    map: Map
    goals: tuple[Condition, ...]
    rules: Rules
    characters: tuple[Character, ...]
    pool: tuple[str, ...]  # the heroes that a hero count draws from
    skills: tuple[Skill, ...]
    cards: tuple[Card, ...]
    enemies: tuple[Enemy, ...]
    spawn_cards: tuple[SpawnCard, ...]
    losses: tuple[Condition, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    actions: tuple[MissionAction, ...] = ()
    deadline: int = 0  # 0: none
    source: Source = "user"
    author: str = ""
    difficulty: str = ""
    bars: tuple[Bar, ...] = ()


def consequences_of(scenario: Scenario) -> list[Consequence]:
    """All that its triggers and actions can do."""
    results = [result for trigger in scenario.triggers for result in trigger.consequences]
    return results + [result for action in scenario.actions for result in action.payment + action.consequences]
