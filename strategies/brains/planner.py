"""Choosing how to play each round by trying several ways on forks of the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice, Luck
from simulator.core.choices import Action, Question
from simulator.core.game import Game
from simulator.core.state import State
from simulator.model.value import NONE
from simulator.tactics.lore import Lore
from strategies.brains.tactician import TacticianBrain
from strategies.brains.weights import Weights


class Candidate:
    """A style of play for one round, perhaps with everyone sent to one errand."""

    def __init__(self, weights: Weights, heading: i64) -> None:
        self.weights = weights
        self.heading = heading
        self.total = 0.0


class PlannerBrain(TacticianBrain):
    """The first style is the tactician's own. The last is the one that sticks to a heading."""

    def __init__(
        self,
        lore: Lore,
        dice: Dice,
        styles: tuple[Weights, ...],
        units: tuple[float, ...],
        horizon: i64,
        simulations: i64,
        rounds: i64,
    ) -> None:
        super().__init__(lore, dice, styles[0], units, horizon)
        self.units = units
        self.styles = styles
        self.simulations = simulations
        self.rounds = rounds
        self.planned: i64 = NONE

    def act(self, state: State, actions: list[Action]) -> Action:
        self._plan_round(state)
        return super().act(state, actions)

    def answer(self, state: State, question: Question) -> Action:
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
                    candidate.total += self._try(state, candidate, luck)
            candidates.sort(key=lambda candidate: -candidate.total)
            candidates = candidates[: (len(candidates) + 1) // 2]
            if stage < stages - 1 and usual not in candidates:
                candidates[-1] = usual  # it is the best on average, so a few bad samples must not put it out
        self._follow(self, candidates[0])

    def _candidates(self, state: State) -> list[Candidate]:
        candidates = [Candidate(style, NONE) for style in self.styles[:-1]]
        agenda = self.prices(state).briefing.agenda
        others = [errand for errand in agenda.errands if errand.zone not in self.memory.headings]
        others.sort(key=lambda errand: agenda.way_to(errand.zone))
        return candidates + [Candidate(self.styles[-1], errand.zone) for errand in others[:2]]

    def _follow(self, brain: TacticianBrain, candidate: Candidate) -> None:
        brain.adopt(candidate.weights, self.memory)
        if candidate.heading != NONE:
            brain.memory.headings = vec[i64]([candidate.heading] * len(brain.memory.headings))

    def _try(self, state: Game, candidate: Candidate, luck: Luck) -> float:
        brain = TacticianBrain(self.lore, Dice(luck.branch(0, 0)), candidate.weights, self.units, self.horizon)
        self._follow(brain, candidate)
        trial = state.fork(luck, brain)
        trial.play(state.round)
        brain.adopt(self.styles[0], brain.memory)
        trial.play(state.round + self.rounds - 1)
        if trial.over:
            return 1.0 if trial.outcome == "win" else 0.0
        return brain.prices(trial).chance
