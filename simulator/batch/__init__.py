"""Many games at once: the grid of cells, the workers that play it, and the rows that they leave.

Workers import `worker` and what it needs, so those modules stay clear of polars and pydantic.
"""
