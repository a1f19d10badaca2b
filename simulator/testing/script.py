"""The scripted choices of one step, and the record of what happened in it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state import options as engine_options
from simulator.core.state.options import Option
from simulator.core.state.plugins import Players, Watcher
from simulator.core.state.state import State
from simulator.errors import InputError, unknown
from simulator.play.house.effect import Event
from simulator.play.reading.actions import (
    Action,
    Question,
    describe_all,
    describe_event,
    describe_question,
    hero_name,
)

_FIELDS = [field.name for field in fields(Action)]
_REFUSALS = ("keep", "decline", "done", "stay")

Fallback = Callable[[Question, list[Action]], Action]


class ScriptError(AssertionError):
    """A step did not go as scripted: it rolled other dice, drew other cards or offered other choices."""


@dataclass(frozen=True)
class Roll:
    purpose: str
    """attack, re-roll, extra, armor, door, and so on."""
    hero: str | None
    dice: tuple[int, ...]
    needs: int
    """The natural roll that succeeds."""


@dataclass(frozen=True)
class Choice:
    """A lesser choice that had at least two options."""

    question: Question
    options: tuple[Action, ...]
    chosen: Action


def matching(actions: Iterable[Action], wanted: Mapping[str, Any]) -> list[Action]:
    for name in wanted:
        if name not in _FIELDS:
            raise InputError(unknown("field of an action", name, _FIELDS))
    return [action for action in actions if all(getattr(action, name) == value for name, value in wanted.items())]


def plainest(actions: list[Action]) -> list[Action]:
    """Those with the fewest fields set: an attack without Power, a move with nothing carried."""
    sizes = [sum(bool(getattr(action, name)) for name in _FIELDS) for action in actions]
    return [action for action, size in zip(actions, sizes, strict=True) if size == min(sizes)]


def by_default(options: list[Action]) -> Action:
    """What is optional is declined; otherwise, the first option."""
    return options[-1 if options[-1].kind in _REFUSALS else 0]


class Script(Players):
    """Answers from a list. Any other choice goes to the fallback, or to the bot if there is none."""

    def __init__(self, bot: Players, fallback: Fallback | None) -> None:
        self.bot = bot
        self.fallback = fallback
        self.answers: list[tuple[str, dict[str, Any]]] = []
        self.preferred: list[Action] = []  # each is taken as soon as it is on offer
        self.asked: list[Choice] = []

    def act(self, state: State, actions: list[Option]) -> Option:
        return self.bot.act(state, actions)

    def answer(self, state: State, question: engine_options.Question) -> Option:
        offered, setting = describe_all(state, question.options), describe_question(state, question)
        options = list(offered)
        if scripted := next((answer for answer in self.answers if answer[0] == question.topic), None):
            self.answers.remove(scripted)
            if not (fitting := matching(options, scripted[1])):
                raise ScriptError(f"no {question.topic} option has {scripted[1]}; on offer: {options}")
            chosen = plainest(fitting)[0]
        elif self.preferred and self.preferred[0] in options:
            chosen = self.preferred.pop(0)
        elif self.fallback:
            chosen = self.fallback(setting, options)
        else:
            chosen = options[question.options.index(self.bot.answer(state, question))]
        self.asked.append(Choice(setting, tuple(options), chosen))
        return offered[chosen]


class Log(Watcher):
    """Notes what happens, and passes it on to an inspector if there is one."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self.events: list[Event] = []
        self.inspector = Watcher()

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        self.events.append(describe_event(state, event, hero, zone, subject, amount))
        self.inspector.notice(state, event, hero, zone, subject, amount)

    def rolled(self, state: State, hero: i64, purpose: str, dice: vec[i64], needs: i64) -> None:
        self.rolls.append(Roll(purpose, hero_name(state, hero), tuple(dice), needs))
        self.inspector.rolled(state, hero, purpose, dice, needs)

    def chose(self, state: State, topic: str, options: list[Option], chosen: Option) -> None:
        self.inspector.chose(state, topic, options, chosen)
