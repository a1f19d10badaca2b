"""Each hook changes play as it says, and rules stay repeatable."""

import itertools

import pytest

import simulator as sim
from simulator.play.house.plugin import HOOKS
from simulator.testing import Position, fuzz


def rule(**hooks):
    """An Effect from functions that take no `self`."""
    return type("Rule", (sim.Effect,), {name: staticmethod(hook) for name, hook in hooks.items()})()


def street(*rules, grid=". . .", heroes="hero", **keys):
    return Position.on_grid("black-plague", grid, heroes, rules=list(rules), **keys)


def test_events_arrive_in_order_with_names():
    heard = []
    named = [hook for hook in HOOKS if hook.startswith("on_") and hook != "on_event"]
    hooks = {hook: lambda game, *parts, hook=hook: heard.append((hook, *parts)) for hook in named}
    p = street(rule(**hooks), grid="inn / .", heroes={"hero": "A2", "friend": "A2"}, doors=["A1-A2"])
    p.set_hero(cards=["axe"]).add_enemies("A2", walker=1).dice(6).do("attack")
    p.set_open("A1", "A2").do("move").cards("water").do("search")
    p.set_hero("friend", wounds=2).add_enemies("A2", walker=1).end_round()
    assert heard == [
        ("on_setup",),
        ("on_round_start",),
        ("on_turn_start", "hero"),
        ("on_enemy_killed", "hero", "A2", "walker", 1),
        ("on_action", "hero", "attack"),
        ("on_action", "hero", "move"),
        ("on_card_gained", "hero", "water"),
        ("on_action", "hero", "search"),
        ("on_action", "hero", "end-turn"),
        ("on_turn_start", "friend"),
        ("on_action", "friend", "end-turn"),
        ("on_hero_died", "friend", "A2"),
        ("on_round_end",),
        ("on_round_start",),
    ]


def test_a_door_and_any_other_event():
    def on_event(game, event):
        if event.kind == "zone-entered":
            game.place_noise(event.zone, 2)

    loud = rule(on_event=on_event, on_door_opened=lambda game, hero, zone: game.give_xp(hero, 3))
    p = street(loud, grid=". inn", doors=["A1-B1"], set={"building_spawns": "none"}).set_hero(cards=["axe"])
    p.do("open-door").do("move")
    assert (p.hero().xp, p.noise["B1"]) == (3, 2)


def test_allows_removes_actions_but_never_the_end_of_the_turn():
    assert [action.zone for action in street(rule(allows=lambda game, hero, it: it.kind == "move")).actions()] == [
        "B1",
        None,
    ]


def test_a_new_action_is_paid_for_and_goes_to_its_own_rule():
    leap = sim.HouseAction("leap", cost=2, worth=1.5, zone="c1")
    first = rule(
        extra_actions=lambda *_: [sim.HouseAction("wave", cost=0)], perform=lambda game, *_: game.lose("waved")
    )
    second = rule(extra_actions=lambda *_: [leap], perform=lambda game, hero, it: game.move_hero(hero, it.zone))
    p = street(first, second)
    (offered,) = p.actions("house-rule", name="leap")
    assert (offered.zone, offered.worth, p.game.preview(offered).actions) == ("C1", 1.5, 2)
    p.do("house-rule", name="leap")
    assert (p.hero().zone, p.hero().actions, p.can("house-rule", name="leap")) == ("C1", 1, False)
    assert p.do("house-rule", name="wave").reason == "waved"


@pytest.mark.parametrize(("worth", "taken"), [(50.0, True), (-1.0, False)])
def test_the_tactician_goes_by_an_actions_worth(worth, taken):
    pray = rule(
        extra_actions=lambda *_: [sim.HouseAction("pray", worth=worth)], perform=lambda game, *_: game.win("amen")
    )
    game = sim.new_game("danse-macabre", rules=pray)
    game.play(rounds=1)
    assert (game.reason == "amen") == taken


def test_before_roll_changes_the_dice_and_the_preview():
    def heavy(game, hero, zone, shot):
        shot.dice += 2
        shot.damage, shot.accuracy = 2, 6

    p = street(rule(before_roll=heavy)).set_hero(cards=["short-sword"]).add_enemies("A1", fatty=2)
    assert p.game.preview(*p.actions("attack")).chance == pytest.approx(1 - (5 / 6) ** 3)
    assert p.dice(6, 5, 5).do("attack").enemies == {"A1": {"fatty": 1}}


def test_rules_apply_in_order_after_a_roll():
    sixes = rule(after_roll=lambda game, hero, zone, shot, dice, hits: hits + dice.count(6))
    double = rule(after_roll=lambda game, hero, zone, shot, dice, hits: 2 * hits)
    for rules, killed in ((sixes, double), 4), ((double, sixes), 3):
        p = street(*rules).set_hero(cards=["short-sword"]).add_enemies("A1", walker=5)
        assert p.dice(6).do("attack").hero().xp == killed


