"""What the team carries from one decision to the next."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import same_numbers, sum_of
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.mechanisms.bystanders import RESCUED
from simulator.model.numbers import Zone
from simulator.model.value import NONE
from simulator.tactics.gear import Appraiser
from simulator.tactics.knowledge import Knowledge
from strategies.brains.facts.approach import approaches
from strategies.brains.facts.bans import Bans
from strategies.brains.facts.travel import Travel
from strategies.brains.facts.weapons import Capabilities
from strategies.brains.facts.weights import Weights


class Memory:
    def __init__(self, knowledge: Knowledge, weights: Weights, gear: Appraiser) -> None:
        self.knowledge = knowledge
        self.weights = weights
        self.gear = gear
        self.approaches = approaches(knowledge, weights)
        self.headings = vec[i64]([NONE] * knowledge.catalog.seats)  # by seat: the zone of the main task
        self.assigned = self.headings[:]  # and what they were last sent to do: that zone, or NONE for a side task
        self.rally: Zone = NONE  # where everyone has been told to end this round
        self._capabilities: list[Capabilities | None] = [None] * knowledge.catalog.seats
        self._travel: Travel | None = None
        self._bans: Bans | None = None
        self._bans_round: i64 = NONE
        self._barred = vec[i64]()
        self._milestones: i64 = NONE
        self._last_progress: i64 = 0

    def capabilities(self, hero: Hero) -> Capabilities:
        capabilities = self._capabilities[hero.seat]
        if capabilities is None or capabilities.dashboard is not hero.dashboard:
            capabilities = Capabilities(self.knowledge, hero.dashboard, capabilities)
            self._capabilities[hero.seat] = capabilities
        return capabilities

    def bans(self, state: State) -> Bans:
        """For the team's plans, as they stood when first asked in this round."""
        bans = self._bans
        if bans is None or bans.state is not state or (bans.any and self._bans_round != state.round):
            bans = self._bans = Bans(state)
            self._bans_round = state.round
            self._barred = bans.barred_steps()
        return bans

    def travel(self, state: State) -> Travel:
        self.bans(state)
        travel = self._travel
        if travel is None or not travel.is_current(state) or not same_numbers(travel.barred, self._barred):
            travel = Travel(state, self.weights, self._barred)
            self._travel = travel
        return travel

    def recall(self, other: "Memory", weights: Weights) -> None:
        """Take over what a memory, perhaps this one, knows of the game, to play on with these weights."""
        if weights is not self.weights:
            self.weights = weights
            self.approaches = approaches(self.knowledge, weights)
        self._travel = other._travel  # no style changes the weights that it rests on
        self.rally = NONE
        self.headings = other.headings[:]
        self.assigned = other.assigned[:]
        self._milestones = other._milestones
        self._last_progress = other._last_progress

    def rounds_stalled(self, state: State) -> i64:
        milestones: i64 = len(state.taken) + len(RESCUED.of(state)) - len(state.floor) + 1000
        milestones += sum_of(state.paths.is_open) + sum_of(state.met) + sum_of(state.progress)
        milestones += state.carriers.count(NONE)
        if milestones != self._milestones:
            self._milestones = milestones
            self._last_progress = state.round
        return max(state.round - self._last_progress - 1, 0)
