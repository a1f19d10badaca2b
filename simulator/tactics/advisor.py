"""The default answer to every lesser choice: each option gets a score, and the first of the best is taken."""

from typing import Final

from librt.vecs import remove, vec
from mypy_extensions import i64

from simulator.core.chance import Dice
from simulator.core.kinds.ability import Ability
from simulator.core.rules.dice import success_chance
from simulator.core.rules.gains import copies_held, has_reached
from simulator.core.state.hero import Hero
from simulator.core.state.moments import LAST_TURN
from simulator.core.state.options import Option, Question
from simulator.core.state.plugins import Players
from simulator.core.state.state import State
from simulator.model.numbers import CardId, Zone
from simulator.model.value import NONE
from simulator.tactics.attack_odds import AttackOdds
from simulator.tactics.follow_ups import FATAL, fire_is_safe, forced_friendly_fire, friendly_fire, own_wounds
from simulator.tactics.gear import Appraisal, Appraiser
from simulator.tactics.knowledge import Knowledge
from simulator.tactics.odds import rerolled_results
from simulator.tactics.threat import best_to_wound, exposure, line_menace, threat_from

# What one Power, or one card given up, must buy; in ordinary enemies.
_POWER: Final = 0.4
_CARD: Final = 0.6


class Advisor(Players):
    def __init__(self, knowledge: Knowledge, dice: Dice) -> None:
        self.knowledge = knowledge
        self.dice = dice
        self.gear = Appraiser(knowledge)

    def act(self, state: State, actions: list[Option]) -> Option:
        return actions[-1]

    def answer(self, state: State, question: Question) -> Option:
        if question.topic == "wound":
            return best_to_wound(self.knowledge, state, question)
        best = question.options[0]
        highest = -1e18
        for option in question.options:
            score = self.score(state, question, option)
            if score > highest + 1e-9:
                best, highest = option, score
        return best

    def score(self, state: State, question: Question, option: Option) -> float:
        topic = question.topic
        if option.kind in ("decline", "keep", "stay", "done"):
            return 0.0
        if topic == "hero":
            return _eagerness(state.heroes[option.hero])
        if topic == "target":
            return self.knowledge.menace[option.enemy]
        if topic == "route":
            return self._route(state, question, option.zone)
        if topic == "room":
            return float(state.paths.distance(question.zone, option.zone))
        if topic == "spawn-token":
            return _token_for_goals(state, option) + self.token_worth(state, option.zone)
        if topic == "spawn-card":
            return -line_menace(
                self.knowledge, state, state.catalog.spawn_cards[option.number].lines[state.danger_level()]
            )
        if topic == "bystander-route":
            return -exposure(self.knowledge, state, option.zone)
        if topic == "shove":
            health = 0.5 if option.hero == NONE else float(state.heroes[option.hero].health)
            return -(1.0 + exposure(self.knowledge, state, option.to)) / health
        if topic == "starting-card":
            taker = state.heroes[option.hero]
            return self.gear.of(taker).gain(option.card) - self._usual_gain(state, option.card)
        return self._score_for_hero(state, question, state.heroes[question.hero], option)

    def _score_for_hero(self, state: State, question: Question, hero: Hero, option: Option) -> float:
        topic = question.topic
        if topic == "loadout":
            return self.gear.of(hero).of_loadout(option.cards)
        if topic == "discard":
            return -self.gear.of(hero).loss(option.card) - 0.3 * self._use_to_others(state, hero, option.card)
        if topic == "trade":
            partner = state.heroes[option.hero]
            giver, taker = (hero, partner) if option.kind == "give" else (partner, hero)
            return self.gear.transfer(self.gear.of(giver), self.gear.of(taker), option.card) - 0.03
        if topic == "pick":
            needed = copies_held(state, option.card, False) < self.knowledge.wanted[option.card]
            return self.gear.of(hero).gain(option.card) + (100.0 if needed else 0.0)
        if topic == "skill":
            return Appraisal(self.knowledge, hero.dashboard.with_skill(option.number)).best.strength
        if topic == "reroll":
            return 1.0 if self._rolls_again(state, question, hero) else -1.0
        if topic == "sacrifice":
            return self._sacrifice(state, hero, question.count, option.card)
        if topic == "leave":
            return 1.0 if self.may_leave(state, hero) else -1.0
        if option.ability is None:
            return 1.0
        effect = option.ability.effect
        cost = _POWER * float(effect.power + option.power) + (_CARD if effect.discard else 0.0)
        gain = self._reaction(state, question, hero, option.ability, option)
        gain += float(len([more for more in option.ability.sequel if more.effect.type != "wound"]))
        if option.ability.sequel:
            gain -= forced_friendly_fire(state, hero, option.ability)
        if effect.roll:
            gain *= min(success_chance(effect.roll) * float(max(effect.dice, 1) * option.times), 1.5)
        wounds = own_wounds(state, hero, option.ability)
        return gain - cost - (FATAL if wounds >= hero.health else 4.0 * float(wounds) / float(hero.health - wounds))

    def _usual_gain(self, state: State, card: CardId) -> float:
        total = 0.0
        for hero in state.heroes:
            total += self.gear.of(hero).gain(card)
        return total / float(len(state.heroes))

    def _use_to_others(self, state: State, hero: Hero, card: CardId) -> float:
        most = 0.0
        if state.catalog.cards[card].kind != "trait":
            for other in state.heroes:
                if other.on_board and other is not hero:
                    most = max(most, self.gear.of(other).gain(card))
        return most

    def _route(self, state: State, question: Question, zone: Zone) -> float:
        """Hunters go where they do least harm, and a fugitive where it is easiest to catch."""
        heroes = vec[i64]([hero.zone for hero in state.heroes if hero.on_board])
        distance = float(state.paths.nearest(zone, heroes))
        if question.enemy == NONE:
            return distance
        if state.catalog.enemies[question.enemy].flees:
            return -distance
        return -threat_from(self.knowledge, state, zone, question.enemy)

    def token_worth(self, state: State, zone: Zone) -> float:
        """Of removing it: best is the one nearest to the heroes and to where they must go."""
        paths = state.catalog.open_paths
        places = [int(hero.zone) for hero in state.heroes if hero.on_board]
        places += [objective.zone for objective in state.objectives] + 3 * list(state.catalog.map.exits)
        score = 0.0
        for place in places:
            score += 6.0 / float((2 + min(paths.distance(zone, place), 30)) * len(places))
        # The further apart the tokens that stay, the longer the next fugitive has to run.
        staying = remove(state.active_spawns(), zone)
        for entry in staying:
            exits = vec[i64]([other for other in staying if other != entry])
            run = min(paths.nearest(entry, exits), 12) if len(exits) else -12
            score += 0.15 * float(run) / float(len(staying))
        return score

    def _rolls_again(self, state: State, question: Question, hero: Hero) -> bool:
        if question.profile is not None:
            return rerolled_results(state, question.profile, question.zone, hero.seat)[question.count]
        fatal = question.dice - question.count >= hero.health
        return fatal or float(question.count) < float(question.dice) * success_chance(question.accuracy)

    def _sacrifice(self, state: State, hero: Hero, wounds: i64, card: CardId) -> float:
        """Only to save the hero's life, and never someone whom the mission needs."""
        escorts = [escort for escort in hero.dashboard.cards_of("bystander") if not self.knowledge.wanted[escort]]
        if wounds < hero.health or wounds - len(escorts) >= hero.health or self.knowledge.wanted[card]:
            return -1.0
        return 10.0 - self.gear.of(hero).loss(card)

    def may_leave(self, state: State, hero: Hero) -> bool:
        """Once the exit is all that is left to do, and nobody else is still to bring an escort out."""
        for goal in state.catalog.goals:
            if not state.met[goal.number] and goal.condition.type != "reach-exit":
                return False
        exits = [goal for goal in state.catalog.goals if goal.condition.type == "reach-exit"]
        escorting = False
        waiting = False
        for test in [] if state.house is None else state.house.goals(state):
            if not test.holds(state):
                return False
        for goal in exits:
            if not has_reached(state.rules, hero, goal.condition.level):
                return False
            for card in goal.cards:
                if copies_held(state, card, False) == 0:
                    return False
                escorting = escorting or hero.dashboard.count(card) > 0
                waiting = waiting or copies_held(state, card, True) == 0
        return len(exits) > 0 and (escorting or not waiting)

    def _reaction(self, state: State, question: Question, hero: Hero, ability: Ability, option: Option) -> float:
        knowledge = self.knowledge
        kind = ability.effect.type
        if option.profile is not None:
            odds = AttackOdds(state, hero, option.profile, option.zone, option.power)
            total = 0.0
            for chance, _hits, killed in odds.outcomes:
                for enemy in range(state.catalog.kind_count):
                    total += chance * float(killed[enemy]) * knowledge.menace[enemy]
            return 1.3 * total - friendly_fire(state, hero, odds, option.zone)
        if kind == "slay":
            return (
                1.3
                * knowledge.menace[option.enemy]
                * float(min(ability.amount(option), state.count(option.zone, option.enemy)))
            )
        if kind == "block":
            return 6.0 / float(max(state.heroes[option.hero].health - question.count + 1, 1))
        if kind == "foresee":
            line = state.catalog.spawn_cards[question.spawn_card].lines[state.danger_level()]
            return 0.4 * (line_menace(knowledge, state, line) - 3.0 - 2.0 * float(state.danger_level()))
        if kind in ("move", "slip", "jump", "sprint"):
            further = state.paths.distance(option.zone, question.zone) > state.paths.distance(hero.zone, question.zone)
            rushed = further and ability.effect.when == "rush" and state.paths.distance(hero.zone, question.zone) <= 1
            return (
                exposure(knowledge, state, hero.zone)
                - exposure(knowledge, state, option.zone)
                + (2.0 if rushed else 0.0)
            )
        if kind in ("push-enemies", "shift-enemies", "stun"):
            total = 0.0
            for enemy in range(state.catalog.kind_count):
                after = 0.0 if option.to == NONE else threat_from(knowledge, state, option.to, enemy)
                total += (
                    3.0
                    * float(state.count(option.zone, enemy))
                    * (threat_from(knowledge, state, option.zone, enemy) - after)
                )
            return total
        if kind == "burn":
            total = 0.0
            for enemy in range(state.catalog.kind_count):
                total += float(state.count(option.zone, enemy)) * knowledge.menace[enemy]
            return total - (4.0 if ability.effect.discard else 0.0) if fire_is_safe(state, option.zone) else -FATAL
        if kind == "taunt":
            return 1.0 if option.zone != hero.zone and state.heroes_in(option.zone) and hero.health > 1 else -1.0
        if kind == "swap-card":
            return self.gear.swap(state, state.heroes[option.hero]) - 0.01
        if kind == "wound":
            return 0.0
        if kind == "heal":
            return 4.0 / float(state.heroes[option.hero].health)
        if kind == "give-power":
            return 1.0 + 0.1 * float(state.rules.max_power - state.heroes[option.hero].power)
        return 1.0


def _eagerness(hero: Hero) -> float:
    """Shots come before melee, which would put friends in the line of fire. A last-turn skill waits."""
    score = -10.0 if hero.dashboard.moments & LAST_TURN else 0.0
    for profile in hero.dashboard.stats.profiles:
        if not profile.spares_friends:
            return score + 1.0
    return score


def _token_for_goals(state: State, option: Option) -> float:
    """A goal may want this spawn token to stay, or to go."""
    for goal in state.catalog.goals:
        condition = goal.condition
        named = condition.color in ("", state.spawns[option.number].color)
        if condition.type == "spawns" and goal.covers(option.zone) and named:
            return 1000.0 if condition.negate else -1000.0
    return 0.0
