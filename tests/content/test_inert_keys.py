"""A key that would do nothing is refused where it is written. test_every_key.py looks for those that are missed."""

import dataclasses
from typing import get_args

import pytest

from simulator.content import ContentError, check, load_box
from simulator.content.mechanisms import words_of
from simulator.content.schema.cards import AttackTable, CardTable, EffectTable, HeroTable
from simulator.content.schema.enemies import EnemyTable
from simulator.content.schema.mission import MapTable
from simulator.content.schema.script import ActionTable
from simulator.content.sheets.exporting import export_sheets
from simulator.content.sheets.importing import import_sheets
from simulator.games.registry import MECHANISMS
from simulator.model.cards import CardKind
from simulator.model.effects import MOMENTS
from simulator.model.rules import Rules
from simulator.model.script import EVENTS

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")

BP, DC = "black-plague", "dceased"
CLUB = {"type": "melee", "dice": 1, "accuracy": 4}
TRAP = {"type": "ambush", "enemies": "walker"}


def test_mechanisms_own_real_words():
    tables = {"attack": AttackTable, "effect": EffectTable, "card": CardTable, "hero": HeroTable}
    tables |= {"enemy": EnemyTable, "action": ActionTable, "map": MapTable}
    words = {
        "rules": [rule.name for rule in dataclasses.fields(Rules)],
        "keys": [f"{name}.{key}" for name, table in tables.items() for key in table.model_fields],
        "moments": MOMENTS,
        "decks": get_args(CardKind),
        "events": EVENTS,
    }
    for group, real in words.items():
        owned = [word for mechanism in MECHANISMS for word in words_of(mechanism)[group]]
        assert sorted(owned) == sorted(set(owned) & set(real))


def test_a_missing_mechanism_is_told_by_line(write):
    text = 'game = "dceased"\n[equipment.lexcorp-repulsor.attack]\nnoisy = false\nreload = true\n[rules]\nbackpack = 5'
    [problem] = check(write("mine.toml", text))
    assert (problem.line, problem.severity) == (4, "error")
    assert problem.message == "'reload' does nothing in dceased, which has no reloading"


def test_a_pack_can_bring_a_mechanism():
    rule = {"rules": {"max_bosses": 1}}
    with pytest.raises(ContentError, match="has no bosses, unless a pack adds some with `boss`"):
        load_box(BP, [rule])
    assert load_box(BP, [rule, {"enemies": {"abomination": {"boss": True}}}]).rules.max_bosses == 1


def gadget(table="equipment", **keys):
    return {table: {"gadget": {"new": True, **keys}}}


@pytest.mark.parametrize(
    ("game", "changes", "key"),
    [
        (BP, {"enemies": {"fatty": {"health": 4, "toughness": 2}}}, "toughness"),
        (BP, {"extends": "abomination-health", "enemies": {"abomination": {"toughness": 4}}}, "toughness"),
        (BP, {"heroes": {"ann": {"skills": {"red": "starts-with-sword"}}}}, "red"),
        (BP, {"heroes": {"ann": {"equipment": "aaahh"}}}, "equipment"),
        (BP, {"heroes": {"ann": {"body": "own"}}}, "body"),
        (BP, gadget("skills", effects={"type": "starts-with", "card": "aaahh"}), "card"),
        (BP, gadget(effects={"type": "starts-with", "card": "axe"}), "type"),
        (BP, gadget(effects=TRAP, starting=1), "starting"),
        (BP, gadget(effects=TRAP, attack=CLUB), "attack"),
        (BP, gadget(effects=[TRAP, {"type": "heal"}]), "type"),
        (BP, gadget(effects=TRAP | {"enemies": ["walker", "fatty"]}), "enemies"),
        (BP, gadget(breaks=3), "breaks"),
        (BP, gadget(door_noisy=False), "door_noisy"),
        (BP, gadget(effects={"type": "block", "when": "turn"}), "when"),
        (BP, gadget(effects={"type": "foresee", "when": "wounded"}), "when"),
        (BP, gadget(level="red"), "level"),
        (BP, gadget(effects={"type": "heal", "phase": "enemies"}), "phase"),
        (BP, gadget(effects={"type": "stun", "range": "anywhere"}), "range"),
        (BP, gadget(effects={"type": "sprint"}), "effects"),
        (BP, gadget(effects={"type": "slay", "enemies": "boss"}), "enemies"),
        (BP, gadget(effects={"type": "draw-more", "action": "move"}), "action"),
        (BP, gadget(effects={"type": "dice", "card": "torch"}), "card"),
        (BP, gadget(effects={"type": "dice", "card": "bows", "attack": "melee"}), "card"),
        (BP, gadget(effects={"type": "point-blank", "attack": "melee"}), "attack"),
        (BP, gadget(effects={"type": "dice", "also": {"type": "roll", "when": "attack"}}), "when"),
        (DC, gadget(effects={"type": "dual", "card": "own"}), "card"),
        (DC, gadget(attack=CLUB | {"dual": True}), "dual"),
        (DC, gadget("objects", effects={"type": "dice"}), "type"),
        (DC, {"pools": {"baes": {"add": "batman"}}}, "baes"),
    ],
)
def test_a_key_that_its_neighbours_leave_unread(game, changes, key):
    [problem] = check({"game": game, **changes})
    assert (problem.severity, problem.key.rpartition(".")[2]) == ("error", key)


