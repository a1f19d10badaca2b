"""What is left to do, worked backwards from the goals through locks, triggers and cards."""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from simulator.core.counts import count_of
from simulator.core.kinds.condition import Measure, Test
from simulator.core.mission.conditions import may_be
from simulator.core.mission.goals import is_open
from simulator.core.rules.gains import copies_held, has_reached
from simulator.core.state.decks import SPAWN_DECK
from simulator.core.state.state import State
from simulator.mechanisms.necromancers import fugitives
from simulator.model.numbers import DoorId
from simulator.model.value import NONE
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.bans import Bans
from strategies.brains.facts.travel import UNREACHABLE, Travel
from strategies.brains.mission.hazards import traps
from strategies.brains.mission.reading import gathers, in_play, is_post, locked_for_good, places_of, yields
from strategies.brains.mission.scripts import (
    collector,
    is_per_place,
)
from strategies.brains.mission.task import Task
from strategies.brains.mission.task_list import TaskList

_LOWERED_BY: Final = {"wounds": "heal", "cards": "discard-card", "carrying": "discard-objective"}


class Agenda(TaskList):
    def __init__(
        self,
        state: State,
        knowledge: Knowledge,
        travel: Travel,
        bans: Bans,
        killable: vec[bool],
        has_tool: bool,
        shunned: vec[DoorId],
    ) -> None:
        super().__init__(state, knowledge, travel, bans, killable, has_tool, shunned)
        self._plan()
        # The places in `State.fired` of the triggers and mission actions that it counts on or avoids.
        self.scripts = extend(traps(state), self._set_off)
        first: i64 = len(state.catalog.scenario.triggers)
        for number in range(len(state.catalog.scenario.actions)):
            self.scripts = append(self.scripts, first + number)
        self.keys = self.keys if self._key_tasks == len(self.tasks) else 0

    def has_work(self) -> bool:
        return len(self.tasks) > 0 or len(self.posts) > 0 or len(self.sought) > 0

    def _plan(self) -> None:
        state = self.state
        last: list[Test] = []
        for door in state.catalog.lockable:
            for test in state.catalog.locks[door]:
                if not state.paths.is_open[door] and is_post(test) and test.holds(state):
                    self._post(test)
        gatherings = [goal for goal in state.catalog.goals if gathers(goal)]
        for goal in state.catalog.goals:
            if len(gatherings) > 1 and is_post(goal):
                if is_open(state, goal) and not (goal.condition.stays_met and state.met[goal.number]):
                    self._post(goal)
            elif gathers(goal):
                last.append(goal)
            elif is_open(state, goal):
                self.pursue(goal)
            elif goal.condition.event == "fire-lit":
                self.saves_fire = True
                self._obtain_fire()
        for asked in [] if state.house is None else state.house.goals(state):
            if is_post(asked):
                self._post(asked)
            else:
                self.pursue(asked)
        for goal in last:
            self._prepare_to_gather(goal)
        if self.wants_xp and not self.tasks:
            self._earn_xp()
        if self.waits:
            self._fetch_chosen_cards()
        ready = not self.tasks and not self.waits
        for goal in last:
            if not (goal.condition.stays_met and state.met[goal.number]) and self.finish != NONE:
                holding_out = not self.tasks and len(self.sought) == 0 and not self.wants_xp
                if (ready and is_open(state, goal)) or holding_out:
                    self.add(
                        "exit" if goal.condition.type == "reach-exit" else "stand",
                        self._nearest(places_of(state, goal)),
                    )
                    if goal.condition.clear:
                        self.guarded = append(self.guarded, self.finish)
                    break

    def _fetch_chosen_cards(self) -> None:
        """With time to spare, objectives that give a card of the players' choice are worth a way without doors."""
        state = self.state
        for trigger in state.catalog.scenario.triggers:
            if trigger.event == "objective-taken" and any(result.choose for result in trigger.consequences):
                for number, objective in enumerate(state.objectives):
                    gives = not trigger.zones or objective.zone in trigger.zones
                    if (
                        gives
                        and may_be(state, objective.color, trigger.subject)
                        and self.is_open_to_party(objective.zone)
                    ):
                        self.add("take-objective", objective.zone, number)

    def _post(self, test: Test) -> None:
        self.rests_on_places = True
        zone = self._nearest(test.zones)
        if zone != NONE and self._unlock_way_to(zone):
            self.posts.append(Task("post", zone, test.condition.count))

    def _prepare_to_gather(self, goal: Test) -> None:
        state = self.state
        for card in goal.cards:
            self._obtain(card, count_of(goal.cards, card))
        if goal.condition.level:
            self._reach_level(goal)
        place = self._nearest(places_of(state, goal))
        if place != NONE:
            self.finish = place
            self._unlock_way_to(place)
            for hero in self.state.heroes:
                if hero.on_board and self.travel.to(place)[hero.zone] >= UNREACHABLE:
                    for door in self.travel.locks_between(hero.zone, place, self.shunned):
                        self._unlock(door)

    def _reach_level(self, goal: Test) -> None:
        """Before the exit. Those who have it wait by the exit for any others who need it."""
        state, condition = self.state, goal.condition
        meant = [hero for hero in state.heroes if hero.alive and hero.is_among(condition.who)]
        there = [hero for hero in meant if has_reached(state.rules, hero, condition.level)]
        self.rests_on_places = True
        if len(there) < (condition.count if condition.who == "any" else len(meant)):
            self._want_level(goal, condition.level)

    def _want_level(self, test: Test, level: i64) -> None:
        self.xp_for_all = 0 if test.condition.who in ("any", "self") and test.condition.count <= 1 else level
        self.goal_level = level
        self.wants_xp = self.waits = True

    def pursue(self, test: Test) -> None:
        state = self.state
        condition = test.condition
        kind = condition.type
        self.rests_on_places = self.rests_on_places or kind in ("occupy", "clear")
        if isinstance(test, Measure) and test not in self.measures:
            self.measures.append(test)
        if test in self._pursued or test.holds(state):
            return
        self._pursued.append(test)
        if kind == "spawns" and condition.negate:
            self._remove_spawns(test)
        elif condition.negate or kind == "survive":
            self.waits = True
        elif isinstance(test, Measure):
            self._raise(test)
        elif kind == "take-objectives":
            self._cause("objective-taken", condition.color, test.zones)
        elif kind == "kill":
            self.waits = self.waits or len(in_play(state, self.knowledge, test.kinds)) == 0
            kinds = in_play(state, self.knowledge, test.kinds)
            for enemy in kinds:
                if condition.count or state.on_board[enemy] or not state.kills[enemy]:
                    self._hunt(enemy, test.zones, len(kinds) == 1)
        elif kind == "clear":
            self.waits = self.waits or condition.reserve
            early = condition.reserve and state.decks[SPAWN_DECK].passes == 0  # more will come, so let them
            for enemy in test.kinds:
                if state.on_board[enemy] and not early:
                    self._hunt(enemy, test.zones, False)
        elif kind == "hold":
            for card in test.cards:
                self._obtain(card, count_of(test.cards, card))
        elif kind == "rescue":
            self._rescue(test.cards)
        elif kind == "reach-level":
            self._want_level(test, condition.level)
        elif is_post(test):
            self._post(test)
        elif kind == "occupy":
            self.add("stand", self._nearest(test.zones))
        elif kind == "spawns":
            self._clear_spawns()
        elif kind == "event":
            self._cause(condition.event, condition.subject, test.zones)

    def _raise(self, test: Test) -> None:
        """Add the tasks that make more of what it counts."""
        state, condition = self.state, test.condition
        kind, before = condition.type, len(self.tasks)
        if condition.most != NONE and test.amount(state, NONE, NONE) >= condition.most:
            self._lower(test)
        elif kind == "counter":
            self._bring_about("add-counter", condition.counter)
            self._bring_about("set-counter", condition.counter)
        elif kind == "carrying":
            self._cause("objective-taken", condition.color, vec[i64]())
        elif kind == "cards":
            for card in test.cards:
                self._obtain(card, copies_held(state, card, False) + 1)
        elif kind in ("xp", "level"):
            self.wants_xp = self.waits = True
            self.xp_for_all = condition.count if kind == "level" and condition.who in ("all", "living") else 0
        elif kind == "noise":
            self._cause("noise-made", "", test.zones)
        for task in self.tasks[before:]:
            task.heroes = task.heroes or collector(state, test)
        self.waits = self.waits or len(self.tasks) == before

    def _lower(self, test: Test) -> None:
        kind = test.condition.type
        for action in self.state.catalog.scenario.actions:
            for result in action.payment + action.consequences:
                lowers = result.count < 0 or (result.type == "set-counter" and result.count <= test.condition.most)
                if (kind == "counter" and result.counter == test.condition.counter and lowers) or (
                    result.type == _LOWERED_BY.get(kind)
                ):
                    self._do_mission_actions(action.name, vec[i64]())

    def _earn_xp(self) -> None:
        """From objectives and the mission's gifts; and where no more enemies will come, from those there are."""
        state = self.state
        spawning = len(state.active_spawns()) > 0 and state.rules.spawn_points
        for number, objective in enumerate(state.objectives):
            handy = state.rules.objective_xp and (not spawning or self.is_open_to_party(objective.zone))
            if handy and self.bans.allows_anyone(objective.zone, "take-objective", number):
                self.add("take-objective", objective.zone, number)
        self._bring_about("give-xp")
        if not spawning:
            for enemy in range(state.catalog.kind_count):
                if state.on_board[enemy] and self.killable[enemy]:
                    self._hunt(enemy, vec[i64](), False)
            if not self.tasks:
                self._cause("door-opened", "", vec[i64]())

    def _remove_spawns(self, test: Test) -> None:
        state, before = self.state, len(self.tasks)
        tokens = [it for it in state.spawns if test.covers(it.zone) and test.condition.color in ("", it.color)]
        zones = vec[i64]([i64(token.zone) for token in tokens])
        for kind in ("remove-spawn", "move-spawn"):
            self._bring_about(kind, actions=False)
            for action in state.catalog.scenario.actions:
                if yields(action.consequences, kind):
                    self._do_mission_actions(action.name, zones if is_per_place(action) else vec[i64]())
        if len(self.tasks) == before:
            self.waits = True
            for fugitive in fugitives(state):
                self._hunt(fugitive.kind, vec[i64](), True)

    def _clear_spawns(self) -> None:
        self.waits = True
        self._bring_about("remove-spawn")
        self._bring_about("move-spawn")
        for fugitive in fugitives(self.state):
            self._hunt(fugitive.kind, vec[i64](), True)


def make_agenda(
    state: State, knowledge: Knowledge, travel: Travel, bans: Bans, killable: vec[bool], has_tool: bool
) -> Agenda:
    """By the way with fewest locks; or, if the party can do nothing about those, by one that it can work on."""
    first = agenda = Agenda(state, knowledge, travel, bans, killable, has_tool, locked_for_good(state))
    while not agenda.has_work():
        tried = [door for door in agenda.opening if door not in agenda.shunned]
        if not tried or len(agenda.shunned) + len(tried) >= len(travel.locked):
            return first
        agenda = Agenda(state, knowledge, travel, bans, killable, has_tool, extend(agenda.shunned[:], tried))
    return agenda
