"""Tune the tactician: write strategies/brains/weights.py and strategies/fitted.py.

    python benchmarks/tune_bots.py --games 100000

An evolution strategy. Every few rounds a game forks, and is played on under the same luck with the weights nudged at
random, one way and then the other. The fitted odds of winning judge the two, and the weights drift towards the nudges
that did better. The odds are refitted to the same games as it goes. Rebuild afterwards, and judge the result with
bots.py, whose seeds and held-out missions are never played here.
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
from strategies.brains.briefing import Briefing
from strategies.brains.measures import MEASURES, measure
from strategies.brains.memory import Memory
from strategies.brains.tactician import TacticianBrain
from strategies.brains.weights import tuned

WEIGHTS_FILE = Path(__file__).parents[1] / "strategies" / "brains" / "weights.py"
UNITS_FILE = Path(__file__).parents[1] / "strategies" / "fitted.py"
HORIZON = 5
LAST_ROUND = 40  # a game that dawdles on past this counts as lost
SHARES = {
    "most_help",
    "luck",
    "following",
    "waiting",
    "unseen",
    "decoy",
    "leading",
    "dread",
    "clinging",
    "chase_back",
    "reluctant_taker",
}


class Bot(NamedTuple):
    names: list[str]
    logs: np.ndarray  # of the weights
    units: tuple[float, ...]

    def values(self, nudge: np.ndarray | float = 0.0) -> dict[str, float]:
        values = zip(self.names, np.exp(self.logs + nudge).tolist(), strict=True)
        return {name: min(value, 1.0) if name in SHARES else value for name, value in values}

    def take_over(self, cell: int, state, nudge: np.ndarray | float):
        """A fork of the game under the same luck, played by this bot from what the last one remembers."""
        style, dice = tuple(self.values(nudge).items()), Dice(state.luck.branch(0, state.round))
        brain = TacticianBrain(table_for(cell).lore, dice, style, self.units, HORIZON)
        if isinstance(state.players, TacticianBrain):
            brain.memory.recall(state.players.memory)
        return state.fork(state.luck, brain)


class Trial(NamedTuple):
    cell: int
    nudge: np.ndarray
    ends: np.ndarray  # for each way: the measures where it stopped, then 1 for a win, 0 for a loss or else -1


def ended(state) -> bool:
    return state.over or state.round > LAST_ROUND


def measured(state, onlooker: Memory) -> np.ndarray:
    """Not by the bot that played: a nudge to how it measures the way would pass for progress."""
    return np.array(measure(Briefing(state, onlooker)), np.float32)


def play_on(state, onlooker: Memory, rounds: int) -> list[np.ndarray]:
    seen = []
    while len(seen) < rounds and not ended(state):
        seen.append(measured(state, onlooker))
        state.play(state.round)
    return seen


def end_of(state, onlooker: Memory) -> list[float]:
    return [*np.zeros(MEASURES), state.outcome == "win"] if ended(state) else [*measured(state, onlooker), -1]


def play_games(bot: Bot, spreads: np.ndarray, rounds: int, seed: int, games: range) -> tuple[list[Trial], list[Story]]:
    gc.set_threshold(100_000)
    trials, stories = [], []
    for index in games:
        random, cell = np.random.default_rng([seed, index]), ROTA[index % len(ROTA)]
        state, story = table_for(cell).start(seed, index)[0], []
        onlooker = bot.take_over(cell, state, 0.0).players.memory
        stretch = random.integers(1, rounds + 1) if rounds < LAST_ROUND else rounds
        while not ended(state):
            nudge = spreads * random.choice([-1.0, 0.0, 0.0, 1.0], len(spreads))
            state, other = bot.take_over(cell, state, nudge), bot.take_over(cell, state, -nudge)
            story += play_on(state, onlooker, stretch)
            other.play(min(other.round + stretch - 1, LAST_ROUND))
            ends = [end_of(state, onlooker), end_of(other, onlooker)]
            trials.append(Trial(cell, (nudge / spreads).astype(np.int8), np.float32(ends)))
            stretch = rounds
        stories.append(Story(cell, np.array(story), float(state.outcome == "win")))
    return trials, stories


def sway(bot: Bot, seed: int, games: range) -> np.ndarray:
    """By weight: the share of rounds that end otherwise when it alone is half as much again."""

    def outcome(cell: int, state, nudge: np.ndarray | float) -> list:
        fork = bot.take_over(cell, state, nudge)
        fork.play(fork.round)
        return [(hero.zone, hero.xp) for hero in fork.heroes]

    changed = []
    for index in games:
        cell = ROTA[index % len(ROTA)]
        state = bot.take_over(cell, table_for(cell).start(seed, index)[0], 0.0)
        state.play(index % 11)
        if not state.over:
            usual = outcome(cell, state, 0.0)
            changed.append([outcome(cell, state, 0.4 * nudge) != usual for nudge in np.eye(len(bot.names))])
    return np.mean(changed, axis=0)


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
    return Bot(names, np.log([float(values[name]) for name in names]), runpy.run_path(str(UNITS_FILE))["UNITS"])


def write(bot: Bot) -> None:
    text = WEIGHTS_FILE.read_text()
    for name, value in bot.values().items():
        text = re.sub(rf"(?m)^(    {name}: float = )[\d.e-]+", rf"\g<1>{float(f'{value:.3g}')}", text)
    WEIGHTS_FILE.write_text(text)
    lines = [", ".join(map(str, bot.units[first : first + 14])) for first in range(0, len(bot.units), 14)]
    head = UNITS_FILE.read_text().partition("= (")[0]
    UNITS_FILE.write_text(head + "= (\n" + "".join(f"    {line},\n" for line in lines) + ")  # fmt: skip\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000, help="each is played about twice over")
    parser.add_argument("--batch", type=int, default=1000, help="games between updates")
    parser.add_argument("--rounds", type=int, default=3, help=f"between forks; {LAST_ROUND} judges by whole games")
    parser.add_argument("--nudge", type=float, default=0.5, help="its usual size, in natural logarithms")
    parser.add_argument("--rate", type=float, default=0.12, help="size of an update that is pure noise, in nudges")
    parser.add_argument("--seed", type=int, default=1001)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    bot = read()
    critic = Critic(bot.units, np.random.default_rng(options.seed))
    average = bot.logs
    # Loky would take the growing caches of a worker for a leak, and restart it.
    with Parallel(options.jobs, backend="multiprocessing", batch_size=1) as parallel:
        parts = [range(job, 75, options.jobs) for job in range(options.jobs)]
        sways = np.mean(parallel(delayed(sway)(bot, options.seed, part) for part in parts), axis=0)
        spreads = options.nudge * np.sqrt(0.1 / (sways + 0.03)).clip(0.3, 1.4)
        for first in range(0, options.games, options.batch):
            parts = [range(start, start + 50) for start in range(first, first + options.batch, 50)]
            played = parallel(delayed(play_games)(bot, spreads, options.rounds, options.seed, part) for part in parts)
            trials, stories = ([item for part in played for item in part[kind]] for kind in (0, 1))
            critic.stories.extend(stories)
            warm = len(critic.stories) >= 3 * options.batch
            for _ in range(1 if warm else 3):
                critic.fit(400 if bot.units or warm else 1000)
            gain = gains(trials, critic)
            scores = gain @ np.array([trial.nudge for trial in trials]) / np.sqrt(gain @ gain / 2)
            bot = bot._replace(logs=bot.logs + options.rate * spreads * scores)
            bot = bot._replace(logs=np.log(list(bot.values().values())), units=critic.rounded() if warm else bot.units)
            average = average + 0.2 * (bot.logs - average)  # which is less noisy than the latest
            write(bot._replace(logs=average))
            rates = " ".join(f"{rate:3.0%}" for rate in win_rates(stories))
            won = np.mean([story.won for story in stories])
            print(
                f"{first + options.batch:7} games, nudged: won {won:.1%} ({rates}); signal {scores.std():.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
