"""A game as it is shipped. Most loads leave most of its items alone, so those are checked and resolved only once."""

from functools import cache
from typing import Any, NamedTuple

from simulator.content.checks.inert import refuse_inert_keys
from simulator.content.documents import Document
from simulator.content.layers import game_trees, header_of
from simulator.content.overlay import Overlay
from simulator.content.problems import Problem
from simulator.content.resolve.tables import Box, resolve_box
from simulator.content.schema.cards import CardTable, HeroTable, SkillTable
from simulator.content.schema.enemies import EnemyTable, SpawnCardTable
from simulator.content.schema.pack import ITEM_TABLES, RulesTable, Tables
from simulator.content.schema.validate import validate
from simulator.content.tree import Findings, Node, Spot
from simulator.games.registry import GAMES


class BaseGame(NamedTuple):
    tree: Node
    resolved: tuple[Tables, Box] | None  # None if the packs have a problem, which every load must then find

    def box(self, game: str, tables: Tables, spot: Spot) -> Box:
        """What these tables come to. A key that would do nothing is reported."""
        box = resolve_box(game, tables, spot, self.resolved)
        if self.resolved:
            refuse_inert_keys(tables, box, self.resolved[1], spot)
        return box

    def plain(self, tree: Node) -> dict[str, Any]:
        """As `tree.plain()`, but an item that no later layer has touched is given ready checked."""
        return {key: self._table(key, node) for key, node in tree.value.items()}

    def _table(self, name: str, table: Node) -> Any:
        shipped = self.tree.child(name)
        if not (self.resolved and shipped and name in ITEM_TABLES and isinstance(table.value, dict)):
            return table.plain()
        checked = getattr(self.resolved[0], name)
        # Nodes are equal only if they were written in the same places of the same documents.
        return {key: checked[key] if item == shipped.child(key) else item.plain() for key, item in table.value.items()}


@cache
def base_game(game: str) -> BaseGame:
    for part in (RulesTable, HeroTable, SkillTable, CardTable, EnemyTable, SpawnCardTable):
        part.model_rebuild()  # or pydantic would build its schema again for each table that holds it
    findings = Findings()
    tables, tree = validate(Tables, game_layer(game, GAMES[game].hero_count)[0], findings)
    resolved = (tables, resolve_box(game, tables, Spot(tree, findings))) if tables else None
    return BaseGame(tree, None if findings.problems else resolved)


@cache
def game_layer(game: str, hero_count: int) -> tuple[Node, list[Problem]]:
    overlay = Overlay(hero_count, Findings())
    merged = Node({}, Document(game, game, "game", {}), ())
    for tree in game_trees(game):
        header_of(tree, overlay.findings)
        merged = overlay.lay(merged, tree)
    return merged, overlay.findings.problems
