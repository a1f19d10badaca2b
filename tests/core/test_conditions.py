"""Goals, losses and locks."""

import pytest

ENDS = {"hero": "A1", "friend": "E1"}
NEVER = {"type": "survive", "rounds": 99}
TOKENS = [{"at": "A1", "color": "blue"}, {"at": "B1", "color": "green"}, {"at": "C1", "color": "blue"}]


def slay(p, **enemy):
    return p.set_hero(cards=["hammer"]).add_enemies(p.hero().zone, **enemy).turn("hero").dice(6).do("attack")


def leave(p, hero):
    return p.turn(hero).choose("leave", "leave").do("end-turn")


@pytest.mark.parametrize(
    ("goal", "needed"),
    [
        ({}, 3),
        ({"count": 2}, 2),
        ({"color": "green"}, 2),
        ({"color": "blue", "count": 2}, 3),
        ({"at": "A1"}, 1),
        ({"at": "B1", "count": 1}, 2),
    ],
)
def test_take_objectives(bp, goal, needed):
    p = bp(objectives=TOKENS, goals=[{"type": "take-objectives", **goal}])
    for token in TOKENS[:needed]:
        assert p.outcome is None
        p.set_hero(at=token["at"]).do("take-objective")
    assert (p.outcome, p.reason) == ("win", "goals-met")


@pytest.mark.parametrize("color", ["blue", "red"])
def test_a_goal_for_a_hidden_color_is_met_just_when_that_is_found(bp, color):
    p = bp(objectives=["A1", "B1"], hidden_colors=["blue"], goals=[{"type": "take-objectives", "color": color}])
    forks = [p.fork(seed).do("take-objective") for seed in range(10)]
    assert {(fork.taken[0] == color, fork.outcome) for fork in forks} == {(True, "win"), (False, None)}


def test_kill_counts_only_the_named_type(bp):
    p = bp(goals=[{"type": "kill", "enemy": "fatty", "count": 2}])
    assert slay(slay(p, walker=1), fatty=1).outcome is None
    assert slay(p, fatty=1).outcome == "win"


def test_kill_all_needs_one_death_and_none_left(bp):
    p = bp(goals=[{"type": "kill", "enemy": "fatty", "count": "all"}]).do("make-noise")
    assert p.outcome is None
    assert slay(p, fatty=2).outcome is None
    assert slay(p).outcome == "win"


@pytest.mark.parametrize(
    ("goal", "needed"), [({"who": "any"}, 1), ({"who": "any", "count": 2}, 2), ({"who": "friend"}, 2), ({}, 3)]
)
def test_who_must_leave(bp, goal, needed):
    p = bp(heroes="hero,friend,third", exit="A1", goals=[{"type": "reach-exit", **goal}])
    for hero in ["hero", "friend", "third"][:needed]:
        assert p.outcome is None
        leave(p, hero)
    assert p.outcome == "win"


@pytest.mark.parametrize(
    ("goal", "lost"),
    [
        ({"type": "reach-exit", "who": "friend"}, True),
        ({"type": "reach-exit", "who": "hero"}, False),
        ({"type": "reach-exit", "who": "any"}, False),
        ({"type": "reach-exit", "who": "any", "count": 2}, True),
        ({"type": "reach-level", "level": "red", "who": "all"}, True),
        ({"type": "reach-level", "level": "yellow", "who": "all"}, False),
        ({"type": "occupy", "at": "C1"}, True),
        ({"type": "occupy", "at": "C1", "negate": True}, False),
        ({"type": "occupy", "at": "E1", "who": "friend", "stays_met": True}, False),
    ],
)
def test_a_death_loses_only_if_it_puts_a_goal_out_of_reach(bp, goal, lost):
    p = bp(heroes=ENDS, exit="C1", goals=[NEVER, goal]).set_hero("friend", xp=7).do("make-noise")
    assert p.add_enemies("E1", walker=3).activate_enemies().reason == ("hero-died" if lost else None)


def test_reach_level(bp):
    p = bp(heroes=ENDS, goals=[{"type": "reach-level", "level": "orange", "who": "all"}]).set_hero("friend", xp=50)
    assert slay(p.set_hero(xp=17), walker=1).outcome is None
    assert slay(p, walker=1).outcome == "win"


