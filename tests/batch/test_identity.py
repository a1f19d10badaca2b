import pytest

from simulator.batch.identity import code_hash

BOT = """
import functools, threading
WEIGHTS = {"attack": 2, "move": 1}
zone = "A1"

@functools.cache
def score(action):
    return WEIGHTS.get(action.kind, 0) + len(action.zone)

class Bot:
    lock = threading.Lock()
    kinds = {"attack", "move"}

    def __init__(self):
        self.caution = 1

    @staticmethod
    def pick(actions):
        return max(actions, key=lambda action: score(action))
"""


def hash_of(source):
    names = {"__name__": "a_notebook"}
    exec(source, names)
    return code_hash(names["Bot"]())


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("max(", "min(", True),
        ("caution = 1", "caution = 2", True),
        ("+ len", "- len", True),
        ('"attack": 2', '"attack": 3', True),
        ('{"attack", "move"}', '{"attack"}', True),
        ('{"attack", "move"}', '{"move", "attack"}', False),
        ("class Bot", "# A comment.\n\nclass Bot", False),
        ('zone = "A1"', 'zone = "B2"', False),
    ],
)
def test_a_bots_hash_follows_what_it_runs(old, new, matters):
    assert old in BOT
    assert (hash_of(BOT.replace(old, new)) != hash_of(BOT)) == matters
