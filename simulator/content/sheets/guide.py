"""The workbook's help sheet and drop-downs, made from the schema, with only the words that the game has."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, get_args

from simulator.content.mechanisms import Group
from simulator.content.resolve.conditions import MEASURES
from simulator.content.resolve.tables import Box
from simulator.content.schema.cards import AttackTable, CardTable, EffectTable, HeroTable, SkillTable
from simulator.content.schema.enemies import EnemyTable, SpawnCardTable
from simulator.content.schema.pack import CARD_TABLES
from simulator.content.schema.validate import keys_of
from simulator.content.schema.values import FileTable
from simulator.content.sheets.rows import KEYS, heading
from simulator.core.kinds.ability import Active, Modifier, Passive
from simulator.core.kinds.kind import Kind
from simulator.games.registry import CONDITIONS, SPAWN_RULES, effects_of
from simulator.model.cards import AttackType, Slot
from simulator.model.effects import FREE_ACTIONS, MOMENTS
from simulator.model.value import LEVELS, Source

Line = tuple[str, ...]

_TABLES: Final[dict[str, type[FileTable]]] = {
    "heroes": HeroTable,
    "skills": SkillTable,
    **dict.fromkeys(CARD_TABLES, CardTable),
    "enemies": EnemyTable,
    "spawn_cards": SpawnCardTable,
}
_CHOICES: Final = {"type": get_args(AttackType), "slot": get_args(Slot), "source": get_args(Source), "level": LEVELS}
# Columns that no key of a pack describes as a sheet has them.
_COLUMNS: Final = {
    "pools": "The pools that the hero is in. Line-ups come from `base`.",
    "attack.range": "The nearest and furthest zone, as `0 to 1`.",
    **{f"skills.{level}": f"The skill of {level.title()}, or a list of which one is chosen." for level in LEVELS},
}
_BASICS: Final = (
    ("Rows", "A row is an item. Change its cells, or add a row with a new id. Import passes over this sheet."),
    ("Import", "hordesim import FILE.xlsx --out my-box.toml writes a pack of what you changed."),
    ("Columns", "Any column listed below may be added to its sheet. `second_dice` and the like give a second attack."),
    ("Lists", "Items are parted by commas: free-melee, slippery"),
    ("Effects", "A type, then its keys as key=value. A key alone means yes. `;` parts one effect from the next."),
    ("and", "Joins effects that share one cost."),
    ("( )", "A condition, a count or a gift that has keys of its own goes in brackets."),
    ("Weapons", "A modifier changes all of its holder's attacks. For one weapon alone, add card= and the weapon's id."),
)
EXAMPLES: Final = {
    "dice attack=melee": "A die more in melee.",
    "damage against=runner": "1 more damage against runners.",
    "dice if=friends": "A die more while another hero is in the zone.",
    "reroll if=(level level=orange)": "A re-roll, from Orange on.",
    "dice per=(enemies most=3)": "A die for each enemy in the hero's zone, up to three.",
    "roll aura=0 others": "The other heroes in the zone score 1 higher on each die.",
    "damage per=sixes": "Each 6 adds 1 damage.",
    "heal self when=on-kill per=kills": "Each kill heals one of the hero's own wounds.",
    "slay range=1 dice=3 roll=4 actions=1": "An action: roll three dice, and each 4+ kills.",
    "block roll=5": "Each wound is saved on a 5+.",
    "move amount=2 discard and slay": "Discard to move two zones and then kill an enemy there.",
    "taunt range=sight once": "Once a turn, draw the enemies of a zone in sight.",
    "grant range=1 actions=1 gives=(dice amount=2)": "An action: a hero nearby has two more dice this round.",
}


def choices(table: str) -> dict[str, Sequence[str]]:
    """By heading, for the columns that take one of a few words."""
    found: dict[str, Sequence[str]] = {}
    for key in KEYS[table]:
        field = _field(table, key)
        if options := ("yes", "no") if field and field.annotation is bool else _CHOICES.get(key.rpartition(".")[2]):
            found[heading(key)] = options
    return found


def _field(table: str, key: str) -> Any:
    outer, _, inner = key.partition(".")
    return keys_of(AttackTable).get(inner) if inner else keys_of(_TABLES[table]).get(outer)


def help_rows(box: Box, tables: Sequence[str]) -> list[Line]:
    sections: dict[str, Sequence[Line]] = {"How to fill in the sheets": _BASICS, "Examples": list(EXAMPLES.items())}
    for schema in dict.fromkeys(_TABLES[table] for table in tables):
        alike = [table for table in tables if _TABLES[table] is schema]
        sections[f"Columns of {', '.join(alike)}"] = list(_columns(alike[0]))
    actions = ", ".join(action for action in FREE_ACTIONS if not box.why_not("actions", action))
    keys = [
        (key, it.description) for key, it in keys_of(EffectTable).items() if not box.why_not("keys", f"effect.{key}")
    ]
    sections |= {
        "Keys of an effect": [(*line, actions) if line[0] == "action" else line for line in keys],
        "Modifiers, which change attacks": _kinds(box, "effects", effects_of(Modifier)),
        "Passives, which always hold": _kinds(box, "effects", effects_of(Passive)),
        "Abilities, which are used": _kinds(box, "effects", effects_of(Active)),
        "Moments, for when=": [line for line in MOMENTS.items() if not box.why_not("moments", line[0])],
        "Conditions for if=, and counts for per=": [
            ("", "A condition holds from `count` (by default 1) up to `most`. `negate` turns it round."),
            *_kinds(box, "conditions", {name: CONDITIONS[name] for name in MEASURES}),
        ],
        "Lines of a spawn card": [
            (rule.example or name, rule.about.words)
            for name, rule in SPAWN_RULES.items()
            if not box.why_not("lines", name)
        ],
    }
    return [line for title, lines in sections.items() for line in ((title,), *lines, ())]


def _columns(table: str) -> Iterator[Line]:
    options = choices(table)
    for key in KEYS[table]:
        if not key.startswith("second_"):
            meaning = _COLUMNS.get(key) or _field(table, key).description
            yield heading(key), meaning, ", ".join(options.get(heading(key), ()))


def _kinds(box: Box, group: Group, kinds: Mapping[str, type[Kind]]) -> list[Line]:
    known = {name: kind.about for name, kind in kinds.items() if not box.why_not(group, name)}
    return [
        (name, about.words, f"Takes {', '.join(about.keys)}" if about.keys else "") for name, about in known.items()
    ]
