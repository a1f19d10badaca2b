"""The chance of winning from a position, and the rounds that a win still needs."""

from librt.vecs import extend, vec
from mypy_extensions import i64

from strategies.brains.mission.situation import Situation
from strategies.brains.valuation.features import party_features, spawn_features, task_features
from strategies.brains.valuation.group_features import group_features
from strategies.brains.valuation.network import Corrector, Layer, exponential, rectified


class Networks:
    """All that the bots have learned."""

    def __init__(self, fitted: dict[str, list[list[list[float]]]]) -> None:
        self.evaluation = [Layer(rows) for rows in fitted["evaluation"]]
        self.endings = Corrector(fitted["endings"])  # of turns
        self.order = Corrector(fitted["order"])  # of the heroes in a round


class Evaluation:
    """Of the position at the start of a round, if the tactician plays on."""

    def __init__(self, situation: Situation, networks: Networks) -> None:
        self.round: i64 = situation.state.round
        self.summary = summary_features(situation)
        signals = extend(self.summary[:], group_features(situation))
        for layer in networks.evaluation[:-1]:
            signals = rectified(layer.feed(signals))
        outputs = networks.evaluation[-1].feed(signals)
        self.log_odds = max(min(outputs[0], 12.0), -12.0)
        odds = exponential(self.log_odds)
        self.chance = odds / (1.0 + odds)
        self.rounds = max(10.0 * outputs[1], 1.0)


class Outlook:
    """A round's evaluation, and what the position tells each corrector."""

    def __init__(self, evaluation: Evaluation, networks: Networks) -> None:
        self.evaluation = evaluation
        self.networks = networks
        standing = vec[float]([evaluation.chance, evaluation.log_odds / 4.0, evaluation.rounds / 15.0])
        self.features = extend(standing, evaluation.summary)
        self.for_endings = networks.endings.hidden.add(networks.endings.hidden.biases, self.features, 0)
        self.for_order = networks.order.hidden.add(networks.order.hidden.biases, self.features, 0)


def summary_features(situation: Situation) -> vec[float]:
    return extend(extend(task_features(situation), party_features(situation)), spawn_features(situation))


def position_features(situation: Situation) -> vec[float]:
    """All the inputs of the evaluation."""
    return extend(summary_features(situation), group_features(situation))
