"""Compiles hazards.py into the given folder, with what setup.py does to the engine. Run from the project's root."""

import shutil
import sys
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

from mypyc.build import mypycify

folder = Path(sys.argv[1])
with patch("setuptools.setup"):
    setup = run_path("setup.py")
extensions = mypycify(
    [*setup["MYPY_FLAGS"], f"--cache-dir={folder / 'cache'}", "tests/native/hazards.py", "tests/native/owners.py"],
    multi_file=True,
    debug_level="0",
    group_name="hordesim",
    target_dir=str(folder / "c"),
)
shutil.copy(folder / "c/__native_hazards.c", folder / "before.c")
setup["add_shortcuts"](folder / "c")
setup["CompileInParallel"].build(extensions, folder / "objects", folder, ["-O0", "-fno-lto"])
