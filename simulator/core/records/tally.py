"""Keeping score of one game, for its result row."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.counts import sum_of
from simulator.core.rules.deaths import DeathWatcher
from simulator.core.state.catalog import Catalog
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE


class Tally(DeathWatcher):
    def __init__(self, catalog: Catalog, seats: i64) -> None:
        self.goal_rounds = vec[i64]([NONE] * len(catalog.goals))
        self.arrival_rounds = vec[i64]([NONE] * catalog.kind_count)
        self.kills = vec[i64]([0] * seats)
        self.wounds = vec[i64]([0] * seats)
        self.death_rounds = vec[i64]([NONE] * seats)
        self.death_zones = vec[i64]([NONE] * seats)
        self.deaths: list[tuple[int, str, str]] = []  # in order: the seat, the cause and the killer
        self.escapes: i64 = 0
        self.cards_found: i64 = 0
        self.rounds: list[vec[i64]] = []  # at the end of each: level, enemies, living heroes, spawn tokens, objectives

    def follows_routine(self) -> bool:
        return False

    def notice(self, state: State, event: str, hero: Seat, zone: Zone, subject: str, amount: i64) -> None:
        if event == "enemy-killed":
            if hero != NONE:
                self.kills[hero] += amount
        elif event == "enemy-spawned":
            kind = state.catalog.enemy_number[subject]
            if self.arrival_rounds[kind] == NONE:
                self.arrival_rounds[kind] = state.round
        elif event == "wounded":
            self.wounds[hero] += amount
        elif event == "card-gained":
            self.cards_found += 1
        elif event == "enemy-escaped":
            self.escapes += 1
        elif event == "goal-met":
            if self.goal_rounds[amount] == NONE:
                self.goal_rounds[amount] = state.round
        elif event == "round-end" or event == "game-over":
            self._close_round(state)

    def killed(self, state: State, hero: Seat, cause: str, killer: str) -> None:
        self.death_rounds[hero] = state.round
        self.death_zones[hero] = state.heroes[hero].zone
        self.deaths.append((hero, cause, killer))

    def _close_round(self, state: State) -> None:
        enemies = sum_of(state.on_board)
        living: i64 = 0
        level: i64 = 0
        for hero in state.heroes:
            living += 1 if hero.alive else 0
            level = max(level, hero.level)
        if len(self.rounds) >= state.round:
            del self.rounds[state.round - 1 :]
        # With nobody left on the board, the level that counts is the one reached.
        shown = state.danger_level() if not state.over else level
        self.rounds.append(vec[i64]([shown, enemies, living, len(state.active_spawns()), len(state.taken)]))

    def row(self, state: State) -> dict[str, object]:
        """`play.columns.GAME_COLUMNS` says what each key means."""
        heroes = state.heroes
        arrived = [kind for kind in range(state.catalog.kind_count) if self.arrival_rounds[kind] != NONE]
        row: dict[str, object] = {
            "heroes": [hero.name for hero in heroes[: state.catalog.scenario.hero_count]],
            "outcome": state.outcome,
            "reason": state.reason,
            "rounds": state.round,
            "decisions": state.decisions,
            "deaths": len([hero for hero in heroes if not hero.alive]),
            "kills": sum_of(state.kills),
            "wounds": sum_of(self.wounds),
            "top_level": max([hero.level for hero in heroes]),
            "peak_enemies": max([figures[1] for figures in self.rounds]),
            "objectives": len(state.taken),
            "cards_found": self.cards_found,
            "escapes": self.escapes,
            "rescues": 0,
            "goal_rounds": [if_any(when) for when in self.goal_rounds],
            "stopped_at": _first_unmet_goal(state),
            "arrivals": [state.catalog.enemies[kind].id for kind in arrived],
            "arrival_rounds": [self.arrival_rounds[kind] for kind in arrived],
        }
        for mechanism in state.catalog.mechanisms:
            mechanism.add_to_row(state, row)
        return row


def _first_unmet_goal(state: State) -> int | None:
    """By stage, with the exit last."""
    for leaving in (False, True):
        for goal in state.catalog.goals_by_stage:
            if not state.met[goal.number] and (goal.condition.type == "reach-exit") == leaving:
                return int(goal.number)
    return None


def if_any(number: int) -> int | None:
    return None if number == NONE else number
