"""What a game consists of: its catalog, which never changes, and its state, which does."""
