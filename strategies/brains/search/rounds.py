"""Playing a round out on a fork."""

from mypy_extensions import i64

from simulator.core.chance import Luck
from simulator.core.game import Game
from simulator.core.state.options import Option
from simulator.core.state.plugins import Players


def finish_round(game: Game, chooser: Players, luck: Luck, samples: i64) -> list[Game]:
    """Play the game's round to its end. Returns the game, then copies whose enemy phase went by other luck.

    That phase holds most of a round's luck, and is quick to repeat. `chooser` makes the choices in the copies.
    """
    begun = game.round
    ends = [game]
    while not game.over and game.round == begun:
        offered = game.legal_actions()
        if not offered or game.round != begun:
            break
        action = game.players.act(game, offered)
        if ends_round(game, action):
            ends += other_phases(game, action, chooser, luck, samples)
        game.apply(action)
    return ends


def ends_round(game: Game, action: Option) -> bool:
    return action.kind == "end-turn" and len([hero for hero in game.heroes if hero.on_board and not hero.acted]) == 1


def other_phases(game: Game, action: Option, chooser: Players, luck: Luck, samples: i64) -> list[Game]:
    others = [game.fork(luck.branch(0, sample), chooser) for sample in range(samples - 1)]
    for other in others:
        other.apply(action)
    return others
