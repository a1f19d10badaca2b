"""The shortcuts that setup.py adds to the C that mypyc generates. They change speed and never play."""

from pathlib import Path


def build_steps() -> list[str]:
    """Which of "shortcuts" and "rehearsal" went into this installation. setup.py records them."""
    record = Path(__file__).with_name("steps.txt")
    return record.read_text("utf-8").split() if record.exists() else []
