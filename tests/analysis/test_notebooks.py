import runpy
from pathlib import Path

import nbformat
import pytest

FOLDER = Path(__file__).parents[2] / "notebooks"

each_notebook = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)


@each_notebook
def test_it_runs_at_a_small_size(path, monkeypatch):
    monkeypatch.setenv("HORDESIM_GAMES", "2")
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    notebook = runpy.run_path(str(FOLDER / "execute.py"))["executed"](path)
    assert any(cell.get("outputs") for cell in notebook.cells)
    *_, heading, finding = notebook.cells
    assert heading.source.startswith("## The finding")
    assert "%" in "".join(output.get("text", "") for output in finding.outputs)
    for cell in notebook.cells:
        if cell.cell_type == "code" and "sim.plots." in cell.source:
            assert any("image/png" in output.get("data", {}) for output in cell.outputs), cell.source


@each_notebook
def test_it_is_committed_as_it_ran_from_top_to_bottom(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    kinds = {output.output_type for cell in cells for output in cell.outputs}
    assert kinds
    assert "error" not in kinds
