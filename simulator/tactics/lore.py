"""What a player can work out from the cards and the mission before the first move."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.setup import Setup
from simulator.tactics.odds import menace


class Lore:
    """Shared by all games of one scenario. Its caches hold pure results, so no game can affect another."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.menace = vec[float]([menace(enemy) for enemy in setup.enemies])
        self.shares = _shares(setup)  # by enemy type: its part of the horde's menace
        self.wanted = _wanted(setup)  # by card: copies that a goal or lock needs
        self.spills = [_has_effect(setup, card, "spill") for card in range(len(setup.cards))]
        self.ignites = [_has_effect(setup, card, "ignite") for card in range(len(setup.cards))]
        self.death_loses = _death_loses(setup)
        self.loadout_worths: dict[int, float] = {}
        self.builds: dict[tuple[str, tuple[int, ...]], int] = {}


def _shares(setup: Setup) -> vec[float]:
    shares = vec[float]([0.0] * setup.kind_count)
    bosses = setup.kinds_named("boss")
    for card in setup.spawn_cards:
        for line in card.lines[:3]:
            if line.type in ("spawn", "rush", "boss") and line.count:
                shares[setup.enemy_number[line.enemy]] += float(card.count * line.count)
            for kind in bosses if line.type == "boss" else vec[i64]():
                shares[kind] += float(card.count) / float(len(bosses))
    for figures in setup.map.enemies:
        for kind in setup.kinds_named(figures.enemy):
            shares[kind] += float(figures.count)
    total = 1e-9
    for kind in range(setup.kind_count):
        enemy = setup.enemies[kind]
        shares[kind] *= 1.0 if enemy.flees else menace(enemy)
        total += shares[kind]
    return vec[float]([share / total for share in shares])


def _wanted(setup: Setup) -> vec[i64]:
    wanted = vec[i64]([0] * len(setup.cards))
    for test in setup.tests:
        if not test.condition.negate and test not in setup.losses:
            for card in test.cards:
                wanted[card] = max(wanted[card], len([same for same in test.cards if same == card]))
    return wanted


def _has_effect(setup: Setup, card: int, kind: str) -> bool:
    return any(effect.type == kind for effect in setup.cards[card].effects)


def _death_loses(setup: Setup) -> bool:
    everyone = any(
        goal.who == "all" and goal.type in ("reach-exit", "occupy", "reach-level") for goal in setup.scenario.goals
    )
    return everyone or any(loss.event == "hero-died" for loss in setup.scenario.losses)
