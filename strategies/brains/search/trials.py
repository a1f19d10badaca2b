"""Valuing what the bots have no price for, by what it does on forks of the game."""

from typing import Final

from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.counts import same_numbers
from simulator.core.game import Game
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.tactics.advisor import Advisor
from strategies.brains.choices.actions import action_worth, has_no_price
from strategies.brains.facts.memory import Memory
from strategies.brains.mission.agenda import Agenda
from strategies.brains.mission.situation import Situation
from strategies.brains.turn.lookahead import Lookahead, new_lookahead
from strategies.brains.turn.plan import IMPOSSIBLE
from strategies.brains.turn.transpositions import TranspositionTable
from strategies.brains.valuation.evaluation import Evaluation, Outlook
from strategies.brains.valuation.prices import Prices

_SAMPLES: Final = 8  # of an action that takes luck
_GAMBLES: Final = 40  # with those that end the game, which are quick to judge and weigh most
_LOG_ODDS: Final = 150.0  # the price of changing the log odds of winning by 1
_DECISIVE: Final = 500.0  # and of winning or losing outright
_UNSEEN: Final = 0.5  # an effect smaller than this price may be the evaluation's error


class Trials:
    """They use luck of their own, so a trial of something useless changes no game."""

    def __init__(self, memory: Memory, outlook: Outlook, horizon: i64, dice: Dice) -> None:
        self.known = memory
        self.outlook = outlook
        self.horizon = horizon
        self.dice = Dice(dice.luck.branch(5, 0))
        self.chooser = Advisor(memory.knowledge, self.dice)
        self.memory = Memory(memory.knowledge, memory.weights, self.chooser.gear)
        self.table = TranspositionTable()

    def priced(self, game: Game, agenda: Agenda, actions: list[Option]) -> list[Option]:
        """Each action that has no price is replaced by a house rule's, with its cost and what it proved to be worth."""
        turn = self._turn(game)
        odds = self._odds(turn.situation)
        return [self._tried(game, it, turn, odds) if has_no_price(agenda, it) else it for it in actions]

    def _tried(self, game: Game, action: Option, turn: Lookahead, odds: float) -> Option:
        """The author's hint counts in full, for what no trial shows, such as a counter. One below 0 is a veto."""
        kind = game.catalog.actions[action.kind]
        tried = Option("house-rule")
        tried.actions = turn.hero.ordinary_actions(kind.cost(game, turn.hero, action))
        hint = kind.worth(game, turn.hero, action)
        if hint >= 0.0:
            effect = self._after(game, action, turn, odds) - self._rest_of_turn(turn, tried.actions)
            effect = effect / turn.prices.kill if abs(effect) > _UNSEEN else 0.0
            tried.worth = hint + effect if effect < 0.0 else max(hint, effect)
        return tried

    def _turn(self, game: Game) -> Lookahead:
        """By the rules of thumb alone, as the learned corrections only compare the ends of one turn."""
        self.memory.recall(self.known, self.known.weights)
        prices = Prices(Situation(game, self.memory), self.outlook)
        prices.trust = 0.0
        return new_lookahead(prices, game.heroes[game.active], False, self.horizon, self.table)

    def _odds(self, situation: Situation) -> float:
        return _LOG_ODDS * Evaluation(situation, self.outlook.networks).log_odds

    def _rest_of_turn(self, turn: Lookahead, spent: i64) -> float:
        start = turn.start()
        self.table.forget()
        plan = start.then(min(spent, start.actions))
        plan.steps = 0
        return turn.best_finish(plan) - turn.zones.at(start.zone).progress

    def _after(self, game: Game, action: Option, before: Lookahead, odds: float) -> float:
        total = 0.0
        samples: i64 = 0
        ended: i64 = 0
        while samples - ended < _SAMPLES and samples < _GAMBLES:
            fork = game.fork(self.dice.luck.branch(game.round, samples), self.chooser)
            fork.apply(action)
            samples += 1
            if fork.over:
                ended += 1
                total += odds + (_DECISIVE if fork.outcome == "win" else -_DECISIVE)
            elif fork.active == game.active:
                turn = self._turn(fork)
                total += self._odds(turn.situation) + self._rest_of_turn(turn, 0)
            else:
                total += self._odds(Situation(fork, self.memory)) + self._rest_of_turn(before, 99)
            if samples == 1 and not _took_luck(game, fork):
                break
        return total / float(samples) - odds

    def skill_worth(self, hero: Hero, skill: i64, positions: tuple[Game, ...]) -> float:
        """The mean worth of the hero's best turn with this skill, had they gone first in each of these rounds."""
        total = 0.0
        for position in positions:
            fork = position.fork(self.dice.luck, self.chooser)
            if hero.seat < len(fork.heroes) and fork.heroes[hero.seat].on_board:
                fork.heroes[hero.seat].dashboard = hero.dashboard.with_skill(skill)
                fork.begin_turn(fork.heroes[hero.seat])
                total += self._best_turn(fork) if fork.active == hero.seat and not fork.over else 0.0
        return total / float(max(len(positions), 1))

    def _best_turn(self, game: Game) -> float:
        actions = [action for action in game.legal_actions() if action.kind not in ("house-rule", "mission")]
        turn = self._turn(game)
        if any(has_no_price(turn.situation.agenda, action) for action in actions):
            actions = self.priced(game, turn.situation.agenda, actions)
        self.table.forget()
        start = turn.start()
        best = IMPOSSIBLE
        for action in actions:
            best = max(best, action_worth(turn, start, action))
        return best - turn.zones.at(start.zone).progress


def _took_luck(game: State, fork: State) -> bool:
    drawn = [deck.draws != game.decks[number].draws for number, deck in enumerate(fork.decks)]
    # House rules count their rolls among the counters, and triggers their chances in `tried`.
    rolled = fork.rolls != game.rolls or fork.counters != game.counters or not same_numbers(fork.tried, game.tried)
    return rolled or fork.hidden_colors != game.hidden_colors or any(drawn)
