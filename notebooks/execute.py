"""Executes notebooks in place: those named, or all of them."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient


def executed(path: Path) -> nbformat.NotebookNode:
    """Runs in an empty folder, so that what a notebook writes is thrown away and no source hides the build."""
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:
        resources = {"metadata": {"path": folder}}
        NotebookClient(notebook, record_timing=False, coalesce_streams=True, resources=resources).execute()
    return notebook


if __name__ == "__main__":
    here = Path(__file__).parent
    for path in [here / Path(name).name for name in sys.argv[1:]] or sorted(here.glob("*.ipynb")):
        print(path.name, flush=True)
        nbformat.write(executed(path), path)
