"""What each death is put down to."""

import pytest

from simulator.analysis.wording.endings import CAUSES
from simulator.core.records.tally import Tally
from simulator.core.rules import deaths
from simulator.core.rules.horde import activate_against
from simulator.play.record import Record
from simulator.testing import Position
from tests.manual.pages import DOCS


def frail(game, grid=". . .", heroes=("hero",), **keys):
    """Everyone is a wound from death."""
    p = Position.on_grid(game, grid, heroes=heroes if isinstance(heroes, dict) else list(heroes), **keys)
    for hero in p.heroes:
        p.set_hero(hero.name, wounds=hero.health - 1)
    return p


def deaths_in(p, step):
    state = p._state
    state.watcher = tally = Tally(state.catalog, state.catalog.seats)
    step(p)
    rows = Record(state, tally).hero_rows()
    return [(row["hero"], row["death_cause"], row["killer"]) for row in rows if row["death_round"] is not None]


@pytest.mark.parametrize(
    ("game", "enemies", "killer"),
    [
        ("black-plague", {"walker": 2, "abomination": 1}, "walker"),
        ("black-plague", {"walker": 1, "abomination": 1}, "abomination"),
        ("dceased", {"walker": 1, "brute": 2}, "brute"),
    ],
)
def test_an_activation_is_put_down_to_the_type_that_dealt_most(game, enemies, killer):
    p = frail(game).add_enemies("A1", **enemies).add_enemies("C1", walker=5)
    assert deaths_in(p, Position.activate_enemies) == [("hero", "activation", killer)]


@pytest.mark.parametrize("game", ["black-plague", "dceased"])
@pytest.mark.parametrize(
    ("line", "figures", "cause"),
    [("activation runner", 9, "extra-activation"), ("2 runner", 2, "shortage"), ("rush 1 runner", 9, "rush")],
)
def test_a_spawn_card_that_kills(game, line, figures, cause):
    card = {"new": True, "count": 1, **dict.fromkeys(["blue", "yellow", "orange", "red"], line)}
    pack = {"spawn_cards": {"mine": card}, "enemies": {"runner": {"figures": figures}}}
    p = frail(game, spawns=["B1"], rules=pack).add_enemies("A1", runner=1).cards("mine")
    assert deaths_in(p, Position.spawn_step) == [("hero", cause, "runner")]


def test_friendly_fire_names_the_hero_who_shot():
    p = frail("black-plague", heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["short-bow"])
    p.add_enemies("B1", walker=1)._state.scripted_dice = (1,)
    assert deaths_in(p, lambda p: p.do("attack", zone="B1")) == [("friend", "friendly-fire", "hero")]


def test_fire_names_the_hero_who_lit_it():
    p = frail("black-plague", heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["torch"]).add_token("B1", "bile")
    assert deaths_in(p, lambda p: p.do("use", zone="B1")) == [("friend", "fire", "hero")]


def test_a_riposte():
    p = frail("dceased").add_enemies("A1", catwoman=1)
    assert deaths_in(p, lambda p: p.do("attack")) == [("hero", "riposte", "catwoman")]


def test_an_ambush():
    trigger = {"event": "round-end", "effects": [{"type": "place-enemy", "enemy": "hawkman", "at": "C1"}]}
    p = frail("dceased", triggers=[trigger], set={"enemies.hawkman.ambushes": 4})
    assert deaths_in(p, Position.end_round) == [("hero", "ambush", "hawkman")]


def test_a_lure():
    p = frail("black-plague").add_enemies("A1", fatty=1)
    assert deaths_in(p, lambda p: activate_against(p._state, 0, p._state.heroes[0])) == [("hero", "lure", "fatty")]


def test_a_special_rule_has_no_killer():
    p = frail("black-plague", triggers=[{"event": "round-end", "effects": [{"type": "wound", "who": "living"}]}])
    assert deaths_in(p, Position.end_round) == [("hero", "effect", None)]


def test_every_cause_has_words_and_is_in_the_manual():
    causes = {value for name, value in vars(deaths).items() if name.isupper()}
    assert causes == set(CAUSES)
    assert [cause for cause in causes if f"`{cause}`" not in (DOCS / "why-we-lose.md").read_text("utf-8")] == []
