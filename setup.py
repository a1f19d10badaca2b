"""Compiles the engine and the bots with mypyc. Where that fails, the same source is installed to run interpreted."""

import hashlib
import logging
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from sysconfig import get_config_var, get_config_vars, get_python_version
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

BUILD_ERRORS = BaseError, CCompilerError, OSError

# Each is compiled with all its subfolders, except for the `__init__.py` files.
COMPILED_PACKAGES = [
    "simulator/model",
    "simulator/core",
    "simulator/mechanisms",
    "simulator/games",
    "simulator/tactics",
    "strategies/brains",
]

# The build's own environment has none of the libraries that the uncompiled modules import.
MYPY_FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]

# A fused multiply-add rounds differently, so bots would choose differently from one processor to another.
C_FLAGS = ["-O2", "-flto=auto", "-fno-plt", "-fno-trapping-math", "-ffp-contract=off", "-Wno-error"]

# Error paths make a small function look large, so GCC must be told to inline more. Unrolling only adds bulk.
EARLY_INLINING = "--param=early-inlining-insns=14"  # it comes before the counting, so the rehearsal needs it too
GCC_FLAGS = [
    *(EARLY_INLINING, "--param=max-inline-insns-auto=70", "--param=inline-unit-growth=150"),
    *("-fno-unroll-loops", "-fno-peel-loops", "-fno-tree-vectorize"),
]
# Without the slow passes that come after the counting.
REHEARSAL_FLAGS = [
    *(EARLY_INLINING, "-fprofile-generate", "--param=max-inline-insns-auto=0", "-fno-inline-functions-called-once"),
    *("-fno-tree-loop-optimize", "-fno-tree-pre", "-fno-gcse", "-fno-schedule-insns2", "-fno-tree-dominator-opts"),
    *("-fno-lto", "-fno-expensive-optimizations", "-fno-rerun-cse-after-loop", "-fira-region=one", "-fno-dse"),
    *("-fno-crossjumping", "-fno-reorder-blocks", "-fno-forward-propagate", "-fno-code-hoisting", "-fno-tree-sink"),
]
# GCC loses some counts as it rearranges a function, and would then take its busiest loop for one that never runs.
PROFILE_FLAGS = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile", "-Wno-error=coverage-mismatch"]

BUNDLES = 8

PLAIN_BUILD = bool(os.environ.get("HORDESIM_PLAIN_BUILD"))  # no shortcuts and no rehearsal
QUICK_BUILD = bool(os.environ.get("HORDESIM_QUICK_BUILD"))  # no rehearsal

# .ci/run tests the shortcuts on each of these. They also need GCC or Clang, 64 bits, the GIL and a release build.
SHORTCUT_PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
USE_SHORTCUTS = (
    not PLAIN_BUILD
    and get_python_version() in SHORTCUT_PYTHONS
    and sys.platform != "win32"
    and sys.maxsize > 2**32
    and not any(get_config_vars("Py_GIL_DISABLED", "Py_DEBUG", "Py_TRACE_REFS"))
)
COMPILER = os.environ.get("CC", get_config_var("CC") or "")
TUNE_FOR_GCC = not PLAIN_BUILD and "gcc" in COMPILER and sys.platform == "linux"

# The games that show GCC which branches and calls are common.
REHEARSAL = """
from simulator.content import GAMES, find_missions, load_scenario
from simulator.play import Table
from strategies import Random, Tactician

def rehearse(bots=((Random, 100), (Tactician, 3)), missions=None):
    for mission in missions or [mission for game in GAMES for mission in find_missions(game)]:
        scenario = load_scenario(mission)
        for bot, games in bots:
            table = Table(scenario, strategy=bot())
            for index in range(games):
                table.play(0, index).row()
                table.new_game(0, index).fork(index)

if __name__ == "__main__":
    rehearse()
"""

