"""A game: its mechanisms, its phases and its packs."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simulator.core.kinds.kind import Kind
from simulator.core.kinds.mechanism import Mechanism, overrides

if TYPE_CHECKING:
    from simulator.core.state.state import State


class GameSpec:
    def __init__(
        self,
        id: str,  # noqa: A002
        title: str,
        *,
        hero_count: int,
        mechanisms: tuple[type[Mechanism], ...],
        enemy_phase: tuple[Callable[[State], None], ...],
        folder: Path,
        boss: str = "boss",
    ) -> None:
        if len([mechanism for mechanism in mechanisms if overrides(mechanism, "routes")]) != 1:
            raise TypeError(f"{title} needs exactly one mechanism that says where enemies go")
        self.id = id
        self.title = title
        self.hero_count = hero_count  # for a mission that names none
        self.mechanisms = mechanisms
        self.enemy_phase = enemy_phase  # its steps, which come between the heroes' turns and the end of the round
        self.folder = folder  # holds packs/, missions/ and rulings.toml
        self.boss = boss  # the game's word for one

    def has(self, mechanism: type[Mechanism]) -> bool:
        return mechanism in self.mechanisms


def kinds_of(family: type[Kind], mechanisms: tuple[type[Mechanism], ...]) -> dict[str, Any]:
    """The classes of one family by name. A later one takes the place of an earlier one."""
    kinds = [kind for mechanism in mechanisms for kind in mechanism.brings.kinds]
    return {kind.about.name: kind for kind in kinds if issubclass(kind, family)}
