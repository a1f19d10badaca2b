"""Spawn points, each kind of spawn card, and buildings."""

import pytest

ZOMBIE_HEROES = ["aquaman", "catwoman", "green-lantern", "hawkman", "martian-manhunter", "superman"]


def test_points_draw_in_the_missions_order_and_colored_ones_sleep_until_their_objective(dc):
    spawns = ["E1", {"at": "C1", "color": "blue"}, "D1"]
    p = dc(spawns=spawns, objectives=[{"at": "A1", "color": "blue"}])
    assert p.cards("walkers", "brutes").spawn_step().enemies == {"E1": {"walker": 2}, "D1": {"brute": 1}}

    p.clear_enemies().turn("hero").do("take-objective").cards("walkers", "runners", "brutes").spawn_step()

    assert p.enemies == {"E1": {"walker": 2}, "C1": {"runner": 1}, "D1": {"brute": 1}}


@pytest.mark.parametrize(("heroes", "cards"), [(1, 1), (4, 1), (5, 2), (6, 2)])
def test_five_or_six_heroes_draw_a_second_card_at_the_first_point(dc, heroes, cards):
    team = ["hero", "friend", "third", "fourth", "cyborg", "batman"][:heroes]
    p = dc(heroes=team, spawns=["E1", "D1"]).cards(*["runners"] * (cards + 1)).spawn_step()
    assert p.enemies == {"E1": {"runner": cards}, "D1": {"runner": 1}}


def test_the_level_is_read_again_for_each_card(dc):
    p = dc(heroes="wonder-woman", spawns=["B1", "E1"]).set_hero(xp=6)
    p.cards("small-walker-rush", "walkers").choose("reaction", ability="battle-ready").dice(6, 6).spawn_step()
    assert p.enemies == {"E1": {"walker": 3}}


@pytest.mark.parametrize(("rules", "level"), [({}, "blue"), ({"danger_counts_dead": True}, "orange")])
def test_the_level_falls_when_the_leader_dies(dc, rules, level):
    p = dc(heroes={"hero": "A1", "friend": "E1"}, set=rules).set_hero(xp=19)
    assert p.add_enemies("A1", walker=3).activate_enemies().danger_level == level


@pytest.mark.parametrize(("rules", "level"), [({}, "orange"), ({"danger_counts_exited": False}, "blue")])
def test_a_hero_who_has_left_still_sets_the_level(dc, rules, level):
    p = dc(heroes="hero,friend", exit="A1", goals=["reach-exit"], set=rules)
    assert p.set_hero(xp=19).choose("leave", "leave").do("end-turn").danger_level == level


def test_spawning_on_a_hero_is_neither_an_attack_nor_an_entry(dc):
    p = dc(".", "wonder-woman", spawns=["A1"]).cards("walkers").spawn_step()
    assert (p.enemies, p.hero().wounds, p.asked()) == ({"A1": {"walker": 2}}, 0, [])


def test_the_deck_is_reshuffled_only_when_it_is_empty(dc):
    deck = {card: {"count": int(card in ("walkers", "brutes"))} for card in dc(".").deck("spawn")}
    p = dc(spawns=["E1"], spawn_cards=deck).spawn_step().spawn_step()
    assert (p.enemies, p.deck("spawn")) == ({"E1": {"walker": 2, "brute": 1}}, {})
    assert len(p.spawn_step().deck("spawn")) == 1


def test_a_rush_activates_only_the_newcomers(dc):
    p = dc(spawns=["E1"]).add_enemies("E1", walker=1).cards("walker-rush").spawn_step()
    assert p.enemies == {"D1": {"walker": 3}, "E1": {"walker": 1}}


def test_an_extra_activation_works_at_blue_and_on_those_who_just_rushed(dc):
    p = dc(spawns=["E1", "E1"]).add_enemies("D1", walker=1)
    p.cards("brute-rush", "brute-activation").spawn_step()
    assert p.enemies == {"C1": {"brute": 2}, "D1": {"walker": 1}}


