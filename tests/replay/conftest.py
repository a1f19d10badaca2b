import pytest

ODD = '</script><img src=x onerror="document.title=1">$\\frac$ [red] é'


@pytest.fixture
def odd():
    return ODD


@pytest.fixture
def odd_mission():
    """Every name that its author can choose looks like markup."""
    return {
        "name": ODD,
        "game": "black-plague",
        "hero_count": 2,
        "deadline": 3,
        "map": {
            "grid": "$x^$ <b>\n. .",
            "start": "A2",
            "doors": ["A1-A2"],
            "objectives": ["B1"],
            "openings": ["A1-B1"],
        },
        "goals": [{"type": "take-objectives", "name": ODD}],
    }


@pytest.fixture
def sudden_death():
    """It looks like a short walk, and everyone dies at the end of round 2."""
    blow = {"event": "round-end", "round": 2, "effects": [{"type": "wound", "who": "living", "count": 9}]}
    return {
        "name": "Sudden death",
        "game": "black-plague",
        "hero_count": 1,
        "map": {"grid": ". " * 12, "start": "A1", "exit": "L1"},
        "goals": [{"type": "reach-exit"}],
        "triggers": [blow],
    }
