"""What an attack would do, worked out exactly and without touching the game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.rules.combat import aim
from simulator.core.state.hero import Hero
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from simulator.tactics.odds import dice_odds, hit_odds, rerolled_results, roll_odds, victims


class AttackOdds:
    """For the default targets and re-rolls. `Preview` says what it leaves out."""

    def __init__(self, state: State, hero: Hero, profile: AttackProfile, zone: Zone, power: i64) -> None:
        self.shot = shot = aim(state, hero, profile, zone, power)
        rerolled = rerolled_results(state, shot, zone, hero.seat) if shot.reroll else []
        stacks = state.rules.rerolls_stack
        self.hits: vec[float] = hit_odds(shot, rerolled, stacks)
        self.dice = dice_odds(shot, rerolled, stacks) if shot.free_hits or shot.six_hits else self.hits  # that hit
        # Each a chance, the hits, and the figures that they kill by type.
        self.outcomes: list[tuple[float, int, vec[i64]]] = []
        if shot.six_damage:
            for chance, rolled, sixes in roll_odds(shot, rerolled, stacks):
                hits = shot.hits_from(rolled, sixes)
                self.outcomes.append((chance, hits, victims(state, shot.with_sixes(sixes), zone, hits)[0]))
        else:
            for hits in range(i64(len(self.hits))):
                self.outcomes.append((self.hits[hits], hits, victims(state, shot, zone, hits)[0]))
