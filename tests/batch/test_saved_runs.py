"""A run's folder: extending it, opening it, and refusing what would mix or lose its games."""

import errno
import os
import shutil
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import simulator as sim
from simulator.batch.storage.checksums import owner_of, stamped
from tests.batch.running import contents, run


def test_saved_rows_are_those_of_a_run_in_memory(dash, out):
    keywords = {"heroes": "1-2", "tables": "heroes,rounds"}
    unsaved, saved = run(dash, **keywords), run(dash, out, **keywords)
    for table in ("games", "heroes", "rounds"):
        assert saved.table(table).equals(unsaved.table(table))
        assert sim.load(out).table(table).equals(unsaved.table(table))
    assert pd.read_parquet(out / "games")["outcome"].tolist() == unsaved.games["outcome"].to_list()


def test_more_games_extend_a_run_and_fewer_lose_nothing(dash, out):
    run(dash, out, heroes="1-2")
    before = contents(out / "games")
    longer = run(dash, out, heroes="1-2", games=30).games
    assert longer.equals(run(dash, heroes="1-2", games=30).games)
    assert before.items() < contents(out / "games").items()

    before = contents(out)
    assert run(dash, out, heroes="1-2", games=5).games.equals(longer.filter(pl.col("index") < 5))
    assert contents(out) == before
    assert sim.load(out).games.equals(longer)
    assert "--games 30" in sim.load(out).command


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seed": 1}, "its seed is 0, not 1"),
        ({"heroes": 2}, "its heroes are 1, not 2"),
        ({"strategy": "idle"}, "its strategies are random, not idle"),
        ({"set": "actions=2"}, "the content of dash differs"),
        ({"set": "actions=2,4"}, "its variants are baseline, not"),
        ({"tables": "rounds"}, "its extra tables are none, not rounds"),
        ({"rules": type("Rule", (sim.Effect,), {})}, "Python house rules differ"),
    ],
)
def test_another_experiment_is_refused(dash, out, change, reason):
    run(dash, out, games=2)
    before = contents(out)
    with pytest.raises(sim.InputError, match=reason):
        run(dash, out, **change)
    assert contents(out) == before


def test_an_edited_bot_is_refused_but_a_comment_is_no_edit(dash, bots, out):
    bot = f"{bots}:Dice"
    run(dash, out, strategy=bot, games=2)
    bots.write_text("# A comment.\n" + bots.read_text())
    assert len(run(dash, out, strategy=bot, games=3)) == 3
    bots.write_text(bots.read_text().replace("self.skip :]", "self.skip + 1 :]"))
    with pytest.raises(sim.InputError, match="the code or parameters of the strategy dice differ"):
        run(dash, out, strategy=bot, games=4)


def test_a_folder_with_no_games_yet_takes_a_mended_command(dash, bots, out):
    with pytest.raises(sim.PlayError):
        run(dash, out, strategy=f"{bots}:Faulty")
    assert len(sim.load(out).win_rates()) == 0
    assert len(run(dash, out)) == 12


@pytest.mark.parametrize("table", ["games", "heroes"])
def test_a_damaged_chunk_is_named_and_resuming_plays_it_again(dash, out, table, caplog):
    whole = run(dash, out, tables="heroes").table(table)
    damaged, sound = min((out / table).iterdir()), contents(out / table)
    data = bytearray(damaged.read_bytes())
    data[40] ^= 1
    damaged.write_bytes(data)
    with pytest.raises(sim.InputError, match=f"{table}.{damaged.name} is damaged or missing. Resuming"):
        sim.load(out)
    assert run(dash, out, tables="heroes").table(table).equals(whole)
    assert f"{damaged.name} is damaged" in caplog.text
    assert sim.load(out).table(table).equals(whole)
    del sound[damaged]
    assert sound.items() < contents(out / table).items()


