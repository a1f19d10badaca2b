"""Fit the planner's estimate of its chances to the tactician's games, and write strategies/brains/prospect_weights.py.

    python benchmarks/fit_prospects.py --games 6000

Run it after tune_bots.py, whose missions it uses, and rebuild afterwards.
"""

import argparse
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import minimize
from training import TRAINING, table_for

from strategies import Tactician
from strategies.brains.briefing import Briefing
from strategies.brains.memory import Memory
from strategies.brains.prospects import SETTINGS, features

WEIGHTS_FILE = Path(__file__).parents[1] / "strategies" / "brains" / "prospect_weights.py"
SEED = 2001
SHRINKAGE = 3e-5


def positions(indices: range) -> list[list[float]]:
    """For the start of each round: 1 if the game was won, a mark for its mission, then the features."""
    rows = []
    for index in indices:
        table = table_for(*TRAINING[index % len(TRAINING)])
        table.strategy = Tactician()
        state, seat = table.start(SEED, index)
        memory = Memory(table.lore, seat.players.weights, seat.players.gear)
        seen = []
        while not state.over:
            seen.append(list(features(Briefing(state, memory))))
            state.play(state.round)
        marks = [float(place == index % len(TRAINING)) for place in range(len(TRAINING))]
        rows += [[float(state.outcome == "win"), *marks, *row] for row in seen]
    return rows


def loss(weights: np.ndarray, rows: np.ndarray, won: np.ndarray) -> tuple[float, np.ndarray]:
    """The squared error of `prospects`, and its gradient."""
    totals = rows @ weights
    errors = 0.5 + 0.5 * totals / (1 + abs(totals)) - won
    slopes = errors / (1 + abs(totals)) ** 2
    return np.mean(errors**2) + SHRINKAGE * weights @ weights, rows.T @ slopes / len(rows) + 2 * SHRINKAGE * weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    parts = [range(first, min(first + 160, options.games)) for first in range(0, options.games, 160)]
    data = np.concatenate(Parallel(options.jobs)(delayed(positions)(part) for part in parts))
    won, rows = data[:, 0], data[:, 1:]
    # The marks take up what differs between missions, and are then dropped. No asset may count against the heroes:
    # the planner would seek out whatever a chance correlation had made look good.
    measures = (rows.shape[1] - len(TRAINING)) // 2
    bounds = [(None, None)] * len(TRAINING) + [(None if place < SETTINGS else 0, None) for place in range(measures)] * 2
    fit = minimize(loss, np.zeros(rows.shape[1]), (rows, won), jac=True, method="L-BFGS-B", bounds=bounds)
    weights = fit.x[len(TRAINING) :]
    print(f"{len(rows)} positions; squared error {fit.fun:.4f}, against {won.var():.4f} for a constant")

    lines = [
        ", ".join(f"{weight:.3f}" for weight in weights[first : first + 12]) for first in range(0, len(weights), 12)
    ]
    head = WEIGHTS_FILE.read_text().partition("= [")[0]
    WEIGHTS_FILE.write_text(head + "= [\n" + "".join(f"    {line},\n" for line in lines) + "]  # fmt: skip\n")


if __name__ == "__main__":
    main()
