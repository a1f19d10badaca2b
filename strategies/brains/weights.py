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
    look_on: float = 0.3  # times `step`, for a follower's way to the errand after this one
    door_opened: float = 0.3  # in steps, besides the way that it opens
    exit: float = 5.08
    home_run: float = 2.11  # more for each step as the end comes within reach
    deadline: float = 2.57  # more for each step when time is as short as the way is long
    race: float = 2.5  # more for each step when the game can be won before the last escape
    pace: float = 2.26  # moves that the party makes good in a round
    relief: float = 1.38  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.181  # share of a fugitive's price for each step of a chase
    straggler: float = 3.01  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.2  # in moves
    room_length: float = 0.605  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.281  # in moves, for each enemy in the way
    monster_length: float = 16.8  # in moves, for an enemy that no weapon kills
    shelter: float = 20.0  # in moves, for searching a room that such an enemy is in
    homeward: float = 0.4  # for each move from a room to search to the finish
    door_risk: float = 0.663  # for each point of menace that it lets out, with nobody left to act
    door_surge: float = 0.8  # times the price of what its cards may activate

    # Sharing out errands, in moves
    team: float = 6.0  # for the party's mean distance to it
    tour: float = 3.5  # for the length of the tour that it leaves
    taken: float = 0.1  # for each hero ahead on the same errand
    commitment: float = 4.0
    beset_errand: float = 0.3  # for each enemy there
    sealed_errand: float = 1.0  # for each room that it makes spawn
    open_early: float = 1.0  # and against that, while the danger level is low
    detour: float = 0.699  # price of a move out of the way, for a side errand
    chase: float = 2.25  # price of a move towards a fugitive
    chase_pace: float = 2.75  # moves gained in a round
    chase_back: float = 0.4  # share of the way back that counts
    chase_early: float = 0.2  # for each zone that a fugitive would run first
    head_start: float = 1.0  # in rounds
    flight_rounds: float = 1.5  # times the rounds that a fugitive is expected to take
    chase_slack: float = 1.84  # rounds in hand at which a chase starts
    last_slack: float = 2.5  # when an escape would lose the game
    pounce: float = 2.16  # a fugitive this near is chased at once
    crew: float = 2.03  # heroes who chase
    last_crew: float = 5.88  # when an escape would lose the game
    escort_crew: float = 0.2  # more for each enemy with the fugitive
    long_way: float = 32.1  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 2.5  # more for each step behind the pack
    leading: float = 0.522  # times `step`, ahead of the pack
    pack_rear: float = 1.06  # how far, in moves, the pack reaches back
    pack_front: float = 1.06  # and forward
    pack_pace: float = 2.23  # moves expected of those yet to act
    leadership: float = 0.25  # times `step`, for a step that one yet to act would follow
    lead_indoors: float = 0.08  # times `search`, for leading one into a room
    near_done: float = 2.2  # for each zone from those who have acted
    beside_done: float = 1.0  # and more for the first
    far_done: float = 1.0  # and more beyond the second
    near_waiting: float = 0.29  # for each zone from those who have not
    far_waiting: float = 1.5  # and more beyond their reach
    support: float = 0.101  # for each zone from a friend, times the danger that they are in
    stray: float = 0.614  # for each zone from the nearest friend
    last_cohesion: float = 0.1  # share of those that is left at the end of the game

    # Danger
    wound: float = 1.5
    death: float = 16.0
    fatal_death: float = 120.0  # where one death loses the game
    bystander: float = 6.54
    needed_bystander: float = 140.0
    doom: float = 0.642  # more deaths, as wounds go beyond the first
    frailty: float = 1.1  # how much of the price of a death is felt before it is certain
    dread: float = 0.6  # and how much more of it, as the wounds pass half of the health
    armor: float = 1.0  # how far to count on it
    surprise: float = 1.0  # times the chance of an extra activation
    second_surprise: float = 1.0  # and of two
    third_surprise: float = 1.0  # and of three
    restock: float = 0.3  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.192  # for an enemy that will be in the zone next turn
    load_near: float = 0.17  # share of that for one that will be a zone away
    load_far: float = 0.137  # and two zones away
    load_tough: float = 0.213  # more for each point of toughness
    load_fast: float = 0.5  # more for each wound that it could deal from there
    surge_load: float = 0.7  # how far extra activations count in that
    load_monster: float = 3.1  # times that, for an enemy that no weapon kills
    trapped: float = 0.35  # share of the price of a death, for being unable to leave such an enemy
    dead_end: float = 5.0  # a zone with no way on from such an enemy
    unseen: float = 0.818  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.428  # share of the threat of one that sees louder heroes
    overrun: float = 0.318  # share of the price of next turn's likely wounds
    capacity: float = 4.7  # how far a turn's kills go against that
    help: float = 0.638  # how far to count on those yet to act
    most_help: float = 0.579  # share
    help_walk: float = 0.7  # actions that a helper loses for each zone away
    help_melee: float = 1.0  # and for having to close in
    help_beset: float = 0.3  # less help for each enemy in the helper's own zone
    able_help: float = 1.5  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.8  # share of the help against an enemy in the zone
    ease_far: float = 0.7  # against one more than a zone away
    ease_hidden: float = 0.5  # and against one out of sight
    following: float = 0.8  # share of those yet to act who are expected to join
    rivals: float = 0.8  # how far friends elsewhere draw them off
    reluctance: float = 0.4  # and how far a long walk does
    cornered: float = 12.0  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.185  # more load and cornering for each further hero held up by it
    waiting: float = 0.358  # share of the danger to those yet to act
    spawn_load: float = 0.811  # times a spawn card's mean load
    spawn_near: float = 0.14  # the same, next to the spawn zone
    spawn_surge: float = 0.3  # times its menace, for the wounds that an extra activation would add
    rush: float = 1.78  # times a spawn card's mean rushing figures
    clinging: float = 0.65  # how readily a part of an enemy is expected to hold a hero up

    # Killing
    kill: float = 6.0  # for each point of menace
    kill_tough: float = 0.827  # times that, for an enemy that not every weapon kills
    kill_fast: float = 1.0  # and for one with several actions
    behind: float = 0.711  # times that, for one that is not in the way
    shortage: float = 0.4  # more, as the miniatures run out
    surge: float = 5.0  # an extra activation for want of miniatures
    kill_fade: float = 0.355  # how fast that fades with each zone from the heroes
    luck: float = 0.976  # share of the expected kills to count on
    relief_at_a_glance: float = 0.7  # for each point of menace, in choosing a weapon or a target
    vantage: float = 0.15  # times `kill`, for enemies that will come into the hero's sights
    quarry: float = 35.0
    monster: float = 34.9
    fugitive: float = 18.0
    last_fugitive: float = 51.3  # one whose escape loses the game
    race_margin: float = 2.48  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 7.47  # rounds still to play at which a spawn token has its full price
    guard: float = 10.6  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.0  # times the price of such wounds
    fatal_fire: float = 2.0  # times the price of such deaths
    fire: float = 6.36
    kept_fire: float = 19.0  # with a monster elsewhere
    goal_fire: float = 50.0  # one that a goal asks for
    fire_ready: float = 2.42  # bile and torch in hand with a monster near
    fire_range: float = 1.93  # in zones: how near that is
    fire_hunt: float = 4.2  # in zones: its bearer goes to meet one this near
    fire_meet: float = 3.2  # and bile and torch are brought together
    meeting: float = 3.2

    # Experience
    catch_up: float = 0.2  # one XP for a hero below the danger level
    first_skill: float = 3.0  # reaching Yellow
    later_skill: float = 1.5
    lead: float = 8.0  # going all the way from one danger level to the brink of the next
    to_yellow: float = 9.0  # raising the danger level while the others have no XP
    to_orange: float = 6.0  # or to Red
    champion: float = 2.0  # one XP for the hero who must reach a level
    early_champion: float = 0.2  # the same while other errands remain
    champion_way: float = 6.0  # in moves: with less than this to go, they no longer count
    rival: float = 0.243  # share of `champion`, against, for anyone else

    # Cards and Power
    gear: float = 20.6  # one point of strength
    loot: float = 24.9  # one point of strength on the floor
    search: float = 1.0
    search_gear: float = 12.0  # one point of strength that a search may find
    for_friends: float = 0.5  # share of that for what it may find for them
    indoors: float = 0.1  # times `search`, for starting the next turn in a room
    sought: float = 40.0  # finding a card that a goal needs
    sought_draw: float = 4.0  # any card drawn in looking for one
    fire_sought: float = 9.68  # finding bile or a torch with a monster about
    trade: float = 13.71  # one point of strength gained by a trade
    rescue: float = 2.92
    power: float = 0.76
    trait: float = 1.3
    spent_trait: float = 1.3
    heal: float = 12.0
    gift: float = 0.7  # an action given
    hasten: float = 0.5  # times `step`, for moving a friend on

    # Turn order, as scores
    order_shots: float = 1.28  # has a target, and would endanger friends by waiting
    order_punch_now: float = 0.1  # more for each kill in a turn
    order_beset: float = 0.708  # has enemies in the zone
    order_engaged: float = 0.7  # the same but shoots, against
    order_ahead: float = 0.44  # for each move nearer the errand
    order_behind: float = 0.1  # and further from it
    order_door: float = 0.7  # stands at the door to open
    order_tool: float = 1.5  # times the chance to open it
    order_hunt: float = 0.5  # stands with a fugitive
    order_moves: float = 0.1  # for each move in a turn, against
    order_health: float = 0.1
    order_punch: float = 0.116  # for each kill in a turn, against
    order_xp: float = 0.17  # for each XP, against
    order_champion: float = 0.34  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.7  # it is near the heroes
    token_ahead: float = 1.0  # or near their errands
    token_far: float = 0.3  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.15  # for each zone that the next fugitive must run
    token_catch: float = 0.3  # that run ends near the party's way

    # Factors on those prices: for each danger level, where one death loses the game, where only legwork is left so
    # that waiting gains nothing, and in a game with Power
    level_step: float = 1.09
    fatal_step: float = 1.0
    legwork_step: float = 1.44
    powered_step: float = 1.0
    level_kill: float = 0.8
    fatal_kill: float = 1.0
    legwork_kill: float = 1.0
    powered_kill: float = 1.0
    level_greed: float = 1.05
    fatal_greed: float = 0.6
    legwork_greed: float = 0.4
    level_cohesion: float = 1.1
    fatal_cohesion: float = 1.0
    legwork_cohesion: float = 1.0
    powered_cohesion: float = 1.0
    level_load: float = 1.0
    fatal_load: float = 1.0
    powered_load: float = 1.0
    fatal_wound: float = 1.0
    powered_wound: float = 0.5

    # How much of what the fitted odds of winning say about a thing is added to its price
    fitted_step: float = 0.15
    fitted_death: float = 0.15
    fitted_wound: float = 0.15
    fitted_kill: float = 0.15
    fitted_surge: float = 0.15
    fitted_greed: float = 0.15
    fitted_sought: float = 0.15
    fitted_fire: float = 0.15
    fitted_monster: float = 0.15
    fitted_fugitive: float = 0.15
    fitted_level: float = 0.15
    fitted_lead: float = 0.15
