"""Heroes taking wounds, and dying of them."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.kinds.ability import Occasion
from simulator.core.rules.circumstances import dashboard_at, take_stock
from simulator.core.rules.deaths import EFFECT, DeathWatcher
from simulator.core.rules.dice import rolls_again, successes
from simulator.core.rules.gains import wear_out
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.hero import Hero
from simulator.core.state.moments import WOUNDED
from simulator.core.state.options import Option, Question
from simulator.core.state.pieces import placed
from simulator.core.state.state import State
from simulator.core.state.stats import best_roll
from simulator.model.numbers import CardId, EnemyType, Zone
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Blows:
    """The wounds that one attack deals in one zone. All are shared out before any is resisted."""

    def __init__(self, state: State, zone: Zone, heroes: list[Hero], others: vec[CardId]) -> None:
        self.state = state
        self.zone = zone
        self.heroes = heroes
        self.others = others  # figures that die of one wound, and are not hit yet
        self.whole: list[tuple[int, int]] = []  # the seat and wounds of each blow that one armor die cancels
        self.struck: list[Option] = []
        self.plain = vec[i64]([0] * len(state.heroes))
        self.piercing = vec[i64]([0] * len(state.heroes))

    def share(
        self, blows: i64, *, damage: i64 = 1, to_follow: i64 = 0, piercer: EnemyType = NONE, whole: bool = False
    ) -> None:
        """The players give each blow to someone.

        `piercer` is the enemy whose blows ignore armor. If `whole`, one armor die cancels all the wounds of a blow.
        """
        whole = whole and piercer == NONE
        tally = self.plain if piercer == NONE else self.piercing
        if len(self.heroes) == 1 and len(self.others) == 0 and not whole:
            tally[self.heroes[0].seat] += blows * damage
            return
        for blow in range(blows):
            options = self._options()
            if not options:
                return
            question = Question("wound", options, zone=self.zone, count=blows - blow + to_follow)
            question.damage = damage
            question.enemy = piercer
            chosen = self.state.ask(question)
            if chosen.hero != NONE:
                tally[chosen.hero] += damage
                if whole:
                    self.whole.append((chosen.hero, damage))
            else:
                self.struck.append(chosen)
                self.others = vec[CardId]([self.others[n] for n in range(i64(len(self.others))) if n != chosen.number])

    def _options(self) -> list[Option]:
        options = [Option("wound", hero=hero.seat) for hero in self.heroes]
        for option in options:
            option.assigned = self.plain[option.hero] + self.piercing[option.hero]
        if not self.state.rules.overkill:
            standing = [option for option in options if option.assigned < self.state.heroes[option.hero].health]
            if standing or len(self.others):
                options = standing
        for place in range(i64(len(self.others))):
            options.append(Option("wound", card=self.others[place], number=place))
        return options

    def land(self, cause: str, killer: str) -> None:
        state = self.state
        if state.catalog.situational:
            take_stock(state)
        for hero in self.heroes:
            heavy = vec[i64]()
            for seat, wounds in self.whole:
                heavy = append(heavy, wounds) if seat == hero.seat else heavy
            taken = self.piercing[hero.seat] + _after_armor(state, hero, self.plain[hero.seat], heavy)
            wound_hero(state, hero, taken, cause, killer)
        for option in self.struck:
            kill_victim(state, self.zone, option.card)


def victims_in(state: State, zone: Zone) -> vec[CardId]:
    """The cards of the figures on the heroes' side that are no heroes."""
    cards = vec[CardId]()
    for mechanism in state.catalog.with_prey:
        cards = mechanism.add_victims(state, zone, cards)
    return cards


def kill_victim(state: State, zone: Zone, card: CardId) -> None:
    for mechanism in state.catalog.with_prey:
        mechanism.kill_victim(state, zone, card)


