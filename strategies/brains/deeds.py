"""The actions of fixed worth that a zone allows the hero whose turn it is."""

from mypy_extensions import i64, mypyc_attr

from simulator.core.hero import SEARCH, Hero
from simulator.games.black_plague.game import can_search, scavenges
from simulator.model.value import NONE
from strategies.brains.bans import Bans
from strategies.brains.bearing import Bearing
from strategies.brains.experience import Experience
from strategies.brains.forecast import Forecast
from strategies.brains.traps import taboos
from strategies.brains.travel import UNREACHABLE


@mypyc_attr(acyclic=True)
class Deed:
    def __init__(self, kind: str, number: i64, worth: float, serial: i64) -> None:
        self.kind = kind
        self.number = number
        self.worth = worth
        self.serial = serial  # a plan does only one deed with each
        self.bit: i64 = 1 << serial
        self.actions: i64 = 1
        self.power: i64 = 0
        self.needs_clear = False
        self.needs_tool = False
        self.arrives = False  # it is the hero's errand, or opens the way to it: nothing beyond can be planned
        self.progress = 0.0  # the standing that it then leaves the hero with
        self.haste = 0.0  # its price when the hero has no action left after it


class Deeds:
    def __init__(self, forecast: Forecast, bearing: Bearing, experience: Experience, bans: Bans) -> None:
        self.bans = bans
        self.forecast = forecast
        self.prices = forecast.prices
        self.briefing = forecast.briefing
        self.state = forecast.state
        self.weights = forecast.weights
        self.hero: Hero = forecast.hero
        self.bearing = bearing
        self.experience = experience
        # Friends who have yet to act can go on from an errand that is done, and one passed by must be come back for.
        steps = self.weights.errand
        for mate in forecast.mates:
            steps += 0.0 if mate.acted else self.weights.errand_early
        aside = self.briefing.memory.squads[self.hero.seat] == NONE
        self._errand_worth = (
            self.prices.diligence * self.prices.step * (steps + (self.weights.errand_aside if aside else 0.0))
        )
        self._search = -1.0
        self._marks: i64 = 1

    def forget(self) -> None:
        self._search = -1.0

    @property
    def search(self) -> float:
        if self._search < 0.0:
            self._search = max(self.prices.of_search(self.hero), 0.0)
        return self._search

    def at(self, zone: i64) -> list[Deed]:
        deeds: list[Deed] = []
        self._add_errands(deeds, zone)
        self._add_doors(deeds, zone)
        self._add_search(deeds, zone)
        self._add_trade(deeds, zone)
        return deeds

    def _add(self, deeds: list[Deed], zone: i64, kind: str, number: i64, worth: float) -> Deed:
        self._marks = self._marks % 60 + 1
        deed = Deed(kind, number, worth, self._marks)
        errand = self.bearing.errand
        listed = NONE if kind == "rescue" else number
        if self.briefing.agenda.find(kind, zone, listed) is not None:
            deed.worth += self._errand_worth
        if errand is not None and errand.zone == zone and errand.kind == kind and errand.number == listed:
            deed.arrives = True
            deed.progress = self.bearing.progress(zone, 0.0)
        if deed.worth > 0.0 and self.bans.allows_task(self.hero, zone, kind, number):
            deeds.append(deed)
        return deed

    def _add_errands(self, deeds: list[Deed], zone: i64) -> None:
        state, agenda = self.state, self.briefing.agenda
        for number, objective in enumerate(state.objectives):
            if objective.zone != zone:
                continue
            needed = agenda.find("take-objective", zone, number) is not None
            if needed or not taboos(state):
                xp = float(self.hero.xp)
                worth = self.experience.worth(xp + float(state.rules.objective_xp)) - self.experience.worth(xp)
                # Someone has to take it, though another hero may do so more cheaply.
                floor = -self.weights.reluctant_taker * self._errand_worth
                spared = self.experience.each < -self.weights.kill
                self._add(deeds, zone, "take-objective", number, max(worth, floor) if needed and not spared else worth)
        for number, placement in enumerate(state.floor):
            if placement.zone == zone:
                deed = self._add(deeds, zone, "collect", number, self.prices.of_card(self.hero, number))
                deed.needs_clear = self.briefing.lore.has_power
        for number, bystander in enumerate(state.bystanders):
            if bystander.zone == zone:
                self._add(deeds, zone, "rescue", number, self.weights.rescue).needs_clear = True
        for errand in agenda.errands:
            if errand.zone == zone and errand.kind == "mission":
                printed = state.setup.scenario.actions[errand.number]
                deed = self._add(deeds, zone, "mission", errand.number, self.weights.power * float(printed.power))
                deed.actions, deed.power = printed.actions, printed.power

    def _add_doors(self, deeds: list[Deed], zone: i64) -> None:
        """Only a door on the best way to the errand, or one that is an errand itself."""
        state, travel, way = self.state, self.briefing.travel, self.bearing.way
        for door in state.setup.board.doors_of[zone]:
            if state.layout.is_open[door] or door in travel.locked:
                continue
            beyond = state.setup.board.across(door, zone)
            length = travel.door_length(door, beyond, 0.0)
            on_the_way = len(way) > 0 and way[zone] < UNREACHABLE and way[beyond] + length + 1.0 <= way[zone] + 0.01
            if not on_the_way and self.briefing.agenda.find("open-door", zone, door) is None:
                continue
            deed = self._add(deeds, zone, "open-door", door, 1e-9)
            deed.needs_tool = True
            if on_the_way:
                deed.arrives = True
                deed.progress = (
                    self.bearing.progress(zone, length)
                    + self.weights.door_opened * self.prices.diligence * self.bearing.step
                )
            self._price_opening(deed, zone, travel.rooms[beyond])

    def _price_opening(self, deed: Deed, zone: i64, rooms: i64) -> None:
        """A building is best opened early in a round, with everyone at hand."""
        if rooms == 0:
            return
        ready = expected = 1.0
        for mate in self.forecast.mates:
            distance = self.state.layout.distance(mate.zone, zone)
            ready += 1.0 if distance <= 2 and not mate.acted else 0.0
            expected += 1.0 if distance <= 5 else 0.2
        let_out = self.weights.door_risk * float(rooms) * self.briefing.risk.menace / expected
        surges = self.weights.door_surge * self.forecast.activation_risk(zone, rooms)
        deed.worth -= self.prices.doors * (let_out * (expected - ready) + surges)
        deed.haste = self.prices.doors * let_out

    def _add_search(self, deeds: list[Deed], zone: i64) -> None:
        state, hero = self.state, self.hero
        if not self.briefing.lore.searches or hero.draws >= state.rules.searches:
            return
        allowed = state.setup.board.room[zone] or can_search(state, hero, zone)
        if allowed and self.bans.allows_task(hero, zone, "search"):
            deed = Deed("search", NONE, self.search, 0)
            deed.needs_clear = True
            deed.actions = 0 if hero.left(SEARCH) or scavenges(state, hero, zone) else 1
            deeds.append(deed)

    def _add_trade(self, deeds: list[Deed], zone: i64) -> None:
        errand = self.bearing.errand
        best: i64 = NONE
        most = 0.1
        for mate in self.forecast.mates:
            if mate.zone == zone and self.bans.allows_task(self.hero, zone, "trade", mate.seat):
                gain = self.briefing.memory.gear.best_trade(self.hero, self.state.heroes[mate.seat])
                meets = gain > 0.1 and errand is not None and errand.kind == "meet" and errand.number == mate.seat
                worth = self.weights.trade * self.prices.greed * gain + (self.weights.meeting if meets else 0.0)
                if gain > 0.05 and worth > most:
                    best, most = mate.seat, worth
        if best != NONE:
            self._add(deeds, zone, "trade", best, most)
