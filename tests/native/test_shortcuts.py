"""Built as the engine is, with the shortcuts or plain, `sample` must do just what it does interpreted.

This file needs only pytest, mypy and setuptools, so that `make test-shortcuts` can run it on any Python.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CASES = re.findall(r"^def (case_\w+)", (HERE / "sample/cases.py").read_text("utf-8"), re.MULTILINE)
NO_SWITCHES = {"HORDESIM_PLAIN_BUILD": "", "HORDESIM_QUICK_BUILD": ""}


def read_setup(**switches):
    with patch("setuptools.setup"), patch.dict(os.environ, NO_SWITCHES | switches):
        return run_path(str(ROOT / "setup.py"))


SETUP = read_setup()
REPLACED_MACROS = re.findall(r"^#undef (\w+)", (ROOT / "simulator/native/shortcuts.h").read_text("utf-8"), re.MULTILINE)
REPLACED_CALLS = ["PyList_New", "PyList_Append", "CPyTagged_FromFloat", "CPyStr_Equal", "CPyStr_EqualLiteral"]

pytestmark = [
    pytest.mark.skipif(not shutil.which((SETUP["COMPILER"] or "cc").split()[0]), reason="there is no C compiler"),
    pytest.mark.skipif(not SETUP["USE_SHORTCUTS"], reason="this Python is built without the shortcuts"),
]


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, env=os.environ | NO_SWITCHES | variables, capture_output=True, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped")
    python(HERE / "build.py", folder)
    return folder


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    python(HERE / "build.py", folder, HORDESIM_PLAIN_BUILD="1")
    return folder


def observe(folder, case):
    """In a process of its own, since a fault may crash it. The debug allocator overwrites what is freed."""
    return json.loads(python(HERE / "observe.py", folder, case, PYTHONMALLOC="debug"))


def generated_c(build):
    return "".join(path.read_text("utf-8") for path in SETUP["module_files"](build / "c"))


def steps(build):
    return (build / "steps.txt").read_text("utf-8").split()


@pytest.mark.parametrize("case", CASES)
def test_results_and_reference_counts_are_as_when_interpreted(shipped, case):
    assert observe(shipped / "lib", case) == observe(HERE, case) | {"compiled": True, "leaks": False}


def test_the_usual_build_has_the_shortcuts_and_with_gcc_a_rehearsal(shipped):
    assert "quick_new(" in generated_c(shipped)
    assert steps(shipped) == (["shortcuts", "rehearsal"] if SETUP["TUNE_FOR_GCC"] else ["shortcuts"])
    assert any(shipped.glob("objects/**/bundle_*.gcda")) == SETUP["TUNE_FOR_GCC"]


def test_a_plain_build_has_neither_and_does_the_same(plain):
    assert steps(plain) == []
    assert not any("quick_new" in path.read_text("utf-8") for path in plain.glob("c/*.[ch]"))
    case = "case_overridden_methods"
    assert observe(plain / "lib", case) == observe(HERE, case) | {"compiled": True}


@pytest.mark.parametrize("pattern", SETUP["REWRITES"])
def test_each_rewrite_matches_what_mypyc_generates(plain, pattern):
    assert re.search(pattern, generated_c(plain))


@pytest.mark.parametrize("name", REPLACED_MACROS + REPLACED_CALLS)
def test_mypyc_uses_each_name_that_the_shortcuts_replace(shipped, name):
    if name.endswith("_NO_IMM") and sys.version_info < (3, 12):
        pytest.skip("this Python has no immortal objects")
    assert name in set(re.findall(r"(\w+)\(", generated_c(shipped)))


def test_an_untested_python_gets_no_shortcuts():
    with patch("sysconfig.get_python_version", return_value="3.99"):
        assert not read_setup()["USE_SHORTCUTS"]
