"""Setting a game up."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.choices import Action, Question
from simulator.core.doors import reveal_bystanders
from simulator.core.gains import gain_power, gain_xp, hand_over
from simulator.core.hero import Hero
from simulator.core.kit import new_kit
from simulator.core.setup import BOSS_DECK, DECK_NUMBER, EQUIPMENT_DECK
from simulator.core.state import State
from simulator.model.effects import FREE_ACTIONS
from simulator.model.mission import Figures, Placement
from simulator.model.value import NONE


def lay_out(state: State) -> None:
    """The board, its tokens and the decks."""
    setup = state.setup
    plan = setup.map
    zones = setup.board.size
    state.decks = [deck.copy() for deck in setup.decks]
    state.enemies = _zeros(zones * setup.kind_count)
    state.crowd = _zeros(zones)
    state.noise = _zeros(zones)
    state.last_kill = _zeros(zones)
    state.spawn_draws = _zeros(zones)
    state.on_board = _zeros(setup.kind_count)
    state.kills = _zeros(setup.kind_count)
    state.hurt = _zeros(setup.kind_count)
    state.progress = _zeros(len(setup.tests))
    state.met = _zeros(len(setup.tests))
    state.fired = _zeros(2 * len(setup.scenario.triggers) + len(setup.scenario.actions))
    state.sealed = setup.sealed
    state.locked = tuple([number for number, door in enumerate(plan.doors) if door.locked])
    state.spawns = plan.spawns
    state.objectives = plan.objectives
    state.hidden_colors = plan.hidden_colors
    state.floor = _deal(state, plan.cards)
    state.unrevealed = _deal(state, plan.bystanders)
    state.objects = plan.objects
    for figures in plan.enemies:
        if figures.enemy != "boss":
            _place(state, figures, setup.enemy_number[figures.enemy])
    for figures in plan.enemies:
        for _ in range(figures.count if figures.enemy == "boss" else 0):
            kind = state.draw(BOSS_DECK, False)
            if kind != NONE:
                state.add_enemies(figures.zone, kind, 1)
    reveal_bystanders(state)


def _zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


def _deal(state: State, placements: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """A named card comes out of its deck now; a face-down one only when it is turned over."""
    for placement in placements:
        if placement.card and placement.deck:
            state.decks[DECK_NUMBER[placement.deck]].take(state.setup.card_number[placement.card])
    return placements


def _place(state: State, figures: Figures, kind: i64) -> None:
    count = min(figures.count, state.spare_figures(kind))
    state.add_enemies(figures.zone, kind, count)
    for _ in range(count):
        state.decks[BOSS_DECK].take(kind)


def seat_heroes(state: State, names: tuple[str, ...]) -> None:
    setup = state.setup
    starts = setup.map.starts
    for seat, name in enumerate(names):
        kit = new_kit(setup, setup.characters[name], vec[i64](), [])
        state.heroes.append(Hero(seat, kit, starts[seat % len(starts)], _zeros(len(FREE_ACTIONS))))
    for hero in state.heroes:
        character = hero.kit.character
        gain_xp(state, hero, state.rules.starting_xp + character.xp)
        gain_power(state, hero, state.rules.starting_power)
        for name in character.equipment or ():
            hand_over(hero, setup.card_number[name])
    _share_starting_cards(state)
    for hero in state.heroes:
        for ability in hero.kit.outfit.passives:
            if ability.effect.type == "starts-with":
                card = setup.card_number[ability.effect.card]
                state.decks[EQUIPMENT_DECK].take(card)
                hand_over(hero, card)
        state.tidy(hero)


def _share_starting_cards(state: State) -> None:
    """All are shared out, at least one each. With more heroes than cards, the set is dealt again."""
    takers = [hero for hero in state.heroes if hero.kit.character.equipment is None]
    whole = state.setup.starting_cards
    cards = whole[:] if takers else vec[i64]()
    while 0 < len(cards) < len(takers):
        cards = append(cards, whole[len(cards) % len(whole)])
    while len(cards):
        unarmed = [hero for hero in takers if not hero.kit.items]
        options = [
            Action("starting-card", NONE, hero.seat, cards[place], place)
            for hero in (unarmed if len(unarmed) >= len(cards) else takers)
            for place in range(i64(len(cards)))
            if place == 0 or cards[place] != cards[place - 1]
        ]
        chosen = state.ask(Question("starting-card", options, amount=len(cards)))
        hand_over(state.heroes[chosen.hero], chosen.card)
        cards = vec[i64]([cards[place] for place in range(i64(len(cards))) if place != chosen.number])
