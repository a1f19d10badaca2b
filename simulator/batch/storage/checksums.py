"""The stamp in a chunk's Parquet metadata, which says whose chunk it is and shows any damage."""

import io
import re
import zlib

import polars as pl

_KEY = "hordesim"
_PREFIX = "hordesim-chunk:"
_UNSUMMED = b"0" * 8
_STAMP = re.compile(_PREFIX.encode() + rb"(?P<owner>\w+):(?P<sum>\w{8})")


def checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def stamped(frame: pl.DataFrame, owner: str) -> bytes:
    """A Parquet file. Its checksum is of the whole file, with zeros in the checksum's own place."""
    file = io.BytesIO()
    frame.write_parquet(file, metadata={_KEY: f"{_PREFIX}{owner}:{_UNSUMMED.decode()}"})
    data = file.getvalue()
    stamp = _stamp_in(data)
    assert stamp
    return _with_sum(stamp, checksum(data).encode())


def owner_of(data: bytes) -> str | None:
    """None unless the file is exactly as it was stamped."""
    stamp = _stamp_in(data)
    if stamp and checksum(_with_sum(stamp, _UNSUMMED)).encode() == stamp["sum"]:
        return stamp["owner"].decode()
    return None


def _stamp_in(data: bytes) -> re.Match[bytes] | None:
    """The metadata follows every row, so no text in the rows can be taken for it."""
    return _STAMP.match(data, max(data.rfind(_PREFIX.encode()), 0))


def _with_sum(stamp: re.Match[bytes], digits: bytes) -> bytes:
    return stamp.string[: stamp.start("sum")] + digits + stamp.string[stamp.end("sum") :]
