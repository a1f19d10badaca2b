"""Odds, threats and the worth of things: shared by bots, default choices and analysis."""
