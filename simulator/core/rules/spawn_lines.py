"""What a spawn card can say."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.enemy import SpawnRule
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.horde import extra_activation
from simulator.core.rules.spawning import bring_boss, bring_by_card, cards_activate
from simulator.core.state.state import State
from simulator.model.enemies import SpawnLine
from simulator.model.numbers import Zone


class Nothing(SpawnRule):
    about: ClassVar = About("nothing", "Nothing happens.")

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        return 0


class Spawn(SpawnRule):
    about: ClassVar = About("spawn", "`count` of `enemy` arrive.", keys=("count", "enemy"))
    example: ClassVar[str] = "2 walker"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        if not line.count:
            return 0
        kind = state.catalog.enemy_number[line.enemy]
        rush = self.rushes() and cards_activate(state, indoors)
        return bring_by_card(state, zone, kind, line.count, rush=rush, indoors=indoors)

    def rushes(self) -> bool:
        return False

    def words(self, line: SpawnLine) -> str:
        return f"{line.count} {line.enemy}"


class Rush(Spawn):
    about: ClassVar = About("rush", "`count` of `enemy` arrive, and activate.", keys=("count", "enemy"))
    example: ClassVar[str] = "rush 2 walker"

    def rushes(self) -> bool:
        return True

    def words(self, line: SpawnLine) -> str:
        return f"{line.count} {line.enemy} in a rush"


class Boss(Spawn):
    about: ClassVar = About("boss", "The next boss arrives, with `count` of `enemy`.", keys=("count", "enemy"))
    example: ClassVar[str] = "boss 2 walker"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        bring_boss(state, zone)
        return super().resolve(state, line, zone, indoors)

    def words(self, line: SpawnLine) -> str:
        return f"a boss with {line.count} {line.enemy}" if line.count else "a boss"


class Activation(SpawnRule):
    about: ClassVar = About("activation", "Every `enemy` activates.", keys=("enemy",))
    example: ClassVar[str] = "activation walker"

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        if cards_activate(state, indoors):
            extra_activation(state, state.catalog.kinds_named(line.enemy))
        return 0


class Double(SpawnRule):
    about: ClassVar = About("double", "Nothing here, and two cards in the next zone.")

    def resolve(self, state: State, line: SpawnLine, zone: Zone, indoors: bool) -> i64:
        return 1

    def words(self, line: SpawnLine) -> str:
        return "double spawn"


KINDS: Final[Kinds] = (Nothing, Spawn, Rush, Activation, Double, Boss)
