"""Doors that must be forced with a weapon (p. 13)."""

from typing import ClassVar

from mypy_extensions import i64

from simulator.core.actions.moving import OpenDoor
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.rules.dice import rolls_again, success_chance, successes
from simulator.core.rules.doors import doors_to_open, open_door
from simulator.core.rules.gains import wear_out
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.cards import Card
from simulator.model.rules import Rules


def door_roll(rules: Rules, tool: Card) -> tuple[i64, i64]:
    """The weapon's own dice, with no bonus of any kind, and the roll that one of them needs."""
    if not tool.attacks or tool.door <= 1:
        return 1, tool.door
    attack = tool.attacks[0]
    return attack.dice, attack.accuracy if rules.door_roll == "accuracy" else tool.door


def door_chance(rules: Rules, tool: Card, rerolls: i64 = 0) -> float:
    dice, needs = door_roll(rules, tool)
    fails = 1.0
    for _die in range(dice * (1 + rerolls)):
        fails *= 1.0 - success_chance(needs)
    return 1.0 - fails


class ForceDoor(OpenDoor):
    about: ClassVar = OpenDoor.about

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        tools = hero.dashboard.stats.tools
        if len(tools) and self.is_affordable(hero):
            for door in doors_to_open(state, hero.zone):
                beyond = state.catalog.board.across(door, hero.zone)
                for tool in tools:
                    options.append(Option("open-door", beyond, card=tool, number=door))

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        """The noise is made whether or not it opens."""
        zone = hero.zone
        if self.is_noisy(state, option):
            state.make_noise(hero)
        opens = _makes_roll(state, hero, state.catalog.cards[option.card])
        wear_out(state, hero, option.card, zone, zone)
        if opens:
            open_door(state, option.number, hero.seat, zone)

    def is_noisy(self, state: State, option: Option) -> bool:
        return state.catalog.cards[option.card].door_noisy

    def chance(self, state: State, hero: Hero, option: Option) -> float:
        return door_chance(state.rules, state.catalog.cards[option.card], hero.dashboard.stats.rerolls)


def _makes_roll(state: State, hero: Hero, tool: Card) -> bool:
    """One success is enough."""
    count, needs = door_roll(state.rules, tool)
    if needs <= 1:
        return True
    dice = state.roll(count, hero.seat, "door", needs)
    rerolls = hero.dashboard.stats.rerolls
    while rerolls and not successes(dice, needs) and rolls_again(state, hero, hero.zone, dice, needs):
        rerolls -= 1
        dice = state.roll(count, hero.seat, "door", needs)
    return successes(dice, needs) > 0


class DoorRolls(Mechanism):
    brings: ClassVar = Brings("door rolls", kinds=(ForceDoor,), rules=("door_roll",), keys=("card.door",))