# What the shortcuts cannot change in the generated C with a macro. tests/native checks that each matches.
REWRITES = {
    r"type->tp_alloc\(type, 0\)": "quick_new(type, sizeof *self)",
    r"Py_TYPE\(self\)->tp_free\(\(PyObject \*\)self\)": "quick_free((PyObject *)self, sizeof *self)",
    r"\b(VecI64|VecFloat)Api\.(alloc|append|slice)\(": r"\1_\2(",
    r"Py_DECREF\(VEC_(I64|FLOAT)_BUF\((.*)\)\);": r"VEC_\1_DECREF(\2);",
    r"(?m)^(PyObject \*CPyDef_\w+__mypyc__\w+_setup\(.*\)|static .* CPyDef_\w+_clear\(.*\))$": r"INLINED \1",
    r"= (\(uint64_t\)\w+ < \(uint64_t\)\w+);": r"= likely(\1);",  # an index is in range
    r"(\w+) = (\w+) & 1;(\s+\w+) = \1 == 0;": r"\1 = \2 & 1;\3 = likely(\1 == 0);",  # an int is small
    r"(?m)^(\w+_[gs]et_\w+\(.*closure\)|char CPyDef_\w+__top_level__\(void\) \{)$": r"OFFSTAGE \1",
}


class NativeDistribution(Distribution):
    """Its extensions are generated late: pip runs this file three times, and only the last needs them."""

    def has_ext_modules(self) -> bool:
        return True


class BuildEngine(build_ext):
    """Adds all the extensions or none, since a part of them cannot be imported."""

    def run(self) -> None:
        if self.inplace or self.editable_mode:
            return  # an extension beside its source would hide every later edit
        work = Path(self.build_temp)
        extensions = generate_c(COMPILED_PACKAGES, work / "c")
        # `make` sets this, so that an edit outside the engine does not compile it again.
        built = Path(os.environ.get("HORDESIM_BUILD_CACHE", work)) / digest(work / "c", self.get_ext_filename(""))
        if not built.exists():
            try:
                steps = compile_c(extensions, work, ["simulator", "strategies"], REHEARSAL)
            except BUILD_ERRORS as error:
                logging.warning("hordesim will run interpreted, as it could not be compiled: %s", error)
                return
            (work / "lib/simulator/native").mkdir()
            (work / "lib/simulator/native/steps.txt").write_text(" ".join(steps), "utf-8")
            shutil.move(work / "lib", built)
        shutil.copytree(built, self.build_lib, dirs_exist_ok=True)


class CompileInParallel(build_ext):
    """Setuptools compiles the files of one extension in turn, and nearly all of ours are in one."""

    flags: list[str]

    @classmethod
    def build(cls, extensions: list[Extension], objects: Path, lib: Path, flags: list[str]) -> None:
        command = cls(Distribution({"ext_modules": deepcopy(extensions)}))
        command.build_temp, command.build_lib, command.parallel = str(objects), str(lib), os.cpu_count()
        command.flags = [*C_FLAGS, *flags]
        command.ensure_finalized()
        command.run()

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "msvc":
            self.parallel = None  # it sets itself up on first use, which threads would race to do
            super().build_extensions()
            return
        for extension in self.extensions:
            if extension.name == "hordesim__mypyc":
                extension.extra_compile_args = [*extension.extra_compile_args, *self.flags]
                extension.extra_link_args = self.flags
            else:
                extension.extra_compile_args = ["-O0", "-g0"]  # it only imports the other one
        compile_files = self.compiler.compile
        with ThreadPoolExecutor(self.parallel) as pool:
            self.compiler.compile = lambda sources, **options: list(
                pool.map(lambda source: compile_files([source], **options)[0], sources)
            )
            super().build_extensions()


