"""A Hypothesis state machine that plays a game, drawing every choice."""

from typing import ClassVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from simulator.content import GAMES
from simulator.play import Action, Question
from simulator.testing import generators
from simulator.testing.position import Position


class GameMachine(RuleBasedStateMachine):
    """Checks the built-in invariants after every step. Subclass it, and give pytest its `TestCase`.

    Set `positions` to your own strategy, and add `@invariant()` methods that read `self.position`.
    """

    positions: ClassVar[st.SearchStrategy[Position]] = st.sampled_from(list(GAMES)).flatmap(generators.positions)
    position: Position

    @initialize(data=st.data())
    def set_up(self, data: st.DataObject) -> None:
        def choose(question: Question, options: list[Action]) -> Action:
            return data.draw(st.sampled_from(options), label=question.topic)

        self.position = data.draw(self.positions).checked()
        self.position._script.fallback = choose

    @rule(data=st.data(), copies=st.integers(0, 19))
    def act(self, data: st.DataObject, copies: int) -> None:
        """One action, with all the lesser choices that it leads to. Now and then, every other action on a fork."""
        p = self.position
        with p._step():
            if legal := p.actions():
                if copies == 19:
                    note("p.check_copies()")
                    p.check_copies()
                kind = data.draw(st.sampled_from(list(dict.fromkeys(action.kind for action in legal))), label="kind")
                p.game._take(data.draw(st.sampled_from(p.actions(kind)), label="action"))
