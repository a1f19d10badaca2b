"""A hero in play, and the actions that they have left."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.counts import count_of
from simulator.core.kinds.ability import Ability, Modifier
from simulator.core.state.costs import ANY, COMBAT, MAGIC, MELEE, SPELL, Cost, Purpose, is_good_for
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.moments import Moment
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Hero:
    def __init__(self, seat: Seat, dashboard: Dashboard, zone: Zone, spent: vec[i64]) -> None:
        self.seat = seat
        self.dashboard = dashboard
        self.zone = zone  # NONE once dead or gone
        self.alive = True
        self.wounds: i64 = 0
        self.xp: i64 = 0
        self.level: i64 = NONE  # until the Blue skill is learnt
        self.lapped: i64 = 0  # the most XP past Red that has had its reward
        self.power: i64 = 0  # which costs may ask for, in a game that gives any
        self.hidden = False  # enemies ignore the hero
        self.granted: tuple[tuple[int, Ability], ...] = ()  # effects, each with the round in which it holds
        self.acted = False  # has had this round's turn
        self.gifted: i64 = 0  # actions given for the next turn
        # By purpose. It is counted against the allowance, so that a skill gained in mid-turn works at once.
        self.spent = spent
        self.at_once: Purpose = ANY  # a free action that the next action must use, or lose
        self.used = vec[i64]()  # once-a-turn abilities
        self.boosts: tuple[Modifier, ...] = ()  # bought for the next attack
        self.limited = vec[Purpose]()  # the actions of this turn that may be taken only so often; replaced, not changed
        self.turn_length: i64 = 0
        self.just: Moment = 0  # the moment that the last action made: AFTER_MOVE or AFTER_KILL
        # Of the last attack since the turn began.
        self.hits: i64 = 0
        self.sixes: i64 = 0
        self.kills: i64 = 0

    def copy(self) -> "Hero":
        hero = Hero(self.seat, self.dashboard, self.zone, self.spent[:])
        hero.alive = self.alive
        hero.wounds = self.wounds
        hero.xp = self.xp
        hero.level = self.level
        hero.lapped = self.lapped
        hero.granted = self.granted
        hero.power = self.power
        hero.hidden = self.hidden
        hero.acted = self.acted
        hero.gifted = self.gifted
        hero.at_once = self.at_once
        if len(self.used):
            hero.used = self.used[:]
        hero.boosts = self.boosts
        hero.limited = self.limited
        hero.turn_length = self.turn_length
        hero.just = self.just
        hero.hits = self.hits
        hero.sixes = self.sixes
        hero.kills = self.kills
        return hero

    @property
    def name(self) -> str:
        return self.dashboard.character.id

    @property
    def health(self) -> i64:
        return max(self.dashboard.character.health - self.wounds, 0)

    @property
    def on_board(self) -> bool:
        return self.zone != NONE

    @property
    def exited(self) -> bool:
        return self.alive and self.zone == NONE

    def is_among(self, who: str) -> bool:
        """`who` is as a mission writes it."""
        return who in ("any", "all") or (self.alive if who == "living" else who == self.name)

    def refresh(self) -> None:
        """Get ready for a new turn."""
        for purpose in range(i64(len(self.spent))):
            self.spent[purpose] = 0
        self.spent[ANY] = -self.gifted
        self.at_once = ANY
        self.gifted = self.turn_length = self.hits = self.sixes = self.kills = 0
        self.used = vec[i64]()
        self.limited = vec[Purpose]()
        self.just = 0

    def count_towards_limit(self, purpose: Purpose) -> None:
        self.limited = append(self.limited[:], purpose)

    def times_taken(self, purpose: Purpose) -> i64:
        return count_of(self.limited, purpose)

    def left(self, purpose: Purpose) -> i64:
        return max(self.dashboard.stats.allowance[purpose] - self.spent[purpose], 0)

    def free_action(self, purpose: Purpose) -> Purpose:
        """The narrowest kind of action left that is good for this purpose; ANY if there is no free one."""
        if self.at_once != ANY and is_good_for(self.at_once, purpose):
            return self.at_once
        if self.left(purpose):
            return purpose
        if purpose == MAGIC and self.left(SPELL):
            return SPELL
        if MELEE <= purpose <= MAGIC and self.left(COMBAT):
            return COMBAT
        return ANY

    def has_free_attack(self) -> bool:
        for purpose in range(i64(MELEE), i64(SPELL + 1)):
            if self.left(purpose):
                return True
        return self.at_once != ANY

    def can_pay(self, purpose: Purpose, actions: i64, surcharge: i64 = 0) -> bool:
        short = actions + surcharge - self.left(ANY)
        return short <= 0 or (short == 1 and actions > 0 and self.free_action(purpose) != ANY)

    def actions_for(self, purpose: Purpose) -> i64:
        """The ordinary actions that one action of this purpose takes: none if a free one pays."""
        return 1 if self.free_action(purpose) == ANY else 0

    def ordinary_actions(self, cost: Cost) -> i64:
        """Those that a cost would use up, with a free action counted."""
        is_free = cost.actions > 0 and self.free_action(cost.purpose) != ANY
        return cost.actions + cost.surcharge - (1 if is_free else 0)

    def pay(self, cost: Cost) -> None:
        free = self.free_action(cost.purpose) if cost.actions else i64(ANY)
        self.spent[ANY] += self.ordinary_actions(cost)
        self.power -= cost.power
        if free != ANY:
            self.spent[free] += 1
        if self.at_once != ANY and (free == self.at_once or not cost.prepares_attack):
            self.spent[self.at_once] += 0 if free == self.at_once else 1
            self.at_once = ANY
