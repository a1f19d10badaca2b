"""Enemies attacking and moving."""

import pytest

TWO_ENDS = {"hero": "A1", "friend": "G1"}
AVENUE = ". . . . . . ."


@pytest.mark.parametrize(
    ("enemy", "start", "end", "wounds"),
    [
        ("walker", "A1", "A1", 1),
        ("walker", "B1", "A1", 0),
        ("brute", "A1", "A1", 1),
        ("brute", "C1", "B1", 0),
        ("runner", "A1", "A1", 2),
        ("runner", "B1", "A1", 1),
        ("runner", "D1", "B1", 0),
    ],
)
def test_each_action_is_an_attack_or_else_a_move(dc, enemy, start, end, wounds):
    p = dc(". . . .").add_enemies(start, **{enemy: 1}).dice().activate_enemies()
    assert (p.enemies, p.hero().wounds) == ({end: {enemy: 1}}, wounds)


@pytest.mark.parametrize(("rules", "step"), [({}, "C1"), ({"sight_first": False}, "D2")])
def test_a_far_target_in_sight_comes_before_a_near_hidden_one(dc, rules, step):
    p = dc(". . . . / # # . .", {"hero": "A1", "friend": "C2"}, walls=["C1-C2"], set=rules)
    assert p.add_enemies("D1", walker=1).activate_enemies().enemies == {step: {"walker": 1}}


def test_bystanders_draw_enemies_as_heroes_do(dc):
    p = dc(AVENUE).add_card("F1", "lois-lane").add_enemies("D1", walker=1)
    assert p.activate_enemies().enemies == {"E1": {"walker": 1}}


def test_with_no_open_path_enemies_stay(dc):
    p = dc(". hall back", doors=["A1-B1"], openings=["B1-C1"]).add_enemies("back", runner=1)
    assert p.activate_enemies().enemies == {"C1": {"runner": 1}}


@pytest.mark.parametrize(
    ("rules", "west", "east"), [({}, 1, 2), ({"split": "add"}, 2, 2), ({"split": "together"}, 0, 3)]
)
def test_a_split_adds_no_figures(dc, rules, west, east):
    p = dc(AVENUE, TWO_ENDS, set=rules).add_enemies("D1", walker=3)
    if rules != {"split": "add"}:
        p.choose("route", zone="E1")
    p.activate_enemies()
    assert [p.enemies_in(zone).get("walker", 0) for zone in ("C1", "E1")] == [west, east]


def test_two_routes_to_one_target_split_a_group(dc):
    p = dc(". . / . .").add_enemies("B2", brute=2).activate_enemies()
    assert p.enemies == {"B1": {"brute": 1}, "A2": {"brute": 1}}


def test_no_route_gets_two_odd_figures(dc):
    p = dc("# . # / . . . / # . #", {"hero": "B1", "friend": "A2", "third": "C2"}).add_enemies("B2", walker=2)
    p.activate_enemies()
    assert [len(choice.options) for choice in p.asked("route")] == [3, 2]


def test_a_die_can_settle_ties_instead_of_the_players(dc):
    ways = set()
    for seed in range(6):
        p = dc(AVENUE, TWO_ENDS, set={"split_ties": "die"}, seed=seed).add_enemies("D1", walker=1)
        assert p.activate_enemies().asked() == []
        ways |= set(p.enemies)
    assert ways == {"C1", "E1"}


def test_zombie_heroes_split_as_one_type(dc):
    p = dc(AVENUE, TWO_ENDS).add_enemies("D1", aquaman=1, catwoman=1).activate_enemies()
    assert set(p.enemies) == {"B1", "F1"}


@pytest.mark.parametrize("apart", [{"speed": 0}, {"flees": True}])
def test_a_zombie_hero_who_is_not_on_the_hunt_takes_no_share_of_a_split(dc, apart):
    p = dc(AVENUE, TWO_ENDS, enemies={"hawkman": apart})
    p.add_enemies("D1", aquaman=1, catwoman=1, hawkman=1).activate_enemies()
    assert [sorted(p.enemies_in(zone)) for zone in ("B1", "F1")] == [["aquaman"], ["catwoman"]]


def test_four_zombie_heroes_leave_none_of_three_routes_empty(dc):
    slow = {name: {"actions": 1} for name in ("aquaman", "catwoman", "hawkman", "martian-manhunter")}
    p = dc("# . # / . . . / # . #", {"hero": "B1", "friend": "A2", "third": "C2"}, enemies=slow)
    p.add_enemies("B2", **dict.fromkeys(slow, 1)).activate_enemies()
    assert [len(choice.options) for choice in p.asked("route")] == [3, 3, 2]
    assert sorted(len(p.enemies_in(zone)) for zone in ("B1", "A2", "C2")) == [1, 1, 2]


def test_zombie_heroes_who_meet_on_the_way_split_on_their_second_action(dc):
    p = dc("# # . # # / . . . . . / # # . # #", {"hero": "A2", "friend": "E2"})
    p.add_enemies("C1", aquaman=1).add_enemies("A2", runner=1).add_enemies("C3", catwoman=1).activate_enemies()
    assert set(p.enemies) == {"A2", "B2", "D2"}


def test_every_attacker_spends_its_action_and_a_second_action_chooses_afresh(dc):
    p = dc(". . .", {"hero": "A1", "friend": "C1"}).set_hero(wounds=2).add_enemies("A1", walker=2, runner=1)
    assert p.activate_enemies().enemies == {"A1": {"walker": 2}, "B1": {"runner": 1}}


@pytest.mark.parametrize(("rules", "step"), [({}, "C1"), ({"attacks_first": False}, "A1")])
def test_movers_see_who_has_died_in_the_attacks(dc, rules, step):
    p = dc(AVENUE, TWO_ENDS, set=rules).set_hero(wounds=2)
    p.add_enemies("A1", walker=1).add_enemies("B1", brute=1).activate_enemies()
    assert not p.hero("hero").alive
    assert p.enemies_in(step)["brute"] == 1


@pytest.mark.parametrize(("rules", "spilled"), [({}, 0), ({"overkill": False}, 2)])
def test_all_wounds_may_be_piled_on_one_hero(dc, rules, spilled):
    p = dc(".", "hero,friend", set=rules).add_enemies("A1", walker=5).activate_enemies()
    assert (p.hero("hero").alive, p.hero("friend").wounds) == (False, spilled)


def test_a_dead_heros_cards_are_discarded(dc):
    p = dc(". .", {"hero": "A1", "friend": "B1"}).set_hero(cards=["weak-spot", "mother-box"])
    p.add_enemies("A1", walker=3).activate_enemies()
    assert (p.discards("trait"), p.discards("equipment"), p.floor) == ({"weak-spot": 1}, {"mother-box": 1}, {})


def test_a_round_is_activation_then_bystanders_then_spawning(dc):
    p = dc(AVENUE, spawns=["C1"]).add_card("D1", "lois-lane").add_enemies("G1", walker=1)
    p.cards("walkers").end_round()
    assert p.enemies == {"C1": {"walker": 2}, "F1": {"walker": 1}}
    assert p.bystanders == {"C1": ["lois-lane"]}
