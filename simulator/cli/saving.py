"""Writing a file that the user will edit, and so must not lose."""

from pathlib import Path

from simulator.errors import InputError, cannot_write, exists_already


def save_text(path: Path, text: str, force: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w" if force else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.is_file():
            raise InputError(exists_already(path)) from None
        raise InputError(cannot_write(path, error)) from None
