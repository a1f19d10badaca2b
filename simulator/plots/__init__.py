"""Charts. Each function takes an answer and optional Axes, and returns the Axes that it drew on."""

from simulator.plots.rates import win_rates
from simulator.plots.style import save

__all__ = ["save", "win_rates"]
