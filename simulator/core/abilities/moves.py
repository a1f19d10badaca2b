"""Abilities that move the hero."""

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Active, Occasion
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.movement import leaving_cost, move_hero, reachable
from simulator.core.rules.pushes import put_hero
from simulator.core.state.catalog import Catalog
from simulator.core.state.costs import MOVE
from simulator.core.state.hero import Hero
from simulator.core.state.moments import AFTER_MOVE
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.effects import PrintedEffect
from simulator.model.numbers import CardId, Zone

_KEYS: Final = ("amount", "action")


class Walk(Active):
    about: ClassVar = About(
        "move", "Move up to `amount` zones. Leaving costs apply and enemies stop the move.", keys=_KEYS
    )

    def surcharge(self, state: State, hero: Hero) -> i64:
        return leaving_cost(state, hero)

    def destinations(self, state: State, hero: Hero) -> vec[Zone]:
        return reachable(state, hero.zone, self.effect.amount)

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for zone in self.destinations(state, hero):
            options.append(self.use_on(zone))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        move_hero(state, hero, option.zone, self.effect.amount)
        if self.effect.action:
            hero.spent[self.free_action] -= 1


class Sprint(Walk):
    about: ClassVar = About("sprint", "One move action covers 2 to `amount` zones.", keys=_KEYS, needs=("amount",))

    def __init__(self, catalog: Catalog, effect: PrintedEffect, source: str, card: CardId) -> None:
        super().__init__(catalog, effect, source, card)
        self.paid_as = MOVE

    def destinations(self, state: State, hero: Hero) -> vec[Zone]:
        zones = super().destinations(state, hero)
        return vec[Zone]([zone for zone in zones if state.paths.distance(hero.zone, zone) > 1])


class Charge(Walk):
    about: ClassVar = About(
        "charge",
        "Move up to `amount` zones into a zone with enemies, then take a free `action` at once, if one is named.",
        keys=_KEYS,
    )

    def destinations(self, state: State, hero: Hero) -> vec[Zone]:
        return vec[Zone]([zone for zone in super().destinations(state, hero) if state.crowd[zone]])

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        super().resolve(state, hero, option, occasion)
        hero.at_once = self.free_action


class Jump(Walk):
    about: ClassVar = About(
        "jump",
        "Go to a zone in sight exactly `amount` away, over whatever is between. Leaving costs always apply.",
        keys=("amount",),
    )
    leaps: ClassVar[bool] = True

    def surcharge(self, state: State, hero: Hero) -> i64:
        """Slippery is no help (p. 53)."""
        return state.crowd[hero.zone] * state.rules.leaving_cost

    def destinations(self, state: State, hero: Hero) -> vec[Zone]:
        """Sight passes over a rampart, and a jump does not."""
        paths, far = state.paths, self.effect.amount
        seen = [zone for zone in paths.in_sight[hero.zone] if paths.range_to(hero.zone, zone) == far]
        return vec[Zone](
            [zone for zone in seen if paths.distance(hero.zone, zone) <= far and not state.is_barred(zone)]
        )

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        put_hero(state, hero, option.zone)
        hero.just = AFTER_MOVE


class Slip(Walk):
    about: ClassVar = About("slip", "Move up to `amount` zones with no leaving cost.", keys=_KEYS)

    def surcharge(self, state: State, hero: Hero) -> i64:
        return 0


KINDS: Final[Kinds] = (Walk, Sprint, Charge, Jump, Slip)
