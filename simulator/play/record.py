"""The result of one game, as rows."""

from typing import Any

from simulator.core.state import State
from simulator.core.tally import Tally, UsageTally
from simulator.model.value import NONE
from simulator.play.actions import zone_name
from simulator.play.columns import ROUND_COLUMNS

Row = dict[str, Any]


class Record:
    """The rows' keys are those of `columns`."""

    def __init__(self, state: State, tally: Tally) -> None:
        self._state = state
        self._tally = tally

    def row(self) -> Row:
        state, tally = self._state, self._tally
        heroes = state.heroes
        arrivals = {
            enemy.id: when
            for enemy, when in zip(state.setup.enemies, tally.arrival_rounds, strict=True)
            if when != NONE
        }
        return {
            "heroes": [hero.name for hero in heroes],
            "outcome": state.outcome,
            "reason": state.reason,
            "rounds": state.round,
            "decisions": state.decisions,
            "deaths": sum([not hero.alive for hero in heroes]),
            "kills": sum(state.kills),
            "wounds": sum(tally.wounds),
            "top_level": max([hero.level for hero in heroes]),
            "peak_enemies": max([figures[1] for figures in tally.rounds]),
            "objectives": len(state.taken),
            "cards_found": tally.cards_found,
            "escapes": tally.escapes,
            "rescues": len(state.rescued),
            "goal_rounds": [_if_any(when) for when in tally.goal_rounds],
            "stopped_at": self._first_unmet_goal(),
            "arrivals": list(arrivals),
            "arrival_rounds": list(arrivals.values()),
        }

    def _first_unmet_goal(self) -> int | None:
        unmet = [goal for goal in self._state.setup.goals_by_stage if not self._state.met[goal.number]]
        unmet.sort(key=lambda goal: goal.condition.type == "reach-exit")
        return unmet[0].number if unmet else None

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
                "death_round": _if_any(tally.death_rounds[hero.seat]),
                "death_zone": zone_name(state, tally.death_zones[hero.seat]),
                "skills": [state.setup.skills[skill].id for skill in hero.kit.skills],
                "cards": [state.setup.cards[item.card].id for item in hero.kit.items],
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


def _if_any(number: int) -> int | None:
    return None if number == NONE else number
