"""House rules written in Python."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simulator.model.enemies import SpawnLine
    from simulator.play.house.referee import Referee
    from simulator.play.reading.actions import Action
    from simulator.play.reading.facts import Facts
    from simulator.play.reading.preview import Shot


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has just happened. The kinds and their subjects are those of a mission's triggers."""

    kind: str
    hero: str | None
    zone: str | None
    subject: str | None
    amount: int


@dataclass(frozen=True, slots=True)
class HouseAction:
    """A new action to offer. Bots see it as an Action of kind `house-rule` with the same name, worth and targets."""

    name: str
    _: KW_ONLY
    cost: int = 1
    """In ordinary actions. It is offered only to a hero who can pay, and is paid before `perform`."""
    worth: float = 0.0
    """A hint, in ordinary actions, for what a trial on a fork cannot show. Below 0, no shipped bot takes it."""
    zone: str | None = None
    hero: str | None = None
    card: str | None = None
    enemy: str | None = None


class Effect:
    """A house rule that needs code. Override only the hooks that you need: the others cost nothing.

    Heroes, zones, cards and enemies are given by name. Keep what the rule must remember in `game.counters`, and take
    its luck from `game.roll`. Several rules apply in the order given, each to the answer of the one before.
    """

    # After something has happened. These may change the game through the Referee.

    def on_event(self, game: Referee, event: Event) -> None:
        """Any event, before its own hook below."""

    def on_setup(self, game: Referee) -> None:
        """The board is laid out and the heroes are seated."""

    def on_round_start(self, game: Referee) -> None:
        """Before the first turn of a round."""

    def on_round_end(self, game: Referee) -> None:
        """After the spawn step, before noise is cleared."""

    def on_turn_start(self, game: Referee, hero: str) -> None:
        """Before the hero's first action."""

    def on_action(self, game: Referee, hero: str, kind: str) -> None:
        """An action of this kind is done; end-turn is one."""

    def on_door_opened(self, game: Referee, hero: str | None, zone: str) -> None:
        """From this zone, before the building spawns."""

    def on_card_gained(self, game: Referee, hero: str, card: str) -> None:
        """A card was found, collected, drawn or given; not traded."""

    def on_enemy_killed(self, game: Referee, hero: str | None, zone: str, enemy: str, count: int) -> None:
        """After the XP is given."""

    def on_hero_died(self, game: Referee, hero: str, zone: str) -> None:
        """The hero is off the board, and the game is not yet judged."""

    # Actions. Bots call on the first four while they think, any number of times, so those only read the game.

    def allows(self, game: Facts, hero: str, action: Action) -> bool:
        """Whether one of the game's own actions may be taken. Ending the turn always may."""
        return True

    def extra_actions(self, game: Facts, hero: str, actions: list[Action]) -> list[HouseAction]:
        """New actions for the active hero, beside these, which `game.preview` can value."""
        return []

    def goals(self, game: Facts) -> list[dict[str, object]]:
        """Conditions, written as in a mission, that bots should bring about now. They do not decide the game."""
        return []

    def before_roll(self, game: Facts, hero: str, zone: str, shot: Shot) -> None:
        """Change the fields of an attack on this zone. Previews show the change."""

    def perform(self, game: Referee, hero: str, action: Action) -> None:
        """Carry out one of this rule's `extra_actions`."""

    # In the middle of a rule. Each gets what the rules say, and returns what holds. Counters and dice work at once;
    # any other change to the game waits for the next event.

    def after_roll(self, game: Referee, hero: str, zone: str, shot: Shot, dice: list[int], hits: int) -> int:
        """The hits of an attack, after its re-rolls."""
        return hits

    def targets(self, game: Referee, hero: str, zone: str, enemies: list[str]) -> list[str]:
        """Which of these types the next hit may go to. With none, the remaining hits are lost."""
        return enemies

    def friendly_fire(self, game: Referee, hero: str, zone: str, hits: int) -> int:
        """The misses that hit friends in the target zone, where the rules let them."""
        return hits

    def search(self, game: Referee, hero: str, zone: str, cards: int) -> int:
        """How many cards a search draws."""
        return cards

    def spawn_zones(self, game: Referee, zones: list[str]) -> list[str]:
        """The zones that draw a spawn card this round, in order. A repeat draws again."""
        return zones

    def spawn_card(self, game: Referee, zone: str, card: str, line: SpawnLine) -> SpawnLine:
        """What a spawn card just drawn does."""
        return line

    def routes(self, game: Referee, zone: str, enemy: str, steps: list[str]) -> list[str]:
        """The neighbouring zones that these enemies step to. Several are a tie, and with none they stay."""
        return steps
