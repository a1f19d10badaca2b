"""Every key of a file is refused, or changes how some game of random play goes."""

import random
from functools import cache

import pytest

from simulator.content import GAMES, ContentError, load_scenario
from simulator.content.schema.cards import EffectTable
from simulator.content.schema.validate import keys_of
from simulator.core.chance import Luck
from simulator.core.game import Game
from simulator.core.state.catalog import Catalog
from simulator.core.state.plugins import Players, Watcher
from tests.content.probes import arena, merged, probes

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

MOST_GAMES = 150


class Dice(Players):
    """Picks a kind of option and then one of that kind, and is slow to end a turn."""

    def __init__(self, seed, log):
        self.random, self.log = random.Random(seed), log

    def pick(self, options):
        self.log.append([(o.kind, o.zone, o.hero, o.card, o.number, o.power, o.enemy, *o.cards) for o in options])
        kind = self.random.choice(sorted({option.kind for option in options}))
        return self.random.choice([option for option in options if option.kind == kind])

    def act(self, state, actions):
        # Noise and Power are left out: they count only by what they lead to.
        self.log.append([(hero.zone, hero.wounds, hero.xp) for hero in state.heroes])
        return self.pick(actions[:-1] if len(actions) > 1 and self.random.random() < 0.9 else actions)

    def answer(self, state, question):
        return self.pick(question.options)


class Log(Watcher):
    def __init__(self, log):
        self.log = log

    def notice(self, state, *what):
        self.log.append(what)

    def rolled(self, state, hero, purpose, dice, needs):
        self.log.append((hero, purpose, len(dice), needs))


class Mission:
    def __init__(self, mission):
        self.catalog, self.played = Catalog(load_scenario(mission), GAMES[mission["game"]]), {}

    def course(self, seed):
        if seed not in self.played:
            log = []
            game = Game(self.catalog, Luck(seed, 1), Dice(seed, log))
            game.watcher = Log(log)
            game.start(("one", "two"))
            game.play(99)
            self.played[seed] = hash(repr(log))
        return self.played[seed]


@cache
def verdicts(game):
    loaded = {}

    def load(changes):
        if repr(changes) not in loaded:
            try:
                loaded[repr(changes)] = Mission(merged(arena(game), changes))
            except ContentError:
                loaded[repr(changes)] = None
        return loaded[repr(changes)]

    def verdict(probe):
        if not (given := load(probe.given)):
            return "refused"
        if not (without := load(probe.without)):
            return "untried"
        return "works" if any(given.course(n) != without.course(n) for n in range(MOST_GAMES)) else "inert"

    return [(probe.word, probe.where, verdict(probe)) for probe in probes(game)]


@pytest.mark.parametrize("game", GAMES)
def test_every_key_is_refused_or_changes_play(game):
    assert [entry for entry in verdicts(game) if entry[2] not in ("works", "refused")] == []


def test_every_key_works_somewhere():
    """So that a probe which is itself wrong cannot pass as a refusal."""
    everything = [entry for game in GAMES for entry in verdicts(game)]
    working = {word for word, _, verdict in everything if verdict == "works"}
    assert {word for word, _, _ in everything} == working
    assert {f"effect.{key}" for key in keys_of(EffectTable)} - working == {"effect.type", "effect.when"}
