"""Fitting the networks to the records of self-play, with JAX."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import jax
import jax.numpy as jnp
import numpy as np
import optax
from scipy.special import expit

from learning.self_play import OPEN, WON, Records

# A network is a list of layers, each a matrix with a row for every input and a last row of biases.
Network = list[np.ndarray]

# How many features there are of each kind. A network refuses to play with any other number.
INPUTS = {"position": 205, "outlook": 115, "ending": 94, "terms": 36, "hero": 36}

TRACE = 0.5  # how much of a round's target comes from the rounds after the next
TIME_PRICE = 0.05  # a win counts 1 / (1 + this * its rounds) from a sure position; in doubt, time counts for less
# The bots add only this share of a fitted correction. They look for the best of many endings, and so for its errors.
STEP = 0.8
BATCH = 1024
DECAY = {"evaluation": 0.05, "endings": 0.1, "order": 0.1}
RATE = {"evaluation": 1.5e-3, "endings": 1e-3, "order": 3e-4}


def forward(network: Network, signals: jax.Array) -> jax.Array:
    for layer in network[:-1]:
        signals = jax.nn.relu(signals @ layer[:-1] + layer[-1])
    return signals @ network[-1][:-1] + network[-1][-1]


def untrained() -> dict[str, list]:
    """The last layers are zero, so at first the bots play by their rules of thumb alone."""
    random = np.random.default_rng(0)
    shapes = {
        "evaluation": (INPUTS["position"], 64, 32, 4),
        "endings": (INPUTS["outlook"] + INPUTS["ending"], 48, INPUTS["terms"]),
        "order": (INPUTS["outlook"] + INPUTS["hero"], 16, 4),
    }
    networks = {}
    for name, sizes in shapes.items():
        layers = [random.normal(0, inputs**-0.5, (inputs + 1, units)) for inputs, units in pairwise(sizes)]
        networks[name] = [layer.tolist() for layer in (*layers[:-1], 0 * layers[-1])]
    return networks


def centred(network: Network, centre: np.ndarray) -> Network:
    """The same function of inputs from which `centre` has been taken. It is fitted in that form, which is quicker."""
    first = np.array(network[0])
    first[-1] += centre @ first[:-1]
    return [first, *map(np.array, network[1:])]


def is_held_out(records: Records) -> np.ndarray:
    """By round: one set-up in ten is never fitted to."""
    return records["round_setup"] % 10 == 0


def descend(name: str, loss: Callable, parameters, batch_of: Callable, rows: np.ndarray, steps: int, seed: int):
    """AdamW, at a rate that falls to nothing."""
    optimiser = _optimiser(name)
    moments, random = optimiser.init(parameters), np.random.default_rng(seed)
    for step in range(steps):
        rate = min(10 * (step + 1) / steps, 1 - step / steps)
        batch = batch_of(rows[random.integers(len(rows), size=BATCH)])
        parameters, moments = _step(name, loss, parameters, moments, batch, rate)
    return jax.device_get(parameters)


def _optimiser(name: str) -> optax.GradientTransformation:
    mask = partial(jax.tree.map, lambda part: jnp.ndim(part) == 2)
    return optax.adamw(RATE[name], b2=0.99, weight_decay=DECAY[name], mask=mask)


@partial(jax.jit, static_argnums=(0, 1))
def _step(name: str, loss: Callable, parameters, moments, batch, rate):
    updates, moments = _optimiser(name).update(jax.grad(loss)(parameters, *batch), moments, parameters)
    return jax.tree.map(lambda part, update: part + rate * update, parameters, updates), moments


def in_parts(function: Callable, *columns: np.ndarray) -> np.ndarray:
    """All parts are of one size, so that JAX compiles the function once."""
    size, rows = 8192, np.arange(len(columns[0]))
    parts = [np.resize(rows[first : first + size], size) for first in range(0, len(rows), size)]
    return np.concatenate([function(*(column[part] for column in columns)) for part in parts])[: len(rows)]


# The evaluation

_forward = jax.jit(forward)


def outputs_of(evaluation: Network, features: np.ndarray) -> np.ndarray:
    return in_parts(partial(_forward, evaluation), features)


def judged(evaluation: Network, ends: np.ndarray, results: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chance and the rounds still needed at each end of each line."""
    outputs = outputs_of(evaluation, ends)
    chance, rounds = expit(outputs[..., 0].clip(-12, 12)), (10 * outputs[..., 1]).clip(min=1)
    return np.where(results == OPEN, chance, results == WON), np.where(results == OPEN, rounds, 0)


