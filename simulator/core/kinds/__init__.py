"""The base classes of all that can be added to a game: actions, abilities, conditions, mechanisms and so on."""
