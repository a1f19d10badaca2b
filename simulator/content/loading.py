"""A mission, its packs and settings in; a Scenario out."""

import operator
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from simulator.content import limits
from simulator.content.base_game import base_game, game_layer
from simulator.content.checks.review import review, review_buildings
from simulator.content.documents import Document
from simulator.content.expansions import expansions, game_and_packs
from simulator.content.finding import Reference, open_document
from simulator.content.layers import header_of, own_pack_trees, pack_trees, setting_tree, with_parents
from simulator.content.names import title
from simulator.content.overlay import Overlay
from simulator.content.problems import ContentError, ContentWarning, Problem, in_order
from simulator.content.resolve.board import BoardResolver
from simulator.content.resolve.grid import AnyGrid
from simulator.content.resolve.lookup import each
from simulator.content.resolve.script import Script
from simulator.content.resolve.tables import BASE_POOL, Box
from simulator.content.schema.mission import MissionFile
from simulator.content.schema.pack import Header, PackFile
from simulator.content.schema.validate import validate
from simulator.content.schema.values import whole_number
from simulator.content.tiles.layout import layout_of
from simulator.content.tiles.sides import Side, sides_of
from simulator.content.tree import Findings, Node, Spot
from simulator.core.map.board import has_towers
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.model.scenario import Scenario
from simulator.names import normalize_id

_GAME_LINES = " or ".join(f'game = "{game}"' for game in GAMES)

Packs = Reference | Iterable[Reference]


class MergedMission(NamedTuple):
    document: Document
    game: str
    hero_count: int
    mission_trees: list[Node]  # what it extends, and then its own
    setting_trees: list[Node]
    tree: Node  # of all the layers


def load_scenario(
    mission: Reference,
    *,
    hero_count: int | None = None,
    packs: Packs = (),
    settings: Mapping[str, Any] | None = None,
    pool: str | Sequence[str] | None = None,
) -> Scenario:
    """One mission, under one set of rules, for one number of heroes.

    A mission or pack is a shipped id, a path, or a mapping in the file's shape. `settings` maps dotted keys to values,
    as `--set` does. `pool` names the pools or heroes that line-ups are drawn from; by default the game's base box.
    Raises ContentError with every problem found, and gives a ContentWarning for whatever is odd but playable.
    """
    findings = Findings()
    scenario = build_scenario(mission, hero_count, packs, settings or {}, pool, findings)
    raise_or_warn(findings.problems)
    return scenario


def load_box(game: str, packs: Packs = ()) -> Box:
    """A game's rules, heroes, cards and enemies under some packs, with no mission. `game` may be an expansion."""
    findings = Findings()
    box = build_box(normalize_id(game), packs, None, findings)
    raise_or_warn(findings.problems)
    return box


def load_tiles(packs: Packs = ()) -> dict[str, Side]:
    """The shipped sides of tiles and those of some packs, by id. A tile suits any game."""
    findings = Findings()
    merged = Node({}, Document("tiles", "tiles", "game", {}), ())
    for tree in [tree for pack in _listed(packs) for tree in pack_trees(pack, findings)]:
        own = {key: node for key, node in tree.value.items() if key == "tiles"}
        merged = Overlay(1, findings).lay(merged, tree.holding(own))
    file, tree = validate(PackFile, merged, findings)
    sides = sides_of(file.tiles if file else {}, Spot(tree, findings) / "tiles")
    raise_or_warn(findings.problems)
    return sides


def default_hero_count(mission: Reference) -> int:
    """The number of heroes that a mission is meant for."""
    findings = Findings()
    trees = with_parents(open_document(mission, "mission"), "mission", findings)
    return _own_count(trees, _game_of(trees, findings))


def raise_or_warn(problems: Iterable[Problem]) -> None:
    problems = in_order(problems)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise ContentError(errors)
    for problem in problems:
        warnings.warn(str(problem), ContentWarning, stacklevel=3)


def build_box(game: str, packs: Packs, hero_count: int | None, findings: Findings) -> Box:
    game, own = game_and_packs(game)
    if game not in GAMES:
        raise InputError(unknown("game", game, [*GAMES, *expansions()]))
    packs = [*own, *_listed(packs)]
    file, spot = merge_packs(game, packs, hero_count, findings)
    sides_of(file.tiles, spot / "tiles")  # a box holds no tiles, but their problems are the packs'
    box = base_game(game).box(game, file, spot)
    script = Script(box, AnyGrid(), [action.name for action in file.actions])
    for trigger, at in each(file.triggers, spot / "triggers"):
        script.trigger(trigger, at)
    for action, at in each(file.actions, spot / "actions"):
        script.action(action, at)
    return box


def merge_packs(game: str, packs: Packs, hero_count: int | None, findings: Findings) -> tuple[PackFile, Spot]:
    base, merged = base_game(game), _merge_layers(game, hero_count or GAMES[game].hero_count, packs, [], findings)
    file, tree = validate(PackFile, merged, findings, base.plain)
    return file or PackFile(), Spot(tree, findings)


