"""Keys of rules, heroes, cards and enemies that would do nothing where they are written. Each is an error."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Final, TypeVar

from simulator.content.mechanisms import Group, has
from simulator.content.resolve.lookup import each, singular
from simulator.content.resolve.tables import Box
from simulator.content.schema.enemies import LineTable
from simulator.content.schema.pack import CARD_TABLES, Tables
from simulator.content.tree import Spot
from simulator.core.kinds.ability import Active, Modifier
from simulator.games.registry import EFFECTS, SPAWN_RULES
from simulator.model.cards import Attack, Card, Character, Skill
from simulator.model.effects import AFTER_AN_ATTACK, ANYWHERE, PrintedEffect
from simulator.model.enemies import Enemy
from simulator.model.rules import Rules
from simulator.model.value import LEVELS, NONE

T = TypeVar("T")

_CHOSEN: Final = ("turn", "attack", "after-move", "after-kill")
_IN_OWN_TURN: Final = (*_CHOSEN, "turn-start", "last-turn", "rescue")
_TABLE_OF: Final = {kind: table for table, kind in CARD_TABLES.items()}

Faults = Iterator[tuple[str, str]]  # each a key, and why it is refused


def refuse_inert_keys(tables: Tables, box: Box, shipped: Box, spot: Spot) -> None:
    """`box` is what `tables` came to, and `shipped` the game as it is without them."""
    _Check(tables, box, shipped, spot).everything()


def _by_user(spot: Spot) -> bool:
    return any(leaf.document.role != "game" for leaf in spot.node.leaves())


def _refuse(spot: Spot, key: str, message: str) -> None:
    """The game's own keys are let be, as a pack may leave them unused: `health` does so to `toughness`."""
    if spot.node.child(key) and _by_user(spot / key):
        (spot / key).error(message)


def _changed(items: Mapping[str, T], shipped: Mapping[str, T]) -> list[T]:
    return [item for key, item in items.items() if item != shipped.get(key)]


def _is_found(card: Card) -> bool:
    return any(effect.when == "found" for effect in card.effects)


