"""The keys that a mission, a pack or a setting writes. A Scenario cannot tell, where they agree with the game's own."""

from collections.abc import Mapping, Sequence

from simulator.analysis.experiments.doubts import Doubt
from simulator.content import Reference
from simulator.content.documents import KeyPath
from simulator.content.loading import merge_mission
from simulator.content.resolve.marks import is_corrected
from simulator.content.tree import Findings, Node, Spot
from simulator.model.scenario import Scenario


class Decided:
    """Takes what the scenario was loaded from. Keys are dotted, as `--set` takes them."""

    def __init__(
        self, scenario: Scenario, mission: Reference, packs: Sequence[Reference], settings: Mapping[str, str]
    ) -> None:
        reported = Findings()  # by loading the scenario
        self._tree = merge_mission(mission, scenario.hero_count, packs, settings, reported).tree

    def settles(self, ruling: Doubt) -> bool:
        """A doubt about a mission is not settled by what that mission says."""
        written = [node for key in ruling.settings if (node := self._written(key))]
        return any(not ruling.mission or node.document.role != "mission" for node in written)

    def corrects(self, key: str) -> bool:
        """Whether an item's figure is written as a real one, and not as part of a stand-in of the user's own."""
        figure, (item, _) = self._written(key), self._tree.follow(_path(key)[:2])
        return figure is not None and is_corrected(figure, Spot(item, Findings()))

    def _written(self, key: str) -> Node | None:
        node, _ = self._tree.follow(_path(key))
        return None if isinstance(node.value, dict) or node.document.role == "game" else node


def _path(key: str) -> KeyPath:
    parts = key.split(".") if "." in key else ["rules", key]
    return tuple(int(part) - 1 if n > 1 and part.isdecimal() else part for n, part in enumerate(parts))
