"""What a mission's goals and scripts say."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.actions.special import is_used_up
from simulator.core.kinds.condition import Test
from simulator.core.state.decks import DECK_NUMBER
from simulator.core.state.state import State
from simulator.model.mission import Placement
from simulator.model.numbers import CardId, DoorId, EnemyType, Zone
from simulator.model.script import Consequence
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge


def yields(consequences: tuple[Consequence, ...], kind: str, name: str = "", door: DoorId = NONE) -> bool:
    for result in consequences:
        named = name in ("", result.card, result.enemy, result.counter) and result.count > 0
        if result.type == kind and named and (door == NONE or door in result.doors):
            return True
    return False


def locked_for_good(state: State) -> vec[DoorId]:
    """The shut doors that only an effect could unlock or open, and no trigger or mission action still will."""
    doors = vec[DoorId]()
    for door in state.locked:
        if not state.paths.is_open[door] and not _may_be_freed(state, door):
            doors = append(doors, door)
    return doors


def _may_be_freed(state: State, door: DoorId) -> bool:
    scenario = state.catalog.scenario
    scripts = [
        it.consequences for number, it in enumerate(scenario.triggers) if not 0 < it.times <= state.fired[number]
    ]
    scripts += [it.consequences for number, it in enumerate(scenario.actions) if not is_used_up(state, number)]
    return any(yields(script, "unlock-door", door=door) or yields(script, "open-door", door=door) for script in scripts)


def gathers(test: Test) -> bool:
    """Whether it wants heroes to be somewhere."""
    condition = test.condition
    somewhere = condition.type == "reach-exit" or (condition.type == "occupy" and condition.who != "enemies")
    return somewhere and not condition.negate


def is_post(test: Test) -> bool:
    """Whether it wants only some of the heroes to stand somewhere."""
    return gathers(test) and test.condition.type == "occupy" and test.condition.who == "any"


def places_of(state: State, goal: Test) -> vec[Zone]:
    return state.catalog.exits if goal.condition.type == "reach-exit" else goal.zones


def in_play(state: State, knowledge: Knowledge, kinds: vec[EnemyType]) -> vec[EnemyType]:
    """Of several enemy types, those that this mission can bring."""
    return kinds if len(kinds) == 1 else vec[i64]([kind for kind in kinds if _may_appear(state, knowledge, kind)])


def _may_appear(state: State, knowledge: Knowledge, kind: EnemyType) -> bool:
    if knowledge.shares[kind] > 0.0 or state.on_board[kind] or state.kills[kind]:
        return True
    scripts = [trigger.consequences for trigger in state.catalog.scenario.triggers]
    scripts += [action.consequences for action in state.catalog.scenario.actions]
    return any(yields(script, "place-enemy", state.catalog.enemies[kind].id) for script in scripts)


def may_hide(state: State, placement: Placement, card: CardId) -> bool:
    """Whether it lies face down, and could turn out to be this card."""
    if placement.card:
        return False
    deck = placement.deck or state.catalog.cards[card].kind
    return deck in DECK_NUMBER and state.decks[DECK_NUMBER[deck]].left[card] > 0
