"""Small runs in this process, and what they leave on disk."""

import simulator as sim


def run(mission, out=None, **keywords):
    games = None if "precision" in keywords else 12
    return sim.run(mission, out=out, **{"strategy": "random", "games": games, "jobs": 1} | keywords)


def contents(folder):
    """With each file's time, so that a file written again differs."""
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.rglob("[!.]*") if path.is_file()}
