"""Every number and every disputed ruling, as a named parameter.

The defaults here are neutral; each game's pack sets its own values. The metadata drives validation and the reference.
"""

from dataclasses import dataclass, field
from typing import Any

from simulator.model.value import Value


def _rule(default: Any, doc: str, choices: tuple[str, ...] = (), low: int = 0, high: int = 99) -> Any:
    """`low` and `high` bound numbers."""
    return field(default=default, metadata={"doc": doc, "choices": choices, "low": low, "high": high})


@dataclass(frozen=True)
class Rules(Value):
    # Heroes and turns
    max_heroes: int = _rule(6, "The most heroes that may play.", low=1, high=24)
    players: int = _rule(1, "People at the table. Turn order is free only among one player's heroes.", low=1, high=24)
    max_joiners: int = _rule(6, "The most heroes that may join a game after setup.", high=24)
    interleave: bool = _rule(False, "A hero may pause their turn to let others act, and finish it later in the round.")
    actions: int = _rule(3, "Actions in a turn, before skills.", high=20)
    banned_actions: tuple[str, ...] = _rule((), "Kinds of action that nobody may take.")
    leaving_cost: int = _rule(1, "Extra actions for each enemy in the zone that a hero leaves.", high=20)
    starting_xp: int = _rule(0, "Every hero's XP at setup.", high=999)
    level_xp: tuple[int, ...] = _rule((7, 19, 43), "The XP that reaches Yellow, Orange and Red.", low=1, high=999)
    max_xp: int = _rule(0, "The end of the XP track; 0 for none.", high=999)
    ultrared: bool = _rule(False, "Past Red the XP track starts again, and gives the skills not yet chosen.")
    objective_xp: int = _rule(5, "XP for taking an objective.")
    danger_counts_dead: bool = _rule(False, "A dead hero's XP still sets the danger level.")
    danger_counts_exited: bool = _rule(False, "The XP of a hero who has left by the exit still sets the danger level.")
    everyone_means: str = _rule(
        "all",
        "Who a goal means when it names nobody: every starting hero, or the living ones.",
        choices=("all", "living"),
    )
    collect_needs_clear: bool = _rule(False, "A card can be picked up only in a zone with no enemies.")
    dead_drop_cards: bool = _rule(False, "A dead hero's equipment stays on the floor.")

    # Combat
    best_accuracy: int = _rule(1, "No bonus makes a die hit on less than this.", low=1, high=6)
    hits_add_up: bool = _rule(False, "The hits of one attack add up against toughness.")
    melee_priority: bool = _rule(False, "Melee hits follow target priority too.")
    spare_hits_pass: bool = _rule(False, "Hits that cannot kill the first target in priority go on to the next.")
    friendly_fire: str = _rule(
        "never",
        "Which missed shots hit a friend in the target zone: all misses, those that then roll 1-2, natural 1s, none.",
        choices=("misses", "follow-up", "ones", "never"),
    )
    rerolls_stack: bool = _rule(False, "Each effect that lets a roll be made again gives a re-roll of its own.")
    overkill: bool = _rule(True, "One hero may take more wounds than it takes to die, sparing the others.")

    # The horde
    attacks_first: bool = _rule(True, "In each enemy action, those that attack do so before the others move.")
    split_wounds: bool = _rule(True, "The wounds of one enemy attack that deals several may go to different victims.")
    split: str = _rule(
        "even",
        "A group with tied routes: adds figures until the parts are equal, divides as evenly as it can or stays whole.",
        choices=("add", "even", "together"),
    )
    split_ties: str = _rule(
        "players", "Who picks the way for an odd figure or a whole group.", choices=("players", "die")
    )
    shortage: str = _rule(
        "once",
        "Extra activations when miniatures run out: one for the card, one for each missing figure, or none.",
        choices=("once", "per-figure", "none"),
    )
    extra_spawn_cards: int = _rule(0, "More cards drawn each round.", high=20)
    extra_spawn_at: str = _rule(
        "first", "Where they go: all on the first spawn point, or one on each in turn.", choices=("first", "each")
    )
    max_spawn_cards: int = _rule(0, "The most spawn points that draw in a round, taken in rotation; 0 for all of them.")
    spawn_points: bool = _rule(True, "Spawn points draw cards each round. Buildings spawn either way.")
    building_spawns: str = _rule(
        "every-room", "Which rooms draw a card when a building is opened.", choices=("every-room", "marked", "none")
    )
    building_cards_activate: bool = _rule(True, "Rush and activation cards drawn for a room activate enemies.")

    # Safety caps
    max_rounds: int = _rule(
        100, "A game still open after this round is a timeout, unless its deadline is later.", low=1, high=10_000
    )
    max_turn_actions: int = _rule(60, "A turn must end after this many actions, free ones included.", low=1, high=999)

    # Noise, doors, slots, searching and necromancers
    noise_target: str = _rule(
        "most",
        "Among zones with survivors in sight, zombies pick by most or fewest noise.",
        ("most", "fewest"),
    )
    door_roll: str = _rule(
        "symbol",
        "A door roll must reach the number on the weapon's door symbol, or its accuracy.",
        ("symbol", "accuracy"),
    )
    backpack: int = _rule(5, "Cards that fit in the backpack.", high=20)
    searches: int = _rule(1, "Searches in a turn.", high=20)
    escape_tokens: int = _rule(
        6, "The game is lost when a necromancer escapes with this many spawn tokens on the board.", low=1
    )

    # Towers
    tower_sight: str = _rule(
        "over-buildings",
        "From a tower, sight passes over buildings and walls, or only over ramparts.",
        ("over-buildings", "ramparts"),
    )
    shots_at_towers: str = _rule(
        "clear-line",
        "Heroes below see a tower along a line with only ramparts in it, from wherever it sees them, or never.",
        ("clear-line", "mutual", "never"),
    )
    enemies_see_towers: str = _rule(
        "clear-line", "The same choice, for enemies that look for a target.", ("clear-line", "mutual", "never")
    )
    stairs_sight: str = _rule(
        "ground", "For sight, stairs are part of the ground or of the tower.", ("ground", "tower")
    )
    guard_room_search: bool = _rule(True, "A tower's guard room can be searched.")
    guard_room_spawns: bool = _rule(False, "A guard room draws a spawn card when a hero first walks in.")

    # The horde that waits beside the board
    horde_shortage: str = _rule(
        "stays",
        "When a card finds too few miniatures in the box, those in the horde stay there, or make up the number.",
        ("stays", "lends"),
    )
    horde_ends_spawns: bool = _rule(True, "No more spawn zones draw in the round in which the horde enters.")
    token_limit: int = _rule(99, "A necromancer brings no spawn token while this many are on the board.")
    kill_removes: str = _rule(
        "any",
        "The spawn token that a necromancer's death removes: any that the players choose, its own, or none.",
        ("any", "own", "none"),
    )

    # Power, traits, bystanders, bosses and Rush cards
    starting_power: int = _rule(0, "Power at setup.", high=20)
    max_power: int = _rule(4, "The end of the Power track.", high=20)
    round_power: int = _rule(1, "Power gained as each round starts.", high=20)
    power_up: int = _rule(2, "Power gained by a Power-Up.", high=20)
    power_dice: str = _rule("any", "Power buys dice for any attack, or only for the hero's own.", ("any", "own"))
    max_traits: int = _rule(2, "Traits that a hero may hold.", high=20)
    max_equipment: int = _rule(1, "Equipment cards that a hero may hold.", high=20)
    rescue_xp: int = _rule(0, "XP for the first rescue of a bystander.")
    bystander_power_loss: int = _rule(1, "Power that every hero loses when a bystander dies.", high=20)
    bystander_trait_loss: int = _rule(1, "Traits that every hero discards when a bystander dies.", high=20)
    sight_first: bool = _rule(True, "Enemies prefer a target in sight to a nearer hidden one.")
    reach_attacks: bool = _rule(True, "An enemy with reach attacks from a distance. Otherwise it closes in first.")
    max_bosses: int = _rule(0, "The most zombie heroes on the board; one more activates them instead. 0 for no limit.")
    bosses_return: bool = _rule(True, "Killed zombie heroes are reshuffled when their deck runs out.")
    rush_and_shortage: str = _rule(
        "both",
        "A Rush card that runs out of miniatures gives the rush and the extra activation, or only the activation.",
        ("both", "shortage"),
    )
