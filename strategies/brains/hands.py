"""What to hold: the strongest loadout, unless a door or a fire calls for another."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.hero import ANY, Hero
from simulator.core.state import State
from simulator.games.black_plague.inventory import arranged, loadouts
from simulator.model.value import NONE
from simulator.tactics.gear import Appraisal
from simulator.tactics.lore import Lore
from strategies.brains.arms import Armory, counts_on_pool
from strategies.brains.briefing import Briefing
from strategies.brains.lookahead import Lookahead
from strategies.brains.memory import Memory
from strategies.brains.plan import FIRE_IN_HAND, FIRE_PACKED, IMPOSSIBLE, NO_FIRE, REORGANIZED, Plan

_PURPOSES: Final[tuple[str, ...]] = ("fight", "door", "fire")


def weigh_reorganizing(look: Lookahead, start: Plan) -> tuple[float, vec[i64]]:
    """The worth of the best turn that starts by changing loadout, and that loadout."""
    hero, briefing = look.hero, look.briefing
    appraisal = briefing.memory.gear.of(hero)
    spot = look.spots.at(start.zone)
    door_ahead = False
    for deed in look.spots.deeds_at(spot):
        door_ahead = door_ahead or deed.needs_tool
    awaits_fire = start.fire != NO_FIRE and expects_fire(briefing, hero)
    held = appraisal.of_kit(hero.kit)
    wanted = [
        appraisal.best.strength > held + 0.02 and not (start.fire == FIRE_IN_HAND and awaits_fire),
        door_ahead and not look.armory.opens_doors,
        start.fire == FIRE_PACKED and (awaits_fire or len(spot.targets) > 0),
    ]
    poured = counts_on_pool(look.state, hero, look.armory)
    best, wish = IMPOSSIBLE, vec[i64]()
    if not (wanted[0] or wanted[1] or wanted[2]):
        return best, wish
    for number, purpose in enumerate(_PURPOSES):
        loadout = _best_loadout(appraisal, loadouts(hero.kit), purpose, poured) if wanted[number] else vec[i64]()
        if len(loadout) == 0:
            continue
        armory = Armory(briefing.lore, hero.kit.with_items(arranged(hero.kit, loadout)), None)
        plan = start.then(1)
        plan.record(REORGANIZED, what=number)
        plan.arms = armory.arms
        for arm in plan.arms:
            arm.count_free_attacks(hero)
        plan.fire = FIRE_IN_HAND if purpose == "fire" else min(plan.fire, FIRE_PACKED)
        # It could be done next turn instead, so it never gains more than about an action.
        gain = min(look.weights.gear * briefing.outlook * (appraisal.of_loadout(loadout) - held), look.weights.rearm)
        if purpose == "fire":
            # With no fire in prospect, it must pay for getting the weapons out again.
            gain = look.weights.fire_ready if awaits_fire else -look.weights.rearm
        elif purpose == "door":
            gain = look.weights.errand * look.prices.step if plan.actions else IMPOSSIBLE
        elif door_ahead and look.armory.opens_doors and not armory.opens_doors:
            continue
        worth = gain + look.future(plan)
        if worth > best:
            best, wish = worth, loadout
    return best, wish


def loadout_for_the_moment(
    state: State, memory: Memory, briefing: Briefing | None, hero: Hero, options: list[Action]
) -> vec[i64]:
    """When rearranging is free: the loadout that a fire or a door calls for, or none. Only fire needs a briefing."""
    appraisal = memory.gear.of(hero)
    # Bile and torch that were taken in hand for this turn must not be put away by a search on the way.
    armory = memory.armory(hero)
    lighting = armory.spills and armory.ignites and hero.seat == state.active and hero.left(ANY) >= 2
    if briefing is not None and (lighting or expects_fire(briefing, hero)):
        return _best_loadout(appraisal, options, "fire", counts_on_pool(state, hero, armory))
    if not hero.acted and at_door(state, memory, hero):
        return _best_loadout(appraisal, options, "door", False)
    return vec[i64]()


def at_door(state: State, memory: Memory, hero: Hero) -> bool:
    """Whether the hero stands at a shut door on the way to their errand."""
    heading = memory.headings[hero.seat]
    if heading == NONE:
        return False
    board = state.setup.board
    way = memory.travel(state).to(heading)
    for door in board.doors_of[hero.zone]:
        if not state.layout.is_open[door] and way[board.across(door, hero.zone)] + 1.5 < way[hero.zone]:
            return True
    return False


def expects_fire(briefing: Briefing, hero: Hero) -> bool:
    """Whether a hero with bile and torch is likely to light a fire this round or next."""
    for zone in briefing.agenda.fire_zones:
        if briefing.state.layout.distance(zone, hero.zone) <= 3:
            return True
    return float(briefing.monster_distance(hero.zone)) <= briefing.weights.fire_range


def _best_loadout(appraisal: Appraisal, options: list[Action], purpose: str, poured: bool) -> vec[i64]:
    best = vec[i64]()
    most = IMPOSSIBLE
    for option in options:
        if _serves(appraisal.lore, option.cards, purpose, poured) and appraisal.of_loadout(option.cards) > most:
            best, most = option.cards, appraisal.of_loadout(option.cards)
    return best


def _serves(lore: Lore, loadout: vec[i64], purpose: str, poured: bool) -> bool:
    door = torch = False
    bile = poured
    for card in loadout:
        if card != NONE:
            door = door or lore.setup.cards[card].door > 0
            bile = bile or lore.spills[card]
            torch = torch or lore.ignites[card]
    return door if purpose == "door" else bile and torch if purpose == "fire" else True
