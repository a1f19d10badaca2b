"""The parts of a mission's special rules, one at a time, in both games."""

import pytest

import simulator as sim
from simulator import Effect
from simulator.content import load_scenario
from simulator.errors import InputError
from simulator.testing import Position, grid_mission

PAIR = {"hero": "A1", "friend": "A1"}
GATE = {"grid": ". hall", "doors": [{"at": "A1-B1", "open": True}]}
COIN = {"coin": {"new": True, "count": 0, "tags": ["money"]}}
MARK = {"type": "add-counter", "counter": "marks"}


@pytest.fixture(params=["bp", "dc"])
def either(request):
    return request.getfixturevalue(request.param)


def act(*effects, name="ritual", **keys):
    return {"name": name, "effects": list(effects), "actions": 0, **keys}


def on(event, *effects, **keys):
    return {"event": event, "effects": list(effects), **keys}


def test_a_shut_door_stops_sight_and_steps_until_it_opens_again(either):
    doors = [act({"type": f"{verb}-door", "doors": "A1-B1"}, name=verb) for verb in ("shut", "open")]
    p = either(**GATE, actions=doors, triggers=[on("door-shut", MARK)])
    for times in (1, 2):
        p.do("mission", name="shut").do("mission", name="shut")
        assert (p.neighbors("A1"), list(p.sight("A1")), p.counters["marks"]) == ([], ["A1"], times)
        assert not p.doors[0].locked
        assert p.do("mission", name="open").neighbors("A1") == ["B1"]


def test_a_door_can_be_locked_again_after_it_was_unlocked(dc):
    p = dc(**GATE, actions=[act({"type": f"{verb}-door", "doors": "all"}, name=verb) for verb in ("lock", "unlock")])
    for _ in range(2):
        assert not p.do("mission", name="lock").can("open-door")
        assert p.do("mission", name="unlock").can("open-door")


def test_here_picks_the_plain_doors_of_the_events_zone(either):
    doors = ["A1-A2", "B1-B2", {"at": "B2-B3", "color": "blue"}]
    swing = on("zone-entered", {"type": "open-door", "doors": "plain", "at": "here"})
    p = either(grid="a b / . . / # c", start="A2", doors=doors, triggers=[swing], set={"building_spawns": "none"})
    assert [door.open for door in p.do("move").doors] == [False, True, False]


def test_only_the_hero_with_the_card_can_pay_it(either):
    p = either(heroes=PAIR, equipment=COIN, actions=[act(MARK, pay="money")]).set_hero("friend", cards=["coin"])
    assert not p.can("mission")
    p.do("end-turn").do("mission")
    assert (p.hero("friend").cards, p.counters["marks"], p.can("mission")) == ([], 1, False)


def test_a_counter_is_paid_in_full_or_not_at_all(either):
    buy = act({"type": "give-xp"}, name="buy", pay={"counter": "marks", "count": 2})
    p = either(actions=[act(MARK), buy]).do("mission")
    assert not p.can("mission", name="buy")
    p.do("mission", name="ritual").do("mission", name="buy")
    assert (p.counters["marks"], p.hero().xp) == (0, 1)


def test_a_failed_roll_costs_the_payment_and_no_use(either):
    p = either(equipment=COIN, actions=[act(MARK, pay="coin", roll=5, times=1)])
    p.set_hero(cards=["coin"]).dice(4).do("mission")
    assert (p.hero().cards, p.counters["marks"]) == ([], 0)
    assert p.set_hero(cards=["coin"]).dice(5).do("mission").counters["marks"] == 1


@pytest.mark.parametrize(
    ("per", "amount"),
    [
        ("enemies", 2),
        ({"type": "enemies", "range": 1}, 3),
        ({"type": "enemies", "range": 1, "enemy": "runner"}, 1),
        ({"type": "enemies", "range": 1, "most": 2}, 2),
        ("friends", 0),
        ({"type": "friends", "range": 2}, 1),
        ("wounds", 1),
        ({"type": "wounds", "who": "living"}, 3),
        ("xp", 7),
        ("level", 1),
        ("indoors", 0),
        ("round", 1),
    ],
)
def test_per_multiplies_a_count(either, per, amount):
    p = either(heroes={"hero": "A1", "friend": "C1"}, actions=[act(MARK | {"count": 10, "per": per})])
    p.add_enemies("A1", walker=2).add_enemies("B1", runner=1).set_hero(wounds=1, xp=7).set_hero("friend", wounds=2)
    assert p.turn("hero").do("mission").counters["marks"] == 10 * amount


