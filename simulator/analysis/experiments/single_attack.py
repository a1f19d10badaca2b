"""One hero, one loadout and one zone of enemies, set up in a real game so that the rules themselves do the aiming."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from simulator.batch.one_game import one_cell
from simulator.content import normalize_id
from simulator.core.chance import seeded
from simulator.core.game import Game
from simulator.core.kinds.ability import Modifier
from simulator.core.rules import combat
from simulator.core.rules.circumstances import take_stock
from simulator.core.state.dashboard import new_dashboard
from simulator.core.state.profile import AttackProfile
from simulator.core.state.stats import HAND, Item
from simulator.errors import InputError, unknown
from simulator.mechanisms.objects import OBJECTS
from simulator.model.mission import Placement
from simulator.model.value import NONE
from simulator.play import Strategy
from simulator.tactics.attack_odds import AttackOdds

OWN: Final = "own"  # the attack that is printed on a hero
ANYONE: Final = "anyone"  # a hero with no skills
FURTHEST: Final = 12


@dataclass(frozen=True)
class Shot:
    state: Game
    profile: AttackProfile
    distance: int  # the hero is in zone 0 of a street, so this is also the target zone
    power: int
    sources: tuple[str, ...]  # the ids of the hero, and of its cards and skills

    def odds(self) -> AttackOdds:
        return AttackOdds(self.state, self.state.heroes[0], self.profile, self.distance, self.power)

    def rolled_kills(self, rolls: int, seed: int) -> Counter[int]:
        """How often the engine's own attack kills each number of enemies."""
        kills: Counter[int] = Counter()
        for index in range(rolls):
            state = self.state.fork(seeded(seed, index, "odds"), self.state.players)
            combat.attack(state, state.heroes[0], self.profile, self.distance, self.power)
            kills[sum(state.kills)] += 1
        return kills


class FiringRange:
    def __init__(self, game: str, enemies: Sequence[tuple[str, int]], **packs: Any) -> None:
        street = {
            "game": game,
            "map": {"grid": ". " * (FURTHEST + 1), "start": "A1"},
            "goals": [{"type": "survive", "rounds": 1}],
            "heroes": {ANYONE: {"new": True}},
        }
        cell = one_cell(street, heroes=ANYONE, strategy=Strategy(), **packs)
        self.label, table = cell.label, cell.table()
        self.scenario, self._catalog = table.scenario, table.catalog
        self._state, _ = table.start(0, 0)
        self.enemies: Counter[str] = Counter()
        for name, count in enemies:
            self.enemies[self._enemy(name)] += count

    def shots(
        self, hero: str, loadout: Sequence[str], level: int, skills: Sequence[str], distance: int | None, power: int
    ) -> Iterator[Shot]:
        """Each attack of the loadout's first card that can reach: at this distance, or else as near as it can."""
        cards = [self._number("card", name, {OWN: NONE, **self._catalog.card_number}) for name in loadout]
        learnt = self._skills(hero, level, skills)
        armed = self._armed(hero, [card for card in cards if card != NONE], level, learnt, skills)
        profiles = list(combat.weapons(armed, armed.heroes[0]))
        for profile in profiles:
            if any(other.attack is profile.attack and other.weapons > profile.weapons for other in profiles):
                continue  # whoever holds a dual pair uses both
            for zone in range(FURTHEST + 1) if distance is None else [distance]:
                state = armed.fork(armed.luck, armed.players)
                for enemy, count in self.enemies.items():
                    state.add_enemies(zone, self._catalog.enemy_number[enemy], count)
                state.heroes[0].power = power
                if profile.card == cards[0] and combat.can_target(state, 0, profile, zone):
                    spent = combat.dice_for_sale(state, state.heroes[0], profile)
                    yield Shot(state, profile, zone, spent, (hero, *loadout, *learnt))
                    break

    def _skills(self, hero: str, level: int, named: Sequence[str]) -> list[str]:
        """Each level's skill, the first where there is a choice, and those that are named."""
        self._number("hero", hero, dict.fromkeys(self._catalog.characters, 0))
        choices = self._catalog.characters[hero].skills[: level + 1]
        return list(dict.fromkeys([*(choice[0] for choice in choices if choice and not {*choice} & {*named}), *named]))

    def _armed(self, name: str, cards: Sequence[int], level: int, known: Sequence[str], skills: Sequence[str]) -> Game:
        """Has the `known` skills. Buys the boosts of the named `skills`, and of cards."""
        catalog, state = self._catalog, self._state.fork(self._state.luck, self._state.players)
        character, hero = catalog.characters[name], state.heroes[0]
        learnt = [self._number("skill", skill, catalog.skill_number) for skill in known]
        objects = [card for card in cards if catalog.cards[card].kind == "object"]
        hero.dashboard = new_dashboard(
            catalog, character, vec[i64](learnt), [Item(card, HAND) for card in cards if card not in objects]
        )
        hero.level = level
        take_stock(state)
        named = {*skills, *(catalog.cards[card].id for card in cards if not catalog.cards[card].attacks)}
        hero.boosts = tuple(
            own for own in hero.dashboard.abilities if isinstance(own, Modifier) and own.source in named
        )
        OBJECTS.put(state, tuple(Placement(0, catalog.cards[card].id) for card in objects))
        return state

    def _enemy(self, name: str) -> str:
        word = normalize_id(name)
        singulars = (word, word.removesuffix("s"), word.removesuffix("ies") + "y")
        found = next((one for one in singulars if one in self._catalog.enemy_number), word)
        self._number("enemy", found, self._catalog.enemy_number)
        return found

    @staticmethod
    def _number(what: str, name: str, numbers: Mapping[str, int]) -> int:
        if name not in numbers:
            raise InputError(unknown(what, name, numbers))
        return numbers[name]
