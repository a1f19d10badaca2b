"""What a house rule may do to a game. Each change goes through the game's own rules, so it stays whole."""

from collections.abc import Callable
from operator import index

from librt.vecs import vec
from mypy_extensions import i64

from simulator.core.chance import stream
from simulator.core.mission.triggers import carry_out
from simulator.core.rules.gains import discard_card
from simulator.core.rules.kills import kill_enemies
from simulator.core.rules.pushes import put_hero
from simulator.core.state.costs import ANY
from simulator.core.state.state import State
from simulator.errors import InputError
from simulator.model.script import Consequence
from simulator.model.value import NONE
from simulator.play.reading.counters import Counters, count_roll
from simulator.play.reading.facts import Facts
from simulator.play.reading.places import Places, number_of

MOST = 1000  # of anything that a rule counts out at once


def counted(what: str, count: object, low: int = 0) -> int:
    if not hasattr(count, "__index__") or not low <= index(count) <= MOST:
        raise InputError(f"{what} must be a whole number from {low} to {MOST}, not {count!r}")
    return index(count)


class Referee(Facts):
    """The game as a house rule has it: every fact, and the changes below. One to a hero off the board does nothing."""

    def __init__(self, state: State, places: Places) -> None:
        super().__init__(state, places)
        self._mid_rule = False
        self._waiting: list[Callable[[], None]] = []

    @property
    def counters(self) -> Counters:
        """The numbers that house rules keep. Forks and pickles carry them, and bots can read them."""
        return Counters(self._state.counters, writable=True)

    def roll(self, *purpose: str, sides: int = 6) -> int:
        """One die of the rule's own, which shifts none of the game's luck.

        Each purpose, such as `roll("finds", zone)`, has its own sequence, so variants of a game share those rolls too.
        """
        state, key = self._state, " ".join(map(str, purpose))
        lot = state.luck.below(counted("sides", sides, 1), stream(f"house/{key}"), 0, count_roll(state.counters, key))
        face = 1 + lot
        if state.scripted_dice:
            face, state.scripted_dice = state.scripted_dice[0], state.scripted_dice[1:]
        if state.watcher is not None:
            state.watcher.rolled(state, NONE, "house-rule", vec[i64]([face]), 0)
        return face

    def say(self, text: str) -> None:
        """Put a line in the game's replay."""
        self._state.note("house-rule", NONE, NONE, str(text))

    def used(self, name: str) -> None:
        """Count one use of the rule under a name. `compare` says in how many games each name came up."""
        self._state.note("rule-used", NONE, NONE, str(name))

    def apply(self, effect: str, /, **keys: object) -> None:
        """Any effect of a mission's triggers, with its keys, as in `apply("lock-door", doors="A1-B1")`."""
        consequence = self._places.vocabulary.consequence(self._state.catalog.scenario, {"type": effect, **keys})
        self._do(lambda: carry_out(self._state, (consequence,), NONE, NONE))

    # Heroes

    def give_xp(self, hero: str, xp: int) -> None:
        """With any level and skill that it brings. A negative amount takes XP, but no level."""
        self._to_hero(hero, Consequence("give-xp", count=counted("xp", xp, -MOST)))

    def give_power(self, hero: str, power: int) -> None:
        """Within the Power track. A negative amount takes Power."""
        self._to_hero(hero, Consequence("give-power", count=counted("power", power, -MOST)))

    def give_actions(self, hero: str, count: int = 1) -> None:
        """For this turn if it is the hero's, and else for their next. A negative count takes actions."""
        target, count = self._hero(hero), counted("count", count, -MOST)

        def give() -> None:
            if target.seat == self._state.active:
                target.spent[ANY] -= max(count, -target.left(ANY))
            else:
                target.gifted += count

        self._do(give)

    def heal(self, hero: str, wounds: int = 1) -> None:
        """The hero loses wounds."""
        self._to_hero(hero, Consequence("heal", count=counted("wounds", wounds)))

    def wound(self, hero: str, wounds: int = 1) -> None:
        """Past armor, though abilities may block them. They can kill."""
        self._to_hero(hero, Consequence("wound", count=counted("wounds", wounds)))

    def move_hero(self, hero: str, place: str) -> None:
        """Put the hero in any zone, at no cost."""
        target, zone = self._hero(hero), self._zone(place)
        self._do(lambda: put_hero(self._state, target, zone) if target.on_board else None)

    def give_card(self, hero: str, card: str | None = None, deck: str | None = None) -> None:
        """A random card of `deck`; or the named card, from `deck` if one is given and else as an extra copy."""
        self._to_hero(hero, self._with_card("give-card", card, deck))

    def discard(self, hero: str, card: str) -> None:
        """One copy, if the hero holds it."""
        target, number = self._hero(hero), self._card(card)
        self._do(lambda: discard_card(self._state, target, number) if target.dashboard.count(number) else None)

    # The board

    def place_enemies(self, place: str, enemy: str, count: int = 1) -> None:
        """They arrive as from a spawn card, so the box may run short."""
        kind = self.enemy(enemy).id
        self._to_zone(place, Consequence("place-enemy", count=counted("count", count), enemy=kind))

    def kill_enemies(self, place: str, enemy: str, count: int = 1, by: str | None = None) -> None:
        """As many as are there, at most. The hero named `by` gains the XP."""
        zone, kind, count = self._zone(place), self._enemy(enemy), counted("count", count)
        killer = None if by is None else self._hero(by)
        self._do(lambda: kill_enemies(self._state, killer, zone, kind, count))

    def draw_spawn(self, place: str, cards: int = 1) -> None:
        """Draw and resolve spawn cards for a zone."""
        self._to_zone(place, Consequence("draw-spawn", count=counted("cards", cards)))

    def place_card(self, place: str, card: str | None = None, deck: str | None = None) -> None:
        """Put equipment, a bystander or an object on the board; chosen as in `give_card`."""
        self._to_zone(place, self._with_card("place-card", card, deck))

    def place_noise(self, place: str, count: int = 1) -> None:
        """Noise tokens, which last until the round ends."""
        self._to_zone(place, Consequence("place-noise", count=counted("count", count)))

    def place_bile(self, place: str) -> None:
        """A pool of bile."""
        self._to_zone(place, Consequence("place-bile"))

    def add_spawn(self, place: str) -> None:
        """An active spawn token."""
        self._to_zone(place, Consequence("add-spawn"))

    def remove_spawn(self, place: str) -> None:
        """One spawn token, if the zone has any."""
        self._to_zone(place, Consequence("remove-spawn"))

    def open_door(self, place: str, other: str) -> None:
        """The door between two zones opens, locked or not, and its building spawns."""
        door = self._places.doors_between(place, other)[0]
        self._to_zone(place, Consequence("open-door", doors=(door,)))

    def win(self, reason: str) -> None:
        """End the game. The reason goes in the results."""
        self._do(lambda: self._state.finish("win", str(reason)))

    def lose(self, reason: str) -> None:
        """End the game. The reason goes in the results."""
        self._do(lambda: self._state.finish("loss", str(reason)))

    def _with_card(self, kind: str, card: str | None, deck: str | None) -> Consequence:
        decks = ("equipment", "vault", "trait", "bystander")
        if card is None and deck is None:
            deck = "equipment"
        named = None if deck is None else decks[number_of("deck", deck, {name: n for n, name in enumerate(decks)})]
        return Consequence(kind, card="" if card is None else self.card(card).id, deck=named)  # type: ignore[arg-type]

    def _to_hero(self, hero: str, consequence: Consequence) -> None:
        seat = self._hero(hero).seat
        self._require(consequence)
        self._do(lambda: carry_out(self._state, (consequence,), seat, NONE))

    def _to_zone(self, place: str, consequence: Consequence) -> None:
        zone = self._zone(place)
        self._require(consequence)
        self._do(lambda: carry_out(self._state, (consequence,), NONE, zone))

    def _require(self, consequence: Consequence) -> None:
        catalog = self._state.catalog
        if consequence.type not in catalog.results:
            raise InputError(f"{consequence.type} does nothing in {catalog.game.title}")

    def _do(self, change: Callable[[], None]) -> None:
        """A rule under way counts on its figures staying put, so changes wait until it announces an event."""
        if self._mid_rule:
            self._waiting.append(change)
        elif not self._state.over:
            self._state.extend_chain()
            change()

    def _catch_up(self) -> None:
        while self._waiting:
            self._do(self._waiting.pop(0))
