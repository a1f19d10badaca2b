"""Finding every problem of a mission or pack at once, for every number of heroes."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from simulator.content.finding import Reference, open_document, shipped_packs, top_key
from simulator.content.layers import header_of, pack_trees
from simulator.content.loading import build_box, build_scenario, default_hero_count
from simulator.content.problems import ContentError, Problem, in_order
from simulator.content.tree import Findings
from simulator.errors import InputError
from simulator.games.registry import GAMES
from simulator.names import normalize_id

_MISSION_KEYS = ("map", "goals", "losses", "barred", "deadline", "grid", "start")


def check(
    file: Reference, *, packs: Sequence[Reference] = (), settings: Mapping[str, Any] | None = None
) -> list[Problem]:
    """Every problem of a mission or pack, in the order of its lines. Only a file that is not there raises."""
    try:
        if is_mission(file):
            return _for_each_count(
                lambda count, found: build_scenario(file, count, packs, settings or {}, None, found).rules.max_heroes,
                default_hero_count(file),
            )
        return _check_pack([*packs, file])
    except ContentError as error:
        return in_order(error.problems)


def is_mission(file: Reference, folder: Path = Path(), depth: int = 0) -> bool:
    """Whether a file is a mission and not a pack: it has a mission's keys, or extends a mission."""
    if isinstance(file, str) and normalize_id(file) in shipped_packs():
        return False
    document = open_document(file, "mission", folder)
    if any(top_key(document, key) is not None for key in _MISSION_KEYS):
        return True
    parents = top_key(document, "extends")
    parent = parents[0] if isinstance(parents, list) and parents else parents
    try:
        return (
            isinstance(parent, str) and depth < 20 and is_mission(parent, (document.path or Path()).parent, depth + 1)
        )
    except InputError:  # loading it says what is wrong
        return top_key(document, "game") is None


def games_of(packs: Sequence[Reference]) -> list[str]:
    """The game that these packs name, or every game if they name none."""
    headers = [header_of(tree, Findings()) for pack in packs for tree in pack_trees(pack, Findings())]
    return [header.game for header in headers if header.game][-1:] or list(GAMES)


def _check_pack(packs: list[Reference]) -> list[Problem]:
    def under(game: str) -> list[Problem]:
        return _for_each_count(
            lambda count, found: build_box(game, packs, count, found).rules.max_heroes, GAMES[game].hero_count
        )

    found = {game: under(game) for game in games_of(packs)}
    best = min(found, key=lambda game: len(found[game]))
    if len({tuple(problems) for problems in found.values()}) == 1:
        return found[best]
    advice = f'suits {best} best; say so with game = "{best}"'
    elsewhere = (problem for problems in found.values() for problem in problems if problem not in found[best])
    if first := next(elsewhere, None):
        advice += f". Otherwise, {first.key}: {first.message}"
    return [Problem(advice, open_document(packs[-1], "pack").label, severity="warning"), *found[best]]


def _for_each_count(build: Callable[[int | None, Findings], int], own: int) -> list[Problem]:
    """`build` loads for one number of heroes, and gives the most that may play."""
    seen: dict[Problem, list[int]] = {}

    def attempt(count: int | None) -> int:
        findings, most = Findings(), 0
        try:
            most = build(count, findings)
        except ContentError as error:
            findings.problems += error.problems
        for problem in dict.fromkeys(findings.problems):
            seen.setdefault(problem, []).append(count or own)
        return most

    others = [count for count in range(1, attempt(None) + 1) if count != own]
    for count in others:
        attempt(count)
    problems = [
        _for_some(problem, counts, own) if len(counts) <= len(others) else problem for problem, counts in seen.items()
    ]
    if any(problem.severity == "error" for problem in problems):
        problems = [_doubted(problem) for problem in problems]
    return in_order(problems)


def _for_some(problem: Problem, counts: list[int], own: int) -> Problem:
    runs = [
        [count for _, count in run] for _, run in groupby(enumerate(sorted(counts)), lambda pair: pair[1] - pair[0])
    ]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    severity = "warning" if problem.severity == "unwinnable" and own not in counts else problem.severity
    return dataclasses.replace(problem, message=f"{problem.message} (hero count {listed})", severity=severity)


def _doubted(problem: Problem) -> Problem:
    if problem.severity != "unwinnable":
        return problem
    return dataclasses.replace(problem, message=f"{problem.message} (this may follow from another error)")
