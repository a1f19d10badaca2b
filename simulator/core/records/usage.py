"""Counting what came into play in one game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Ability
from simulator.core.records.tally import Tally
from simulator.core.state.catalog import Catalog
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE

_GROUPS = {
    "spawn-card": "spawn-card",
    "enemy-spawned": "enemy",
    "card-gained": "found",
    "skill-gained": "learnt",
    "action": "action",
    "rule-used": "rule",
    "mission-action": "mission-action",
}


class UsageTally(Tally):
    """Also counts how often each card, skill and rule was on offer and came into play, which takes time."""

    def __init__(self, catalog: Catalog, seats: i64) -> None:
        super().__init__(catalog, seats)
        self.offered: dict[tuple[str, str], int] = {}
        self.used: dict[tuple[str, str], int] = {}

    def follows_routine(self) -> bool:
        return True

    def notice(self, state: State, event: str, hero: Seat, zone: Zone, subject: str, amount: i64) -> None:
        super().notice(state, event, hero, zone, subject, amount)
        if event == "ability-used":
            self._use(("card" if subject in state.catalog.card_number else "skill", subject))
        else:
            self._use((_GROUPS[event], subject) if event in _GROUPS else ("event", event))

    def rolled(self, state: State, hero: Seat, purpose: str, dice: vec[i64], needs: i64) -> None:
        self._use(("roll", purpose))
        if purpose == "armor":
            stats = state.heroes[hero].dashboard.stats
            for item in stats.ready:
                if state.catalog.cards[item.card].armor:
                    self._use(("card", state.catalog.cards[item.card].id))
            for ability in stats.passives:
                if ability.helps_armor():
                    self._use(_source(ability))

    def chose(self, state: State, topic: str, options: list[Option], chosen: Option) -> None:
        on_offer: dict[tuple[str, str], None] = {}
        for option in options:
            if option.ability is not None:
                on_offer[_source(option.ability)] = None
            elif _wields(option):
                on_offer["card", state.catalog.cards[option.card].id] = None
            elif option.kind == "skill":
                on_offer["learnt", state.catalog.skills[option.number].id] = None
            if topic == "action":
                on_offer["action", option.kind] = None
        for key in on_offer:
            self.offered[key] = self.offered.get(key, 0) + 1
        if topic == "action":
            hero = state.heroes[state.active]
            if _wields(chosen):
                self._use(("card", state.catalog.cards[chosen.card].id))
            for ability in hero.dashboard.stats.passives:
                if ability.helps(state, hero, chosen):
                    self._use(_source(ability))

    def _use(self, key: tuple[str, str]) -> None:
        self.used[key] = self.used.get(key, 0) + 1


def _wields(option: Option) -> bool:
    return option.kind in ("attack", "open-door") and option.card != NONE


def _source(ability: Ability) -> tuple[str, str]:
    return "skill" if ability.card == NONE else "card", ability.source