def test_every_flipped_bit_of_a_chunk_shows():
    data = stamped(pl.DataFrame({"reason": ["hordesim-chunk:other:00000000"]}), "ours")
    assert owner_of(data) == "ours"
    flipped = [
        data[:at] + bytes([byte ^ 1 << bit]) + data[at + 1 :] for at, byte in enumerate(data) for bit in range(8)
    ]
    assert set(map(owner_of, flipped)) == {None}


def test_another_experiment_mends_nothing(dash, out):
    run(dash, out)
    min((out / "games").iterdir()).write_bytes(b"")
    before = contents(out)
    with pytest.raises(sim.InputError, match="holds a different run"):
        run(dash, out, seed=1)
    assert contents(out) == before


def advised_files(error):
    return [Path(line.strip()) for line in str(error.value).splitlines()[1:]]


def test_one_error_names_every_file_to_delete(dash, out):
    whole = run(dash, out, heroes="1-2", tables="heroes").table("heroes")
    first, *_, last = sorted((out / "games").iterdir())
    first.write_bytes(b"")
    (out / "heroes" / last.name).unlink()
    with pytest.raises(sim.InputError, match="damaged or missing") as error:
        sim.load(out)
    assert advised_files(error) == [first, last]
    first.unlink()
    last.unlink()
    assert run(dash, out, heroes="1-2", tables="heroes").table("heroes").equals(whole)


def test_a_file_that_may_not_be_read_is_not_called_damaged(dash, out, monkeypatch):
    def read_bytes(path, read=Path.read_bytes):
        if path.suffix == ".parquet":
            raise PermissionError(errno.EACCES, "permission denied")
        return read(path)

    run(dash, out)
    monkeypatch.setattr(Path, "read_bytes", read_bytes)  # a file's mode would not stop root
    with pytest.raises(sim.InputError, match=r"parquet: permission denied$"):
        sim.load(out)


def test_merged_copies_of_a_run_never_count_a_game_twice(dash, out, tmp_path):
    whole = run(dash, out).games
    for games in range(2, 13, 2):
        run(dash, tmp_path / "copy", games=games)
    shutil.copytree(tmp_path / "copy", out, dirs_exist_ok=True)
    for reopen in (lambda: sim.load(out), lambda: run(dash, out)):
        with pytest.raises(sim.InputError, match="holds some games twice") as error:
            reopen()
    for path in advised_files(error):
        path.unlink()
    assert run(dash, out).games.equals(whole)


def test_a_chunk_of_a_cell_that_the_run_lacks_is_named(dash, out, tmp_path):
    run(dash, out)
    run(dash, tmp_path / "wider", heroes="1-2")
    stray = max((tmp_path / "wider" / "games").iterdir())
    shutil.copy(stray, out / "games")
    with pytest.raises(sim.InputError, match=f"{stray.name} is from another run"):
        run(dash, out)


def test_a_chunk_overwritten_from_a_run_of_another_seed_is_named(dash, out, tmp_path):
    run(dash, out)
    run(dash, tmp_path / "other", seed=99)
    stray = min((tmp_path / "other" / "games").iterdir())
    shutil.copy(stray, out / "games")
    with pytest.raises(sim.InputError, match=f"{stray.name} is from another run"):
        sim.load(out)


def test_a_chunk_played_by_another_edit_of_the_bot_is_named_and_kept(dash, bots, out, tmp_path):
    keywords = {"strategy": f"{bots}:Dice", "tables": "heroes"}
    run(dash, tmp_path / "other", **keywords)
    bots.write_text(bots.read_text().replace("skip=0", "skip=1"))
    run(dash, out, **keywords)
    stray = Path(shutil.copy(min((tmp_path / "other" / "heroes").iterdir()), out / "heroes"))
    with pytest.raises(sim.InputError, match=f"{stray.name} is from another run"):
        run(dash, out, **keywords)
    assert stray.exists()


def test_a_bot_renamed_in_the_runs_description_is_refused(dash, out):
    run(dash, out)
    (out / "run.json").write_text((out / "run.json").read_text().replace('"random"', '"Random"'))
    with pytest.raises(sim.InputError, match=r"undo any edit to run\.json"):
        sim.load(out)


