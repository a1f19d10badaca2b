"""What one enemy of each type does to heroes at each distance."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simulator.model.enemies import Enemy
from simulator.tactics.knowledge import Knowledge
from simulator.tactics.threat import activation_against
from strategies.brains.facts.weights import Weights

# Enemies further off than this are no concern yet.
HORIZON: Final = 6


@mypyc_attr(acyclic=True)
class Approach:
    def __init__(self, enemy: Enemy, distance: i64, weights: Weights) -> None:
        now, after = activation_against(enemy, distance)
        first, after_extra = activation_against(enemy, after)
        second, further = activation_against(enemy, after_extra)
        self.now = float(now)  # wounds in its next activation
        self.first = float(first)  # and in each extra one
        self.second = float(second)
        third, furthest = activation_against(enemy, further)
        self.third = float(third) + weights.fourth_activation * float(activation_against(enemy, furthest)[0])
        # The work that it leaves for next turn, and whether it will be in the zone; then what an extra
        # activation adds to each.
        passing = enemy.flees and distance > 0
        self.load = 0.0 if passing else _effort(enemy, after, weights)
        self.extra_load = (
            0.0 if passing else weights.activation_load * (_effort(enemy, after_extra, weights) - self.load)
        )
        self.arrives = 1.0 if after == 0 else 0.0
        self.extra_arrives = 1.0 if after_extra == 0 and after > 0 else 0.0
        self.target = 1.0 if 0 < after <= 2 and not passing else 0.0


def _effort(enemy: Enemy, distance: i64, weights: Weights) -> float:
    nearness = 1.0 if distance == 0 else weights.load_near if distance == 1 else weights.load_far / float(distance - 1)
    effort = (1.0 + weights.load_tough * float(enemy.toughness - 1)) * nearness
    wounds = activation_against(enemy, distance)[0]
    return effort + weights.load_fast * float(max(wounds - (1 if distance == 0 else 0), 0))


def approaches(knowledge: Knowledge, weights: Weights) -> list[list[Approach]]:
    """By type, then by distance."""
    enemies = knowledge.catalog.enemies
    return [[Approach(enemy, distance, weights) for distance in range(_horizon(enemy))] for enemy in enemies]


def _horizon(enemy: Enemy) -> i64:
    """One that is faster than a runner is a concern from as far as it comes in two activations."""
    return i64(max(HORIZON, min(2 * enemy.actions * enemy.speed + 2, 20))) if enemy.actions > 2 else i64(HORIZON)
