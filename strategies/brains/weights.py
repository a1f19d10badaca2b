"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price, on a scale where an ordinary useful action is about 1.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 0.8  # one move nearer the errand
    impatience: float = 0.182  # added to `step` for each round without progress
    errand: float = 3.64  # in steps
    onward: float = 1.06  # an action left once the errand is done, in steps
    follow: float = 1.67  # how near, in moves, a follower needs to get
    exit: float = 4.56
    home_run: float = 2.0  # more for each step as the end comes within reach
    deadline: float = 3.0  # more for each step when time is as short as the way is long
    pace: float = 2.3  # moves that the party makes good in a round
    relief: float = 1.5  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.15  # share of a fugitive's price for each step of a chase
    straggler: float = 3.89  # in moves from the exit: a friend further off is waited for
    level_step: float = 0.95  # times `step`, for each danger level
    door_length: float = 1.15  # in moves
    room_length: float = 0.499  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.424  # in moves, for each enemy in the way
    monster_length: float = 10.8  # in moves, for an enemy that no weapon kills
    door_risk: float = 1.26  # for each room, with nobody left to act

    # Sharing out errands, in moves
    team: float = 3.5  # for the party's mean distance to it
    tour: float = 0.422  # for the length of the tour that it leaves
    taken: float = 0.2  # for each hero ahead on the same errand
    commitment: float = 1.84
    detour: float = 1.34  # price of a move out of the way, for a side errand
    chase: float = 1.63  # price of a move towards a fugitive
    chase_pace: float = 2.22  # moves gained in a round
    flight_rounds: float = 0.8  # rounds that a fugitive takes for a zone
    chase_slack: float = 2.4  # rounds in hand at which a chase starts
    pounce: float = 2.88  # a fugitive this near is chased at once
    crew: float = 2.34  # heroes who chase
    last_crew: float = 4.36  # when an escape would lose the game
    long_way: float = 29.9  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    near_done: float = 1.5  # for each zone from those who have acted
    near_waiting: float = 0.363  # for each zone from those who have not
    stray: float = 0.6  # for each zone from the nearest friend

    # Danger
    wound: float = 0.876
    death: float = 35
    fatal_death: float = 160  # where one death loses the game
    bystander: float = 8.06
    doom: float = 0.5  # more deaths, as wounds go beyond the first
    frailty: float = 0.864  # how much of the price of a death is felt before it is certain
    surprise: float = 1.0  # times the chance of an extra activation
    load: float = 0.246  # for an enemy that will be in the zone next turn
    load_near: float = 0.234  # share of that for one that will be a zone away
    load_far: float = 0.0974  # and two zones away
    load_tough: float = 0.195  # more for each point of toughness
    load_monster: float = 3.97  # an enemy that no weapon kills
    trapped: float = 0.327  # for such an enemy's load, times all the load
    unseen: float = 1.0  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.433  # share of the threat of one that sees louder heroes
    overrun: float = 0.313  # share of the price of next turn's likely wounds
    capacity: float = 2.55  # how far a turn's kills go against that
    help: float = 0.594  # how far to count on those yet to act
    most_help: float = 0.712  # share
    following: float = 0.5  # share of those yet to act who are expected to join
    cornered: float = 10.2  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.188  # more load and cornering for each further hero held up by it
    waiting: float = 0.504  # share of the danger to those yet to act
    spawn_load: float = 0.592  # times a spawn card's mean load
    rush: float = 1.36  # times a spawn card's mean rushing figures

    # Killing
    kill: float = 3  # for each point of menace
    kill_tough: float = 1.18  # times that, for an enemy that not every weapon kills
    behind: float = 0.808  # times that, for one that is not in the way
    level_kill: float = 0.909  # times that, for each danger level
    shortage: float = 0.79  # more, as the miniatures run out
    kill_fade: float = 0.4  # how fast that fades with each zone from the heroes
    luck: float = 1.0  # share of the expected kills to count on
    quarry: float = 9.92
    monster: float = 27.6
    fugitive: float = 10
    last_fugitive: float = 70  # one whose escape loses the game
    race_margin: float = 2.0  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 8.0  # rounds still to play at which a spawn token has its full price
    guard: float = 7.4  # an enemy about to reach a place that loses the game
    friendly_fire: float = 1.63  # times the price of such wounds
    fire: float = 5.81
    fire_ready: float = 2.79  # bile and torch in hand with a monster near
    catch_up: float = 0.123  # one XP for a hero below the danger level
    lead: float = 1.0  # share of the next two that is felt in each XP before the threshold
    to_yellow: float = 10  # raising the danger level while the others have no XP
    to_orange: float = 6  # or to Red
    champion: float = 0.257  # one XP for the hero who must reach a level

    # Cards and Power
    gear: float = 10.5  # one point of strength
    loot: float = 6.0  # one point of strength on the floor
    search: float = 0.332
    search_gear: float = 4.92  # one point of strength that a search may find
    level_greed: float = 1.31  # times the worth of searches and trades, for each danger level
    sought: float = 12.2  # finding a card that a goal needs
    fire_sought: float = 7.1  # finding bile or a torch with a monster about
    trade: float = 5.46  # one point of strength gained by a trade
    rescue: float = 2.54
    power: float = 0.173
    trait: float = 0.434
    heal: float = 3.9

    # Turn order, as scores
    order_shots: float = 1.13  # has a target, and would endanger friends by waiting
    order_beset: float = 0.76  # has enemies in the zone
    order_ahead: float = 0.438  # for each move nearer the errand
    order_door: float = 2.43  # stands at the door to open
    order_punch: float = 0.106  # for each kill in a turn, against
    order_xp: float = 0.106  # for each XP, against
