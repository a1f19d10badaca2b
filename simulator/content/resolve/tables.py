"""Rules, cards, heroes, enemies and the spawn deck."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeVar, cast

from simulator.content.mechanisms import BROUGHT, Group, has, lacks
from simulator.content.resolve.effects import EffectResolver
from simulator.content.resolve.lookup import ids_of, known, singular
from simulator.content.resolve.marks import marks
from simulator.content.schema.cards import AttackTable, CardTable, HeroTable, Item, SkillTable
from simulator.content.schema.enemies import EnemyTable, LineTable, SpawnCardTable
from simulator.content.schema.pack import CARD_TABLES, ITEM_TABLES, Tables
from simulator.content.tree import Spot
from simulator.errors import InputError, unknown
from simulator.games.registry import SPAWN_RULES
from simulator.model.cards import Attack, Card, Character, Skill
from simulator.model.enemies import Enemy, SpawnCard, SpawnLine
from simulator.model.rules import Rules
from simulator.model.value import LEVELS
from simulator.names import normalize_id

T = TypeVar("T")

BASE_POOL: Final = "base"


@dataclass(frozen=True)
class Box:
    """All that a game's packs hold, with whatever was laid over them. Tables are sorted by id."""

    game: str
    rules: Rules
    heroes: dict[str, Character]
    pools: dict[str, tuple[str, ...]]
    skills: dict[str, Skill]
    cards: dict[str, Card]
    enemies: dict[str, Enemy]
    spawn_cards: dict[str, SpawnCard]

    def why_not(self, group: Group, word: str) -> str:
        """Why a word cannot be used here, or nothing if it can."""
        missing = lacks(self.game, group, word, self.enemies.values(), self.spawn_cards.values())
        if not missing:
            return ""
        key = BROUGHT[missing].by if missing in BROUGHT else ""
        unless = f", unless a pack adds some with `{key}`" if key else ""
        return f"{word.rpartition('.')[2]!r} does nothing in {self.game}, which has no {missing}{unless}"

    def require(self, group: Group, word: str, spot: Spot) -> None:
        if reason := self.why_not(group, word):
            spot.error(reason)

    def pool(self, names: Sequence[str]) -> tuple[str, ...]:
        """The heroes of these pools and ids, sorted. `all` is every hero."""
        meanings = {**{hero: (hero,) for hero in self.heroes}, "all": tuple(self.heroes), **self.pools}
        for name in names:
            if normalize_id(name) not in meanings:
                raise InputError(unknown("pool or hero", name, meanings))
        return tuple(sorted({hero for name in names for hero in meanings[normalize_id(name)]}))


def resolve_box(game: str, tables: Tables, spot: Spot, earlier: tuple[Tables, Box] | None = None) -> Box:
    """`earlier` is other tables with their faultless box, which lends the items that both share."""
    return _Resolver(game, tables, spot, earlier).box()


def _vocabulary(tables: Tables) -> set[object]:
    """All that resolving one of the game's items reads of the others. More items beside them change nothing."""
    ids = [(table, key) for table in ITEM_TABLES for key in getattr(tables, table)]
    enemies = [(key, enemy.boss, *enemy.spawns_as) for key, enemy in tables.enemies.items()]
    return {*ids, *EffectResolver(tables).cards_and_tags, *enemies}


