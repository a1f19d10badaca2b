"""What a bot is, what it sees, and how it is seated at a game."""
