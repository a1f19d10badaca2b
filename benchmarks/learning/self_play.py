"""Games of the tactician, with forks that try what it passed over.

At some choices the game forks, and takes another action or lets another hero go first. Both lines play to the end of
the round under the same luck, and each then goes through the same few enemy phases. The positions that result are kept.
"""

import gc
import warnings
from collections import defaultdict
from random import Random

import numpy as np

from learning.setups import scenario_for
from simulator.content import ContentWarning
from simulator.core.chance import Dice
from simulator.play import Table
from strategies.brains.choices.turn_order import order_features, priority
from strategies.brains.facts.weights import tuned
from strategies.brains.mission.situation import Situation
from strategies.brains.search.rounds import ends_round, finish_round, other_phases
from strategies.brains.tactician import TacticianBrain
from strategies.brains.valuation.evaluation import Evaluation, Networks, position_features

GAMES = 4  # of each set-up
PHASES = 4  # enemy phases after each line
LAST_ROUND = 50  # a game that dawdles on past this counts as lost
HORIZON = 5
NEAR = 4.0  # an action that looks this much worse than the best is tried half as often
ORDER_RATE = 0.5  # times the rate for actions
STYLE = tuple((tuned() | {"skill_turns": 0.0}).items())  # without the slow trials of skills
OPEN, LOST, WON = -1, 0, 1

Records = dict[str, np.ndarray]


