"""A game as one HTML page. Python lays out every picture; the page's script only switches between them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from simulator.analysis.wording.figures import percent
from simulator.analysis.wording.goals import goal_text
from simulator.analysis.wording.printed import respelling
from simulator.model.scenario import Scenario
from simulator.play.reading.status import Goal, HeroSheet
from simulator.plots.atlas.floor import MARGIN, Floor
from simulator.plots.atlas.pieces import Pieces
from simulator.plots.atlas.shapes import Label
from simulator.report.chronicle import Step
from simulator.report.turning_points import TurningPoint, point_text


def page(
    scenario: Scenario,
    steps: Sequence[Step],
    notes: list[str],
    ending: str,
    command: str,
    chances: Sequence[float],
    points: Sequence[TurningPoint],
) -> str:
    named = respelling(scenario)
    floor = Floor(scenario.map)
    pieces = Pieces(scenario, floor, [hero.name for hero in steps[-1].position.heroes] if steps else [])
    # Most of a step is as the last one was, so each different piece and table row is stored once.
    shapes: dict[Any, int] = {}
    rows: dict[Any, int] = {}
    frames = [
        {
            "round": step.round,
            "danger": step.danger_level.title(),
            **({"horde": named(step.horde)} if step.horde else {}),
            "shapes": _numbered(shapes, pieces.drawing(step.position)),
            "heroes": _numbered(rows, [tuple(map(named, _hero_row(hero))) for hero in step.position.heroes]),
            "goals": _numbered(rows, [_goal_row(scenario, n, goal) for n, goal in enumerate(step.goals)]),
        }
        for step in steps
    ]
    key, bottom = pieces.key()
    templates = Environment(
        loader=PackageLoader("simulator.report"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.tests["label"] = lambda part: isinstance(part, Label)
    templates.filters["named"] = named
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("replay.html.jinja").render(
        title=scenario.name,
        notes=notes,
        ending=ending,
        command=command,
        view_box=f"{-MARGIN} {-MARGIN} {floor.width + MARGIN + 0.1:.2f} {bottom + MARGIN:.2f}",
        background=floor.drawing() + key,
        shapes=list(shapes),
        steps=steps,
        chances=chances,
        points=[(point, point_text(point._asdict())) for point in points],
        data={"frames": frames, "rows": list(rows), "chances": [percent(chance) for chance in chances]},
    )


def _numbered(known: dict[Any, int], things: Iterable[Hashable]) -> list[int]:
    return [known.setdefault(thing, len(known)) for thing in things]


def _hero_row(hero: HeroSheet) -> tuple[str, ...]:
    place = hero.zone or ("out" if hero.exited else "dead")
    health = "●" * hero.health + "○" * hero.wounds if hero.health + hero.wounds < 8 else str(hero.health)
    packed = f" ({', '.join(hero.backpack)})" if hero.backpack else ""
    cards = ", ".join([*hero.hands, *filter(None, [hero.body])]) + packed
    power = f", {hero.power} Power" if hero.power else ""
    return hero.name, place, health, f"{hero.xp} XP{power}", cards


def _goal_row(scenario: Scenario, number: int, goal: Goal) -> tuple[str, ...]:
    return goal_text(scenario, scenario.goals[number]), "met ✓" if goal.met else f"{max(goal.missing, 1)} to go"