@pytest.mark.parametrize(("deadline", "ending"), [(2, ("win", "goals-met", 2)), (1, ("loss", "deadline", 1))])
def test_goals_are_tested_before_the_deadline(bp, deadline, ending):
    p = bp(goals=[{"type": "survive", "rounds": 2}], deadline=deadline).end_round().end_round()
    assert (p.outcome, p.reason, p.round) == ending


@pytest.mark.parametrize(
    "late", [{"deadline": 3, "goals": [{"type": "kill"}]}, {"goals": [{"type": "survive", "rounds": 3}]}]
)
def test_a_later_deadline_or_wait_lifts_the_round_cap(bp, late):
    p = bp(set={"max_rounds": 1}, **late).end_round().end_round().end_round()
    assert (p.round, p.outcome) == (3, "loss" if "deadline" in late else "win")


@pytest.mark.parametrize("stays", [True, False])
def test_cards_are_held_between_the_heroes_and_may_have_to_be_kept(bp, stays):
    hold = {"type": "hold", "cards": ["water", "axe", "water"], "stays_met": stays}
    p = bp(heroes=ENDS, goals=[hold, {"type": "occupy", "at": "B1", "who": "any"}])
    p.set_hero(cards=["water"]).set_hero("friend", cards=["axe", "water"]).do("make-noise")
    assert p.do("use").do("move").outcome == ("win" if stays else None)


def test_occupy_may_need_a_clear_zone(bp):
    p = bp(goals=[{"type": "occupy", "at": ["B1", "E1"], "clear": True}]).add_enemies("B1", walker=1)
    assert p.do("move").outcome is None
    assert slay(p).outcome == "win"


def test_a_loss_gives_its_name_and_can_count_enemies(bp):
    loss = {"type": "occupy", "at": ["C1", "D1"], "enemy": "walker", "count": 3, "name": "overrun"}
    p = bp(losses=[loss]).add_enemies("E1", walker=1).add_enemies("D1", walker=2, fatty=4)
    assert p.do("make-noise").outcome is None
    assert (p.activate_enemies().outcome, p.reason) == ("loss", "overrun")


def test_clear_looks_at_one_type_in_one_place(bp):
    walkers = [{"at": at, "type": "walker"} for at in ("D1", "B1")]
    p = bp(enemies=[*walkers, {"at": "E1", "type": "fatty"}], goals=[{"type": "clear", "at": "D1", "enemy": "walker"}])
    assert p.outcome is None
    assert p.activate_enemies().outcome == "win"


def test_clear_may_wait_for_the_spawn_deck_to_run_out(bp):
    deck = {card: {"count": 2 * (card == "card-01")} for card in bp().deck("spawn")}
    p = bp(spawns=["E1"], spawn_cards=deck, goals=[{"type": "clear", "reserve": True}])
    assert p.end_round().outcome is None
    assert p.end_round().outcome == "win"


def test_spawns_counts_active_tokens_inside(bp):
    p = bp(spawns=["E1", "D1", {"at": "E1", "active": False}], goals=[{"type": "spawns", "at": "E1", "count": 2}])
    assert p.outcome is None
    assert p.add_token("E1", "spawn").turn("hero").outcome == "win"


def test_an_event_is_counted_by_place_and_subject(bp):
    p = bp(goals=[{"type": "event", "event": "action", "subject": "make-noise", "at": "B1", "count": 2}])
    assert p.do("make-noise").do("move").do("make-noise").end_round().outcome is None
    assert p.do("make-noise").outcome == "win"


def test_an_event_counts_each_figure(bp):
    p = bp(losses=[{"type": "event", "event": "enemy-entered", "at": "D1", "count": 3}]).add_enemies("E1", walker=3)
    assert p.activate_enemies().reason == "event"


def test_a_stage_counts_only_after_the_one_before(bp):
    visit = {"type": "occupy", "stays_met": True}
    p = bp(goals=[{**visit, "at": "B1", "stage": 1}, {**visit, "at": "C1"}])
    assert p.do("move", zone="B1").do("move", zone="C1").outcome is None
    assert p.do("move", zone="B1").outcome == "win"


