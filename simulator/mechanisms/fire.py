"""Dragon fire: bile is poured, and then lit."""

from typing import ClassVar, Final

from simulator.core.kinds.ability import Active, Faults, Occasion
from simulator.core.kinds.kind import About
from simulator.core.kinds.mechanism import Brings, Mechanism
from simulator.core.kinds.result import InZones
from simulator.core.rules.deaths import FIRE
from simulator.core.rules.kills import kill_enemies
from simulator.core.rules.wounds import kill_hero, kill_victim, victims_in
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.pieces import Store
from simulator.core.state.state import State
from simulator.model.effects import AFTER_AN_ATTACK, PrintedEffect
from simulator.model.numbers import Zone
from simulator.model.script import Consequence

POOLS: Final = Store[int]("bile")  # their zones


class Spill(Active):
    about: ClassVar = About("spill", "Put a pool of bile in a zone within `range`.", keys=("range",))

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for zone in state.paths.within(hero.zone, self.effect.range):
            if zone not in POOLS.of(state):
                options.append(self.use_on(zone))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        POOLS.add(state, option.zone)


class Ignite(Active):
    about: ClassVar = About("ignite", "Light a pool within `range`: everything in that zone dies.", keys=("range",))

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        pools = POOLS.of(state)
        if len(pools):
            for zone in state.paths.within(hero.zone, self.effect.range):
                if zone in pools:
                    options.append(self.use_on(zone))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        POOLS.put(state, tuple([pool for pool in POOLS.of(state) if pool != option.zone]))
        burn(state, hero, option.zone)


class Burn(Active):
    about: ClassVar = About(
        "burn",
        "Dragon fire without bile, in a zone within `range`. After an attack it is in the target zone, at any range, "
        "and unless it has a cost it cannot be declined.",
        keys=("range",),
    )

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        if occasion.shot is not None:
            options.append(self.use_on(occasion.zone))
        else:
            for zone in state.paths.within(hero.zone, self.effect.range):
                options.append(self.use_on(zone))

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        aimed = effect.range > 0 and effect.when in AFTER_AN_ATTACK
        return [("range", "after an attack the fire is in the target zone; leave `range` out")] * aimed

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        burn(state, hero, option.zone)

    def may_be_declined(self) -> bool:
        return not (self.is_free() and self.effect.when in AFTER_AN_ATTACK)


def burn(state: State, thrower: Hero, zone: Zone) -> None:
    """Everything in the zone dies, whatever its armor (p. 34). The thrower gets all the XP."""
    counts = state.counts(zone)
    for hero in state.heroes_in(zone):
        kill_hero(state, hero, FIRE, thrower.name)
    for card in victims_in(state, zone):
        kill_victim(state, zone, card)
    for kind in range(state.catalog.kind_count):
        kill_enemies(state, thrower, zone, kind, counts[kind])
    state.emit("fire-lit", thrower.seat, zone)


class PlaceBile(InZones):
    about: ClassVar = About("place-bile", "A pool of bile goes in each of `at`.", keys=("at",))

    def in_zone(self, state: State, printed: Consequence, zone: Zone) -> None:
        POOLS.add(state, zone)


class DragonFire(Mechanism):
    brings: ClassVar = Brings("dragon fire", kinds=(Spill, Ignite, Burn, PlaceBile), events=("fire-lit",))
