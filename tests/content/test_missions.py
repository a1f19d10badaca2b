"""A mission file means what the manual says."""

import pickle

import pytest

from simulator.content import ContentError, content_hash, default_hero_count, find_missions, load_scenario
from simulator.errors import InputError
from simulator.model.mission import Figures, Objective, Placement, SpawnPoint
from simulator.model.script import Condition, Consequence
from tests.manual.pages import toml_examples

pytestmark = pytest.mark.filterwarnings("ignore::simulator.content.ContentWarning")


def names(scenario, zones):
    return [scenario.map.zones[zone].name for zone in zones]


def test_the_manuals_example(cellar):
    assert cellar == toml_examples("missions.md")[0]
    scenario = load_scenario(cellar)
    board = scenario.map
    assert (scenario.id, scenario.deadline, scenario.hero_count, scenario.source) == ("cellar-run", 30, 6, "user")
    assert board.cells == (0, 0, 1, 2, 3, 4, 5, 6, 7, 8)
    assert [zone.kind for zone in board.zones[:4]] == ["room", "room", "street", "room"]
    assert names(scenario, board.starts + board.exits) == ["B2", "E2"]
    assert board.openings == ((1, 2),)
    assert [(door.zones, door.cells) for door in board.doors] == [((0, 5), (1, 6)), ((2, 3), (3, 4))]
    assert [door.needs for door in board.doors] == [(), (Condition("take-objectives", color="blue", count=1),)]
    assert board.spawns == (SpawnPoint(4), SpawnPoint(2, "green", active=False, wakes_on="green"))
    assert board.objectives == (Objective(0), Objective(1, "blue"), Objective(3))
    assert board.enemies == (Figures(7, "walker", 2),)
    assert scenario.goals == (Condition("take-objectives", count=0), Condition("reach-exit", who="all"))
    assert pickle.loads(pickle.dumps(scenario)) == scenario


def test_only_touching_cells_with_one_word_are_one_zone():
    board = {"grid": "a .sq .sq a\n# . . a", "start": "sq"}
    scenario = load_scenario({"game": "black-plague", "map": board, "goals": [{"type": "survive", "rounds": 1}]})
    assert scenario.map.cells == (0, 1, 1, 2, -1, 3, 4, 2)
    assert scenario.map.starts == (1,)


def test_columns_go_on_past_z():
    board = {"grid": ". " * 28, "start": "Z1", "exit": "AB1", "walls": ["A1-B1"]}
    scenario = load_scenario({"game": "black-plague", "map": board, "goals": ["reach-exit"]})
    assert (scenario.map.exits, scenario.map.zones[27].name, scenario.map.walls) == ((27,), "AB1", ((0, 1),))


def test_a_lock_can_be_stated_apart_from_color(cellar):
    cellar["map"]["doors"] = [{"at": "B1-B2", "color": "blue", "needs": []}, {"at": "D1-E1", "needs": "green"}]
    cellar["map"]["spawns"] = [{"at": "A2", "color": "blue", "active": True}, {"at": "D1", "wakes_on": "blue"}]
    board = load_scenario(cellar).map
    assert [[need.color for need in door.needs] for door in board.doors] == [[], ["green"]]
    assert board.spawns == (SpawnPoint(4, "blue"), SpawnPoint(2, "", active=False, wakes_on="blue"))