def test_a_loss_at_round_end_spares_what_passes_sooner(bp):
    p = bp(losses=[{"type": "occupy", "at": "B1", "at_round_end": True}])
    assert p.do("move", zone="B1").do("move", zone="C1").end_round().outcome is None
    assert p.do("move", zone="B1").end_round().outcome == "loss"


@pytest.mark.parametrize("stays", [True, False])
def test_a_lock_is_any_condition_and_may_stay_met(bp, stays):
    p = bp(". . .", doors=[{"at": "B1-C1", "needs": {"type": "occupy", "at": "A1", "stays_met": stays}}])
    assert p.set_hero(cards=["axe"]).do("move").can("open-door") == stays


@pytest.mark.parametrize(
    ("goal", "needed"), [({}, 3), ({"count": 1}, 1), ({"per_hero": True}, 2), ({"cards": ["perry-white"]}, 2)]
)
def test_rescue(dc, goal, needed):
    people = ["lois-lane", "perry-white", "lana-lang"]
    p = dc(heroes=ENDS, bystanders=[{"at": "A1", "card": card} for card in people], goals=[{"type": "rescue", **goal}])
    for card in people[:needed]:
        assert p.outcome is None
        p.do("rescue", card=card)
    assert p.outcome == "win"


@pytest.mark.parametrize(
    ("goal", "lost"),
    [
        ({}, True),
        ({"count": 2}, False),
        ({"count": 3}, True),
        ({"cards": "lois-lane"}, True),
        ({"cards": "lana-lang"}, False),
    ],
)
def test_a_bystanders_death_loses_only_if_too_few_are_left(dc, goal, lost):
    people = [{"at": "E1", "card": "lois-lane"}, {"at": "A1", "card": "lana-lang"}, "shed"]
    p = dc(". . . . . shed", doors=["E1-F1"], bystanders=people, goals=[{"type": "rescue", **goal}])
    assert p.add_enemies("E1", walker=1).activate_enemies().reason == ("bystander-died" if lost else None)


def test_a_rescue_goal_outlives_the_death_of_someone_already_rescued(dc):
    goals = [NEVER, {"type": "rescue", "cards": "lois-lane"}, {"type": "rescue"}]
    p = dc(bystanders=[{"at": "A1", "card": "lois-lane"}], goals=goals).do("rescue").add_enemies("A1", walker=1)
    assert (p.choose("sacrifice", card="lois-lane").activate_enemies().outcome, p.hero().cards) == (None, [])


def test_a_rescue_goal_is_not_lost_while_the_mission_can_add_bystanders(dc):
    more = {"name": "call", "effects": [{"type": "place-card", "deck": "bystander"}]}
    p = dc(bystanders=["E1"], actions=[more], goals=[{"type": "rescue", "count": 1}])
    assert p.add_enemies("E1", walker=1).activate_enemies().outcome is None
    assert p.do("mission").do("rescue").outcome == "win"


def test_an_event_counts_for_a_stage_that_the_same_action_opened(bp):
    arrival = {"type": "event", "event": "zone-entered", "stage": 1}
    assert bp(goals=[{"type": "occupy", "at": "B1"}, arrival]).do("move").outcome == "win"


def test_a_goal_tells_how_much_it_lacks(dc):
    goals = [
        {"type": "reach-exit", "who": "any"},
        {"type": "rescue"},
        {"type": "kill", "enemy": "walker", "count": "all"},
    ]
    p = dc(exit="B1", bystanders=["A1", "D1", "E1"], goals=goals)
    assert [goal.missing for goal in p.goals] == [1, 3, 1]
    p.do("rescue").add_enemies("E1", walker=2).activate_enemies()
    assert [goal.missing for goal in p.goals] == [1, 2, 2]


def test_held_cards_and_an_undrawn_reserve_count_in_what_is_lacking(bp):
    p = bp(goals=[{"type": "hold", "cards": ["water", "water", "axe"]}, {"type": "clear", "reserve": True}])
    assert [goal.missing for goal in p.goals] == [3, 1]
    assert p.set_hero(cards=["water", "water"]).goals[0].missing == 1


def test_a_loss_counts_events_whatever_the_goals_stages(bp):
    goals = [{"type": "kill"}, {**NEVER, "stage": 1}]
    assert bp(goals=goals, losses=[{"type": "event", "event": "zone-entered"}]).do("move").outcome == "loss"
