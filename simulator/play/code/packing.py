"""Pickles bots and house rules with all the user's code that they reach, as it is at that moment.

Installed code goes by name. The user's goes by value: classes, functions, the globals that these read, and the modules
that they import, even inside a function. Each unpickling builds it anew, so nothing is left from an earlier one.
"""

import dis
import io
import marshal
import operator
import sys
import typing
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import _lru_cache_wrapper, cached_property, lru_cache
from itertools import chain
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, TypeVar

import cloudpickle
from cloudpickle.cloudpickle import _dynamic_class_reduce  # the public way to ask for this is a process-wide setting

from simulator.play.code.imports import Imports, Statement, is_users_module, statement

Result = TypeVar("Result")

_HEAP_TYPE = 1 << 9
# What Python keeps in a module for its own use. Annotations may name things that exist only for type checkers.
_BOOKKEEPING = {"__builtins__", "__spec__", "__loader__", "__cached__", "__warningregistry__"}
_ANNOTATIONS = {"__annotations__", "__annotate__", "__conditional_annotations__"}


def pack(thing: object) -> bytes:
    """For `pickle.loads`."""

    def dump(packer: Packer) -> bytes:
        packer.dump(thing)
        return packer.output.getvalue()

    return with_packer(dump)


def with_packer(walk: Callable[["Packer"], Result]) -> Result:
    """An import met on the way may add to a package that the walk has passed, so it is repeated until none is new."""
    known = 0
    while True:
        result = walk(packer := Packer())
        if packer.late_imports <= known:
            return result
        known = packer.late_imports


def has_name(code: Any) -> bool:
    """Whether another process could import this class or function."""
    if isinstance(code, type) and not code.__flags__ & _HEAP_TYPE:
        return True
    try:
        return code.__module__ != "__main__" and operator.attrgetter(code.__qualname__)(_module_of(code)) is code
    except AttributeError:
        return False


def is_code(thing: object) -> bool:
    return issubclass(type(thing), type | FunctionType | _lru_cache_wrapper)


def _module_of(code: Any) -> ModuleType | None:
    return sys.modules.get(code.__module__)


class Scaffold:
    """A call that unpickling makes and no hash counts, as for an empty module that its functions then fill in."""

    def __init__(self, make: Callable[..., object], *arguments: object) -> None:
        self._reduced = make, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self) -> None:
        self.output = io.BytesIO()
        super().__init__(self.output)
        self.late_imports = 0
        self._scaffolds: dict[int, tuple[object, Scaffold]] = {}
        self._programs_imports = Imports()

    def reducer_override(self, thing: Any) -> Any:
        kind = type(thing)
        if is_code(thing) and (not has_name(thing) or is_users_module(_module_of(thing))):
            if kind is FunctionType:
                return self._function(thing)
            if kind is _lru_cache_wrapper:
                return _cached, (thing.__wrapped__, thing.cache_parameters())
            make, arguments, *state = _dynamic_class_reduce(thing)
            # Given the class's id, cloudpickle would overwrite the class that it made or saw before.
            return make, (*arguments[:-2], None, None), *state
        if is_users_module(thing):
            members = {name: member for name, member in vars(thing).items() if name not in _BOOKKEEPING | _ANNOTATIONS}
            return _same, (self._namespace(vars(thing)),), dict(sorted(members.items())), None, None, _fill_module
        if kind is CodeType:  # cloudpickle drops its file name, which a worker's traceback needs
            return marshal.loads, (marshal.dumps(thing),)
        if kind is cached_property:  # it holds a lock
            return kind, (thing.func,), {"attrname": thing.attrname}
        return _annotation(thing) or super().reducer_override(thing)

    def _function(self, function: FunctionType) -> tuple[Any, ...]:
        namespace, cells = function.__globals__, function.__closure__ or ()
        home: object = sys.modules.get(namespace.get("__name__", ""))
        used, imported = [], []
        if getattr(home, "__dict__", None) is not namespace or is_users_module(home):  # not a library's wrapper
            home = self._namespace(namespace)
            names = _globals_used(function.__code__)
            if "globals" in names:
                names = [*names, *[name for name in namespace if not name.startswith("__")]]
            used = [(name, namespace[name]) for name in names if name in namespace]
            imported = list(self._late_imports(function))
        attributes = {
            name: getattr(function, name)
            for name in ("__name__", "__qualname__", "__module__", "__doc__", "__defaults__", "__kwdefaults__")
        }
        empty_cells = tuple(self._shared(cell, _new_cell) for cell in cells)
        contents = list(map(_contents, cells))
        reached = [*[value for _, value in used], *chain(*contents)]
        submodules = Scaffold(_same, list(_submodules(reached, _attributes_used(function.__code__))))
        state = attributes | vars(function), used, imported, contents, submodules
        return _new_function, (function.__code__, home, empty_cells), state, None, None, _fill_function

    def _late_imports(self, function: FunctionType) -> Iterator[tuple[Statement, object]]:
        """The user's modules that the function imports when it is called. They are imported here and now."""
        imports = self._imports_of(function.__globals__)
        for name, fromlist, level in _import_statements(function.__code__):
            with suppress(Exception, SystemExit):  # it fails again in the game, if that line is ever reached
                key = statement(name, fromlist, level, function.__globals__)
                if key in imports.answers or imports.finds_users_module(key[0]):
                    module = imports(key[0], fromlist=key[1])
                    if is_users_module(module):
                        self.late_imports += 1
                        yield key, module

    def _imports_of(self, namespace: dict[str, Any]) -> Imports:
        given = namespace.get("__builtins__")
        imports = given.get("__import__") if isinstance(given, dict) else None
        return imports if isinstance(imports, Imports) else self._programs_imports

    def _namespace(self, namespace: dict[str, Any]) -> Scaffold:
        about = {name: namespace[name] for name in ("__name__", "__package__", "__file__") if name in namespace}
        return self._shared(namespace, _new_module, about, self._imports_of(namespace))

    def _shared(self, original: object, make: Callable[..., object], *arguments: object) -> Scaffold:
        return self._scaffolds.setdefault(id(original), (original, Scaffold(make, *arguments)))[1]


