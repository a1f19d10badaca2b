"""A few whole games, and the signature of a fixed batch. They change whenever play does.

When that is meant, read the difference and store it: `pytest tests/golden --update-golden`.
The bots here make every choice themselves, so tuning the shipped ones changes nothing.
"""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import simulator as sim
from simulator.content import GAMES, find_missions, load_scenario
from simulator.play import Table
from simulator.testing import Position
from strategies import Random

HERE = Path(__file__).parent
LIKES = ["attack", "take-objective", "rescue", "collect", "reload", "open-door", "use", "search", "gain-trait", "move"]
UNTOLD = ("action", "turn-start", "turn-end", "zone-entered", "round-end")


class Plodder(sim.Strategy):
    """Does the first thing that it likes, and walks towards the nearest goal. It lasts longer than random play."""

    def choose_action(self, view, actions):
        for kind in LIKES:
            liked = [action for action in actions if action.kind == kind and action.ability != "charge"]
            if kind == "attack":
                liked = [it for it in liked if it.zone == view.hero().zone or not view.heroes_in(it.zone)]
            if kind == "move" and liked:
                return min(liked, key=lambda move: self.distance_left(view, move.zone))
            if liked and (kind != "use" or view.random.random() < 0.3):
                return liked[int(view.random.random() * len(liked))]
        return actions[-1]

    def distance_left(self, view, zone):
        goals = view.objectives or [place for goal in view.goals for place in goal.zones]
        ways = [view.distance(zone, goal, through_doors=True) for goal in goals]
        return min((way for way in ways if way is not None), default=0)

    def choose(self, view, options):
        return options[int(view.random.random() * len(options))]


@pytest.fixture
def stored(request):
    def compare(name, lines):
        text = "\n".join(lines) + "\n"
        if request.config.getoption("--update-golden"):
            (HERE / name).write_text(text, encoding="utf-8")
        assert text == (HERE / name).read_text(encoding="utf-8"), "if play is meant to change, use --update-golden"

    return compare


def told(event):
    parts = [event.kind, event.subject, event.amount != 1 and f"({event.amount})", event.zone and f"in {event.zone}"]
    return "    " + " ".join(filter(None, parts))


@pytest.mark.parametrize(
    ("mission", "heroes"),
    [("danse-macabre", "ann,silas"), ("big-game-hunting", "baldric,clovis,samson"), ("first-night", "batman,cyborg")],
)
def test_golden_game(stored, mission, heroes):
    p = Position(mission, heroes, strategy=Plodder, seed=1).checked()
    lines = [f"{hero.name} starts in {hero.zone} with {', '.join(hero.cards) or 'no cards'}" for hero in p.heroes]
    while not p.outcome:
        with p._step():
            action = p._advice()
            lines.append(f"round {p.round}, {p.active}: {action}")
            p.game._take(action)
        lines += [f"    {roll.purpose} roll {' '.join(map(str, roll.dice))} for {roll.needs}+" for roll in p.rolls]
        lines += [told(event) for event in p.events if event.kind not in UNTOLD]
    stored(f"{mission}.txt", lines)


@pytest.mark.parametrize("game", GAMES)
def test_batch_signature(stored, game):
    """Everything that is recorded of each game goes in, down to what each card was used for."""
    lines = ["mission              bot      rounds decisions kills signature"]
    for mission in find_missions(game):
        scenario = load_scenario(mission, hero_count=4, pool="all")
        for bot, games in ((Random(), 3), (Plodder(), 1)):
            records = [Table(scenario, strategy=bot).play(1, index, usage=True) for index in range(games)]
            rows = [record.row() for record in records]
            whole = repr(
                [(row, it.hero_rows(), it.round_rows(), it.usage_rows()) for row, it in zip(rows, records, strict=True)]
            )
            totals = [sum(row[column] for row in rows) for column in ("rounds", "decisions", "kills")]
            lines.append("{:20} {:8} {:6} {:9} {:5} {:.16}".format(mission, bot.name, *totals, digest(whole)))
    stored(f"signature-{game}.txt", [*lines, f"signature {digest(repr(lines))}"])


def digest(text):
    return sha256(text.encode()).hexdigest()


@pytest.mark.skipif(not sim.COMPILED or "INTERPRETED_RUN" in os.environ, reason="this run is the interpreted one")
def test_the_interpreted_source_gives_the_same_files(request):
    root = request.config.rootpath
    paths = os.pathsep.join(filter(None, [str(root), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", str(HERE)]
    run = subprocess.run(
        command,
        cwd=root,
        env=os.environ | {"PYTHONPATH": paths, "INTERPRETED_RUN": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "hordesim: interpreted" in run.stdout
    assert run.returncode == 0, run.stdout