def test_vaults_areas_and_cards_on_the_floor(cellar):
    vault = {"doors": ["inn", {"at": "shed", "needs": []}], "needs": "blue", "equipment": ["random", "inferno"]}
    cellar["map"] |= {"vaults": {"Old Crypt": vault}, "areas": {"indoors": ["inn", "old_crypt"]}}
    cellar["map"]["equipment"] = ["A1", {"at": "C1", "card": "plate armor", "count": 2}]
    cellar["goals"] = [{"type": "clear", "at": "indoors"}]
    scenario = load_scenario(cellar)
    assert names(scenario, scenario.goals[0].zones) == ["A1", "old-crypt"]
    assert [(door.zones, door.cells, len(door.needs)) for door in scenario.map.doors[2:]] == [
        ((0, 9), None, 1),
        ((3, 9), None, 0),
    ]
    assert scenario.map.cards == (
        Placement(0, "", "equipment"),
        Placement(1, "plate-armor", "equipment"),
        Placement(1, "plate-armor", None),  # the deck has one
        Placement(9, "", "vault"),
        Placement(9, "inferno", "vault"),
    )


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ({"type": "kill", "enemy": "fatty"}, Condition("kill", enemy="fatty")),
        ({"type": "kill", "enemy": "fatty", "count": "all"}, Condition("kill", enemy="fatty", count=0)),
        ({"type": "survive", "rounds": 8}, Condition("survive", count=8)),
        ({"type": "reach-level", "level": "red"}, Condition("reach-level", level=3)),
        ({"type": "reach-level", "level": "red", "count": "all"}, Condition("reach-level", level=3, who="all")),
        ({"type": "reach-exit", "count": 2}, Condition("reach-exit", count=2)),
        ({"type": "reach-exit", "who": "Ann"}, Condition("reach-exit", who="ann")),
        ({"type": "rescue"}, Condition("rescue", count=0)),
        ({"type": "rescue", "per_hero": True}, Condition("rescue", per_hero=True)),
        ({"type": "occupy", "at": "inn"}, Condition("occupy", zones=(0,), who="all")),
        (
            {"type": "occupy", "at": "inn", "enemy": "fatty"},
            Condition("occupy", zones=(0,), who="enemies", enemy="fatty"),
        ),
        ({"type": "spawns", "at": "A2", "outside": True}, Condition("spawns", zones=(4,), outside=True, count=0)),
    ],
)
def test_conditions_and_their_defaults(cellar, goal, expected):
    assert load_scenario(cellar | {"goals": [goal]}).goals == (expected,)


def test_everyone_follows_the_rule(cellar):
    assert load_scenario(cellar, settings={"everyone_means": "living"}).goals[1].who == "living"


def test_triggers_and_actions(cellar):
    cellar["actions"] = [{"name": "Ring the bell", "at": "inn", "effects": [{"type": "open-door", "doors": "e1-d1"}]}]
    effects = [{"type": "edit-deck", "card": "necromancer", "count": -2}, {"type": "unlock-door", "doors": "blue"}]
    cellar["triggers"] = [{"event": "mission-action", "subject": "ring_the_bell", "chance": 0.5, "effects": effects}]
    scenario = load_scenario(cellar)
    assert scenario.actions[0].consequences == (Consequence("open-door", doors=(1,)),)
    [trigger] = scenario.triggers
    assert (trigger.subject, trigger.chance) == (scenario.actions[0].name, 0.5)
    assert trigger.consequences == (
        Consequence("edit-deck", card="necromancer", count=-2, deck="spawn"),
        Consequence("unlock-door", doors=(1,)),
    )


def test_hero_counts(cellar):
    assert default_hero_count("danse-macabre") == 4
    assert default_hero_count(cellar | {"heroes": 3}) == load_scenario(cellar | {"hero_count": 3}).hero_count == 3
    for count in (0, 7):
        with pytest.raises(ContentError, match=f"1 to 6 heroes, not {count}"):
            load_scenario(cellar, hero_count=count)
    assert load_scenario(cellar, hero_count=9, settings={"max_heroes": 12}).rules.extra_spawn_cards == 2


def test_finding_missions(cellar_text, write):
    path = write("cellar.toml", cellar_text)
    assert find_missions("Danse Macabre") == ["danse-macabre"]
    assert find_missions(str(path)) == [str(path)]
    with pytest.raises(InputError, match="did you mean 'famine'"):
        find_missions("famin")
    with pytest.raises(InputError, match="no such mission file"):
        find_missions("famine.toml")
    with pytest.raises(InputError, match="did you mean the file"):
        load_scenario(write("child.toml", 'extends = "cellar"'))


def test_the_hash_follows_content_and_not_the_order_of_tables(cellar):
    cards = {"hammer": {"count": 2}, "axe": {"count": 3}}
    hashes = [
        content_hash(load_scenario(cellar, packs=[{"equipment": table}]))
        for table in (cards, dict(reversed(cards.items())), {"hammer": {"count": 2}})
    ]
    assert hashes[0] == hashes[1] != hashes[2]
