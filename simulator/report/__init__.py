"""Pages for people: reports on runs, and replays of games."""
