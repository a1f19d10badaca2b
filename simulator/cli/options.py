"""Options that several verbs share. Their values go unchanged to the library keywords of the same names.

Heroes, Strategies and Settings can make a grid of several cells. The One... forms are for verbs that need a single one.
"""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from simulator.batch.outputs import plan_file
from simulator.errors import InputError
from simulator.names import typed_path

_BOT_FORMS = "NAME, NAME:KEY=VALUE,... or FILE.py:Class."


def path(text: str) -> Path:
    """Parses every argument that is a path. Typer's own way would take an empty one for the current folder."""
    try:
        return typed_path(text)
    except InputError as error:
        raise BadParameter(str(error)) from None


def share(text: str) -> float:
    """Parses a rate or a precision: `0.6`, `0,6` or `60%`."""
    figure = text.strip().replace(",", ".")
    try:
        return float(figure[:-1]) / 100 if figure.endswith("%") else float(figure)
    except ValueError:
        raise BadParameter(f"{text!r} is not a share; write it as 0.6 or 60%") from None


Mission = Annotated[str, Argument(metavar="MISSION", help="A shipped mission's id, or a file.")]
Missions = Annotated[
    list[str], Argument(metavar="MISSION", help="A shipped mission's id, a file, or a game's id for all of its own.")
]
Heroes = Annotated[
    list[str] | None,
    Option(
        "--heroes",
        metavar="HEROES",
        help="A count (4), a range (1-6), names (ann,silas) or both (ann,+3). Repeatable. [default: the mission's own]",
    ),
]
OneLineup = Annotated[
    str | None,
    Option("--heroes", metavar="HEROES", help="A count (4), names (ann,silas) or both. [default: the mission's own]"),
]
Strategies = Annotated[
    list[str] | None, Option("--strategy", metavar="BOT", help=f"{_BOT_FORMS} Repeatable. [default: tactician]")
]
OneStrategy = Annotated[str | None, Option("--strategy", metavar="BOT", help=f"{_BOT_FORMS} [default: tactician]")]
Rules = Annotated[
    list[str] | None,
    Option("--rules", metavar="PACK", help="A pack or FILE.py:Class that applies to every game. Repeatable."),
]
Variants = Annotated[
    list[str] | None,
    Option("--variant", metavar="NAME=PACK[,PACK]", help="Played beside the baseline, on the same seeds. Repeatable."),
]
Settings = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="KEY=VALUE[,VALUE]",
        help="One key of a pack or mission; several values make a variant each. Repeatable.",
    ),
]
OneValueSettings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="One key of a pack or mission. Repeatable.")
]
Pool = Annotated[
    str | None,
    Option("--pool", metavar="HEROES", help="Who a hero count draws from. [default: the game's base box]"),
]
Games = Annotated[int | None, Option("--games", metavar="N", help="Games for each mission, team, bot and variant.")]
Precision = Annotated[
    float | None,
    Option(
        "--precision", metavar="P", parser=share, help="Play until each 95% interval is this narrow: 0.02 is ±2 points."
    ),
]
Plays = Annotated[
    Path | None,
    Option(
        "--plays", metavar="LOG", parser=path, help="Your table's games, in CSV or XLSX, for its own chance to win."
    ),
]
SkillGames = Annotated[
    int | None,
    Option(
        "--skill-games",
        metavar="N",
        help="Games at each level of skill, to place a mission among the printed ones. [default: a tenth of --games]",
    ),
]
Seed = Annotated[int, Option("--seed", metavar="S", help="The same seed gives the same games.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="J", help="Worker processes. [default: one for each core]")]
Out = Annotated[
    Path | None,
    Option(
        "--out", metavar="DIR", parser=path, help="Save games here as they finish. The same command resumes the run."
    ),
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
Packs = Annotated[list[str] | None, Option("--rules", metavar="PACK", help="A pack to lay over the game. Repeatable.")]
Force = Annotated[bool, Option("--force", help="Overwrite a file that exists.")]


def planned_picture(file: Path | None) -> Path | None:
    if file:
        if file.suffix.lower() not in (".png", ".svg", ".pdf"):
            raise InputError(f"cannot draw {file}: a picture's name ends in .png, .svg or .pdf")
        plan_file(file)
    return file


Chart = Annotated[
    Path | None,
    Option(
        "--chart",
        metavar="FILE",
        parser=path,
        callback=planned_picture,
        help="Draw the chart in a PNG, SVG or PDF file.",
    ),
]


def lineups(heroes: list[str] | None) -> list[list[str]] | None:
    """Keeps each `--heroes` a line-up of its own: to the library, a flat list of names is one team."""
    return [[text] for text in heroes] if heroes else None
