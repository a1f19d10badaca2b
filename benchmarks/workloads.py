"""The work that speed.py times. Libraries are imported on use, so that a process can first choose its hordesim."""

import logging
import random
import re
import resource
import sys
import time
import tomllib
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

HEROES = 6
MID_GAME_ROUNDS = 4
MID_GAME_STEPS = 500  # about half of a random game of Catan

logging.getLogger("simulator").setLevel(logging.ERROR)


class Sample(NamedTuple):
    seconds: float
    steps: int
    games: int = 0

    @property
    def rate(self) -> float:
        return self.steps / self.seconds


def prefer(folder: Path | None) -> None:
    if folder:
        sys.path.insert(0, str(folder))


def is_compiled() -> bool:
    import simulator as sim

    return sim.COMPILED


def build_steps() -> list[str]:
    from simulator import native

    return native.build_steps()


def run(mission, bot: str, *, games: int, seed: int, jobs: int = 1, clock=time.process_time) -> Sample:
    import simulator as sim

    began = clock()
    rows = sim.run(mission, heroes=HEROES, strategy=bot, games=games, seed=seed, jobs=jobs, progress=False).games
    return Sample(clock() - began, rows["decisions"].sum(), games)


def forks(mission: str, *, seconds: float, seed: int) -> Sample:
    import simulator as sim

    game = sim.new_game(mission, heroes=HEROES, seed=seed)
    game.play(rounds=MID_GAME_ROUNDS)
    assert not game.over
    return _repeated(game.fork, seconds)


def footprint(mission, games: dict[str, int]) -> tuple[dict[str, float], int, float]:
    """Each bot's decisions a second in a saved run, the most enemies seen, and this process's peak megabytes."""
    import simulator as sim

    rates, enemies = {}, 0
    for bot, count in games.items():
        run(mission, bot, games=1, seed=0)
        with TemporaryDirectory() as folder:
            began = time.process_time()
            results = sim.run(mission, heroes=HEROES, strategy=bot, games=count, jobs=1, out=folder, progress=False)
            seconds = time.process_time() - began
            rows = results.scan("games").select("decisions", "peak_enemies").collect()
        rates[bot], enemies = rows["decisions"].sum() / seconds, max(enemies, rows["peak_enemies"].max())
    return rates, enemies, _peak_megabytes()


def long_run(mission: str, games: int) -> float:
    """This process's peak megabytes, once it has played, saved, opened and summed up so many random games."""
    import simulator as sim

    with TemporaryDirectory() as folder:
        sim.run(mission, heroes=HEROES, strategy="random", games=games, jobs=1, out=folder, progress=False)
        assert sim.load(folder).win_rates()["games"].sum() == games
    return _peak_megabytes()


def tenfold_map(mission: str) -> dict:
    """Ten copies of the map, one under another, each with its own rooms, doors and objectives."""
    from simulator.content import load_scenario
    from simulator.names import cell_name

    plan = load_scenario(mission).map
    words = [plan.zones[zone].label for zone in plan.cells]
    rows = [" ".join(words[first : first + plan.width]) for first in range(0, len(words), plan.width)]
    names = [cell_name(cell % plan.width, cell // plan.width) for cell in range(len(words))]
    board = _mission_file(mission)["map"] | {"openings": [f"{names[one]}-{names[two]}" for one, two in plan.openings]}

    def in_copy(text: str, copy: int) -> str:
        text = re.sub(r"\b[a-z]\w*", lambda room: room[0] + "x" * copy, text)
        return re.sub(r"\b([A-Z])(\d+)", lambda cell: f"{cell[1]}{int(cell[2]) + copy * len(rows)}", text)

    def tenfold(texts: list[str]) -> list[str]:
        return [in_copy(text, copy) for copy in range(10) for text in texts]

    lists = {key: tenfold(board[key]) for key in ("openings", "doors", "objectives")}
    return {"format": 1, "extends": mission, "map": {"grid": "\n".join(tenfold(rows)), **lists}}


def tenfold_horde(mission: str) -> dict:
    """Ten spawn tokens for each one, and ten times the miniatures."""
    file = _mission_file(mission)
    heavy = {"black-plague": "fatty", "dceased": "brute"}[file["game"]]
    enemies = {"walker": {"figures": 350}, "runner": {"figures": 140}, heavy: {"figures": 140}}
    return {"format": 1, "extends": mission, "map": {"spawns": file["map"]["spawns"] * 10}, "enemies": enemies}


def catanatron(*, games: int, seed: int) -> Sample:
    began, steps = time.process_time(), 0
    for index in range(games):
        game = _catan(seed << 20 | index)
        game.play()
        steps += len(game.state.actions)
    return Sample(time.process_time() - began, steps, games)


def catanatron_copies(*, seconds: float, seed: int) -> Sample:
    game = _catan(seed)
    while len(game.state.actions) < MID_GAME_STEPS and game.winning_color() is None:
        game.play_tick()
    return _repeated(lambda _: game.copy(), seconds)


def backgammon(*, games: int, seed: int) -> Sample:
    """Dice rolls are played but not counted, as ours are not."""
    import pyspiel

    rules, luck = pyspiel.load_game("backgammon"), random.Random(seed)
    began, steps = time.process_time(), 0
    for _ in range(games):
        state = rules.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(luck.choice(state.legal_actions()))
                steps += 1
    return Sample(time.process_time() - began, steps, games)


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _catan(seed: int):
    from catanatron import Color, Game, RandomPlayer

    return Game([RandomPlayer(color) for color in Color], seed=seed + 1)  # it takes 0 for no seed


def _repeated(work: Callable[[int], object], seconds: float) -> Sample:
    began, times = time.process_time(), 0
    while (took := time.process_time() - began) < seconds or not times:
        for number in range(times, times + 200):
            work(number)
        times += 200
    return Sample(took, times)


def _mission_file(mission: str) -> dict:
    (path,) = Path(str(files("simulator"))).glob(f"games/*/missions/{mission}.toml")
    return tomllib.loads(path.read_text("utf-8"))
