"""Trying things out on forks of the game."""
