"""What can kill a hero, and the watcher that is told."""

from typing import Final

from mypy_extensions import mypyc_attr

from simulator.core.state.plugins import Watcher
from simulator.core.state.state import State
from simulator.model.numbers import Seat

ACTIVATION: Final = "activation"  # the enemies' own, once a round
EXTRA_ACTIVATION: Final = "extra-activation"  # from a spawn card
RUSH: Final = "rush"  # of enemies that activate as they arrive
SHORTAGE: Final = "shortage"  # an activation because the box ran out of miniatures
LURE: Final = "lure"  # an activation that a hero's ability drew on them
RIPOSTE: Final = "riposte"
AMBUSH: Final = "ambush"
FRIENDLY_FIRE: Final = "friendly-fire"
FIRE: Final = "fire"
EFFECT: Final = "effect"  # of a card, a mission or a house rule


@mypyc_attr(allow_interpreted_subclasses=True)
class DeathWatcher(Watcher):
    def killed(self, state: State, hero: Seat, cause: str, killer: str) -> None:
        """Just before the hero leaves the board. `killer` is the id of an enemy or a hero, or empty."""
