"""Choosing at random."""

from simulator.core.state.options import Option, Question
from simulator.core.state.state import State
from simulator.tactics.advisor import Advisor


class RandomBrain(Advisor):
    def act(self, state: State, actions: list[Option]) -> Option:
        return actions[self.dice.below(len(actions))]

    def answer(self, state: State, question: Question) -> Option:
        return question.options[self.dice.below(len(question.options))]
