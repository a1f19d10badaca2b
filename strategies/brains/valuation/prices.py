"""What things are worth at this point in the game, by rules of thumb."""

from mypy_extensions import i64

from simulator.core.state.costs import SEARCH
from simulator.core.state.decks import DECK_NUMBER, EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.model.numbers import EnemyType
from simulator.model.value import NONE
from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.evaluation import Outlook
from strategies.brains.valuation.features import FAST, PLAIN, level_floor, sort_of


class Prices:
    def __init__(self, situation: Situation, outlook: Outlook) -> None:
        self.situation = situation
        self.outlook = outlook
        self.state = situation.state
        self.weights = weights = situation.weights
        game_left = situation.game_left
        stalled = float(situation.memory.rounds_stalled(self.state))
        self.death = weights.death
        if situation.knowledge.death_loses or len(situation.party) == 1:
            self.death = weights.fatal_death * (1.0 + 1.0 / (1.0 - min(outlook.evaluation.chance, 0.85)))
        self.wound = weights.wound * (0.55 + 0.45 * game_left)
        self.cohesion = weights.last_cohesion + game_left
        self.kill = weights.kill * (0.3 + 0.7 * game_left)
        self.greed = weights.greed * (0.18 + game_left * game_left)
        self.monster = weights.monster * (0.06 + game_left)
        self.fugitive = self._fugitive()
        self.step = (
            weights.step * self._haste() * (1.0 + weights.impatience * stalled) / float(len(situation.party) + 2)
        )
        # With a long stall or no spawns, a game is unlike those that were learned from, and rules of thumb take over.
        patience = 24.0 if situation.agenda.waits else 14.0
        self.trust = weights.trust * max(min((patience - stalled) / 5.0, 1.0), 0.0) if situation.risk.cards else 0.0
        self._cards_to_come = game_left * (1.0 if situation.risk.cards else 0.2)
        self._team_find = -1.0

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
        return weights.fugitive * (1.0 + 1.2 / float(left)) * max(min(after / weights.token_rounds, 1.0), 0.05)

    def of_enemy(self, kind: EnemyType, distance: i64) -> float:
        """Killing one that is this far from the party, apart from the danger that this removes."""
        situation, weights = self.situation, self.weights
        enemy = self.state.catalog.enemies[kind]
        if enemy.flees:
            return self.fugitive
        if situation.is_monster(kind):
            return self.monster
        sort = sort_of(enemy)
        near = self.kill * (1.0 if sort == PLAIN else weights.kill_fast if sort == FAST else weights.kill_tough)
        return situation.knowledge.menace[kind] * (
            weights.kill_anywhere + near / (1.0 + weights.kill_fade * float(distance))
        )

    def of_miniature(self, kind: EnemyType) -> float:
        """Returning one to the box, so that fewer cards run short."""
        risk, enemy = self.situation.risk, self.state.catalog.enemies[kind]
        if enemy.figures <= 2:
            return 0.0
        spare = self.state.spare_figures(kind)
        fewer = (
            risk.activations(kind, max(spare, 1), risk.cards) - risk.activations(kind, spare + 7, risk.cards)
        ) / 6.0
        scarce = float(self.state.on_board[kind]) / float(enemy.figures)
        usual = self.weights.shortage * self.kill * scarce * scarce * self.situation.knowledge.menace[kind]
        return usual + fewer * self.weights.shortage_activation

    def of_level(self) -> float:
        """Raising the danger level now. It falls as the others near the same threshold."""
        situation, weights = self.situation, self.weights
        level = situation.risk.level
        threshold = level_floor(self.state, level + 1)
        lag = 0.0
        for hero in situation.party:
            lag += max(threshold - float(hero.xp), 0.0) / threshold / float(len(situation.party))
        return self._cards_to_come * (weights.to_yellow * lag if level == 0 else weights.to_orange)

    def of_lead(self) -> float:
        """Going all the way from one danger level to the brink of the next."""
        return self.weights.lead * self._cards_to_come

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
            worth += weights.sought_draw
        for card in situation.agenda.sought:
            worth += weights.sought * float(deck.left[card]) / size
        fire = weights.fire_part
        fire += 0.0 if situation.monster == NONE else weights.fire_sought * situation.game_left
        for card in range(len(deck.left)):
            bile = situation.knowledge.spills[card] and not situation.has_bile
            if bile or (situation.knowledge.ignites[card] and not situation.has_torch):
                worth += fire * float(deck.left[card]) / size
        worth = gear_worth + worth
        return weights.search * self.greed + worth * float(1 + hero.dashboard.stats.extra_cards[SEARCH])
