"""What a run tells its user in passing. Notes go to the `simulator` logger, which prints to stderr by default."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from simulator.batch.cells.cell import Label
from simulator.batch.cells.specs import rule_text
from simulator.content.finding import shipped_missions, top_key
from simulator.play import COMPILED

_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def note(text: str) -> None:
    logging.getLogger("simulator").warning("note: %s", text)


def stand_ins_by_table(labels: Sequence[Label]) -> dict[str, tuple[str, ...]]:
    tables = defaultdict(list)
    for entry in dict.fromkeys(entry for label in labels for entry in label.stand_ins):
        table, _, name = entry.partition(".")
        tables[table].append(name)
    return {table: tuple(names) for table, names in tables.items()}


def stand_in_counts(tables: Mapping[str, Sequence[str]]) -> str:
    return ", ".join(f"{table.replace('_', ' ')} {len(names)}" for table, names in tables.items())


def note_stand_ins(labels: Sequence[Label]) -> None:
    if counts := stand_in_counts(stand_ins_by_table(labels)):
        note(f"this run uses stand-ins, not printed figures ({counts}); `hordesim list` shows each source.")


def hero_count_sentence(labels: Sequence[Label]) -> str:
    """For printed quests that are played with fewer heroes than they are printed for; otherwise empty."""
    printed: dict[int, dict[str, None]] = defaultdict(dict)
    for label in labels:
        quest = shipped_missions().get(label.flags.mission)
        if quest and top_key(quest, "source") != "stand-in" and label.hero_count < top_key(quest, "hero_count", 0):
            printed[top_key(quest, "hero_count")][top_key(quest, "name")] = None
    if not printed:
        return ""
    (count, names), *others = sorted(printed.items(), reverse=True)
    subject = f"{next(iter(names))} is" if len(names) == 1 else "These quests are"
    apart = "".join(f" ({', '.join(own)} for {_NUMBERS.get(fewer, fewer)})" for fewer, own in others)
    return (
        f"{subject} printed for {_NUMBERS.get(count, count)} survivors{apart} however few people play: "
        "the players share them out. Playing with fewer is a house rule."
    )


def note_hero_count(labels: Sequence[Label]) -> None:
    if sentence := hero_count_sentence(labels):
        note(sentence)


def note_caveats(labels: Sequence[Label]) -> None:
    """What a user should know before waiting for these games."""
    note_stand_ins(labels)
    note_hero_count(labels)


def conditions(labels: Sequence[Label]) -> str:
    """The packs, Python rules, settings and pool that all these cells share, and that no variant's name shows."""
    each = [
        [text for text in (*own.flags.rules, *own.flags.settings) if f" {text} " not in f" {own.variant} "]
        for own in labels
    ]
    texts = [text for text in dict.fromkeys(each[0]) if all(text in others for others in each)]
    texts = ["a pack given in Python" if text == rule_text({}) else text for text in texts]
    return ", ".join(texts + [f"heroes from {pool}" for pool in [labels[0].flags.pool] if pool])


def conditions_sentence(text: str) -> str:
    return f"With {text} throughout." if text else ""


@cache
def note_once_if_slow() -> None:
    if COMPILED:
        return
    if (Path(__file__).parents[2] / "pyproject.toml").exists():
        why = "it was imported from a source checkout. Use `pip install .`, and start Python in another folder"
    else:
        why = "it was installed without a working C compiler. Install one and Python's headers, then reinstall"
    note(f"hordesim is running interpreted, which is slow, because {why}.")
