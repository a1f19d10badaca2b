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
