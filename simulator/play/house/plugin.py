"""Plugs users' Effects into one game: turns numbers into names and back, and checks every answer."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import isfinite
from typing import Any, TypeVar

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.condition import Test
from simulator.core.state.costs import ANY
from simulator.core.state.hero import Hero
from simulator.core.state.options import Option
from simulator.core.state.plugins import HouseRules
from simulator.core.state.profile import AttackProfile
from simulator.core.state.state import State
from simulator.errors import IllegalChoiceError
from simulator.model.enemies import SpawnLine
from simulator.model.value import NONE
from simulator.play.house.effect import Effect, HouseAction
from simulator.play.house.referee import Referee, counted
from simulator.play.reading.actions import describe, describe_all, describe_event, zone_name
from simulator.play.reading.facts import Facts
from simulator.play.reading.places import Places
from simulator.play.reading.preview import change_profile, differences, shot_of

Answer = TypeVar("Answer")

# The hook for an event, and the parts of the event that it takes.
_EVENT_HOOKS = {
    "setup": ("on_setup", ()),
    "round-start": ("on_round_start", ()),
    "round-end": ("on_round_end", ()),
    "turn-start": ("on_turn_start", ("hero",)),
    "action": ("on_action", ("hero", "subject")),
    "door-opened": ("on_door_opened", ("hero", "zone")),
    "card-gained": ("on_card_gained", ("hero", "subject")),
    "enemy-killed": ("on_enemy_killed", ("hero", "zone", "subject", "amount")),
    "hero-died": ("on_hero_died", ("hero", "zone")),
}
_MAX_DEPTH = 30  # rules and triggers that are setting each other off
HOOKS = tuple(name for name in vars(Effect) if not name.startswith("_"))


class House(HouseRules):
    """Each game has its own copy of the rules, so even one that keeps notes on `self` cannot affect another game."""

    def __init__(self, effects: Sequence[Effect], hooked: dict[str, list[int]], state: State, places: Places) -> None:
        self.effects = [copy.deepcopy(effect) if vars(effect) else copy.copy(effect) for effect in effects]
        self.hooked = hooked
        self.game = Referee(state, places)

    def of(self, state: State) -> House:
        """The engine's forks start with their parent's House, and are given their own here."""
        if state is self.game._state:
            return self
        state.house = own = House(self.effects, self.hooked, state, self.game._places)
        return own

    def notice(self, state: State, event: str, hero: i64, zone: i64, subject: str, amount: i64) -> None:
        house = self.of(state)
        house.game._catch_up()
        hook, parts = _EVENT_HOOKS.get(event, ("on_event", ()))
        if hook in self.hooked or "on_event" in self.hooked:
            told = describe_event(state, event, hero, zone, subject, amount)
            state.depth += 1
            if state.depth > _MAX_DEPTH:
                state.finish("timeout", "chain-cap")
            for rule in self.hooked.get("on_event", ()):
                house._call(rule, "on_event", house.game, told)
            for rule in self.hooked.get(hook, ()) if event in _EVENT_HOOKS else ():
                house._call(rule, hook, house.game, *[getattr(told, part) for part in parts])
            state.depth -= 1

    def actions(self, state: State, hero: Hero, actions: list[Option]) -> list[Option]:
        if "allows" not in self.hooked and "extra_actions" not in self.hooked:
            return actions
        house, offered = self.of(state), describe_all(state, actions)
        facts, allowed = Facts(state, self.game._places, offered), list(offered)
        for rule in self.hooked.get("allows", ()):
            allowed = [it for it in allowed if house._call(rule, "allows", facts, hero.name, it, check=_yes_or_no)]
        kept = [offered[action] for action in allowed]
        for rule in self.hooked.get("extra_actions", ()):
            for extra in house._call(rule, "extra_actions", facts, hero.name, list(allowed), check=house._new_actions):
                extra.number = rule
                if hero.can_pay(ANY, extra.actions):
                    kept.append(extra)
        return kept

    def goals(self, state: State) -> list[Test]:
        house, facts = self.of(state), Facts(state, self.game._places)
        asked = [
            house._call(rule, "goals", facts, check=lambda answer: [facts._test(goal) for goal in _listed(answer)])
            for rule in self.hooked.get("goals", ())
        ]
        return [test for tests in asked for test in tests]

    def may_ban(self) -> bool:
        return "allows" in self.hooked

    def would_allow(self, state: State, hero: Hero, zone: i64, action: Option) -> bool:
        house, asked = self.of(state), describe(state, action)
        facts = Facts(state, self.game._places, {asked: action})
        real = hero.zone, state.active
        hero.zone, state.active = zone, hero.seat
        try:
            return all(house.effects[rule].allows(facts, hero.name, asked) for rule in self.hooked["allows"])
        except Exception:  # noqa: BLE001
            # A rule need only make sense of legal actions. If this one is ever offered, the error is raised then.
            return True
        finally:
            hero.zone, state.active = real

    def perform(self, state: State, hero: Hero, action: Option) -> None:
        house = self.of(state)
        house._call(action.number, "perform", house.game, hero.name, describe(state, action))

    def aim(self, state: State, hero: Hero, zone: i64, shot: AttackProfile) -> None:
        for rule in self.hooked.get("before_roll", ()):
            self.of(state)._aim(rule, hero, zone, shot)

    def _aim(self, rule: int, hero: Hero, zone: int, profile: AttackProfile) -> None:
        state = self.game._state
        before, shot = shot_of(state, profile), shot_of(state, profile)
        arguments = Facts(state, self.game._places), hero.name, zone_name(state, zone), shot
        self._call(rule, "before_roll", *arguments, check=lambda _: change_profile(profile, differences(before, shot)))

    def hits(self, state: State, hero: Hero, zone: i64, shot: AttackProfile, dice: vec[i64], hits: i64) -> i64:
        if "after_roll" not in self.hooked:
            return hits
        roll = hero.name, zone_name(state, zone), shot_of(state, shot), list(dice)
        return self.of(state)._amend("after_roll", roll, hits, _count)

    def friendly_fire(self, state: State, hero: Hero, zone: i64, hits: i64) -> i64:
        return self.of(state)._amend("friendly_fire", (hero.name, zone_name(state, zone)), hits, _count)

    def search(self, state: State, hero: Hero, cards: i64) -> i64:
        return self.of(state)._amend("search", (hero.name, zone_name(state, hero.zone)), cards, _count)

    def targets(self, state: State, hero: Hero, zone: i64, kinds: vec[i64]) -> vec[i64]:
        if "targets" not in self.hooked or not len(kinds):
            return kinds
        names = [state.catalog.enemies[kind].id for kind in kinds]
        where = hero.name, zone_name(state, zone)
        kept = self.of(state)._amend("targets", where, list(names), lambda answer: _among(_listed(answer), names))
        return vec[i64]([state.catalog.enemy_number[name] for name in kept])

    def spawn_zones(self, state: State, zones: vec[i64]) -> vec[i64]:
        if "spawn_zones" not in self.hooked:
            return zones
        return self._numbers(self.of(state)._amend("spawn_zones", (), self._names(zones), self._zones))

    def routes(self, state: State, zone: i64, kind: i64, steps: vec[i64]) -> vec[i64]:
        if "routes" not in self.hooked:
            return steps
        ways = self._names(state.paths.neighbours[zone])
        who = zone_name(state, zone), state.catalog.enemies[kind].id
        kept = self.of(state)._amend("routes", who, self._names(steps), lambda it: _among(self._zones(it), ways))
        return self._numbers(kept)

    def spawn_line(self, state: State, zone: i64, card: i64, line: SpawnLine) -> SpawnLine:
        drawn = zone_name(state, zone), state.catalog.spawn_cards[card].id
        return self.of(state)._amend("spawn_card", drawn, line, lambda answer: self._line(answer, line))

    def _amend(self, hook: str, arguments: tuple[Any, ...], value: Answer, check: Callable[[Any], Answer]) -> Answer:
        """Pass what the rules say through each house rule in turn."""
        game = self.game
        for rule in self.hooked.get(hook, ()):
            before, game._mid_rule = game._mid_rule, True
            try:
                value = self._call(rule, hook, game, *arguments, value, check=check)
            finally:
                game._mid_rule = before
        return value

    def _call(self, rule: int, hook: str, *arguments: object, check: Callable[[Any], Any] | None = None) -> Any:
        effect = self.effects[rule]
        try:
            answer = getattr(effect, hook)(*arguments)
        except Exception as error:
            if not hasattr(error, "__notes__"):
                error.add_note(f"Raised by the house rule {type(effect).__name__}.{hook}, in round {self.game.round}.")
            raise
        try:
            return check(answer) if check else None
        except (ValueError, TypeError) as error:
            raise IllegalChoiceError(
                f"the house rule {type(effect).__name__}.{hook} gave a wrong answer: {error}"
            ) from None

    # Checking answers

    def _new_actions(self, answer: object) -> list[Option]:
        return [self._new_action(extra) for extra in _listed(answer)]

    def _new_action(self, extra: object) -> Option:
        if not isinstance(extra, HouseAction) or not isinstance(extra.name, str) or not isfinite(extra.worth):
            raise ValueError(f"{extra!r} is not a sim.HouseAction with a name and a finite worth")
        game, action = self.game, Option("house-rule")
        action.name, action.worth, action.actions = extra.name, float(extra.worth), counted("cost", extra.cost)
        action.zone = NONE if extra.zone is None else game._zone(extra.zone)
        action.hero = NONE if extra.hero is None else game._hero(extra.hero).seat
        action.card = NONE if extra.card is None else game._card(extra.card)
        action.enemy = NONE if extra.enemy is None else game._enemy(extra.enemy)
        return action

    def _line(self, line: object, printed: SpawnLine) -> SpawnLine:
        if not isinstance(line, SpawnLine):
            raise ValueError(f"{line!r} is not a sim.SpawnLine")
        if line == printed:
            return line
        _among([line.type], ["nothing", "spawn", "rush", "activation", "double", printed.type])
        count = counted("count", line.count)
        needs_enemy = line.type in ("spawn", "rush", "boss") and count > 0
        if needs_enemy or line.enemy not in ("", "boss"):
            line = replace(line, enemy=self.game.enemy(line.enemy).id)
        return replace(line, becomes=self.game.enemy(line.becomes).id) if line.type == "enrage" else line

    def _zones(self, answer: object) -> list[str]:
        return [self.game.zone(place) for place in _listed(answer)]

    def _names(self, zones: Iterable[int]) -> list[str]:
        return [self.game._name(zone) for zone in zones]

    def _numbers(self, names: list[str]) -> vec[i64]:
        return vec[i64]([self.game._zone(name) for name in names])


def hooks_of(effects: Sequence[Effect]) -> dict[str, list[int]]:
    """For each hook that is overridden, the rules that do so."""
    kinds = list(map(type, effects))
    found = {
        hook: [n for n, kind in enumerate(kinds) if getattr(kind, hook) is not getattr(Effect, hook)] for hook in HOOKS
    }
    return {hook: rules for hook, rules in found.items() if rules}


def _count(answer: object) -> int:
    return counted("it", answer)


def _yes_or_no(answer: object) -> bool:
    if answer is None:
        raise ValueError("it must be True or False, not None")
    return bool(answer)


def _listed(answer: object) -> list[Any]:
    if isinstance(answer, str | set | frozenset) or not isinstance(answer, Iterable):
        raise ValueError(f"it must be a list, not {answer!r}")
    return list(answer)


def _among(chosen: list[str], allowed: list[str]) -> list[str]:
    for name in chosen:
        if name not in allowed:
            raise ValueError(f"{name!r} is not one of {allowed}")
    return list(dict.fromkeys(chosen))
