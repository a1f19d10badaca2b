"""What every word of a game's vocabulary has: a name in files, a meaning and some keys."""

from typing import ClassVar, TypeAlias


class About:
    """The schema, the reference, the sheets and the generators are made from these."""

    def __init__(self, name: str, words: str, *, keys: tuple[str, ...] = (), needs: tuple[str, ...] = ()) -> None:
        self.name = name
        self.words = words
        self.keys = keys  # those that it reads. Any other is refused, because it would be ignored
        self.needs = needs  # those without which it means nothing


class Kind:
    about: ClassVar[About]
    parts: ClassVar[tuple[str, ...]] = ()  # the methods that a kind of this family must write


Kinds: TypeAlias = tuple[type[Kind], ...]


def check_parts(kind: type[Kind]) -> None:
    """So that a half-written kind fails as it is imported, and not by doing nothing in a game."""
    family = next(base for base in kind.__mro__ if "parts" in vars(base))
    own = kind.__mro__[: kind.__mro__.index(family)]
    missing = [part for part in kind.parts if not any(part in vars(base) for base in own)]
    if "about" not in vars(kind):
        missing.append("about")
    if missing:
        raise TypeError(f"{kind.__name__} lacks {' and '.join(missing)}")
