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
        state, tally = self._state, self._tally
        row: Row = tally.row(state)
        row["team"] = ",".join(sorted(row["heroes"]))
        row["won"] = state.outcome == "win"
        row["first_turned"] = _first_turned(state)
        row["first_death_round"] = row["death_cause"] = row["killer"] = None
        if deaths := tally.deaths:
            _, cause, killer = deaths[-1 if state.reason == "hero-died" else 0]
            row.update(first_death_round=tally.death_rounds[deaths[0][0]], death_cause=cause, killer=killer or None)
        return row

    def hero_rows(self) -> list[Row]:
        state, tally = self._state, self._tally
        causes = {seat: cause for seat, cause, _ in tally.deaths}
        killers = {seat: killer for seat, _, killer in tally.deaths if killer}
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
                "death_cause": causes.get(hero.seat),
                "killer": killers.get(hero.seat),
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


def _first_turned(state: State) -> str | None:
    """One that lay face up is taken as the map has it, and a face-down one has gained a color."""
    if state.catalog.map.hidden_colors:
        for objective in state.taken:
            if objective not in state.catalog.map.objectives:
                return objective.color
    return None
