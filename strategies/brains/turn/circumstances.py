"""What auras and conditions make of each zone, for the hero whose turn it is."""

from typing import Final

from simulator.core.rules.circumstances import dashboard_at, in_force
from simulator.model.numbers import Zone
from simulator.tactics.abilities import ability_strength
from simulator.tactics.strength import save_chance
from strategies.brains.danger.clusters import Cluster
from strategies.brains.danger.forecast import Forecast
from strategies.brains.facts.weapons import Capabilities, Weapon

# How much an effect in force counts while no enemy is near, and for a hero who has had their turn.
_AT_PEACE: Final = 0.2
_NEXT_ROUND: Final = 0.4


def weapons_at(forecast: Forecast, zone: Zone) -> list[Weapon]:
    hero = forecast.hero
    weapons = Capabilities(forecast.situation.knowledge, dashboard_at(forecast.state, hero, zone), None).weapons
    for weapon in weapons:
        weapon.count_free_attacks(hero)
    return weapons


def standing_worth(forecast: Forecast, cluster: Cluster, usual_save: float) -> float:
    """Of ending the turn in this cluster's zone: what the hero has there, and what they lend to friends."""
    state, hero = forecast.state, forecast.hero
    strength = 0.0
    for other in forecast.situation.party:
        for ability in in_force(state, other, hero, cluster.zone):
            sign = -1.0 if ability.effect.amount < 0 else 1.0
            strength += sign * ability_strength(ability) * (_NEXT_ROUND if other.acted or other is hero else 1.0)
    worth = 3.0 * forecast.prices.kill * strength * (1.0 if forecast.enemies.groups else _AT_PEACE)
    dashboard = dashboard_at(state, hero, cluster.zone)
    spared = (save_chance(dashboard) - usual_save) / max(1.0 - usual_save, 0.1)
    return worth + spared * cluster.danger / max(cluster.members, 1.0)
