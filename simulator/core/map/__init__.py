"""The board, and the paths and sight across it."""
