"""What the verbs that answer a question share: their keywords, and showing the answer."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import simulator as sim
from simulator.batch.outputs import plan_file
from simulator.cli import options
from simulator.errors import InputError

if TYPE_CHECKING:
    from simulator.analysis.answer import Answer


def planned_report(path: Path | None) -> Path | None:
    if path:
        if path.suffix.lower() not in (".html", ".htm", ".md"):
            raise InputError(f"cannot write {path}: a report's name ends in .html or .md")
        plan_file(path)
    return path


def plan_tables(kind: type["Answer"], folder: Path | None) -> None:
    """So that a folder which cannot be used is refused before the games."""
    from simulator.analysis.exports.csv_files import plan_csv

    if folder:
        plan_csv(kind, folder)


MissionsOrRun = Annotated[
    list[str],
    typer.Argument(metavar="MISSION", help="A shipped mission's id, a file or a game's id; or a saved run's folder."),
]
Csv = Annotated[
    Path | None, typer.Option("--csv", metavar="DIR", parser=options.path, help="Write every table of the answer here.")
]
Report = Annotated[
    Path | None,
    typer.Option(
        "--report",
        metavar="FILE",
        parser=options.path,
        callback=planned_report,
        help="Write a page to post: HTML, or Markdown with PNGs.",
    ),
]

# The verbs pass missions by position, and write their files themselves.
_NOT_KEYWORDS = ("mission", "missions", "chart", "csv", "report", "to", "write", "force")


def keywords(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A verb's arguments as the library's keywords. Those not given are left out, so that its defaults hold."""
    given = {name: value for name, value in arguments.items() if name not in _NOT_KEYWORDS and value is not None}
    if "heroes" in given:
        given["heroes"] = options.lineups(given["heroes"])
    if given.get("seed") == 0:  # the flag's default, which a saved run would refuse as a change
        del given["seed"]
    return {"set" if name == "settings" else name: value for name, value in given.items()}


def show(
    answer: "Answer", draw: Callable[[], Any], chart: Path | None, csv: Path | None, report: Path | None = None
) -> None:
    """The verdict comes after the tables, where a terminal leaves it in view."""
    from simulator.analysis.exports.csv_files import write_csv
    from simulator.cli.tables import print_table

    for table in answer.text_tables():
        if table.rows:
            sides: list[Literal["left", "right"]] = ["right" if figure else "left" for figure in table.figures]
            typer.echo(table.title)
            print_table(dict(zip(table.headings, sides, strict=True)), table.rows)
            typer.echo()
    typer.echo(answer.verdict)
    if chart:
        sim.plots.save(draw(), chart)
        typer.echo(f"Chart: {chart}")
    if csv:
        write_csv(answer, csv)
        typer.echo(f"Tables: {csv}")
    if report:
        sim.write_report(answer, report)
        typer.echo(f"Report: {report}")
