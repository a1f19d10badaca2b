"""Goals, losses, locks, triggers and a mission's own actions."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, cast, get_args

from simulator.content.names import parse_edge
from simulator.content.resolve.conditions import MEASURES, check_amount, check_keys, measure
from simulator.content.resolve.grid import AnyGrid, Grid
from simulator.content.resolve.lookup import all_known, each, known
from simulator.content.resolve.tables import Box
from simulator.content.schema.script import (
    ANY_CONDITION_READS,
    ActionTable,
    BarTable,
    ConditionTable,
    ConsequenceTable,
    PaymentTable,
    TriggerTable,
)
from simulator.content.tree import Spot
from simulator.errors import unknown
from simulator.games.registry import ACTIONS, CONDITIONS, RESULTS
from simulator.model.mission import Door
from simulator.model.script import EVENTS, Bar, Condition, Consequence, DeckName, MissionAction, Trigger
from simulator.model.value import LEVELS, NONE, RANKS
from simulator.names import normalize_id

_FLAGS: Final = {"per_hero", "clear", "reserve", "outside", "negate", "at_round_end", "stays_met"}
# The empty event is that of an effect which a rule in Python applies.
_NO_PLACE: Final = ("", "setup", "round-start", "enemy-phase", "round-end", "deck-empty")
# Events that happen to no hero who is still on the board.
_NO_HERO: Final = (
    *_NO_PLACE,
    *("enemy-spawned", "enemy-entered", "enemy-escaped", "bystander-died", "hero-died", "hero-left"),
)
_ON_DOORS: Final = ("unlock-door", "open-door", "shut-door", "lock-door")
_ON_SPAWN_TOKENS: Final = ("wake-spawn", "move-spawn", "remove-spawn")


@dataclass
class Script:
    box: Box
    grid: Grid
    action_names: Collection[str]
    doors: Sequence[Door] = field(default_factory=list)

    def conditions(
        self, tables: Sequence[ConditionTable], spot: Spot, *, placed: bool = False
    ) -> tuple[Condition, ...]:
        """`placed` is whether there is a `here` to ask about."""
        for table, at in each(tables, spot):
            if table.stage:
                (at / "stage").error("only goals have stages")
        return tuple(self._condition(table, at, placed=placed) for table, at in each(tables, spot))

    def goals(self, tables: Sequence[ConditionTable], spot: Spot) -> tuple[Condition, ...]:
        return tuple(self._condition(table, spot / n) for n, table in enumerate(tables))

    def bar(self, table: BarTable, spot: Spot) -> Bar:
        return Bar(self.grid.places(table.at, spot / "at"), self.conditions(table.until, spot / "until"))

    def _is_here(self, places: Sequence[str]) -> bool:
        """A room of that name wins."""
        return [normalize_id(place) for place in places] == ["here"] and "here" not in self.grid.names

    def _condition(self, table: ConditionTable, spot: Spot, *, placed: bool = False, amount: bool = False) -> Condition:
        here = self._is_here(table.at)
        if here and not placed:
            (spot / "at").error("there is no `here` but in an action, or a trigger whose event has a place; name one")
        if (here or table.who == "self") and (table.type == "event" or table.stays_met or table.at_round_end):
            spot.error("what is asked of `here` or `self` keeps no history; name the place or hero, or use a counter")
        self._check_level(table.level, spot / "level")
        zones = () if here else self.grid.places(table.at, spot / "at")
        return replace(self._placeless(table, spot, amount=amount), zones=zones, here=here)

    def _check_level(self, level: str, spot: Spot) -> None:
        if level == "ultrared" and not self.box.rules.ultrared:
            spot.error("nobody goes past Red; set ultrared = true under [rules]")

    def _placeless(self, table: ConditionTable, spot: Spot, *, amount: bool) -> Condition:
        kind = table.type
        check_keys(table, kind, CONDITIONS[kind].about.keys, ANY_CONDITION_READS, spot)
        self.box.require("conditions", kind, spot / "type")
        self.box.require("events", table.event, spot / "event")
        if kind in MEASURES:
            return self._measure(table, spot, amount=amount)
        who = self._who(table, spot / "who")
        for key, message in _unread_keys(table, who):
            (spot / key).error(message)
        cards = [key for key, card in self.box.cards.items() if kind == "hold" or card.kind == "bystander"]
        return Condition(
            **table.model_dump(include={"type", "name", "stage", "color", "event", *_FLAGS}),
            who=who,
            count=_count(table),
            enemy=self.enemy(table.enemy, spot / "enemy"),
            cards=all_known(spot / "cards", "card" if kind == "hold" else "bystander", table.cards, cards),
            level=RANKS.index(table.level) if table.level else 0,
            subject=self._subject(table.event, table.subject, spot / "subject"),
        )

    def _measure(self, table: ConditionTable, spot: Spot, *, amount: bool = False) -> Condition:
        box = self.box
        who = box.rules.everyone_means if table.who == "everyone" else table.who or "self"
        who = known(spot / "who", "hero or group", who, ["self", "all", "living", "any", *box.heroes])
        return measure(table, spot, who, self._enemy_names(), self._cards_and_tags(), amount=amount)

    def _cards_and_tags(self) -> list[str]:
        return [*self.box.cards, *(tag for card in self.box.cards.values() for tag in card.tags)]

    def _who(self, table: ConditionTable, spot: Spot) -> str:
        everyone = self.box.rules.everyone_means
        if table.who:
            groups = ["all", "living", "any", "self", "everyone", *(["enemies"] if table.type == "occupy" else [])]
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
        if about == "the level":
            self._check_level(subject, spot)
        if about == "the action's kind":
            self.box.require("actions", subject, spot)
        names: dict[str, Collection[str]] = {
            "the hero": self.box.heroes,
            "the action's kind": ACTIONS,
            "the action's name": self.action_names,
            "the card": self.box.cards,
            "the level": RANKS,
            "the deck": get_args(DeckName),
            "the bystander": [key for key, card in self.box.cards.items() if card.kind == "bystander"],
        }
        return known(spot, about.split()[1].removesuffix("'s"), subject, names[about]) if about in names else subject

    def trigger(self, table: TriggerTable, spot: Spot) -> Trigger:
        if not table.effects:
            spot.error("a trigger needs 'effects'")
        self.box.require("events", table.event, spot / "event")
        if table.event == "setup" and table.round:
            (spot / "round").error("'setup' happens before the first round; leave `round` out")
        if table.roll and table.chance < 1:
            (spot / "roll").error("`roll` is another way to write `chance`; keep one")
        if table.at and table.event in _NO_PLACE:
            (spot / "at").error(f"{table.event!r} happens in no place; give `at` to the effects")
        if table.event in _NO_HERO and not all(payment.counter for payment in table.pay):
            (spot / "pay").error(f"{table.event!r} happens to no hero who could pay; use a 'discard-card' with `who`")
        can_pay, payment = self._payments(table.pay, spot / "pay")
        return Trigger(
            **table.model_dump(include={"event", "round", "times", "once_each"}),
            chance=(7 - table.roll) / 6 if table.roll else table.chance,
            consequences=payment + self.consequences(table.effects, spot / "effects", table.event),
            subject=self._subject(table.event, table.subject, spot / "subject"),
            zones=self.grid.places(table.at, spot / "at"),
            conditions=self.conditions(table.conditions, spot / "if", placed=table.event not in _NO_PLACE) + can_pay,
        )

    def action(self, table: ActionTable, spot: Spot) -> MissionAction:
        if not table.name:
            (spot / "name").error('an action needs a name, as in name = "ring-the-bell"')
        if table.power:
            self.box.require("keys", "action.power", spot / "power")
        can_pay, payment = self._payments(table.pay, spot / "pay")
        return MissionAction(
            **table.model_dump(include={"name", "actions", "power", "times", "roll", "worth"}),
            zones=self.grid.places(table.at, spot / "at"),
            consequences=self.consequences(table.effects, spot / "effects", "mission-action"),
            conditions=self.conditions(table.conditions, spot / "if", placed=True) + can_pay,
            payment=payment,
            min_range=table.range[0],
            max_range=table.range[1],
        )

    def _payments(
        self, tables: Sequence[PaymentTable], spot: Spot
    ) -> tuple[tuple[Condition, ...], tuple[Consequence, ...]]:
        """Each is a condition and an effect."""
        pairs = [self._payment(table, at) for table, at in each(tables, spot)]
        things = [(result.type, result.card, result.color, result.counter) for _, result in pairs]
        if len(set(things)) < len(things):
            spot.error('something is paid twice; give it a count, as in { card = "coin", count = 2 }')
        return tuple(pair[0] for pair in pairs), tuple(pair[1] for pair in pairs)

    def _payment(self, table: PaymentTable, spot: Spot) -> tuple[Condition, Consequence]:
        if len(list(filter(None, (table.card, table.objective, table.counter)))) != 1:
            spot.error("a payment has one of `card`, `objective` and `counter`; list several payments for more")
        count = table.count
        if table.counter:
            lower = Consequence("add-counter", count=-count, counter=table.counter)
            return Condition("counter", count=count, counter=table.counter), lower
        if table.objective:
            color = "" if table.objective == "any" else table.objective
            give_up = Consequence("discard-objective", count=count, color=color)
            return Condition("carrying", who="self", count=count, color=color), give_up
        card = "" if table.card == "any" else known(spot / "card", "card or tag", table.card, self._cards_and_tags())
        return Condition("cards", who="self", count=count, card=card), Consequence(
            "discard-card", count=count, card=card
        )

    def consequences(self, tables: Sequence[ConsequenceTable], spot: Spot, event: str) -> tuple[Consequence, ...]:
        for table, at in each(tables, spot):
            self._check_target(table, at, event)
        return tuple(self._consequence(table, at, event) for table, at in each(tables, spot))

    def _check_target(self, effect: ConsequenceTable, spot: Spot, event: str) -> None:
        """An effect borrows the place and the hero of its event, if that has any."""
        kind, reads = effect.type, RESULTS[effect.type].about.keys
        needs_place = "at" in reads and kind not in _ON_DOORS and not (effect.color and kind in _ON_SPAWN_TOKENS)
        here = effect.who == "here" or self._is_here(effect.at) or self._is_here([effect.to])
        what = repr(event) if event else "this effect"
        if "who" in reads and kind != "add-hero" and not effect.who and event in _NO_HERO:
            spot.error(f'{what} happens to no hero on the board; add who = "living" or a hero\'s id')
        elif event in _NO_PLACE and here:
            spot.error(f"{what} happens in no place, so there is no `here`; name one")
        elif event in _NO_PLACE and needs_place and not effect.at:
            spot.error(f"{what} happens in no place; add `at`")

    def _consequence(self, table: ConsequenceTable, spot: Spot, event: str) -> Consequence:
        kind, deck = table.type, table.deck
        check_keys(table, kind, RESULTS[kind].about.keys, ("type",), spot)
        self.box.require("results", kind, spot / "type")
        self.box.require("decks", deck, spot / "deck")
        if kind in _ON_SPAWN_TOKENS and table.color and table.at:
            (spot / "at").error(f"{kind!r} picks tokens by `color` or by `at`; keep one")
        if table.count < 0 and kind not in ("edit-deck", "add-counter"):
            (spot / "count").error(f"the count of {kind!r} cannot be negative")
        if kind in ("give-card", "place-card") and not table.card and deck in ("", "none"):
            spot.error(f"{kind!r} needs a 'card', or a 'deck' to draw from")
        if kind == "edit-deck" and deck in ("", "none"):
            deck = usual_deck(self.box, table.card) if table.card in self.box.cards else "spawn"
            if deck == "none":
                (spot / "card").error("an object is in no deck; use 'place-card'")
        if deck == "spawn" and kind != "edit-deck":
            (spot / "deck").error("spawn cards cannot be given or placed; use 'draw-spawn'")
        if kind == "give-skill" and bool(table.skill) == bool(table.level):
            spot.error("'give-skill' needs either a 'skill' or a 'level'")
        if table.choose and table.card:
            (spot / "choose").error("a named card leaves no choice; keep `card` or `choose`")
        per = None
        if table.per:
            check_amount(table.per, spot / "per")
            per = self._condition(table.per, spot / "per", placed=event not in _NO_PLACE, amount=True)
        here = self._is_here(table.at)
        zones = () if here else self.grid.places(table.at, spot / "at")
        goes_here = self._is_here([table.to])
        if goes_here and not (table.color or zones):
            (spot / "to").error("say which token moves here, by `color` or `at`")
        who = "living" if table.who in ("all", "everyone") else table.who
        groups = [] if kind == "add-hero" else ["living", "here"]
        return Consequence(
            type=kind,
            who=known(spot / "who", "hero or group", who, [*groups, *self.box.heroes]),
            count=table.count,
            zones=() if kind in _ON_DOORS else zones,
            to=self.grid.zone(table.to, spot / "to") if table.to and not goes_here else NONE,
            doors=self._doors_meant(table, zones, spot),
            color=table.color,
            enemy=self.enemy(table.enemy, spot / "enemy"),
            card=known(spot / "card", "card or tag", table.card, self._cards_and_tags())
            if kind == "discard-card"
            else card_of_deck(self.box, table.card, deck, spot / "card"),
            deck=cast(Any, None if deck in ("", "none") else deck),
            per=per,
            here=goes_here or (here and kind in _ON_DOORS),
            counter=table.counter,
            skill=known(spot / "skill", "skill", table.skill, self.box.skills),
            level=LEVELS.index(table.level) if table.level else NONE,
            choose=table.choose,
        )

    def _doors_meant(self, table: ConsequenceTable, zones: tuple[int, ...], spot: Spot) -> tuple[int, ...]:
        if isinstance(self.grid, AnyGrid):
            return ()
        named = [door for name, at in each(table.doors, spot / "doors") for door in self._doors(name, at)]
        doors = tuple(door for door in named if not zones or set(zones) & set(self.doors[door].zones))
        if named and not doors:
            (spot / "at").error("none of these doors is there; leave `at` out for all of them")
        return doors

    def _doors(self, name: str, spot: Spot) -> list[int]:
        named: dict[str, list[int]] = {"all": [], "plain": []}
        for index, door in enumerate(self.doors):
            if door.cells:
                place = "-".join(sorted(self.grid.cell_name(cell) for cell in door.cells))
            else:
                place = self.grid.zones[max(door.zones)].name
            for key in {place, door.color or "plain", "all"}:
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
    if kind == "event" and table.event and table.event in _NO_PLACE and table.at:
        yield "at", f"{table.event!r} happens in no place"
