"""Tune the tactician: write strategies/brains/facts/weights.py and strategies/fitted.py.

    python benchmarks/tune_bots.py --games 30000

An evolution strategy. Every few rounds a game forks, and is played on under the same luck with the weights and concerns
nudged at random, one way and then the other. The fitted odds of winning judge the two. The weights drift towards the
nudges that did better, and so do the scaling, for positions like the one at the fork. The odds are refitted to the same
games as it goes. Rebuild afterwards, and judge the result with bots.py, whose seeds and held-out missions are never
played here.
"""

import argparse
import gc
import re
import runpy
from pathlib import Path
from typing import NamedTuple

import numpy as np
from critic import Critic, Story
from joblib import Parallel, delayed
from training import CELLS, ROTA, table_for

from simulator.core.chance import Dice
from strategies.brains.facts.memory import Memory
from strategies.brains.facts.weights import tuned
from strategies.brains.mission.situation import Situation
from strategies.brains.tactician import TacticianBrain
from strategies.brains.valuation.features import FEATURES, features_of
from strategies.brains.valuation.scaling import CONCERNS

WEIGHTS_FILE = Path(__file__).parents[1] / "strategies" / "brains" / "facts" / "weights.py"
FIT_FILE = Path(__file__).parents[1] / "strategies" / "fitted.py"
HORIZON = 5
RIDGE = 2.0
WEIGHT_SIGNS = [-1, 0, 0, 0, 0, 1]  # nudging every weight at once would spoil the play
LAST_ROUND = 40  # a game that dawdles on past this counts as lost
SHARES = {
    "most_help",
    "kill_confidence",
    "following",
    "waiting",
    "unseen",
    "distracted",
    "leading",
    "death_curve",
    "crowd_rounding",
    "chase_back",
    "objective_xp_limit",
}


class Bot(NamedTuple):
    names: list[str]
    logs: np.ndarray  # of the weights
    scaling: np.ndarray  # by concern: a slope for each feature, then the bias
    units: tuple[float, ...]

    def values(self, nudge: np.ndarray | float = 0.0) -> dict[str, float]:
        values = zip(self.names, np.exp(self.logs + nudge).tolist(), strict=True)
        return {name: min(value, 1.0) if name in SHARES else value for name, value in values}

    def take_over(self, cell: int, state, nudge: np.ndarray):
        """A fork under the same luck, played by this bot with its weights and then its concerns nudged."""
        scaling = self.scaling.copy()
        scaling[:, -1] += nudge[-CONCERNS:]
        style, fit = tuple(self.values(nudge[:-CONCERNS]).items()), (self.units, tuple(scaling.ravel().tolist()))
        brain = TacticianBrain(table_for(cell).knowledge, Dice(state.luck.branch(0, state.round)), style, fit, HORIZON)
        if isinstance(state.players, TacticianBrain):
            brain.adopt(brain.weights, state.players.memory)
        return state.fork(state.luck, brain)


class Trial(NamedTuple):
    cell: int
    start: np.ndarray  # the features at the fork
    signs: np.ndarray  # of the nudges
    ends: np.ndarray  # for each way: the features where it stopped, then 1 for a win, 0 for a loss or else -1


def ended(state) -> bool:
    return state.over or state.round > LAST_ROUND


def features_seen(state, evaluator: Memory) -> np.ndarray:
    """Not by the bot that played: a nudge to how it measures the way would pass for progress."""
    return np.array(features_of(Situation(state, evaluator)), np.float32)


def play_on(state, evaluator: Memory, rounds: int) -> list[np.ndarray]:
    seen = []
    while len(seen) < rounds and not ended(state):
        seen.append(features_seen(state, evaluator))
        state.play(state.round)
    return seen


def end_of(state, evaluator: Memory) -> list[float]:
    return [*np.zeros(FEATURES), state.outcome == "win"] if ended(state) else [*features_seen(state, evaluator), -1]


def play_games(bot: Bot, nudge: float, rounds: int, seed: int, games: range) -> tuple[list[Trial], list[Story]]:
    gc.set_threshold(100_000)
    trials, stories = [], []
    for index in games:
        random, cell = np.random.default_rng([seed, index]), ROTA[index % len(ROTA)]
        state, story = table_for(cell).start(seed, index)[0], []
        evaluator = bot.take_over(cell, state, np.zeros(len(bot.names) + CONCERNS)).players.memory
        stretch = random.integers(1, rounds + 1)
        while not ended(state):
            signs = np.int8([*random.choice(WEIGHT_SIGNS, len(bot.names)), *random.choice([-1, 1], CONCERNS)])
            state, other = bot.take_over(cell, state, nudge * signs), bot.take_over(cell, state, -nudge * signs)
            seen = play_on(state, evaluator, stretch)
            other.play(min(other.round + stretch - 1, LAST_ROUND))
            trials.append(Trial(cell, seen[0], signs, np.float32([end_of(state, evaluator), end_of(other, evaluator)])))
            story += seen
            stretch = rounds
        stories.append(Story(cell, np.array(story), float(state.outcome == "win")))
    return trials, stories


