"""Writing a file that the user will edit, and so must not lose."""

from pathlib import Path

from simulator.errors import InputError, exists_already


def save_text(path: Path, text: str, force: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w" if force else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError as error:
        raise InputError(exists_already(error.filename)) from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