def test_resuming_mends_a_damaged_copy_of_the_mission(dash, out):
    run(dash, out)
    [path] = (out / "scenarios").iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b'"actions":3', b'"actions":2'))
    saved = sim.load(out)
    with pytest.raises(sim.InputError, match="is damaged"):
        saved.scenario(saved.labels[0])
    run(dash, out)
    assert path.read_bytes() == whole


def test_a_run_whose_folder_is_replaced_stops_and_mixes_nothing(dash, out):
    class Usurper(sim.Strategy):
        def choose_action(self, view, actions):
            if not (out / "games").exists():
                shutil.rmtree(out)
                run(dash, out, seed=5)
            return actions[-1]

    with pytest.raises(sim.InputError, match="moved or deleted while the run was writing"):
        run(dash, out, strategy=Usurper)
    assert sim.load(out).games.equals(run(dash, seed=5).games)


@pytest.mark.parametrize("name", ["~no-such-user", "a b *é漢?%20#", "seed=7"])
def test_a_folder_may_have_an_odd_name(dash, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    run(dash, name)
    assert (tmp_path / name / "run.json").exists()
    assert sim.load(name).games.equals(run(dash).games)


def test_a_folder_that_could_not_be_read_back_is_refused_before_any_game(dash, out):
    with pytest.raises(sim.InputError, match="valid UTF-8"):
        run(dash, out / os.fsdecode(b"caf\xe9"))
    assert not out.exists()


def test_files_that_are_not_ours_are_left_alone(dash, tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "mine.parquet").write_text("mine")
    with pytest.raises(sim.InputError, match="it is not a run"):
        run(dash, tmp_path)
    (tmp_path / "run.json").write_text("[]")
    with pytest.raises(sim.InputError, match="not from hordesim"):
        run(dash, tmp_path)
    with pytest.raises(sim.InputError, match="is a file, not a folder"):
        run(dash, dash)
    assert [(tmp_path / name).read_text() for name in ("games/mine.parquet", "run.json")] == ["mine", "[]"]


def test_a_run_touches_no_other_file_in_its_folder(dash, bots, out):
    with pytest.raises(sim.PlayError):
        run(dash, out, strategy=f"{bots}:Faulty")
    mine = [
        out / name for name in (".lock", ".partial", "games/1-2-3.parquet", "rounds/00000-000000000-000000001.parquet")
    ]
    for path in mine:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    with pytest.raises(sim.InputError, match="'rounds' with files that are not this run's"):
        run(dash, out, tables="rounds")
    run(dash, out)
    assert {path.read_text() for path in mine} == {"mine"}
    with pytest.raises(sim.InputError, match="is part of a saved run"):
        run(dash, out / "heroes")


def test_an_empty_path_is_not_the_current_folder(dash, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for use in (lambda: run(dash, ""), lambda: sim.load("")):
        with pytest.raises(sim.InputError, match="is empty"):
            use()
    assert list(tmp_path.iterdir()) == [dash]


def test_a_saved_run_rebuilds_its_games_without_its_files(dash, out):
    fresh = run([dash, "danse-macabre"], out, heroes="ann,+1", games=2, seed=9)
    dash.unlink()
    saved = sim.load(out)
    for row in saved.games.rows(named=True):
        cell = saved.cell(row["cell"])
        assert cell.scenario == fresh.cell(row["cell"]).scenario
        assert cell.table().play(row["seed"], row["index"]).row().items() <= row.items()


def test_a_saved_run_runs_no_code_unless_it_is_given_again(dash, bots, out):
    bot = f"{bots}:Dice:skip=1"
    row = run(dash, out, strategy=bot, games=1).games.row(0, named=True)
    with pytest.raises(sim.InputError, match="needs the run's own bot"):
        sim.load(out).cell(row["cell"])
    assert sim.load(out, strategy=bot).cell(row["cell"]).table().play(0, 0).row().items() <= row.items()