def test_a_trigger_asks_about_the_hero_of_its_event(either):
    hurt = on("turn-start", {"type": "give-xp"}, **{"if": "wounds"})
    p = either(heroes=PAIR, triggers=[hurt]).set_hero("friend", wounds=1).do("end-turn").turn("friend")
    assert [hero.xp for hero in p.heroes] == [0, 1]


@pytest.mark.parametrize(("span", "marks"), [("action", 3), ("turn", 2), ("round", 1)])
def test_once_each(either, span, marks):
    twice = act({"type": "add-counter", "counter": "x"}, {"type": "add-counter", "counter": "x"})
    p = either(heroes=PAIR, actions=[twice], triggers=[on("counter-changed", MARK, subject="x", once_each=span)])
    assert p.do("mission").do("mission").do("end-turn").do("mission").counters["marks"] == marks


def test_noise_is_announced_once_its_action_is_done(bp):
    p = bp(
        triggers=[on("noise-made", {"type": "place-enemy", "enemy": "walker"}, **{"if": {"type": "noise", "count": 2}})]
    )
    assert p.do("make-noise").enemies == {}
    assert p.do("make-noise").enemies == {"A1": {"walker": 1}}


def test_a_deck_that_runs_out_is_announced_once(bp):
    p = bp(actions=[act({"type": "give-card", "deck": "vault"})], triggers=[on("deck-empty", MARK, subject="vault")])
    assert [p.do("mission").counters["marks"] for _ in range(3)] == [0, 1, 1]


def test_a_round_of_spawns_comes_before_the_first_turn(either):
    p = either(spawns=["D1", "E1"], triggers=[on("setup", {"type": "spawn-step", "count": 2})], seed=1)
    calm = either(spawns=["D1", "E1"], seed=1)
    assert p.round == 1
    assert p.enemies
    assert not calm.enemies


def test_a_card_can_be_read_at_red(bp):
    card = {"surge": {"new": True, "count": 1, "blue": "1 walker", "red": "2 runner"}}
    p = bp(spawn_cards=card, actions=[act({"type": "draw-spawn", "level": "red", "at": "E1"})]).cards("surge")
    assert (p.do("mission").enemies, p.danger_level) == ({"E1": {"runner": 2}}, "blue")


def test_the_players_choose_a_card(bp):
    p = bp(actions=[act({"type": "give-card", "deck": "vault", "choose": True})])
    assert p.choose("pick", card="inferno").do("mission").hero().cards == ["inferno"]


def test_red_can_give_every_red_skill(bp):
    all_three = on("level-reached", {"type": "give-skill", "level": "red"}, subject="red")
    p = bp(heroes="ann", actions=[act({"type": "give-xp", "count": 43})], triggers=[all_three]).do("mission")
    assert len(p.hero().skills) == 6


def test_a_hero_joins_and_has_a_turn(either):
    p = either(actions=[act({"type": "add-hero", "who": "friend", "at": "C1"})], set={"max_joiners": 1})
    p.do("mission").do("mission").do("end-turn").do("move", zone="D1")
    assert [(hero.name, hero.zone) for hero in p.heroes] == [("hero", "A1"), ("friend", "D1")]


@pytest.mark.parametrize(("triggers", "outcome"), [([], "loss"), ([on("hero-died", {"type": "add-hero"})], "win")])
def test_a_replacement_takes_the_dead_heros_place_in_the_goals(either, triggers, outcome):
    goals = [{"type": "occupy", "at": "B1", "who": "all"}]
    p = either(goals=goals, triggers=triggers, actions=[act({"type": "wound", "count": 9})]).do("mission")
    assert (p.outcome or p.do("move", zone="B1").outcome) == outcome


def test_a_dead_hero_drops_the_objective_that_they_carried(dc):
    actions = [act({"type": "wound", "count": 9}, name="fall"), act(MARK, pay={"objective": "red"})]
    p = dc(heroes=PAIR, objectives=["A1"], actions=actions).do("take-objective")
    assert p.hero().objectives == ["red"]
    assert not p.do("mission", name="fall").can("mission", name="ritual")
    p.do("take-objective").do("mission", name="ritual")
    assert (p.hero().objectives, p.counters["marks"]) == ([], 1)


def test_a_barred_zone_lets_in_enemies_but_no_hero_until_it_lifts(either):
    skills = {"legs": {"new": True, "effects": [{"type": "sprint", "amount": 2}, {"type": "jump", "amount": 1}]}}
    p = either(barred={"at": "B1", "until": "red"}, objectives=["A1"], skills=skills).set_hero(skills=["legs"])
    assert not p.can("move")
    assert not p.can("use")
    assert p.add_enemies("C1", walker=1).activate_enemies().enemies == {"B1": {"walker": 1}}
    assert p.do("take-objective").can("move")


