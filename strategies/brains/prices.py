"""What things are worth at this point in the game.

Most prices have two parts: a rule of thumb, and how much the thing changes the fitted odds of winning. The mood
of the position then scales their sum.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.hero import Hero
from simulator.core.setup import DECK_NUMBER, EQUIPMENT_DECK
from simulator.model.value import NONE
from strategies.brains import measures as m
from strategies.brains.briefing import Briefing
from strategies.brains.moods import (
    COHESION,
    DEATH,
    DOORS,
    ERRANDS,
    GREED,
    HASTE,
    HUNT,
    KILLS,
    LEVELS,
    LOAD,
    MONSTERS,
    WOUNDS,
    Moods,
)
from strategies.brains.prospects import Prospects

# The price of changing the log odds of winning by 1.
_LOG_ODDS: Final = 100.0


class Prices:
    def __init__(self, briefing: Briefing, prospects: Prospects, moods: Moods) -> None:
        self.briefing = briefing
        self.state = briefing.state
        self.weights = weights = briefing.weights
        self._slopes = vec[float]([0.0] * m.MEASURES)
        measures = m.measure(briefing)
        self.chance = prospects.judge(measures, self._slopes)
        outlook = briefing.outlook
        size = float(len(briefing.party))
        stalled = float(briefing.memory.rounds_stalled(self.state))

        self._moods = factors = moods.factors(measures)
        self.keenness = factors[HUNT]
        self.doors = factors[DOORS]
        self.load = factors[LOAD]
        self.dread = factors[MONSTERS]
        self.diligence = factors[ERRANDS]

        death = weights.death
        if briefing.lore.death_loses:
            death = weights.fatal_death + weights.fitted_death * _LOG_ODDS / (1.0 - min(self.chance, 0.85))
        self.death = death * factors[DEATH]
        fitted = weights.fitted_wound * self._harm(m.WOUNDS) / m.WOUNDS_UNIT
        self.wound = (weights.wound * (0.3 + 0.7 * outlook) + fitted) * factors[WOUNDS]
        self.cohesion = (weights.last_cohesion + outlook) * factors[COHESION]
        self.kill = weights.kill * (0.3 + 0.7 * outlook) * factors[KILLS]
        fitted = weights.fitted_greed * self._good(m.STRENGTH) / m.STRENGTH_UNIT / 20.0
        self.greed = (weights.greed * outlook * outlook + fitted) * factors[GREED]
        self.monster = weights.monster * outlook + weights.fitted_monster * self._harm(m.MONSTER)
        self.fugitive = self._fugitive()
        fitted = weights.fitted_step * self._harm(m.WAY) / m.WAY_UNIT / size
        self.step = (weights.step * self._hurry() + fitted) * factors[HASTE] * (1.0 + weights.impatience * stalled)
        self._team_find = -1.0

    def _good(self, measure: i64) -> float:
        return _LOG_ODDS * max(self._slopes[measure], 0.0)

    def _harm(self, measure: i64) -> float:
        return _LOG_ODDS * max(-self._slopes[measure], 0.0)

    def _hurry(self) -> float:
        """A move is worth more as the end comes within reach, or a deadline or the last escape draws near."""
        briefing, weights = self.briefing, self.weights
        hurry = 1.0 + weights.home_run * (1.0 - briefing.outlook)
        deadline = self.state.setup.scenario.deadline
        if deadline and not briefing.agenda.waits:
            pressure = min(briefing.rounds_left / float(max(deadline - self.state.round + 1, 1)), 1.5)
            hurry += weights.deadline * pressure * pressure
        if briefing.flights and briefing.escapes_left <= 0 and self.fugitive < weights.last_fugitive:
            hurry += weights.race
        if briefing.monster != NONE and not (briefing.has_bile and briefing.has_torch):
            hurry += weights.outrun if briefing.distance_to_party(briefing.monster) <= 2 else 0.0
        return hurry

    def _fugitive(self) -> float:
        """An escape leaves a spawn token for the rest of the game, and the last one allowed loses it.

        Neither matters if the game will be won first.
        """
        briefing, weights = self.briefing, self.weights
        after = briefing.rounds_left - 4.0
        for number, flight in enumerate(briefing.flights):
            after = max(after if number else -99.0, briefing.rounds_left - flight.rounds)
        left = briefing.escapes_left
        if left <= 0:
            return weights.last_fugitive * max(min((after + weights.race_margin) / 3.0, 1.0), 0.05)
        fitted = self._harm(m.TOKENS) / m.TOKENS_UNIT + (self._harm(m.LAST_LIFE) if left == 1 else 0.0)
        usual = weights.fugitive * (0.6 + 0.6 / float(left))
        return (
            self.keenness
            * (usual + weights.fitted_fugitive * fitted)
            * max(min(after / weights.token_rounds, 1.0), 0.05)
        )

    def of_enemy(self, kind: i64, distance: i64) -> float:
        """Killing one that is this far from the party, apart from the danger that this removes."""
        briefing, weights = self.briefing, self.weights
        enemy = self.state.setup.enemies[kind]
        if enemy.flees:
            return self.fugitive
        if briefing.is_monster(kind):
            return self.monster
        sort = m.sort_of(enemy)
        usual = self.kill * (weights.kill_tough if sort == 2 else weights.kill_fast if sort == 1 else 1.0)
        fitted = (
            self._moods[KILLS]
            * weights.fitted_kill
            * self._harm(m.HORDE + 3 * sort + m.band_of(distance))
            / m.HORDE_UNIT
        )
        return briefing.lore.menace[kind] * (usual / (1.0 + weights.kill_fade * float(distance)) + fitted)

    def of_miniature(self, kind: i64) -> float:
        """Returning one to the box, so that fewer cards run short."""
        risk, enemy = self.briefing.risk, self.state.setup.enemies[kind]
        if enemy.figures <= 2:
            return 0.0
        spare = self.state.spare_figures(kind)
        fewer = (
            risk.activations(kind, max(spare, 1), risk.cards) - risk.activations(kind, spare + 7, risk.cards)
        ) / 6.0
        fitted = self._harm(m.SURGES if kind == self.briefing.lore.commonest else m.OTHER_SURGES)
        scarce = float(self.state.on_board[kind]) / float(enemy.figures)
        usual = self.weights.shortage * self.kill * scarce * scarce * self.briefing.lore.menace[kind]
        return usual + self._moods[KILLS] * fewer * (self.weights.surge + self.weights.fitted_surge * fitted)

    def of_level(self) -> float:
        """Raising the danger level now. It falls as the others near the same threshold."""
        briefing, weights = self.briefing, self.weights
        level = briefing.risk.level
        threshold = m.level_floor(self.state, level + 1)
        lag = 0.0
        for hero in briefing.party:
            lag += max(threshold - float(hero.xp), 0.0) / threshold / float(len(briefing.party))
        usual = briefing.outlook * (weights.to_yellow * lag if level == 0 else weights.to_orange)
        return self._moods[LEVELS] * (usual + weights.fitted_level * self._harm(m.LEVEL + level))

    def of_lead(self) -> float:
        """Going all the way from one danger level to the brink of the next."""
        usual = self.weights.lead * self.briefing.outlook
        return self._moods[LEVELS] * (usual + self.weights.fitted_lead * self._harm(m.LEAD))

    def of_card(self, hero: Hero, number: i64) -> float:
        """Picking up a card from the floor."""
        state = self.state
        placement = state.floor[number]
        gear = self.briefing.memory.gear
        if placement.card:
            gain = gear.of(hero).gain(state.setup.card_number[placement.card])
        else:
            gain = gear.find(state, hero, DECK_NUMBER[placement.deck] if placement.deck else EQUIPMENT_DECK)
        return self.weights.loot * self.greed * min(gain, 2.5)

    def of_search(self, hero: Hero) -> float:
        """What it finds may also be of use to a friend."""
        state, briefing, weights = self.state, self.briefing, self.weights
        gear = briefing.memory.gear
        if self._team_find < 0.0:
            self._team_find = 0.0
            for other in briefing.party:
                self._team_find += gear.find(state, other) / float(len(briefing.party))
        for_friends = weights.for_friends * self._team_find if briefing.bans.allows_trading(hero) else 0.0
        arms = weights.search_gear * self.greed * (gear.find(state, hero) + for_friends)
        worth = 0.0
        deck = state.decks[EQUIPMENT_DECK]
        size = float(max(deck.size(), 1))
        if len(briefing.agenda.sought):
            worth += weights.sought_draw + weights.fitted_sought * self._harm(m.DRAWS) / m.DRAWS_UNIT
        for card in briefing.agenda.sought:
            worth += weights.sought * float(deck.left[card]) / size
        fire = weights.fitted_fire * (self._good(m.FIRE_PARTS) + self._good(m.FIRE)) / 2.0
        fire += 0.0 if briefing.monster == NONE else weights.fire_sought * briefing.outlook
        for card in range(len(deck.left)):
            bile = briefing.lore.spills[card] and not briefing.has_bile
            if bile or (briefing.lore.ignites[card] and not briefing.has_torch):
                worth += fire * float(deck.left[card]) / size
        worth = arms + self._moods[GREED] * worth
        return weights.search * self.greed + worth * float(1 + hero.kit.passive("draw-more", "search"))