def test_targets_narrows_the_choice():
    runners_first = rule(targets=lambda game, hero, zone, enemies: ["runner"] if "runner" in enemies else [])
    p = street(runners_first).set_hero(cards=["sword"]).add_enemies("A1", walker=1, runner=1)
    assert p.dice(6, 6).do("attack").enemies == {"A1": {"walker": 1}}


def test_friendly_fire_can_be_capped():
    p = street(rule(friendly_fire=lambda game, hero, zone, hits: min(hits, 1)), heroes={"hero": "A1", "friend": "B1"})
    p.set_hero(cards=["crossbow"]).add_enemies("B1", walker=1).dice(1, 1).do("attack")
    assert p.hero("friend").wounds == 2


def test_spawning_can_be_moved_and_rewritten():
    hooks = {
        "spawn_zones": lambda game, zones: [*zones, "b1"],
        "spawn_card": lambda *_: sim.SpawnLine("spawn", "Fatty", 2),
    }
    assert street(rule(**hooks), spawns=["C1"]).spawn_step().enemies == {"B1": {"fatty": 2}, "C1": {"fatty": 2}}


def test_routes_turn_the_horde():
    p = street(rule(routes=lambda game, zone, enemy, steps: ["C1"] if enemy == "fatty" else steps))
    assert p.add_enemies("B1", walker=1, fatty=1).activate_enemies().enemies == {
        "A1": {"walker": 1},
        "C1": {"fatty": 1},
    }


def test_a_change_in_the_middle_of_a_rule_waits_for_it():
    def backfire(game, hero, zone, shot, dice, hits):
        game.wound(hero, 3)
        assert game.hero(hero).alive
        return hits

    p = (
        street(rule(after_roll=backfire), heroes="hero,friend")
        .set_hero(cards=["short-sword"])
        .add_enemies("A1", walker=1)
    )
    p.dice(6).do("attack")
    assert (p.enemies, p.hero("hero").alive) == ({}, False)


@pytest.mark.parametrize(
    ("change", "look", "seen"),
    [
        (lambda game: game.give_xp("hero", 7), lambda p: p.hero().level, "yellow"),
        (lambda game: game.give_actions("hero", 2), lambda p: p.hero().actions, 4),
        (lambda game: game.give_actions("hero", -9), lambda p: p.hero().actions, 0),
        (lambda game: game.give_actions("friend"), lambda p: p.turn("friend").hero("friend").actions, 4),
        (lambda game: game.heal("hero"), lambda p: p.hero().wounds, 0),
        (lambda game: game.wound("hero", 2), lambda p: p.hero().alive, False),
        (lambda game: game.give_card("friend", "inferno"), lambda p: p.hero("friend").hands, ["inferno"]),
        (lambda game: game.give_card("friend", deck="vault"), lambda p: sum(p.deck("vault").values()), 1),
        (lambda game: game.discard("hero", "axe"), lambda p: p.discards(), {"axe": 1}),
        (lambda game: game.place_card("B1", "torch"), lambda p: p.floor, {"B1": ["torch"]}),
        (lambda game: game.place_enemies("B1", "runner", 2), lambda p: p.enemies["B1"], {"walker": 1, "runner": 2}),
        (lambda game: game.kill_enemies("B1", "walker", 5, by="hero"), lambda p: (p.enemies, p.hero().xp), ({}, 1)),
        (lambda game: game.draw_spawn("B1"), lambda p: bool(p.discards("spawn")), True),
        (lambda game: game.place_bile("B1"), lambda p: p.bile, ["B1"]),
        (lambda game: game.add_spawn("A1"), lambda p: p.spawns, ["B1", "A1"]),
        (lambda game: game.remove_spawn("B1"), lambda p: p.spawns, []),
        (lambda game: game.open_door("inn", "B1"), lambda p: p.neighbors("inn"), ["B1"]),
        (lambda game: game.win("by decree"), lambda p: (p.outcome, p.reason), ("win", "by decree")),
    ],
    ids=map(str, itertools.count()),
)
def test_what_a_rule_may_do(change, look, seen):
    decree = rule(on_action=lambda game, hero, kind: change(game))
    p = street(decree, grid=". . inn", heroes="hero,friend", doors=["B1-C1"], spawns=["B1"])
    assert look(p.set_hero(wounds=1, cards=["axe"]).add_enemies("B1", walker=1).do("make-noise")) == seen


def test_power_stays_on_its_track():
    p = Position.on_grid("dceased", ". .", rules=rule(on_turn_start=lambda game, hero: game.give_power(hero, 9)))
    assert p.turn("hero").hero().power == 4


