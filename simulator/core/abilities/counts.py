"""What the hero's last attack of this turn came to. Each is a condition, and an amount for `per`."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.condition import HeroMeasure
from simulator.core.kinds.kind import About, Kinds
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.model.numbers import Zone

_KEYS: Final = ("count", "most", "who")


class Hits(HeroMeasure):
    about: ClassVar = About("hits", "Counts the hits of the hero's last attack since their turn began.", keys=_KEYS)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.hits


class Sixes(HeroMeasure):
    about: ClassVar = About("sixes", "Counts the 6s of that attack, after re-rolls and bonuses.", keys=_KEYS)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.sixes


class Kills(HeroMeasure):
    about: ClassVar = About("kills", "Counts the enemies that the hits of that attack killed.", keys=_KEYS)

    def of_hero(self, state: State, hero: Hero, zone: Zone) -> i64:
        return hero.kills


KINDS: Final[Kinds] = (Hits, Sixes, Kills)