def build_scenario(
    mission: Reference,
    hero_count: int | None,
    packs: Packs,
    settings: Mapping[str, Any],
    pool: str | Sequence[str] | None,
    findings: Findings,
) -> Scenario:
    """Goes on for as long as it can, so the result is valid only if `findings` then holds no error."""
    document, game, count, trees, set_trees, merged = merge_mission(mission, hero_count, packs, settings, findings)
    base = base_game(game)
    file, tree = validate(MissionFile, trees[-1].holding(merged.value), findings, base.plain)
    if file is None:
        raise ContentError(findings.errors)

    spot = Spot(tree, findings)
    box = base.box(game, file, spot)
    if not 1 <= count <= box.rules.max_heroes:
        more = "; the rule max_heroes allows more" if count > 0 else ""
        (spot / "hero_count" if hero_count is None else spot).error(
            f"takes 1 to {box.rules.max_heroes} heroes, not {count}{more}"
        )
    if not file.goals and not any(problem.key.lower().startswith("goal") for problem in findings.errors):
        spot.error('a mission needs a goal, such as [[goals]] with type = "reach-exit"')
    layout = layout_of(file.map, sides_of(file.tiles, spot / "tiles"), spot / "map")
    script = Script(box, layout.grid(file.map, spot / "map"), [action.name for action in file.actions])
    resolver = BoardResolver(file.map, layout, script, spot / "map")
    board = resolver.map()
    script.doors = board.doors
    if has_towers(board):
        box.require("keys", "map.tower_tops", spot / "map")
    header = _header(trees, set_trees)
    scenario = Scenario(
        game=game,
        id=document.id,
        name=header.name or title(document.id),
        hero_count=count,
        map=board,
        goals=script.goals(file.goals, spot / "goals"),
        rules=box.rules,
        characters=tuple(box.heroes.values()),
        pool=box.pool(pool.split(",") if isinstance(pool, str) else pool or [BASE_POOL]),
        skills=tuple(box.skills.values()),
        cards=tuple(box.cards.values()),
        enemies=tuple(box.enemies.values()),
        spawn_cards=tuple(box.spawn_cards.values()),
        losses=script.conditions(file.losses, spot / "losses"),
        triggers=tuple(script.trigger(*item) for item in each(file.triggers, spot / "triggers")),
        actions=tuple(script.action(*item) for item in each(file.actions, spot / "actions")),
        bars=tuple(script.bar(*item) for item in each(file.barred, spot / "barred")),
        deadline=file.deadline,
        source=cast(Any, header.source),
        author=header.author,
        difficulty=file.difficulty.lower(),
    )
    review(scenario, spot, resolver.door_spots)
    if board.tiles:
        doorless = script.grid.places(file.map.doorless, spot / "map" / "doorless")
        review_buildings(scenario, doorless, spot / "map" / "doors")
    return scenario


def merge_mission(
    mission: Reference, hero_count: int | None, packs: Packs, settings: Mapping[str, Any], findings: Findings
) -> MergedMission:
    """The game, the packs, the mission and the settings, each laid over the last."""
    document = open_document(mission, "mission")
    trees = with_parents(document, "mission", findings)
    game = _game_of(trees, findings)
    count = _own_count(trees, game) if hero_count is None else operator.index(hero_count)
    set_trees = [setting_tree(key, value, findings) for key, value in settings.items()]
    merged = _merge_layers(game, count, packs, [*trees, *set_trees], findings)
    return MergedMission(document, game, count, trees, set_trees, merged)


def _merge_layers(game: str, hero_count: int, packs: Packs, later: list[Node], findings: Findings) -> Node:
    """The game, the packs that the `later` layers ask for, these packs, and then those layers."""
    merged, problems = game_layer(game, hero_count)
    findings.problems += problems
    given = [tree for pack in _listed(packs) for tree in pack_trees(pack, findings)]
    laid: set[Document] = set()
    for tree in [*own_pack_trees(later, findings), *given, *later]:
        if tree.document.role == "game" and tree.document in laid:  # an expansion is mixed in once
            continue
        laid.add(tree.document)
        meant_for = header_of(tree, findings).game
        if meant_for in ("", game):
            merged = Overlay(hero_count, findings).lay(merged, tree)
        else:
            what = "pack" if tree.document.role == "game" else tree.document.role
            findings.add(tree.value["game"], f"this {what} is for {meant_for}, not {game}")
    return merged


def _listed(packs: Packs) -> list[Reference]:
    return [cast(Reference, packs)] if isinstance(packs, str | os.PathLike | Mapping) else list(packs)


def _game_of(trees: list[Node], findings: Findings) -> str:
    if games := [game for tree in trees if (game := header_of(tree, Findings()).game)]:
        return games[-1]
    if misplaced := next((node for table in trees[-1].value.values() if (node := table.child("game"))), None):
        findings.add(misplaced, "'game' is a top-level key; move it above the first [table]")
        if normalize_id(str(misplaced.value)) in GAMES:
            return normalize_id(str(misplaced.value))
    elif not trees[-1].child("game"):
        findings.add(trees[-1], f"a mission must name its game: {_GAME_LINES}")
    raise ContentError(findings.errors)


def _own_count(trees: list[Node], game: str) -> int:
    given = [node.value for tree in trees if (node := tree.child("hero_count"))]
    try:
        return whole_number(given[-1], 1, limits.NUMBER) if given else GAMES[game].hero_count
    except ValueError:  # validation reports it
        return GAMES[game].hero_count


def _header(trees: list[Node], settings: list[Node]) -> Header:
    """The mission's own header. Whatever extends a stand-in rests on it too."""
    own = {key: node for tree in (trees[-1], *settings) for key, node in tree.value.items()}
    header = header_of(trees[-1].holding(own), Findings())
    if "source" not in own and any(header_of(tree, Findings()).source == "stand-in" for tree in trees):
        return header.model_copy(update={"source": "stand-in"})
    return header
