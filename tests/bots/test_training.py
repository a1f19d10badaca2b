"""benchmarks/train.py runs and resumes, and what it fits is what the bots compute."""

import json
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from simulator.content import find_missions
from strategies.brains.valuation.evaluation import Networks
from strategies.learned import NETWORKS_FILE

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module


def test_training_reports_held_out_loss_and_goes_on_where_it_stopped(script, tmp_path, capsys):
    def train(iterations, folder):
        out = tmp_path / f"{folder}.json"
        options = f"--iterations {iterations} --setups 12 --forks 0.5 --steps 10 --jobs 1"
        script("train").main([*options.split(), "--folder", str(tmp_path / folder), "--out", str(out)])
        return out.read_bytes()

    first, resumed = train(1, "stopped"), train(2, "stopped")
    assert capsys.readouterr().out.count("evaluation, held out: log loss") == 2
    assert first != resumed == train(2, "whole")
    assert len(Networks(json.loads(resumed)).evaluation) == 3


def test_training_can_start_from_the_shipped_networks(script, tmp_path):
    out = tmp_path / "networks.json"
    options = "--iterations 1 --setups 12 --forks 0.5 --steps 10 --jobs 1"
    script("train").main(
        [*options.split(), "--start", str(NETWORKS_FILE), "--folder", str(tmp_path), "--out", str(out)]
    )
    before, after = (np.array(json.loads(file.read_bytes())["evaluation"][-1]) for file in (NETWORKS_FILE, out))
    assert 0 < abs(after - before).max() < 0.1 * abs(before).max()


def test_the_fit_sees_the_margins_that_the_bot_acted_on(script):
    """No fork's action may look better to the fit than the one that was taken, but for rounding."""
    fitted = json.loads(NETWORKS_FILE.read_bytes())
    fitting, records = script("learning.fitting"), script("learning.self_play").play_setups(fitted, range(4), 0.5)
    evaluation = [np.float32(layer) for layer in fitted["evaluation"]]
    for name in ("endings", "order"):
        lessons = fitting.Lessons(name, evaluation, records)
        network = fitting.centred([np.float32(layer) for layer in fitted[name]], np.concatenate(lessons.centres))
        margins = np.array(fitting.margins_of(network, *lessons.batch_of(np.arange(len(lessons.gains)))))
        assert len(margins) > 30
        assert np.mean(margins < 0.1) > 0.97
        assert np.mean(records[f"{name}_gap"] > 0.1) > 0.05  # where the rules of thumb alone would have differed


def test_a_third_of_the_printed_quests_are_never_learned_from(script):
    printed = [*find_missions("black-plague"), *find_missions("wulfsburg")]
    assert len(set(printed) - set(script("learning.setups").QUESTS)) >= len(printed) / 3
    assert script("versus").RANDOM_QUESTS <= script("learning.setups").FIRST_SEED
