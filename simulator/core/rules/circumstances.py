"""The effects that come and go: those with a condition or a count, auras, and what was granted for a round."""

from mypy_extensions import i64

from simulator.core.kinds.ability import Ability
from simulator.core.state.dashboard import Dashboard
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.core.state.stats import Circumstances
from simulator.model.numbers import Zone
from simulator.model.value import NONE


def take_stock(state: State) -> None:
    """Bring every dashboard up to date. Only a catalog that is `situational` needs it."""
    for hero in state.heroes:
        if (
            hero.dashboard.stats.circumstances.level != hero.level
        ):  # first, as a card that starts to work may be an aura
            hero.dashboard = hero.dashboard.under(Circumstances(hero.level, hero.dashboard.stats.circumstances.effects))
    for hero in state.heroes:
        hero.dashboard = dashboard_at(state, hero, hero.zone)


def dashboard_at(state: State, hero: Hero, zone: Zone) -> Dashboard:
    """As it would be if the hero stood in this zone."""
    return hero.dashboard.under(Circumstances(hero.level, in_force(state, hero, hero, zone)))


def in_force(state: State, hero: Hero, mover: Hero, zone: Zone) -> list[Ability]:
    """What a hero would have with the mover in this zone. An effect is listed as often as its `per` counts."""
    stood, mover.zone = mover.zone, zone
    effects = [ability for until, ability in hero.granted if until == state.round]
    for holder in state.heroes:
        for ability in holder.dashboard.stats.situational:
            if _reaches(state, ability, holder, hero):
                times = ability.times(state, holder)
                for _time in range(times - _copies(effects, ability)):  # one aura from two holders counts once
                    effects.append(ability)
    mover.zone = stood
    return effects


def _reaches(state: State, ability: Ability, holder: Hero, hero: Hero) -> bool:
    if not holder.on_board or not hero.on_board:
        return False
    if holder is hero:
        return not ability.effect.others
    return ability.effect.aura != NONE and state.paths.range_to(holder.zone, hero.zone) <= ability.effect.aura


def _copies(effects: list[Ability], ability: Ability) -> i64:
    return len([other for other in effects if other is ability])
