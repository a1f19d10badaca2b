"""Packs, missions and settings laid over a game."""

import pytest

from simulator.content import ContentError, ContentWarning, load_box, load_scenario, stand_ins
from simulator.errors import InputError
from simulator.model.cards import Attack
from simulator.model.enemies import SpawnLine
from tests.manual.pages import toml_examples

pytestmark = pytest.mark.filterwarnings("error")

PIKE = {"new": True, "attack": {"type": "melee", "range": [0, 0], "dice": 2, "accuracy": 4, "damage": 1}}


def box(*packs):
    return load_box("black-plague", packs)


def test_the_manuals_pack(cellar):
    pack = toml_examples("packs.md")[0]
    changed = box(pack)
    assert changed.rules.banned_actions == ("search",)
    assert changed.cards["hammer"].attacks == (Attack("melee", 0, 0, dice=1, accuracy=2, damage=2, dual=True),)
    pike, recruit = changed.cards["pike"], changed.heroes["recruit"]
    assert (pike.count, pike.slot, pike.source) == (1, "hand", "user")
    assert (recruit.skills, recruit.equipment) == (((), (), (), ()), ("pike",))
    assert "recruit" not in load_scenario(cellar, packs=[pack]).pool
    assert load_scenario(cellar, packs=[pack], pool="Recruit,ann").pool == ("ann", "recruit")


def test_an_item_left_alone_follows_the_items_that_it_names():
    def walkers(box):
        return [line for card in box.spawn_cards.values() for line in card.lines if line.enemy == "walker"]

    assert len(walkers(box({"enemies": {"walker": {"spawns_as": "runner"}}}))) < len(walkers(box()))
    untagged = {"equipment": {key: {"tags": []} for key, card in box().cards.items() if "bows" in card.tags}}
    with pytest.raises(ContentError, match=r"plenty-of-arrows.* unknown card or tag 'bows'"):
        box(untagged)


def test_pools(cellar):
    assert [len(load_scenario(cellar, pool=pool).pool) for pool in (None, ["extra"], ["base", "karl"], "all")] == [
        6,
        8,
        7,
        14,
    ]
    with pytest.raises(InputError, match="did you mean 'extra'"):
        load_scenario(cellar, pool=["extras"])


def test_later_layers_win_and_a_mission_says_when_it_overrules_a_pack(cellar):
    packs = [
        {"rules": {"actions": 4, "searches": 2, "backpack": 1}},
        {"name": "Late", "rules": {"actions": 5, "searches": 3}},
    ]
    with pytest.warns(ContentWarning, match="rules.actions: the mission overrules the pack Late") as caught:
        rules = load_scenario(
            cellar | {"rules": {"actions": 6, "searches": 3, "leaving_cost": 2}},
            packs=packs,
            settings={"leaving_cost": "0"},
        ).rules
    assert len(caught) == 1
    assert (rules.backpack, rules.searches, rules.actions, rules.leaving_cost) == (1, 3, 6, 0)


def test_loading_changes_neither_its_input_nor_the_game(cellar):
    before, written = load_scenario(cellar), repr(cellar)
    load_scenario(cellar, packs=[{"equipment": {"torch": {"effects": {"add": {"type": "slippery"}}}}}])
    assert (load_scenario(cellar), repr(cellar)) == (before, written)


def test_lists_are_replaced_unless_edited():
    first = {"rules": {"banned_actions": ["search", "trade"]}}
    assert box(first, {"rules": {"banned_actions": ["reload"]}}).rules.banned_actions == ("reload",)
    edit = {"rules": {"banned_actions": {"add": ["reload"], "remove": "Search"}}}
    assert box(first, edit).rules.banned_actions == ("trade", "reload")
    with pytest.raises(ContentError, match="cannot remove 'Search'; the list has nothing"):
        box(edit)
    assert box({"equipment": {"torch": {"effects": {"2": {"range": 3}}}}}).cards["torch"].effects[1].range == 3


def test_a_key_can_depend_on_the_hero_count(cellar):
    pack = {
        "rules": {"actions": {"by_heroes": {"1-2": 5, "2": 4}}},
        "by_heroes": {"5+": {"enemies": {"walker": {"figures": 50}}}},
    }
    cellar["map"]["spawns"] = ["A2", {"by_heroes": {"5-6": "E2"}}]
    cellar["map"]["enemies"][0]["count"] = {"by_heroes": {"1-4": 1, "5-6": 3}}
    seen = []
    for count in (1, 2, 3, 5):
        scenario = load_scenario(cellar, hero_count=count, packs=[pack])
        walker = next(enemy for enemy in scenario.enemies if enemy.id == "walker")
        seen.append((scenario.rules.actions, walker.figures, len(scenario.map.spawns), scenario.map.enemies[0].count))
    assert seen == [(5, 35, 1, 1), (4, 35, 1, 1), (3, 35, 1, 1), (3, 50, 2, 3)]


def test_extends_changes_one_thing(write):
    write("parent.toml", 'extends = "the-shepherds"\ndeadline = 20\n[map]\ndoors = { remove = ["E3-D3"] }')
    child = load_scenario(write("child.toml", 'extends = "parent.toml"\nmap.spawns = { remove = "e1", add = "C1" }'))
    shipped = load_scenario("the-shepherds")
    assert (child.id, child.name, child.source, child.deadline) == ("child", "Child", "user", 20)
    assert [child.map.zones[token.zone].name for token in child.map.spawns] == ["I5", "A5", "C1"]
    assert len(child.map.doors) == len(shipped.map.doors) - 1
    assert (child.goals, child.triggers) == (shipped.goals, shipped.triggers)


