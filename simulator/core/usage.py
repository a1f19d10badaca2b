"""Counting what came into play in one game."""

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.choices import Action
from simulator.core.hero import ANY, GAIN_TRAIT, MOVE, OPEN_DOOR, POWER_UP, SEARCH, Hero, purpose_of
from simulator.core.profile import applies
from simulator.core.setup import Ability, Setup
from simulator.core.state import State
from simulator.core.tally import Tally
from simulator.model.value import NONE


class UsageTally(Tally):
    """Also counts how often each card, skill and rule was on offer and came into play, which takes time."""

    def __init__(self, setup: Setup, seats: i64) -> None:
        super().__init__(setup, seats)
        self.offered: dict[tuple[str, str], int] = {}
        self.used: dict[tuple[str, str], int] = {}

    def follows_routine(self) -> bool:
        return True

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        super().notice(state, event, hero, zone, subject, amount)
        if event == "ability-used":
            self._use("card" if subject in state.setup.card_number else "skill", subject)
        elif event == "spawn-card":
            self._use("spawn-card", subject)
        elif event == "enemy-spawned":
            self._use("enemy", subject)
        elif event == "card-gained":
            self._use("found", subject)
        elif event == "skill-gained":
            self._use("learnt", subject)
        elif event == "action":
            self._use("action", subject)
        else:
            self._use("event", event)

    def rolled(self, state: State, hero: i64, purpose: str, dice: vec[i64], needs: i64) -> None:
        self._use("roll", purpose)
        if purpose == "armor":
            kit = state.heroes[hero].kit
            for item in kit.outfit.ready:
                if state.setup.cards[item.card].armor:
                    self._use("card", state.setup.cards[item.card].id)
            self._use_passives(state.heroes[hero], ("iron-hide",))

    def chose(self, state: State, topic: str, options: list[Action], chosen: Action) -> None:
        on_offer: dict[tuple[str, str], None] = {}
        for option in options:
            if option.ability is not None:
                on_offer[_source(option.ability)] = None
            elif option.kind in ("attack", "open-door") and option.card != NONE:
                on_offer["card", state.setup.cards[option.card].id] = None
            elif option.kind == "skill":
                on_offer["learnt", state.setup.skills[option.number].id] = None
            if topic == "action":
                on_offer["action", option.kind] = None
        for key in on_offer:
            self.offered[key] = self.offered.get(key, 0) + 1
        if topic == "action":
            self._acted(state, state.heroes[state.active], chosen)

    def _acted(self, state: State, hero: Hero, action: Action) -> None:
        """Credit the weapon, and every passive effect that the action drew on."""
        purpose: i64 = ANY
        card = None if action.card == NONE else state.setup.cards[action.card]
        if action.ability is not None:
            purpose = action.ability.purpose if action.ability.effect.actions else ANY
        elif action.profile is not None:
            purpose = purpose_of(action.profile.attack)
            for ability in hero.kit.outfit.passives:
                if ability.modifies and applies(ability.effect, action.profile.attack, card):
                    self._use_ability(ability)
            self._use_passives(hero, ("assist",) if action.profile.melee else ("always-in-hand",))
        elif action.kind == "move":
            purpose = MOVE
            self._use_passives(hero, ("slippery",) if state.crowd[hero.zone] else ())
        elif action.kind == "search":
            purpose = SEARCH
            self._use_passives(
                hero, ("draw-more", "scavenge") if state.last_kill[hero.zone] == state.round else ("draw-more",)
            )
        elif action.kind == "open-door":
            purpose = OPEN_DOOR
        elif action.kind == "power-up":
            purpose = POWER_UP
        elif action.kind == "gain-trait":
            purpose = GAIN_TRAIT
            self._use_passives(hero, ("draw-more",))
        if card is not None and action.kind in ("attack", "open-door"):
            self._use("card", card.id)
        paid_by = hero.free_action(purpose)
        beyond_the_usual = paid_by != ANY or (hero.spent[ANY] >= state.rules.actions and hero.left(ANY) > 0)
        for ability in hero.kit.outfit.passives:
            extra = ability.effect.type == "extra-action" and ability.free_action == paid_by
            if extra and beyond_the_usual and action.kind != "end-turn":
                self._use_ability(ability)

    def _use_passives(self, hero: Hero, types: tuple[str, ...]) -> None:
        for ability in hero.kit.outfit.passives:
            if ability.effect.type in types:
                self._use_ability(ability)

    def _use_ability(self, ability: Ability) -> None:
        group, name = _source(ability)
        self._use(group, name)

    def _use(self, group: str, name: str) -> None:
        self.used[group, name] = self.used.get((group, name), 0) + 1


def _source(ability: Ability) -> tuple[str, str]:
    return "skill" if ability.card == NONE else "card", ability.source