@dataclass
class _Check:
    tables: Tables
    box: Box
    shipped: Box
    spot: Spot

    def everything(self) -> None:
        box, shipped, spot = self.box, self.shipped, self.spot
        self.rules(spot / "rules")
        for hero in _changed(box.heroes, shipped.heroes):
            self.hero(hero, spot / "heroes" / hero.id)
        for skill in _changed(box.skills, shipped.skills):
            self.effects(skill.effects, skill, spot / "skills" / skill.id / "effects")
        for card in _changed(box.cards, shipped.cards):
            self.card(card, spot / _TABLE_OF[card.kind] / card.id)
        for key, enemy in box.enemies.items():
            self.enemy(enemy, spot / "enemies" / key)
        for key in (card.id for card in _changed(box.spawn_cards, shipped.spawn_cards)):
            for level in LEVELS:
                self.line(getattr(self.tables.spawn_cards[key], level), spot / "spawn_cards" / key / level)

    def keys(self, table: str, item: Any, plain: Mapping[str, object], spot: Spot) -> None:
        """Those that are not at their `plain` value need their mechanism."""
        for key, value in plain.items():
            if getattr(item, key) != value:
                self.needs("keys", f"{table}.{key}", spot, key)

    def needs(self, group: Group, word: str, spot: Spot, key: str) -> None:
        if reason := self.box.why_not(group, word):
            _refuse(spot, key, reason)

    def rules(self, spot: Spot) -> None:
        rules = self.box.rules
        for rule in fields(Rules):
            if getattr(rules, rule.name) != rule.default:
                self.needs("rules", rule.name, spot, rule.name)
        for kind, at in each(rules.banned_actions, spot / "banned_actions"):
            self.box.require("actions", kind, at)

    def hero(self, hero: Character, spot: Spot) -> None:
        self.keys("hero", hero, {"body": ""}, spot)
        if hero.body == "own":
            _refuse(spot, "body", "a hero's own attack is no card, and takes no slot")
        if hero.attack:
            self.attack(hero.attack, spot / "attack", unheld="a hero's own attack")
        for card in hero.equipment or ():
            if _is_found(self.box.cards[card]):
                _refuse(spot, "equipment", f"{card!r} is discarded as it is found, so nobody can start with it")
        rules = self.box.rules
        for level, needed, skills in zip(LEVELS[1:], rules.level_xp, hero.skills[1:], strict=True):
            effects = [effect.type for skill in skills for effect in self.box.skills[skill].effects]
            if "starts-with" in effects and hero.xp + rules.starting_xp < needed:
                _refuse(spot / "skills", level, f"'starts-with' works at setup, before the hero is at {level}")

    def attack(self, attack: Attack, spot: Spot, unheld: str) -> None:
        """`unheld` says what it is, if it is on no card that a hero holds."""
        self.keys("attack", attack, {"noisy": False, "reload": False}, spot)
        for key in ("dual", "reload"):
            if unheld and getattr(attack, key):
                _refuse(spot, key, f"only a card that a hero holds can have {key!r}, and this is {unheld}")

    def card(self, card: Card, spot: Spot) -> None:
        if reason := self.box.why_not("decks", card.kind):
            spot.error(reason)
            return
        self.keys("card", card, {"slot": "any", "door": 0, "door_noisy": True}, spot)
        written = getattr(self.tables, _TABLE_OF[card.kind])[card.id]
        keys = [key for key in ("attack", "second_attack") if getattr(written, key)]
        for key, attack in zip(keys, card.attacks, strict=True):
            self.attack(attack, spot / key, unheld="an object" if card.kind == "object" else "")
            if attack.dual and card.kind == "equipment" and self.holds_one_card():
                _refuse(spot / key, "dual", "a hero holds one equipment card, and never a pair; raise `max_equipment`")
        for key, message in _card_faults(card, keys):
            _refuse(spot, key, message)
        self.effects(card.effects, card, spot / "effects")

    def holds_one_card(self) -> bool:
        """By the game's own rule. A limit that the user sets may be one case of several in a comparison."""
        rule = (self.spot / "rules").node.child("max_equipment")
        return has(self.box.game, "equipment limit") and self.box.rules.max_equipment < 2 and not rule

    def effects(self, effects: Sequence[PrintedEffect], holder: Card | Skill, spot: Spot, joined: str = "") -> None:
        """For the effects under `also`, `joined` is the moment of the modifier that they join."""
        for effect, at in each(effects, spot):
            if _by_user(at):
                faults = [*self.missing_mechanisms(effect, holder), *self.effect_faults(effect, holder)]
                if joined == "always" and effect.when != joined:
                    faults.append(("when", "under `also` it applies when the modifier that it joins does"))
                for key, message in faults[:1]:
                    (at / key).error(message)
                self.effects(effect.also, holder, at / "also", effect.when)
                self.effects(effect.gives, holder, at / "gives")

    def missing_mechanisms(self, effect: PrintedEffect, holder: Card | Skill) -> Faults:
        words: list[tuple[str, Group, str, object]] = [
            ("type", "effects", effect.type, True),
            ("when", "moments", effect.when, True),
            ("when", "actions", "search", effect.when == "found" and isinstance(holder, Skill)),
            ("action", "actions", effect.action, True),
            ("power", "keys", "effect.power", effect.power),
            ("noisy", "keys", "effect.noisy", effect.noisy),
            ("enemies", "lines", "boss", "boss" in effect.enemies),
            ("against", "lines", "boss", "boss" in effect.against),
            ("per", "conditions", effect.per.type if effect.per else "", effect.per),
            *(("if", "conditions", condition.type, True) for condition in effect.conditions),
        ]
        for key, group, word, used in words:
            if used and (reason := self.box.why_not(group, word)):
                yield key, reason

    def effect_faults(self, effect: PrintedEffect, holder: Card | Skill) -> Faults:
        yield from _effect_faults(effect)
        if isinstance(holder, Card):
            yield from _effect_on_card_faults(effect, holder)
        if issubclass(EFFECTS[effect.type], Modifier) and effect.card not in ("", "own"):
            if not any(_changes(effect, card) for card in self.box.cards.values()):
                attack = f"{effect.attack} attack".strip()
                yield "card", f"{effect.type!r} changes an attack, and {effect.card!r} has no {attack}"
        elif effect.type == "starts-with" and effect.card in self.box.cards and _is_found(self.box.cards[effect.card]):
            yield "card", f"{effect.card!r} is discarded as it is found, so nobody can start with it"

    def enemy(self, enemy: Enemy, spot: Spot) -> None:
        self.keys("enemy", enemy, dict.fromkeys(("ambushes", "joins_horde", "breaks_walls", "stalks_noise"), 0), spot)
        if enemy.saved_whole and (enemy.wounds < 2 or enemy.ignores_armor):
            _refuse(spot, "saved_whole", "does nothing unless an attack deals several `wounds` that armor can stop")
        if enemy.breaks_walls and enemy.flees:
            _refuse(spot, "breaks_walls", "is a way of hunting, and an enemy that `flees` does not hunt")
        if enemy.health and enemy.toughness != 1:
            # A copy of the game's own pack, under a house rule that gives health, says nothing new.
            copied = enemy.id in self.shipped.enemies and enemy.toughness == self.shipped.enemies[enemy.id].toughness
            if not copied or (spot / "toughness").node.document is (spot / "health").node.document:
                _refuse(spot, "toughness", "does nothing beside `health`; the least damage that counts is `hurt_by`")
        if not enemy.health and enemy.hurt_by != 1:
            _refuse(spot, "hurt_by", "does nothing without `health`; the damage that kills at once is `toughness`")
        if enemy.boss and not enemy.splits and enemy.figures > 1:
            _refuse(spot, "splits", "bosses go their ways one by one, so they cannot keep together")
        lines = (getattr(card, level) for card in self.tables.spawn_cards.values() for level in LEVELS)
        swapped = any(other for _, other in self.tables.enemies[enemy.id].spawns_as)
        if swapped and not any(self.brings(line, enemy) for line in lines):
            _refuse(spot, "spawns_as", f"no spawn card brings {enemy.id!r} by name; to take it out, set figures = 0")

    def brings(self, line: LineTable, enemy: Enemy) -> bool:
        return line.type in ("spawn", "rush", "boss") and singular(line.enemy, self.box.enemies) == enemy.id

    def line(self, line: LineTable, spot: Spot) -> None:
        if reason := self.box.why_not("lines", line.type):
            spot.error(reason)
        if line.count and line.enemy and "count" not in SPAWN_RULES[line.type].about.keys:
            _refuse(spot, "count", f'{line.type!r} takes no number, as it means them all: "{line.type} {line.enemy}"')
        if line.becomes and "becomes" not in SPAWN_RULES[line.type].about.keys:
            _refuse(spot, "becomes", "only 'enrage' turns an enemy into another")


