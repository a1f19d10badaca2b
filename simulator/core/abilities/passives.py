"""Effects that always hold, and change something other than an attack."""

from typing import ClassVar, Final

from librt.vecs import extend

from simulator.core.kinds.ability import Faults, Passive
from simulator.core.kinds.kind import About, Kinds
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.core.state.stats import Stats, best_roll
from simulator.model.effects import PrintedEffect


class ExtraAction(Passive):
    about: ClassVar = About(
        "extra-action", "`amount` more actions each turn, good only for `action`.", keys=("amount", "action")
    )
    usual_action: ClassVar[str] = "any"
    scales: ClassVar[bool] = True

    def apply(self, stats: Stats) -> None:
        stats.allowance[self.free_action] += self.effect.amount

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        cost = state.catalog.actions[option.kind].cost(state, hero, option)
        paid_by = hero.free_action(cost.purpose) if cost.actions else ANY
        beyond_the_usual = paid_by != ANY or (hero.spent[ANY] >= state.rules.actions and hero.left(ANY) > 0)
        return paid_by == self.free_action and beyond_the_usual and option.kind != "end-turn"


class Assist(Passive):
    about: ClassVar = About("assist", "Adds `amount` dice to the other melee weapon held.", keys=("amount",))

    def apply(self, stats: Stats) -> None:
        stats.assists.append(self)

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.ability is None and option.profile is not None and option.profile.melee


class Slippery(Passive):
    about: ClassVar = About("slippery", "Leaves enemies at no extra cost.")

    def apply(self, stats: Stats) -> None:
        stats.slippery = True

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.kind == "move" and state.crowd[hero.zone] > 0


class IronHide(Passive):
    about: ClassVar = About(
        "iron-hide", "An armor roll of `amount`+ without armor; +1 to each armor die with worn armor.", keys=("amount",)
    )

    def apply(self, stats: Stats) -> None:
        stats.iron_hide = best_roll(stats.iron_hide, self.effect.amount)

    def helps_armor(self) -> bool:
        return True


class Immune(Passive):
    about: ClassVar = About(
        "immune",
        "Attacks by `enemies` on the hero's zone wound nobody, as the hero takes them all.",
        keys=("enemies",),
        needs=("enemies",),
    )
    makes_immune: ClassVar[bool] = True

    def apply(self, stats: Stats) -> None:
        stats.immune = extend(stats.immune, self.kinds)


class DrawMore(Passive):
    about: ClassVar = About(
        "draw-more",
        "`action` (search or gain-trait) draws `amount` more cards.",
        keys=("amount", "action"),
        needs=("action",),
    )
    scales: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        draws = effect.action in ("", "search", "gain-trait")
        return [] if draws else [("action", f"{effect.action!r} draws no cards; use search or gain-trait")]

    def apply(self, stats: Stats) -> None:
        stats.extra_cards[self.free_action] += self.effect.amount

    def helps(self, state: State, hero: Hero, option: Option) -> bool:
        return option.kind == self.effect.action


class StartsWith(Passive):
    about: ClassVar = About("starts-with", "The hero starts with `card`.", keys=("card",), needs=("card",))

    def apply(self, stats: Stats) -> None:
        stats.starting_cards.append(self.effect.card)


KINDS: Final[Kinds] = (ExtraAction, Assist, Slippery, IronHide, Immune, DrawMore, StartsWith)
