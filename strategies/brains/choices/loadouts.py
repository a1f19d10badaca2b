"""What to hold: the strongest loadout, unless a door or a fire calls for another."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.mechanisms.slots import arranged, loadouts
from simulator.model.numbers import CardId
from simulator.model.value import NONE
from simulator.tactics.gear import Appraisal
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.memory import Memory
from strategies.brains.facts.weapons import Capabilities, counts_on_pool
from strategies.brains.mission.situation import Situation
from strategies.brains.turn.lookahead import Lookahead
from strategies.brains.turn.plan import FIRE_IN_HAND, FIRE_PACKED, IMPOSSIBLE, NO_FIRE, REORGANIZED, Plan

_PURPOSES: Final[tuple[str, ...]] = ("fight", "door", "fire")


def weigh_reorganizing(lookahead: Lookahead, start: Plan) -> tuple[float, vec[i64]]:
    """The worth of the best turn that starts by changing loadout, and that loadout."""
    hero, situation = lookahead.hero, lookahead.situation
    appraisal = situation.memory.gear.of(hero)
    here = lookahead.zones.at(start.zone)
    door_ahead = False
    for interaction in lookahead.zones.interactions_at(here):
        door_ahead = door_ahead or interaction.needs_tool
    awaits_fire = start.fire != NO_FIRE and expects_fire(situation, hero)
    held = appraisal.of_dashboard(hero.dashboard)
    wanted = [
        appraisal.best.strength > held + 0.02 and not (start.fire == FIRE_IN_HAND and awaits_fire),
        door_ahead and not lookahead.capabilities.opens_doors,
        start.fire == FIRE_PACKED and (awaits_fire or len(here.targets) > 0),
    ]
    poured = counts_on_pool(lookahead.state, hero, lookahead.capabilities)
    best, wanted_loadout = IMPOSSIBLE, vec[i64]()
    if not (wanted[0] or wanted[1] or wanted[2]):
        return best, wanted_loadout
    for number, purpose in enumerate(_PURPOSES):
        loadout = _best_loadout(appraisal, loadouts(hero.dashboard), purpose, poured) if wanted[number] else vec[i64]()
        if len(loadout) == 0:
            continue
        capabilities = Capabilities(
            situation.knowledge, hero.dashboard.with_items(arranged(hero.dashboard, loadout)), None
        )
        plan = start.then(1)
        plan.record(REORGANIZED, what=number)
        plan.weapons = capabilities.weapons
        for weapon in plan.weapons:
            weapon.count_free_attacks(hero)
        plan.fire = FIRE_IN_HAND if purpose == "fire" else min(plan.fire, FIRE_PACKED)
        # It could be done next turn instead, so it never gains more than about an action.
        gain = min(
            lookahead.weights.gear * situation.game_left * (appraisal.of_loadout(loadout) - held),
            lookahead.weights.rearm,
        )
        if purpose == "fire":
            # With no fire in prospect, it must pay for getting the weapons out again.
            gain = lookahead.weights.fire_ready if awaits_fire else -lookahead.weights.rearm
        elif purpose == "door":
            gain = lookahead.weights.task * lookahead.prices.step if plan.actions else IMPOSSIBLE
        elif door_ahead and lookahead.capabilities.opens_doors and not capabilities.opens_doors:
            continue
        worth = gain + lookahead.best_finish(plan)
        if worth > best:
            best, wanted_loadout = worth, loadout
    return best, wanted_loadout


def loadout_for_the_moment(
    state: State, memory: Memory, situation: Situation | None, hero: Hero, options: list[Option]
) -> vec[CardId]:
    """When rearranging is free: the loadout that a fire or a door calls for, or none. Only fire needs a situation."""
    appraisal = memory.gear.of(hero)
    # Bile and torch that were taken in hand for this turn must not be put away by a search on the way.
    capabilities = memory.capabilities(hero)
    lighting = capabilities.spills and capabilities.ignites and hero.seat == state.active and hero.left(ANY) >= 2
    if situation is not None and (lighting or expects_fire(situation, hero)):
        return _best_loadout(appraisal, options, "fire", counts_on_pool(state, hero, capabilities))
    if not hero.acted and at_door(state, memory, hero):
        return _best_loadout(appraisal, options, "door", False)
    return vec[i64]()


def at_door(state: State, memory: Memory, hero: Hero) -> bool:
    """Whether the hero stands at a shut door on the way to their task."""
    heading = memory.headings[hero.seat]
    if heading == NONE:
        return False
    board = state.catalog.board
    way = memory.travel(state).to(heading)
    for door in board.doors_of[hero.zone]:
        if not state.paths.is_open[door] and way[board.across(door, hero.zone)] + 1.5 < way[hero.zone]:
            return True
    return False


def expects_fire(situation: Situation, hero: Hero) -> bool:
    """Whether a hero with bile and torch is likely to light a fire this round or next."""
    for zone in situation.agenda.fire_zones:
        if situation.state.paths.distance(zone, hero.zone) <= 3:
            return True
    return float(situation.monster_distance(hero.zone)) <= situation.weights.fire_range


def _best_loadout(appraisal: Appraisal, options: list[Option], purpose: str, poured: bool) -> vec[CardId]:
    best = vec[i64]()
    most = IMPOSSIBLE
    for option in options:
        if _serves(appraisal.knowledge, option.cards, purpose, poured) and appraisal.of_loadout(option.cards) > most:
            best, most = option.cards, appraisal.of_loadout(option.cards)
    return best


def _serves(knowledge: Knowledge, loadout: vec[CardId], purpose: str, poured: bool) -> bool:
    door = torch = False
    bile = poured
    for card in loadout:
        if card != NONE:
            door = door or knowledge.catalog.cards[card].door > 0
            bile = bile or knowledge.spills[card]
            torch = torch or knowledge.ignites[card]
    return door if purpose == "door" else bile and torch if purpose == "fire" else True
