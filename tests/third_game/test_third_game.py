"""A game that mixes the mechanisms of both shipped ones needs only a spec, a pack and a mission."""

from pathlib import Path

import pytest

import simulator as sim
from simulator.content import ContentError, load_scenario
from simulator.core.basics import Basics
from simulator.core.kinds.spec import GameSpec
from simulator.core.rules.horde import activation_step
from simulator.core.rules.spawning import spawn_step
from simulator.games.registry import GAMES
from simulator.mechanisms.nearest_target import NearestTarget
from simulator.mechanisms.noise import Noise
from simulator.mechanisms.power import Power
from simulator.mechanisms.searching import Searching
from simulator.mechanisms.slots import Slots
from simulator.mechanisms.special_cards import SpecialCards
from simulator.mechanisms.traits import Traits
from simulator.play import Table, load_strategy
from simulator.testing import Position, fuzz

CATACOMBS = GameSpec(
    "catacombs",
    "Catacombs",
    hero_count=2,
    mechanisms=(Basics, Noise, Searching, Slots, Power, Traits, SpecialCards),
    enemy_phase=(spawn_step, activation_step),
    folder=Path(__file__).parent,
)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(GAMES, "catacombs", CATACOMBS)


def test_it_offers_the_actions_of_its_mechanisms_and_no_others():
    kinds = {action.kind for action in Position("the-crypt", "knight,witch").actions()}
    assert kinds == {"move", "search", "trade", "make-noise", "discard", "power-up", "gain-trait", "end-turn"}


def test_its_phases_come_in_its_own_order():
    assert Position("the-crypt").cards("ghouls").end_round().enemies.keys() == {"C3", "D2"}


def test_a_trait_takes_no_room_in_the_backpack():
    p = Position("the-crypt", "knight,witch").checked().set_hero(cards=["mace", "mace", "mace", "mail"])
    assert p.cards("fury").do("gain-trait").hero().cards == ["fury", "mace", "mace", "mace", "mail"]


def test_a_key_of_a_mechanism_that_it_lacks_is_refused():
    with pytest.raises(ContentError, match="has no reloading"):
        load_scenario("the-crypt", settings={"equipment.mace.attack.reload": True})


def test_the_shipped_bots_play_it_and_use_both_games_mechanisms():
    wins, used = {}, set()
    for bot, games in ("random", 20), ("novice", 20), ("tactician", 20), ("planner:simulations=1,rounds=1", 2):
        table = Table(load_scenario("the-crypt"), strategy=load_strategy(bot))
        records = [table.play(1, index, usage=True) for index in range(games)]
        wins[bot.partition(":")[0]] = sum(record.row()["outcome"] == "win" for record in records) / games
        if bot in ("novice", "tactician"):  # the crypt is won in four rounds, so the tactician seldom stops to search
            used |= {row["item"] for record in records for row in record.usage_rows() if row["used"]}
    assert wins["random"] < 0.2 < min(wins["novice"], wins["planner"])
    assert wins["tactician"] > 0.7
    assert {"search", "gain-trait", "second-wind", "fury", "mace"} <= used


def test_it_keeps_the_invariants_and_can_be_run_and_replayed():
    assert fuzz("the-crypt", 10) is None
    assert sim.run("catacombs", games=2, jobs=1, progress=False).games.height == 2
    assert "GAME OVER" in str(sim.replay("the-crypt"))


@pytest.mark.parametrize("hunting", [(), (Noise, NearestTarget)])
def test_a_game_has_exactly_one_way_to_hunt(hunting):
    with pytest.raises(TypeError, match="exactly one"):
        GameSpec("x", "X", hero_count=1, mechanisms=(Basics, *hunting), enemy_phase=(), folder=Path())