def _annotation(thing: Any) -> tuple[Any, ...] | None:
    """These would go by name, or with their whole module. Only type checkers need more of them than this."""
    kind = type(thing)
    if kind in (typing.TypeVar, typing.ParamSpec, typing.TypeVarTuple):
        return kind, (thing.__name__,)
    if kind in (typing.NewType, getattr(typing, "TypeAliasType", None)):
        return kind, (thing.__name__, getattr(thing, "__supertype__", object))
    return (kind, (thing.__forward_arg__,)) if kind is typing.ForwardRef else None


@lru_cache(maxsize=4096)
def instructions(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def _with_inner_code(code: CodeType) -> Iterator[dis.Instruction]:
    yield from instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name != "__annotate__":
            yield from _with_inner_code(constant)


def _globals_used(code: CodeType) -> list[str]:
    """The body of a class reads globals by LOAD_NAME."""
    reads = ("LOAD_GLOBAL", "LOAD_NAME", "DELETE_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
    names = {step.argval for step in _with_inner_code(code) if step.opname in reads}
    return sorted(names - _BOOKKEEPING - _ANNOTATIONS - {"__name__"})


def _attributes_used(code: CodeType) -> list[str]:
    return sorted({step.argval for step in _with_inner_code(code) if step.opname in ("LOAD_ATTR", "LOAD_METHOD")})


def _submodules(things: Iterable[object], names: list[str]) -> Iterator[ModuleType]:
    """After `import xml.dom`, a function holds only `xml`, and importing that does not bring `xml.dom`."""
    for package in things:
        if isinstance(package, ModuleType) and not is_users_module(package):
            found = [module for name in names if (module := sys.modules.get(f"{package.__name__}.{name}"))]
            yield from found
            yield from _submodules([module for module in found if "__path__" in vars(module)], names)


def _import_statements(code: CodeType) -> Iterator[tuple[str, tuple[str, ...] | None, int]]:
    steps = list(_with_inner_code(code))
    for level, fromlist, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            yield step.argval, fromlist.argval, level.argval


def _contents(cell: CellType) -> list[object]:
    try:
        return [cell.cell_contents]
    except ValueError:
        return []


# The rest is run by unpickling.


def _same(thing: object) -> object:
    return thing


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _new_cell() -> CellType:
    return CellType()


def _new_module(about: dict[str, Any], imports: Imports) -> ModuleType:
    module = ModuleType("")
    vars(module).update(about, __builtins__=imports.builtins)
    return module


def _fill_module(module: ModuleType, members: dict[str, object]) -> None:
    vars(module).update(members)


def _new_function(code: CodeType, home: ModuleType, cells: tuple[CellType, ...]) -> FunctionType:
    return FunctionType(code, vars(home), closure=cells)


def _fill_function(function: FunctionType, state: tuple[Any, ...]) -> None:
    attributes, used, imported, contents, _ = state
    for name, value in attributes.items():
        setattr(function, name, value)
    function.__globals__.update(used)
    if imported:
        function.__globals__["__builtins__"]["__import__"].answers.update(imported)
    for cell, held in zip(function.__closure__ or (), contents, strict=True):
        if held:
            [cell.cell_contents] = held
