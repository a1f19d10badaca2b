"""Packs: rule parameters, cards, skills, enemies and spawn cards."""

from dataclasses import Field, fields
from functools import cache
from typing import Any

from hypothesis import strategies as st

from simulator.content.mechanisms import has
from simulator.content.schema.pack import rule_choices
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.games.registry import EFFECTS, SPAWN_RULES, effects_of
from simulator.model.effects import FREE_ACTIONS, MOMENTS
from simulator.model.rules import Rules
from simulator.model.value import LEVELS
from simulator.testing.generators.common import (
    Table,
    box_of,
    cards_of,
    few,
    keys_for,
    loads,
    one_from,
    some_of,
    table,
    words_of,
)

_SMALL = st.integers(1, 3)
_FLAG = st.just(True)
_ATTACK_TYPES = st.sampled_from(["melee", "ranged", "magic"])


def _attacks(game: str) -> st.SearchStrategy[Table]:
    figures = {"range": one_from([[0, 0], [0, 1], [1, 2]]), "dice": st.integers(1, 5), "accuracy": st.integers(2, 6)}
    flags = keys_for(game, "attack", noisy=_FLAG, reload=_FLAG)
    pairs = {} if has(game, "equipment limit") else {"dual": _FLAG}
    return table({"type": _ATTACK_TYPES, **figures}, damage=_SMALL, **flags, **pairs)


@cache
def packs(game: str) -> st.SearchStrategy[Table]:
    """A pack with a few changed rules and enemies, and perhaps a new card, skill and spawn card."""
    enemies = one_from(box_of(game).enemies)
    rules = {
        rule.name: _values(game, rule)
        for rule in fields(Rules)
        if words_of(game, "rules", [rule.name]) and rule.name != "max_heroes"
    }
    effects = few(_effect(game), 2, 1)
    card = table(
        {"new": True, "count": st.integers(1, 9)},
        attack=_attacks(game),
        effects=effects,
        armor=st.integers(3, 6),
        level=one_from(LEVELS),
        **keys_for(game, "card", door=st.integers(1, 6)),
    )
    lines = _lines(game)
    return table(
        {"game": game},
        rules=some_of(4, rules),
        equipment=table({"gadget": card}),
        skills=table({"knack": table({"new": True, "effects": effects})}),
        enemies=st.dictionaries(enemies, some_of(3, keys_for(game, "enemy", **_ENEMY_KEYS)), max_size=2),
        spawn_cards=table(
            {"surprise": table({"new": True, "count": st.integers(1, 9)} | dict.fromkeys(LEVELS, lines))}
        ),
    ).filter(loads)


def _values(game: str, rule: Field[Any]) -> st.SearchStrategy[Any]:
    if rule.name == "level_xp":
        return st.lists(st.integers(1, 20), min_size=3, max_size=3, unique=True).map(sorted)
    if choices := rule_choices(rule):
        return (
            few(one_from(words_of(game, "actions", choices))) if isinstance(rule.default, tuple) else one_from(choices)
        )
    if isinstance(rule.default, bool):
        return st.booleans()
    return st.integers(rule.metadata["low"], min(rule.metadata["high"], 8))


_ENEMY_KEYS = {
    **dict.fromkeys(("figures", "actions", "toughness", "priority", "wounds", "health", "hurt_by"), _SMALL),
    **dict.fromkeys(("xp", "reach", "speed", "deflects", "ripostes", "ambushes", "arrival_moves"), st.integers(0, 2)),
    **dict.fromkeys(("splits", "ignores_armor", "flees", "shields_zone", "drags"), st.booleans()),
    **dict.fromkeys(("saved_whole", "joins_horde", "breaks_walls", "stalks_noise"), st.booleans()),
}


@st.composite
def _effect(draw: st.DrawFn, game: str) -> Table:
    """By a short name, as Hypothesis spells out the strategy that a filter turns down."""
    return draw(_effects(game))


@cache
def _effects(game: str) -> st.SearchStrategy[Table]:
    box = box_of(game)
    horde = few(one_from(name for name, enemy in box.enemies.items() if not enemy.boss), 2, 1)
    # Given wherever they are read, because some types need them.
    subjects: Table = {"enemies": horde, "card": one_from(cards_of(game, "equipment"))}
    subjects["action"] = one_from(words_of(game, "actions", FREE_ACTIONS))
    subjects["gives"] = one_from([{"type": "dice"}, {"type": "slippery"}, {"type": "immune", "enemies": "walker"}])
    costs = keys_for(game, "effect", power=st.just(1), actions=st.just(1), once=_FLAG, discard=_FLAG)
    noise = keys_for(game, "effect", noisy=_FLAG)
    moments = one_from(moment for moment in words_of(game, "moments", MOMENTS) if moment != "always")

    def of_type(kind: str, **optional: st.SearchStrategy[Any]) -> st.SearchStrategy[Table]:
        reads = EFFECTS[kind].about.keys
        numbers = {key: _SMALL for key in reads if key not in (*subjects, "self")}
        return table({"type": kind} | {key: subjects[key] for key in reads if key in subjects}, **numbers, **optional)

    counts = one_from(
        words_of(game, "conditions", ("friends", "enemies", "wounds", "cards", "kills", "sixes", "power"))
    )
    parts: Table = {"if": table({"type": counts}, negate=_FLAG), "aura": st.integers(0, 1)}
    rolls: Table = {"roll": st.integers(2, 6), "per": counts}
    modifiers, passives, actives = (words_of(game, "effects", effects_of(it)) for it in (Modifier, Passive, Active))
    plain = st.one_of(*(of_type(kind) for kind in (*modifiers, *actives)))
    return st.one_of(
        *(of_type(kind, attack=_ATTACK_TYPES, **costs) for kind in modifiers),
        *(of_type(kind, against=horde, per=counts, **parts) for kind in modifiers if EFFECTS[kind].scales),
        *(of_type(kind, **parts) for kind in passives),
        *(of_type(kind, when=moments, **noise, **costs) for kind in actives),
        *(st.builds(_once, of_type(kind, when=moments, also=plain, **parts, **rolls)) for kind in actives),
    )


def _once(effect: Table) -> Table:
    return effect | {"once": True}


def _lines(game: str) -> st.SearchStrategy[str]:
    forms = []
    for kind in words_of(game, "lines", SPAWN_RULES):
        if kind != "double":  # a deck of these would never end
            parts = {"count": "{count}", "enemy": "{enemy}", "becomes": "into runner"}
            forms.append(" ".join([kind, *(parts[key] for key in SPAWN_RULES[kind].about.keys)]))
    return st.builds(str.format, one_from(forms), count=_SMALL, enemy=one_from(box_of(game).enemies))
