"""Everything that a game needs: one mission, under one set of rules, for one number of heroes."""

from dataclasses import dataclass

from simulator.model.cards import Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard
from simulator.model.mission import Map
from simulator.model.rules import Rules
from simulator.model.script import Condition, MissionAction, Trigger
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
