"""Compiles the `sample` package into the given folder, just as setup.py does the engine."""

import os
import shutil
import sys
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

HERE = Path(__file__).resolve().parent
REHEARSAL = """
from contextlib import suppress
from sample import cases

for name in dir(cases):
    if name.startswith("case_"):
        with suppress(IndexError):
            getattr(cases, name)(cases.Box(1))
"""

work = Path(sys.argv[1]).resolve()
os.chdir(HERE)
with patch("setuptools.setup"):
    setup = run_path(str(HERE.parents[1] / "setup.py"))
extensions = setup["generate_c"](["sample"], work / "c")
steps = setup["compile_c"](extensions, work, ["sample"], REHEARSAL)
shutil.copytree("sample", work / "lib/sample", dirs_exist_ok=True)
(work / "steps.txt").write_text(" ".join(steps), "utf-8")
