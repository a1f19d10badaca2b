"""The rules for bystanders, and then each card."""

import pytest

from simulator.content import ContentWarning


def test_a_rescue_fills_the_power_track_and_earns_no_xp(dc):
    p = dc().set_hero(cards=["dan-turpin"]).add_card("A1", "lois-lane").do("rescue")
    hero = p.hero()
    assert (hero.power, hero.xp, hero.actions, hero.cards, p.bystanders) == (4, 0, 2, ["dan-turpin", "lois-lane"], {})
    assert p.can("use", ability="lois-lane")


def test_a_face_down_bystander_outdoors_is_revealed_at_setup(dc):
    assert list(dc(bystanders=["C1"]).bystanders) == ["C1"]


def test_places_beyond_the_ninth_card_stay_empty(dc):
    with pytest.warns(ContentWarning, match="bystander"):
        p = dc(bystanders=["C1"] * 10)
    assert len(p.bystanders["C1"]) == 9


def test_a_bystander_steps_towards_the_nearest_hero_but_arriving_is_no_rescue(dc):
    p = dc(". . . . . / # # # # .", {"hero": "A1", "friend": "E2"}).add_card("D1", "lois-lane")
    for zone in ("E1", "E2", "E2"):
        assert p.move_bystanders().bystanders == {zone: ["lois-lane"]}


@pytest.mark.parametrize(("enemy_at", "end"), [("B1", "C1"), ("C1", "C1"), ("D1", "B1"), ("A1", "B1")])
def test_only_enemies_in_its_zone_or_the_next_stop_a_bystander(dc, enemy_at, end):
    p = dc().add_card("C1", "lois-lane").add_enemies(enemy_at, walker=1)
    assert list(p.move_bystanders().bystanders) == [end]


def test_the_players_pick_among_a_bystanders_routes_that_are_clear(dc):
    p = dc(". . / . .").add_card("B2", "lois-lane")
    assert list(p.choose("bystander-route", zone="A2").move_bystanders().bystanders) == ["A2"]

    p = dc(". . / . .").add_card("B2", "lois-lane").add_enemies("B1", walker=1)
    assert (list(p.move_bystanders().bystanders), p.asked()) == (["A2"], [])


def test_a_bystander_takes_no_detour(dc):
    p = dc(". . . / . . .").add_card("C1", "lois-lane").add_enemies("B1", walker=1)
    assert list(p.move_bystanders().bystanders) == ["C1"]


def test_an_extra_activation_does_not_move_bystanders(dc):
    p = dc(spawns=["E1"]).add_card("C1", "lois-lane").add_enemies("E1", walker=1)
    assert list(p.cards("walker-activation").spawn_step().bystanders) == ["C1"]


def test_a_hero_may_take_the_wounds_for_a_bystander(dc):
    p = dc().add_card("A1", "lois-lane").add_enemies("A1", walker=2).activate_enemies()
    assert (p.hero().wounds, p.bystanders) == (2, {"A1": ["lois-lane"]})


def test_of_two_bystanders_in_a_zone_the_chosen_one_dies(dc):
    p = dc().add_card("E1", "lois-lane").add_card("E1", "lana-lang").add_enemies("E1", walker=1)
    assert p.choose("wound", card="lana-lang").activate_enemies().bystanders == {"E1": ["lois-lane"]}


def test_each_death_costs_every_hero_a_power_and_a_trait(dc):
    p = dc(". . . / # # .", {"hero": "A1", "friend": "B1"})
    p.set_hero("hero", power=4, cards=["weak-spot", "shockwave"]).set_hero("friend", power=1, cards=["mother-box"])
    p.add_card("C2", "lois-lane").add_card("C2", "perry-white").add_enemies("C2", walker=2)

    p.choose("discard", card="weak-spot").activate_enemies()

    assert p.bystanders == {}
    assert [(hero.power, hero.cards) for hero in p.heroes] == [(2, []), (0, ["mother-box"])]


def test_each_escort_sacrificed_prevents_one_wound_at_the_usual_penalty(dc):
    p = dc(".").set_hero(power=4, cards=["lois-lane", "perry-white"]).add_enemies("A1", walker=3)
    p.choose("sacrifice", card="lois-lane").choose("sacrifice", card="perry-white").activate_enemies()
    assert (p.hero().wounds, p.hero().power, p.hero().cards) == (1, 2, [])


def test_an_escort_is_no_target_and_cannot_be_sacrificed_for_another_hero(dc):
    p = dc(".", "hero,friend").set_hero("friend", cards=["lois-lane"]).add_enemies("A1", walker=1)
    p.choose("wound", hero="hero").activate_enemies()
    assert [option.hero for option in p.asked("wound")[0].options] == ["hero", "friend"]
    assert p.asked("sacrifice") == []


@pytest.mark.parametrize(("enemies", "loose"), [({"walker": 5}, {"A1": ["lois-lane"]}), ({"runner": 3}, {})])
def test_a_death_frees_escorts_who_are_exposed_from_the_next_attack(dc, enemies, loose):
    p = dc(heroes={"hero": "A1", "friend": "E1"}).set_hero(cards=["lois-lane"]).add_enemies("A1", **enemies)
    assert p.activate_enemies().bystanders == loose