def test_an_extra_activation_of_nobody_draws_no_other_card(dc):
    p = dc(spawns=["E1"]).cards("runner-activation").spawn_step()
    assert (p.enemies, p.discards("spawn")) == ({}, {"runner-activation": 1})


@pytest.mark.parametrize(
    ("rules", "zone"), [({}, "D1"), ({"shortage": "per-figure"}, "C1"), ({"shortage": "none"}, "E1")]
)
def test_running_out_of_miniatures_activates_the_whole_type(dc, rules, zone):
    p = dc(spawns=["E1"], set=rules).add_enemies("E1", walker=34)
    assert p.cards("many-walkers").spawn_step().enemies == {zone: {"walker": 35}}


def test_an_exact_fit_is_no_shortage(dc):
    p = dc(spawns=["E1"]).add_enemies("E1", walker=33)
    assert p.cards("walkers").spawn_step().enemies == {"E1": {"walker": 35}}


@pytest.mark.parametrize(
    ("rules", "after"),
    [({}, {"C1": {"brute": 1}, "D1": {"brute": 13}}), ({"rush_and_shortage": "shortage"}, {"D1": {"brute": 14}})],
)
def test_a_rush_that_runs_out_rushes_and_then_activates(dc, rules, after):
    p = dc(spawns=["E1"], set=rules).add_enemies("E1", brute=13)
    assert p.cards("brute-rush").spawn_step().enemies == after


def test_a_rush_that_takes_the_last_figure_is_not_replaced_by_a_shortage(dc):
    p = dc(spawns=["E1"], set={"rush_and_shortage": "shortage"}).add_enemies("E1", brute=12)
    assert p.cards("brute-rush").spawn_step().enemies == {"D1": {"brute": 2}, "E1": {"brute": 12}}


def test_zombie_heroes_come_at_blue_with_their_horde_and_several_at_once(dc):
    p = dc(spawns=["E1", "D1"])
    p.cards("zombie-hero-with-walkers", "superman", "zombie-hero-with-runners", "aquaman").spawn_step()
    assert p.enemies == {"E1": {"superman": 1, "walker": 2}, "D1": {"aquaman": 1, "runner": 1}}


def test_with_all_six_on_the_board_they_activate_and_the_horde_still_comes(dc):
    p = dc(". . . . . . . .", spawns=["H1"]).add_enemies("H1", **dict.fromkeys(ZOMBIE_HEROES, 1))
    p.cards("zombie-hero-with-walkers").spawn_step()
    assert (p.enemies_in("H1"), p.enemies_in("D1"), len(p.enemies_in("F1"))) == ({"walker": 2}, {"superman": 1}, 5)


def test_zombie_heroes_can_be_limited_to_one(dc):
    p = dc(spawns=["E1"], set={"max_bosses": 1}).add_enemies("E1", aquaman=1)
    assert p.cards("zombie-hero-with-walkers").spawn_step().enemies == {"C1": {"aquaman": 1}, "E1": {"walker": 2}}


@pytest.mark.parametrize(("rules", "returns"), [({}, True), ({"bosses_return": False}, False)])
def test_a_killed_zombie_hero_returns_when_the_deck_runs_out(dc, rules, returns):
    others = {name: {"figures": 0} for name in ZOMBIE_HEROES if name != "catwoman"}
    p = dc(spawns=["E1"], enemies=others, set=rules).add_enemies("A1", catwoman=1)
    p.dice(6, 6, 6).do("attack", power=1).cards("zombie-hero-with-walkers").spawn_step()
    assert ("catwoman" in p.enemies_in("E1")) == returns


def test_aggressive_assault_brings_runners_two_zones_on_and_drains_those_they_reach(dc):
    p = dc(". . . . . . .", {"hero": "A1", "friend": "G1"}, spawns=["D1"]).set_hero("hero", power=4)
    p.add_enemies("C1", runner=1, walker=1).add_enemies("G1", runner=1).cards("aggressive-assault").spawn_step()
    assert p.enemies == {"A1": {"runner": 1}, "C1": {"walker": 1}, "G1": {"runner": 1}}
    assert [(hero.power, hero.wounds) for hero in p.heroes] == [(0, 0), (1, 0)]


