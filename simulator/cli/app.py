"""The list of verbs, and the one place where errors become messages and exit statuses."""

import io
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from simulator.batch.outputs import reading
from simulator.errors import InputError, PlayError

# Each is a module of `verbs` with a function `command`. To keep `--help` quick, a verb imports the library
# inside that function, or reaches it through the lazy `import simulator as sim`.
VERBS = [
    "run",
    "difficulty",
    "lineups",
    "compare",
    "tune",
    "sensitivity",
    "odds",
    "report",
    "map",
    "replay",
    "list",
    "check",
    "new",
    "export",
    "import_",
    "schema",
]


def main(args: Sequence[str] | None = None) -> None:
    """Exits with 0 when done, 1 when a bot or rule raised, 2 for bad input and 130 when interrupted."""
    _write_any_text()
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: typer.echo(f"note: {message}", err=True)
        try:
            with reading():
                _app()(args, prog_name="hordesim")
        except (InputError, PlayError) as error:
            typer.echo(f"error: {error}", err=True)
            sys.exit(1 if isinstance(error, PlayError) else 2)


def _write_any_text() -> None:
    """Windows gives a redirected stream a code page, which lacks most characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def _app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_about)
    for verb in VERBS:
        app.command(verb.rstrip("_"))(import_module(f"simulator.cli.verbs.{verb}").command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"hordesim {version('hordesim')}")
        raise typer.Exit


def _about(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """Simulate Zombicide: Black Plague and DCeased with bots, and measure how hard a mission is."""