def test_a_second_rescue_refills_power_but_pays_no_more_xp(dc):
    p = dc(". .", {"hero": "A1", "friend": "B1"}, set={"rescue_xp": 3}).add_card("A1", "lois-lane").do("rescue")
    assert p.hero("hero").xp == 3

    p.add_enemies("A1", walker=3).activate_enemies().clear_enemies().turn("friend").do("move").do("rescue")

    assert (p.hero("friend").power, p.hero("friend").xp) == (4, 0)


def test_martha_kent_heals_a_hero_in_the_zone_once_a_turn(dc):
    p = dc(heroes={"hero": "A1", "friend": "A1", "third": "B1"}).set_hero(cards=["martha-kent"], power=4)
    p.set_hero("friend", wounds=2).set_hero("third", wounds=1)
    assert [action.hero for action in p.actions("use")] == ["friend"]

    p.do("use")

    assert (p.hero("friend").wounds, p.hero().power, p.can("use")) == (1, 2, False)


def test_lois_lane_draws_a_trait_beside_the_usual_one(dc):
    p = dc(".").set_hero(cards=["lois-lane"]).cards("weak-spot").do("use")
    assert (p.hero().cards, p.hero().power, p.hero().actions) == (["lois-lane", "weak-spot"], 0, 3)
    assert p.can("gain-trait")


def test_mercy_graves_kills_one_newcomer_in_an_enemy_phase(dc):
    p = dc().set_hero(cards=["mercy-graves"]).add_enemies("B1", walker=1).add_enemies("C1", runner=1)
    p.choose("reaction", enemy="walker").activate_enemies()
    assert (p.enemies, p.hero().xp, p.hero().power, len(p.asked("reaction"))) == ({"A1": {"runner": 1}}, 1, 1, 1)


def test_mercy_graves_cannot_pick_an_enemy_who_was_already_there(dc):
    p = dc().set_hero(cards=["mercy-graves"]).add_enemies("A1", walker=1).add_enemies("B1", brute=1)
    assert p.activate_enemies().asked("reaction") == []


def test_mercy_graves_does_nothing_in_the_player_phase(dc):
    p = dc(". shop", doors=["A1-B1"], building_spawns=["shop"]).set_hero(cards=["mercy-graves"])
    p.cards("small-walker-rush").do("open-door")
    assert (p.enemies, p.asked("reaction")) == ({"A1": {"walker": 1}}, [])


def test_dan_turpin_adds_a_die_and_sells_a_free_attack(dc):
    p = dc(".").set_hero(cards=["dan-turpin"], power=4).add_enemies("A1", walker=4)
    p.do("use").dice(6, 6, 6).do("attack")
    assert (p.hero().xp, p.hero().power, p.hero().actions, p.can("use")) == (3, 2, 3, False)


def test_jimmy_olsen_moves_his_escort_before_a_rush(dc):
    p = dc(heroes={"hero": "B1"}, spawns=["C1"]).set_hero(cards=["jimmy-olsen", "charging-slam"])
    p.add_enemies("A1", brute=1).cards("walker-rush").choose("reaction", zone="A1").spawn_step()
    assert (p.hero().zone, p.hero().power, p.enemies_in("B1")) == ("A1", 0, {"walker": 3})
    assert not p.turn("hero").can("use", ability="charging-slam")  # that move was no part of this turn


def test_jimmy_olsen_cannot_lead_out_of_a_zone_with_enemies(dc):
    p = dc(spawns=["E1"]).set_hero(cards=["jimmy-olsen"]).add_enemies("A1", brute=1)
    assert p.cards("walker-rush").spawn_step().asked("reaction") == []


def test_bibbo_bibbowski_shares_a_power_up(dc):
    p = dc(heroes={"hero": "A1", "friend": "B1", "third": "C1"}).set_hero(cards=["bibbo-bibbowski"]).do("power-up")
    assert [hero.power for hero in p.heroes] == [3, 2, 1]


def test_lana_lang_gives_another_hero_an_action(dc):
    p = dc(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["lana-lang"], power=2).do("use").turn("friend")
    assert (p.hero("friend").actions, p.hero("hero").power) == (4, 0)


def test_perry_white_hurries_a_hero_on(dc):
    p = dc(heroes={"hero": "A1", "friend": "B1"}).set_hero(cards=["perry-white"])
    p.do("use", hero="friend", zone="C1")
    assert (p.hero("friend").zone, p.hero().power, p.hero().actions) == ("C1", 0, 3)


def test_the_firefighter_opens_one_door_a_turn_for_free(dc):
    p = dc("inn . shop", start="B1", doors=["A1-B1", "B1-C1"]).set_hero(cards=["firefighter"])
    assert p.do("open-door", zone="inn").hero().actions == 3
    assert p.do("open-door").hero().actions == 2
