"""Choosing each action by planning the rest of the turn, within a plan for the team."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.counts import same_numbers
from simulator.core.game import Game
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.moments import ANY_TIME
from simulator.core.state.options import Option, Question
from simulator.core.state.plugins import NOBODY
from simulator.core.state.state import State
from simulator.mechanisms.interleaving import last_break
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from simulator.tactics.advisor import Advisor
from simulator.tactics.knowledge import Knowledge
from strategies.brains.choices.actions import action_worth, has_no_price, is_half_a_pair
from strategies.brains.choices.extras import free_gain, worth_considering
from strategies.brains.choices.loadouts import loadout_for_the_moment, weigh_reorganizing
from strategies.brains.choices.spawn_tokens import removal_worth
from strategies.brains.choices.turn_order import best_next_hero
from strategies.brains.facts.memory import Memory
from strategies.brains.facts.watch import Watch
from strategies.brains.facts.weights import Style, Weights, weights_of
from strategies.brains.mission.inputs import mission_changed, turn_changed
from strategies.brains.mission.situation import Situation
from strategies.brains.search.trials import Trials
from strategies.brains.turn.corrections import Ending
from strategies.brains.turn.lookahead import Lookahead, new_lookahead
from strategies.brains.turn.plan import IMPOSSIBLE
from strategies.brains.turn.transpositions import TranspositionTable
from strategies.brains.valuation.evaluation import Evaluation, Networks, Outlook
from strategies.brains.valuation.prices import Prices

_POSITIONS: Final = 3


class TacticianBrain(Advisor):
    def __init__(self, knowledge: Knowledge, dice: Dice, style: Style, networks: Networks, horizon: i64) -> None:
        super().__init__(knowledge, dice)
        self.weights = weights = weights_of(style)
        self.networks = networks
        self.outlook: Outlook | None = None  # of this round
        self.horizon = horizon
        self.memory = Memory(knowledge, weights, self.gear)
        self.wanted_loadout = vec[i64]()  # that a reorganize action was chosen for
        self.tries_skills = weights.skill_turns > 0.0
        self.positions: tuple[Game, ...] = ()  # no list, as a house rule leads back from each to this bot
        self._noted: i64 = NONE
        self._prices: Prices | None = None
        self._mission_inputs = Watch()
        self._table = TranspositionTable()
        self._current: Lookahead | None = None
        self._turn_inputs = Watch()

    def adopt(self, weights: Weights, other: "TacticianBrain") -> None:
        """Play on in another style, from what this or another brain remembers."""
        self.weights = weights
        self.memory.recall(other.memory, weights)
        self.outlook = other.outlook
        self.wanted_loadout = vec[i64]()
        self._prices = self._current = None

    def prices(self, state: State) -> Prices:
        """With their situation; made afresh only when something that it rests on has changed."""
        prices = self._prices
        if prices is None or prices.state is not state or mission_changed(self._mission_inputs, prices.situation):
            situation, outlook = Situation(state, self.memory), self.outlook
            if outlook is None or outlook.evaluation.round != state.round:
                outlook = self.outlook = Outlook(Evaluation(situation, self.networks), self.networks)
            prices = Prices(situation, outlook)
            self._prices, self._current = prices, None
            mission_changed(self._mission_inputs, prices.situation)
        return prices

    def lookahead(self, state: State, hero: Hero) -> Lookahead:
        prices = self.prices(state)
        lookahead = self._current
        changed = turn_changed(self._turn_inputs, state, hero)
        if lookahead is None or changed or not lookahead.enemies.only_killed() or not lookahead.bans.still_hold():
            lookahead = self._current = None  # first, so that the new one is made in memory that is still in the cache
            may_leave = self._may_leave(prices.situation, hero)
            lookahead = self._current = new_lookahead(prices, hero, may_leave, self.horizon, self._table)
        return lookahead

    def act(self, state: State, actions: list[Option]) -> Option:
        if len(actions) == 1:
            return actions[0]
        self._note_position(state)
        hero, prices = state.heroes[state.active], self.prices(state)
        agenda = prices.situation.agenda
        priced = actions
        if any(has_no_price(agenda, action) for action in actions) and isinstance(state, Game):
            priced = Trials(self.memory, prices.outlook, self.horizon, self.dice).priced(state, agenda, actions)
        useful = worth_considering(state, hero, priced, priced is not actions)
        best = self._act_or_pause(state, hero, useful) if state.rules.interleave else self._act(state, hero, useful)
        return best if priced is actions else actions[priced.index(best)]

    def _note_position(self, state: State) -> None:
        """The latest rounds are kept as their first turns began, to try skills in."""
        if state.round != self._noted and self.tries_skills and isinstance(state, Game):
            self._noted = state.round
            self.positions = (*self.positions[1 - _POSITIONS :], state.fork(self.dice.luck, NOBODY))

    def score(self, state: State, question: Question, option: Option) -> float:
        score = super().score(state, question, option)
        outlook = self.outlook
        if question.topic != "skill" or outlook is None or not self.positions:
            return score
        trials = Trials(self.memory, outlook, self.horizon, self.dice)
        worth = trials.skill_worth(state.heroes[question.hero], option.number, self.positions)
        return self.weights.gear * score + self.weights.skill_turns * worth

    def _act_or_pause(self, state: State, hero: Hero, actions: list[Option]) -> Option:
        """Actions that have no use now are kept, once, until the others have had their turns."""
        best = self._act(state, hero, [action for action in actions if action.kind != "pause"])
        if best.kind == "end-turn" and hero.left(ANY) and last_break(state, hero) is None:
            for action in actions:
                if action.kind == "pause":
                    return action
        return best

    def _act(self, state: State, hero: Hero, actions: list[Option]) -> Option:
        gain = free_gain(actions)
        if gain is None:
            return self._best_action(state, actions)
        if hero.dashboard.moments & hero.just or hero.at_once != ANY:
            # Any other action would let the moment for such an ability or attack pass.
            best = self._best_action(state, [action for action in actions if action.kind != "house-rule"] or actions)
            if best.ability is not None and not best.ability.moment & ANY_TIME:
                return best
            if hero.at_once != ANY and (best.profile is not None or best.ability is not None):
                return best
        return gain

    def _best_action(self, state: State, actions: list[Option]) -> Option:
        if len(actions) == 1:
            return actions[0]
        worths = self.worths(state, actions)
        best: i64 = len(actions) - 1
        tied: i64 = 1
        for place in range(i64(len(actions)) - 1):
            if worths[place] > worths[best] + 1e-6:
                best, tied = place, 1
            elif worths[place] > worths[best] - 1e-6 and actions[best].kind == actions[place].kind:
                # A fair die between equals, so that a map plays like its mirror image.
                tied += 1
                best = place if self.dice.below(tied) == 0 else best
        if actions[best].kind != "reorganize":
            self.wanted_loadout = vec[i64]()
        return actions[best]

    def worths(self, state: State, actions: list[Option]) -> vec[float]:
        """For each action, the worth of the best turn that starts with it."""
        lookahead = self.lookahead(state, state.heroes[state.active])
        start = lookahead.start()
        worths = vec[float]([0.0] * len(actions))
        for place, action in enumerate(actions):
            if action.kind == "reorganize":
                worth, self.wanted_loadout = weigh_reorganizing(lookahead, start)
            else:
                worth = IMPOSSIBLE if is_half_a_pair(action, actions) else action_worth(lookahead, start, action)
            worths[place] = worth
            for counted in lookahead.situation.agenda.counted_actions:
                if counted.kind == action.kind != "end-turn" and counted.zone in (NONE, start.zone):
                    usual = max(worths[place], lookahead.best_finish(start.then(min(start.actions, 1))))
                    worths[place] = usual + self.weights.task * lookahead.prices.step
        return worths

    def ending_of(self, state: State, action: Option) -> Ending | None:
        """How the best turn that starts with this action ends."""
        lookahead = self.lookahead(state, state.heroes[state.active])
        start = lookahead.trace()
        if action.kind == "reorganize":
            weigh_reorganizing(lookahead, start)
        else:
            action_worth(lookahead, start, action)
        ending, lookahead.best_ending = lookahead.best_ending, None
        return None if ending is None or ending.zone == NONE else ending

    def answer(self, state: State, question: Question) -> Option:
        if question.topic == "hero":
            return self.next_to_act(self.prices(state), question.options)
        if question.topic == "loadout" and state.phase == "players":
            return self._loadout(state, question)
        return super().answer(state, question)

    def next_to_act(self, prices: Prices, options: list[Option]) -> Option:
        return best_next_hero(prices, options)

    def _loadout(self, state: State, question: Question) -> Option:
        hero = state.heroes[question.hero]
        wanted, self.wanted_loadout = self.wanted_loadout, vec[i64]()
        if len(wanted) == 0 and hero.on_board:
            fire = self.prices(state).situation if self.memory.capabilities(hero).carries_fire else None
            wanted = loadout_for_the_moment(state, self.memory, fire, hero, question.options)
        for option in question.options:
            if same_numbers(option.cards, wanted):
                return option
        return super().answer(state, question)

    def may_leave(self, state: State, hero: Hero) -> bool:
        return self._may_leave(self.prices(state).situation, hero)

    def _may_leave(self, situation: Situation, hero: Hero) -> bool:
        """Someone fit stays to cover those who are still far from the exit."""
        state = situation.state
        if not super().may_leave(state, hero):
            return situation.agenda.leaving
        finish = situation.agenda.finish
        if hero.health > 1 and finish != NONE and self.memory.rounds_stalled(state) < 8:
            for other in situation.party:
                if other is not hero and situation.travel.to(finish)[other.zone] > self.weights.wait_distance:
                    return False
        return True

    def token_worth(self, state: State, zone: Zone) -> float:
        if not any(hero.on_board for hero in state.heroes):
            return 0.0
        return removal_worth(self.prices(state).situation, zone)