def generate_c(packages: list[str], folder: Path) -> list[Extension]:
    """The first extension holds all the code. Each of the others stands for a module, and imports the first."""
    from mypyc.build import mypycify
    from mypyc.ir.ops import ERR_NEVER
    from mypyc.ir.rtypes import float_rprimitive, int64_rprimitive
    from mypyc.primitives.registry import function_op

    modules = sorted(str(path) for name in packages for path in Path(name).rglob("*.py") if path.stem != "__init__")
    if USE_SHORTCUTS:
        # By itself, mypyc takes an i64 to a float by way of a Python int.
        function_op("builtins.float", [int64_rprimitive], float_rprimitive, "(double)", ERR_NEVER, priority=2)
    extensions = mypycify(
        [*MYPY_FLAGS, f"--cache-dir={os.devnull}", *modules],
        multi_file=True,
        debug_level="0",
        group_name="hordesim",
        target_dir=str(folder),
    )
    if USE_SHORTCUTS:
        add_shortcuts(folder)
        bundle(extensions[0], folder)
    return extensions


def module_files(c_folder: Path) -> list[Path]:
    return sorted(path for path in c_folder.glob("__native_*.c") if path.name != "__native_hordesim.c")


def add_shortcuts(c_folder: Path) -> None:
    for path in module_files(c_folder):
        code = path.read_text("utf-8")
        for pattern, shortcut in REWRITES.items():
            code = re.sub(pattern, shortcut, code)
        path.write_text(code, "utf-8")
    for generated, ours in ("__native_internal_hordesim.h", "shortcuts.h"), ("__native_hordesim.c", "shortcuts.c"):
        with (c_folder / generated).open("a", encoding="utf-8") as file:
            file.write((Path(__file__).parent / "simulator/native" / ours).read_text("utf-8"))


def bundle(engine: Extension, c_folder: Path) -> None:
    """Joins the modules' C into a few files, as reading the headers takes longer than most modules do."""
    modules = [str(path) for path in module_files(c_folder)]
    engine.sources = [source for source in engine.sources if source not in modules]
    for number in range(BUNDLES):
        path = c_folder / f"bundle_{number}.c"
        path.write_text("".join(f'#include "{Path(module).name}"\n' for module in modules[number::BUNDLES]), "utf-8")
        engine.sources.append(str(path))


def compile_c(extensions: list[Extension], work: Path, packages: list[str], rehearsal: str) -> list[str]:
    """Puts the extensions in `work`/lib, and returns the steps taken to make them faster."""
    steps = ["shortcuts"] if USE_SHORTCUTS else []
    flags = GCC_FLAGS if TUNE_FOR_GCC else []
    if TUNE_FOR_GCC and not QUICK_BUILD:
        try:
            rehearse(extensions, work, packages, rehearsal)
        except (*BUILD_ERRORS, subprocess.CalledProcessError):
            logging.warning("hordesim is built without a rehearsal, so it will run a little slower")
        else:
            steps, flags = [*steps, "rehearsal"], [*flags, *PROFILE_FLAGS]
    CompileInParallel.build(extensions, work / "objects", work / "lib", flags)
    return steps


def rehearse(extensions: list[Extension], work: Path, packages: list[str], script: str) -> None:
    """Runs the script on a build that counts its branches. GCC leaves the counts in `work`/objects."""
    stage = work / "rehearsal"
    for package in packages:
        shutil.copytree(package, stage / package, ignore=shutil.ignore_patterns("*.so"))
    CompileInParallel.build(extensions[:1], work / "objects", stage, REHEARSAL_FLAGS)
    CompileInParallel.build(extensions[1:], work / "objects", work / "lib", [])  # the last build keeps these
    shutil.copytree(work / "lib", stage, dirs_exist_ok=True)
    # With PYTHONSAFEPATH set, the script would not import from the folder that it runs in.
    subprocess.run([sys.executable, "-c", script], cwd=stage, env=os.environ | {"PYTHONSAFEPATH": ""}, check=True)


def digest(c_folder: Path, platform: str) -> str:
    files = [Path(__file__), *sorted(c_folder.rglob("*.[ch]"))]
    parts = [f"{platform} {COMPILER} {PLAIN_BUILD} {QUICK_BUILD}".encode(), *map(Path.read_bytes, files)]
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


# A build folder kept in the checkout would carry deleted modules and old extensions into the next wheel.
with TemporaryDirectory() as scratch:
    setup(distclass=NativeDistribution, cmdclass={"build_ext": BuildEngine}, options={"build": {"build_base": scratch}})
