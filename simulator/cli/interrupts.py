"""What Ctrl-C says in the verbs that can resume."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer


@contextmanager
def resume_hint(out: Path | None) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        resume = f" Finished games are saved in {out}, and the same command resumes the run." if out else ""
        typer.echo(f"Interrupted.{resume}", err=True)
        raise
