"""What only some games have, and the words of a file that belong to each. A word in no mechanism suits every game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal

from simulator.model.cards import Enemy, SpawnCard

Group = Literal["rules", "keys", "effects", "moments", "actions", "lines", "decks", "conditions", "events", "results"]


@dataclass(frozen=True)
class Mechanism:
    rules: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()  # each as `table.key`
    effects: tuple[str, ...] = ()  # of cards and skills
    moments: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # of spawn cards
    decks: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    results: tuple[str, ...] = ()  # the effects of triggers
    brought_by: str = ""  # the enemy's key, or the type of spawn line, by which a pack adds it to any game


MECHANISMS: Final = {
    "noise": Mechanism(
        rules=("noise_target",),
        keys=("attack.noisy", "effect.noisy", "card.door_noisy"),
        actions=("make-noise",),
        results=("place-noise",),
    ),
    "inventory slots": Mechanism(
        rules=("backpack",),
        keys=("card.slot", "hero.body"),
        effects=("always-in-hand",),
        actions=("reorganize", "discard"),
    ),
    "reloading": Mechanism(keys=("attack.reload",), effects=("free-reload",), actions=("reload",)),
    "searching": Mechanism(rules=("searches",), effects=("scavenge",), actions=("search",)),
    "door rolls": Mechanism(rules=("door_roll",), keys=("card.door",)),
    "first-player token": Mechanism(rules=("players",)),
    "dragon fire": Mechanism(effects=("spill", "ignite"), events=("fire-lit",), results=("place-bile",)),
    "necromancers": Mechanism(rules=("escape_tokens",), events=("enemy-escaped",), brought_by="flees"),
    "Power": Mechanism(
        rules=("starting_power", "max_power", "round_power", "power_up", "power_dice", "bystander_power_loss"),
        keys=("effect.power", "action.power", "enemy.ambushes"),
        effects=("gain-power", "give-power", "power-up"),
        moments=("power-up",),
        actions=("power-up",),
        results=("give-power",),
    ),
    "traits": Mechanism(
        rules=("max_traits", "bystander_trait_loss"), effects=("draw-trait",), actions=("gain-trait",), decks=("trait",)
    ),
    "equipment limit": Mechanism(rules=("max_equipment",)),
    "hunting by distance": Mechanism(rules=("sight_first",)),
    "special spawn cards": Mechanism(lines=("assault", "enrage", "slam")),
    "Rush cards": Mechanism(rules=("rush_and_shortage",), moments=("rush",), brought_by="rush"),
    "bosses": Mechanism(
        rules=("max_bosses", "bosses_return"), effects=("spare-bosses",), lines=("boss",), brought_by="boss"
    ),
    "enemies with reach": Mechanism(rules=("reach_attacks",), brought_by="reach"),
    "bystanders": Mechanism(
        rules=("rescue_xp",),
        moments=("rescue",),
        actions=("rescue",),
        decks=("bystander",),
        conditions=("rescue",),
        events=("bystander-rescued", "bystander-died"),
    ),
    "objects": Mechanism(decks=("object",)),
}

_IN_BOTH: Final = {"dragon fire", "bystanders", "objects"}
GAME_MECHANISMS: Final = {
    "black-plague": _IN_BOTH
    | {"noise", "inventory slots", "reloading", "searching", "door rolls", "first-player token", "necromancers"},
    "dceased": _IN_BOTH
    | {"Power", "traits", "equipment limit", "hunting by distance"}
    | {"special spawn cards", "Rush cards", "bosses", "enemies with reach"},
}


def has(game: str, mechanism: str) -> bool:
    return mechanism in GAME_MECHANISMS[game]


def lacks(game: str, group: Group, word: str, enemies: Iterable[Enemy] = (), cards: Iterable[SpawnCard] = ()) -> str:
    """The mechanism that a word needs, if neither the game nor these enemies and spawn cards have it."""
    for name, mechanism in MECHANISMS.items():
        if word in getattr(mechanism, group) and not has(game, name):
            key = mechanism.brought_by
            by_enemy = any(getattr(enemy, key, False) for enemy in enemies)
            return "" if by_enemy or any(line.type == key for card in cards for line in card.lines) else name
    return ""
