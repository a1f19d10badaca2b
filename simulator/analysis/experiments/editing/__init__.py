"""The edits that an author would make to a mission, and the search for those that give a win rate."""
