"""What an ability adds to a dashboard's strength, where no attack profile shows it."""

from typing import Final

from simulator.core.kinds.ability import Ability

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
    if ability.modifies and ability.effect.when == "always":
        return 0.0
    return _EFFECTS.get(ability.effect.type, _OTHER) / (1.0 + 0.25 * float(ability.effect.power))
