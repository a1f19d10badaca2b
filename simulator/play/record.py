"""The result of one game, as rows."""

from typing import Any

from simulator.core.records.tally import Tally, if_any
from simulator.core.records.usage import UsageTally
from simulator.core.state.state import State
from simulator.play.columns import ROUND_COLUMNS
from simulator.play.reading.actions import zone_name

Row = dict[str, Any]


class Record:
    """The rows' keys are those of `columns`."""

    def __init__(self, state: State, tally: Tally) -> None:
        self._state = state
        self._tally = tally

    def row(self) -> Row:
        return self._tally.row(self._state)

    def hero_rows(self) -> list[Row]:
        state, tally = self._state, self._tally
        return [
            {
                "seat": hero.seat,
                "hero": hero.name,
                "xp": hero.xp,
                "level": hero.level,
                "kills": tally.kills[hero.seat],
                "wounds": tally.wounds[hero.seat],
                "exited": hero.exited,
                "death_round": if_any(tally.death_rounds[hero.seat]),
                "death_zone": zone_name(state, tally.death_zones[hero.seat]),
                "skills": [state.catalog.skills[skill].id for skill in hero.dashboard.skills],
                "cards": [state.catalog.cards[item.card].id for item in hero.dashboard.items],
            }
            for hero in state.heroes
        ]

    def round_rows(self) -> list[Row]:
        return [
            dict(zip(ROUND_COLUMNS, [number, *figures], strict=True))
            for number, figures in enumerate(self._tally.rounds, 1)
        ]

    def usage_rows(self) -> list[Row]:
        """Empty unless the game was played with `usage`."""
        if not isinstance(self._tally, UsageTally):
            return []
        offered, used = self._tally.offered, self._tally.used
        return [
            {"group": key[0], "item": key[1], "offered": offered.get(key, 0), "used": used.get(key, 0)}
            for key in sorted(offered.keys() | used.keys())
        ]
