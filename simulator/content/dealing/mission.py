"""Dealing a whole mission: a board, its tokens and its goals."""

import operator
from collections.abc import Callable
from typing import Final

from simulator.content.dealing.dealer import Dealer
from simulator.content.dealing.tokens import Table, Tokens
from simulator.content.dealing.towns import city, tile_town
from simulator.content.expansions import expansions, game_and_packs
from simulator.content.schema.mission import MapTable
from simulator.content.schema.pack import FORMAT
from simulator.errors import InputError, unknown
from simulator.games.registry import GAMES
from simulator.names import normalize_id

# A goal puts what it needs on the map, and gives its words and its condition.
Goal = Callable[[Tokens, Table], tuple[str, Table]]


def random_mission(game: str = "black-plague", seed: int = 0) -> Table:
    """A mission in the file's shape, which goes wherever a mission's id does. Its goals can always be met.

    `game` may be an expansion. The mission then has its pack, and at least one of its tiles if it has any.
    """
    box = normalize_id(game)
    game, packs = game_and_packs(box)
    if game not in GAMES:
        raise InputError(unknown("game", game, [*GAMES, *expansions()]))
    try:
        seed = operator.index(seed)
    except TypeError:
        raise InputError(f"a seed is a whole number, not {seed!r}") from None
    dealer = Dealer(f"{box}/{seed}")
    tokens, board, plans = _DEALS[game](dealer, box)
    words, goals = zip(*(goal(tokens, board) for goal in dealer.one_of(plans)), strict=True)
    description = ", and ".join(words)
    return {
        "format": FORMAT,
        "name": f"Random {box} {seed}",
        "game": game,
        "description": f"{description[0].upper()}{description[1:]}.",
        "source": "stand-in",
        "hero_count": GAMES[game].hero_count,
        **({"packs": packs} if packs else {}),
        "map": {key: board[key] for key in MapTable.model_fields if board.get(key)},
        "goals": list(goals),
    }


def _common(tokens: Tokens, spawns: int) -> Table:
    start = {"start": tokens.town.name(tokens.start)}
    return tokens.town.written | start | tokens.spawns(spawns) | tokens.doors() | tokens.objectives() | tokens.enemies()


def _quest(dealer: Dealer, box: str) -> tuple[Tokens, Table, list[tuple[Goal, ...]]]:
    tokens = Tokens(tile_town(dealer, box), dealer)
    crowded = box in GAMES and tokens.town.tile_count > 4 and dealer.chance(0.5)  # an expansion's deck is hard enough
    board = _common(tokens, dealer.number(2, 3) + crowded)
    board["vaults"] = tokens.vaults()
    plans = [*_EITHER_GAME, (_objectives, _abomination), (_abomination,), (_necromancer, _exit), (_food, _exit)]
    if board["vaults"]:
        plans += [(_artifact, _exit), (_artifact, _level), (_objectives, _shelter)]
    return tokens, board, plans


def _city_mission(dealer: Dealer, box: str) -> tuple[Tokens, Table, list[tuple[Goal, ...]]]:
    town = city(dealer)
    tokens = Tokens(town, dealer)
    board = _common(tokens, dealer.number(2, 4))
    board["building_spawns"] = town.names(tokens.rooms(len(town.buildings)))
    board["bystanders"] = town.names(tokens.rooms(dealer.number(3, 5)))
    board["equipment"] = town.names(tokens.rooms(dealer.number(1, 4)))
    places = zip(dealer.shuffled(town.streets), dealer.shuffled(("phone-booth", "lightpost")), strict=False)
    board["objects"] = [{"at": town.name(zone), "card": card} for zone, card in places][: dealer.number(0, 2)]
    return tokens, board, [*_EITHER_GAME, (_rescue,), (_rescue, _exit), (_objectives, _rescue), (_objectives, _boss)]


def _objectives(tokens: Tokens, board: Table) -> tuple[str, Table]:
    return "take every objective", {"type": "take-objectives"}


def _last_key(tokens: Tokens, board: Table) -> tuple[str, Table]:
    if not tokens.keys:
        return _objectives(tokens, board)
    return f"find the {tokens.keys[-1]} objective", {"type": "take-objectives", "color": tokens.keys[-1], "count": 1}


def _exit(tokens: Tokens, board: Table) -> tuple[str, Table]:
    board["exit"] = tokens.far_place()
    return "get everyone to the exit", {"type": "reach-exit"}


def _level(tokens: Tokens, board: Table) -> tuple[str, Table]:
    level = tokens.dealer.one_of(("orange", "orange", "red"))
    return f"bring one hero to {level.title()}", {"type": "reach-level", "level": level}


def _survive(tokens: Tokens, board: Table) -> tuple[str, Table]:
    rounds = tokens.dealer.number(10, 16)
    return f"hold out for {rounds} rounds", {"type": "survive", "rounds": rounds}


def _abomination(tokens: Tokens, board: Table) -> tuple[str, Table]:
    board["enemies"].append({"at": tokens.town.name(*tokens.rooms(1)), "type": "abomination"})
    return "kill the abomination", {"type": "kill", "enemy": "abomination", "count": 1}


def _necromancer(tokens: Tokens, board: Table) -> tuple[str, Table]:
    return "kill a necromancer", {"type": "kill", "enemy": "necromancer", "count": 1}


def _food(tokens: Tokens, board: Table) -> tuple[str, Table]:
    cards = sorted(tokens.dealer.shuffled(("apples", "salted-meat", "water"))[:2])
    words = " and ".join(cards).replace("-", " ")
    return f"find {words}", {"type": "hold", "cards": cards, "stays_met": True}


def _artifact(tokens: Tokens, board: Table) -> tuple[str, Table]:
    """The vaults hold both artifacts between them."""
    card = tokens.dealer.one_of(("inferno", "orcish-crossbow"))
    return f"fetch the {card.replace('-', ' ')}", {"type": "hold", "cards": [card], "stays_met": True}


def _shelter(tokens: Tokens, board: Table) -> tuple[str, Table]:
    vault = tokens.dealer.one_of(list(board["vaults"]))
    goal = {"type": "occupy", "stage": 1, "at": vault, "clear": True, "at_round_end": True}
    return f"shelter everyone in the {vault.replace('-', ' ')}", goal


def _rescue(tokens: Tokens, board: Table) -> tuple[str, Table]:
    count = len(board["bystanders"]) - 1
    return f"rescue {count} bystanders", {"type": "rescue", "count": count}


def _boss(tokens: Tokens, board: Table) -> tuple[str, Table]:
    board["enemies"].append({"at": tokens.town.name(*tokens.rooms(1)), "type": "boss"})
    return "defeat a zombie hero", {"type": "kill", "enemy": "boss", "count": 1}


_DEALS: Final = {"black-plague": _quest, "dceased": _city_mission}
_EITHER_GAME: Final[tuple[tuple[Goal, ...], ...]] = (
    (_objectives,),
    (_objectives, _exit),
    (_last_key, _exit),
    (_objectives, _level),
    (_last_key, _survive),
)
