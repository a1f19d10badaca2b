import warnings

import pytest

from simulator.content import ContentWarning


@pytest.fixture(autouse=True)
def _odd_missions_are_meant():
    with warnings.catch_warnings(action="ignore", category=ContentWarning):
        yield
