"""The attack action. Its rules are in rules/combat.py."""

from typing import ClassVar

from simulator.core.kinds.action import ActionKind, with_card
from simulator.core.kinds.kind import About
from simulator.core.rules.combat import attack, can_target, crowds_in_sight, dice_for_sale, weapons
from simulator.core.state.costs import ANY, Cost, purpose_of
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State


class AttackZone(ActionKind):
    about: ClassVar = About("attack", "Attack `zone` with `card`, or with the hero's own attack, spending `power`.")

    def offer(self, state: State, hero: Hero, options: list[Option]) -> None:
        if not (hero.left(ANY) or hero.has_free_attack()):
            return
        zones = crowds_in_sight(state, hero.zone)
        if len(zones) == 0:
            return
        for profile in weapons(state, hero):
            if hero.can_pay(purpose_of(profile.attack), 1):
                for zone in zones:
                    if can_target(state, hero.zone, profile, zone):
                        for dice in range(dice_for_sale(state, hero, profile) + 1):
                            options.append(Option("attack", zone).attacking(profile, dice))

    def cost(self, state: State, hero: Hero, option: Option) -> Cost:
        assert option.profile is not None
        return Cost(purpose_of(option.profile.attack), 1)

    def perform(self, state: State, hero: Hero, option: Option) -> None:
        assert option.profile is not None
        attack(state, hero, option.profile, option.zone, option.power)

    def words(self, state: State, hero: Hero, option: Option) -> str:
        counts = zip(state.catalog.enemies, state.counts(option.zone), strict=True)
        crowd = ", ".join([f"{count} {enemy.id}" for enemy, count in counts if count])
        power = f", spending {option.power} Power" if option.power else ""
        return f"attacks {state.catalog.zone_name(option.zone)} ({crowd}){with_card(state, option.card)}{power}"
