"""The user's own modules: telling them from installed ones, and importing those beside a FILE.py for it alone."""

import builtins
import importlib
import os
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

# An import statement: the module's full name, and the names taken from it.
Statement = tuple[str, tuple[str, ...]]

_INSTALLED = frozenset({"simulator", "strategies", *sys.stdlib_module_names})
_IMPORTING = threading.RLock()


def is_users_module(module: object) -> bool:
    """True for a script, a notebook or a file beside them; false for what is installed."""
    if type(module) is not ModuleType:
        return False
    names = vars(module)
    return module.__name__ == "__main__" or _is_users(module.__name__, names.get("__file__"), names.get("__path__"))


def _is_users(name: str, file: str | None, folders: Sequence[str] | None) -> bool:
    """A package with no `__init__.py` has only folders."""
    if name.partition(".")[0] in _INSTALLED or (file and not file.endswith(".py")):
        return False
    place = file or next(iter(folders or ()), None)
    return place is not None and {"site-packages", "dist-packages"}.isdisjoint(Path(place).parts)


def _finds_users(spec: ModuleSpec) -> bool:
    return _is_users(spec.name, spec.origin, spec.submodule_search_locations)


class Imports:
    """Answers the imports of code that has `builtins` as its `__builtins__`, whenever they run.

    Modules in `folders` are read afresh, and are in `sys.modules` only while they are being imported. So two files may
    each have a `helper.py`, and neither sees an earlier state of its own. One that the program has already imported
    from the same file is shared with it.
    """

    def __init__(self, folders: Sequence[str] = ()) -> None:
        self.folders = list(folders)
        self.builtins = vars(builtins) | {"__import__": self}
        self.answers: dict[Statement, Any] = {}
        self._modules: dict[str, ModuleType] = {}
        self._names: set[str] = set()  # of those modules, and of any that failed
        self._active = False
        self._path: list[str] = []  # `sys.path` as it was when we became active

    def __reduce__(self) -> tuple[Any, ...]:
        return Imports, (self.folders,)

    def __call__(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,  # noqa: A002 (as `__import__` names them)
        locals: object = None,  # noqa: A002
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        key = statement(name, fromlist, level, globals or {})
        if key not in self.answers:
            may_be_ours = self.folders and key[0].partition(".")[0] not in _INSTALLED
            with self.active() if may_be_ours else nullcontext():
                module = builtins.__import__(key[0], fromlist=key[1])
            self.answers[key] = _Importlib(self) if module is importlib and self.folders else module
        return self.answers[key]

    def import_module(self, name: str, package: str | None = None) -> Any:
        return self(resolve_name(name, package), fromlist=("__name__",))

    def finds_users_module(self, name: str) -> bool:
        """Imports nothing."""
        top = name.partition(".")[0]
        if top in _INSTALLED:
            return False
        if spec := self._beside(top):
            return _finds_users(spec)
        if top in sys.modules:
            return is_users_module(sys.modules[top])
        return (spec := _elsewhere(top)) is not None and _finds_users(spec)

    @contextmanager
    def active(self) -> Iterator[None]:
        """Meanwhile Python itself finds these modules, as dataclasses and pickle need it to."""
        with _IMPORTING:
            if self._active:
                yield
                return
            path, hidden = list(sys.path), {name: sys.modules.pop(name) for name in self._namesakes()}
            sys.modules.update(self._modules)
            sys.meta_path.insert(0, self)
            self._active, self._path = True, path
            try:
                yield
            finally:
                self._active = False
                sys.meta_path.remove(self)
                self._modules = {name: sys.modules.pop(name) for name in self._names if name in sys.modules}
                sys.modules.update(hidden)
                self.folders, sys.path[:] = self._search_path(), path

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        """Python's import system calls this while we are active."""
        self.folders = self._search_path()
        parent = name.rpartition(".")[0]
        spec = (_in(name, path or ()) if parent in self._names else None) if parent else self._beside(name)
        if spec is None:
            return None
        if _finds_users(spec):
            self._names.add(name)
            if spec.origin:
                spec.loader = _Loader(name, spec.origin, self)
        else:  # such as an extension, which loads only once, and which a worker must find by its name
            for entries in self._path, sys.path:
                entries += [folder for folder in self.folders if folder not in entries]
        return spec

    def _search_path(self) -> list[str]:
        """With the folders that the code has put on `sys.path`."""
        added = [os.fspath(Path(entry).resolve()) for entry in sys.path if entry not in self._path]
        return list(dict.fromkeys([*added, *self.folders]))

    def _beside(self, name: str) -> ModuleSpec | None:
        """A file beside never hides an installed package, and a bare folder hides nothing."""
        spec = None if name in _INSTALLED else _in(name, self.folders)
        other = _elsewhere(name) if spec else None
        if spec and other and other.origin and not (spec.origin and _finds_users(other)):
            return None
        return None if spec and other and not other.origin and not _finds_users(other) else spec

    def _namesakes(self) -> list[str]:
        """The modules in `sys.modules` that would be taken for ours."""
        listed = {path.stem for folder in self.folders for path in Path(folder).glob("[!.]*")} - {"__main__"}
        tops = {
            name
            for name in listed & sys.modules.keys()
            if is_users_module(module := sys.modules[name])
            and (spec := self._beside(name))
            and (name in self._names or not _is_from(module, spec))
        }
        return [name for name in list(sys.modules) if name.partition(".")[0] in tops] if tops else []


def statement(name: str, fromlist: Sequence[str] | None, level: int, namespace: Mapping[str, Any]) -> Statement:
    return resolve_name("." * level + name, namespace.get("__package__")), tuple(fromlist or ())


def _in(name: str, folders: Sequence[str]) -> ModuleSpec | None:
    for folder in folders:
        sys.path_importer_cache.pop(folder, None)  # it may not have noticed a new file
    # By its last name, or a package with no `__init__.py` would follow `sys.path` and its parent in `sys.modules`.
    found = PathFinder.find_spec(name.rpartition(".")[2], list(folders))
    if found is None or (found.origin and not found.origin.endswith(".py")):
        return found and PathFinder.find_spec(name, list(folders))
    spec = ModuleSpec(name, None, origin=found.origin)
    spec.has_location = found.has_location
    if found.submodule_search_locations is not None:
        spec.submodule_search_locations = list(found.submodule_search_locations)
    return spec


def _elsewhere(name: str) -> ModuleSpec | None:
    finders = [finder for finder in sys.meta_path if not isinstance(finder, Imports)]
    return next(filter(None, (finder.find_spec(name, None) for finder in finders)), None)


def _is_from(module: ModuleType, spec: ModuleSpec) -> bool:
    theirs = [module.__file__] if vars(module).get("__file__") else module.__path__
    ours = [spec.origin] if spec.origin else spec.submodule_search_locations or []
    return not {os.path.realpath(str(path)) for path in theirs}.isdisjoint(map(os.path.realpath, ours))


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, imports: Imports) -> None:
        super().__init__(name, path)
        self._imports = imports

    def get_code(self, fullname: str) -> CodeType:
        """Never from a .pyc, which misses an edit of the same length in the same second."""
        return self.source_to_code(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._imports.builtins
        super().exec_module(module)


class _Importlib:
    """`importlib`, with an `import_module` that finds what an import statement would."""

    def __init__(self, imports: Imports) -> None:
        self.import_module = imports.import_module

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib, name)
