"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price, on a scale where an ordinary useful action is about 1.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 1.0  # one move nearer the errand
    impatience: float = 0.176  # added to `step` for each round without progress
    errand: float = 3.58  # in steps
    onward: float = 1.09  # an action left once the errand is done, in steps
    follow: float = 1.84  # how near, in moves, a follower needs to get
    exit: float = 4.79
    home_run: float = 2.0  # more for each step as the end comes within reach
    deadline: float = 2.9  # more for each step when time is as short as the way is long
    pace: float = 1.71  # moves that the party makes good in a round
    relief: float = 1.44  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.15  # share of a fugitive's price for each step of a chase
    straggler: float = 3.91  # in moves from the exit: a friend further off is waited for
    level_step: float = 1.04  # times `step`, for each danger level
    door_length: float = 1.21  # in moves
    room_length: float = 0.668  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.384  # in moves, for each enemy in the way
    monster_length: float = 11.7  # in moves, for an enemy that no weapon kills
    door_risk: float = 0.8  # for each point of menace that it lets out, with nobody left to act

    # Sharing out errands, in moves
    team: float = 3.62  # for the party's mean distance to it
    tour: float = 0.463  # for the length of the tour that it leaves
    taken: float = 0.207  # for each hero ahead on the same errand
    commitment: float = 1.8
    detour: float = 1.23  # price of a move out of the way, for a side errand
    chase: float = 1.73  # price of a move towards a fugitive
    chase_pace: float = 2.27  # moves gained in a round
    flight_rounds: float = 0.905  # rounds that a fugitive takes for a zone
    chase_slack: float = 2.44  # rounds in hand at which a chase starts
    pounce: float = 2.94  # a fugitive this near is chased at once
    crew: float = 1.89  # heroes who chase
    last_crew: float = 4.31  # when an escape would lose the game
    long_way: float = 38.1  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 3.0  # times `step`, behind the pack
    leading: float = 0.6  # times `step`, ahead of it
    pack_depth: float = 1.0  # in moves
    pack_pace: float = 1.5  # moves expected of those yet to act
    near_done: float = 2.5  # for each zone from those who have acted
    near_waiting: float = 0.348  # for each zone from those who have not
    support: float = 0.1  # for each zone from a friend, times the danger that they are in
    stray: float = 0.6  # for each zone from the nearest friend

    # Danger
    wound: float = 0.961
    death: float = 32.1
    fatal_death: float = 159.0  # where one death loses the game
    bystander: float = 7.46
    doom: float = 0.488  # more deaths, as wounds go beyond the first
    frailty: float = 0.844  # how much of the price of a death is felt before it is certain
    surprise: float = 1.08  # times the chance of an extra activation
    second_surprise: float = 0.5  # times that chance squared, for two of them
    load: float = 0.221  # for an enemy that will be in the zone next turn
    load_near: float = 0.23  # share of that for one that will be a zone away
    load_far: float = 0.115  # and two zones away
    load_tough: float = 0.185  # more for each point of toughness
    load_monster: float = 4.24  # an enemy that no weapon kills
    trapped: float = 0.3  # share of the price of a death, for being unable to leave such an enemy
    unseen: float = 0.822  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.433  # share of the threat of one that sees louder heroes
    overrun: float = 0.382  # share of the price of next turn's likely wounds
    capacity: float = 2.7  # how far a turn's kills go against that
    help: float = 0.698  # how far to count on those yet to act
    most_help: float = 0.724  # share
    following: float = 0.7  # share of those yet to act who are expected to join
    cornered: float = 8.69  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.161  # more load and cornering for each further hero held up by it
    waiting: float = 0.534  # share of the danger to those yet to act
    spawn_load: float = 0.645  # times a spawn card's mean load
    rush: float = 1.47  # times a spawn card's mean rushing figures

    # Killing
    kill: float = 4.22  # for each point of menace
    kill_tough: float = 1.15  # times that, for an enemy that not every weapon kills
    behind: float = 0.745  # times that, for one that is not in the way
    level_kill: float = 0.895  # times that, for each danger level
    shortage: float = 0.753  # more, as the miniatures run out
    kill_fade: float = 0.418  # how fast that fades with each zone from the heroes
    luck: float = 1.0  # share of the expected kills to count on
    quarry: float = 13.1
    monster: float = 32.2
    fugitive: float = 8.73
    last_fugitive: float = 70.7  # one whose escape loses the game
    race_margin: float = 2.23  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 9.26  # rounds still to play at which a spawn token has its full price
    guard: float = 7.59  # an enemy about to reach a place that loses the game
    friendly_fire: float = 1.64  # times the price of such wounds
    fire: float = 7.13
    fire_ready: float = 2.45  # bile and torch in hand with a monster near
    fire_range: float = 2.7  # in zones: how near that is
    catch_up: float = 0.104  # one XP for a hero below the danger level
    lead: float = 0.809  # share of the next two that is felt in each XP before the threshold
    to_yellow: float = 7.5  # raising the danger level while the others have no XP
    to_orange: float = 4.99  # or to Red
    champion: float = 1.2  # one XP for the hero who must reach a level
    early_champion: float = 0.5  # share of that while other errands remain
    rival: float = 0.3  # share of that, against, for anyone else

    # Cards and Power
    gear: float = 11.7  # one point of strength
    loot: float = 6.37  # one point of strength on the floor
    search: float = 0.312
    search_gear: float = 5.42  # one point of strength that a search may find
    level_greed: float = 1.37  # times the worth of searches and trades, for each danger level
    sought: float = 12.0  # finding a card that a goal needs
    fire_sought: float = 7.56  # finding bile or a torch with a monster about
    trade: float = 4.91  # one point of strength gained by a trade
    rescue: float = 2.53
    power: float = 0.165
    trait: float = 0.35
    heal: float = 4.12

    # Turn order, as scores
    order_shots: float = 1.06  # has a target, and would endanger friends by waiting
    order_beset: float = 0.768  # has enemies in the zone
    order_ahead: float = 0.526  # for each move nearer the errand
    order_door: float = 2.33  # stands at the door to open
    order_punch: float = 0.114  # for each kill in a turn, against
    order_xp: float = 0.111  # for each XP, against
