"""Setting a game up."""

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import in_drawn_order, stream
from simulator.core.rules.gains import gain_xp, hand_over
from simulator.core.state.dashboard import new_dashboard
from simulator.core.state.decks import BOSS_DECK, DECK_NUMBER, EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option, Question, add_card_option
from simulator.core.state.state import State
from simulator.model.effects import FREE_ACTIONS
from simulator.model.mission import Figures, Placement
from simulator.model.numbers import CardId, EnemyType, SkillId, Zone
from simulator.model.value import NONE


def lay_out(state: State) -> None:
    """The board, its tokens and the decks."""
    catalog = state.catalog
    plan = catalog.map
    zones = catalog.board.size
    state.decks = [deck.copy() for deck in catalog.decks]
    state.enemies = _zeros(zones * catalog.kind_count)
    state.crowd = _zeros(zones)
    state.last_kill = _zeros(zones)
    state.spawn_draws = _zeros(zones)
    state.on_board = _zeros(catalog.kind_count)
    state.kills = _zeros(catalog.kind_count)
    state.progress = _zeros(len(catalog.tests))
    state.met = _zeros(len(catalog.tests))
    state.fired = _zeros(len(catalog.scenario.triggers) + len(catalog.scenario.actions))
    state.tried = _zeros(2 * len(catalog.scenario.triggers))
    state.sealed = catalog.sealed
    state.locked = tuple([number for number, door in enumerate(plan.doors) if door.locked])
    state.spawns = plan.spawns
    state.objectives = plan.objectives
    state.hidden_colors = plan.hidden_colors
    state.floor = deal(state, plan.cards)
    for figures in plan.enemies:
        if figures.enemy != "boss":
            _place(state, figures, catalog.enemy_number[figures.enemy])
    for figures in plan.enemies:
        for _ in range(figures.count if figures.enemy == "boss" else 0):
            kind = state.draw(BOSS_DECK, reshuffle=False)
            if kind != NONE:
                state.add_enemies(figures.zone, kind, 1)
    for mechanism in catalog.mechanisms:
        mechanism.lay_out(state)
    state.first_pieces = state.pieces()


def _zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


def deal(state: State, placements: tuple[Placement, ...]) -> tuple[Placement, ...]:
    """A named card comes out of its deck now; a face-down one only when it is turned over."""
    for placement in placements:
        if placement.card and placement.deck:
            state.decks[DECK_NUMBER[placement.deck]].take(state.catalog.card_number[placement.card])
    return placements


def _place(state: State, figures: Figures, kind: EnemyType) -> None:
    count = min(figures.count, state.spare_figures(kind))
    state.add_enemies(figures.zone, kind, count)
    for _ in range(count):
        state.decks[BOSS_DECK].take(kind)


def seat_heroes(state: State, names: tuple[str, ...]) -> None:
    starts = state.catalog.map.starts
    for seat, name in enumerate(names):
        _sit_down(state, name, starts[seat % len(starts)])
    for hero in state.heroes[:]:
        _prepare(state, hero)
    _share_starting_cards(state)
    for hero in state.heroes:
        _take_own_cards(state, hero)


def join(state: State, name: str, zone: Zone) -> Hero | None:
    """A hero comes into play as at setup: this one if free, or else one of the pool, or else any who is left."""
    catalog = state.catalog
    seated = [hero.name for hero in state.heroes]
    left = [other for other in catalog.characters if other not in seated]
    pooled = [other for other in left if other in catalog.scenario.pool]
    free = {other: int(stream(f"joins/{other}")) for other in pooled or left}
    names = [name] if name and name not in seated else in_drawn_order(state.luck, free)
    if not names or len(seated) >= catalog.seats:
        return None
    hero = _sit_down(state, names[0], zone)
    _prepare(state, hero)
    if hero.dashboard.character.equipment is None and len(catalog.starting_cards):
        options: list[Option] = []
        for card in catalog.starting_cards:
            add_card_option(options, "starting-card", card, hero.seat)
        hand_over(hero, state.ask(Question("starting-card", options, count=1)).card)
    _take_own_cards(state, hero)
    return hero


def _sit_down(state: State, name: str, zone: Zone) -> Hero:
    dashboard = new_dashboard(state.catalog, state.catalog.characters[name], vec[SkillId](), [])
    state.heroes.append(Hero(len(state.heroes), dashboard, zone, _zeros(len(FREE_ACTIONS))))
    return state.heroes[-1]


def _prepare(state: State, hero: Hero) -> None:
    character = hero.dashboard.character
    gain_xp(state, hero, state.rules.starting_xp + character.xp)
    for mechanism in state.catalog.mechanisms:
        mechanism.seat(state, hero)
    for name in character.equipment or ():
        hand_over(hero, state.catalog.card_number[name])


def _take_own_cards(state: State, hero: Hero) -> None:
    for name in hero.dashboard.stats.starting_cards:
        state.decks[EQUIPMENT_DECK].take(state.catalog.card_number[name])
        hand_over(hero, state.catalog.card_number[name])
    state.tidy(hero)


def _share_starting_cards(state: State) -> None:
    """All are shared out, at least one each. With more heroes than cards, the set is dealt again."""
    takers = [hero for hero in state.heroes if hero.dashboard.character.equipment is None]
    whole = state.catalog.starting_cards
    cards = whole[:] if takers else vec[CardId]()
    while 0 < len(cards) < len(takers):
        cards = append(cards, whole[len(cards) % len(whole)])
    while len(cards):
        unarmed = [hero for hero in takers if not hero.dashboard.items]
        options = [
            Option("starting-card", hero=hero.seat, card=cards[place], number=place)
            for hero in (unarmed if len(unarmed) >= len(cards) else takers)
            for place in range(i64(len(cards)))
            if place == 0 or cards[place] != cards[place - 1]
        ]
        chosen = state.ask(Question("starting-card", options, count=len(cards)))
        hand_over(state.heroes[chosen.hero], chosen.card)
        cards = vec[CardId]([cards[place] for place in range(i64(len(cards))) if place != chosen.number])
