"""What can be read off the position without any goal: distances, weapons, the spawn deck, bans. And the weights."""
