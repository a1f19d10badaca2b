"""Small missions for tests, and the tables that they are played at."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Final

from simulator.batch.cells.lineups import parse_lineups
from simulator.batch.cells.specs import RulesSpec, StrategySpec, as_list
from simulator.content import Reference, load_box, load_scenario, normalize_id
from simulator.content.schema.mission import MapTable
from simulator.content.schema.validate import keys_of
from simulator.errors import InputError
from simulator.games.registry import GAMES
from simulator.names import cell_name
from simulator.play import Table, is_effect, load_effect, load_strategy

Heroes = str | Sequence[str] | Mapping[str, str]

PLAIN_HEROES: Final = ("hero", "friend", "third", "fourth")
_PLAIN_ATTACK: Final = {"attack": {"type": "melee", "range": [0, 0], "dice": 2, "accuracy": 4}}


def grid_mission(game: str, grid: str, **keys: Any) -> dict[str, Any]:
    """A mission in the file's shape, from a grid whose rows are lines or are parted by `/`.

    Each keyword is a key of the mission or of its map. Unless given, the start is the first cell and the only goal
    is to survive for 99 rounds. It adds the heroes `hero`, `friend`, `third` and `fourth`, who have no skills.
    """
    rows = [row.split() for row in grid.replace("/", "\n").splitlines() if row.strip()]
    board = {key: keys.pop(key) for key in list(keys) if _is_map_key(key, keys[key])}
    if "start" not in board:
        cells = ((x, y) for y, row in enumerate(rows) for x, word in enumerate(row) if word != "#")
        column, line = next(cells, (0, 0))
        board["start"] = cell_name(column, line)
    plain = {name: {"new": True, "equipment": [], **_own_attack(game)} for name in PLAIN_HEROES}
    return {
        "game": game,
        "map": {"grid": "\n".join(map(" ".join, rows)), **board},
        "goals": [{"type": "survive", "rounds": 99}],
        **keys,
        "heroes": plain | keys.get("heroes", {}),
    }


@cache
def _own_attack(game: str) -> dict[str, Any]:
    """Plain heroes have one in a game whose heroes do."""
    return _PLAIN_ATTACK if game in GAMES and any(hero.attack for hero in load_box(game).heroes.values()) else {}


def _is_map_key(key: str, value: object) -> bool:
    """`enemies`, `equipment` and the like are lists on the map, and tables of a pack."""
    on_both = key in ("enemies", "equipment", "bystanders", "objects")
    return key in keys_of(MapTable) and not (on_both and isinstance(value, Mapping))


def load_table(
    mission: Reference,
    heroes: Heroes | int | None,
    rules: RulesSpec = (),
    settings: Mapping[str, Any] | None = None,
    strategy: StrategySpec | None = None,
    starting_cards: bool = True,
) -> Table:
    lineup, *others = parse_lineups(list(heroes) if isinstance(heroes, Mapping) else heroes)
    if others:
        raise InputError(f"give one line-up, not the {1 + len(others)} of {heroes!r}")
    layers = as_list(rules)
    packs = [layer for layer in layers if not is_effect(layer)]
    scenario = load_scenario(mission, hero_count=lineup.count, packs=packs, settings=settings)
    if not starting_cards:
        cards = tuple(replace(card, starting=0) if card.starting else card for card in scenario.cards)
        scenario = replace(scenario, cards=cards)
    effects = [load_effect(layer) for layer in layers if is_effect(layer)]
    bot = None if strategy is None else load_strategy(strategy)
    return Table(scenario, [normalize_id(name) for name in lineup.named], bot, effects)
