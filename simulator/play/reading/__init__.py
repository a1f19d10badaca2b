"""A game as users read it: by names, and as plain values."""
