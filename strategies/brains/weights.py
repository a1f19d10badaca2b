"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

from dataclasses import dataclass

from simulator.model.value import Value


@dataclass(frozen=True)
class Weights(Value):
    # Getting on
    step: float = 0.678  # one move nearer the errand
    impatience: float = 0.176  # added to `step` for each round without progress
    errand: float = 5.1  # in steps
    onward: float = 1.49  # an action left once the errand is done, in steps
    follow: float = 1.83  # how near, in moves, a follower needs to get
    look_on: float = 0.286  # times `step`, for a follower's way to the errand after this one
    door_opened: float = 0.254  # in steps, besides the way that it opens
    exit: float = 4.62
    home_run: float = 2.01  # more for each step as the end comes within reach
    deadline: float = 3.51  # more for each step when time is as short as the way is long
    race: float = 2.54  # more for each step when the game can be won before the last escape
    pace: float = 2.21  # moves that the party makes good in a round
    relief: float = 1.16  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.165  # share of a fugitive's price for each step of a chase
    straggler: float = 3.56  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.2  # in moves
    room_length: float = 0.6  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.248  # in moves, for each enemy in the way
    monster_length: float = 20.4  # in moves, for an enemy that no weapon kills
    shelter: float = 18.2  # in moves, for searching a room that such an enemy is in
    homeward: float = 0.468  # for each move from a room to search to the finish
    door_risk: float = 1.27  # for each point of menace that it lets out, with nobody left to act
    door_surge: float = 0.828  # times the price of what its cards may activate

    # Sharing out errands, in moves
    team: float = 7.18  # for the party's mean distance to it
    tour: float = 3.13  # for the length of the tour that it leaves
    taken: float = 0.0737  # for each hero ahead on the same errand
    commitment: float = 3.92
    beset_errand: float = 0.399  # for each enemy there
    sealed_errand: float = 1.05  # for each room that it makes spawn
    open_early: float = 1.49  # and against that, while the danger level is low
    detour: float = 0.627  # price of a move out of the way, for a side errand
    chase: float = 1.61  # price of a move towards a fugitive
    chase_pace: float = 2.38  # moves gained in a round
    chase_back: float = 0.53  # share of the way back that counts
    chase_early: float = 0.283  # for each zone that a fugitive would run first
    head_start: float = 0.968  # in rounds
    flight_rounds: float = 1.41  # times the rounds that a fugitive is expected to take
    chase_slack: float = 2.05  # rounds in hand at which a chase starts
    last_slack: float = 2.39  # when an escape would lose the game
    pounce: float = 1.83  # a fugitive this near is chased at once
    crew: float = 1.81  # heroes who chase
    last_crew: float = 5.9  # when an escape would lose the game
    escort_crew: float = 0.188  # more for each enemy with the fugitive
    long_way: float = 26.8  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 3.11  # more for each step behind the pack
    leading: float = 0.566  # times `step`, ahead of the pack
    pack_rear: float = 1.05  # how far, in moves, the pack reaches back
    pack_front: float = 0.96  # and forward
    pack_pace: float = 2.06  # moves expected of those yet to act
    leadership: float = 0.26  # times `step`, for a step that one yet to act would follow
    lead_indoors: float = 0.0691  # times `search`, for leading one into a room
    near_done: float = 1.9  # for each zone from those who have acted
    beside_done: float = 0.976  # and more for the first
    far_done: float = 1.07  # and more beyond the second
    near_waiting: float = 0.32  # for each zone from those who have not
    far_waiting: float = 1.67  # and more beyond their reach
    support: float = 0.0956  # for each zone from a friend, times the danger that they are in
    stray: float = 0.531  # for each zone from the nearest friend
    last_cohesion: float = 0.117  # share of those that is left at the end of the game

    # Danger
    wound: float = 2.4
    death: float = 14.9
    fatal_death: float = 122.0  # where one death loses the game
    bystander: float = 5.82
    needed_bystander: float = 160.0
    doom: float = 0.814  # more deaths, as wounds go beyond the first
    frailty: float = 1.06  # how much of the price of a death is felt before it is certain
    dread: float = 0.746  # and how much more of it, as the wounds pass half of the health
    armor: float = 1.17  # how far to count on it
    surprise: float = 0.932  # times the chance of an extra activation
    second_surprise: float = 0.874  # and of two
    third_surprise: float = 0.849  # and of three
    restock: float = 0.289  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.183  # for an enemy that will be in the zone next turn
    load_near: float = 0.157  # share of that for one that will be a zone away
    load_far: float = 0.0974  # and two zones away
    load_tough: float = 0.223  # more for each point of toughness
    load_fast: float = 0.512  # more for each wound that it could deal from there
    surge_load: float = 0.645  # how far extra activations count in that
    load_monster: float = 7.76  # times that, for an enemy that no weapon kills
    trapped: float = 0.34  # share of the price of a death, for being unable to leave such an enemy
    dead_end: float = 4.63  # a zone with no way on from such an enemy
    monster_near: float = 6.0  # being near one, with no fire for it
    unseen: float = 0.904  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.41  # share of the threat of one that sees louder heroes
    overrun: float = 0.348  # share of the price of next turn's likely wounds
    capacity: float = 3.63  # how far a turn's kills go against that
    help: float = 0.723  # how far to count on those yet to act
    most_help: float = 0.706  # share
    help_walk: float = 0.602  # actions that a helper loses for each zone away
    help_melee: float = 1.09  # and for having to close in
    help_beset: float = 0.264  # less help for each enemy in the helper's own zone
    able_help: float = 1.4  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.777  # share of the help against an enemy in the zone
    ease_far: float = 0.786  # against one more than a zone away
    ease_hidden: float = 0.521  # and against one out of sight
    following: float = 0.88  # share of those yet to act who are expected to join
    rivals: float = 0.833  # how far friends elsewhere draw them off
    reluctance: float = 0.412  # and how far a long walk does
    cornered: float = 27.8  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.181  # more load and cornering for each further hero held up by it
    waiting: float = 0.325  # share of the danger to those yet to act
    spawn_load: float = 1.76  # times a spawn card's mean load
    spawn_near: float = 0.126  # the same, next to the spawn zone
    spawn_surge: float = 0.253  # times its menace, for the wounds that an extra activation would add
    rush: float = 1.85  # times a spawn card's mean rushing figures
    clinging: float = 0.6  # how readily a part of an enemy is expected to hold a hero up

    # Killing
    kill: float = 5.79  # for each point of menace
    kill_tough: float = 0.989  # times that, for an enemy that not every weapon kills
    kill_fast: float = 1.19  # and for one with several actions
    behind: float = 0.671  # times that, for one that is not in the way
    shortage: float = 0.449  # more, as the miniatures run out
    surge: float = 5.51  # an extra activation for want of miniatures
    kill_fade: float = 0.336  # how fast that fades with each zone from the heroes
    luck: float = 0.997  # share of the expected kills to count on
    relief_at_a_glance: float = 0.683  # for each point of menace, in choosing a weapon or a target
    near_target: float = 0.5  # more, at a glance, for a target in the next zone
    vantage: float = 0.141  # times `kill`, for enemies that will come into the hero's sights
    quarry: float = 40.4
    monster: float = 27.7
    fugitive: float = 17.7
    last_fugitive: float = 47.5  # one whose escape loses the game
    race_margin: float = 2.34  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 7.02  # rounds still to play at which a spawn token has its full price
    guard: float = 10.9  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.49  # times the price of such wounds
    fatal_fire: float = 1.85  # times the price of such deaths
    fire: float = 5.06
    kept_fire: float = 16.8  # with a monster elsewhere
    goal_fire: float = 53.3  # one that a goal asks for
    fire_ready: float = 2.35  # bile and torch in hand with a monster near
    fire_stance: float = 5.0  # their bearer ending a turn two zones from it
    fire_clear: float = 6.0  # anyone else ending one nearer, against
    fire_range: float = 1.91  # in zones: how near that is
    fire_hunt: float = 3.37  # in zones: its bearer goes to meet one this near
    fire_meet: float = 2.83  # and bile and torch are brought together
    meeting: float = 3.67

    # Experience
    catch_up: float = 0.235  # one XP for a hero below the danger level
    first_skill: float = 3.08  # reaching Yellow
    later_skill: float = 1.75
    lead: float = 7.57  # going all the way from one danger level to the brink of the next
    to_yellow: float = 7.61  # raising the danger level while the others have no XP
    to_orange: float = 5.86  # or to Red
    champion: float = 2.52  # one XP for the hero who must reach a level
    early_champion: float = 0.183  # the same while other errands remain
    champion_way: float = 7.82  # in moves: with less than this to go, they no longer count
    rival: float = 0.233  # share of `champion`, against, for anyone else

    # Cards and Power
    gear: float = 23.4  # one point of strength
    rearm: float = 6.0  # the most that changing loadout gains
    loot: float = 28.7  # one point of strength on the floor
    search: float = 0.932
    search_gear: float = 13.8  # one point of strength that a search may find
    for_friends: float = 0.702  # share of that for what it may find for them
    indoors: float = 0.111  # times `search`, for starting the next turn in a room
    sought: float = 33.8  # finding a card that a goal needs
    sought_draw: float = 4.03  # any card drawn in looking for one
    fire_sought: float = 7.95  # finding bile or a torch with a monster about
    trade: float = 13.7  # one point of strength gained by a trade
    rescue: float = 3.21
    power: float = 0.671
    trait: float = 1.4
    spent_trait: float = 1.29
    heal: float = 13.5
    gift: float = 0.977  # an action given
    hasten: float = 0.582  # times `step`, for moving a friend on

    # Turn order, as scores
    order_shots: float = 1.21  # has a target, and would endanger friends by waiting
    order_punch_now: float = 0.0876  # more for each kill in a turn
    order_beset: float = 0.76  # has enemies in the zone
    order_engaged: float = 0.834  # the same but shoots, against
    order_ahead: float = 0.481  # for each move nearer the errand
    order_behind: float = 0.0821  # and further from it
    order_door: float = 0.662  # stands at the door to open
    order_tool: float = 1.95  # times the chance to open it
    order_hunt: float = 0.48  # stands with a fugitive
    order_moves: float = 0.0902  # for each move in a turn, against
    order_health: float = 0.081
    order_punch: float = 0.102  # for each kill in a turn, against
    order_xp: float = 0.172  # for each XP, against
    order_champion: float = 0.213  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.502  # it is near the heroes
    token_ahead: float = 0.888  # or near their errands
    token_far: float = 0.29  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.175  # for each zone that the next fugitive must run
    token_catch: float = 0.309  # that run ends near the party's way

    # Factors on those prices: for each danger level, where one death loses the game, where only legwork is left so
    # that waiting gains nothing, and in a game with Power
    level_step: float = 1.01
    fatal_step: float = 0.771
    legwork_step: float = 1.33
    powered_step: float = 1.16
    level_kill: float = 0.793
    fatal_kill: float = 1.04
    legwork_kill: float = 0.914
    powered_kill: float = 1.14
    level_greed: float = 0.885
    fatal_greed: float = 0.685
    legwork_greed: float = 0.401
    level_cohesion: float = 1.32
    fatal_cohesion: float = 1.02
    legwork_cohesion: float = 1.03
    powered_cohesion: float = 1.01
    level_load: float = 1.09
    fatal_load: float = 1.05
    powered_load: float = 0.94
    fatal_wound: float = 0.848
    powered_wound: float = 0.53

    # How much of what the fitted odds of winning say about a thing is added to its price
    fitted_step: float = 0.155
    fitted_death: float = 0.145
    fitted_wound: float = 0.132
    fitted_kill: float = 0.165
    fitted_surge: float = 0.14
    fitted_greed: float = 0.147
    fitted_sought: float = 0.166
    fitted_fire: float = 0.155
    fitted_monster: float = 0.137
    fitted_fugitive: float = 0.166
    fitted_level: float = 0.153
    fitted_lead: float = 0.137
