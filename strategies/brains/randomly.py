"""Choosing at random."""

from simulator.core.choices import Action, Question
from simulator.core.state import State
from simulator.tactics.advisor import Advisor


class RandomBrain(Advisor):
    def act(self, state: State, actions: list[Action]) -> Action:
        return actions[self.dice.below(len(actions))]

    def answer(self, state: State, question: Question) -> Action:
        return question.options[self.dice.below(len(question.options))]
