"""What a mission's goals and scripts say."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.setup import DECK_NUMBER, Test
from simulator.core.state import State
from simulator.model.mission import Consequence, Placement
from simulator.model.numbers import CardId, DoorId, EnemyType, Zone
from simulator.model.value import NONE
from simulator.tactics.lore import Lore


def yields(consequences: tuple[Consequence, ...], kind: str, name: str = "", door: DoorId = NONE) -> bool:
    for result in consequences:
        if result.type == kind and name in ("", result.card, result.enemy) and (door == NONE or door in result.doors):
            return True
    return False


def gathers(test: Test) -> bool:
    """Whether it wants heroes to be somewhere."""
    condition = test.condition
    somewhere = condition.type == "reach-exit" or (condition.type == "occupy" and condition.who != "enemies")
    return somewhere and not condition.negate


def is_post(test: Test) -> bool:
    """Whether it wants only some of the heroes to stand somewhere."""
    return gathers(test) and test.condition.type == "occupy" and test.condition.who == "any"


def places_of(state: State, goal: Test) -> vec[Zone]:
    return state.setup.exits if goal.condition.type == "reach-exit" else goal.zones


def in_play(state: State, lore: Lore, kinds: vec[EnemyType]) -> vec[EnemyType]:
    """Of several enemy types, those that this mission can bring."""
    return kinds if len(kinds) == 1 else vec[i64]([kind for kind in kinds if _may_appear(state, lore, kind)])


def _may_appear(state: State, lore: Lore, kind: EnemyType) -> bool:
    if lore.shares[kind] > 0.0 or state.on_board[kind] or state.kills[kind]:
        return True
    scripts = [trigger.consequences for trigger in state.setup.scenario.triggers]
    scripts += [action.consequences for action in state.setup.scenario.actions]
    return any(yields(script, "place-enemy", state.setup.enemies[kind].id) for script in scripts)


def may_hide(state: State, placement: Placement, card: CardId) -> bool:
    """Whether it lies face down, and could turn out to be this card."""
    if placement.card:
        return False
    deck = placement.deck or state.setup.cards[card].kind
    return deck in DECK_NUMBER and state.decks[DECK_NUMBER[deck]].left[card] > 0
