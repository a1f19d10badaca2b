"""What a goal, a loss, a lock or a trigger can ask for."""

from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.kinds.condition import Test, is_meant
from simulator.core.kinds.kind import About, Kinds
from simulator.core.rules.gains import copies_held, has_reached
from simulator.core.state.decks import SPAWN_DECK
from simulator.core.state.hero import Hero
from simulator.core.state.state import State
from simulator.model.numbers import Seat, Zone
from simulator.model.value import NONE


class TakeObjectives(Test):
    about: ClassVar = About(
        "take-objectives",
        "`count` objectives (0: all) have been taken, of `color` and from `at` if given.",
        keys=("count", "color", "at"),
    )
    changes_with_news: ClassVar[bool] = True

    def shortfall(self, state: State) -> i64:
        color = self.condition.color
        if self.condition.count:
            missing: i64 = self.condition.count
            for taken in state.taken:
                if self.covers(taken.zone) and (not color or taken.color == color):
                    missing -= 1
            return missing
        return len(self.places(state)) if color or len(self.zones) else len(state.objectives)

    def places(self, state: State) -> list[int]:
        wanted = self.condition.color
        return [it.zone for it in state.objectives if self.covers(it.zone) and may_be(state, it.color, wanted)]


def may_be(state: State, shown: str, wanted: str) -> bool:
    """Whether an objective that shows one color (none, if face down) could be of the wanted one."""
    if not wanted or shown:
        return not wanted or shown == wanted
    return wanted in state.hidden_colors or (wanted == "red" and face_down(state) > len(state.hidden_colors))


def face_down(state: State) -> i64:
    return len([objective for objective in state.objectives if not objective.color])


def enemies_in(state: State, test: Test) -> i64:
    total: i64 = 0
    for kind in test.kinds:
        if len(test.zones) == 0:
            total += state.on_board[kind]
        for zone in test.zones:
            total += state.count(zone, kind)
    return total


def _enemy_places(state: State, test: Test) -> list[int]:
    zones = [zone for zone in range(state.paths.size) if test.covers(zone)]
    return [int(zone) for zone in zones if any(state.count(zone, kind) for kind in test.kinds)]


def _cards_missing(state: State, test: Test, exited_only: bool) -> i64:
    if len(test.cards) == 0:
        return 0
    return test.copies_missing(vec[i64]([copies_held(state, card, exited_only) for card in test.cards]))


class Kill(Test):
    about: ClassVar = About(
        "kill",
        "`count` of `enemy` (an id, `boss`, or empty for any) have died. 0: one of each such type has died "
        "and none is on the board.",
        keys=("enemy", "count"),
    )
    changes_with_news: ClassVar[bool] = True

    def shortfall(self, state: State) -> i64:
        missing: i64 = self.condition.count
        for kind in self.kinds:
            if self.condition.count:
                missing -= state.kills[kind]
            else:
                missing += max(state.on_board[kind], 0 if state.kills[kind] else 1)
        return missing

    def places(self, state: State) -> list[int]:
        return _enemy_places(state, self)


class OfHeroes(Test):
    """`who` says which heroes, or how many, must qualify."""

    parts: ClassVar[tuple[str, ...]] = ("qualifies",)

    def qualifies(self, hero: Hero) -> bool:
        raise NotImplementedError

    def shortfall(self, state: State) -> i64:
        who = self.condition.who
        asked: i64 = 0
        done: i64 = 0
        for hero in state.heroes:
            if is_meant(hero, who) and not (state.replaced and hero.seat in state.replaced):
                asked += 1
                done += 1 if self.qualifies(hero) else 0
        return max((i64(self.condition.count) if who in ("any", "self") else asked) - done, 0 if done else 1)

    def holds_for(self, state: State, hero: Seat, zone: Zone) -> bool:
        if hero == NONE or self.condition.who != "self":
            return self.holds(state)
        clear = not self.condition.clear or enemies_in(state, self) == 0
        return (clear and self.qualifies(state.heroes[hero])) != self.condition.negate

    def needs_the_dead(self, state: State) -> bool:
        who = self.condition.who
        lost: i64 = 0
        for hero in state.heroes:
            if not hero.alive and hero.is_among(who) and not self.qualifies(hero) and hero.seat not in state.replaced:
                lost += 1
        return lost > 0 and (who != "any" or len(state.heroes) - len(state.replaced) - lost < self.condition.count)


