"""`hordesim schema`"""

import json
from typing import Annotated

import typer

from simulator.errors import InputError, unknown


def command(kind: Annotated[str, typer.Argument(metavar="KIND", help="mission or pack.")] = "mission") -> None:
    """Print the JSON Schema of mission or pack files, for editors."""
    from simulator.content.schema.editors import FILES, json_schema

    if kind not in FILES:
        raise InputError(unknown("kind of file", kind, FILES))
    typer.echo(json.dumps(json_schema(kind), indent=2))