def _changes(modifier: PrintedEffect, card: Card) -> bool:
    named = modifier.card in ("", card.id, *card.tags)
    return named and any(modifier.attack in ("", attack.type) for attack in card.attacks)


def _card_faults(card: Card, attack_keys: Sequence[str]) -> Faults:
    held = [key for key in ("starting", "door", "armor", "level") if getattr(card, key)]
    if card.kind == "object":
        held += ["vault"] * bool(card.vault) + ["count"] * (card.count > 1)
        held += ["slot"] * (card.slot not in ("any", "hand" if card.attacks else ""))
        for key in held:
            yield key, f"an object lies where the map puts it, in no deck or hand, so it has no {key!r}"
    elif _is_found(card):
        for key in (*held, *attack_keys, *["breaks"] * bool(card.breaks)):
            yield key, f"this card is discarded as it is found, so its {key!r} does nothing"
    if not card.door and not card.door_noisy:
        yield "door_noisy", "does nothing, as this card opens no door; give it `door`"
    usable = card.attacks or card.door or card.armor or any(effect.when != "always" for effect in card.effects)
    if card.level and not (usable or card.effects):
        yield "level", "does nothing, as this card has no attack, effect, door or armor to use"
    if card.breaks and not usable:
        yield "breaks", "is rolled after each use, and this card has no attack, ability, door or armor to use"


def _effect_faults(effect: PrintedEffect) -> Faults:
    kind, ability = effect.type, EFFECTS[effect.type]
    if ability.only_then and effect.when != ability.usual_moment:
        yield "when", f"{kind!r} can happen only at {ability.usual_moment!r}; leave `when` out"
    if effect.phase == "enemies" and (effect.when in _IN_OWN_TURN or effect.actions):
        yield "phase", "this needs the hero's own turn, which is never in the enemies' phase"
    if effect.range == ANYWHERE and not ability.on_a_hero:
        yield "range", f'only an effect on a hero reaches "anywhere"; {kind!r} reaches at most "sight"'
    yield from ability.faults(effect)


def _effect_on_card_faults(effect: PrintedEffect, card: Card) -> Faults:
    kind, when = effect.type, effect.when
    if kind == "starts-with":
        yield "type", "'starts-with' is for skills; give the card that it names `starting` copies"
    if when in AFTER_AN_ATTACK and card.kind == "object" and not card.attacks:
        yield "when", f"on an object, {when!r} follows an attack with it, and it has none"
    if card.kind in ("bystander", "object"):
        if when == "found":
            yield "when", "only equipment and traits are found and discarded"
    elif when != "found" and _is_found(card):
        yield "type", "this card is discarded as it is found, so its other effects never happen"
    if card.kind == "object":
        if EFFECTS[kind].needs_holder:
            yield "type", f"{kind!r} needs a card that a hero holds, and this is an object"
        if issubclass(EFFECTS[kind], Active) and when not in (*_CHOSEN, *AFTER_AN_ATTACK):
            yield "when", f"an object works only at {', '.join((*_CHOSEN, *AFTER_AN_ATTACK))}"
        if effect.aura != NONE or (
            when == "always" and (effect.conditions or (effect.per and effect.per.type != "sixes"))
        ):
            yield "type", "only a card that a hero holds can have an aura, or a modifier with `if` or `per`"
        if issubclass(EFFECTS[kind], Modifier) and when == "always" and not _changes(effect, card):
            yield "type", f"an object's modifiers change only its own attack, and it has none that {kind!r} fits"
