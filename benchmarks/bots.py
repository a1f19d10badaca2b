"""Measure the shipped bots, and print the figures of docs/bots.md and docs/bot-usage.md.

python benchmarks/bots.py                              every section
python benchmarks/bots.py ladder mirrors --scale 5     two sections, with five times the games
"""

import argparse
import logging
import random
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl
from bot_maps import SHAPES, generated_mission, mirrored
from joblib import Parallel, delayed

import simulator as sim
from simulator.analysis.skill.reference import PRINTED_ORDER
from simulator.analysis.statistics.estimates import paired, rank_correlation
from simulator.analysis.wording.figures import points_figures, share_figures
from simulator.batch.intervals import wilson
from simulator.content import GAMES, ContentWarning, find_missions, load_box, load_scenario
from simulator.model.cards import Card, Character, Skill
from simulator.model.scenario import Scenario
from simulator.play import Table
from strategies import Tactician

Counts = dict[tuple[str, str], tuple[int, int]]  # by group and item: times offered and used

SEED = 77_777
PARTY = {"black-plague": 6, "dceased": 4}
RUNGS = ["random", "player:skill=0", "player:skill=0.5", "novice", "player:skill=1.5", "tactician"]
SLOW_RUNGS = ["player:skill=2.5", "planner"]

# Games for each row, or for each mission of a row, at --scale 1.
SIZES = {"calm": 100, "timeouts": 20, "ladder": 60, "usage": 25, "mirrors": 100, "maps": 40, "helps": 40, "labels": 200}
PLANNER_GAMES = {"black-plague": 12, "dceased": 22}

PRINTED = ["black-plague", "wulfsburg"]
HELPED_QUESTS = 10
HELPS: list[str | dict[str, object]] = [
    *("better-weapon", "healing-food", "no-friendly-fire", "no-shortage", "no-split", "spare-miniatures"),
    *({"actions": 4}, {"backpack": 7}, {"searches": 2}, {"escape_tokens": 8}, {"leaving_cost": 0}),
    *({"max_spawn_cards": 1}, {"building_spawns": "none"}, {"spare_hits_pass": True}, {"hits_add_up": True}),
    *({"enemies.runner.actions": 1}, {"enemies.fatty.toughness": 1}, {"enemies.abomination.toughness": 2}),
    *({"equipment.short-sword.attack.dice": 2}, {"equipment.short-sword.door": 2}),
]

# Effects that work without being chosen or noticed, so that the usage table cannot count them.
UNCOUNTED = {
    "ambush": "goes off as it is found",
    "starts-with": "acts at setup",
}


@dataclass(frozen=True)
class Bench:
    seed: int
    jobs: int
    scale: float
    planner_scale: float

    def size(self, section: str) -> int:
        return max(round(SIZES[section] * self.scale), 1)

    def run(self, missions: Any, games: int, **keywords: Any) -> sim.Results:
        return sim.run(missions, games=games, seed=self.seed, jobs=self.jobs, progress=False, **keywords)

    def pooled(self, game: str, games: int, table: str = "games", **keywords: Any) -> pl.DataFrame:
        """All of a game's missions, each on a seed of its own. On one seed they would share line-ups and dice."""
        return pl.concat(
            Parallel(self.jobs)(
                delayed(rows_of)(table, mission, games=games, seed=seed, **keywords)
                for seed, mission in enumerate(find_missions(game), self.seed)
            )
        )


def rows_of(table: str, mission: str, **keywords: Any) -> pl.DataFrame:
    hush()
    return sim.run(mission, jobs=1, progress=False, **keywords).table(table)


def hush() -> None:
    """The notes on stand-ins would come between the tables."""
    logging.getLogger("simulator").setLevel(logging.ERROR)
    warnings.simplefilter("ignore", ContentWarning)


def calm(bench: Bench) -> None:
    """The tactician with spawn points off"""
    size = bench.size("calm")
    runs = [
        bench.run(list(find_missions(game)), size, heroes=PARTY[game], set={"spawn_points": False}) for game in GAMES
    ]
    rows = [row for run in runs for row in run.summary().to_dicts()]
    rest = [
        f"{row['mission']} {row['wins']}, with {row['timeouts']} timeouts" for row in rows if row["wins"] < row["games"]
    ]
    print(f"It wins all {size} games of {len(rows) - len(rest)} of the {len(rows)} missions.")
    print(f"Its wins of the others: {'; '.join(rest) or 'there are none'}.\n")