def test_a_pack_can_extend_packs():
    rules = box({"extends": ["no-split", "no-shortage"], "rules": {"split_ties": "players"}}).rules
    assert (rules.split, rules.shortage, rules.split_ties) == ("together", "none", "players")


def test_settings_as_typed_on_the_command_line(cellar):
    settings = {
        "equipment.short_bow.attack.range": "0-2",
        "rules.overkill": "false",
        "banned_actions": '["trade", "reload"]',
        "actions": "4",
        "deadline": "9",
        "map.enemies.1.count": "5",
        "map.spawns.add": "E2",
    }
    scenario = load_scenario(cellar, settings=settings)
    assert next(card for card in scenario.cards if card.id == "short-bow").attacks[0].max_range == 2
    assert (scenario.rules.overkill, scenario.rules.banned_actions, scenario.rules.actions) == (
        False,
        ("trade", "reload"),
        4,
    )
    assert (scenario.deadline, scenario.map.enemies[0].count, len(scenario.map.spawns)) == (9, 5, 3)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("rules.splt", "even", "did you mean 'split'"),
        ("splt", "even", "did you mean 'split'"),
        ("split", "evn", "did you mean 'even'"),
        ("equipment.hamer.count", 1, "did you mean 'hammer'"),
        ("goals.0.count", 1, "numbered 1 to 2"),
        ("heroes", 4, "use --heroes"),
        ("banned_actions", "[trade", "cannot read"),
    ],
)
def test_bad_settings(cellar, key, value, message):
    with pytest.raises(InputError, match=message):
        load_scenario(cellar, settings={key: value})


def test_a_pack_keeps_to_its_game_and_its_keys(cellar):
    with pytest.raises(ContentError, match="is for dceased, not black-plague"):
        load_scenario(cellar, packs=[{"game": "dceased"}])
    with pytest.raises(ContentError, match="'deadline' belongs in a mission"):
        load_scenario(cellar, packs=[{"deadline": 3}])


def test_new_on_a_known_id_replaces_it_with_a_warning():
    with pytest.warns(ContentWarning, match="'hammer' exists already"):
        hammer = box({"equipment": {"hammer": PIKE}}).cards["hammer"]
    assert (hammer.starting, hammer.door, hammer.source) == (0, 0, "user")


def test_spawn_lines_in_words_and_by_key():
    lines = {
        "blue": "Rush 3 Walkers",
        "yellow": {"count": 7},
        "orange": "enrage 1 walker into runner",
        "red": "0 brute",
    }
    assert load_box("dceased", [{"spawn_cards": {"brute-rush": lines}}]).spawn_cards["brute-rush"].lines == (
        SpawnLine("rush", "walker", 3),
        SpawnLine("rush", "brute", 7),
        SpawnLine("enrage", "walker", 1, "runner"),
        SpawnLine(),
    )


def test_effects_get_their_usual_moment():
    effects = [
        {"type": "dice"},
        {"type": "dice", "actions": 1, "also": [{"type": "roll"}]},
        {"type": "heal"},
        {"type": "block"},
    ]
    made = box({"skills": {"lucky": {"effects": effects}}}).skills["lucky"].effects
    assert [effect.when for effect in (*made, *made[1].also)] == ["always", "attack", "turn", "wounded", "attack"]


def test_real_figures_clear_stand_in_marks(cellar):
    sling = PIKE | {"source": "fan", "count": 2, "stand_ins": ["attack.dice", "count"]}
    guesses = {"source": "stand-in", "equipment": {"pike": PIKE, "sling": sling}}
    assert stand_ins(load_scenario(cellar)) == {}
    assert stand_ins(load_scenario(cellar, packs=[guesses])) == {"equipment": ("pike", "sling")}

    some = box(guesses, {"equipment": {key: {"attack": {"dice": 2}} for key in ("pike", "sling")}}).cards
    assert (some["pike"].source, some["sling"].stand_ins) == ("stand-in", ("count",))

    real = {"equipment": {"pike": {"attack": PIKE["attack"]}, "sling": {"count": 1, "attack": {"dice": 1}}}}
    assert stand_ins(load_scenario(cellar, packs=[guesses, real])) == {}
    assert len(stand_ins(load_scenario(cellar, packs=[guesses, real | {"source": "stand-in"}]))["equipment"]) == 2


def test_marks_on_one_effect_and_marks_that_are_rewritten():
    effects = [{"type": "heal"}, {"type": "hide", "range": 1}]
    guess = {
        "skills": {"ward": {"new": True, "effects": effects, "stand_ins": ["effects.1.amount", "effects.2.range"]}}
    }
    corrected = {"skills": {"ward": {"effects": {"2": {"range": 2}}}}}
    rewritten = {"skills": {"ward": {"stand_ins": ["effects.2.range"]}}}
    assert box(guess, corrected).skills["ward"].stand_ins == ("effects.1.amount",)
    assert box(guess, rewritten).skills["ward"].stand_ins == ("effects.2.range",)


def test_what_extends_a_stand_in_is_one(write, cellar_text):
    write("invented.toml", f'source = "stand-in"\n{cellar_text}')
    assert stand_ins(load_scenario(write("mine.toml", 'extends = "invented.toml"'))) == {"mission": ("mine",)}
