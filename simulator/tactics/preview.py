"""What an attack would do, worked out exactly and without touching the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.combat import aim
from simulator.core.hero import Hero
from simulator.core.profile import Profile
from simulator.core.state import State
from simulator.tactics.odds import hit_odds, rerolled_results, victims


class AttackOdds:
    """Assumes the default choices of targets and re-rolls. House rules that change hits after the roll are not seen."""

    def __init__(self, state: State, hero: Hero, profile: Profile, zone: i64, power: i64) -> None:
        self.shot = aim(state, hero, hero.zone, profile, zone, power)
        rerolled = rerolled_results(state, self.shot, zone, hero.seat) if self.shot.reroll else []
        self.hits: vec[float] = hit_odds(self.shot, rerolled, state.rules.rerolls_stack)
        # By hits, then by enemy type.
        self.killed: list[vec[i64]] = [victims(state, self.shot, zone, hits)[0] for hits in range(len(self.hits))]
