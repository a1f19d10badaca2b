"""Which weapon?"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Final

import numpy as np
import polars as pl
from numpy.typing import NDArray

from simulator import content
from simulator.analysis.answer import Answer, TextTable
from simulator.analysis.experiments.single_attack import ANYONE, FURTHEST, OWN, FiringRange, Shot
from simulator.analysis.statistics.estimates import with_share
from simulator.analysis.wording.figures import Columns, counted, listed, percent, share_figures
from simulator.batch.cells.limits import checked_count, checked_seed
from simulator.batch.cells.specs import RulesSpec, as_list
from simulator.batch.cells.variants import SettingsSpec
from simulator.batch.notes import conditions
from simulator.content.mechanisms import has
from simulator.errors import InputError, unknown
from simulator.model.mission import Placement
from simulator.model.scenario import Scenario
from simulator.model.value import LEVELS

MOST_SHOWN_KILLS: Final = 6  # columns of the table

_ENEMIES = re.compile(r"(?:(\d+)\s*)?(\D.*)")

IdsSpec = str | Iterable[str]


def odds(
    game: str,
    zone: str | Mapping[str, int],
    *,
    hero: IdsSpec = (),
    weapon: IdsSpec = (),
    level: str = "blue",
    skills: IdsSpec = (),
    power: int = 0,
    distance: int | None = None,
    rules: RulesSpec = (),
    set: SettingsSpec = (),  # noqa: A002
    rolls: int = 0,
    seed: int = 0,
) -> "Odds":
    """The exact chances of each number of kills in one attack, with the default choices of targets and re-rolls.

    Args:
        game: The game's id.
        zone: The enemies in it: `"3 walkers, 1 fatty"` or `{"walker": 3, "fatty": 1}`.
        hero: One or several. By default, a hero with no skills; and each hero who has an attack of their own.
        weapon: One or several, each with any other cards held: `"sword,dagger"`, or `"own"`. By default, all.
        level: The hero has the skills of this level and those below, the first where there is a choice.
        skills: Skills to choose or add. One that costs Power before an attack is used only if named here.
        power: Power spent on extra dice.
        distance: Zones between the hero and the enemies. By default, as few as each weapon allows.
        rules: Packs, as for `run`.
        set: Settings, as for `run`.
        rolls: Also make each attack this many times in the engine, as a check.
        seed: For those rolls.
    """
    game, level = content.normalize_id(game), content.normalize_id(level)
    for what, name, known in (("game", game, content.GAMES), ("level", level, LEVELS)):
        if name not in known:
            raise InputError(unknown(what, name, known))
    street = FiringRange(game, _enemies(zone), rules=rules, set=set)
    if power and not has(game, "Power"):
        raise InputError(f"{game} has no Power to spend")
    power = checked_count("power", power, 0, street.scenario.rules.max_power)
    distance = None if distance is None else checked_count("distance", distance, 0, FURTHEST)
    heroes, learnt = _ids(hero), _ids(skills)
    loadouts = [cards for text in as_list(weapon) if (cards := _ids(text))]
    shots: dict[tuple[str, str], Shot] = {}
    for name, loadout in _attackers(street.scenario, heroes, loadouts):
        found = list(street.shots(name, loadout, LEVELS.index(level), learnt, distance, power))
        if loadouts and not found:
            raise InputError(_cannot_attack(street.scenario, name, loadout[0]))
        for shot in found:
            if loadouts or shot.profile.weapons == len(loadout):
                kind = f" ({shot.profile.attack.type})" if len(found) > 1 else ""
                held = [card if copies == 1 else f"{card} ×{copies}" for card, copies in Counter(loadout).items()]
                shots[name, " + ".join(held) + kind] = shot
    if not shots:
        raise InputError("no weapon can attack that zone from that distance")
    return Odds(street, shots, checked_count("rolls", rolls, 0, 1_000_000), checked_seed(seed))


def _ids(given: IdsSpec) -> list[str]:
    return [name for text in as_list(given) for word in text.split(",") if (name := content.normalize_id(word))]


def _enemies(zone: str | Mapping[str, int]) -> list[tuple[str, int]]:
    if isinstance(zone, str):
        parts = [_ENEMIES.fullmatch(part.strip()) for part in re.split(r",|\+|\band\b", zone) if part.strip()]
        pairs = [(part[2], int(part[1] or 1)) for part in parts if part] if all(parts) else []
    else:
        pairs = list(zone.items())
    if not pairs:
        raise InputError(f'cannot read the zone {zone!r}; write its enemies, such as "3 walkers, 1 runner"')
    return [(name, checked_count(f"the number of {name}", count, 1, 99)) for name, count in pairs]


def _attackers(scenario: Scenario, heroes: list[str], loadouts: list[list[str]]) -> list[tuple[str, list[str]]]:
    if not loadouts:
        weapons = [card for card in scenario.cards if card.attacks]
        pairs = [[card.id] * 2 for card in weapons if card.kind == "equipment" and card.count + card.starting > 1]
        loadouts = [[OWN], *[[card.id] for card in weapons], *pairs]
    armed = [character.id for character in scenario.characters if character.attack] or [ANYONE]
    return [(name, cards) for cards in loadouts for name in heroes or (armed if cards[0] == OWN else [ANYONE])]


def _cannot_attack(scenario: Scenario, hero: str, weapon: str) -> str:
    attacks = {card.id: card.attacks for card in scenario.cards}
    attacks[OWN] = tuple(own.attack for own in scenario.characters if own.id == hero and own.attack)
    what = f"{hero}'s own attack" if weapon == OWN else weapon
    if attacks[weapon]:
        return f"{what} cannot attack that zone from that distance"
    return f"{hero} has no attack of their own" if weapon == OWN else f"{what} is not a weapon; name the weapon first"


class Odds(Answer):
    """Every figure is exact, except those of `rolled`."""

    FRAMES = ("attacks", "kills", "victims", "rolled")

    def __init__(self, street: FiringRange, shots: Mapping[tuple[str, str], Shot], rolls: int, seed: int) -> None:
        self.zone = listed([counted(count, enemy) for enemy, count in street.enemies.items()], 9)
        """Its enemies, in words."""
        self._street, self._rolls, self._seed = street, rolls, seed
        self._shots = {_attack_name(*key): (*key, shot) for key, shot in shots.items()}
        self._odds = {name: shot.odds() for name, (*_, shot) in self._shots.items()}

    @cached_property
    def attacks(self) -> pl.DataFrame:
        """Each attack's figures, its `mean_kills`, and its chances of `any_kill` and to `clear` it; best first."""
        rows = []
        for name, (hero, weapon, shot) in self._shots.items():
            aimed, chances = self._odds[name].shot, self._chances(name)
            figures = {
                "distance": shot.distance,
                "dice": aimed.dice,
                "accuracy": aimed.accuracy,
                "damage": aimed.damage,
            }
            mean = float(chances @ np.arange(len(chances)))
            results = {"mean_kills": mean, "any_kill": float(chances[1:].sum()), "clear": float(chances[-1])}
            rows.append({"attack": name, "hero": hero, "weapon": weapon, **figures, **results})
        return pl.DataFrame(rows).sort(pl.col("mean_kills").round(9), descending=True, maintain_order=True)

    @cached_property
    def kills(self) -> pl.DataFrame:
        """For each attack and number of `kills`: its `chance`, and the chance of `at_least` that many."""
        rows = [(name, *each) for name in self.attacks["attack"] for each in enumerate(self._chances(name).tolist())]
        frame = pl.DataFrame(rows, schema=["attack", "kills", "chance"], orient="row")
        return frame.with_columns(at_least=pl.col("chance").cum_sum(reverse=True).over("attack").clip(0, 1))

    @cached_property
    def victims(self) -> pl.DataFrame:
        """For each attack and `enemy`: the `mean_kills`, and the chance of `any_kill`."""
        kinds = [enemy.id for enemy in self._street.scenario.enemies]
        rows = []
        for name in self.attacks["attack"]:
            hits, killed = self._outcomes(name)
            for enemy in self._street.enemies:
                own = killed[:, kinds.index(enemy)]
                rows.append((name, enemy, float(hits @ own), float(hits @ (own > 0))))
        return pl.DataFrame(rows, schema=["attack", "enemy", "mean_kills", "any_kill"], orient="row")

    @cached_property
    def rolled(self) -> pl.DataFrame:
        """Beside each exact `chance`, the `share` of the engine's own `rolls` that came out so. Empty without them."""
        rolled = {name: shot.rolled_kills(self._rolls, self._seed) for name, (*_, shot) in self._shots.items()}
        counts = [rolled[name][kills] for name, kills in self.kills.select("attack", "kills").iter_rows()]
        frame = self.kills.drop("at_least").with_columns(games=pl.lit(self._rolls, pl.Int64), count=pl.Series(counts))
        return with_share(frame.filter(pl.col("games") > 0), "count").rename({"games": "rolls"})

    def _outcomes(self, name: str) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """For each result of the roll: its chance, and the enemies of each type that it kills."""
        own = self._odds[name]
        return np.array([it[0] for it in own.outcomes]), np.array([list(it[2]) for it in own.outcomes])

    def _chances(self, name: str) -> Any:
        hits, killed = self._outcomes(name)
        return np.bincount(killed.sum(axis=1), weights=hits, minlength=self._street.enemies.total() + 1)

    def text_tables(self) -> list[TextTable]:
        possible = self.kills.filter(pl.col("chance") > 0)
        tails = {(name, kills): tail for name, kills, _, tail in self.kills.iter_rows()}
        columns = dict[str, Any](
            attack=lambda row: row["attack"],
            range=lambda row: row["distance"],
            dice=lambda row: row["dice"],
            hit=lambda row: f"{row['accuracy']}+",
            damage=lambda row: row["damage"],
        )
        columns["mean kills"] = lambda row: f"{row['mean_kills']:.2f}"
        for kills in range(1, min(max(possible["kills"]), MOST_SHOWN_KILLS) + 1):
            columns[f"{kills} or more"] = lambda row, kills=kills: f"{tails[row['attack'], kills]:.1%}"
        rolled: Columns = {
            "attack": lambda row: row["attack"],
            "kills": lambda row: row["kills"],
            "exact": lambda row: f"{row['chance']:.1%}",
            "rolled": lambda row: share_figures(row, "share"),
        }
        seen = self.rolled.filter((pl.col("chance") > 0) | (pl.col("count") > 0))
        return [
            TextTable.of(f"Kills in one attack on {self.zone}", self.attacks, columns),
            TextTable.of(f"Against {counted(self._rolls, 'attack')} in the engine", seen, rolled),
        ]

    def _findings(self) -> list[str]:
        best = self.attacks.row(0, named=True)
        if best["any_kill"] == 0:
            return [f"No attack here can kill anything in a zone of {self.zone}.", *self._caveat()]
        level = self.attacks.filter((pl.col("mean_kills") - best["mean_kills"]).abs() < 1e-9)["attack"][1:]
        most = "most, " if len(self.attacks) > 1 else ""
        ties = f", level with {listed(level, 3)}" if len(level) else ""
        some, every = (percent(round(best[name], 9)) for name in ("any_kill", "clear"))
        findings = [
            f"Against {self.zone}, {best['attack']} kills {most}{best['mean_kills']:.2f} on average{ties}.",
            f"Its chance to kill something is {some}, and to clear the zone {every}.",
        ]
        safe = self.victims.group_by("enemy", maintain_order=True).agg(pl.col("any_kill").max()).filter(any_kill=0)
        if len(safe):
            findings.append(f"No attack here can kill {listed(f'the {enemy}' for enemy in safe['enemy'])}.")
        return findings + self._caveat()

    def _caveat(self) -> list[str]:
        invented = [name for names in self.stand_ins.values() for name in names]
        return [f"These rest on stand-ins, not printed figures: {listed(invented)}."] if invented else []

    @property
    def conditions(self) -> str:
        return conditions([self._street.label])

    @cached_property
    def stand_ins(self) -> dict[str, tuple[str, ...]]:
        involved = {*self._street.enemies, *(name for *_, shot in self._shots.values() for name in shot.sources)}
        scenario = self._street.scenario
        # An object counts as in play only where a map has it.
        objects = tuple(Placement(0, card.id) for card in scenario.cards if card.kind == "object")
        tables = content.stand_ins(replace(scenario, map=replace(scenario.map, objects=objects)))
        used = {table: tuple(name for name in names if name in involved) for table, names in tables.items()}
        return {table: names for table, names in used.items() if names and table != "spawn_cards"}


def _attack_name(hero: str, weapon: str) -> str:
    if hero == ANYONE:
        return weapon
    return hero if weapon == OWN else f"{hero} with {weapon.removeprefix(OWN + ' + ')}"