def timeouts(bench: Bench) -> None:
    """The tactician's timeouts, with 1 to 6 heroes on every mission"""
    games = pl.concat(bench.pooled(game, bench.size("timeouts"), heroes=range(1, 7)) for game in GAMES)
    stalled = games.filter(outcome="timeout")
    print(f"{len(stalled)} of {len(games):,} games time out.")
    for mission, heroes, count in stalled.group_by("mission", "hero_count", maintain_order=True).len().iter_rows():
        print(f"- {mission} with {heroes} heroes: {count}")
    print()


def ladder(bench: Bench) -> None:
    """Each bot against the one below, on the same seeds of every mission"""
    lines = []
    for game, heroes in PARTY.items():
        few = max(round(PLANNER_GAMES[game] * bench.planner_scale), 1)
        games = pl.concat(
            [
                bench.pooled(game, bench.size("ladder"), heroes=heroes, strategy=RUNGS),
                bench.pooled(game, few, heroes=heroes, strategy=SLOW_RUNGS),
            ]
        )
        won = games.with_columns(pl.col("won").cast(int)).pivot("strategy", index=["mission", "index"], values="won")
        for lower, upper in pairwise([*RUNGS, *SLOW_RUNGS]):
            below, above = won.select(lower, upper).drop_nulls().to_numpy().T
            gain = paired(above - below)
            lines.append(
                {
                    "Game": game,
                    "Bots": f"{upper} over {lower}",
                    "Pairs": len(above),
                    "Won": f"{below.mean():.0%} to {above.mean():.0%}",
                    "Gain, in points": points_figures(gain._asdict()),
                }
            )
    show(lines)


def labels(bench: Bench) -> None:
    """The tactician's losses against the printed difficulties, with six heroes"""
    games = pl.concat(bench.pooled(box, bench.size("labels"), heroes=6) for box in PRINTED)
    rates = games.group_by("mission", maintain_order=True).agg(pl.mean("won"))
    printed = [PRINTED_ORDER.index(load_scenario(mission).difficulty) for mission in rates["mission"]]
    correlation, chance = rank_correlation(printed, -rates["won"])
    print(f"Over {len(rates)} quests the rank correlation is {correlation:+.2f} (p = {chance:.2f}).\n")


def helps(bench: Bench) -> None:
    """Changes that can only help the heroes, on quests that were not learned from"""
    quests = [sim.random_mission("black-plague", seed) for seed in range(HELPED_QUESTS)]

    def won(**changes: Any) -> np.ndarray:
        games = Parallel(bench.jobs)(
            delayed(rows_of)("games", quest, games=bench.size("helps"), seed=seed, heroes=4, **changes)
            for seed, quest in enumerate(quests, bench.seed)
        )
        return pl.concat(games)["won"].cast(int).to_numpy()

    usual, lines = won(), []
    for change in HELPS:
        gain = paired((won(rules=change) if isinstance(change, str) else won(set=change)) - usual)
        name = change if isinstance(change, str) else ", ".join(f"{key}={value}" for key, value in change.items())
        lines.append({"Change": f"`{name}`", "Gain, in points": points_figures(gain._asdict()), "Harm": gain.sign < 0})
    show(lines)
    print(f"{sum(line['Harm'] for line in lines)} of {len(lines)} are clearly harmful, in {len(usual)} pairs each.\n")


class Dabbler(Tactician):
    """Draws its skills by lot, to show that the tactician can also use those that it would pass over."""

    def choose_skill(self, view: sim.View, options: list[sim.Action]) -> sim.Action:
        return view.random.choice(options)


def usage(bench: Bench) -> None:
    """What the tactician uses, with every hero in the pool"""
    for game, heroes in PARTY.items():
        common = {"heroes": heroes, "pool": "all", "table": "usage", "tables": "usage"}
        usual = bench.pooled(game, bench.size("usage"), **common)
        at_red = bench.pooled(game, bench.size("usage"), strategy=Dabbler, set={"rules.starting_xp": 43}, **common)
        print(f"In {game}, over {bench.size('usage')} games of each kind on each mission:\n")
        for line in usage_lines(game, usage_counts(usual), usage_counts(usual, at_red)):
            print(f"- {line}")
        print()


def usage_counts(*tables: pl.DataFrame) -> Counts:
    totals = pl.concat(tables).group_by("group", "item").agg(pl.sum("offered", "used"))
    return defaultdict(lambda: (0, 0), {row[:2]: row[2:] for row in totals.iter_rows()})


