"""The actions of fixed worth that a zone allows the hero whose turn it is."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simulator.core.map.paths import FAR
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.mechanisms.bystanders import LOOSE, UNREVEALED
from simulator.mechanisms.searching import can_search, has_search_left, search_cost
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE
from strategies.brains.danger.forecast import Forecast
from strategies.brains.facts.bans import Bans
from strategies.brains.facts.travel import UNREACHABLE
from strategies.brains.mission.hazards import forbidden_conditions
from strategies.brains.team.course import Course
from strategies.brains.valuation.experience import Experience

_READY: Final = 0.75


@mypyc_attr(acyclic=True)
class Interaction:
    def __init__(self, kind: str, number: i64, worth: float, serial: i64) -> None:
        self.kind = kind
        self.number = number
        self.worth = worth
        self.serial = serial  # a plan does only one interaction with each
        self.bit: i64 = 1 << serial
        self.actions: i64 = 1
        self.power: i64 = 0
        self.needs_clear = False
        self.needs_tool = False
        self.rooms: i64 = NONE  # that a door makes spawn
        self.arrives = False  # it is the hero's task, or opens the way to it: nothing beyond can be planned
        self.progress = 0.0  # the progress that it then leaves the hero with
        self.haste = 0.0  # its price when the hero has no action left after it


class Interactions:
    def __init__(self, forecast: Forecast, course: Course, experience: Experience, bans: Bans) -> None:
        self.bans = bans
        self.forecast = forecast
        self.prices = forecast.prices
        self.situation = forecast.situation
        self.state = forecast.state
        self.weights = forecast.weights
        self.hero: Hero = forecast.hero
        self.course = course
        self.experience = experience
        # Friends who have yet to act can go on from a task that is done, and one passed by must be come back for.
        steps = self.weights.task
        for ally in forecast.allies:
            steps += 0.0 if ally.acted else self.weights.task_early
        aside = self.situation.memory.assigned[self.hero.seat] == NONE
        self._task_worth = self.prices.step * (steps + (self.weights.task_aside if aside else 0.0))
        self._search = -1.0
        self._serial: i64 = 1

    def forget(self) -> None:
        self._search = -1.0

    @property
    def search(self) -> float:
        if self._search < 0.0:
            self._search = max(self.prices.of_search(self.hero), 0.0)
        return self._search

    def at(self, zone: Zone) -> list[Interaction]:
        interactions: list[Interaction] = []
        self._add_tasks(interactions, zone)
        self._add_doors(interactions, zone)
        self._add_search(interactions, zone)
        self._add_trade(interactions, zone)
        return interactions

    def _add(self, interactions: list[Interaction], zone: Zone, kind: str, number: i64, worth: float) -> Interaction:
        self._serial = self._serial % 60 + 1
        interaction = Interaction(kind, number, worth, self._serial)
        task = self.course.task
        listed = NONE if kind == "rescue" else number
        wanted = self.situation.agenda.find(kind, zone, listed)
        if wanted is not None and not wanted.suits(self.hero.seat):
            return interaction
        if wanted is not None:
            interaction.worth += self._task_worth
        if task is not None and task.zone == zone and task.kind == kind and task.number == listed:
            interaction.arrives = True
            interaction.progress = self.course.progress(zone, 0.0)
        if interaction.worth > 0.0 and self.bans.allows_interaction(self.hero, zone, kind, number):
            interactions.append(interaction)
        return interaction

    def _add_tasks(self, interactions: list[Interaction], zone: Zone) -> None:
        state, agenda = self.state, self.situation.agenda
        for number, objective in enumerate(state.objectives):
            if objective.zone != zone:
                continue
            needed = agenda.find("take-objective", zone, number) is not None
            if needed or not forbidden_conditions(state):
                xp = float(self.hero.xp)
                worth = self.experience.worth(xp + float(state.rules.objective_xp)) - self.experience.worth(xp)
                # Someone has to take it, though another hero may do so more cheaply.
                floor = -self.weights.objective_xp_limit * self._task_worth
                spared = self.experience.each < -self.weights.kill
                self._add(
                    interactions, zone, "take-objective", number, max(worth, floor) if needed and not spared else worth
                )
        for number, placement in enumerate(state.floor):
            if placement.zone == zone:
                interaction = self._add(interactions, zone, "collect", number, self.prices.of_card(self.hero, number))
                interaction.needs_clear = state.rules.collect_needs_clear
        for number, bystander in enumerate(LOOSE.of(state)):
            if bystander.zone == zone:
                self._add(interactions, zone, "rescue", number, self.weights.rescue).needs_clear = True
        for task in agenda.tasks:
            if task.zone == zone and task.kind == "mission":
                printed = state.catalog.scenario.actions[task.number]
                interaction = self._add(
                    interactions, zone, "mission", task.number, self.weights.power * float(printed.power)
                )
                interaction.actions, interaction.power = printed.actions, printed.power

    def _add_doors(self, interactions: list[Interaction], zone: Zone) -> None:
        """Only a door on the best way to the task, or one that is a task itself."""
        state, travel, way = self.state, self.situation.travel, self.course.way
        for door in state.catalog.board.doors_of[zone]:
            if state.paths.is_open[door] or door in travel.locked:
                continue
            beyond = state.catalog.board.across(door, zone)
            length = travel.door_length(door, beyond, 0.0)
            on_the_way = len(way) > 0 and way[zone] < UNREACHABLE and way[beyond] + length + 1.0 <= way[zone] + 0.01
            if not on_the_way and self.situation.agenda.find("open-door", zone, door) is None:
                continue
            interaction = self._add(interactions, zone, "open-door", door, 1e-9)
            interaction.needs_tool = True
            if on_the_way:
                interaction.arrives = True
                interaction.progress = self.course.progress(zone, length) + self.weights.door_opened * self.course.step
            self._price_opening(interaction, zone, travel.rooms[beyond])
            if self._exposes_escort(beyond):
                interaction.worth -= self._unreadiness(zone) * self.weights.needed_bystander

    def _exposes_escort(self, beyond: Zone) -> bool:
        """Whether a bystander whom the mission cannot lose is shut in there."""
        state, knowledge = self.state, self.situation.knowledge
        for bystander in (*UNREVEALED.of(state), *LOOSE.of(state)):
            behind = state.paths.distance(beyond, bystander.zone) < FAR
            needed = bystander.card != "" and knowledge.wanted[state.catalog.card_number[bystander.card]] > 0
            if needed and behind and self.situation.distance_to_party(bystander.zone) >= FAR:
                return True
        return False

    def _unreadiness(self, zone: Zone) -> float:
        """How far the party falls short of having most of a round's actions to spend at this door.

        It fades as the rounds go by, since the party may never gather.
        """
        everything = at_hand = 0.0
        for hero in self.situation.party:
            actions = self.situation.memory.capabilities(hero).actions
            left = hero.left(ANY) if hero is self.hero else 0 if hero.acted else actions
            everything += float(actions)
            at_hand += float(max(left - self.state.paths.distance(hero.zone, zone), 0))
        patience = max(1.0 - float(self.situation.memory.rounds_stalled(self.state)) / 8.0, 0.0)
        return patience * max(_READY - at_hand / max(everything, 1.0), 0.0)

    def _price_opening(self, interaction: Interaction, zone: Zone, rooms: i64) -> None:
        """A building is best opened early in a round, with everyone at hand."""
        interaction.rooms = rooms
        if rooms == 0:
            return
        ready = expected = 1.0
        for ally in self.forecast.allies:
            distance = self.state.paths.distance(ally.zone, zone)
            ready += 1.0 if distance <= 2 and not ally.acted else 0.0
            expected += 1.0 if distance <= 5 else 0.2
        let_out = self.weights.door_risk * float(rooms) * self.situation.risk.menace / expected
        activations = self.weights.door_activations * self.forecast.activation_risk(zone, rooms)
        interaction.worth -= let_out * (expected - ready) + activations
        interaction.haste = let_out

    def _add_search(self, interactions: list[Interaction], zone: Zone) -> None:
        state, hero = self.state, self.hero
        if not self.situation.knowledge.searches or not has_search_left(state, hero):
            return
        allowed = state.catalog.board.searchable[zone] or can_search(state, hero, zone)
        if allowed and self.bans.allows_interaction(hero, zone, "search"):
            interaction = Interaction("search", NONE, self.search, serial=0)
            interaction.needs_clear = True
            interaction.actions = hero.ordinary_actions(search_cost(state, hero, zone))
            interactions.append(interaction)

    def _add_trade(self, interactions: list[Interaction], zone: Zone) -> None:
        task = self.course.task
        best: Seat = NONE
        most = 0.1
        for ally in self.forecast.allies:
            if ally.zone == zone and self.bans.allows_interaction(self.hero, zone, "trade", ally.seat):
                gain = self.situation.memory.gear.best_trade(self.hero, self.state.heroes[ally.seat])
                meets = gain > 0.1 and task is not None and task.kind == "meet" and task.number == ally.seat
                worth = self.weights.trade * self.prices.greed * gain + (self.weights.meeting if meets else 0.0)
                if gain > 0.05 and worth > most:
                    best, most = ally.seat, worth
        if best != NONE:
            self._add(interactions, zone, "trade", best, most)
