"""The effects of cards and skills."""

from collections.abc import Sequence

from simulator.content.resolve.lookup import all_known, each, known
from simulator.content.schema.cards import ANY_MODIFIER_READS, ANY_USE_READS, EffectTable
from simulator.content.schema.pack import CARD_TABLES, Tables
from simulator.content.tree import Spot
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.games.registry import EFFECTS
from simulator.model.effects import PrintedEffect


class EffectResolver:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        cards = [(key, card) for table in CARD_TABLES for key, card in getattr(tables, table).items()]
        self.cards_and_tags = {"spell", "own", *(word for key, card in cards for word in (key, *card.tags))}

    def resolve(self, effects: Sequence[EffectTable], spot: Spot, joined: str = "") -> tuple[PrintedEffect, ...]:
        """For the effects under `also`, `joined` is the moment of the modifier that they join."""
        return tuple(self._effect(effect, at, joined) for effect, at in each(effects, spot))

    def card_or_tag(self, name: str, spot: Spot) -> str:
        return known(spot, "card or tag", name, self.cards_and_tags)

    def _effect(self, effect: EffectTable, spot: Spot, joined: str) -> PrintedEffect:
        kind, when = effect.type, _moment(effect, joined, spot)
        _check_keys(effect, when, bool(joined), spot)
        if effect.amount < 0 and not EFFECTS[kind].may_be_negative:
            (spot / "amount").error(f"the amount of {kind!r} cannot be negative")
        if kind == "starts-with":
            known(spot / "card", "equipment", effect.card, self.tables.equipment)
        for needed in EFFECTS[kind].about.needs:
            if needed not in effect.model_fields_set or not getattr(effect, needed):
                spot.error(f"{kind!r} needs {needed!r}")
        enemies = all_known(spot / "enemies", "enemy", effect.enemies, [*self.tables.enemies, "boss"])
        if kind == "horde-dice" and "boss" in enemies:  # it counts figures by their ids
            bosses = [key for key, enemy in sorted(self.tables.enemies.items()) if enemy.boss]
            enemies = (*(name for name in enemies if name != "boss"), *(bosses or ["boss"]))
        return PrintedEffect(
            **effect.model_dump(
                include={"type", "amount", "range", "attack", "actions", "power", "once", "discard", "noisy", "phase"}
            ),
            when=when,
            action=effect.action or EFFECTS[kind].usual_action,
            card=self.card_or_tag(effect.card, spot / "card"),
            enemies=enemies,
            also=self.resolve(effect.also, spot / "also", when),
        )


def _moment(effect: EffectTable, joined: str, spot: Spot) -> str:
    """A modifier with a cost is a boost, which is bought before an attack."""
    kind = effect.type
    if issubclass(EFFECTS[kind], Active):
        when = effect.when or EFFECTS[kind].usual_moment
        if when == "always":
            (spot / "when").error(f'{kind!r} happens at one moment, such as "turn"; it cannot be "always"')
    else:
        paid = issubclass(EFFECTS[kind], Modifier) and (
            joined == "attack" or effect.power or effect.actions or effect.discard or effect.once
        )
        when = effect.when or ("attack" if paid else "always")
        if when != "always" and (when != "attack" or issubclass(EFFECTS[kind], Passive)):
            (spot / "when").error(f"{kind!r} cannot happen at {when!r}; leave `when` out")
    return when


def _check_keys(effect: EffectTable, when: str, joined: bool, spot: Spot) -> None:
    kind = effect.type
    if joined and not issubclass(EFFECTS[kind], Modifier):
        (spot / "type").error(f"`also` takes only modifiers; list {kind!r} under `effects`")
        return
    reads = EFFECTS[kind].about.keys
    if issubclass(EFFECTS[kind], Modifier):
        reads += ("also",) if joined else ANY_MODIFIER_READS
    if issubclass(EFFECTS[kind], Active) or (issubclass(EFFECTS[kind], Modifier) and when == "attack" and not joined):
        reads += ANY_USE_READS
    for key in sorted(effect.model_fields_set - {"type", "when", *reads}):
        if joined and key in (*ANY_MODIFIER_READS, *ANY_USE_READS):
            hint = "under `also` it shares the filters and costs of the modifier that it joins"
        elif issubclass(EFFECTS[kind], Modifier) and key in ANY_USE_READS:
            hint = 'it always applies, unless you make it a boost with when = "attack"'
        else:
            hint = f"it takes {', '.join(reads) or 'no other key'}"
        (spot / key).error(f"{kind!r} does not use {key!r}; {hint}")
