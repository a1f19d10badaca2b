"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price in ordinary, useful actions.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 1.0  # one move nearer the errand
    impatience: float = 0.166  # added to `step` for each round without progress
    errand: float = 4.16
    onward: float = 0.944  # an action left once the errand is done, in steps
    follow: float = 1.49  # how near, in moves, a follower needs to get
    exit: float = 4.51
    straggler: float = 5.0  # in moves from the exit: a friend further off is waited for
    level_step: float = 1.0  # times `step`, for each danger level
    door_length: float = 1.1  # in moves
    room_length: float = 0.513  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.481  # in moves, for each enemy in the way
    monster_length: float = 10.8  # in moves, for an enemy that no weapon kills
    door_risk: float = 1.14  # for each room, with nobody left to act

    # Sharing out errands, in moves
    team: float = 2.0  # for the party's mean distance to it
    tour: float = 0.388  # for the length of the tour that it leaves
    taken: float = 0.676  # for each hero ahead on the same errand
    commitment: float = 1.71
    detour: float = 1.02  # price of a move out of the way, for a side errand
    chase: float = 1.85  # price of a move towards a fugitive
    chase_pace: float = 2.5  # moves gained in a round
    flight_rounds: float = 0.7  # rounds that a fugitive takes for a zone
    chase_slack: float = 2.0  # rounds in hand at which a chase starts
    pounce: float = 3.0  # a fugitive this near is chased at once
    crew: float = 1.8  # heroes who chase
    last_crew: float = 4.5  # when an escape would lose the game
    long_way: float = 21.5  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    near_done: float = 0.35  # for each zone from those who have acted
    near_waiting: float = 0.363  # for each zone from those who have not
    stray: float = 0.121  # for each zone from the nearest friend

    # Danger
    wound: float = 0.895
    death: float = 20.2
    fatal_death: float = 76.2  # where one death loses the game
    bystander: float = 7.93
    frailty: float = 0.758  # how much of the price of a death is felt before it is certain
    surprise: float = 0.568  # times the chance of an extra activation
    load: float = 0.247  # for an enemy that will be in the zone next turn
    load_near: float = 0.222  # share of that for one that will be a zone away
    load_far: float = 0.0973  # and two zones away
    load_tough: float = 0.25  # more for each point of toughness
    load_monster: float = 3.6  # an enemy that no weapon kills
    trapped: float = 0.3  # for such an enemy's load, times all the load
    unseen: float = 0.8  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.5  # share of the threat of one that sees louder heroes
    overrun: float = 0.386  # share of the price of next turn's likely wounds
    capacity: float = 2.36  # how far a turn's kills go against that
    help: float = 0.574  # how far to count on those yet to act
    most_help: float = 0.668  # share
    following: float = 0.85  # share of those yet to act who are expected to join
    cornered: float = 8.3  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.154  # more load and cornering for each further hero held up by it
    waiting: float = 0.643  # share of the danger to those yet to act
    spawn_load: float = 0.903  # times a spawn card's mean load
    rush: float = 1.08  # times a spawn card's mean rushing figures

    # Killing
    kill: float = 2.35  # for each point of menace
    kill_tough: float = 1.0  # times that, for an enemy that not every weapon kills
    behind: float = 0.8  # times that, for one that is not in the way
    level_kill: float = 1.0  # times that, for each danger level
    shortage: float = 1.0  # more, as the miniatures run out
    kill_fade: float = 0.292  # how fast that fades with each zone from the heroes
    luck: float = 1.0  # share of the expected kills to count on
    quarry: float = 11.8
    monster: float = 24.2
    fugitive: float = 11.8
    last_fugitive: float = 42.3  # one whose escape loses the game
    guard: float = 8.98  # an enemy about to reach a place that loses the game
    friendly_fire: float = 1.15  # times the price of such wounds
    fire: float = 5.8
    fire_ready: float = 2.82  # bile and torch in hand with a monster near
    catch_up: float = 0.123  # one XP for a hero below the danger level
    lead: float = 0.0894  # one XP, against, for the hero who sets it
    champion: float = 0.368  # one XP for the hero who must reach a level

    # Cards and Power
    gear: float = 8.2  # one point of strength
    search: float = 0.249
    search_gear: float = 6.34  # one point of strength that a search may find
    level_greed: float = 1.0  # times the worth of searches and trades, for each danger level
    sought: float = 13.5  # finding a card that a goal needs
    fire_sought: float = 7.32  # finding bile or a torch with a monster about
    trade: float = 5.26  # one point of strength gained by a trade
    rescue: float = 2.57
    power: float = 0.272
    trait: float = 0.479
    heal: float = 3.75

    # Turn order, as scores
    order_shots: float = 1.25  # has a target, and would endanger friends by waiting
    order_beset: float = 0.745  # has enemies in the zone
    order_ahead: float = 0.317  # for each move nearer the errand
    order_door: float = 2.47  # stands at the door to open
    order_punch: float = 0.121  # for each kill in a turn, against
    order_xp: float = 0.0608  # for each XP, against
