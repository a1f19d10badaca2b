"""Choosing each action by planning the rest of the turn, within a plan for the team."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.choices import Action, Question
from simulator.core.hero import ANY, GAIN_TRAIT, OPEN_DOOR, POWER_UP, Hero
from simulator.core.moments import ANY_TIME
from simulator.core.movement import leaving_cost
from simulator.core.outfit import Item
from simulator.core.profile import Profile
from simulator.core.state import State
from simulator.games.black_plague.game import door_rerolls
from simulator.model.value import NONE
from simulator.tactics.advisor import Advisor
from simulator.tactics.lore import Lore
from simulator.tactics.odds import door_chance
from strategies.brains.bans import Bans
from strategies.brains.bearing import Bearing
from strategies.brains.briefing import Briefing
from strategies.brains.deeds import Deeds
from strategies.brains.experience import Experience
from strategies.brains.extras import free_gain, worth_considering
from strategies.brains.forecast import Forecast
from strategies.brains.gambits import arm_for, gambit_worth
from strategies.brains.groups import Horde
from strategies.brains.hands import loadout_for_the_moment, weigh_reorganizing
from strategies.brains.inputs import mission_changed, turn_changed
from strategies.brains.lookahead import Lookahead
from strategies.brains.memory import Memory
from strategies.brains.moods import Moods
from strategies.brains.plan import DREW_TRAIT, IMPOSSIBLE, RELOADED, Futures, Plan
from strategies.brains.prices import Prices
from strategies.brains.prospects import Prospects
from strategies.brains.spots import Spots
from strategies.brains.tokens import removal_worth
from strategies.brains.turn_order import most_eager
from strategies.brains.watch import Watch
from strategies.brains.weights import Style, Weights, weights_of

# The numbers of `Prospects` and of `Moods`.
Fit = tuple[tuple[float, ...], tuple[float, ...]]

# Between equal plans, do first what reveals something.
_REVEALS: Final = 0.02
# An attack that looks this good beside the best one on its target is planned through as well.
_CLOSE_RIVAL: Final = 0.8
# Plans run on mean results, so they undervalue an action held back in case the dice go badly. In kills.
_RESERVE: Final = 0.25


class TacticianBrain(Advisor):
    def __init__(self, lore: Lore, dice: Dice, style: Style, fit: Fit, horizon: i64) -> None:
        super().__init__(lore, dice)
        self.weights = weights = weights_of(style)
        self.prospects = Prospects(fit[0])
        self.moods = Moods(fit[1])
        self.horizon = horizon
        self.memory = Memory(lore, weights, self.gear)
        self.wish = vec[i64]()  # the loadout that a reorganize action was chosen for
        self._prices: Prices | None = None
        self._mission_inputs = Watch()
        self._futures = Futures()
        self._look: Lookahead | None = None
        self._turn_inputs = Watch()

    def adopt(self, weights: Weights, memory: Memory) -> None:
        """Play on in another style, from what this or another brain remembers."""
        self.weights = weights
        self.memory.recall(memory, weights)
        self.wish = vec[i64]()
        self._prices = self._look = None

    def prices(self, state: State) -> Prices:
        """With their briefing; made afresh only when something that it rests on has changed."""
        prices = self._prices
        if prices is None or prices.state is not state or mission_changed(self._mission_inputs, prices.briefing):
            prices = Prices(Briefing(state, self.memory), self.prospects, self.moods)
            self._prices, self._look = prices, None
            mission_changed(self._mission_inputs, prices.briefing)
        return prices

    def _lookahead(self, state: State, hero: Hero) -> Lookahead:
        prices = self.prices(state)
        look = self._look
        changed = turn_changed(self._turn_inputs, state, hero)
        if look is None or changed or not look.horde.only_killed() or not look.bans.still_hold():
            look = self._look = None  # first, so that the new one is made in memory that is still in the cache
            bearing = Bearing(prices, hero)
            forecast = Forecast(Horde(prices, hero, bearing.way))
            deeds = Deeds(forecast, bearing, Experience(prices, hero), Bans(state))
            look = Lookahead(Spots(deeds, self._may_leave(prices.briefing, hero)), self.horizon, self._futures)
            self._look = look
        return look

    def act(self, state: State, actions: list[Action]) -> Action:
        hero = state.heroes[state.active]
        actions = worth_considering(state, hero, actions)
        gain = None if state.house is None else free_gain(actions)
        if gain is None:
            return self._best_action(state, actions)
        if hero.kit.moments & hero.just or hero.at_once != ANY:
            # Any other action would let the moment for such an ability or attack pass.
            best = self._best_action(state, [action for action in actions if action.kind != "house-rule"] or actions)
            if best.ability is not None and not best.ability.moment & ANY_TIME:
                return best
            if hero.at_once != ANY and (best.profile is not None or best.ability is not None):
                return best
        return gain

    def _best_action(self, state: State, actions: list[Action]) -> Action:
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
        if actions[best].kind != "reorganize":
            self.wish = vec[i64]()
        return actions[best]

    def worths(self, state: State, actions: list[Action]) -> vec[float]:
        """For each action, the worth of the best turn that starts with it."""
        look = self._lookahead(state, state.heroes[state.active])
        start = look.start()
        worths = vec[float]([0.0] * len(actions))
        for place, action in enumerate(actions):
            worths[place] = IMPOSSIBLE if _is_half_a_pair(action, actions) else self._worth(look, start, action)
            for chore in look.briefing.agenda.chores:
                if chore.kind == action.kind != "end-turn" and chore.zone in (NONE, start.zone):
                    usual = max(worths[place], look.future(start.then(min(start.actions, 1))))
                    worths[place] = usual + self.weights.errand * look.prices.step
        return worths

    def _worth(self, look: Lookahead, start: Plan, action: Action) -> float:
        state, hero = look.state, look.hero
        kind = action.kind
        if action.ability is not None:
            return gambit_worth(look, start, action, action.ability)
        if action.profile is not None:
            return self._attack(look, start, action, action.profile)
        if kind == "move":
            carries = 0.0 if action.card == NONE else 0.01
            return carries + look.step_into(start, action.zone, leaving_cost(state, hero))
        if kind == "end-turn":
            return look.standing(start, look.spots.at(start.zone)) + 0.002 * float(start.actions + start.moves)
        if kind == "power-up":
            return look.power_up(start, 0 if hero.left(POWER_UP) else 1) + 0.004
        if kind == "gain-trait":
            plan = start.then(0 if hero.left(GAIN_TRAIT) else 1)
            plan.record(DREW_TRAIT)
            plan.done |= 1
            return look.trait + _REVEALS + look.future(plan)
        if kind == "reload":
            plan = start.then(1)
            plan.record(RELOADED)
            loaded = hero.kit.with_items([Item(item.card, item.slot) for item in hero.kit.items])
            plan.arms = [arm_for(look, profile) for profile in loaded.outfit.profiles]
            return look.future(plan)
        if kind == "reorganize":
            worth, self.wish = weigh_reorganizing(look, start)
            return worth
        if kind == "house-rule":
            cost = min(start.actions, action.amount)
            reserve = _RESERVE * float(cost) if look.can_fight(start) else 0.0
            return (action.worth - reserve) * look.prices.kill + look.future(start.then(cost))
        return self._deed(look, start, action)

    def _attack(self, look: Lookahead, start: Plan, action: Action, profile: Profile) -> float:
        for arm in start.arms:
            if arm.profile is profile:
                merit = look.merit_of(start, arm, action.zone, action.amount)
                if merit + self.weights.power * float(action.amount) <= 0.0:
                    return IMPOSSIBLE
                best = look.best_opening(start, action.zone)
                if best.arm is not None and merit < _CLOSE_RIVAL * best.merit:
                    return _REVEALS + look.follow(start, best) - (best.merit - merit)
                if arm is best.arm and action.amount == best.power:
                    return _REVEALS + look.follow(start, best)
                return _REVEALS + look.attack(start, arm, action.zone, action.amount)
        # It is boosted, or made with an object.
        arm = arm_for(look, profile)
        if look.volleys.glance(start.zone, arm, action.zone, action.amount) <= 0.0:
            return IMPOSSIBLE
        return _REVEALS + look.attack(start, arm, action.zone, action.amount)

    def _deed(self, look: Lookahead, start: Plan, action: Action) -> float:
        number = action.hero if action.kind == "trade" else action.number
        for deed in look.spots.deeds_at(look.spots.at(start.zone)):
            if deed.number == number and deed.kind == action.kind:
                if not deed.needs_tool:
                    return _REVEALS * 1.5 + look.do(start, deed, deed.actions)
                state = look.state
                chance = 1.0
                if action.card != NONE:
                    chance = door_chance(state.rules, state.setup.cards[action.card], door_rerolls(look.hero.kit))
                return _REVEALS * chance + look.do(start, deed, 0 if look.hero.left(OPEN_DOOR) else 1)
        return IMPOSSIBLE

    def answer(self, state: State, question: Question) -> Action:
        if question.topic == "hero":
            return self.next_to_act(self.prices(state).briefing, question.options)
        if question.topic == "loadout" and state.phase == "players":
            return self._loadout(state, question)
        return super().answer(state, question)

    def next_to_act(self, briefing: Briefing, options: list[Action]) -> Action:
        return most_eager(briefing, options)

    def _loadout(self, state: State, question: Question) -> Action:
        hero = state.heroes[question.hero]
        wish, self.wish = self.wish, vec[i64]()
        if len(wish) == 0 and hero.on_board:
            fire = self.prices(state).briefing if self.memory.armory(hero).carries_fire else None
            wish = loadout_for_the_moment(state, self.memory, fire, hero, question.options)
        for option in question.options:
            if len(wish) and option.cards[0] == wish[0] and option.cards[1] == wish[1] and option.cards[2] == wish[2]:
                return option
        return super().answer(state, question)

    def may_leave(self, state: State, hero: Hero) -> bool:
        return self._may_leave(self.prices(state).briefing, hero)

    def _may_leave(self, briefing: Briefing, hero: Hero) -> bool:
        """Someone fit stays to cover those who are still far from the exit."""
        state = briefing.state
        if not super().may_leave(state, hero):
            return briefing.agenda.leaving
        finish = briefing.agenda.finish
        if hero.health > 1 and finish != NONE and self.memory.rounds_stalled(state) < 8:
            for other in briefing.party:
                if other is not hero and briefing.travel.to(finish)[other.zone] > self.weights.straggler:
                    return False
        return True

    def token_worth(self, state: State, zone: i64) -> float:
        if not any(hero.on_board for hero in state.heroes):
            return 0.0
        return removal_worth(self.prices(state).briefing, zone)


def _is_half_a_pair(action: Action, offered: list[Action]) -> bool:
    """An attack with one weapon, when the same attack with two is on offer and has more dice."""
    one = action.profile
    if one is None or one.weapons > 1 or not one.dual:
        return False
    for other in offered:
        pair = other.profile
        if pair is not None and pair.attack is one.attack and pair.dice > one.dice and other.zone == action.zone:
            return True
    return False
