"""The mechanisms that the games share. Nothing here names a game."""
