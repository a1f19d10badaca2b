"""Each rule parameter changes play as documented. Those of DCeased alone are in tests/dceased."""

import re
from dataclasses import fields

import pytest

from simulator.model.rules import Rules

APART = {"hero": "A1", "friend": "B1"}
ENDS = {"hero": "A1", "friend": "E1"}
RING = ". . . / . # . / . . ."
HOUSE = {"grid": ". hall den", "doors": ["A1-B1"], "openings": ["B1-C1"]}


def drawn_in(p):
    return "".join(event.zone[0] for event in p.events if event.kind == "spawn-card")


def test_every_parameter_is_set_by_some_rule_test(request):
    folders = [request.path.parents[1] / name for name in ("core", "black_plague", "dceased", "expansions")]
    words = {
        word for folder in folders for file in folder.glob("*.py") for word in re.findall(r'"(\w+)":', file.read_text())
    }
    assert [rule.name for rule in fields(Rules) if rule.name not in words] == []


@pytest.mark.parametrize(
    ("players", "rounds"),
    [
        (2, ["hero friend third fourth", "third fourth hero friend"]),
        (9, ["hero friend third fourth", "friend third fourth hero"]),
    ],
)
def test_the_first_player_token_passes_left(bp, players, rounds):
    p = bp(heroes="hero,friend,third,fourth", set={"players": players})
    for order in rounds:
        assert " ".join(event.hero for event in p.end_round().events if event.kind == "turn-start") == order


@pytest.mark.parametrize(("players", "free"), [(1, ["hero", "friend", "third", "fourth"]), (2, ["hero", "friend"])])
def test_turn_order_is_free_among_one_players_survivors(bp, players, free):
    p = bp(heroes="hero,friend,third,fourth", set={"players": players}).choose("hero", hero="friend").do("make-noise")
    assert ([option.hero for option in p.asked("hero")[0].options], p.active) == (free, "friend")


def test_actions_leaving_cost_and_banned_actions(bp):
    p = bp(set={"actions": 6, "leaving_cost": 2, "banned_actions": ["make-noise"]}).add_enemies("A1", walker=2)
    assert (p.do("move").hero().actions, p.can("make-noise")) == (1, False)


def test_xp_parameters(bp):
    p = bp(objectives=["A1"] * 2, set={"starting_xp": 2, "level_xp": [2, 5, 8], "objective_xp": 3, "max_xp": 7})
    assert (p.hero().xp, p.hero().level) == (2, "yellow")
    assert (p.do("take-objective").hero().xp, p.hero().level) == (5, "orange")
    assert (p.do("take-objective").hero().xp, p.hero().level) == (7, "orange")


def test_the_danger_level_may_count_the_dead(bp):
    p = bp(heroes=ENDS, set={"danger_counts_dead": True}).set_hero(xp=19).add_enemies("A1", walker=3)
    assert (p.activate_enemies().hero().alive, p.danger_level) == (False, "orange")


def test_the_danger_level_may_count_those_who_left(bp):
    p = bp(heroes=ENDS, exit="A1", set={"danger_counts_exited": True}).set_hero(xp=19)
    assert p.choose("leave", "leave").do("end-turn").danger_level == "orange"


def test_everyone_may_mean_the_living(bp):
    p = bp(heroes=ENDS, exit="A1", goals=[{"type": "reach-exit"}], set={"everyone_means": "living"})
    assert p.add_enemies("E1", walker=3).activate_enemies().outcome is None
    assert p.choose("leave", "leave").do("end-turn").outcome == "win"


def test_the_dead_may_drop_their_cards(bp):
    p = bp(heroes=ENDS, set={"dead_drop_cards": True}).set_hero(cards=["axe", "axe", "water"])
    p.add_enemies("A1", walker=3).activate_enemies().set_hero("friend", at="A1")
    assert [action.card for action in p.actions("collect")] == ["axe", "water"]
    assert p.do("collect", card="axe").floor == {"A1": ["axe", "water"]}


@pytest.mark.parametrize(("best", "needs"), [(1, 1), (2, 2), (5, 3)])
def test_best_accuracy_limits_bonuses_but_never_worsens_a_weapon(bp, best, needs):
    p = bp(set={"best_accuracy": best}).set_hero(cards=["short-bow"], skills=["roll-ranged", "roll-combat"])
    assert p.add_enemies("A1", walker=1).do("attack").rolls[0].needs == needs