def test_a_layer_may_leave_an_earlier_key_unread():
    copy = {"enemies": {"abomination": {"toughness": 3}}}
    unarmed = {"equipment": {"sword": {"attack": False}}}  # which a skill names
    assert load_box(BP, [copy, "abomination-health", unarmed]).enemies["abomination"].health


def test_a_sheet_may_keep_the_games_own_unread_cells(tmp_path):
    sheets = export_sheets(BP, tmp_path / "enemies.csv", packs=["abomination-health"])
    assert import_sheets(sheets)["enemies"] == {"abomination": {"health": [6, 7, 8, 9], "hurt_by": 2}}


def test_a_sheet_is_refused_by_the_cell_of_a_missing_mechanism(write):
    with pytest.raises(ContentError, match=r"cell B2 \(reload\): .* has no reloading"):
        import_sheets([write("equipment.csv", "id,reload\nlexcorp-repulsor,yes\n")])


def test_horde_dice_count_the_bosses_that_they_name():
    box = load_box(DC, [gadget(effects={"type": "horde-dice", "enemies": ["walker", "boss"]})])
    bosses = {key for key, enemy in box.enemies.items() if enemy.boss}
    assert set(box.cards["gadget"].effects[0].enemies) == {"walker", *bosses}


def trigger(effect, event="turn-start", **keys):
    return {"triggers": [{"event": event, "effects": [effect], **keys}]}


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"losses": {"type": "reach-exit", "who": "living", "count": 2}}, "count"),
        ({"losses": {"type": "reach-exit", "who": "any", "count": "all"}}, "count"),
        ({"losses": {"type": "occupy", "at": "A1", "who": "enemies", "clear": True}}, "clear"),
        ({"losses": {"type": "spawns", "outside": True}}, "outside"),
        ({"losses": {"type": "spawns", "count": 0}}, "count"),
        ({"losses": {"type": "event", "event": "round-end", "at": "A1"}}, "at"),
        ({"bystanders": {"nun": {"new": True}}, "losses": {"type": "rescue", "cards": "nun", "count": 2}}, "count"),
        (trigger({"type": "heal"}, "action", subject="power-up"), "subject"),
        (trigger({"type": "heal"}, "enemy-spawned"), "1"),
        (trigger({"type": "give-xp"}, "hero-died"), "1"),
        (trigger({"type": "heal", "who": "living"}, "setup", round=1), "round"),
        (trigger({"type": "wake-spawn", "color": "green", "at": "A2"}), "at"),
        (trigger({"type": "unlock-door", "doors": "B1-B2"}), "doors"),
        (trigger({"type": "give-card", "deck": "trait"}), "deck"),
        (gadget("objects") | trigger({"type": "edit-deck", "card": "gadget"}), "card"),
        ({"map": {"doors": {"1": {"open": True, "locked": True}}}}, "open"),
        ({"map": {"spawns": {"2": {"active": True, "wakes_on": "blue"}}}}, "wakes_on"),
        ({"map": {"building_spawns": "shed"}}, "building_spawns"),
    ],
)
def test_a_missions_key_that_its_neighbours_leave_unread(write, cellar_text, changes, key):
    problems = check({"extends": str(write("cellar.toml", cellar_text)), **changes})
    assert [problem.key.rpartition(".")[2] for problem in problems if problem.severity == "error"] == [key]
