"""Abilities that kill, push or hold up enemies."""

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.ability import Active, Faults, Occasion
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.combat import attack, can_target, dice_for_sale, weapons
from simulator.core.rules.horde import activate_against
from simulator.core.rules.kills import kill_enemies
from simulator.core.rules.pushes import away_from, push_enemies
from simulator.core.state.hero import Hero
from simulator.core.state.moments import ENEMIES_ENTER
from simulator.core.state.options import Option, Question, zone_options
from simulator.core.state.state import State
from simulator.model.effects import PrintedEffect
from simulator.model.numbers import Zone
from simulator.model.value import NONE


class OnEnemies(Active):
    """Aimed at a zone within range that holds enemies."""

    parts: ClassVar[tuple[str, ...]] = ("add_target", "resolve")

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for zone in state.paths.in_sight[hero.zone]:
            if state.crowd[zone] and state.paths.range_to(hero.zone, zone) <= self.effect.range:
                self.add_target(state, hero, zone, occasion, options)

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        raise NotImplementedError


class PushEnemies(OnEnemies):
    about: ClassVar = About(
        "push-enemies", "Push every enemy in a zone within `range` one zone further away.", keys=("range",)
    )

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        for to in away_from(state, hero.zone, zone):
            options.append(self.use_on(zone).ending_in(to))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        push_enemies(state, option.zone, option.to)


class ShiftEnemies(PushEnemies):
    about: ClassVar = About(
        "shift-enemies", "Move every enemy in a zone within `range` one zone, in any direction.", keys=("range",)
    )

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        for to in state.paths.neighbours[zone]:
            options.append(self.use_on(zone).ending_in(to))


class Taunt(OnEnemies):
    about: ClassVar = About(
        "taunt",
        "The enemies of a zone within `range` take an activation in which they hunt and attack only the hero.",
        keys=("range",),
    )

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        if zone not in state.stunned:
            options.append(self.use_on(zone))

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        late = effect.phase == "enemies" or effect.when in ("enemies-enter", "wounded", "rush", "spawn-card")
        return [("when", "enemies cannot be taunted in answer to what they do; leave `when` and `phase` out")] * late

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        hero.hidden = False
        activate_against(state, option.zone, hero)


class Slay(OnEnemies):
    about: ClassVar = About(
        "slay",
        "Kill up to `amount` of one of `enemies`, in a zone within `range`.",
        keys=("amount", "range", "enemies"),
    )
    scales: ClassVar[bool] = True

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        for kind in self.kinds:
            if state.count(zone, kind) and (occasion.moment != ENEMIES_ENTER or kind in occasion.entering):
                options.append(self.use_on(zone).against(kind))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        kill_enemies(state, hero, option.zone, option.enemy, self.amount(option))


class Trample(Active):
    about: ClassVar = About(
        "trample",
        "Pick a street zone within `range`: all `enemies` from here to there die; the rest are pushed away.",
        keys=("range", "enemies"),
    )

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for end in state.paths.within(hero.zone, self.effect.range):
            if state.catalog.board.street[end] and any(state.crowd[z] for z in state.paths.line_to(hero.zone, end)):
                options.append(self.use_on(end))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        """From the far end back, so that nobody is pushed twice."""
        origin = hero.zone
        ahead: Zone = NONE
        for zone in state.paths.line_to(origin, option.zone):
            for kind in self.kinds:
                kill_enemies(state, hero, zone, kind, state.count(zone, kind))
            steps = away_from(state, origin, zone) if ahead == NONE else vec[Zone]([ahead])
            if state.crowd[zone] and len(steps):
                ways = zone_options("push", steps)
                question = Question("route", ways, hero=hero.seat, zone=zone, count=state.crowd[zone])
                push_enemies(state, zone, state.ask(question).zone)
            ahead = zone


class Stun(OnEnemies):
    about: ClassVar = About(
        "stun", "The enemies now in a zone within `range` miss their next activation step.", keys=("range",)
    )

    def add_target(self, state: State, hero: Hero, zone: Zone, occasion: Occasion, options: list[Option]) -> None:
        if zone not in state.stunned:
            options.append(self.use_on(zone))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        state.stunned += (option.zone,)


class CounterAttack(Active):
    about: ClassVar = About("counter-attack", "A free attack on the hero's own zone.")
    usual_moment: ClassVar[str] = "enemies-enter"

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for profile in weapons(state, hero):
            if can_target(state, hero.zone, profile, hero.zone):
                most: i64 = max(dice_for_sale(state, hero, profile) - self.effect.power, 0)
                for dice in range(most + 1):
                    options.append(self.use_on(hero.zone).attacking(profile, dice))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        assert option.profile is not None
        attack(state, hero, option.profile, option.zone, option.power)


KINDS: Final[Kinds] = (PushEnemies, ShiftEnemies, Taunt, Slay, Trample, Stun, CounterAttack)