def test_an_action_with_a_range_works_on_a_zone_in_sight(either):
    p = either(
        spawns=["A1", "C1", "D1"],
        actions=[act("remove-spawn", range="1-2", **{"if": {"type": "spawns", "at": "here"}})],
    )
    assert [action.zone for action in p.actions("mission")] == ["C1"]
    assert [token.zone for token in p.do("mission").tokens] == ["A1", "D1"]


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        ({"kill_removes": "own"}, ["D1", "E1"]),
        ({"kill_removes": "none"}, ["D1", "E1", "A1"]),
        ({"token_limit": 2}, ["E1"]),
        ({"token_limit": 2, "kill_removes": "own"}, ["D1", "E1"]),
    ],
)
def test_which_token_a_dead_necromancer_takes(bp, rules, left):
    call = act({"type": "place-enemy", "enemy": "necromancer"})
    calm = {"calm": {"new": True, "count": 1}}
    p = bp(spawns=["D1", {"at": "E1", "fixed": True}], actions=[call], set=rules, spawn_cards=calm)
    p = p if "token_limit" in rules else p.cards("calm")
    p.do("mission").set_hero(cards=["short-sword"]).dice(6).do("attack")
    assert [token.zone for token in p.tokens if token.kind == "spawn"] == left


def test_a_paused_turn_keeps_its_actions_and_rolls_new_dice(dc):
    def rolls(p):
        return [roll.dice for roll in p.rolls]

    def start():
        return dc(heroes=PAIR, set={"interleave": True}, enemies={"walker": {"toughness": 9}}).add_enemies(
            "A1", walker=1
        )

    p = start().turn("hero").do("attack", power=0).do("pause")
    assert p.actions()
    assert p.active == "friend"
    p.do("pause")
    assert not p.can("pause")
    assert (p.active, p.hero().actions) == ("hero", 2)
    assert (
        rolls(p.do("attack", power=0))[-1]
        == rolls(start().turn("hero").do("attack", power=0).do("attack", power=0))[-1]
    )


def test_a_packs_triggers_and_actions_add_to_the_missions():
    packs = [
        {"triggers": on("setup", MARK | {"count": count}), "actions": act(name=f"a{count}")} for count in (10, 100)
    ]
    p = Position.on_grid("dceased", ". .", rules=packs, triggers=[on("setup", MARK)], actions=[act()])
    assert (p.counters["marks"], [action.name for action in p.actions("mission")]) == (111, ["ritual", "a10", "a100"])


class Applies(Effect):
    def __init__(self, effect, **keys):
        self.effect, self.keys = effect, keys

    def on_setup(self, game):
        game.apply(self.effect, **self.keys)


def test_a_rule_in_python_has_the_same_effects_and_conditions(dc):
    p = dc(grid=". hall den", doors=GATE["doors"], openings="B1-C1", rules=Applies("lock-door", doors="A1-B1"))
    assert p.doors[0].locked
    assert (p.building("den"), p.building("A1")) == (["B1", "C1"], [])
    assert p.holds("occupy", at="A1")
    assert not p.holds("indoors")
    assert p.add_enemies("A1", walker=2).amount("enemies", who="hero") == 2


@pytest.mark.parametrize(
    ("rule", "message"),
    [(Applies("lok-door"), "lock-door"), (Applies("heal"), "add who"), (Applies("add-spawn", at="Z9"), "outside")],
)
def test_a_wrong_effect_in_python_says_what_is_wrong(dc, rule, message):
    with pytest.raises(InputError, match=message):
        dc(rules=rule)


@pytest.mark.parametrize(("count", "from_base"), [(5, True), (6, False)])
def test_a_joiner_comes_from_the_pool_while_it_lasts(count, from_base):
    p = Position(
        grid_mission("black-plague", ". .", triggers=[on("setup", {"type": "add-hero", "at": "B1"})]), heroes=count
    )
    assert len(p.heroes) == count + 1
    assert (p.heroes[-1].name in load_scenario("famine").pool) == from_base


def test_a_replay_tells_and_draws_a_hero_who_joins(tmp_path):
    help_comes = on("round-end", {"type": "add-hero", "who": "ann", "at": "B1"}, MARK, times=1)
    replay = sim.replay(grid_mission("black-plague", ". .", triggers=[help_comes], deadline=2), heroes=["hero"])
    assert "Ann joins in B1; marks is 1" in " ".join(str(replay).split())
    replay.save(tmp_path / "game.html")
    assert "ann: health 3" in (tmp_path / "game.html").read_text("utf-8")
