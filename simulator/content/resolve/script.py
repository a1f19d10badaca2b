"""Goals, losses, locks, triggers and a mission's own actions."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, cast

from simulator.content.names import parse_edge
from simulator.content.resolve.conditions import MEASURES, check_keys, measure
from simulator.content.resolve.grid import Grid
from simulator.content.resolve.lookup import all_known, each, known
from simulator.content.resolve.tables import Box
from simulator.content.schema.script import (
    ANY_CONDITION_READS,
    ActionTable,
    ConditionTable,
    ConsequenceTable,
    TriggerTable,
)
from simulator.content.tree import Spot
from simulator.errors import unknown
from simulator.games.registry import ACTIONS, CONDITIONS, RESULTS
from simulator.model.mission import Door
from simulator.model.script import EVENTS, Condition, Consequence, MissionAction, Trigger
from simulator.model.value import LEVELS, NONE
from simulator.names import normalize_id

_FLAGS: Final = {"per_hero", "clear", "reserve", "outside", "negate", "at_round_end", "stays_met"}
_NO_PLACE: Final = ("setup", "round-start", "enemy-phase", "round-end")
# Events that happen to no hero who is still on the board.
_NO_HERO: Final = (
    *_NO_PLACE,
    *("enemy-spawned", "enemy-entered", "enemy-escaped", "bystander-died", "hero-died", "hero-left"),
)
_ON_SPAWN_TOKENS: Final = ("wake-spawn", "move-spawn", "remove-spawn")


@dataclass
class Script:
    box: Box
    grid: Grid
    action_names: Collection[str]
    doors: Sequence[Door] = field(default_factory=list)

    def conditions(self, tables: Sequence[ConditionTable], spot: Spot) -> tuple[Condition, ...]:
        for table, at in each(tables, spot):
            if table.stage:
                (at / "stage").error("only goals have stages")
        return self.goals(tables, spot)

    def goals(self, tables: Sequence[ConditionTable], spot: Spot) -> tuple[Condition, ...]:
        return tuple(self._condition(table, spot / n) for n, table in enumerate(tables))

    def _condition(self, table: ConditionTable, spot: Spot) -> Condition:
        kind = table.type
        check_keys(table, kind, CONDITIONS[kind].about.keys, ANY_CONDITION_READS, spot)
        self.box.require("conditions", kind, spot / "type")
        self.box.require("events", table.event, spot / "event")
        if kind in MEASURES:
            return self._measure(table, spot)
        who = self._who(table, spot / "who")
        for key, message in _unread_keys(table, who):
            (spot / key).error(message)
        cards = [key for key, card in self.box.cards.items() if kind == "hold" or card.kind == "bystander"]
        return Condition(
            **table.model_dump(include={"type", "name", "stage", "color", "event", *_FLAGS}),
            who=who,
            count=_count(table),
            zones=self.grid.places(table.at, spot / "at"),
            enemy=self.enemy(table.enemy, spot / "enemy"),
            cards=all_known(spot / "cards", "card" if kind == "hold" else "bystander", table.cards, cards),
            level=LEVELS.index(table.level) if table.level else 0,
            subject=self._subject(table.event, table.subject, spot / "subject"),
        )

    def _measure(self, table: ConditionTable, spot: Spot, *, amount: bool = False) -> Condition:
        box = self.box
        who = box.rules.everyone_means if table.who == "everyone" else table.who or "self"
        who = known(spot / "who", "hero or group", who, ["self", "all", "living", "any", *box.heroes])
        cards = [*box.cards, *(tag for card in box.cards.values() for tag in card.tags)]
        return measure(table, spot, who, self._enemy_names(), cards, amount=amount)

    def _who(self, table: ConditionTable, spot: Spot) -> str:
        everyone = self.box.rules.everyone_means
        if table.who:
            groups = ["all", "living", "any", "everyone", *(["enemies"] if table.type == "occupy" else [])]
            who = known(spot, "hero or group", table.who, [*groups, *self.box.heroes])
            return everyone if who == "everyone" else who or "any"
        if table.type == "occupy" and table.enemy:
            return "enemies"
        if table.count is None:
            return everyone if table.type in ("reach-exit", "occupy") else "any"
        return everyone if table.count == 0 and "who" in CONDITIONS[table.type].about.keys else "any"

    def enemy(self, name: str, spot: Spot) -> str:
        return known(spot, "enemy", name, self._enemy_names())

    def _enemy_names(self) -> list[str]:
        return [*self.box.enemies, *["boss"] * any(enemy.boss for enemy in self.box.enemies.values())]

    def _subject(self, event: str, subject: str, spot: Spot) -> str:
        about = EVENTS.get(event, "its color")
        if about == "the enemy":
            return self.enemy(subject, spot)
        if subject and not about:
            spot.error(f"{event!r} has no subject; leave it out")
        if about == "the action's kind":
            self.box.require("actions", subject, spot)
        names: dict[str, Collection[str]] = {
            "the hero": self.box.heroes,
            "the action's kind": ACTIONS,
            "the action's name": self.action_names,
            "the card": self.box.cards,
            "the level": LEVELS,
            "the bystander": [key for key, card in self.box.cards.items() if card.kind == "bystander"],
        }
        return known(spot, about.split()[1].removesuffix("'s"), subject, names[about]) if about in names else subject

    def trigger(self, table: TriggerTable, spot: Spot) -> Trigger:
        if not table.effects:
            spot.error("a trigger needs 'effects'")
        self.box.require("events", table.event, spot / "event")
        if table.event == "setup" and table.round:
            (spot / "round").error("'setup' happens before the first round; leave `round` out")
        _check_targets(table, spot)
        return Trigger(
            **table.model_dump(include={"event", "round", "chance", "times"}),
            consequences=self._consequences(table.effects, spot / "effects"),
            subject=self._subject(table.event, table.subject, spot / "subject"),
            zones=self.grid.places(table.at, spot / "at"),
            conditions=self.conditions(table.conditions, spot / "if"),
        )

    def action(self, table: ActionTable, spot: Spot) -> MissionAction:
        if table.power:
            self.box.require("keys", "action.power", spot / "power")
        return MissionAction(
            **table.model_dump(include={"name", "actions", "power", "times"}),
            zones=self.grid.places(table.at, spot / "at"),
            consequences=self._consequences(table.effects, spot / "effects"),
            conditions=self.conditions(table.conditions, spot / "if"),
        )

    def _consequences(self, tables: Sequence[ConsequenceTable], spot: Spot) -> tuple[Consequence, ...]:
        return tuple(self._consequence(table, spot / n) for n, table in enumerate(tables))

    def _consequence(self, table: ConsequenceTable, spot: Spot) -> Consequence:
        kind, deck = table.type, table.deck
        check_keys(table, kind, RESULTS[kind].about.keys, ("type",), spot)
        self.box.require("results", kind, spot / "type")
        self.box.require("decks", deck, spot / "deck")
        if kind in _ON_SPAWN_TOKENS and table.color and table.at:
            (spot / "at").error(f"{kind!r} picks tokens by `color` or by `at`; keep one")
        if table.count < 0 and kind != "edit-deck":
            (spot / "count").error(f"the count of {kind!r} cannot be negative")
        if kind in ("give-card", "place-card") and not table.card and deck in ("", "none"):
            spot.error(f"{kind!r} needs a 'card', or a 'deck' to draw from")
        if kind == "edit-deck" and deck in ("", "none"):
            deck = usual_deck(self.box, table.card) if table.card in self.box.cards else "spawn"
            if deck == "none":
                (spot / "card").error("an object is in no deck; use 'place-card'")
        if deck == "spawn" and kind != "edit-deck":
            (spot / "deck").error("spawn cards cannot be given or placed; use 'draw-spawn'")
        doors = tuple(door for name, at in each(table.doors, spot / "doors") for door in self._doors(name, at))
        if kind == "unlock-door" and doors and not any(self.doors[n].locked or self.doors[n].needs for n in doors):
            (spot / "doors").error("there is no lock to undo; give the door locked = true")
        who = "living" if table.who in ("all", "everyone") else table.who
        return Consequence(
            type=kind,
            who=known(spot / "who", "hero or group", who, ["living", *self.box.heroes]),
            count=table.count,
            zones=self.grid.places(table.at, spot / "at"),
            to=self.grid.zone(table.to, spot / "to") if table.to else NONE,
            doors=doors,
            color=table.color,
            enemy=self.enemy(table.enemy, spot / "enemy"),
            card=card_of_deck(self.box, table.card, deck, spot / "card"),
            deck=cast(Any, None if deck in ("", "none") else deck),
        )

    def _doors(self, name: str, spot: Spot) -> list[int]:
        named: dict[str, list[int]] = {}
        for index, door in enumerate(self.doors):
            if door.cells:
                place = "-".join(sorted(self.grid.cell_name(cell) for cell in door.cells))
            else:
                place = self.grid.zones[max(door.zones)].name
            for key in filter(None, {place, door.color}):
                named.setdefault(key, []).append(index)
        key = "-".join(parse_edge(name) or [normalize_id(name)])
        if key not in named:
            spot.error(unknown("door", name, named))
        return named.get(key, [])


def usual_deck(box: Box, key: str) -> str:
    """The deck in which a card's copies are."""
    card = box.cards[key]
    return "vault" if card.vault and not card.count else card.kind.replace("object", "none")


