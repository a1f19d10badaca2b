"""The tactician's one set of weights, for every mission of both games.

The learned corrections are fitted on top of these, so train them again after a change. Unless a comment says
otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

from typing import Final

# Weights by name, in a form that can be hashed and pickled.
Style = tuple[tuple[str, float], ...]


class Weights:
    """No dataclass, since compiled code would then check at every use that the field is set."""

    # Getting on
    step: float = 8.5  # one move nearer the task, over the number of heroes plus two
    impatience: float = 0.137  # more for each step, for each round without progress
    task: float = 11.3  # in steps
    task_early: float = 0.702  # more for each hero yet to act
    task_aside: float = 4.98  # and for a hero who is on a side task
    objective_xp_limit: float = 0.963  # the most of all that which an objective's XP can take off
    spare_action: float = 1.87  # an action left once the task is done, in steps
    follower_distance: float = 1.49  # how near, in moves, a follower needs to get
    door_opened: float = 1.92  # in steps, besides the way that it opens
    exit: float = 5.09
    finish_haste: float = 1.9  # more for each step as the end comes within reach
    deadline: float = 2.0  # more for each step when time is as short as the way is long
    race_haste: float = 1.8  # more for each step when the game can be won before the last escape
    flight_haste: float = 0.2  # more for each step with an enemy at their heels that they cannot kill
    pace: float = 4.81  # moves that the party makes good in a round
    urgent_step: float = 1.37  # times `step`, on the way to a rescue or a fire
    chase_step: float = 0.137  # share of a fugitive's price for each step of a chase
    wait_distance: float = 3.75  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.45  # in moves
    room_length: float = 0.898  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.202  # in moves, for each enemy in the way
    monster_length: float = 11.6  # in moves, for an enemy that no weapon kills
    monster_room_length: float = 13.6  # in moves, for searching a room that such an enemy is in
    finish_length: float = 0.372  # for each move from a room to search to the finish
    door_risk: float = 1.1  # for each point of menace that it lets out, with nobody left to act
    door_activations: float = 0.919  # times the price of what its cards may activate
    door_newcomers: float = 0.342  # share of the enemies inside that those would bring out

    # Sharing out tasks, in moves
    party_distance: float = 4.4  # for the party's mean distance to it
    tour_length: float = 2.25  # for the length of the tour that it leaves
    task_taken: float = 0.138  # for each hero ahead on the same task
    commitment: float = 3.15
    task_rooms: float = 0.561  # for each room that it makes spawn
    open_early: float = 0.896  # and against that, while the danger level is low
    detour: float = 0.848  # price of a move out of the way, for a side task
    loot_range: float = 7.36  # nobody goes further for a card
    loot_doors: float = 3.06  # price of each move that doors add to the way
    chase: float = 1.69  # price of a move towards a fugitive
    chase_pace: float = 2.73  # moves gained in a round
    chase_back: float = 0.5  # share of the way back that counts
    chase_early: float = 0.242  # for each zone that a fugitive would run first
    chase_to_spawn: float = 0.61  # for each spawn token where the chase would end
    head_start: float = 1.2  # in rounds
    flight_rounds: float = 1.54  # times the rounds that a fugitive is expected to take
    chase_slack: float = 1.8  # rounds in hand at which a chase starts
    last_slack: float = 2.06  # when an escape would lose the game
    chase_now_distance: float = 1.71  # a fugitive this near is chased at once
    chasers: float = 2.03  # heroes who chase
    last_chasers: float = 5.02  # when an escape would lose the game
    escort_chasers: float = 0.19  # more for each enemy with the fugitive
    level_chasers: float = 0.525  # and for each danger level
    acted_chaser_length: float = 3.06  # in moves, for a hunter who has had their turn
    escort_discount: float = 0.0471  # less of a fugitive's price for each enemy with it
    long_way: float = 23.5  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 1.81  # more for each step behind the party
    leading: float = 0.449  # times `step`, ahead of the party
    party_rear: float = 1.06  # how far, in moves, the party reaches back
    party_front: float = 1.29  # and forward
    party_pace: float = 2.57  # moves expected of those yet to act
    near_done: float = 1.93  # for each zone from those who have acted
    beside_done: float = 0.642  # and more for the first
    far_done: float = 0.541  # and more beyond the second
    near_waiting: float = 0.301  # for each zone from those who have not
    far_waiting: float = 1.31  # and more beyond their reach
    support: float = 0.0909  # for each zone from a friend, times the danger that they are in
    isolation: float = 0.332  # for each zone from the nearest friend
    last_cohesion: float = 0.154  # share of those that is left at the end of the game
    other_task: float = 0.604  # share of them for a friend on another task

    # Danger
    wound: float = 2.34
    death: float = 7.34
    fatal_death: float = 27.3  # where one death loses the game, or for the last hero
    bystander: float = 4.35
    needed_bystander: float = 131.0
    further_deaths: float = 0.566  # more deaths, as wounds go beyond the first
    early_death_risk: float = 1.14  # how much of the price of a death is felt before it is certain
    death_curve: float = 0.651  # and how much more of it as the wounds mount
    armor: float = 1.64  # how far to count on it
    extra_activation: float = 1.14  # times the chance of an extra activation
    second_activation: float = 0.77  # and of two
    third_activation: float = 0.813  # and of three
    fourth_activation: float = 0.41  # share of that for a fourth
    base_risk: float = 0.02  # share of a death's price, over the cluster's health, for what the forecast misses
    base_risk_level: float = 0.0397  # more for each danger level
    base_risk_activations: float = 0.109  # and times the chance of two extra activations
    restock: float = 0.265  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.161  # for an enemy that will be in the zone next turn
    load_near: float = 0.139  # share of that for one that will be a zone away
    load_far: float = 0.0924  # and two zones away
    load_tough: float = 0.13  # more for each point of toughness
    load_fast: float = 0.365  # more for each wound that it could deal from there
    activation_load: float = 0.675  # how far extra activations count in that
    load_monster: float = 10.7  # times that, for an enemy that no weapon kills
    trapped: float = 0.467  # share of the price of a death, for being unable to leave such an enemy
    trap_margin: float = 2.17  # in actions
    dead_end: float = 4.97  # a zone with no way on from such an enemy
    monster_near: float = 5.05  # being near one, with no fire for it
    unseen: float = 0.908  # share of the threat of an enemy that cannot see the zone
    distracted: float = 0.526  # share of the threat of one that sees louder heroes
    overrun: float = 0.287  # share of the price of next turn's likely wounds
    capacity: float = 2.9  # how far a turn's kills go against that
    close_share: float = 0.574  # more such wounds for each enemy that may outlast next turn in the zone
    close_capacity: float = 1.11  # how far a turn's kills hand to hand go against those
    tough_share: float = 0.746  # the same again for tough ones
    tough_capacity: float = 1.62
    held_up: float = 0.426  # for each of them, and each hero whom it holds up
    help: float = 1.0  # how far to count on those yet to act
    most_help: float = 0.978  # share
    help_walk: float = 0.504  # actions that a helper loses for each zone away
    help_melee: float = 1.46  # and for having to close in
    help_engaged: float = 0.211  # less help for each enemy in the helper's own zone
    able_help: float = 2.21  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.586  # share of the help against an enemy in the zone
    ease_far: float = 0.857  # against one more than a zone away
    ease_hidden: float = 0.483  # and against one out of sight
    following: float = 0.745  # share of those yet to act who are expected to join
    rival_clusters: float = 1.29  # how far friends elsewhere draw them off
    other_following: float = 0.54  # times `following`, for one with another task
    join_distance: float = 0.275  # how far a long walk puts them off
    with_monster: float = 13.2  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.226  # more load and cornering for each further hero held up by it
    waiting: float = 0.273  # share of the danger to those yet to act
    spawn_load: float = 1.74  # times a spawn card's mean menace, for ending a turn on its token
    spawn_arrivals: float = 0.565  # times its menace, for the enemies that it brings into the zone
    spawn_activated: float = 0.893  # times its commonest figures, for those that later cards may activate
    spawn_fast: float = 1.01  # the same for its fast ones
    rush: float = 1.44  # times a spawn card's mean rushing figures
    crowd_rounding: float = 0.419  # how readily a part of an enemy is expected to hold a hero up
    retreat: float = 23.3  # with more danger than this, a plan may go on away from the task

    # Killing
    kill: float = 4.31  # for each point of menace
    kill_anywhere: float = 2.2  # and more, however far off it is
    kill_tough: float = 1.23  # times that, for an enemy that not every weapon kills
    kill_fast: float = 0.708  # and for one with several actions
    behind: float = 0.646  # times `kill`, for one that is not in the way
    shortage: float = 0.376  # more, as the miniatures run out
    shortage_activation: float = 6.5  # an extra activation for want of miniatures
    kill_fade: float = 0.375  # how fast `kill` fades with each zone from the heroes
    kill_confidence: float = 0.992  # share of the expected kills to count on
    quick_menace: float = 0.729  # for each point of menace, in choosing a weapon or a target
    near_target: float = 0.483  # more, by a quick estimate, for a target in the next zone
    goal_kill: float = 35.1
    monster: float = 42.7
    fugitive: float = 27.0
    last_fugitive: float = 43.5  # one whose escape loses the game
    race_margin: float = 1.7  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 9.84  # rounds still to play at which a spawn token has its full price
    guard: float = 140.0  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.98  # times the price of such wounds
    fatal_fire: float = 2.24  # times the price of such deaths
    fire: float = 5.96
    kept_fire: float = 28.4  # with a monster elsewhere
    goal_fire: float = 71.2  # one that a goal asks for
    fire_ready: float = 2.42  # having them in hand then
    fire_stance: float = 3.38  # their bearer ending a turn two zones from the monster
    fire_clear: float = 4.66  # anyone else ending one nearer, against
    fire_range: float = 1.36  # in zones: with a monster this near, bile and torch are kept in hand
    fire_hunt: float = 1.5  # in zones: its bearer goes to meet one this near
    fire_meet: float = 2.58  # and bile and torch are brought together
    meeting: float = 3.38  # the trade that does so

    # Experience
    first_skill: float = 2.89  # reaching Yellow
    later_skill: float = 2.07
    lead: float = 14.0  # going all the way from one danger level to the brink of the next
    to_yellow: float = 20.0  # raising the danger level while the others have no XP
    to_orange: float = 15.0  # or to Red
    skill_turns: float = 8.0  # in choosing a skill: turns of what it gained in trials, beside its strength
    goal_xp: float = 2.2  # one XP for the hero who must reach a level
    early_goal_xp: float = 0.2  # the same while other tasks remain
    goal_xp_way: float = 8.71  # in moves: with less than this to go, they no longer count
    other_xp: float = 0.118  # share of `goal_xp`, against, for anyone else

    # Cards and Power
    greed: float = 0.893  # times the worth of searches, trades and cards on the floor
    gear: float = 19.7  # one point of strength
    rearm: float = 4.9  # the most that changing loadout gains
    loot: float = 15.0  # one point of strength on the floor
    search: float = 0.956
    search_gear: float = 13.0  # one point of strength that a search may find
    for_friends: float = 0.723  # share of that for what it may find for them
    sought: float = 32.7  # finding a card that a goal needs
    sought_draw: float = 5.4  # any card drawn in looking for one
    fire_part: float = 6.7  # finding the bile or torch that the party lacks
    fire_sought: float = 6.86  # more with a monster about
    trade: float = 15.1  # one point of strength gained by a trade
    rescue: float = 4.69
    power: float = 0.782
    trait: float = 2.12
    spent_trait: float = 1.71
    heal: float = 11.7
    given_action: float = 1.34  # an action given
    hasten: float = 0.548  # times `step`, for moving a friend on

    # Turn order, as scores
    order_engaged_ranged: float = 0.797  # shoots, and has enemies in the zone, against
    order_ahead: float = 0.48  # for each move nearer the task
    order_behind: float = 0.084  # and further from it
    order_tool: float = 1.32  # stands at the door to open, times the chance to open it
    order_task: float = 4.59  # can reach the task, and has least XP
    order_hunt: float = 0.398  # stands with a fugitive
    order_xp: float = 0.174  # for each XP, against
    order_goal_xp: float = 0.204  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.343  # it is near the heroes
    token_ahead: float = 0.623  # or near their tasks
    token_far: float = 0.374  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.186  # for each zone that the next fugitive must run
    token_catch: float = 0.338  # that run ends near the party's way

    trust: float = 1.0  # how much of the learned corrections is added


# A bot plays game after game in one style, and hashing a style takes as long as setting the weights.
_latest: Final[list[tuple[Style, Weights]]] = [((), Weights())]


def weights_of(style: Style) -> Weights:
    """Nothing changes them afterwards, so games may share them."""
    known, weights = _latest[0]
    if known is not style:
        weights = Weights()
        for name, value in style:
            setattr(weights, name, value)
        _latest[0] = style, weights
    return weights


def tuned() -> dict[str, float]:
    weights = Weights()
    return {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}
