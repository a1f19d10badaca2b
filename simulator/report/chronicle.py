"""Watches a game and tells it in steps, each with the position that it left."""

from dataclasses import dataclass

from librt.vecs import vec
from mypy_extensions import i64

from simulator.analysis.wording.endings import reason_text
from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import printed_name
from simulator.core.rules.deaths import DeathWatcher
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.play import Facts
from simulator.play.reading.actions import describe, describe_event, hero_name
from simulator.play.reading.places import Places
from simulator.play.reading.status import Goal
from simulator.plots.atlas.pieces import Scene
from simulator.report import phrases
from simulator.report.turning_points import Highlight, death_news, ending_news, news


@dataclass(frozen=True)
class Step:
    round: int
    part: str
    """A hero's id during their turn, or the name of a phase."""
    text: str
    danger_level: str
    position: Scene
    goals: list[Goal]
    horde: str = ""
    """The figures that are set aside, in words."""


class Chronicle(DeathWatcher):
    """A step is one action, the enemies' activation, or one spawn card."""

    def __init__(self, places: Places) -> None:
        self.steps: list[Step] = []
        self.highlights: list[Highlight] = []
        self.state: State | None = None
        self._places = places
        self._part = "Setup"
        self._round = 0
        self._told: list[str] = []
        self._announced: str | None = None  # the ability that the action under way has already named

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        self.state = state
        if event == "turn-start":
            self._begin(state, subject)
            self._told.append(phrases.standing(Facts(state, self._places).hero(subject)))
        elif event == "enemy-phase":
            self._begin(state, "Enemies act")
        elif event == "spawn-card" and state.phase == "enemies":
            self._begin(state, "Spawn step")
        elif event == "round-end":
            self._begin(state, "End of the round")
        elif event == "round-start":
            self._begin(state, "Start of the round")
        elif event == "ability-used" and subject == self._announced:
            self._announced = None
            return
        elif event == "goal-met":
            scenario = state.catalog.scenario
            self._told.append(f"GOAL MET: {goal_text(scenario, scenario.goals[amount])}")
        told = describe_event(state, event, hero, zone, subject, amount)
        scenario = state.catalog.scenario
        if event == "game-over":
            self._highlight(state, ending_news(scenario, state.outcome, state.reason))
            self._tell(f"GAME OVER: {state.outcome}, as {reason_text(scenario, state.reason)}")
        else:
            self._highlight(state, news(scenario, event, told.hero or "", subject, amount))
        self._tell(phrases.event(Facts(state, self._places), told))

    def killed(self, state: State, hero: i64, cause: str, killer: str) -> None:
        victim = state.heroes[hero]
        # The wounds that killed are no news of their own.
        hurt = f"{printed_name(state.catalog.scenario, victim.name)} takes "
        self.highlights = [
            it for it in self.highlights if not (it.round == state.round and it.weight < 0 and it.text.startswith(hurt))
        ]
        self._highlight(state, death_news(state.catalog.scenario, victim.name, cause, killer))
        self._tell(phrases.death(victim.name, self._places.names[victim.zone], cause, killer))

    def rolled(self, state: State, hero: i64, purpose: str, dice: vec[i64], needs: i64) -> None:
        self._tell(phrases.roll(hero_name(state, hero), purpose, list(dice), needs))

    def chose(self, state: State, topic: str, options: list[Option], chosen: Option) -> None:
        self.state = state
        action = describe(state, chosen)
        if topic == "action":
            self.close()
            self._announced = action.ability
            self._tell(state.catalog.actions[chosen.kind].words(state, state.heroes[state.active], chosen))
        else:
            self._tell(phrases.choice(topic, action))

    def close(self) -> None:
        """End the step under way, if anything happened in it."""
        if self._told and self.state is not None:
            game = Facts(self.state, self._places)
            text = "; ".join(self._told)
            horde = phrases.crowd(game.horde)
            self.steps.append(Step(self._round, self._part, text, game.danger_level, Scene.of(game), game.goals, horde))
            self._told = []

    def _begin(self, state: State, part: str) -> None:
        self.close()
        self._part, self._round = part, state.round

    def _highlight(self, state: State, found: tuple[int, str] | None) -> None:
        if found:
            self.highlights.append(Highlight(state.round, len(self.steps), *found))

    def _tell(self, phrase: str) -> None:
        if phrase:
            self._told.append(phrase)
