"""Whatever is done to a file, it loads or is refused: nothing else is ever raised."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.content import ContentError, load_scenario
from simulator.content.schema import mission, pack
from simulator.content.schema.validate import keys_of
from simulator.content.starters import starter
from simulator.errors import InputError
from simulator.games.registry import CONDITIONS, RESULTS
from simulator.model.script import EVENTS

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


TABLES = [table for module in (pack, mission) for table in vars(module).values() if hasattr(table, "model_fields")]
KEYS = st.sampled_from(
    sorted({key for table in TABLES for key in keys_of(table)} | {"add", "remove", "by_heroes", "1", "4+", ""})
)
WORDS = [
    *CONDITIONS,
    *RESULTS,
    *EVENTS,
    "",
    "A1",
    "B1-C1",
    "inn",
    "crypt",
    "walker",
    "torch",
    "blue",
    "all",
    "spawn",
]
VALUES = st.recursive(
    st.sampled_from(WORDS) | st.integers(-2, 7) | st.booleans() | st.floats() | st.text(max_size=4) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


@settings(max_examples=settings().max_examples // 2)
@given(st.data())
def test_any_mangled_mission_loads_or_is_refused(data):
    file = tomllib.loads(starter("pack", "black-plague")) | tomllib.loads(starter("mission", "black-plague"))
    for _ in range(data.draw(st.integers(1, 3))):
        every = list(containers(file))
        inner = every[data.draw(st.integers(0, len(every) - 1))]
        if isinstance(inner, list):
            inner.append(data.draw(VALUES))
        else:
            inner[data.draw(st.sampled_from([*inner, "type"]) | KEYS)] = data.draw(VALUES)
    try:
        scenario = load_scenario(file)
    except InputError as error:
        assert str(error)  # noqa: PT017
    else:
        assert all(0 <= zone < len(scenario.map.zones) for door in scenario.map.doors for zone in door.zones)


@settings(max_examples=settings().max_examples // 2)
@given(st.integers(0, 2000), st.integers(0, 40), st.binary(max_size=6))
def test_any_mangled_bytes_are_told_by_file(tmp_path_factory, start, length, noise):
    clean = starter("mission", "black-plague").encode()
    path = tmp_path_factory.getbasetemp() / "mangled.toml"
    path.write_bytes(clean[:start] + noise + b"\n? " * (not noise) + clean[start + length :])
    try:
        load_scenario(path)
    except ContentError as error:
        assert all(problem.file == str(path) for problem in error.problems)  # noqa: PT017
