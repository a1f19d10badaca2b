"""Compiled with the borrowing pass and the shortcuts, hazards.py must do just what it does interpreted."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from sysconfig import get_config_var

import pytest

HERE = Path(__file__).parent
CASES = re.findall(r"^def ((?:safe|risky)_\w+)", (HERE / "hazards.py").read_text("utf-8"), re.MULTILINE)
COMPILER = (os.environ.get("CC") or get_config_var("CC") or "cc").split()[0]

pytestmark = [
    pytest.mark.skipif(not shutil.which(COMPILER), reason="there is no C compiler"),
    pytest.mark.skipif(
        sys.platform == "win32" or sys.maxsize < 2**32 or bool(get_config_var("Py_GIL_DISABLED")),
        reason="setup.py leaves the C as it is here",
    ),
]


def python(*arguments, **variables):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=HERE.parents[1],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hazards")
    python(HERE / "build.py", folder)
    return folder


def observe(folder, case):
    """In a process of its own, since a fault may crash it. The debug allocator overwrites what is freed."""
    return json.loads(python(HERE / "observe.py", folder, case, PYTHONMALLOC="debug"))


def counting(path, case):
    body = re.search(rf"^\w.*CPyDef_\w*{case}\(.*\{{\n((?s:.*?))^\}}", path.read_text("utf-8"), re.MULTILINE)[1]
    return re.findall(r"\b(?:CPy|VEC)_\w*(?:INCREF|DECREF|DecRef)\w*\(.*", body)


@pytest.mark.parametrize("case", CASES)
def test_results_and_reference_counts_are_as_when_interpreted(built, case):
    assert observe(built, case) == observe(HERE, case) | {"compiled": True, "leaks": False}


@pytest.mark.parametrize("case", [case for case in CASES if case.startswith("safe_")])
def test_needless_counting_is_removed(built, case):
    assert counting(built / "before.c", case)
    assert counting(built / "c/__native_hazards.c", case) == []
