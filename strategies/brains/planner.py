"""Choosing how to play each round by trying several ways on forks of the game."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice, Luck
from simulator.core.game import Game
from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.weights import Style, Weights, weights_of
from strategies.brains.mission.situation import Situation
from strategies.brains.search.racing import Race, RoundPlan, mean_of
from strategies.brains.search.rounds import finish_round
from strategies.brains.tactician import TacticianBrain
from strategies.brains.valuation.evaluation import Evaluation, Networks
from strategies.interrupts import allow_interrupts

_ENEMY_PHASES: Final = 3  # played after the last round of a trial
# As chances to win.
_NEGLIGIBLE: Final = 0.006
_HOPELESS: Final = 0.015  # below this or above the next, only the first three styles are tried
_SAFE: Final = 0.97
_COMFORTABLE: Final = 0.75  # above this, trials run for one round only


class PlannerBrain(TacticianBrain):
    """Each style comes with the occasion for it. The first is the tactician's own."""

    def __init__(
        self,
        knowledge: Knowledge,
        dice: Dice,
        styles: tuple[tuple[str, Style], ...],
        networks: Networks,
        horizon: i64,
        simulations: i64,
        rounds: i64,
        time_price: float,
    ) -> None:
        super().__init__(knowledge, dice, styles[0][1], networks, horizon)
        self.usual: Weights = self.weights
        self.styles = [(occasion, weights_of(style)) for occasion, style in styles]
        self.simulations = simulations
        self.rounds = rounds
        self.time_price = time_price
        self.planned: i64 = NONE  # the round
        self.revised = False
        self.trial_player = TacticianBrain(knowledge, dice, styles[0][1], networks, horizon)
        self.trial_player.tries_skills = False
        self.judge = TacticianBrain(knowledge, Dice(dice.luck), styles[0][1], networks, horizon)

    def act(self, state: State, actions: list[Option]) -> Option:
        if self.planned != state.round:
            self._plan(state)
        return super().act(state, actions)

    def answer(self, state: State, question: Question) -> Option:
        if question.topic == "hero" and (self.planned != state.round or self._is_half_time(state)):
            self._plan(state)
        return super().answer(state, question)

    def _is_half_time(self, state: State) -> bool:
        """By then the dice and doors have told much, and the rest of the round is quick to try."""
        party = [hero for hero in state.heroes if hero.on_board]
        return not self.revised and 2 * len([hero for hero in party if hero.acted]) >= len(party)

    def _plan(self, state: State) -> None:
        if not isinstance(state, Game) or not state.settled:
            return
        self.revised, self.planned = self.planned == state.round, state.round
        so_far = [RoundPlan(self.weights, rally=self.memory.rally)] if self.revised else []
        self.adopt(self.usual, self)
        race = Race(so_far + self._plans(state), _NEGLIGIBLE)
        rounds = 1 if self.prices(state).outlook.evaluation.chance > _COMFORTABLE else self.rounds
        trials: i64 = 0
        while race.in_doubt and trials < self.simulations:
            luck = self.dice.fresh_luck()
            for plan in race.plans:
                plan.record(self._try(state, plan, luck, rounds))
            trials += len(race.plans)
            race.take_stock()
        self._follow(self, race.plans[0])

    def _plans(self, state: Game) -> list[RoundPlan]:
        prices = self.prices(state)
        situation, agenda = prices.situation, prices.situation.agenda
        if prices.trust == 0.0:  # the evaluation is no guide here
            return [RoundPlan(self.usual)]
        if not _HOPELESS < prices.outlook.evaluation.chance < _SAFE:
            return [RoundPlan(weights) for _, weights in self.styles[:3]]
        occasions = ["always"]
        occasions += ["a fugitive"] if situation.escapes else []
        occasions += ["a monster"] if situation.monster != NONE and (situation.has_bile or situation.has_torch) else []
        occasions += ["a door"] if self._near_shut_door(situation) else []
        plans = [RoundPlan(weights) for occasion, weights in self.styles if occasion in occasions]
        others = [task for task in agenda.tasks if task.zone not in self.memory.headings]
        others.sort(key=lambda task: agenda.way_to(task.zone))
        for occasion, weights in self.styles:
            if occasion == "another task" and others:
                plans.append(RoundPlan(weights, heading=others[0].zone))
        return plans + [RoundPlan(self.usual, rally=zone) for zone in self._rallies(state, situation, plans[0])]

    def _near_shut_door(self, situation: Situation) -> bool:
        board, paths = situation.state.catalog.board, situation.state.paths
        for door in range(len(board.doors)):
            for side in board.doors[door].zones:
                sealed = not paths.is_open[door] and situation.travel.rooms[board.across(door, side)] > 0
                if sealed and situation.distance_to_party(side) <= 2:
                    return True
        return False

    def _rallies(self, state: Game, situation: Situation, usual: RoundPlan) -> list[int]:
        """Where most heroes would end the round anyway, the zones before and after it, and where most are now."""
        trial = self._fork(state, usual, self.dice.fresh_luck())
        trial.play(state.round)
        busiest, start = _busiest(trial), _busiest(state)
        if busiest == NONE:
            return []
        zones = [int(busiest), int(start)]
        if situation.next_task != NONE:
            way = situation.travel.to(situation.next_task)
            steps = [(way[step], self.dice.below(1000), int(step)) for step in state.paths.neighbours[busiest]]
            zones += [step for _, _, step in sorted(steps)[:1]]
        steps = [
            (float(state.paths.distance(step, start)), self.dice.below(1000), int(step))
            for step in state.paths.neighbours[busiest]
            if step not in zones
        ]
        return list(dict.fromkeys(zones + [step for _, _, step in sorted(steps)[:1]]))

    def _follow(self, brain: TacticianBrain, plan: RoundPlan) -> None:
        brain.adopt(plan.weights, self)
        brain.memory.rally = plan.rally
        if plan.heading != NONE:
            brain.memory.headings = vec[i64]([plan.heading] * len(brain.memory.headings))

    def _fork(self, state: Game, plan: RoundPlan, luck: Luck) -> Game:
        self.trial_player.dice = Dice(luck.branch(0, 0))
        self._follow(self.trial_player, plan)
        return state.fork(luck, self.trial_player)

    def _try(self, state: Game, plan: RoundPlan, luck: Luck, rounds: i64) -> float:
        """The worth of where the trial ends, less the luck of its enemy phases."""
        allow_interrupts()
        trial = self._fork(state, plan, luck)
        worth = good_luck = 0.0
        while not trial.over and trial.round < state.round + rounds:
            ends = finish_round(trial, self.judge, luck.branch(1, trial.round), _ENEMY_PHASES)
            worths = [self._worth(end, state.round) for end in ends]
            worth = worths[0]
            good_luck += worth - mean_of(worths)
            self.trial_player.adopt(self.usual, self.trial_player)
        return worth - good_luck

    def _worth(self, end: Game, begun: i64) -> float:
        """The chance of a win, which counts for less the later it comes."""
        chance, rounds = 1.0 if end.outcome == "win" else 0.0, float(end.round - begun)
        if not end.over:
            evaluation = Evaluation(Situation(end, self.judge.memory), self.networks)
            chance, rounds = evaluation.chance, rounds + evaluation.rounds - 1.0
        return chance / (1.0 + self.time_price * rounds)


def _busiest(game: Game) -> Zone:
    busiest: Zone = NONE
    for hero in game.heroes:
        if hero.on_board and (busiest == NONE or len(game.heroes_in(hero.zone)) > len(game.heroes_in(busiest))):
            busiest = hero.zone
    return busiest
