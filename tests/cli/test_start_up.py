"""The command starts without the engine or the libraries for frames and charts."""

import subprocess
import sys


def test_help_imports_nothing_heavy():
    code = "import sys, simulator.cli; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-P", "-c", code], check=True, capture_output=True, text=True
    ).stdout.split()
    assert "simulator.cli.app" in loaded
    assert {"simulator.core", "pydantic", "polars", "matplotlib"}.isdisjoint(loaded)
