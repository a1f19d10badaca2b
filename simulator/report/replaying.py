"""Playing one game again, to read or to step through."""

import os
import textwrap
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from html import escape
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from simulator.analysis.wording.endings import reason_text
from simulator.analysis.wording.printed import printed_name, respelling
from simulator.batch.cells.cell import Cell
from simulator.batch.cells.commands import replay_command
from simulator.batch.cells.limits import MAX_GAMES, checked_count, checked_seed
from simulator.batch.notes import conditions, note, note_hero_count
from simulator.batch.one_game import one_cell
from simulator.batch.outputs import reading, write_file
from simulator.batch.results import Results
from simulator.content import Reference
from simulator.errors import InputError
from simulator.play import Game
from simulator.plots.maps import briefing
from simulator.report import phrases
from simulator.report.chronicle import Chronicle, Step
from simulator.report.replay_page import page
from simulator.report.turning_points import TurningPoint, chances, point_text, turning_points

if TYPE_CHECKING:
    from simulator.batch.results import GameRow

_WIDTH = 118


class Replay:
    """One game, told in full. Comes from `sim.replay`: print it, save it, or let a notebook show it.

    If a bot or house rule raised, the story stops there and `error` holds the exception.
    """

    @reading()
    def __init__(self, cell: Cell, seed: int, index: int) -> None:
        table = cell.table()
        chronicle = Chronicle(table.places)
        self.error: Exception | None = None
        self._starts: list[Game] = []  # forks, so that judging them cannot touch the game
        try:
            game = table.new_game(seed, index, chronicle)
            while not game.over:
                start = game.fork(0)
                game.play(rounds=1)
                self._starts.append(start)
        except Exception as error:  # noqa: BLE001 - what led up to it is the point of replaying
            self.error = error
        chronicle.close()
        state = chronicle.state
        self.outcome = state.outcome or None if state else None
        self.reason = state.reason or None if state else None
        self.rounds: int = state.round if state else 0
        self.decisions: int = state.decisions if state else 0
        self.command = replay_command(cell.label, seed, index)
        self._scenario = cell.scenario
        self._steps = chronicle.steps
        self._highlights = chronicle.highlights
        heroes = ", ".join(printed_name(cell.scenario, hero) for hero in table.line_up(seed, index))
        changed = conditions([replace(cell.label, variant="")])
        played = f"played by {cell.label.strategy}{f', with {changed}' if changed else ''}"
        self._setting = f"Game {index} of seed {seed}: {heroes}, {played}."

    @cached_property
    def chances(self) -> pl.DataFrame:
        """The `chance` to win after each `round`, from 0 for setup, as the tactician judges it. The last is 0 or 1."""
        rows = list(enumerate(self._curve))
        return pl.DataFrame(rows, schema={"round": int, "chance": float}, orient="row")

    @cached_property
    def turning_points(self) -> pl.DataFrame:
        """The rounds that moved the chance most: `round`, the chance `before` and `after`, and `text`."""
        schema = {"round": int, "before": float, "after": float, "text": str}
        return pl.DataFrame([point[:4] for point in self._points], schema=schema, orient="row")

    @property
    def log(self) -> str:
        """The game as text, a line for each action."""
        named = respelling(self._scenario)
        lines = [self._scenario.name, self._setting, briefing(self._scenario)]
        for number, in_round in groupby(self._steps, lambda step: step.round):
            steps = list(in_round)
            lines += ["", f"Round {number}"] if number else [""]
            for part, told in groupby(steps, lambda step: step.part):
                lines += [f"  {named(part)}", *(_wrapped(named(step.text)) for step in told)]
            lines += _summary(steps[-1], named) if number else []
        if self._points:
            lines += ["", "Turning points, by the tactician's estimate of the chance to win"]
            lines += [_wrapped(point_text(point._asdict())) for point in self._points]
        return "\n".join([*lines, "", self._ending()])

    @property
    def html(self) -> str:
        """One page that needs no network, and steps through the game on the map."""
        notes = [self._setting, briefing(self._scenario)]
        return page(self._scenario, self._steps, notes, self._ending(), self.command, self._curve, self._points)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page if the name ends in .html, and otherwise the log."""
        text = self.html if Path(path).suffix.lower() in (".html", ".htm") else self.log + "\n"
        write_file(path, text.encode())

    def __str__(self) -> str:
        return self.log

    def __repr__(self) -> str:
        return f"<Replay of {self._scenario.id}. {self._setting} {self._ending()}>"

    def _repr_html_(self) -> str:
        style = "width:100%;height:760px;border:0"
        return f'<iframe title="Replay" sandbox="allow-scripts" style="{style}" srcdoc="{escape(self.html)}"></iframe>'

    @cached_property
    def _curve(self) -> list[float]:
        return chances(self._starts) + ([float(self.outcome == "win")] if self.outcome else [])

    @cached_property
    def _points(self) -> list[TurningPoint]:
        boards = [start.enemies for start in self._starts] + [step.position.enemies for step in self._steps[-1:]]
        enemies = [sum(sum(counts.values()) for counts in board.values()) for board in boards]
        return turning_points(self._curve, self._highlights, enemies)

    def _ending(self) -> str:
        if self.error is not None:
            return f"Stopped in round {self.rounds} by {type(self.error).__name__}: {self.error}"
        verdict = {"win": "Won", "loss": "Lost"}.get(self.outcome or "", "Timed out")
        why = reason_text(self._scenario, self.reason or "")
        return f"{verdict} in round {self.rounds}, after {self.decisions} actions: {why}."


def replay(source: Results | Reference, row: "GameRow | None" = None, **keywords: Any) -> Replay:
    """Rebuilds a game: `replay(results, row)`, or `replay(mission, seed=, index=)` with the keywords of `new_game`.

    A row is its number in `results.games`, a mapping, a row from pandas, or a dataframe of one row.
    """
    if not isinstance(source, Results):
        if row is not None:
            raise InputError("a row belongs to a run's results; choose a mission's game with seed and index")
        seed, index = checked_seed(keywords.pop("seed", 0)), keywords.pop("index", 0)
        cell = one_cell(source, **keywords)
        note_hero_count([cell.label])
        return Replay(cell, seed, checked_count("index", index, 0, MAX_GAMES))
    if keywords:
        raise InputError(f"a row already fixes its game, so leave out {', '.join(keywords)}")
    found = source.game_row(0 if row is None else row)
    again = Replay(source.cell(found["cell"]), source.seed, found["index"])
    if any(
        found.get(name, getattr(again, name)) != getattr(again, name) for name in ("outcome", "rounds", "decisions")
    ):
        note(
            "this replay does not end as its row did. A bot or house rule is using luck or memory from outside the "
            "game: use view.random, game.roll and game.counters."
        )
    return again


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 6, break_on_hyphens=False)


def _summary(step: Step, named: Callable[[str], str]) -> list[str]:
    position = step.position
    heroes = [f"{hero.name} {hero.zone} ({hero.health})" for hero in position.heroes if hero.zone]
    enemies = [f"{zone} {phrases.crowd(counts)}" for zone, counts in position.enemies.items()]
    return [
        f"  Now at {step.danger_level.title()}",
        _wrapped(named(f"heroes (health): {', '.join(heroes) or 'none'}")),
        _wrapped(named(f"enemies: {' | '.join(enemies) or 'none'}")),
    ]
