"""`hordesim check`: its exit status and its flags."""

import pytest


def test_check_fails_on_errors_and_not_on_warnings(hordesim, dash):
    odd, walled = dash.with_name("odd.toml"), dash.with_name("walled.toml")
    odd.write_text(dash.read_text().replace("[[goals]]", 'spawns = [{ at = "B1", color = "green" }]\n[[goals]]'))
    walled.write_text(dash.read_text().replace("[[goals]]", 'walls = ["A1-B1"]\n[[goals]]'))
    status, shown, _ = hordesim("check", odd)
    assert (status, shown.splitlines()[-1]) == (0, f"{odd}: ok, 1 warning")
    status, shown, _ = hordesim("check", walled, odd)
    assert status == 2
    assert f"error: {walled}:11: goals.1: this goal can never be met" in shown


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
