"""Choosing each action by planning the rest of the turn, within a plan for the team."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.choices import Action, Question
from simulator.core.combat import weapons
from simulator.core.hero import GAIN_TRAIT, OPEN_DOOR, POWER_UP, Hero
from simulator.core.movement import leaving_cost
from simulator.core.outfit import Item
from simulator.core.state import State
from simulator.games.black_plague.game import door_roll
from simulator.model.value import NONE
from simulator.tactics.advisor import Advisor
from simulator.tactics.lore import Lore
from simulator.tactics.odds import binomial, success_chance
from strategies.brains.arms import Arm, Armory
from strategies.brains.briefing import Briefing
from strategies.brains.deck_risk import DeckRisk
from strategies.brains.forecast import Approach, Forecast
from strategies.brains.gambits import gambit_worth
from strategies.brains.hands import at_door, expects_fire, loadout_for_the_moment, weigh_reorganizing
from strategies.brains.lookahead import IMPOSSIBLE, Lookahead, Plan
from strategies.brains.memory import Memory
from strategies.brains.spots import Bearing, Spots
from strategies.brains.weights import Weights

# Between equal plans, do first what reveals something.
_REVEALS: Final = 0.02


class TacticianBrain(Advisor):
    def __init__(self, lore: Lore, dice: Dice, weights: Weights, horizon: i64) -> None:
        super().__init__(lore, dice)
        self.weights = weights
        self.horizon = horizon
        self.memory = Memory(lore, weights, self.gear)
        self.approach = Approach(lore, weights)
        self.wish = vec[i64]()  # the loadout that a reorganize action was chosen for
        self._briefing: Briefing | None = None
        self._bearing: Bearing | None = None
        self._risk: DeckRisk | None = None
        self._stamp: i64 = NONE
        # A move reveals nothing, so the plans made before it still hold.
        self._last: Lookahead | None = None
        self._expected: Plan | None = None
        self._expected_at: i64 = NONE

    def adopt(self, weights: Weights, memory: Memory) -> None:
        """Play on in another style, from what this or another brain remembers."""
        self.weights = weights
        self.memory = Memory(self.lore, weights, self.gear)
        self.memory.recall(memory)
        self.approach = Approach(self.lore, weights)
        self._briefing = self._bearing = self._last = None

    def briefing(self, state: State) -> Briefing:
        """Made afresh only when something has happened besides the active hero's moves."""
        stamp = _stamp(state)
        briefing = self._briefing
        if briefing is None or briefing.state is not state or stamp != self._stamp:
            briefing = Briefing(state, self.memory)
            self._briefing, self._bearing, self._stamp = briefing, None, stamp
            self._risk = DeckRisk(state, self.lore, self.weights)
        return briefing

    def _look(self, state: State, hero: Hero) -> Lookahead:
        briefing = self.briefing(state)
        bearing = self._bearing or Bearing(briefing, hero)
        self._bearing = bearing
        risk = self._risk or DeckRisk(state, self.lore, self.weights)
        forecast = Forecast(briefing, self.approach, risk, hero, bearing.way)
        return Lookahead(Spots(forecast, bearing, self.may_leave(state, hero)), self.horizon)

    def act(self, state: State, actions: list[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        worths = self.worths(state, actions)
        best: i64 = len(actions) - 1
        tied: i64 = 1
        for place in range(i64(len(actions)) - 1):
            if worths[place] > worths[best] + 1e-6:
                best, tied = place, 1
            elif worths[place] > worths[best] - 1e-6 and actions[best].kind == actions[place].kind:
                # A fair die between equals, so that a map plays like its mirror image.
                tied += 1
                best = place if self.dice.below(tied) == 0 else best
        look, start = self._last, self._expected
        if actions[best].kind == "move" and look is not None and start is not None:
            self._expected = look.moved(start, actions[best].zone, leaving_cost(state, look.hero))
            self._expected.steps = start.steps
            self._expected_at = state.decisions + 1
        if actions[best].kind != "reorganize":
            self.wish = vec[i64]()
        return actions[best]

    def worths(self, state: State, actions: list[Action]) -> vec[float]:
        """For each action, the worth of the best turn that starts with it."""
        hero = state.heroes[state.active]
        look, start = self._last, self._expected
        if look is None or start is None or not self._as_expected(state, look, start):
            look = self._look(state, hero)
            start = look.start(look.armory.arms)
        arms = look.armory.arms
        if hero.boosts or state.objects:
            arms = [Arm(self.lore, profile) for profile in weapons(state, hero)]
            start.arms = look.armory.arms if hero.boosts else arms
        self._last, self._expected, self._expected_at = look, start, NONE
        worths = vec[float]()
        for action in actions:
            worths = append(worths, self._worth(look, start, arms, action))
        return worths

    def _as_expected(self, state: State, look: Lookahead, plan: Plan) -> bool:
        hero = state.heroes[state.active]
        quiet = state.house is None and not state.objects and self._stamp == _stamp(state)
        return quiet and look.hero is hero and state.decisions == self._expected_at and plan.zone == hero.zone

    def _worth(self, look: Lookahead, start: Plan, arms: list[Arm], action: Action) -> float:
        state, hero = look.state, look.hero
        kind = action.kind
        if kind == "move":
            carries = 0.0 if action.card == NONE else 0.01
            return carries + look.step_into(start, action.zone, leaving_cost(state, hero))
        if action.ability is not None:
            return gambit_worth(look, start, action, action.ability)
        if action.profile is not None:
            for arm in arms:
                if arm.profile.card == action.card and arm.profile.attack is action.profile.attack:
                    return self._attack(look, start, arm, action)
            return IMPOSSIBLE
        if kind == "end-turn":
            return look.standing(start) + 0.002 * float(start.actions + start.moves)
        if kind == "power-up":
            return look.power_up(start, 0 if hero.left(POWER_UP) else 1) + 0.004
        if kind == "gain-trait":
            plan = start.then(0 if hero.left(GAIN_TRAIT) else 1, 3)
            plan.done |= 1
            return look.trait + _REVEALS + look.future(plan)
        if kind == "reload":
            plan = start.then(1, 5)
            plan.arms = Armory(
                self.lore, hero.kit.with_items([Item(item.card, item.slot) for item in hero.kit.items])
            ).arms
            return look.future(plan)
        if kind == "reorganize":
            worth, self.wish = weigh_reorganizing(look, start)
            return worth
        if kind == "house-rule":
            return action.worth * look.briefing.kill + look.future(start.then(min(start.actions, action.amount), 7))
        return self._deed(look, start, action)

    def _attack(self, look: Lookahead, start: Plan, arm: Arm, action: Action) -> float:
        if look.volleys.glance(start.left, start.zone, arm, action.zone, action.amount) <= 0.0:
            return IMPOSSIBLE
        return _REVEALS + look.attack(start, arm, action.zone, action.amount)

    def _deed(self, look: Lookahead, start: Plan, action: Action) -> float:
        number = action.hero if action.kind == "trade" else action.number
        for deed in look.spots.at(start.zone).deeds:
            if deed.kind == action.kind and deed.number == number:
                if deed.kind != "open-door":
                    return _REVEALS * 1.5 + look.do(start, deed, deed.actions)
                return _REVEALS * _door_chance(look.state, action.card) + look.do(
                    start, deed, 0 if look.hero.left(OPEN_DOOR) else 1
                )
        return IMPOSSIBLE

    def answer(self, state: State, question: Question) -> Action:
        if question.topic == "loadout" and state.phase == "players":
            return self._loadout(state, question)
        return super().answer(state, question)

    def _loadout(self, state: State, question: Question) -> Action:
        hero = state.heroes[question.hero]
        wish, self.wish = self.wish, vec[i64]()
        if len(wish) == 0 and hero.on_board:
            wish = loadout_for_the_moment(state, self.memory, hero, question.options)
        for option in question.options:
            if len(wish) and option.cards[0] == wish[0] and option.cards[1] == wish[1] and option.cards[2] == wish[2]:
                return option
        return super().answer(state, question)

    def may_leave(self, state: State, hero: Hero) -> bool:
        """Someone fit stays to cover those who are still far from the exit."""
        if not super().may_leave(state, hero):
            return False
        briefing = self.briefing(state)
        finish = briefing.agenda.finish
        if hero.health > 1 and finish != NONE and self.memory.rounds_stalled(state) < 8:
            for other in briefing.party:
                if other is not hero and briefing.travel.to(finish)[other.zone] > self.weights.straggler:
                    return False
        return True

    def score(self, state: State, question: Question, option: Action) -> float:
        if question.topic == "hero":
            return self._turn_order(self.briefing(state), state.heroes[option.hero])
        return super().score(state, question, option)

    def _turn_order(self, briefing: Briefing, hero: Hero) -> float:
        state, weights = briefing.state, self.weights
        armory = self.memory.armory(hero)
        score = -weights.order_punch * armory.punch - weights.order_xp * float(hero.xp)
        if briefing.agenda.wants_xp:
            score += 3.0 * weights.order_xp * float(hero.xp)
        for ability in hero.kit.abilities:
            score -= 10.0 if ability.effect.when == "last-turn" else 0.0
        if state.crowd[hero.zone]:
            score += -weights.order_beset if armory.endangers else weights.order_beset
        elif armory.endangers:
            for zone in state.layout.in_sight[hero.zone]:
                if state.crowd[zone] and state.layout.range_to(hero.zone, zone) <= armory.reach:
                    score += weights.order_shots
                    break
        heading = self.memory.headings[hero.seat]
        if heading != NONE:
            score -= weights.order_ahead * min(briefing.travel.to(heading)[hero.zone], 20.0)
        if armory.opens_doors and at_door(state, self.memory, hero):
            score += weights.order_door
        if armory.carries_fire and expects_fire(briefing, hero):
            score += -20.0 if briefing.monster != NONE and state.heroes_in(briefing.monster) else 20.0
        return score


def _stamp(state: State) -> i64:
    """Changes with everything that a briefing rests on."""
    stamp = (
        (state.round * 32 + state.active + 1) * 64 + len(state.objectives) + len(state.floor) + len(state.bystanders)
    )
    for marks in (state.layout.is_open, state.fired, state.met):
        for mark in marks:
            stamp = (stamp * 3 + mark) & 0xFFFFFFFFFFFF
    for kind in range(state.setup.kind_count):
        enemy = state.setup.enemies[kind]
        if enemy.figures < 3 or not state.on_board[kind]:
            stamp = (stamp * 5 + state.on_board[kind] + 1) & 0xFFFFFFFFFFFF
    for hero in state.heroes:
        stamp = (stamp * 31 + len(hero.kit.items) + 11 * hero.level + (64 if hero.acted else 0)) & 0xFFFFFFFFFFFF
    return stamp


def _door_chance(state: State, card: i64) -> float:
    if card == NONE:
        return 1.0
    dice, needs = door_roll(state.rules, state.setup.cards[card])
    return 1.0 - binomial(dice, success_chance(needs))[0]
