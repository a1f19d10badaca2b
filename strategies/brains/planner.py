"""Choosing how to play each round by trying several ways on forks of the game."""

from typing import Final

from librt.vecs import append, vec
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
from strategies.brains.tactician import Fit, TacticianBrain
from strategies.brains.valuation.features import features_of
from strategies.interrupts import allow_interrupts

_ENEMY_PHASES: Final = 5  # played after each round of a trial
_USUAL_PLAN_MARGIN: Final = 0.003  # how much better than the usual plan another must look, as a chance to win


class Candidate:
    """A style of play for one round, perhaps with everyone sent to one task, or told to end in one zone."""

    def __init__(self, weights: Weights, heading: Zone = NONE, rally: Zone = NONE) -> None:
        self.weights = weights
        self.heading = heading
        self.rally = rally
        self.total = 0.0


class PlannerBrain(TacticianBrain):
    """The first style is the tactician's own. The last is the one that sticks to a heading."""

    def __init__(
        self,
        knowledge: Knowledge,
        dice: Dice,
        styles: tuple[Style, ...],
        fit: Fit,
        horizon: i64,
        simulations: i64,
        rounds: i64,
    ) -> None:
        super().__init__(knowledge, dice, styles[0], fit, horizon)
        self.styles = [weights_of(style) for style in styles]
        self.simulations = simulations
        self.rounds = rounds
        self.planned: i64 = NONE
        self.trial_player = TacticianBrain(knowledge, dice, styles[0], fit, horizon)  # plays the trials
        self.evaluator = TacticianBrain(knowledge, Dice(dice.luck), styles[0], fit, horizon)  # and judges them

    def act(self, state: State, actions: list[Option]) -> Option:
        self._plan_round(state)
        return super().act(state, actions)

    def answer(self, state: State, question: Question) -> Option:
        if question.topic == "hero":
            self._plan_round(state)
        return super().answer(state, question)

    def _plan_round(self, state: State) -> None:
        """Successive halving: all candidates share each sample of luck, and the worse half drops out at each stage."""
        if self.planned == state.round or not isinstance(state, Game) or not state.settled:
            return
        self.planned = state.round
        self.adopt(self.styles[0], self.memory)
        candidates = self._candidates(state)
        stages: i64 = 0
        while 1 << stages < len(candidates):
            stages += 1
        usual = candidates[0]
        for stage in range(stages):
            for _ in range(max(self.simulations // (stages * len(candidates)), 1)):
                luck = self.dice.fresh_luck()
                for candidate in candidates:
                    candidate.total += self._try(state, candidate, luck) + (
                        _USUAL_PLAN_MARGIN if candidate is usual else 0.0
                    )
            candidates.sort(key=lambda candidate: -candidate.total)
            candidates = candidates[: (len(candidates) + 1) // 2]
            if stage < stages - 1 and usual not in candidates:
                candidates[-1] = usual  # it is the best on average, so a few bad samples must not put it out
        self._follow(self, candidates[0])

    def _candidates(self, state: Game) -> list[Candidate]:
        candidates = [Candidate(style) for style in self.styles[:-1]]
        agenda = self.prices(state).situation.agenda
        others = [task for task in agenda.tasks if task.zone not in self.memory.headings]
        others.sort(key=lambda task: agenda.way_to(task.zone))
        candidates += [Candidate(self.styles[-1], heading=task.zone) for task in others[:1]]
        return candidates + [Candidate(self.styles[0], rally=zone) for zone in self._rallies(state, candidates[0])]

    def _rallies(self, state: Game, usual: Candidate) -> vec[Zone]:
        """Where most heroes would end the round anyway, and the zones next to it."""
        trial = self._fork(state, usual, self.dice.fresh_luck())
        trial.play(state.round)
        busiest: Zone = NONE
        for hero in trial.heroes:
            if hero.on_board and (busiest == NONE or len(trial.heroes_in(hero.zone)) > len(trial.heroes_in(busiest))):
                busiest = hero.zone
        return vec[i64]() if busiest == NONE else append(state.paths.neighbours[busiest][:], busiest)

    def _follow(self, brain: TacticianBrain, candidate: Candidate) -> None:
        brain.adopt(candidate.weights, self.memory)
        brain.memory.rally = candidate.rally
        if candidate.heading != NONE:
            brain.memory.headings = vec[i64]([candidate.heading] * len(brain.memory.headings))

    def _fork(self, state: Game, candidate: Candidate, luck: Luck) -> Game:
        self.trial_player.dice = Dice(luck.branch(0, 0))
        self._follow(self.trial_player, candidate)
        return state.fork(luck, self.trial_player)

    def _try(self, state: Game, candidate: Candidate, luck: Luck) -> float:
        """The chance of winning where the trial ends, less the luck of its enemy phases."""
        allow_interrupts()
        trial = self._fork(state, candidate, luck)
        chance = total_luck = 0.0
        while not trial.over and trial.round < state.round + self.rounds:
            chance, luckier = self._play_round(trial, luck.branch(1, trial.round))
            total_luck += luckier
            self.trial_player.adopt(self.styles[0], self.trial_player.memory)
        return chance - total_luck

    def _play_round(self, trial: Game, luck: Luck) -> tuple[float, float]:
        """The chance after it, and how much better than on average its enemy phase went, which is quick to repeat."""
        begun = trial.round
        while not trial.over and trial.round == begun:
            offered = trial.legal_actions()
            if not offered or trial.round != begun:
                break
            action = self.trial_player.act(trial, offered)
            if action.kind == "end-turn" and len([h for h in trial.heroes if h.on_board and not h.acted]) == 1:
                total = 0.0
                for sample in range(i64(_ENEMY_PHASES) - 1):
                    other = trial.fork(luck.branch(0, sample), self.evaluator)
                    other.apply(action)
                    total += self._chance(other)
                trial.apply(action)
                actual = self._chance(trial)
                return actual, actual - (total + actual) / float(_ENEMY_PHASES)
            trial.apply(action)
        return self._chance(trial), 0.0

    def _chance(self, trial: Game) -> float:
        if trial.over:
            return 1.0 if trial.outcome == "win" else 0.0
        return self.network.evaluate(features_of(Situation(trial, self.evaluator.memory)), vec[float]())
