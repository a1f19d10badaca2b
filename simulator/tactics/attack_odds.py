"""What an attack would do, worked out exactly and without touching the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.combat import aim
from simulator.core.state.hero import Hero
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.tactics.odds import hit_odds, rerolled_results, victims


class AttackOdds:
    """Assumes the default choices of targets and re-rolls. House rules that change hits after the roll are not seen."""

    def __init__(self, state: State, hero: Hero, profile: AttackProfile, zone: Zone, power: i64) -> None:
        self.shot = aim(state, hero, profile, zone, power)
        rerolled = rerolled_results(state, self.shot, zone, hero.seat) if self.shot.reroll else []
        self.hits: vec[float] = hit_odds(self.shot, rerolled, state.rules.rerolls_stack)
        # By hits, then by enemy type.
        self.killed: list[vec[i64]] = [victims(state, self.shot, zone, hits)[0] for hits in range(len(self.hits))]
