"""A mission's triggers, and the actions that missions and house rules add."""

import pytest

from simulator import Effect, HouseAction
from simulator.testing import InvariantError, Position

ENDS = {"hero": "A1", "friend": "E1"}
XP = {"type": "give-xp", "who": "hero"}


def doing(build, *effects, **keys):
    """A position just after the first hero has done a mission action with these effects."""
    return build(actions=[{"name": "ritual", "effects": list(effects)}], **keys).do("mission")


@pytest.mark.parametrize(
    ("keys", "xp"),
    [
        ({}, 4),
        ({"subject": "friend"}, 1),
        ({"at": "B1"}, 2),
        ({"round": 2}, 1),
        ({"times": 3}, 3),
        ({"if": [{"type": "occupy", "at": "C1", "who": "hero"}]}, 1),
    ],
)
def test_a_trigger_fires_only_where_its_filters_pass(bp, keys, xp):
    p = bp(heroes=ENDS, triggers=[{"event": "zone-entered", "effects": [XP], **keys}])
    p.do("move", zone="B1").do("move", zone="C1").do("move", zone="B1").end_round().turn("friend").do("move")
    assert p.hero().xp == xp


def test_triggers_go_in_order_and_each_sees_those_before(bp):
    yellow = [{"type": "reach-level", "level": "yellow"}]
    steps = [{"effects": [XP], "if": yellow}, {"effects": [XP | {"count": 7}]}, {"effects": [XP], "if": yellow}]
    assert bp(triggers=[{"event": "setup", **step} for step in steps]).hero().xp == 8


def test_each_trigger_has_its_own_fresh_chance(bp):
    triggers = [
        {"event": "action", "chance": chance, "effects": [{"type": "place-noise", "at": at}]}
        for chance, at in ((0.25, "D1"), (0.75, "E1"))
    ]
    p = bp(triggers=triggers, set={"actions": 20})
    forks = [p.fork(seed) for seed in range(10)]
    for fork in forks * 20:
        fork.do("make-noise")
    assert all(0 < fork.noise["E1"] < 20 for fork in forks)
    assert sum(fork.noise.get("D1", 0) for fork in forks) == pytest.approx(50, abs=18)
    assert sum(fork.noise["E1"] for fork in forks) == pytest.approx(150, abs=18)


def test_a_trigger_keeps_its_luck_when_another_is_put_before_it(bp):
    gamble = {"event": "action", "chance": 0.5, "effects": [{"type": "place-noise", "at": "D1"}]}
    other = {"event": "door-opened", "chance": 0.5, "effects": [XP]}

    def lots(triggers):
        p = bp(triggers=triggers, set={"actions": 20})
        return [p.do("make-noise").noise.get("D1", 0) for _ in range(19)]

    assert lots([other, gamble]) == lots([gamble])
    assert 0 < lots([gamble])[-1] < 19


def test_an_effect_borrows_the_events_hero_and_place(bp):
    trigger = {
        "event": "zone-entered",
        "effects": [{"type": "give-xp", "count": 2}, {"type": "place-noise", "count": 3}],
    }
    p = bp(heroes=ENDS, triggers=[trigger]).turn("friend").do("move")
    assert ([hero.xp for hero in p.heroes], p.noise) == ([0, 2], {"D1": 3})


def test_a_boss_subject_passes_any_zombie_hero(dc):
    p = dc(spawns=["E1"], triggers=[{"event": "enemy-spawned", "subject": "boss", "effects": [XP]}])
    assert p.cards("zombie-hero-with-walkers", "aquaman").spawn_step().hero().xp == 1


def test_a_mission_action_has_a_place_a_price_a_condition_and_a_limit(dc):
    action = {"name": "ring", "at": "B1", "actions": 2, "power": 2, "times": 2, "if": [{"type": "clear"}]}
    p = dc(
        actions=[action | {"effects": [XP]}], triggers=[{"event": "mission-action", "subject": "ring", "effects": [XP]}]
    )
    assert not p.set_hero(power=4).can("mission")
    assert not p.set_hero(at="B1").fork().add_enemies("E1", walker=1).can("mission")
    assert not p.fork().set_hero(power=1).can("mission")
    assert (p.do("mission").hero().actions, p.hero().power, p.hero().xp, p.can("mission")) == (1, 2, 2, False)
    assert not p.turn("hero").do("mission").set_hero(power=4).turn("hero").can("mission")


def test_effects_on_heroes(dc):
    wounds = {"type": "wound", "count": 2, "who": "living"}
    p = doing(dc, wounds, {"type": "heal", "who": "friend"}, {"type": "give-power", "count": 2}, heroes=ENDS)
    assert [(hero.wounds, hero.power) for hero in p.heroes] == [(2, 3), (1, 1)]


def test_giving_cards(bp):
    p = doing(
        bp,
        {"type": "give-card", "card": "axe"},
        {"type": "give-card", "card": "sword", "deck": "equipment", "count": 3},
    )
    assert (p.hero().cards, p.deck()["axe"], "sword" in p.deck()) == (["axe", "sword", "sword"], 2, False)
    assert doing(bp, {"type": "give-card", "deck": "vault", "count": 3}).hero().cards == ["inferno", "orcish-crossbow"]


