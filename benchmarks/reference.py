"""Remakes the shipped missions' games at each level of skill, and prints the figures that docs/your-table.md quotes.

Run it after any change to the rules, the shipped missions or the bots; then rebuild.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

import simulator as sim
from simulator.analysis.skill.levels import MOST_SKILL, SKILLS, level_rows, play_levels
from simulator.analysis.skill.reference import FILE, PRINTED_ORDER, Quest, Reference, agreement
from simulator.analysis.statistics.durations import Calibration
from simulator.analysis.statistics.estimates import rank_correlation
from simulator.analysis.statistics.skill import Curve, Record, TableSkill
from simulator.batch.cells.grid import Grid
from simulator.content.finding import mission_sets

SOURCE = Path(__file__).parents[1] / "simulator/analysis/skill" / FILE.name
SEED = 1000

# Bots that stand for tables. The first plays between two levels, and the others in styles that no level has.
TABLES = (
    "player:skill=1.5",
    "tactician:blunder=0.1",
    "tactician:caution=0.2,haste=4",
    "novice:cohesion=0.1,greed=5",
)
LOGGED_GAMES = 20


def record(missions: Sequence[str], games: int, jobs: int | None) -> pl.DataFrame:
    """`decisions` and `kills` are kept so that a test can tell whether the engine still plays these games."""
    results = play_levels(Grid(missions).cells(), games, seed=SEED, jobs=jobs)
    return level_rows(results, ["mission", "seed", "decisions", "kills"])


def print_labels(reference: Reference) -> None:
    print("| Box | Easy | Medium | Hard | Pairs in the labels' order | Rank correlation |\n|---|--:|--:|--:|--:|--:|")
    printed = [quest for quest in reference.quests if not quest.stand_in]
    boxes = {quest.box: [own for own in printed if own.box == quest.box] for quest in printed}
    for box, quests in (boxes | {"together": printed}).items():
        values = [quest.difficulty.value for quest in quests]
        correlation, p = rank_correlation([PRINTED_ORDER.index(quest.label) for quest in quests], values)
        spans = [_span([quest for quest in quests if quest.label == label]) for label in PRINTED_ORDER]
        right, pairs = agreement(quests)
        print(f"| {box} | {' | '.join(spans)} | {right} of {pairs} | {correlation:+.2f} (p = {p:.2f}) |")


def print_minutes(reference: Reference) -> None:
    fit, quests = reference.calibration, reference.timed
    minutes = np.array([quest.minutes for quest in quests], dtype=float)
    turns = [np.log(own.games.turns("win")).mean() for own in quests]
    errors = {
        f"{np.exp(fit.offset):.2f} × √(turns × zones)": fit.error,
        "always the mean": fit.error_of_mean,
        "in proportion to turns": Calibration.fitted(np.array(turns), minutes).error,
        "in proportion to zones": Calibration.fitted(np.log([own.games.zones for own in quests]), minutes).error,
    }
    print(f"| Minutes of {fit.quests} printed quests | Leave-one-out error |\n|---|--:|")
    for name, error in errors.items():
        print(f"| {name} | {error:.0f} |")


def print_tables(reference: Reference, games: int, logs: int, jobs: int | None) -> None:
    """Each log is drawn from a bot's games of all the quests but one, and predicts its rate on that one."""
    quests = [quest for quest in reference.quests if quest.box == reference.quests[0].box]
    curves = [Curve.fitted(quest.games.won, reference.axis) for quest in quests]
    rng, axis = np.random.default_rng(SEED), reference.axis.extended(MOST_SKILL)
    print("| Table | Median skill | Error | Error of the tactician's rate | Width | Coverage |")
    print("|---|--:|--:|--:|--:|--:|")
    for bot in TABLES:
        played = sim.run([quest.mission for quest in quests], strategy=bot, games=games, seed=SEED + 1, jobs=jobs)
        rates = (played.win_rates()["wins"].to_numpy() + 0.5) / (games + 1)  # a true rate is never quite 0 or 1
        trials = []
        for trial in range(logs):
            target = trial % len(quests)
            counts = np.bincount(rng.choice(np.delete(np.arange(len(quests)), target), LOGGED_GAMES))
            records = {str(n): Record(curves[n], size, rng.binomial(size, rates[n])) for n, size in enumerate(counts)}
            table = TableSkill({key: own for key, own in records.items() if own.games})
            chance, low, high = table.chance("", curves[target])
            rate, plain = rates[target], quests[target].games.won[SKILLS.index(2)].mean()
            skill = axis.skill_of(table.strength).value
            trials.append((skill, abs(chance - rate), abs(plain - rate), high - low, low <= rate <= high))
        error, plain, width, coverage = 100 * np.mean(trials, axis=0)[1:]
        skill = np.median(trials, axis=0)[0]
        print(f"| `{bot}` | {skill:.1f} | {error:.0f} | {plain:.0f} | {width:.0f} | {coverage:.0f}% |")


def _span(quests: Sequence[Quest]) -> str:
    values = sorted(round(quest.difficulty.value) for quest in quests)
    return " to ".join(map(str, dict.fromkeys([*values[:1], *values[-1:]])))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=70, help="at each level; 0 keeps the file (default: 70)")
    parser.add_argument("--table-games", type=int, default=60, help="of each quest, by each table (default: 60)")
    parser.add_argument("--logs", type=int, default=220, help="for each table (default: 220)")
    parser.add_argument("--jobs", type=int, help="worker processes (default: one for each core)")
    options = parser.parse_args()
    if options.games:
        record(mission_sets(), options.games, options.jobs).write_parquet(SOURCE)
    remade = Reference(pl.read_parquet(SOURCE))
    print(f"{len(remade.quests)} missions, {remade.quests[0].games.seeds} games at each level.\n")
    print_labels(remade)
    print()
    print_minutes(remade)
    if options.table_games:
        print()
        print_tables(remade, options.table_games, options.logs, options.jobs)