def test_hits_may_add_up(bp):
    p = bp(set={"hits_add_up": True}).set_hero(cards=["inferno"]).add_enemies("B1", abomination=1)
    assert p.dice(4, 1, 1, 1).do("attack").enemies
    assert not p.dice(4, 4, 1, 1).do("attack").enemies


def test_melee_may_follow_priority(bp):
    p = bp(set={"melee_priority": True}).set_hero(cards=["axe"]).add_enemies("A1", fatty=1, runner=1)
    assert p.dice(6).do("attack").hero().xp == 0


def test_spare_hits_may_pass_what_they_cannot_kill(bp):
    p = bp(set={"spare_hits_pass": True}).set_hero(cards=["fireball"]).add_enemies("B1", walker=1, fatty=1, runner=2)
    assert (p.dice(4, 4, 1).do("attack").enemies_in("B1"), p.asked("target")) == ({"fatty": 1, "runner": 1}, [])


@pytest.mark.parametrize(
    ("rule", "more", "wounds"), [("misses", (), 2), ("follow-up", (2, 3), 1), ("ones", (), 1), ("never", (), 0)]
)
def test_friendly_fire(bp, rule, more, wounds):
    p = bp(heroes=APART, set={"friendly_fire": rule}).set_hero(cards=["fireball"]).add_enemies("B1", fatty=1)
    assert p.dice(1, 2, 4, *more).do("attack").hero("friend").wounds == wounds


@pytest.mark.parametrize(("overkill", "wounds"), [(True, 0), (False, 2)])
def test_overkill(bp, overkill, wounds):
    p = bp(heroes="hero,friend", set={"overkill": overkill}).add_enemies("A1", walker=5).activate_enemies()
    assert (p.hero().alive, p.hero("friend").wounds) == (False, wounds)


def test_enemies_may_move_before_the_attacks(bp):
    p = bp(heroes=ENDS, set={"attacks_first": False}).set_hero(wounds=2).add_token("A1", "noise")
    p.add_enemies("A1", walker=1).add_enemies("B1", fatty=1).activate_enemies()
    assert (p.enemies, p.hero().alive) == ({"A1": {"fatty": 1, "walker": 1}}, False)


@pytest.mark.parametrize(("split", "choices"), [(True, 4), (False, 2)])
def test_the_wounds_of_one_attack_may_stay_together(bp, split, choices):
    p = bp(heroes="hero,friend", set={"split_wounds": split, "enemies.fatty.wounds": 2}).add_enemies("A1", fatty=2)
    p.choose("wound", hero="friend").activate_enemies()
    assert (len(p.asked("wound")), p.hero("friend").wounds) == (choices, 1 if split else 2)


@pytest.mark.parametrize(("split", "parts"), [("add", [3, 3]), ("even", [2, 3]), ("together", [5])])
def test_split(bp, split, parts):
    p = bp(RING, set={"split": split}).add_enemies("C3", walker=5).activate_enemies()
    assert sorted(here["walker"] for here in p.enemies.values()) == parts


def test_a_die_may_break_ties(bp):
    p = bp(RING, set={"split_ties": "die"}).add_enemies("C3", abomination=1)
    forks = [p.fork(seed).activate_enemies() for seed in range(12)]
    assert {zone for fork in forks for zone in fork.enemies} == {"B3", "C2"}
    assert not any(fork.asked() for fork in forks)


@pytest.mark.parametrize(("rule", "zone"), [("none", "E1"), ("once", "D1"), ("per-figure", "B1")])
def test_shortage(bp, rule, zone):
    p = bp(spawns=["E1"], set={"shortage": rule}).add_enemies("E1", walker=35).cards("card-08").spawn_step()
    assert p.enemies == {zone: {"walker": 35}}


@pytest.mark.parametrize(
    ("rules", "rounds"),
    [
        ({"extra_spawn_cards": 2}, ["CCCDE"]),
        ({"extra_spawn_cards": 4, "extra_spawn_at": "each"}, ["CCCDDEE"]),
        ({"max_spawn_cards": 2}, ["CD", "EC", "DE"]),
        ({"max_spawn_cards": 5}, ["CDE", "CDE"]),
        ({"spawn_points": False}, [""]),
    ],
)
def test_which_spawn_points_draw(bp, rules, rounds):
    p = bp(spawns=["C1", "D1", "E1"], set=rules)
    for zones in rounds:
        assert drawn_in(p.cards(*["card-01"] * len(zones)).end_round()) == zones


@pytest.mark.parametrize(("rule", "rooms"), [("every-room", "BC"), ("marked", "C"), ("none", "")])
def test_which_rooms_spawn(bp, rule, rooms):
    p = bp(**HOUSE, building_spawns=["den"], set={"building_spawns": rule}).set_hero(cards=["axe"])
    assert drawn_in(p.cards(*["card-01"] * len(rooms)).do("open-door")) == rooms


