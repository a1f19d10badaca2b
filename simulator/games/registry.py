"""The games, and the words that their files may use. The rest of hordesim learns of a game only here."""

from typing import Final

from simulator.core.kinds.ability import Ability
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import Test
from simulator.core.kinds.enemy import SpawnRule
from simulator.core.kinds.result import Result
from simulator.core.kinds.spec import GameSpec, kinds_of
from simulator.games.black_plague.spec import BLACK_PLAGUE
from simulator.games.dceased.spec import DCEASED

GAMES: Final[dict[str, GameSpec]] = {game.id: game for game in (BLACK_PLAGUE, DCEASED)}
MECHANISMS: Final = tuple(dict.fromkeys([mechanism for game in GAMES.values() for mechanism in game.mechanisms]))

# Each by its name, over all games.
ACTIONS: Final[dict[str, type[ActionKind]]] = kinds_of(ActionKind, MECHANISMS)
EFFECTS: Final[dict[str, type[Ability]]] = kinds_of(Ability, MECHANISMS)
CONDITIONS: Final[dict[str, type[Test]]] = kinds_of(Test, MECHANISMS)
RESULTS: Final[dict[str, type[Result]]] = kinds_of(Result, MECHANISMS)
SPAWN_RULES: Final[dict[str, type[SpawnRule]]] = kinds_of(SpawnRule, MECHANISMS)


def effects_of(family: type[Ability]) -> dict[str, type[Ability]]:
    return {name: effect for name, effect in EFFECTS.items() if issubclass(effect, family)}
