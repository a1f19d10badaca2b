"""Heroes and bystanders taking wounds, and dying of them."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from simulator.core.choices import Action, Question, card_options
from simulator.core.gains import discard_one, gain_power, wear_out
from simulator.core.hero import Hero
from simulator.core.kit import Kit
from simulator.core.moments import WOUNDED
from simulator.core.outfit import best_roll
from simulator.core.pieces import placed, without
from simulator.core.state import State, rolls_again, successes
from simulator.model.value import NONE


@mypyc_attr(acyclic=True)
class Blows:
    """The wounds that one attack deals in one zone. All are shared out before any is resisted."""

    def __init__(self, state: State, zone: i64, victims: list[Hero], hits_bystanders: bool) -> None:
        self.state = state
        self.zone = zone
        self.victims = victims
        self.bystanders = vec[i64]()  # cards of those not hit yet
        self.struck = vec[i64]()
        self.plain = vec[i64]([0] * len(state.heroes))
        self.piercing = vec[i64]([0] * len(state.heroes))
        if hits_bystanders:
            for bystander in state.bystanders:
                if bystander.zone == zone:
                    self.bystanders = append(self.bystanders, state.setup.card_number[bystander.card])

    def share(self, blows: i64, damage: i64, to_follow: i64 = 0, piercer: i64 = NONE) -> None:
        """The players give each blow to someone. `piercer` is the enemy whose blows ignore armor."""
        tally = self.plain if piercer == NONE else self.piercing
        if len(self.victims) == 1 and len(self.bystanders) == 0:
            tally[self.victims[0].seat] += blows * damage
            return
        for blow in range(blows):
            options = self._options()
            if not options:
                return
            question = Question("wound", options, NONE, self.zone, blows - blow + to_follow)
            question.damage = damage
            question.enemy = piercer
            chosen = self.state.ask(question)
            if chosen.hero != NONE:
                tally[chosen.hero] += damage
            else:
                self.struck = append(self.struck, chosen.card)
                place = chosen.number
                self.bystanders = vec[i64]([self.bystanders[n] for n in range(i64(len(self.bystanders))) if n != place])

    def _options(self) -> list[Action]:
        options = [
            Action("wound", hero=hero.seat, amount=self.plain[hero.seat] + self.piercing[hero.seat])
            for hero in self.victims
        ]
        if not self.state.rules.overkill:
            standing = [option for option in options if option.amount < self.state.heroes[option.hero].health]
            if standing or len(self.bystanders):
                options = standing
        for place in range(i64(len(self.bystanders))):
            options.append(Action("wound", card=self.bystanders[place], number=place))
        return options

    def land(self) -> None:
        state = self.state
        for hero in self.victims:
            wounds = self.piercing[hero.seat] + _after_armor(state, hero, self.plain[hero.seat])
            wound_hero(state, hero, wounds)
        for card in self.struck:
            kill_bystander(state, self.zone, card)


def armor_roll(kit: Kit) -> i64:
    """The die that cancels a wound, or 0 for no roll. Iron hide's +1 is for worn armor (rulebook p. 53)."""
    outfit = kit.outfit
    worn = max(outfit.armor - 1, 1) if outfit.armor and outfit.iron_hide else outfit.armor
    return best_roll(worn or outfit.shield, outfit.iron_hide)


def armor_rerolls(kit: Kit) -> i64:
    """A shield gives one to a hero who wears armor."""
    rerolls = kit.outfit.rerolls + (1 if kit.outfit.armor and kit.outfit.shield else 0)
    return rerolls if kit.setup.rules.rerolls_stack else min(rerolls, 1)


def _after_armor(state: State, hero: Hero, wounds: i64) -> i64:
    needs = armor_roll(hero.kit) if wounds else i64(0)
    if needs == 0:
        return wounds
    dice = state.roll(wounds, hero.seat, "armor", needs)
    rerolls = armor_rerolls(hero.kit)
    while rerolls and rolls_again(state, hero, hero.zone, dice, needs):
        rerolls -= 1
        dice = state.roll(wounds, hero.seat, "armor", needs)
    for item in hero.kit.outfit.ready:
        if state.setup.cards[item.card].armor:
            wear_out(state, hero, item.card, hero.zone, hero.zone)
    return wounds - successes(dice, needs)


def wound_hero(state: State, hero: Hero, wounds: i64) -> None:
    """Wounds past armor. Abilities may block them, and each escort given up prevents one."""
    if wounds <= 0 or not hero.on_board:
        return
    wounds -= state.react(WOUNDED, hero, hero.zone, hero.seat, wounds)
    for friend in state.heroes:
        if wounds > 0 and friend is not hero:
            wounds -= state.react(WOUNDED, friend, hero.zone, hero.seat, wounds)
    while wounds > 0 and _sacrifices(state, hero, wounds):
        wounds -= 1
    if wounds > 0 and hero.on_board:
        hero.wounds = min(hero.wounds + wounds, hero.kit.character.health)
        state.note("wounded", hero.seat, hero.zone, hero.name, wounds)
        if hero.health == 0:
            kill_hero(state, hero)


def _sacrifices(state: State, hero: Hero, wounds: i64) -> bool:
    options = card_options("sacrifice", hero.kit.cards_of("bystander"))
    if not options or not hero.on_board:
        return False
    options.append(Action("decline"))
    card = state.ask(Question("sacrifice", options, hero.seat, hero.zone, wounds)).card
    if card == NONE:
        return False
    hero.kit = hero.kit.with_items(hero.kit.without(card))
    _mourn(state, hero.zone, card, card in state.rescued)
    return True


def kill_hero(state: State, hero: Hero) -> None:
    zone = hero.zone
    if zone == NONE:
        return
    for item in hero.kit.items:
        card = state.setup.cards[item.card]
        if card.kind == "bystander":
            state.bystanders += (placed(zone, card.id, None, item.card in state.rescued),)
        elif card.kind == "equipment" and state.rules.dead_drop_cards:
            state.floor += (placed(zone, card.id),)
        else:
            state.discard(item.card)
    hero.kit = hero.kit.with_items([])
    hero.wounds = hero.kit.character.health
    hero.alive = False
    hero.zone = NONE
    state.emit("hero-died", hero.seat, zone, hero.name)


def kill_bystander(state: State, zone: i64, card: i64) -> None:
    name = state.setup.cards[card].id
    for place, bystander in enumerate(state.bystanders):
        if bystander.zone == zone and bystander.card == name:
            state.bystanders = without(state.bystanders, place)
            _mourn(state, zone, card, bystander.rescued)
            return


def _mourn(state: State, zone: i64, card: i64, rescued: bool) -> None:
    """A bystander's death costs every hero Power and a trait."""
    if not rescued:
        state.lost += (card,)
    state.discard(card)
    for hero in state.heroes:
        if hero.alive:
            gain_power(state, hero, -state.rules.bystander_power_loss)
            for _ in range(state.rules.bystander_trait_loss):
                discard_one(state, hero, "trait")
    state.emit("bystander-died", NONE, zone, state.setup.cards[card].id)
