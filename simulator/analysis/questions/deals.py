"""Deal me a mission; perhaps one that is won 60% of the time."""

from typing import Any

from simulator.content import dealing
from simulator.errors import InputError


def random_mission(
    game: str = "black-plague", seed: int = 0, *, target: float | None = None, **keywords: Any
) -> dict[str, Any]:
    """A mission in the file's shape, which goes wherever a mission's id does. Its goals can always be met.

    Args:
        game: It may be an expansion. The mission then has its pack, and at least one of its tiles if it has any.
        seed: The same seed gives the same mission.
        target: The win rate wanted, such as 0.6. Several missions are then dealt and played, and the nearest is
            edited to fit. Its description ends with its win rate on fresh seeds.
        keywords: With a target: `heroes`, `strategy`, `games`, `jobs` and `progress`, as for `tune`.
    """
    if target is None:
        if keywords:
            raise InputError(f"{next(iter(keywords))} is for a mission with a target win rate; give one, such as 0.6")
        return dealing.random_mission(game, seed)
    from simulator.analysis.questions.fitted_deals import fitted_deal  # a plain deal needs no library for frames

    return fitted_deal(game, seed, target, **keywords)
