"""Many games at once. `run`, `load` and `one_game` are the ways in, and `waves` plays a list of cells.

Workers import `workers.worker` and what it needs, so those modules stay clear of polars and pydantic.
"""
