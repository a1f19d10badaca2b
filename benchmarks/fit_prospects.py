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
from strategies.brains.prospects import features

WEIGHTS_FILE = Path(__file__).parents[1] / "strategies" / "brains" / "prospect_weights.py"
SEED = 2001
SHRINKAGE = 2e-4


def positions(indices: range) -> list[list[float]]:
    """For the start of each round: 1 if the game was won, then the features."""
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
        rows += [[float(state.outcome == "win"), *row] for row in seen]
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
    fit = minimize(loss, np.zeros(rows.shape[1]), (rows, won), jac=True, method="L-BFGS-B")
    print(f"{len(rows)} positions; squared error {fit.fun:.4f}, against {won.var():.4f} for a constant")

    lines = [", ".join(f"{weight:.3f}" for weight in fit.x[first : first + 12]) for first in range(0, len(fit.x), 12)]
    head = WEIGHTS_FILE.read_text().partition("= [")[0]
    WEIGHTS_FILE.write_text(head + "= [\n" + "".join(f"    {line},\n" for line in lines) + "]  # fmt: skip\n")


if __name__ == "__main__":
    main()