class _Resolver:
    def __init__(self, game: str, tables: Tables, spot: Spot, earlier: tuple[Tables, Box] | None) -> None:
        self.game, self.tables, self.spot = game, tables, spot
        self.effects = EffectResolver(tables)
        self.earlier = earlier if earlier and _vocabulary(earlier[0]) <= _vocabulary(tables) else None

    def box(self) -> Box:
        heroes = self.tables.heroes
        pools = self.tables.pools.items()
        return Box(
            game=self.game,
            rules=self.rules(),
            heroes=self.resolved("heroes", self.hero),
            pools={key: ids_of(self.spot / "pools" / key, "hero", pool, heroes) for key, pool in pools},
            skills=self.resolved("skills", self.skill),
            cards=self.cards(),
            enemies=self.resolved("enemies", self.enemy),
            spawn_cards=self.resolved("spawn_cards", self.spawn_card),
        )

    def resolved(self, table: str, resolve: Callable[[str, Any, Spot], T]) -> dict[str, T]:
        return {key: self.lent(table, key) or resolve(key, item, spot) for key, item, spot in self.entries(table)}

    def lent(self, table: str, key: str) -> Any:
        """The item from the earlier box, if it would come out the same."""
        if self.earlier:
            tables, box = self.earlier
            if getattr(tables, table).get(key) is getattr(self.tables, table)[key]:
                return getattr(box, "cards" if table in CARD_TABLES else table)[key]
        return None

    def entries(self, table: str) -> Iterator[tuple[str, Any, Spot]]:
        for key, item in sorted(getattr(self.tables, table).items()):
            spot = self.spot / table / key
            if not key or key in ("all", "any", "living", "enemies", "boss", "random", "nothing"):
                spot.error(f"{key!r} cannot be an id, as it has a meaning of its own; choose another")
            yield key, item, spot

    def rules(self) -> Rules:
        given, spot = self.tables.rules, self.spot / "rules"
        rules = Rules(**{key: cast(Any, tuple(value) if isinstance(value, list) else value) for key, value in given})
        if len(rules.level_xp) != len(LEVELS) - 1 or sorted(set(rules.level_xp)) != list(rules.level_xp):
            (spot / "level_xp").error("expected three rising numbers, for Yellow, Orange and Red, such as [7, 19, 43]")
            rules = dataclasses.replace(rules, level_xp=Rules().level_xp)
        return rules

    def cards(self) -> dict[str, Card]:
        cards: dict[str, Card] = {}
        for table, kind in CARD_TABLES.items():
            for key, card, spot in self.entries(table):
                if key in cards:
                    spot.error(f"the id {key!r} is used by both {cards[key].kind} and {kind}; rename one")
                cards[key] = self.lent(table, key) or self.card(key, kind, card, spot)
        return dict(sorted(cards.items()))

    def card(self, key: str, kind: str, card: CardTable, spot: Spot) -> Card:
        attacks = tuple(_attack(attack) for attack in (card.attack, card.second_attack) if attack)
        usual_slot = "hand" if attacks or card.door else "body" if card.armor else "any"
        if kind == "bystander" and card.slot not in ("", "any"):
            (spot / "slot").error("an escorted bystander takes no slot; leave `slot` out")
        uses_slots = has(self.game, "inventory slots") and kind != "bystander"
        spell = ["spell"] if any(attack.type == "magic" for attack in attacks) else []
        return Card(
            **marks(key, card, spot),
            **card.model_dump(include={"starting", "vault", "door", "door_noisy", "armor", "breaks"}),
            count=card.count or int(kind == "object" and card.new),  # objects have no deck to be kept out of
            kind=cast(Any, kind),
            slot=cast(Any, card.slot or (usual_slot if uses_slots else "any")),
            level=LEVELS.index(card.level),
            tags=tuple(sorted({*card.tags, *spell})),
            attacks=attacks,
            effects=self.effects.resolve(card.effects, spot / "effects"),
        )

    def skill(self, key: str, skill: SkillTable, spot: Spot) -> Skill:
        return Skill(**marks(key, skill, spot), effects=self.effects.resolve(skill.effects, spot / "effects"))

    def hero(self, key: str, hero: HeroTable, spot: Spot) -> Character:
        tree = spot / "skills"
        equipment = ids_of(spot / "equipment", "equipment", hero.equipment or [], self.tables.equipment)
        return Character(
            **marks(key, hero, spot),
            health=hero.health,
            xp=hero.xp,
            attack=_attack(hero.attack) if hero.attack else None,
            body=self.effects.card_or_tag(hero.body, spot / "body"),
            skills=tuple(ids_of(tree / level, "skill", listed, self.tables.skills) for level, listed in hero.skills),
            equipment=None if hero.equipment is None else equipment,
        )

    def enemy(self, key: str, enemy: EnemyTable, spot: Spot) -> Enemy:
        if len(enemy.health) not in (0, 1, len(LEVELS)):
            (spot / "health").error("expected one number, or four: for Blue, Yellow, Orange and Red")
        if enemy.joins_horde and (enemy.boss or enemy.flees):
            (spot / "joins_horde").error("only plain enemies wait in the horde, not a `boss` or one that `flees`")
        for level, other in enemy.spawns_as:
            known(spot / "spawns_as" / level, "enemy", other, {*self.tables.enemies, "nothing"})
        return Enemy(
            **marks(key, enemy, spot),
            **enemy.model_dump(exclude={*Item.model_fields, "health", "spawns_as"}),
            health=tuple(enemy.health * (len(LEVELS) if len(enemy.health) == 1 else 1)),
        )

    def spawn_card(self, key: str, card: SpawnCardTable, spot: Spot) -> SpawnCard:
        lines = tuple(self.line(getattr(card, level), level, spot / level) for level in LEVELS)
        return SpawnCard(**marks(key, card, spot), count=card.count, lines=lines)

    def line(self, line: LineTable, level: str, spot: Spot) -> SpawnLine:
        enemies = self.tables.enemies
        enemy, becomes = (known(spot, "enemy", singular(name, enemies), enemies) for name in (line.enemy, line.becomes))
        kind, count = line.type, line.count or 0
        rule = SPAWN_RULES[kind]
        if not rule.about.keys:
            if line.enemy or count:
                spot.error(f"{kind!r} takes no enemy or count")
        elif not line.enemy and (kind != "boss" or count):
            spot.error(f'names no enemy; write it like "{rule.example}"')
        elif line.enemy and line.count is None and "count" in rule.about.keys:
            spot.error(f'gives no number; write it like "{rule.example}"')
        elif "becomes" in rule.about.keys and not line.becomes:
            spot.error(f'does not say what the enemy becomes; write it like "{rule.example}"')
        if enemy and kind in ("spawn", "rush", "boss"):
            enemy = getattr(self.tables.enemies[enemy].spawns_as, level) or enemy
            if enemy not in self.tables.enemies or not count:
                return SpawnLine("boss" if kind == "boss" else "nothing")
        return SpawnLine() if kind == "nothing" else SpawnLine(cast(Any, kind), enemy, count, becomes)


def _attack(attack: AttackTable) -> Attack:
    nearest, furthest = attack.range or (0, 0)
    return Attack(**attack.model_dump(exclude={"range"}), min_range=nearest, max_range=furthest)
