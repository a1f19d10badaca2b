"""A table that plays some rounds better than others."""

from simulator.core.state.options import Option, Question
from simulator.core.state.plugins import Players
from simulator.core.state.state import State
from strategies.brains.tactician import TacticianBrain


class MixedBrain(Players):
    """Each round is the stronger brain's with the chance `share`. A larger share keeps the rounds of a smaller."""

    def __init__(self, weaker: TacticianBrain, stronger: TacticianBrain, share: float) -> None:
        self.weaker = weaker
        self.stronger = stronger
        self.share = share
        self.playing = weaker

    def act(self, state: State, actions: list[Option]) -> Option:
        return self._brain(state).act(state, actions)

    def answer(self, state: State, question: Question) -> Option:
        return self._brain(state).answer(state, question)

    def _brain(self, state: State) -> TacticianBrain:
        lot = float(self.weaker.dice.luck.word(6, state.round, 0)) / 4294967296.0
        brain = self.stronger if lot < self.share else self.weaker
        if brain is not self.playing:
            brain.adopt(brain.weights, self.playing)
            brain.positions = self.playing.positions
            self.playing = brain
        return brain
