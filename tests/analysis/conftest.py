"""Missions whose true odds are known, and which the idle bot plays in a few steps."""

import matplotlib.pyplot as plt
import pytest
import tomli_w

import simulator as sim

plt.switch_backend("agg")


def _wound(chance, count, round_number):
    effects = [{"type": "wound", "who": "living", "count": count}]
    return {"event": "round-end", "round": round_number, "chance": chance, "effects": effects}


@pytest.fixture(scope="session")
def gamble():
    """Makes a mission of two rounds, lost if anyone dies. Each blow is (chance, wounds to everyone) in round 1."""

    def make(*blows, game="black-plague", **keys):
        return {
            "name": "Gamble",
            "game": game,
            "hero_count": 1,
            "map": {"grid": ". .", "start": "A1"},
            "goals": [{"type": "survive", "rounds": 1}, {"type": "survive", "rounds": 2}],
            "losses": [{"type": "event", "event": "hero-died", "name": "struck-down"}],
            "triggers": [_wound(chance, count, 1) for chance, count in blows],
            **keys,
        }

    return make


@pytest.fixture(scope="session")
def quick():
    return {"strategy": "idle", "jobs": 1}


@pytest.fixture(scope="session")
def odd_name():
    return r"=$\frac$ <b>[red]|*"


@pytest.fixture(scope="session")
def odd_mission(gamble, odd_name):
    return gamble((0.5, 3), name=odd_name)


@pytest.fixture(scope="session")
def odd_results(odd_mission, odd_name, quick):
    variant = {odd_name: {"heroes": {"ann": {"health": 4}}}}
    return sim.run(odd_mission, heroes="1-2", variant=variant, games=20, tables="heroes,rounds", **quick)


@pytest.fixture
def saved_as(tmp_path):
    def save(name, tables):
        path = tmp_path / name
        path.write_text(tomli_w.dumps(tables), encoding="utf-8")
        return path

    return save


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")
