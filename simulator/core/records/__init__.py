"""Watchers that count what happens in a game, for its result rows."""
