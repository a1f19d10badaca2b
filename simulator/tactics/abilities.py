"""What an ability adds to a dashboard's strength, where no attack profile shows it."""

from typing import Final

from simulator.core.kinds.ability import Ability
from simulator.core.rules.dice import success_chance
from simulator.model.value import NONE

# A type that is not listed counts as _OTHER.
_EFFECTS: Final = {
    "heal": 0.8,
    "block": 0.4,
    "slay": 0.35,
    "counter-attack": 0.3,
    "hasten": 0.3,
    "give-action": 0.3,
    "gain-action": 0.25,
    "charge": 0.22,
    "stun": 0.2,
    "hide": 0.2,
    "push-enemies": 0.2,
    "slip": 0.2,
    "slippery": 0.2,
    "always-in-hand": 0.25,
    "draw-more": 0.15,
    "scavenge": 0.15,
    "burn": 0.4,
    "taunt": 0.1,
    "swap-card": 0.05,
    "wound": 0.0,
    "gain-xp": 0.0,
    "spill": 0.0,
    "ignite": 0.0,
    "assist": 0.0,
    "extra-action": 0.0,
    "iron-hide": 0.0,
    "starts-with": 0.0,
}
_OTHER: Final = 0.15


def ability_strength(ability: Ability) -> float:
    effect = ability.effect
    strength = _EFFECTS.get(effect.type, _OTHER)
    if ability.situational:  # no stats show it, as it comes and goes
        strength = max(strength, _OTHER) * (1.0 if effect.aura == NONE else 2.0)
    elif ability.modifies and effect.when == "always":
        return 0.0
    for more in ability.sequel:
        strength += ability_strength(more)
    if effect.roll:
        strength *= min(success_chance(effect.roll) * float(max(effect.dice, 2 if effect.type == "block" else 1)), 1.5)
    return strength / (1.0 + 0.25 * float(effect.power))
