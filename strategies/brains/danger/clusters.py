"""Who will share a zone when the horde activates, and who can help them first."""

from mypy_extensions import i64, mypyc_attr

from simulator.core.rules.movement import leaving_cost
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.model.numbers import Zone
from strategies.brains.danger.enemies import Loss
from strategies.brains.facts.weapons import Capabilities


@mypyc_attr(acyclic=True)
class Ally:
    """A hero, as far as it matters to a cluster."""

    def __init__(self, state: State, hero: Hero, capabilities: Capabilities) -> None:
        self.seat = hero.seat
        self.zone = hero.zone
        self.acted = hero.acted
        self.hidden = hero.hidden
        self.spare_health = float(hero.health - 1) + 0.7 * float(
            capabilities.escorts
        )  # wounds that they can live through
        self.save = capabilities.save
        self.kill_rate = capabilities.kill_rate
        self.close_kill_rate = capabilities.close_kill_rate
        self.tough_kill_rate = capabilities.tough_kill_rate
        self.shoots = capabilities.reach > 0
        self.actions = capabilities.actions
        self.leaving_cost = leaving_cost(state, hero)
        self.moves: i64 = max(capabilities.moves - self.leaving_cost, 0)  # in their turn
        self.immune: i64 = 0  # a bit for each type of enemy that cannot wound them
        for kind in hero.dashboard.stats.immune:
            self.immune |= i64(1) << kind if kind < 62 else 0
        self.choices = 0.0  # heroes who have had their turn, whom they could join
        self.danger = 0.0  # the danger where they stand


@mypyc_attr(acyclic=True)
class Threat:
    """What the enemies around a cluster add up to."""

    def __init__(self) -> None:
        self.now = 0.0  # wounds in the next activation
        self.first = 0.0  # in each extra activation of the commonest type
        self.second = 0.0
        self.third = 0.0
        self.other = 0.0  # in one of every other type
        self.other_mean = 0.0  # the same, each by its chance
        self.load = 0.0  # the work left for next turn
        self.urgent = 0.0  # figures that friends would shoot first
        self.easy = 0.0  # and those of them that they can
        self.arriving = 0.0  # figures that will be in the zone
        self.tough = 0.0  # those that not every weapon kills
        self.stuck = 0.0  # and those that nobody can kill
        self.monsters = 0.0  # the load of those
        self.cornered = 0.0  # and those that are in the zone already

    def copy_from(self, other: "Threat") -> None:
        self.now = other.now
        self.first = other.first
        self.second = other.second
        self.third = other.third
        self.other = other.other
        self.other_mean = other.other_mean
        self.load = other.load
        self.urgent = other.urgent
        self.easy = other.easy
        self.arriving = other.arriving
        self.tough = other.tough
        self.stuck = other.stuck
        self.monsters = other.monsters
        self.cornered = other.cornered


@mypyc_attr(acyclic=True)
class Cluster:
    """Those who would share a zone's wounds. One who may or may not join counts in part."""

    def __init__(self, zone: Zone, death: float) -> None:
        self.zone = zone
        self.death = death  # its price
        self.weight = 0.0
        self.members = 0.0
        self.spare_health = 0.0
        self.armored = 0.0  # the wounds that their armor would stop on top of that
        self.kill_rate = 0.0
        self.close_kill_rate = 0.0
        self.tough_kill_rate = 0.0
        self.help = 0.0  # kills that those yet to act could make here
        self.spawn_load = 0.0
        self.spawn_wounds = 0.0
        self.spawn_arrivals = 0.0
        self.first = 0.0  # wounds from newly spawned enemies, in each extra activation of the commonest type
        self.second = 0.0
        self.third = 0.0
        self.unforeseen = 0.0  # the price of what the forecast misses
        self.noise: i64 = 0
        self.immune: i64 = 0  # as for an ally: one who is sure to be there takes all those attacks
        self.actions: i64 = 99  # the fewest that one of them has in a turn
        self.targets = 0.0  # enemies that they can expect to have in their sights next turn
        self.threat = Threat()  # before any losses
        self.danger = 0.0  # and its price
        self.last_losses: Loss | None = None  # that it was priced for, as many plans share theirs
        self.last_felt = False  # whether they changed the threat
        self.last_threat = Threat()
        self.last_danger = 0.0
        self.frailty = 0.0  # the share of a death that one wound is
        self.early = 0.0  # how much of that is felt at once
        self.through = 1.0  # the share of wounds that armor lets through

    def join(self, ally: Ally, share: float) -> None:
        self.weight = max(self.weight, share)
        self.members += share
        self.immune |= ally.immune if share == 1.0 and not ally.hidden else 0
        self.actions = min(self.actions, ally.actions)
        self.spare_health += share * ally.spare_health
        self.armored += share * (ally.spare_health + 0.3) * ally.save / (1.0 - 0.8 * ally.save)
        self.kill_rate += share * ally.kill_rate
        self.close_kill_rate += share * ally.close_kill_rate
        self.tough_kill_rate += share * ally.tough_kill_rate
