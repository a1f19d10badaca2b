"""What XP is worth to one hero."""

from mypy_extensions import i64, mypyc_attr

from simulator.core.rules.gains import has_reached
from simulator.core.state.hero import Hero
from strategies.brains.valuation.features import level_floor
from strategies.brains.valuation.prices import Prices


@mypyc_attr(acyclic=True)
class Experience:
    """XP is welcome where it brings a skill without raising the danger level, or where a goal asks for it."""

    def __init__(self, prices: Prices, hero: Hero) -> None:
        situation, weights, state = prices.situation, prices.weights, prices.state
        agenda = situation.agenda
        level = situation.risk.level
        self.each = 0.0
        self.skill = self.lead = self.crossing = 0.0
        self.skill_at = level_floor(state, min(hero.level + 1, 3))
        self.floor = level_floor(state, level)
        self.ceiling = max(level_floor(state, min(level + 1, 3)), self.floor + 1.0)
        if agenda.xp_for_all:
            # Until the horde is as strong as the goal will make it, the party climbs together as usual.
            if level >= min(agenda.xp_for_all, 3):
                self.each = weights.goal_xp * (-1.0 if has_reached(state.rules, hero, agenda.xp_for_all) else 1.0)
                return
            self.each = weights.early_goal_xp
        elif agenda.wants_xp:
            most: i64 = 0
            for other in situation.party:
                most = max(most, other.xp)
            scarce = situation.risk.cards == 0  # so what another takes is lost to the hero who must reach it
            if scarce or situation.way_left < weights.goal_xp_way:
                rival = -3.0 * weights.kill if scarce and most else -weights.other_xp * weights.goal_xp
                self.each = weights.goal_xp if hero.xp >= (most if scarce else most - 1) else rival
                return
            self.each = weights.early_goal_xp if hero.xp >= most - 1 else 0.0
        if hero.level < 3:
            self.skill = situation.game_left * (weights.first_skill if hero.level == 0 else weights.later_skill)
        if level < 3:
            self.lead = prices.of_lead()
            self.crossing = prices.of_level()

    def deters(self, xp: float) -> bool:
        """Whether a few more kills may be worse than none."""
        return self.each < 0.0 or (self.crossing > 0.0 and self.ceiling - 3.0 < xp < self.ceiling)

    def worth(self, xp: float) -> float:
        """Of having so much, which may be an expected value."""
        way = max(min((xp - self.floor) / (self.ceiling - self.floor), 1.0), 0.0)
        gains = self.each * xp + self.skill * _reached(xp, self.skill_at)
        return gains - self.lead * way * way - self.crossing * _reached(xp, self.ceiling)


def _reached(xp: float, threshold: float) -> float:
    return max(min(xp + 1.0 - threshold, 1.0), 0.0)