def test_counters():
    def count(game, hero, kind):
        game.counters["noises", hero] += 1
        game.counters.setdefault("first", 7)
        game.roll("unseen")

    counters = street(rule(on_action=count)).do("make-noise").do("make-noise").game.counters
    assert dict(counters) == {("noises", "hero"): 2, "first": 7}
    assert (counters["other"], "other" in counters) == (0, False)


def test_a_rules_dice_are_fair_and_shift_nothing():
    faces = []
    gambler = rule(on_action=lambda game, hero, kind: faces.append(game.roll("luck", hero)))
    plain, gambled = (
        sim.run("famine", strategy="random", rules=rules, games=30, jobs=1).games for rules in ((), gambler)
    )
    assert plain.select("rounds", "decisions", "kills").equals(gambled.select("rounds", "decisions", "kills"))
    assert [faces.count(face) / len(faces) for face in range(1, 7)] == pytest.approx([1 / 6] * 6, abs=0.025)


class Tiring(sim.Effect):
    """Keeps notes on itself, against advice."""

    def __init__(self, patience):
        self.patience = patience

    def on_action(self, game, hero, kind):
        self.patience -= game.roll("yawn", sides=2)
        if self.patience < 0:
            game.lose("tired")


def test_even_notes_on_self_leak_into_no_other_game():
    one, two = (sim.run("famine", strategy="random", rules=Tiring(30), games=40, jobs=jobs).games for jobs in (1, 2))
    assert one.equals(two)
    assert one.filter(reason="tired")["decisions"].min() > 15
    game = sim.new_game("famine", strategy="random", rules=Tiring(30))
    game.fork(1).play()
    game.step()
    assert not game.over


def test_a_rule_that_sets_itself_off_times_out():
    def hydra(game, hero, zone, enemy, count):
        game.place_enemies(zone, enemy)
        game.kill_enemies(zone, enemy)

    p = street(rule(on_enemy_killed=hydra)).set_hero(cards=["axe"]).add_enemies("A1", walker=1).dice(6).do("attack")
    assert (p.outcome, p.reason) == ("timeout", "chain-cap")


@pytest.mark.parametrize(
    ("hook", "answer"),
    [
        ("after_roll", None),
        ("after_roll", -1),
        ("search", 1.5),
        ("targets", ["abomination"]),
        ("allows", None),
        ("extra_actions", ["aim"]),
        ("spawn_zones", "A1"),
        ("spawn_zones", ["Z99"]),
        ("spawn_card", sim.SpawnLine("slam", "walker")),
        ("spawn_card", sim.SpawnLine("spawn", "dragon", 1)),
        ("routes", ["A1", "D3"]),
    ],
)
def test_a_wrong_answer_names_the_rule(hook, answer):
    with pytest.raises(sim.PlayError, match=rf"(?s)house rule Rule\.{hook} gave a wrong answer.*hordesim replay"):
        sim.run("danse-macabre", strategy="random", rules=rule(**{hook: lambda *_: answer}), games=200, jobs=1)


def test_an_exception_names_the_rule():
    with pytest.raises(ZeroDivisionError, match=r"house rule Rule\.on_setup"):
        street(rule(on_setup=lambda game: 1 / 0))


def test_what_bots_call_on_cannot_change_the_game():
    with pytest.raises(TypeError, match="read-only"):
        street(rule(extra_actions=lambda game, *_: game.counters.update(asked=1))).actions()


def meddle(game, *parts):
    """Now and then, any change at all."""

    def any_of(things):
        return things[game.roll("which", sides=len(things)) - 1]

    if game.roll("whether", sides=12) == 1:
        hero, zone, door = any_of(game.heroes), any_of(game.zones), any_of(game.doors)
        crowded = any_of([*game.enemies, zone])
        any_of(
            [
                lambda: game.give_xp(hero.name, 5),
                lambda: game.wound(hero.name, game.roll("wounds", sides=3)),
                lambda: game.heal(hero.name),
                lambda: game.move_hero(hero.name, zone),
                lambda: game.give_card(hero.name),
                lambda: game.discard(hero.name, hero.cards[0]) if hero.cards else None,
                lambda: game.place_enemies(zone, "walker", 3),
                lambda: [game.kill_enemies(crowded, enemy, 2, by=hero.name) for enemy in game.enemies_in(crowded)],
                lambda: game.draw_spawn(zone),
                lambda: game.place_card(zone),
                lambda: game.remove_spawn(zone),
                lambda: game.open_door(*door.zones),
            ]
        )()
    return parts[-1]


@pytest.mark.parametrize("mission", ["danse-macabre", "first-night"])
def test_no_change_at_any_moment_breaks_an_invariant(mission):
    hooks = ["on_event", "after_roll", "targets", "friendly_fire", "search", "spawn_zones", "spawn_card", "routes"]
    assert fuzz(mission, 8, rules=rule(**dict.fromkeys(hooks, meddle))) is None
