"""Rules, cards, heroes, enemies and the spawn deck."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, cast

from simulator.content.resolve.marks import marks
from simulator.content.schema.pack import (
    ANY_MODIFIER_READS,
    ANY_USE_READS,
    CARD_TABLES,
    EFFECT_READS,
    AttackTable,
    CardTable,
    EffectTable,
    EnemyTable,
    HeroTable,
    Item,
    LineTable,
    SpawnCardTable,
    Tables,
)
from simulator.content.tree import Spot
from simulator.errors import InputError, unknown
from simulator.model.cards import Attack, Card, Character, Enemy, Skill, SpawnCard, SpawnLine
from simulator.model.effects import ABILITIES, MODIFIERS, PASSIVES, Effect
from simulator.model.rules import Rules
from simulator.model.value import LEVELS
from simulator.names import normalize_id

BASE_POOL: Final = "base"

# Abilities that make no sense as a plain choice in the hero's turn.
USUAL_MOMENTS: Final = {
    "ambush": "found",
    "block": "wounded",
    "foresee": "spawn-card",
    "counter-attack": "enemies-enter",
}
_USUAL_ACTIONS: Final = {"extra-action": "any", "gain-action": "any"}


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

    def pool(self, names: Sequence[str]) -> tuple[str, ...]:
        """The heroes of these pools and ids, sorted. `all` is every hero."""
        meanings = {**{hero: (hero,) for hero in self.heroes}, "all": tuple(self.heroes), **self.pools}
        for name in names:
            if normalize_id(name) not in meanings:
                raise InputError(unknown("pool or hero", name, meanings))
        return tuple(sorted({hero for name in names for hero in meanings[normalize_id(name)]}))


def known(spot: Spot, what: str, name: str, names: Collection[str]) -> str:
    """`name` if it is empty or among `names`. Otherwise this reports it and gives nothing."""
    if name and name not in names:
        spot.error(unknown(what, name, names))
        return ""
    return name


def all_known(spot: Spot, what: str, listed: Sequence[str], names: Collection[str]) -> tuple[str, ...]:
    return tuple(name for n, name in enumerate(listed) if known(spot / n, what, name, names))


def resolve_box(game: str, tables: Tables, spot: Spot) -> Box:
    return _Resolver(game, tables, spot).box()


class _Resolver:
    def __init__(self, game: str, tables: Tables, spot: Spot) -> None:
        self.game, self.tables, self.spot = game, tables, spot
        cards = [(key, card) for table in CARD_TABLES for key, card in getattr(tables, table).items()]
        self.cards_and_tags = {"spell", "own", *(word for key, card in cards for word in (key, *card.tags))}

    def box(self) -> Box:
        heroes = self.tables.heroes
        pools = self.tables.pools.items()
        return Box(
            game=self.game,
            rules=self.rules(),
            heroes={key: self.hero(key, hero, spot) for key, hero, spot in self.entries("heroes")},
            pools={key: all_known(self.spot / "pools" / key, "hero", pool, heroes) for key, pool in pools},
            skills={
                key: Skill(**marks(key, skill, spot), effects=self.effects(skill.effects, spot / "effects"))
                for key, skill, spot in self.entries("skills")
            },
            cards=self.cards(),
            enemies={key: self.enemy(key, enemy, spot) for key, enemy, spot in self.entries("enemies")},
            spawn_cards={key: self.spawn_card(key, card, spot) for key, card, spot in self.entries("spawn_cards")},
        )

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
        for rule in dataclasses.fields(Rules):
            if rule.name in given.model_fields_set and rule.metadata["game"] not in ("", self.game):
                (spot / rule.name).warn(f"is a rule of {rule.metadata['game']}, and does nothing in {self.game}")
        return rules

    def cards(self) -> dict[str, Card]:
        cards: dict[str, Card] = {}
        for table, kind in CARD_TABLES.items():
            for key, card, spot in self.entries(table):
                if key in cards:
                    spot.error(f"the id {key!r} is used by both {cards[key].kind} and {kind}; rename one")
                cards[key] = self.card(key, kind, card, spot)
        return dict(sorted(cards.items()))

    def card(self, key: str, kind: str, card: CardTable, spot: Spot) -> Card:
        attacks = tuple(_attack(attack) for attack in (card.attack, card.second_attack) if attack)
        usual_slot = "hand" if attacks or card.door else "body" if card.armor else "any"
        if kind == "bystander" and card.slot not in ("", "any"):
            (spot / "slot").error("an escorted bystander takes no slot; leave `slot` out")
        uses_slots = self.game == "black-plague" and kind != "bystander"
        spell = ["spell"] if any(attack.type == "magic" for attack in attacks) else []
        return Card(
            **marks(key, card, spot),
            **card.model_dump(include={"count", "starting", "vault", "door", "door_noisy", "armor", "breaks"}),
            kind=cast(Any, kind),
            slot=cast(Any, card.slot or (usual_slot if uses_slots else "any")),
            tags=tuple(sorted({*card.tags, *spell})),
            attacks=attacks,
            effects=self.effects(card.effects, spot / "effects"),
        )

    def effects(self, effects: list[EffectTable], spot: Spot, joined: str = "") -> tuple[Effect, ...]:
        """For the effects under `also`, `joined` is the moment of the modifier that they join."""
        return tuple(self.effect(effect, spot / n, joined) for n, effect in enumerate(effects))

    def effect(self, effect: EffectTable, spot: Spot, joined: str) -> Effect:
        kind, boost = effect.type, joined == "attack"
        if kind in ABILITIES:
            when = effect.when or USUAL_MOMENTS.get(kind, "turn")
            if when == "always":
                (spot / "when").error(f'{kind!r} happens at one moment, such as "turn"; it cannot be "always"')
        else:
            paid = kind in MODIFIERS and (boost or effect.power or effect.actions or effect.discard or effect.once)
            when = effect.when or ("attack" if paid else "always")
            if when != "always" and (when != "attack" or kind in PASSIVES):
                (spot / "when").error(f"{kind!r} cannot happen at {when!r}; leave `when` out")
        _check_effect_keys(effect, when, bool(joined), spot)
        if effect.amount < 0 and kind not in ("dice", "roll", "damage", "range"):
            (spot / "amount").error(f"the amount of {kind!r} cannot be negative")
        if kind == "starts-with":
            known(spot / "card", "equipment", effect.card, self.tables.equipment)
        if kind == "ambush" and "boss" in effect.enemies:
            (spot / "enemies").error("an ambush needs an enemy's id")
        needed = {"starts-with": "card", "always-in-hand": "card", "ambush": "enemies", "draw-more": "action"}.get(kind)
        if needed and not getattr(effect, needed):
            spot.error(f"{kind!r} needs {needed!r}")
        return Effect(
            **effect.model_dump(
                include={"type", "amount", "range", "attack", "actions", "power", "once", "discard", "noisy", "phase"}
            ),
            when=when,
            action=effect.action or _USUAL_ACTIONS.get(kind, ""),
            card=known(spot / "card", "card or tag", effect.card, self.cards_and_tags),
            enemies=all_known(spot / "enemies", "enemy", effect.enemies, [*self.tables.enemies, "boss"]),
            also=self.effects(effect.also, spot / "also", when),
        )

    def hero(self, key: str, hero: HeroTable, spot: Spot) -> Character:
        tree = spot / "skills"
        equipment = all_known(spot / "equipment", "equipment", hero.equipment or [], self.tables.equipment)
        return Character(
            **marks(key, hero, spot),
            health=hero.health,
            xp=hero.xp,
            attack=_attack(hero.attack) if hero.attack else None,
            body=known(spot / "body", "card or tag", hero.body, self.cards_and_tags),
            skills=tuple(all_known(tree / level, "skill", listed, self.tables.skills) for level, listed in hero.skills),
            equipment=None if hero.equipment is None else equipment,
        )

    def enemy(self, key: str, enemy: EnemyTable, spot: Spot) -> Enemy:
        if len(enemy.health) not in (0, 1, len(LEVELS)):
            (spot / "health").error("expected one number, or four: for Blue, Yellow, Orange and Red")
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
        enemy, becomes = (self.enemy_named(name, spot) for name in (line.enemy, line.becomes))
        kind, count = line.type, line.count
        if kind in ("assault", "enrage", "slam") and self.game != "dceased":
            spot.error(f"{kind!r} is a special card of dceased, and {self.game} has no rule for it")
        elif kind in ("nothing", "double"):
            if line.enemy or count:
                spot.error(f"{kind!r} takes no enemy or count")
        elif not line.enemy and (kind != "boss" or count):
            spot.error(f'{kind!r} needs an enemy, as in "{kind} 2 walker"')
        elif kind == "enrage" and not line.becomes:
            spot.error("'enrage' needs what the enemy becomes, as in \"enrage 1 walker into runner\"")
        elif kind == "rush" and not count:
            kind = "nothing"
        if enemy and kind in ("spawn", "rush", "boss"):
            enemy = getattr(self.tables.enemies[enemy].spawns_as, level) or enemy
            if enemy not in self.tables.enemies or not count:
                return SpawnLine("boss" if kind == "boss" else "nothing")
        return SpawnLine() if kind == "nothing" else SpawnLine(cast(Any, kind), enemy, count, becomes)

    def enemy_named(self, name: str, spot: Spot) -> str:
        """A spawn line reads "2 walkers" as well as "2 walker"."""
        singulars = (name, name.removesuffix("s"), name.removesuffix("ies") + "y")
        enemies = self.tables.enemies
        return known(spot, "enemy", next((word for word in singulars if word in enemies), name), enemies)


def _check_effect_keys(effect: EffectTable, when: str, joined: bool, spot: Spot) -> None:
    kind = effect.type
    if joined and kind not in MODIFIERS:
        (spot / "type").error(f"`also` takes only modifiers; list {kind!r} under `effects`")
        return
    reads = EFFECT_READS[kind]
    if kind in MODIFIERS:
        reads += ("also",) if joined else ANY_MODIFIER_READS
    if kind in ABILITIES or (kind in MODIFIERS and when == "attack" and not joined):
        reads += ANY_USE_READS
    for key in sorted(effect.model_fields_set - {"type", "when", *reads}):
        if joined and key in (*ANY_MODIFIER_READS, *ANY_USE_READS):
            hint = "under `also` it shares the filters and costs of the modifier that it joins"
        elif kind in MODIFIERS and key in ANY_USE_READS:
            hint = 'it always applies, unless you make it a boost with when = "attack"'
        else:
            hint = f"it takes {', '.join(reads) or 'no other key'}"
        (spot / key).error(f"{kind!r} does not use {key!r}; {hint}")


def _attack(attack: AttackTable) -> Attack:
    nearest, furthest = attack.range or (0, 0)
    return Attack(**attack.model_dump(exclude={"range"}), min_range=nearest, max_range=furthest)
