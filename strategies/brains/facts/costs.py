"""What an action would cost, by the engine's own accounts."""

from mypy_extensions import i64

from simulator.core.hero import ANY, Hero


def actions_for(hero: Hero, purpose: i64) -> i64:
    """The ordinary actions that one action of this purpose takes: none if a free one pays."""
    return 1 if hero.free_action(purpose) == ANY else 0


def traits_held(hero: Hero) -> i64:
    return len(hero.kit.items) - hero.kit.tradable
