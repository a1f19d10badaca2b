"""The effects of cards and skills."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from simulator.content.resolve.conditions import card_condition
from simulator.content.resolve.lookup import all_known, each, known
from simulator.content.schema.cards import ANY_EFFECT_READS, ANY_MODIFIER_READS, ANY_USE_READS, EffectTable
from simulator.content.schema.pack import CARD_TABLES, Tables
from simulator.content.schema.script import ConditionTable
from simulator.content.tree import Spot
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.games.registry import EFFECTS
from simulator.model.effects import AFTER_AN_ATTACK, PrintedEffect
from simulator.model.script import Condition
from simulator.model.value import NONE

_SIXES = ConditionTable(type="sixes")
_PLAIN_KEYS = {"type", "amount", "range", "attack", "actions", "power", "once", "discard", "noisy", "phase"}


class EffectResolver:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.enemies = [*tables.enemies, "boss"]
        cards = [(key, card) for table in CARD_TABLES for key, card in getattr(tables, table).items()]
        self.cards_and_tags = {"spell", "own", *(word for key, card in cards for word in (key, *card.tags))}

    def resolve(
        self, effects: Sequence[EffectTable], spot: Spot, head: PrintedEffect | None = None
    ) -> tuple[PrintedEffect, ...]:
        """For the effects under `also`, `head` is the one that they join."""
        return tuple(self._effect(_in_one_spelling(effect), at, head) for effect, at in each(effects, spot))

    def card_or_tag(self, name: str, spot: Spot) -> str:
        return known(spot, "card or tag", name, self.cards_and_tags)

    def _effect(self, effect: EffectTable, spot: Spot, head: PrintedEffect | None) -> PrintedEffect:
        kind, when = effect.type, _moment(effect, head, spot)
        _check_keys(effect, when, head, spot)
        for key, message in _faults(effect, when, head):
            (spot / key).error(message)
        if kind == "starts-with":
            known(spot / "card", "equipment", effect.card, self.tables.equipment)
        for needed in EFFECTS[kind].about.needs:
            if needed not in effect.model_fields_set or not getattr(effect, needed):
                spot.error(f"{kind!r} needs {needed!r}")
        enemies = all_known(spot / "enemies", "enemy", effect.enemies, self.enemies)
        if kind == "horde-dice" and "boss" in enemies:  # it counts figures by their ids
            bosses = [key for key, enemy in sorted(self.tables.enemies.items()) if enemy.boss]
            enemies = (*(name for name in enemies if name != "boss"), *(bosses or ["boss"]))
        against = all_known(spot / "against", "enemy", effect.against, self.enemies)
        if head and _is_part_of(effect, head) and not against:
            against = head.against
            if against and getattr(EFFECTS[kind], "picks_zones", False):
                spot.error(f"{kind!r} counts before there is a target, so it cannot share `against`; list it by itself")
        printed = PrintedEffect(
            **effect.model_dump(include={*_PLAIN_KEYS, "others", "on_self", "roll", "dice"}),
            when=when,
            action=effect.action or EFFECTS[kind].usual_action,
            card=self.card_or_tag(effect.card, spot / "card"),
            enemies=enemies,
            against=against,
            conditions=tuple(self._condition(test, at) for test, at in each(effect.conditions, spot / "if")),
            per=self._condition(effect.per, spot / "per", amount=True) if effect.per else None,
            aura=NONE if effect.aura is None else effect.aura,
            gives=self._gifts(effect.gives, spot / "gives"),
        )
        return replace(printed, also=self.resolve(effect.also, spot / "also", printed))

    def _condition(self, table: ConditionTable, spot: Spot, *, amount: bool = False) -> Condition:
        return card_condition(table, spot, self.enemies, self.cards_and_tags - {"own"}, amount=amount)

    def _gifts(self, effects: Sequence[EffectTable], spot: Spot) -> tuple[PrintedEffect, ...]:
        gifts = self.resolve(effects, spot)
        for gift, at in each(gifts, spot):
            if gift.when != "always" or gift.type == "starts-with":
                at.error("`gives` takes modifiers and passives with no cost; to do more for one cost, use `also`")
            elif gift.conditions or gift.aura != NONE or (gift.per and gift.per.type != "sixes"):
                at.error("a gift holds for the whole round, so it has no `if`, `per` or `aura`; put `if` on the grant")
        return gifts


def _is_a(effect: EffectTable | PrintedEffect, family: type) -> bool:
    return issubclass(EFFECTS[effect.type], family)


def _is_part_of(effect: EffectTable, head: PrintedEffect) -> bool:
    """A modifier that joins a modifier changes the same attacks."""
    return _is_a(effect, Modifier) and _is_a(head, Modifier)


def _in_one_spelling(effect: EffectTable) -> EffectTable:
    """A modifier `on-six` is `per` sixes, and a die for each is `roll-six`."""
    given = {key: getattr(effect, key) for key in effect.model_fields_set}
    if _is_a(effect, Modifier) and effect.when == "on-six" and not effect.per:
        del given["when"]
        given["per"] = _SIXES
    if effect.type == "dice" and effect.amount == 1 and given.get("per") == _SIXES:
        given = {key: value for key, value in given.items() if key not in ("per", "amount")} | {"type": "roll-six"}
    return EffectTable.model_construct(**given)


def _moment(effect: EffectTable, head: PrintedEffect | None, spot: Spot) -> str:
    """A modifier with a cost is a boost, which is bought before an attack."""
    kind = effect.type
    if _is_a(effect, Active):
        when = effect.when or (head.when if head and head.when != "always" else EFFECTS[kind].usual_moment)
        if when == "always":
            (spot / "when").error(f'{kind!r} happens at one moment, such as "turn"; it cannot be "always"')
        elif head and head.when not in (when, "always"):
            (spot / "when").error("under `also` it happens with the effect that it joins; leave `when` out")
    else:
        bought = head is not None and head.when != "always"
        paid = _is_a(effect, Modifier) and (bought or effect.power or effect.actions or effect.discard or effect.once)
        when = effect.when or ("attack" if paid else "always")
        if when != "always" and (when != "attack" or _is_a(effect, Passive)):
            fix = "leave `when` out, or have a `grant` at that moment give it"
            (spot / "when").error(f"{kind!r} cannot happen at {when!r}; {fix}")
    return when


def _faults(effect: EffectTable, when: str, head: PrintedEffect | None) -> Iterator[tuple[str, str]]:
    kind, ability = effect.type, EFFECTS[effect.type]
    modifier = ability if issubclass(ability, Modifier) else None
    if effect.amount < 0 and not ability.may_be_negative:
        yield "amount", f"the amount of {kind!r} cannot be negative"
    if effect.dice and not effect.roll:
        yield "dice", "needs `roll`, the number that each die must show"
    if effect.on_self and effect.range:
        yield "range", "does nothing beside `self`; leave one of them out"
    if effect.others and effect.aura is None:
        yield "others", "is for an aura; add `aura`, with 0 for the holder's zone"
    if effect.aura is not None and (effect.discard or when == "found"):
        yield "aura", "a card that is discarded has no aura; to help a friend with it, use `range` or `grant`"
    if effect.against and modifier and modifier.picks_zones:
        yield "against", f"{kind!r} counts before there is a target; use `if` with the condition 'enemies'"
    if kind == "starts-with" and (effect.conditions or effect.aura is not None):
        yield "type", "'starts-with' happens once, at setup, so it has no `if` or `aura`"
    if not effect.per:
        return
    if modifier and effect.per.type == "sixes":
        if not modifier.counts_sixes or effect.amount < 0 or effect.per.model_fields_set != {"type"}:
            yield "per", "each 6 can add one die, or some `damage` or `hits`, and nothing else"
    elif not (ability.scales or effect.roll):
        yield "per", f"{kind!r} has no amount that can be multiplied; to ask for something, use `if`"
    elif modifier and (effect.also or (head and _is_part_of(effect, head))):
        yield "per", "a modifier that counts cannot be joined with `also`; list it by itself"
    elif effect.aura is not None and when != "always":
        yield "per", "an ability that an aura lends cannot count"


def _check_keys(effect: EffectTable, when: str, head: PrintedEffect | None, spot: Spot) -> None:
    kind = effect.type
    if head and (_is_a(effect, Passive) or (head.when == "always" and not _is_a(effect, Modifier))):
        fix = "have a `grant` give it" if _is_a(effect, Passive) and head.when != "always" else "list it by itself"
        (spot / "type").error(f"{kind!r} cannot join {head.type!r} under `also`; {fix}")
        return
    reads = EFFECTS[kind].about.keys
    if head and _is_part_of(effect, head):
        reads += ("against", "also", "per")
    elif _is_a(effect, Modifier) or when in AFTER_AN_ATTACK:
        reads += ANY_MODIFIER_READS
    if head and not _is_part_of(effect, head):
        reads += ("if", "per", "roll", "dice", "also")
    elif not head:
        reads += (ANY_USE_READS if when != "always" else ()) + ANY_EFFECT_READS
    written = {EffectTable.model_fields[key].alias or key for key in effect.model_fields_set}
    for key in sorted(written - {"type", "when", *reads}):
        if head and key in (*ANY_MODIFIER_READS, *ANY_USE_READS, *ANY_EFFECT_READS):
            hint = "under `also` it shares the filters and costs of the effect that it joins"
        elif _is_a(effect, Modifier) and key in ANY_USE_READS:
            hint = 'it always applies, unless you make it a boost with when = "attack"'
        elif key == "enemies" and "against" in reads:
            hint = "for an attack on some types of enemy, write `against`"
        elif key == "range" and when == "always" and kind != "range":
            hint = "to give it to the heroes within a range, write `aura`"
        else:
            hint = f"it takes {', '.join(dict.fromkeys(reads))}"
        (spot / key).error(f"{kind!r} does not use {key!r}; {hint}")
