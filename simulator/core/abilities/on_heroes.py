"""Abilities that help the hero or a friend."""

from typing import ClassVar, Final

from mypy_extensions import i64

from simulator.core.kinds.ability import Active, Faults, Occasion
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.circumstances import take_stock
from simulator.core.rules.gains import discard_one, gain_card, gain_xp, heal
from simulator.core.rules.movement import move_hero, reachable
from simulator.core.rules.pushes import friend_pushes, push_friend
from simulator.core.rules.wounds import wound_hero
from simulator.core.state.catalog import Catalog
from simulator.core.state.decks import EQUIPMENT_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.state import State
from simulator.model.effects import PrintedEffect
from simulator.model.numbers import CardId
from simulator.model.value import NONE

_AMOUNT_AND_RANGE: Final = ("amount", "range")


class OnOneself(Active):
    parts: ClassVar[tuple[str, ...]] = ("resolve",)

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        options.append(self.use_on())


class OnAHero(Active):
    """Aimed at a hero within range."""

    parts: ClassVar[tuple[str, ...]] = ("add_target", "resolve")
    on_a_hero: ClassVar[bool] = True

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for target in [hero] if self.effect.on_self else state.heroes:
            if target.on_board and state.paths.range_to(hero.zone, target.zone) <= self.effect.range:
                self.add_target(state, hero, target, options)

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        raise NotImplementedError


class Hasten(OnAHero):
    about: ClassVar = About(
        "hasten",
        "A hero within `range`, in a zone free of enemies, moves up to `amount` zones.",
        keys=(*_AMOUNT_AND_RANGE, "self"),
    )

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if state.crowd[target.zone] == 0:
            for zone in reachable(state, target.zone, self.effect.amount):
                options.append(self.use_on(zone, target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        move_hero(state, state.heroes[option.hero], option.zone, self.effect.amount)


class PushFriend(Active):
    about: ClassVar = About("push-friend", "Push another hero or a bystander within `range` one zone.", keys=("range",))

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        for zone in state.paths.within(hero.zone, self.effect.range):
            for push in friend_pushes(state, "use", zone, state.paths.neighbours[zone], hero.seat):
                push.ability = self
                options.append(push)

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        push_friend(state, option)


class Block(Active):
    about: ClassVar = About(
        "block",
        "Prevent `amount` wounds to the hero, or to another hero within `range` if that is above 0. "
        "With `roll`, it rolls a die for each wound.",
        keys=_AMOUNT_AND_RANGE,
    )
    usual_moment: ClassVar[str] = "wounded"
    only_then: ClassVar[bool] = True
    on_a_hero: ClassVar[bool] = True
    scales: ClassVar[bool] = True

    def targets(self, state: State, hero: Hero, occasion: Occasion, options: list[Option]) -> None:
        if occasion.victim != NONE and self._covers(state, hero, state.heroes[occasion.victim]):
            options.append(self.use_on(hero=occasion.victim))

    def _covers(self, state: State, hero: Hero, victim: Hero) -> bool:
        reach = self.effect.range
        return victim is hero or (
            reach > 0 and victim.on_board and state.paths.range_to(hero.zone, victim.zone) <= reach
        )

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        occasion.wounds -= self.amount(option)

    def dice(self, option: Option, occasion: Occasion) -> i64:
        return super().dice(option, occasion) if self.effect.dice or self.effect.per else occasion.wounds

    def may_be_declined(self) -> bool:
        return not (self.effect.roll and self.is_free() and not self.effect.once)


class Heal(OnAHero):
    about: ClassVar = About("heal", "A hero within `range` loses `amount` wounds.", keys=(*_AMOUNT_AND_RANGE, "self"))
    scales: ClassVar[bool] = True

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if target.wounds:
            options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        heal(state.heroes[option.hero], self.amount(option))

    def may_be_declined(self) -> bool:
        return not self.is_free()


class Hide(OnAHero):
    about: ClassVar = About(
        "hide",
        "Enemies ignore a hero within `range` until the round ends or that hero attacks or makes noise.",
        keys=("range", "self"),
    )

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if not target.hidden:
            options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        state.heroes[option.hero].hidden = True


class GainAction(OnOneself):
    about: ClassVar = About(
        "gain-action", "The hero gains `amount` actions this turn, good only for `action`.", keys=("amount", "action")
    )
    usual_action: ClassVar[str] = "any"
    scales: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return [("phase", "this needs the hero's own turn, which is never in the enemies' phase")] * (
            effect.phase == "enemies"
        )

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        hero.spent[self.free_action] -= self.amount(option)

    def may_be_declined(self) -> bool:
        return not self.is_free()


class GiveAction(OnAHero):
    about: ClassVar = About(
        "give-action", "Another hero within `range` gains `amount` actions for their next turn.", keys=_AMOUNT_AND_RANGE
    )
    scales: ClassVar[bool] = True

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if target is not hero:
            options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        state.heroes[option.hero].gifted += self.amount(option)

    def may_be_declined(self) -> bool:
        return not self.is_free()


class GainXp(OnOneself):
    about: ClassVar = About("gain-xp", "The hero gains `amount` XP.", keys=("amount",))
    scales: ClassVar[bool] = True

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        gain_xp(state, hero, self.amount(option))


class Wound(OnOneself):
    about: ClassVar = About("wound", "The hero takes `amount` wounds, with no armor roll.", keys=("amount",))
    scales: ClassVar[bool] = True

    @staticmethod
    def faults(effect: PrintedEffect) -> Faults:
        return [("when", "a wound in answer to a wound would never end")] * (effect.when == "wounded")

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        wound_hero(state, hero, self.amount(option))

    def may_be_declined(self) -> bool:
        return not self.is_free()


class Grant(OnAHero):
    about: ClassVar = About(
        "grant",
        "A hero within `range` has the effects in `gives` until the round ends.",
        keys=("range", "self", "gives"),
        needs=("gives",),
    )

    def __init__(self, catalog: Catalog, effect: PrintedEffect, source: str, card: CardId) -> None:
        super().__init__(catalog, effect, source, card)
        self.gifts = [catalog.new_ability(gift, source, card) for gift in effect.gives]

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        target = state.heroes[option.hero]
        lasting = [entry for entry in target.granted if entry[0] == state.round]
        target.granted = tuple(lasting + [(int(state.round), gift) for gift in self.gifts])
        take_stock(state)

    def may_be_declined(self) -> bool:
        return not self.is_free()


class DrawCard(OnOneself):
    about: ClassVar = About("draw-card", "The hero draws `amount` equipment cards. It is no search.", keys=("amount",))
    scales: ClassVar[bool] = True

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        for _card in range(self.amount(option)):
            if hero.on_board:
                gain_card(state, hero, state.draw(EQUIPMENT_DECK, reshuffle=True))


class SwapCard(OnAHero):
    about: ClassVar = About(
        "swap-card",
        "A hero within `range` discards an equipment card and draws one.",
        keys=("range", "self"),
    )

    def add_target(self, state: State, hero: Hero, target: Hero, options: list[Option]) -> None:
        if target.dashboard.equipment:
            options.append(self.use_on(hero=target.seat))

    def resolve(self, state: State, hero: Hero, option: Option, occasion: Occasion) -> None:
        target = state.heroes[option.hero]
        discard_one(state, target, "equipment")
        gain_card(state, target, state.draw(EQUIPMENT_DECK, reshuffle=True))


KINDS: Final[Kinds] = (
    *(Hasten, PushFriend, Block, Heal, Hide, GainAction, GiveAction, GainXp),
    *(Wound, Grant, DrawCard, SwapCard),
)
