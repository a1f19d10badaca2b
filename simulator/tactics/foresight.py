"""What bots may ask of house rules while they plan."""

from mypy_extensions import i64, mypyc_attr

from simulator.core.choices import Action
from simulator.core.hero import Hero
from simulator.core.plugs import HouseRules
from simulator.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class ForeseeableRules(HouseRules):
    def may_ban(self) -> bool:
        """Whether `would_allow` is worth asking."""
        return False

    def would_allow(self, state: State, hero: Hero, zone: i64, action: Action) -> bool:
        """Whether the hero could take this action if it were their turn and they stood in this zone."""
        return True
