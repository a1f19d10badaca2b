"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

# Weights by name, in a form that can be hashed and pickled.
Style = tuple[tuple[str, float], ...]


class Weights:
    """No dataclass, since compiled code would then check at every use that the field is set."""

    # Getting on
    step: float = 0.684  # one move nearer the errand
    impatience: float = 0.176  # added to `step` for each round without progress
    errand: float = 5.02  # in steps
    onward: float = 1.48  # an action left once the errand is done, in steps
    follow: float = 1.79  # how near, in moves, a follower needs to get
    look_on: float = 0.285  # times `step`, for a follower's way to the errand after this one
    door_opened: float = 0.262  # in steps, besides the way that it opens
    exit: float = 4.4
    home_run: float = 2.08  # more for each step as the end comes within reach
    deadline: float = 3.39  # more for each step when time is as short as the way is long
    race: float = 2.58  # more for each step when the game can be won before the last escape
    outrun: float = 0.5  # more for each step with an enemy at their heels that they cannot kill
    pace: float = 2.22  # moves that the party makes good in a round
    relief: float = 1.16  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.169  # share of a fugitive's price for each step of a chase
    straggler: float = 3.5  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.18  # in moves
    room_length: float = 0.603  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.258  # in moves, for each enemy in the way
    monster_length: float = 20.8  # in moves, for an enemy that no weapon kills
    shelter: float = 18.6  # in moves, for searching a room that such an enemy is in
    homeward: float = 0.446  # for each move from a room to search to the finish
    door_risk: float = 1.26  # for each point of menace that it lets out, with nobody left to act
    door_surge: float = 0.85  # times the price of what its cards may activate

    # Sharing out errands, in moves
    team: float = 7.5  # for the party's mean distance to it
    tour: float = 3.09  # for the length of the tour that it leaves
    taken: float = 0.0711  # for each hero ahead on the same errand
    commitment: float = 4.01
    beset_errand: float = 0.409  # for each enemy there
    sealed_errand: float = 1.02  # for each room that it makes spawn
    open_early: float = 1.51  # and against that, while the danger level is low
    detour: float = 0.651  # price of a move out of the way, for a side errand
    chase: float = 1.63  # price of a move towards a fugitive
    chase_pace: float = 2.42  # moves gained in a round
    chase_back: float = 0.503  # share of the way back that counts
    chase_early: float = 0.276  # for each zone that a fugitive would run first
    head_start: float = 0.963  # in rounds
    flight_rounds: float = 1.46  # times the rounds that a fugitive is expected to take
    chase_slack: float = 2.05  # rounds in hand at which a chase starts
    last_slack: float = 2.47  # when an escape would lose the game
    pounce: float = 1.86  # a fugitive this near is chased at once
    crew: float = 1.82  # heroes who chase
    last_crew: float = 5.87  # when an escape would lose the game
    escort_crew: float = 0.185  # more for each enemy with the fugitive
    long_way: float = 27.2  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 3.03  # more for each step behind the pack
    leading: float = 0.555  # times `step`, ahead of the pack
    pack_rear: float = 1.07  # how far, in moves, the pack reaches back
    pack_front: float = 1.02  # and forward
    pack_pace: float = 2.07  # moves expected of those yet to act
    leadership: float = 0.257  # times `step`, for a step that one yet to act would follow
    lead_indoors: float = 0.0668  # times `search`, for leading one into a room
    near_done: float = 1.88  # for each zone from those who have acted
    beside_done: float = 0.95  # and more for the first
    far_done: float = 1.06  # and more beyond the second
    near_waiting: float = 0.319  # for each zone from those who have not
    far_waiting: float = 1.71  # and more beyond their reach
    support: float = 0.0944  # for each zone from a friend, times the danger that they are in
    stray: float = 0.549  # for each zone from the nearest friend
    last_cohesion: float = 0.12  # share of those that is left at the end of the game
    other_squad: float = 0.6  # share of them for a friend on another errand
    pressed_cohesion: float = 0.5  # more of them with many enemies near

    # Danger
    wound: float = 2.34
    death: float = 14.0
    fatal_death: float = 122.0  # where one death loses the game
    bystander: float = 5.87
    needed_bystander: float = 160.0
    doom: float = 0.831  # more deaths, as wounds go beyond the first
    frailty: float = 1.01  # how much of the price of a death is felt before it is certain
    dread: float = 0.703  # and how much more of it, as the wounds pass half of the health
    armor: float = 1.18  # how far to count on it
    surprise: float = 0.904  # times the chance of an extra activation
    second_surprise: float = 0.872  # and of two
    third_surprise: float = 0.821  # and of three
    restock: float = 0.286  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.182  # for an enemy that will be in the zone next turn
    load_near: float = 0.158  # share of that for one that will be a zone away
    load_far: float = 0.094  # and two zones away
    load_tough: float = 0.224  # more for each point of toughness
    load_fast: float = 0.537  # more for each wound that it could deal from there
    surge_load: float = 0.658  # how far extra activations count in that
    load_monster: float = 7.73  # times that, for an enemy that no weapon kills
    trapped: float = 0.351  # share of the price of a death, for being unable to leave such an enemy
    dead_end: float = 4.58  # a zone with no way on from such an enemy
    monster_near: float = 6.21  # being near one, with no fire for it
    unseen: float = 0.91  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.414  # share of the threat of one that sees louder heroes
    overrun: float = 0.351  # share of the price of next turn's likely wounds
    capacity: float = 3.7  # how far a turn's kills go against that
    help: float = 0.75  # how far to count on those yet to act
    most_help: float = 0.709  # share
    help_walk: float = 0.597  # actions that a helper loses for each zone away
    help_melee: float = 1.13  # and for having to close in
    help_beset: float = 0.254  # less help for each enemy in the helper's own zone
    able_help: float = 1.42  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.763  # share of the help against an enemy in the zone
    ease_far: float = 0.745  # against one more than a zone away
    ease_hidden: float = 0.514  # and against one out of sight
    following: float = 0.918  # share of those yet to act who are expected to join
    rivals: float = 0.839  # how far friends elsewhere draw them off
    reluctance: float = 0.42  # and how far a long walk does
    cornered: float = 28.4  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.184  # more load and cornering for each further hero held up by it
    waiting: float = 0.324  # share of the danger to those yet to act
    spawn_load: float = 1.76  # times a spawn card's mean load
    spawn_near: float = 0.123  # the same, next to the spawn zone
    spawn_surge: float = 0.257  # times its menace, for the wounds that an extra activation would add
    rush: float = 1.75  # times a spawn card's mean rushing figures
    clinging: float = 0.598  # how readily a part of an enemy is expected to hold a hero up

    # Killing
    kill: float = 5.88  # for each point of menace
    kill_tough: float = 1.01  # times that, for an enemy that not every weapon kills
    kill_fast: float = 1.2  # and for one with several actions
    behind: float = 0.682  # times that, for one that is not in the way
    shortage: float = 0.463  # more, as the miniatures run out
    surge: float = 5.68  # an extra activation for want of miniatures
    kill_fade: float = 0.339  # how fast that fades with each zone from the heroes
    luck: float = 0.998  # share of the expected kills to count on
    relief_at_a_glance: float = 0.692  # for each point of menace, in choosing a weapon or a target
    near_target: float = 0.505  # more, at a glance, for a target in the next zone
    vantage: float = 0.137  # times `kill`, for enemies that will come into the hero's sights
    quarry: float = 40.6
    monster: float = 28.2
    fugitive: float = 17.9
    last_fugitive: float = 48.3  # one whose escape loses the game
    race_margin: float = 2.31  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 6.63  # rounds still to play at which a spawn token has its full price
    guard: float = 11.8  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.52  # times the price of such wounds
    fatal_fire: float = 1.79  # times the price of such deaths
    fire: float = 4.89
    kept_fire: float = 16.4  # with a monster elsewhere
    goal_fire: float = 53.7  # one that a goal asks for
    fire_ready: float = 2.39  # bile and torch in hand with a monster near
    fire_stance: float = 4.9  # their bearer ending a turn two zones from it
    fire_clear: float = 5.99  # anyone else ending one nearer, against
    fire_range: float = 1.9  # in zones: how near that is
    fire_hunt: float = 3.37  # in zones: its bearer goes to meet one this near
    fire_meet: float = 2.89  # and bile and torch are brought together
    meeting: float = 3.67

    # Experience
    catch_up: float = 0.233  # one XP for a hero below the danger level
    first_skill: float = 3.1  # reaching Yellow
    later_skill: float = 1.73
    lead: float = 7.77  # going all the way from one danger level to the brink of the next
    to_yellow: float = 7.88  # raising the danger level while the others have no XP
    to_orange: float = 6.04  # or to Red
    champion: float = 2.63  # one XP for the hero who must reach a level
    early_champion: float = 0.184  # the same while other errands remain
    champion_way: float = 8.01  # in moves: with less than this to go, they no longer count
    rival: float = 0.231  # share of `champion`, against, for anyone else

    # Cards and Power
    gear: float = 23.0  # one point of strength
    rearm: float = 6.08  # the most that changing loadout gains
    loot: float = 28.4  # one point of strength on the floor
    search: float = 0.975
    search_gear: float = 13.8  # one point of strength that a search may find
    for_friends: float = 0.719  # share of that for what it may find for them
    indoors: float = 0.108  # times `search`, for starting the next turn in a room
    sought: float = 32.3  # finding a card that a goal needs
    sought_draw: float = 4.22  # any card drawn in looking for one
    fire_sought: float = 7.93  # finding bile or a torch with a monster about
    trade: float = 13.9  # one point of strength gained by a trade
    rescue: float = 3.25
    power: float = 0.676
    trait: float = 1.39
    spent_trait: float = 1.35
    heal: float = 13.2
    gift: float = 0.989  # an action given
    hasten: float = 0.559  # times `step`, for moving a friend on

    # Turn order, as scores
    order_shots: float = 1.18  # has a target, and would endanger friends by waiting
    order_punch_now: float = 0.0885  # more for each kill in a turn
    order_beset: float = 0.766  # has enemies in the zone
    order_engaged: float = 0.797  # the same but shoots, against
    order_ahead: float = 0.486  # for each move nearer the errand
    order_behind: float = 0.0864  # and further from it
    order_door: float = 0.676  # stands at the door to open
    order_tool: float = 1.95  # times the chance to open it
    order_hunt: float = 0.474  # stands with a fugitive
    order_moves: float = 0.0912  # for each move in a turn, against
    order_health: float = 0.0809
    order_punch: float = 0.102  # for each kill in a turn, against
    order_xp: float = 0.171  # for each XP, against
    order_champion: float = 0.216  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.498  # it is near the heroes
    token_ahead: float = 0.876  # or near their errands
    token_far: float = 0.281  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.183  # for each zone that the next fugitive must run
    token_catch: float = 0.314  # that run ends near the party's way

    # Factors on those prices: for each danger level, where one death loses the game, where only legwork is left so
    # that waiting gains nothing, and in a game with Power
    level_step: float = 1.01
    fatal_step: float = 0.771
    legwork_step: float = 1.32
    powered_step: float = 1.19
    level_kill: float = 0.788
    fatal_kill: float = 1.0
    legwork_kill: float = 0.925
    powered_kill: float = 1.13
    level_greed: float = 0.861
    fatal_greed: float = 0.686
    legwork_greed: float = 0.402
    level_cohesion: float = 1.29
    fatal_cohesion: float = 1.0
    legwork_cohesion: float = 1.01
    powered_cohesion: float = 0.992
    level_load: float = 1.09
    fatal_load: float = 1.04
    powered_load: float = 0.976
    fatal_wound: float = 0.808
    powered_wound: float = 0.525

    # How much of what the fitted odds of winning say about a thing is added to its price
    fitted_step: float = 0.156
    fitted_death: float = 0.146
    fitted_wound: float = 0.132
    fitted_kill: float = 0.162
    fitted_surge: float = 0.137
    fitted_greed: float = 0.141
    fitted_sought: float = 0.164
    fitted_fire: float = 0.16
    fitted_monster: float = 0.133
    fitted_fugitive: float = 0.166
    fitted_level: float = 0.157
    fitted_lead: float = 0.135


def weights_of(style: Style) -> Weights:
    weights = Weights()
    for name, value in style:
        setattr(weights, name, value)
    return weights


def tuned() -> dict[str, float]:
    weights = Weights()
    return {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}
