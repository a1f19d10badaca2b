"""Which paths are a saved run's own."""

from simulator.batch.storage.layout import belongs_to_saved_run
from tests.batch.running import run


def test_a_runs_files_belong_to_it_and_those_beside_them_do_not(dash, out, tmp_path):
    run(dash, out, games=1)
    (tmp_path / "link.csv").symlink_to(out / "run.json")
    own = [*out.rglob("[!.]*"), out / "games" / "new.csv", out / "heroes", tmp_path / "link.csv"]
    others = [out, out / "report.html", out / "games.csv", out / "games" / ".." / "map.png", tmp_path / "run.json"]
    assert [path for path in own + others if belongs_to_saved_run(path)] == own
