"""The actions that every game has, a class for each."""
