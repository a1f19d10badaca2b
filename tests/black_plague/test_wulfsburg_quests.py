"""The special rules of Wulfsburg's quests."""

import simulator as sim
from simulator.content import load_scenario
from simulator.testing import Position


def quest(name, **settings):
    return Position(name, ["ann"], set=settings, starting_cards=False).checked()


def take(p, place):
    return p.set_hero(at=place).do("take-objective")


def test_an_evil_twin_comes_once_and_then_a_card_is_read_at_red():
    colored = [{"at": "A3", "color": "blue"}, {"at": "D3", "color": "green"}]
    p = take(quest("the-evil-twins", **{"map.objectives": colored, "map.hidden_colors": []}), "A3")
    assert p.enemies == {"A3": {"abomination": 1}}
    assert not [event for event in p.events if event.kind == "spawn-card"]
    assert next(event.amount for event in take(p, "D3").events if event.kind == "spawn-card") == 3


def test_an_immortal_token_turns_ordinary_under_a_necromancer():
    card = next(c.id for c in load_scenario("immortal").spawn_cards if c.lines[0].enemy == "necromancer")
    p = quest("immortal").cards(card).spawn_step()
    tokens = sorted((token.zone, token.name or "") for token in p.tokens if token.kind == "spawn")
    assert tokens == [("A4", ""), ("A5", ""), ("A6", ""), ("F1", ""), ("F9", "green")]


def test_the_ghost_door_lets_only_a_red_survivor_win():
    def leave(xp):
        return quest("the-ghost-door").set_hero(at="D5", xp=xp).choose("leave", "leave").do("end-turn").outcome

    assert (leave(42), leave(43)) == ("loss", "win")


def test_the_ferrymans_room_is_barred_until_every_red_objective_is_taken():
    p = quest("a-coin-for-the-ferryman", actions=9)
    for place in ("C1", "G3", "A6", "F9"):
        assert not p.set_hero(at="E5").can("move", zone="E4")
        take(p, place)
    assert p.set_hero(at="E5").do("move", zone="E4").do("take-objective").outcome == "win"


def test_the_tactician_shares_out_the_kills_where_everyone_needs_a_level():
    no_escapes = {"enemies": {"necromancer": {"figures": 0}}}
    games = sim.run("blood-red", rules=[no_escapes], games=30, jobs=1).games
    assert games["won"].mean() >= 2 / 3