def test_placing_things(bp):
    p = doing(
        bp,
        {"type": "place-enemy", "enemy": "fatty", "count": 2, "at": ["C1", "D1"]},
        {"type": "place-objective", "color": "blue"},
        {"type": "place-bile", "at": "B1"},
        {"type": "place-card", "card": "plate-armor", "deck": "equipment", "count": 2},
        {"type": "place-card", "deck": "vault", "at": "E1"},
    )
    assert p.enemies == {"C1": {"fatty": 2}, "D1": {"fatty": 2}}
    assert (p.bile, p.floor, p.do("take-objective").taken) == (["B1"], {"A1": ["plate-armor"], "E1": ["?"]}, ["blue"])


def test_placing_bosses_bystanders_and_objects(dc):
    p = doing(
        dc,
        {"type": "place-enemy", "enemy": "boss", "count": 2, "at": "E1"},
        {"type": "place-card", "card": "lois-lane", "at": "B1"},
        {"type": "place-card", "card": "lightpost", "at": "C1"},
    )
    assert (sum(p.deck("boss").values()), p.bystanders, p.objects) == (4, {"B1": ["lois-lane"]}, {"C1": ["lightpost"]})


def test_drawing_spawn_cards(bp):
    p = bp(actions=[{"name": "ritual", "effects": [{"type": "draw-spawn", "count": 2, "at": "E1"}]}])
    assert p.cards("card-08", "card-09").do("mission").enemies == {"E1": {"fatty": 1, "walker": 3}}


def test_a_double_spawn_that_a_placed_necromancer_draws_stays_in_his_zone(bp):
    p = bp(actions=[{"name": "ritual", "effects": [{"type": "place-enemy", "enemy": "necromancer", "at": "E1"}]}])
    p.cards("double-spawn", "card-04", "card-09").do("mission")
    assert (p.enemies, len(p.discards("spawn"))) == ({"E1": {"fatty": 1, "necromancer": 1, "walker": 1}}, 3)


@pytest.mark.parametrize(
    ("effect", "active"),
    [
        ({"type": "add-spawn", "at": "A1"}, "BBEA"),
        ({"type": "add-spawn", "at": "B1"}, "BBBE"),
        ({"type": "wake-spawn", "color": "green"}, "BBDDE"),
        ({"type": "wake-spawn", "at": "C1"}, "BBCE"),
        ({"type": "move-spawn", "at": "B1", "to": "A1"}, "ABE"),
        ({"type": "move-spawn", "at": ["B1", "E1"], "to": "B1"}, "BBB"),
        ({"type": "remove-spawn", "at": "B1"}, "BE"),
    ],
)
def test_effects_on_spawn_tokens(bp, effect, active):
    asleep = [{"at": at, "active": False, "color": color} for at, color in (("C1", "blue"), *[("D1", "green")] * 2)]
    assert "".join(zone[0] for zone in doing(bp, effect, spawns=["B1", "B1", *asleep, "E1"]).spawns) == active


def test_unlocking_and_opening_doors(bp):
    doors = [{"at": edge, "locked": True} for edge in ("A1-B1", "A1-A2")]
    p = doing(bp, {"type": "unlock-door", "doors": "A1-B1"}, grid=". . / . .", doors=doors).set_hero(cards=["axe"])
    assert [action.zone for action in p.actions("open-door")] == ["B1"]
    p = doing(bp, *[{"type": "open-door", "doors": "A1-A2"}] * 2, grid=". . / . .", doors=doors)
    assert (p.neighbors("A1"), [event.kind for event in p.events].count("door-opened")) == (["A2"], 1)


def test_editing_decks(bp):
    p = doing(
        bp, {"type": "edit-deck", "card": "axe", "count": 2}, {"type": "edit-deck", "card": "necromancer", "count": -4}
    )
    assert (p.deck()["axe"], p.deck("spawn")["necromancer"]) == (4, 2)


def test_triggers_that_set_each_other_off_end_in_a_timeout(bp):
    loop = [{"event": "card-gained", "effects": [{"type": "give-card", "card": "water"}]}]
    p = Position.on_grid("black-plague", "hall", triggers=loop).cards("axe").do("search")
    assert (p.outcome, p.reason) == ("timeout", "chain-cap")
    with pytest.raises(InvariantError, match="every game ends"):
        bp("hall", triggers=loop).cards("axe").do("search")


def test_a_house_rules_own_action_is_paid_for_and_performed(bp):
    class Shout(Effect):
        def extra_actions(self, game, hero, actions):
            return [HouseAction("shout", cost=2)]

        def perform(self, game, hero, action):
            game.place_noise("E1", 2)

    p = bp(rules=[Shout]).do("house-rule")
    assert (p.noise, p.hero().actions, p.can("house-rule")) == ({"E1": 2}, 1, False)