def improved(bot: Bot, trials: list[Trial], gain: np.ndarray, rate: float) -> Bot:
    """Each number moves by its score, which is its effect in standard errors."""
    signs = np.array([trial.signs for trial in trials], float)
    shares = gain[:, None] * signs / np.sqrt(gain**2 @ signs**2 + 1e-12)
    logs = bot.logs + rate * shares[:, :-CONCERNS].sum(0)
    starts = np.array([trial.start for trial in trials], float)
    mean, spread = starts.mean(0), starts.std(0) + 0.05
    standard = (starts - mean) / spread
    # Many features rise together, so their scores are shared out as in a ridge regression.
    overlap = standard.T @ standard / len(trials) + RIDGE * np.eye(FEATURES)
    slopes = np.linalg.solve(overlap, standard.T @ shares[:, -CONCERNS:]).T / spread
    scaling = bot.scaling + rate * np.column_stack([slopes, shares[:, -CONCERNS:].sum(0) - slopes @ mean])
    return bot._replace(logs=np.log(list(bot._replace(logs=logs).values().values())), scaling=scaling)


def gains(trials: list[Trial], critic: Critic) -> np.ndarray:
    """Of each nudge over its opposite. A point counts for more on a mission that is rarely won, or rarely lost."""
    ends, cells = np.array([trial.ends for trial in trials]), np.array([trial.cell for trial in trials])
    chances = [np.where(end[:, -1] < 0, critic.chances(end[:, :-1], cells), end[:, -1]) for end in ends.swapaxes(0, 1)]
    rates = win_rates(list(critic.stories)).clip(0.15, 0.85)
    return (chances[0] - chances[1]) / np.sqrt(rates * (1 - rates))[cells]


def win_rates(stories: list[Story]) -> np.ndarray:
    cells = [story.cell for story in stories]
    return np.bincount(cells, [story.won for story in stories], len(CELLS)) / np.bincount(cells, None, len(CELLS))


def read() -> Bot:
    """From the source, which may be newer than the build."""
    values = dict(re.findall(r"(?m)^    (\w+): float = ([\d.e-]+)", WEIGHTS_FILE.read_text()))
    names = list(tuned())
    fit = runpy.run_path(str(FIT_FILE))
    scaling = np.reshape(fit["SCALING"] or np.zeros(CONCERNS * (FEATURES + 1)), (CONCERNS, -1))
    return Bot(names, np.log([float(values[name]) for name in names]), scaling, fit["UNITS"])


def write(bot: Bot) -> None:
    text = WEIGHTS_FILE.read_text()
    for name, value in bot.values().items():
        text = re.sub(rf"(?m)^(    {name}: float = )[\d.e-]+", rf"\g<1>{float(f'{value:.3g}')}", text)
    WEIGHTS_FILE.write_text(text)
    text = FIT_FILE.read_text().partition("\nUNITS")[0]
    for name, numbers in ("UNITS", bot.units), ("SCALING", (bot.scaling.round(3) + 0.0).ravel().tolist()):
        lines = [", ".join(map(str, numbers[first : first + 14])) for first in range(0, len(numbers), 14)]
        text += f"\n{name}: tuple[float, ...] = (\n" + "".join(f"    {line},\n" for line in lines) + ")  # fmt: skip\n"
    FIT_FILE.write_text(text)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=30_000, help="each is played twice over")
    parser.add_argument("--batch", type=int, default=1000, help="games between updates")
    parser.add_argument("--rounds", type=int, default=2, help="between forks")
    parser.add_argument("--nudge", type=float, default=0.45, help="in natural logarithms")
    parser.add_argument("--rate", type=float, default=0.03, help="size of an update that is pure noise, likewise")
    parser.add_argument("--seed", type=int, default=1001)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args(arguments)

    bot = average = read()
    critic = Critic(bot.units, np.random.default_rng(options.seed))
    # Loky would take the growing caches of a worker for a leak, and restart it.
    with Parallel(options.jobs, backend="multiprocessing", batch_size=1) as parallel:
        for first in range(0, options.games, options.batch):
            batch = range(first, first + options.batch)
            parts = [batch[start : start + 25] for start in range(0, len(batch), 25)]
            played = parallel(
                delayed(play_games)(bot, options.nudge, options.rounds, options.seed, part) for part in parts
            )
            trials, stories = ([item for part in played for item in part[kind]] for kind in (0, 1))
            critic.stories.extend(stories)
            warm = len(critic.stories) >= 4 * options.batch  # before that, the fit would be worse than the last one
            critic.fit(400 if warm else 1200)
            bot = improved(bot, trials, gains(trials, critic), options.rate)
            bot = bot._replace(units=critic.rounded() if warm else bot.units)
            # A running mean is less noisy than the latest.
            logs, scaling = (
                0.75 * old + 0.25 * new for old, new in ((average.logs, bot.logs), (average.scaling, bot.scaling))
            )
            average = bot._replace(logs=logs, scaling=scaling)
            write(average)
            rates = " ".join(f"{rate:3.0%}" for rate in win_rates(stories))
            won = np.mean([story.won for story in stories])
            print(f"{first + options.batch:7} games: won {won:.1%} while nudged ({rates})", flush=True)


if __name__ == "__main__":
    main()
