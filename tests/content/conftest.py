import tomllib

import pytest

CELLAR = '''\
format = 1
name = "Cellar Run"
game = "black-plague"
deadline = 30

[map]
grid = """
inn  inn  pantry  .  shed
.    .    .       .  .
"""
start = "B2"
exit = "E2"
spawns = ["A2", { at = "D1", color = "green" }]
openings = ["B1-C1"]
doors = ["B1-B2", { at = "D1-E1", color = "blue" }]
objectives = ["A1", { at = "C1", color = "blue" }, "E1"]
hidden_colors = ["green"]
enemies = [{ at = "D2", type = "walker", count = 2 }]

[[goals]]
type = "take-objectives"
[[goals]]
type = "reach-exit"
'''


@pytest.fixture
def cellar_text():
    return CELLAR


@pytest.fixture
def cellar():
    return tomllib.loads(CELLAR)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
