"""Line-ups, and positions in the middle of a game."""

import warnings
from typing import Any

from hypothesis import assume, note
from hypothesis import strategies as st

from simulator.batch.cells.specs import RulesSpec, as_list
from simulator.content import ContentWarning, Reference
from simulator.mechanisms.noise import Noise
from simulator.mechanisms.power import Power
from simulator.testing.generators.cards import packs
from simulator.testing.generators.common import box_of, few, one_from
from simulator.testing.generators.scripts import missions
from simulator.testing.position import Position, default_choice
from simulator.testing.sketching import load_table


def lineups(game: str, max_heroes: int = 4) -> st.SearchStrategy[list[str]]:
    """Different heroes of the game, from any of its pools."""
    return st.lists(one_from(box_of(game).heroes), min_size=1, max_size=max_heroes, unique=True)


@st.composite
def positions(draw: st.DrawFn, game: str, mission: Reference | None = None, rules: RulesSpec | None = None) -> Position:
    """A game under way: heroes anywhere, with any XP, wounds and cards, among enemies, noise and open doors.

    The mission and the house rules are generated too, unless they are given. `rules=()` is the game as shipped.
    """
    mission = draw(missions(game)) if mission is None else mission
    layers = [draw(packs(game))] if rules is None else as_list(rules)
    heroes, seed = draw(lineups(game)), draw(st.integers(0, 999))
    note(f"p = Position({mission!r}, {heroes}, rules={layers}, seed={seed})")
    with warnings.catch_warnings(action="ignore", category=ContentWarning):
        table = load_table(mission, heroes, layers)
    p = Position._at(table, seed, 0, lambda _, options: draw(one_from(options)))
    assume(not p.outcome)
    _scatter_heroes(draw, p)
    _scatter_pieces(draw, p)
    p._script.fallback = default_choice
    return p


def _arrange(p: Position, method: str, *arguments: Any, **keywords: Any) -> None:
    note(f"p.{method}({', '.join([*map(repr, arguments), *(f'{key}={value!r}' for key, value in keywords.items())])})")
    getattr(p, method)(*arguments, **keywords)


def _scatter_heroes(draw: st.DrawFn, p: Position) -> None:
    setup = p._state.catalog
    rules = setup.rules
    cards = [card.id for card in setup.cards if card.kind in ("equipment", "trait")]
    # A pack's own cards and skills would hardly ever come up among all the others.
    own_cards = [card.id for card in setup.cards if card.source == "user" and card.id in cards]
    own_skills = [skill.id for skill in setup.skills if skill.source == "user"]
    for hero in p._state.heroes:
        if not hero.on_board:
            continue
        xp = min(draw(one_from([0, *rules.level_xp, *(xp - 1 for xp in rules.level_xp)])), rules.max_xp or 999)
        levels = hero.dashboard.character.skills[: 1 + sum(xp >= needed for needed in rules.level_xp)]
        _arrange(
            p,
            "set_hero",
            hero.name,
            at=draw(one_from(p.zones)),
            xp=xp,
            skills=[draw(one_from(level)) for level in levels if level] + own_skills,
            wounds=draw(st.integers(0, hero.dashboard.character.health - 1)),
            power=draw(st.integers(0, rules.max_power)) if p._state.catalog.has(Power) else 0,
            cards=draw(few(one_from(cards), 8)) + own_cards,
        )


def _scatter_pieces(draw: st.DrawFn, p: Position) -> None:
    state, zone = p._state, one_from(p.zones)
    kinds = st.integers(0, len(state.catalog.enemies) - 1)
    for place, kind, count in draw(few(st.tuples(zone, kinds, st.integers(1, 4)), 8)):
        if count := min(count, state.spare_figures(kind)):
            _arrange(p, "add_enemies", place, **{state.catalog.enemies[kind].id.replace("-", "_"): count})
    if state.catalog.has(Noise):
        for place, token in draw(few(st.tuples(zone, one_from(["noise", "bile"])), 3)):
            _arrange(p, "add_token", place, token)
    if doors := state.catalog.map.doors:
        for door in draw(few(one_from(doors), 4)):
            _arrange(p, "set_open", *(p.zones[side] for side in door.zones))
