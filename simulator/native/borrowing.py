"""Takes needless reference counting out of the generated C.

A function's arguments outlive its call. So does whatever it reads from them, unless the function, or one that it calls,
can replace that attribute or item. A variable that holds only such values, and never gives one away, needs no reference
of its own. Any line or call that is not known here counts against a variable, so that it is left as mypyc wrote it.

The C does not show what Python runs for a release, a comparison or a look-up. Compiled special methods are allowed for.
Interpreted ones, an iterator searched with `in`, signal handlers and other threads are trusted to replace nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

# What a function can replace, beside attributes by name.
_ITEMS = "[]"
_ANYTHING = "*"

_FUNCTION = re.compile(r"^\w[^\n;(]*?\b(CPyDef_\w+)\(([^\n;]*)\)\s\{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
_VARIABLE = re.compile(r"\bcpy_r_\w+")
_CALL = re.compile(r"\b([A-Za-z_][\w.]*)\(")
_TEXT = re.compile(r'"(?:[^"\\\n]|\\.)*"|/\*.*?\*/')
_COUNT = r"(?:CPy_X?(?:INCREF|DECREF|DecRef)(?:_NO_IMM)?|VEC_[A-Z0-9]+_(?:INCREF|DECREF))"
_COUNTING = re.compile(rf"{_COUNT}\((cpy_r_\w+)\);")
_REPLACING = re.compile(rf"{_COUNT}\(\(\(\w+ \*\)\w+\)->(\w+)|\*\((?:PyObject \*|Vec\w+) \*\)\w+ = ")
_DECLARATION = re.compile(r"(?!return)\w+ \*?cpy_r_\w+;")
_ASSIGNMENT = re.compile(r"(cpy_r_\w+)(\.\w+)? = (.*?); *")

# Calls that neither take an argument's reference nor replace anything.
_READS = re.compile(
    r"(un)?likely|offsetof|fabs|Py_TYPE|Py\w+_Check|PyErr_(Occurred|Set\w+)|CPy_(\w*Traceback|\w+Error|Unreachable)"
    r"|CPyError_\w+|PyFloat_\w+|PyObject_(Not|IsTrue)|CPyStr_Build"
    r"|CPy(Tagged|Int64|Float)_\w+|C?PyLong_\w+|CPyStr_(Equal\w*|IsTrue|RangeCheck|AdjustIndex|GetItemUnsafeAsInt)"
    r"|CPy(List|SequenceTuple|Dict)_Get\w*|PyTuple_GET_\w+|PyList_(New|Append)|PySequence_Contains"
    r"|CPySequence_(Concat|Multiply)|Vec\w+[._](alloc|slice)|VEC_IS_ERROR"
)
# Calls that replace nothing, but may take a reference.
_BUILDS = re.compile(
    r"Vec(I64|Float|Bool)(Api\.|_)(append|extend_vec|remove)|Vec\w+\.(box|unbox)|PyTuple_(New|SET_ITEM|Pack)"
    r"|CPyTuple_LoadEmptyTupleConstant|CPyList_(SetItemUnsafe|SetSizeUnsafe)|PyList_AsTuple"
    r"|CPyDict_(SetItem|Clear)|PyDict_\w+|quick_new"
)
# A vec may share its buffer with a longer one, whose item an append then overwrites.
_REPLACES_ITEMS = re.compile(r"CPyList_(SetItem\w*|Remove|Pop\w*)|Vec\w+\.(append|extend_vec|remove)")
# These may run a generator, so they are unknown calls unless what they iterate is a list made in the same function.
_ITERATION = re.compile(r"(?:CPyList_Extend|CPySequence_InPlaceConcat|Vec(?:I64|Float)Api\.extend)\(\w+, (\w+)\)")
# What a release, or one of the known calls, may run unseen.
_SPECIAL = re.compile(r"\w+_____(del|eq|hash|bool|len|contains|index|float|[gs]etitem|missing)__")

# Values that last as long as their source, if it keeps what is named. Then their form that takes no reference.
_CONSTANT = re.compile(r"NULL|Py_None|\(PyObject \*\)&_Py_NoneStruct|CPyStatics\[\d+\]")
_ATTRIBUTE = re.compile(r"\(\(\w+ \*\)(\w+)\)->(\w+)")
_ADDRESS = re.compile(r"(?:\(CPyPtr\)\(\(\w+\)|\*\(CPyPtr \*\)|\(CPyPtr\))(cpy_r_\w+)(?:\.items| \+ .*)?")
_ITEM = re.compile(r"(?:\*\((?:PyObject \*|Vec\w+) \*\)|CPyList_GetItem(?:Int64|Short)?(?:Borrow)?\()(\w+)(?:, .*)?")
_FIXED_ITEM = re.compile(r"(?:CPySequenceTuple_GetItemUnsafe|PyTuple_GET_ITEM)\((\w+), .*")
_BORROWING_FORMS = {
    r"\b(CPyList_GetItem(?:Int64|Short)?)\(": r"\1Borrow(",
    r"\bCPySequenceTuple_GetItemUnsafe\(": "PyTuple_GET_ITEM(",
}
# Mentions of a variable that only look at it.
_LOOK = re.compile(r"\*\)cpy_r_\w+\)->|\(CPyPtr\)cpy_r_\w+|cpy_r_\w+\.len\b|cpy_r_\w+ [!=]=|[!=]= cpy_r_\w+")


class _Function(NamedTuple):
    arguments: list[str]
    lines: list[str]  # with no strings, comments or indents


def borrowed(files: list[str]) -> list[str]:
    """The C of all the modules, since what a function can replace depends on all that it calls."""
    functions = {
        name: _Function(_VARIABLE.findall(arguments), [line.strip() for line in _TEXT.sub("", body).split("\n")])
        for code in files
        for name, arguments, body in _FUNCTION.findall(code)
    }
    replaced = _replaced_by_each(functions)

    def rewrite(found: re.Match[str]) -> str:
        if _ANYTHING in replaced[found[1]]:
            return found[0]
        borrowers = _borrowers(functions[found[1]], replaced[found[1]])
        return "\n".join(_without_counting(line, borrowers) for line in found[0].split("\n"))

    return [_FUNCTION.sub(rewrite, code) for code in files]


def _replaced_by_each(functions: dict[str, _Function]) -> dict[str, set[str]]:
    replaced: dict[str, set[str]] = {}
    callees: dict[str, set[str]] = {}
    special = set(filter(_SPECIAL.fullmatch, functions))
    for name, function in functions.items():
        body = "\n".join(function.lines)
        calls = _calls(body)
        callees[name] = special | (calls & functions.keys())
        replaced[name] = {attribute or _ITEMS for attribute in _REPLACING.findall(body)}
        for call in calls - callees[name]:
            if not (_READS.fullmatch(call) or _BUILDS.fullmatch(call) or re.fullmatch(f"{_COUNT}|Py_DECREF", call)):
                replaced[name].add(_ITEMS if _REPLACES_ITEMS.fullmatch(call) else _ANYTHING)
    while growing := [
        (name, callee) for name in functions for callee in callees[name] if not replaced[callee] <= replaced[name]
    ]:
        for name, callee in growing:
            replaced[name] |= replaced[callee]
    return replaced


def _calls(body: str) -> set[str]:
    lists = set(re.findall(r"(\w+) = PyList_New\(", body))
    return set(_CALL.findall(_ITERATION.sub(lambda call: "" if call[1] in lists else call[0], body)))


def _borrowers(function: _Function, replaced: set[str]) -> set[str]:
    sources: dict[str, set[str]] = defaultdict(set)
    twins: dict[str, set[str]] = defaultdict(set)  # a copy passes its reference on, so both borrow or neither does
    fleeting: set[str] = set()
    giving: set[str] = set()
    for line in function.lines:
        if _COUNTING.fullmatch(line) or _DECLARATION.fullmatch(line):
            continue
        assignment = _ASSIGNMENT.fullmatch(line)
        if assignment is None:
            giving.update(_given_away(line))
            fleeting.update(re.findall(r"(cpy_r_\w+) = ", line))
            continue
        variable, field, value = assignment.groups()
        if not field and _VARIABLE.fullmatch(value):
            twins[variable].add(value)
            twins[value].add(variable)
            sources[variable].add(value)
        elif not field and (source := _source(value, replaced)) is not None:
            sources[variable].update(source)
        else:
            fleeting.add(variable)
            giving.update(_given_away(value))
    variables = {*function.arguments, *sources}
    fleeting |= {name for line in function.lines for name in re.findall(r"&(cpy_r_\w+)", line)}
    lasting = _resting_on(variables - fleeting, sources)
    return _resting_on(lasting - giving, twins)


def _source(value: str, replaced: set[str]) -> list[str] | None:
    """The variable, if any, that keeps this value alive for the whole call. None if nothing is sure to."""
    if _CONSTANT.fullmatch(value):
        return []
    if found := _ATTRIBUTE.fullmatch(value):
        return None if found[2] in replaced else [found[1]]
    if found := _ITEM.fullmatch(value):
        return None if _ITEMS in replaced else [found[1]]
    found = _ADDRESS.fullmatch(value) or _FIXED_ITEM.fullmatch(value)
    return [found[1]] if found else None


def _given_away(code: str) -> Iterator[str]:
    """The variables whose references this may store, return or hand over."""
    calls = _CALL.findall(code)
    if not calls or not all(call.startswith("CPyDef_") or _READS.fullmatch(call) for call in calls):
        yield from _VARIABLE.findall(_LOOK.sub("", code))


def _resting_on(variables: set[str], needs: dict[str, set[str]]) -> set[str]:
    """The most of these variables that need no others."""
    while failing := {variable for variable in variables if not needs.get(variable, set()) <= variables}:
        variables = variables - failing
    return variables


def _without_counting(line: str, borrowers: set[str]) -> str:
    if (counting := _COUNTING.fullmatch(line.strip())) and counting[1] in borrowers:
        return ";"
    if (assignment := _ASSIGNMENT.fullmatch(line.strip())) and assignment[1] in borrowers:
        for owning, borrowing in _BORROWING_FORMS.items():
            line = re.sub(owning, borrowing, line)
    return line
