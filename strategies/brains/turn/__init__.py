"""The search over the rest of one hero's turn."""
