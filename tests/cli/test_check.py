import pytest


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--heroes", 2], "--heroes:"),
        (["--seed", 0], "--seed:"),
        (["--strategy", "tactician", "--seed", 3], "--strategy, --seed:"),
    ],
)
def test_flags_for_games_give_a_warning_when_none_are_played(hordesim, dash, flags, named):
    status, text, errors = hordesim("check", dash, *flags)
    assert (status, text, "") == hordesim("check", dash)
    assert status == 0
    assert errors.startswith(f"warning: ignoring {named} without --fuzz")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], {"strategy": "tactician"}),
        (["--heroes", 2, "--strategy", "idle", "--seed", 3], {"heroes": "2", "strategy": "idle", "seed": 3}),
    ],
)
def test_fuzz_is_given_those_flags_with_no_warning(hordesim, dash, monkeypatch, flags, expected):
    calls = []
    monkeypatch.setattr("simulator.testing.fuzz", lambda *_, **keywords: calls.append(keywords))
    status, _, errors = hordesim("check", dash, "--fuzz", 1, *flags)
    assert (status, errors, calls) == (0, "", [{"rules": [], **expected}])
