"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price in ordinary, useful actions.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 1.0  # one move nearer the errand
    impatience: float = 0.15  # added to `step` for each round without progress
    errand: float = 4.0
    onward: float = 0.6  # an action left once the errand is done, in steps
    follow: float = 1.0  # how near, in moves, a follower needs to get
    exit: float = 3.0
    door_length: float = 1.5  # in moves
    room_length: float = 0.8  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.3  # in moves, for each enemy in the way
    monster_length: float = 4.0  # in moves, for an enemy that no weapon kills
    door_risk: float = 0.8  # for each room, with nobody left to act

    # Sharing out errands, in moves
    team: float = 2.0  # for the party's mean distance to it
    tour: float = 0.5  # for the length of the tour that it leaves
    taken: float = 0.5  # for each hero ahead on the same errand
    commitment: float = 1.5
    detour: float = 1.5  # price of a move out of the way, for a side errand
    chase: float = 1.5  # price of a move towards a fugitive
    long_way: float = 20.0  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    near_done: float = 0.5  # for each zone from those who have acted
    near_waiting: float = 0.2  # for each zone from those who have not
    stray: float = 0.3  # for each zone from the nearest friend

    # Danger
    wound: float = 2.0
    death: float = 30.0
    fatal_death: float = 80.0  # where one death loses the game
    bystander: float = 8.0
    frailty: float = 1.0  # how much of the price of a death is felt before it is certain
    surprise: float = 1.0  # times the chance of an extra activation
    load: float = 0.4  # for an enemy that will be in the zone next turn
    load_near: float = 0.35  # share of that for one that will be a zone away
    load_far: float = 0.1  # and two zones away
    load_tough: float = 0.8  # more for each point of toughness
    load_monster: float = 4.0  # an enemy that no weapon kills
    overrun: float = 0.5  # share of the price of next turn's likely wounds
    capacity: float = 2.0  # how far a turn's kills go against that
    help: float = 0.5  # how far to count on those yet to act
    most_help: float = 0.7  # share
    following: float = 0.5  # share of those yet to act who are expected to join
    cornered: float = 8.0  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.15  # more load and cornering for each further hero held up by it
    waiting: float = 0.35  # share of the danger to those yet to act
    spawn_load: float = 1.0  # times a spawn card's mean load
    rush: float = 1.0  # times a spawn card's mean rushing figures

    # Killing
    kill: float = 0.8  # for each point of menace
    kill_fade: float = 0.3  # how fast that fades with each zone from the heroes
    luck: float = 0.9  # share of the expected kills to count on
    quarry: float = 12.0
    monster: float = 20.0
    fugitive: float = 14.0
    last_fugitive: float = 50.0  # one whose escape loses the game
    guard: float = 12.0  # an enemy about to reach a place that loses the game
    friendly_fire: float = 1.5  # times the price of such wounds
    fire: float = 7.0
    fire_ready: float = 3.0  # bile and torch in hand with a monster near
    catch_up: float = 0.1  # one XP for a hero below the danger level
    lead: float = 0.1  # one XP, against, for the hero who sets it
    champion: float = 0.5  # one XP for the hero who must reach a level

    # Cards and Power
    gear: float = 6.0  # one point of strength
    search: float = 0.3
    search_gear: float = 7.0  # one point of strength that a search may find
    sought: float = 12.0  # finding a card that a goal needs
    fire_sought: float = 10.0  # finding bile or a torch with a monster about
    trade: float = 5.0  # one point of strength gained by a trade
    rescue: float = 3.0
    power: float = 0.4
    trait: float = 0.6
    heal: float = 5.0

    # Turn order, as scores
    order_shots: float = 1.0  # has a target, and would endanger friends by waiting
    order_beset: float = 0.5  # has enemies in the zone
    order_ahead: float = 0.3  # for each move nearer the errand
    order_door: float = 2.0  # stands at the door to open
    order_punch: float = 0.2  # for each kill in a turn, against
    order_xp: float = 0.05  # for each XP, against
