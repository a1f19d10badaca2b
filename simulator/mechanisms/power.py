"""Power: gained each round, and spent on dice and on abilities."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.abilities.on_heroes import OnAHero, OnOneself
from simulator.core.kinds.ability import Active, Occasion
from simulator.core.kinds.action import ActionKind
from simulator.core.kinds.condition import HeroMeasure
from simulator.core.kinds.enemy import EnemyAbility
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.kinds.result import ToHeroes
from simulator.core.rules.deaths import AMBUSH
from simulator.core.rules.wounds import wound_hero
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import POWER_UP, Purpose
from simulator.core.state.hero import Hero
from simulator.core.state.moments import POWERING_UP
from simulator.core.state.options import Option, Question, yes_or_no
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.model.rules import Rules
from simulator.model.script import Consequence
from simulator.model.value import NONE


def gain_power(state: State, hero: Hero, power: i64) -> None:
    hero.power = max(min(hero.power + power, state.rules.max_power), 0)


def power_up(state: State, hero: Hero) -> None:
    gain_power(state, hero, state.rules.power_up)
    state.extend_chain()
    state.react(hero, POWERING_UP, hero.zone)


def buys_dice(rules: Rules, profile: AttackProfile) -> bool:
    return profile.card == NONE or rules.power_dice == "any"


class PowerUp(ActionKind):
    about: ClassVar = About("power-up", "Gain Power.")

    def __init__(self, catalog: Catalog) -> None:
        self._option = Option("power-up")

    def purpose(self) -> Purpose:
        return POWER_UP

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if self.is_affordable(hero):
            options.append(self._option)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        power_up(state, hero)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        return "powers up"


class GainPower(Active):
    about: ClassVar = About("gain-power", "The hero gains `amount` Power.", keys=("amount",))
    scales: ClassVar[bool] = True

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        if hero.power < state.rules.max_power:
            options.append(self.use_on())

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        gain_power(state, hero, self.amount(option))

    def may_be_declined(self) -> bool:
        return not self.is_free()


class SharePower(OnAHero):
    about: ClassVar = About("give-power", "Another hero within `range` gains `amount` Power.", keys=("amount", "range"))
    scales: ClassVar[bool] = True

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if target is not hero and target.power < state.rules.max_power:
            options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        gain_power(state, state.heroes[option.hero], self.amount(option))

    def may_be_declined(self) -> bool:
        return not self.is_free()


class ExtraPowerUp(OnOneself):
    about: ClassVar = About("power-up", "A Power-Up, with whatever that sets off.")

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        power_up(state, hero)

    def may_be_declined(self) -> bool:
        return not self.is_free()


class PowerHeld(HeroMeasure):
    about: ClassVar = About("power", "Counts the hero's Power.", keys=("count", "most", "who"))

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.power


class GivePower(ToHeroes):
    about: ClassVar = About("give-power", "`who` gains `count` Power.", keys=("count", "who"))

    def to_hero(self, state: State, printed: Consequence, hero: Hero) -> None:
        gain_power(state, hero, printed.count)


class Ambushes(EnemyAbility):
    about: ClassVar = About("ambushes", "Arrives on the last hero to act, who pays this much Power or takes a wound.")

    def arrives_in(self, state: State, zone: Zone) -> Zone:
        victim = _last_to_act(state)
        return zone if victim is None else victim.zone

    def on_arrival(self, state: State, zone: Zone) -> None:
        victim, price = _last_to_act(state), state.catalog.enemies[self.kind].ambushes
        if victim is None:
            return
        question = Question("reaction", yes_or_no("pay-power", "decline"), hero=victim.seat, zone=zone, count=price)
        if victim.power >= price and state.ask(question).kind == "pay-power":
            victim.power -= price
        else:
            wound_hero(state, victim, 1, AMBUSH, state.catalog.enemies[self.kind].id)


def _last_to_act(state: State) -> Hero | None:
    return state.heroes[state.last_hero] if state.last_hero != NONE and state.heroes[state.last_hero].on_board else None


class Power(Mechanism):
    brings: ClassVar = Brings(
        "Power",
        kinds=(PowerUp, GainPower, SharePower, ExtraPowerUp, PowerHeld, GivePower, Ambushes),
        rules=("starting_power", "max_power", "round_power", "power_up", "power_dice", "bystander_power_loss"),
        keys=("effect.power", "action.power", "enemy.ambushes"),
        moments=("power-up",),
    )

    def seat(self, state: State, hero: Hero) -> None:
        gain_power(state, hero, state.rules.starting_power)

    def start_round(self, state: State) -> None:
        for hero in state.heroes:
            if hero.on_board:
                gain_power(state, hero, state.rules.round_power)

    def dice_for_sale(self, state: State, hero: Hero, profile: AttackProfile) -> i64:
        return hero.power if buys_dice(state.rules, profile) else i64(0)
