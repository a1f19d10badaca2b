"""From the rows of games to figures with intervals."""