def is_warded(state: State, zone: Zone, kind: EnemyType) -> bool:
    """Whether someone here takes no wounds from this type of enemy. The players give that hero all its attacks."""
    if state.catalog.has_immunities:
        for hero in state.heroes:
            if hero.zone == zone and not hero.hidden and is_immune(state, hero, kind):
                return True
    return False


def is_immune(state: State, hero: Hero, kind: EnemyType) -> bool:
    dashboard = dashboard_at(state, hero, hero.zone) if state.catalog.situational else hero.dashboard
    return kind in dashboard.stats.immune


def armor_roll(dashboard: Dashboard) -> i64:
    """The die that cancels a wound, or 0 for no roll. Iron hide's +1 is for worn armor (p. 53)."""
    stats = dashboard.stats
    worn = max(stats.armor - 1, 1) if stats.armor and stats.iron_hide else stats.armor
    return best_roll(worn or stats.shield, stats.iron_hide)


def armor_rerolls(dashboard: Dashboard) -> i64:
    """A shield gives one to a hero who wears armor."""
    stats = dashboard.stats
    rerolls = stats.rerolls + (1 if stats.armor and stats.shield else 0)
    return rerolls if dashboard.catalog.rules.rerolls_stack else min(rerolls, 1)


def _after_armor(state: State, hero: Hero, wounds: i64, heavy: vec[i64]) -> i64:
    """`heavy` has those of the wounds that come in blows saved as a whole. Their dice are the first."""
    needs = armor_roll(hero.dashboard) if wounds else i64(0)
    if needs == 0:
        return wounds
    blows = wounds
    for weight in heavy:
        blows -= weight - 1
    dice = state.roll(blows, hero.seat, "armor", needs)
    rerolls = armor_rerolls(hero.dashboard)
    while rerolls and rolls_again(state, hero, hero.zone, dice, needs):
        rerolls -= 1
        dice = state.roll(blows, hero.seat, "armor", needs)
    for item in hero.dashboard.stats.ready:
        if state.catalog.cards[item.card].armor:
            wear_out(state, hero, item.card, hero.zone, hero.zone)
    for die in range(i64(len(heavy))):
        wounds -= heavy[die] - 1 if dice[die] >= needs else 0
    return wounds - successes(dice, needs)


def wound_hero(state: State, hero: Hero, wounds: i64, cause: str = EFFECT, killer: str = "") -> None:
    """Wounds past armor. The hero's abilities may block them, and then those of friends."""
    if wounds <= 0 or not hero.on_board:
        return
    occasion = Occasion(WOUNDED, hero.zone)
    occasion.victim, occasion.wounds = hero.seat, wounds
    state.react_to(hero, occasion)
    for friend in state.heroes:
        if friend is not hero:
            state.react_to(friend, occasion)
    wounds = occasion.wounds
    for mechanism in state.catalog.mechanisms:
        wounds = mechanism.prevent_wounds(state, hero, wounds)
    if wounds > 0 and hero.on_board:
        hero.wounds = min(hero.wounds + wounds, hero.dashboard.character.health)
        state.note("wounded", hero.seat, hero.zone, hero.name, wounds)
        if hero.health == 0:
            kill_hero(state, hero, cause, killer)


def kill_hero(state: State, hero: Hero, cause: str, killer: str) -> None:
    zone = hero.zone
    if zone == NONE:
        return
    if isinstance(state.watcher, DeathWatcher):
        state.watcher.killed(state, hero.seat, cause, killer)
    for item in hero.dashboard.items:
        _let_go(state, item.card, zone)
    hero.dashboard = hero.dashboard.with_items([])
    hero.wounds = hero.dashboard.character.health
    hero.alive = False
    hero.zone = NONE
    state.emit("hero-died", hero.seat, zone, hero.name)


def _let_go(state: State, card: CardId, zone: Zone) -> None:
    for mechanism in state.catalog.mechanisms:
        if mechanism.drop(state, card, zone):
            return
    if state.catalog.is_equipment[card] and state.rules.dead_drop_cards:
        state.floor += (placed(zone, state.catalog.cards[card].id),)
    else:
        state.discard(card)
