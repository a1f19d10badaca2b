"""An effect as a skill or card has it. Its type names a class in the engine, which says what it does."""

from dataclasses import dataclass
from typing import Final

from simulator.model.script import Condition
from simulator.model.value import NONE, Value

# A range that only sight limits.
SIGHT: Final = 999
# A range that also reaches a hero out of sight: no less than the range that a layout gives such a zone.
ANYWHERE: Final = 100_000

# What a free action may be good for. "any" is an ordinary action.
FREE_ACTIONS: Final = (
    "any",
    "move",
    "search",
    "melee",
    "ranged",
    "magic",
    "combat",
    "spell",
    "open-door",
    "gain-trait",
    "power-up",
)

# When an effect applies.
MOMENTS: Final = {
    "always": "All the time.",
    "attack": "Chosen in the hero's turn, before an attack.",
    "turn": "Chosen in the hero's turn.",
    "after-move": "Chosen in the hero's turn, straight after moving.",
    "after-kill": "Chosen in the hero's turn, straight after an attack that killed.",
    "after-use": "Straight after an attack: with this card, if it has an attack.",
    "turn-start": "As the hero's turn starts.",
    "last-turn": "As the hero's turn starts, if every other hero has had theirs.",
    "power-up": "When the hero powers up.",
    "rescue": "When the hero rescues a bystander.",
    "found": "When a hero gains this card, which is then discarded; on a skill, after a search.",
    "enemies-enter": "When enemies move into the hero's zone.",
    "wounded": "When a hero is about to take wounds.",
    "rush": "When a Rush card is drawn, before it resolves.",
    "spawn-card": "When any spawn card is drawn, before it resolves.",
    "on-six": "Straight after an attack that rolled a 6: with this card, if it has an attack.",
    "on-kill": "Straight after an attack that killed: with this card, if it has an attack.",
}
AFTER_AN_ATTACK: Final = ("after-use", "on-six", "on-kill")


@dataclass(frozen=True)
class PrintedEffect(Value):
    """One thing that a skill or card does. Each type reads only some of the fields."""

    type: str
    when: str = "always"
    amount: int = 1
    range: int = 0
    action: str = ""  # one of FREE_ACTIONS
    attack: str = ""  # melee, ranged or magic; empty for all three
    card: str = ""  # a card's id or tag, or `own` for the hero's own attack; empty for any
    enemies: tuple[str, ...] = ()  # empty for every enemy that is no boss
    actions: int = 0  # cost
    power: int = 0  # cost
    once: bool = False  # once in the hero's turn, once in the other turns and once in the enemy phase
    discard: bool = False  # using it discards the card, or loses the skill
    noisy: bool = False
    also: tuple["PrintedEffect", ...] = ()  # further effects for the same cost
    phase: str = ""  # an ability works only in this phase, `players` or `enemies`; empty for both
    conditions: tuple[Condition, ...] = ()  # asked about the holder
    per: Condition | None = None  # a count that multiplies the amount, or the dice of a roll
    against: tuple[str, ...] = ()  # the enemies that the attack must be on; empty for any
    aura: int = NONE  # the range within which other heroes have it too
    others: bool = False  # the holder of the aura does not have it
    on_self: bool = False  # an ability that could be for any hero in range is for its holder alone
    roll: int = 0  # it happens once for each die that shows this or more; 0 needs no roll
    dice: int = 0  # of that roll; 0 for the usual number
    gives: tuple["PrintedEffect", ...] = ()  # what a `grant` gives


def all_of(effects: tuple[PrintedEffect, ...]) -> list[PrintedEffect]:
    """These, and all that they join or give."""
    return [each for effect in effects for each in [effect, *all_of(effect.also), *all_of(effect.gives)]]
