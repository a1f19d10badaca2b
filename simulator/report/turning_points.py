"""The chance to win, round by round, and what happened in the rounds that moved it most."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple

from simulator.analysis.wording.endings import death_text, reason_text
from simulator.analysis.wording.figures import Row, counted, listed, percent
from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import capitalized, enemies_text, printed_name
from simulator.model.scenario import Scenario
from simulator.play import Game, load_strategy

LEAST_SWING: Final = 0.1  # of the chance to win, in one round
MOST_POINTS: Final = 4


class Highlight(NamedTuple):
    """Something that may explain a swing."""

    round: int
    step: int
    weight: int  # above 0 for good news, below for bad; the further from 0, the more it explains
    text: str


class TurningPoint(NamedTuple):
    round: int
    before: float
    after: float
    text: str
    step: int | None  # of its main event, if it has one


def chances(positions: Sequence[Game]) -> list[float]:
    """The tactician's estimate for each, whoever played."""
    judge: Any = load_strategy("tactician")
    return [judge.evaluate(position.view).chance for position in positions]


def turning_points(
    curve: Sequence[float], highlights: Sequence[Highlight], enemies: Sequence[int]
) -> list[TurningPoint]:
    """`curve` and `enemies` hold a figure for the start of each round, and one for the end of the game."""
    swings = {number: after - before for number, (before, after) in enumerate(pairwise(curve), 1)}
    large = [number for number, swing in swings.items() if abs(swing) >= LEAST_SWING]
    points = []
    for number in sorted(sorted(large, key=lambda number: -abs(swings[number]))[:MOST_POINTS]):
        fitting = [it for it in highlights if it.round == number and it.weight * swings[number] > 0]
        main = sorted(fitting, key=lambda it: -abs(it.weight))
        texts = list(dict.fromkeys(it.text for it in main))[:2]
        told = listed(dict.fromkeys(it.text for it in fitting if it.text in texts))
        text = capitalized(told or _drift(swings[number], *enemies[number - 1 : number + 1]))
        points.append(TurningPoint(number, curve[number - 1], curve[number], text, main[0].step if main else None))
    return points


def point_text(point: Row) -> str:
    return f"Round {point['round']}, {percent(point['before'])} to {percent(point['after'])}. {point['text']}."


def news(scenario: Scenario, event: str, hero: str, subject: str, amount: int) -> tuple[int, str] | None:
    """The weight and words of an event that is worth a highlight."""
    who = printed_name(scenario, hero)
    rare = any(enemy.id == subject and (enemy.boss or enemy.figures <= 2) for enemy in scenario.enemies)
    match event:
        case "enemy-escaped":
            return -7, f"{enemies_text(scenario, subject, 1)} escapes"
        case "bystander-died":
            return -6, f"{printed_name(scenario, subject)} dies"
        case "enemy-spawned" if rare:
            return -5, f"{enemies_text(scenario, subject, 1)} arrives"
        case "shortage":
            return -4, f"the box has no {printed_name(scenario, subject)} to spare"
        case "wounded":
            return -3, f"{who} takes {counted(amount, 'wound')}"
        case "spawn-woken":
            return -3, "a spawn token wakes"
        case "activation":
            return -2, f"an extra activation moves {enemies_text(scenario, subject, amount)}"
        case "goal-met":
            return 7, f'the goal "{goal_text(scenario, scenario.goals[amount])}" is met'
        case "enemy-killed" if rare:
            return 5, f"{enemies_text(scenario, subject, 1)} is killed"
        case "objective-taken":
            return 4, f"{who} takes {'an' if subject == 'red' else f'the {subject}'} objective"
        case "bystander-rescued":
            return 4, f"{printed_name(scenario, subject)} is rescued"
        case "hero-left" | "spawn-removed":
            return 3, f"{who} gets out" if event == "hero-left" else "a spawn token is removed"
    return None


def death_news(scenario: Scenario, hero: str, cause: str, killer: str) -> tuple[int, str]:
    return -9, death_text(scenario, hero, cause, killer)


def ending_news(scenario: Scenario, outcome: str, reason: str) -> tuple[int, str] | None:
    """A death or a goal that ends the game has been told already."""
    return (
        None if reason in ("hero-died", "goals-met") else (8 if outcome == "win" else -8, reason_text(scenario, reason))
    )


def _drift(swing: float, before: int, after: int) -> str:
    if (after - before) * swing < 0:
        return f"the enemies on the board go from {before} to {after}"
    return "the heroes gain ground" if swing > 0 else "the heroes lose ground"
