"""The vocabulary in which skills and cards say what they do."""

from dataclasses import dataclass
from typing import Final

from simulator.model.value import Value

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

# Change an attack. `attack` and `card` narrow which. They are `when = "always"`, or `when = "attack"` for a boost
# that is paid for first and lasts for the next attack of the turn.
MODIFIERS: Final = {
    "dice": "`amount` more dice for each weapon used.",
    "roll": "Each die scores `amount` higher.",
    "damage": "`amount` more damage.",
    "range": "`amount` more maximum range.",
    "roll-six": "Each 6 adds a die, again and again, after any re-roll.",
    "reroll": "May re-roll all the dice once. With no filter it covers armor and door rolls too.",
    "reroll-misses": "Re-rolls up to `amount` dice that missed.",
    "horde-dice": "The weapon's own dice become the number of enemies (of `enemies`, if given) in the target zone, "
    "when that is more. As a boost, even when it is fewer.",
    "point-blank": "Ignores minimum range; in the hero's own zone picks targets and spares friends.",
    "marksman": "Picks targets and spares friends.",
    "reaper": "Once an attack, one hit also kills a second enemy of the same type.",
    "pierce": "Targets count `amount` less toughness, but at least 1.",
    "spare-bosses": "The attack passes over bosses: it cannot hurt them and they shield nothing.",
    "dual": "Two such weapons of one name attack together.",
    "free-reload": "The weapon never needs reloading.",
}

# Hold for as long as the hero has the skill or the card is in use. Always `when = "always"`.
PASSIVES: Final = {
    "extra-action": "`amount` more actions each turn, good only for `action`.",
    "assist": "Adds `amount` dice to the other melee weapon held.",
    "slippery": "Leaves enemies at no extra cost.",
    "iron-hide": "An armor roll of `amount`+ without armor; +1 to each armor die with worn armor.",
    "always-in-hand": "Every `card` carried counts as in hand.",
    "scavenge": "A free search, even outdoors, in a zone where an enemy died this round.",
    "draw-more": "`action` (search or gain-trait) draws `amount` more cards.",
    "starts-with": "The hero starts with `card`.",
}

# Do something once, at the moment that `when` names.
ABILITIES: Final = {
    "move": "Move up to `amount` zones. Leaving costs apply and enemies stop the move.",
    "sprint": "One move action covers 2 to `amount` zones.",
    "charge": "Move up to `amount` zones into a zone with enemies, then take a free `action` at once, if one is named.",
    "jump": "Go to a zone in sight exactly `amount` away, over whatever is between. Leaving costs always apply.",
    "slip": "Move up to `amount` zones with no leaving cost.",
    "hasten": "A hero within `range`, in a zone free of enemies, moves up to `amount` zones.",
    "push-enemies": "Push every enemy in a zone within `range` one zone further away.",
    "push-friend": "Push another hero or a bystander within `range` one zone.",
    "slay": "Kill up to `amount` of one of `enemies`, in a zone within `range`.",
    "trample": "Pick a street zone within `range`: all `enemies` from here to there die; the rest are pushed away.",
    "stun": "The enemies now in a zone within `range` miss their next activation step.",
    "counter-attack": "A free attack on the hero's own zone.",
    "block": "Prevent `amount` wounds to the hero, or to another hero within `range` if that is above 0.",
    "heal": "A hero within `range` loses `amount` wounds.",
    "hide": "Enemies ignore a hero within `range` until the round ends or that hero attacks or makes noise.",
    "gain-action": "The hero gains `amount` actions this turn, good only for `action`.",
    "give-action": "Another hero within `range` gains `amount` actions for their next turn.",
    "gain-power": "The hero gains `amount` Power.",
    "give-power": "Another hero within `range` gains `amount` Power.",
    "power-up": "A Power-Up, with whatever that sets off.",
    "gain-xp": "The hero gains `amount` XP.",
    "draw-trait": "The hero draws `amount` traits.",
    "break-door": "Open a door of the hero's zone that is not locked.",
    "spill": "Put a pool of bile in a zone within `range`.",
    "ignite": "Light a pool within `range`: everything in that zone dies.",
    "foresee": "Draw a second spawn card, resolve either and shuffle the other back.",
    "ambush": "`amount` of the first of `enemies` appear in the hero's zone, and the search ends.",
}

# When an effect applies.
MOMENTS: Final = {
    "always": "All the time.",
    "attack": "Chosen in the hero's turn, before an attack.",
    "turn": "Chosen in the hero's turn.",
    "after-move": "Chosen in the hero's turn, straight after moving.",
    "after-kill": "Chosen in the hero's turn, straight after an attack that killed.",
    "after-use": "Straight after an attack with this card; on a skill, after any attack.",
    "turn-start": "As the hero's turn starts.",
    "last-turn": "As the hero's turn starts, if every other hero has had theirs.",
    "power-up": "When the hero powers up.",
    "rescue": "When the hero rescues a bystander.",
    "found": "When a hero gains this card, which is then discarded; on a skill, after a search.",
    "enemies-enter": "When enemies move into the hero's zone.",
    "wounded": "When a hero is about to take wounds.",
    "rush": "When a Rush card is drawn, before it resolves.",
    "spawn-card": "When any spawn card is drawn, before it resolves.",
}


@dataclass(frozen=True)
class Effect(Value):
    """One thing that a skill or card does. The tables above say which fields each type reads."""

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
    also: tuple["Effect", ...] = ()  # further modifiers bought by the same boost
    phase: str = ""  # an ability works only in this phase, `players` or `enemies`; empty for both
