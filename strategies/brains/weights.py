"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

# Weights by name, in a form that can be hashed and pickled.
Style = tuple[tuple[str, float], ...]


class Weights:
    """No dataclass, since compiled code would then check at every use that the field is set."""

    # Getting on
    step: float = 0.65  # one move nearer the errand
    impatience: float = 0.157  # added to `step` for each round without progress
    errand: float = 4.27  # in steps
    onward: float = 1.41  # an action left once the errand is done, in steps
    follow: float = 1.88  # how near, in moves, a follower needs to get
    look_on: float = 0.299  # times `step`, for a follower's way to the errand after this one
    door_opened: float = 0.281  # in steps, besides the way that it opens
    exit: float = 5.1
    home_run: float = 1.88  # more for each step as the end comes within reach
    deadline: float = 3.82  # more for each step when time is as short as the way is long
    race: float = 3.05  # more for each step when the game can be won before the last escape
    outrun: float = 0.402  # more for each step with an enemy at their heels that they cannot kill
    pace: float = 2.7  # moves that the party makes good in a round
    relief: float = 1.39  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.171  # share of a fugitive's price for each step of a chase
    straggler: float = 3.78  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.14  # in moves
    room_length: float = 0.736  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.22  # in moves, for each enemy in the way
    monster_length: float = 15.2  # in moves, for an enemy that no weapon kills
    shelter: float = 18.2  # in moves, for searching a room that such an enemy is in
    homeward: float = 0.401  # for each move from a room to search to the finish
    door_risk: float = 1.19  # for each point of menace that it lets out, with nobody left to act
    door_surge: float = 0.758  # times the price of what its cards may activate

    # Sharing out errands, in moves
    team: float = 8.2  # for the party's mean distance to it
    tour: float = 2.31  # for the length of the tour that it leaves
    taken: float = 0.0623  # for each hero ahead on the same errand
    commitment: float = 3.24
    beset_errand: float = 0.295  # for each enemy there
    sealed_errand: float = 0.862  # for each room that it makes spawn
    open_early: float = 1.07  # and against that, while the danger level is low
    detour: float = 0.597  # price of a move out of the way, for a side errand
    chase: float = 1.51  # price of a move towards a fugitive
    chase_pace: float = 2.47  # moves gained in a round
    chase_back: float = 0.493  # share of the way back that counts
    chase_early: float = 0.292  # for each zone that a fugitive would run first
    chase_to_spawn: float = 0.7  # for each spawn token where the chase would end
    head_start: float = 0.964  # in rounds
    flight_rounds: float = 1.67  # times the rounds that a fugitive is expected to take
    chase_slack: float = 2.24  # rounds in hand at which a chase starts
    last_slack: float = 2.33  # when an escape would lose the game
    pounce: float = 1.74  # a fugitive this near is chased at once
    crew: float = 1.65  # heroes who chase
    last_crew: float = 5.13  # when an escape would lose the game
    escort_crew: float = 0.191  # more for each enemy with the fugitive
    long_way: float = 29.8  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 3.58  # more for each step behind the pack
    leading: float = 0.453  # times `step`, ahead of the pack
    pack_rear: float = 1.13  # how far, in moves, the pack reaches back
    pack_front: float = 1.0  # and forward
    pack_pace: float = 2.69  # moves expected of those yet to act
    leadership: float = 0.26  # times `step`, for a step that one yet to act would follow
    lead_indoors: float = 0.0715  # times `search`, for leading one into a room
    near_done: float = 1.98  # for each zone from those who have acted
    beside_done: float = 0.89  # and more for the first
    far_done: float = 1.2  # and more beyond the second
    near_waiting: float = 0.339  # for each zone from those who have not
    far_waiting: float = 1.66  # and more beyond their reach
    support: float = 0.0786  # for each zone from a friend, times the danger that they are in
    stray: float = 0.526  # for each zone from the nearest friend
    last_cohesion: float = 0.138  # share of those that is left at the end of the game
    other_squad: float = 0.626  # share of them for a friend on another errand
    pressed_cohesion: float = 0.5  # more of them with many enemies near

    # Danger
    wound: float = 2.72
    death: float = 14.5
    fatal_death: float = 94.3  # where one death loses the game
    bystander: float = 5.57
    needed_bystander: float = 132.0
    doom: float = 0.7  # more deaths, as wounds go beyond the first
    frailty: float = 0.887  # how much of the price of a death is felt before it is certain
    dread: float = 0.619  # and how much more of it, as the wounds pass half of the health
    armor: float = 1.2  # how far to count on it
    surprise: float = 0.833  # times the chance of an extra activation
    second_surprise: float = 0.925  # and of two
    third_surprise: float = 0.916  # and of three
    restock: float = 0.3  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.23  # for an enemy that will be in the zone next turn
    load_near: float = 0.124  # share of that for one that will be a zone away
    load_far: float = 0.119  # and two zones away
    load_tough: float = 0.191  # more for each point of toughness
    load_fast: float = 0.505  # more for each wound that it could deal from there
    surge_load: float = 0.56  # how far extra activations count in that
    load_monster: float = 9.6  # times that, for an enemy that no weapon kills
    trapped: float = 0.491  # share of the price of a death, for being unable to leave such an enemy
    trap_margin: float = 1.8  # in actions
    dead_end: float = 5.47  # a zone with no way on from such an enemy
    monster_near: float = 6.12  # being near one, with no fire for it
    unseen: float = 0.965  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.51  # share of the threat of one that sees louder heroes
    overrun: float = 0.356  # share of the price of next turn's likely wounds
    capacity: float = 3.34  # how far a turn's kills go against that
    close_share: float = 0.7  # more such wounds for each enemy that may outlast next turn in the zone
    close_capacity: float = 1.0  # how far a turn's kills hand to hand go against those
    tough_share: float = 0.8  # the same again for tough ones
    tough_capacity: float = 1.5
    bogged: float = 0.4  # for each of them, and each hero whom it holds up
    help: float = 0.889  # how far to count on those yet to act
    most_help: float = 0.823  # share
    help_walk: float = 0.499  # actions that a helper loses for each zone away
    help_melee: float = 1.43  # and for having to close in
    help_beset: float = 0.246  # less help for each enemy in the helper's own zone
    able_help: float = 1.55  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.591  # share of the help against an enemy in the zone
    ease_far: float = 0.628  # against one more than a zone away
    ease_hidden: float = 0.478  # and against one out of sight
    following: float = 0.815  # share of those yet to act who are expected to join
    rivals: float = 0.947  # how far friends elsewhere draw them off
    reluctance: float = 0.43  # and how far a long walk does
    cornered: float = 27.2  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.169  # more load and cornering for each further hero held up by it
    waiting: float = 0.319  # share of the danger to those yet to act
    spawn_load: float = 1.77  # times a spawn card's mean load
    spawn_arrivals: float = 0.7  # times its menace, for the enemies that it brings into the zone
    spawn_near: float = 0.0868  # the same, next to the spawn zone
    spawn_surge: float = 0.266  # times its menace, for the wounds that an extra activation would add
    rush: float = 1.65  # times a spawn card's mean rushing figures
    clinging: float = 0.546  # how readily a part of an enemy is expected to hold a hero up
    retreat: float = 4.0  # with more danger than this, a plan may go on away from the errand

    # Killing
    kill: float = 6.61  # for each point of menace
    kill_tough: float = 1.12  # times that, for an enemy that not every weapon kills
    kill_fast: float = 1.05  # and for one with several actions
    behind: float = 0.688  # times that, for one that is not in the way
    shortage: float = 0.382  # more, as the miniatures run out
    surge: float = 6.43  # an extra activation for want of miniatures
    kill_fade: float = 0.359  # how fast that fades with each zone from the heroes
    luck: float = 1.0  # share of the expected kills to count on
    relief_at_a_glance: float = 0.729  # for each point of menace, in choosing a weapon or a target
    near_target: float = 0.417  # more, at a glance, for a target in the next zone
    vantage: float = 0.112  # times `kill`, for enemies that will come into the hero's sights
    quarry: float = 42.4
    monster: float = 31.4
    fugitive: float = 19.1
    last_fugitive: float = 48.2  # one whose escape loses the game
    race_margin: float = 1.89  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 7.5  # rounds still to play at which a spawn token has its full price
    guard: float = 13.0  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.34  # times the price of such wounds
    fatal_fire: float = 1.92  # times the price of such deaths
    fire: float = 4.86
    kept_fire: float = 20.1  # with a monster elsewhere
    goal_fire: float = 59.1  # one that a goal asks for
    fire_ready: float = 2.38  # bile and torch in hand with a monster near
    fire_stance: float = 4.35  # their bearer ending a turn two zones from it
    fire_clear: float = 5.18  # anyone else ending one nearer, against
    fire_range: float = 1.66  # in zones: how near that is
    fire_hunt: float = 2.82  # in zones: its bearer goes to meet one this near
    fire_meet: float = 2.87  # and bile and torch are brought together
    meeting: float = 3.77

    # Experience
    catch_up: float = 0.225  # one XP for a hero below the danger level
    first_skill: float = 2.6  # reaching Yellow
    later_skill: float = 1.9
    lead: float = 8.6  # going all the way from one danger level to the brink of the next
    to_yellow: float = 8.77  # raising the danger level while the others have no XP
    to_orange: float = 6.86  # or to Red
    champion: float = 2.36  # one XP for the hero who must reach a level
    early_champion: float = 0.179  # the same while other errands remain
    champion_way: float = 8.46  # in moves: with less than this to go, they no longer count
    rival: float = 0.189  # share of `champion`, against, for anyone else

    # Cards and Power
    gear: float = 20.0  # one point of strength
    rearm: float = 5.11  # the most that changing loadout gains
    loot: float = 25.7  # one point of strength on the floor
    search: float = 1.27
    search_gear: float = 13.5  # one point of strength that a search may find
    for_friends: float = 0.798  # share of that for what it may find for them
    indoors: float = 0.102  # times `search`, for starting the next turn in a room
    sought: float = 32.7  # finding a card that a goal needs
    sought_draw: float = 3.69  # any card drawn in looking for one
    fire_sought: float = 7.19  # finding bile or a torch with a monster about
    trade: float = 11.3  # one point of strength gained by a trade
    rescue: float = 3.56
    power: float = 0.59
    trait: float = 1.74
    spent_trait: float = 1.47
    heal: float = 11.5
    gift: float = 1.01  # an action given
    hasten: float = 0.507  # times `step`, for moving a friend on

    # Turn order, as scores
    order_shots: float = 0.988  # has a target, and would endanger friends by waiting
    order_punch_now: float = 0.0772  # more for each kill in a turn
    order_beset: float = 0.719  # has enemies in the zone
    order_engaged: float = 0.839  # the same but shoots, against
    order_ahead: float = 0.492  # for each move nearer the errand
    order_behind: float = 0.0926  # and further from it
    order_door: float = 0.837  # stands at the door to open
    order_tool: float = 1.9  # times the chance to open it
    order_hunt: float = 0.459  # stands with a fugitive
    order_moves: float = 0.0827  # for each move in a turn, against
    order_health: float = 0.0738
    order_punch: float = 0.095  # for each kill in a turn, against
    order_xp: float = 0.169  # for each XP, against
    order_champion: float = 0.198  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.4  # it is near the heroes
    token_ahead: float = 0.825  # or near their errands
    token_far: float = 0.334  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.156  # for each zone that the next fugitive must run
    token_catch: float = 0.382  # that run ends near the party's way

    # Factors on those prices: for each danger level, where one death loses the game, where only legwork is left so
    # that waiting gains nothing, and in a game with Power
    level_step: float = 1.08
    fatal_step: float = 0.742
    legwork_step: float = 1.28
    powered_step: float = 1.62
    level_kill: float = 0.732
    fatal_kill: float = 1.21
    legwork_kill: float = 0.904
    powered_kill: float = 1.28
    level_greed: float = 0.913
    fatal_greed: float = 0.746
    legwork_greed: float = 0.409
    level_cohesion: float = 1.21
    fatal_cohesion: float = 0.985
    legwork_cohesion: float = 1.04
    powered_cohesion: float = 0.694
    level_load: float = 1.58
    fatal_load: float = 0.989
    powered_load: float = 1.39
    fatal_wound: float = 0.757
    powered_wound: float = 0.553

    # How much of what the fitted odds of winning say about a thing is added to its price
    fitted_step: float = 0.162
    fitted_death: float = 0.159
    fitted_wound: float = 0.11
    fitted_kill: float = 0.231
    fitted_surge: float = 0.132
    fitted_greed: float = 0.126
    fitted_sought: float = 0.166
    fitted_fire: float = 0.141
    fitted_monster: float = 0.119
    fitted_fugitive: float = 0.162
    fitted_level: float = 0.171
    fitted_lead: float = 0.131


def weights_of(style: Style) -> Weights:
    weights = Weights()
    for name, value in style:
        setattr(weights, name, value)
    return weights


def tuned() -> dict[str, float]:
    weights = Weights()
    return {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}