class SelfPlay:
    """`rate` is the share of the choices that are looked at for a fork."""

    def __init__(self, setup: int, networks: Networks, rate: float, rows: dict[str, list]) -> None:
        self.setup, self.networks, self.rate, self.rows = setup, networks, rate, rows
        self.random = Random(setup)
        self.table = Table(scenario_for(setup))
        self.luck = self.table.start(setup, 0)[1].luck
        self.judge, self.forked = self.brain(0), self.brain(0)

    def brain(self, number: int) -> TacticianBrain:
        return TacticianBrain(self.table.knowledge, Dice(self.luck.branch(0, number)), STYLE, self.networks, HORIZON)

    def play(self) -> None:
        """A set-up that looks decided teaches little, so it gets one game."""
        for index in range(GAMES):
            state = self.table.start(self.setup, index, players=self.brain(index))[0]
            if state.over:
                return
            chance = Evaluation(Situation(state, self.judge.memory), self.networks).chance
            features = self.features(state)
            while not state.over and state.round <= LAST_ROUND:
                features = self.play_round(state, features)
            if not 0.04 < chance < 0.92:
                return

    def features(self, state) -> np.ndarray:
        return np.frombuffer(position_features(Situation(state, self.judge.memory))).astype(np.float16)

    def play_round(self, state, features: np.ndarray) -> np.ndarray:
        brain, begun, ends = state.players, state.round, [state]
        phases = state.luck.branch(7, begun)
        rate = self.rate if brain.prices(state).outlook.evaluation.chance > 0.02 else 0.0
        while not state.over and state.round == begun:
            if state.active < 0 and self.random.random() < ORDER_RATE * rate:
                self.try_another_hero(state, phases, features)
            offered = state.legal_actions()
            if not offered or state.round != begun:
                break
            action = brain.act(state, offered)
            if len(offered) > 1 and self.random.random() < rate:
                loadout = brain.wanted_loadout  # which weighing the actions again would overwrite
                self.try_another_action(state, offered, action, phases, features)
                brain.wanted_loadout = loadout
            if ends_round(state, action):
                ends += other_phases(state, action, self.judge, phases, PHASES)
            state.apply(action)
        self.keep("round", ends, features, start=features, setup=self.setup)
        return self.rows["round_ends"][-1][0]

    def fork(self, state):
        self.forked.adopt(state.players.weights, state.players)
        return state.fork(state.luck, self.forked)

    def try_another_action(self, state, offered, action, phases, start: np.ndarray) -> None:
        brain = state.players
        worths = list(brain.worths(state, offered))
        chosen = offered.index(action)
        odds = [
            (0.2 if (other.kind, other.zone) == (action.kind, action.zone) else 1.0)
            / (1.0 + ((worths[chosen] - worth) / NEAR) ** 2)
            * (other is not action and worth > -1e6 and other.kind != "reorganize")
            for other, worth in zip(offered, worths, strict=True)
        ]
        if worths[chosen] < -1e6 or self.random.random() >= sum(odds):
            return
        other = self.random.choices(range(len(offered)), odds)[0]
        endings = [brain.ending_of(state, offered[place]) for place in (chosen, other)]
        if None in endings:  # as where the corrections are not trusted
            return
        terms = np.array([np.frombuffer(ending.terms) for ending in endings])
        if endings[0].zone == endings[1].zone and abs(terms[0] - terms[1]).max() < 0.05:
            return  # the same turn in another order
        turn = np.frombuffer(brain.lookahead(state, state.heroes[state.active]).corrections.turn_features)
        fork = self.fork(state)
        fork.apply(offered[other])
        ends = finish_round(fork, self.judge, phases, PHASES) if fork.round == state.round else [fork]
        if ends_round(state, offered[other]):
            ends += other_phases(state, offered[other], self.judge, phases, PHASES)
        self.keep(
            "endings",
            ends,
            start,
            round=len(self.rows["round_start"]),
            inputs=np.float16([np.concatenate([turn, np.frombuffer(ending.features)]) for ending in endings]),
            terms=np.float16(terms),
            gap=(worths[other] - endings[1].correction) - (worths[chosen] - endings[0].correction),
        )

    def try_another_hero(self, state, phases, start: np.ndarray) -> None:
        waiting = state.next_heroes()
        if len(waiting) < 2:
            return
        prices, fork = state.players.prices(state), self.fork(state)
        scores = [priority(prices.situation, hero) for hero in waiting]
        inputs = [order_features(prices.situation, *pair) for pair in zip(waiting, scores, strict=True)]
        corrections = [self.networks.order.outputs(prices.outlook.for_order, hero)[0] for hero in inputs]
        chosen = int(np.argmax(np.add(scores, np.multiply(prices.trust, corrections))))
        other = self.random.choice([place for place in range(len(waiting)) if place != chosen])
        fork.begin_turn(fork.heroes[waiting[other].seat])
        if fork.round == state.round:
            self.keep(
                "order",
                finish_round(fork, self.judge, phases, PHASES),
                start,
                round=len(self.rows["round_start"]),
                inputs=np.float16([np.frombuffer(inputs[place]) for place in (chosen, other)]),
                terms=np.ones((2, 1), np.float16),
                gap=scores[other] - scores[chosen],
            )

    def keep(self, table: str, ends: list, like: np.ndarray, **fields: object) -> None:
        results = [
            WON if end.outcome == "win" else LOST if end.over or end.round > LAST_ROUND else OPEN for end in ends
        ]
        seen = [self.features(end) if result == OPEN else 0 * like for end, result in zip(ends, results, strict=True)]
        times = PHASES // len(ends)  # a round that ended early has one end
        for name, value in {"ends": np.array(seen * times), "results": np.int8(results * times), **fields}.items():
            self.rows[f"{table}_{name}"].append(value)


def play_setups(fitted: dict, setups: range, rate: float) -> Records:
    """Three tables, `round`, `endings` and `order`, as an array for each column."""
    gc.set_threshold(50_000)
    warnings.simplefilter("ignore", ContentWarning)
    networks, rows = Networks(fitted), defaultdict(list)
    for setup in setups:
        SelfPlay(setup, networks, rate, rows).play()
    return {name: np.array(column) for name, column in rows.items() if column}


def joined(parts: list[Records]) -> Records:
    """A fork names its round by its row, so those numbers move up."""
    columns, rounds = defaultdict(list), 0
    for part in parts:
        for name, column in part.items():
            columns[name].append(column + rounds if name.endswith("_round") else column)
        rounds += len(part["round_start"])
    return {name: np.concatenate(column) for name, column in columns.items()}