def test_enrage_turns_one_walker_in_each_zone_near_a_hero(dc):
    p = dc(spawns=["E1"])
    p.add_enemies("A1", walker=1).add_enemies("B1", walker=3).add_enemies("C1", walker=1).cards("enrage").spawn_step()
    assert p.enemies == {"A1": {"runner": 1}, "B1": {"walker": 2, "runner": 1}, "C1": {"walker": 1}}


def test_enrage_with_no_runner_left_activates_the_runners_once(dc):
    p = dc(spawns=["E1"]).add_enemies("A1", walker=1).add_enemies("B1", walker=1)
    p.add_enemies("E1", runner=14).cards("enrage").spawn_step()
    assert p.enemies == {"A1": {"walker": 1}, "B1": {"walker": 1}, "C1": {"runner": 14}}


def test_a_brutes_slam_shoves_a_hero_and_their_escort_towards_the_horde(dc):
    p = dc(heroes={"hero": "B1"}, spawns=["E1"]).set_hero(cards=["lois-lane"])
    p.add_enemies("C1", brute=1, walker=1).add_enemies("A1", walker=2).cards("brute-slam").spawn_step()
    assert p.enemies_in("B1") == {"brute": 1}
    assert (p.hero().zone, p.hero().wounds, p.hero().cards) == ("A1", 0, ["lois-lane"])


@pytest.mark.parametrize(("end", "far_end"), [("A1", "C1"), ("C1", "A1")])
def test_brutes_slam_together_so_a_hero_is_not_passed_back(dc, end, far_end):
    p = dc(". . .", heroes={"hero": end}, spawns=["B1"])
    p.add_enemies("B1", brute=1).add_enemies(far_end, brute=1).cards("brute-slam").spawn_step()
    assert p.enemies == {end: {"brute": 1}, "B1": {"brute": 1}}
    assert p.hero().zone == "B1"


@pytest.fixture
def shop(dc):
    def make(**keys):
        plan = {"doors": ["A1-B1", "A2-B2"], "openings": ["B1-C1", "B1-B2"], "building_spawns": ["hall", "back"]}
        return dc(". hall back / . side #", **plan | keys)

    return make


def test_marked_rooms_spawn_in_the_chosen_order_and_then_bystanders_are_revealed(shop):
    p = shop(bystanders=["back"], equipment=["side"])
    assert p.bystanders == {}

    p.choose("room", zone="back").cards("walker-rush", "brutes", "lois-lane").do("open-door")

    assert p.enemies == {"B1": {"walker": 3, "brute": 1}}  # the rush went for the hero, not for the face-down card
    assert (p.bystanders, p.floor) == ({"C1": ["lois-lane"]}, {"B2": ["?"]})


def test_a_building_spawns_only_once(shop):
    p = shop().cards("walkers", "walkers").do("open-door").do("move", zone="A2").do("open-door")
    assert p.discards("spawn") == {"walkers": 2}


@pytest.mark.parametrize(("rules", "wounds"), [({}, 1), ({"building_cards_activate": False}, 0)])
def test_a_rooms_cards_can_wound_the_opener_who_then_plays_on(shop, rules, wounds):
    p = shop(set=rules)
    p.cards("small-walker-rush", "walker-activation").do("open-door")
    assert (p.hero().wounds, p.active, p.hero().actions) == (wounds, "hero", 2)


def test_the_starting_building_never_spawns_and_shows_its_bystanders(shop):
    p = shop(start="hall", bystanders=[{"at": "back", "card": "lois-lane"}])
    assert p.bystanders == {"C1": ["lois-lane"]}
    assert p.do("open-door").discards("spawn") == {}
