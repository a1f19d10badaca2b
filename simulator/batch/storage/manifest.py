"""`run.json`: what a saved run is an experiment on. Every release must read every earlier format."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from simulator.batch.cells.cell import Label
from simulator.batch.cells.hashes import engine_id, hordesim_version
from simulator.errors import InputError

FORMAT = 2  # format 1 had no checksums


@dataclass(frozen=True)
class Manifest:
    version: str
    engine: str
    seed: int
    tables: tuple[str, ...]  # the optional ones
    command: str
    cells: tuple[Label, ...]
    games: dict[str, int] = field(default_factory=dict)  # the most asked for so far, by cell id
    format: int = FORMAT
    code: str = ""  # a hash of the engine, bots and house rules, which each chunk's stamp is tied to
    scenarios: dict[str, str] = field(default_factory=dict)  # each file's checksum, by content hash

    def other_engine(self) -> str:
        """Why this hordesim may play the run's games differently; empty if it is the one that played them."""
        if self.engine == engine_id():
            return ""
        same_release = self.version == hordesim_version()
        cause = "whose code for rules or bots has been edited" if same_release else "whose rules or bots may differ"
        return f"it was played by hordesim version {self.engine}, and this is {engine_id()}, {cause}"

    def dumps(self) -> str:
        return json.dumps({"format": self.format} | asdict(self), indent=1) + "\n"


def read_manifest(path: Path) -> Manifest:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] <= FORMAT:
            return TypeAdapter(Manifest).validate_python(data)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged, or is not from hordesim") from error
    raise InputError(f"{path} is in format {data['format']}, from a later hordesim; this one reads up to {FORMAT}")


def difference(saved: Manifest, wanted: Manifest) -> str:
    """How `wanted` is another experiment than `saved`; empty if it is the same one."""
    for what, old, new in [
        ("seed is", [saved.seed], [wanted.seed]),
        ("extra tables are", saved.tables, wanted.tables),
        *[
            (f"{plural} are", _distinct(saved, name), _distinct(wanted, name))
            for name, plural in [
                ("mission", "missions"),
                ("variant", "variants"),
                ("strategy", "strategies"),
                ("lineup", "heroes"),
            ]
        ],
        ("number of cells is", [len(saved.cells)], [len(wanted.cells)]),
    ]:
        if old != new:
            return f"its {what} {'; '.join(map(str, old)) or 'none'}, not {'; '.join(map(str, new)) or 'none'}"
    for before, now in zip(saved.cells, wanted.cells, strict=True):
        if before.content_hash != now.content_hash:
            return f"the content of {now.mission} differs (its file, a pack, a setting or the pool)"
        if before.bot_hash != now.bot_hash:
            return f"the code or parameters of the strategy {now.strategy} differ"
        if before.effect_hashes != now.effect_hashes:
            return "its Python house rules differ"
        if before.id != now.id:
            return "its cells differ"
    return ""


def _distinct(manifest: Manifest, name: str) -> list[str]:
    return list(dict.fromkeys(getattr(label, name) for label in manifest.cells))
