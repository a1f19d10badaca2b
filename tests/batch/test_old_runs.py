"""Runs that another version saved are read whole, but neither extended nor replayed."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest

import simulator as sim
from simulator.batch.result_tables import empty_frame
from simulator.batch.storage import scenario_json
from tests.batch.running import contents

# Never remake these: they stand for the runs that users have saved. For a new format, add another beside them.
FORMAT_1 = Path(__file__).parent / "saved" / "format-1"
# This one has every table, and its mission uses every class that the model had in format 1.
FORMAT_1_WHOLE = FORMAT_1.with_name("format-1-whole")
FORMAT_2 = FORMAT_1.with_name("format-2")


@pytest.fixture(autouse=True)
def _after_an_edit_to_the_engine(monkeypatch):
    monkeypatch.setattr("simulator.batch.storage.manifest.engine_id", lambda: "0.1.0 (edited)")
    monkeypatch.setattr("simulator.batch.storage.manifest.hordesim_version", lambda: "0.1.0")


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "run")


def test_a_run_saved_in_format_1_still_opens():
    results = sim.load(FORMAT_1)
    assert results.summary().select("variant", "lineup", "games", "wins").rows() == [
        ("baseline", "ann", 12, 8),
        ("quick", "ann", 12, 7),
    ]
    assert (results.version, results.seed, len(results.table("heroes"))) == ("0.1.0", 1, 24)
    assert sim.compare(FORMAT_1).changes["key"].to_list() == ["rules.actions"]


def test_a_run_saved_in_format_2_still_opens():
    results = sim.load(FORMAT_2)
    assert (len(results), len(results.table("heroes")), results.scenario(results.labels[0]).id) == (4, 4, "dash")


def test_a_chunk_of_format_1_that_is_cut_short_is_named(copy):
    chunk = max((copy / "heroes").iterdir())
    chunk.write_bytes(chunk.read_bytes()[:-20])
    with pytest.raises(sim.InputError, match=f"{chunk.name} is damaged or missing. Delete"):
        sim.load(copy)


def test_a_replay_command_comes_with_a_warning():
    results = sim.load(FORMAT_1)
    with pytest.warns(UserWarning, match=r"0\.1\.0 \(34567239eef3\), and this is 0\.1\.0 \(edited\)") as caught:
        command = results.replay_command(results.games.row(-1, named=True))
    assert command == "hordesim replay dash.toml --heroes ann --strategy random --seed 1 --index 11 --rules quick.toml"
    assert [warning.filename for warning in caught] == [__file__]


def test_every_table_is_read():
    results = sim.load(FORMAT_1_WHOLE)
    assert {name: len(results.table(name)) for name in results.tables} == {
        "games": 4,
        "heroes": 8,
        "rounds": 14,
        "usage": 149,
    }


def is_kept(saved, read):
    """The model may have gained fields since."""
    if isinstance(saved, dict):
        return all(key in read and is_kept(value, read[key]) for key, value in saved.items())
    if isinstance(saved, list):
        return len(saved) == len(read) and all(map(is_kept, saved, read))
    return saved == read


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_1_WHOLE], ids=lambda folder: folder.name)
def test_the_saved_missions_lose_nothing(folder):
    results = sim.load(folder)
    for label in results.labels:
        saved = json.loads((folder / "scenarios" / f"{label.content_hash}.json").read_text())
        assert is_kept(saved, json.loads(scenario_json.dumps(results.scenario(label))))


def test_a_saved_mission_builds_only_the_models_classes():
    with pytest.raises(KeyError, match="Path"):
        scenario_json.loads('{"$": "Path"}')


def test_a_report_is_written_and_says_why_it_has_no_replays(tmp_path, recwarn):
    sim.write_report(FORMAT_1_WHOLE, tmp_path / "report.html")
    assert "this run cannot be replayed" in (tmp_path / "report.html").read_text("utf-8")
    assert not [warning for warning in recwarn if "replay" in str(warning.message)]


@pytest.mark.parametrize(
    ("release", "cause"), [("0.1.0", "code for rules or bots has been edited"), ("0.2.0", "rules or bots may differ")]
)
def test_refusals_name_the_cause_and_the_way_on(hordesim, dash, copy, monkeypatch, release, cause):
    monkeypatch.setattr("simulator.batch.storage.manifest.hordesim_version", lambda: release)
    before = contents(copy)
    for arguments, advice in [
        (["run", dash, "--jobs", 1, "--out", copy], "Choose another folder"),
        (["replay", copy], "afresh:\n  hordesim run dash.toml --heroes ann"),
    ]:
        status, _, errors = hordesim(*arguments)
        assert status == 2
        assert f"played by hordesim version 0.1.0 (34567239eef3), and this is 0.1.0 (edited), whose {cause}" in errors
        assert advice in errors
    assert contents(copy) == before


def test_an_unfinished_run_does_not_promise_to_resume(copy, caplog):
    max((copy / "games").iterdir()).unlink()
    assert len(sim.load(copy)) == 12
    assert "12 of 24 games; only the version that played it can resume it" in caplog.text


def test_what_cannot_be_opened_says_why(copy):
    with pytest.raises(sim.InputError, match="holds no saved run"):
        sim.load(copy / "games")
    (copy / "run.json").write_text('{"format": 3}')
    with pytest.raises(sim.InputError, match="format 3, from a later hordesim"):
        sim.load(copy)


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_1_WHOLE, FORMAT_2], ids=lambda folder: folder.name)
def test_an_old_run_has_every_saved_value_and_every_column_of_today(folder):
    results = sim.load(folder)
    for name in results.tables:
        saved, read = pl.read_parquet(folder / name), results.table(name)
        assert read.schema == empty_frame(name).schema
        assert read.select(saved.columns).equals(saved)
    for row in results.games.iter_rows(named=True):
        assert (row["won"], row["team"]) == (row["outcome"] == "win", ",".join(sorted(row["heroes"])))
        assert row["death_cause"] is None