def _returns(evaluation: Network, records: Records, trace: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each round, by temporal differences: its chance to win, the rounds still needed, and whether it was won.

    The mean over all the enemy phases stands in for the one that was played, which takes out much of the luck.
    """
    chances, rounds = judged(evaluation, records["round_ends"], records["round_results"])
    results = records["round_results"][:, 0]
    chance, needed, won = chances.mean(1), 1 + rounds[:, 0], results == WON
    rows = np.flatnonzero(results != OPEN)
    while len(rows := rows[rows > 0] - 1) and len(rows := rows[results[rows] == OPEN]):
        chance[rows] += trace * (chance[rows + 1] - chances[rows, 0])
        needed[rows] += trace * (needed[rows + 1] - rounds[rows, 0])
        won[rows] = won[rows + 1]
    return chance, needed, won


def _evaluation_loss(network: Network, centre, features, chance, needed, won) -> jax.Array:
    outputs = forward(network, features - centre)
    late = won * (10 * outputs[:, 1] - needed) ** 2 / (2 + 10 * jax.lax.stop_gradient(outputs[:, 1]).clip(min=0))
    return (jax.nn.softplus(outputs[:, 0]) - chance * outputs[:, 0] + 0.03 * late).mean()


def fit_evaluation(evaluation: Network, records: Records, steps: int, seed: int) -> Network:
    starts = records["round_start"]
    centre, rows = starts[::7].mean(0, dtype=np.float32), np.flatnonzero(~is_held_out(records))
    # An untrained network is no guide, so it first learns from how the games ended.
    for trace in (TRACE, TRACE) if evaluation[-1].any() else (1.0, 0.9, TRACE):
        columns = starts, *_returns(evaluation, records, trace)

        def batch_of(batch: np.ndarray, columns: tuple = columns) -> tuple:
            return centre, *(column[batch] for column in columns)

        fitted = descend("evaluation", _evaluation_loss, centred(evaluation, centre), batch_of, rows, steps // 2, seed)
        evaluation, seed = centred(fitted, -centre), seed + 1000
    return evaluation


def evaluation_errors(evaluation: Network, records: Records) -> dict[str, float]:
    """On held-out set-ups, against how their games ended."""
    _, needed, won = _returns(evaluation, records, 1.0)
    held = is_held_out(records)
    outputs, needed, won = outputs_of(evaluation, records["round_start"][held]), needed[held], won[held]
    rate = (won.sum() + 0.5) / (len(won) + 1)
    return {
        "log loss": float(np.mean(np.logaddexp(0, outputs[:, 0]) - won * outputs[:, 0])),
        "of a constant": float(-rate * np.log(rate) - (1 - rate) * np.log(1 - rate)),
        "error in rounds": float(abs(10 * outputs[:, 1] - needed)[won].sum() / max(won.sum(), 1)),
    }


# The correctors


class Lessons:
    """What each fork gained over the line that was played, by the newest evaluation."""

    def __init__(self, name: str, evaluation: Network, records: Records) -> None:
        self.name, self.records = name, records
        self.rounds = records[f"{name}_round"]
        outputs = outputs_of(evaluation, records["round_start"])
        log_odds = outputs[:, 0].clip(-12, 12)
        chance = expit(log_odds)
        standing = np.column_stack([chance, log_odds / 4, (10 * outputs[:, 1]).clip(min=1) / 15])
        self.positions = np.hstack([np.float16(standing), records["round_start"][:, : INPUTS["outlook"] - 3]])
        prices = TIME_PRICE * chance[:, None] ** 2
        played = _utility(evaluation, records, "round", prices)
        gains = _utility(evaluation, records, name, prices[self.rounds]) - played[self.rounds]
        # A price is worth most where the game is in doubt, and there the gains are noisiest too.
        self.stakes = np.float32(chance * (1 - chance) + 0.03 * chance + 0.005)[self.rounds]
        self.gains = np.float32(100 * gains / self.stakes)
        self.held_out = is_held_out(records)[self.rounds]
        self.centres = self.positions.mean(0, dtype=np.float32), records[f"{name}_inputs"][::7].mean((0, 1), np.float32)

    def batch_of(self, rows: np.ndarray) -> tuple:
        inputs, terms, gaps = (self.records[f"{self.name}_{column}"][rows] for column in ("inputs", "terms", "gap"))
        positions = self.positions[self.rounds[rows]]
        return self.centres, positions, inputs, terms, np.float32(gaps), self.gains[rows], self.stakes[rows]


def _utility(evaluation: Network, records: Records, table: str, time_prices: np.ndarray) -> np.ndarray:
    chances, rounds = judged(evaluation, records[f"{table}_ends"], records[f"{table}_results"])
    return (chances / (1 + time_prices * rounds)).mean(1)


@jax.jit
def margins_of(network: Network, centres, positions, inputs, terms, gaps, *_) -> jax.Array:
    """By how much the corrected scores prefer the fork."""
    (hidden, output), split = network, positions.shape[1]
    totals = ((positions - centres[0]) @ hidden[:split])[:, None] + (inputs - centres[1]) @ hidden[split:-1]
    prices = jax.nn.relu(totals + hidden[-1]) @ output[:-1] + output[-1]
    corrections = (prices[..., : terms.shape[-1]] * terms).sum(-1)
    return gaps + corrections[:, 1] - corrections[:, 0]


def _corrector_loss(parameters, *batch) -> jax.Array:
    """`offset` takes up what any fork gains or loses by planning afresh."""
    network, scale, offset = parameters
    margins, gains, stakes = margins_of(network, *batch), batch[-2], batch[-1]
    return (stakes * (scale * 15 * jnp.tanh(margins / 15) + offset - gains) ** 2).mean()


def fit_corrector(network: Network, lessons: Lessons, steps: int, seed: int) -> tuple[Network, dict[str, float]]:
    """Also returns what following it would have gained at the held-out forks, in points of win rate at each."""
    centre, rows = np.concatenate(lessons.centres), np.flatnonzero(~lessons.held_out)
    parameters = centred([network[0], network[1] / STEP], centre), np.float32(0.5), np.float32(0)
    fitted, scale, _ = descend(lessons.name, _corrector_loss, parameters, lessons.batch_of, rows, steps, seed)
    held = np.flatnonzero(lessons.held_out)
    margins = in_parts(lambda part: margins_of(fitted, *lessons.batch_of(part)), held)
    gains = (margins > 0) * lessons.gains[held] * lessons.stakes[held]
    figures = {"gain": gains.mean(), "standard error": gains.std() / len(held) ** 0.5, "changed": np.mean(margins > 0)}
    return centred([fitted[0], fitted[1] * STEP], -centre), figures | {"scale": scale}
