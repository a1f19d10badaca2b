"""Measure the shipped bots against their targets, and print the tables of docs/bots.md and docs/bot-usage.md.

    python benchmarks/bots.py                                every section: about 7 minutes of CPU
    python benchmarks/bots.py quests mirrors --scale 5       two sections, with five times the games

A target is marked by the measured figure; the 95% interval beside it says how far to trust the mark.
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
from training import CELLS

import simulator as sim
from simulator.analysis.stats import Difference, paired, rank_correlation
from simulator.analysis.words import points_figures, share_figures
from simulator.batch.intervals import wilson
from simulator.content import GAMES, ContentWarning, find_missions, load_box, load_scenario
from simulator.model.cards import Card, Character, Skill
from simulator.model.scenario import Scenario
from simulator.play import Table
from strategies import Tactician

Counts = dict[tuple[str, str], tuple[int, int]]  # by group and item: times offered and used

# Tuning used seeds 1 and 1001 to 2001.
SEED = 77_777
PARTY = {"black-plague": 6, "dceased": 4}
LEAST_WINS = {"easy": 0.75, "medium": 0.5, "hard": 0.25}
RUNGS = ["random", "novice", "tactician", "planner"]

# Games for each row, or for each mission of a row, at --scale 1.
SIZES = {"quests": 600, "calm": 100, "timeouts": 20, "ladder": 60, "usage": 25, "mirrors": 100, "maps": 40}
PLANNER_GAMES = {"black-plague": 12, "dceased": 22}

NEED_SPAWN_POINTS = {
    "big-game-hunting": "an abomination must die, and none need ever come",
    "the-hellhole": "spawn tokens move only as necromancers die, and too few come",
}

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


def quests(bench: Bench) -> None:
    """The tactician on each mission"""
    tuned = {mission for mission, _ in CELLS}
    for game, heroes in PARTY.items():
        results = bench.run(game, bench.size("quests"), heroes=heroes)
        rows = results.summary().to_dicts()
        labels = [load_scenario(row["mission"]).difficulty for row in rows]
        printed = game == "black-plague"  # the other missions and their labels are our own
        lines = [
            {
                "Mission": row["mission"],
                "Printed" if printed else "Our label": label,
                "Tuning": "tuned on" if row["mission"] in tuned else "held out",
                **record(row),
                "Mean rounds": f"{row['mean_rounds']:.1f}",
                "Top loss": row["top_loss"] or "",
                **({"Target": at_least(row["win_rate"], LEAST_WINS[label])} if printed else {}),
            }
            for row, label in zip(rows, labels, strict=True)
        ]
        show(lines, f"{game}, {heroes} heroes:")
        ranks = [list(LEAST_WINS).index(label) for label in labels]
        rho, chance = rank_correlation(ranks, [row["win_rate"] for row in rows])
        print(
            f"Spearman's correlation of win rate with difficulty is {rho:+.2f} (p = {chance:.2f}); -1 would be ideal.\n"
        )


def calm(bench: Bench) -> None:
    """With spawn points off"""
    lines = []
    for game, heroes in PARTY.items():
        results = bench.run(game, bench.size("calm"), heroes=heroes, set={"rules.spawn_points": False})
        for row in results.summary().to_dicts():
            excuse = NEED_SPAWN_POINTS.get(row["mission"])
            target = f"none: {excuse}" if excuse else at_least(row["win_rate"], 0.95)
            lines.append(
                {"Mission": row["mission"], **record(row), "Top loss": row["top_loss"] or "", "Target": target}
            )
    show(lines)


def timeouts(bench: Bench) -> None:
    """Timeouts, with 1 to 6 heroes on every mission"""
    games = pl.concat(bench.pooled(game, bench.size("timeouts"), heroes=range(1, 7)) for game in GAMES)

    def outcomes(*by: str) -> list[dict[str, Any]]:
        counts = {"wins": (pl.col("outcome") == "win").sum(), "timeouts": (pl.col("outcome") == "timeout").sum()}
        return games.group_by(by, maintain_order=True).agg(games=pl.len(), **counts).to_dicts()

    lines = [
        {
            "Game": row["game"],
            "Heroes": row["hero_count"],
            "Games": row["games"],
            "Won": share(row["wins"], row["games"]),
            "Timed out": share(row["timeouts"], row["games"]),
            "Target": mark("under 1%", row["timeouts"] < 0.01 * row["games"]),
        }
        for row in outcomes("game", "hero_count")
    ]
    show(lines)
    stalled = [row for row in outcomes("mission", "hero_count") if row["timeouts"]]
    cells = [f"{row['mission']} with {row['hero_count']} ({row['timeouts']} of {row['games']})" for row in stalled]
    print(f"Cells with any timeout: {', '.join(cells) or 'none'}.\n")


def ladder(bench: Bench) -> None:
    """Each rung against the one below, on the same seeds of every mission"""
    lines, saves = [], []
    for game, heroes in PARTY.items():
        few = max(round(PLANNER_GAMES[game] * bench.planner_scale), 1)
        games = pl.concat(
            [
                bench.pooled(game, bench.size("ladder"), heroes=heroes, strategy=RUNGS[:-1]),
                bench.pooled(game, few, heroes=heroes, strategy=RUNGS[-1]),
            ]
        )
        won = games.with_columns(won=(pl.col("outcome") == "win").cast(int)).pivot(
            "strategy", index=["mission", "index"], values="won"
        )
        for lower, upper in pairwise(RUNGS):
            below, above = won.select(lower, upper).drop_nulls().to_numpy().T
            gain = paired(above - below)
            lines.append(
                {
                    "Game": game,
                    "Rung": f"{upper} over {lower}",
                    "Pairs": len(above),
                    "Won": f"{above.mean():.1%} to {below.mean():.1%}",
                    "Gain, in points": points_figures(gain._asdict()),
                    "Target": mark("above 0", gain.difference > 0) + (", within noise" if not gain.sign else ""),
                }
            )
        saves.append({"Game": game, **losses_saved(below, above)})
    show(lines)
    show(saves, "The tactician's losses that the planner saves, net of its wins that the planner loses:")


def losses_saved(tactician: np.ndarray, planner: np.ndarray) -> dict[str, object]:
    """The interval is that of the paired gain, over the share of games that the tactician lost."""
    losses = int((tactician == 0).sum())
    counts = {"Losses": losses, "Saved": int((planner > tactician).sum()), "Lost": int((planner < tactician).sum())}
    if not losses:
        return counts | {"Net share": "", "Target": "no losses to save"}
    net = Difference(*(min(end * len(planner) / losses, 1.0) for end in paired(planner - tactician)))
    return counts | {"Net share": share_figures(net._asdict(), "difference"), "Target": at_least(net.difference, 0.2)}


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
        lines = list(usage_lines(game, usage_counts(usual), usage_counts(usual, at_red)))
        show(
            lines,
            f"{game}: {bench.size('usage')} usual games of each mission, and as many started at Red with skills "
            "drawn by lot. Chosen counts the usual games' skill choices. What is passive is never offered.",
        )
        unexplained = [line["Item"] for line in lines if line["Why never used"] == "UNEXPLAINED"]
        print(f"{mark('No zero unexplained', not unexplained)}{''.join(f', {item}' for item in unexplained)}.\n")


def usage_counts(*tables: pl.DataFrame) -> Counts:
    totals = pl.concat(tables).group_by("group", "item").agg(pl.sum("offered", "used"))
    return defaultdict(lambda: (0, 0), {row[:2]: row[2:] for row in totals.iter_rows()})


def usage_lines(game: str, usual: Counts, both: Counts) -> Iterable[dict[str, object]]:
    box = load_box(game)
    for item in [*box.skills.values(), *sorted(box.cards.values(), key=lambda card: card.kind)]:
        is_card = isinstance(item, Card)
        offered, used = both["card" if is_card else "skill", item.id]
        choices, chosen = (0, 0) if is_card else usual["learnt", item.id]
        yield {
            "Kind": item.kind if is_card else "skill",
            "Item": item.id,
            "Chosen": f"{chosen} of {choices}" if choices >= max(chosen, 1) else "",
            "Offered": offered,
            "Used": used,
            "Why never used": "" if used else excuse_for(item, box.heroes.values()),
        }


def excuse_for(item: Card | Skill, heroes: Iterable[Character]) -> str:
    types = {effect.type for effect in item.effects}
    if types and types <= UNCOUNTED.keys():
        return UNCOUNTED[min(types)]
    if isinstance(item, Card):
        return "UNEXPLAINED" if types or item.attacks or item.armor or item.door else "has no use of its own"
    taught = any(item.id in level for hero in heroes for level in hero.skills)
    return "UNEXPLAINED" if taught else "no shipped hero has it"


def mirrors(bench: Bench) -> None:
    """Each mission against its mirror image"""
    scenarios = [load_scenario(mission, hero_count=PARTY[game]) for game in GAMES for mission in find_missions(game)]
    sides = Parallel(bench.jobs)(
        delayed(wins)(side, seed, bench.size("mirrors"))
        for seed, scenario in enumerate(scenarios, bench.seed)
        for side in (scenario, mirrored(scenario))
    )
    pairs = {scenario.id: (sides[2 * n], sides[2 * n + 1]) for n, scenario in enumerate(scenarios)}
    pairs["all together"] = np.concatenate(sides[::2]), np.concatenate(sides[1::2])
    lines = []
    for mission, (printed, flipped) in pairs.items():
        change = paired(flipped - printed, len(pairs))
        lines.append(
            {
                "Mission": mission,
                "Pairs": len(printed),
                "Won": f"{printed.mean():.1%}",
                "Mirrored": f"{flipped.mean():.1%}",
                "Change, in points": points_figures(change._asdict()),
                "Target": mark("no change shown", not change.sign),
            }
        )
    show(lines, "The intervals are widened so that all hold at once:")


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
            # One game on each, so that the games are independent.
            runs = [bench.run(missions, 1, heroes=heroes, set={"rules.spawn_points": on}) for on in (True, False)]
            usual, quiet = (run.win_rates(by="game").row(0, named=True) for run in runs)
            stalled = usual["timeouts"] + quiet["timeouts"]
            lines.append(
                {
                    "Game": game,
                    "Shape": shape,
                    "Maps": len(missions),
                    "Won": share_figures(usual),
                    "Won, spawn points off": share_figures(quiet),
                    "Timeouts": stalled,
                    "Targets": f"{at_least(quiet['win_rate'], 0.95)}; "
                    + mark("timeouts under 1%", stalled < 0.01 * 2 * len(missions)),
                }
            )
    show(
        lines, "Take every objective and leave by the exit. Each map is played once with spawn points and once without:"
    )


def record(row: dict[str, Any]) -> dict[str, object]:
    return {"Games": row["games"], "Won": share_figures(row), "Timeouts": row["timeouts"]}


def share(count: int, games: int) -> str:
    low, high = wilson(count, games)
    return share_figures({"win_rate": count / games, "low": low, "high": high})


def mark(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else '**missed**'}"


def at_least(measured: float, least: float) -> str:
    return mark(f"{least:.0%}", measured >= least)


def show(lines: Sequence[dict[str, object]], caption: str = "") -> None:
    rows = [list(lines[0]), ["---"] * len(lines[0]), *(line.values() for line in lines)]
    table = "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
    print(f"{caption}\n\n{table}\n".lstrip(), flush=True)


SECTIONS: dict[str, Callable[[Bench], None]] = {
    section.__name__: section for section in (quests, calm, timeouts, ladder, mirrors, maps, usage)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--scale", type=float, default=1.0, help="times the usual number of games, but the planner's")
    parser.add_argument("--planner-scale", type=float, default=1.0, help="times the usual number of the planner's")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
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
