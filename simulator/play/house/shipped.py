"""The shipped house rules that need code. They use only what a user's own rule can."""

from simulator.play.house.effect import Effect, HouseAction
from simulator.play.house.referee import Referee
from simulator.play.reading.actions import Action
from simulator.play.reading.facts import Facts
from simulator.play.reading.preview import Preview, Shot


class LimitedFinds(Effect):
    """A room holds a d6 of finds; after that a search needs a 6."""

    def search(self, game: Referee, hero: str, zone: str, cards: int) -> int:
        if game.zone_kind(zone) == "street":
            return cards
        # Rolled at the first search, as counters are open for bots to read.
        if ("finds", zone) not in game.counters:
            game.counters["finds", zone] = game.roll("finds", zone)
            game.say(f"{zone} holds {game.counters['finds', zone]} to find")
        if game.counters["finds", zone]:
            game.counters["finds", zone] -= 1
            return cards
        game.used("the roll in an empty room")
        if game.roll("scraps", zone) == 6:
            return cards
        game.say(f"{zone} is picked clean")
        return 0


class Aim(Effect):
    """An Aim action frees the hero's next shot from target priority and friendly fire."""

    def extra_actions(self, game: Facts, hero: str, actions: list[Action]) -> list[HouseAction]:
        shots = [action for action in actions if action.attack in ("ranged", "magic")]
        if not shots or game.counters["aimed", hero]:
            return []
        plain = max(0.0, *[_value(game.preview(action)) for action in actions if action.attack])
        aimed = max(_value(game.preview(shot, picks_targets=True, spares_friends=True)) for shot in shots)
        # An ordinary action is the best attack that needs no aim, or failing that, half a kill.
        in_time = game.hero(hero).actions > 1 or any(game.preview(shot).actions == 0 for shot in shots)
        return [HouseAction("aim", worth=max(aimed - plain, 0.0) / max(plain, 0.5) if in_time else 0.0)]

    def perform(self, game: Referee, hero: str, action: Action) -> None:
        game.counters["aimed", hero] = 1
        game.used("aim")

    def before_roll(self, game: Facts, hero: str, zone: str, shot: Shot) -> None:
        if shot.type != "melee" and game.counters["aimed", hero]:
            shot.picks_targets = shot.spares_friends = True

    def after_roll(self, game: Referee, hero: str, zone: str, shot: Shot, dice: list[int], hits: int) -> int:
        if shot.type != "melee":
            del game.counters["aimed", hero]
        return hits


def _value(attack: Preview) -> float:
    """In kills; a wound to a friend costs two."""
    return attack.mean_kills - 2 * attack.mean_friendly_hits * (attack.shot.damage if attack.shot else 0)


HOUSE_RULES: dict[str, type[Effect]] = {"aim": Aim, "limited-finds": LimitedFinds}
