"""Do the rule tests bite? Plants one small fault at a time in the engine, and counts those that a test catches.

    python benchmarks/mutation.py --mutants 200 --seed 1

It works on a scratch copy of the source, interpreted, and needs a system with fork. One pass notes which lines each
test reaches. Each mutant then runs in a forked child: only the tests that reach its line, up to the first failure.
"""

import argparse
import ast
import copy
import os
import random
import shutil
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType

import coverage
import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).resolve().parents[1]
MUTATED = ("simulator/core", "simulator/mechanisms")
# The slow generated tests are left out, which can only lower the score.
SUITES = [
    "tests/black_plague",
    "tests/dceased",
    "tests/core",
    "tests/expansions",
    "tests/testing",
    "tests/properties/test_luck.py",
    "tests/golden",
]
# So are those that run batches of the tactician: polars waits for ever in a forked child.
SELECTION = ["-k", "not tactician"]
VERDICTS = ["survived", "caught by a rule test", "caught by a golden file", "caught by hanging", "never reached"]

_PAIRS = [
    (ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn),
    (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or), (ast.Break, ast.Continue),
]  # fmt: skip
SWAPS = dict(_PAIRS) | {second: first for first, second in _PAIRS} | {ast.Mod: ast.FloorDiv, ast.BitXor: ast.BitAnd}


@dataclass
class Mutant:
    file: Path
    function: str
    lines: range
    node: ast.AST
    changed: ast.AST

    def __str__(self) -> str:
        before, after = (ast.unparse(node)[:90] for node in (self.node, self.changed))
        return f"{self.file}:{self.node.lineno} {self.function}: {before}  ->  {after}"

    def plant(self) -> None:
        """Swap the live function's code, so that every module that imported it gets the fault."""
        tree, mutant = ast.parse(self.file.read_text(encoding="utf-8")), self

        class Planter(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return (
                    ast.copy_location(mutant.changed, node)
                    if _spot(node) == _spot(mutant.node)
                    else self.generic_visit(node)
                )

        code = compile(ast.fix_missing_locations(Planter().visit(tree)), self.file.resolve(), "exec")
        names = self.function.split(".")
        for name in names:
            code = next(part for part in code.co_consts if isinstance(part, CodeType) and part.co_name == name)
        live = reduce(getattr, names, sys.modules[".".join(self.file.with_suffix("").parts)])
        getattr(live, "fget", live).__code__ = code


def _spot(node: ast.AST) -> tuple[object, ...]:
    return type(node), *(getattr(node, name, None) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset"))


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """Each way to get this node slightly wrong."""

    def but(**fields: object) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    match node:
        case ast.Compare(ops=ops):
            yield from (but(ops=[*ops[:n], SWAPS[type(op)](), *ops[n + 1 :]]) for n, op in enumerate(ops))
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield but(op=SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield but(value=not value)
        case ast.Constant(value=int(value)):
            yield but(value=value + 1)
        case ast.Name(id="min" | "max" as name):
            yield but(id="max" if name == "min" else "min")
        case ast.Break() | ast.Continue():
            yield SWAPS[type(node)]()
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Attribute() | ast.Subscript(), *_]):
            if "super()" not in ast.unparse(node):
                yield ast.Pass()


def mutants_of(file: Path) -> Iterator[Mutant]:
    def within(node: ast.AST, function: str, start: int) -> Iterator[Mutant]:
        start = node.lineno if isinstance(node, ast.stmt) else start
        yield from (Mutant(file, function, range(start, node.end_lineno + 1), node, new) for new in changes(node))
        for child in ast.iter_child_nodes(node):
            if child is not getattr(node, "annotation", None):
                yield from within(child, function, start)

    for top in ast.parse(file.read_text(encoding="utf-8")).body:
        prefix, members = (f"{top.name}.", top.body) if isinstance(top, ast.ClassDef) else ("", [top])
        for member in members:
            for statement in member.body if isinstance(member, ast.FunctionDef) else ():
                yield from within(statement, prefix + member.name, 0)


class Trial:
    """A pytest plugin that takes over the loop over tests."""

    def __init__(self, mutants: list[Mutant]) -> None:
        self.mutants = mutants
        self.verdicts: Counter[str] = Counter()
        self.seconds: dict[str, float] = {}

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        tests = {test.nodeid: test for test in session.items}
        reached_by = self.trace(session)
        for mutant in self.mutants:
            names = {name for line in mutant.lines for name in reached_by[mutant.file][line] if name}
            ordered = sorted(names, key=lambda name: ("golden" in name, self.seconds[name], name))
            verdict = self.attempt(mutant, [tests[name] for name in ordered]) if names else VERDICTS[4]
            self.verdicts[verdict] += 1
            if not verdict.startswith("caught"):
                print(f"{verdict}: {mutant}", flush=True)
        return True

    def trace(self, session: pytest.Session) -> dict[Path, dict[int, list[str]]]:
        tracer = coverage.Coverage(data_file=None, include=[f"{folder}/*" for folder in MUTATED], config_file=False)
        with tracer.collect():
            for test in session.items:
                tracer.switch_context(test.nodeid)
                start = time.process_time()
                if not passes(test):
                    pytest.exit(f"{test.nodeid} fails with no mutant")
                self.seconds[test.nodeid] = time.process_time() - start
        data = tracer.get_data()
        return {it.file: defaultdict(list, data.contexts_by_lineno(str(it.file.resolve()))) for it in self.mutants}

    def attempt(self, mutant: Mutant, tests: list[pytest.Item]) -> str:
        if os.fork() == 0:
            status = 9  # the mutant could not be planted, which must not pass for a catch
            try:
                mutant.plant()
                status = 0
                for test in tests:
                    signal.setitimer(signal.ITIMER_PROF, 2 + 3 * self.seconds[test.nodeid])
                    signal.alarm(300)  # a test that waits without working stops the trial, and is no catch
                    if not passes(test):
                        status = 2 if "golden" in test.nodeid else 1
                        break
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status not in (0, 1, 2, -signal.SIGPROF):
            pytest.exit(f"status {status} from {mutant}")
        return VERDICTS[3 if status < 0 else status]


def passes(test: pytest.Item) -> bool:
    # Naming the session as what comes next keeps its fixtures alive.
    return not any(report.failed for report in runtestprotocol(test, log=False, nextitem=test.session))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mutants", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tests", nargs="+", default=SUITES, help="files or folders (default: the rule tests)")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name in ("simulator", "strategies", "tests", "docs"):
            shutil.copytree(ROOT / name, Path(scratch, name), ignore=shutil.ignore_patterns("*.so", "__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", scratch)
        os.chdir(scratch)
        sys.path.insert(0, scratch)
        os.environ["PYTHONPATH"] = os.pathsep.join([scratch, os.environ.get("PYTHONPATH", "")])
        every = [it for folder in MUTATED for file in sorted(Path(folder).rglob("*.py")) for it in mutants_of(file)]
        trial = Trial(random.Random(options.seed).sample(every, min(options.mutants, len(every))))
        status = pytest.main(
            [*options.tests, *SELECTION, "-qq", "--capture=sys", "--tb=no", "-p", "no:cacheprovider"], plugins=[trial]
        )
    if status:
        sys.exit(status)
    for verdict in VERDICTS:
        print(f"{trial.verdicts[verdict]:5} {verdict}")
    caught = sum(count for verdict, count in trial.verdicts.items() if verdict.startswith("caught"))
    print(f"{caught} of {len(trial.mutants)} caught ({caught / len(trial.mutants):.1%}), sampled from {len(every):,}")


if __name__ == "__main__":
    main()
