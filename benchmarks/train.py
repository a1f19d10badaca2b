"""Train the bots' networks by self-play, and write strategies/networks.json.

    python benchmarks/train.py

Each iteration plays a batch of new set-ups with the latest networks, then fits them to all the batches so far. Batches
and networks are kept in --folder, so a run that was stopped goes on where it was. Install hordesim again afterwards.
"""

import argparse
import io
import json
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from learning import fitting
from learning.self_play import Records, joined, play_setups

from simulator.batch.outputs import write_file

ROOT = Path(__file__).parents[1]
CHUNK = 25  # set-ups


def play_batch(networks: dict, setups: range, rate: float, jobs: int) -> Records:
    chunks = [setups[first : first + CHUNK] for first in range(0, len(setups), CHUNK)]
    return joined(Parallel(jobs, batch_size=1)(delayed(play_setups)(networks, chunk, rate) for chunk in chunks))


def report(name: str, figures: dict[str, float]) -> None:
    print(f"  {name}, held out:", ", ".join(f"{key} {value:.3f}" for key, value in figures.items()), flush=True)


def refitted(networks: dict, records: Records, steps: int, seed: int) -> dict:
    evaluation = fitting.fit_evaluation([np.float32(layer) for layer in networks["evaluation"]], records, steps, seed)
    report("evaluation", fitting.evaluation_errors(evaluation, records))
    fitted = {"evaluation": evaluation}
    for name, share in ("endings", 1.5), ("order", 0.3):
        lessons = fitting.Lessons(name, evaluation, records)
        network = [np.float32(layer) for layer in networks[name]]
        fitted[name], figures = fitting.fit_corrector(network, lessons, round(share * steps), seed)
        report(name, figures)
    return {name: [np.float64(layer).round(4).tolist() for layer in network] for name, network in fitted.items()}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--iterations", type=int, default=7)
    parser.add_argument("--setups", type=int, default=3000, help="in each batch; each is played up to four times")
    parser.add_argument("--forks", type=float, default=0.2, help="the share of the choices that may be forked")
    parser.add_argument("--steps", type=int, default=10_000, help="of fitting the evaluation, in each iteration")
    parser.add_argument(
        "--start", type=Path, help="a file of networks to go on from; by default it starts from nothing"
    )
    parser.add_argument("--folder", type=Path, default=ROOT / "runs" / "training")
    parser.add_argument("--out", type=Path, default=ROOT / "strategies" / "networks.json")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args(arguments)

    networks, records = json.loads(options.start.read_bytes()) if options.start else fitting.untrained(), {}
    for iteration in range(options.iterations):
        batch_file, networks_file = (options.folder / f"{iteration}.{kind}" for kind in ("npz", "json"))
        if not batch_file.exists():
            first = records["round_setup"][-1] + 1 if records else 0
            batch = play_batch(networks, range(first, first + options.setups), options.forks, options.jobs)
            np.savez(packed := io.BytesIO(), **batch)
            write_file(batch_file, packed.getvalue())
        batch = dict(np.load(batch_file))
        records, results = joined([records, batch]) if records else batch, batch["round_results"][:, 0]
        print(f"Iteration {iteration + 1}: won {results[results >= 0].mean():.1%} of {sum(results >= 0):,} games")
        if not networks_file.exists():
            networks = refitted(networks, records, options.steps, iteration)
            write_file(networks_file, json.dumps(networks, separators=(",", ":")).encode())
        networks = json.loads(networks_file.read_bytes())
    write_file(options.out, json.dumps(networks, separators=(",", ":")).encode())


if __name__ == "__main__":
    main()
