"""The units of `brains.prospects`. `benchmarks/fit_prospects.py` writes this file."""

UNITS: tuple[float, ...] = (
)  # fmt: skip
