"""The tactician's one set of weights, for every mission of both games. `benchmarks/tune_bots.py` rewrites the values.

Unless a comment says otherwise, a weight is a price. All prices share one scale, and only their ratios matter.
"""

# Weights by name, in a form that can be hashed and pickled.
Style = tuple[tuple[str, float], ...]


class Weights:
    """No dataclass, since compiled code would then check at every use that the field is set."""

    # Getting on
    step: float = 0.436  # one move nearer the errand
    impatience: float = 0.138  # added to `step` for each round without progress
    errand: float = 7  # in steps
    errand_early: float = 0.8  # more for each hero yet to act
    errand_aside: float = 6.0  # and for a hero who is on a side errand
    reluctant_taker: float = 0.7  # the most of all that which an objective's XP can take off
    onward: float = 1.39  # an action left once the errand is done, in steps
    follow: float = 1.65  # how near, in moves, a follower needs to get
    look_on: float = 0.307  # times `step`, for a follower's way to the errand after this one
    door_opened: float = 0.278  # in steps, besides the way that it opens
    exit: float = 5.05
    home_run: float = 1.66  # more for each step as the end comes within reach
    deadline: float = 3.6  # more for each step when time is as short as the way is long
    race: float = 3.27  # more for each step when the game can be won before the last escape
    outrun: float = 0.396  # more for each step with an enemy at their heels that they cannot kill
    pace: float = 2.77  # moves that the party makes good in a round
    relief: float = 1.34  # times `step`, on the way to a rescue or a fire
    urgency: float = 0.175  # share of a fugitive's price for each step of a chase
    straggler: float = 3.85  # in moves from the exit: a friend further off is waited for
    door_length: float = 1.12  # in moves
    room_length: float = 0.807  # in moves, for each room that a door would make spawn
    crowd_length: float = 0.2  # in moves, for each enemy in the way
    monster_length: float = 13.7  # in moves, for an enemy that no weapon kills
    shelter: float = 18.0  # in moves, for searching a room that such an enemy is in
    homeward: float = 0.428  # for each move from a room to search to the finish
    door_risk: float = 1.22  # for each point of menace that it lets out, with nobody left to act
    door_surge: float = 0.726  # times the price of what its cards may activate

    # Sharing out errands, in moves
    team: float = 8.57  # for the party's mean distance to it
    tour: float = 2.04  # for the length of the tour that it leaves
    taken: float = 0.0616  # for each hero ahead on the same errand
    commitment: float = 3.23
    beset_errand: float = 0.233  # for each enemy there
    sealed_errand: float = 0.711  # for each room that it makes spawn
    open_early: float = 0.981  # and against that, while the danger level is low
    detour: float = 0.655  # price of a move out of the way, for a side errand
    loot_range: float = 7.0  # nobody goes further for a card
    loot_doors: float = 3.0  # price of each move that doors add to the way
    chase: float = 1.49  # price of a move towards a fugitive
    chase_pace: float = 2.58  # moves gained in a round
    chase_back: float = 0.493  # share of the way back that counts
    chase_early: float = 0.289  # for each zone that a fugitive would run first
    chase_to_spawn: float = 0.7  # for each spawn token where the chase would end
    head_start: float = 0.956  # in rounds
    flight_rounds: float = 1.67  # times the rounds that a fugitive is expected to take
    chase_slack: float = 1.97  # rounds in hand at which a chase starts
    last_slack: float = 2.15  # when an escape would lose the game
    pounce: float = 1.54  # a fugitive this near is chased at once
    crew: float = 1.4  # heroes who chase
    last_crew: float = 3.0  # when an escape would lose the game
    escort_crew: float = 0.185  # more for each enemy with the fugitive
    level_crew: float = 0.5  # and for each danger level
    too_late: float = 3.0  # in moves, for a hunter who has had their turn
    escort_doubt: float = 0.04  # less of a fugitive's price for each enemy with it
    long_way: float = 30.8  # with less than this to go, gear and spawn tokens matter less

    # Keeping together
    lagging: float = 3.59  # more for each step behind the pack
    leading: float = 0.45  # times `step`, ahead of the pack
    pack_rear: float = 1.16  # how far, in moves, the pack reaches back
    pack_front: float = 1.05  # and forward
    pack_pace: float = 2.71  # moves expected of those yet to act
    leadership: float = 0.271  # times `step`, for a step that one yet to act would follow
    lead_indoors: float = 0.0732  # times `search`, for leading one into a room
    near_done: float = 2.02  # for each zone from those who have acted
    beside_done: float = 0.802  # and more for the first
    far_done: float = 1.24  # and more beyond the second
    near_waiting: float = 0.329  # for each zone from those who have not
    far_waiting: float = 1.77  # and more beyond their reach
    support: float = 0.0779  # for each zone from a friend, times the danger that they are in
    stray: float = 0.557  # for each zone from the nearest friend
    last_cohesion: float = 0.143  # share of those that is left at the end of the game
    other_squad: float = 0.685  # share of them for a friend on another errand
    pressed_cohesion: float = 0.472  # more of them with many enemies near

    # Danger
    wound: float = 1.87
    death: float = 13.1
    fatal_death: float = 63.0  # where one death loses the game
    bystander: float = 5.26
    needed_bystander: float = 128.0
    doom: float = 0.706  # more deaths, as wounds go beyond the first
    frailty: float = 0.905  # how much of the price of a death is felt before it is certain
    dread: float = 0.625  # and how much more of it, as the wounds pass half of the health
    armor: float = 1.2  # how far to count on it
    surprise: float = 0.837  # times the chance of an extra activation
    second_surprise: float = 0.981  # and of two
    third_surprise: float = 0.88  # and of three
    restock: float = 0.26  # share of the kills of those yet to act that is expected to return miniatures
    load: float = 0.206  # for an enemy that will be in the zone next turn
    load_near: float = 0.12  # share of that for one that will be a zone away
    load_far: float = 0.108  # and two zones away
    load_tough: float = 0.183  # more for each point of toughness
    load_fast: float = 0.512  # more for each wound that it could deal from there
    surge_load: float = 0.597  # how far extra activations count in that
    load_monster: float = 9.95  # times that, for an enemy that no weapon kills
    trapped: float = 0.482  # share of the price of a death, for being unable to leave such an enemy
    trap_margin: float = 1.8  # in actions
    dead_end: float = 5.66  # a zone with no way on from such an enemy
    monster_near: float = 5.8  # being near one, with no fire for it
    unseen: float = 0.957  # share of the threat of an enemy that cannot see the zone
    decoy: float = 0.568  # share of the threat of one that sees louder heroes
    overrun: float = 0.349  # share of the price of next turn's likely wounds
    capacity: float = 3.12  # how far a turn's kills go against that
    close_share: float = 0.7  # more such wounds for each enemy that may outlast next turn in the zone
    close_capacity: float = 1.0  # how far a turn's kills hand to hand go against those
    tough_share: float = 0.8  # the same again for tough ones
    tough_capacity: float = 1.5
    bogged: float = 0.4  # for each of them, and each hero whom it holds up
    help: float = 1.04  # how far to count on those yet to act
    most_help: float = 0.825  # share
    help_walk: float = 0.461  # actions that a helper loses for each zone away
    help_melee: float = 1.63  # and for having to close in
    help_beset: float = 0.262  # less help for each enemy in the helper's own zone
    able_help: float = 1.58  # times the share of the helpers who can hurt an enemy
    ease_within: float = 0.565  # share of the help against an enemy in the zone
    ease_far: float = 0.669  # against one more than a zone away
    ease_hidden: float = 0.489  # and against one out of sight
    following: float = 0.771  # share of those yet to act who are expected to join
    rivals: float = 0.93  # how far friends elsewhere draw them off
    reluctance: float = 0.435  # and how far a long walk does
    cornered: float = 25.0  # ending the turn with an enemy that no weapon kills
    load_each: float = 0.181  # more load and cornering for each further hero held up by it
    waiting: float = 0.306  # share of the danger to those yet to act
    spawn_load: float = 1.85  # times a spawn card's mean load
    spawn_arrivals: float = 0.7  # times its menace, for the enemies that it brings into the zone
    spawn_near: float = 0.0803  # the same, next to the spawn zone
    spawn_surge: float = 0.277  # times its menace, for the wounds that an extra activation would add
    rush: float = 1.62  # times a spawn card's mean rushing figures
    clinging: float = 0.527  # how readily a part of an enemy is expected to hold a hero up
    retreat: float = 4.0  # with more danger than this, a plan may go on away from the errand

    # Killing
    kill: float = 3.94  # for each point of menace
    kill_tough: float = 1.18  # times that, for an enemy that not every weapon kills
    kill_fast: float = 1.01  # and for one with several actions
    behind: float = 0.696  # times that, for one that is not in the way
    shortage: float = 0.366  # more, as the miniatures run out
    surge: float = 6.55  # an extra activation for want of miniatures
    kill_fade: float = 0.356  # how fast that fades with each zone from the heroes
    luck: float = 1.0  # share of the expected kills to count on
    relief_at_a_glance: float = 0.713  # for each point of menace, in choosing a weapon or a target
    near_target: float = 0.39  # more, at a glance, for a target in the next zone
    vantage: float = 0.11  # times `kill`, for enemies that will come into the hero's sights
    quarry: float = 43.5
    monster: float = 31.4
    fugitive: float = 11.3
    last_fugitive: float = 45.5  # one whose escape loses the game
    race_margin: float = 1.84  # rounds in hand at which the last fugitive is left to run
    token_rounds: float = 8.36  # rounds still to play at which a spawn token has its full price
    guard: float = 12.2  # an enemy about to reach a place that loses the game
    friendly_fire: float = 2.7  # times the price of such wounds
    fatal_fire: float = 2.02  # times the price of such deaths
    fire: float = 4.85
    kept_fire: float = 22.0  # with a monster elsewhere
    goal_fire: float = 58.4  # one that a goal asks for
    fire_ready: float = 2.35  # bile and torch in hand with a monster near
    fire_stance: float = 4.45  # their bearer ending a turn two zones from it
    fire_clear: float = 4.75  # anyone else ending one nearer, against
    fire_range: float = 1.47  # in zones: how near that is
    fire_hunt: float = 2.55  # in zones: its bearer goes to meet one this near
    fire_meet: float = 3.03  # and bile and torch are brought together
    meeting: float = 3.54

    # Experience
    catch_up: float = 0.221  # one XP for a hero below the danger level
    first_skill: float = 2.49  # reaching Yellow
    later_skill: float = 1.85
    lead: float = 9.51  # going all the way from one danger level to the brink of the next
    to_yellow: float = 8.99  # raising the danger level while the others have no XP
    to_orange: float = 6.44  # or to Red
    champion: float = 2.25  # one XP for the hero who must reach a level
    early_champion: float = 0.199  # the same while other errands remain
    champion_way: float = 8.87  # in moves: with less than this to go, they no longer count
    rival: float = 0.169  # share of `champion`, against, for anyone else

    # Cards and Power
    gear: float = 19.6  # one point of strength
    rearm: float = 4.82  # the most that changing loadout gains
    loot: float = 25.1  # one point of strength on the floor
    search: float = 1.36
    search_gear: float = 13.3  # one point of strength that a search may find
    for_friends: float = 0.816  # share of that for what it may find for them
    indoors: float = 0.0996  # times `search`, for starting the next turn in a room
    sought: float = 36.4  # finding a card that a goal needs
    sought_draw: float = 3.31  # any card drawn in looking for one
    fire_sought: float = 7.32  # finding bile or a torch with a monster about
    trade: float = 11.5  # one point of strength gained by a trade
    rescue: float = 4.1
    power: float = 0.591
    trait: float = 1.85
    spent_trait: float = 1.51
    heal: float = 11.9
    gift: float = 1.1  # an action given
    hasten: float = 0.479  # times `step`, for moving a friend on

    # Turn order, as scores
    order_shots: float = 0.92  # has a target, and would endanger friends by waiting
    order_punch_now: float = 0.0804  # more for each kill in a turn
    order_beset: float = 0.694  # has enemies in the zone
    order_engaged: float = 0.918  # the same but shoots, against
    order_ahead: float = 0.494  # for each move nearer the errand
    order_behind: float = 0.0929  # and further from it
    order_door: float = 0.813  # stands at the door to open
    order_tool: float = 2.05  # times the chance to open it
    order_errand: float = 6.0  # can reach the errand, and has least XP
    order_hunt: float = 0.412  # stands with a fugitive
    order_moves: float = 0.0805  # for each move in a turn, against
    order_health: float = 0.0754
    order_punch: float = 0.0901  # for each kill in a turn, against
    order_xp: float = 0.18  # for each XP, against
    order_champion: float = 0.208  # or in favor, where a goal wants a level

    # Which spawn token goes, as scores
    token_here: float = 0.409  # it is near the heroes
    token_ahead: float = 0.736  # or near their errands
    token_far: float = 0.345  # it is far from both, so its enemies keep the miniatures long
    token_run: float = 0.156  # for each zone that the next fugitive must run
    token_catch: float = 0.376  # that run ends near the party's way

    # Factors on those prices: for each danger level, where one death loses the game, where only legwork is left so
    # that waiting gains nothing, and in a game with Power
    level_step: float = 1.04
    fatal_step: float = 0.759
    legwork_step: float = 1.27
    powered_step: float = 1.71
    level_kill: float = 0.728
    fatal_kill: float = 1.19
    legwork_kill: float = 0.906
    powered_kill: float = 1.51
    level_greed: float = 0.758
    fatal_greed: float = 1.03
    legwork_greed: float = 0.41
    level_cohesion: float = 1.25
    fatal_cohesion: float = 0.988
    legwork_cohesion: float = 1.08
    powered_cohesion: float = 0.574
    level_load: float = 1.59
    fatal_load: float = 0.929
    powered_load: float = 1.31
    fatal_wound: float = 0.686
    powered_wound: float = 0.556

    # How much of what the fitted odds of winning say about a thing is added to its price
    fitted_step: float = 0.498
    fitted_death: float = 0.495
    fitted_wound: float = 0.286
    fitted_kill: float = 0.849
    fitted_surge: float = 0.396
    fitted_greed: float = 0.36
    fitted_sought: float = 0.528
    fitted_fire: float = 0.39
    fitted_monster: float = 0.378
    fitted_fugitive: float = 0.456
    fitted_level: float = 0.549
    fitted_lead: float = 0.378


def weights_of(style: Style) -> Weights:
    weights = Weights()
    for name, value in style:
        setattr(weights, name, value)
    return weights


def tuned() -> dict[str, float]:
    weights = Weights()
    return {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}
