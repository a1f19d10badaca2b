"""The effects of cards and skills."""

from collections.abc import Sequence
from typing import Final

from simulator.content.resolve.lookup import all_known, each, known
from simulator.content.schema.pack import (
    ANY_MODIFIER_READS,
    ANY_USE_READS,
    CARD_TABLES,
    EFFECT_READS,
    EffectTable,
    Tables,
)
from simulator.content.tree import Spot
from simulator.model.effects import ABILITIES, MODIFIERS, PASSIVES, Effect

# Abilities that make no sense as a plain choice in the hero's turn.
USUAL_MOMENTS: Final = {
    "ambush": "found",
    "block": "wounded",
    "foresee": "spawn-card",
    "counter-attack": "enemies-enter",
}
_USUAL_ACTIONS: Final = {"extra-action": "any", "gain-action": "any"}
# The key without which a type means nothing.
_NEEDS: Final = {"starts-with": "card", "always-in-hand": "card", "ambush": "enemies", "draw-more": "action"}


class EffectResolver:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        cards = [(key, card) for table in CARD_TABLES for key, card in getattr(tables, table).items()]
        self.cards_and_tags = {"spell", "own", *(word for key, card in cards for word in (key, *card.tags))}

    def resolve(self, effects: Sequence[EffectTable], spot: Spot, joined: str = "") -> tuple[Effect, ...]:
        """For the effects under `also`, `joined` is the moment of the modifier that they join."""
        return tuple(self._effect(effect, at, joined) for effect, at in each(effects, spot))

    def card_or_tag(self, name: str, spot: Spot) -> str:
        return known(spot, "card or tag", name, self.cards_and_tags)

    def _effect(self, effect: EffectTable, spot: Spot, joined: str) -> Effect:
        kind, when = effect.type, _moment(effect, joined, spot)
        _check_keys(effect, when, bool(joined), spot)
        if kind == "sprint" and "amount" not in effect.model_fields_set:
            spot.error("'sprint' needs 'amount', the most zones that it covers")
        if effect.amount < 0 and kind not in ("dice", "roll", "damage", "range"):
            (spot / "amount").error(f"the amount of {kind!r} cannot be negative")
        if kind == "starts-with":
            known(spot / "card", "equipment", effect.card, self.tables.equipment)
        if kind == "ambush" and "boss" in effect.enemies:
            (spot / "enemies").error("an ambush needs an enemy's id")
        needed = _NEEDS.get(kind)
        if needed and not getattr(effect, needed):
            spot.error(f"{kind!r} needs {needed!r}")
        enemies = all_known(spot / "enemies", "enemy", effect.enemies, [*self.tables.enemies, "boss"])
        if kind == "horde-dice" and "boss" in enemies:  # it counts figures by their ids
            bosses = [key for key, enemy in sorted(self.tables.enemies.items()) if enemy.boss]
            enemies = (*(name for name in enemies if name != "boss"), *(bosses or ["boss"]))
        return Effect(
            **effect.model_dump(
                include={"type", "amount", "range", "attack", "actions", "power", "once", "discard", "noisy", "phase"}
            ),
            when=when,
            action=effect.action or _USUAL_ACTIONS.get(kind, ""),
            card=self.card_or_tag(effect.card, spot / "card"),
            enemies=enemies,
            also=self.resolve(effect.also, spot / "also", when),
        )


def _moment(effect: EffectTable, joined: str, spot: Spot) -> str:
    """A modifier with a cost is a boost, which is bought before an attack."""
    kind = effect.type
    if kind in ABILITIES:
        when = effect.when or USUAL_MOMENTS.get(kind, "turn")
        if when == "always":
            (spot / "when").error(f'{kind!r} happens at one moment, such as "turn"; it cannot be "always"')
    else:
        paid = kind in MODIFIERS and (
            joined == "attack" or effect.power or effect.actions or effect.discard or effect.once
        )
        when = effect.when or ("attack" if paid else "always")
        if when != "always" and (when != "attack" or kind in PASSIVES):
            (spot / "when").error(f"{kind!r} cannot happen at {when!r}; leave `when` out")
    return when


def _check_keys(effect: EffectTable, when: str, joined: bool, spot: Spot) -> None:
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
