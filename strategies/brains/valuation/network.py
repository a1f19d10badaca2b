"""The layers of the learned networks. They use only arithmetic that every machine rounds alike."""

from librt.vecs import vec
from mypy_extensions import i64


class Layer:
    """`rows` has the weights of each input, and then the biases."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.inputs: i64 = len(rows) - 1
        self.units: i64 = len(rows[-1])
        self.biases = vec[float]([bias for bias in rows[-1]])
        self.weights = vec[float]([weight for row in rows[:-1] for weight in row])
        if self.units % 4:
            raise ValueError("a layer's units must come in fours")

    def feed(self, inputs: vec[float]) -> vec[float]:
        if len(inputs) != self.inputs:
            raise ValueError("the networks were fitted to other features: train them again")
        return self.add(self.biases, inputs, 0)

    def add(self, totals: vec[float], inputs: vec[float], first: i64) -> vec[float]:
        """The totals with a run of its inputs added, so that those which stay the same are fed only once."""
        weights, units = self.weights, self.units
        present = vec[i64]([place for place in range(len(inputs)) if inputs[place] != 0.0])
        totals = totals[:]
        unit: i64 = 0
        while unit < units:  # four at a time, as one sum would wait for each addition
            one, two, three, four = totals[unit], totals[unit + 1], totals[unit + 2], totals[unit + 3]
            for place in present:
                signal, weight = inputs[place], (first + place) * units + unit
                one += signal * weights[weight]
                two += signal * weights[weight + 1]
                three += signal * weights[weight + 2]
                four += signal * weights[weight + 3]
            totals[unit], totals[unit + 1], totals[unit + 2], totals[unit + 3] = one, two, three, four
            unit += 4
        return totals


def rectified(totals: vec[float]) -> vec[float]:
    return vec[float]([max(total, 0.0) for total in totals])


def exponential(power: float) -> float:
    """Near enough for a power from -12 to 12."""
    small = power / 256.0
    result = 1.0 + small + 0.5 * small * small
    for _squaring in range(i64(8)):
        result *= result
    return result


class Corrector:
    """A network that corrects hand-made scores. Its first inputs are the position's, and the rest the choice's."""

    def __init__(self, layers: list[list[list[float]]]) -> None:
        self.hidden = Layer(layers[0])
        self.output = Layer(layers[1])

    def outputs(self, totals: vec[float], last_inputs: vec[float]) -> vec[float]:
        return self.output.feed(rectified(self.hidden.add(totals, last_inputs, self.hidden.inputs - len(last_inputs))))
