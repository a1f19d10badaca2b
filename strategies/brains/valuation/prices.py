"""What things are worth at this point in the game.

Most prices have two parts: a rule of thumb, and how much the thing changes the fitted odds of winning. A fitted
factor for the position then scales their sum.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.state.costs import SEARCH
from simulator.core.state.decks import DECK_NUMBER, EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.model.numbers import EnemyType
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation import features as ft
from strategies.brains.valuation.network import ValueNetwork
from strategies.brains.valuation.scaling import (
    COHESION,
    DEATH,
    DOORS,
    GREED,
    HASTE,
    HUNT,
    KILLS,
    LEVELS,
    LOAD,
    MONSTERS,
    TASKS,
    WOUNDS,
    Scaling,
)

# The price of changing the log odds of winning by 1.
_LOG_ODDS: Final = 100.0


class Prices:
    def __init__(self, situation: Situation, network: ValueNetwork, scaling: Scaling) -> None:
        self.situation = situation
        self.state = situation.state
        self.weights = weights = situation.weights
        self._slopes = vec[float]([0.0] * ft.FEATURES)
        features = ft.features_of(situation)
        self.chance = network.evaluate(features, self._slopes)
        game_left = situation.game_left
        size = float(len(situation.party))
        stalled = float(situation.memory.rounds_stalled(self.state))

        self._factors = factors = scaling.factors(features)
        self.chase_factor = factors[HUNT]
        self.doors = factors[DOORS]
        self.load = factors[LOAD]
        self.monster_factor = factors[MONSTERS]
        self.task_factor = factors[TASKS]

        death = weights.death
        if situation.knowledge.death_loses:
            death = weights.fatal_death + weights.fitted_death * _LOG_ODDS / (1.0 - min(self.chance, 0.85))
        self.death = death * factors[DEATH]
        fitted = weights.fitted_wound * self._harm(ft.WOUNDS) / ft.WOUNDS_UNIT
        self.wound = (weights.wound * (0.3 + 0.7 * game_left) + fitted) * factors[WOUNDS]
        self.cohesion = (weights.last_cohesion + game_left) * factors[COHESION]
        self.kill = weights.kill * (0.3 + 0.7 * game_left) * factors[KILLS]
        fitted = weights.fitted_greed * self._good(ft.STRENGTH) / ft.STRENGTH_UNIT / 20.0
        self.greed = (weights.greed * game_left * game_left + fitted) * factors[GREED]
        self.monster = weights.monster * game_left + weights.fitted_monster * self._harm(ft.MONSTER)
        self.fugitive = self._fugitive()
        fitted = weights.fitted_step * self._harm(ft.WAY) / ft.WAY_UNIT / size
        self.step = (weights.step * self._haste() + fitted) * factors[HASTE] * (1.0 + weights.impatience * stalled)
        self._team_find = -1.0

    def _good(self, feature: i64) -> float:
        return _LOG_ODDS * max(self._slopes[feature], 0.0)

    def _harm(self, feature: i64) -> float:
        return _LOG_ODDS * max(-self._slopes[feature], 0.0)

    def _haste(self) -> float:
        """A move is worth more as the end comes within reach, or a deadline or the last escape draws near."""
        situation, weights = self.situation, self.weights
        haste = 1.0 + weights.finish_haste * (1.0 - situation.game_left)
        deadline = self.state.catalog.scenario.deadline
        if deadline and not situation.agenda.waits:
            pressure = min(situation.rounds_left / float(max(deadline - self.state.round + 1, 1)), 1.5)
            haste += weights.deadline * pressure * pressure
        if situation.escapes and situation.escapes_left <= 0 and self.fugitive < weights.last_fugitive:
            haste += weights.race_haste
        if situation.monster != NONE and not (situation.has_bile and situation.has_torch):
            haste += weights.flight_haste if situation.distance_to_party(situation.monster) <= 2 else 0.0
        return haste

    def _fugitive(self) -> float:
        """An escape leaves a spawn token for the rest of the game, and the last one allowed loses it.

        Neither matters if the game will be won first.
        """
        situation, weights = self.situation, self.weights
        after = situation.rounds_left - 4.0
        for number, escape in enumerate(situation.escapes):
            after = max(after if number else -99.0, situation.rounds_left - escape.rounds)
        left = situation.escapes_left
        if left <= 0:
            return weights.last_fugitive * max(min((after + weights.race_margin) / 3.0, 1.0), 0.05)
        fitted = self._harm(ft.TOKENS) / ft.TOKENS_UNIT + (self._harm(ft.LAST_LIFE) if left == 1 else 0.0)
        usual = weights.fugitive * (0.6 + 0.6 / float(left))
        return (
            self.chase_factor
            * (usual + weights.fitted_fugitive * fitted)
            * max(min(after / weights.token_rounds, 1.0), 0.05)
        )

    def of_enemy(self, kind: EnemyType, distance: i64) -> float:
        """Killing one that is this far from the party, apart from the danger that this removes."""
        situation, weights = self.situation, self.weights
        enemy = self.state.catalog.enemies[kind]
        if enemy.flees:
            return self.fugitive
        if situation.is_monster(kind):
            return self.monster
        sort = ft.sort_of(enemy)
        usual = self.kill * (weights.kill_tough if sort == 2 else weights.kill_fast if sort == 1 else 1.0)
        fitted = (
            self._factors[KILLS]
            * weights.fitted_kill
            * self._harm(ft.HORDE + 3 * sort + ft.band_of(distance))
            / ft.HORDE_UNIT
        )
        return situation.knowledge.menace[kind] * (usual / (1.0 + weights.kill_fade * float(distance)) + fitted)

    def of_miniature(self, kind: EnemyType) -> float:
        """Returning one to the box, so that fewer cards run short."""
        risk, enemy = self.situation.risk, self.state.catalog.enemies[kind]
        if enemy.figures <= 2:
            return 0.0
        spare = self.state.spare_figures(kind)
        fewer = (
            risk.activations(kind, max(spare, 1), risk.cards) - risk.activations(kind, spare + 7, risk.cards)
        ) / 6.0
        fitted = self._harm(ft.ACTIVATIONS if kind == self.situation.knowledge.commonest else ft.OTHER_ACTIVATIONS)
        scarce = float(self.state.on_board[kind]) / float(enemy.figures)
        usual = self.weights.shortage * self.kill * scarce * scarce * self.situation.knowledge.menace[kind]
        return usual + self._factors[KILLS] * fewer * (
            self.weights.shortage_activation + self.weights.fitted_activations * fitted
        )

    def of_level(self) -> float:
        """Raising the danger level now. It falls as the others near the same threshold."""
        situation, weights = self.situation, self.weights
        level = situation.risk.level
        threshold = ft.level_floor(self.state, level + 1)
        lag = 0.0
        for hero in situation.party:
            lag += max(threshold - float(hero.xp), 0.0) / threshold / float(len(situation.party))
        usual = situation.game_left * (weights.to_yellow * lag if level == 0 else weights.to_orange)
        return self._factors[LEVELS] * (usual + weights.fitted_level * self._harm(ft.LEVEL + level))

    def of_lead(self) -> float:
        """Going all the way from one danger level to the brink of the next."""
        usual = self.weights.lead * self.situation.game_left
        return self._factors[LEVELS] * (usual + self.weights.fitted_lead * self._harm(ft.LEAD))

    def of_card(self, hero: Hero, number: i64) -> float:
        """Picking up a card from the floor."""
        state = self.state
        placement = state.floor[number]
        gear = self.situation.memory.gear
        if placement.card:
            gain = gear.of(hero).gain(state.catalog.card_number[placement.card])
        else:
            gain = gear.find(state, hero, DECK_NUMBER[placement.deck] if placement.deck else EQUIPMENT_DECK)
        return self.weights.loot * self.greed * min(gain, 2.5)

    def of_search(self, hero: Hero) -> float:
        """What it finds may also be of use to a friend."""
        state, situation, weights = self.state, self.situation, self.weights
        gear = situation.memory.gear
        if self._team_find < 0.0:
            self._team_find = 0.0
            for other in situation.party:
                self._team_find += gear.find(state, other) / float(len(situation.party))
        for_friends = weights.for_friends * self._team_find if situation.bans.allows_trading(hero) else 0.0
        gear_worth = weights.search_gear * self.greed * (gear.find(state, hero) + for_friends)
        worth = 0.0
        deck = state.decks[EQUIPMENT_DECK]
        size = float(max(deck.size(), 1))
        if len(situation.agenda.sought):
            worth += weights.sought_draw + weights.fitted_sought * self._harm(ft.DRAWS) / ft.DRAWS_UNIT
        for card in situation.agenda.sought:
            worth += weights.sought * float(deck.left[card]) / size
        fire = weights.fitted_fire * (self._good(ft.FIRE_PARTS) + self._good(ft.FIRE)) / 2.0
        fire += 0.0 if situation.monster == NONE else weights.fire_sought * situation.game_left
        for card in range(len(deck.left)):
            bile = situation.knowledge.spills[card] and not situation.has_bile
            if bile or (situation.knowledge.ignites[card] and not situation.has_torch):
                worth += fire * float(deck.left[card]) / size
        worth = gear_worth + self._factors[GREED] * worth
        return weights.search * self.greed + worth * float(1 + hero.dashboard.stats.extra_cards[SEARCH])
