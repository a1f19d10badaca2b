"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 0.7  # one move nearer the errand
    impatience: float = 0.209  # added to `step` for each round without progress
    errand: float = 3.21  # in steps
    onward: float = 1.47  # an action left once the errand is done, in steps
    follow: float = 1.68  # how near, in moves, a follower needs to get
    exit: float = 5.08
    home_run: float = 2.11  # more for each step as the end comes within reach
    deadline: float = 2.57  # more for each step when time is as short as the way is long
    pace: float = 2.26  # moves that the party makes good in a round
    relief: float = 1.38  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.181  # share of a fugitive's price for each step of a chase
    straggler: float = 3.01  # in moves from the exit: a friend further off is waited for
    legwork_step: float = 1.44  # times `step`, where only legwork is left and waiting gains nothing
    level_step: float = 1.09  # times `step`, for each danger level
    door_length: float = 1.2  # in moves
    room_length: float = 0.605  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.281  # in moves, for each enemy in the way
    monster_length: float = 16.8  # in moves, for an enemy that no weapon kills
    door_risk: float = 0.663  # for each point of menace that it lets out, with nobody left to act

    # Sharing out errands, in moves
    team: float = 6.0  # for the party's mean distance to it
    tour: float = 0.15  # for the length of the tour that it leaves
    taken: float = 0.1  # for each hero ahead on the same errand
    commitment: float = 1.5
    detour: float = 0.699  # price of a move out of the way, for a side errand
    chase: float = 2.25  # price of a move towards a fugitive
    chase_pace: float = 2.75  # moves gained in a round
    flight_rounds: float = 1.09  # rounds that a fugitive takes for a zone
    chase_slack: float = 1.84  # rounds in hand at which a chase starts
    pounce: float = 2.16  # a fugitive this near is chased at once
    crew: float = 2.03  # heroes who chase
    last_crew: float = 5.88  # when an escape would lose the game
    long_way: float = 32.1  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 4.25  # times `step`, behind the pack
    leading: float = 0.522  # times `step`, ahead of it
    pack_depth: float = 1.06  # in moves
    pack_pace: float = 2.23  # moves expected of those yet to act
    near_done: float = 2.8  # for each zone from those who have acted
    near_waiting: float = 0.29  # for each zone from those who have not
    support: float = 0.101  # for each zone from a friend, times the danger that they are in
    stray: float = 0.614  # for each zone from the nearest friend

    # Danger
    wound: float = 0.471
    death: float = 16.0
    fatal_death: float = 140.0  # where one death loses the game
    bystander: float = 6.54
    doom: float = 0.642  # more deaths, as wounds go beyond the first
    frailty: float = 1.1  # how much of the price of a death is felt before it is certain
    surprise: float = 0.762  # times the chance of an extra activation
    second_surprise: float = 0.365  # times that chance squared, for two of them
    load: float = 0.192  # for an enemy that will be in the zone next turn
    load_near: float = 0.17  # share of that for one that will be a zone away
    load_far: float = 0.137  # and two zones away
    load_tough: float = 0.213  # more for each point of toughness
    load_monster: float = 8.0  # an enemy that no weapon kills
    trapped: float = 0.35  # share of the price of a death, for being unable to leave such an enemy
    unseen: float = 0.818  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.428  # share of the threat of one that sees louder heroes
    overrun: float = 0.318  # share of the price of next turn's likely wounds
    capacity: float = 2.33  # how far a turn's kills go against that
    help: float = 0.638  # how far to count on those yet to act
    most_help: float = 0.579  # share
    following: float = 0.67  # share of those yet to act who are expected to join
    cornered: float = 12.0  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.185  # more load and cornering for each further hero held up by it
    waiting: float = 0.358  # share of the danger to those yet to act
    spawn_load: float = 0.811  # times a spawn card's mean load
    rush: float = 1.78  # times a spawn card's mean rushing figures

    # Killing
    kill: float = 6.0  # for each point of menace
    kill_tough: float = 0.827  # times that, for an enemy that not every weapon kills
    behind: float = 0.711  # times that, for one that is not in the way
    level_kill: float = 0.8  # times that, for each danger level
    shortage: float = 0.583  # more, as the miniatures run out
    kill_fade: float = 0.355  # how fast that fades with each zone from the heroes
    luck: float = 0.976  # share of the expected kills to count on
    quarry: float = 35.0
    monster: float = 34.9
    fugitive: float = 18.0
    last_fugitive: float = 51.3  # one whose escape loses the game
    race_margin: float = 2.48  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 7.47  # rounds still to play at which a spawn token has its full price
    guard: float = 10.6  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.0  # times the price of such wounds
    fire: float = 6.36
    fire_ready: float = 2.42  # bile and torch in hand with a monster near
    fire_range: float = 1.93  # in zones: how near that is
    catch_up: float = 0.123  # one XP for a hero below the danger level
    lead: float = 0.894  # share of the next two that is felt in each XP before the threshold
    to_yellow: float = 7.0  # raising the danger level while the others have no XP
    to_orange: float = 5.38  # or to Red
    champion: float = 2.0  # one XP for the hero who must reach a level
    early_champion: float = 0.1  # share of that while other errands remain
    rival: float = 0.243  # share of that, against, for anyone else

    # Cards and Power
    gear: float = 20.6  # one point of strength
    loot: float = 24.9  # one point of strength on the floor
    search: float = 1.0
    search_gear: float = 18.68  # one point of strength that a search may find
    level_greed: float = 1.05  # times the worth of searches and trades, for each danger level
    legwork_greed: float = 0.6  # and where only legwork is left
    fatal_greed: float = 0.35  # and again, if one death would lose that game
    sought: float = 40.0  # finding a card that a goal needs
    fire_sought: float = 9.68  # finding bile or a torch with a monster about
    trade: float = 13.71  # one point of strength gained by a trade
    rescue: float = 2.92
    power: float = 0.76
    trait: float = 1.3
    heal: float = 12.0

    # Turn order, as scores
    order_shots: float = 1.28  # has a target, and would endanger friends by waiting
    order_beset: float = 0.708  # has enemies in the zone
    order_ahead: float = 0.44  # for each move nearer the errand
    order_door: float = 1.48  # stands at the door to open
    order_punch: float = 0.116  # for each kill in a turn, against
    order_xp: float = 0.17  # for each XP, against