@pytest.mark.parametrize(("activate", "wounds"), [(True, 1), (False, 0)])
def test_a_rooms_card_may_activate(bp, activate, wounds):
    p = bp(**HOUSE, spawns=["A1"], set={"building_cards_activate": activate})
    p.set_hero(cards=["axe"], xp=7).add_enemies("A1", walker=1)
    assert p.cards("walkers-activate", "card-02").do("open-door").hero().wounds == wounds
    assert p.cards("walkers-activate").spawn_step().hero().wounds == wounds + 1


def test_the_round_cap_is_a_timeout(bp):
    p = bp(goals=[{"type": "kill"}], set={"max_rounds": 2}).end_round()
    assert p.outcome is None
    assert (p.end_round().outcome, p.reason, p.round) == ("timeout", "round-cap", 2)


def test_the_cap_on_a_turn_counts_free_actions_too(bp):
    p = bp(set={"max_turn_actions": 2}).set_hero(cards=["water", "water", "apples"])
    assert [action.kind for action in p.do("use", ability="water").do("use", ability="water").actions()] == ["end-turn"]
    assert p.end_round().can("use")


def test_zombies_may_go_for_the_quietest_survivors_in_sight(bp):
    p = bp(heroes=ENDS, set={"noise_target": "fewest"}).add_token("A1", "noise").add_enemies("B1", walker=1)
    assert p.activate_enemies().enemies == {"C1": {"walker": 1}}


@pytest.mark.parametrize(("rule", "needs"), [("symbol", 4), ("accuracy", 3)])
def test_a_door_roll_may_use_accuracy(bp, rule, needs):
    p = bp(". .", doors=["A1-B1"], set={"door_roll": rule, "equipment.hammer.attack.accuracy": 3})
    p.set_hero(cards=["hammer", "axe"])
    assert p.dice(1).do("open-door", card="hammer").rolls[0].needs == needs
    assert p.dice().do("open-door", card="axe").can("move")


def test_backpack_and_searches(bp):
    p = bp("hall", set={"backpack": 0, "searches": 2}).set_hero(cards=["axe"])
    p.cards("sword").do("search").cards("hammer").choose("discard", card="axe").do("search")
    assert (p.hero().cards, p.can("search")) == (["hammer", "sword"], False)


def test_the_tokens_that_make_an_escape_a_loss(bp):
    p = bp(spawns=["E1"], set={"escape_tokens": 1}).add_enemies("E1", necromancer=1)
    assert p.activate_enemies().reason == "necromancer-escaped"


def test_power_parameters(dc):
    p = dc(set={"starting_power": 2, "round_power": 3, "power_up": 4, "max_power": 10})
    assert [p.hero().power, p.do("power-up").hero().power, p.end_round().hero().power] == [5, 9, 10]


def test_hand_limits(dc):
    p = dc(set={"max_traits": 3, "max_equipment": 2})
    p.set_hero(cards=["shockwave", "power-up", "weak-spot", "second-wind", "mother-box", "utility-belt", "grapple-gun"])
    assert sorted(p.card(card).kind for card in p.hero().cards) == ["equipment"] * 2 + ["trait"] * 3


def test_the_price_of_a_bystanders_death(dc):
    p = dc(set={"bystander_power_loss": 3, "bystander_trait_loss": 2}).set_hero(
        power=4, cards=["shockwave", "power-up"]
    )
    p.add_card("E1", "lois-lane").add_enemies("E1", walker=1).activate_enemies()
    assert (p.hero().power, p.hero().cards) == (1, [])


@pytest.mark.parametrize(("stack", "rolls"), [(True, 3), (False, 2)])
def test_rerolls_may_stack(bp, stack, rolls):
    p = bp(set={"rerolls_stack": stack}).set_hero(skills=["lucky"], cards=["short-bow", "plenty-of-arrows"])
    p.add_enemies("B1", walker=1).dice(*[1] * rolls)
    for _ in range(rolls - 1):
        p.choose("reroll", "reroll")
    assert len(p.do("attack").asked("reroll")) == rolls - 1


@pytest.mark.parametrize("needs_clear", [True, False])
def test_collecting_may_need_a_clear_zone(bp, needs_clear):
    p = bp(set={"collect_needs_clear": needs_clear}).add_card("A1", "axe").add_enemies("A1", walker=1)
    assert p.can("collect") != needs_clear