def usage_lines(game: str, usual: Counts, both: Counts) -> Iterable[str]:
    box = load_box(game)
    items = [("skill", skill) for skill in box.skills.values()] + [("card", card) for card in box.cards.values()]
    unused = [item for group, item in items if not both[group, item.id][1]]
    yield f"It uses {len(items) - len(unused)} of the {len(items)} skills and cards."
    for item in unused:
        yield f"It never uses `{item.id}`{excuse_for(item, box.heroes.values())}."
    offers = {skill: usual["learnt", skill] for skill in box.skills}
    passed = [f"`{skill}`" for skill, (offered, chosen) in offers.items() if offered and chosen <= 0.1 * offered]
    if passed:
        yield f"Given a choice, it takes these at most one time in ten: {', '.join(passed)}."


def excuse_for(item: Card | Skill, heroes: Iterable[Character]) -> str:
    types = {effect.type for effect in item.effects}
    if types and types <= UNCOUNTED.keys():
        return f", which {UNCOUNTED[min(types)]}"
    if isinstance(item, Card):
        return "" if types or item.attacks or item.armor or item.door else ", which has no use of its own"
    taught = any(item.id in level for hero in heroes for level in hero.skills)
    return "" if taught else ", which no shipped hero has"


def mirrors(bench: Bench) -> None:
    """Each mission against its mirror image"""
    scenarios = [load_scenario(mission, hero_count=PARTY[game]) for game in GAMES for mission in find_missions(game)]
    sides = Parallel(bench.jobs)(
        delayed(wins)(side, seed, bench.size("mirrors"))
        for seed, scenario in enumerate(scenarios, bench.seed)
        for side in (scenario, mirrored(scenario))
    )
    changes = [flipped - printed for printed, flipped in zip(sides[::2], sides[1::2], strict=True)]
    together = np.concatenate(changes)
    change = points_figures(paired(together)._asdict())
    print(f"Over {len(together):,} pairs of games, mirroring changes the win rate by {change} points.")
    # These intervals are widened so that all hold at once.
    differ = [it.id for it, change in zip(scenarios, changes, strict=True) if paired(change, len(changes)).sign]
    print(f"Missions that differ by themselves: {', '.join(differ) or 'none'}.\n")


def wins(scenario: Scenario, seed: int, games: int) -> np.ndarray:
    """`sim.run` takes files, and a mirror image has none."""
    table = Table(scenario, strategy=Tactician())
    return np.array([table.play(seed, index).row()["outcome"] == "win" for index in range(games)], dtype=int)


def maps(bench: Bench) -> None:
    """Generated maps, on which nothing was tuned"""
    lines = []
    for game, heroes in PARTY.items():
        for shape in SHAPES:
            dice = random.Random(f"{bench.seed}/{game}/{shape}")
            missions = [generated_mission(game, shape, number, dice) for number in range(bench.size("maps"))]
            usual, quiet = (one_game_each(bench, missions, heroes, spawn_points) for spawn_points in (True, False))
            lines.append(
                {
                    "Game": game,
                    "Shape": shape,
                    "Maps": len(missions),
                    "Won": share_won(usual),
                    "Won, spawn points off": share_won(quiet),
                    "Timeouts": (usual + quiet).count("timeout"),
                }
            )
    show(lines)


def one_game_each(bench: Bench, missions: Sequence[Any], heroes: int, spawn_points: bool) -> list[str]:
    """The outcomes. Each game has a seed of its own, so that they are independent."""
    keywords = {"games": 1, "heroes": heroes, "set": {"spawn_points": spawn_points}}
    games = Parallel(bench.jobs)(
        delayed(rows_of)("games", mission, seed=seed, **keywords) for seed, mission in enumerate(missions, bench.seed)
    )
    return [game["outcome"].item() for game in games]


def share_won(outcomes: list[str]) -> str:
    low, high = wilson(outcomes.count("win"), len(outcomes))
    return share_figures({"win_rate": outcomes.count("win") / len(outcomes), "low": low, "high": high})


def show(lines: Sequence[dict[str, object]]) -> None:
    rows = [list(lines[0]), ["---"] * len(lines[0]), *(line.values() for line in lines)]
    print("\n".join(f"| {' | '.join(map(str, row))} |" for row in rows), end="\n\n", flush=True)


SECTIONS: dict[str, Callable[[Bench], None]] = {
    section.__name__: section for section in (ladder, labels, helps, maps, calm, timeouts, mirrors, usage)
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of games, but the planner's")
    parser.add_argument("--planner-scale", type=float, default=1.0, help="times the usual number of the planner's")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args(arguments)
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section is called {min(unknown)}; choose from {', '.join(SECTIONS)}")

    hush()
    bench = Bench(options.seed, options.jobs, options.scale, options.planner_scale)
    print(f"Seeds from {bench.seed}. Brackets hold 95% intervals.\n")
    for name in options.sections or SECTIONS:
        print(f"### {SECTIONS[name].__doc__}\n")
        SECTIONS[name](bench)


if __name__ == "__main__":
    main()