def card_of_deck(box: Box, key: str, deck: str, spot: Spot) -> str:
    """Checks that a card is of the kind that a deck holds."""
    if deck == "spawn":
        return known(spot, "spawn card", key, box.spawn_cards)
    kind = {"vault": "equipment", "none": ""}.get(deck, deck)
    return known(spot, kind or "card", key, [name for name, card in box.cards.items() if kind in ("", card.kind)])


def _count(table: ConditionTable) -> int:
    if table.type == "survive":
        return table.rounds
    if table.count is not None:
        return table.count or int("who" in CONDITIONS[table.type].about.keys or table.per_hero or table.type == "event")
    if table.type == "rescue":
        return len(table.cards) or int(table.per_hero)
    return 0 if table.type == "take-objectives" or table.outside else 1


def _unread_keys(table: ConditionTable, who: str) -> Iterator[tuple[str, str]]:
    """Keys that the type of condition takes, but not together with the others that it has."""
    kind = table.type
    if "who" in CONDITIONS[kind].about.keys and table.who:
        if table.count and who not in ("any", "enemies"):
            yield "count", f'who = "{table.who}" says how many already; for a number of heroes, write who = "any"'
        if table.count == 0 and who == "any":
            yield "count", 'for all heroes, write who = "all" or "living"'
    if kind == "occupy" and who == "enemies" and table.clear:
        yield "clear", "a place that enemies occupy cannot be clear of them"
    if kind == "occupy" and who != "enemies" and table.enemy and not table.clear:
        yield "enemy", 'does nothing here; add clear = true, or write who = "enemies"'
    if kind == "rescue" and table.cards and (table.per_hero or table.count not in (None, 0, len(table.cards))):
        yield "per_hero" if table.per_hero else "count", "`cards` asks for all of those bystanders; keep one of the two"
    if kind == "spawns" and table.outside and not table.at:
        yield "outside", "needs `at`, the places that the tokens are outside of"
    if table.count == 0 and (kind == "event" or who == "enemies" or (kind == "spawns" and not table.outside)):
        yield "count", f"{kind!r} needs a number of 1 or more; for none, write negate = true"
    if kind == "event" and table.event in _NO_PLACE and table.at:
        yield "at", f"{table.event!r} happens in no place"


def _check_targets(table: TriggerTable, spot: Spot) -> None:
    """An effect borrows the place and the hero of its event, if that has any."""
    if table.at and table.event in _NO_PLACE:
        (spot / "at").error(f"{table.event!r} happens in no place; give `at` to the effects")
    for n, effect in enumerate(table.effects):
        reads = RESULTS[effect.type].about.keys
        by_color = effect.color and effect.type in _ON_SPAWN_TOKENS
        if "who" in reads and not effect.who and table.event in _NO_HERO:
            fix = 'add who = "living" or a hero\'s id'
            (spot / "effects" / n).error(f"{table.event!r} happens to no hero on the board; {fix}")
        elif "at" in reads and not effect.at and not by_color and table.event in _NO_PLACE:
            (spot / "effects" / n).error(f"{table.event!r} happens in no place; add `at`")
