"""House rules written in Python."""