def is_of_level(hero: Hero, level: i64) -> bool:
    return has_reached(hero.dashboard.catalog.rules, hero, level)


class ReachExit(OfHeroes):
    about: ClassVar = About(
        "reach-exit",
        "`who` has left by the exit, at `level` or higher and with the bystanders in `cards` if given.",
        keys=("who", "count", "level", "cards"),
    )
    changes_with_news: ClassVar[bool] = True

    def qualifies(self, hero: Hero) -> bool:
        return hero.exited and is_of_level(hero, self.condition.level)

    def shortfall(self, state: State) -> i64:
        return super().shortfall(state) + _cards_missing(state, self, True)

    def places(self, state: State) -> list[int]:
        return list(state.catalog.map.exits)


class ReachLevel(OfHeroes):
    about: ClassVar = About("reach-level", "`who` has reached `level`.", keys=("level", "who", "count"))
    changes_with_news: ClassVar[bool] = True

    def qualifies(self, hero: Hero) -> bool:
        return is_of_level(hero, self.condition.level)


class Survive(Test):
    about: ClassVar = About("survive", "Round `rounds` has ended.", keys=("rounds",))
    changes_with_news: ClassVar[bool] = True

    def shortfall(self, state: State) -> i64:
        return self.condition.count - state.rounds_done


class Hold(Test):
    about: ClassVar = About(
        "hold", "The heroes hold all of `cards` between them; a repeat asks for two.", keys=("cards",)
    )

    def shortfall(self, state: State) -> i64:
        return _cards_missing(state, self, False)


class Occupy(OfHeroes):
    about: ClassVar = About(
        "occupy",
        "`who` is in `at`, with no enemy there if `clear`. With `who` as `enemies`: `count` of `enemy` are.",
        keys=("at", "who", "count", "enemy", "clear"),
    )

    def qualifies(self, hero: Hero) -> bool:
        return hero.on_board and self.covers(hero.zone)

    def shortfall(self, state: State) -> i64:
        if self.condition.who == "enemies":
            return self.condition.count - enemies_in(state, self)
        return super().shortfall(state) + (enemies_in(state, self) if self.condition.clear else i64(0))


class Clear(Test):
    about: ClassVar = About(
        "clear",
        "No `enemy` is in `at` (empty: anywhere). With `reserve`, the spawn deck has also been drawn through.",
        keys=("enemy", "at", "reserve"),
    )

    def shortfall(self, state: State) -> i64:
        return enemies_in(state, self) + (1 if self.condition.reserve and state.decks[SPAWN_DECK].passes == 0 else 0)

    def places(self, state: State) -> list[int]:
        return _enemy_places(state, self)


class Spawns(Test):
    about: ClassVar = About(
        "spawns",
        "At least `count` active spawn tokens, of `color` if given, are in `at` (empty: anywhere). With `outside`, "
        "at most `count` are elsewhere.",
        keys=("at", "count", "color", "outside"),
    )

    def shortfall(self, state: State) -> i64:
        inside: i64 = 0
        outside: i64 = 0
        for point in state.spawns:
            if not point.active or (self.condition.color and point.color != self.condition.color):
                continue
            if self.covers(point.zone):
                inside += 1
            else:
                outside += 1
        return outside - self.condition.count if self.condition.outside else self.condition.count - inside


class EventCount(Test):
    about: ClassVar = About(
        "event",
        "`event` has happened `count` times, in `at` and to `subject` if given.",
        keys=("event", "count", "at", "subject"),
    )

    def shortfall(self, state: State) -> i64:
        return self.condition.count - state.progress[self.number]

    def places(self, state: State) -> list[int]:
        if self.condition.event != "mission-action" or len(self.zones):
            return list(self.condition.zones)
        actions = [it for it in state.catalog.scenario.actions if self.condition.subject in ("", it.name)]
        return [zone for action in actions for zone in action.zones]


KINDS: Final[Kinds] = (TakeObjectives, Kill, ReachExit, ReachLevel, Survive, Hold, Occupy, Clear, Spawns, EventCount)
